// All positions of a box, solved and written down.
#include <cmath>

#include "plan/common_goals.hpp"

namespace boyi {
namespace {

class SolveBox final : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override {
    return goal.wants<Sample>() && goal.in<Box>() != nullptr;
  }

  std::vector<Goal> sources(const Goal& goal) override {
    if (goal.is_about_values())
      return {goal.as<Values>().over(box_of_one_part(game(), *goal.in<Box>()))};
    // A set lists interchangeable numbers in one order only.
    if (!shape().as_typed || shape().interchangeable) return {goal.as<Outcomes>()};
    return {goal.as<PositionSet>(), goal.as<Outcomes>()};
  }

  std::optional<Cost> cost(const Goal& goal, const Offer& source) override {
    const double each = source.fact.is<PositionSet>() ? 0.5 : work_per_look;
    return source.cost.plus(each * goal.in<Box>()->count);
  }

  std::optional<Fact> run(const Goal& goal, const Fact& source) override {
    const auto sample = std::make_shared<Sample>();
    Fact fact = fact_for(goal, sample);
    fact.prepare = [this, sample, source, box = *goal.in<Box>()] {
      budget().require_memory((source.is<Values>() ? 10 : 2) * box.count);
      *sample = {box.corner.size(), to_word(box.corner[0]) + 1};
      if (source.is<PositionSet>()) return mark_members(source.as<PositionSet>(), box, *sample);
      look_up_each(source, *sample);
    };
    return fact;
  }

 private:
  void mark_members(PositionSet& losing, const Box& box, Sample& sample) {
    const auto count = static_cast<std::size_t>(std::llround(box.count));
    budget().spend(count / 2);
    sample.members.resize(count);
    sample.absent.resize(count);
    losing.list({box.corner[0]}, [&](const Position& member) {
      sample.members[sample.index(to_words(member))] = 1;
    });
  }

  void look_up_each(const Fact& source, Sample& sample) {
    Lookup lookup(game(), source, budget());
    std::vector<Word> numbers(sample.width);
    do {
      const std::optional<Word> found = lookup(numbers);
      if (source.is<Values>()) {
        sample.add_value(found);
      } else {
        sample.add(found ? std::optional(*found != Lookup::lost) : std::nullopt);
      }
    } while (next_in_box(numbers, sample.side - 1));
  }
};

}  // namespace

extern const MethodMaker by_solve_box = make_method<SolveBox>;

}  // namespace boyi
