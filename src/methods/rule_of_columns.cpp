// Where the numbers are interchangeable, an automaton in a base is often a rule about columns of
// digits.
#include "guess/columns.hpp"
#include "methods/restating.hpp"

namespace boyi {
namespace {

class RuleOfColumns final : public Restating {
 public:
  using Restating::Restating;

 private:
  std::optional<Description> guess(const Automaton& losing, std::size_t /*longest*/) override {
    if (!losing.numeration.is_base()) return std::nullopt;
    return as_column_rule(losing, budget());
  }
};

}  // namespace

extern const MethodMaker by_rule_of_columns = make_method<RuleOfColumns>;

}  // namespace boyi
