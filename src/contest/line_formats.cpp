#include "contest/line_formats.hpp"

#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"

namespace boyi {
namespace {

std::string free_name(std::string name, const GameFamily& game, const Names& names) {
  while (std::ranges::count(names, name) + std::ranges::count(game.parameters, name) > 0)
    name += "_";
  return name;
}

/// The place of the name that is spelled so or, failing that, differs only in its case.
std::optional<std::size_t> place_of_name(const Names& names, const std::string& column) {
  auto found = std::ranges::find(names, column);
  if (found == names.end()) found = std::ranges::find(names, lower_case(column), lower_case);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

/// Where a position has any count of numbers, they are called a, b, c and so on.
Names column_names(const Shape& shape) {
  Names names = shape.has_list() ? given_names(shape) : shape.names;
  const bool is_any_count = names.empty();
  for (char name = 'a'; is_any_count && name <= 'z'; ++name) names.emplace_back(1, name);
  return names;
}

/// What each column of a line is.
struct ColumnPlaces {
  std::vector<std::pair<std::size_t, std::string>> parameters;  ///< A column, and what it sets.
  std::vector<std::size_t> position;  ///< The columns of the position's numbers, in their order.
};

/// Throws InputError at a name that the game lacks, or that is missing or there twice.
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
      throw InputError(phrase("`columns` has {}, but this game's names are {} (and _ to skip)",
                              quote(columns[i]), fmt::join(names, ", ")));
    }
    const bool may_repeat = *name + 1 == names.size() && (shape.separate || shape.has_list());
    if (!named.insert(*name).second && !may_repeat)
      throw InputError(phrase("`columns` has {} twice", names[*name]));
    if (*name < game.parameters.size()) {
      if (is_graph(game.kind_of(names[*name])))
        throw InputError(phrase("a graph is read by `input`, and not by `columns`"));
      places.parameters.emplace_back(i, names[*name]);
    } else {
      found.emplace(*name - game.parameters.size(), i);
    }
  }
  const std::size_t needed = std::max({shape.given(), shape.has_list() ? numbers.size() : 1,
                                       found.empty() ? 0 : found.rbegin()->first + 1});
  for (std::size_t place = 0; place < needed; ++place) {
    if (!found.contains(place)) throw InputError(phrase("`columns` lacks {}", numbers[place]));
  }
  for (const auto& [place, column] : found) places.position.push_back(column);
  return places;
}

/// The columns as the words of a case.
Names column_words(const GameFamily& game, const Names& columns, Layout& layout) {
  const Shape shape = game.shape();
  const Names names = given_names(shape);
  const ColumnPlaces places = place_columns(game, columns);
  Names words(columns.size(), "_");
  for (const auto& [column, name] : places.parameters) words[column] = name;
  for (std::size_t i = 0; i < places.position.size(); ++i)
    words[places.position[i]] = names[std::min(i, names.size() - 1)];

  // A layout fills a list in the order in which it reads.
  const bool is_lettered = shape.names.empty() && !shape.has_list();
  if (is_lettered && !shape.interchangeable && !std::ranges::is_sorted(places.position)) {
    auto heap = places.position.begin();
    for (std::size_t column = 0; column < words.size(); ++column)
      layout.column_order.push_back(words[column] == names[0] ? *heap++ : column);
  }
  return words;
}

/// The numbers of a position on a line without `columns`. The last may be a list.
Names line_names(const Shape& shape, bool is_counted, std::optional<std::size_t> heaps) {
  Names names = given_names(shape);
  if (shape.names.empty()) return names;
  const bool counts_parts = is_counted && shape.given() == 1;
  names.resize(heaps && !counts_parts ? std::clamp(*heaps, shape.given(), names.size())
                                      : shape.given());
  return names;
}

/// One case of the formats that go by lines.
std::string line_case(const GameFamily& game, const BatchOptions& options,
                      std::optional<std::size_t> heaps, Layout& layout) {
  if (!options.columns.empty())
    return fmt::to_string(fmt::join(column_words(game, options.columns, layout), " "));
  const Shape shape = game.shape();
  const Names names =
      line_names(shape, options.counted, layout.is_batch_by_lines ? shape.names.size() : heaps);
  std::string all = fmt::to_string(fmt::join(names, " "));
  if (!options.counted) return all;
  const std::string count = free_name("count", game, position_names(shape));
  if (names.size() == 1) return fmt::format("{0} {1}[{0}]", count, all);
  if (shape.has_list()) return fmt::format("{0} {1}[{0} - {2}]", count, all, names.size() - 1);
  layout.fixed_count = names.size();
  return fmt::format("{} {}", count, all);
}

}  // namespace

Names position_names(const Shape& shape) {
  if (shape.has_list()) return shape.list_names;
  return shape.names.empty() ? Names{"h"} : shape.names;
}

Names given_names(const Shape& shape) {
  Names names = position_names(shape);
  for (std::size_t slot = names.size() - 1; shape.has_list() && slot-- > 0;) {
    if (shape.is_preset(slot)) names.erase(names.begin() + static_cast<std::ptrdiff_t>(slot));
  }
  return names;
}

std::string spelled_as_layout(const GameFamily& game, const BatchOptions& options,
                              std::optional<std::size_t> heaps, Layout& layout) {
  assert(!options.input);
  const std::string one = line_case(game, options, heaps, layout);
  if (!options.cases) return fmt::format("{{{}}}...", one);
  return fmt::format("{1} {{{0}}}[{1}]", one,
                     free_name("cases", game, position_names(game.shape())));
}

}  // namespace boyi
