#include "emit/main_variables.hpp"

namespace boyi {

Code MainVariables::declared(const Code& variable) {
  if (std::ranges::count(declared_, variable.name, &Code::name) == 0) declared_.push_back(variable);
  return variable;
}

Number MainVariables::largest_of(const std::string& name) const {
  if (std::ranges::count(layout_.fields, name, &Layout::Field::name) > 0) return draft_.bound;
  const auto variable = static_cast<std::size_t>(std::ranges::find(layout_.variables, name) -
                                                 layout_.variables.begin());
  bool is_in_arithmetic = false;
  layout_.for_each([&](const Layout::Item& item) {
    const bool is_start = item.start && item.start->uses(variable, variable + 1);
    if (is_start || (!item.count.is_variable() && item.count.uses(variable, variable + 1)))
      is_in_arithmetic = true;
  });
  return is_in_arithmetic ? std::max(draft_.bound, longest_judged_list()) : largest_plain_number();
}

Code MainVariables::variable_of(const std::string& name) {
  return declared(Code::named(draft_.names.users(name))).within(0, largest_of(name));
}

Code MainVariables::field_of(std::size_t field) {
  return declared(draft_.variable_for(layout_.fields[field]));
}

Code MainVariables::column_of(const char* prefix, std::size_t field) {
  if (is_data(layout_.fields[field].kind))
    throw Inexpressible(
        phrase("for a program, parts that are kept cannot each have their own data"));
  const Code own = field_of(field);
  const Code::Type type = own.type == Code::Type::list ? Code::Type::lists : Code::Type::list;
  return declared(draft_.local(prefix + own.name, type)).within(0, own.high);
}

Code MainVariables::value_of(const Expr& expr) {
  draft_.variables.clear();
  for (std::size_t i = 0; i < layout_.variables.size(); ++i) {
    if (!expr.uses(i, i + 1)) continue;
    const auto field =
        std::ranges::find(layout_.fields, layout_.variables[i], &Layout::Field::name);
    if (field != layout_.fields.end() && field->is_list)
      throw Inexpressible(phrase("for a program, a count cannot use a list"));
    draft_.variables[i] = variable_of(layout_.variables[i]);
  }
  return draft_.value(expr);
}

}  // namespace boyi
