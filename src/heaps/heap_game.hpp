// A one-heap game as a ruleset.
#pragma once

#include "heaps/heap_theory.hpp"

namespace boyi {

/// "take 2", "take 1 and leave 3 and 4".
std::string describe_heap_move(const Number& heap, const Option& to);

class HeapGame : public Ruleset {
 public:
  HeapGame(std::string name, HeapRules rules)
      : Ruleset(std::move(name), Shape::heap(rules.splits())), rules_(std::move(rules)) {}

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    rules_.moves(position[0], sink, budget);
  }
  std::optional<Option> small_move(const Position& position, Budget& /*budget*/) const override {
    return rules_.small_move(position[0]);
  }
  std::string describe(const Position& from, const Option& to) const override {
    return describe_heap_move(from[0], to);
  }
  std::string objection(const Position& from, const Option& to, Budget& budget) const override;
  std::unique_ptr<GrundyTheory> values(Budget& budget) const override {
    return heap_values(rules_, budget);
  }
  std::unique_ptr<LosingSequence> losing(bool misere, Budget& budget) const override {
    return heap_losing(rules_, misere, budget);
  }
  std::string rule_text(const std::vector<std::string>& names) const override;
  const HeapRules* heap_rules() const override { return &rules_; }

  // True of every subtraction game (Ferguson, 1974).
  bool misere_like_nim() const override { return rules_.is_subtraction(); }

 private:
  HeapRules rules_;
};

}  // namespace boyi
