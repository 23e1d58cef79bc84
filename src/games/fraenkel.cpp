// Write numbers greedily with the place values 1, s + t, and U(i+2) = (s+t−1)·U(i+1) + s·U(i), and
// let x' be x with a zero appended. The A(n) end in an even number of zeros, and B(n) = A(n)'. So
// (x' − s·x)/t counts the A(n) in 1..x. For s = 1 a square root gives the same much faster.
#include "games/fraenkel.hpp"

#include <utility>

#include "base/phrase.hpp"

namespace boyi {

/// The largest x, and x', with alpha·x + beta·x' ≤ bound, where that never falls as x grows.
std::pair<Number, Number> FraenkelPairs::largest_numeral(const Number& alpha, const Number& beta,
                                                         const Number& bound) {
  const Number a = s_ + t_ - 1;
  Number place = 1;
  Number above = a + 1;
  std::size_t places = 1;
  for (; alpha * place + beta * above <= bound; ++places) {
    budget_.spend(100 + bit_length(place) / 8);
    place = std::exchange(above, Number(a * above + s_ * place));
  }
  Number x = 0;
  Number shifted = 0;
  Number left = bound;
  for (Number most = a; places-- > 0;) {
    budget_.spend(200 + bit_length(bound) / 4);
    const Number weight = alpha * place + beta * above;
    const Number digit = std::min<Number>(left / weight, most);
    x += digit * place;
    shifted += digit * above;
    left -= digit * weight;
    most = digit == a ? s_ - 1 : a;
    above = std::exchange(place, Number((above - a * place) / s_));
  }
  return {x, shifted};
}

Number FraenkelPairs::last_smaller(const Number& x) {
  if (s_ == 1) {
    const Number next = x + 1;
    return (next * (t_ - 2) + sqrt(next * next * (t_ * t_ + 4))) / (2 * t_);
  }
  return (largest_numeral(1, 0, x).second - s_ * x) / t_;
}

Position FraenkelPairs::nth(const Number& n) {
  if (n == 0) return {0, 0};
  const Number small = s_ == 1 ? Number((n * (2 - t_) + sqrt(n * n * (t_ * t_ + 4))) / 2)
                               : Number(largest_numeral(-s_, 1, t_ * (n - 1)).first + 1);
  return {small, s_ * small + t_ * n};
}

Number FraenkelPairs::partner(const Number& x) {
  const Number n = last_smaller(x);
  const Position pair = nth(n);
  return pair[0] == x ? pair[1] : nth(x - n)[0];
}

// With k = x − A(n) and l = y − B(n), both must be positive, l < s·k + t and k < s·l + t.
std::pair<Number, Number> FraenkelPairs::reach_on_both(const Number& x, const Number& y) {
  const Number slack = s_ * y + t_ - x - 1;  // s·B(n) − A(n) may be this much.
  if (x == 0 || y == 0 || slack < 0) return {0, -1};
  const Number first = y < s_ * x ? Number(0) : Number((y - s_ * x) / t_);
  const Number balanced =
      s_ == 1 ? Number(slack / t_) : last_smaller(largest_numeral(-1, s_, slack).first);
  return {first, std::min<Number>({last_smaller(x - 1), count_upto(y - 1) - 1, balanced})};
}

void FraenkelPairs::winning_moves(const Position& p, MoveList& moves) {
  std::vector<Option> options;
  Number total = 0;
  bool empties_both = false;
  for (const int small : {0, 1}) {
    const auto place = [&](const Number& here, const Number& there) {
      moves.hold(options, {small == 0 ? Position{here, there} : Position{there, here}});
    };
    if (const Number other = partner(p[small]); other < p[1 - small]) {
      place(p[small], other);
      ++total;
    }
    auto [n, last] = reach_on_both(p[small], p[1 - small]);
    if (n == 0 && last >= 0 && std::exchange(empties_both, true)) n = 1;
    if (n <= last) total += last - n + 1;
    for (std::size_t kept = 0; n <= last && kept < moves.room(); ++n, ++kept) {
      const Position pair = nth(n);
      place(pair[0], pair[1]);
    }
  }
  moves.add_least(std::move(options), total);
}

Explanation FraenkelPairs::explain(const Position& p) {
  std::string first;
  for (int n = 0; n < 5; ++n) first += fmt::format("({}, {}), ", nth(n)[0], nth(n)[1]);
  Explanation steps = {
      phrase("Losing pair n is (A, {}·A + {}·n), where A is the least number in no earlier pair.",
             s_, t_),
      phrase("They are {}... Each number is in one pair.", first),
      phrase("The partner of {} is {}, and that of {} is {}.", p[0], partner(p[0]), p[1],
             partner(p[1]))};
  steps.emplace_back(wins(p) ? phrase("So this is no losing pair, and the winning moves reach one.")
                             : phrase("So this is a losing pair, and no move reaches another."));
  return steps;
}

}  // namespace boyi
