// Misère play of parts that split or stand side by side. No theorem adds them, so the search runs
// on whole positions.
#pragma once

#include <map>

#include "queries/engine.hpp"

namespace boyi {

/// Numbers each sum of parts that it meets, and is a ruleset on those numbers, so that the ordinary
/// search applies.
class SumSearch {
 public:
  explicit SumSearch(Budget& budget);
  ~SumSearch();

  /// The games of `parts` must outlive the search.
  std::unique_ptr<Analysis> analyse(const std::vector<Part>& parts);

 private:
  class Sums;
  class Sum;
  std::unique_ptr<Sums> sums_;
  std::unique_ptr<OutcomeTheory> search_;
};

}  // namespace boyi
