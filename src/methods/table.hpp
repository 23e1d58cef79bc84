// The table of methods: all the ways in which boyi can come to know something.
#pragma once

#include "plan/method.hpp"

namespace boyi {

std::span<const MethodRow> method_table();

}  // namespace boyi
