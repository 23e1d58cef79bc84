// Tables and periods as text, and the list of games for a survey.
#include <fmt/ranges.h>

#include <cassert>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "input/text_input.hpp"
#include "queries/table.hpp"
#include "text/words.hpp"

namespace boyi {

namespace {

/// Gathers the cells of a table, and writes them in large pieces.
class TableCells {
 public:
  explicit TableCells(const Writer& write) : write_(write) {}

  /// A cell with no number is a point. It stands at the right of so many columns.
  void add(std::optional<Word> number, char after, std::size_t columns = 0) {
    assert(columns < longest_cell);
    if (columns > 0)
      end_ = std::fill_n(end_, columns - fmt::format_int(number.value_or(0)).size(), ' ');
    if (number) {
      end_ = std::to_chars(end_, text_.data() + text_.size(), *number).ptr;
    } else {
      *end_++ = '.';
    }
    *end_++ = after;
    if (end_ >= text_.data() + piece) flush();
  }

  void flush() { write_({text_.data(), std::exchange(end_, text_.data())}); }

 private:
  static constexpr std::size_t piece = 1 << 16;
  static constexpr std::size_t longest_cell = 24;

  const Writer& write_;
  std::vector<char> text_ = std::vector<char>(piece + longest_cell);
  char* end_ = text_.data();
};

void write_lines(GrundyBox& box, char separator, TableCells& cells) {
  box.for_each([&](Words position, Word value) {
    for (const Word n : position) cells.add(n, separator);
    cells.add(value, '\n');
  });
}

void write_grid(GrundyBox& box, Word side, TableCells& cells) {
  constexpr Word heaps_in_a_row = 20;
  const bool is_one_heap = box.names().size() == 1;
  std::size_t columns = 1;
  box.for_each([&](Words /*position*/, Word value) {
    columns = std::max(columns, fmt::format_int(value).size());
  });
  const Word count = is_one_heap ? side : side * side;
  const Word row = is_one_heap ? heaps_in_a_row : side;
  Word done = 0;
  const auto fill = [&](std::optional<Word> value) {
    ++done;
    cells.add(value, done % row == 0 || done == count ? '\n' : ' ', columns);
  };
  box.for_each([&](Words position, Word value) {
    while (done < (is_one_heap ? 0 : position[0] * side) + position.back()) fill(std::nullopt);
    fill(value);
  });
  while (done < count) fill(std::nullopt);
}

/// The indexes of a b-file must be consecutive. Its comment is for the OEIS, and so in English.
void write_bfile(GrundyBox& box, const Writer& write, TableCells& cells) {
  assert(box.names().size() == 1);
  std::optional<Word> last;
  bool has_gap = false;
  box.for_each([&](Words heap, Word /*value*/) {
    has_gap = has_gap || (last && heap[0] != *last + 1);
    last = heap[0];
  });
  if (!has_gap) return write_lines(box, ' ', cells);
  write("# a(n) is the Grundy value of the n-th heap that the rules allow.\n");
  Word index = 0;
  box.for_each([&](Words /*heap*/, Word value) {
    cells.add(++index, ' ');
    cells.add(value, '\n');
  });
}

}  // namespace

void write_table(const Game& game, const Number& upto, TableFormat format, const Writer& write,
                 const TableOptions& options) {
  const std::size_t width = Space(game, options.heaps).width();
  if (format == TableFormat::grid && width > 2)
    throw InputError(phrase("a grid shows games of one or two numbers"));
  if (format == TableFormat::bfile && width > 1)
    throw InputError(phrase("a b-file shows games of one number"));
  GrundyBox box(game, upto, options);
  TableCells cells(write);
  switch (format) {
    case TableFormat::lines:
      write_lines(box, ' ', cells);
      break;
    case TableFormat::csv:
      write(fmt::format("{},{}\n", fmt::join(box.names(), ","),
                        game.has_scores() ? "score" : "grundy"));
      write_lines(box, ',', cells);
      break;
    case TableFormat::grid:
      write_grid(box, to_word(upto) + 1, cells);
      break;
    case TableFormat::bfile:
      write_bfile(box, write, cells);
  }
  cells.flush();
}

std::string to_text(const Period& period) {
  std::string text = printable(period.game) + ": ";
  if (period.period) {
    const std::string proof = period.computed == 0
                                  ? tr("by its closed form")
                                  : tr("from {}", plural(period.computed, "value"));
    text += period.outcomes
                ? tr("outcome period {} from heap {}, proved {}", *period.period, *period.preperiod,
                     proof)
                : tr("period {} from heap {}, proved {}", *period.period, *period.preperiod, proof);
  } else {
    text += tr("no period proved from {}", plural(period.computed, "value"));
  }
  if (period.max_grundy) {
    text += tr("; the largest is {}, at heap {}", *period.max_grundy, *period.max_at);
  }
  if (period.stats && period.computed > 0)
    text += tr("; {}", plural(period.stats->losing, "losing heap"));
  if (period.stats && period.stats->rare) {
    const RareHeaps& rare = *period.stats->rare;
    text += tr("; {} under mask {}{}", plural(rare.count, "rare heap"), rare.mask,
               rare.by_parity ? tr(" with parity") : "");
    if (rare.last) text += tr(", the last at {}", *rare.last);
  }
  return text;
}

std::vector<std::string> read_game_list(const Reader& read) {
  TextInput input(read);
  std::vector<std::string> games;
  while (const std::optional<std::string_view> line = input.next_line()) {
    const std::string plain = plain_text(*line);
    std::string_view game = trim(std::string_view(plain).substr(0, plain.find('#')));
    // A spreadsheet adds empty cells, and quotes a name that holds a comma.
    while (game.ends_with(',') || game.ends_with(';')) game = trim(game.substr(0, game.size() - 1));
    if (game.size() >= 2 && game.front() == '"' && game.back() == '"')
      game = game.substr(1, game.size() - 2);
    if (game.empty()) continue;
    try {
      games.push_back(Game(game).name());
    } catch (const InputError& error) {
      throw InputError(
          placed({.line = input.line_number()},
                 phrase("line {} of the list of games: {}", input.line_number(), error)));
    }
  }
  return games;
}

}  // namespace boyi
