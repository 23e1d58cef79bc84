// Each fit is a system of linear equations in its factors, which is solved exactly.
#include "guess/sparse.hpp"

#include <algorithm>
#include <utility>

namespace boyi {
namespace {

/// So many members more than a fit has unknowns must bear it out.
constexpr std::size_t spare_members = 2;

}  // namespace

std::optional<Position> sole_kernel(std::vector<Position> rows) {
  const std::size_t size = rows.at(0).size();
  std::vector<std::size_t> pivots;
  std::optional<std::size_t> free;
  for (std::size_t column = 0; column < size; ++column) {
    const auto own = rows.begin() + std::ssize(pivots);
    const auto pivot =
        std::find_if(own, rows.end(), [&](const Position& row) { return row[column] != 0; });
    if (pivot == rows.end()) {
      if (std::exchange(free, column)) return std::nullopt;
      continue;
    }
    std::iter_swap(own, pivot);
    for (Position& row : rows) {
      const Number factor = row[column];
      for (std::size_t i = 0; &row != &*own && factor != 0 && i < size; ++i)
        row[i] = row[i] * (*own)[column] - (*own)[i] * factor;
    }
    pivots.push_back(column);
  }
  if (!free) return std::nullopt;

  Position found(size);
  found[*free] = 1;
  for (std::size_t i = 0; i < pivots.size(); ++i) found[*free] *= rows[i][pivots[i]];
  for (std::size_t i = 0; i < pivots.size(); ++i)
    found[pivots[i]] = -rows[i][*free] * found[*free] / rows[i][pivots[i]];
  Number common = 0;
  for (const Number& n : found) common = gcd(common, n);
  for (Number& n : found) n /= common;
  return found;
}

Members first_members(const Sample& sample, bool sorted, std::size_t most, Budget& budget) {
  Members members;
  sample.for_each(sorted, [&](Words position) {
    budget.spend(5);
    if (sample.has(position)) members.emplace_back(position.begin(), position.end());
    return members.size() < most;
  });
  return members;
}

std::optional<LeastUnused> fit_least_unused(Members pairs) {
  constexpr std::size_t unknowns = 3;
  if (pairs.size() < unknowns + spare_members) return std::nullopt;
  std::ranges::sort(pairs);
  std::vector<Position> rows;
  for (std::size_t i = 0; i < pairs.size(); ++i)
    rows.push_back({to_number(pairs[i][0]), i, 1, to_number(pairs[i][1])});
  const std::optional<Position> factors = sole_kernel(std::move(rows));
  if (!factors || abs(factors->back()) != 1) return std::nullopt;
  std::array<int, unknowns> found{};
  for (std::size_t i = 0; i < unknowns; ++i) {
    const Number factor = -(*factors)[i] * factors->back();
    if (factor < 0 || factor >= LeastUnused::most) return std::nullopt;
    found.at(i) = static_cast<int>(to_word(factor));
  }
  return LeastUnused{found[0], found[1], found[2]};
}

std::optional<std::array<Word, 6>> fit_conic(const Members& points) {
  constexpr std::size_t needed = 5;
  constexpr int largest_factor = 20;
  if (points.size() < needed) return std::nullopt;
  std::vector<Position> rows;
  for (const std::vector<Word>& point :
       std::span(points).last(std::min(points.size(), needed + spare_members))) {
    const Number x = to_number(point[0]);
    const Number y = to_number(point[1]);
    rows.push_back({1, x, y, x * x, x * y, y * y});
  }
  const std::optional<Position> factors = sole_kernel(std::move(rows));
  std::array<Word, 6> found{};
  for (std::size_t i = 0; factors && i < found.size(); ++i) {
    if (abs((*factors)[i]) > largest_factor) return std::nullopt;
    found.at(i) = to_word((*factors)[i]);
  }
  return factors ? std::optional(found) : std::nullopt;
}

}  // namespace boyi
