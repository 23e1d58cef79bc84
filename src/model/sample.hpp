// A box of small positions, solved by search. Every guess starts from one.
#pragma once

#include <map>
#include <optional>

#include "base/shell.hpp"

namespace boyi {

/// The tuples of numbers below `side`, in ascending order.
struct Sample {
  static constexpr std::string_view form = "sample";

  /// Appends the next tuple: whether it wins, or nothing if the game has no such position.
  void add(std::optional<bool> wins) {
    members.push_back(wins == false ? 1 : 0);
    absent.push_back(!wins);
  }

  /// The same with its Grundy value.
  void add_value(std::optional<Word> value) {
    add(value ? std::optional(*value != 0) : std::nullopt);
    values.push_back(static_cast<std::int32_t>(value.value_or(-1)));
  }

  /// The box of that side, at most.
  Sample corner(Word most) const;
  /// Of a sample with values: the tuples of a position and its value, or `base` to that power.
  Sample graph(Word most, std::optional<int> base) const;

  std::size_t index(Words tuple) const {
    assert(tuple.size() == width);
    Word at = 0;
    for (const Word n : tuple) at = at * side + n;
    return at;
  }
  bool has(Words tuple) const { return members[index(tuple)] != 0; }

  /// Visits the positions that exist, in the order of `LosingQuery`, until `visit` returns false.
  template <class Visit>
  void for_each(bool sorted, const Visit& visit) const {
    const auto offer = [&](Words tuple) { return absent[index(tuple)] || visit(tuple); };
    std::vector<Word> numbers(width);
    for (Word top = 0; top < side && visit_shell(numbers, 0, top, sorted, offer);) ++top;
  }

  std::size_t width = 0;
  Word side = 0;
  std::vector<std::uint8_t> members;  ///< 1 where the position loses.
  std::vector<bool> absent;
  std::vector<std::int32_t> values;  ///< Empty, or the Grundy values, with −1 where absent.
  std::map<std::vector<Word>, bool> beyond;  ///< Some positions outside it, and whether they lose.
};

/// Solved positions of a game with a list, of many lengths.
struct ListSample {
  static constexpr std::string_view form = "sample of lists";

  struct Entry {
    std::vector<Word> position;  ///< Complete.
    bool loses = false;
  };

  std::vector<Entry> entries;  ///< Within one length, in the order of `LosingQuery`.
  std::size_t longest = 0;
};

}  // namespace boyi
