#include "language/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "boyi/language.hpp"

namespace boyi {
namespace {

bool in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || !is_ascii(c); }

/// Of one character in single quotes, if the text starts with that. Otherwise 0.
std::size_t length_of_character(std::string_view text) {
  char32_t code = 0;
  const std::size_t inside =
      text.size() > 2 && text[0] == '\'' ? decode_utf8(text.substr(1), code) : 0;
  return inside > 0 && text.substr(1 + inside).starts_with('\'') ? inside + 2 : 0;
}

}  // namespace

int Token::bracket() const {
  if (text == "(" || text == "[" || text == "{") return 1;
  return text == ")" || text == "]" || text == "}" ? -1 : 0;
}

bool is_keyword(std::string_view name) {
  static const std::set<std::string_view> keywords = {"and", "or", "not",  "xor",      "for",
                                                      "in",  "if", "upto", "unordered"};
  return keywords.contains(name);
}

Tokens::Tokens(Phrase origin, std::string line, int line_number)
    : origin_(std::move(origin)), line_(std::move(line)), line_number_(line_number) {
  static const std::set<std::string_view> pairs = {"..", "<=", ">=", "==", "!=", "&&",
                                                   "||", "<<", ">>", "**", "//"};
  const std::string_view text = line_;
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size() && text[at] != '#'; at = end) {
    end = at + 1;
    if (is_blank(text[at])) continue;
    Token::Kind kind = Token::Kind::sign;
    if (in_name(text[at])) {
      kind = is_digit(text[at]) ? Token::Kind::number : Token::Kind::name;
      while (end < text.size() && in_name(text[end])) ++end;
    } else if (const std::size_t length = length_of_character(text.substr(at)); length > 0) {
      kind = Token::Kind::character;
      end = at + length;
    } else if (pairs.contains(text.substr(at, 2))) {
      ++end;
    }
    tokens_.push_back({kind, std::string(text.substr(at, end - at)), at});
  }
  tokens_.push_back({Token::Kind::end, "",
                     tokens_.empty() ? 0 : tokens_.back().column + tokens_.back().text.size()});
}

std::string Tokens::text() const {
  std::string joined;
  std::size_t end = tokens_[0].column;
  for (const Token& token : tokens_) {
    joined += (token.column > end ? " " : "") + token.text;
    end = token.column + token.text.size();
  }
  return joined;
}

std::optional<std::size_t> Tokens::find(std::string_view text) const {
  int depth = 0;
  for (std::size_t i = at_; i < tokens_.size() && depth >= 0; ++i) {
    if (depth == 0 && tokens_[i].text == text) return i;
    depth += tokens_[i].bracket();
  }
  return std::nullopt;
}

const Token& Tokens::next() {
  const Token& token = peek();
  if (!at_end()) ++at_;
  return token;
}

bool Tokens::accept(std::string_view text) {
  if (peek().text != text) return false;
  next();
  return true;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) fail_expected(fmt::format("'{}'", text), text);
}

void Tokens::expect_end() const {
  if (!at_end()) fail_expected(phrase("the end of the line"));
}

void Tokens::fail_expected(const Phrase& what, std::string_view sign) const {
  const Token& token = peek();
  const Token& last = tokens_[at_ == 0 ? 0 : at_ - 1];
  if (token.text == "=" && sign != "in") fail(token, phrase("'=' compares nothing; write '=='"));
  if (token.text == "**") fail(token, phrase("a power is written with '^'"));
  if (token.text == "//")
    fail(token, phrase("'/' already rounds down, and a comment starts with '#'"));
  if (token.text == ":" && sign == "]")
    fail(token, phrase("a slice is written h[1..3], and has both its ends"));
  if (token.text == "'" || token.text == "\"")
    fail(token,
         phrase("single quotes hold one character, as in 'a'; a word is a list, as in ['a', 'b']"));
  if (token.text == "?") fail(token, phrase("a choice is written (A if CONDITION else B)"));
  if (token.text == ".")
    fail(token, phrase("numbers are whole, and a range is written with two points: 1..3"));
  if (at_ > 0 && last.kind == Token::Kind::number &&
      (token.text == "(" || (token.kind == Token::Kind::name && !is_keyword(token.text) &&
                             token.text.size() <= 2 && token.text != "to"))) {
    fail(token, phrase("an operator is missing; write {} * {}", last.text,
                       token.text == "(" ? "(...)" : token.text));
  }
  fail(token, phrase("expected {}, but {}{}", what,
                     at_end() ? phrase("the line ends") : phrase("found {}", quote(token.text)),
                     token.kind == Token::Kind::name && !is_keyword(token.text)
                         ? suggestion(token.text, {"for", "if", "in", "and", "upto", "unordered",
                                                   "positive", "else", "from"})
                         : ""));
}

Phrase Tokens::pointing_at(std::size_t column, const Phrase& message) const {
  constexpr std::size_t context = 100;
  const std::size_t start = column - std::min(column, context);
  std::string before = (start > 0 ? "..." : "") + printable(line_.substr(start, column - start));
  std::string indent;
  for (std::size_t at = 0, tab = 0; tab != std::string::npos; at = tab + 1) {
    tab = before.find('\t', at);
    indent.append(display_width(before.substr(at, tab - at)), ' ');
    if (tab != std::string::npos) indent += '\t';
  }
  const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
  const auto characters =
      1 + std::count_if(line_.begin(), line_.begin() + static_cast<long>(column), starts_character);
  const bool is_in_file = line_number_ > 0;
  const Place place = {is_in_file ? origin_.text : "",
                       static_cast<std::size_t>(std::max(line_number_, 1)),
                       static_cast<std::size_t>(characters)};
  const Phrase heading = origin_ + (is_in_file ? fmt::format(":{}", line_number_) : "") +
                         fmt::format(":{}: ", characters);
  return placed(place, heading + as_cause(message) +
                           fmt::format("\n  {}{}\n  {}^", before,
                                       printable(line_.substr(column, context)), indent));
}

void Tokens::fail(const Token& token, const Phrase& message) const {
  throw InputError(pointing_at(token.column, message));
}

}  // namespace boyi
