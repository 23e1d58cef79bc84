// What a contest programmer would write for games of examples/ and bench/games/. Each prints what
// boyi does.
#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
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

long coprime(int top) {
  std::vector<std::vector<char>> wins(top + 1, std::vector<char>(top + 1));
  long count = 0;
  for (int a = 0; a <= top; ++a) {
    for (int b = 0; b <= top; ++b) {
      bool won = false;
      for (int k = a; k > 0 && !won; --k) won = wins[a - k][b] == 0 && std::gcd(k, b) == 1;
      for (int k = b; k > 0 && !won; --k) won = wins[a][b - k] == 0 && std::gcd(k, a) == 1;
      wins[a][b] = won ? 1 : 0;
      count += won ? 0 : 1;
    }
  }
  return count;
}

long two_for_one(int top) {
  std::vector<std::vector<char>> wins(top + 1, std::vector<char>(2 * top + 1));
  long count = 0;
  for (int a = 0; a <= top; ++a) {
    for (int b = 0; b <= top + (top - a) / 2; ++b) {
      bool won = false;
      for (int k = 1; k * k <= b && !won; ++k) won = wins[a][b - k * k] == 0;
      for (int k = a / 2; k > 0 && !won; --k) won = wins[a - 2 * k][b + k] == 0;
      wins[a][b] = won ? 1 : 0;
      count += won || b > top ? 0 : 1;
    }
  }
  return count;
}

long digits(int top) {
  std::vector<std::vector<char>> wins(top + 1, std::vector<char>(top + 1));
  long count = 0;
  for (int a = 0; a <= top; ++a) {
    for (int b = 0; b <= top; ++b) {
      bool won = false;
      for (int rest = b; rest > 0 && !won; rest /= 10)
        won = rest % 10 > 0 && rest % 10 <= a && wins[a - rest % 10][b] == 0;
      for (int rest = a; rest > 0 && !won; rest /= 10)
        won = rest % 10 > 0 && rest % 10 <= b && wins[a][b - rest % 10] == 0;
      wins[a][b] = won ? 1 : 0;
      count += won ? 0 : 1;
    }
  }
  return count;
}

using Rows = std::array<int, 11>;

bool chomp_wins(std::unordered_map<unsigned long, bool>& seen, const Rows& rows) {
  unsigned long key = 0;
  for (const int row : rows) key = 16 * key + row;
  if (const auto found = seen.find(key); found != seen.end()) return found->second;
  bool won = false;
  for (std::size_t i = 0; i < rows.size() && !won; ++i) {
    for (int k = i == 0 ? 1 : 0; k < rows[i] && !won; ++k) {
      Rows next = rows;
      for (std::size_t j = i; j < rows.size(); ++j) next[j] = std::min(next[j], k);
      won = !chomp_wins(seen, next);
    }
  }
  return seen[key] = won;
}

long answer(const std::string& game) {
  long count = 0;
  if (game == "three-heaps") return three_heaps(1000);
  if (game == "digits") return digits(3000);
  if (game == "coprime") return coprime(1000);
  if (game == "two-for-one") return two_for_one(1000);
  if (game == "chomp") {
    std::unordered_map<unsigned long, bool> seen;
    return chomp_wins(seen, Rows{11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 10}) ? 1 : 0;
  }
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
