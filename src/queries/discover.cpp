#include "boyi/discover.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "check/translate.hpp"
#include "heaps/heap_rules.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "model/shell.hpp"
#include "output/emit.hpp"
#include "queries/finder.hpp"
#include "queries/space.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

Game as_rules(const Game& game, std::optional<std::size_t> heaps) {
  const Space space(game, heaps);
  if (game.ruleset().rule_file() != nullptr && space.is_usual()) return game;
  const std::string text = game.ruleset().rule_text(space.all_names());
  if (text.empty())
    throw InputError(fmt::format("{} cannot be written as rules{}, so it has no pattern to find",
                                 game.name(), heaps ? " with --heaps" : ""));
  return Game::from_rules(text, {.misere = game.misere()}, game.name());
}

std::string sentence(const std::string& words) {
  return "The player to move loses exactly when " + words + ".";
}

class Inquiry {
 public:
  Inquiry(const Game& game, const DiscoverOptions& options)
      : game_(as_rules(game, options.heaps)),
        budget_(options.limits),
        finder_(game_, budget_),
        rules_(finder_.rules()),
        given_(rules_.width() - rules_.defaults.size()) {}

  Discovery pattern() {
    if (!prove()) {
      fit_ = finder_.conjecture(given_);
      if (!fit_ || !prove_formula(*fit_)) return conjectured();
    }
    const Sample& sample = finder_.sample(given_, false);
    if (!fit_)
      fit_ = attempt([&] {
               return fit_formula(sample, names(given_), budget_);
             }).value_or(std::nullopt);
    const std::optional<Automaton> set = proved_set(given_);
    const auto is_the_set = [&] { return fit_->equals(*set, Automata(set->numeration, budget_)); };
    const bool shown =
        fit_ && set &&
        (attempt(is_the_set).value_or(false) || (finder_.proof()->losing && prove_formula(*fit_)));
    note_proof();
    const std::optional<PeriodClaim>& period = finder_.proof()->period;
    if (shown) {
      result_.statement = sentence(fit_->words);
    } else if (period && period->values.empty()) {
      const Number& least = game_.ruleset().heap_rules()->ranges[0].low;
      result_.statement =
          sentence(fmt::format("{} % {}{} == {}", rules_.names[0], period->period,
                               least == 1 ? "" : " / " + least.get_str(), game_.misere() ? 1 : 0));
    } else {
      result_.statement = period ? fmt::format("The Grundy values have period {} from heap {}.",
                                               period->period, period->preperiod)
                                 : sentence(automaton_fit(*finder_.proof()->losing).words);
      // A condition that could be compared, and differs, is no conjecture but an error.
      const bool differs = fit_ && (finder_.is_refuted(*fit_, given_) ||
                                    (set && fit_->exact && attempt(is_the_set)));
      if (fit_ && !period && !differs) result_.conjecture = sentence(fit_->words);
    }
    return finished(false);
  }

  Discovery test(const std::string& text) {
    const Expr claim = parse_condition(text, "--claim", rules_.names, &rules_);
    const std::size_t width = claim.uses(given_, rules_.width()) ? rules_.width() : given_;
    const auto claimed = [&](const Numeration& numeration) {
      return attempt([&] {
        return compile(Translator(width).condition(claim), Automata(numeration, budget_),
                       variables(width));
      });
    };
    result_.counterexample = search_counterexample(claim, width, false);
    if (!result_.counterexample && !prove() && width == rules_.width()) {
      // The claim may itself be the guess that no box was large enough to suggest.
      if (const std::optional<Automaton> guess = claimed({2, 0})) finder_.prove_guess(*guess);
    }
    const std::optional<Automaton> set = finder_.proof() ? proved_set(width) : std::nullopt;
    const std::optional<Automaton> theirs = set ? claimed(set->numeration) : std::nullopt;
    if (theirs) {
      note_proof();
      const auto wrong = members_in_order(
          Automata(set->numeration, budget_).differing(*set, *theirs), sorted(width), budget_);
      if (wrong->count_first(1) > 0) result_.counterexample = wrong->nth(0);
    } else if (!result_.counterexample) {
      result_.status = Status::conjectured;
      result_.method =
          finder_.proof()
              ? "The prover cannot compare this formula with the pattern that it proved."
              : finder_.obstacle();
      result_.counterexample = search_counterexample(claim, width, true);
    }
    result_.kind = "claim";
    result_.statement = sentence(text);
    if (result_.counterexample) result_.status = Status::refuted;
    finished(!theirs && !result_.counterexample, width);
    return result_;
  }

  std::string program() {
    const Discovery found = pattern();
    const std::string heading = fmt::format(
        "{}{}\n{}: {}", game_.name(), game_.misere() ? ", misère" : "",
        found.status == Status::proved ? "Proved" : "A CONJECTURE, not proved", found.statement);
    if (const std::optional<Proof>& proof = finder_.proof()) {
      return proof->period
                 ? emit_period(heading, *game_.ruleset().heap_rules(), *proof->period,
                               game_.misere())
                 : emit_fit(heading, rules_, automaton_fit(*proof->losing), rules_.width());
    }
    if (!fit_) throw Error("no pattern was found. " + found.method);
    if (!budget_.limits().guess)
      throw Error("the pattern is only a conjecture, which --guess accepts. " + found.statement);
    budget_.limits().guess("the player to move loses exactly when " + fit_->words);
    return emit_fit(heading, rules_, *fit_, given_);
  }

 private:
  /// Nothing if the work is beyond the prover.
  template <class Work>
  static auto attempt(Work work) -> std::optional<decltype(work())> {
    try {
      return work();
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  bool prove() { return finder_.prove_period() || finder_.prove_automaton(true); }
  /// A formula may itself be the guess that the sample was too small to suggest.
  bool prove_formula(const Fit& fit) {
    if (given_ < rules_.width()) return false;
    std::optional<Automaton> guess = fit.automaton;
    if (!guess && fit.exact) {
      guess = attempt([&] {
        return compile(Translator(given_).condition(*fit.condition), Automata({2, 0}, budget_),
                       variables(given_));
      });
    }
    return guess && finder_.prove_guess(*guess);
  }

  Discovery conjectured() {
    if (fit_ && finder_.is_refuted(*fit_, given_)) fit_.reset();
    result_.method = finder_.obstacle();
    result_.status = fit_ ? Status::conjectured : Status::none;
    result_.kind = !fit_ ? "" : fit_->condition ? "formula" : "automaton";
    result_.statement = fit_ ? sentence(fit_->words) : "No pattern was found.";
    if (fit_ && fit_->automaton) result_.dot = to_dot(*fit_->automaton, names(given_));
    return finished(true);
  }

  bool sorted(std::size_t width) const { return rules_.unordered && width == rules_.width(); }
  std::vector<std::string> names(std::size_t width) const {
    return {rules_.names.begin(), rules_.names.begin() + static_cast<Word>(width)};
  }

  void note_proof() {
    const Proof& proof = *finder_.proof();
    result_.status = Status::proved;
    result_.kind = proof.period ? "period" : "automaton";
    result_.method =
        proof.period ? fmt::format("Proved by the period of the Grundy values: {}, from heap {}.",
                                   proof.period->period, proof.period->preperiod)
                     : fmt::format("Proved for all positions by an automaton of {} states, in {}.",
                                   proof.losing->size(), proof.losing->numeration.name());
    result_.proof = write_proof(proof);
    if (const auto set = proved_set(rules_.width())) result_.dot = to_dot(*set, rules_.names);
  }

  /// The proved losing positions as an automaton on so many numbers, if that is not too large.
  std::optional<Automaton> proved_set(std::size_t width) {
    const Proof& proof = *finder_.proof();
    if (proof.losing && width == rules_.width()) return proof.losing;
    if (proof.losing)
      return attempt([&] {
        return losing_starts(rules_, *proof.losing, Automata(proof.losing->numeration, budget_));
      });
    const PeriodClaim& claim = *proof.period;
    if (claim.preperiod + claim.period > 200'000) return std::nullopt;
    const std::uint64_t start = claim.preperiod.get_ui();
    const auto step = [&](std::uint64_t n, Automata::Column column) {
      n = 2 * n + column[0];
      return n < start ? n : start + (n - start) % claim.period.get_ui();
    };
    const auto loses = [&](std::uint64_t n) {
      const Word value =
          claim.values.empty()
              ? static_cast<Word>(n) / game_.ruleset().heap_rules()->ranges[0].low.get_si()
              : claim.values[n];
      return value == (game_.misere() ? 1 : 0);
    };
    return Automata({2, 0}, budget_).from_machine({0}, step, loses);
  }

  template <class Visit>
  void for_each_sampled(const Sample& sample, const Visit& visit) const {
    std::vector<Word> numbers(sample.width);
    for (Word top = 0;
         top < sample.side && visit_shell(numbers, 0, top, sorted(sample.width), visit);)
      ++top;
  }

  std::optional<Position> search_counterexample(const Expr& claim, std::size_t width, bool large) {
    const Sample& sample = finder_.sample(width, large);
    std::optional<Position> found;
    for_each_sampled(sample, [&](Words numbers) {
      Evaluator evaluator(budget_, to_position(numbers));
      try {
        if ((evaluator.value(claim) != 0) != sample.has(numbers)) found = evaluator.values();
      } catch (const ArithmeticFault& fault) {
        throw InputError(
            fmt::format("--claim: {} in position {}", fault.what(), brief(evaluator.values())));
      }
      return !found;
    });
    return found;
  }

  const Discovery& finished(bool large, std::optional<std::size_t> width = std::nullopt) {
    const Sample& sample = finder_.sample(width.value_or(given_), large);
    result_.checked_upto = sample.side - 1;
    for_each_sampled(sample, [&](Words numbers) {
      if (sample.has(numbers)) result_.first_losing.push_back(to_position(numbers));
      return result_.first_losing.size() < 10;
    });
    return result_;
  }

  Game game_;
  Budget budget_;
  Finder finder_;
  const RuleFile& rules_;
  std::size_t given_;  // The count of numbers without a default.
  std::optional<Fit> fit_;
  Discovery result_;
};

}  // namespace

Discovery discover(const Game& game, const DiscoverOptions& options) {
  Inquiry inquiry(game, options);
  return options.claim ? inquiry.test(*options.claim) : inquiry.pattern();
}

std::string emit(const Game& game, const DiscoverOptions& options) {
  return Inquiry(game, options).program();
}

std::optional<std::string> find_flaw(const Reader& proof, const Limits& limits) {
  Budget budget(limits);
  const std::string flaw = flaw_in(read_proof(proof), budget);
  return flaw.empty() ? std::nullopt : std::optional(flaw);
}

void save_text(const std::string& path, std::string_view text) { replace_file(path, {text}); }

}  // namespace boyi
