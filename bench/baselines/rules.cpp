// What a contest programmer would write for five games of examples/. Each prints what boyi does.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

long three_heaps(long top) {
  const long side = top + 1;
  std::vector<bool> wins(side * side * side);
  long sum = 0;
  const auto mark_from = [&](long x, long y, long z) {
    for (int mask = 1; mask < 8; ++mask) {
      for (long n = 1;; ++n) {
        std::array<long, 3> p = {x + (mask & 1) * n, y + (mask >> 1 & 1) * n, z + (mask >> 2) * n};
        if (p[0] > p[1]) std::swap(p[0], p[1]);
        if (p[1] > p[2]) std::swap(p[1], p[2]);
        if (p[0] > p[1]) std::swap(p[0], p[1]);
        if (p[2] > top) break;
        wins[(p[0] * side + p[1]) * side + p[2]] = true;
      }
    }
  };
  for (long x = 0; x <= top; ++x) {
    for (long y = x; y <= top; ++y) {
      for (long z = y; z <= top; ++z) {
        if (wins[(x * side + y) * side + z]) continue;
        sum += x + y + z;
        mark_from(x, y, z);
      }
    }
  }
  return sum;
}

long maharaja(long top) {
  const long side = top + 1;
  std::vector<bool> wins(side * side);
  long count = 0;
  for (long a = 0; a <= top; ++a) {
    for (long b = 0; b <= top; ++b) {
      if (wins[a * side + b]) continue;
      ++count;
      for (long k = 1; a + k <= top; ++k) wins[(a + k) * side + b] = true;
      for (long k = 1; b + k <= top; ++k) wins[a * side + b + k] = true;
      for (long k = 1; std::max(a, b) + k <= top; ++k) wins[(a + k) * side + b + k] = true;
      if (a + 1 <= top && b + 2 <= top) wins[(a + 1) * side + b + 2] = true;
      if (a + 2 <= top && b + 1 <= top) wins[(a + 2) * side + b + 1] = true;
    }
  }
  return count;
}

constexpr long bound = 3000;
std::vector<char> memo;  // 1 for a loss, 2 for a win.

bool fibonacci_wins(long n, long limit) {
  char& known = memo[n * (2 * bound + 1) + limit];
  for (long k = 1; known == 0 && k <= std::min(n, limit); ++k) {
    if (!fibonacci_wins(n - k, 2 * k)) known = 2;
  }
  known = std::max<char>(known, 1);
  return known == 2;
}

bool euclid_wins(long a, long b) {
  if (a > b) std::swap(a, b);
  char& known = memo[a * (bound + 1) + b];
  for (long k = 1; known == 0 && a > 0 && k <= b / a; ++k) {
    if (!euclid_wins(a, b - k * a)) known = 2;
  }
  known = std::max<char>(known, 1);
  return known == 2;
}

template <class Memo>
bool no_repeats_wins(Memo& seen, int total, unsigned used) {
  if (total <= 0) return false;
  char& known = seen[used];
  for (int k = 1; known == 0 && k <= 20; ++k) {
    if ((used >> k & 1) == 0 && !no_repeats_wins(seen, total - k, used | 1U << k)) known = 2;
  }
  known = std::max<char>(known, 1);
  return known == 2;
}

long answer(const std::string& game) {
  long count = 0;
  if (game == "three-heaps") return three_heaps(1000);
  if (game == "maharaja") return maharaja(20'000);
  if (game == "fibonacci-nim") {
    memo.resize((bound + 1) * (2 * bound + 1));
    for (long n = 0; n <= bound; ++n) count += fibonacci_wins(n, std::max(n - 1, 0L)) ? 0 : 1;
  } else if (game == "euclid") {
    memo.resize((bound + 1) * (bound + 1));
    for (long b = 0; b <= bound; ++b) {
      for (long a = 0; a <= b; ++a) count += euclid_wins(a, b) ? 0 : 1;
    }
  } else if (game == "no-repeats-array") {
    memo.resize(1 << 21);
    count = no_repeats_wins(memo, 189, 0) ? 1 : 0;
  } else {
    std::unordered_map<unsigned, char> seen;
    count = no_repeats_wins(seen, 189, 0) ? 1 : 0;
  }
  return count;
}

}  // namespace

int main(int argc, char** argv) { std::printf("%ld\n", answer(argc > 1 ? argv[1] : "")); }
