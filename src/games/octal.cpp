// Octal games, the four that have names, and Grundy's game.
#include "base/text.hpp"
#include "games/catalogue.hpp"
#include "language/heap_rules.hpp"

namespace boyi {
namespace {

constexpr const char* guy_smith = "Guy and Smith, 1956";

std::vector<int> read_code(std::string_view text, const Arguments& arguments) {
  const std::string plain = plain_text(text);
  const std::string_view code = trim(plain);
  const std::size_t point = code.find('.');
  if (code.empty()) arguments.fail(phrase("the code is missing"));
  if (point == std::string_view::npos) arguments.fail(phrase("the code needs its point"));
  const std::string_view lead = code.substr(0, point);
  if (!lead.empty() && lead != "0" && lead != "4")
    arguments.fail(phrase("only 0 or 4 may precede the point"));
  std::vector<int> digits = {lead == "4" ? Octal::two_heaps : 0};
  for (const char digit : code.substr(point + 1)) {
    if (digit < '0' || digit > '7')
      arguments.fail(phrase("{} has a digit that is not 0 to 7", quote(code)));
    digits.push_back(digit - '0');
  }
  if (digits.size() == 1 && lead != "4") arguments.fail(phrase("the code has no digits"));
  if (digits.size() - 1 > Octal::max_digits)
    arguments.fail(phrase("the code has more than 64 digits"));
  return digits;
}

std::shared_ptr<Ruleset> octal_game(std::string_view code, const Arguments& arguments) {
  const std::vector<int> digits = read_code(code, arguments);
  std::string text = "position n\n";
  for (std::size_t k = 0; k < digits.size(); ++k) {
    if ((digits[k] & Octal::nothing) != 0) text += fmt::format("take ({0}) if n == {0}\n", k);
    if ((digits[k] & Octal::one_heap) != 0) text += fmt::format("take ({0}) if n > {0}\n", k);
    if ((digits[k] & Octal::two_heaps) != 0)
      text += fmt::format("move (i) and (n - {0} - i) for i in 1..(n - {0}) / 2\n", k);
  }
  return written_game(arguments.game_name(), syntax_of(arguments.game_name(), text));
}

std::shared_ptr<Ruleset> grundys_game(const Arguments& /*arguments*/) {
  return written_game(
      "grundy", syntax_of("grundy", "position n\nmove (i) and (n - i) for i in 1..(n - 1) / 2\n"));
}

CatalogueEntry named_octal(const std::string& name, const char* title, const std::string& code,
                           const std::string& move, const std::string& theorem) {
  return {.info = {.name = name,
                   .usage = name,
                   .position = "the size of each heap",
                   .move = move,
                   .theorem = theorem,
                   .source = guy_smith,
                   .example = name + " 10",
                   .title = title},
          .make = [code](const Arguments& arguments) { return octal_game(code, arguments); },
          .samples = {name},
          .code = code};
}

constexpr const char* periodic =
    "Its Grundy values are periodic: 'boyi period' finds and proves that.";
constexpr const char* unsolved =
    "No period is known, so answers come from a table of Grundy values.";

}  // namespace

CatalogueEntry octal_entry() {
  return {
      .info = {.name = "octal",
               .usage = "octal:CODE",
               .position = "the size of each heap",
               .move = "Take from one heap and perhaps split it, as the code says",
               .theorem = "Digit k after the point governs taking k counters. It adds 1 if "
                          "nothing may be left, "
                          "2 if one heap, and 4 if two. A 4 before the point allows a split "
                          "that takes nothing. "
                          "With t digits, if G(n+p) = G(n) for 1 <= e <= n < 2e+p+t, then so "
                          "it is for all n >= e.",
               .source = guy_smith,
               .example = "octal:0.77 10",
               .title = "Octal games"},
      .make = [](const Arguments& arguments) { return octal_game(arguments.text(), arguments); },
      .samples = {"octal:4.07", "octal:.123", "octal:0.4", "octal:0.0", "octal:0.156"}};
}

CatalogueEntry kayles_entry() {
  return named_octal("kayles", "Kayles", "0.77",
                     "Knock down one pin, or two neighbours, anywhere in a row", periodic);
}

CatalogueEntry dawson_entry() {
  return named_octal("dawson", "Dawson's chess", "0.137",
                     "Take a counter from a row, with its neighbours", periodic);
}

CatalogueEntry treblecross_entry() {
  return named_octal("treblecross", "Treblecross", "0.007",
                     "Take three neighbours from anywhere in a row", unsolved);
}

CatalogueEntry officers_entry() {
  return named_octal("officers", "Officers", "0.6", "Take one counter and leave one heap or two",
                     unsolved);
}

CatalogueEntry grundy_entry() {
  return {.info = {.name = "grundy",
                   .usage = "grundy",
                   .position = "the size of each heap",
                   .move = "Split one heap into two unequal heaps",
                   .theorem = unsolved,
                   .source = "Grundy, 1939",
                   .example = "grundy 8",
                   .title = "Grundy's game"},
          .make = grundys_game,
          .samples = {"grundy"}};
}

}  // namespace boyi
