// The mex of a cell's row, column and diagonal, each a bit set. Three things make it quick: the
// table is symmetric, 64 rows at a time share their sets in the cache, and for y ≤ x the value lies
// in x − 2y .. x + y (Landman, 2002), so a search starts there and a cell needs 16 bits.
#include "games/wythoff_values.hpp"

#include <algorithm>
#include <array>

#include "base/phrase.hpp"
#include "boyi/error.hpp"
#include "kernels/bit_sets.hpp"

namespace boyi {
namespace {

constexpr Word max_smaller_heap = 0xFFFF / 3;

class WythoffValues final : public Values {
 public:
  WythoffValues(const Ruleset& game, Budget& budget)
      : game_(game), budget_(budget), cells_(&budget) {}

  Number grundy(const Position& position) override { return to_number(value(to_words(position))); }

  void moves_to(const Position& position, const Number& wanted, MoveList& moves) override {
    const auto has_value = [&](Packed to) { return value(to.numbers) == clamp_to_word(wanted); };
    game_.rules().list_moves(position, budget_, has_value, moves);
  }

  Word grundy_small(Words position) override { return value(position); }

  Basis basis(const Position& /*position*/) override { return Basis::search; }

  Phrase reason(const Position& /*position*/) override {
    return phrase("the least value that no move leads to, from a table");
  }

 private:
  static Word least(Word x, Word y) { return std::max<Word>(x - 2 * y, 0); }

  std::size_t cell(Word x, Word y) const {
    const Word triangle = std::min(x, rows_);
    return triangle * (triangle + 1) / 2 + (x - triangle) * rows_ + y;
  }

  Word value(Words position) {
    const auto [y, x] = std::minmax(position[0], position[1]);
    if (y > max_smaller_heap) {
      throw LimitError(
          phrase("Wythoff's Grundy values have no closed form, and their table ends where the "
                 "smaller heap is {}",
                 max_smaller_heap));
    }
    if (x >= columns_ || y >= rows_) {
      // It starts anew, so it grows by a good step.
      const auto grown = [](Word size, Word index) {
        return index < size ? size : std::max(index + 1, size + size / 4);
      };
      const Word rows = std::min(grown(rows_, y), max_smaller_heap + 1);
      fill(std::max(grown(columns_, x), rows), rows);
    }
    return least(x, y) + cells_[cell(x, y)];
  }

  void fill(Word columns, Word rows) {
    constexpr Word strip = 64;
    const Word words = ((columns + rows) / 512 + 2) * 8;
    const Word diagonals = rows + strip;
    budget_.require_memory(static_cast<double>(columns) * static_cast<double>(rows + 2 * strip) /
                           4);
    columns_ = 0;
    rows_ = rows;
    cells_ = Counted<std::uint16_t>(&budget_);
    cells_.resize(cell(columns, 0));
    // By symmetry one set serves a heap size as row and as column. Those of larger sizes, and those
    // of the diagonals, are used in turn, and cleared where the next user will search.
    Counted<std::uint64_t> sets((rows + strip + diagonals) * words + 8, &budget_);
    std::uint64_t* const aligned =
        sets.data() + (0 - reinterpret_cast<std::uintptr_t>(sets.data())) % 64 / 8;
    const auto line = [&](Word n) { return aligned + (n < rows ? n : rows + n % strip) * words; };
    const auto diagonal = [&](Word d) { return aligned + (rows + strip + d % diagonals) * words; };

    for (Word first = 0; first < columns; first += strip) {
      const Word end = std::min(first + strip, columns);
      for (Word x = first; x < end; ++x) {
        const Word from = least(x, rows) / 512 * 8;
        const Word to = std::min(words, (x + rows) / 64 + 1);
        for (std::uint64_t* set : {line(x), diagonal(x)}) std::fill(set + from, set + to, 0);
      }
      for (Word y = 0; y < std::min(rows, end); ++y) {
        for (Word x = std::max(y, first); x < end; ++x) {
          const std::array sides = {line(x), line(y), diagonal(x - y)};
          const auto found =
              static_cast<Word>(first_missing(sides[0], sides[1], sides[2], least(x, y) / 512 * 8));
          for (std::uint64_t* set : sides) set[found / 64] |= std::uint64_t{1} << (found % 64);
          cells_[cell(x, y)] = static_cast<std::uint16_t>(found - least(x, y));
        }
        budget_.spend(32 * strip);
      }
      budget_.reached("rows", end, columns);
    }
    columns_ = columns;
  }

  const Ruleset& game_;
  Budget& budget_;
  Counted<std::uint16_t> cells_;
  Word columns_ = 0;  // The table has y < rows_ and y ≤ x < columns_.
  Word rows_ = 0;
};

}  // namespace

std::shared_ptr<Values> wythoff_values(const Ruleset& game, Budget& budget) {
  return std::make_shared<WythoffValues>(game, budget);
}

}  // namespace boyi
