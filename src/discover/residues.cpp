// Sets of one number that are residue classes, apart from a few exceptions or a sparse sequence.
#include <fmt/ranges.h>

#include <algorithm>

#include "check/formula.hpp"
#include "discover/shapes.hpp"

namespace boyi {
namespace {

constexpr std::size_t most_listed = 40;

/// After the first terms, each is a·(the last) + b·(the one `lag` before that) + c.
struct Recurrence {
  std::vector<Word> first;
  Word a;
  Word b;
  Word c;
  std::size_t lag;

  /// The terms up to the first that is at least `bound`.
  template <class Visit>
  void for_each(const Number& bound, Visit visit) const {
    Position window;
    for (std::size_t i = 0; window.empty() || window.back() < bound; ++i) {
      window.push_back(i < first.size() ? Number(first[i])
                                        : Number(a * window.back() + b * window.front() + c));
      if (window.size() > lag + 1) window.erase(window.begin());
      visit(window.back());
    }
  }

  std::string words() const {
    const auto times = [](Word factor) {
      return factor == 1 ? "" : fmt::format("{} times ", factor);
    };
    return fmt::format("each further term being {}the last{}{}", times(a),
                       b == 0 ? ""
                              : fmt::format(" plus {}the one {}before that", times(b),
                                            lag == 1 ? "" : fmt::format("{} places ", lag)),
                       c == 0 ? "" : fmt::format(" {} {}", c > 0 ? "plus" : "minus", std::abs(c)));
  }

  /// Whether an endless set that starts as the sample does goes on by the recurrence.
  bool generates(const Automaton& set, const Automata& automata) const {
    const auto has = [&](std::size_t name) { return Formula::member(set, {name}); };
    const auto below = [](std::size_t x, std::size_t y) {
      return Formula::less(variable(x), variable(y));
    };
    const Automaton next = compile(
        Formula::all({has(0), has(1), below(0, 1),
                      Formula::negation(Formula::exists({2}, {has(2), below(0, 2), below(2, 1)}))}),
        automata, {0, 1});
    const Linear expected = Linear{c}.add(variable(lag), a).add(variable(0), b);
    Formula breaks = Formula::all({Formula::at_most({first[first.size() - 1 - lag]}, variable(0)),
                                   Formula::negation(Formula::equal(variable(lag + 1), expected))});
    for (std::size_t i = 0; i <= lag; ++i)
      breaks.parts.push_back(Formula::member(next, {i, i + 1}));
    return automata.projected(next, 1) == set && compile(breaks, automata).empty();
  }
};

std::optional<Recurrence> fit_recurrence(const std::vector<Word>& terms) {
  for (std::size_t lag = 0; lag <= 8; ++lag) {
    for (Word a = 1; a <= 20; ++a) {
      for (Word b = lag == 0 ? 0 : 1; b <= (lag == 0 ? 0 : 4) && terms.size() >= lag + 5; ++b) {
        const auto residue = [&](std::size_t i) {
          return terms[i] - a * terms[i - 1] - b * terms[i - 1 - lag];
        };
        const Word c = residue(terms.size() - 1);
        std::size_t from = terms.size() - 1;
        while (from > lag + 1 && residue(from - 1) == c) --from;
        if (a + b > 1 && std::abs(c) <= 20 && from + 4 <= terms.size() && from <= 2 * lag + 4) {
          return Recurrence{{terms.begin(), terms.begin() + static_cast<Word>(from)}, a, b, c, lag};
        }
      }
    }
  }
  return std::nullopt;
}

/// The sample as whole classes, with the numbers that are missing from them or are extra.
struct Classes {
  Classes(const Sample& sample, Word m) : modulus(m) {
    std::vector<Word> votes(m);
    for (Word n = sample.side / 2; n < sample.side; ++n)
      votes[n % m] += sample.members[n] != 0 ? 1 : -1;
    for (Word r = 0; r < m; ++r) {
      if (votes[r] > 0) residues.push_back(r);
    }
    for (Word n = 0; n < sample.side && listable(); ++n) {
      if ((sample.members[n] != 0) != (votes[n % m] > 0))
        (sample.members[n] != 0 ? extra : missing).push_back(n);
    }
  }

  bool listable() const {
    return std::max({residues.size(), extra.size() / 2, missing.size()}) <= most_listed;
  }

  std::string text(const std::string& name, bool code, const std::vector<Word>& also) const {
    std::string found = residues.empty() ? ""
                        : modulus == 1
                            ? name + " >= 0"
                            : one_of(fmt::format("{} % {}", name, modulus), residues, code);
    if (!missing.empty())
      found = fmt::format(fmt::runtime(code ? "({}) and not ({})" : "{}, unless {}"), found,
                          one_of(name, missing, code));
    if (!also.empty())
      found += (found.empty() ? "" : code ? " or " : ", or ") + one_of(name, also, code);
    return found.empty() ? name + " < 0" : found;
  }

  Word modulus;
  std::vector<Word> residues;
  std::vector<Word> extra;
  std::vector<Word> missing;
};

Fit with_recurrence(const Classes& classes, const Recurrence& sequence, const std::string& name) {
  const Fit regular = condition_fit(classes.text(name, true, {}), {name});
  Fit fit;
  std::vector<Word> shown = classes.extra;
  shown.resize(std::min(shown.size(), sequence.first.size() + 3));
  fit.words = fmt::format("{}{} is one of {}, ..., {}",
                          classes.residues.empty() ? "" : classes.text(name, false, {}) + ", or ",
                          name, fmt::join(shown, ", "), sequence.words());
  fit.loses = [=](const Position& position) {
    bool found = regular.loses(position);
    if (!found)
      sequence.for_each(position[0], [&](const Number& term) { found = term == position[0]; });
    return found;
  };
  fit.equals = [=, sparse = classes.residues.empty()](const Automaton& set,
                                                      const Automata& automata) {
    return sparse && sequence.lag <= 2 && sequence.generates(set, automata);
  };
  fit.condition = regular.condition;
  sequence.for_each(Number(1) << 63, [&](const Number& term) {
    const Expr is_term = Expr::make(Op::equal, {Expr::variable(0), Expr::constant(term)});
    if (bit_length(term) <= 63) fit.condition = Expr::make(Op::either, {*fit.condition, is_term});
  });
  return fit;
}

}  // namespace

std::optional<Fit> fit_residues(const Sample& sample, const std::string& name) {
  for (Word m = 1; m <= std::min<Word>(sample.side / 16, 200); ++m) {
    const Classes classes(sample, m);
    const auto early = [&](const std::vector<Word>& list) {
      return list.empty() || list.back() < sample.side / 16;
    };
    if (!classes.listable() || !early(classes.missing)) continue;
    if (const auto sequence = fit_recurrence(classes.extra))
      return with_recurrence(classes, *sequence, name);
    if (early(classes.extra))
      return condition_fit(classes.text(name, true, classes.extra), {name},
                           classes.text(name, false, classes.extra));
  }
  return std::nullopt;
}

}  // namespace boyi
