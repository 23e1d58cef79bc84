// A list is reduced to a row of features, such as its length and how many heaps are largest. On
// those rows the ordinary search for a formula goes to work. Most features need a heap, so the
// list with none is a case of its own.
#include "guess/list_formula.hpp"

#include <fmt/ranges.h>

#include "guess/describe.hpp"
#include "guess/terms.hpp"
#include "language/parser.hpp"
#include "search/word_moves.hpp"

namespace boyi {
namespace {

/// Features of one kind may be added, compared or subtracted.
enum class FeatureKind { count, size, nim_sum };

struct Feature {
  FeatureKind kind;
  std::string text;  ///< {h} is the list, {x} a heap and {i} an index.
  int cost;          ///< Its length, where the same thing in words would be as long.
};

std::vector<Feature> features_of(const RuleFile& rules) {
  using enum FeatureKind;
  constexpr int most_modulus = 9;
  std::vector<Feature> all = {{count, "len({h})", 3},
                              {size, "sum({h})", 3},
                              {size, "max({h})", 4},
                              {size, "min({h})", 4},
                              {count, "sum({x} % 2 for {x} in {h})", 9},
                              {count, "sum({x} == 1 for {x} in {h})", 9},
                              {count, "sum({x} > 1 for {x} in {h})", 10},
                              {count, "sum({x} == 2 for {x} in {h})", 13},
                              {count, "sum({x} == max({h}) for {x} in {h})", 10},
                              {count, "sum({x} == min({h}) for {x} in {h})", 10},
                              {size, "sum({x} / 2 for {x} in {h})", 13},
                              {nim_sum, "nim_sum({h})", 4},
                              {nim_sum, "nim_sum({x} - 1 for {x} in {h})", 12},
                              {nim_sum, "nim_sum({x} + 1 for {x} in {h})", 12},
                              {nim_sum, "nim_sum({x} / 2 for {x} in {h})", 12},
                              {nim_sum,
                               "nim_sum({h}[{i}] - ({h}[{i} - 1] if {i} > 0 else 0) for {i} in "
                               "indices({h}) if (len({h}) - {i}) % 2 == 1)",
                               20},
                              {nim_sum,
                               "nim_sum({h}[{i}] - ({h}[{i} - 1] + 1 if {i} > 0 else 0) for {i} in "
                               "indices({h}) if (len({h}) - {i}) % 2 == 1)",
                               22}};
  if (!rules.positive) all.push_back({count, "sum({x} > 0 for {x} in {h})", 9});
  for (int m = 3; m <= most_modulus; ++m)
    all.push_back({nim_sum, "nim_sum({x} % " + std::to_string(m) + " for {x} in {h})", 12});
  for (const std::string place : {"{i}", "(len({h}) - {i})"}) {
    for (const std::string parity : {"0", "1"}) {
      const std::string every_second =
          fmt::format("({{h}}[{{i}}] for {{i}} in indices({{h}}) if {} % 2 == {})", place, parity);
      all.push_back({nim_sum, "nim_sum" + every_second, place == "{i}" ? 12 : 14});
      if (place == "{i}") all.push_back({size, "sum" + every_second, 16});
    }
  }
  if (!rules.unordered) {
    all.insert(
        all.end(),
        {{size, "{h}[0]", 4},
         {size, "{h}[len({h}) - 1]", 7},
         {count, "min({i} for {i} in 0..len({h}) if {i} == len({h}) or {h}[{i}] != 1)", 18}});
  }
  for (std::size_t i = 0; i + 1 < rules.width(); ++i) all.push_back({size, rules.names[i], 2});
  return all;
}

std::string unused_name(std::string name, const RuleFile& rules) {
  while (std::ranges::count(rules.names, name) > 0) name += "_";
  return name;
}

std::vector<Term> terms_on(const std::vector<Feature>& features) {
  constexpr Word largest_constant = 6;
  constexpr Word most_modulus = 6;
  std::vector<std::shared_ptr<const Operand>> quantities;
  for (std::size_t i = 0; i < features.size(); ++i) {
    quantities.push_back(std::make_shared<const Operand>(Operand{
        features[i].text, [i](Words row) { return row[i]; }, Level::atom, features[i].cost}));
  }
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

/// The pattern, made right for the list with no heaps if that takes a clause at most.
std::optional<Pattern> with_empty_list(const Pattern& pattern, const ListSample& sample,
                                       const RuleFile& rules, Budget& budget) {
  const std::string& list = rules.names.back();
  const std::string own = pattern.formula;
  const bool has_or = own.find(" or ") != std::string::npos;
  const bool has_and = own.find(" and ") != std::string::npos;
  for (const std::string& text :
       {own,
        fmt::format(
            fmt::runtime(has_and && !has_or ? "len({}) == 0 or ({})" : "len({}) == 0 or {}"), list,
            own),
        fmt::format(fmt::runtime(has_or ? "len({}) > 0 and ({})" : "len({}) > 0 and {}"), list,
                    own)}) {
    const Expr condition =
        parse_expression(text, "a formula", RuleFile{.names = rules.names, .has_list = true});
    const auto is_right = [&](const ListSample::Entry& entry) {
      return is_right_at(condition, entry, budget);
    };
    if (!std::ranges::all_of(sample.entries, is_right)) continue;
    return Pattern{text == own ? pattern.words : text, text, condition};
  }
  return std::nullopt;
}

}  // namespace

bool agrees(const Pattern& pattern, const ListSample& sample, Budget& budget) {
  return std::ranges::all_of(sample.entries, [&](const ListSample::Entry& entry) {
    return is_right_at(*pattern.condition, entry, budget);
  });
}

std::optional<Pattern> fit_list_formula(const ListSample& sample, const RuleFile& rules,
                                        Budget& budget) {
  std::vector<Feature> features = features_of(rules);
  std::vector<Expr> values;
  for (Feature& feature : features) {
    feature.text =
        fmt::format(fmt::runtime(feature.text), fmt::arg("h", rules.names.back()),
                    fmt::arg("x", unused_name("x", rules)), fmt::arg("i", unused_name("i", rules)));
    values.push_back(parse_expression(feature.text, "a feature",
                                      RuleFile{.names = rules.names, .has_list = true}));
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
  const std::optional<Pattern> found =
      fit_terms(examples, terms_on(features), features[0].text, budget);
  return found ? with_empty_list(*found, sample, rules, budget) : std::nullopt;
}

}  // namespace boyi
