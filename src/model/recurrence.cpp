#include "model/recurrence.hpp"

#include "check/formula.hpp"

namespace boyi {
namespace {

class Terms final : public PositionSet {
 public:
  Terms(Recurrence sequence, Budget& budget) : sequence_(std::move(sequence)), budget_(budget) {}

  void for_each(const std::optional<Number>& upto, const Visit& visit) override {
    sequence_.for_each(budget_,
                       [&](const Number& n) { return (!upto || n <= *upto) && visit({n}); });
  }

 private:
  Recurrence sequence_;
  Budget& budget_;
};

}  // namespace

void Recurrence::for_each(Budget& budget, const std::function<bool(const Number&)>& visit) const {
  assert(first.size() > lag);
  Position window;
  for (std::size_t i = 0; window.empty() || visit(window.back()); ++i) {
    Number next = i < first.size() ? Number(first[i]) : a * window.back() + b * window.front() + c;
    budget.spend(100 + bit_length(next) / 8);
    window.push_back(std::move(next));
    if (window.size() > lag + 1) window.erase(window.begin());
  }
}

bool Recurrence::has(const Number& n, Budget& budget) const {
  bool found = false;
  for_each(budget, [&](const Number& term) {
    found = term == n;
    return term < n;
  });
  return found;
}

// The set must be endless, and from the last of the first terms on, each run of neighbours in it
// must obey the recurrence.
bool Recurrence::generates(const Automaton& set, const Automata& automata) const {
  const auto member = [&](std::size_t name) { return Formula::member(set, {name}); };
  const auto below = [](std::size_t x, std::size_t y) {
    return Formula::less(variable(x), variable(y));
  };
  const Formula between = Formula::exists({2}, {member(2), below(0, 2), below(2, 1)});
  const Automaton next =
      compile(Formula::all({member(0), member(1), below(0, 1), Formula::negation(between)}),
              automata, {0, 1});
  const Linear expected = Linear{c}.add(variable(lag), a).add(variable(0), b);
  Formula breaks = Formula::all({Formula::at_most({first[first.size() - 1 - lag]}, variable(0)),
                                 Formula::negation(Formula::equal(variable(lag + 1), expected))});
  for (std::size_t i = 0; i <= lag; ++i) breaks.parts.push_back(Formula::member(next, {i, i + 1}));
  return automata.projected(next, 1) == set && compile(breaks, automata).empty();
}

std::shared_ptr<PositionSet> terms_of(Recurrence sequence, Budget& budget) {
  return std::make_shared<Terms>(std::move(sequence), budget);
}

}  // namespace boyi
