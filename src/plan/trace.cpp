#include "plan/trace.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"

namespace boyi {
namespace {

Phrase quantity_words(Quantity quantity) {
  const std::array words = {phrase("the outcome"), phrase("the Grundy value"), phrase("the length"),
                            phrase("the score")};
  return words.at(static_cast<std::size_t>(quantity));
}

Phrase basis_words(Basis basis) {
  const std::array words = {phrase("by a theorem"), phrase("by search"), phrase("proved"),
                            phrase("not proved")};
  return words.at(static_cast<std::size_t>(basis));
}

Phrase scope_words(const Goal& goal) {
  if (const auto* one = goal.in<OnePosition>())
    return phrase("at {}", brief(Position(one->numbers.begin(), one->numbers.end())));
  if (const auto* sum = goal.in<SomeParts>()) return phrase("of a sum of {}", sum->parts->size());
  if (const auto* box = goal.in<Box>()) return phrase("in the box up to {}", brief(box->corner));
  if (goal.in<SmallPositions>() != nullptr) return phrase("of small positions");
  if (goal.in<Selected>() != nullptr) return phrase("of the positions selected");
  if (goal.in<UntilPeriod>() != nullptr) return phrase("of the heaps until they repeat");
  if (goal.in<AllParameters>() != nullptr) return phrase("for all values of the parameters");
  if (goal.in<AllLengths>() != nullptr) return phrase("of the lists of every length");
  if (goal.in<Claimed>() != nullptr) return phrase("as a formula claims it");
  return phrase("of all positions");
}

void write_line(const Budget& budget, int depth, const Phrase& line) {
  budget.limits().trace(std::string(2 * static_cast<std::size_t>(depth), ' ') + line.spelled());
}

}  // namespace

void trace_goal(const Budget& budget, int depth, const Goal& goal) {
  if (!budget.limits().trace) return;
  write_line(budget, depth - 1,
             phrase("goal: {} {} in {}, as {}", quantity_words(goal.quantity), scope_words(goal),
                    printable(goal.game->name()), goal.form->name));
}

void trace_step(const Budget& budget, int depth, const Path& path, Work work, Ending ending,
                const Fact* fact) {
  if (!budget.limits().trace) return;
  assert((fact != nullptr) == (ending == Ending::used || ending == Ending::found));
  std::vector<Phrase> methods;
  for (const Link& link : path) methods.push_back(as_field(link.name));

  Phrase result = phrase("nothing found");
  if (ending == Ending::broken_off) result = phrase("broken off");
  if (ending == Ending::refused) result = phrase("beyond its limits");
  if (ending == Ending::found)
    result = phrase("found {}, {}", fact->form->name, basis_words(fact->basis));
  if (ending == Ending::used)
    result = phrase("used {}, {}", fact->form->name, basis_words(fact->basis));

  const std::string amount = fmt::format("{:.3f}", static_cast<double>(work) / millisecond);
  write_line(budget, depth,
             phrase("{}: {} ms of work, {}", joined(methods, std::string(" -> ")), amount, result));
}

}  // namespace boyi
