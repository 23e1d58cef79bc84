// Fibonacci Nim (Whinihan, 1963) and its K-times form (Schwenk, 1970). Write the heap greedily as a
// sum of the losing starts; the player to move wins if the smallest term may be taken.
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "base/phrase.hpp"
#include "games/catalogue.hpp"

namespace boyi {
namespace {

/// H(1) = 1 and H(i+1) = H(i) + H(j), with j least such that K·H(j) ≥ H(i). It keeps H(j) to H(i)
/// only, and can step back, so a huge heap takes little memory.
class LosingStarts {
 public:
  LosingStarts(const Number& factor, Budget& budget) : factor_(factor), budget_(budget) {}

  const Number& term() const { return window_.back(); }

  void up() {
    pay();
    Number next = term() + window_.front();
    window_.push_back(std::move(next));
    if (factor_ * window_.front() < term()) window_.pop_front();
  }

  /// The term must be above 1.
  void down() {
    pay();
    if (window_.size() == 1) {
      window_[0] /= 2;  // K = 1.
      return;
    }
    Number added = term() - window_[window_.size() - 2];
    window_.pop_back();
    if (added != window_.front()) window_.push_front(std::move(added));
  }

  /// Moves to the largest term that is at most n ≥ 1.
  void settle(const Number& n) {
    while (term() < n) up();
    while (term() > n) down();
  }

 private:
  void pay() {
    const std::size_t bytes = 64 + bit_length(term()) / 8;
    budget_.spend(bytes);
    budget_.require_memory(static_cast<double>(bytes * window_.size()));
  }

  const Number& factor_;
  Budget& budget_;
  std::deque<Number> window_ = {1};
};

/// The totals of the winning first takes. A heap is H + r, for the largest term H that fits. Its
/// least take is the smallest term of r. Its largest is r if K·r < H, and else the largest of the
/// heap r. So the totals up to a heap follow from those below H and those up to r.
class FirstTakes {
 public:
  FirstTakes(const Number& factor, const Number& bound, Budget& budget) : budget_(budget) {
    constexpr std::size_t terms_per_block = 9;  // Its memory, as three of its numbers are squares.
    Number terms = 0;
    for (LosingStarts starts(factor, budget); starts.term() <= bound; starts.up()) {
      const Number& term = starts.term();
      budget.require_memory(static_cast<double>(terms_per_block * bytes_of(term) * blocks_.size()));
      const Number reach = (term - 1) / factor;
      terms += term;
      blocks_.push_back(
          {term, terms, smallest_terms(term - 1), largest(term - 1), reach, largest(reach)});
    }
  }

  // These are over the heaps up to n, which is within the bound.

  Number least(const Number& n) const {
    return n > 0 ? Number(smallest_terms(n) - block(n).terms) : Number(0);
  }

  Number largest(Number n) const {
    Number total = 0;
    while (n > 0) {
      const Block& own = block(n);
      n -= own.term;
      const Number& whole = std::min(n, own.reach);
      total += own.largest_before + whole * (whole + 1) / 2;
      if (n <= own.reach) break;
      total -= own.largest_in_reach;
    }
    return total;
  }

 private:
  /// The heaps that have one largest term.
  struct Block {
    Number term;
    Number terms;  // The sum of those up to it.
    Number smallest_before;
    Number largest_before;
    Number reach;  // The largest r that can be taken whole.
    Number largest_in_reach;
  };

  const Block& block(const Number& n) const {
    budget_.spend(200 + bit_length(n) / 4);
    const auto fits = [&](const Block& one) { return one.term <= n; };
    return *(std::ranges::partition_point(blocks_, fits) - 1);
  }

  Number smallest_terms(Number n) const {
    Number total = 0;
    while (n > 0) {
      const Block& own = block(n);
      total += own.smallest_before + own.term;
      n -= own.term;
    }
    return total;
  }

  Budget& budget_;
  std::vector<Block> blocks_;
};

class FibonacciTheory final : public Outcomes, public IndexedSet {
 public:
  FibonacciTheory(Number factor, Budget& budget)
      : IndexedSet(budget), factor_(std::move(factor)), budget_(budget), starts_(factor_, budget) {}

  bool wins(const Position& position) override {
    Number smallest = 0;
    for_each_term(position[0], [&](const Number& term, const Number& rest) {
      if (rest == 0) smallest = term;
    });
    return smallest > 0 && smallest <= position[1];
  }

  // Taking the last terms wins if the term before them is out of the opponent's reach.
  void winning_moves(const Position& position, MoveList& moves) override {
    const auto offer = [&](const Number& taken) {
      if (taken == 0 || taken > position[1]) return;
      if (moves.full()) return moves.add_unlisted(1);
      moves.add({{position[0] - taken, factor_ * taken}});
    };
    offer(position[0]);
    for_each_term(position[0], [&](const Number& term, const Number& rest) {
      if (term > factor_ * rest) offer(rest);
    });
  }

  Explanation explain(const Position& position) override {
    std::deque<std::string> terms;
    Number smallest;
    for_each_term(position[0], [&](const Number& term, const Number& /*rest*/) {
      if (terms.size() < 40) terms.push_back(term.get_str());
      if (terms.size() == 40) terms.back() = "...";
      smallest = term;
    });
    if (terms.size() == 40) terms.push_back(smallest.get_str());
    Position first;
    for (LosingStarts starts(factor_, budget_); first.size() < 8; starts.up())
      first.push_back(starts.term());
    return {phrase("The losing starts are {}, ...", fmt::join(first, ", ")),
            phrase("Taking the largest that fits each time, {} = {}.", position[0],
                   fmt::join(terms, " + ")),
            smallest <= position[1]
                ? phrase("The smallest term, {}, is within the limit of {}. Taking it wins: "
                         "no other term is then in the opponent's reach.",
                         smallest, position[1])
                : phrase("The smallest term, {}, is above the limit of {}. After any move, "
                         "the opponent can take the smallest term of what is left.",
                         smallest, position[1])};
  }

  // The losing starts, after the empty heap. Each call goes on from the last.
  Position nth(const Number& index) override {
    if (index == 0) return {0};
    if (index <= factor_) return {index};
    for (; listed_ < index; ++listed_) starts_.up();
    for (; listed_ > index; --listed_) starts_.down();
    return {starts_.term()};
  }

  Number count_upto(const Number& bound) override {
    if (bound <= factor_) return bound + 1;
    Number count = 1;
    for (LosingStarts starts(factor_, budget_); starts.term() <= bound; starts.up()) ++count;
    return count;
  }

 private:
  /// Visits the greedy terms of n from the largest, each with the sum of those after it.
  template <class Visit>
  void for_each_term(Number n, Visit visit) {
    LosingStarts starts(factor_, budget_);
    while (n > factor_) {
      Number term;
      if (is_small(n)) {
        term = to_number(small_term(to_word(n)));
      } else {
        starts.settle(n);
        term = starts.term();
      }
      n -= term;
      visit(term, n);
    }
    if (n > 0) visit(n, 0);  // Every number up to K is a term.
  }

  /// The largest term that is at most n, from a table that all questions share.
  Word small_term(Word n) {
    for (const Word factor = to_word(factor_); small_.back() < n;) {
      budget_.spend(4);
      while (Wide{1} * factor * small_[lag_] < static_cast<Wide>(small_.back())) ++lag_;
      small_.push_back(small_.back() + small_[lag_]);
    }
    return *(std::upper_bound(small_.begin(), small_.end(), n) - 1);
  }

  Number factor_;
  Budget& budget_;
  LosingStarts starts_;
  Number listed_ = 1;
  Counted<Word> small_ = Counted<Word>(1, 1, &budget_);
  std::size_t lag_ = 0;
};

constexpr std::string_view fibonacci_rules = R"(param k = 2
require k >= 1
position n, limit = max(n - 1, 0)
move (n - t, k * t) for t in 1..limit
)";

std::shared_ptr<Ruleset> fibonacci_nim(const Arguments& arguments) {
  static const auto syntax = syntax_of("fibonacci", fibonacci_rules);
  const Number factor = arguments.empty() ? 2 : arguments.number("k", 1);
  auto game = written_game(arguments.game_name(), syntax, {factor});
  game->wording.rule = phrase("take 1 or more, up to the limit");
  game->theorem.facts = [=](bool misere, Budget& budget) -> std::vector<Fact> {
    if (misere) return {};
    const auto theory = std::make_shared<FibonacciTheory>(factor, budget);
    const auto take_totals = [factor, &budget](const Number& bound) {
      const FirstTakes takes(factor, bound, budget);
      return std::pair(takes.least(bound), takes.largest(bound));
    };
    return {offer_outcomes(theory), offer_losing(1, theory),
            Fact::of(Quantity::outcome, AllPositions{1},
                     std::make_shared<TakeTotals>(TakeTotals{take_totals}))};
  };
  game->theorem.general = [=](bool misere) -> std::optional<GeneralStatement> {
    if (misere) return std::nullopt;
    return GeneralStatement{.parameters = {{"k", factor}},
                            .algorithm = GeneralStatement::Algorithm::greedy_terms};
  };
  game->theorem.statement = [=](bool misere, const Names& names) -> std::optional<Statement> {
    if (misere) return std::nullopt;
    const Phrase sequence = phrase(
        "the sequence that starts at 1, and in which a term H is followed by H + h, for the "
        "least term h with {}·h ≥ H",
        brief(factor));
    return Statement{
        names.size() == 1
            ? phrase("n is 0 or a term of {}", sequence)
            : phrase("n is 0 or has no part within the limit, when split greedily into terms of {}",
                     sequence)};
  };
  return game;
}

}  // namespace

CatalogueEntry fibonacci_entry() {
  return {
      .info =
          {.name = "fibonacci",
           .usage = "fibonacci[:K]",
           .position = "a heap, then the most that may be taken (default: the heap less 1)",
           .move = "Take up to K (default 2) times what was last taken",
           .theorem =
               "The losing starts are H(1) = 1 and H(i+1) = H(i) + H(j), with j least such that "
               "K·H(j) >= H(i): for K = 2, the Fibonacci numbers. Write the heap greedily as a sum "
               "of "
               "them. The player to move wins exactly when the smallest term is within the limit.",
           .source = "Whinihan, 1963; Schwenk, 1970",
           .example = "fibonacci 17",
           .title = "Fibonacci Nim"},
      .parameters = {"k"},
      .make = fibonacci_nim,
      .samples = {"fibonacci", "fibonacci:1", "fibonacci:3", "fibonacci:7"}};
}

}  // namespace boyi
