// Sums of parts by their Grundy values: the theorem of Sprague (1935) and Grundy (1939).
#pragma once

#include "model/knowledge.hpp"

namespace boyi {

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

inline Player winner_if(bool mover_wins) { return mover_wins ? Player::first : Player::second; }

/// The parts must outlive it.
class GrundySum final : public Analysis {
 public:
  GrundySum(const std::vector<Part>& parts, Budget& budget);

  /// Gives the next part its value. The source must outlive the sum. If this throws, nothing has
  /// changed.
  void add(Values& source);

  Player winner() override { return winner_if(total_.wins(misere_)); }
  void best_moves(MoveList& moves) override;
  Basis basis() override;
  std::optional<Number> grundy() override;
  Explanation explain() override;

 private:
  /// The value that part i must move to.
  Number target(std::size_t i) const;
  std::string label(std::size_t i) const;
  Phrase rule() const;

  const std::vector<Part>& parts_;
  Budget& budget_;
  bool misere_;
  std::vector<Values*> sources_;
  std::vector<Number> values_;
  NimSum<Number> total_;
};

}  // namespace boyi
