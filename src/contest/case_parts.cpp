// A case's row of words holds the position's numbers and then the parameters. The parameters choose
// a game from `Members`, and the numbers are a position of it.
#include "contest/case_parts.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"

namespace boyi {
namespace {

/// The words of one of a part's fields.
Words words_of_field(const LayoutCase& one, const Layout& layout, Words row, std::size_t field) {
  return layout.fields[field].is_list ? Words(one.lists[row[field]]) : row.subspan(field, 1);
}

/// The game of a part, whose fields are in the row.
const Game& game_of_row(const LayoutCase& one, const Layout& layout, Words row, Members& members,
                        FunctionRef<Number(Word)> exact) {
  Budget& budget = members.planner().budget();
  Charge charge(budget);
  Settings settings;
  Members::SharedData data;
  for (std::size_t field = layout.width; field < row.size(); ++field) {
    if (row[field] == unset_field) continue;
    const auto& [name, is_set, kind] = layout.fields[field];
    if (is_data(kind)) {
      data[name] = one.data[row[field]];
      continue;
    }
    Position values;
    for (const Word word : words_of_field(one, layout, row, field)) {
      const std::size_t bytes = bytes_of(values.emplace_back(exact(word)));
      charge.add(bytes_per_set_member + copies_of_a_setting * bytes);
      budget.spend(microsecond + bytes);
    }
    const bool has_braces = is_set && !layout.is_batch_by_lines;  // A column holds one number.
    settings[name] =
        fmt::format(fmt::runtime(has_braces ? "{{{}}}" : "{}"), fmt::join(values, ","));
  }
  return members.game(std::move(settings), std::move(data));
}

}  // namespace

void prepare_for(const Layout& layout, Members& members) {
  Names varying;
  for (const Layout::Field& field : std::span(layout.fields).subspan(layout.width))
    varying.push_back(field.name);
  members.expect(std::move(varying), layout.width, layout.is_sum);
}

bool for_each_part(const LayoutCase& one, const Layout& layout, Members& members,
                   FunctionRef<Number(Word)> exact, FunctionRef<bool(Part&)> visit) {
  constexpr Work work_per_number = 100;
  Budget& budget = members.planner().budget();
  std::optional<Game> game;
  for (std::size_t i = 0; i < one.part_count(); ++i) {
    const Words row = one.part(i);
    Charge charge(budget);
    Position numbers;
    for (std::size_t field = 0; field < layout.width; ++field) {
      if (row[field] == unset_field && layout.is_batch_by_lines) break;
      if (row[field] == unset_field)
        throw InputError(phrase("the case has no value of {}", layout.fields[field].name));
      for (const Word word : words_of_field(one, layout, row, field)) {
        const std::size_t bytes = bytes_of(numbers.emplace_back(exact(word)));
        charge.add(2 * bytes);  // The part gets a copy.
        budget.spend(work_per_number + bytes);
      }
    }
    const bool is_as_last = i > 0 && std::ranges::equal(row.subspan(layout.width),
                                                        one.part(i - 1).subspan(layout.width));
    if (!is_as_last) game = game_of_row(one, layout, row, members, exact);
    numbers = game->ruleset().started(std::move(numbers), budget, layout.reads_list());
    Part part = std::move(parts_of(*game, numbers, budget).at(0));
    part.game = members.player_for(*game);
    if (!visit(part)) return false;
  }
  return true;
}

void keep_part(Part part, std::vector<Part>& parts, Charge& charge) {
  std::size_t bytes = bytes_per_case_part;
  for (const Number& n : part.position) bytes += bytes_of(n);
  // The first game is charged as it is made, and a stream keeps it anyway.
  if (!parts.empty() && &parts.back().game.ruleset() != &part.game.ruleset())
    bytes += bytes_of_game(part.game);
  charge.add(bytes);
  parts.push_back(std::move(part));
}

}  // namespace boyi
