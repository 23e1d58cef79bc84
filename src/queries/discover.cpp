#include "queries/discover.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "base/text.hpp"
#include "guess/describe.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

constexpr int most_listed = 10;
/// A longer formula adds nothing to words that say the same.
constexpr std::size_t longest_beside_words = 200;

/// That heaps with these Grundy values lose.
Expr loses_by_value(const Expr& value, std::size_t heaps, bool misere) {
  std::vector<Expr> values;
  for (const Expr& heap : variable_row(heaps)) values.push_back(value.with_variables({heap}));
  Expr wanted = Expr::constant(misere ? 1 : 0);
  if (misere && heaps > 1)
    wanted = Expr::make(Op::less_equal, Expr::fold(Op::max, values, 0), wanted);
  return Expr::make(Op::equal, Expr::fold(Op::bit_xor, values, 0), wanted);
}

std::unique_ptr<Family> family_for(const Game& game, const DiscoverOptions& options,
                                   Budget& budget) {
  if (options.grundy && game.misere())
    throw InputError(tr("Grundy values are for normal play, not `misere`"));
  if (options.grundy) game.ruleset().check_has_values();
  if (game.ruleset().shape.draws)
    throw InputError(
        tr("no pattern is proved for a game with draws; its positions can be solved one by one"));
  if (options.parameters.empty()) return nullptr;
  if (options.heaps)
    throw InputError(tr("`for` does not take `heaps`; with `grundy` it covers any count of heaps"));
  return std::make_unique<Family>(game, options.parameters, options.grundy, budget);
}

/// Values are about all the numbers of a position.
Space space_for(const Game& game, const DiscoverOptions& options) {
  const Shape& shape = game.ruleset().shape;
  const bool is_sum = shape.separate && options.heaps;
  return {game, options.grundy && !shape.names.empty() && !is_sum
                    ? std::optional(shape.names.size())
                    : options.heaps};
}

}  // namespace

Setback setback_of(const LimitError& error) {
  const bool can_be_raised = error.cause() != LimitError::Cause::size;
  return {can_be_raised ? Setback::Kind::out_of_time : Setback::Kind::too_large, error.what()};
}

std::vector<Parameter> fixed_parameters(const RuleFile* file) {
  // A name in the catalogue says what its parameters are.
  if (file == nullptr || file->source->is_built_in) return {};
  std::vector<Parameter> fixed = file->parameters;
  std::erase_if(fixed, [](const Parameter& one) { return one.value.uses(0); });
  return fixed;
}

Discoverer::Discoverer(const Game& game, const DiscoverOptions& options)
    : planner_(options.limits),
      family_(family_for(game, options, planner_.budget())),
      space_(space_for(family_ ? family_->game() : game, options)),
      game_(planner_.of(space_.game())),
      inquiry_(game_.inquiry(space_, options.grundy)),
      wants_proof_(options.proof),
      found_{.names = space_.names(), .grundy = options.grundy, .free = options.parameters} {
  found_.fixed = fixed_parameters(space_.game().ruleset().written());
  if (game.ruleset().is_function) {
    outline_ = {.names = space_.names(), .unordered = space_.is_sum()};
    inquiry_ = &outline_inquiry_.emplace(game_, outline_, options.grundy, budget());
  }
  if (inquiry_ == nullptr && !catalogue_theorem()) {
    if (space_.shape().has_list()) {
      throw InputError(
          tr("the moves of {} cannot be written out for {}; without `heaps` a conjecture "
             "is sought for all lengths",
             game.name(), plural(space_.width(), "number")));
    }
    throw InputError(tr("{} cannot be written as rules{}, so it has no pattern to find",
                        game.name(), options.heaps ? tr(" with `heaps`") : ""));
  }
}

bool Discoverer::has_theorem(const Space& space) {
  const auto& statement = space.game().ruleset().theorem.statement;
  return statement && statement(space.game().misere(), space.names());
}

void Discoverer::until_time_is_up(const std::function<void()>& steps) {
  try {
    steps();
    if (inquiry_ != nullptr && found_.setback.kind == Setback::Kind::none)
      found_.setback = family_ ? family_->setback() : inquiry_->setback();
  } catch (const LimitError& error) {
    if (error.cause() == LimitError::Cause::stop) throw;
    found_.setback = setback_of(error);
  }
}

std::optional<Pattern> Discoverer::catalogue_theorem() {
  const Game& game = space_.game();
  if (!has_theorem(space_)) return std::nullopt;
  const Theorem& theorem = game.ruleset().theorem;
  const std::optional<Statement> statement = theorem.statement(game.misere(), space_.names());
  if (found_.grundy && statement->value.empty()) return std::nullopt;
  Pattern pattern{.words = found_.grundy ? "" : statement->words};
  if (!statement->value.empty()) {
    found_.value = parse_expression(statement->value, game.name(), space_.shape().names,
                                    game.ruleset().file()->parameters);
    pattern.condition = loses_by_value(*found_.value, space_.width(), game.misere());
    if (found_.grundy) pattern.condition = Expr(pattern.condition->args[0]);
  }
  if (!statement->losing.empty() && !found_.grundy)
    pattern.condition = space_.parse(statement->losing, game.name());
  if (pattern.condition) pattern.formula = to_text(*pattern.condition, space_.names());
  if (pattern.words.empty()) pattern.words = pattern.formula;
  found_.source = theorem.source;
  return pattern;
}

const Finding& Discoverer::pattern() {
  until_time_is_up([&] { family_ ? find_family() : find_pattern(); });
  if (family_) return found_;
  if (found_.status == Status::none) note_conjecture();
  const Pattern* theorem =
      found_.proof && !found_.pattern ? inquiry_->known_theorem(space_.width()) : nullptr;
  if (theorem != nullptr) {
    found_.pattern = *theorem;
    if (theorem->formula.size() > longest_beside_words &&
        theorem->words.find('\n') == std::string::npos && theorem->words != theorem->formula)
      found_.pattern->formula.clear();
    if (space_.width() == found_.proof->rules.given() || found_.grundy)
      found_.proof->formula = found_.pattern->formula;
  }
  return found_;
}

void Discoverer::find_pattern() {
  const std::size_t width = space_.width();
  found_.pattern = catalogue_theorem();
  if (found_.pattern) found_.status = Status::proved;
  list_by_search(width, 10 * millisecond);
  list_values();
  if (found_.pattern) {
    if (PositionSet* set = width == 1 ? game_.losing_by_theorem(space_) : nullptr) list_from(*set);
    if (wants_proof_ && inquiry_ != nullptr && inquiry_->prove(Effort::thorough)) {
      note_proof();
      state_in_proof();
    }
    return;
  }

  // A conjecture comes before the long work, in case the time does not last.
  if (!inquiry_->prove(Effort::quick)) {
    list_by_search(width, 50 * millisecond);
    inquiry_->conjecture(width, Effort::quick);
  }
  if (!inquiry_->prove(Effort::thorough)) {
    list_by_search(width, 200 * millisecond);
    inquiry_->conjecture(width, Effort::thorough);
    if (!inquiry_->proof()) return;
  }
  found_.status = Status::proved;
  note_proof();
  const std::optional<Automaton> losing = inquiry_->losing_automaton();
  const std::optional<Automaton> starts = losing ? inquiry_->starts(*losing, width) : std::nullopt;
  if (starts) list_from(*members_of(*starts, is_sorted_space(width), budget()));
  if (!found_.grundy) found_.starts = starts;
  if (inquiry_->theorem(width, Effort::thorough) == nullptr && !found_.starts &&
      found_.proof->period() == nullptr && inquiry_->conjecture(width, Effort::quick) != nullptr)
    found_.besides = *inquiry_->known_conjecture(width);
}

void Discoverer::find_family() {
  list_by_search(space_.width(), 10 * millisecond);
  const auto note_guess = [&](Effort effort) {
    if (std::optional<Pattern> guess = family_->conjecture(effort))
      found_.pattern = std::move(guess);
    if (found_.pattern) found_.status = Status::conjectured;
    found_.checked_upto = family_->checked_upto();
  };
  if (!family_->prove(Effort::quick)) note_guess(Effort::quick);
  if (!family_->prove(Effort::thorough)) return note_guess(Effort::thorough);
  found_.status = Status::proved;
  found_.besides = std::exchange(found_.pattern, std::nullopt);
  found_.proof = family_->proof();
  if (const Pattern* theorem = family_->theorem(Effort::thorough)) {
    found_.pattern = *theorem;
    found_.besides.reset();
    found_.proof = family_->proof();
  }
}

void Discoverer::list_values() {
  constexpr Word most_values = 20;
  if (!found_.grundy || space_.width() > 1) return;
  budget().within(10 * millisecond, [&] {
    for (Word heap = 0; heap < most_values; ++heap) {
      const std::optional<Word> value = game_.value_small({&heap, 1});
      if (!value) break;
      found_.first_values.push_back(to_number(*value));
    }
  });
}

void Discoverer::note_proof() {
  found_.proof = inquiry_->proof();
  if (const Sample* box = inquiry_->sample(inquiry_->rules().width()))
    found_.checked_upto = box->side - 1;
  found_.automaton_names = inquiry_->rules().names;
  if (!found_.grundy) {
    found_.automaton = inquiry_->losing_automaton();
  } else if (const AutomatonClaim* graph = found_.proof->certificate()) {
    found_.automaton = graph->losing;
    found_.automaton_names.emplace_back(
        graph->track == Track::power ? "the base to the power of the value" : "the value");
  }
}

void Discoverer::state_in_proof() {
  if (!found_.proof || !found_.pattern->condition) return;
  const std::string text = to_text(*found_.pattern->condition, found_.names);
  if (can_state(*found_.proof, text, budget())) found_.proof->formula = text;
}

void Discoverer::note_conjecture() {
  const Pattern* pattern = inquiry_->known_conjecture(space_.width());
  if (pattern == nullptr) return;
  found_.status = Status::conjectured;
  found_.pattern = *pattern;
  found_.checked_upto = inquiry_->conjecture_checked_upto(space_.width());
  found_.automaton = pattern->automaton;
  found_.automaton_names = space_.names();
}

std::optional<std::vector<Position>> Discoverer::few_losing(const Number& bound, int most) {
  PositionSet* set = found_.source.empty() ? nullptr : game_.losing_by_theorem(space_);
  if (set == nullptr || space_.width() > 1 || set->count({bound}) > most) return std::nullopt;
  std::vector<Position> members;
  set->list({bound}, [&](const Position& member) { members.push_back(member); });
  return members;
}

bool Discoverer::is_sorted_space(std::size_t width) const {
  return inquiry_ != nullptr && inquiry_->rules().unordered && width == inquiry_->rules().width();
}

std::optional<Word> Discoverer::truth_of(Words numbers) {
  try {
    return found_.grundy ? game_.value_small(numbers)
                         : std::optional<Word>(game_.wins_small(numbers));
  } catch (const InputError& error) {
    if (!family_) {
      throw InputError(
          tr("{}\nIf that position cannot occur, rule it out with a line such as 'require ...'.",
             error.what()));
    }
    throw InputError(
        tr("{}\nThe numbers are {}. If the parameters cannot have these values, rule them "
           "out with a line such as 'require {} >= 1'.",
           error.what(), fmt::join(family_->rules().names, " "), found_.free[0]));
  }
}

Word Discoverer::scan(std::size_t width, Work allowance,
                      const std::function<bool(Words, Word)>& visit) {
  Word top = 0;
  const auto offer = [&](Words numbers) {
    const std::optional<Word> truth = truth_of(numbers);
    return !truth || visit(numbers, *truth);
  };
  std::vector<Word> numbers(width);
  budget().within(allowance, [&] {
    while (visit_shell(numbers, 0, top, is_sorted_space(width), offer)) ++top;
  });
  return top - 1;
}

void Discoverer::list_by_search(std::size_t width, Work allowance) {
  if (found_.first_losing.size() == most_listed) return;
  std::vector<Position> list;
  if (!found_.listed_upto) found_.listed_upto = -1;
  const Word reached = scan(width, allowance, [&](Words numbers, Word truth) {
    if (truth == 0) list.push_back(to_position(numbers));
    return list.size() < most_listed;
  });
  if (list.size() < most_listed)
    std::erase_if(list,
                  [&](const Position& one) { return to_word(std::ranges::max(one)) > reached; });
  found_.listed_upto = list.size() < most_listed ? std::optional(reached) : std::nullopt;
  found_.first_losing = std::move(list);
}

void Discoverer::list_from(PositionSet& set) {
  if (found_.first_losing.size() == most_listed) return;
  std::vector<Position> list;
  const auto fill = [&] {
    set.list({.most = most_listed}, [&](const Position& one) { list.push_back(one); });
  };
  if (!budget().within(200 * millisecond, fill)) return;
  found_.first_losing = std::move(list);
  found_.listed_upto.reset();
}

}  // namespace boyi
