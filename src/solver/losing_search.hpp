// Losing positions without a closed form.
#pragma once

#include "solver/engine.hpp"
#include "solver/space.hpp"

namespace boyi {

/// Visits them in the order of `LosingQuery`, until `visit` returns false.
void search_losing(const Space& space, const std::optional<Number>& upto, Engine& engine,
                   const std::function<bool(Words)>& visit);

}  // namespace boyi
