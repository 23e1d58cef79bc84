// The keys of the dict are the names of the fields, and one that is left out has its default.
#include "formulas.hpp"

#include "game.hpp"

namespace boyi::python {
namespace {

template <class Formula, class Visit>
void for_each_field(Formula& formula, const Visit& visit) {
  visit("text", formula.text);
  visit("names", formula.names);
  visit("has_list", formula.has_list);
  visit("positive", formula.positive);
  visit("unordered_from", formula.unordered_from);
  visit("unordered_to", formula.unordered_to);
  visit("is_condition", formula.is_condition);
}

nb::object formula_value(const nb::dict& meaning, const nb::tuple& numbers,
                         const nb::dict& limits) {
  PositionFormula formula;
  for_each_field(formula, [&](const char* key, auto& field) { read_option(meaning, key, field); });
  const Position position = position_of(numbers);
  Call call(limits);
  const Number value = call.result_of([&] { return evaluate(formula, position, call.limits()); });
  return formula.is_condition ? to_python(value != 0) : to_python(value);
}

}  // namespace

nb::object formula_to_python(const std::optional<PositionFormula>& formula) {
  if (!formula) return nb::none();
  nb::dict meaning;
  for_each_field(*formula,
                 [&](const char* key, const auto& field) { meaning[key] = to_python(field); });
  return meaning;
}

void bind_formulas(nb::module_& module) { module.def("evaluate", formula_value); }

}  // namespace boyi::python
