// What a program is for: the game, the layout, the output and the language.
#pragma once

#include "boyi/contest.hpp"
#include "contest/output.hpp"
#include "emit/printer.hpp"

namespace boyi {

class EmitJob {
 public:
  /// The slot of the first parameter that is read, beyond those of any position and its loops.
  static constexpr std::size_t parameter_slot = 2 * RuleFile::max_width + 30;

  /// Throws InputError.
  EmitJob(GameFamily games, const EmitOptions& wanted);

  const Shape& shape() const { return game.ruleset().shape; }
  /// Those that are read.
  std::span<const Layout::Field> parameters() const {
    return std::span(layout.fields).subspan(layout.width);
  }
  Names parameter_names() const;
  /// Whether the rules of play depend on them, and not just the start.
  bool varies() const {
    return !parameters().empty() && !family.gives_only_start(parameter_names());
  }
  Names varying_names() const { return varies() ? parameter_names() : Names(); }
  bool reads_data() const { return layout.reads_data(); }
  /// Then the size of a search depends on that data, and not on a bound.
  bool has_data() const { return reads_data() || (rules_ && rules_->has_data()); }
  /// Every parameter. One that is read is a variable, and another may follow from it.
  std::vector<Parameter> all_parameters() const;
  /// What the variables of a family's formula on so many of the position's numbers are here. In a
  /// family the parameters stand before the numbers with a default.
  std::vector<Expr> family_slots(std::size_t width) const;

  /// Whether a case is a line, or two with its count. Otherwise line ends are any white space.
  bool goes_by_lines() const { return !options.batch.input; }

  /// The rules with the parameters that are read as variables. Null if the game has none written.
  const RuleFile* rules() const { return rules_ ? &*rules_ : nullptr; }

  GameFamily family;
  const EmitOptions& options;
  const Printer& printer;
  Layout layout;
  Output output;
  Game game;  ///< Where parameters are read, any member.
  bool needs_values = false;

 private:
  std::optional<RuleFile> general_rules(const RuleFile& own) const;

  std::optional<RuleFile> rules_;
};

}  // namespace boyi
