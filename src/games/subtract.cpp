// Subtraction games: take one of the listed amounts.
#include "base/sequences.hpp"
#include "base/text.hpp"
#include "games/catalogue.hpp"

namespace boyi {
namespace {

/// The ranges of the rule language that the amounts stand for.
std::vector<std::string> read_amounts(const Arguments& arguments) {
  const std::string plain = lower_case(plain_text(arguments.text()));
  std::string_view text = trim(plain);
  if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
  if (text.empty()) arguments.fail(phrase("the amounts are missing"));
  if (is_letter(text[0])) {
    std::vector<std::string> names;
    using enum Sequence::Kind;
    for (const Sequence::Kind kind : {squares, cubes, primes, fibonacci, powers}) {
      if (names.emplace_back(Sequence{kind}.name()) == text)
        return {kind == powers ? "powers(2)" : names.back()};
    }
    const Phrase hint = suggestion(text, names);
    arguments.fail(phrase(
        "unknown sequence {}{}", quote(text),
        hint.empty() ? phrase("; there are squares, cubes, primes, fibonacci and powers2") : hint));
  }
  std::vector<std::string> ranges;
  for (const std::string_view piece : split(text, ',')) {
    const std::size_t dots = piece.find("..");
    Number low;
    Number high;
    try {
      low = parse_number(piece.substr(0, dots));
      high = dots == std::string_view::npos ? low : parse_number(piece.substr(dots + 2));
    } catch (const InputError& error) {
      arguments.fail(error.words());
    }
    if (low == 0) arguments.fail(phrase("an amount must be at least 1"));
    if (low > high) arguments.fail(phrase("{} is an empty range", quote(piece)));
    ranges.push_back(fmt::format("{}..{}", low, high));
  }
  return ranges;
}

std::shared_ptr<Ruleset> subtraction_game(const Arguments& arguments) {
  std::string text = "position n\n";
  for (const std::string& range : read_amounts(arguments))
    text += "take (k) for k in " + range + "\n";
  auto game = written_game(arguments.game_name(), syntax_of(arguments.game_name(), text));
  game->wording.rule = phrase("take one of the amounts {}", quote(arguments.text()));
  return game;
}

}  // namespace

CatalogueEntry subtract_entry() {
  return {
      .info = {.name = "subtract",
               .usage = "subtract:AMOUNTS",
               .position = "the size of each heap",
               .move = "Take a listed amount from one heap",
               .theorem =
                   "AMOUNTS is a list of numbers and ranges (1,3,4 or 2..5), or squares, cubes, "
                   "primes, "
                   "fibonacci or powers2. With a largest amount m, the Grundy values are periodic "
                   "from the point "
                   "where m values in a row repeat. One range p..q gives a heap of n the value (n "
                   "mod (p+q)) / p, "
                   "rounded down. Under misère play heaps behave as Nim heaps of their values.",
               .source = "Golomb, 1966; misère play: Ferguson, 1974",
               .example = "subtract:1,3,4 100",
               .title = "Subtraction games"},
      .make = subtraction_game,
      .samples = {"subtract:1,3,4", "subtract:2,5", "subtract:2..5", "subtract:3",
                  "subtract:4..10^30", "subtract:2,7..10^30", "subtract:squares", "subtract:cubes",
                  "subtract:primes", "subtract:fibonacci", "subtract:powers2"},
      .set = "amounts",
      .set_rules = "param amounts = {1}\nposition n\ntake (k) for k in amounts\n"};
}

}  // namespace boyi
