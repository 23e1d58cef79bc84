// What a judge wants printed for each case: the templates of `BatchOptions`, taken apart.
#pragma once

#include "contest/layout.hpp"

namespace boyi {

/// A piece of a template.
struct Printed {
  enum class Field {
    text,
    expression,
    number,
    verdict,
    grundy,
    moves,
    least,
    most,
    first,
    all,
    after
  };

  Field field = Field::text;
  std::string text;
  Expr expression;
};
using Template = std::vector<Printed>;

struct Output {
  /// Throws InputError, with a caret, at a mistake in a template.
  Output(const GameFamily& family, const BatchOptions& options, const Layout& layout);

  /// Whether a template that is in use has the field.
  bool has(Printed::Field field) const;
  bool shows_moves() const { return has(Printed::Field::first) || has(Printed::Field::all); }
  bool needs_moves() const;
  /// Whether an expression of the move's template uses a variable in from..to-1.
  bool move_uses(std::size_t from, std::size_t to = SIZE_MAX) const;

  /// The same for all templates.
  bool uses(std::size_t from, std::size_t to) const;

  // The variables of an expression are the position's numbers, and then these.
  std::size_t parameter_slot() const { return width; }
  std::size_t score_slot() const { return width + parameters.size(); }
  std::size_t take_slot() const { return score_slot() + 1; }
  std::size_t part_slot() const { return take_slot() + 1; }
  std::size_t loop_slot() const { return take_slot() + 2; }

  Template line;
  std::optional<Template> lost_line;
  Template move;
  std::string between;
  std::optional<std::string> join;
  std::array<std::string, 3> verdicts;  ///< In the order of `Player`.

  std::size_t width = 0;  ///< The last of them may be a list.
  bool has_list = false;
  bool is_usual = true;   ///< The game is.
  std::size_t shown = 0;  ///< `{after}` leaves out the later numbers, which have defaults.
  Names parameters;       ///< One that is no number is a `data_variable`.
  Names loops;            ///< Of all the rules. One that a move's rule lacks is 0.
};

/// The options for some member of the family. A missing parameter that the layout reads gets some
/// value.
GameOptions member_options(const GameFamily& family, const BatchOptions& options,
                           const Layout& layout);

/// The parameters of the game, with their values.
std::vector<Parameter> parameters_of(const Game& game);

}  // namespace boyi
