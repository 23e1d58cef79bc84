// In a subtraction game the amounts do not depend on the heap. Then a heap has the value 1 exactly
// if the heap less the least amount has the value 0, and so every heap of value 0 that has a move
// has one to value 1. That is all it takes for heaps to play under misère play as Nim heaps of
// their Grundy values (Ferguson, 1974). So whatever is known of those values is passed on.
#include "check/checker.hpp"
#include "plan/method.hpp"
#include "search/sieve.hpp"

namespace boyi {
namespace {

/// It takes about a millisecond for rules of a few lines.
constexpr Work longest_comparison = 100 * millisecond;

/// For linear rules: whether each move lowers the heap, by an amount that may be taken from one
/// heap exactly if it may be taken from the next, wherever there is so much to take.
bool has_same_amounts_everywhere(const RuleFile& rules, Budget& budget) {
  constexpr std::size_t heap = 0;
  constexpr std::size_t amount = 1;
  const Automata automata({2, 0}, budget);
  if (!Checker(rules, automata)
           .no_move_is(Expr::make(Op::less_equal, Expr::variable(0), Expr::variable(1))))
    return false;

  Translator translator(1, budget);
  const auto takes_amount = [](const Formula::Variables& to) {
    return Formula::equal(variable(to[0]).add(variable(amount)), variable(heap));
  };
  const Automaton takes =
      compile(translator.some_move(rules, takes_amount), automata, {heap, amount});
  const std::size_t next = translator.new_variable();
  const Formula from_next =
      Formula::exists({next}, {Formula::equal(variable(next), variable(heap).add({1})),
                               Formula::at_most(variable(amount), variable(heap)),
                               Formula::member(takes, {next, amount})});
  return takes == compile(from_next, automata, {heap, amount});
}

class Ferguson final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    // A certificate says under which play it holds.
    if (!game().misere() || !goal.is_about_values() || goal.wants<Certificate>()) return false;
    if (!shape().separate || shape().splits || goal.width() != 1 || rules() == nullptr)
      return false;
    if (!rules()->endings.empty() || !rules()->requirements.empty()) return false;

    const HeapRules* heap = game().ruleset().heap_rules(budget());
    if ((heap != nullptr && heap->is_subtraction()) || Sieve::suits(*rules())) return true;
    return goal.weakest > Basis::search && is_proved_subtraction();
  }

  std::vector<Goal> sources(const Goal& goal) override { return {goal.on(normal_)}; }

  std::optional<Cost> cost(const Goal& /*goal*/, const Offer& source) override {
    return source.cost;
  }

  std::optional<Fact> run(const Goal& /*goal*/, const Fact& source) override { return source; }

 private:
  bool is_proved_subtraction() {
    if (is_proved_) return *is_proved_;
    bool found = false;
    try {
      budget().within(longest_comparison,
                      [&] { found = has_same_amounts_everywhere(*rules(), budget()); });
    } catch (const OutsideProver&) {
      // Then only the form of the rules could have told.
    }
    return is_proved_.emplace(found);
  }

  Game normal_{game().ruleset().shared_from_this(), false};
  std::optional<bool> is_proved_;
};

}  // namespace

extern const MethodMaker by_ferguson = make_method<Ferguson>;

}  // namespace boyi
