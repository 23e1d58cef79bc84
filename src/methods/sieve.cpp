// Where every move takes amounts that do not depend on the position, each losing position marks
// those that can reach it.
#include "search/sieve.hpp"

#include "methods/solved_boxes.hpp"

namespace boyi {
namespace {

class Sieving final : public BoxMethod {
 public:
  using BoxMethod::BoxMethod;

 private:
  std::shared_ptr<SolvedBox> make() override {
    if (game().misere() || !Sieve::suits(*rules())) return nullptr;
    // A table of heaps does the same for a subtraction game, and finds its period too.
    if (game().ruleset().heap_rules(budget()) != nullptr) return nullptr;
    return std::make_shared<Sieve>(game().ruleset(), budget());
  }
};

}  // namespace

extern const MethodMaker by_sieve = make_method<Sieving>;

}  // namespace boyi
