#include "contest/columns.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

/// The place of the name that is spelled so or, failing that, differs only in its case.
std::optional<std::size_t> place_of_name(const Names& names, const std::string& column) {
  auto found = std::ranges::find(names, column);
  if (found == names.end()) found = std::ranges::find(names, lower_case(column), lower_case);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

/// Where a position has any count of numbers, they are called a, b, c and so on.
Names column_names(const Shape& shape) {
  Names names = shape.has_list() ? shape.list_names : shape.names;
  const bool is_any_count = names.empty();
  for (char name = 'a'; is_any_count && name <= 'z'; ++name) names.emplace_back(1, name);
  return names;
}

}  // namespace

ColumnPlaces place_columns(const GameFamily& game, const Names& columns) {
  assert(!columns.empty());
  const Shape shape = game.shape();
  const Names numbers = column_names(shape);
  Names names = game.parameters;
  names.insert(names.end(), numbers.begin(), numbers.end());

  ColumnPlaces places;
  std::multimap<std::size_t, std::size_t> found;  // A number of the position, and its column.
  std::set<std::size_t> named;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i] == "_") continue;
    const std::optional<std::size_t> name = place_of_name(names, columns[i]);
    if (!name) {
      std::ranges::rotate(names, names.begin() + std::ssize(game.parameters));
      throw InputError(tr("`columns` has {}, but this game's names are {} (and _ to skip)",
                          quote(columns[i]), fmt::join(names, ", ")));
    }
    const bool may_repeat = *name + 1 == names.size() && (shape.separate || shape.has_list());
    if (!named.insert(*name).second && !may_repeat)
      throw InputError(tr("`columns` has {} twice", names[*name]));
    if (*name < game.parameters.size()) {
      places.parameters.emplace_back(i, names[*name]);
    } else {
      found.emplace(*name - game.parameters.size(), i);
    }
  }
  const std::size_t needed = std::max({shape.given(), shape.list_names.size(), std::size_t{1},
                                       found.empty() ? 0 : found.rbegin()->first + 1});
  for (std::size_t place = 0; place < needed; ++place) {
    if (!found.contains(place)) throw InputError(tr("`columns` lacks {}", numbers[place]));
  }
  for (const auto& [place, column] : found) places.position.push_back(column);
  return places;
}

Columns::Columns(GameFamily family, const BatchOptions& options)
    : members_(std::move(family), options), options_(options) {
  if (!options.columns.empty()) places_ = place_columns(members_.family(), options.columns);
  if (places_.parameters.empty()) fixed_ = members_.game({});
  if (options.columns.empty()) return;
  Names varying;
  for (const auto& parameter : places_.parameters) varying.push_back(parameter.second);
  is_sum_ = members_.family().shape().separate && places_.position.size() > 1;
  members_.expect(std::move(varying), is_sum_ ? 1 : places_.position.size(), is_sum_);
}

void Columns::check_count(std::size_t count) const {
  if (options_.columns.empty()) return fixed_->ruleset().check_count(count);
  if (count != options_.columns.size()) {
    throw InputError(tr("`columns` names {}, but the line has {}",
                        plural(options_.columns.size(), "number"), count));
  }
}

const Game& Columns::apply(Position& numbers) {
  if (options_.columns.empty()) return *fixed_;
  Settings settings;
  for (const auto& [column, name] : places_.parameters) settings[name] = numbers[column].get_str();
  Position position;
  for (const std::size_t column : places_.position) position.push_back(std::move(numbers[column]));
  numbers = std::move(position);
  return fixed_ ? *fixed_ : members_.game(std::move(settings));
}

std::optional<bool> Columns::verdict(const Position& numbers) {
  if (!members_.has_theorem() || !is_small(numbers)) return std::nullopt;
  const std::size_t width = is_sum_ ? 1 : places_.position.size();
  Word sum = 0;
  for (std::size_t start = 0; start < places_.position.size(); start += width) {
    row_.clear();
    for (const std::size_t column : std::span(places_.position).subspan(start, width))
      row_.push_back(to_word(numbers[column]));
    for (const auto& parameter : places_.parameters)
      row_.push_back(to_word(numbers[parameter.first]));
    const std::optional<Word> value = members_.by_theorem(row_);
    if (!value) return std::nullopt;
    sum ^= *value;
  }
  return sum != 0;
}

}  // namespace boyi
