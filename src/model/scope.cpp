#include "model/scope.hpp"

#include <algorithm>

#include "model/selection.hpp"

namespace boyi {

std::size_t width_of(const Scope& scope) {
  if (const auto* one = std::get_if<OnePosition>(&scope)) return one->numbers.size();
  if (const auto* box = std::get_if<Box>(&scope)) return box->corner.size();
  if (const auto* some = std::get_if<Selected>(&scope)) return some->selection->space.width();
  const auto own_width = [](const auto& one) -> std::size_t {
    if constexpr (requires { one.width; }) return one.width;
    return 0;
  };
  return std::visit(own_width, scope);
}

bool is_general(const Scope& scope) {
  return std::holds_alternative<AllPositions>(scope) ||
         std::holds_alternative<AllParameters>(scope) ||
         std::holds_alternative<AllLengths>(scope) || std::holds_alternative<Claimed>(scope);
}

bool covers(const Scope& known, const Scope& wanted) {
  const auto* one = std::get_if<OnePosition>(&wanted);
  if (const auto* all = std::get_if<AllPositions>(&known)) {
    const bool is_within = one != nullptr || std::holds_alternative<Box>(wanted) ||
                           std::holds_alternative<AllPositions>(wanted);
    return is_within && (all->width == any_width || all->width == width_of(wanted));
  }
  if (const auto* box = std::get_if<Box>(&known))
    return one != nullptr && std::ranges::equal(one->numbers, box->corner, std::less_equal<>());
  const bool is_whole =
      std::holds_alternative<AllParameters>(known) || std::holds_alternative<AllLengths>(known);
  return is_whole && known.index() == wanted.index() && width_of(known) == width_of(wanted);
}

}  // namespace boyi
