// A whole position, as one kind of knowledge sees it.
#pragma once

#include "search/sums.hpp"

namespace boyi {

class Analysis {
 public:
  virtual ~Analysis() = default;
  virtual bool wins() = 0;
  /// Asked only if `wins`.
  virtual void winning_moves(MoveList& moves) = 0;
  virtual Basis basis() = 0;
  virtual std::optional<Number> grundy() { return std::nullopt; }
  virtual Explanation explain() = 0;
};

/// It may be broken off, and then be called again with another analysis.
using Ask = std::function<void(Analysis&)>;

/// Bouton's rule, on the Grundy values of parts that play like Nim.
template <class Integer>
struct NimSum {
  void add(const Integer& value) {
    sum ^= value;
    above_one += value > 1 ? 1 : 0;
  }
  bool wins(bool misere) const { return sum != (misere && above_one == 0 ? 1 : 0); }

  Integer sum = 0;
  std::size_t above_one = 0;
};

void ask_outcomes(Outcomes& outcomes, const Position& position, const Ask& ask);

/// By the Sprague-Grundy theorem, with the values of each part. Under misère play every part must
/// be `like_nim`.
void ask_values(std::span<Values* const> values, const std::vector<Part>& parts, Budget& budget,
                const Ask& ask);

void ask_sums(MisereSums& sums, const std::vector<Part>& parts, const Ask& ask);

/// From the search for the length of play, for one part that does not split.
void ask_lengths(Lengths& lengths, const std::vector<Part>& alone, Budget& budget, const Ask& ask);

}  // namespace boyi
