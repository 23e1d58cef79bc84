// A list is reduced to a row of features, such as its length and how many heaps are largest. On
// those rows the ordinary search for a formula goes to work. Most features need a heap, so the
// list with none is a case of its own.
#include "guess/list_formula.hpp"

#include "guess/describe.hpp"
#include "guess/formula_parts.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// Features of one kind may be added, compared or subtracted.
enum class FeatureKind { count, size, nim_sum };

struct Feature {
  FeatureKind kind;
  Expr value;
  int cost;  ///< Its length, where the same thing in words would be as long.
};

/// The first is the length of the list.
std::vector<Feature> features_of(const RuleFile& rules, Budget& budget) {
  using enum FeatureKind;
  constexpr int most_modulus = 9;
  const RuleFile scope = {.names = {"c", "h"}, .has_list = true};
  std::vector<Feature> all;
  // In a text, h is the list and c the given constant.
  const auto add = [&](FeatureKind kind, int cost, std::string_view text, int c = 0) {
    const std::vector<Expr> meanings = {Expr::constant(c), Expr::variable(rules.width() - 1)};
    all.push_back(
        {kind, parse_expression(budget, text, "a feature", scope).with_variables(meanings), cost});
  };
  add(count, 3, "len(h)");
  add(size, 3, "sum(h)");
  add(size, 4, "max(h)");
  add(size, 4, "min(h)");
  add(count, 9, "sum(x % 2 for x in h)");
  add(count, 9, "sum(x == 1 for x in h)");
  add(count, 10, "sum(x > 1 for x in h)");
  add(count, 13, "sum(x == 2 for x in h)");
  add(count, 10, "sum(x == max(h) for x in h)");
  add(count, 10, "sum(x == min(h) for x in h)");
  add(size, 13, "sum(x / 2 for x in h)");
  add(nim_sum, 4, "nim_sum(h)");
  add(nim_sum, 12, "nim_sum(x - 1 for x in h)");
  add(nim_sum, 12, "nim_sum(x + 1 for x in h)");
  add(nim_sum, 12, "nim_sum(x / 2 for x in h)");
  add(nim_sum, 20,
      "nim_sum(h[i] - (h[i - 1] if i > 0 else 0) for i in indices(h) if (len(h) - i) % 2 == 1)");
  add(nim_sum, 22,
      "nim_sum(h[i] - (h[i - 1] + 1 if i > 0 else 0) "
      "for i in indices(h) if (len(h) - i) % 2 == 1)");
  if (!rules.positive) add(count, 9, "sum(x > 0 for x in h)");
  for (int c = 3; c <= most_modulus; ++c) add(nim_sum, 12, "nim_sum(x % c for x in h)", c);
  for (const int c : {0, 1}) {
    add(nim_sum, 12, "nim_sum(h[i] for i in indices(h) if i % 2 == c)", c);
    add(size, 16, "sum(h[i] for i in indices(h) if i % 2 == c)", c);
    add(nim_sum, 14, "nim_sum(h[i] for i in indices(h) if (len(h) - i) % 2 == c)", c);
  }
  if (!rules.unordered) {
    add(size, 4, "h[0]");
    add(size, 7, "h[len(h) - 1]");
    add(count, 18, "min(i for i in 0..len(h) if i == len(h) or h[i] != 1)");
  }
  for (std::size_t i = 0; i + 1 < rules.width(); ++i) all.push_back({size, Expr::variable(i), 2});
  return all;
}

/// Their variables are the places in the row of features.
std::vector<Term> terms_on(const std::vector<Feature>& features) {
  constexpr Word largest_constant = 6;
  constexpr Word most_modulus = 6;
  std::vector<std::shared_ptr<const Operand>> quantities;
  quantities.reserve(features.size());
  for (std::size_t i = 0; i < features.size(); ++i)
    quantities.push_back(std::make_shared<const Operand>(Expr::variable(i), features[i].cost));
  std::vector<Term> terms;
  for (std::size_t i = 0; i < features.size(); ++i) {
    const bool is_xor = features[i].kind == FeatureKind::nim_sum;
    terms.push_back(term_of({{1, quantities[i]}}, 0, is_xor ? 1 : largest_constant));
    for (Word m = 2; m <= most_modulus && !is_xor; ++m)
      terms.push_back(term_of({{1, quantities[i]}}, m, 0));
    for (std::size_t j = 0; j < i && !is_xor; ++j) {
      if (features[j].kind == FeatureKind::nim_sum) continue;
      terms.push_back(term_of({{1, quantities[j]}, {1, quantities[i]}}, 2, 0));
      if (features[j].kind != features[i].kind && j > 0) continue;
      terms.push_back(term_of({{1, quantities[j]}, {-1, quantities[i]}}, 0, 2));
      terms.push_back(term_of({{1, quantities[j]}, {-2, quantities[i]}}, 0, 2));
    }
  }
  std::ranges::stable_sort(terms, {}, &Term::cost);
  return terms;
}

/// Whether the condition has a value at the entry, and the right one.
bool is_right_at(const Expr& condition, const ListSample::Entry& entry, Budget& budget) {
  try {
    return (WordEvaluator(budget, entry.position).value(condition) != 0) == entry.loses;
  } catch (const ArithmeticFault&) {
    return false;
  }
}

}  // namespace

bool agrees(const Pattern& pattern, const ListSample& sample, Budget& budget) {
  return std::ranges::all_of(sample.entries, [&](const ListSample::Entry& entry) {
    return is_right_at(*pattern.condition, entry, budget);
  });
}

std::optional<Pattern> fit_list_formula(const ListSample& sample, const RuleFile& rules,
                                        Budget& budget) {
  const std::vector<Feature> features = features_of(rules, budget);
  std::vector<Expr> values;
  Names texts;  // A formula is judged by its length with these written out.
  for (const Feature& feature : features) {
    values.push_back(feature.value);
    texts.push_back(to_text(feature.value, rules.names));
  }
  Examples examples(features.size(), budget);
  std::vector<Word> row(features.size());
  for (const auto& [position, loses] : sample.entries) {
    if (position.size() < rules.width()) continue;
    WordEvaluator evaluator(budget, position);
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = evaluator.value(values[i]);
    examples.add_known(row, loses);
  }
  if (examples.size() == 0) return std::nullopt;
  const std::optional<Pattern> found = fit_terms(examples, terms_on(features), texts, budget);
  if (!found) return std::nullopt;

  // The list with no heaps may take one clause more.
  const Expr own =
      found->condition->with_leaves([&](const Expr& leaf) { return values[leaf.slot]; });
  const Expr& length = values[0];
  for (const Expr& condition : {own, Expr::make(Op::either, with(Op::equal, length, 0), own),
                                Expr::make(Op::both, Expr::make(Op::less, {}, length), own)}) {
    Pattern pattern = Pattern::of_formula(condition, rules.names);
    if (agrees(pattern, sample, budget)) return pattern;
  }
  return std::nullopt;
}

}  // namespace boyi
