#include "proof/pattern_theory.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "automata/slice.hpp"
#include "proof/translate.hpp"
#include "rules/evaluator.hpp"

namespace boyi {
namespace {

class ProvedOutcomes final : public OutcomeTheory {
 public:
  ProvedOutcomes(const Proof& proof, Budget& budget)
      : rules_(proof.rules), losing_(*proof.losing), budget_(budget) {}

  bool wins(const Position& position) override { return !losing_.contains(position); }

  void winning_moves(const Position& position, MoveList& moves) override {
    if (!winning_moves_) winning_moves_ = relation();
    std::vector<Bound> bounds(2 * position.size());
    for (std::size_t i = 0; i < position.size(); ++i) bounds[i] = {Bound::Kind::equal, position[i]};
    const Slice targets(*winning_moves_, bounds, budget_);
    const Number before = moves.count();
    const bool all = targets.for_each([&](const Position& both) {
      Option option(1, Position(both.begin() + std::ssize(position), both.end()));
      moves.afford(option, budget_);
      moves.add(std::move(option));
      return !moves.full();
    });
    if (!all && moves.counting()) moves.add_unlisted(targets.count() - (moves.count() - before));
  }

  Basis basis(const Position& /*position*/) override { return Basis::proved; }

  Explanation explain(const Position& position) override {
    Explanation steps = {fmt::format("It is proved that a position loses exactly when {}.",
                                     automaton_fit(losing_).words)};
    for (const Number& n : position)
      steps.push_back(
          fmt::format("{} is written {}.", n,
                      n == 0 ? "0" : fmt::to_string(fmt::join(losing_.numeration.digits(n), ""))));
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
    Translator translator(width);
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
  const Automaton& losing_;
  Budget& budget_;
  std::optional<Automaton> winning_moves_;
};

class GuessedOutcomes final : public OutcomeTheory {
 public:
  GuessedOutcomes(const RuleFile& rules, const Fit& fit, Budget& budget)
      : rules_(rules), fit_(fit), budget_(budget) {}

  bool wins(const Position& position) override { return !fit_.loses(position); }

  void winning_moves(const Position& position, MoveList& moves) override {
    if (ending_of(rules_, position, budget_)) return;
    std::vector<Option> options;
    const auto consider = [&](Option to) {
      complete_position(rules_, to[0]);
      if (!wins(to[0])) moves.afford(options.emplace_back(to), budget_, options.size());
      return true;
    };
    try {
      for (const Rule& rule : rules_.rules) {
        at_rule(rules_, rule.line, position,
                [&] { return Evaluator(budget_, position).for_each_move(rule, consider); });
      }
    } catch (const LimitError&) {
      // A formula gives verdicts only. With too many moves to try, say that there are unlisted
      // ones.
      if (moves.counting()) throw;
      return moves.add_unlisted(moves.room());
    }
    moves.add_all(std::move(options));
  }

  Basis basis(const Position& /*position*/) override { return Basis::conjectured; }

  Explanation explain(const Position& /*position*/) override {
    return {fmt::format(
        "Small positions suggest, without proof, that the player to move loses exactly when {}.",
        fit_.words)};
  }

 private:
  const RuleFile& rules_;
  const Fit& fit_;
  Budget& budget_;
};

class Members final : public LosingSequence {
 public:
  Members(Automaton set, Budget& budget) : set_(std::move(set)), budget_(budget) {}

  // A member with more digits than there are states could be pumped, and then so could a short one.
  std::optional<Number> size() override {
    if (!size_) {
      const auto longest = [&](std::size_t digits) {
        return Number(set_.numeration.value(one_then_zeros(digits)) - 1);
      };
      const Number count = count_upto(longest(set_.size()));
      size_.emplace(count == count_upto(longest(2 * set_.size())) ? std::optional(count)
                                                                  : std::nullopt);
    }
    return *size_;
  }

  Number count_upto(const Number& bound) override {
    return bound < 0 ? 0 : Slice(set_, within(bound), budget_).count();
  }

  Position nth(const Number& index) override {
    if (index < before_ || index >= through_) find_shell(index);
    return shell_.empty() ? by_counting(index - before_) : shell_[Number(index - before_).get_ui()];
  }

  std::optional<Number> sum_first(const Number& count) override {
    if (count == 0) return 0;
    const Position last = nth(count - 1);
    Number sum = top_ == 0 ? Number(0) : Slice(set_, within(top_ - 1), budget_).sum();
    for (std::size_t i = 0; i < last.size(); ++i) {
      // Those of the last shell that agree with `last` before number i, and are smaller there.
      const Number bound = last[i] - (i + 1 < last.size() ? 1 : 0);
      sum += in_shell(last, i, bound, &Slice::sum);
    }
    return sum;
  }

 private:
  static Digits one_then_zeros(std::size_t zeros) {
    Digits digits(zeros + 1);
    digits[0] = 1;
    return digits;
  }

  std::vector<Bound> within(const Number& top) const {
    return {set_.tracks.size(), {Bound::Kind::at_most, top}};
  }

  /// The least n ≥ low that passes a test which, once passed, stays so.
  template <class Test>
  static Number least(Number low, Test test) {
    Number step = 1;
    for (; !test(low + step - 1); step *= step < 16 ? Number(2) : step) low += step;
    for (Number high = low + step - 1; low < high;) {
      const Number middle = (low + high) / 2;
      test(middle) ? high = middle : low = middle + 1;
    }
    return low;
  }

  /// A total over the members whose largest number is `top_`, that start as `start` does, and whose
  /// number at `place` is at most `bound`.
  Number in_shell(const Position& start, std::size_t place, const Number& bound,
                  Number (Slice::*total)() const) const {
    const auto upto = [&](const Number& top) -> Number {
      std::vector<Bound> bounds = within(top);
      for (std::size_t i = 0; i < place; ++i) bounds[i] = {Bound::Kind::equal, start[i]};
      bounds[place].value = std::min(top, bound);
      const auto fits = [&](const Bound& one) { return one.value >= 0 && one.value <= top; };
      return std::all_of(bounds.begin(), bounds.end(), fits)
                 ? (Slice(set_, bounds, budget_).*total)()
                 : 0;
    };
    return upto(top_) - upto(top_ - 1);
  }

  void find_shell(const Number& index) {
    const Number from = index >= through_ ? Number(top_ + 1) : Number(0);
    top_ = least(from, [&](const Number& top) { return count_upto(top) > index; });
    before_ = count_upto(top_ - 1);
    through_ = count_upto(top_);
    shell_.clear();
    if (through_ - before_ > 1000) return;
    std::vector<Bound> bounds = within(top_);
    for (std::size_t i = 0; i < bounds.size(); ++i) {  // The first number that is `top_`.
      bounds[i].kind = Bound::Kind::equal;
      Slice(set_, bounds, budget_).for_each([&](const Position& member) {
        return !shell_.emplace_back(member).empty();
      });
      if (top_ == 0) break;
      bounds[i] = {Bound::Kind::at_most, top_ - 1};
    }
    std::sort(shell_.begin(), shell_.end());
  }

  Position by_counting(Number index) const {
    Position found;
    for (std::size_t i = 0; i < set_.tracks.size(); ++i) {
      const auto count = [&](const Number& bound) {
        return in_shell(found, i, bound, &Slice::count);
      };
      const Number n = least(0, [&](const Number& bound) { return count(bound) > index; });
      index -= count(n - 1);
      found.push_back(n);
    }
    return found;
  }

  Automaton set_;
  Budget& budget_;
  std::optional<std::optional<Number>> size_;
  // The members numbered before_..through_-1 have the largest number `top_`; `shell_` lists a few.
  Number top_ = -1;
  Number before_;
  Number through_;
  std::vector<Position> shell_;
};

}  // namespace

std::unique_ptr<OutcomeTheory> proved_outcomes(const Proof& proof, Budget& budget) {
  return std::make_unique<ProvedOutcomes>(proof, budget);
}

std::unique_ptr<OutcomeTheory> guessed_outcomes(const RuleFile& rules, const Fit& fit,
                                                Budget& budget) {
  return std::make_unique<GuessedOutcomes>(rules, fit, budget);
}

Automaton losing_starts(const RuleFile& rules, const Automaton& losing, const Automata& automata) {
  const std::size_t given = rules.width() - rules.defaults.size();
  Translator translator(rules.width());
  std::vector<Formula> facts = {Formula::member(losing, losing.tracks)};
  for (std::size_t i = given; i < rules.width(); ++i) {
    facts.push_back(translator.condition(
        Expr::make(Op::equal, {Expr::variable(i), rules.defaults[i - given]})));
  }
  return compile(Formula::exists(variables(rules.defaults.size(), given), facts), automata,
                 variables(given));
}

std::unique_ptr<LosingSequence> members_in_order(const Automaton& set, bool sorted,
                                                 Budget& budget) {
  const Automata automata(set.numeration, budget);
  return std::make_unique<Members>(
      sorted ? automata.both(set, compile(ascending(set.tracks), automata)) : set, budget);
}

}  // namespace boyi
