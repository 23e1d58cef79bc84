#include "model/rules.hpp"

#include <set>

namespace boyi {
namespace {

class EachMove final : public MoveSink {
 public:
  EachMove(Budget& budget, const std::function<bool(Packed)>& visit)
      : budget_(budget), visit_(visit) {}

  bool take(const MoveRun& run) override {
    to_.resize(run.first.numbers.size());
    for (Word move = 0; move < run.count; ++move) {
      budget_.spend(16);
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, i);
      if (!visit_({to_, run.first.cuts, run.first.copies})) return false;
    }
    return true;
  }

 private:
  Budget& budget_;
  const std::function<bool(Packed)>& visit_;
  std::vector<Word> to_;
};

}  // namespace

void refuse_large_score() {
  throw InputError(phrase("a score, and the margin of every position, must be below 2^62 in size"));
}

void Rules::some_moves(const Position& position, const Option* /*aim*/, Budget& budget,
                       const OptionVisitor& visit) const {
  for_each_move(to_words(position), budget, [&](Packed to) { return visit(to.to_option()); });
}

std::optional<Option> Rules::find_move(const Position& position, Budget& budget,
                                       const OptionVisitor& test, const Option* aim) const {
  std::optional<Option> found;
  some_moves(position, aim, budget, [&](const Option& to) {
    if (!test || test(to)) found = to;
    return !found;
  });
  return found;
}

void Rules::for_each_move(Words position, Budget& budget,
                          const std::function<bool(Packed)>& visit) const {
  EachMove sink(budget, visit);
  moves(position, sink, budget);
}

void Rules::list_moves(const Position& position, Budget& budget,
                       const std::function<bool(Packed)>& test, MoveList& moves) const {
  std::set<Option> found;
  for_each_move(to_words(position), budget, [&](Packed to) {
    if (!test(to)) return true;
    std::size_t numbers = 0;
    try {
      for (const Position& part : *found.insert(to.to_option()).first) numbers += part.size();
    } catch (const TooManyParts&) {
      if (moves.counting()) throw;
      moves.omit();
    }
    if (!moves.counting() && found.size() > moves.room()) found.erase(std::prev(found.end()));
    const std::size_t bytes = 160 + 48 * numbers;
    budget.spend(bytes);
    budget.require_memory(static_cast<double>(bytes * found.size()));
    return true;
  });
  while (!found.empty()) moves.add(std::move(found.extract(found.begin()).value()));
}

}  // namespace boyi
