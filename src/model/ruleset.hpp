// What a `Game` is: its rules, stated once, with the words for them and perhaps a theorem.
#pragma once

#include <atomic>
#include <mutex>

#include "base/phrase.hpp"
#include "language/heap_rules.hpp"
#include "language/rule_file.hpp"
#include "model/diagram.hpp"
#include "model/knowledge.hpp"
#include "model/rules.hpp"

namespace boyi {

using Names = std::vector<std::string>;

/// What a position looks like.
struct Shape {
  /// How many numbers a position has, leaving out those with a default.
  std::size_t given() const { return names.size() - defaults; }

  bool has_list() const { return !list_names.empty(); }
  /// Whether a move may change the count of numbers.
  bool can_resize() const { return has_list() || resizes; }

  bool is_preset(std::size_t slot) const { return std::ranges::count(presets, slot) > 0; }
  /// Whether play ends in a win, and parts add in the usual way.
  bool is_usual() const { return !draws && joining == Joining::side_by_side; }

  Names names;                   ///< Of its numbers. Empty if there may be any count of them.
  std::size_t defaults = 0;      ///< How many of the last numbers may be left out.
  bool separate = false;         ///< It is one heap, and several numbers mean several parts.
  bool interchangeable = false;  ///< The order of its numbers does not matter.
  bool splits = false;           ///< A move may leave several parts.
  bool as_typed = true;          ///< Any numbers are a complete position, with nothing to check.
  bool can_end_lost = false;     ///< It has a `lose if`,
  bool can_end_won = false;      ///< or a `win if`.
  bool draws = false;            ///< A game can be drawn,
  bool may_repeat = false;       ///< even by going on for ever.
  Names list_names;      ///< If the rules have a list: the numbers before it, and its own name.
  bool resizes = false;  ///< Its count of numbers may change, though it has no list.
  std::vector<std::size_t> presets;  ///< The slots that have `RuleFile::presets`.
  bool has_scores = false;           ///< It `draws` too, at the margin 0.
  Joining joining = Joining::side_by_side;
};

/// How players speak of the game.
struct Wording {
  std::string noun = "heap";  ///< One number of a position.
  bool amounts = true;        ///< The numbers count things to take, rather than name places.
  Phrase rule;                ///< The move in a clause: "take 1 to 3 from one heap". May be empty.
  /// A legal move in words, where the usual ones do not suit.
  std::function<Phrase(const Position& from, const Option& to)> describe;
  /// How a position is read, where problems differ on that. In English; every answer says it.
  std::string reading;
  bool adds_a_number = false;  ///< A move is named by the one number that it adds to the position.
};

/// A theorem as `discover` reports it and `emit` writes it. The texts in the rule language are
/// about the names that were asked for.
struct Statement {
  Phrase words;  ///< Completes "The player to move loses exactly when ...", if `losing` cannot.
  std::string losing;  ///< The condition, if there is one.
  std::string value;   ///< Or the Grundy value of a part, on the game's own names.
};

/// A theorem as one text of the rule language, for every value of the parameters. A game with any
/// count of numbers has the list h, whose numbers are below 2^63.
struct GeneralStatement {
  static constexpr std::string_view form = "statement";
  /// Theorems that are procedures. src/emit/ has their code. The first two have the parameter k.
  enum class Algorithm {
    none,
    greedy_terms,    ///< Schwenk's gives the verdict and the moves, and so there is no text.
    binary_columns,  ///< Moore's gives `Theorem::first_move`.
    fusion,          ///< The value of Hackenbush,
    matching         ///< and the verdict of geography.
  };

  std::string text;
  bool is_value = false;                     ///< Otherwise it says which positions lose.
  std::map<std::string, Number> parameters;  ///< This member's.
  Algorithm algorithm = Algorithm::none;
};

/// It must agree with the rules, and the conformance test sees to that.
struct Theorem {
  std::string source;
  /// What its code knows. A fact with no content is not offered.
  std::function<std::vector<Fact>(bool misere, Budget& budget)> facts;
  std::function<std::optional<Statement>(bool misere, const Names& names)> statement;
  std::function<std::optional<GeneralStatement>(bool misere)> general;
  /// For a game with no written rules to order its moves: the winning move that its proof makes.
  std::function<std::optional<Option>(const Position&, bool misere)> first_move;
};

/// Whether the player to move loses a complete position.
using DiagramJudge = std::function<bool(const Position&)>;

/// Immutable once it is in a `Game`, and safe to share.
class Ruleset : public std::enable_shared_from_this<Ruleset> {
 public:
  struct Made {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const RuleFile> file;  ///< Null if the language cannot state the game.
  };

  /// The rules are made when they are first needed: a theorem often answers without them, and
  /// `batch` may make a game for each line.
  Ruleset(std::string game_name, Shape game_shape, std::function<Made()> make)
      : name(std::move(game_name)), shape(std::move(game_shape)), make_(std::move(make)) {}

  const Rules& rules() const { return *made().rules; }
  const RuleFile* written() const { return made().file.get(); }
  /// The same if they are regular, which every method but search needs.
  const RuleFile* file() const {
    const RuleFile* own = shape.has_list() || !shape.is_usual() ? nullptr : written();
    return own != nullptr && own->has_data() ? nullptr : own;
  }

  /// The game as a subtraction or octal game, or null.
  const HeapRules* heap_rules(Budget& budget) const;

  /// Throws InputError unless so many numbers make a position.
  void check_count(std::size_t count) const;
  /// What a user gives, with the presets filled in. `has_list` is as in `with_presets`.
  Position started(Position given, Budget& budget, bool has_list = false) const;
  /// Fills in defaults. Throws InputError if the game has no such position.
  void complete(Position& position, Budget& budget) const;
  /// Whether the game can be one of several parts that are played side by side.
  bool can_be_added(bool misere) const {
    return shape.is_usual() && !shape.can_end_won && !(misere && shape.can_end_lost);
  }
  /// Throws InputError unless it can be one of several parts in some way.
  void check_can_be_added(bool misere) const;
  void check_has_values() const;

  std::string name;
  Shape shape;
  Wording wording;
  Theorem theorem;
  bool is_function = false;     ///< Its rules are a caller's code, which can only be run.
  bool is_spelled_out = false;  ///< It stands for a sum, or for a list of one length.
  bool is_of_family = false;    ///< It is a family of games as one game, or a case of one.
  Names free;                   ///< Of a family: the parameters that are numbers of its positions.
  /// Of a game of the catalogue that is played on a graph: its parameters, and a picture of a
  /// position.
  std::vector<Parameter> parameters;
  std::function<Diagram(const Position&, const DiagramJudge& loses)> diagram;
  /// For a game of the catalogue with any count of numbers: its rules for a position with these
  /// names, or nothing if they are too many. `Space::as_rules` gives them a source.
  std::function<std::optional<RuleFile>(const Names& names, Budget& budget)> rules_for;

 private:
  const Made& made() const {
    if (!is_made_.load(std::memory_order_acquire)) make();
    return made_;
  }
  void make() const;

  std::function<Made()> make_;
  mutable std::mutex making_;
  mutable std::atomic<bool> is_made_ = false;
  mutable Made made_;
  mutable std::atomic<bool> is_recognised_ = false;
  mutable std::optional<HeapRules> heap_rules_;
};

/// `Game::parts`, for numbers that have their presets.
std::vector<Part> parts_of(const Game& game, const Position& numbers, Budget& budget);

/// Makes the text "take 2 from PLACE" or, if it is not empty, adds " and 2 from PLACE".
void add_take(Phrase& text, const Number& amount, const Phrase& place);

}  // namespace boyi
