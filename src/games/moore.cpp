// Moore's Nim (1910): take from up to K heaps. A position loses if every binary column sums to a
// multiple of K + 1. Misère play differs only where no heap exceeds 1.
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"
#include "games/moore_moves.hpp"

namespace boyi {
namespace {

bool only_ones(const Position& heaps) {
  return std::all_of(heaps.begin(), heaps.end(), [](const Number& n) { return n <= 1; });
}

/// The moves that leave no heap above 1, and a count of 1s with a given remainder.
class Endgames {
 public:
  Endgames(const Position& heaps, Word most, Word remainder)
      : heaps_(heaps), modulus_(most + 1), remainder_(remainder) {
    for (const Number& heap : heaps) {
      start_.large += heap > 1 ? 1 : 0;
      start_.ones += heap == 1 ? 1 : 0;
    }
    start_.room = most - start_.large;
  }

  Number count(Budget& budget) const {
    Number total = 0;
    for (Word dropped = 0; dropped <= std::min(start_.ones, start_.room); ++dropped) {
      budget.spend(100 + heaps_.size());
      const Word kept = lack(start_.ones - dropped);
      total += binomial(start_.ones, dropped) * binomial(start_.large, kept);
    }
    return total;
  }

  void for_each(const std::function<bool(const Position&)>& visit) const {
    if (!possible(start_)) return;
    std::vector<State> before = {start_};  // The state before each heap.
    Position target;
    const auto put = [&](int n) {
      State state = before.back();
      const Number& heap = heaps_[target.size()];
      state.large -= heap > 1 ? 1 : 0;
      state.ones -= heap == 1 ? 1 : 0;
      state.room -= heap == 1 && n == 0 ? 1 : 0;
      state.sum += n;
      if (n > heap || !possible(state)) return false;
      before.push_back(state);
      target.emplace_back(n);
      return true;
    };
    for (bool stepped = true; stepped;) {
      while (target.size() < heaps_.size()) put(0) || put(1);
      if (!visit(target)) return;
      for (stepped = false; !stepped && !target.empty();) {
        const bool was_zero = target.back() == 0;
        target.pop_back();
        before.pop_back();
        stepped = was_zero && put(1);
      }
    }
  }

 private:
  struct State {
    Word large = 0;  // These two count the heaps still to come.
    Word ones = 0;
    Word room = 0;  // How many 1s may yet be taken.
    Word sum = 0;
  };

  Word lack(Word sum) const { return ((remainder_ - sum) % modulus_ + modulus_) % modulus_; }

  bool possible(const State& state) const {
    const Word droppable = std::min(state.ones, state.room);
    return state.room >= 0 && lack(state.sum + state.ones - droppable) <= droppable + state.large;
  }

  const Position& heaps_;
  Word modulus_;
  Word remainder_;
  State start_;
};

class MooreOutcomes final : public Outcomes {
 public:
  MooreOutcomes(Number most, bool misere, Budget& budget)
      : most_(std::move(most)), misere_(misere), budget_(budget) {}

  bool wins(const Position& heaps) override {
    std::vector<Word> sums = column_sums(heaps);
    if (misere_ && sums.size() <= 1) return sums.empty() || sums[0] % (most(heaps) + 1) != 1;
    return std::any_of(sums.begin(), sums.end(),
                       [&](Word sum) { return sum % (most(heaps) + 1) != 0; });
  }

  void winning_moves(const Position& heaps, MoveList& moves) override {
    const Word k = most(heaps);
    std::vector<Option> options;
    std::size_t end = moves.room();
    const auto keep = [&](const Position& target) {
      moves.hold(options, {target});
      return options.size() < end;
    };
    for_each_balanced(heaps, k, budget_, [&](const Position& target) {
      return (misere_ && only_ones(target)) || keep(target);
    });
    bool all = options.size() < end;
    if (misere_) {
      end = options.size() + moves.room();
      Endgames(heaps, k, 1).for_each(keep);
      all = all && options.size() < end;
    }
    Number total = options.size();
    if (moves.counting() && !all) {
      total = count_balanced(heaps, k, budget_);
      if (misere_)
        total += Endgames(heaps, k, 1).count(budget_) - Endgames(heaps, k, 0).count(budget_);
    }
    moves.add_least(std::move(options), total);
  }

  Explanation explain(const Position& heaps) override {
    std::vector<Word> sums = column_sums(heaps);
    const Number modulus = most_ + 1;
    if (misere_ && sums.size() == 1) {
      return {
          phrase(
              "No heap exceeds 1. Under misère play such a position loses if its count of 1s is 1 "
              "more than a multiple of {}.",
              modulus),
          phrase("There are {}, and {} mod {} = {}.", sums[0], sums[0], modulus,
                 to_number(sums[0]) % modulus)};
    }
    std::reverse(sums.begin(), sums.end());
    Explanation steps = {phrase("Write the heaps in binary, and add up each column:")};
    for (std::size_t i = 0; i < std::min<std::size_t>(heaps.size(), 20); ++i) {
      const std::string bits = fmt::format("{:0>{}}", heaps[i].get_str(2), sums.size());
      steps.emplace_back(fmt::format("  {}   {}", fmt::join(bits, " "), heaps[i]));
    }
    if (heaps.size() > 20) steps.emplace_back("  ...");
    steps.push_back(phrase("  {}   the sums", fmt::join(sums, " ")));
    steps.push_back(phrase("A position loses if every sum is a multiple of {}. {}", modulus,
                           wins(heaps) ? phrase("This is not one, and the winning moves reach one.")
                                       : phrase("This is one, and no move keeps it so.")));
    if (misere_) {
      steps.push_back(
          phrase("Under misère play, a position with no heap above 1 loses instead if its 1s "
                 "number 1 more than a multiple of {}.",
                 modulus));
    }
    return steps;
  }

 private:
  /// K, or the count of heaps if that is less, which makes the same game.
  Word most(const Position& heaps) const {
    return std::min<Word>(clamp_to_word(most_), std::ssize(heaps));
  }

  Number most_;
  bool misere_;
  Budget& budget_;
};

/// A move chooses an amount for each of up to K heaps. A rule of the language has a fixed count of
/// loops, so no text can say that of a list, and these rules are code.
class MooreRules final : public Rules {
 public:
  explicit MooreRules(Word most) : most_(most) {}

  // Counts down like an odometer, passing over what would change too many heaps.
  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    std::vector<Word> to(position.begin(), position.end());
    Word changed = 0;
    for (std::size_t i = to.size(); i-- > 0;) {
      budget.spend(2);
      const Word was_changed = to[i] < position[i] ? 1 : 0;
      if (to[i] == 0 || changed - was_changed == most_) {
        changed -= was_changed;
        to[i] = position[i];
        continue;
      }
      changed += 1 - was_changed;
      --to[i];
      if (!sink.one(to)) return;
      i = to.size();
    }
  }

  void some_moves(const Position& position, const Option* aim, Budget& /*budget*/,
                  const OptionVisitor& visit) const override {
    Option to = {position};
    if (aim != nullptr) {
      to = {aim->front()};
    } else {
      --*std::max_element(to[0].begin(), to[0].end());
    }
    Word changed = 0;
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (to[0][i] < 0 || to[0][i] > position[i]) return;
      changed += to[0][i] < position[i] ? 1 : 0;
    }
    if (changed >= 1 && changed <= most_) visit(to);
  }

 private:
  Word most_;
};

/// For the prover: a rule for each set of heaps, with a loop for what is left of each.
std::optional<RuleFile> moore_rules(const Names& names, const Number& most) {
  constexpr std::size_t most_heaps = 8;
  const std::size_t width = names.size();
  if (width > most_heaps) return std::nullopt;
  RuleFile file{.names = names};
  for (unsigned heaps = 1; heaps < 1U << width; ++heaps) {
    if (std::popcount(heaps) > most) continue;
    Rule& rule = file.rules.emplace_back(Rule{.targets = {variable_row(width)}});
    for (std::size_t i = 0; i < width; ++i) {
      if ((heaps >> i & 1) == 0) continue;
      rule.targets[0][i] = Expr::variable(width + rule.loops.size());
      rule.loops.push_back(Expr::make(Op::span, {}, Expr::sum({-1, {{i, 1}}})));
    }
  }
  return file;
}

Phrase describe_takes(const Position& from, const Option& to) {
  Phrase text;
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (to[0][i] < from[i])
      add_take(text, from[i] - to[0][i], numbered_phrase("heap", fmt::to_string(i + 1)));
  }
  return text;
}

std::shared_ptr<Ruleset> moores_nim(const Arguments& arguments) {
  const Number most = arguments.number("k", 1);
  auto game = std::make_shared<Ruleset>(arguments.game_name(), Shape{.interchangeable = true}, [=] {
    return Ruleset::Made{std::make_shared<MooreRules>(clamp_to_word(most))};
  });
  game->rules_for = [=](const Names& names, Budget& /*budget*/) {
    return moore_rules(names, most);
  };
  game->wording = {.rule = phrase("take any numbers from 1 to {} heaps", brief(most)),
                   .describe = describe_takes};
  game->theorem.facts = [=](bool misere, Budget& budget) {
    return std::vector{offer_outcomes(std::make_shared<MooreOutcomes>(most, misere, budget))};
  };
  game->theorem.general = [=](bool misere) {
    const std::string columns = "all(sum((x >> i) % 2 for x in h) % (k + 1) == 0 for i in 0..62)";
    return GeneralStatement{
        misere ? "(" + columns + " if any(x > 1 for x in h) else sum(h) % (k + 1) == 1)" : columns,
        false,
        {{"k", most}},
        GeneralStatement::Algorithm::binary_columns};
  };
  game->theorem.first_move = [=](const Position& heaps, bool misere) {
    return move_by_columns(heaps, most, misere);
  };
  game->theorem.statement = [=](bool misere, const Names& /*names*/) {
    return Statement{
        misere
            ? phrase("some heap exceeds 1 and every binary column sums to a multiple of {0}, or "
                     "none does and the count of 1s is 1 more than a multiple of {0}",
                     brief(most + 1))
            : phrase("every binary column of the heaps sums to a multiple of {}", brief(most + 1))};
  };
  return game;
}

}  // namespace

CatalogueEntry moore_entry() {
  return {.info = {.name = "moore",
                   .usage = "moore:K",
                   .position = "all heaps together",
                   .move = "Take any numbers from 1 to K heaps",
                   .theorem = "A position loses exactly when every binary column of its heaps sums "
                              "to a multiple of "
                              "K+1. Misère play differs only when no heap exceeds 1: then the "
                              "count of 1s must be 1 more "
                              "than a multiple of K+1.",
                   .source = "Moore, 1910",
                   .example = "moore:2 3 5 6 9",
                   .title = "Moore's Nim"},
          .parameters = {"k"},
          .make = moores_nim,
          .samples = {"moore:1", "moore:2", "moore:3", "moore:10^30"}};
}

}  // namespace boyi
