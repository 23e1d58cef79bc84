// The positions that `losing`, `table` and `plot` run through.
#pragma once

#include "model/ruleset.hpp"

namespace boyi {

class Space {
 public:
  static constexpr std::size_t max_heaps = 26;

  /// `heaps` is the count of numbers that vary. Without it, those with no default do.
  Space(Game game, std::optional<std::size_t> heaps);

  const Game& game() const { return game_; }
  const std::vector<std::string>& names() const { return names_; }
  /// With those that are left at their defaults.
  const std::vector<std::string>& all_names() const {
    const std::vector<std::string>& own = game_.ruleset().shape().names;
    return own.size() > names_.size() ? own : names_;
  }
  std::size_t width() const { return names_.size(); }

  /// Whether these are the positions that the game's own `losing` and `heap_rules` speak of.
  bool is_usual() const { return usual_; }
  bool interchangeable() const { return interchangeable_; }

  /// Sets `parts` to what the numbers stand for. Returns false if the game has no such position.
  bool place(Words numbers, std::vector<Part>& parts) const;

 private:
  Game game_;
  std::vector<std::string> names_;
  bool usual_;
  bool interchangeable_;
};

}  // namespace boyi
