#include "methods/restating.hpp"

#include "model/description_words.hpp"

namespace boyi {
namespace {

/// In characters. More are no easier to read than a table of states.
constexpr std::size_t longest_words = 560;
constexpr Work work_to_restate = 4 * one_second;

}  // namespace

bool Restating::applies(const Goal& goal) {
  return goal.wants<Restatement>() && !goal.is_about_values() && is_about_own_rules(goal) &&
         goal.width() > 1 && goal.width() == rules()->given();
}

std::vector<Goal> Restating::sources(const Goal& goal) { return {goal.as<AutomatonClaim>()}; }

std::optional<Fact> Restating::run(const Goal& goal, const Fact& source) {
  if (!source.certificate) return std::nullopt;
  const Automaton& losing = source.as<AutomatonClaim>().losing;
  const Names names(rules()->names.begin(),
                    rules()->names.begin() + static_cast<Word>(goal.width()));
  Pattern pattern = {.names = names, .automaton = losing};
  std::shared_ptr<const Certificate> proved = source.certificate;
  std::size_t longest = longest_words;
  if (const auto known = planner().in_hand(goal.as<Pattern>());
      known && known->as<Pattern>().is_formula()) {
    pattern = known->as<Pattern>();
    proved = known->certificate;
    if (pattern.formula().size() <= longest_plain_formula) longest = pattern.formula().size();
  }

  std::optional<Certificate> described;
  try_proving(budget(), work_to_restate, [&] {
    const std::optional<Description> found = guess(losing, longest);
    if (!found) return false;
    pattern.words = description_words(*found, names, losing.numeration);
    if (pattern.words->english().size() <= longest)
      described = proved->describing(*found, budget());
    return true;
  });
  if (!described) return std::nullopt;
  pattern.is_described = true;
  pattern.words_have_lines = pattern.words->english().find('\n') != std::string::npos;
  Fact fact = fact_for(goal, std::make_shared<Restatement>(Restatement{std::move(pattern)}));
  fact.certificate = std::make_shared<Certificate>(std::move(*described));
  return fact;
}

}  // namespace boyi
