// Chooses the numbers of a case whose shape and parameters are given, so that it wins or loses.
#pragma once

#include "boyi/contest.hpp"
#include "contest/case_parts.hpp"
#include "contest/hard_numbers.hpp"

namespace boyi {

class CaseFiller {
 public:
  /// The words of a case. One that is negative is −1 less its place here.
  struct Slots {
    Number value(Word word) const { return word >= 0 ? to_number(word) : values.at(-1 - word); }
    bool is_free(Word word) const { return word < 0 && free.at(-1 - word); }

    Position values;
    std::vector<bool> free;
  };

  CaseFiller(const Layout& layout, Members& members, const GenerateOptions& options, Dice& dice)
      : layout_(layout),
        members_(members),
        options_(options),
        dice_(dice),
        memory_(members.planner().budget()) {}

  /// For a new input.
  void start(const Number& upto);
  /// The range of the numbers of the next positions.
  void set_range(const Number& from, const Number& upto);
  /// Of a case with no free slot. Nothing if it does not exist.
  std::optional<Player> winner(const LayoutCase& one, Slots& slots);
  /// Sets the free slots so that the case exists, and passes `suits`. Throws Error if it finds
  /// none.
  void fill(const LayoutCase& one, Slots& slots, const std::function<bool()>& suits);

 private:
  std::vector<Word> words_of(std::size_t part) const;
  /// Nothing unless it exists, and meets `where`.
  std::optional<Part> part_at(std::size_t index);
  /// Whether the part meets `where` as it is printed, before the rules sort it or drop its zeros.
  bool meets_condition(std::size_t index, const Game& game);
  bool choose_part(std::size_t index, std::size_t attempt);
  bool set_part(std::size_t index, Position numbers);
  /// Gives the numbers to those of the words that are free, unless one is out of range.
  bool set_words(const std::vector<Word>& words, const Position& numbers);
  std::optional<Player> outcome();
  bool make_losing();
  bool nudge(Player wanted, int reach);
  void find_hard_members();

  const Layout& layout_;
  Members& members_;
  const GenerateOptions& options_;
  Dice& dice_;
  Number from_;
  Number upto_;
  std::size_t made_ = 0;
  std::size_t losing_ = 0;
  std::optional<std::vector<Position>> hard_;  // Losing positions of a lone part.
  std::size_t next_hard_ = 0;
  int slow_moves_ = 0;  // How often winning moves were not found in time.
  std::optional<std::pair<Game, Expr>> where_;

  // The case in hand.
  const LayoutCase* case_ = nullptr;
  LayoutCase one_part_;
  Slots* slots_ = nullptr;
  const std::function<bool()>* suits_ = nullptr;
  std::vector<Part> parts_;
  Charge memory_;  // Of those.
};

}  // namespace boyi
