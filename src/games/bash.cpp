#include "games/bash.hpp"

#include <fmt/ranges.h>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"
#include "games/nim_verdicts.hpp"

namespace boyi {

void BashValues::moves_to(const Position& position, const Number& value, MoveList& moves) {
  const Number n = heap(position[0]);
  const Number taken = modulo(n - value, round_);
  if (value < round_ && taken > 0 && taken <= n) moves.add({{heap(n - taken)}});
}

Phrase BashValues::reason(const Position& position) {
  return fmt::format("{} mod {} = {}", heap(position[0]), round_, grundy(position));
}

std::string BashValues::stops(const Number& from) const {
  const bool few = from / round_ < 8;
  std::vector<std::string> list;
  for (Number n = from; n >= 0 && (few || list.size() < 3); n -= round_) {
    list.push_back(heap(n).get_str());
  }
  if (!few) list.insert(list.end(), {"...", heap(from % round_).get_str()});
  return fmt::to_string(fmt::join(list, ", "));
}

Explanation BashValues::explain_alone(const Position& position, bool misere) {
  const Number& n = position[0];
  if (n == 0) return {};
  const Number taken = (n - (misere ? 1 : 0)) % round_;
  const Number left = n - taken;
  const Phrase winner = taken > 0 ? phrase("first") : phrase("second");
  Explanation steps = {phrase("{} = {}·{} + {}, so the remainder is {}.", n, round_, n / round_,
                              n % round_, n % round_),
                       misere ? phrase("Whoever faces 1 more than a multiple of {} loses.", round_)
                              : phrase("Whoever faces a multiple of {} loses.", round_)};
  if (taken > 0) steps.push_back(phrase("The first player takes {}, leaving {}.", taken, left));
  if (left >= round_) {
    steps.push_back(phrase("The {} player answers each take of k with {} − k, leaving {}.", winner,
                           round_, stops(left - round_)));
  }
  steps.push_back(misere ? phrase("So the {} player leaves the last counter to the other.", winner)
                         : phrase("So the {} player takes the last counter.", winner));
  return steps;
}

namespace {

constexpr std::string_view bash_rules = R"(param m = 3
require m >= 1
position n
take (k) for k in 1..m
)";

constexpr const char* bash_value = "n % (m + 1)";

QuickVerdicts bash_verdicts(std::uint64_t round, bool misere) {
  const std::uint64_t inverse = ~std::uint64_t{0} / round;
  return nim_verdicts(misere, [=](std::uint64_t n) {
    // Barrett's reduction: the estimated quotient is right or 1 too small.
    const std::uint64_t r = n - round * static_cast<std::uint64_t>(Wide{n} * inverse >> 64);
    return std::min(r, r - round);
  });
}

std::shared_ptr<Ruleset> bash_game(const Arguments& arguments) {
  static const auto syntax = syntax_of("bash", bash_rules);
  const Number most = arguments.number("m", 1);
  auto game = written_game(arguments.game_name(), syntax, {most});
  game->wording.rule = phrase("take 1 to {} from one heap", is_small(most) ? most.get_str() : "M");
  game->theorem.facts = [most](bool misere, Budget& /*budget*/) {
    return std::vector{
        offer_values(std::make_shared<BashValues>(most)),
        offer_rows(is_small(most) ? bash_verdicts(to_word(most) + 1, misere) : QuickVerdicts())};
  };
  game->theorem.general = [most](bool /*misere*/) {
    return GeneralStatement{bash_value, true, {{"m", most}}};
  };
  game->theorem.statement = [](bool /*misere*/, const Names& /*names*/) {
    return Statement{.value = bash_value};
  };
  return game;
}

}  // namespace

CatalogueEntry bash_entry() {
  return {.info = {.name = "bash",
                   .usage = "bash:M",
                   .position = "the size of each heap",
                   .move = "Take 1 to M from one heap",
                   .theorem = "A heap of n has Grundy value n mod (M+1), so alone it loses exactly "
                              "when M+1 divides n. Under misère play it loses when the remainder "
                              "is 1, and several heaps play as misère Nim on their remainders.",
                   .source = "Bachet, 1612; misère sums: Ferguson, 1974",
                   .example = "bash:3 10",
                   .title = "The Bash game"},
          .parameters = {"m"},
          .make = bash_game,
          .samples = {"bash:1", "bash:2", "bash:3", "bash:7", "bash:10^30"}};
}

}  // namespace boyi
