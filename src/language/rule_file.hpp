// Rules as data. The parser gives their `Syntax`, in which parameters still have no values.
// `bind_parameters` makes of that a `RuleFile`: the one core form, which all the rest of boyi
// reads.
#pragma once

#include <memory>
#include <string>

#include "base/budget.hpp"
#include "boyi/game.hpp"
#include "language/expr.hpp"

namespace boyi {

struct Rule {
  void transform(const std::function<Expr(const Expr&)>& change);
  bool any_of(const std::function<bool(const Expr&)>& test) const;
  bool splits() const { return targets.size() > 1 || !has_fixed_parts(); }
  bool has_fixed_parts() const { return copies.empty() && !spreads; }

  int line = 0;
  std::vector<std::vector<Expr>> targets;  ///< The parts after the move; `take` is spelled out.
  std::vector<Expr> loops;                 ///< Ranges.
  Expr condition = Expr::constant(1);
  std::vector<Expr> copies;  ///< How often each target is there. Empty if each is there once.
  bool spreads = false;      ///< The one target starts with a list, and is a part for each number.
  std::vector<std::string> loop_names;  ///< Empty unless a person wrote the rule.
  std::optional<Expr> score;            ///< What the player who makes the move gains.
  bool again = false;                   ///< That player moves next too.
};

/// `win if`, `lose if`, `draw if` or `require`.
struct Condition {
  int line = 0;
  Expr test;
  bool won = false;
  bool drawn = false;
};

/// A `let`. Its line is read anew wherever it is used.
struct Definition {
  std::string name;
  std::vector<std::string> operands;
  std::string origin;  ///< The name of its file.
  int line_number = 0;
  std::string line;
  std::size_t body = 0;  ///< The place of its first token.
};

struct Source {
  /// "file:line: message", with the line quoted below.
  Phrase at_line(int line, const Phrase& message) const;

  std::string name;
  std::string text;                ///< As written, but in UTF-8 and with LF.
  std::vector<std::string> lines;  ///< In plain text.
  /// The user cannot see it, so a line has no number, and its comment, if any, stands for it.
  bool is_built_in = false;
};

struct Parameter {
  std::string name;
  int line = 0;
  /// A set or a graph is a list. In the syntax it may hold spans. In a `RuleFile` all is constant,
  /// unless it depends on a parameter that was left free, and a graph or a long list is `data`.
  Expr value;
  ParameterKind kind = ParameterKind::number;

  /// Whether its name stands for a list of numbers.
  bool is_set() const { return kind == ParameterKind::set || kind == ParameterKind::list; }
};

/// How a position of several parts is played.
enum class Joining {
  side_by_side,  ///< A move is in one of them.
  together,      ///< `parts move together`
  first_to_end   ///< `one part ends the game`
};

/// Values for parameters that would be too long as text.
using DataSettings = std::map<std::string, std::shared_ptr<const Data>>;

struct RuleFile {
  static constexpr std::size_t max_bytes = 1 << 20;
  static constexpr std::size_t max_width = 16;  ///< Numbers, loops or parts.
  static constexpr std::size_t max_list = 1'000'000;

  std::size_t width() const { return names.size(); }
  /// The count of numbers that have no default.
  std::size_t given() const { return width() - defaults.size(); }
  bool splits() const;
  bool can_draw() const;
  /// Whether a parameter is a graph or a long list.
  bool has_data() const;
  /// Whether play ends in a win, parts add in the usual way, and there is no such data.
  bool is_usual() const { return !can_draw() && joining == Joining::side_by_side && !has_data(); }
  /// Whether positions have one width too. Patterns and proofs need all that.
  bool is_regular() const { return !has_list && is_usual(); }

  /// Replaces every expression but the parameters' values and the presets.
  void transform(const std::function<Expr(const Expr&)>& change);
  /// Visits the same.
  void for_each_expr(const std::function<void(const Expr&)>& visit) const;

  std::shared_ptr<const Source> source;
  Settings settings;
  std::vector<Parameter> parameters;
  std::vector<Definition> definitions;
  int position_line = 0;
  std::vector<std::string> names;
  std::vector<Expr> defaults;  ///< Of the last numbers.
  /// By slot: the default of the first number, of the list, or of a number ahead of that. It fills
  /// in what a user gives, and is no part of the rules of play.
  std::map<std::size_t, Expr> presets;
  bool has_list = false;   ///< The last name is that of a list.
  bool unordered = false;  ///< With a list, this is said of the list alone.
  bool positive = false;   ///< A 0 in the list disappears.
  bool endless_play_draws = false;
  bool misere = false;
  bool has_scores = false;
  Joining joining = Joining::side_by_side;
  std::vector<Condition> requirements;
  std::vector<Condition> endings;
  std::vector<Rule> rules;
};

struct Syntax {
  RuleFile file;
};

/// Gives the parameters their values, those in `settings` first. Throws InputError if a value is
/// faulty, or fails a `require`.
RuleFile bind_parameters(const Syntax& syntax, const Settings& settings, Budget& budget,
                         const DataSettings& data = {});

/// The parameters on which nothing depends but the defaults, and whether the parameters are
/// allowed.
std::vector<std::string> only_for_start(const Syntax& syntax);

/// The expression with the values of these parameters, which are constant.
Expr bound(const Expr& expr, const std::vector<Parameter>& parameters, Budget& budget);

/// Visits the rule with its loop number `loop` replaced by each of the values in turn, until
/// `visit` returns false.
bool for_each_instance(Rule rule, std::size_t width, std::size_t loop,
                       const std::vector<Expr>& values,
                       const std::function<bool(const Rule&)>& visit);

}  // namespace boyi
