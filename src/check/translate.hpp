// The linear part of the rule language as formulas. The position is the variables 0..width-1, and
// width..2·width-1 are kept free for the caller. Anything else throws OutsideProver.
#pragma once

#include "check/formula.hpp"

namespace boyi {

class Translator {
 public:
  /// Says something of the position after a move, whose numbers are the given variables.
  using About = std::function<Formula(const Formula::Variables& to)>;

  explicit Translator(std::size_t width);

  Formula condition(const Expr& expr);

  /// That the game is over by one of its endings: any, or only with the player to move losing.
  Formula ended(const RuleFile& file, bool only_lost);

  /// That some rule gives a move of which `about` holds, whether or not the game is over.
  Formula some_move(const RuleFile& file, const About& about);

 private:
  /// New variables, and what defines them.
  struct Definitions {
    Formula::Variables names;
    std::vector<Formula> facts;
  };

  std::size_t fresh(Definitions& definitions);
  std::size_t named(const Linear& value, Definitions& definitions);
  Linear value(const Expr& expr, Definitions& definitions);
  Linear quotient(const Linear& top, const Number& divisor, Definitions& definitions);
  Linear positive_part(const Linear& number, Definitions& definitions);
  Linear bitwise(Expr::Op op, const Linear& x, const Linear& y, Definitions& definitions);
  Formula at_most(const Linear& low, const Expr& high);
  void add_moves(const Rule& rule, const About& about, std::vector<Formula>& moves);
  Linear loop_variable(const Range& range, Definitions& definitions);

  std::size_t width_;
  std::size_t next_;
  std::vector<Linear> slots_;
};

}  // namespace boyi
