// Programs for single games, by the methods that boyi has for rays and spans, with every direction
// and size known to the compiler. Each prints what boyi does.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace {

using Bits = std::uint64_t;
constexpr long top = 10'000'000;

/// Bits, under levels that mark the full words.
class Used {
 public:
  explicit Used(long size) {
    for (std::vector<Bits>& level : levels_) level.resize(size = size / 64 + 2);
  }

  Bits word(long n) const {
    return levels_[0][n / 64] >> n % 64 | levels_[0][n / 64 + 1] << 1 << (63 - n % 64);
  }
  void set(Bits n) {
    for (std::vector<Bits>& level : levels_) {
      level[n / 64] |= Bits{1} << n % 64;
      if (~level[n / 64] != 0) return;
      n /= 64;
    }
  }
  void clear(Bits n) {
    for (std::vector<Bits>& level : levels_) {
      const bool was_full = ~level[n / 64] == 0;
      level[n / 64] &= ~(Bits{1} << n % 64);
      if (!was_full) return;
      n /= 64;
    }
  }
  template <int depth = 0>
  Bits next_free(Bits n) const {
    const std::vector<Bits>& level = levels_[depth];
    if (const Bits zeros = ~level[n / 64] >> n % 64; zeros != 0) return n + std::countr_zero(zeros);
    Bits word = n / 64 + 1;
    if constexpr (depth < 3) word = next_free<depth + 1>(word);
    while (~level[word] == 0) ++word;
    return 64 * word + std::countr_one(level[word]);
  }

 private:
  std::array<std::vector<Bits>, 4> levels_;
};

template <long p, long q>
struct Direction {
  void start_row(long a) {
    own = &lines[a % p];
    shift = q * (top / p - a / p);
  }

  std::vector<Used> lines = std::vector<Used>(p, Used((6 + q) * top));
  Used* own = nullptr;
  long shift = 0;
};

/// Counts the losing positions. The steps go back 7 rows at most.
template <std::size_t count, class... Directions>
long sieve(const std::array<std::pair<long, long>, count>& steps, Directions... directions) {
  Used columns(6 * top);
  std::array<long, 8> recent;
  recent.fill(-top);
  long found = 0;
  long lowest = 0;
  for (long a = 0; a <= top; ++a) {
    (directions.start_row(a), ...);
    long b = lowest = static_cast<long>(columns.next_free(lowest));
    const auto reaches = [&](auto step) { return recent[(a - step.first) & 7] + step.second == b; };
    while (true) {
      const Bits used = (columns.word(b) | ... | directions.own->word(b + directions.shift));
      if (~used == 0) {
        b = static_cast<long>(columns.next_free(b + 64));
        ((b = static_cast<long>(directions.own->next_free(b + directions.shift)) -
              directions.shift),
         ...);
        continue;
      }
      b += std::countr_one(used);
      if (std::none_of(steps.begin(), steps.end(), reaches)) break;
      ++b;
    }
    columns.set(b);
    (directions.own->set(b + directions.shift), ...);
    recent[a & 7] = b;
    found += b <= top ? 1 : 0;
  }
  return found;
}

/// The value of the largest heap, from the table of all.
long half() {
  std::vector<int> values(top + 1);
  std::vector<int> counts(top / 2 + 2);
  Used present(top);
  int mex = 0;
  for (long n = 1, first = 0; n <= top; ++n) {
    if (counts[values[n - 1]]++ == 0) present.set(values[n - 1]);
    for (; first < n - n / 2; ++first) {
      if (--counts[values[first]] > 0) continue;
      present.clear(values[first]);
      mex = std::min(mex, values[first]);
    }
    values[n] = mex = static_cast<int>(present.next_free(mex));
  }
  return values[top];
}

/// The sum over the ascending losing positions. A line is known by what its moves leave alone.
long three_heaps() {
  constexpr long side = 1001;
  std::vector<Used> by_x(side, Used(side + 64));
  std::vector<Used> by_y = by_x;
  std::vector<Used> by_xy(2 * side, Used(side + 64));
  std::vector<Used> by_xz(side, Used(2 * side + 64));
  std::vector<Used> by_yz = by_xz;
  std::vector<Used> by_xyz(2 * side, Used(2 * side + 64));
  long sum = 0;
  for (long x = 0; x < side; ++x) {
    for (long y = 0; y < side; ++y) {
      const std::array<std::pair<Used*, long>, 6> lines = {{{&by_x[y], 0},
                                                            {&by_y[x], 0},
                                                            {&by_xy[side + y - x], 0},
                                                            {&by_xz[y], side - x},
                                                            {&by_yz[x], side - y},
                                                            {&by_xyz[side + y - x], side - x}}};
      long z = 0;
      for (int taken = 64; taken == 64 && z < side; z += taken) {
        Bits used = 0;
        for (const auto& [line, shift] : lines) used |= line->word(z + shift);
        taken = std::countr_one(used);
      }
      if (z >= side) continue;
      for (const auto& [line, shift] : lines) line->set(z + shift);
      sum += x <= y && y <= z ? x + y + z : 0;
    }
  }
  return sum;
}

long answer(const std::string& game) {
  if (game == "maharaja") return sieve<2>({{{1, 2}, {2, 1}}}, Direction<1, 1>());
  if (game == "lopsided") return sieve<1>({{{5, 1}}}, Direction<2, 2>(), Direction<1, 3>());
  if (game == "two-three")
    return sieve<0>({}, Direction<1, 1>(), Direction<2, 3>(), Direction<3, 2>());
  return game == "half" ? half() : three_heaps();
}

}  // namespace

int main(int argc, char** argv) { std::printf("%ld\n", answer(argc > 1 ? argv[1] : "")); }
