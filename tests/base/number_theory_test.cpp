// The functions of the rule language that come from number theory, against their definitions.
#include "language/evaluator.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

Number worked_out(const std::string& text, const Position& numbers = {0, 0}) {
  Budget budget(patient);
  return Evaluator(budget, numbers).value(parse_expression(budget, text, "test", {"a", "b"}));
}

TEST(NumberTheory, FactorsAndCountsOfPrimesAreThoseOfTrialDivision) {
  int primes = 0;
  for (int n = 2; n < 1500; ++n) {
    int factor = 2;
    while (n % factor != 0) ++factor;
    primes += factor == n ? 1 : 0;
    ASSERT_EQ(worked_out("least_prime_factor(a)", {n, 0}), factor) << n;
    ASSERT_EQ(worked_out("prime_count(a)", {n, 0}), primes) << n;
  }
  EXPECT_EQ(worked_out("prime_count(1)"), 0);
  EXPECT_EQ(worked_out("prime_count(10^9)"), 50'847'534);  // OEIS A006880
  EXPECT_EQ(worked_out("least_prime_factor(9999991^2)"), 9'999'991);
}

TEST(NumberTheory, TheNimProductIsTheLeastThatItCanBe) {
  constexpr int side = 24;
  std::array<std::array<int, side>, side> product{};
  for (int a = 0; a < side; ++a) {
    for (int b = 0; b < side; ++b) {
      std::set<int> shut_out;
      for (int x = 0; x < a; ++x) {
        for (int y = 0; y < b; ++y) shut_out.insert(product[x][b] ^ product[a][y] ^ product[x][y]);
      }
      while (shut_out.contains(product[a][b])) ++product[a][b];
      ASSERT_EQ(worked_out("nim_product(a, b)", {a, b}), product[a][b]);
    }
  }
  // The square of a Fermat power of 2 is one and a half times it.
  EXPECT_EQ(worked_out("nim_product(2^128, 2^128)"), worked_out("3 * 2^127"));
}

TEST(NumberTheory, LargerOperandsAreRefused) {
  for (const char* text :
       {"least_prime_factor(10^15 + 37)", "prime_count(10^11)", "nim_product(2^256, 2)"})
    EXPECT_THROW(worked_out(text), Error) << text;
}

}  // namespace
}  // namespace boyi
