// The linear part of the rule language as formulas. The position is the variables 0..width-1, and
// width..2·width-1 are kept free for the caller. Anything else throws OutsideProver.
#pragma once

#include "check/formula.hpp"
#include "language/rule_file.hpp"

namespace boyi {

/// Whether the prover knows the operator only on constants, or in certain forms.
bool is_opaque(Op op);

class Translator {
 public:
  /// Says something of the position after a move, whose numbers are the given variables. After a
  /// split they are those of one part after another.
  using About = std::function<Formula(const Formula::Variables& to)>;

  /// With `reserved`, so many variables after the position's are kept free.
  Translator(std::size_t width, Budget& budget, std::size_t reserved = 0);

  std::size_t new_variable() { return next_++; }
  /// That the variable `power` is base^exponent, for a logarithm or a valuation in that base.
  Formula is_power(std::size_t power, int base, const Expr& exponent);

  /// The expression, with `position` for its variables.
  Formula condition(const Expr& expr, const Formula::Variables& position);
  /// That `position` meets every `require`, as it stands.
  Formula required(const RuleFile& file, const Formula::Variables& position);

  /// That the game is over by one of its endings: any, or only with the player to move losing.
  Formula ended(const RuleFile& file, bool only_lost);

  /// That some rule gives a move of which `about` holds, whether or not the game is over.
  Formula some_move(const RuleFile& file, const About& about, bool may_split = false);

 private:
  /// New variables, and what defines them.
  struct Definitions {
    Formula::Variables names;
    std::vector<Formula> facts;
    std::vector<std::pair<Linear, Linear>> positive_parts;  // Of a form, so far.
    std::vector<std::pair<Expr, Linear>> values;
  };

  // Numbers.
  std::size_t fresh(Definitions& definitions);
  std::size_t named(const Linear& value, Definitions& definitions);
  Linear value(const Expr& expr, Definitions& definitions);
  Linear new_value(const Expr& expr, Definitions& definitions);
  Linear truth_value(const Expr& test, Definitions& definitions);
  Linear chosen(const Expr& choice, Definitions& definitions);
  Linear scaled(Op op, Linear x, Linear y, Definitions& definitions);
  Linear quotient(const Linear& top, const Number& divisor, Definitions& definitions);
  Linear remainder(Linear top, const Number& divisor, Definitions& definitions);
  Linear positive_part(const Linear& number, Definitions& definitions);
  Linear magnitude(const Linear& number, Definitions& definitions);
  Linear bitwise(Op op, const Linear& x, const Linear& y, Definitions& definitions);
  Linear root(const Number& factor, const Expr& number, Definitions& definitions);
  Linear digit_remainder(const Expr& expr, Definitions& definitions);
  Linear item_of_table(const Expr& element, Definitions& definitions);

  // Conditions.
  Formula condition(const Expr& expr);
  Formula comparison(Op op, const Expr& left, const Expr& right);
  std::optional<Formula> compared_valuations(Op op, const Expr& left, const Expr& right);
  Formula by_cases(const Expr& choice, const std::function<Formula(const Expr&)>& about);
  Formula at_most(const Linear& low, const Expr& high);

  // Moves.
  void add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves);
  Formula move_by(const Rule& rule, const About& about);
  Linear loop_variable(const Expr& range, Definitions& definitions);

  Budget& budget_;
  std::size_t width_;
  std::size_t next_;           // The first variable that is not in use.
  std::vector<Linear> slots_;  // What each variable of the rules stands for.
};

}  // namespace boyi
