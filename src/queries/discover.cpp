// `discover` wants a proof, a pattern to state, and the first losing positions to show. Each fact
// is noted as it comes, so that there is something to report if the time does not last.
#include "queries/discover.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "check/translate.hpp"
#include "queries/first_positions.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

/// In characters. A longer formula may be better said in words.
constexpr std::size_t short_statement = 90;
constexpr Work longest_statement = 4 * one_second;

const Game& subject_of(Planner& planner, const Game& game, const DiscoverOptions& options) {
  if (options.grundy && game.misere())
    throw InputError(phrase("Grundy values are for normal play, not `misere`"));
  if (options.grundy) game.ruleset().check_has_values();
  if (game.can_draw()) {
    throw InputError(phrase(
        "no pattern is proved for a game with draws; its positions can be solved one by one"));
  }
  if (options.parameters.empty()) return game;
  if (options.heaps)
    throw InputError(
        phrase("`for` does not take `heaps`; with `grundy` it covers any count of heaps"));
  return family_of(planner, game, options.parameters);
}

/// Values are about all the numbers of a position.
Space space_for(const Game& game, const DiscoverOptions& options) {
  const Shape& shape = game.ruleset().shape;
  const bool is_sum = shape.separate && options.heaps;
  if (options.grundy && !shape.names.empty() && !is_sum) return {game, shape.names.size()};
  return {game, options.heaps};
}

/// The same with 2 for each divisor that varies, as a family's proof divides such a modulus out.
Expr with_constant_divisors(const Expr& expr) {
  std::vector<Expr> args;
  args.reserve(expr.args.size());
  for (const Expr& arg : expr.args) args.push_back(with_constant_divisors(arg));
  if (expr.op == Op::divide || expr.op == Op::remainder) args[1] = Expr::constant(2);
  return args.empty() ? expr : expr.with_args(std::move(args));
}

/// Fills in a `Finding` as the facts come.
class Report {
 public:
  Report(Planner& planner, const Game& game, const DiscoverOptions& options)
      : planner_(planner),
        space_(space_for(subject_of(planner, game, options), options)),
        quantity_(options.grundy ? Quantity::value : Quantity::outcome),
        wants_proof_(options.proof),
        wants_strategy_(options.strategy || options.lean),
        wants_lean_(options.lean),
        found_{.names = space_.names(), .grundy = options.grundy, .free = options.parameters} {
    found_.fixed = fixed_parameters(space_.game().ruleset().written());
    theorem_ = planner.find(goal<Pattern>().by(Basis::theorem));
    if (theorem_ || planner.may_find(goal<Pattern>().by(Basis::conjectured))) return;
    if (space_.shape().has_list()) {
      throw InputError(
          phrase("the moves of {} cannot be written out for {}; without `heaps` a conjecture "
                 "is sought for all lengths",
                 game.name(), plural_phrase(space_.width(), "number")));
    }
    throw InputError(phrase("{} cannot be written as rules{}, so it has no pattern to find",
                            game.name(), options.heaps ? phrase(" with `heaps`") : ""));
  }

  Finding on_pattern() {
    found_.obstacle =
        until_time_is_up(planner_, [&] { theorem_ ? confirm_theorem() : find_pattern(); });
    // The time may have run out on a better one.
    if (const std::optional<Fact> best = planner_.in_hand(goal<Pattern>().by(Basis::conjectured)))
      note_pattern(*best);
    if (!theorem_) add_words();
    add_strategy();
    if (!theorem_ && found_.shows_formula() && !found_.pattern->words && space_.lists_ascending())
      found_.needs_order = found_.pattern->depends_on_order();
    return found_;
  }

  Finding on_claim(const std::string& text) {
    const Expr formula = space_.parse(planner_.budget(), text, "`claim`");
    if (formula.uses(space_.width())) found_.names = space_.all_names();
    found_.pattern = std::make_shared<Pattern>(
        Pattern{.names = found_.names, .condition = formula, .words = text});
    found_.is_claim = true;
    found_.status = Status::conjectured;

    const Claimed claim = {found_.pattern, width(), std::make_shared<Judgement>()};
    found_.obstacle = until_time_is_up(planner_, [&] { judge(claim); });
    found_.checked_upto = std::max(found_.checked_upto, claim.so_far->checked_upto);
    if (claim.so_far->counterexample) {
      found_.status = Status::refuted;
      found_.counterexample = claim.so_far->counterexample;
      found_.is_least = claim.so_far->is_least;
    }
    if (found_.status == Status::conjectured) note_if_uncovered(formula);
    add_strategy();
    return found_;
  }

 private:
  std::size_t width() const { return found_.names.size(); }

  template <class Content>
  Goal goal(std::optional<std::size_t> own_width = std::nullopt) const {
    const std::size_t count = own_width.value_or(width());
    if (found_.free.empty())
      return Goal::of<Content>(space_.game(), quantity_, AllPositions{count});
    return Goal::of<Content>(space_.game(), quantity_, AllParameters{count});
  }

  /// A proof is about all the numbers of a position.
  Goal proof_goal() const { return goal<Certificate>(space_.all_names().size()); }

  void confirm_theorem() {
    note_pattern(*theorem_);
    firsts_.search(first_list);
    if (width() == 1) {
      const Goal heaps = goal<PositionSet>().about(Quantity::outcome).by(Basis::theorem);
      if (const auto set = planner_.find_as<PositionSet>(heaps)) firsts_.take_from(*set);
    }
    if (!wants_proof_) return;
    if (const std::optional<Fact> proof = planner_.find(proof_goal())) note_proof(*proof);
    state_formula();
  }

  void find_pattern() {
    firsts_.search(first_list);
    if (find_by_other_game()) return;
    const std::optional<Fact> proof = planner_.find(proof_goal(), [&](Work effort) {
      firsts_.search(effort == quick_effort ? longest_list / 4 : longest_list);
      planner_.find(goal<Pattern>().by(Basis::conjectured).with_effort(effort));
    });
    if (!proof) return find_without_proof();

    found_.status = Status::proved;
    note_proof(*proof);
    if (!found_.grundy) note_starts();
    if (const std::optional<Fact> theorem = planner_.find(goal<Pattern>())) {
      note_pattern(*theorem);
      state_formula();
    } else if (!found_.starts && found_.proof->period() == nullptr) {
      found_.besides = planner_.find_as<Pattern>(
          goal<Pattern>().by(Basis::conjectured).with_effort(quick_effort));
    }
  }

  void find_without_proof() {
    if (!found_.free.empty()) {
      planner_.find(goal<Pattern>());
      return;
    }
    const std::size_t given = space_.shape().given();
    if (!found_.grundy || space_.shape().defaults == 0 ||
        planner_.in_hand(goal<Pattern>().by(Basis::conjectured)))
      return;
    if (const std::optional<Fact> of_starts =
            planner_.find(goal<Pattern>(given).by(Basis::conjectured))) {
      found_.names.resize(given);
      found_.first_losing.clear();
      note_pattern(*of_starts);
      firsts_.search(first_list);
    }
  }

  /// A proved set with no short formula is said in words. Failing that, what was seen is told.
  void add_words() {
    if (found_.grundy || !found_.free.empty()) return;
    const std::shared_ptr<const Pattern> own = found_.pattern;
    const bool is_short =
        own && own->is_formula() && (own->words || own->formula().size() <= short_statement);
    if (found_.status == Status::proved && !is_short) {
      until_time_is_up(planner_, [&] {
        const std::optional<Fact> restated = planner_.find(goal<Restatement>());
        if (!restated) return;
        found_.pattern = std::make_shared<Pattern>(restated->as<Restatement>().pattern);
        note_certificate(restated->certificate);
        state_formula();
      });
    }
    if (found_.pattern || (found_.proof && found_.proof->period() != nullptr)) return;
    planner_.budget().restart();
    until_time_is_up(planner_, [&] {
      if (const auto seen = planner_.find_within(goal<Observations>(), longest_list))
        found_.observations = seen->share<Observations>();
    });
  }

  /// A family may be proved to be another game, whose proof then stands for its own.
  bool find_by_other_game() {
    if (!found_.free.empty())
      found_.count_down = planner_.find_as<CountDown>(distance_goal(space_.game()));
    const std::optional<Fact> theorem =
        found_.count_down ? planner_.find(goal<Pattern>()) : std::nullopt;
    if (!theorem || theorem->certificate->proof().rules.names == space_.all_names())
      found_.count_down = nullptr;
    if (found_.count_down) note_pattern(*theorem);
    return found_.count_down != nullptr;
  }

  void judge(const Claimed& claim) {
    const Goal judgement = goal<Judgement>().over(claim);
    firsts_.search(first_list);
    std::optional<Fact> verdict = planner_.find(judgement);
    if (!verdict && theorem_) planner_.note({Obstacle::Kind::not_comparable});
    if (!verdict) return;

    if (claim.so_far->ruling == Judgement::Ruling::refuted) {
      Claimed least = claim;
      least.evidence = Claimed::Evidence::least_counterexample;
      if (!claim.so_far->is_least) planner_.find(judgement.over(least).with_effort(quick_effort));
      return;
    }
    found_.status = Status::proved;
    if (theorem_) found_.source = space_.game().ruleset().theorem.source;
    if (!verdict->certificate && wants_proof_) verdict = planner_.find(proof_goal());
    if (verdict && verdict->certificate) note_proof(*verdict);
    if (wants_proof_) state_formula();
  }

  /// Unless it was asked for, a strategy is sought briefly, and only where there is a formula.
  void add_strategy() {
    if (found_.status != Status::proved || (!wants_strategy_ && !found_.shows_formula())) return;
    found_.strategy_obstacle = until_time_is_up(planner_, [&] {
      const Goal quick = proof_goal().as<Strategy>().with_effort(quick_effort);
      std::optional<Fact> fact = planner_.find_within(quick, brief_strategy);
      if (!fact && wants_strategy_) fact = planner_.find(quick.with_effort(unlimited));
      if (!fact) return;
      note_strategy(*fact);
      if (wants_lean_ && found_.strategy->misere)
        found_.losing_moves = planner_.find_as<LosingMoves>(proof_goal());
    });
  }

  void note_strategy(const Fact& fact) {
    found_.strategy = fact.share<Strategy>();
    if (!certificate_) return;
    const std::optional<Description> description = found_.proof->description;
    note_certificate(fact.certificate);
    state_formula();
    if (!description) return;
    if (std::optional<Certificate> described =
            certificate_->describing(*description, planner_.budget()))
      note_certificate(std::make_shared<Certificate>(std::move(*described)));
  }

  void note_pattern(const Fact& fact) {
    if (fact.conjecture && found_.status == Status::proved) return;
    const bool is_new = found_.pattern != fact.content;
    found_.pattern = fact.share<Pattern>();
    found_.status = fact.conjecture ? Status::conjectured : Status::proved;
    if (fact.basis == Basis::theorem) found_.source = space_.game().ruleset().theorem.source;
    if (fact.certificate && is_new) note_certificate(fact.certificate);
    if (!fact.conjecture) return;
    found_.checked_upto = fact.conjecture->checked_upto;
    found_.automaton = found_.pattern->automaton;
    found_.automaton_names = found_.names;
  }

  void note_certificate(std::shared_ptr<const Certificate> certificate) {
    certificate_ = std::move(certificate);
    found_.proof = proof_of(certificate_);
  }

  void note_proof(const Fact& fact) {
    note_certificate(fact.certificate);
    if (!found_.free.empty()) return;
    const Proof& proof = *found_.proof;
    if (const auto box = sample_of(planner_, *fact.game, quantity_, {proof.rules.width()}))
      found_.checked_upto = box->side - 1;
    if (found_.grundy && proof.automaton() == nullptr) return;

    const auto whole = planner_.find_as<AutomatonClaim>(proof_goal().with_effort(0));
    if (!whole) return;
    found_.automaton = whole->losing;
    found_.automaton_names = proof.rules.names;
    if (whole->track == Track::value) found_.automaton_names.emplace_back("the value");
    if (whole->track == Track::power)
      found_.automaton_names.emplace_back("the base to the power of the value");
  }

  void note_starts() {
    const auto starts = planner_.find_as<AutomatonClaim>(goal<AutomatonClaim>().with_effort(0));
    if (!starts) return;
    found_.starts = starts->losing;
    firsts_.take_from(*members_of(starts->losing, space_.lists_ascending(), planner_.budget()));
  }

  /// Puts the pattern's formula into the proof, if `verify` can check it.
  void state_formula() {
    if (!certificate_ || found_.count_down || !found_.shows_formula() ||
        found_.proof->formula == found_.pattern->condition)
      return;
    // A member's formula is not that of its family's proof.
    if (found_.free.empty() && !found_.proof->free.empty()) return;
    const Expr& formula = *found_.pattern->condition;
    const std::size_t given = found_.proof->rules.given();
    // A proof takes a formula that names no default to be about the starts alone.
    if (!found_.grundy && width() > given && !formula.uses(given)) return;
    Budget& budget = planner_.budget();
    try {
      budget.within(budget.scaled(longest_statement), [&] {
        std::optional<Certificate> stated = certificate_->stating(formula, budget);
        if (!stated) throw std::logic_error("a theorem's formula differs from its proof");
        note_certificate(std::make_shared<Certificate>(std::move(*stated)));
      });
    } catch (const OutsideProver&) {
      // The proof stands without it.
    }
  }

  /// Says so if no proof could state the claim, however long it took.
  void note_if_uncovered(const Expr& claim) {
    using enum Obstacle::Kind;
    if (found_.obstacle.kind == not_linear || found_.obstacle.kind == function) return;
    if (found_.grundy && logarithm_base(claim)) return;
    planner_.budget().restart();
    try {
      Translator(width(), planner_.budget())
          .condition(found_.free.empty() ? claim : with_constant_divisors(claim),
                     variables(width()));
    } catch (const OutsideProver& error) {
      found_.obstacle = {not_comparable, error.words()};
    } catch (const ArithmeticFault& fault) {
      found_.obstacle = {not_comparable, fault.words()};
    }
  }

  Planner& planner_;
  Space space_;
  Quantity quantity_;
  bool wants_proof_;
  bool wants_strategy_;
  bool wants_lean_;
  std::optional<Fact> theorem_;  // Of the catalogue.
  std::shared_ptr<const Certificate> certificate_;
  Finding found_;
  FirstPositions firsts_{planner_, space_, quantity_, found_};
};

}  // namespace

bool Finding::shows_formula() const {
  if (!pattern || !pattern->is_formula()) return false;
  // A long formula adds nothing to words that say the same.
  const bool has_words = pattern->words && (pattern->is_described || !pattern->has_lines());
  const bool is_optional = has_words && source.empty() && !is_claim;
  return !is_optional || status != Status::proved || pattern->effort() <= longest_plain_formula;
}

Obstacle until_time_is_up(Planner& planner, FunctionRef<void()> steps) {
  try {
    steps();
    return planner.obstacle();
  } catch (const LimitError& error) {
    using enum Obstacle::Kind;
    if (error.cause() == LimitError::Cause::stop) throw;
    return {error.cause() == LimitError::Cause::size ? too_large : out_of_time, error.words()};
  }
}

std::vector<Parameter> fixed_parameters(const RuleFile* file) {
  // A name in the catalogue says what its parameters are.
  if (file == nullptr || file->source->is_built_in) return {};
  std::vector<Parameter> fixed = file->parameters;
  std::erase_if(fixed, [](const Parameter& one) { return one.value.uses(0); });
  return fixed;
}

Finding discover(Planner& planner, const Game& game, const DiscoverOptions& options) {
  if (game.form().is_graph) {
    return {.obstacle = {Obstacle::Kind::not_linear,
                         phrase("The prover does not cover graphs. Positions of this game are "
                                "solved by the catalogue's theorem.")}};
  }
  const RuleFile* rules = game.ruleset().theorem.facts ? nullptr : game.ruleset().written();
  if (rules != nullptr && !rules->is_usual() && (rules->has_scores || !rules->can_draw())) {
    return {
        .obstacle = {
            Obstacle::Kind::not_linear,
            phrase("The prover does not cover {}. Positions of this game are solved one by one.",
                   beyond_prover(*rules))}};
  }
  if (is_about_every_length(game, options))
    return discover_for_every_length(planner, game, options);
  Report report(planner, game, options);
  return options.claim ? report.on_claim(*options.claim) : report.on_pattern();
}

}  // namespace boyi
