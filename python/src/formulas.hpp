// What a `boyi.Formula` means: a `PositionFormula` as a plain dict, so that it can be pickled.
#pragma once

#include "convert.hpp"

namespace boyi::python {

/// None if there is none.
nb::object formula_to_python(const std::optional<PositionFormula>& formula);

void bind_formulas(nb::module_& module);

}  // namespace boyi::python
