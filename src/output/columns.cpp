#include "output/columns.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {

Columns::Columns(GameFamily family, const BatchOptions& options)
    : members_(std::move(family), options), options_(options) {
  for (std::size_t i = 0; i < options.columns.size(); ++i) {
    for (const std::string& name : members_.family().parameters) {
      if (lower_case(name) != lower_case(options.columns[i])) continue;
      for (const auto& earlier : parameters_) {
        if (earlier.second == name) throw InputError(tr("`columns` has {} twice", name));
      }
      parameters_.emplace_back(i, name);
    }
  }
  if (parameters_.empty()) fixed_ = members_.game({});
  if (options.columns.empty()) return;
  const Shape shape = members_.family().shape();
  place_columns(shape);
  Names varying;
  for (const auto& parameter : parameters_) varying.push_back(parameter.second);
  is_sum_ = shape.separate && position_.size() > 1;
  members_.expect(std::move(varying), is_sum_ ? 1 : position_.size(), is_sum_);
}

void Columns::place_columns(const Shape& shape) {
  std::vector<std::string> names = shape.has_list() ? shape.list_names : shape.names;
  const bool is_any_count = names.empty();
  for (char name = 'a'; is_any_count && name <= 'z'; ++name) names.emplace_back(1, name);
  std::multimap<std::size_t, std::size_t> found;  // A number of the position, and its column.
  for (std::size_t i = 0; i < options_.columns.size(); ++i) {
    const std::string& column = options_.columns[i];
    const auto is_parameter = [&](const auto& parameter) { return parameter.first == i; };
    if (column == "_" || std::any_of(parameters_.begin(), parameters_.end(), is_parameter))
      continue;
    auto name = std::find(names.begin(), names.end(), column);
    if (name == names.end()) name = std::find(names.begin(), names.end(), lower_case(column));
    if (name == names.end()) {
      names.insert(names.end(), members_.family().parameters.begin(),
                   members_.family().parameters.end());
      throw InputError(tr("`columns` has {}, but this game's names are {} (and _ to skip)",
                          quote(column), fmt::join(names, ", ")));
    }
    const std::size_t place = name - names.begin();
    if (found.contains(place) && !shape.separate && place + 1 != shape.list_names.size()) {
      throw InputError(tr("`columns` has {} twice", *name));
    }
    found.emplace(place, i);
  }
  const std::size_t needed =
      std::max({shape.names.size() - shape.defaults, shape.list_names.size(), std::size_t{1},
                found.empty() ? 0 : found.rbegin()->first + 1});
  for (std::size_t place = 0; place < needed; ++place) {
    if (!found.contains(place)) throw InputError(tr("`columns` lacks {}", names[place]));
  }
  for (const auto& [place, column] : found) position_.push_back(column);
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
  for (const auto& [column, name] : parameters_) settings[name] = numbers[column].get_str();
  Position position;
  for (const std::size_t column : position_) position.push_back(std::move(numbers[column]));
  numbers = std::move(position);
  return fixed_ ? *fixed_ : members_.game(std::move(settings));
}

std::optional<bool> Columns::verdict(const Position& numbers) {
  if (!members_.has_theorem() || !is_small(numbers)) return std::nullopt;
  const std::size_t width = is_sum_ ? 1 : position_.size();
  Word sum = 0;
  for (std::size_t start = 0; start < position_.size(); start += width) {
    row_.clear();
    for (const std::size_t column : std::span(position_).subspan(start, width))
      row_.push_back(to_word(numbers[column]));
    for (const auto& parameter : parameters_) row_.push_back(to_word(numbers[parameter.first]));
    const std::optional<Word> value = members_.by_theorem(row_);
    if (!value) return std::nullopt;
    sum ^= *value;
  }
  return sum != 0;
}

}  // namespace boyi
