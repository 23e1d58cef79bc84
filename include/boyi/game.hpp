// Naming a game, and the catalogue of names.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "boyi/limits.hpp"
#include "boyi/number.hpp"

namespace boyi {

class Ruleset;
struct Part;

/// Parameters by name, with their values as text: {{"m", "3"}}.
using Settings = std::map<std::string, std::string>;

/// The value of a parameter that is a list or a graph. It has 10^6 numbers or edges at most.
struct DataSetting {
  /// What the numbers are known to be. A parameter of another kind then refuses them.
  enum class Form { numbers, pairs, edges, arcs };

  std::vector<std::int64_t> numbers;  ///< For a graph, the two ends of each edge in turn.
  std::string file;                   ///< If it is not empty, they are read from this file instead.
  Form form = Form::numbers;
};

struct GameOptions {
  bool misere = false;  ///< The player who cannot move wins.
  Settings settings;
  Limits limits;       ///< For reading the game: a graph's file, or a large set of amounts.
  bool draws = false;  ///< Positions may come back, and play that never ends is a draw.
  std::map<std::string, DataSetting> data;  ///< By the names of their parameters.
};

/// What the numbers of a game's position are, for a front that draws it.
struct PositionForm {
  std::vector<std::string> names;  ///< Empty if there may be any count of numbers.
  std::size_t defaults = 0;        ///< How many of the last numbers may be left out.
  bool separate = false;           ///< It is one heap, and several numbers are several parts.
  bool counters = true;            ///< They count things to take, rather than name places.
  bool is_graph = false;           ///< `plot` draws a position of it, and needs no range.
  std::string list;  ///< If its rules have a list of heaps, and no other number: the list's name.
};

/// A game with its parameters and its convention. Immutable, cheap to copy, safe to share.
class Game {
 public:
  /// `spec` is a catalogue name in any letter case or in Chinese, with parameters after a colon
  /// ("bash:3"), or the path of a rule file, which ends in ".game". Throws InputError.
  explicit Game(std::string_view spec, const GameOptions& options = {});

  /// A game from the text of its rules. Messages call it `name`. Throws InputError.
  static Game from_rules(std::string_view text, const GameOptions& options = {},
                         const std::string& name = "rules");

  const std::string& name() const;
  bool misere() const { return misere_; }
  /// Only if its rules or its options ask for draws, or it has scores.
  bool can_draw() const;
  bool has_scores() const;
  PositionForm form() const;

  /// The parts that these numbers stand for: one for each heap in a game of heaps, else one.
  /// Their positions have all defaults filled in.
  /// Throws InputError if they are not a position of this game.
  std::vector<Part> parts(const Position& numbers) const;
  /// The same within limits, as a default may be long to work out.
  std::vector<Part> parts(const Position& numbers, const Limits& limits) const;

  /// For the library's own use: `Ruleset` is not public.
  Game(std::shared_ptr<const Ruleset> ruleset, bool misere);
  const Ruleset& ruleset() const { return *ruleset_; }

 private:
  std::shared_ptr<const Ruleset> ruleset_;
  bool misere_ = false;
};

/// One independent component of a position. A move changes exactly one part.
struct Part {
  Game game;
  Position position;
};

/// A page of the catalogue.
struct GameInfo {
  std::string name;      ///< "bash"
  std::string usage;     ///< "bash:M"
  std::string position;  ///< What the numbers mean.
  std::string move;
  std::string theorem;
  std::string source;
  std::string example;  ///< A game and a position: "bash:3 10".
  std::string title;    ///< "The Bash game"
};

std::vector<GameInfo> catalogue();

/// Throws InputError, with the likeliest name, if there is no such game.
GameInfo game_info(std::string_view name);

}  // namespace boyi
