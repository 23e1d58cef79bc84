#include "methods/strategies.hpp"

#include "guess/measures.hpp"

namespace boyi {
namespace {

/// Those of a family's proof are about its divided cases, so the family gets its own.
std::vector<Expr> proved_measures(const Proof& proof, Budget& budget) {
  if (proof.period() != nullptr) return {Expr::variable(0)};
  if (proof.automaton() != nullptr) return proof.automaton()->measures;
  return find_measures(proof.rules, Automata({2, 0}, budget)).value_or(std::vector<Expr>());
}

/// A sum of numbers need not name those that no move changes.
Expr without_fixed_numbers(const Expr& measure, const RuleFile& rules) {
  std::optional<Linear> sum = linear_form(measure);
  const auto is_added = [](const auto& term) { return term.second > 0; };
  if (!sum || !std::ranges::all_of(sum->factors, is_added)) return measure;
  std::erase_if(sum->factors,
                [&](const auto& term) { return is_fixed(rules, Expr::variable(term.first)); });
  return sum->factors.empty() ? measure : Expr::sum({0, sum->factors});
}

}  // namespace

std::optional<Fact> certified_strategy(const Goal& goal, const Certificate& proved,
                                       Repertoire repertoire, std::optional<Expr> formula,
                                       Budget& budget) {
  std::optional<Certificate> played = proved.playing(repertoire.plays, budget);
  if (!played) return std::nullopt;
  const Proof& proof = proved.proof();
  auto strategy = std::make_shared<Strategy>(
      Strategy{std::move(repertoire), proof.rules, proof.misere, proof.grundy, std::move(formula)});
  for (const Expr& measure : proved_measures(proof, budget))
    strategy->measures.push_back(without_fixed_numbers(measure, proof.rules));
  Fact fact = fact_for(goal, strategy);
  fact.certificate = std::make_shared<Certificate>(std::move(*played));
  return fact;
}

}  // namespace boyi
