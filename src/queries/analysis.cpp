#include "queries/analysis.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.hpp"
#include "search/search.hpp"

namespace boyi {
namespace {

class LonePart final : public Analysis {
 public:
  LonePart(Outcomes& outcomes, const Position& position)
      : outcomes_(outcomes), position_(position) {}

  bool wins() override { return outcomes_.wins(position_); }
  void winning_moves(MoveList& moves) override { outcomes_.winning_moves(position_, moves); }
  Basis basis() override { return outcomes_.basis(); }
  Explanation explain() override { return outcomes_.explain(position_); }

 private:
  Outcomes& outcomes_;
  const Position& position_;
};

class WholeSum final : public Analysis {
 public:
  WholeSum(MisereSums& sums, const std::vector<Part>& parts) : sums_(sums), parts_(parts) {}

  bool wins() override { return sums_.wins(parts_); }
  void winning_moves(MoveList& moves) override { sums_.winning_moves(parts_, moves); }
  Basis basis() override { return Basis::search; }
  Explanation explain() override {
    return {tr("Under misère play Grundy values do not add, so whole positions were searched."),
            tr("Working back from the end of the game shows that {} leads to a losing position.",
               wins() ? tr("some move") : tr("no move"))};
  }

 private:
  MisereSums& sums_;
  const std::vector<Part>& parts_;
};

class ByLength final : public Analysis {
 public:
  ByLength(Lengths& lengths, const std::vector<Part>& alone, Budget& budget)
      : lengths_(lengths), alone_(alone), budget_(budget) {}

  bool wins() override { return lengths_.fate(alone_).wins(); }
  void winning_moves(MoveList& moves) override {
    const auto loses = [&](Packed to) { return lengths_.fate(alone_, 0, to).loses(); };
    alone_[0].game.ruleset().rules().list_moves(alone_[0].position, budget_, loses, moves);
  }
  Basis basis() override { return Basis::search; }
  Explanation explain() override { return explain_search(alone_[0].position, wins()); }

 private:
  Lengths& lengths_;
  const std::vector<Part>& alone_;
  Budget& budget_;
};

class GrundySum final : public Analysis {
 public:
  GrundySum(std::span<Values* const> sources, const std::vector<Part>& parts, Budget& budget)
      : sources_(sources), parts_(parts), budget_(budget), misere_(parts[0].game.misere()) {
    assert(sources.size() == parts.size());
    values_.reserve(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
      budget.spend(50);
      total_.add(values_.emplace_back(sources[i]->grundy(parts[i].position)));
    }
  }

  bool wins() override { return total_.wins(misere_); }

  void winning_moves(MoveList& moves) override {
    for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
      moves.start_part(i);
      sources_[i]->moves_to(parts_[i].position, target(i), moves);
    }
  }

  Basis basis() override {
    Basis weakest = Basis::theorem;
    for (std::size_t i = 0; i < parts_.size(); ++i)
      weakest = std::max(weakest, sources_[i]->basis(parts_[i].position));
    return weakest;
  }

  std::optional<Number> grundy() override {
    return misere_ ? std::nullopt : std::optional(total_.sum);
  }

  Explanation explain() override {
    constexpr std::size_t most = 20;
    Explanation steps;
    if (parts_.size() == 1) steps = sources_[0]->explain_alone(parts_[0].position, misere_);
    if (!steps.empty()) return steps;

    const std::size_t shown = std::min(parts_.size(), most);
    for (std::size_t i = 0; i < shown; ++i) {
      budget_.check();  // To spell a huge number takes seconds.
      steps.push_back(tr("{} has Grundy value {}: {}.", label(i), values_[i],
                         sources_[i]->reason(parts_[i].position)));
    }
    if (parts_.size() > 1) {
      steps.push_back(tr("Their XOR is {}{} = {}.",
                         fmt::join(std::span(values_).first(shown), " ⊕ "),
                         shown < parts_.size() ? " ⊕ ..." : "", total_.sum));
    }
    steps.push_back(rule());
    for (std::size_t i = 0; i < shown && parts_.size() > 1 && wins(); ++i) {
      MoveList moves(0, false, budget_);
      sources_[i]->moves_to(parts_[i].position, target(i), moves);
      if (moves.full()) {
        steps.push_back(
            tr("Moving {} from value {} to value {} does that.", label(i), values_[i], target(i)));
      }
    }
    return steps;
  }

 private:
  /// The value that part i must move to.
  Number target(std::size_t i) const {
    const bool only_ones_left = total_.above_one == (values_[i] > 1 ? 1 : 0);
    return total_.sum ^ values_[i] ^ (misere_ && only_ones_left ? 1 : 0);
  }

  std::string label(std::size_t i) const {
    return parts_[i].game.name() + " " + to_string(parts_[i].position);
  }

  std::string rule() {
    const std::string goal = wins() ? tr("The first player moves to such a position.")
                                    : tr("This is one, and no move leads to another.");
    if (!misere_) {
      return tr("A position loses exactly if {} is 0. {}",
                parts_.size() > 1 ? tr("the XOR") : tr("its value"), goal);
    }
    return tr(
        "Under misère play these parts behave as Nim heaps of those sizes. A position loses if "
        "none "
        "is above 1 and the count of 1s is odd, or if one is above 1 and the XOR is 0. {}",
        goal);
  }

  std::span<Values* const> sources_;
  const std::vector<Part>& parts_;
  Budget& budget_;
  bool misere_;
  std::vector<Number> values_;
  NimSum<Number> total_;
};

}  // namespace

void ask_outcomes(Outcomes& outcomes, const Position& position, const Ask& ask) {
  LonePart analysis(outcomes, position);
  ask(analysis);
}

void ask_values(std::span<Values* const> values, const std::vector<Part>& parts, Budget& budget,
                const Ask& ask) {
  GrundySum analysis(values, parts, budget);
  ask(analysis);
}

void ask_sums(MisereSums& sums, const std::vector<Part>& parts, const Ask& ask) {
  WholeSum analysis(sums, parts);
  ask(analysis);
}

void ask_lengths(Lengths& lengths, const std::vector<Part>& alone, Budget& budget, const Ask& ask) {
  assert(alone.size() == 1 && !alone[0].game.ruleset().shape.splits);
  ByLength analysis(lengths, alone, budget);
  ask(analysis);
}

}  // namespace boyi
