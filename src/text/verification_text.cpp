// What `verify` has checked, in words.
#include "base/text.hpp"
#include "boyi/discover.hpp"
#include "language/tokens.hpp"
#include "methods/table.hpp"
#include "model/description_words.hpp"
#include "queries/verify.hpp"
#include "text/discovery_text.hpp"
#include "text/strategy_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// What the parser saw of a line. A comment is checked by nothing, so it is not shown.
std::string as_read(std::string_view line) {
  return printable(Tokens("", plain_text(line)).text());
}

std::string rules_of(const Proof& proof) {
  std::string text;
  for (const std::string& line : proof.rules.source->lines) {
    if (const std::string read = as_read(line); !read.empty()) text += read + "\n";
  }
  for (const auto& [name, value] : proof.rules.settings)
    text += tr("with {} = {}\n", printable(name), as_read(value));
  return proof.misere && !proof.rules.misere ? text + tr("under misère play\n") : text;
}

std::string claim_of(const Proof& proof) {
  Finding finding{.grundy = proof.grundy,
                  .free = proof.free,
                  .fixed = fixed_parameters(&proof.rules),
                  .proof = std::make_shared<Proof>(proof)};
  if (proof.formula)
    finding.pattern = std::make_shared<Pattern>(Pattern{.words = printable(proof.formula_as_read)});
  if (proof.description) {
    const Numeration numeration =
        proof.automaton() != nullptr ? proof.automaton()->losing.numeration : Numeration();
    const Names names(proof.rules.names.begin(),
                      proof.rules.names.begin() + static_cast<Word>(proof.rules.given()));
    finding.pattern = std::make_shared<Pattern>(
        Pattern{.words = description_words(*proof.description, names, numeration)});
  }
  return statement_of(finding);
}

std::string flaw_text(const Flaw& flaw) {
  using enum Flaw::Kind;
  switch (flaw.kind) {
    case none:
    case outside_prover:
      break;
    case misere_values:
      return tr("misère play has no Grundy values");
    case not_a_heap_game:
      return tr("the rules are not those of a subtraction or octal game");
    case misere_octal:
      return tr("Grundy values do not decide this game under misère play");
    case wrong_closed_form:
      return tr("the period is not that of the one range of amounts");
    case wrong_value:
      return tr("heap {} has Grundy value {}, not {}", flaw.numbers.at(0), flaw.numbers.at(1),
                flaw.numbers.at(2));
    case no_values:
      return tr("the automaton has no Grundy values");
    case leading_zeros:
      return tr("the automaton does not ignore leading zeros");
    case wrong_losing_set:
      return tr(
          "the automaton does not hold exactly the positions from which no move leads into it");
    case wrong_values:
      return tr("the automaton does not give each position the least value that no move leads to");
    case play_may_not_end:
      return tr("the measures do not show that play ends");
    case guard_not_fixed:
      return tr("a case depends on more than the parameters");
    case unsound_division:
      return tr(
          "the modulus is not positive, or moves reach further, or the rules do not repeat with "
          "it");
    case cases_left_out:
      return tr("the cases leave some parameters out");
    case wrong_losing_formula:
      return tr("the formula does not describe the losing positions");
    case wrong_value_formula:
      return tr("the formula does not give the Grundy values");
    case wrong_description:
      return tr("the statement does not describe the losing positions");
    case wrong_strategy:
      return tr(
          "in some position the strategy has no move, an illegal one, or one that misses its aim");
  }
  return flaw.detail.spelled();
}

std::string check_of(const Proof& proof, const Verdict& verdict) {
  if (proof.period() == nullptr) {
    const AutomatonClaim& first =
        proof.cases() != nullptr ? proof.cases()->front().claim : *proof.automaton();
    if (first.track != Track::none)
      return tr(
          "Checked on automata: every play ends, and each position has the least value that no "
          "move leads to.");
    return tr(
        "Checked on automata: every play ends, and a position is in the set exactly when no "
        "move leads into it.");
  }
  if (proof.period()->values.empty())
    return tr("Checked against the closed form for one range of amounts.");
  return verdict.by_tables ? tr("Checked with Grundy values from boyi's tables, as the plain mex "
                                "would take long.")
                           : tr("Checked with Grundy values from the plain mex.");
}

}  // namespace

Verification verify(const Reader& proof_text, const Limits& limits,
                    const std::optional<Game>& game) {
  Planner planner(limits, method_table());
  const Proof proof = read_proof(proof_text, planner.budget());
  Verification result{.rules = rules_of(proof), .statement = claim_of(proof)};
  if (proof.formula) result.formula = proof.formula_as_read;
  if (proof.strategy)
    result.strategy = strategy_cases(proof.rules, *proof.strategy, proof.free.size());
  if (game && !is_about(planner, proof, *game)) {
    result.flaw = tr("it is not about {}", game->name());
    return result;
  }
  const Verdict verdict = verify_with_tables(planner, proof);
  result.holds = verdict.certificate != nullptr;
  result.flaw = flaw_text(verdict.flaw);
  if (result.holds) result.method = check_of(proof, verdict);
  return result;
}

std::string to_text(const Verification& verification) {
  std::string text = verification.holds ? tr("The proof holds.\n")
                                        : tr("The proof does not hold: {}.\n", verification.flaw);
  text += tr("\nThe rules:\n");
  for (const std::string_view line : split(verification.rules, '\n')) {
    if (!line.empty()) text += fmt::format("  {}\n", line);
  }
  text += verification.holds ? tr("\nThe theorem:\n  {}\n", verification.statement)
                             : tr("\nThe claim:\n  {}\n", verification.statement);
  if (verification.holds && verification.strategy && !verification.strategy->empty())
    text += tr("\nThe strategy:\n") + case_lines(*verification.strategy);
  return verification.holds ? text + "\n" + verification.method + "\n" : text;
}

}  // namespace boyi
