// Nim (Bouton, 1901) and Lasker's Nim (1931), in which a heap may be split instead.
#include <algorithm>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"
#include "games/nim_verdicts.hpp"
#include "model/periodic_set.hpp"

namespace boyi {
namespace {

class NimValues final : public Values {
 public:
  Number grundy(const Position& position) override { return position[0]; }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    if (value < position[0]) moves.add({{value}});
  }

  Phrase reason(const Position& position) override {
    return phrase("its size, {} in binary", position[0].get_str(2));
  }
};

class LaskerValues final : public Values {
 public:
  Number grundy(const Position& position) override { return swapped(position[0]); }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    std::vector<Option> options;
    Number ordered_splits = 0;
    for (int low = 0; low < 4; ++low) {
      ordered_splits += find_splits(position[0], value, low, moves, options);
    }
    Number total = (ordered_splits + 1) / 2;  // Only an equal split is its own mirror image.
    if (swapped(value) < position[0]) {
      options.push_back({{swapped(value)}});
      ++total;
    }
    moves.add_least(std::move(options), total);
  }

  Phrase reason(const Position& position) override {
    const Number& n = position[0];
    if (n == 0) return phrase("it has no move");
    return phrase("{} mod 4 = {}, so the value is {}", n, n % 4,
                  n % 4 == 3   ? phrase("one more than the heap")
                  : n % 4 == 0 ? phrase("one less than the heap")
                               : phrase("the heap"));
  }

 private:
  static int shift(int low) { return low == 3 ? 1 : low == 0 ? -1 : 0; }

  /// Swaps 4k + 3 with 4k + 4: from a heap to its value, and back.
  static Number swapped(const Number& n) {
    return n == 0 ? n : Number(n + shift(static_cast<int>(mpz_fdiv_ui(n.get_mpz_t(), 4))));
  }

  /// The splits into values x and y = x XOR value, where x ends in the two bits `low`. These fix
  /// x + y, and so x AND y; each other bit of `value` may go to either. Returns their count.
  static Number find_splits(const Number& heap, const Number& value, int low, const MoveList& moves,
                            std::vector<Option>& options) {
    const int other_low = low ^ static_cast<int>(mpz_fdiv_ui(value.get_mpz_t(), 4));
    const Number twice = heap - shift(low) - shift(other_low) - value;
    const Number both = twice / 2;
    if (twice < 0 || twice % 2 != 0 || (both & value) != 0 || both % 4 != (low & other_low))
      return 0;

    const Number free = value >> 2 << 2;
    const Number base = both | low;
    Number subset = 0;
    std::size_t kept = 0;
    do {
      const Number x = base | subset;
      const Number part = swapped(x);
      if (2 * part > heap) break;
      if (x != 0 && x != value) {
        moves.hold(options, {{part}, {heap - part}});
        ++kept;
      }
      subset = (subset - free) & free;
    } while (subset != 0 && kept < moves.room());

    Number count = Number(1) << mpz_popcount(free.get_mpz_t());
    if (base == 0) --count;                                  // x = 0
    if (both == 0 && other_low == 0 && value != 0) --count;  // y = 0
    return count;
  }
};

constexpr std::string_view nim_rules = "position n\ntake (k) for k in 1..\n";
constexpr std::string_view lasker_split = "move (i) and (n - i) for i in 1..n / 2\n";

std::shared_ptr<PositionSet> one_heap(int size, Budget& budget) {
  return std::make_shared<PeriodicSet>(size, 1, size, budget);
}

std::shared_ptr<Ruleset> nim(const Arguments& /*arguments*/) {
  auto game = written_game("nim", syntax_of("nim", nim_rules));
  game->theorem.facts = [](bool misere, Budget& budget) {
    return std::vector{offer_values(std::make_shared<NimValues>()),
                       offer_losing(1, one_heap(misere ? 1 : 0, budget)),
                       offer_rows(nim_verdicts(misere, [](std::uint64_t n) { return n; }))};
  };
  game->theorem.statement = [](bool /*misere*/, const Names& /*names*/) {
    return Statement{.value = "n"};
  };
  return game;
}

std::shared_ptr<Ruleset> laskers_nim(const Arguments& /*arguments*/) {
  auto game =
      written_game("lasker", syntax_of("lasker", std::string(nim_rules).append(lasker_split)));
  game->theorem.facts = [](bool misere, Budget& budget) -> std::vector<Fact> {
    if (misere) return {};
    return {offer_values(std::make_shared<LaskerValues>()), offer_losing(1, one_heap(0, budget))};
  };
  game->theorem.statement = [](bool misere, const Names& names) -> std::optional<Statement> {
    if (misere) return std::nullopt;
    return Statement{.losing = names.size() == 1 ? "n == 0" : "",
                     .value = "n + (n % 4 == 3) - (n % 4 == 0 and n != 0)"};
  };
  return game;
}

}  // namespace

CatalogueEntry nim_entry() {
  return {
      .info =
          {.name = "nim",
           .usage = "nim",
           .position = "the size of each heap",
           .move = "Take any number from one heap",
           .theorem =
               "A position loses exactly when the XOR of its heaps is 0. Misère play differs only "
               "when no heap exceeds 1: then an odd count of 1s loses.",
           .source = "Bouton, 1901",
           .example = "nim 3 4 5",
           .title = "Nim"},
      .make = nim,
      .samples = {"nim"}};
}

CatalogueEntry lasker_entry() {
  return {
      .info = {.name = "lasker",
               .usage = "lasker",
               .position = "the size of each heap",
               .move = "Take any number from one heap, or split one heap in two",
               .theorem =
                   "A heap of n > 0 has Grundy value n+1 if n mod 4 = 3, n-1 if n mod 4 = 0, and "
                   "otherwise n.",
               .source = "Lasker, 1931",
               .example = "lasker 2 2 3",
               .title = "Lasker's Nim"},
      .make = laskers_nim,
      .samples = {"lasker"}};
}

}  // namespace boyi
