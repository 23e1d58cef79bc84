// The public `discover`: a finding in words, with the files that can be made of it.
#include "base/system.hpp"
#include "export/lean.hpp"
#include "export/proof_text.hpp"
#include "export/walnut.hpp"
#include "methods/table.hpp"
#include "text/discovery_text.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// The automaton that the statement can only name, if it is that kind of statement.
const Automaton* automaton_to_show(const Finding& found) {
  const Automaton* set = nullptr;
  if (!found.pattern && found.starts && found.proof->period() == nullptr) set = &*found.starts;
  if (found.pattern && found.pattern->automaton) set = &*found.pattern->automaton;
  if (set == nullptr) return nullptr;
  const Pattern plain = Pattern::of_automaton(*set, found.names);
  const bool has_own_words = found.pattern && found.pattern->words != plain.words;
  return has_own_words || Pattern::regex_of(*set) ? nullptr : set;
}

std::vector<OutputFile> for_walnut(const Finding& found, Budget& budget) {
  if (found.sampled)
    throw Error(phrase("a proof is about one length of the list, which `heaps` gives"));
  if (found.grundy || !found.free.empty())
    throw Error(phrase("the export to Walnut is for the losing positions of one game"));
  if (!found.proof || !found.automaton) throw Error(phrase("there is no proved automaton"));
  if (found.proof->rules.splits())
    throw Error(phrase("Walnut cannot add the parts of a move that splits"));
  budget.restart();
  return walnut_files(*found.proof, *found.automaton, budget);
}

std::string for_lean(const Finding& found, const Discovery& words, Budget& budget) {
  if (found.sampled)
    throw Error(phrase("a proof is about one length of the list, which `heaps` gives"));
  if (found.grundy) throw Error(phrase("the export to Lean is for the losing positions"));
  if (found.status != Discovery::Status::proved) throw Error(phrase("there is no proof"));
  if (!found.strategy)
    throw Error(phrase("the proof for Lean follows a strategy, but {}", words.no_strategy));
  Strategy strategy = *found.strategy;
  // A claim is exported as the user put it, if it speaks of all the numbers.
  if (found.shows_formula() && found.names.size() == strategy.rules.width())
    strategy.formula = found.pattern->condition;
  budget.restart();
  return lean_file(strategy, found.losing_moves.get(), budget);
}

}  // namespace

Discovery discover(const Game& game, const DiscoverOptions& options) {
  Planner planner(options.limits, method_table());
  const Finding found = discover(planner, game, options);
  Discovery result = discovery_of(found);
  if (found.proof) result.proof = write_proof(*found.proof);
  if (found.automaton) result.dot = to_dot(*found.automaton, found.automaton_names);
  if (const Automaton* shown = automaton_to_show(found))
    result.table = to_table(*shown, found.names);
  try {
    if (options.walnut) result.walnut = for_walnut(found, planner.budget());
  } catch (const Error& error) {
    result.no_walnut = error.what();
  }
  try {
    if (options.lean) result.lean = for_lean(found, result, planner.budget());
  } catch (const Error& error) {
    result.no_lean = error.what();
  }
  return result;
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
