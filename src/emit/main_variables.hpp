// The variables in which `main` holds what it has read. Each is declared once it is asked for.
#pragma once

#include "emit/draft.hpp"

namespace boyi {

class MainVariables {
 public:
  explicit MainVariables(Draft& draft) : draft_(draft), layout_(draft.job.layout) {}

  const Codes& all() const { return declared_; }
  Code declared(const Code& variable);

  /// The largest value that the program takes for a word of this name.
  Number largest_of(const std::string& name) const;
  Code variable_of(const std::string& name);
  Code field_of(std::size_t field);
  /// A list with a value of the field for each part: of one group, or of the whole case.
  Code column_of(const char* prefix, std::size_t field);

  /// An expression of the layout, on the words that have been read.
  Code value_of(const Expr& expr);

 private:
  Draft& draft_;
  const Layout& layout_;
  Codes declared_;
};

}  // namespace boyi
