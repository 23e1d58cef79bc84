// An endless range means what it says. Before anything evaluates it, it is given an end beyond
// which no value can matter. The argument is in docs/rules.md.
#pragma once

#include "language/rule_file.hpp"

namespace boyi {

/// No end could be told for an endless range.
class UntoldEnd : public InputError {
 public:
  UntoldEnd(const Phrase& message, std::size_t line, std::string mended)
      : InputError(message),
        line_(line),
        mended_(std::make_shared<std::string>(std::move(mended))) {}

  /// From 1; or 0 for the text of an expression by itself.
  std::size_t line() const { return line_; }
  /// That line, with the range ending at the position's largest number.
  const std::string& mended() const { return *mended_; }

 private:
  std::size_t line_;
  std::shared_ptr<const std::string> mended_;
};

/// For rules whose parameters are bound. Throws UntoldEnd.
void end_ranges(RuleFile& file, Budget& budget);

/// The same for an expression on the names of these rules, which was read from `written`.
Expr with_ends(const Expr& expr, const RuleFile& rules, const Source& written, Budget& budget);

}  // namespace boyi
