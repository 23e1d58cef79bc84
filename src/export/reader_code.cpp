// How an emitted program reads. It takes plain digits between plain white space, and stops at the
// rest, so wherever it goes on it has read what `batch` would. It looks one character ahead.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "export/decider.hpp"

namespace boyi {
namespace {

constexpr std::string_view advance_code = R"(
int ahead = ' ';  // The first character of the input that is not read yet.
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

constexpr std::string_view unread_code =
    "std::vector<int> unread;  // What `read_end` has put back, to follow it. The next is last.\n";

constexpr std::string_view read_again_code = R"(  if (!unread.empty()) {
    ahead = unread.back();
    return unread.pop_back();
  }
)";

constexpr std::string_view on_line_code = R"(
bool has_word_on_line() {
  while (at_space() && ahead != '\n' && ahead != '\r') advance();
  return at_word();
}
)";

constexpr std::string_view read_number_code = R"(
Number read_number(unsigned long long largest = LLONG_MAX) {{
  if (!{has_word}()) stop("a number is missing");
  unsigned long long n = 0;
  for (; at_digit() && n <= LLONG_MAX / 10; advance()) n = 10 * n + (ahead - '0');
  if (at_digit() || n > largest) stop("a number is beyond the range of this program");
  if (at_word()) stop("a word is not a natural number in plain digits");
  return Number(n);
}}
)";

// The leading bytes are those of the alphabets, and of Chinese and Korean. Among the others are
// characters that `batch` takes for a space, or drops.
constexpr std::string_view skip_word_code = R"(
// The word may have ASCII, and letters in UTF-8.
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
constexpr std::string_view punctuation_test = R"-( || std::strchr(",;()[]{}\"'#`", ahead))-";

constexpr std::string_view skip_line_code = R"(
void skip_line() {
  while (ahead != EOF && ahead != '\n' && ahead != '\r') advance();
  if (ahead == '\r') advance();
  if (ahead == '\n') advance();
}
)";

constexpr std::string_view read_end_code = R"(
// Whether the words that end the input come next. Any others are put back.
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
  for (; !seen.empty(); seen.pop_back()) unread.push_back(static_cast<unsigned char>(seen.back()));
  advance();
  return false;
}}
)";

constexpr std::string_view line_ends_code = R"(
bool next_line() {{
{at_end}  return has_word();
}}

void end_line() {{
  if (has_word_on_line()) stop("a line has too many words");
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

}  // namespace

std::string reader_code(const EmitJob& job, std::string_view main) {
  const bool by_lines = job.goes_by_lines();
  const Names until = end_words(job.options.batch.until);
  const char* has_word = by_lines ? "has_word_on_line" : "has_word";
  const auto is_called = [&](std::string_view call) { return main.find(call) != main.npos; };

  std::string code = fmt::format(advance_code, fmt::arg("unread", until.empty() ? "" : unread_code),
                                 fmt::arg("again", until.empty() ? "" : read_again_code));
  if (by_lines) code += on_line_code;
  code += fmt::format(read_number_code, fmt::arg("has_word", has_word));
  if (is_called("skip_word()")) {
    code += fmt::format(skip_word_code, fmt::arg("has_word", has_word),
                        fmt::arg("or_punctuation", by_lines ? punctuation_test : ""));
  }
  if (is_called("skip_line()")) code += skip_line_code;
  if (!until.empty()) {
    code += fmt::format(read_end_code, fmt::arg("is_other_word", is_other_word(until[0])),
                        fmt::arg("count", until.size()), fmt::arg("has_word", has_word),
                        fmt::arg("words", cpp_string(fmt::format("{} ", fmt::join(until, " ")))),
                        fmt::arg("and_line_ends", by_lines ? " && !has_word_on_line()" : ""));
  }
  if (by_lines) {
    code +=
        fmt::format(line_ends_code,
                    fmt::arg("at_end", until.empty() ? "" : "  if (read_end()) std::exit(0);\n"));
  }
  return code;
}

}  // namespace boyi
