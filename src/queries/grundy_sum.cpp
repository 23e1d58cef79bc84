#include "queries/grundy_sum.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace boyi {
namespace {

class GrundySum final : public Analysis {
 public:
  GrundySum(Engine& engine, const std::vector<Part>& parts)
      : engine_(engine), parts_(parts), misere_(parts[0].game.misere()) {
    values_.reserve(parts.size());
    for (const Part& part : parts) {
      values_.push_back(theory(part).grundy(part.position));
      sum_ ^= values_.back();
      if (values_.back() > 1) ++above_one_;
    }
  }

  bool wins() override { return sum_ != (misere_ && above_one_ == 0 ? 1 : 0); }

  void winning_moves(MoveList& moves) override {
    for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
      moves.start_part(i);
      theory(parts_[i]).moves_to(parts_[i].position, target(i), moves);
    }
  }

  Basis basis() override {
    Basis weakest = Basis::theorem;
    for (const Part& part : parts_) weakest = std::max(weakest, theory(part).basis(part.position));
    return weakest;
  }

  std::optional<Number> grundy() override { return misere_ ? std::nullopt : std::optional(sum_); }

  Explanation explain() override {
    constexpr std::size_t most = 20;
    Explanation steps;
    if (parts_.size() == 1) steps = theory(parts_[0]).explain_alone(parts_[0].position, misere_);
    if (!steps.empty()) return steps;

    const std::size_t shown = std::min(parts_.size(), most);
    for (std::size_t i = 0; i < shown; ++i) {
      steps.push_back(fmt::format("{} has Grundy value {}: {}.", label(i), values_[i],
                                  theory(parts_[i]).reason(parts_[i].position)));
    }
    if (parts_.size() > 1) {
      steps.push_back(fmt::format("Their XOR is {}{} = {}.",
                                  fmt::join(std::span(values_).first(shown), " ⊕ "),
                                  shown < parts_.size() ? " ⊕ ..." : "", sum_));
    }
    steps.push_back(rule());
    for (std::size_t i = 0; i < shown && parts_.size() > 1 && wins(); ++i) {
      MoveList moves(0, false);
      theory(parts_[i]).moves_to(parts_[i].position, target(i), moves);
      if (moves.full()) {
        steps.push_back(fmt::format("Moving {} from value {} to value {} does that.", label(i),
                                    values_[i], target(i)));
      }
    }
    return steps;
  }

 private:
  GrundyTheory& theory(const Part& part) { return engine_.values(part.game); }

  /// The value that part i must move to.
  Number target(std::size_t i) const {
    const bool only_ones_left = above_one_ == (values_[i] > 1 ? 1 : 0);
    return sum_ ^ values_[i] ^ (misere_ && only_ones_left ? 1 : 0);
  }

  std::string label(std::size_t i) const {
    return parts_[i].game.name() + " " + to_string(parts_[i].position);
  }

  std::string rule() {
    const char* goal = wins() ? "The first player moves to such a position."
                              : "This is one, and no move leads to another.";
    if (!misere_) {
      return fmt::format("A position loses exactly if {} is 0. {}",
                         parts_.size() > 1 ? "the XOR" : "its value", goal);
    }
    return fmt::format(
        "Under misère play these parts behave as Nim heaps of those sizes. A position loses if "
        "none "
        "is above 1 and the count of 1s is odd, or if one is above 1 and the XOR is 0. {}",
        goal);
  }

  Engine& engine_;
  const std::vector<Part>& parts_;
  bool misere_;
  std::vector<Number> values_;
  Number sum_;
  std::size_t above_one_ = 0;
};

}  // namespace

std::unique_ptr<Analysis> grundy_sum(Engine& engine, const std::vector<Part>& parts) {
  return std::make_unique<GrundySum>(engine, parts);
}

}  // namespace boyi
