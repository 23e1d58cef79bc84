#include "search/search.hpp"

#include <map>

#include "model/each_move.hpp"
#include "search/walk.hpp"

namespace boyi {
namespace {

class OutcomeWalk final : public Walk<std::uint8_t> {
 public:
  OutcomeWalk(const Ruleset& rules, std::size_t width, Budget& budget, bool misere)
      : Walk(rules, width, budget), misere_(misere), to_(width) {}

  bool wins(const Word* position) { return label(position) == won; }

 private:
  using Table = PositionTable<std::uint8_t>;
  static constexpr std::uint8_t lost = 2;
  static constexpr std::uint8_t won = 3;

  std::uint8_t evaluate(Words position) override {
    any_move_ = false;
    result_ = lost;
    rules().moves(position, *this, budget());
    if (any_move_) return result_;
    return rules().ending(position, budget()).value_or(misere_) ? won : lost;
  }

  bool take(const MoveRun& run) override {
    any_move_ = true;
    if (run.count == 1) return consider(run.first.data());
    const auto go_to = [&](Word move) {
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.first[i] + move * run.step[i];
      return to_.data();
    };
    // Inside an array a run has a constant stride, so the options that win are passed quickly.
    const std::uint8_t* const dense = run.count > 3 ? table().dense() : nullptr;
    const std::uint64_t start = dense != nullptr ? table().key(run.first.data()) : Table::no_key;
    const bool strided =
        start != Table::no_key && table().key(go_to(run.count - 1)) != Table::no_key;
    const std::uint64_t stride = strided ? table().key(go_to(1)) - start : 0;
    for (Word move = 0; move < run.count; ++move) {
      const Word from = move;
      while (strided && move < run.count && dense[start + move * stride] == won) ++move;
      budget().spend(8 + move - from);
      if (move < run.count && !consider(go_to(move))) return false;
    }
    return true;
  }

  bool consider(const Word* position) {
    const std::uint8_t option = table().get(position);
    if (option == won) return true;
    result_ = option == lost ? won : unknown;
    if (option == open) stop_at(position);
    return option == unknown && postpone(position);
  }

  std::uint8_t settled_by(std::uint8_t option) const override {
    return option == lost ? won : unknown;
  }
  std::uint8_t unsettled() const override { return lost; }

  bool misere_;
  std::vector<Word> to_;
  bool any_move_ = false;
  std::uint8_t result_ = unknown;
};

class GrundyWalk final : public Walk<std::uint32_t> {
 public:
  GrundyWalk(const Ruleset& rules, std::size_t width, Budget& budget)
      : Walk(rules, width, budget), to_(width), seen_in_(&budget) {}

  /// The value of the sum of the positions that stand one after another.
  std::uint32_t grundy(Words positions) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < positions.size(); i += width()) {
      value ^= label(&positions[i]) - zero;
    }
    return value;
  }

 private:
  static constexpr std::uint32_t zero = 2;  // The label of the value 0.

  std::uint32_t evaluate(Words position) override {
    ++round_;
    complete_ = true;
    rules().moves(position, *this, budget());
    if (!complete_) return unknown;
    std::uint32_t mex = 0;
    while (mex < seen_in_.size() && seen_in_[mex] == round_) ++mex;
    return zero + mex;
  }

  bool take(const MoveRun& run) override {
    for (Word move = 0; move < run.count; ++move) {
      budget().spend(8);
      std::uint32_t value = 0;
      for (std::size_t part = 0; part < run.first.size(); part += width()) {
        for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, part + i);
        const std::uint32_t option = table().get(to_.data());
        if (option >= zero) {
          value ^= option - zero;
        } else {
          complete_ = false;
          if (!postpone(to_.data())) return false;
        }
      }
      if (value >= seen_in_.size()) seen_in_.resize(2 * std::size_t{value} + 1);
      seen_in_[value] = round_;
    }
    return true;
  }

  std::vector<Word> to_;
  Counted<std::uint64_t> seen_in_;  // For each value, the last round in which an option had it.
  std::uint64_t round_ = 0;
  bool complete_ = true;
};

class OutcomeSearch final : public OutcomeTheory {
 public:
  OutcomeSearch(const Ruleset& rules, bool misere, Budget& budget)
      : rules_(rules), misere_(misere), budget_(budget) {}

  bool wins(const Position& position) override { return wins_small(to_words(position)); }

  bool wins_small(Words position) override { return walk(position.size()).wins(position.data()); }

  void winning_moves(const Position& position, MoveList& moves) override {
    OutcomeWalk& search = walk(position.size());
    const auto loses = [&](Words to) { return !search.wins(to.data()); };
    list_moves(rules_, to_words(position), budget_, loses, moves);
  }

  Basis basis(const Position& /*position*/) override { return Basis::search; }

  Explanation explain(const Position& position) override {
    return explain_search(position, wins(position));
  }

 private:
  OutcomeWalk& walk(std::size_t width) {
    return walks_.try_emplace(width, rules_, width, budget_, misere_).first->second;
  }

  const Ruleset& rules_;
  bool misere_;
  Budget& budget_;
  std::map<std::size_t, OutcomeWalk> walks_;
};

class GrundySearch final : public GrundyTheory {
 public:
  GrundySearch(const Ruleset& rules, Budget& budget) : rules_(rules), budget_(budget) {}

  Number grundy(const Position& position) override {
    return walk(position).grundy(to_words(position));
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    GrundyWalk& search = walk(position);
    const auto has_value = [&](Words to) { return search.grundy(to) == value; };
    list_moves(rules_, to_words(position), budget_, has_value, moves);
  }

  Basis basis(const Position& /*position*/) override { return Basis::search; }

  std::string reason(const Position& /*position*/) override {
    return "the least value that no move leads to, found by search";
  }

 private:
  GrundyWalk& walk(const Position& position) {
    return walks_.try_emplace(position.size(), rules_, position.size(), budget_).first->second;
  }

  const Ruleset& rules_;
  Budget& budget_;
  std::map<std::size_t, GrundyWalk> walks_;
};

}  // namespace

Explanation explain_search(const Position& position, bool wins) {
  return {"A position wins exactly if some move leads to a losing one.",
          fmt::format("Working back from the end of the game shows that from {} {} does.",
                      to_string(position), wins ? "some move" : "no move")};
}

std::unique_ptr<OutcomeTheory> search_outcomes(const Ruleset& rules, bool misere, Budget& budget) {
  return std::make_unique<OutcomeSearch>(rules, misere, budget);
}

std::unique_ptr<GrundyTheory> search_values(const Ruleset& rules, Budget& budget) {
  return std::make_unique<GrundySearch>(rules, budget);
}

}  // namespace boyi
