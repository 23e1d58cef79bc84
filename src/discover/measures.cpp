#include "discover/measures.hpp"

#include <algorithm>

namespace boyi {
namespace {

/// Games that count upwards have a slack, such as target − n, somewhere in their rules.
void add_slacks(const Expr& expr, std::size_t width, std::vector<Linear>& found) {
  const bool compares = expr.op >= Op::less && expr.op <= Op::not_equal;
  std::optional<Linear> slack = linear_form(compares ? Expr::make(Op::subtract, expr.args) : expr);
  if (!slack) {
    for (const Expr& arg : expr.args) add_slacks(arg, width, found);
    return;
  }
  slack->factors.erase(slack->factors.lower_bound(width), slack->factors.end());
  for (const int sign : {1, -1}) {
    const Linear measure = Linear{100}.add(*slack, sign);  // Any floor will do, so leave some room.
    if (!measure.factors.empty() && std::count(found.begin(), found.end(), measure) == 0)
      found.push_back(measure);
  }
}

std::vector<Linear> candidate_measures(const RuleFile& file) {
  const std::size_t width = file.width();
  std::vector<Linear> found(3);
  for (std::size_t i = 0; i < width; ++i) {
    found[0].add(variable(i));
    found[1].add(variable(i), i + 1);
    found[2].add(variable(i), width - i);
    found.push_back(variable(i));
  }
  for (const Ending& ending : file.endings) add_slacks(ending.condition, width, found);
  for (const Rule& rule : file.rules) {
    add_slacks(rule.condition, width, found);
    for (const Range& range : rule.loops) {
      if (range.kind == Range::Kind::span) add_slacks(range.args[1], width, found);
    }
  }
  for (std::vector<Word> weights(width); width <= 3 && next_in_box(weights, width == 2 ? 5 : 2);) {
    Linear& measure = found.emplace_back();
    for (std::size_t i = 0; i < width; ++i) measure.add(variable(i), weights[i]);
  }
  return found;
}

}  // namespace

std::optional<std::vector<Linear>> find_measures(const RuleFile& file, const Automata& automata) {
  std::vector<Linear> measures;
  const std::vector<Linear> candidates = candidate_measures(file);
  while (!play_ends(file, measures, automata)) {
    // Of the moves that keep the measures so far, the next must raise none and lower some.
    const auto none_is = [&](const Translator::About& about) {
      const auto among_kept = [&](const Formula::Variables& to) {
        Formula all = Formula::all({about(to)});
        for (const Linear& measure : measures)
          all.parts.push_back(Formula::equal(measured(measure, to), measure));
        return all;
      };
      return no_move_is(file, among_kept, automata);
    };
    const auto next = std::find_if(candidates.begin(), candidates.end(), [&](const Linear& m) {
      const auto lowers = [&](const Formula::Variables& to) {
        return Formula::less(measured(m, to), m);
      };
      return none_is(
                 [&](const Formula::Variables& to) { return Formula::less(m, measured(m, to)); }) &&
             !none_is(lowers) && none_is([&](const Formula::Variables& to) {
               return Formula::all({lowers(to), Formula::less(m, {0})});
             });
    });
    if (next == candidates.end() || measures.size() > file.width()) return std::nullopt;
    measures.push_back(*next);
  }
  return measures;
}

}  // namespace boyi
