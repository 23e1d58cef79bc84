#include "model/analysis.hpp"

#include <algorithm>

#include "base/phrase.hpp"

namespace boyi {
namespace {

class LonePart final : public Analysis {
 public:
  LonePart(Outcomes& outcomes, const Part& part)
      : outcomes_(outcomes),
        position_(part.position),
        winner_(winner_if(outcomes.wins(position_))) {
    if (part.game.can_draw() && outcomes.is_drawn(to_words(position_))) winner_ = Player::draw;
  }

  Player winner() override { return winner_; }
  void best_moves(MoveList& moves) override {
    if (winner_ == Player::draw) return outcomes_.drawing_moves(position_, moves);
    outcomes_.winning_moves(position_, moves);
  }
  Basis basis() override { return outcomes_.basis(); }
  Explanation explain() override { return outcomes_.explain(position_); }

 private:
  Outcomes& outcomes_;
  const Position& position_;
  Player winner_;
};

}  // namespace

void Outcomes::analyse(const std::vector<Part>& alone, Ask ask) {
  assert(alone.size() == 1);
  LonePart analysis(*this, alone[0]);
  ask(analysis);
}

GrundySum::GrundySum(const std::vector<Part>& parts, Budget& budget)
    : parts_(parts), budget_(budget), misere_(parts.at(0).game.misere()) {
  sources_.reserve(parts.size());
  values_.reserve(parts.size());
}

void GrundySum::add(Values& source) {
  assert(values_.size() < parts_.size());
  budget_.spend(50);
  total_.add(values_.emplace_back(source.grundy(parts_[values_.size()].position)));
  sources_.push_back(&source);
}

void GrundySum::best_moves(MoveList& moves) {
  for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
    moves.start_part(i);
    sources_[i]->moves_to(parts_[i].position, target(i), moves);
  }
}

Basis GrundySum::basis() {
  Basis weakest = Basis::theorem;
  for (std::size_t i = 0; i < parts_.size(); ++i)
    weakest = std::max(weakest, sources_[i]->basis(parts_[i].position));
  return weakest;
}

std::optional<Number> GrundySum::grundy() {
  return misere_ ? std::nullopt : std::optional(total_.sum);
}

Explanation GrundySum::explain() {
  constexpr std::size_t most_shown = 20;
  Explanation steps;
  if (parts_.size() == 1) steps = sources_[0]->explain_alone(parts_[0].position, misere_);
  if (!steps.empty()) return steps;

  const std::size_t shown = std::min(parts_.size(), most_shown);
  for (std::size_t i = 0; i < shown; ++i) {
    budget_.check();  // To spell a huge number takes seconds.
    steps.push_back(phrase("{} has Grundy value {}: {}.", label(i), values_[i],
                           sources_[i]->reason(parts_[i].position)));
  }
  if (parts_.size() > 1) {
    steps.push_back(phrase("Their XOR is {}{} = {}.",
                           fmt::join(std::span(values_).first(shown), " ⊕ "),
                           shown < parts_.size() ? " ⊕ ..." : "", total_.sum));
  }
  steps.push_back(rule());
  for (std::size_t i = 0; i < shown && parts_.size() > 1 && total_.wins(misere_); ++i) {
    MoveList moves(0, false, budget_);
    sources_[i]->moves_to(parts_[i].position, target(i), moves);
    if (!moves.full()) continue;
    steps.push_back(
        phrase("Moving {} from value {} to value {} does that.", label(i), values_[i], target(i)));
  }
  return steps;
}

Number GrundySum::target(std::size_t i) const {
  const bool only_ones_left = total_.above_one == (values_[i] > 1 ? 1 : 0);
  return total_.sum ^ values_[i] ^ (misere_ && only_ones_left ? 1 : 0);
}

std::string GrundySum::label(std::size_t i) const {
  return parts_[i].game.name() + " " + to_string(parts_[i].position);
}

Phrase GrundySum::rule() const {
  const Phrase aim = total_.wins(misere_) ? phrase("The first player moves to such a position.")
                                          : phrase("This is one, and no move leads to another.");
  if (!misere_) {
    return phrase("A position loses exactly if {} is 0. {}",
                  parts_.size() > 1 ? phrase("the XOR") : phrase("its value"), aim);
  }
  return phrase(
      "Under misère play these parts behave as Nim heaps of those sizes. A position loses if none "
      "is above 1 and the count of 1s is odd, or if one is above 1 and the XOR is 0. {}",
      aim);
}

}  // namespace boyi
