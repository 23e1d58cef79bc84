// Random numbers mostly win. A losing case is a hard member of the losing set, or what a winning
// move leaves, or a near neighbour. Most winning cases are in turn neighbours of losing ones.
// Whatever the way, the planner has the last word on each case.
#include "contest/case_filler.hpp"

#include "check/proof.hpp"
#include "language/parser.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// The first cases are the smallest positions, and the next the largest.
constexpr std::size_t cases_at_each_end = 4;
constexpr Work longest_nudge = millisecond;

}  // namespace

void CaseFiller::start(const Number& upto) {
  set_range(std::max<Number>(options_.from, 0), upto);
  made_ = losing_ = next_hard_ = 0;
  hard_.reset();
}

void CaseFiller::set_range(const Number& from, const Number& upto) {
  from_ = from;
  upto_ = upto;
}

std::optional<Player> CaseFiller::winner(const LayoutCase& one, Slots& slots) {
  static const std::function<bool()> always = [] { return true; };
  case_ = &one;
  one_part_ = one;
  slots_ = &slots;
  suits_ = &always;
  return outcome();
}

std::vector<Word> CaseFiller::words_of(std::size_t part) const {
  const Words row = case_->part(part).first(layout_.width);
  std::vector<Word> words(row.begin(), row.end());
  if (!layout_.reads_list()) return words;
  words.pop_back();
  words.insert(words.end(), case_->lists[row.back()].begin(), case_->lists[row.back()].end());
  return words;
}

std::optional<Part> CaseFiller::part_at(std::size_t index) {
  one_part_.rows.assign(case_->part(index).begin(), case_->part(index).end());
  std::optional<Part> part;
  const auto value = [&](Word word) { return slots_->value(word); };
  try {
    for_each_part(one_part_, layout_, members_, value, [&](Part& made) {
      part = std::move(made);
      return true;
    });
  } catch (const InputError&) {
    return std::nullopt;  // There is no such position.
  }
  return meets_condition(index, part->game) ? part : std::nullopt;
}

bool CaseFiller::meets_condition(std::size_t index, const Game& game) {
  if (!options_.where) return true;
  const Ruleset& ruleset = game.ruleset();
  const RuleFile* rules = ruleset.written();
  if (!where_ || &where_->first.ruleset() != &ruleset) {
    RuleFile outline = {.names = ruleset.shape.names};
    if (outline.names.empty()) outline = {.names = {"h"}, .has_list = true};
    where_ = {game, parse_expression(members_.planner().budget(), *options_.where, "`where`",
                                     rules != nullptr ? *rules : outline)};
  }
  Budget& budget = members_.planner().budget();
  Position numbers;
  for (const Word word : words_of(index)) numbers.push_back(slots_->value(word));
  numbers = ruleset.started(std::move(numbers), budget, layout_.reads_list());
  try {
    while (numbers.size() < ruleset.shape.names.size()) {
      const Expr& standard = rules->defaults.at(numbers.size() - rules->given());
      numbers.push_back(Evaluator(budget, numbers).value(standard));
    }
    return Evaluator(budget, numbers).value(where_->second) != 0;
  } catch (const ArithmeticFault& fault) {
    throw InputError(phrase("`where`: {} in position {}", fault, brief(numbers)));
  }
}

bool CaseFiller::choose_part(std::size_t index, std::size_t attempt) {
  constexpr std::size_t tries = 40;
  const std::vector<Word> words = words_of(index);
  for (std::size_t turn = 0; turn < tries; ++turn) {
    // Numbers of one size, and in order, are likelier to meet a condition, and to be close games.
    const std::size_t wider = attempt + turn;
    const bool is_at_end = made_ < 2 * cases_at_each_end && wider < 8;
    const Number spread = std::min<Number>(made_ % cases_at_each_end + wider, upto_ - from_);
    const Number top = dice_.below(2) == 0 ? upto_ : dice_.of_any_size(from_, upto_);
    Position numbers(words.size());
    for (Number& n : numbers) {
      n = !is_at_end                  ? dice_.hard(from_, top)
          : made_ < cases_at_each_end ? Number(from_ + dice_.between(0, spread))
                                      : Number(upto_ - dice_.between(0, spread));
    }
    if (turn % 4 >= 2) std::ranges::sort(numbers);
    if (turn % 4 == 3) std::ranges::reverse(numbers);
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (slots_->is_free(words[i])) slots_->values[-1 - words[i]] = numbers[i];
    }
    if (part_at(index)) return true;
  }
  return false;
}

bool CaseFiller::set_part(std::size_t index, Position numbers) {
  const std::vector<Word> words = words_of(index);
  const Game& game = parts_.at(index).game;
  const Shape& shape = game.ruleset().shape;
  if (shape.defaults > 0) numbers.resize(words.size());
  if (numbers.size() != words.size()) return false;
  for (std::size_t i = numbers.size(); shape.interchangeable && i > 1; --i)
    std::swap(numbers[i - 1], numbers[dice_.below(i)]);
  if (!set_words(words, numbers)) return false;
  if (!shape.interchangeable || meets_condition(index, game)) return true;
  // A condition on the order most often wants the numbers to rise, or else to fall.
  std::ranges::sort(numbers);
  if (set_words(words, numbers) && meets_condition(index, game)) return true;
  std::ranges::reverse(numbers);
  return set_words(words, numbers);
}

bool CaseFiller::set_words(const std::vector<Word>& words, const Position& numbers) {
  assert(words.size() == numbers.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!slots_->is_free(words[i])) continue;
    if (numbers[i] < from_ || numbers[i] > upto_) return false;
    slots_->values[-1 - words[i]] = numbers[i];
  }
  return true;
}

std::optional<Player> CaseFiller::outcome() {
  Charge charge(members_.planner().budget());
  std::vector<Part> parts;
  for (std::size_t i = 0; i < case_->part_count(); ++i) {
    std::optional<Part> part = part_at(i);
    if (!part) return std::nullopt;
    keep_part(std::move(*part), parts, charge);
  }
  if (!(*suits_)()) return std::nullopt;
  parts_ = std::move(parts);
  memory_.swap(charge);
  try {
    return parts_.empty() ? Player::second : winner_of(members_.planner(), parts_);
  } catch (const InputError&) {
    if (!layout_.reads_data()) throw;
    return std::nullopt;  // Such as an index that the data lacks.
  }
}

bool CaseFiller::nudge(Player wanted, int reach) {
  const std::vector<Word> words = words_of(dice_.below(case_->part_count()));
  const Word word = words.empty() ? 0 : words[dice_.below(words.size())];
  if (!slots_->is_free(word)) return false;
  Number& n = slots_->values[-1 - word];
  const Number start = n;
  // Where each verdict takes a search, a fresh position is the better bet.
  const Budget& budget = members_.planner().budget();
  const Work end = budget.spent() + longest_nudge;
  for (int step = 2, sign = dice_.below(2) == 0 ? 1 : -1;
       step < 2 * reach + 2 && budget.spent() < end; ++step, sign = -sign) {
    n = start + sign * (step / 2);
    if (n >= from_ && n <= upto_ && outcome() == wanted) return true;
  }
  n = start;
  return false;
}

void CaseFiller::find_hard_members() {
  constexpr int indexed_members = 200;
  // Cases can be made without either kind of hard position.
  constexpr Work worth_of_repeating = 2 * one_second;
  constexpr Work worth_of_indexed = 200 * millisecond;
  hard_.emplace();
  const Game& game = parts_[0].game;
  if (layout_.fields.size() > layout_.width || layout_.reads_list()) return;
  Budget& budget = members_.planner().budget();
  Planner& planner = members_.planner();
  const Goal losing = Goal::of<AutomatonClaim>(game, Quantity::outcome, AllPositions{layout_.width})
                          .with_effort(quick_effort);
  budget.within(worth_of_repeating, [&] {
    if (const auto starts = planner.find_as<AutomatonClaim>(losing))
      hard_ = repeating_members(starts->losing, upto_, dice_, budget);
  });
  budget.within(worth_of_indexed, [&] {
    const auto set = planner.find_as<PositionSet>(losing.by(Basis::theorem));
    const Number count = set != nullptr && set->is_closed_form() ? set->count({upto_}) : 0;
    for (int i = 0; i < indexed_members && i < count; ++i)
      hard_->push_back(set->last({.most = i == 0 ? count : dice_.hard(1, count)}).second);
  });
  // They are used in turn, so that none is missed, and the large ones come first more often.
  std::vector<std::pair<Number, Position>> ranked;
  for (Position& member : *hard_)
    ranked.emplace_back(dice_.between(0, bit_length(std::ranges::max(member)) * 1000 + 4000),
                        std::move(member));
  std::ranges::sort(ranked, std::greater<>());
  for (std::size_t i = 0; i < ranked.size(); ++i) (*hard_)[i] = std::move(ranked[i].second);
}

bool CaseFiller::make_losing() {
  constexpr int nearby = 16;
  constexpr int most_slow_moves = 2;
  if (parts_.size() == 1 && !hard_) find_hard_members();
  const bool takes_hard =
      parts_.size() == 1 && !hard_->empty() && made_ >= 2 * cases_at_each_end && dice_.below(3) > 0;
  if (takes_hard)
    return set_part(0, (*hard_)[next_hard_++ % hard_->size()]) && outcome() == Player::second;
  if (outcome() == Player::second) return true;
  constexpr Work slow_search = 2 * one_second;
  Answer answer;
  Planner& planner = members_.planner();
  const auto solve = [&] { answer = boyi::solve(planner, parts_, {.max_moves = 8}); };
  if (slow_moves_ < most_slow_moves &&
      (!planner.budget().within(slow_search, solve) || answer.moves_omitted))
    ++slow_moves_;
  const Position before = slots_->values;
  for (std::size_t i = 0, first = dice_.below(8); i < answer.moves.size(); ++i) {
    const Move& move = answer.moves[(first + i) % answer.moves.size()];
    if (move.to.size() == 1 && set_part(move.part, move.to[0]) && outcome() == Player::second)
      return true;
    slots_->values = before;
  }
  if (nudge(Player::second, nearby)) return true;
  // Equal parts cancel.
  for (std::size_t i = 1; i < parts_.size(); i += 2) set_part(i, parts_[i - 1].position);
  return outcome() == Player::second;
}

void CaseFiller::fill(const LayoutCase& one, Slots& slots, const std::function<bool()>& suits) {
  constexpr std::size_t most_attempts = 200;
  constexpr std::size_t attempts_for_verdict = 10;
  case_ = &one;
  one_part_ = one;
  slots_ = &slots;
  suits_ = &suits;
  const bool is_at_end = made_ < 2 * cases_at_each_end;
  const bool wants_losing = 2 * losing_ + dice_.below(8) < made_ + 4;
  std::optional<std::pair<Position, Player>> kept;
  for (std::size_t attempt = 0; attempt < (kept ? attempts_for_verdict : most_attempts);
       ++attempt) {
    std::size_t chosen = 0;
    while (chosen < one.part_count() && choose_part(chosen, attempt)) ++chosen;
    const std::optional<Player> found = chosen == one.part_count() ? outcome() : std::nullopt;
    if (!found) continue;
    kept = {slots.values, *found};
    if (one.part_count() == 0 || (is_at_end && made_ % cases_at_each_end < 2)) break;
    if (!wants_losing && *found != Player::second && dice_.below(3) == 0) break;
    if (make_losing() && (wants_losing || nudge(Player::first, 2))) {
      kept = {slots.values, wants_losing ? Player::second : Player::first};
      break;
    }
    if (!wants_losing && *found != Player::second) break;
  }
  if (!kept)
    throw Error(phrase("no position was found that exists, lies in the range and meets `where`"));
  slots.values = std::move(kept->first);
  parts_.clear();
  memory_.release();
  ++made_;
  losing_ += kept->second == Player::second ? 1 : 0;
}

}  // namespace boyi
