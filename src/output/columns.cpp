#include "output/columns.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {

Columns::Columns(std::string_view spec, const BatchOptions& options)
    : family_(open_family(spec)), options_(options), planner_(options.limits) {
  for (std::size_t i = 0; i < options.columns.size(); ++i) {
    for (const std::string& name : family_.parameters) {
      if (lower_case(name) != lower_case(options.columns[i])) continue;
      for (const auto& earlier : parameters_) {
        if (earlier.second == name) throw InputError(fmt::format("`columns` has {} twice", name));
      }
      parameters_.emplace_back(i, name);
    }
  }
  if (parameters_.empty()) fixed_ = family_.make(game_options());
  if (!options.columns.empty()) place_columns(family_.shape());
}

GameOptions Columns::game_options() const {
  GameOptions options = options_.game;
  options.limits = options_.limits;
  return options;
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
      names.insert(names.end(), family_.parameters.begin(), family_.parameters.end());
      throw InputError(fmt::format("`columns` has {}, but this game's names are {} (and _ to skip)",
                                   quote(column), fmt::join(names, ", ")));
    }
    const std::size_t place = name - names.begin();
    if (found.contains(place) && !shape.separate && place + 1 != shape.list_names.size()) {
      throw InputError(fmt::format("`columns` has {} twice", *name));
    }
    found.emplace(place, i);
  }
  const std::size_t needed =
      std::max({shape.names.size() - shape.defaults, shape.list_names.size(), std::size_t{1},
                found.empty() ? 0 : found.rbegin()->first + 1});
  for (std::size_t place = 0; place < needed; ++place) {
    if (!found.contains(place)) throw InputError(fmt::format("`columns` lacks {}", names[place]));
  }
  for (const auto& [place, column] : found) position_.push_back(column);
}

void Columns::check_count(std::size_t count) const {
  if (options_.columns.empty()) return fixed_->ruleset().check_count(count);
  if (count != options_.columns.size()) {
    throw InputError(fmt::format("`columns` names {}, but the line has {}",
                                 plural(options_.columns.size(), "number"), count));
  }
}

const Game& Columns::apply(Position& numbers) {
  if (options_.columns.empty()) return *fixed_;
  GameOptions chosen = game_options();
  for (const auto& [column, name] : parameters_) chosen.settings[name] = numbers[column].get_str();
  Position position;
  for (const std::size_t column : position_) position.push_back(std::move(numbers[column]));
  numbers = std::move(position);
  if (fixed_) return *fixed_;

  if (const auto known = recent_.find(chosen.settings); known != recent_.end())
    return known->second;
  // Tables are kept for the games of the last lines only, so that memory stays bounded.
  constexpr std::size_t most_games = 16;
  if (recent_.size() == most_games) {
    recent_.clear();
    planner_.forget_games();
  }
  const Game& game = recent_.emplace(chosen.settings, family_.make(chosen)).first->second;
  if (!theorem_sought_) seek_theorem(game);
  return game;
}

// A theorem is sought once the single games have cost about as much as it might, or sooner if one
// of them would need it anyway.
void Columns::seek_theorem(const Game& game) {
  constexpr Work work_to_make_game = 10 * microsecond;
  constexpr Work likely_proof = 60 * millisecond;
  const Shape& shape = game.ruleset().shape;
  if (planner_.budget().spent() + ++games_made_ * work_to_make_game < likely_proof &&
      !planner_.of(game).needs_family())
    return;
  theorem_sought_ = true;
  Names free;
  for (const auto& parameter : parameters_) free.push_back(parameter.second);
  const bool is_one_part = position_.size() == shape.given();
  Family* family =
      planner_.proved_family(game, free, !is_one_part && shape.separate && !game.misere());
  const Pattern* theorem = family != nullptr && is_one_part && shape.defaults == 0
                               ? family->theorem(Effort::quick)
                               : nullptr;
  if (theorem == nullptr) return;
  Program program(family->rules().width());
  const Program::Block block = program.compile({*theorem->condition});
  if (program.usable()) loses_.emplace(Compiled{family->game().ruleset().rules(), program, block});
}

std::optional<bool> Columns::verdict(const Position& numbers) {
  if (!loses_ || !is_small(numbers)) return std::nullopt;
  row_.clear();
  for (const std::size_t column : position_) row_.push_back(to_word(numbers[column]));
  for (const auto& parameter : parameters_) row_.push_back(to_word(numbers[parameter.first]));
  Program::Registers registers;
  loses_->program.start(row_, registers);
  if (!loses_->rules.exists(row_, planner_.budget()) ||
      !loses_->program.run(loses_->block, registers))
    return std::nullopt;
  return registers[loses_->block.results[0]] == 0;
}

}  // namespace boyi
