#include "model/description_words.hpp"

#include <fmt/ranges.h>

#include "model/pattern.hpp"
#include "model/permutations.hpp"

namespace boyi {
namespace {

using Step = ColumnRule::Step;
using Marks = ColumnRule::Marks;
/// For each sum of the marked digits, those of the others.
using SumTable = std::map<int, std::set<int>>;

/// "0, 3 or 6"
Phrase alternatives(const std::set<int>& numbers) {
  const std::vector<int> list(numbers.begin(), numbers.end());
  if (list.size() == 1) return std::to_string(list[0]);
  return phrase("{} or {}", fmt::join(std::span(list).first(list.size() - 1), ", "), list.back());
}

class ColumnWords {
 public:
  ColumnWords(const ColumnRule& rule, std::size_t width, int base)
      : rule_(rule), base_(base), marked_(rule.stages.size()) {
    // A stage has one count of marked numbers, if every way into it gives the same. Beyond base 2
    // a sum does not tell how many digits it has.
    std::vector<std::set<int>> counts(rule.stages.size());
    if (!counts.empty()) counts[0] = {0};
    for (std::size_t pass = 0; pass < rule.stages.size() * rule.stages.size(); ++pass) {
      const std::size_t own = pass % rule.stages.size();
      for (const auto& [sums, step] : rule.stages[own].steps) {
        if (step.stage >= std::ssize(counts)) continue;
        const std::set<int> before = counts[own];
        const int with_digit = sums.marked + sums.others;
        std::set<int>& after = counts[step.stage];
        if (step.marks == Marks::same) after.insert(before.begin(), before.end());
        if (step.marks == Marks::none) after.insert(0);
        if (step.marks == Marks::those_with_a_digit) after.insert(base == 2 ? with_digit : -1);
        if (step.marks == Marks::those_without)
          after.insert(base == 2 ? static_cast<int>(width) - with_digit : -1);
      }
    }
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (counts[i].size() == 1 && *counts[i].begin() >= 0) marked_[i] = *counts[i].begin();
    }
  }

  /// Whether the stage has no way on, and passes all its columns.
  bool is_last(std::size_t stage) const {
    const auto steps = steps_of(stage);
    return rule_.stages[stage].passes && steps.size() == 1 && steps.contains(staying(stage));
  }

  /// "sums to 0 or 3"
  Phrase skipped(std::size_t stage) const {
    return sums(stage, steps_of(stage).at(staying(stage)));
  }

  Phrase stage(std::size_t own) const {
    if (is_last(own)) return phrase("Every further column must {}.", skipped(own));
    std::vector<Phrase> sentences;
    const auto steps = steps_of(own);
    if (steps.contains(staying(own)))
      sentences.push_back(phrase("Skip the columns that {}.", skipped(own)));
    if (rule_.stages[own].passes) sentences.push_back(phrase("If no column is left, it passes."));
    for (const auto& [step, table] : steps) {
      if (step == staying(own)) continue;
      sentences.push_back(phrase("At a column whose digits {}, {}go on to {}.", sums(own, table),
                                 marking(step.marks), step.stage + 1));
    }
    return sentences.empty() ? phrase("It fails.") : joined(sentences, Phrase(" "));
  }

 private:
  static Step staying(std::size_t stage) { return {static_cast<int>(stage), Marks::same}; }

  std::map<Step, SumTable> steps_of(std::size_t stage) const {
    std::map<Step, SumTable> found;
    for (const auto& [sums, step] : rule_.stages[stage].steps)
      found[step][sums.marked].insert(sums.others);
    return found;
  }

  /// Completes "a column must ...".
  Phrase sums(std::size_t stage, const SumTable& table) const {
    std::map<std::set<int>, std::set<int>> by_others;
    for (const auto& [marked, others] : table) by_others[others].insert(marked);
    std::vector<Phrase> cases;
    for (const auto& [others, marked] : by_others) {
      const int largest = marked_[stage].value_or(-1) * (base_ - 1);
      const bool is_any = *marked.rbegin() == largest && std::ssize(marked) == largest + 1;
      if (is_any && largest == 0) {
        cases.push_back(phrase("sum to {}", alternatives(others)));
      } else if (is_any) {
        cases.push_back(phrase("sum to {} in the unmarked numbers", alternatives(others)));
      } else {
        cases.push_back(phrase("sum to {} in the marked numbers and to {} in the others",
                               alternatives(marked), alternatives(others)));
      }
    }
    return joined(cases, phrase(", or "));
  }

  Phrase marking(Marks marks) const {
    if (marks == Marks::same) return {};
    if (marks == Marks::none) return phrase("drop the marks and ");
    if (marks == Marks::those_without)
      return phrase("mark just the numbers that have a 0 there, and ");
    return base_ == 2 ? phrase("mark just the numbers that have a 1 there, and ")
                      : phrase("mark just the numbers that have no 0 there, and ");
  }

  const ColumnRule& rule_;
  int base_;
  std::vector<std::optional<int>> marked_;  // How many, in each stage.
};

Phrase column_words(const ColumnRule& rule, const std::vector<std::string>& names, int base) {
  const ColumnWords words(rule, names.size(), base);
  if (rule.stages.size() == 1 && words.is_last(0)) {
    return phrase("({}), written in base {}, has only columns of digits that {}",
                  fmt::join(names, ", "), base, words.skipped(0));
  }
  std::vector<Phrase> lines;
  for (std::size_t i = 0; i < rule.stages.size(); ++i)
    lines.push_back(Phrase(fmt::format("{}. ", i + 1)) + words.stage(i));
  return phrase(
      "({}), written in base {}, passes this test on its columns of digits, from the highest. In a "
      "case that is not named, it fails.\n  {}",
      fmt::join(names, ", "), base, joined(lines, Phrase("\n  ")));
}

Phrase pair_words(const LeastUnused& pairs, const std::vector<std::string>& names) {
  const auto factor = [](int n) { return n == 1 ? "" : std::to_string(n); };
  const std::string larger =
      fmt::format("{}A + {}i{}", factor(pairs.times), factor(pairs.per_index),
                  pairs.plus == 0 ? "" : fmt::format(" + {}", pairs.plus));
  return phrase(
      "({}) is (A, {}) in either order, for some i ≥ 0, where A is the least number in no earlier "
      "pair",
      fmt::join(names, ", "), larger);
}

}  // namespace

Phrase symmetry_words(const std::vector<Permutation>& generators,
                      const std::vector<std::string>& names) {
  const std::size_t width = names.size();
  const Group group = group_of(generators, width);
  const auto is_made_by = [&](const std::vector<Permutation>& others) {
    return group.size() <= most_in_group && group == group_of(others, width);
  };
  Permutation exchange = variables(width);
  if (width > 1) std::swap(exchange[0], exchange[1]);
  const auto listed = fmt::join(names, ", ");
  if (is_made_by({rotation(width, 1), exchange})) return phrase("up to the order of ({})", listed);
  if (is_made_by({reversal(width)})) return phrase("up to reversal of ({})", listed);
  if (is_made_by({rotation(width, 1)})) return phrase("up to rotation of ({})", listed);
  if (is_made_by({rotation(width, 1), reversal(width)}))
    return phrase("up to rotation and reflection of ({})", listed);
  std::vector<Phrase> orders;
  orders.reserve(generators.size());
  for (const Permutation& order : generators)
    orders.emplace_back(
        fmt::format("({})", fmt::join(rearranged<std::string>(names, order), ", ")));
  return phrase("up to changing ({}) into {}, any number of times", listed,
                joined(orders, phrase(" or ")));
}

Phrase description_words(const Description& description, const std::vector<std::string>& names,
                         const Numeration& numeration) {
  if (const auto* pairs = std::get_if<LeastUnused>(&description)) return pair_words(*pairs, names);
  if (const auto* rule = std::get_if<ColumnRule>(&description))
    return column_words(*rule, names, numeration.a);
  const auto& [formula, generators] = std::get<Rearranged>(description);
  const Pattern one_case = Pattern::of_formula(formula, names);
  if (one_case.has_lines())
    return phrase("{}, {}", symmetry_words(generators, names), one_case.wording());
  return phrase("{}, {}", one_case.wording(), symmetry_words(generators, names));
}

}  // namespace boyi
