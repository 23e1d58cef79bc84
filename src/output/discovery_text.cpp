#include "output/discovery_text.hpp"

#include <fmt/ranges.h>

#include <array>

#include "base/system.hpp"
#include "base/text.hpp"

#include "language/printer.hpp"
#include "output/proof_text.hpp"
#include "output/walnut.hpp"

namespace boyi {
namespace {

using Kind = Setback::Kind;
using Status = Discovery::Status;

/// Starts with a small letter, and has no full stop.
std::string clause(const std::string& words, bool grundy) {
  if (grundy) return "the Grundy value is " + words;
  if (words == Pattern::always) return "the player to move loses in every position";
  if (words == Pattern::never) return "the player to move wins in every position";
  return "the player to move loses exactly when " + words;
}

std::string sentence(std::string text, const Finding& finding) {
  if (!finding.free.empty()) {
    text = fmt::format("for {} {} that the rules allow, {}",
                       finding.free.size() == 1 ? "every natural number" : "all natural numbers",
                       fmt::join(finding.free, " and "), text);
  }
  text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text + (text.find('\n') != std::string::npos ? "" : ".");
}

std::string sentence(const Pattern& pattern, const Finding& finding) {
  return sentence(clause(pattern.words, finding.grundy), finding);
}

std::string automaton_words(const Certificate& certificate) {
  return fmt::format("an automaton of {} states, in {}", certificate.losing.size(),
                     certificate.losing.numeration.name());
}

std::string proof_method(const Proof& proof) {
  if (const Periodic* values = proof.period()) {
    return fmt::format("Proved by the period of the Grundy values: {}, from heap {}.",
                       values->period, values->preperiod);
  }
  if (const Certificate* one = proof.certificate()) {
    const bool by_values = one->track != Track::none && !proof.grundy;
    return fmt::format("Proved for all positions{} by {}.",
                       by_values ? ", through their Grundy values," : "", automaton_words(*one));
  }
  const std::vector<Case>& cases = *proof.cases();
  if (cases.size() > 1)
    return fmt::format("Proved for all positions in {} cases, each by an automaton.", cases.size());
  const std::vector<Division>& divisions = cases[0].divisions;
  return fmt::format("Proved for all positions by {}{}.", automaton_words(cases[0].certificate),
                     divisions.empty()
                         ? ""
                         : ", with the period " + to_text(divisions[0].modulus, proof.rules.names) +
                               " divided out");
}

std::string setback_text(const Setback& setback) {
  const std::string more = " More time or memory may help: raise `max_seconds` or `max_memory`.";
  switch (setback.kind) {
    case Kind::not_linear:
      return setback.detail +
             "\nThe prover covers sums and constant factors, and splits under normal play.";
    case Kind::faulty:
      return "The rules fail on some position: " + setback.detail +
             "\nIf that position cannot occur, rule it out with a line such as 'require ...'.";
    case Kind::no_period:
      return "The limits ended the table of Grundy values before it proved a period; 'boyi period' "
             "goes further.";
    case Kind::small_boxes:
      return "Search could solve only small positions, and no pattern from them was proved." + more;
    case Kind::nothing_fits:
      return "No automaton fits the positions searched, in any numeration. If you have a formula, "
             "`claim` tests it.";
    case Kind::guess_failed:
      return "A pattern fitted the small positions, but the rules show that it fails on larger "
             "ones. If you have a formula, `claim` tests it.";
    case Kind::guess_too_dear:
      return "A pattern fits the small positions, but the limits ended its check." + more;
    case Kind::endless:
      return "A pattern fits the rules, but that means nothing unless play ends, which could not "
             "be shown. If some positions cannot occur, rule them out with 'require'.";
    case Kind::indivisible:
      return "The period grows with the parameters, and could not be divided out. That needs "
             "ordered numbers, and moves that stay within a few periods and repeat with them.";
    case Kind::not_comparable:
      return "The prover cannot compare this formula with the pattern that is known.";
    case Kind::any_length:
      return "";
    case Kind::no_list_formula:
      return "No formula fits the lists of all the lengths searched. `heaps` looks at one length, "
             "and if you have a formula, `claim` tests it.";
    case Kind::out_of_time:
      return "The limits ended the search for a proof." + more;
    case Kind::none:
      break;
  }
  return "The limits ended the search for a proof." + more;
}

std::string list_method(const Finding& finding) {
  const std::size_t heaps = *finding.proved_heaps;
  const auto [count, longest] = finding.sampled.value_or(std::pair(0, 0));
  const std::string tested =
      fmt::format("on {} of up to {}", plural(count, "small list"), plural(longest, "heap"));
  const std::string text =
      heaps == 0
          ? fmt::format("It could be proved for no length of the list, and is only tested, {}.",
                        tested)
          : fmt::format(
                "It is proved for lists of up to {}, of any size. Beyond that it is only tested, "
                "{}.",
                plural(heaps, "heap"), tested);
  return finding.setback.kind == Kind::any_length ? text
                                                  : text + "\n" + setback_text(finding.setback);
}

Discovery::Obstacle obstacle_of(Kind kind) {
  using enum Discovery::Obstacle;
  if (kind == Kind::not_linear || kind == Kind::faulty || kind == Kind::not_comparable ||
      kind == Kind::indivisible || kind == Kind::any_length)
    return rules;
  if (kind == Kind::nothing_fits || kind == Kind::guess_failed || kind == Kind::no_list_formula)
    return no_fit;
  return kind == Kind::endless ? endless : limit;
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
    return fmt::format("The first values: {}\n", fmt::join(discovery.first_values, ", "));
  std::vector<std::string> list;
  list.reserve(discovery.first_losing.size());
  const bool is_one_number = std::ranges::all_of(
      discovery.first_losing, [](const Position& one) { return one.size() == 1; });
  for (const Position& position : discovery.first_losing)
    list.push_back(is_one_number ? to_string(position) : "(" + to_string(position) + ")");
  const std::string items = list.empty() ? "none" : fmt::to_string(fmt::join(list, ", "));
  if (!discovery.listed_below) return "The first losing positions: " + items + "\n";
  if (*discovery.listed_below == 0) return "The limits left no time to list losing positions.\n";
  return fmt::format("The losing positions with numbers up to {}, where search ended: {}\n",
                     *discovery.listed_below - 1, items);
}

/// The values before the period and those of one period, unless they are too many to read.
std::string period_table(const Periodic& period) {
  constexpr std::size_t most_values = 400;
  if (period.values.empty() || period.values.size() > most_values) return "";
  const auto values = std::span(period.values);
  const std::size_t start = to_word(period.preperiod);
  return (start == 0
              ? ""
              : fmt::format("Before the period: {}\n", fmt::join(values.first(start), " "))) +
         fmt::format("Each period: {}\n", fmt::join(values.subspan(start), " "));
}

}  // namespace

std::string statement_of(const Finding& finding) {
  if (finding.pattern) return sentence(*finding.pattern, finding);
  if (!finding.proof) {
    return obstacle_of(finding.setback.kind) == Discovery::Obstacle::limit
               ? "No pattern was found within the limits."
               : "No pattern was found.";
  }
  if (const Periodic* values = finding.proof->period())
    return fmt::format("The Grundy values have period {} from heap {}.", values->period,
                       values->preperiod);
  if (finding.starts)
    return sentence(Pattern::of_automaton(*finding.starts, finding.names), finding);
  const Certificate* one = finding.proof->certificate();
  if (one != nullptr && one->track == Track::none)
    return sentence(Pattern::of_automaton(one->losing, finding.proof->rules.names), finding);
  const bool has_values = finding.grundy || one != nullptr;
  return sentence(fmt::format("{} {}",
                              one != nullptr ? "the automaton of the proof gives"
                                             : "the automata of the proof give",
                              has_values ? "the Grundy values" : "the losing positions"),
                  finding);
}

std::string method_of(const Finding& finding) {
  if (finding.status == Status::refuted) return "";
  if (finding.proved_heaps) return list_method(finding);
  if (finding.status != Status::proved) return setback_text(finding.setback);
  std::string text =
      finding.source.empty() ? "" : "A theorem of the catalogue (" + finding.source + ").";
  if (finding.proof) text += (text.empty() ? "" : " ") + proof_method(*finding.proof);
  if (finding.setback.kind == Kind::out_of_time && !finding.pattern)
    text += " The limits ended the search for a formula; `max_seconds` goes further.";
  return text;
}

namespace {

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
      .proof = found.proof ? write_proof(*found.proof) : "",
      .dot = found.automaton ? to_dot(*found.automaton, found.automaton_names) : "",
      .is_least = found.is_least,
      .names = found.names,
      .parameters = found.free,
      .first_values = found.first_values,
      .proved_heaps = found.proved_heaps};
  if (found.pattern && !found.pattern->formula.empty()) result.formula = found.pattern->formula;
  if (found.status != Status::proved && found.status != Status::refuted)
    result.obstacle = obstacle_of(found.setback.kind);
  const Automaton* shown = found.pattern
                               ? (found.pattern->automaton ? &*found.pattern->automaton : nullptr)
                           : found.starts ? &*found.starts
                                          : nullptr;
  if (shown != nullptr && result.statement.find("automaton") != std::string::npos)
    result.table = to_table(*shown, found.names);
  if (found.grundy && !found.pattern && found.proof && found.proof->period() != nullptr)
    result.table = period_table(*found.proof->period());
  if (found.listed_upto) result.listed_below = *found.listed_upto + 1;
  return result;
}

}  // namespace

Discovery discover(const Game& game, const DiscoverOptions& options) {
  if (is_about_every_length(game, options)) {
    Discovery result = discovery_of(discover_list(game, options));
    if (options.walnut)
      result.no_walnut = "a proof is about one length of the list, which `heaps` gives";
    return result;
  }
  Discoverer discoverer(game, options);
  const Finding& found = options.claim ? discoverer.claim(*options.claim) : discoverer.pattern();
  Discovery result = discovery_of(found);
  if (options.walnut) {
    try {
      discoverer.budget().restart();
      if (found.grundy || !found.free.empty())
        throw Error("the export to Walnut is for the losing positions of one game");
      if (!found.proof || !found.automaton) throw Error("there is no proved automaton");
      if (found.proof->rules.splits())
        throw Error("Walnut cannot add the parts of a move that splits");
      result.walnut = walnut_files(*found.proof, *found.automaton, discoverer.budget());
    } catch (const Error& error) {
      result.no_walnut = error.what();
    }
  }
  return result;
}

std::string to_text(const Discovery& discovery) {
  constexpr std::array labels = {"Proved. ", "A conjecture, not proved. ",
                                 "Refuted. The claim was: ", ""};
  std::string text =
      labels.at(static_cast<std::size_t>(discovery.status)) + discovery.statement + "\n";
  if (discovery.formula && discovery.statement.find(*discovery.formula) == std::string::npos &&
      discovery.statement.find('\n') == std::string::npos)
    text += "As a formula: " + *discovery.formula + "\n";
  text += discovery.table;
  if (discovery.counterexample) {
    text += fmt::format("{} counterexample is {}.\n", discovery.is_least ? "The least" : "A",
                        discovery.parameters.empty()
                            ? to_string(Option{*discovery.counterexample})
                            : named(*discovery.counterexample, discovery.names));
  } else if (!discovery.method.empty()) {
    text += discovery.method + "\n";
  }
  if (!discovery.conjecture.empty())
    text += fmt::format("A conjecture besides, not proved. {}\n", discovery.conjecture);
  if (discovery.status == Status::conjectured && !discovery.proved_heaps)

    text += fmt::format("It holds where no number exceeds {}.\n", discovery.checked_upto);
  return text + list_text(discovery);
}

void save_text(const std::string& path, std::string_view text) { replace_file(path, {text}); }

void save_files(const std::string& folder, const std::vector<OutputFile>& files) {
  make_folder(folder);
  for (const auto& [path, text] : files) {
    if (path.find('/') != std::string::npos)
      make_folder(fmt::format("{}/{}", folder, path.substr(0, path.rfind('/'))));
    save_text(fmt::format("{}/{}", folder, path), text);
  }
}

}  // namespace boyi
