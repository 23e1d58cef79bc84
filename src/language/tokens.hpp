// One line of the rule language as tokens, and errors that point into it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/phrase.hpp"
#include "boyi/number.hpp"

namespace boyi {

struct Token {
  enum class Kind { name, number, character, sign, end };

  /// 1 if it opens a bracket, and −1 if it closes one.
  int bracket() const;

  Kind kind = Kind::end;
  std::string text;
  std::size_t column = 0;  ///< In bytes, from 0.
};

class Tokens {
 public:
  /// `line` is plain text. Each message starts with `origin` and the line's number, if it has one.
  Tokens(Phrase origin, std::string line, int line_number = 0);

  /// Its place in a file, from 1. It is 0 for a text that stands by itself.
  int line_number() const { return line_number_; }
  /// The tokens as a text, with no comment, and with one space wherever the line has a gap.
  std::string text() const;

  const std::vector<Token>& all() const { return tokens_; }
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  bool at_end() const { return peek().kind == Token::Kind::end; }

  std::size_t place() const { return at_; }
  void seek(std::size_t place) { at_ = place; }
  /// The place of the next such token that is in no further brackets, if it comes before the
  /// present ones close.
  std::optional<std::size_t> find(std::string_view text) const;

  const Token& next();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  void expect_end() const;

  /// The message with its place, the line, and a caret under that byte.
  Phrase pointing_at(std::size_t column, const Phrase& message) const;
  /// Throws InputError, pointing at the token.
  [[noreturn]] void fail(const Token& token, const Phrase& message) const;
  /// The same for the next token, naming the likely slip if there is one. `sign` is the one token
  /// that would do, if only one would.
  [[noreturn]] void fail_expected(const Phrase& what, std::string_view sign = "") const;

 private:
  Phrase origin_;
  std::string line_;
  int line_number_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

bool is_keyword(std::string_view name);

}  // namespace boyi
