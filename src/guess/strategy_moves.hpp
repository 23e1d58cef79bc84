// Finds a few moves, each given by formulas, of which one meets the aim in every situation.
#pragma once

#include "guess/strategy.hpp"
#include "search/word_moves.hpp"

namespace boyi {

class MoveFinder {
 public:
  MoveFinder(const StrategyTask& task, Budget& budget);

  void add(const std::vector<Situation>& more);
  const std::vector<Situation>& situations() const { return situations_; }

  /// Nothing if that takes more than the task's count of plays.
  std::optional<std::vector<Candidate>> cover();
  /// Moves by that rule of the file, which give all its winning moves in the situations, as far as
  /// any terms do. None if that takes more than so many.
  std::vector<Candidate> cover_every_move(std::size_t index, std::size_t most);

 private:
  using Indexes = std::vector<std::size_t>;

  /// A move that succeeds in a situation: for each loop, the terms that give its value there.
  using Witness = std::vector<Indexes>;

  struct RuleInHand {
    std::size_t index;  // Among the rules of the file.
    Rule written;
    RulePlan plan;
    std::vector<std::vector<Expr>> terms;                   // For each loop.
    std::map<std::size_t, std::vector<Witness>> witnesses;  // By situation.
  };

  struct Tried {
    std::size_t rule;
    Indexes terms;
    std::vector<bool> succeeds;
    std::size_t size = 0;  // Of the move as it is written.
  };

  std::optional<Word> value_of(const Expr& expr);
  bool start(const RuleInHand& rule, std::size_t situation);
  bool is_in_range(const Expr& range, Word value);
  bool move_succeeds(const RuleInHand& rule);
  bool succeeds(const Tried& tried, std::size_t situation);
  const std::vector<Witness>& witnesses(RuleInHand& rule, std::size_t situation);
  void find_witnesses(const RuleInHand& rule, Witness& so_far, int& tries,
                      std::vector<Witness>& found);

  void propose(const Indexes& open);
  void propose(std::size_t rule, const Indexes& seeds);
  Candidate candidate(const Tried& tried) const;

  Indexes left_by(const Indexes& chosen) const;
  std::optional<std::size_t> best_for(const Indexes& open) const;
  bool complete(Indexes& chosen, std::size_t most, bool proposes);
  bool shorten(Indexes& chosen, std::size_t count, std::size_t first, int drops);

  const StrategyTask& task_;
  Budget& budget_;
  WordEvaluator evaluator_;  // Holds a situation, and the loops' values.
  WordEvaluator after_;      // Holds a part after the move.
  std::vector<RuleInHand> rules_;
  std::vector<Situation> situations_;
  std::vector<Tried> tried_;
  Indexes last_cover_;
};

}  // namespace boyi
