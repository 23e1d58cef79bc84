#include "heaps/heap_game.hpp"

namespace boyi {

std::string describe_heap_move(const Number& heap, const Option& to) {
  if (to.size() == 1) return fmt::format("take {}", heap - to[0][0]);
  const Number taken = heap - to[0][0] - to[1][0];
  return fmt::format("{} {} and {}",
                     taken == 0 ? "split into" : fmt::format("take {} and leave", taken), to[0][0],
                     to[1][0]);
}

}  // namespace boyi
