// A play succeeds in the positions where there are numbers equal to its expressions, some rule
// leads to those numbers, and the proved claim says that they meet the aim. That is a first-order
// statement, so it is an automaton. The plays then share out the positions that need a move.
#include "check/strategy.hpp"

#include <algorithm>

#include "check/verify.hpp"
#include "language/bounds.hpp"
#include "language/recognise.hpp"

namespace boyi {
namespace {

/// Each division multiplies the plays.
constexpr std::size_t most_divided_plays = 2000;

std::vector<Division> divisions_of(const Proof& proof, std::size_t family_case) {
  return proof.cases() != nullptr ? proof.cases()->at(family_case).divisions
                                  : std::vector<Division>();
}

std::vector<RuleFile> case_steps(const Proof& proof, std::size_t family_case) {
  if (proof.cases() == nullptr) return {proof.rules};
  return steps_of(proof.rules, proof.cases()->at(family_case));
}

Periodic closed_form_of(const Proof& proof, Budget& budget) {
  return *Periodic::closed_form(*recognise_heap_game(proof.rules, budget));
}

AutomatonClaim case_claim(const Proof& proof, std::size_t family_case, Budget& budget) {
  if (proof.cases() != nullptr) return proof.cases()->at(family_case).claim;
  if (proof.automaton() != nullptr) return *proof.automaton();
  const Periodic& values = *proof.period();
  return as_automaton(values.values.empty() ? closed_form_of(proof, budget) : values,
                      proof.grundy || proof.rules.splits(), proof.misere, budget);
}

/// The translator keeps only the parity of a count of equal parts. A rule in which that may lose
/// some parts cannot show that a move is legal.
RuleFile with_exact_parts(RuleFile rules) {
  const auto is_exact = [](const Expr& count) {
    return is_condition(count.op) || (count.is_constant() && count.value <= 2);
  };
  std::erase_if(rules.rules,
                [&](const Rule& rule) { return !std::ranges::all_of(rule.copies, is_exact); });
  return rules;
}

/// What `divided` needs to know of the rules, with the value as one more number.
RuleFile outline_with_value(const RuleFile& rules) {
  RuleFile outline = {.names = rules.names};
  outline.names.push_back(value_name(rules.names));
  for (const Condition& one : rules.requirements) {
    if (is_fixed(rules, one.test)) outline.requirements.push_back(one);
  }
  return outline;
}

/// The play on q and r. Taking d from q·M + r leaves (q − j)·M + (r − d + j·M) for any j, so there
/// is a play for each j in reach. The last has no further condition, so none passes a position on.
Plays divided_play(const Play& play, const RuleFile& rules, const Division& by, Budget& budget) {
  if (play.parts.size() != 1) throw OutsideProver(phrase("moves that split, here"));
  const RuleFile outline = outline_with_value(rules);
  const auto divide = [&](const Expr& expr) { return divided(expr, outline, by, budget); };
  std::vector<Expr> target = play.parts[0];
  target[by.slot] = Sum::of(Expr::variable(by.slot)).add(target[by.slot], -1).expr();
  for (Expr& number : target) number = divide(number);
  const Expr amount = target[by.slot];
  const Expr when = divide(play.when);
  const Expr modulus = divide(by.modulus);
  target.emplace(target.begin() + static_cast<std::ptrdiff_t>(by.slot));

  Expr& q = target[by.slot];
  Expr& r = target[by.slot + 1];
  q = Expr::variable(by.slot);
  r = Expr::variable(by.slot + 1);
  if (amount.is_constant(0)) return {{when, {target}}};
  r = Expr::make(Op::subtract, r, amount);
  Plays plays;
  for (int j = 0; j < by.reach; ++j) {
    plays.push_back({Expr::make(Op::both, when, Expr::make(Op::less_equal, {}, r)), {target}});
    q = Expr::make(Op::subtract, q, Expr::constant(1));
    r = Expr::make(Op::add, r, modulus);
  }
  plays.push_back({when, {target}});
  return plays;
}

}  // namespace

StrategyChecker::StrategyChecker(const Proof& proof, std::size_t family_case, Aim aim,
                                 Budget& budget)
    : aim_(aim),
      divisions_(divisions_of(proof, family_case)),
      steps_(case_steps(proof, family_case)),
      claim_(case_claim(proof, family_case, budget)),
      automata_(claim_.losing.numeration, budget),
      tracks_(variables(rules().width() + (aim == Aim::value ? 1 : 0))),
      losing_(losing_set(claim_, budget)) {
  assert((aim == Aim::value) == proof.grundy);
  if (aim == Aim::value && (claim_.track != Track::value || claim_.divisor))
    throw OutsideProver(phrase("a strategy for values that grow like a logarithm"));
  claim_.losing = automata_.both(claim_.losing, automata_.everything(claim_.losing.tracks));
  if (aim == Aim::anywhere)
    existing_ = Checker(rules(), automata_).positions_where(Expr::constant(1));
  needing_ = needing_a_move(proof.misere);
}

Formula StrategyChecker::is_in_play(Translator& translator) const {
  const Formula::Variables position = variables(rules().width());
  return Formula::all({rules().unordered ? ascending(position) : Formula(),
                       translator.required(rules(), position),
                       Formula::negation(translator.ended(rules(), false))});
}

Automaton StrategyChecker::needing_a_move(bool misere) {
  Translator translator(rules().width(), automata_.budget());
  const Formula::Variables position = variables(rules().width());
  Formula needs = is_in_play(translator);
  const Formula loses = Formula::member(losing_, position);
  if (aim_ == Aim::value) {
    const std::size_t own = translator.new_variable();
    needs.parts.push_back(
        Formula::exists({own}, {Checker::have_value(translator, claim_.losing, position, own),
                                Formula::less(variable(tracks_.back()), variable(own))}));
  } else if (aim_ == Aim::anywhere) {
    needs.parts.push_back(loses);
  } else if (misere) {
    const auto wins = [&](const Formula::Variables& to) { return Formula::member(losing_, to); };
    needs.parts.push_back(translator.some_move(rules(), wins));
  } else {
    needs.parts.push_back(Formula::negation(loses));
  }
  return compile(needs, automata_, tracks_);
}

// The claim holds no position that does not exist.
Formula StrategyChecker::reaches_aim(Translator& translator, const Formula::Variables& to) {
  if (aim_ == Aim::value) return Checker::have_value(translator, claim_.losing, to, tracks_.back());
  if (to.size() == rules().width())
    return Formula::member(aim_ == Aim::losing ? losing_ : existing_, to);
  if (aim_ != Aim::losing || claim_.track != Track::value) return Formula::any({});
  const std::size_t zero = translator.new_variable();
  return Formula::exists({zero}, {Checker::have_value(translator, claim_.losing, to, zero),
                                  Formula::equal(variable(zero), {0})});
}

Automaton StrategyChecker::succeeding(const Parts& parts) {
  for (const auto& [known, positions] : successes_) {
    if (known == parts) return positions;
  }
  Translator translator(rules().width(), automata_.budget());
  Formula success = Formula::exists({}, {});
  Formula::Variables after;
  for (const std::vector<Expr>& part : parts) {
    assert(part.size() == rules().width());
    for (const Expr& number : part) {
      assert(!number.uses(tracks_.size()));
      after.push_back(number.op == Op::variable ? number.slot : translator.new_variable());
      if (number.op == Op::variable) continue;
      Formula::Variables names = tracks_;
      names.push_back(success.variables.emplace_back(after.back()));
      success.parts.push_back(translator.condition(
          Expr::make(Op::equal, Expr::variable(tracks_.size()), number), names));
    }
  }
  const auto is_this_move = [&](const Formula::Variables& to) {
    if (to.size() != after.size()) return Formula::any({});
    Formula same;
    for (std::size_t i = 0; i < to.size(); ++i)
      same.parts.push_back(Formula::equal(variable(to[i]), variable(after[i])));
    return same;
  };
  success.parts.push_back(translator.some_move(with_exact_parts(rules()), is_this_move, true));
  success.parts.push_back(reaches_aim(translator, after));
  return successes_.emplace_back(parts, compile(success, automata_, tracks_)).second;
}

// A play that the case's guard rules out, or that follows one that always applies, is left out. It
// may have a modulus that this case does not divide by.
Plays StrategyChecker::in_case(const Plays& plays) const {
  Budget& budget = automata_.budget();
  Plays found;
  for (Play play : plays) {
    play.when = simplified(play.when, steps_[0], budget);
    if (!play.when.is_constant(0)) found.push_back(play);
    if (play.when.is_constant() && play.when.value != 0) break;
  }
  for (std::size_t i = 0; i < divisions_.size(); ++i) {
    for (const Play& play : std::exchange(found, {})) {
      std::ranges::move(divided_play(play, steps_[i], divisions_[i], budget),
                        std::back_inserter(found));
      if (found.size() > most_divided_plays)
        throw OutsideProver(phrase("more than 2000 kinds of move"));
    }
  }
  return found;
}

Automaton StrategyChecker::failures(const Plays& plays) {
  if (needing_.empty()) return needing_;
  Translator translator(rules().width(), automata_.budget());
  Automaton left = needing_;
  Automaton failed = automata_.differing(left, left);
  for (const Play& play : in_case(plays)) {
    const Automaton own =
        automata_.both(left, compile(translator.condition(play.when, tracks_), automata_));
    if (own.empty()) continue;
    left = automata_.differing(left, own);
    const Automaton met = automata_.both(own, succeeding(play.parts));
    failed = automata_.either(failed, automata_.differing(own, met));
  }
  return automata_.either(failed, left);
}

// That a division is sound for all the rules together says nothing of one alone.
RuleFile StrategyChecker::with_one_rule(std::size_t rule) const {
  RuleFile own = steps_[0];
  own.rules = {steps_[0].rules.at(rule)};
  for (const Division& by : divisions_) {
    if (!can_divide(own, by, automata_.budget()))
      throw OutsideProver(phrase("this rule by itself, with a period that varies"));
    own = divided(own, by);
  }
  return own;
}

Automaton StrategyChecker::missed(std::size_t rule, const Plays& plays) {
  const RuleFile own = with_one_rule(rule);
  assert(aim_ != Aim::anywhere && steps_[0].rules[rule].has_fixed_parts());
  if (own.splits() && claim_.track != Track::value)
    throw OutsideProver(phrase("moves that split, here"));
  // The plays into which one is divided all stand for the same move.
  std::vector<Expr> ways;
  for (const Play& whole : plays) {
    for (const Play& play : in_case({{.parts = whole.parts}})) {
      std::vector<Expr> equal;
      for (const std::vector<Expr>& part : play.parts) {
        for (const Expr& number : part)
          equal.push_back(
              Expr::make(Op::equal, Expr::variable(tracks_.size() + equal.size()), number));
      }
      ways.push_back(Expr::fold(Op::both, std::move(equal), 1));
    }
  }
  Translator translator(rules().width(), automata_.budget());
  const auto is_missed = [&](const Formula::Variables& to) {
    Formula::Variables names = tracks_;
    names.insert(names.end(), to.begin(), to.end());
    Formula found = Formula::all({reaches_aim(translator, to)});
    for (const Expr& way : ways)
      found.parts.push_back(Formula::negation(translator.condition(way, names)));
    return found;
  };
  return compile(Formula::all({is_in_play(translator), translator.some_move(own, is_missed, true)}),
                 automata_, tracks_);
}

bool strategy_holds(const Proof& proof, const Plays& plays, Budget& budget) {
  // Such a period may be far too long for an automaton.
  if (proof.period() != nullptr && proof.period()->values.empty() &&
      plays == Plays{closed_play(closed_form_of(proof, budget), proof.grundy, proof.misere)})
    return true;
  const std::size_t cases = proof.cases() != nullptr ? proof.cases()->size() : 1;
  const Aim aim = proof.grundy ? Aim::value : Aim::losing;
  for (std::size_t i = 0; i < cases; ++i) {
    if (!StrategyChecker(proof, i, aim, budget).failures(plays).empty()) return false;
  }
  return true;
}

// Taking p to q, the heaps of value v are those with s < p, for s = (n − v·p) mod (p + q). Any
// other heap that is to reach v has n ≥ v·p, so taking min(s, q) is legal, and leaves s < p.
Play closed_play(const Periodic& closed, bool grundy, bool misere) {
  assert(closed.values.empty());
  const Expr heap = Expr::variable(0);
  Linear above = variable(0);
  if (grundy || misere) above.add(grundy ? variable(1) : Linear{1}, -closed.stair);
  Expr amount = Expr::make(Op::remainder, Expr::sum(above), Expr::constant(closed.period));
  if (closed.stair > 1)
    amount = Expr::make(Op::min, amount, Expr::constant(closed.period - closed.stair));
  return {.parts = {{Expr::make(Op::subtract, heap, amount)}}};
}

}  // namespace boyi
