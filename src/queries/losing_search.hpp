// Losing positions without a closed form.
#pragma once

#include "queries/engine.hpp"
#include "queries/space.hpp"

namespace boyi {

/// Visits them in the order of `LosingQuery`, until `visit` returns false.
void search_losing(const Space& space, const std::optional<Number>& upto, Engine& engine,
                   const std::function<bool(Words)>& visit);

}  // namespace boyi
