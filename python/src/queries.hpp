// Tables, periods, patterns, programs and pictures. Options come as a dict of the package's
// keywords, and a result leaves as a dict of its class's fields.
#pragma once

#include "convert.hpp"

namespace boyi::python {

void bind_queries(nb::module_& module);

}  // namespace boyi::python
