// From a box to an automaton, and from an automaton to its first members.
#include "guess/examples.hpp"
#include "guess/learn.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

TEST(Learning, NoCellOfTheSampleGoesUnchecked) {
  Budget budget(patient);
  const Automata binary({2, 0}, budget);
  for (const Word side : {12, 13}) {
    Sample nim{.width = 2, .side = side};
    for (Word cell = 0; cell < side * side; ++cell) nim.add(cell / side != cell % side);
    EXPECT_EQ(learn(nim, 8, binary), binary.linear({0, 1}, {1, -1}, 0, true));
    for (Word cell = 0; cell < side * side; ++cell) {
      Sample spoilt = nim;
      spoilt.members[cell] ^= 1;
      const std::optional<Automaton> guess = learn(spoilt, 8, binary);
      if (!guess) continue;
      EXPECT_EQ(guess->contains({to_number(cell / side), to_number(cell % side)}, budget),
                spoilt.members[cell] != 0)
          << cell;
    }
  }
}

TEST(SmallMembers, ComeShellByShellWithNoneLeftOut) {
  using Rows = std::vector<std::vector<Word>>;
  Budget budget(patient);
  for (const Numeration numeration : {Numeration{2, 0}, {10, 0}, {1, 1}, {3, 2}}) {
    const Automaton set = Automata(numeration, budget).linear({0, 1, 2}, {2, -1, -1}, -3, true);
    for (const bool sorted : {false, true}) {
      Rows found;
      for_each_small_member(set, sorted, 500, budget, [&](Words member) {
        found.emplace_back(member.begin(), member.end());
      });
      Rows expected;
      std::vector<Word> numbers(3);
      for (Word top = 0; top <= 16; ++top) {  // Up to 32 there are more than 500.
        visit_shell(numbers, 0, top, sorted, [&](Words n) {
          if (2 * n[0] + 3 == n[1] + n[2]) expected.emplace_back(n.begin(), n.end());
          return true;
        });
      }
      EXPECT_EQ(found, expected) << numeration.name();
    }
  }
}

}  // namespace
}  // namespace boyi
