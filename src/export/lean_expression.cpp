// Lean's `/` and `%` on integers round down for a positive divisor, as boyi's do. So a negative
// divisor is turned round first, and a shift is written as a product or a quotient.
#include "export/lean_expression.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// How tightly a term of Lean binds, from the loosest.
enum class Grip { either, both, negation, comparison, sum, product, call, atom };

struct LeanTerm {
  /// As an operand that must bind at least so tightly.
  std::string at(Grip least) const { return grip >= least ? text : "(" + text + ")"; }

  std::string text;
  Grip grip = Grip::atom;
};

Grip next_after(Grip grip) { return static_cast<Grip>(static_cast<int>(grip) + 1); }

Expr opposite_of(const Expr& x) { return Expr::make(Op::subtract, {}, x); }

class LeanPrinter {
 public:
  explicit LeanPrinter(const std::vector<std::string>& names) : names_(names) {}

  LeanTerm proposition(const Expr& expr) const {
    if (expr.is_constant()) return {expr.value != 0 ? "True" : "False"};
    if (role(expr.op) == Role::connective) {
      const bool is_both = expr.op == Op::both;
      const Grip own = is_both ? Grip::both : Grip::either;
      // Few readers know by heart that ∧ binds before ∨.
      const auto side = [&](const Expr& arg) {
        return proposition(arg).at(arg.op == expr.op ? own : Grip::negation);
      };
      return {side(expr.args[0]) + (is_both ? " ∧ " : " ∨ ") + side(expr.args[1]), own};
    }
    if (role(expr.op) != Role::comparison)
      return {number(expr).at(Grip::sum) + " ≠ 0", Grip::comparison};
    if (expr.op == Op::equal && expr.args[1].is_constant(0) && is_condition(expr.args[0].op))
      return {"¬" + proposition(expr.args[0]).at(Grip::atom), Grip::negation};
    return {fmt::format("{} {} {}", number(expr.args[0]).at(Grip::sum), sign_of(expr.op),
                        number(expr.args[1]).at(Grip::sum)),
            Grip::comparison};
  }

  LeanTerm number(const Expr& expr) const {
    if (is_condition(expr.op))
      return number(Expr::choice(expr, Expr::constant(1), Expr::constant(0)));
    switch (expr.op) {
      case Op::number:
        return {
            fmt::format(expr.value < 0 ? fmt::runtime("({})") : fmt::runtime("{}"), expr.value)};
      case Op::variable:
        return {names_.at(expr.slot)};
      case Op::add:
      case Op::subtract:
        return infix(expr, Grip::sum);
      case Op::multiply:
        if (!expr.args[0].is_constant() && !expr.args[1].is_constant()) break;
        return infix(expr, Grip::product);
      case Op::divide:
      case Op::remainder:
        return division(expr);
      case Op::shift_left:
      case Op::shift_right:
        if (!expr.args[1].is_constant()) break;
        return number(Expr::make(expr.op == Op::shift_left ? Op::multiply : Op::divide,
                                 expr.args[0],
                                 Expr::constant(apply(Op::shift_left, 1, expr.args[1].value))));
      case Op::abs:
        return number(Expr::make(Op::max, expr.args[0], opposite_of(expr.args[0])));
      case Op::min:
      case Op::max:
        return {fmt::format("{} {} {}", about(expr.op).name, number(expr.args[0]).at(Grip::atom),
                            number(expr.args[1]).at(Grip::atom)),
                Grip::call};
      case Op::choice:
        return {fmt::format("(if {} then {} else {} : Int)", proposition(expr.args[0]).text,
                            number(expr.args[1]).text, number(expr.args[2]).text)};
      default:
        break;
    }
    throw Error(
        phrase("the export to Lean covers linear arithmetic, and not '{}'", about(expr.op).name));
  }

 private:
  static std::string_view sign_of(Op op) {
    if (op == Op::less_equal) return "≤";
    if (op == Op::not_equal) return "≠";
    return op == Op::equal ? "=" : about(op).name;
  }

  LeanTerm infix(const Expr& expr, Grip own) const {
    if (expr.op == Op::subtract && expr.args[0].is_constant(0))
      return {"(-" + number(expr.args[1]).at(Grip::atom) + ")"};
    return {fmt::format("{} {} {}", number(expr.args[0]).at(own), sign_of(expr.op),
                        number(expr.args[1]).at(next_after(own))),
            own};
  }

  /// A divisor that varies is a family's modulus, which is proved to be positive.
  LeanTerm division(const Expr& expr) const {
    const Expr& divisor = expr.args[1];
    if (!divisor.is_constant() || divisor.value >= 0) return infix(expr, Grip::product);
    const Expr turned = Expr::make(expr.op, opposite_of(expr.args[0]), opposite_of(divisor));
    return number(expr.op == Op::divide ? turned : opposite_of(turned));
  }

  const std::vector<std::string>& names_;
};

}  // namespace

// No keyword of Lean, and no name that the file defines, is a letter with digits or ends in "_".
std::string lean_name(const std::string& name, std::size_t place, bool is_after) {
  const std::string_view prime = is_after ? "'" : "";
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (is_letter(name.at(0)) && std::ranges::all_of(name.substr(1), is_digit))
    return fmt::format("{}{}", name, prime);
  if (is_letter(name[0]) && std::ranges::all_of(name, is_plain))
    return fmt::format("{}_{}", name, prime);
  if (name == printable(name) && name.find("»") == std::string::npos)
    return fmt::format("«{}_{}»", name, prime);
  return fmt::format("number'{}{}", place, prime);
}

std::string lean_number(const Expr& expr, const std::vector<std::string>& names) {
  return LeanPrinter(names).number(expr).text;
}

std::string lean_proposition(const Expr& expr, const std::vector<std::string>& names) {
  return LeanPrinter(names).proposition(expr).text;
}

std::string lean_operand(const Expr& expr, const std::vector<std::string>& names) {
  return LeanPrinter(names).number(expr).at(Grip::atom);
}

}  // namespace boyi
