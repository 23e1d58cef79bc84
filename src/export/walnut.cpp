// The script states the equation and the end of play anew, from the rules, so that none of boyi's
// automata but the claimed set is taken on trust. Walnut's variables are naturals, as the prover's
// are, and each inequality has its terms on the side where they are positive.
#include "export/walnut.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/checker.hpp"

namespace boyi {
namespace {

constexpr std::string_view set_name = "boyi_losing";

std::string system_of(const Numeration& numeration) {
  if (numeration == Numeration{1, 1, 1}) return "msd_trib";
  if (!numeration.is_base() && !numeration.is_metallic())
    throw Error(phrase("Walnut does not have {}", numeration.name()));
  if (numeration.is_base()) return fmt::format("msd_{}", numeration.a);
  return numeration.a == 1 ? "msd_fib" : fmt::format("msd_boyi{}", numeration.a);
}

std::string automaton_file(const Automaton& set) {
  std::string text = fmt::format(
      "{}\n", fmt::join(std::vector(set.tracks.size(), system_of(set.numeration)), " "));
  const int dead = set.dead_state();
  for (int state = 0; state < std::ssize(set.accepts); ++state) {
    text += fmt::format("\n{} {}\n", state, set.accepts[state]);
    std::vector<Word> column(set.tracks.size());
    for (std::size_t letter = 0; letter < set.letters; ++letter) {
      if (set.step(state, letter) != dead)
        text += fmt::format("{} -> {}\n", fmt::join(column, " "), set.step(state, letter));
      next_in_box(column, set.numeration.digit_count() - 1);
    }
  }
  return text;
}

class Script {
 public:
  Script(const Proof& proof, Budget& budget)
      : proof_(proof),
        rules_(proof.rules),
        translator_(rules_.width(), budget),
        position_(variables(rules_.width())) {}

  /// Walnut 6 has no comments, so what the script means stands in a file beside it.
  const std::string& guide() const { return guide_; }

  std::string text(const Numeration& numeration) {
    const std::string system = system_of(numeration);
    guide_ = "Copy these folders into Walnut's, and type: load boyi.txt;\n\nThe rules:\n";
    for (const std::string_view line : split(rules_.source->text, '\n')) {
      if (!line.empty()) guide_ += "  " + printable(line) + "\n";
    }
    for (const auto& [name, value] : rules_.settings)
      guide_ += fmt::format("  with {} = {}\n", printable(name), printable(value));
    if (proof_.misere) guide_ += "  under misere play\n";
    guide_ += fmt::format("\nThe position ({}) is {}. Walnut must answer TRUE to each of these:\n",
                          fmt::join(rules_.names, ", "), arguments(position_));
    std::string script;
    if (numeration.is_metallic() && numeration.a > 1)
      script += fmt::format("ost boyi{0} [0 {1}] [{0}];\n", numeration.a, numeration.a + 1);
    const auto eval = [&](std::string_view name, std::string_view about,
                          const std::string& statement) {
      guide_ += fmt::format("  boyi_{}: {}\n", name, about);
      script += fmt::format("eval boyi_{} \"?{} A{} {}\";\n", name, system, arguments(position_),
                            statement);
    };

    const std::string domain = rules_.unordered ? written(ascending(position_)) + " => " : "";
    eval("equation",
         "A position is in the set exactly when it exists and no move leads into the set.",
         fmt::format("{}({} <=> {})", domain, written(member(position_)), written(loses())));
    eval("ends", "Every move lowers the measures, so play ends.",
         domain + "(~" + written(fails_to_end()) + ")");
    for (std::size_t i = 1; rules_.unordered && i < position_.size(); ++i) {
      Formula::Variables swapped = position_;
      std::swap(swapped[i - 1], swapped[i]);
      eval(fmt::format("order{}", i), "The order of the numbers does not matter.",
           written(member(position_)) + " <=> " + written(member(swapped)));
    }
    return script;
  }

 private:
  /// The claimed set is the one relation that has no automaton here.
  static Formula member(const Formula::Variables& position) {
    return Formula::related({}, position);
  }

  /// That the position, as the rules see it, has the property.
  Formula seen(Formula::Variables position,
               const std::function<Formula(const Formula::Variables&)>& property) {
    if (!rules_.unordered) return property(position);
    Formula orders = Formula::any({});
    std::ranges::sort(position);
    do {
      orders.parts.push_back(Formula::all({ascending(position), property(position)}));
    } while (std::ranges::next_permutation(position).found);
    return orders;
  }

  Formula exists(const Formula::Variables& position) {
    return translator_.required(rules_, position);
  }

  Formula loses() {
    const auto is_real = [&](const Formula::Variables& to) {
      return seen(to, [&](const Formula::Variables& sorted) { return exists(sorted); });
    };
    const Formula stuck =
        Formula::all({Formula::negation(translator_.ended(rules_, false)),
                      Formula::negation(translator_.some_move(rules_, member)),
                      proof_.misere ? translator_.some_move(rules_, is_real) : Formula()});
    return Formula::all(
        {exists(position_), Formula::any({translator_.ended(rules_, true), stuck})});
  }

  Formula fails_to_end() {
    const std::vector<Expr> measures =
        proof_.automaton() != nullptr ? proof_.automaton()->measures : variable_row(1);
    const Expr stays = Expr::make(Op::equal, lowers(measures, rules_.width()), {});
    const auto keeps_up = [&](const Formula::Variables& to) {
      Formula::Variables both = position_;
      both.insert(both.end(), to.begin(), to.end());
      return Formula::all({translator_.condition(stays, both),
                           seen(to, [&](const auto& sorted) { return exists(sorted); })});
    };
    return Formula::all({exists(position_), Formula::negation(translator_.ended(rules_, false)),
                         translator_.some_move(rules_, keeps_up)});
  }

  static std::string arguments(const Formula::Variables& names) {
    return fmt::format("x{}", fmt::join(names, ",x"));
  }

  static std::string side(const Linear& form, int sign) {
    std::vector<std::string> terms;
    for (const auto& [name, factor] : form.factors) {
      if (sign * factor > 0)
        terms.push_back(fmt::format(
            "{}x{}", abs(factor) == 1 ? "" : Number(abs(factor)).get_str() + "*", name));
    }
    if (sign * form.constant > 0) terms.push_back(Number(abs(form.constant)).get_str());
    return terms.empty() ? "0" : fmt::to_string(fmt::join(terms, "+"));
  }

  /// Walnut has no constants for true and false, and quantifies only variables that occur.
  static std::string truth(bool value) { return value ? "(x0=x0)" : "(x0!=x0)"; }

  static std::string written(const Formula& formula) {
    using enum Formula::Kind;
    if (formula.kind == at_most_zero || formula.kind == zero) {
      const Number& constant = formula.linear.constant;
      if (formula.linear.factors.empty())
        return truth(formula.kind == zero ? constant == 0 : constant <= 0);
      return fmt::format("({}{}{})", side(formula.linear, 1),
                         formula.kind == zero ? "=" : "<=", side(formula.linear, -1));
    }
    if (formula.kind == negation) {
      const std::string inner = written(formula.parts[0]);
      return inner == truth(true) || inner == truth(false) ? truth(inner != truth(true))
                                                           : "(~" + inner + ")";
    }
    if (formula.kind == relation) {
      if (formula.relation)
        throw Error(phrase(
            "Walnut has no bitwise operators, powers, valuations or roots, and the rules use one"));
      return fmt::format("${}({})", set_name, arguments(formula.variables));
    }
    std::vector<std::string> parts;
    for (const Formula& part : formula.parts) {
      std::string text = written(part);
      if (text != truth(formula.kind != any)) parts.push_back(std::move(text));
    }
    if (parts.empty()) return truth(formula.kind != any);
    std::string body = fmt::to_string(fmt::join(parts, formula.kind == any ? " | " : " & "));
    Formula::Variables bound = formula.variables;
    std::erase_if(bound, [&](std::size_t name) { return !occurs(formula, name); });
    if (!bound.empty()) return fmt::format("(E{} {})", arguments(bound), body);
    return parts.size() == 1 ? body : "(" + body + ")";
  }

  static bool occurs(const Formula& formula, std::size_t name) {
    return formula.linear.factors.contains(name) ||
           (formula.kind == Formula::Kind::relation &&
            std::ranges::count(formula.variables, name) > 0) ||
           std::ranges::any_of(formula.parts,
                               [&](const Formula& part) { return occurs(part, name); });
  }

  const Proof& proof_;
  const RuleFile& rules_;
  Translator translator_;
  Formula::Variables position_;
  std::string guide_;
};

}  // namespace

std::vector<OutputFile> walnut_files(const Proof& proof, const Automaton& losing, Budget& budget) {
  Script script(proof, budget);
  const std::string commands = script.text(losing.numeration);
  return {{fmt::format("Automata Library/{}.txt", set_name), automaton_file(losing)},
          {"Command Files/boyi.txt", commands},
          {"boyi-guide.txt", script.guide()}};
}

}  // namespace boyi
