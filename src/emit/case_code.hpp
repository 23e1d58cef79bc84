// What a program does with a case once it is read: check it, judge it, and print the template.
#pragma once

#include "emit/moves_code.hpp"

namespace boyi {

inline constexpr const char* wrong_count = "a position has the wrong count of numbers";

/// A part as it was read.
struct PartCode {
  Codes numbers;  ///< If the game has a list, that is the last of them.
  Codes parameters;
  /// If it comes from a line that may have numbers in the place of defaults: that line.
  std::optional<Code> line;
};

/// The parts of a case that has kept them.
struct PartsCode {
  Code count;
  std::function<PartCode(const Code& index)> at;
};

class CaseCoder {
 public:
  /// Defines the functions that it needs.
  CaseCoder(Draft& draft, const Decider& decider, const AllMoves* formulas);

  /// Whether a case has any count of parts, whose values are added.
  bool is_sum() const { return is_sum_; }
  /// Whether the output looks at the parts again.
  bool needs_parts() const;

  /// At the start of `main`.
  void declare(Block& block);

  /// With the presets filled in. `has_list` says that the list was read.
  PartCode started(PartCode part, bool has_list) const;

  void answer(Block& block, const PartCode& lone);

  void begin_sum(Block& block);
  void add_to_sum(Block& block, const PartCode& part);
  void answer_sum(Block& block, const PartsCode& parts);

  /// After a repetition of cases, and after the last case of all.
  void end_row(Block& block);
  void finish(Block& block);

 private:
  /// What the decider says of a case, and its parts.
  struct Judged {
    Code total;
    PartsCode parts;
  };

  Codes completed(const PartCode& part, std::size_t width);
  Codes arguments(const PartCode& part);
  void check(Block& block, const PartCode& part);
  Code wins(const Code& total) const;
  Code aim_for(Block& block, const Judged& judged, const Code& index);
  void find_moves(Block& block, const Judged& judged);

  void print(Block& block, const Judged& judged);
  void write(Block& block, const Template& pieces, const Judged& judged);
  void write_move(Block& block, const Code& index, const Judged& judged);
  void write_after(Block& block, const Code& result, const Code& part, const PartsCode& parts);
  /// `later` has the values from `Output::score_slot` on.
  Code field_value(const Expr& expr, const Codes& numbers, const Codes& parameters,
                   const Codes& later);

  Draft& draft_;
  const EmitJob& job_;
  const Output& output_;
  const Decider& decider_;
  bool is_sum_;
  std::optional<std::string> parameter_check_;
  std::optional<std::string> start_check_;
  std::map<std::size_t, Code> presets_;  // By slot: a call that lacks its operands.
  std::optional<MovesCode> moves_;
  // Variables of `main`.
  Code total_;
  Code large_parts_;  // In a misère sum: how many have a value above 1.
  Code case_number_;
  Code is_in_row_;
};

/// Defines `main`, which reads the layout and answers each case.
void define_main(Draft& draft, const Decider& decider, const AllMoves* formulas);

}  // namespace boyi
