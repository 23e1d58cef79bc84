// A game is its rules: the moves from a small position. The rest is description and shortcuts.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/numbers.hpp"
#include "model/theory.hpp"

namespace boyi {

struct HeapRules;
struct RuleFile;

/// Moves that lead to first, first + step, first + 2·step, ... Most games have only a few such runs
/// from a position. After a split, `first` holds the positions one after another.
struct MoveRun {
  Words first;
  Words step;  ///< May be empty if `count` is 1.
  Word count = 1;

  Word at(Word move, std::size_t number) const {
    return move == 0 ? first[number] : first[number] + move * step[number];
  }
};

/// Takes moves in any order, repeated or not. Each call returns whether more are wanted.
class MoveSink {
 public:
  virtual ~MoveSink() = default;
  virtual bool take(const MoveRun& run) = 0;

  bool one(Words to) { return take({to, {}, 1}); }
  bool one(std::initializer_list<Word> to) { return one(Words(to.begin(), to.size())); }
  bool run(std::initializer_list<Word> first, std::initializer_list<Word> step, Word count) {
    return count <= 0 || take({{first.begin(), first.size()}, {step.begin(), step.size()}, count});
  }
};

/// What a position of a game looks like.
struct Shape {
  std::vector<std::string> names;  ///< Of its numbers. Empty if there may be any count of them.
  std::size_t defaults = 0;        ///< How many of the last numbers may be left out.
  bool separate = false;           ///< It is one heap, and several numbers mean several parts.
  bool interchangeable = false;    ///< The order of its numbers does not matter.
  bool splits = false;             ///< A move may leave several parts.
  std::string noun = "heap";       ///< What a player calls one of its numbers.
  bool amounts = true;             ///< Its numbers count things, rather than name places.

  static Shape heap(bool splits = false) {
    return {.names = {"n"}, .separate = true, .splits = splits};
  }
};

/// Immutable, so that one ruleset serves any number of solvers.
class Ruleset {
 public:
  Ruleset(std::string name, Shape shape) : name_(std::move(name)), shape_(std::move(shape)) {}
  virtual ~Ruleset() = default;

  const std::string& name() const { return name_; }
  const Shape& shape() const { return shape_; }

  /// Throws InputError unless so many numbers make a position.
  void check_count(std::size_t count) const;

  /// Whether the game has this position. If not, `complete` says why.
  virtual bool has(const Position& /*position*/) const { return true; }

  /// Fills in defaults. Throws InputError if the game has no such position.
  virtual void complete(Position& /*position*/) const {}

  virtual void moves(Words position, MoveSink& sink, Budget& budget) const = 0;

  /// Whether the player to move has won, where the rules say so; otherwise the convention decides.
  /// Such a position has no moves.
  virtual std::optional<bool> ending(Words /*position*/, Budget& /*budget*/) const {
    return std::nullopt;
  }

  /// Whether its endings allow the game to be one of several parts.
  virtual bool can_be_added(bool /*misere*/) const { return true; }

  // For play. The defaults list the moves, so a game that has large positions overrides them.

  /// A move that changes little, or nothing if the game is over.
  virtual std::optional<Option> small_move(const Position& position, Budget& budget) const;

  /// Why the move is illegal; empty if it is legal. `to` has positions of the right width.
  virtual std::string objection(const Position& from, const Option& to, Budget& budget) const;

  /// What a player means by taking these amounts from the numbers, legal or not.
  virtual Position taking(const Position& from, const Position& amounts, Budget& budget) const;

  /// A legal move in words.
  virtual std::string describe(const Position& from, const Option& to) const = 0;

  // The shortcuts. Each must agree with `moves`; without them the solver searches.

  virtual std::unique_ptr<OutcomeTheory> outcomes(bool /*misere*/, Budget& /*budget*/) const {
    return nullptr;
  }
  virtual std::unique_ptr<GrundyTheory> values(Budget& /*budget*/) const { return nullptr; }
  virtual std::unique_ptr<LosingSequence> losing(bool /*misere*/, Budget& /*budget*/) const {
    return nullptr;
  }

  /// The game as a subtraction or octal game, if it is one.
  virtual const HeapRules* heap_rules() const { return nullptr; }

  /// The rules as data, if a user wrote them.
  virtual const RuleFile* rule_file() const { return nullptr; }

  /// A catalogue game in the rule language, for positions with these names; empty if it cannot be.
  virtual std::string rule_text(const std::vector<std::string>& /*names*/) const { return ""; }

  /// Whether misère sums of such parts are played as misère Nim on their Grundy values.
  virtual bool misere_like_nim() const { return false; }

  /// Sets wins[i] to 1 or 0 for rows of `width` numbers, a count that the game accepts.
  /// Returns false if the game has no such fast path.
  virtual bool quick_verdicts(bool /*misere*/, std::span<const std::uint64_t> /*numbers*/,
                              std::size_t /*width*/, std::uint8_t* /*wins*/) const {
    return false;
  }

 private:
  std::string name_;
  Shape shape_;
};

}  // namespace boyi
