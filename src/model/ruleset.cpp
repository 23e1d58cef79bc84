#include "model/ruleset.hpp"

#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "model/each_move.hpp"

namespace boyi {

void Ruleset::check_count(std::size_t count) const {
  if (shape_.separate || shape_.names.empty()) {
    if (count == 0) throw InputError(fmt::format("{} needs at least one number", name_));
    return;
  }
  const std::size_t most = shape_.names.size();
  const std::size_t least = most - shape_.defaults;
  if (count < least || count > most) {
    throw InputError(fmt::format("{} needs {}{} ({}), not {}", name_,
                                 least < most ? fmt::format("{} to ", least) : "",
                                 plural(most, "number"), fmt::join(shape_.names, ", "), count));
  }
}

std::optional<Option> Ruleset::small_move(const Position& position, Budget& budget) const {
  std::optional<Option> first;
  for_each_move(*this, to_words(position), budget, [&](Words to) {
    first = to_option(to, position.size());
    return false;
  });
  return first;
}

std::string Ruleset::objection(const Position& from, const Option& to, Budget& budget) const {
  constexpr std::size_t most_shown = 6;
  bool legal = false;
  std::set<std::string> others;
  for_each_move(*this, to_words(from), budget, [&](Words numbers) {
    const Option option = to_option(numbers, from.size());
    if (others.size() <= most_shown) others.insert(to_string(option));
    return !(legal = option == to);
  });
  if (legal) return "";
  if (others.empty()) return fmt::format("there is no move from {}", brief(from));
  return fmt::format("from {} the rules lead to {}{}", brief(from), fmt::join(others, ", or "),
                     others.size() > most_shown ? " and the like" : "");
}

Position Ruleset::taking(const Position& from, const Position& amounts, Budget& /*budget*/) const {
  Position to = from;
  for (std::size_t i = 0; i < to.size(); ++i) to[i] -= amounts[i];
  return to;
}

}  // namespace boyi
