// The helpers of a program in Python. It reads its input in one call, and writes its output in one.
// It takes the words that the reader in C++ does, and stops at the same others.
#include <fmt/ranges.h>

#include "emit/printer.hpp"

namespace boyi {
namespace {

std::vector<Helper> python_basics() {
  return {{"write", "", R"(if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)
output = []
write = output.append


def flush():
    sys.stdout.buffer.write("".join(output).encode("utf-8", "surrogateescape"))
)"},
          {"stop", "", R"(def stop(why):
    flush()
    print("error:", why, file=sys.stderr)
    sys.exit(2)
)"},
          {"write_list", "",
           "def write_list(numbers):\n    write(\" \".join([str(n) for n in numbers]))\n"}};
}

std::vector<Helper> python_arithmetic() {
  return {{"no_value", "stop",
           "def no_value():\n    stop(\"an expression has no value, as on division by 0\")\n"},
          {"at_least", "no_value",
           "def at_least(a, least):\n    return a if a >= least else no_value()\n"},
          {"nonzero", "no_value", "def nonzero(a):\n    return a if a != 0 else no_value()\n"},
          {"valuation", "", R"(def valuation(a, b):
    count = 0
    while a != 0 and a % b == 0:
        a //= b
        count += 1
    return count
)"},
          {"digits", "", R"(def digits(n, base):
    found = [n % base]
    while n >= base:
        n //= base
        found.append(n % base)
    return found[::-1]
)"},
          {"digit_count", "digits", "def digit_count(n, base):\n    return len(digits(n, base))\n"},
          {"popcount", "", "def popcount(a):\n    return bin(a).count(\"1\")\n"},
          {"is_prime", "",
           "def is_prime(n):\n    return n > 1 and all(n % d != 0 for d in range(2, math.isqrt(n) "
           "+ 1))\n"},
          {"least_prime_factor", "", R"(def least_prime_factor(n):
    return next((d for d in range(2, math.isqrt(max(n, 0)) + 1) if n % d == 0), n)
)"},
          {"prime_count", "is_prime", R"(def prime_count(n, last=None):
    """Of 2..n: those with no factor up to `last` but themselves (Legendre)."""
    if n < 2:
        return 0
    top = min(math.isqrt(n), last or n)
    return n - 1 - sum(prime_count(n // p, p - 1) - prime_count(p - 1) for p in range(2, top + 1) if is_prime(p))
)"},
          {"nim_product", "", R"(def nim_product(a, b):
    """By halves of 1, 2, 4, ... bits (Conway)."""
    if a < 2 or b < 2:
        return a * b
    half = 1
    while (a | b) >> 2 * half:
        half *= 2
    mask = (1 << half) - 1
    low = nim_product(a & mask, b & mask)
    mixed = nim_product(a >> half ^ a & mask, b >> half ^ b & mask)
    high = nim_product(nim_product(a >> half, b >> half), 1 << half - 1)
    return (mixed ^ low) << half | low ^ high
)"}};
}

std::vector<Helper> python_containers() {
  return {{"item_at", "stop", R"(def item_at(numbers, i):
    if not 0 <= i < len(numbers):
        stop("a list has no such index")
    return numbers[i]
)"},
          {"taken", "item_at", R"(def taken(heaps, amount, places):
    heaps = list(heaps)
    for i in places:
        heaps[i] = item_at(heaps, i) - amount
    return heaps
)"},
          {"reversed_list", "", "def reversed_list(numbers):\n    return numbers[::-1]\n"},
          {"sorted_list", "", "sorted_list = sorted\n"},
          {"without_zeros", "",
           "def without_zeros(numbers):\n    return [n for n in numbers if n != 0]\n"},
          {"joined", "", "def joined(numbers, more):\n    return numbers + more\n"},
          {"tail", "", "def tail(numbers, start):\n    return numbers[start:]\n"},
          {"contains", "", "def contains(numbers, n):\n    return n in numbers\n"},
          {"rank", "",
           "# How many numbers of an ascending list are at most a given one.\nrank = "
           "bisect.bisect_right\n"},
          {"divisors", "", R"(def divisors(n):
    small = [d for d in range(1, math.isqrt(max(n, 0)) + 1) if n % d == 0]
    return sorted({*small, *(n // d for d in small)})
)"},
          {"subsets", "stop", R"(def subsets(size):
    if size > 20:
        stop("a list has too many subsets")
    return [[i for i in range(size) if bits >> i & 1] for bits in range(1, 1 << size)]
)"},
          {"primes_upto", "", R"(def primes_upto(last):
    is_multiple = bytearray(last + 1)
    for n in range(2, math.isqrt(last) + 1):
        is_multiple[n * n::n] = b"\1" * len(range(n * n, last + 1, n))
    return [n for n in range(2, last + 1) if not is_multiple[n]]
)"},
          {"mex", "", R"(# The least number that is not among them.
def mex(values):
    seen = set(values)
    least = 0
    while least in seen:
        least += 1
    return least
)"},
          {"grow", "", "def grow(cells, size):\n    cells.extend([-1] * (size - len(cells)))\n"},
          {"pop", "", "pop = list.pop\n"},
          {"look_up", "", "def look_up(table, key):\n    return table.get(tuple(key), -1)\n"},
          {"store", "", "def store(table, key, n):\n    table[tuple(key)] = n\n"}};
}

/// A last Ctrl-Z is no part of the input.
constexpr std::string_view python_input = R"(re.sub(rb"\x1a\Z", b"", sys.stdin.buffer.read()))";

constexpr std::string_view python_words = R"(words = {}.split()
words_read = 0


def has_word():
    return words_read < len(words)
)";

constexpr std::string_view python_lines =
    R"(words = re.findall(rb"\S+|[\r\n]", {})  # With the ends of lines.
words_read = 0


def has_word():
    global words_read
    while words_read < len(words) and words[words_read].isspace():
        words_read += 1
    return words_read < len(words)
)";

constexpr std::string_view python_read_number = R"(def read_number(largest=None):
    global words_read
    if not {has_word}():
        stop("a number is missing")
    word = words[words_read]
    words_read += 1
    if not word.isdigit():
        stop("a word is not a natural number in plain digits")
    n = int(word)
    if largest is not None and n > largest:
        stop("a number is beyond the range of this program")
    return n
)";

constexpr std::string_view python_skip_word = R"(# The word may have ASCII, and letters in UTF-8.
def skip_word():
    global words_read
    if not {has_word}():
        stop("a word is missing")
    if not re.fullmatch(rb"({not_punctuation}[!-~]|[\xc3-\xdf][\x80-\xbf]|[\xe4-\xec][\x80-\xbf]{{2}})+", words[words_read]):
        stop("a word cannot be skipped")
    words_read += 1
)";

/// On a line these part the cells, or start a comment.
constexpr std::string_view python_punctuation = R"-((?![,;()\[\]{}\x22'#`]))-";

constexpr std::string_view python_read_end = R"(# Whether the words that end the input come next.
def read_end():
    global words_read
    has_word()
    seen = [word.lstrip(b"0") or b"0" if word.isdigit() else word for word in words[words_read:words_read + {count}]]
    if b" ".join(seen).decode("utf-8", "surrogateescape") != {words}{or_line_goes_on}:
        return False
    words_read += {count}
    return True
)";

std::vector<Helper> python_reader(const Reading& reading) {
  std::string input(python_input);
  if (reading.skipped_lines > 0) {
    input = fmt::format(R"(b"".join(re.split(rb"\r\n?|\n", {0}, maxsplit={1})[{1}:]))", input,
                        reading.skipped_lines);
  }
  const std::size_t count = reading.until.size();
  const std::string has_word = reading.by_lines ? "has_word_on_line" : "has_word";
  const std::string line_goes_on = fmt::format(
      " or b\"\".join(words[words_read + {}:words_read + {}]).strip()", count, count + 1);
  return {
      {"has_word", "",
       fmt::format(fmt::runtime(reading.by_lines ? python_lines : python_words), input)},
      {"has_word_on_line", "has_word",
       "def has_word_on_line():\n    return words_read < len(words) and not "
       "words[words_read].isspace()\n"},
      {"read_number", "stop " + has_word,
       fmt::format(python_read_number, fmt::arg("has_word", has_word))},
      {"skip_word", "stop " + has_word,
       fmt::format(python_skip_word, fmt::arg("has_word", has_word),
                   fmt::arg("not_punctuation", reading.by_lines ? python_punctuation : ""))},
      {"skip_lines", "has_word",
       "def skip_lines():\n    \"\"\"They were dropped as the input was cut into words.\"\"\"\n"},
      {"read_end", "has_word",
       fmt::format(python_read_end, fmt::arg("count", count),
                   fmt::arg("words", python_string(fmt::to_string(fmt::join(reading.until, " ")))),
                   fmt::arg("or_line_goes_on", reading.by_lines ? line_goes_on : ""))}};
}

}  // namespace

std::vector<Helper> python_helpers(const Reading& reading) {
  std::vector<Helper> all = python_basics();
  for (const std::vector<Helper>& more :
       {python_reader(reading), python_arithmetic(), python_containers(), python_data_helpers()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace boyi
