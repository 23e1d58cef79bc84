// A formula is compiled from its atoms upwards: connectives are products of automata, and "exists"
// is a projection. The alphabet grows exponentially with the variables in hand, so all the care
// here goes into having few at a time.
#include "check/formula.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/phrase.hpp"

namespace boyi {
namespace {

using Kind = Formula::Kind;
/// The automaton of a linear atom has about as many states as its factors and constant add up to.
constexpr int max_factor = 100'000;
constexpr int max_plain_constant = 200;
/// Each fork that is taken doubles the compilations.
constexpr int most_forks = 3;
constexpr std::size_t many_summands = 3;
/// In a recurrence of degree 3, a product on so many tracks outgrows the limit.
constexpr std::size_t many_tracks = 5;

bool in_relation(const Formula& formula, std::size_t name) {
  const auto inside = [&](const Formula& part) { return in_relation(part, name); };
  return (formula.kind == Kind::relation &&
          std::count(formula.variables.begin(), formula.variables.end(), name) > 0) ||
         std::any_of(formula.parts.begin(), formula.parts.end(), inside);
}

/// Adds a multiple of `zero`, in which the variable has the factor −1, to be rid of that variable.
void cancel(Formula& formula, std::size_t name, const Linear& zero) {
  assert(zero.factor(name) == -1);
  formula.linear.add(zero, formula.linear.factor(name));
  for (Formula& part : formula.parts) cancel(part, name, zero);
}

/// Replaces each part that is itself a conjunction, with no variables of its own, by its parts.
void flatten(std::vector<Formula>& parts) {
  for (std::size_t i = 0; i < parts.size();) {
    const bool is_plain = parts[i].kind == Kind::exists && parts[i].variables.empty();
    if (parts[i].kind != Kind::all && !is_plain) {
      ++i;
      continue;
    }
    const std::vector<Formula> inner = std::move(parts[i].parts);
    parts.erase(parts.begin() + static_cast<Word>(i));
    parts.insert(parts.end(), inner.begin(), inner.end());
  }
}

/// Those of the formula that it does not bind.
std::set<std::size_t> free_variables(const Formula& formula) {
  std::set<std::size_t> names;
  for (const auto& [name, factor] : formula.linear.factors) names.insert(name);
  for (const Formula& part : formula.parts) names.merge(free_variables(part));
  for (const std::size_t name : formula.variables) {
    if (formula.kind == Kind::relation) names.insert(name);
    if (formula.kind == Kind::exists) names.erase(name);
  }
  return names;
}

/// Nothing unless the formula is an atom whose factors and constant are small.
std::optional<Constraint> as_constraint(const Formula& formula) {
  const bool is_atom = formula.kind == Kind::zero || formula.kind == Kind::at_most_zero;
  if (!is_atom || abs(formula.linear.constant) > max_plain_constant) return std::nullopt;
  Constraint found = {{}, {}, -to_word(formula.linear.constant), formula.kind == Kind::zero};
  for (const auto& [name, factor] : formula.linear.factors) {
    if (abs(factor) > max_factor) return std::nullopt;
    found.tracks.push_back(name);
    found.factors.push_back(to_word(factor));
  }
  return found;
}

bool has_track(const Automaton& set, std::size_t name) {
  return std::ranges::count(set.tracks, name) > 0;
}

/// How many variables are in hand when the sets that have this one are joined.
std::size_t neighbours(const std::vector<Automaton>& sets, std::size_t name) {
  std::set<std::size_t> tracks;
  for (const Automaton& set : sets) {
    if (has_track(set, name)) tracks.insert(set.tracks.begin(), set.tracks.end());
  }
  return tracks.size();
}

class Compiler {
 public:
  explicit Compiler(const Automata& automata) : automata_(automata) {}

  Automaton compile(const Formula& formula) const {
    switch (formula.kind) {
      case Kind::at_most_zero:
      case Kind::zero:
        return atom(formula.linear, formula.kind == Kind::zero);
      case Kind::negation:
        assert(formula.parts.size() == 1);
        return automata_.complement(compile(formula.parts[0]));
      case Kind::relation:
        return automata_.renamed(formula.relation(automata_), formula.variables);
      case Kind::any:
        return disjunction(formula.parts);
      default:
        assert(formula.kind == Kind::exists || formula.variables.empty());
        return conjunction(formula.variables, formula.parts);
    }
  }

 private:
  Automaton disjunction(const std::vector<Formula>& parts) const {
    Automaton result = truth(false);
    for (const Formula& part : parts) {
      Automaton next = compile(part);
      if (next.tracks.empty() && !next.empty()) return next;  // It is plainly true.
      result = automata_.either(result, next);
    }
    return result;
  }

  Automaton truth(bool value) const {
    return value ? automata_.everything({}) : automata_.complement(automata_.everything({}));
  }

  Automaton atom(const Linear& linear, bool equal) const {
    Automaton::Tracks tracks;
    std::vector<Word> factors;
    for (const auto& [name, factor] : linear.factors) {
      if (abs(factor) > max_factor)
        throw OutsideProver(phrase("a factor or a divisor above 100,000"));
      tracks.push_back(name);
      factors.push_back(to_word(factor));
    }
    const bool never_falls =
        std::all_of(factors.begin(), factors.end(), [](Word factor) { return factor > 0; });
    const bool never_rises =
        std::all_of(factors.begin(), factors.end(), [](Word factor) { return factor < 0; });
    // Variables are natural, so signs may settle it. With no variable they always do, but for 0 =
    // 0.
    if (never_falls && linear.constant > 0) return truth(false);
    if (never_rises && (equal ? linear.constant < 0 : linear.constant <= 0)) return truth(!equal);
    if (abs(linear.constant) <= max_plain_constant)
      return automata_.linear(tracks, factors, -to_word(linear.constant), equal);

    // A large constant goes on a track of its own, so that it costs its length and not its size.
    assert(!tracks.empty());
    tracks.push_back(tracks.back() + 1);
    factors.push_back(sgn(linear.constant));
    const Automaton pinned = automata_.pinned(tracks.back(), abs(linear.constant));
    return automata_.projected(automata_.both(automata_.linear(tracks, factors, 0, equal), pinned),
                               tracks.back());
  }

  /// Solves equations for bound variables, as each variable less makes the alphabet much smaller.
  static void substitute(Formula::Variables& bound, std::vector<Formula>& parts) {
    std::erase_if(bound, [&](std::size_t name) {
      const auto solves = [&](const Formula& part) {
        return part.kind == Kind::zero && abs(part.linear.factor(name)) == 1;
      };
      const auto equation = std::find_if(parts.begin(), parts.end(), solves);
      if (equation == parts.end() || in_relation(Formula::all(parts), name)) return false;
      const Linear zero = Linear().add(equation->linear, -equation->linear.factor(name));
      *equation = Formula::at_most({0}, variable(name));  // What it stands for is natural.
      for (Formula& part : parts) cancel(part, name, zero);
      return true;
    });
  }

  /// Whether the part is two cases, each of which gives a bound variable its value.
  static bool is_fork(const Formula& part, const Formula::Variables& bound) {
    const auto settles = [&](const Formula& one) {
      const Formula& first = one.kind == Kind::all && !one.parts.empty() ? one.parts[0] : one;
      return first.kind == Kind::zero && std::ranges::any_of(bound, [&](std::size_t name) {
               return abs(first.linear.factor(name)) == 1;
             });
    };
    return part.kind == Kind::any && part.parts.size() == 2 &&
           std::ranges::all_of(part.parts, settles);
  }

  /// Whether the part says that a sum of many bound variables is not 0.
  static bool is_positive_sum(const Formula& part, const Formula::Variables& bound) {
    const auto is_summand = [&](const auto& term) {
      return term.second < 0 && std::ranges::count(bound, term.first) > 0;
    };
    return part.kind == Kind::at_most_zero && part.linear.constant == 1 &&
           part.linear.factors.size() >= many_summands &&
           std::ranges::all_of(part.linear.factors, is_summand);
  }

  Automaton conjunction(Formula::Variables bound, std::vector<Formula> parts) const {
    flatten(parts);
    // Two compilations with a variable less are much cheaper than one.
    const auto forks = [&](const Formula& part) { return is_fork(part, bound); };
    const auto fork = std::ranges::find_if(parts, forks);
    if (fork != parts.end() && std::ranges::count_if(parts, forks) <= most_forks) {
      const std::vector<Formula> cases = fork->parts;
      *fork = cases[0];
      const Automaton first = conjunction(bound, parts);
      *fork = cases[1];
      return automata_.either(first, conjunction(bound, parts));
    }
    // One of the variables is the first that is not 0. In each case they can be projected one by
    // one.
    const auto is_wide = [&](const Formula& part) { return is_positive_sum(part, bound); };
    if (const auto sum = std::ranges::find_if(parts, is_wide); sum != parts.end()) {
      const Linear summed = std::exchange(*sum, Formula()).linear;
      Automaton result = truth(false);
      for (const auto& [name, factor] : summed.factors) {
        parts.push_back(Formula::less({0}, variable(name)));
        result = automata_.either(result, conjunction(bound, parts));
        parts.back() = Formula::equal(variable(name), {0});
      }
      return result;
    }
    substitute(bound, parts);
    if (is_too_wide(bound, parts)) return all_at_once(bound, parts);
    std::vector<Automaton> sets;
    for (const Formula& part : parts) {
      if (sets.emplace_back(compile(part)).empty()) return truth(false);
    }
    return projection(std::move(bound), std::move(sets));
  }

  /// Whether one relation ties all the bound variables together, in a product of many tracks.
  bool is_too_wide(const Formula::Variables& bound, const std::vector<Formula>& parts) const {
    const auto ties = [&](const Formula& part) {
      return part.kind == Kind::relation &&
             std::ranges::all_of(bound, [&](std::size_t name) { return in_relation(part, name); });
    };
    return projects_at_once(automata_.numeration()) && bound.size() > 1 &&
           std::ranges::any_of(parts, ties) &&
           free_variables(Formula::all(parts)).size() >= many_tracks;
  }

  Automaton all_at_once(Formula::Variables bound, const std::vector<Formula>& parts) const {
    std::ranges::sort(bound);
    const auto is_bound = [&](std::size_t name) { return std::ranges::binary_search(bound, name); };
    const std::set<std::size_t> given = free_variables(Formula::exists(bound, parts));
    Automaton context = automata_.everything({given.begin(), given.end()});
    Automaton witnesses = automata_.everything(bound);
    std::vector<Automaton> sets;
    std::vector<Constraint> constraints;
    for (const Formula& part : parts) {
      const std::set<std::size_t> names = free_variables(part);
      if (std::ranges::none_of(names, is_bound)) {
        context = automata_.both(context, compile(part));
      } else if (std::ranges::all_of(names, is_bound)) {
        witnesses = automata_.both(witnesses, compile(part));
      } else if (std::optional<Constraint> constraint = as_constraint(part)) {
        constraints.push_back(std::move(*constraint));
      } else {
        sets.push_back(compile(part));
      }
    }
    return automata_.witnessed(context, witnesses, std::move(sets), constraints);
  }

  /// Each variable is projected as early as possible, the one with the fewest neighbours first.
  Automaton projection(Formula::Variables bound, std::vector<Automaton> sets) const {
    while (!bound.empty()) {
      const std::size_t name =
          std::ranges::min(bound, {}, [&](std::size_t one) { return neighbours(sets, one); });
      std::erase(bound, name);
      const auto users = std::partition(
          sets.begin(), sets.end(), [&](const Automaton& set) { return !has_track(set, name); });
      Automaton joined = automata_.projected(intersection({users, sets.end()}), name);
      sets.erase(users, sets.end());
      sets.push_back(std::move(joined));
    }
    return intersection(std::move(sets));
  }

  Automaton intersection(std::vector<Automaton> sets) const {
    std::sort(sets.begin(), sets.end(), [](const Automaton& x, const Automaton& y) {
      return x.tracks.size() < y.tracks.size();
    });
    Automaton result = sets.empty() ? truth(true) : std::move(sets[0]);
    for (std::size_t i = 1; i < sets.size(); ++i) result = automata_.both(result, sets[i]);
    return result;
  }

  const Automata& automata_;
};

}  // namespace

Formula::Variables variables(std::size_t count, std::size_t first) {
  Formula::Variables names(count);
  std::iota(names.begin(), names.end(), first);
  return names;
}

Formula ascending(const Formula::Variables& names) {
  Formula order;
  for (std::size_t i = 1; i < names.size(); ++i)
    order.parts.push_back(Formula::at_most(variable(names[i - 1]), variable(names[i])));
  return order;
}

Automaton compile(const Formula& formula, const Automata& automata,
                  const Formula::Variables& tracks) {
  return automata.both(Compiler(automata).compile(formula), automata.everything(tracks));
}

}  // namespace boyi
