#include "base/sequences.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace boyi {
namespace {

/// Eratosthenes' sieve in segments that grow, as the visitor may want only the first few.
void for_each_prime(Word from, Word to, Budget& budget, const std::function<bool(Word)>& visit) {
  std::vector<char> composite;
  Word length = 64;
  for (Word low = std::max<Word>(from, 2); low <= to;) {
    const Word high = std::min(to, low + length - 1);
    composite.assign(high - low + 1, 0);
    for (Word d = 2; d * d <= high; d += d == 2 ? 1 : 2) {
      budget.spend(4 + length / d);
      for (Word n = std::max(d, (low + d - 1) / d) * d; n <= high; n += d) composite[n - low] = 1;
    }
    for (Word n = low; n <= high; ++n) {
      if (composite[n - low] == 0 && !visit(n)) return;
    }
    low = high + 1;
    length = std::min<Word>(4 * length, 1 << 18);
  }
}

}  // namespace

std::string Sequence::name() const {
  constexpr std::array names = {"squares", "cubes", "primes", "fibonacci", "powers"};
  return names.at(static_cast<std::size_t>(kind)) +
         (kind == Kind::powers ? std::to_string(base) : "");
}

void Sequence::for_each(Word from, Word to, Budget& budget,
                        const std::function<bool(Word)>& visit) const {
  if (kind == Kind::primes) return for_each_prime(from, to, budget, visit);
  Wide before = 1;
  Wide term = 1;
  for (Wide k = 2; to > 0 && term <= static_cast<Wide>(to); ++k) {
    budget.spend(2);
    if (static_cast<Word>(term) >= from && !visit(static_cast<Word>(term))) return;
    const Wide next = kind == Kind::squares  ? k * k
                      : kind == Kind::cubes  ? k * k * k
                      : kind == Kind::powers ? term * base
                                             : term + before;
    before = std::exchange(term, next);
  }
}

}  // namespace boyi
