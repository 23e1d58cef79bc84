// The part of an emitted program that knows the game: one function of a part's numbers and of the
// parameters that are read.
#pragma once

#include "boyi/contest.hpp"
#include "contest/layout.hpp"
#include "export/cpp_expression.hpp"

namespace boyi {

struct Decider {
  /// Which is also the function's name. An outcome is 0 for a loss, 1 for a win and 2 for a draw.
  enum class Kind { loses, grundy, outcome };

  const char* name() const {
    return kind == Kind::loses ? "loses" : kind == Kind::grundy ? "grundy" : "outcome";
  }

  Kind kind = Kind::loses;
  std::string theorem;  ///< For the heading.
  std::string code;
  /// The position's numbers that it takes, the last of which may be a list. The parameters follow.
  std::size_t width = 0;
  bool takes_list = false;
  bool is_wide = false;         ///< Its value may need more than a `Number`.
  bool is_table = false;        ///< Then the code also defines `exists`.
  bool is_small_table = false;  ///< It holds every position in the range, in fair time and memory.
  bool is_conjecture = false;
};

/// What a program is for.
class EmitJob {
 public:
  /// The slot of the first parameter that is read, beyond those of any position and its loops.
  static constexpr std::size_t parameter_slot = 2 * RuleFile::max_width + 30;

  EmitJob(GameFamily games, const EmitOptions& wanted);

  std::span<const Layout::Field> parameters() const {
    return std::span(layout.fields).subspan(layout.width);
  }
  Names parameter_names() const;
  Number bound() const { return options.upto.value_or(largest_cpp_number()); }

  /// Whether a case is a line, or two with its count. Otherwise line ends are any white space.
  bool goes_by_lines() const { return !options.batch.input; }

  /// Those that make `game`.
  GameOptions member_options() const;

  /// The rules with the parameters that are read as variables. Null if the game has none written.
  const RuleFile* rules() const { return rules_ ? &*rules_ : nullptr; }

  /// Gives the writer the numbers of a part with these names, and then the parameters. Returns the
  /// list of them that a function declares.
  std::string declare(CppWriter& cpp, const Names& names, bool has_list) const;
  /// The same, where the parameters may yet fail a `require`.
  std::string declare_unchecked(CppWriter& cpp, const Names& names, bool has_list) const;
  /// The same as `declare`, where a number that is not read has its default, which may be large.
  std::string declare_start(CppWriter& cpp, const Names& names, bool has_list) const;
  /// What sorts those numbers, or drops empty heaps, as the rules do.
  std::string tidying(CppWriter& cpp, std::size_t width, bool has_list) const;

  GameFamily family;
  const EmitOptions& options;
  Layout layout;
  std::vector<Printed> pieces;
  Game game;  ///< Where parameters are read, any member.
  bool needs_values = false;
  bool needs_moves = false;

 private:
  Expr bound_value(const Expr& expr, Budget& budget) const;

  std::optional<RuleFile> rules_;
};

/// From a theorem or a proof or, with `may_guess`, a conjecture that the user accepts. Throws Error
/// if there is none.
Decider decider_by_pattern(const EmitJob& job, CppWriter& cpp, bool may_guess);

/// From the rules alone. Needs `upto`.
Decider decider_by_table(const EmitJob& job, CppWriter& cpp);

/// Defines `note_moves`, which takes what the decider does and then a value. It adds the moves to
/// that value to `moves`, `least` and `most`.
std::string moves_code(const EmitJob& job, const Decider& decider, CppWriter& cpp);

/// Defines `allowed`, which takes the parameters that are read. Empty if any values will do.
std::string allowed_code(const EmitJob& job, CppWriter& cpp);

/// Whether some natural numbers are no position of the game.
bool may_lack_position(const EmitJob& job, CppWriter cpp);
/// Statements that return whether the declared position meets every `require`.
std::string requirements_code(const EmitJob& job, CppWriter& cpp);
/// Defines `exists` for a position that is read. It takes what the decider does, or a whole list.
std::string start_exists_code(const EmitJob& job, const Decider& decider, CppWriter& cpp);

/// The functions that a program has to check a case by.
struct CaseChecks {
  bool parameters = false;  ///< `allowed`
  bool position = false;    ///< `exists`
};

/// Reads the layout, and prints a line for each case.
std::string main_code(const EmitJob& job, const Decider& decider, CaseChecks checks,
                      CppWriter& cpp);

/// The functions that this `main` reads by.
std::string reader_code(const EmitJob& job, std::string_view main);

/// Indents lines by their braces.
std::string indented(const std::vector<std::string>& lines);

}  // namespace boyi
