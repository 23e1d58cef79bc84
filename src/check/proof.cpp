// A proof file is read line by line. Each line starts with a word that says what it holds.
#include "check/proof.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/formula.hpp"

#include "input/text_input.hpp"
#include "language/endless.hpp"
#include "language/parser.hpp"
#include "language/tokens.hpp"

namespace boyi {
namespace {

class ProofReader {
 public:
  ProofReader(const Reader& read, Budget& budget) : input_(read), budget_(budget) { advance(); }

  Proof read() {
    first_format_ = line_ == "boyi proof 1";
    constexpr std::array later_formats = {"boyi proof 2", "boyi proof 3", "boyi proof 4",
                                          "boyi proof 5"};
    if (!first_format_ && std::ranges::count(later_formats, line_) == 0)
      fail(line_.starts_with("boyi proof ") ? phrase("it comes from a later boyi")
                                            : phrase("it does not start with 'boyi proof'"));
    advance();
    Settings settings;
    while (accept("set")) {
      const std::size_t sign = rest_.find('=');
      if (sign == std::string::npos) fail(phrase("expected 'set NAME=VALUE'"));
      settings[rest_.substr(0, sign)] = rest_.substr(sign + 1);
    }
    Proof proof;
    proof.misere = accept("misere");
    proof.grundy = accept("grundy");
    while (proof.free.size() < RuleFile::max_width && accept("for")) proof.free.push_back(rest_);
    std::string source;
    while (source.size() <= RuleFile::max_bytes && accept("|")) source += rest_ + "\n";
    proof.rules = rules_of(std::move(source), settings, proof.free);
    proof.misere = proof.misere || proof.rules.misere;
    if (accept("formula")) read_formula(proof);
    read_description(proof);
    if (accept("strategy")) read_strategy(proof);
    if (accept("period")) {
      read_period(proof);
    } else if (line_.starts_with("case")) {
      read_cases(proof);
    } else {
      proof.claim = read_automaton(proof.rules);
    }
    expect("end");
    if (!line_.empty()) fail(phrase("there is more after 'end'"));
    return proof;
  }

 private:
  /// Where the end of an endless range cannot be told, a proof is about the range as far as the
  /// position's largest number. That end is written into the rules, so that they show it.
  RuleFile rules_of(std::string text, const Settings& settings,
                    const std::vector<std::string>& free) {
    constexpr Work work_per_byte = 500;
    while (true) {
      budget_.spend(work_per_byte * text.size());
      const Syntax syntax = parse_stored_rules(text, "the proof's rules");
      if (!syntax.file.is_regular())
        throw InputError(
            phrase("the proof's rules have a list of heaps, draws, scores, a graph or an unusual "
                   "sum, which no proof covers"));
      try {
        return free.empty() ? bind_parameters(syntax, settings, budget_)
                            : family_of(syntax, settings, free, budget_);
      } catch (const UntoldEnd& untold) {
        std::vector<std::string> lines = syntax.file.source->lines;
        lines.at(untold.line() - 1) = untold.mended();
        text = fmt::format("{}\n", fmt::join(lines, "\n"));
      }
    }
  }

  [[noreturn]] void fail(const Phrase& cause) const {
    const std::size_t line = input_.line_number();
    throw InputError(placed({.line = line},
                            phrase("this is not a proof, at line {}: {}", line, as_cause(cause))));
  }

  void advance() {
    line_.clear();
    for (std::optional<std::string_view> line; line_.empty();) {
      line = input_.next_line();
      if (!line) return;
      line_ = trim(line->starts_with("\uFEFF") ? line->substr(3) : *line);
    }
  }

  bool accept(std::string_view word) {
    if (!line_.starts_with(word) || (line_.size() > word.size() && !is_blank(line_[word.size()])))
      return false;
    rest_ = line_.substr(std::min(word.size() + 1, line_.size()));
    advance();
    return true;
  }

  void expect(std::string_view word) {
    if (!accept(word)) fail(phrase("expected '{}'", word));
  }

  /// The numbers of the line last accepted.
  Position numbers(std::optional<std::size_t> count) const {
    Position found;
    for (const std::string_view piece : split(rest_, ' ')) {
      if (piece.empty()) continue;
      if (!all_digits(piece.substr(piece[0] == '-' ? 1 : 0)))
        fail(phrase("{} before it is not a number", quote(piece)));
      budget_.spend(10 * piece.size());
      found.emplace_back(std::string(piece), 10);
    }
    if (found.size() != count.value_or(found.size()))
      fail(phrase("the line before needs {}", plural_phrase(*count, "number")));
    return found;
  }

  int small(const Number& n, std::size_t end) const {
    if (n < 0 || n >= end) fail(phrase("{} before it is out of range", brief(n)));
    return static_cast<int>(n.get_si());
  }

  void read_formula(Proof& proof) {
    proof.formula_as_read = Tokens("", plain_text(rest_)).text();
    if (proof.formula_as_read.empty()) return;
    proof.formula =
        parse_stored_expression(budget_, proof.formula_as_read, "the proof's formula", proof.rules);
  }

  void read_description(Proof& proof) {
    if (accept("least unused")) {
      const Position given = numbers(3);
      proof.description =
          LeastUnused{small(given[0], LeastUnused::most), small(given[1], LeastUnused::most),
                      small(given[2], LeastUnused::most)};
    } else if (accept("columns")) {
      proof.description = read_columns();
    } else if (accept("rearranged")) {
      proof.description = read_rearranged(proof.rules);
    }
  }

  ColumnRule read_columns() {
    constexpr std::size_t largest_sum = RuleFile::max_width * Numeration::max_base;
    ColumnRule rule;
    for (bool passes = false; rule.stages.size() < ColumnRule::most_stages &&
                              ((passes = accept("passes")) || accept("fails"));) {
      ColumnRule::Stage& stage = rule.stages.emplace_back(ColumnRule::Stage{passes});
      while (accept("sums")) {
        const Position given = numbers(4);
        const ColumnRule::Sums sums = {small(given[0], largest_sum), small(given[1], largest_sum)};
        stage.steps[sums] = {
            small(given[2], ColumnRule::most_stages),
            static_cast<ColumnRule::Marks>(small(given[3], ColumnRule::kinds_of_marks))};
      }
    }
    return rule;
  }

  Rearranged read_rearranged(const RuleFile& rules) {
    const std::vector<std::string> names(rules.names.begin(),
                                         rules.names.begin() + static_cast<Word>(rules.given()));
    Rearranged found = {parse_expression(budget_, rest_, "the proof's formula", names)};
    while (found.generators.size() < RuleFile::max_width && accept("order")) {
      Permutation& order = found.generators.emplace_back();
      for (const Number& place : numbers(names.size())) order.push_back(small(place, names.size()));
      if (!std::ranges::is_permutation(order, variables(names.size())))
        fail(phrase("the order before it names a number twice"));
    }
    return found;
  }

  void read_strategy(Proof& proof) {
    const std::size_t width = proof.rules.width();
    RuleFile scope = {.names = proof.rules.names};
    if (proof.grundy) scope.names.push_back(value_name(scope.names));
    const auto expression = [&] {
      return parse_stored_expression(budget_, rest_, "the proof's strategy", scope);
    };
    Plays& plays = proof.strategy.emplace();
    while (plays.size() < Play::most && accept("when")) {
      Play& play = plays.emplace_back(Play{expression()});
      for (std::size_t i = 0; i < width * RuleFile::max_width && accept("to"); ++i) {
        if (i % width == 0) play.parts.emplace_back();
        play.parts.back().push_back(expression());
      }
      if (!play.parts.empty() && play.parts.back().size() < width)
        fail(phrase("expected '{}'", "to"));
    }
  }

  void read_period(Proof& proof) {
    const Position given = numbers(2);
    Periodic& claim = proof.claim.emplace<Periodic>(Periodic{given[0], given[1]});
    while (accept("values")) {
      for (const Number& value : numbers(std::nullopt))
        claim.values.push_back(small(value, 1U << 31));
    }
    if (claim.preperiod < 0 || claim.period < 1 ||
        (!claim.values.empty() && claim.preperiod + claim.period != claim.values.size())) {
      fail(phrase("the values do not fill the preperiod and one period"));
    }
  }

  /// Format 1 has a constant, and a factor for each number.
  Expr linear_measure(std::size_t width) const {
    const Position terms = numbers(width + 1);
    std::vector<Expr> sum = {Expr::constant(terms[0])};
    for (std::size_t i = 0; i < width; ++i)
      sum.push_back(Expr::make(Op::multiply, Expr::constant(terms[i + 1]), Expr::variable(i)));
    return Expr::fold(Op::add, std::move(sum), 0);
  }

  void read_cases(Proof& proof) {
    auto& cases = proof.claim.emplace<std::vector<Case>>();
    while (cases.size() < Case::most && accept("case")) {
      Case& one = cases.emplace_back(
          Case{parse_expression(budget_, rest_, "the proof's case", proof.rules.names)});
      RuleFile rules = proof.rules;
      while (accept("divide")) {
        const Position given = numbers(2);
        expect("by");
        one.divisions.push_back(
            {static_cast<std::size_t>(small(given[0], rules.width())),
             parse_expression(budget_, rest_, "the proof's modulus", rules.names),
             small(given[1], Division::max_reach + 1)});
        rules = divided(rules, one.divisions.back());
      }
      one.claim = read_automaton(rules);
    }
  }

  AutomatonClaim read_automaton(const RuleFile& rules) {
    const Track track = accept("with values")   ? Track::value
                        : accept("with powers") ? Track::power
                                                : Track::none;
    const std::size_t width = rules.width() + (track == Track::none ? 0 : 1);
    std::optional<Expr> divisor;
    if (track == Track::value && accept("over"))
      divisor = parse_expression(budget_, rest_, "the proof's modulus", rules.names);
    expect("numeration");
    Position given = numbers(std::nullopt);
    if (given.size() != 3) (given = numbers(2)).emplace_back(0);
    std::vector<Expr> measures;
    Automaton losing = {{small(given[0], 100), small(given[1], 100), small(given[2], 100)},
                        variables(width)};
    if (!losing.numeration.is_valid()) fail(phrase("the numeration is unknown"));
    while (measures.size() <= 2 * RuleFile::max_width && accept("measure")) {
      measures.push_back(
          first_format_ ? linear_measure(rules.width())
                        : parse_expression(budget_, rest_, "the proof's measure", rules.names));
    }
    for (std::size_t i = 0; i < width; ++i) {
      losing.letters *= losing.numeration.digit_count();
      if (losing.letters > Automata::max_letters)
        fail(phrase("the columns of digits are too many"));
    }
    Position targets;
    for (bool loses = false; (loses = accept("losing")) || accept("winning");) {
      losing.accepts.push_back(loses ? 1 : 0);
      for (Number& to : numbers(losing.letters)) targets.push_back(std::move(to));
    }
    if (losing.accepts.empty()) fail(phrase("expected a state"));
    for (const Number& to : targets) losing.next.push_back(small(to, losing.size()));
    return {std::move(losing), std::move(measures), track, std::move(divisor)};
  }

  TextInput input_;
  Budget& budget_;
  bool first_format_ = false;
  std::string line_;
  std::string rest_;
};

}  // namespace

std::string value_name(const std::vector<std::string>& names) {
  std::string name = "value";
  while (std::ranges::count(names, name) > 0) name += "_";
  return name;
}

std::vector<RuleFile> steps_of(const RuleFile& family, const Case& one) {
  std::vector<RuleFile> steps = {restricted(family, one.guard)};
  for (const Division& division : one.divisions) steps.push_back(divided(steps.back(), division));
  return steps;
}

Proof read_proof(const Reader& read, Budget& budget) {
  try {
    return ProofReader(read, budget).read();
  } catch (const OutsideProver& error) {
    throw InputError(phrase("this is not a proof, as the prover does not cover {}", error));
  }
}

}  // namespace boyi
