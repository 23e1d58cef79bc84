// The objects that have a state: a cursor over losing positions, and a match.
#pragma once

#include "convert.hpp"

namespace boyi::python {

void bind_sessions(nb::module_& module);

}  // namespace boyi::python
