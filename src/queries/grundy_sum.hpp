// Sums by the Sprague-Grundy theorem, and misère sums that play like Nim by Bouton's rule.
#pragma once

#include "queries/engine.hpp"

namespace boyi {

/// Under misère play every part must be `misere_like_nim`.
std::unique_ptr<Analysis> grundy_sum(Engine& engine, const std::vector<Part>& parts);

}  // namespace boyi
