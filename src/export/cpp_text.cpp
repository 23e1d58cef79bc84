// The text of emitted programs: names, literals, and the helpers that expressions call.
#include <algorithm>

#include "base/text.hpp"
#include "export/cpp_expression.hpp"
#include "language/evaluator.hpp"

namespace boyi {
namespace {

struct Helper {
  std::string_view name;
  std::string_view needs;
  std::string_view code;
};

static_assert(max_subset_base == 20, "the helper `subsets` has this number");

// Each comes after those that it needs.
constexpr Helper helper_table[] = {
    {"Wide", "", "__extension__ using Wide = __int128;\n"},
    {"List", "", "using List = std::vector<Number>;\n"},
    {"stop", "", R"([[noreturn]] void stop(const char* why) {
  std::fprintf(stderr, "error: %s\n", why);
  std::exit(2);
}
)"},
    {"no_value", "stop",
     "[[noreturn]] Number no_value() { stop(\"an expression has no value, as on division by 0\"); "
     "}\n"},
    {"at_least", "no_value",
     "template <class T>\nT at_least(T a, int least) { return a >= least ? a : no_value(); }\n"},
    {"nonzero", "no_value",
     "template <class T>\nT nonzero(T a) { return a != 0 ? a : no_value(); }\n"},
    {"item_at", "List", R"(Number item_at(const List& list, Number i) {
  if (i < 0 || i >= Number(list.size())) stop("a list has no such index");
  return list[i];
}
)"},
    {"decimal", "Wide",
     "std::string decimal(Wide n) { return (n < 10 ? \"\" : decimal(n / 10)) + char('0' + n % 10); "
     "}\n"},
    {"modulo", "",
     "// It has the sign of b.\ntemplate <class T>\nT modulo(T a, T b) { return a % b != 0 && (a < "
     "0) != (b < 0) ? a % b + b : a % b; }\n"},
    {"quotient", "",
     "// It rounds down.\ntemplate <class T>\nT quotient(T a, T b) { return a / b - (a % b != 0 && "
     "(a < 0) != (b < 0)); }\n"},
    {"magnitude", "", "template <class T>\nT magnitude(T a) { return a < 0 ? -a : a; }\n"},
    {"valuation", "",
     "template <class T>\nNumber valuation(T a, T b) { return a == 0 || a % b != 0 ? 0 : 1 + "
     "valuation<T>(a / b, b); }\n"},
    {"digit_count", "",
     "template <class T>\nNumber digit_count(T a, T b) { return a < b ? 1 : 1 + digit_count<T>(a / "
     "b, b); }\n"},
    {"popcount", "",
     "template <class T>\nNumber popcount(T a) { return a == 0 ? 0 : (a % 2 != 0) + popcount<T>(a "
     "/ 2); }\n"},
    {"gcd", "",
     "template <class T>\nT gcd(T a, T b) { return b != 0 ? gcd<T>(b, a % b) : a < 0 ? -a : a; "
     "}\n"},
    {"power", "",
     "template <class T>\nT power(T a, T b) { return b == 0 ? 1 : a * power<T>(a, b - 1); }\n"},
    {"is_prime", "", R"(bool is_prime(Number n) {
  for (Number d = 2; d <= n / d; ++d) {
    if (n % d == 0) return false;
  }
  return n > 1;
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
     R"(// x·√c, rounded down. The estimate is corrected by r² − c·x², which is exact as it is small, even
// where its two terms wrap round.
Wide times_root(Wide x, Wide c) {
  __extension__ using Bits = unsigned __int128;
  const auto excess = [&](Wide r) { return Wide(Bits(r) * Bits(r) - Bits(c) * Bits(x) * Bits(x)); };
  Wide r = Wide(static_cast<long double>(x) * std::sqrt(static_cast<long double>(c)));
  while (excess(r) > 0) --r;
  while (excess(r + 1) <= 0) ++r;
  return r;
}
)"},
    {"fit", "Wide", R"(// Every negative number is alike to the rules.
Number fit(Wide n) {
  if (n >= Wide(1) << 62) stop("play has reached too large a number");
  return n < 0 ? -1 : Number(n);
}
)"},
    {"taken", "item_at", R"(List taken(List heaps, Number amount, const List& places) {
  for (Number i : places) heaps[i] = item_at(heaps, i) - amount;
  return heaps;
}
)"},
    {"reversed", "List",
     "List reversed(const List& list) { return {list.rbegin(), list.rend()}; }\n"},
    {"digits", "List", R"(List digits(Number n, Number base) {
  List found = n < base ? List() : digits(n / base, base);
  found.push_back(n % base);
  return found;
}
)"},
    {"divisors", "List", R"(List divisors(Number n) {
  List found;
  for (Number d = 1; d <= n / d; ++d) {
    if (n % d == 0) found.push_back(d);
    if (n % d == 0 && d != n / d) found.push_back(n / d);
  }
  return found;
}
)"},
    {"subsets", "List", R"(std::vector<List> subsets(std::size_t size) {
  if (size > 20) stop("a list has too many subsets");
  std::vector<List> found = {{}};
  for (std::size_t i = 0; i < size; ++i) {
    for (List one : std::vector<List>(found)) found.push_back((one.push_back(i), one));
  }
  return {found.begin() + 1, found.end()};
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
    {"mex", "", R"(// The least number that is not among them.
int mex(const std::vector<int>& values) {
  std::vector<bool> seen(values.size() + 1);
  for (std::size_t value : values) {
    if (value < seen.size()) seen[value] = true;
  }
  return int(std::find(seen.begin(), seen.end(), false) - seen.begin());
}
)"}};

/// What C++, its library's macros or the program's own text may mean.
bool is_reserved(const std::string& name) {
  static const std::string words =
      " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char "
      "char16_t char32_t char8_t class co_await "
      "co_return co_yield compl concept const const_cast consteval constexpr constinit continue "
      "decltype default delete do double "
      "dynamic_cast else enum errno explicit export extern false float for friend goto i386 if "
      "inline int linux long mutable "
      "namespace new noexcept not not_eq nullptr offsetof operator or or_eq private protected "
      "public register reinterpret_cast "
      "requires return short signed sizeof static static_assert static_cast std stderr stdin "
      "stdout struct switch template this "
      "thread_local throw true try typedef typeid typename typeof union unix unsigned using "
      "virtual void volatile wchar_t while xor "
      "xor_eq math_errhandling alloca "
      "above_one accepts advance ahead aim allowed at_digit at_space at_word before cell change "
      "chosen end_line exists filled found grundy has_word has_word_on_line height "
      "index is_final known later least line loses "
      "main most moves next_line next_state note_moves number option options outcome part parts "
      "period "
      "position preperiod read_end read_number result row side skip_line skip_word solve stack sum "
      "table take terms top value "
      "values "
      "unread waiting wanted word ";
  const auto is_helper = [&](const Helper& helper) { return helper.name == name; };
  const bool may_be_macro = name.size() > 2 && lower_case(name) != name;
  return may_be_macro || name[0] == '_' || words.find(" " + name + " ") != std::string::npos ||
         std::ranges::any_of(helper_table, is_helper);
}

}  // namespace

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (char32_t code = 0; !text.empty();) {
    const std::size_t length = decode_utf8(text, code);
    // Letters of other scripts stay as they are, but no mark that could reorder the line.
    const bool is_shown =
        length > 0 && ((code >= ' ' && code < 0x7F) || (code >= 0xA1 && code < 0x600) ||
                       (code >= 0x2E80 && code < 0xD800));
    for (const char c : text.substr(0, std::max<std::size_t>(length, 1))) {
      if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) literal += '\\';
      literal +=
          is_shown ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return literal + "\"";
}

// A backslash or a trigraph at the end of a comment would take the next line with it.
std::string cpp_comment(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    std::string shown = printable(line);
    std::replace(shown.begin(), shown.end(), '\\', '/');
    std::replace(shown.begin(), shown.end(), '?', '_');
    lines += "// " + shown + "\n";
  }
  return lines;
}

std::string CppWriter::name_for(const std::string& wanted) {
  const bool is_plain = !wanted.empty() && std::ranges::all_of(wanted, is_ascii) &&
                        wanted.find("__") == std::string::npos;
  const std::string stem = !is_plain ? "x"
                           : is_reserved(wanted)
                               ? "the_" + lower_case(wanted.substr(wanted[0] == '_' ? 1 : 0))
                               : wanted;
  for (int i = 1;; ++i) {
    std::string name = i == 1 ? stem : fmt::format("{}_{}", stem, i);
    if (names_.insert(name).second) return name;
  }
}

std::string CppWriter::shared_name(const std::string& wanted, bool own) {
  std::string& name = shared_[{wanted, own}];
  if (name.empty()) name = name_for(wanted);
  return name;
}

std::string CppWriter::use(const std::string& helper) {
  const Helper* found = std::ranges::find(helper_table, helper, &Helper::name);
  assert(found != std::end(helper_table));
  if (!found->needs.empty()) use(std::string(found->needs));
  helpers_.insert(helper);
  return helper;
}

std::string CppWriter::preamble() const {
  std::string text = "using Number = long long;\n";
  for (const Helper& helper : helper_table) {
    // Every program can stop, if only as it reads.
    if (helper.name != "stop" && !helpers_.contains(std::string(helper.name))) continue;
    if (helper.name != "Wide" && helper.name != "List") text += "\n";
    text += helper.code;
  }
  return tables_.empty() ? text : text + "\n" + tables_;
}

}  // namespace boyi
