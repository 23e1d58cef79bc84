// Where rearrangements keep the losing positions, a formula states one case of them.
#include "guess/symmetry.hpp"
#include "methods/restating.hpp"

namespace boyi {
namespace {

class OneCase final : public Restating {
 public:
  using Restating::Restating;

 private:
  std::optional<Description> guess(const Automaton& losing, std::size_t longest) override {
    if (rules()->unordered) return std::nullopt;  // Its formula has seen the numbers sorted.
    const std::size_t width = losing.tracks.size();
    const Automaton existing = Checker(*rules(), Automata(losing.numeration, budget()))
                                   .starts_where(Expr::constant(1), width);
    const Names names(rules()->names.begin(), rules()->names.begin() + static_cast<Word>(width));
    return describe_one_case(losing, existing, names, std::min(longest, longest_plain_formula),
                             budget());
  }
};

}  // namespace

extern const MethodMaker by_one_case = make_method<OneCase>;

}  // namespace boyi
