// Tables and periods as text, and the list of games for a survey.
#include <fmt/ranges.h>

#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "input/text_input.hpp"
#include "queries/table.hpp"

namespace boyi {

void write_table(const Game& game, const Number& upto, TableFormat format, const Writer& write,
                 const TableOptions& options) {
  GrundyBox box(game, upto, options);
  const std::size_t width = box.names().size();
  constexpr std::ptrdiff_t piece = 1 << 16;
  constexpr std::ptrdiff_t longest_cell = 24;
  std::vector<char> text(piece + longest_cell);
  char* end = text.data();
  const auto append = [&](std::optional<Word> number, char after) {
    if (number) {
      end = std::to_chars(end, text.data() + text.size(), *number).ptr;
    } else {
      *end++ = '.';
    }
    *end++ = after;
    if (end - text.data() >= piece) write({text.data(), std::exchange(end, text.data())});
  };

  if (format == TableFormat::grid) {
    if (width > 2) throw InputError(tr("a grid shows games of one or two numbers"));
    Word most = 0;
    box.for_each([&](Words /*position*/, Word value) { most = std::max(most, value); });
    const Word side = to_word(upto) + 1;
    const Word cells = width == 1 ? side : side * side;
    const Word row = width == 1 ? 20 : side;
    const std::size_t columns = fmt::format_int(most).size();
    Word done = 0;
    const auto fill = [&](std::optional<Word> value) {
      for (std::size_t i = fmt::format_int(value.value_or(0)).size(); i < columns; ++i)
        *end++ = ' ';
      ++done;
      append(value, done % row == 0 || done == cells ? '\n' : ' ');
    };
    box.for_each([&](Words position, Word value) {
      while (done < (width == 1 ? 0 : position[0] * side) + position.back()) fill(std::nullopt);
      fill(value);
    });
    while (done < cells) fill(std::nullopt);
  } else {
    const char separator = format == TableFormat::csv ? ',' : ' ';
    if (format == TableFormat::csv) write(fmt::format("{},grundy\n", fmt::join(box.names(), ",")));
    box.for_each([&](Words position, Word value) {
      for (const Word n : position) append(n, separator);
      append(value, '\n');
    });
  }
  write({text.data(), end});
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
      throw InputError(tr("line {} of the list of games: {}", input.line_number(), error.what()));
    }
  }
  return games;
}

}  // namespace boyi
