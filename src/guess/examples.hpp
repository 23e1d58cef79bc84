// Positions whose verdicts are known, for a formula to be fitted to.
#pragma once

#include <functional>

#include "automata/automaton.hpp"
#include "model/permutations.hpp"
#include "model/sample.hpp"

namespace boyi {

/// Visits the first members of a set of two or three numbers, up to a whole shell with no more than
/// so many before it. For sparse sets, whose members lie too far out for a box.
void for_each_small_member(const Automaton& set, bool sorted, int most, Budget& budget,
                           const std::function<void(Words)>& visit);

/// Members of every length, by a seeded random choice. Some may come twice.
std::vector<std::vector<Word>> random_members(const Automaton& set, std::size_t count,
                                              Budget& budget);

/// As `Automaton::contains`, given the `small_places` of its numeration.
bool accepts(const Automaton& set, const std::vector<Word>& places, Words position);

class Examples {
 public:
  /// With `sorted`, only the ascending positions are taken. Of the losing positions that the group
  /// makes of each other, only the least is.
  Examples(const Sample& sample, bool sorted, Budget& budget, Group group = {});
  /// A box of the positions that exist, and some that lie far beyond it.
  Examples(const Automaton& losing, const Automaton& existing, bool sorted, Budget& budget,
           Group group = {});

  /// None so far. They will be rows of any meaning.
  Examples(std::size_t width, Budget& budget, Word near = -1)
      : width_(width),
        sorted_(false),
        budget_(budget),
        near_(near),
        numbers_(&budget),
        loses_(&budget) {}
  void add_known(Words row, bool loses);

  std::size_t width() const { return width_; }
  bool sorted() const { return sorted_; }
  std::size_t size() const { return loses_.size(); }
  Words operator[](std::size_t i) const { return Words(numbers_).subspan(i * width_, width_); }
  bool loses(std::size_t i) const { return loses_[i] != 0; }

  /// The examples hold every position with numbers below this, in order. Others follow.
  Word side() const { return side_; }
  /// A formula may name numbers up to this. What lies beyond shows whether it is right.
  Word near() const { return near_; }

  /// The least period with which the verdicts end up repeating along each line near an axis.
  std::vector<Word> periods() const;

  /// Adds some members of a set, the least first. Returns false if all are too large.
  bool add_some(const Automaton& positions);

 private:
  void add(Words position);

  std::size_t width_;
  bool sorted_;
  Budget& budget_;
  Group group_;
  /// Whether a position loses. Nothing if it does not exist, or is beyond what is known.
  std::function<std::optional<bool>(Words)> verdict_;
  Word side_ = 0;
  Word near_ = 0;
  Word longest_line_ = 0;
  Counted<Word> numbers_;
  Counted<std::uint8_t> loses_;
};

}  // namespace boyi
