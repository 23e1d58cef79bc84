#include <gtest/gtest.h>

#include <cstdlib>

#include "boyi/memory.hpp"
#include "boyi/number.hpp"

namespace boyi {
namespace {

/// Gives GMP its own allocator back.
class GmpMemory : public testing::Test {
 protected:
  ~GmpMemory() override { mp_set_memory_functions(nullptr, nullptr, nullptr); }
};

TEST_F(GmpMemory, OlderNumbersStayValid) {
  Number older = 3;
  EXPECT_TRUE(make_gmp_throw());
  EXPECT_TRUE(make_gmp_throw());
  older <<= 1000;
  EXPECT_EQ(Number(older >> 1000), 3);
}

TEST_F(GmpMemory, AProgramsOwnAllocatorIsKept) {
  static int allocations = 0;
  const auto counting = [](std::size_t size) {
    ++allocations;
    return std::malloc(size);
  };
  mp_set_memory_functions(counting, nullptr, nullptr);
  EXPECT_FALSE(make_gmp_throw());
  const int before = allocations;
  const Number fresh = 3;
  EXPECT_EQ(allocations, before + 1);
}

}  // namespace
}  // namespace boyi
