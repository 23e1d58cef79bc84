// What `verify` has checked, in words.
#include "base/text.hpp"
#include "boyi/discover.hpp"
#include "language/tokens.hpp"
#include "queries/verify.hpp"
#include "text/discovery_text.hpp"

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
                  .proof = proof};
  if (!proof.formula.empty()) finding.pattern = {.words = printable(proof.formula)};
  return statement_of(finding);
}

std::string check_of(const Proof& proof, const Verdict& verdict) {
  if (proof.period() == nullptr) {
    const AutomatonClaim& first =
        proof.cases() != nullptr ? proof.cases()->front().certificate : *proof.certificate();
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
  Budget budget(limits);
  const Proof proof = read_proof(proof_text, budget);
  const Verdict verdict = game && !is_about(proof, *game)
                              ? Verdict{tr("it is not about {}", game->name())}
                              : verify_with_tables(proof, budget);
  Verification result{verdict.flaw.empty(), verdict.flaw, rules_of(proof), claim_of(proof)};
  if (!proof.formula.empty()) result.formula = proof.formula;
  if (result.holds) result.method = check_of(proof, verdict);
  return result;
}

std::optional<std::string> find_flaw(const Reader& proof, const Limits& limits) {
  const Verification found = verify(proof, limits);
  return found.holds ? std::nullopt : std::optional(found.flaw);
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
  return verification.holds ? text + "\n" + verification.method + "\n" : text;
}

}  // namespace boyi
