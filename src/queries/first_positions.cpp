#include "queries/first_positions.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace boyi {
namespace {

constexpr int most_listed = 10;
constexpr Word most_values_listed = 20;

}  // namespace

void FirstPositions::search(Work allowance) try {
  if (found_.first_losing.size() == most_listed) return;
  if (!found_.listed_upto) found_.listed_upto = -1;
  Lookup lookup = small_positions(planner_, space_.game(), quantity_, width());
  std::vector<Position> list;
  Word top = 0;
  planner_.budget().within(allowance, [&] {
    lookup.scan(width(), Space(space_.game(), width()).lists_ascending(), top,
                [&](Words numbers, Word found) {
                  if (found == 0) list.push_back(to_position(numbers));
                  return list.size() < most_listed;
                });
  });
  found_.listed_upto = list.size() < most_listed ? std::optional(top - 1) : std::nullopt;
  if (found_.listed_upto)
    std::erase_if(list, [&](const Position& one) { return to_word(std::ranges::max(one)) >= top; });
  found_.first_losing = std::move(list);
  if (found_.grundy && width() == 1 && found_.first_values.empty()) list_values(lookup);
} catch (const InputError& error) {
  if (found_.free.empty()) {
    throw InputError(
        phrase("{}\nIf that position cannot occur, rule it out with a line such as 'require ...'.",
               error));
  }
  throw InputError(
      phrase("{}\nThe numbers are {}. If the parameters cannot have these values, rule them "
             "out with a line such as 'require {} >= 1'.",
             error, fmt::join(space_.all_names(), " "), found_.free[0]));
}

void FirstPositions::list_values(Lookup& lookup) {
  planner_.budget().within(first_list, [&] {
    for (Word heap = 0; heap < most_values_listed; ++heap) {
      const std::optional<Word> value = lookup({&heap, 1});
      if (!value) break;
      found_.first_values.push_back(to_number(*value));
    }
  });
}

void FirstPositions::take_from(PositionSet& set) {
  if (found_.first_losing.size() == most_listed) return;
  std::vector<Position> list;
  const auto fill = [&] {
    set.list({.most = most_listed}, [&](const Position& one) { list.push_back(one); });
  };
  if (!planner_.budget().within(longest_list, fill)) return;
  found_.first_losing = std::move(list);
  found_.listed_upto.reset();
}

}  // namespace boyi
