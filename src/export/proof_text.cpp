#include "export/proof_text.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "language/printer.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// For each state that one leads to, other than the dead one, the columns of digits that do so.
std::map<int, std::vector<std::string>> edges_from(const Automaton& automaton, int state) {
  std::map<int, std::vector<std::string>> edges;
  std::vector<Word> column(automaton.tracks.size());
  for (std::size_t letter = 0; letter < automaton.letters; ++letter) {
    std::string& label = edges[automaton.step(state, letter)].emplace_back();
    for (const Word digit : column) label += digit_signs[digit];
    next_in_box(column, automaton.numeration.digit_count() - 1);
  }
  edges.erase(automaton.dead_state());
  return edges;
}

std::string claim_text(const AutomatonClaim& certificate, const std::vector<std::string>& names) {
  const auto& [losing, measures, track, divisor] = certificate;
  std::string text = track == Track::none    ? ""
                     : track == Track::value ? "with values\n"
                                             : "with powers\n";
  if (divisor) text += "over " + to_text(*divisor, names) + "\n";
  const auto [a, b, c] = losing.numeration;
  text += fmt::format("numeration {} {}{}\n", a, b, c == 0 ? "" : fmt::format(" {}", c));
  for (const Expr& measure : measures) text += "measure " + to_text(measure, names) + "\n";
  for (std::size_t state = 0; state < losing.size(); ++state) {
    text += fmt::format(
        "{} {}\n", losing.accepts[state] != 0 ? "losing" : "winning",
        fmt::join(std::span(losing.next).subspan(state * losing.letters, losing.letters), " "));
  }
  return text;
}

/// The oldest that can hold the proof, so that more releases read it.
int format_for(const Proof& proof) {
  const auto is_new = [](const AutomatonClaim& claim) {
    return claim.divisor || claim.losing.numeration.degree() == 3;
  };
  if (proof.description || (proof.automaton() != nullptr && is_new(*proof.automaton())) ||
      (proof.cases() != nullptr && std::ranges::any_of(*proof.cases(), is_new, &Case::claim)))
    return 5;
  if (proof.strategy) return 4;
  const bool has_values = proof.automaton() != nullptr && proof.automaton()->track != Track::none;
  return proof.grundy || has_values || proof.cases() != nullptr ? 3 : 2;
}

std::string description_lines(const Description& description,
                              const std::vector<std::string>& names) {
  if (const auto* pairs = std::get_if<LeastUnused>(&description))
    return fmt::format("least unused {} {} {}\n", pairs->times, pairs->per_index, pairs->plus);
  if (const auto* some = std::get_if<Rearranged>(&description)) {
    std::string text = "rearranged " + to_text(some->formula, names) + "\n";
    for (const Permutation& order : some->generators)
      text += fmt::format("order {}\n", fmt::join(order, " "));
    return text;
  }
  std::string text = "columns\n";
  for (const ColumnRule::Stage& stage : std::get<ColumnRule>(description).stages) {
    text += stage.passes ? "passes\n" : "fails\n";
    for (const auto& [sums, step] : stage.steps) {
      text += fmt::format("sums {} {} {} {}\n", sums.marked, sums.others, step.stage,
                          static_cast<int>(step.marks));
    }
  }
  return text;
}

std::string strategy_lines(const Plays& plays, std::vector<std::string> names) {
  names.push_back(value_name(names));
  std::string text = "strategy\n";
  for (const Play& play : plays) {
    text += "when " + to_text(play.when, names) + "\n";
    for (const std::vector<Expr>& part : play.parts) {
      for (const Expr& number : part) text += "to " + to_text(number, names) + "\n";
    }
  }
  return text;
}

}  // namespace

std::string write_proof(const Proof& proof) {
  std::string text = fmt::format("boyi proof {}\n", format_for(proof));
  for (const auto& [name, value] : proof.rules.settings)
    text += fmt::format("set {}={}\n", name, printable(value));
  if (proof.misere && !proof.rules.misere) text += "misere\n";
  if (proof.grundy) text += "grundy\n";
  for (const std::string& name : proof.free) text += "for " + name + "\n";
  for (std::string_view rest = proof.rules.source->text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    text += fmt::format("| {}\n", line);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  if (proof.formula) text += "formula " + to_text(*proof.formula, proof.rules.names) + "\n";
  if (proof.description) text += description_lines(*proof.description, proof.rules.names);
  if (proof.strategy) text += strategy_lines(*proof.strategy, proof.rules.names);
  if (const Periodic* claim = proof.period()) {
    constexpr std::size_t row = 20;
    const std::span values = claim->values;
    text += fmt::format("period {} {}\n", claim->preperiod, claim->period);
    for (std::size_t i = 0; i < values.size(); i += row) {
      text += fmt::format("values {}\n",
                          fmt::join(values.subspan(i, std::min(row, values.size() - i)), " "));
    }
    return text + "end\n";
  }
  if (proof.cases() == nullptr)
    return text + claim_text(*proof.automaton(), proof.rules.names) + "end\n";
  for (const Case& one : *proof.cases()) {
    text += "case " + to_text(one.guard, proof.rules.names) + "\n";
    const std::vector<RuleFile> steps = steps_of(proof.rules, one);
    for (std::size_t i = 0; i < one.divisions.size(); ++i) {
      const Division& by = one.divisions[i];
      text += fmt::format("divide {} {}\nby {}\n", by.slot, by.reach,
                          to_text(by.modulus, steps[i].names));
    }
    text += claim_text(one.claim, steps.back().names);
  }
  return text + "end\n";
}

std::string to_table(const Automaton& automaton, const std::vector<std::string>& names) {
  constexpr std::size_t most_entries = 400;
  if (automaton.next.size() > most_entries)
    return tr("It is too large to show here; `dot` draws it.\n");
  std::string text =
      tr("Start in state 0, and read the digits of {} from the highest{}. The position loses if "
         "you end in a state with a star, and wins if some digits are not listed.\n",
         fmt::join(names, ", "), names.size() > 1 ? tr(", side by side") : "");
  for (int state = 0; state < std::ssize(automaton.accepts); ++state) {
    if (state == automaton.dead_state()) continue;
    text += fmt::format("  {:>3}{}", state, automaton.accepts[state] != 0 ? "*" : " ");
    for (const auto& [to, labels] : edges_from(automaton, state))
      text += fmt::format("   {} -> {}", fmt::join(labels, ","), to);
    text += "\n";
  }
  return text;
}

std::string to_dot(const Automaton& automaton, const std::vector<std::string>& names) {
  const LanguageScope english(Language::english);  // A file is the same in every language.
  std::string text = fmt::format(
      "digraph losing {{\n  rankdir=LR;\n  label=\"Digits of {} in {}, highest first. A double "
      "circle loses.\";\n"
      "  start [shape=point];\n  start -> 0;\n",
      fmt::join(names, ", "), automaton.numeration.name());
  const int dead = automaton.dead_state();
  for (int state = 0; state < std::ssize(automaton.accepts); ++state) {
    if (state == dead) continue;
    text += fmt::format("  {} [shape={}circle];\n", state,
                        automaton.accepts[state] != 0 ? "double" : "");
    for (const auto& [to, labels] : edges_from(automaton, state))
      text += fmt::format("  {} -> {} [label=\"{}\"];\n", state, to, fmt::join(labels, ", "));
  }
  return text + "}\n";
}

}  // namespace boyi
