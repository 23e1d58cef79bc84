#include "model/ruleset.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "language/recognise.hpp"
#include "model/exact_moves.hpp"

namespace boyi {

void Ruleset::make() const {
  const std::lock_guard lock(making_);
  if (!is_made_) made_ = make_();
  is_made_ = true;
}

const HeapRules* Ruleset::heap_rules(Budget& budget) const {
  if (!shape.separate || file() == nullptr) return nullptr;
  if (!is_recognised_.load(std::memory_order_acquire)) {
    std::optional<HeapRules> found = recognise_heap_game(*file(), budget);
    const std::lock_guard lock(making_);
    if (!is_recognised_) heap_rules_ = std::move(found);
    is_recognised_ = true;
  }
  return heap_rules_ ? &*heap_rules_ : nullptr;
}

void Ruleset::check_count(std::size_t count) const {
  if (shape.has_list()) {
    const std::size_t fixed = shape.list_names.size() - 1;
    if (count > fixed + RuleFile::max_list)
      throw InputError(phrase("{} has a list of 10^6 heaps at most", name));
    if (count >= fixed) return;
    throw InputError(phrase("{} needs {} and then the list {}", name,
                            fmt::join(std::span(shape.list_names).first(fixed), ", "),
                            shape.list_names.back()));
  }
  if (shape.separate || shape.names.empty()) {
    if (count == 0 && !shape.resizes)
      throw InputError(phrase("{} needs at least one number", name));
    return;
  }
  const std::size_t most = shape.names.size();
  if (count < shape.given() || count > most) {
    throw InputError(phrase("{} needs {}{} ({}), not {}", name,
                            shape.defaults > 0 ? phrase("{} to ", shape.given()) : "",
                            plural_phrase(most, "number"), fmt::join(shape.names, ", "), count));
  }
}

Position Ruleset::started(Position given, Budget& budget, bool has_list) const {
  if (shape.presets.empty() || written() == nullptr) return given;
  return with_presets(*written(), std::move(given), has_list, budget);
}

void Ruleset::complete(Position& position, Budget& budget) const {
  if (shape.as_typed) return;
  if (const auto cause = rules().complete(position, budget)) throw InputError(*cause);
}

void Ruleset::check_can_be_added(bool misere) const {
  if (can_be_added(misere) || shape.joining != Joining::side_by_side) return;
  if (shape.has_scores)
    throw InputError(phrase("{} cannot be one of several parts, as it has scores", name));
  if (shape.draws)
    throw InputError(phrase("{} cannot be one of several parts, as it has draws", name));
  throw InputError(
      phrase("{} cannot be one of several parts, as it ends by {}", name,
             misere ? phrase("'win if' or 'lose if' under misère play") : phrase("'win if'")));
}

void Ruleset::check_has_values() const {
  if (can_be_added(false)) return;
  throw InputError(phrase("a game {} has no Grundy values",
                          shape.has_scores ? phrase("with scores")
                          : shape.joining != Joining::side_by_side
                              ? phrase("whose parts are not played side by side")
                          : shape.draws ? phrase("with draws")
                                        : phrase("that ends by 'win if'")));
}

std::vector<Part> parts_of(const Game& game, const Position& numbers, Budget& budget) {
  const Ruleset& ruleset = game.ruleset();
  ruleset.check_count(numbers.size());
  for (const Number& n : numbers) {
    if (n < 0) throw InputError(phrase("{} is negative", brief(n)));
  }
  std::vector<Part> parts;
  if (ruleset.shape.separate) {
    constexpr double bytes_per_part = 200;  // With its value and its place in an answer.
    budget.require_memory(bytes_per_part * static_cast<double>(numbers.size()));
    parts.reserve(numbers.size());
    for (const Number& n : numbers) parts.push_back({game, {n}});
  } else {
    parts.push_back({game, numbers});
  }
  for (Part& part : parts) ruleset.complete(part.position, budget);
  return parts;
}

Game::Game(std::shared_ptr<const Ruleset> ruleset, bool misere)
    : ruleset_(std::move(ruleset)), misere_(misere) {}

const std::string& Game::name() const { return ruleset_->name; }

bool Game::can_draw() const { return ruleset_->shape.draws; }

bool Game::has_scores() const { return ruleset_->shape.has_scores; }

PositionForm Game::form() const {
  const Shape& shape = ruleset_->shape;
  return {shape.names,
          shape.defaults,
          shape.separate,
          ruleset_->wording.amounts,
          ruleset_->diagram != nullptr,
          shape.list_names.size() == 1 ? shape.list_names[0] : ""};
}

std::vector<Part> Game::parts(const Position& numbers) const { return parts(numbers, {}); }

std::vector<Part> Game::parts(const Position& numbers, const Limits& limits) const {
  Budget budget(limits);
  return parts_of(*this, ruleset_->started(numbers, budget), budget);
}

void add_take(Phrase& text, const Number& amount, const Phrase& place) {
  text += text.empty() ? phrase("take {} from {}", amount, place)
                       : phrase(" and {} from {}", amount, place);
}

}  // namespace boyi
