// The games of a stream whose cases set parameters.
#pragma once

#include "boyi/batch.hpp"
#include "contest/layout_walk.hpp"
#include "methods/table.hpp"
#include "queries/solve.hpp"

namespace boyi {

/// Keeps the games of the last few cases, and asks for one theorem for all of them.
class Members {
 public:
  Members(GameFamily family, const BatchOptions& options)
      : family_(std::move(family)), options_(options), planner_(options.limits, method_table()) {}

  const GameFamily& family() const { return family_; }
  Planner& planner() { return planner_; }

  /// The parameters that vary, how many numbers a part is given, and whether parts are added.
  void expect(Names varying, std::size_t width, bool is_sum);

  using SharedData = std::map<std::string, SharedWords>;
  /// With these values besides those of the options. Valid until the next call.
  const Game& game(Settings settings, SharedData data = {});

  /// If the parameters that vary do no more than give the start, all members play alike from there.
  /// After this call one of them stands for all, so that what is known of it is kept.
  void share_rules();
  const Game& player_for(const Game& member) const { return shared_ ? *shared_ : member; }

  bool has_theorem() const { return theorem_ != nullptr; }
  /// For a part's numbers and then its parameters: its Grundy value if parts are added, else 0 if
  /// it loses and 1 if it wins. Nothing if the theorem cannot say so in machine words.
  std::optional<Word> by_theorem(Words row) { return theorem_->at(row); }

 private:
  void seek_theorem(const Game& game);

  GameFamily family_;
  const BatchOptions& options_;
  Planner planner_;
  Names varying_;
  std::size_t width_ = 0;
  bool is_sum_ = false;
  std::map<std::pair<Settings, SharedData>, Game> recent_;
  std::optional<Game> shared_;
  std::size_t games_made_ = 0;
  Work last_worth_ = millisecond;
  bool theorem_sought_ = true;  // Until `expect` names parameters, there is none to seek.
  std::shared_ptr<WordFormula> theorem_;
};

}  // namespace boyi
