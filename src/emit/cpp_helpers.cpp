// The helpers of a program in C++. Numbers are written digit by digit, as old judges differ on how
// printf spells a 64-bit integer.
//
// The reader takes plain digits between plain white space, and stops at the rest, so wherever it
// goes on it has read what `batch` would. It looks one character ahead.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "emit/printer.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

static_assert(max_subset_base == 20, "the helper `subsets` has this number");

std::vector<Helper> cpp_basics() {
  return {{"Number", "", "typedef long long Number;\n"},
          {"Wide", "", "__extension__ typedef __int128 Wide;\n"},
          {"List", "", "typedef std::vector<Number> List;\n"},
          {"Lists", "List", "typedef std::vector<List> Lists;\n"},
          {"Cells", "", "typedef std::vector<int> Cells;\n"},
          {"Table", "List", "typedef std::map<List, Number> Table;\n"},
          {"stop", "", R"(void stop(const char* why) {
  std::fprintf(stderr, "error: %s\n", why);
  std::exit(2);
}
)"},
          {"write_number", "", R"(template <class T>
void write_number(T n) {
  if (n < 0) std::putchar('-');
  char text[48];
  char* start = text + 47;
  *start = 0;
  do {
    *--start = char('0' + (n < 0 ? -(n % 10) : n % 10));
    n /= 10;
  } while (n != 0);
  std::fputs(start, stdout);
}
)"},
          {"write_list", "List write_number", R"(void write_list(const List& list) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (i > 0) std::putchar(' ');
    write_number(list[i]);
  }
}
)"}};
}

std::vector<Helper> cpp_arithmetic() {
  return {
      {"no_value", "stop", R"(Number no_value() {
  stop("an expression has no value, as on division by 0");
  return 1;
}
)"},
      {"at_least", "no_value",
       "template <class T>\nT at_least(T a, int least) { return a >= least ? a : no_value(); }\n"},
      {"nonzero", "no_value",
       "template <class T>\nT nonzero(T a) { return a != 0 ? a : no_value(); }\n"},
      {"at_most", "stop", R"(template <class T>
T at_most(T a, Number most) {
  if (a > most) stop("play has reached too large a number");
  return a;
}
)"},
      {"fit", "Wide at_most", R"(// Every negative number is alike to the rules.
Number fit(Wide n) { return n < 0 ? -1 : Number(at_most<Wide>(n, 9223372036854775807LL)); }
)"},
      {"fit_or_none", "Wide",
       "Number fit_or_none(Wide n) { return n == Number(n) ? Number(n) : -1; }\n"},
      {"modulo", "", R"(// It has the sign of b.
template <class T>
T modulo(T a, T b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }
)"},
      {"quotient", "", R"(// It rounds down.
template <class T>
T quotient(T a, T b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
)"},
      {"magnitude", "", "template <class T>\nT magnitude(T a) { return a < 0 ? -a : a; }\n"},
      {"valuation", "", R"(template <class T>
Number valuation(T a, T b) { return a == 0 || a % b != 0 ? 0 : 1 + valuation<T>(a / b, b); }
)"},
      {"digit_count", "", R"(template <class T>
Number digit_count(T a, T b) { return a < b ? 1 : 1 + digit_count<T>(a / b, b); }
)"},
      {"popcount", "", R"(template <class T>
Number popcount(T a) { return a == 0 ? 0 : (a % 2 != 0) + popcount<T>(a / 2); }
)"},
      {"gcd", "",
       "template <class T>\nT gcd(T a, T b) { return b != 0 ? gcd<T>(b, a % b) : a < 0 ? -a : a; "
       "}\n"},
      {"power", "",
       "template <class T>\nT power(T a, T b) { return b == 0 ? 1 : a * power<T>(a, b - 1); }\n"},
      {"is_prime", "", R"(template <class T>
bool is_prime(T n) {
  for (T d = 2; d <= n / d; ++d) {
    if (n % d == 0) return false;
  }
  return n > 1;
}
)"},
      {"least_prime_factor", "", R"(template <class T>
T least_prime_factor(T n) {
  for (T d = 2; d <= n / d; ++d) {
    if (n % d == 0) return d;
  }
  return n;
}
)"},
      {"prime_count", "",
       R"(// Of 2..n: those with no factor up to `last` but themselves (Legendre).
template <class T>
T unsieved(T n, T last) {
  T count = n - 1;
  for (T p = 2; p <= last && p <= n / p; ++p) {
    bool is_prime = true;
    for (T d = 2; d * d <= p && is_prime; ++d) is_prime = p % d != 0;
    if (is_prime) count -= unsieved<T>(n / p, p - 1) - unsieved<T>(p - 1, p - 1);
  }
  return count;
}
template <class T>
T prime_count(T n) { return n < 2 ? 0 : unsieved<T>(n, n); }
)"},
      {"nim_product", "", R"(// By halves of 1, 2, 4, ... bits (Conway).
template <class T>
T nim_product(T a, T b) {
  if (a < 2 || b < 2) return a * b;
  int half = 1;
  while (((a | b) >> half >> half) != 0) half *= 2;
  const T mask = (T(1) << half) - 1;
  const T low = nim_product<T>(a & mask, b & mask);
  const T mixed = nim_product<T>((a >> half) ^ (a & mask), (b >> half) ^ (b & mask));
  const T high = nim_product<T>(nim_product<T>(a >> half, b >> half), T(1) << (half - 1));
  return ((mixed ^ low) << half) | (low ^ high);
}
)"},
      {"isqrt", "", R"(// Rounded down. The estimate is corrected in whole numbers.
template <class T>
T isqrt(T a) {
  T r = T(std::sqrt(static_cast<long double>(a)));
  while (r * r > a) --r;
  while (r * r + 2 * r < a) ++r;
  return r;
}
)"},
      {"times_root", "Wide",
       R"(// r^2 - c x^2. It is exact as it is small, even where its two terms wrap round.
Wide root_excess(Wide r, Wide x, Wide c) {
  __extension__ typedef unsigned __int128 Bits;
  return Wide(Bits(r) * Bits(r) - Bits(c) * Bits(x) * Bits(x));
}

// x times the root of c, rounded down. The estimate is corrected in whole numbers.
Wide times_root(Wide x, Wide c) {
  Wide r = Wide(static_cast<long double>(x) * std::sqrt(static_cast<long double>(c)));
  while (root_excess(r, x, c) > 0) --r;
  while (root_excess(r + 1, x, c) <= 0) ++r;
  return r;
}
)"}};
}

std::vector<Helper> cpp_containers() {
  return {{"item_at", "List stop", R"(Number item_at(const List& list, Number i) {
  if (i < 0 || i >= Number(list.size())) stop("a list has no such index");
  return list[i];
}
)"},
          {"taken", "item_at", R"(List taken(List heaps, Number amount, const List& places) {
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Number heap = item_at(heaps, places[i]);
    heaps[places[i]] = heap - amount;
  }
  return heaps;
}
)"},
          {"reversed_list", "List",
           "List reversed_list(const List& list) { return List(list.rbegin(), list.rend()); }\n"},
          {"sorted_list", "", R"(template <class Items>
Items sorted_list(Items list) {
  std::sort(list.begin(), list.end());
  return list;
}
)"},
          {"without_zeros", "List", R"(List without_zeros(List list) {
  list.erase(std::remove(list.begin(), list.end(), 0), list.end());
  return list;
}
)"},
          {"joined", "List", R"(List joined(List list, const List& more) {
  for (std::size_t i = 0; i < more.size(); ++i) list.push_back(more[i]);
  return list;
}
)"},
          {"tail", "List",
           "List tail(const List& list, Number start) { return List(list.begin() + start, "
           "list.end()); }\n"},
          {"contains", "List",
           "bool contains(const List& list, Number n) { return std::find(list.begin(), list.end(), "
           "n) != list.end(); }\n"},
          {"rank", "List", R"(// How many numbers of the ascending list are at most n.
Number rank(const List& list, Number n) { return std::upper_bound(list.begin(), list.end(), n) - list.begin(); }
)"},
          {"digits", "List", R"(List digits(Number n, Number base) {
  List found = n < base ? List() : digits(n / base, base);
  found.push_back(n % base);
  return found;
}
)"},
          {"divisors", "List sorted_list", R"(List divisors(Number n) {
  List found;
  for (Number d = 1; d <= n / d; ++d) {
    if (n % d == 0) found.push_back(d);
    if (n % d == 0 && d != n / d) found.push_back(n / d);
  }
  return sorted_list(found);
}
)"},
          {"subsets", "Lists stop", R"(Lists subsets(Number size) {
  if (size > 20) stop("a list has too many subsets");
  Lists found;
  for (Number bits = 1; bits >> size == 0; ++bits) {
    found.push_back(List());
    for (Number i = 0; i < size; ++i) {
      if ((bits >> i & 1) != 0) found.back().push_back(i);
    }
  }
  return found;
}
)"},
          {"primes_upto", "List", R"(List primes_upto(Number last) {
  List found;
  std::vector<bool> is_multiple(last + 1);
  for (Number n = 2; n <= last; ++n) {
    if (is_multiple[n]) continue;
    found.push_back(n);
    for (Number multiple = n * n; multiple <= last; multiple += n) is_multiple[multiple] = true;
  }
  return found;
}
)"},
          {"mex", "List", R"(// The least number that is not among them.
Number mex(const List& values) {
  std::vector<bool> seen(values.size() + 1);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] < Number(seen.size())) seen[values[i]] = true;
  }
  return std::find(seen.begin(), seen.end(), false) - seen.begin();
}
)"},
          {"grow", "Cells", "void grow(Cells& cells, Number size) { cells.resize(size, -1); }\n"},
          {"pop", "", "template <class Items>\nvoid pop(Items& list) { list.pop_back(); }\n"},
          {"look_up", "Table", R"(Number look_up(const Table& table, const List& key) {
  const Table::const_iterator found = table.find(key);
  return found == table.end() ? -1 : found->second;
}
)"},
          {"store", "Table",
           "void store(Table& table, const List& key, Number n) { table[key] = n; }\n"}};
}

constexpr std::string_view cpp_advance =
    R"(int ahead = ' ';  // The first character of the input that is not read yet.
{unread}
void advance() {{
{again}  ahead = std::getchar();
  if (ahead == 26 && std::ungetc(std::getchar(), stdin) == EOF) ahead = EOF;  // A last Ctrl-Z.
}}
bool at_space() {{ return ahead == ' ' || (ahead >= '\t' && ahead <= '\r'); }}
bool at_digit() {{ return ahead >= '0' && ahead <= '9'; }}
bool at_word() {{ return ahead != EOF && !at_space(); }}

bool has_word() {{
  while (at_space()) advance();
  return ahead != EOF;
}}
)";

constexpr std::string_view cpp_unread =
    "std::vector<int> unread;  // What `read_end` has put back, to follow it. The next is last.\n";

constexpr std::string_view cpp_read_again = R"(  if (!unread.empty()) {
    ahead = unread.back();
    return unread.pop_back();
  }
)";

constexpr std::string_view cpp_on_line = R"(bool has_word_on_line() {
  while (at_space() && ahead != '\n' && ahead != '\r') advance();
  return at_word();
}
)";

constexpr std::string_view cpp_read_number =
    R"(Number read_number(unsigned long long largest = 9223372036854775807ULL) {{
  if (!{has_word}()) stop("a number is missing");
  unsigned long long n = 0;
  for (; at_digit() && n <= 922337203685477580ULL; advance()) n = 10 * n + (ahead - '0');
  if (at_digit() || n > largest) stop("a number is beyond the range of this program");
  if (at_word()) stop("a word is not a natural number in plain digits");
  return Number(n);
}}
)";

// The leading bytes are those of the alphabets, and of Chinese and Korean. Among the others are
// characters that `batch` takes for a space, or drops.
constexpr std::string_view cpp_skip_word = R"(// The word may have ASCII, and letters in UTF-8.
void skip_word() {{
  if (!{has_word}()) stop("a word is missing");
  for (int owed = 0; owed > 0 || at_word(); advance()) {{
    if (owed > 0 && ahead >= 0x80 && ahead <= 0xBF) --owed;
    else if (owed == 0 && ahead >= 0xC3 && ahead <= 0xDF) owed = 1;
    else if (owed == 0 && ahead >= 0xE4 && ahead <= 0xEC) owed = 2;
    else if (owed > 0 || ahead < '!' || ahead > '~'{or_punctuation}) stop("a word cannot be skipped");
  }}
}}
)";

/// On a line these part the cells, or start a comment.
constexpr std::string_view cpp_punctuation = R"-( || std::strchr(",;()[]{}\"'#`", ahead))-";

constexpr std::string_view cpp_skip_lines = R"(void skip_lines() {{
  for (Number left = {}LL; left > 0 && ahead != EOF; --left) {{
    while (ahead != EOF && ahead != '\n' && ahead != '\r') advance();
    if (ahead == '\r') advance();
    if (ahead == '\n') advance();
  }}
}}
)";

constexpr std::string_view cpp_read_end =
    R"(// Whether the words that end the input come next. Any others are put back.
bool read_end() {{
  if (!has_word() || {is_other_word}) return false;
  std::string seen;
  for (int count = 0; count < {count} && {has_word}(); ++count) {{
    std::string word;
    for (; at_word(); advance()) word += char(ahead);
    if (word.find_first_not_of("0123456789") == word.npos)
      word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
    seen += word + ' ';
  }}
  if (seen == {words}{and_line_ends}) return true;
  unread.push_back(ahead);
  for (std::size_t i = seen.size(); i > 0; --i) unread.push_back(static_cast<unsigned char>(seen[i - 1]));
  advance();
  return false;
}}
)";

/// A test of the next character, which spares most words a closer look.
std::string is_other_word(const std::string& first) {
  if (is_digit(first[0]) && first[0] != '0')
    return fmt::format("(ahead != '0' && ahead != '{}')", first[0]);
  if (first[0] == '0' || first[0] == '-' || is_letter(first[0]))
    return fmt::format("ahead != '{}'", first[0]);
  return "at_digit()";
}

std::vector<Helper> cpp_reader(const Reading& reading) {
  const std::vector<std::string>& until = reading.until;
  const std::string has_word = reading.by_lines ? "has_word_on_line" : "has_word";
  return {
      {"has_word", "",
       fmt::format(cpp_advance, fmt::arg("unread", until.empty() ? "" : cpp_unread),
                   fmt::arg("again", until.empty() ? "" : cpp_read_again))},
      {"has_word_on_line", "has_word", std::string(cpp_on_line)},
      {"read_number", "stop " + has_word,
       fmt::format(cpp_read_number, fmt::arg("has_word", has_word))},
      {"skip_word", "stop " + has_word,
       fmt::format(cpp_skip_word, fmt::arg("has_word", has_word),
                   fmt::arg("or_punctuation", reading.by_lines ? cpp_punctuation : ""))},
      {"skip_lines", "has_word", fmt::format(cpp_skip_lines, reading.skipped_lines)},
      {"read_end", has_word,
       fmt::format(cpp_read_end,
                   fmt::arg("is_other_word", until.empty() ? "" : is_other_word(until[0])),
                   fmt::arg("count", until.size()), fmt::arg("has_word", has_word),
                   fmt::arg("words", cpp_string(fmt::format("{} ", fmt::join(until, " ")))),
                   fmt::arg("and_line_ends", reading.by_lines ? " && !has_word_on_line()" : ""))}};
}

}  // namespace

std::vector<Helper> cpp_helpers(const Reading& reading) {
  std::vector<Helper> all = cpp_basics();
  for (const std::vector<Helper>& more :
       {cpp_reader(reading), cpp_arithmetic(), cpp_containers(), cpp_data_helpers()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace boyi
