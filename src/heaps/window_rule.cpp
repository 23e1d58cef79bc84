#include "heaps/window_rule.hpp"

namespace boyi {

WindowRule::WindowRule(const Octal& octal, const ValueClasses& classes, const ValueTable& table,
                       std::size_t count)
    : classes_(classes),
      reach_(octal.digits.size() - 1),
      splits_(octal.takes_leaving(Octal::two_heaps)) {
  assert(count <= table.size() && classes.mask() > 0 && classes.mask() < value_limit);
  for (std::size_t heap = 1; heap < count; ++heap) {
    assert(table[heap] < value_limit);
    if (classes.is_common(table[heap], heap)) continue;
    rare_.push_back(heap);
    for (const std::size_t take : splits_)
      common_options_.emplace_back(heap + take, index(table[heap]));
  }
  for (const std::size_t take : octal.takes_leaving(Octal::one_heap)) {
    if (classes.by_parity() && take % 2 == 1) {
      rare_singles_.push_back(take);
    } else {
      common_options_.emplace_back(take, 0);
    }
  }
  tabulate();
}

bool WindowRule::is_rare(std::size_t heap) const {
  return std::binary_search(rare_.begin(), rare_.end(), heap);
}

void WindowRule::change_class(unsigned power) {
  assert(std::has_single_bit(power) && power < value_limit);
  classes_ = classes_.with_mask(classes_.mask() ^ power);
  tabulate();
}

void WindowRule::tabulate() {
  index_limit_ = index_count - 1;
  for (const std::size_t parity : {0, 1}) {
    unsigned rare_below = 0;
    for (unsigned value = 0; value < value_limit; ++value) {
      if (!classes_.is_common(value, parity)) {
        ++rare_below;
        continue;
      }
      values_[parity][index(value)] = static_cast<std::uint16_t>(value);
      needs_[parity][index(value)] = static_cast<std::uint8_t>(rare_below);
      if (rare_below == index_count) index_limit_ = std::min<unsigned>(index_limit_, index(value));
    }
  }
}

}  // namespace boyi
