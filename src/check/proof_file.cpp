#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/formula.hpp"
#include "check/proof.hpp"
#include "input/text_input.hpp"
#include "language/parser.hpp"

namespace boyi {
namespace {

class ProofReader {
 public:
  explicit ProofReader(const Reader& read) : input_(read) { advance(); }

  Proof read() {
    if (line_ != "boyi proof 1")
      fail(line_.starts_with("boyi proof ") ? "it comes from a later boyi"
                                            : "it does not start with 'boyi proof 1'");
    advance();
    Settings settings;
    while (accept("set")) {
      const std::size_t sign = rest_.find('=');
      if (sign == std::string::npos) fail("expected 'set NAME=VALUE'");
      settings[rest_.substr(0, sign)] = rest_.substr(sign + 1);
    }
    Proof proof;
    proof.misere = accept("misere");
    std::string source;
    while (source.size() <= RuleFile::max_bytes && accept("|")) source += rest_ + "\n";
    proof.rules = parse_rules(source, "the proof's rules", settings);
    proof.misere = proof.misere || proof.rules.misere;
    accept("period") ? read_period(proof) : read_automaton(proof);
    expect("end");
    if (!line_.empty()) fail("there is more after 'end'");
    return proof;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(
        fmt::format("this is not a proof, at line {}: {}", input_.line_number(), cause));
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
    if (!accept(word)) fail(fmt::format("expected '{}'", word));
  }

  /// The numbers of the line last accepted.
  Position numbers(std::optional<std::size_t> count) const {
    Position found;
    for (const std::string_view piece : split(rest_, ' ')) {
      if (piece.empty()) continue;
      if (!all_digits(piece.substr(piece[0] == '-' ? 1 : 0)))
        fail(quote(piece) + " before it is not a number");
      found.emplace_back(std::string(piece), 10);
    }
    if (found.size() != count.value_or(found.size()))
      fail(fmt::format("the line before needs {}", plural(*count, "number")));
    return found;
  }

  int small(const Number& n, std::size_t end) const {
    if (n < 0 || n >= end) fail(fmt::format("{} before it is out of range", brief(n)));
    return static_cast<int>(n.get_si());
  }

  void read_period(Proof& proof) {
    const Position given = numbers(2);
    PeriodClaim& claim = proof.period.emplace(PeriodClaim{given[0], given[1]});
    while (accept("values")) {
      for (const Number& value : numbers(std::nullopt))
        claim.values.push_back(small(value, 1U << 31));
    }
    if (claim.preperiod < 0 || claim.period < 1 ||
        (!claim.values.empty() && claim.preperiod + claim.period != claim.values.size())) {
      fail("the values do not fill the preperiod and one period");
    }
  }

  void read_automaton(Proof& proof) {
    const std::size_t width = proof.rules.width();
    expect("numeration");
    const Position given = numbers(2);
    Automaton& losing = proof.losing.emplace(
        Automaton{{small(given[0], 11), small(given[1], 5)}, variables(width)});
    if (std::count(Numeration::all().begin(), Numeration::all().end(), losing.numeration) == 0)
      fail("the numeration is unknown");
    while (proof.measures.size() <= 2 * RuleFile::max_width && accept("measure")) {
      const Position terms = numbers(width + 1);
      Linear& measure = proof.measures.emplace_back(Linear{terms[0]});
      for (std::size_t i = 0; i < width; ++i) measure.add(variable(i), terms[i + 1]);
    }
    for (std::size_t i = 0; i < width; ++i) losing.letters *= losing.numeration.digit_count();
    Position targets;
    for (bool loses = false; (loses = accept("losing")) || accept("winning");) {
      losing.accepts.push_back(loses ? 1 : 0);
      for (Number& to : numbers(losing.letters)) targets.push_back(std::move(to));
    }
    if (losing.accepts.empty()) fail("expected a state");
    for (const Number& to : targets) losing.next.push_back(small(to, losing.size()));
  }

  TextInput input_;
  std::string line_;
  std::string rest_;
};

}  // namespace

Proof read_proof(const Reader& read) { return ProofReader(read).read(); }

std::string write_proof(const Proof& proof) {
  std::string text = "boyi proof 1\n";
  for (const auto& [name, value] : proof.rules.settings)
    text += fmt::format("set {}={}\n", name, printable(value));
  if (proof.misere && !proof.rules.misere) text += "misere\n";
  TextInput source(text_reader(proof.rules.source));
  while (const auto line = source.next_line()) text += fmt::format("| {}\n", *line);
  if (proof.period) {
    const Words values = proof.period->values;
    text += fmt::format("period {} {}\n", proof.period->preperiod, proof.period->period);
    for (std::size_t i = 0; i < values.size(); i += 20) {
      text += fmt::format(
          "values {}\n",
          fmt::join(values.subspan(i, std::min<std::size_t>(20, values.size() - i)), " "));
    }
    return text + "end\n";
  }
  const Automaton& losing = *proof.losing;
  text += fmt::format("numeration {} {}\n", losing.numeration.a, losing.numeration.b);
  for (const Linear& measure : proof.measures) {
    text += fmt::format("measure {}", measure.constant);
    for (std::size_t i = 0; i < proof.rules.width(); ++i)
      text += fmt::format(" {}", measure.factor(i));
    text += "\n";
  }
  for (std::size_t state = 0; state < losing.size(); ++state) {
    text += fmt::format(
        "{} {}\n", losing.accepts[state] != 0 ? "losing" : "winning",
        fmt::join(std::span(losing.next).subspan(state * losing.letters, losing.letters), " "));
  }
  return text + "end\n";
}

}  // namespace boyi
