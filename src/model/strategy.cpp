// A move is worded by what it takes, unless its target is the shorter thing to say.
#include "model/strategy.hpp"

#include <fmt/ranges.h>

#include "language/bounds.hpp"
#include "language/evaluator.hpp"
#include "language/printer.hpp"
#include "model/ruleset.hpp"

namespace boyi {
namespace {

bool is_best_as_take(std::size_t slot, const Expr& after) {
  const Expr amount = amount_taken(slot, after);
  const Sum sum = Sum::of(amount);
  const auto is_added = [](const Sum::Term& term) { return term.factor > 0; };
  return (sum.constant > 0 || std::ranges::any_of(sum.terms, is_added)) &&
         amount.node_count() <= after.node_count() && !after.is_constant();
}

/// The numbers that some move changes. The others, such as parameters, go without saying.
std::vector<std::size_t> moving_slots(const RuleFile& rules) {
  std::vector<std::size_t> slots = variables(rules.width());
  std::erase_if(slots, [&](std::size_t i) { return is_fixed(rules, Expr::variable(i)); });
  return slots;
}

/// "take 1 from a and 2 from b", "change a to c and b to c".
Phrase changes_phrase(const std::vector<Expr>& target, const Names& names) {
  std::vector<std::size_t> changed = variables(target.size());
  std::erase_if(changed, [&](std::size_t i) { return target[i] == Expr::variable(i); });
  const bool takes =
      std::ranges::all_of(changed, [&](std::size_t i) { return is_best_as_take(i, target[i]); });
  const auto is_as_first = [&](std::size_t i) {
    return amount_taken(i, target[i]) == amount_taken(changed[0], target[changed[0]]);
  };
  if (takes && changed.size() > 1 && std::ranges::all_of(changed, is_as_first)) {
    std::vector<Phrase> heaps;
    heaps.reserve(changed.size());
    for (const std::size_t i : changed) heaps.emplace_back(names[i]);
    return phrase("take {} from each of {}",
                  to_text(amount_taken(changed[0], target[changed[0]]), names),
                  joined(heaps, phrase(" and ")));
  }
  Phrase words;
  for (const std::size_t i : changed) {
    const std::string number = to_text(takes ? amount_taken(i, target[i]) : target[i], names);
    if (takes) {
      // The keys differ from those for a heap's number, which Chinese does not set off by spaces.
      words += words.empty() ? phrase("take {0} from {1}", number, names[i])
                             : phrase(" and {0} from {1}", number, names[i]);
    } else {
      words += words.empty() ? phrase("change {} to {}", names[i], number)
                             : phrase(" and {} to {}", names[i], number);
    }
  }
  return words;
}

std::string part_text(const std::vector<Expr>& part, const RuleFile& rules, const Names& names) {
  Names numbers;
  for (const std::size_t i : moving_slots(rules)) numbers.push_back(to_text(part[i], names));
  return numbers.size() == 1 ? numbers[0] : fmt::format("({})", fmt::join(numbers, ", "));
}

}  // namespace

std::size_t Strategy::case_at(const Position& position, Budget& budget) const {
  const auto applies = [&](const Play& play) {
    return Evaluator(budget, position).value(play.when) != 0;
  };
  const auto found = std::ranges::find_if(plays, applies);
  assert(found != plays.end());
  return static_cast<std::size_t>(found - plays.begin());
}

bool AllMoves::suits(const RuleFile& file) const {
  const auto is_same = [](const Rule& x, const Rule& y) {
    return x.line == y.line && std::ranges::equal(x.loops, y.loops, {}, &Expr::op, &Expr::op);
  };
  return std::ranges::equal(rules, file.rules, is_same);
}

AllMoves AllMoves::transformed(const std::function<Expr(const Expr&)>& change) const {
  AllMoves changed = *this;
  for (std::optional<Tries>& tries : changed.by_rule) {
    for (std::size_t i = 0; tries && i < tries->size(); ++i)
      std::ranges::transform((*tries)[i], (*tries)[i].begin(), change);
  }
  return changed;
}

Names names_in_plays(Names names) {
  names.push_back(value_name(names));
  return names;
}

Expr amount_taken(std::size_t slot, const Expr& after) {
  return Sum::of(Expr::variable(slot)).add(after, -1).expr();
}

Phrase move_phrase(const RuleFile& rules, const std::vector<std::vector<Expr>>& parts,
                   const Names& names) {
  if (parts.empty()) return phrase("leave nothing");
  if (parts.size() > 1) {
    std::vector<Phrase> texts;
    texts.reserve(parts.size());
    for (const std::vector<Expr>& part : parts) texts.emplace_back(part_text(part, rules, names));
    return phrase("split into {}", joined(texts, phrase(" and ")));
  }
  const std::vector<std::size_t> moving = moving_slots(rules);
  if (moving.size() != 1) return changes_phrase(parts[0], names);
  const Expr& after = parts[0][moving[0]];
  if (!is_best_as_take(moving[0], after)) return phrase("move to {}", to_text(after, names));
  return phrase("take {}", to_text(amount_taken(moving[0], after), names));
}

Phrase play_phrase(const RuleFile& rules, const Plays& plays, std::size_t index) {
  const Names names = names_in_plays(rules.names);
  const Play& play = plays.at(index);
  const Phrase move = move_phrase(rules, play.parts, names);
  if (!play.when.is_constant(1)) return phrase("if {}, {}", to_text(play.when, names), move);
  return index == 0 ? move : phrase("otherwise {}", move);
}

}  // namespace boyi
