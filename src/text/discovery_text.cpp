#include "text/discovery_text.hpp"

#include <fmt/ranges.h>

#include <array>

#include "base/text.hpp"

#include "language/printer.hpp"
#include "text/notes.hpp"
#include "text/strategy_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using Kind = Obstacle::Kind;
using Status = Discovery::Status;

/// "k = 3 and amounts = {1, 2}"
std::string settings_text(const std::vector<Parameter>& parameters) {
  constexpr std::size_t most_shown = 20;
  Names items;
  for (const Parameter& parameter : parameters) {
    Names members;
    for (const Expr& member : parameter.value.args) {
      if (members.size() <= most_shown)
        members.push_back(members.size() < most_shown ? brief(member.value).spelled() : "...");
    }
    items.push_back(parameter.is_set()
                        ? fmt::format("{} = {{{}}}", parameter.name, fmt::join(members, ", "))
                        : fmt::format("{} = {}", parameter.name, brief(parameter.value.value)));
  }
  return fmt::to_string(fmt::join(items, tr(" and ")));
}

std::string sentence(std::string text, const Finding& finding) {
  if (!finding.free.empty()) {
    text = finding.free.size() == 1
               ? tr("for every natural number {} that the rules allow, {}", finding.free[0], text)
               : tr("for all natural numbers {} that the rules allow, {}",
                    fmt::join(finding.free, tr(" and ")), text);
  }
  if (!finding.fixed.empty()) text = tr("for {}, {}", settings_text(finding.fixed), text);
  if (current_language() == Language::english && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text.find('\n') != std::string::npos ? text : tr("{}.", text);
}

std::string sentence(const Pattern& pattern, const Finding& finding) {
  return sentence(clause(pattern, finding.grundy).spelled(), finding);
}

std::string automaton_words(const AutomatonClaim& certificate) {
  return tr("an automaton of {} states, in {}", certificate.losing.size(),
            certificate.losing.numeration.name());
}

std::string proof_method(const Proof& proof) {
  if (const Periodic* values = proof.period()) {
    return tr("Proved by the period of the Grundy values: {}, from heap {}.", values->period,
              values->preperiod);
  }
  if (const AutomatonClaim* one = proof.automaton()) {
    const bool by_values = one->track != Track::none && !proof.grundy;
    return tr("Proved for all positions{} by {}.",
              by_values ? tr(", through their Grundy values,") : "", automaton_words(*one));
  }
  const std::vector<Case>& cases = *proof.cases();
  if (cases.size() > 1)
    return tr("Proved for all positions in {} cases, each by an automaton.", cases.size());
  const std::vector<Division>& divisions = cases[0].divisions;
  return tr("Proved for all positions by {}{}.", automaton_words(cases[0].claim),
            divisions.empty() ? ""
                              : tr(", with the period {} divided out",
                                   to_text(divisions[0].modulus, proof.rules.names)));
}

std::string obstacle_text(const Obstacle& obstacle) {
  const std::string more =
      tr(" More time or memory may help: raise `max_seconds` or `max_memory`.");
  switch (obstacle.kind) {
    case Kind::not_linear:
      return tr("{}\nThe prover covers sums and constant factors, and splits under normal play.",
                obstacle.detail);
    case Kind::faulty:
      return tr("{}\nIf that position cannot occur, rule it out with a line such as 'require ...'.",
                tr("The rules fail on some position: {}", obstacle.detail));
    case Kind::no_period:
      return tr(
          "The limits ended the table of Grundy values before it proved a period; 'boyi period' "
          "goes further.");
    case Kind::small_boxes:
      return tr("Search could solve only small positions, and no pattern from them was proved.") +
             more;
    case Kind::nothing_fits:
      return tr(
          "No automaton fits the positions searched, in any numeration. If you have a formula, "
          "`claim` tests it.");
    case Kind::guess_failed:
      return tr(
          "A pattern fitted the small positions, but the rules show that it fails on larger "
          "ones. If you have a formula, `claim` tests it.");
    case Kind::guess_too_dear:
      return tr("A pattern fits the small positions, but the limits ended its check.") + more;
    case Kind::endless:
      return tr(
          "A pattern fits the rules, but that means nothing unless play ends, which could not "
          "be shown. If some positions cannot occur, rule them out with 'require'.");
    case Kind::indivisible:
      return tr(
          "The period grows with the parameters, and could not be divided out. That needs "
          "ordered numbers, and moves that stay within a few periods and repeat with them.");
    case Kind::not_comparable:
      return obstacle.detail.empty()
                 ? tr("The prover cannot compare this formula with the pattern that is known.")
                 : tr("The prover does not cover {}, which the formula has.", obstacle.detail);
    case Kind::too_large:
      return tr("The search for a proof ended, as {}.", obstacle.detail);
    case Kind::function:
      return tr("Nothing is proved of a function. The prover needs the game in the rule language.");
    case Kind::any_length:
      return "";
    case Kind::no_list_formula:
      return tr(
          "No formula fits the lists of all the lengths searched. `heaps` looks at one length, "
          "and if you have a formula, `claim` tests it.");
    case Kind::out_of_time:
      return tr("The limits ended the search for a proof.") + more;
    case Kind::none:
      break;
  }
  return tr("The limits ended the search for a proof.") + more;
}

std::string list_method(const Finding& finding) {
  const std::size_t heaps = *finding.proved_heaps;
  const auto [count, longest] = finding.sampled.value_or(std::pair(0, 0));
  const std::string tested =
      tr("on {} of up to {}", plural(count, "small list"), plural(longest, "heap"));
  const std::string text =
      heaps == 0
          ? tr("It could be proved for no length of the list, and is only tested, {}.", tested)
          : tr("It is proved for lists of up to {}, of any size. Beyond that it is only tested, "
               "{}.",
               plural(heaps, "heap"), tested);
  return finding.obstacle.kind == Kind::any_length ? text
                                                   : text + "\n" + obstacle_text(finding.obstacle);
}

Discovery::Obstacle obstacle_of(Kind kind) {
  using enum Discovery::Obstacle;
  if (kind == Kind::not_linear || kind == Kind::faulty || kind == Kind::not_comparable ||
      kind == Kind::too_large || kind == Kind::indivisible || kind == Kind::any_length ||
      kind == Kind::function)
    return rules;
  if (kind == Kind::nothing_fits || kind == Kind::guess_failed || kind == Kind::no_list_formula)
    return no_fit;
  return kind == Kind::endless ? endless : limit;
}

std::string lack_of_strategy(const Finding& finding) {
  if (finding.status != Status::proved) return tr("a strategy needs a proved theorem");
  if (finding.strategy_obstacle.kind == Kind::not_linear)
    return tr("a strategy needs rules that the prover covers");
  if (finding.strategy_obstacle.kind == Kind::out_of_time)
    return tr("the limits ended the search for a strategy");
  return tr("no strategy of a few cases was found");
}

std::string kind_of(const Finding& finding) {
  if (finding.is_claim) return "claim";
  if (finding.proof) return finding.proof->period() != nullptr ? "period" : "automaton";
  if (!finding.pattern) return "";
  return finding.pattern->automaton ? "automaton" : "formula";
}

std::string named(const Position& position, const Names& names) {
  Names items;
  for (std::size_t i = 0; i < position.size(); ++i)
    items.push_back(fmt::format("{} = {}", names[i], position[i]));
  return fmt::to_string(fmt::join(items, ", "));
}

std::string list_text(const Discovery& discovery) {
  if (!discovery.parameters.empty()) return "";
  if (!discovery.first_values.empty() && !discovery.table.empty()) return "";
  if (!discovery.first_values.empty())
    return tr("The first values: {}\n", fmt::join(discovery.first_values, ", "));
  std::vector<std::string> list;
  list.reserve(discovery.first_losing.size());
  const bool is_one_number = std::ranges::all_of(
      discovery.first_losing, [](const Position& one) { return one.size() == 1; });
  for (const Position& position : discovery.first_losing)
    list.push_back(is_one_number ? to_string(position) : "(" + to_string(position) + ")");
  const std::string items = list.empty() ? tr("none") : fmt::to_string(fmt::join(list, ", "));
  if (!discovery.listed_below) return tr("The first losing positions: {}\n", items);
  if (*discovery.listed_below == 0)
    return tr("The limits left no time to list losing positions.\n");
  return tr("The losing positions with numbers up to {}, where search ended: {}\n",
            *discovery.listed_below - 1, items);
}

/// The values before the period and those of one period, unless they are too many to read.
std::string period_table(const Periodic& period) {
  constexpr std::size_t most_values = 400;
  if (period.values.empty() || period.values.size() > most_values) return "";
  const auto values = std::span(period.values);
  const std::size_t start = to_word(period.preperiod);
  return (start == 0 ? "" : tr("Before the period: {}\n", fmt::join(values.first(start), " "))) +
         tr("Each period: {}\n", fmt::join(values.subspan(start), " "));
}

}  // namespace

std::string statement_of(const Finding& finding) {
  if (finding.pattern) return sentence(*finding.pattern, finding);
  if (!finding.proof) {
    return obstacle_of(finding.obstacle.kind) == Discovery::Obstacle::limit
               ? tr("The limits were reached before a pattern was found.")
               : tr("No pattern was found.");
  }
  if (const Periodic* values = finding.proof->period()) {
    return sentence(
        tr("the Grundy values have period {} from heap {}", values->period, values->preperiod),
        finding);
  }
  if (finding.starts)
    return sentence(Pattern::of_automaton(*finding.starts, finding.names), finding);
  const AutomatonClaim* one = finding.proof->automaton();
  if (one != nullptr && one->track == Track::none)
    return sentence(Pattern::of_automaton(one->losing, finding.proof->rules.names), finding);
  const bool has_values = finding.grundy || one != nullptr;
  const std::string given = has_values ? tr("the Grundy values") : tr("the losing positions");
  return sentence(one != nullptr ? tr("the automaton of the proof gives {}", given)
                                 : tr("the automata of the proof give {}", given),
                  finding);
}

std::string method_of(const Finding& finding) {
  if (finding.status == Status::refuted) return "";
  if (finding.proved_heaps) return list_method(finding);
  if (finding.status != Status::proved) return obstacle_text(finding.obstacle);
  std::string text =
      finding.source.empty() ? "" : tr("A theorem of the catalogue ({}).", tr(finding.source));
  if (finding.count_down) {
    text = tr("It is proved to be a game on the distance {}, which the proof is about.",
              to_text(finding.count_down->distance.left(), finding.count_down->names));
  }
  if (finding.proof) text += (text.empty() ? "" : " ") + proof_method(*finding.proof);
  if (finding.obstacle.kind == Kind::out_of_time && !finding.pattern)
    text += tr(" The limits ended the search for a formula; `max_seconds` goes further.");
  return text;
}

Discovery discovery_of(const Finding& found) {
  Discovery result{
      .status = found.status,
      .kind = kind_of(found),
      .statement = statement_of(found),
      .conjecture = found.besides ? sentence(*found.besides, found) : "",
      .method = method_of(found),
      .checked_upto = static_cast<std::uint64_t>(std::max<Word>(found.checked_upto, 0)),
      .first_losing = found.first_losing,
      .counterexample = found.counterexample,
      .is_least = found.is_least,
      .names = found.names,
      .parameters = found.free,
      .first_values = found.first_values,
      .proved_heaps = found.proved_heaps};
  if (found.shows_formula())
    result.formula = found.is_claim ? found.pattern->wording().spelled() : found.pattern->formula();
  if (found.status != Status::proved && found.status != Status::refuted) {
    result.obstacle = obstacle_of(found.obstacle.kind);
    result.place = place_of(found.obstacle.detail);
  }
  if (found.grundy && !found.pattern && found.proof && found.proof->period() != nullptr)
    result.table = period_table(*found.proof->period());
  if (found.strategy) {
    result.strategy =
        strategy_cases(found.strategy->rules, found.strategy->plays, found.free.size());
    result.how_to_win = strategy_heading(*found.strategy);
    result.argument = argument_for(*found.strategy, found.names.size());
  } else {
    result.no_strategy = lack_of_strategy(found);
  }
  result.notes = notes_on(found);
  if (found.listed_upto) result.listed_below = *found.listed_upto + 1;
  return result;
}

std::string to_text(const Discovery& discovery) {
  const std::array<std::string, 4> labels = {tr("Proved. "), tr("A conjecture, not proved. "),
                                             tr("Refuted. The claim was: "), ""};
  std::string text =
      labels.at(static_cast<std::size_t>(discovery.status)) + discovery.statement + "\n";
  if (discovery.formula && discovery.statement.find(*discovery.formula) == std::string::npos &&
      discovery.statement.find('\n') == std::string::npos)
    text += tr("As a formula: {}\n", *discovery.formula);
  text += discovery.table;
  for (const std::string& note : discovery.notes) text += note + "\n";
  if (discovery.strategy) text += discovery.how_to_win + "\n" + case_lines(*discovery.strategy);
  if (!discovery.argument.empty()) text += tr("Why:\n");
  for (std::size_t i = 0; i < discovery.argument.size(); ++i)
    text += fmt::format("  {}. {}\n", i + 1, discovery.argument[i]);
  if (discovery.counterexample) {
    const std::string position = discovery.parameters.empty()
                                     ? parts_phrase(Option{*discovery.counterexample}).spelled()
                                     : named(*discovery.counterexample, discovery.names);
    text += discovery.is_least ? tr("The least counterexample is {}.\n", position)
                               : tr("A counterexample is {}.\n", position);
  } else if (!discovery.method.empty()) {
    text += discovery.method + "\n";
  }
  if (!discovery.conjecture.empty())
    text += tr("A conjecture besides, not proved. {}\n", discovery.conjecture);
  if (discovery.status == Status::conjectured && !discovery.proved_heaps)
    text += tr("It holds where no number exceeds {}.\n", discovery.checked_upto);
  return text + list_text(discovery);
}

}  // namespace boyi
