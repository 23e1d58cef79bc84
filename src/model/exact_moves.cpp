#include "model/exact_moves.hpp"

#include "base/phrase.hpp"
#include "language/rule_walk.hpp"

namespace boyi {
namespace {

using ExactWalk = RuleWalk<ExactNumbers>;

Option option_of(const ExactWalk::Parts& parts, Budget& budget) {
  for (const Number& n : parts.numbers) budget.spend(ExactNumbers::work(n));
  Option option;
  for (std::size_t i = 0, start = 0; i < parts.ends.size(); start = parts.ends[i++]) {
    if (parts.copies[i] + option.size() > max_listed_parts) throw TooManyParts();
    const auto part = std::span(parts.numbers).subspan(start, parts.ends[i] - start);
    for (Word copy = to_word(parts.copies[i]); copy > 0; --copy)
      option.emplace_back(part.begin(), part.end());
  }
  return option;
}

std::optional<Phrase> complete_list(const RuleFile& file, Position& position, Budget& budget) {
  const auto list = position.begin() + static_cast<Word>(file.width() - 1);
  budget.spend(100 * position.size());
  if (file.unordered) std::sort(list, position.end());
  if (file.positive) position.erase(std::remove(list, position.end(), 0), position.end());
  for (const Condition& one : file.requirements) {
    if (holds(file, one, position, budget)) continue;
    return file.source->at_line(one.line, position.empty()
                                              ? phrase("there is no position without heaps")
                                              : phrase("there is no position {}", brief(position)));
  }
  return std::nullopt;
}

bool walk_rule(const RuleFile& file, const RulePlan& plan, const Position& position, Budget& budget,
               ChoiceVisitor visit, const Option* aim) {
  budget.spend(20 * position.size());
  std::optional<ExactWalk> walk;
  const auto pass_on = [&](const ExactWalk::Parts& to) {
    const auto gain = [&] { return walk->gain(); };
    return visit(option_of(to, budget), {walk->loop_values(), gain});
  };
  walk.emplace(file, plan, position, budget, pass_on);
  if (aim == nullptr) return walk->run();
  for (const Position& part : *aim) walk->aims.insert(walk->aims.end(), part.begin(), part.end());
  walk->aimed_items = file.has_list ? SIZE_MAX : walk->aims.size();
  if (file.positive) walk->aims.emplace_back(0);
  return walk->run();
}

}  // namespace

std::optional<Phrase> complete_position(const RuleFile& file, Position& position, Budget& budget) {
  if (file.has_list) return complete_list(file, position, budget);
  const Position typed = file.requirements.empty() ? Position() : position;
  // A `require` on the numbers in hand comes first, as it may be what keeps a default sound.
  const auto unmet = [&]() -> std::optional<Phrase> {
    for (const Condition& one : file.requirements) {
      if (!one.test.uses(position.size()) && !holds(file, one, position, budget))
        return file.source->at_line(one.line, phrase("there is no position {}", brief(typed)));
    }
    return std::nullopt;
  };
  // The rules of a list, lowered for one length, may leave fewer numbers.
  while (position.size() < file.width() && position.size() >= file.given()) {
    if (auto cause = file.unordered ? std::nullopt : unmet()) return cause;
    Number n = at_rule(file, file.position_line, position, [&] {
      Number found =
          Evaluator(budget, position).value(file.defaults[position.size() - file.given()]);
      if (found >= 0) return found;
      throw ArithmeticFault(phrase("the default of {} is negative", file.names[position.size()]));
    });
    position.push_back(std::move(n));
  }
  if (file.unordered) std::sort(position.begin(), position.end());
  return unmet();
}

Position with_presets(const RuleFile& file, Position given, bool has_list, Budget& budget) {
  if (!file.has_list && !given.empty()) return given;
  for (const auto& [slot, preset] : file.presets) {
    const bool is_list = preset.is_list();
    if (given.size() < slot || (is_list && (has_list || given.size() > slot))) break;
    const auto place = given.begin() + static_cast<Word>(slot);
    Position numbers;
    try {
      Evaluator(budget, {given.begin(), place}).append(preset, numbers);
      if (std::ranges::any_of(numbers, [](const Number& n) { return n < 0; }))
        throw ArithmeticFault(phrase("the default of {} is negative", file.names[slot]));
    } catch (const ArithmeticFault& fault) {
      throw InputError(file.source->at_line(file.position_line, fault.words()));
    }
    given.insert(place, numbers.begin(), numbers.end());
  }
  return given;
}

std::optional<bool> ending_of(const RuleFile& file, const Position& position, Budget& budget) {
  for (const Condition& ending : file.endings) {
    if (holds(file, ending, position, budget)) return ending.won;
  }
  return std::nullopt;
}

bool for_each_raw_option(const RuleFile& file, const RulePlan& plan, const Position& position,
                         Budget& budget, const OptionVisitor& visit, const Option* aim) {
  const auto pass_on = [&](const Option& to, const Choice& /*choice*/) { return visit(to); };
  return walk_rule(file, plan, position, budget, pass_on, aim);
}

bool for_each_choice(const RuleFile& file, const RulePlan& plan, const Position& position,
                     Budget& budget, ChoiceVisitor visit, const Option* aim) {
  const auto pass_on = [&](Option to, const Choice& choice) {
    budget.spend(100 * to.size());
    for (Position& part : to) {
      if (complete_position(file, part, budget)) return true;
    }
    std::sort(to.begin(), to.end());
    return visit(to, choice);
  };
  return at_rule(file, plan.rule.line, position,
                 [&] { return walk_rule(file, plan, position, budget, pass_on, aim); });
}

bool for_each_option(const RuleFile& file, const RulePlan& plan, const Position& position,
                     Budget& budget, const OptionVisitor& visit, const Option* aim) {
  const auto pass_on = [&](const Option& to, const Choice& /*choice*/) { return visit(to); };
  return for_each_choice(file, plan, position, budget, pass_on, aim);
}

}  // namespace boyi
