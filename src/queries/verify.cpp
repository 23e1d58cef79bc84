#include "queries/verify.hpp"

#include <set>

#include "base/text.hpp"
#include "heaps/heap_table.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "queries/family.hpp"

namespace boyi {
namespace {

/// The rules as lines in one spelling. Only the endings keep their order, as the first one counts.
std::pair<std::set<std::string>, std::string> canonical(RuleFile file) {
  for (std::size_t i = 0; i < file.width(); ++i) file.names[i] = fmt::format("x{}", i);
  file.misere = false;
  const std::string text = to_text(file);
  const std::vector<std::string_view> lines = split(text, '\n');
  file.rules.clear();
  file.requirements.clear();
  return {{lines.begin(), lines.end()}, to_text(file)};
}

}  // namespace

bool is_about(const Proof& proof, const Game& game) {
  const Ruleset& ruleset = game.ruleset();
  const std::size_t width = proof.rules.width();
  if (proof.misere != game.misere()) return false;
  if (!proof.free.empty()) {
    Budget budget;
    try {
      return canonical(Family(game, proof.free, false, budget).rules()) == canonical(proof.rules);
    } catch (const InputError&) {
      return false;
    }
  }
  if (ruleset.file() != nullptr && ruleset.file()->width() == width)
    return canonical(*ruleset.file()) == canonical(proof.rules);
  const bool any_count = ruleset.shape.names.empty() || (ruleset.shape.separate && width > 1 &&
                                                         ruleset.can_be_added(game.misere()));
  const std::optional<std::string> text = any_count ? Space(game, width).rule_text() : std::nullopt;
  Budget budget;
  return text && canonical(bind_parameters(parse_rules(*text, game.name()), {}, budget)) ==
                     canonical(proof.rules);
}

Verdict verify_with_tables(const Proof& proof, Budget& budget) {
  return verify(proof, budget, [&](const HeapRules& rules, std::size_t count) {
    HeapTable table(rules, budget);
    table.reach(count);
    std::vector<std::uint32_t> values(count);
    for (std::size_t heap = 0; heap < count; ++heap) values[heap] = table[heap];
    return values;
  });
}

}  // namespace boyi
