// The ordinary scanf/printf solutions, made exact, and the random input that they are timed on.
//   stdio wythoff | wythoff63 | bash M | bash-pairs M | one-two-k |
//   bash-cases | nim-cases | generate LINES WIDTH BOUND
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

namespace {

using Long = unsigned long long;
__extension__ using Wide = unsigned __int128;

/// For heaps up to 10^9, where 5d² fits a word.
void wythoff() {
  for (Long a = 0, b = 0; std::scanf("%llu %llu", &a, &b) == 2;) {
    if (a > b) std::swap(a, b);
    const Long d = b - a;
    auto root = static_cast<Long>(std::sqrt(static_cast<double>(5 * d * d)));
    while (root * root > 5 * d * d) --root;
    while ((root + 1) * (root + 1) <= 5 * d * d) ++root;
    std::printf("%d\n", (d + root) / 2 == a ? 0 : 1);
  }
}

void wythoff63() {
  const auto below = [](Wide a, Wide d) { return a * a <= a * d + d * d; };  // a ≤ dφ
  for (Long a = 0, b = 0; std::scanf("%llu %llu", &a, &b) == 2;) {
    if (a > b) std::swap(a, b);
    std::printf("%d\n", below(a, b - a) && !below(a + 1, b - a) ? 0 : 1);
  }
}

/// A count of cases, each a heap and its limit, or a count of heaps and the heaps.
void cases(bool is_nim) {
  Long count = 0;
  if (std::scanf("%llu", &count) != 1) return;
  for (Long n = 0, m = 0; count-- > 0 && std::scanf("%llu", &n) == 1;) {
    Long value = 0;
    for (; is_nim && n > 0 && std::scanf("%llu", &m) == 1; --n) value ^= m;
    if (!is_nim && std::scanf("%llu", &m) == 1) value = n % (m + 1);
    std::puts(value != 0 ? "first" : "second");
  }
}

/// A hundredth of the pairs are on or beside Wythoff's losing ray, so that both verdicts occur.
void generate(Long lines, Long width, Long bound) {
  std::mt19937_64 random(1);
  for (Long line = 0; line < lines; ++line) {
    Long a = random() % bound;
    const Long b = random() % bound;
    if (line % 100 == 0)
      a = static_cast<Long>(static_cast<long double>(b) * 0.6180339887498948482L);
    width == 1 ? std::printf("%llu\n", b) : std::printf("%llu %llu\n", a, b);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string task = argc > 1 ? argv[1] : "";
  const auto number = [&](int i) { return i < argc ? std::strtoull(argv[i], nullptr, 10) : 1; };
  const Long round = number(2) + 1;
  if (task == "bash-cases" || task == "nim-cases") cases(task == "nim-cases");
  if (task == "wythoff") wythoff();
  if (task == "wythoff63") wythoff63();
  if (task == "generate") generate(number(2), number(3), number(4));
  for (Long n = 0; task == "bash" && std::scanf("%llu", &n) == 1;) {
    std::printf("%d\n", n % round != 0 ? 1 : 0);
  }
  for (Long a = 0, b = 0; task == "bash-pairs" && std::scanf("%llu %llu", &a, &b) == 2;) {
    std::printf("%d\n", a % round != b % round ? 1 : 0);
  }
  for (Long n = 0, k = 0; task == "one-two-k" && std::scanf("%llu %llu", &n, &k) == 2;) {
    const Long rest = k % 3 == 0 ? n % (k + 1) : n % 3;
    std::printf("%d\n", rest % 3 != 0 || rest == k ? 1 : 0);
  }
}
