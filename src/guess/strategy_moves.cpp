// A candidate is a rule with a term for each loop. To find good ones, take a few situations that no
// chosen move has settled, the seeds, and list their winning moves as far as terms give them. A
// beam search then picks the terms, loop by loop, that keep a winning move for most seeds. The
// cover is greedy, and afterwards loses any move that the others or a better one make idle.
#include "guess/strategy_moves.hpp"

#include <bitset>

#include "guess/algebra.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_seeds = 24;
constexpr std::size_t width_of_beam = 6;
/// For one rule in one situation. The simplest terms are tried first.
constexpr int most_tries = 3000;
/// A cover of more than a few plays is worth more work to shorten, unless that would take too long.
constexpr std::size_t few_plays = 6;
constexpr std::size_t many_plays = 12;

/// With room for the value after the position, and with its equal parts written out. Nothing if the
/// checker could not see that such a move is legal.
std::optional<Rule> rule_in_hand(Rule rule, std::size_t width) {
  if (rule.spreads) return std::nullopt;
  rule.transform([&](const Expr& expr) {
    return expr.with_leaves(
        [&](const Expr& leaf) { return leaf.slot < width ? leaf : leaf.in_slot(leaf.slot + 1); });
  });
  if (rule.copies.empty()) return rule;
  const std::vector<std::vector<Expr>> kinds = std::exchange(rule.targets, {});
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const Expr& count = rule.copies[i];
    if (!count.is_constant() || count.value > 2) return std::nullopt;
    for (int copy = 0; copy < count.value; ++copy) rule.targets.push_back(kinds[i]);
  }
  rule.copies.clear();
  return rule;
}

Expr is_among(const Expr& value, const Expr& range) {
  if (range.op == Op::span) {
    Expr from = Expr::make(Op::less_equal, range.args[0], value);
    if (range.endless) return from;
    return Expr::make(Op::both, from, Expr::make(Op::less_equal, value, range.args[1]));
  }
  if (range.op != Op::list) return Expr::constant(1);
  std::vector<Expr> cases;
  cases.reserve(range.args.size());
  for (const Expr& item : range.args) cases.push_back(Expr::make(Op::equal, value, item));
  return Expr::fold(Op::either, std::move(cases), 0);
}

}  // namespace

MoveFinder::MoveFinder(const StrategyTask& task, Budget& budget)
    : task_(task), budget_(budget), evaluator_(budget), after_(budget) {
  const std::size_t width = task.rules.width();
  for (std::size_t i = 0; i < task.rules.rules.size(); ++i) {
    const std::optional<Rule> rule = rule_in_hand(task.rules.rules[i], width);
    if (rule) rules_.push_back({i, *rule, RulePlan(*rule, width + 1)});
  }
}

void MoveFinder::add(const std::vector<Situation>& more) {
  situations_.insert(situations_.end(), more.begin(), more.end());
  for (Tried& tried : tried_) {
    while (tried.succeeds.size() < situations_.size())
      tried.succeeds.push_back(succeeds(tried, tried.succeeds.size()));
  }
}

std::optional<Word> MoveFinder::value_of(const Expr& expr) try {
  return evaluator_.value(expr);
} catch (const ArithmeticFault&) {
  return std::nullopt;
}

/// Returns whether the rule may have a move.
bool MoveFinder::start(const RuleInHand& rule, std::size_t situation) {
  evaluator_.values() = situations_[situation];
  evaluator_.values().resize(rule.plan.slot_of(rule.written.loops.size()));
  return value_of(rule.plan.guard).value_or(0) != 0;
}

bool MoveFinder::is_in_range(const Expr& range, Word value) try {
  if (range.op == Op::span)
    return evaluator_.value(range.args[0]) <= value && value <= evaluator_.value(range.args[1]);
  return !evaluator_.for_each(range, [&](const Word& member) { return member != value; });
} catch (const ArithmeticFault&) {
  return false;
}

/// The loops have their values.
bool MoveFinder::move_succeeds(const RuleInHand& rule) try {
  if (evaluator_.value(rule.plan.rule.condition) == 0) return false;
  std::vector<Word> parts;
  for (const std::vector<Expr>& target : rule.written.targets) {
    std::vector<Word>& part = after_.values();
    part.clear();
    for (const Expr& number : target) part.push_back(evaluator_.value(number));
    if (std::ranges::min(part) < 0) return false;
    if (task_.rules.unordered) std::ranges::sort(part);
    for (const Condition& one : task_.rules.requirements) {
      if (after_.value(one.test) == 0) return false;
    }
    parts.insert(parts.end(), part.begin(), part.end());
  }
  budget_.spend(200 * parts.size());
  return task_.reaches_aim(parts, evaluator_.values()[task_.rules.width()]);
} catch (const ArithmeticFault&) {
  return false;
}

bool MoveFinder::succeeds(const Tried& tried, std::size_t situation) {
  const RuleInHand& rule = rules_[tried.rule];
  if (!start(rule, situation)) return false;
  for (std::size_t loop = 0; loop < tried.terms.size(); ++loop) {
    const std::optional<Word> value = value_of(rule.terms[loop][tried.terms[loop]]);
    if (!value || !is_in_range(rule.plan.rule.loops[loop], *value)) return false;
    evaluator_.values()[rule.plan.slot_of(loop)] = *value;
  }
  return move_succeeds(rule);
}

void MoveFinder::find_witnesses(const RuleInHand& rule, Witness& so_far, int& tries,
                                std::vector<Witness>& found) {
  const std::size_t loop = so_far.size();
  if (loop == rule.written.loops.size()) {
    if (move_succeeds(rule)) found.push_back(so_far);
    return;
  }
  std::vector<std::pair<Word, Indexes>> by_value;
  for (std::size_t term = 0; term < rule.terms[loop].size(); ++term) {
    const std::optional<Word> value = value_of(rule.terms[loop][term]);
    if (!value) continue;
    auto same = std::ranges::find(by_value, *value, &std::pair<Word, Indexes>::first);
    if (same == by_value.end()) same = by_value.emplace(same, *value, Indexes());
    same->second.push_back(term);
  }
  budget_.spend(60 * rule.terms[loop].size());
  for (auto& [value, terms] : by_value) {
    if (!is_in_range(rule.plan.rule.loops[loop], value)) continue;
    if (++tries > most_tries) return;
    evaluator_.values()[rule.plan.slot_of(loop)] = value;
    so_far.push_back(std::move(terms));
    find_witnesses(rule, so_far, tries, found);
    so_far.pop_back();
  }
}

auto MoveFinder::witnesses(RuleInHand& rule, std::size_t situation) -> const std::vector<Witness>& {
  const auto [place, is_new] = rule.witnesses.try_emplace(situation);
  if (!is_new || !start(rule, situation)) return place->second;
  while (rule.terms.size() < rule.written.loops.size())
    rule.terms.push_back(loop_terms(task_, rule.written, rule.terms.size(), budget_));
  Witness so_far;
  int tries = 0;
  find_witnesses(rule, so_far, tries, place->second);
  return place->second;
}

void MoveFinder::propose(std::size_t rule, const Indexes& seeds) {
  /// Terms for the first loops, and the seeds' winning moves that have their values.
  struct Draft {
    Indexes terms;
    std::vector<std::pair<std::size_t, const Witness*>> moves;
    std::bitset<most_seeds> seeds;
  };
  std::vector<Draft> beam(1);
  for (std::size_t seed = 0; seed < seeds.size(); ++seed) {
    for (const Witness& witness : witnesses(rules_[rule], seeds[seed]))
      beam[0].moves.emplace_back(seed, &witness);
  }
  if (beam[0].moves.empty()) return;

  for (std::size_t loop = 0; loop < rules_[rule].terms.size(); ++loop) {
    std::vector<Draft> longer;
    for (const Draft& draft : beam) {
      std::map<std::size_t, Draft> by_term;
      for (const auto& move : draft.moves) {
        budget_.spend(100 * (*move.second)[loop].size());
        for (const std::size_t term : (*move.second)[loop]) {
          by_term[term].moves.push_back(move);
          by_term[term].seeds.set(move.first);
        }
      }
      for (auto& [term, next] : by_term) {
        next.terms = draft.terms;
        next.terms.push_back(term);
        longer.push_back(std::move(next));
      }
    }
    std::ranges::stable_sort(longer, std::greater<>(),
                             [](const Draft& draft) { return draft.seeds.count(); });
    beam.clear();
    for (Draft& draft : longer) {
      if (beam.size() < width_of_beam && std::ranges::count(beam, draft.moves, &Draft::moves) == 0)
        beam.push_back(std::move(draft));
    }
  }

  for (const Draft& draft : beam) {
    const auto is_it = [&](const Tried& one) {
      return one.rule == rule && one.terms == draft.terms;
    };
    if (std::ranges::any_of(tried_, is_it)) continue;
    Tried& tried = tried_.emplace_back(Tried{rule, draft.terms});
    for (std::size_t loop = 0; loop < draft.terms.size(); ++loop)
      tried.size += rules_[rule].terms[loop][draft.terms[loop]].node_count();
  }
}

void MoveFinder::propose(const Indexes& open) {
  const std::size_t count = std::min(open.size(), most_seeds);
  Indexes seeds;
  for (std::size_t i = 0; i < count; ++i) seeds.push_back(open[i * open.size() / count]);
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) propose(rule, seeds);
  add({});
}

Candidate MoveFinder::candidate(const Tried& tried) const {
  const RuleInHand& rule = rules_[tried.rule];
  Candidate found = {.move = {rule.index}, .succeeds = tried.succeeds};
  std::vector<Expr> values = variable_row(rule.plan.slot_of(0));
  std::vector<Expr> tests;
  for (std::size_t loop = 0; loop < tried.terms.size(); ++loop) {
    const Expr choice = tidied(rule.terms[loop][tried.terms[loop]].with_variables(values));
    tests.push_back(is_among(choice, rule.written.loops[loop].with_variables(values)));
    found.move.choices.push_back(values.emplace_back(choice));
  }
  tests.push_back(rule.written.condition.with_variables(values));
  for (const std::vector<Expr>& target : rule.written.targets) {
    std::vector<Expr>& part = found.parts.emplace_back();
    for (const Expr& number : target) {
      part.push_back(tidied(number.with_variables(values)));
      tests.push_back(Expr::make(Op::less_equal, {}, part.back()));
    }
    for (const Condition& one : task_.rules.requirements)
      tests.push_back(one.test.with_variables(task_.rules.unordered ? in_order(part) : part));
  }
  found.is_legal = tidied(Expr::fold(Op::both, std::move(tests), 1));
  return found;
}

auto MoveFinder::left_by(const Indexes& chosen) const -> Indexes {
  Indexes open;
  for (std::size_t i = 0; i < situations_.size(); ++i) {
    if (std::ranges::none_of(chosen, [&](std::size_t one) { return tried_[one].succeeds[i]; }))
      open.push_back(i);
  }
  budget_.spend(3 * chosen.size() * situations_.size());
  return open;
}

/// The move that settles most of the situations, and of those the simplest.
std::optional<std::size_t> MoveFinder::best_for(const Indexes& open) const {
  std::optional<std::size_t> best;
  Word most = 0;
  for (std::size_t one = 0; one < tried_.size(); ++one) {
    const Word count =
        std::ranges::count_if(open, [&](std::size_t i) { return tried_[one].succeeds[i]; });
    if (count > most || (best && count == most && tried_[one].size < tried_[*best].size))
      best = one;
    most = std::max(most, count);
  }
  budget_.spend(2 * open.size() * tried_.size());
  return best;
}

/// Adds the best move until all is covered. Returns false if that takes more than so many in all.
bool MoveFinder::complete(Indexes& chosen, std::size_t most, bool proposes) {
  for (Indexes open = left_by(chosen); !open.empty(); open = left_by(chosen)) {
    if (chosen.size() >= most) return false;
    if (proposes) propose(open);
    const std::optional<std::size_t> best = best_for(open);
    if (!best) return false;
    chosen.push_back(*best);
  }
  return true;
}

/// Drops up to so many of the moves from `first` on, if fewer than `count` then do in all.
bool MoveFinder::shorten(Indexes& chosen, std::size_t count, std::size_t first, int drops) {
  for (std::size_t i = chosen.size(); drops > 0 && i-- > first;) {
    Indexes fewer = chosen;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    Indexes refilled = fewer;
    if (complete(refilled, count - 1, count > few_plays)) {
      chosen = std::move(refilled);
      return true;
    }
    if (shorten(fewer, count, i, drops - 1)) {
      chosen = std::move(fewer);
      return true;
    }
  }
  return false;
}

std::optional<std::vector<Candidate>> MoveFinder::cover() {
  // The last cover is likely to need only a move more.
  Indexes chosen;
  const bool is_covered = complete(chosen, 2 * task_.most_plays, true);
  if (complete(last_cover_, 2 * task_.most_plays, true) &&
      (!is_covered || last_cover_.size() < chosen.size())) {
    chosen = last_cover_;
  } else if (!is_covered) {
    return std::nullopt;
  }
  const auto drops = [&] {
    return chosen.size() > few_plays && chosen.size() <= many_plays ? 3 : 2;
  };
  while (shorten(chosen, chosen.size(), 0, drops())) {
  }
  last_cover_ = chosen;
  if (chosen.size() > task_.most_plays) return std::nullopt;

  std::vector<Candidate> found;
  for (const std::size_t one : chosen) found.push_back(candidate(tried_[one]));
  return found;
}

std::vector<Candidate> MoveFinder::cover_every_move(std::size_t index, std::size_t most) {
  const auto rule = std::ranges::find(rules_, index, &RuleInHand::index);
  assert(rule != rules_.end());
  std::vector<const Witness*> open;
  for (std::size_t situation = 0; situation < situations_.size(); ++situation) {
    for (const Witness& witness : witnesses(*rule, situation)) open.push_back(&witness);
  }
  std::vector<Candidate> found;
  while (!open.empty()) {
    if (found.size() == most) return {};
    Tried tried = {static_cast<std::size_t>(rule - rules_.begin())};
    auto given = open.begin();  // From here on they have the terms so far.
    for (std::size_t loop = 0; loop < rule->terms.size(); ++loop) {
      Indexes counts(rule->terms[loop].size());
      for (const Witness* witness : std::span(given, open.end())) {
        for (const std::size_t term : (*witness)[loop]) ++counts[term];
      }
      const std::size_t best =
          tried.terms.emplace_back(std::ranges::max_element(counts) - counts.begin());
      given = std::partition(given, open.end(), [&](const Witness* one) {
        return std::ranges::count((*one)[loop], best) == 0;
      });
    }
    budget_.spend(100 * open.size());
    open.erase(given, open.end());
    found.push_back(candidate(tried));
  }
  return found;
}

}  // namespace boyi
