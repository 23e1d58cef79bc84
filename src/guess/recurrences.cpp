// Sets of one number that are a sparse sequence, perhaps beside some residue classes.
#include <fmt/ranges.h>

#include "guess/describe.hpp"
#include "guess/formula_parts.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_terms = 80;
constexpr int most_factor = 20;
constexpr std::size_t most_lag = 8;
/// So many terms must follow from the earlier ones.
constexpr std::size_t least_evidence = 4;

std::optional<Recurrence> recurrence_of(const std::vector<int>& terms) {
  for (std::size_t lag = 0; lag <= most_lag && terms.size() > lag + least_evidence; ++lag) {
    for (int a = 1; a <= most_factor; ++a) {
      for (int b = lag == 0 ? 0 : 1; b <= (lag == 0 ? 0 : 4); ++b) {
        const auto residue = [&](std::size_t i) {
          return terms[i] - a * terms[i - 1] - b * terms[i - 1 - lag];
        };
        const int c = residue(terms.size() - 1);
        std::size_t from = terms.size() - 1;
        while (from > lag + 1 && residue(from - 1) == c) --from;
        if (a + b > 1 && std::abs(c) <= most_factor && from + least_evidence <= terms.size() &&
            from <= 2 * lag + 4)
          return Recurrence{
              {terms.begin(), terms.begin() + static_cast<std::ptrdiff_t>(from)}, a, b, c, lag};
      }
    }
  }
  return std::nullopt;
}

Phrase rule_words(const Recurrence& sequence) {
  const auto times = [](int factor, const Phrase& term) {
    return factor == 1 ? term : phrase("{} times {}", factor, term);
  };
  Phrase text = times(sequence.a, phrase("the last"));
  if (sequence.b != 0) {
    const Phrase earlier = sequence.lag == 1
                               ? phrase("the one before that")
                               : phrase("the one {} places before that", sequence.lag);
    text = phrase("{} plus {}", text, times(sequence.b, earlier));
  }
  if (sequence.c > 0) text = phrase("{}, plus {}", text, sequence.c);
  if (sequence.c < 0) text = phrase("{}, minus {}", text, -sequence.c);
  return text;
}

}  // namespace

std::optional<Pattern> fit_recurrence(const Examples& examples, const std::string& name) {
  constexpr int most_modulus = 12;
  for (int m = 1; m <= most_modulus; ++m) {
    std::vector<bool> whole(m, true);
    for (std::size_t i = 0; i < examples.size(); ++i)
      whole[examples[i][0] % m] = whole[examples[i][0] % m] && examples.loses(i);
    std::vector<int> terms;
    for (std::size_t i = 0; i < examples.size() && terms.size() <= most_terms; ++i) {
      const Word n = examples[i][0];
      const bool in_order = n < examples.side() && (terms.empty() || n > terms.back());
      if (in_order && examples.loses(i) && !whole[n % m]) terms.push_back(static_cast<int>(n));
    }
    const std::optional<Recurrence> sequence =
        terms.size() <= most_terms ? recurrence_of(terms) : std::nullopt;
    if (!sequence) continue;

    std::vector<std::vector<Word>> classes;
    for (Word r = 0; r < m; ++r) {
      if (whole[r]) classes.push_back({r});
    }
    const Expr regular =
        classes.empty() ? Expr() : one_of({with(Op::remainder, Expr::variable(0), m)}, classes);
    terms.resize(std::min(terms.size(), sequence->first.size() + 3));
    const Phrase besides = classes.empty() ? Phrase() : phrase("{}, or ", to_text(regular, {name}));
    return Pattern{.names = {name},
                   .condition = regular,
                   .sequence = sequence,
                   .words = phrase("{}{} is one of {}, ..., each further term being {}", besides,
                                   name, fmt::join(terms, ", "), rule_words(*sequence))};
  }
  return std::nullopt;
}

}  // namespace boyi
