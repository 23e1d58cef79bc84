// The cases of a family, put together in the family's own names.
#include "guess/family_formula.hpp"

#include "language/parser.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

Expr own(const char* text) { return read_expression(text, "test", {"n", "m"}); }

/// A case in which n is q·(m + 1) + r.
CaseFormula divided_case(const char* guard, const char* formula) {
  return {own(guard), {{0, own("m + 1")}}, read_expression(formula, "test", {"q", "r", "m"})};
}

std::string said(const std::vector<CaseFormula>& cases, bool grundy = false) {
  return clause(family_formula(cases, {"n", "m"}, grundy), grundy).spelled();
}

TEST(FamilyFormula, UndoesADivision) {
  for (const auto& [before, after] : {std::pair("r == m", "n % (m + 1) == m"),
                                      {"q == 0 or r == 1", "n < m + 1 or n % (m + 1) == 1"},
                                      {"q > 1 and m > 1", "n >= 2 * m + 2 and m > 1"},
                                      {"q in {0, 2}", "n / (m + 1) in {0, 2}"}})
    EXPECT_EQ(family_formula({divided_case("1", before)}, {"n", "m"}, false).formula(), after);
}

TEST(FamilyFormula, LeavesOutWhatIsAlwaysOrNeverSo) {
  EXPECT_EQ(said({divided_case("m == 0", "q >= 0"), divided_case("m > 0", "q < 0")}),
            "the player to move loses exactly when m == 0");
  EXPECT_EQ(said({divided_case("1", "q >= 0")}), "the player to move loses in every position");
  EXPECT_EQ(said({divided_case("1", "q < 0")}), "the player to move wins in every position");
}

TEST(FamilyFormula, GivesValuesCaseByCase) {
  EXPECT_EQ(said({divided_case("m == 0", "0"), divided_case("m != 0", "r")}, true),
            "the Grundy value is as follows:\n  if m == 0: 0\n  if m != 0: n % (m + 1)");
}

}  // namespace
}  // namespace boyi
