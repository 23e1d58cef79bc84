#include "input/position_line.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

/// Short spellings such as 10^9999999 must not fill the memory: about 100,000,000 digits a line.
constexpr std::size_t max_line_bits = 333'000'000;

constexpr std::size_t bytes_per_number = 64;  // With the spare room of a growing vector.

bool is_quote(char c) { return c == '"' || c == '\''; }
bool is_opening(char c) { return c == '(' || c == '[' || c == '{'; }
bool is_closing(char c) { return c == ')' || c == ']' || c == '}'; }
bool ends_cell(char c) { return c == ',' || c == ';'; }
bool ends_number(char c) {
  return is_blank(c) || ends_cell(c) || is_quote(c) || is_opening(c) || is_closing(c);
}

/// 1,234 or 12,345,678.0
bool looks_grouped(std::vector<std::string_view> pieces) {
  pieces.back() = pieces.back().substr(0, pieces.back().find('.'));
  const auto group = [](std::string_view piece) { return piece.size() == 3 && all_digits(piece); };
  return all_digits(pieces[0]) && pieces[0].size() <= 3 && pieces[0][0] != '0' &&
         std::all_of(pieces.begin() + 1, pieces.end(), group);
}

/// True of -1 and -4E+03. In -1+2 the sign would be that of the first term alone.
bool has_one_sign(std::string_view text) {
  const auto is_sign = [](char c) { return c == '+' || c == '-'; };
  const auto starts_term = [&](char before, char c) {
    return is_sign(c) && before != 'e' && before != 'E';
  };
  return text.size() > 1 && is_sign(text[0]) &&
         std::ranges::adjacent_find(text, starts_term) == text.end();
}

class LineReader {
 public:
  LineReader(std::string_view line, Position& numbers, Budget& budget,
             std::span<const std::string> columns, bool has_signs)
      : line_(line), numbers_(numbers), budget_(budget), columns_(columns), has_signs_(has_signs) {}

  void read() {
    for (std::size_t at = 0; at < line_.size();) {
      if (ends_number(line_[at])) {
        punctuation(line_[at++]);
        continue;
      }
      // A cluster is numbers with nothing but single commas between them.
      const std::size_t start = at;
      do {
        if (at > start) ++at;
        const std::size_t first = at;
        while (at < line_.size() && !ends_number(line_[at])) ++at;
        number(line_.substr(first, at - first));
      } while (at + 1 < line_.size() && line_[at] == ',' && !ends_number(line_[at + 1]));
      cluster(line_.substr(start, at - start));
    }
    if (quote_ != 0) throw InputError(phrase("a quote is not closed"));
    if (depth_ > 0) throw InputError(phrase("a bracket is not closed"));
    if (clusters_ > 1 && !grouped_.empty()) fail_grouped(grouped_);
    if (clusters_ > 1 && !decimal_.empty() && other_separator_) {
      throw InputError(
          phrase("{} may have a decimal comma; use one kind of separator", quote(decimal_)));
    }
    numbers_.resize(count_);
  }

 private:
  [[noreturn]] static void fail_grouped(std::string_view text) {
    throw InputError(phrase(
        "the commas in {} may group digits; write 1000 or 1_000, or put a space after each comma",
        quote(text)));
  }

  void punctuation(char c) {
    if (c == ';' || c == '\t' || is_quote(c)) other_separator_ = true;
    if (ends_cell(c)) ++separators_;
    if (is_quote(c)) quote_ = quote_ == c ? '\0' : quote_ == 0 ? c : quote_;
    if (is_opening(c)) {
      if (count_ > 0)
        throw InputError(phrase("brackets go round a whole position, one on each line"));
      ++depth_;
    }
    if (is_closing(c)) {
      if (depth_-- == 0) throw InputError(phrase("a bracket is closed that was not opened"));
      closed_ = true;
    }
  }

  void number(std::string_view text) {
    if (closed_) throw InputError(phrase("brackets go round a whole position, one on each line"));
    if (count_ > 0 && separators_ > 1)
      throw InputError(phrase("a cell between two numbers is empty"));
    separators_ = 0;
    if (count_ == numbers_.size()) numbers_.emplace_back();
    const bool skipped = count_ < columns_.size() && columns_[count_] == "_";
    Number& n = numbers_[count_++];
    const bool is_signed = has_signs_ && has_one_sign(text);
    n = skipped ? Number(0) : parse_number(text.substr(is_signed ? 1 : 0));
    if (is_signed && text[0] == '-') n = -n;
    bits_ += bit_length(n);
    budget_.spend(50 + bit_length(n));
    const std::size_t bytes = bytes_per_number * count_ + bits_ / 8;
    budget_.require_memory(static_cast<double>(bytes));
    if (bits_ > max_line_bits)
      throw InputError(phrase("the numbers have over 100,000,000 digits in all"));
  }

  void cluster(std::string_view text) {
    ++clusters_;
    if (text.find(',') == std::string_view::npos) return;
    const std::vector<std::string_view> pieces = split(text, ',');
    if (looks_grouped(pieces)) {
      if (quote_ != 0 || text.find(",0") != std::string_view::npos) fail_grouped(text);
      grouped_ = text;
    }
    if (pieces.size() == 2) decimal_ = text;
  }

  std::string_view line_;
  Position& numbers_;
  Budget& budget_;
  std::span<const std::string> columns_;
  bool has_signs_;
  std::size_t count_ = 0;
  std::size_t bits_ = 0;
  std::size_t clusters_ = 0;
  std::size_t separators_ = 0;  // Since the last number.
  std::size_t depth_ = 0;
  char quote_ = 0;
  bool closed_ = false;
  bool other_separator_ = false;
  std::string_view grouped_;
  std::string_view decimal_;
};

void read_line(std::string_view line, Position& numbers, Budget& budget,
               std::span<const std::string> columns, bool has_signs) {
  std::string plain;
  if (std::any_of(line.begin(), line.end(), [](char c) { return !is_ascii(c) || c == '\x1A'; })) {
    refuse_spaced_groups(line.substr(0, line.find('#')));
    line = plain = plain_text(line);
  }
  const std::size_t comment = line.find('#');
  if (comment != std::string_view::npos && is_error_cell(line.substr(comment))) {
    const std::string_view cell = line.substr(comment);
    throw InputError(phrase("{} is a spreadsheet's error",
                            printable(cell.substr(0, cell.find_first_of(" \t,;\"")))));
  }
  // A spreadsheet quotes a comment that holds a comma, and a chat puts fences round data.
  if ((comment == 1 && line[0] == '"') || line.starts_with("```")) line = {};
  LineReader(line.substr(0, comment), numbers, budget, columns, has_signs).read();
}

}  // namespace

// Typesetters and some locales group digits with a no-break or a thin space.
void refuse_spaced_groups(std::string_view line) {
  for (const std::string_view space : {"\u202F", "\u2009", "\xA0"}) {
    for (std::size_t at = 0; (at = line.find(space, at)) != std::string_view::npos;) {
      std::size_t start = at > 0 && line[at - 1] == '\xC2' ? at - 1 : at;
      at += space.size();
      std::size_t end = at;
      while (end < line.size() && is_digit(line[end])) ++end;
      std::size_t digits = 0;
      for (; start > 0 && is_digit(line[start - 1]); --start) ++digits;
      if (digits >= 1 && digits <= 3 && end - at == 3) {
        throw InputError(phrase("the special space in {} may group digits; write plain digits",
                                quote(line.substr(start, end - start))));
      }
    }
  }
}

bool is_error_cell(std::string_view text) {
  const auto cells = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(cells, [&](const char* cell) { return text.starts_with(cell); });
}

void read_position(std::string_view line, Position& numbers, Budget& budget,
                   std::span<const std::string> columns) {
  read_line(line, numbers, budget, columns, false);
}

void read_integers(std::string_view line, Position& numbers, Budget& budget) {
  read_line(line, numbers, budget, {}, true);
}

Position parse_position(std::string_view line) {
  Position numbers;
  Budget budget({.max_seconds = std::nullopt});
  read_position(line, numbers, budget);
  return numbers;
}

bool is_heading(std::string_view line) {
  const std::string plain = plain_text(line);
  const auto first = std::find_if_not(plain.begin(), plain.end(), ends_number);
  const std::string word = lower_case({first, std::find_if(first, plain.end(), ends_number)});
  for (const char* missing : {"nan", "na", "n/a", "inf", "infinity", "null", "none"}) {
    if (word == missing) return false;
  }
  return first != plain.end() && (is_letter(*first) || !is_ascii(*first));
}

}  // namespace boyi
