// In a game of three or more numbers whose moves run along rays, a mark for each line of the box
// does the work of a bit for each position.
#include "search/line_sieve.hpp"

#include "methods/solved_boxes.hpp"

namespace boyi {
namespace {

class SievingLines final : public BoxMethod {
 public:
  using BoxMethod::BoxMethod;

 private:
  std::shared_ptr<SolvedBox> make() override {
    return line_sieve(game().ruleset(), game().misere(), budget());
  }
};

}  // namespace

extern const MethodMaker by_line_sieve = make_method<SievingLines>;

}  // namespace boyi
