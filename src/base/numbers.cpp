#include "base/numbers.hpp"

#include <algorithm>

#include "base/phrase.hpp"
#include "boyi/error.hpp"

namespace boyi {

bool is_small(const Position& position) {
  return std::all_of(position.begin(), position.end(), [](const Number& n) { return is_small(n); });
}

Word to_word(const Number& n) {
  if (is_small(n)) return clamp_to_word(n);
  throw LimitError(phrase(
      "{} is beyond search, and no closed form or proved pattern answers this question", brief(n)));
}

std::vector<Word> to_words(const Position& position) {
  std::vector<Word> words(position.size());
  std::transform(position.begin(), position.end(), words.begin(), to_word);
  return words;
}

Position to_position(Words words) {
  Position position;
  position.reserve(words.size());
  for (const Word n : words) position.push_back(to_number(n));
  return position;
}

Phrase brief(const Number& n) {
  std::string digits = n.get_str();
  if (digits.size() <= 40) return digits;
  return phrase("{}...{} ({} digits)", digits.substr(0, 10), digits.substr(digits.size() - 10),
                digits.size());
}

Phrase brief(const Position& position) {
  constexpr std::size_t most = 12;
  Phrase text;
  for (std::size_t i = 0; i < std::min(position.size(), most); ++i) {
    text += (i > 0 ? " " : "") + brief(position[i]);
  }
  return position.size() > most ? text + " ..." : text;
}

std::string to_string(const Position& position) {
  std::string text;
  for (const Number& n : position) {
    if (!text.empty()) text += ' ';
    text += is_small(n) ? std::to_string(clamp_to_word(n)) : n.get_str();
  }
  return text;
}

std::string to_bytes(const Number& n) {
  std::string bytes((bit_length(n) + 7) / 8, '\0');
  mpz_export(bytes.data(), nullptr, -1, 1, 0, 0, n.get_mpz_t());
  return bytes;
}

Number from_bytes(std::string_view bytes) {
  Number n;
  mpz_import(n.get_mpz_t(), bytes.size(), -1, 1, 0, 0, bytes.data());
  // GMP's count of digits may be one too many.
  if (mpz_sizeinbase(n.get_mpz_t(), 10) <= max_digits) return n;
  Number bound;
  mpz_ui_pow_ui(bound.get_mpz_t(), 10, max_digits);
  if (n >= bound) throw InputError(phrase("a number may have 10^7 digits at most"));
  return n;
}

}  // namespace boyi
