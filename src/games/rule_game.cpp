#include "games/rule_game.hpp"

#include <algorithm>

#include "heaps/heap_game.hpp"
#include "language/evaluator.hpp"
#include "language/recognise.hpp"
#include "model/each_move.hpp"
#include "model/take_away.hpp"
#include "search/machine.hpp"
#include "search/search.hpp"
#include "search/sieve.hpp"

namespace boyi {
namespace {

/// The sieve where it can cover the position, and search elsewhere.
class SievedOutcomes final : public OutcomeTheory {
 public:
  SievedOutcomes(const Ruleset& rules, Budget& budget)
      : rules_(rules),
        budget_(budget),
        sieve_(*rules.rule_file(), budget),
        search_(search_outcomes(rules, false, budget)) {}

  bool wins(const Position& position) override { return wins_small(to_words(position)); }
  bool wins_small(Words position) override {
    return sieve_.cover(position) ? sieve_.wins(position) : search_->wins_small(position);
  }

  void winning_moves(const Position& position, MoveList& moves) override {
    list_moves(
        rules_, to_words(position), budget_, [&](Words to) { return !wins_small(to); }, moves);
  }

  const Counted<Word>* losing_upto(Word top) override {
    const bool usual = rules_.shape().defaults == 0;
    return usual && sieve_.cover(std::vector(rules_.shape().names.size(), top)) ? &sieve_.losing()
                                                                                : nullptr;
  }

  Basis basis(const Position& /*position*/) override { return Basis::search; }
  Explanation explain(const Position& position) override {
    return explain_search(position, wins(position));
  }

 private:
  const Ruleset& rules_;
  Budget& budget_;
  Sieve sieve_;
  std::unique_ptr<OutcomeTheory> search_;
};

class RuleGame final : public Ruleset {
 public:
  explicit RuleGame(RuleFile file)
      : Ruleset(file.name, {.names = file.names,
                            .defaults = file.defaults.size(),
                            .separate = file.width() == 1,
                            .interchangeable = file.unordered,
                            .splits = file.splits()}),
        file_(std::move(file)),
        machine_(file_),
        heap_(recognise_heap_game(file_)) {}

  const RuleFile* rule_file() const override { return &file_; }
  const HeapRules* heap_rules() const override { return heap_ ? &*heap_ : nullptr; }

  void complete(Position& position) const override { complete_position(file_, position); }

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    machine_.moves(position, sink, budget);
  }

  std::optional<bool> ending(Words position, Budget& budget) const override {
    return machine_.ending(position, budget);
  }

  bool can_be_added(bool misere) const override {
    return std::none_of(file_.endings.begin(), file_.endings.end(),
                        [&](const Ending& end) { return end.won || misere; });
  }

  std::optional<Option> small_move(const Position& position, Budget& budget) const override {
    return find_move(position, budget, [](const Option& /*to*/) { return true; });
  }

  std::string objection(const Position& from, const Option& to, Budget& budget) const override {
    if (is_small(from) && *std::max_element(from.begin(), from.end()) < 1000)
      return Ruleset::objection(from, to, budget);
    return find_move(
               from, budget, [&](const Option& option) { return option == to; }, &to)
               ? ""
               : "no rule allows it";
  }

  // The numbers with a default keep the books, so the rules are asked what becomes of them.
  Position taking(const Position& from, const Position& amounts, Budget& budget) const override {
    Position plain = Ruleset::taking(from, amounts, budget);
    if (file_.defaults.empty()) return plain;
    const Option wanted(1, Position(plain.begin(), plain.end() - std::ssize(file_.defaults)));
    const auto fits = [&](const Option& to) {
      return to.size() == 1 && std::equal(wanted[0].begin(), wanted[0].end(), to[0].begin());
    };
    return find_move(from, budget, fits, &wanted).value_or(Option(1, plain))[0];
  }

  std::string describe(const Position& from, const Option& to) const override {
    Number left = 0;
    for (const Position& part : to) left += part[0];
    if (from.size() == 1 && to.size() <= 2 && left <= from[0])
      return describe_heap_move(from[0], to);
    const bool one_heap = from.size() == file_.defaults.size() + 1 && to.size() == 1;
    if (one_heap && left < from[0]) return describe_heap_move(from[0], to);
    const bool takes =
        from.size() == 2 && file_.defaults.empty() && objection_to_taking(from, to).empty();
    return takes && !file_.unordered ? describe_two_heaps(from, to[0]) : "move to " + to_string(to);
  }

  std::unique_ptr<OutcomeTheory> outcomes(bool misere, Budget& budget) const override {
    if (heap_ || misere || !Sieve::suits(file_)) return nullptr;
    return std::make_unique<SievedOutcomes>(*this, budget);
  }

  std::unique_ptr<GrundyTheory> values(Budget& budget) const override {
    return heap_ ? heap_values(*heap_, budget) : nullptr;
  }

  std::unique_ptr<LosingSequence> losing(bool misere, Budget& budget) const override {
    return heap_ ? heap_losing(*heap_, misere, budget) : nullptr;
  }

  bool misere_like_nim() const override { return heap_ && heap_->is_subtraction(); }

 private:
  /// The first move that passes the test, at any size. `aim` gives numbers that it is sure to have.
  std::optional<Option> find_move(const Position& from, Budget& budget,
                                  const std::function<bool(const Option&)>& test,
                                  const Option* aim = nullptr) const {
    std::optional<Option> found;
    const auto consider = [&](Option to) {
      for (Position& part : to) complete(part);
      std::sort(to.begin(), to.end());
      if (test(to)) found = std::move(to);
      return !found;
    };
    if (ending_of(file_, from, budget)) return found;
    for (auto rule = file_.rules.begin(); rule != file_.rules.end() && !found; ++rule) {
      Evaluator evaluator(budget, from);
      if (aim != nullptr) evaluator.aim_at(*aim);
      at_rule(file_, rule->line, from, [&] { return evaluator.for_each_move(*rule, consider); });
    }
    return found;
  }

  RuleFile file_;
  Machine machine_;
  std::optional<HeapRules> heap_;
};

}  // namespace

Game rule_game(RuleFile file, bool misere) {
  misere = misere || file.misere;
  if (misere && file.splits() && !file.endings.empty()) {
    throw InputError(file.at_line(
        file.endings[0].line, "under misère play, 'lose if' cannot be used with moves that split"));
  }
  return {std::make_shared<RuleGame>(std::move(file)), misere};
}

}  // namespace boyi
