#include "base/budget.hpp"

#include "support/support.hpp"

namespace boyi {
namespace {

void spend_for_ever(Budget& budget) {
  for (;;) budget.spend(10);
}

TEST(Allowances, EndAStepByCountedWork) {
  Budget budget(patient);
  EXPECT_TRUE(budget.within(1000, [&] { budget.spend(999); }));
  EXPECT_FALSE(budget.within(1000, [&] { spend_for_ever(budget); }));
  EXPECT_EQ(budget.spent(), 1999);
  EXPECT_NO_THROW(budget.spend(one_second));
}

TEST(Allowances, AnInnerStepCannotSwallowTheEndOfAnOuter) {
  Budget budget(patient);
  int inner_failures = 0;
  EXPECT_FALSE(budget.within(350, [&] {
    while (!budget.within(100, [&] { spend_for_ever(budget); })) ++inner_failures;
  }));
  EXPECT_EQ(inner_failures, 3);
}

TEST(Allowances, AStopPassesThroughEveryStep) {
  std::stop_source source;
  source.request_stop();
  Budget budget({.stop = source.get_token()});
  EXPECT_EQ(error_of<LimitError>([&] { budget.within(100, [&] { spend_for_ever(budget); }); }),
            "stopped");
}

TEST(Allowances, MemoryComesBackWhenAStepFails) {
  Budget budget({.max_seconds = std::nullopt, .max_memory = 1000});
  EXPECT_FALSE(budget.within(one_second, [&] {
    const Counted<char> first(600, &budget);
    const Counted<char> second(600, &budget);
  }));
  EXPECT_TRUE(budget.has_memory(1000));
}

}  // namespace
}  // namespace boyi
