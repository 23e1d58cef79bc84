#include "model/pattern.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "automata/regex.hpp"
#include "automata/slice.hpp"

#include "model/exact_moves.hpp"

namespace boyi {
namespace {

/// The winning moves, found by trying every move.
std::vector<Option> all_winning_moves(const RuleFile& rules, Outcomes& outcomes,
                                      const Position& position, const MoveList& moves,
                                      Budget& budget) {
  if (ending_of(rules, position, budget)) return {};
  std::vector<Option> options;
  const auto consider = [&](const Option& to) {
    if (to.size() > 1) throw LimitError("a conjecture on one part says nothing of a split");
    budget.spend(microsecond);
    if (!outcomes.wins(to[0])) moves.hold(options, to);
    return true;
  };
  for (const Rule& rule : rules.rules) for_each_option(rules, rule, position, budget, consider);
  return options;
}

class ProvedOutcomes final : public Outcomes {
 public:
  ProvedOutcomes(const RuleFile& rules, Automaton losing, Budget& budget)
      : rules_(rules), losing_(std::move(losing)), budget_(budget) {}

  bool wins(const Position& position) override { return !losing_.contains(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    // The relation serves every position, but may take seconds to build.
    constexpr Work few_moves = 5 * millisecond;

    std::vector<Option> options;
    const auto find = [&] { options = all_winning_moves(rules_, *this, position, moves, budget_); };
    if (!winning_moves_ && budget_.within(few_moves, find))
      return moves.add_all(std::move(options));
    if (!winning_moves_) winning_moves_ = relation();
    std::vector<Bound> bounds(2 * position.size());
    for (std::size_t i = 0; i < position.size(); ++i) bounds[i] = {Bound::Kind::equal, position[i]};
    const Slice targets(*winning_moves_, bounds, budget_);
    const Number before = moves.count();
    const bool all = targets.for_each([&](const Position& both) {
      moves.add({Position(both.begin() + std::ssize(position), both.end())});
      return !moves.full();
    });
    if (!all && moves.counting()) moves.add_unlisted(targets.count() - (moves.count() - before));
  }

  Basis basis() const override { return Basis::proved; }

  Explanation explain(const Position& position) override {
    Explanation steps = {fmt::format("It is proved that a position loses exactly when {}.",
                                     Pattern::of_automaton(losing_, rules_.names).words)};
    for (const Number& n : position)
      steps.push_back(fmt::format(
          "{} is written {}.", n,
          n == 0 ? "0" : fmt::to_string(fmt::join(losing_.numeration.digits(n, budget_), ""))));
    steps.push_back(fmt::format("The automaton {} this. 'boyi discover' tells more of the pattern.",
                                wins(position) ? "rejects" : "accepts"));
    return steps;
  }

 private:
  /// The pairs of a position and a losing one that a move leads to.
  Automaton relation() const {
    const Automata automata(losing_.numeration, budget_);
    const std::size_t width = rules_.width();
    const Formula::Variables target = variables(width, width);
    Translator translator(width, budget_);
    Formula::Variables order = variables(width);
    Formula moves = Formula::any({});
    do {
      moves.parts.push_back(translator.some_move(rules_, [&](const Formula::Variables& to) {
        Formula reaches = Formula::all(
            {Formula::member(losing_, target), rules_.unordered ? ascending(target) : Formula()});
        for (std::size_t i = 0; i < width; ++i)
          reaches.parts.push_back(Formula::equal(variable(to[order[i]]), variable(target[i])));
        return reaches;
      }));
    } while (rules_.unordered && std::next_permutation(order.begin(), order.end()));
    return compile(Formula::all({moves, Formula::negation(translator.ended(rules_, false))}),
                   automata, variables(2 * width));
  }

  const RuleFile& rules_;
  Automaton losing_;
  Budget& budget_;
  std::optional<Automaton> winning_moves_;
};

class ConjecturedOutcomes final : public Outcomes {
 public:
  ConjecturedOutcomes(const RuleFile& rules, Pattern pattern, Budget& budget)
      : rules_(rules), pattern_(std::move(pattern)), budget_(budget) {}

  bool wins(const Position& position) override { return !pattern_.holds(position, budget_); }

  void winning_moves(const Position& position, MoveList& moves) override {
    constexpr Work longest_try = 300 * millisecond;
    std::vector<Option> options;
    const auto find = [&] { options = all_winning_moves(rules_, *this, position, moves, budget_); };
    if (moves.counting()) {
      find();
    } else if (!budget_.within(budget_.scaled(longest_try), find)) {
      return moves.add_unlisted(moves.room());
    }
    moves.add_all(std::move(options));
  }

  Basis basis() const override { return Basis::conjectured; }

  Explanation explain(const Position& /*position*/) override {
    return {fmt::format(
        "Small positions suggest, without proof, that the player to move loses exactly when {}.",
        pattern_.words)};
  }

 private:
  const RuleFile& rules_;
  Pattern pattern_;
  Budget& budget_;
};

}  // namespace

Pattern Pattern::of_automaton(Automaton set, const std::vector<std::string>& names) {
  constexpr std::size_t longest_regex = 60;
  std::string words = fmt::format("an automaton of {} states accepts the position, written in {}",
                                  set.size(), set.numeration.name());
  if (const auto regex = names.size() == 1 ? to_regex(set, longest_regex) : std::nullopt) {
    words = fmt::format("{}the digits of {} in {} match the regular expression {}",
                        set.accepts[0] != 0 ? names[0] + " is 0, or " : "", names[0],
                        set.numeration.name(), *regex);
  }
  return {.words = words, .automaton = std::move(set)};
}

bool Pattern::holds(const Position& position, Budget& budget) const {
  if (automaton) return automaton->contains(position, budget);
  return Evaluator(budget, position).value(*condition) != 0 ||
         (sequence && sequence->has(position[0], budget));
}

std::shared_ptr<Outcomes> proved_outcomes(const RuleFile& rules, Automaton losing, Budget& budget) {
  return std::make_shared<ProvedOutcomes>(rules, std::move(losing), budget);
}

std::shared_ptr<Outcomes> conjectured_outcomes(const RuleFile& rules, Pattern pattern,
                                               Budget& budget) {
  return std::make_shared<ConjecturedOutcomes>(rules, std::move(pattern), budget);
}

}  // namespace boyi
