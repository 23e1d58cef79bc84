// Plain solvers of one-heap games. They write the table as `boyi table` does.
//   heaps CODE|grundy LAST MASK    the textbook sparse-space method, given a good mask
//   heaps subtract LAST AMOUNT...  the usual mex loop
#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

using Table = std::vector<unsigned short>;

Table subtraction(std::size_t last, const std::vector<std::size_t>& amounts) {
  Table values(last + 1);
  std::vector<std::size_t> seen_at(amounts.size() + 1, last + 1);
  for (std::size_t n = 0; n <= last; ++n) {
    for (const std::size_t amount : amounts) {
      if (amount > n) break;
      seen_at[values[n - amount]] = n;
    }
    while (seen_at[values[n]] == n) ++values[n];
  }
  return values;
}

Table sparse_space(const std::string& digits, bool unequal, std::size_t last, unsigned mask) {
  const auto common = [&](unsigned value) { return std::popcount(value & mask) % 2 == 1; };
  Table values(last + 1);
  std::vector<std::size_t> rare;
  std::vector<std::size_t> seen_at(1 << 12);
  std::vector<std::size_t> totals;
  for (std::size_t n = 1; n <= last; ++n) {
    totals.clear();
    for (std::size_t k = 0; k < digits.size() && k <= n; ++k) {
      if ((digits[k] & (k == n ? 1 : 2)) != 0) seen_at[values[n - k]] = n;
      if ((digits[k] & 4) == 0) continue;
      const std::size_t total = totals.emplace_back(n - k);
      for (const std::size_t i : rare) {
        if (i < total && !(unequal && 2 * i == total)) seen_at[values[i] ^ values[total - i]] = n;
      }
    }
    unsigned guess = 0;
    int missing = 0;
    for (; seen_at[guess] == n || !common(guess); ++guess) missing += seen_at[guess] != n ? 1 : 0;
    for (const std::size_t total : totals) {
      for (std::size_t i = 1; missing > 0 && 2 * i + (unequal ? 1 : 0) <= total; ++i) {
        const unsigned value = values[i] ^ values[total - i];
        missing -= static_cast<int>(value < guess) & static_cast<int>(seen_at[value] != n);
        seen_at[value] = n;
      }
    }
    while (seen_at[values[n]] == n) ++values[n];
    if (!common(values[n])) rare.push_back(n);
  }
  return values;
}

void print(const Table& values) {
  std::string text(1 << 16, ' ');
  char* at = text.data();
  for (std::size_t n = 0; n < values.size(); ++n) {
    at = std::to_chars(at, at + 20, n).ptr;
    *at++ = ' ';
    at = std::to_chars(at, at + 20, values[n]).ptr;
    *at++ = '\n';
    if (at - text.data() < 60'000 && n + 1 < values.size()) continue;
    std::fwrite(text.data(), 1, at - text.data(), stdout);
    at = text.data();
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  std::string game = argv[1];
  const std::size_t last = std::strtoul(argv[2], nullptr, 0);
  std::vector<std::size_t> numbers;
  for (int i = 3; i < argc; ++i) numbers.push_back(std::strtoul(argv[i], nullptr, 0));
  std::erase(game, '.');
  const bool grundy = game == "grundy";
  print(game == "subtract"
            ? subtraction(last, numbers)
            : sparse_space(grundy ? "4" : game, grundy, last, static_cast<unsigned>(numbers[0])));
}
