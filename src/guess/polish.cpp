// A cover is found on a few examples, clause by clause, so it may say more than it needs to. Here
// it loses its idle atoms and clauses, and what several clauses share is said once.
#include "guess/polish.hpp"

#include <set>

#include "guess/formula_parts.hpp"
#include "language/printer.hpp"

namespace boyi {
namespace {

/// Cases joined by 'or' are read one by one, but each 'or' inside an 'and' must be kept in mind.
constexpr int penalty_of_inner_or = 7;

/// Puts the atoms on one term together, and the simplest terms first.
void tidy(Clause& clause) {
  std::ranges::stable_sort(clause, {}, &Atom::term);
  for (std::size_t i = clause.size(); i-- > 1;) {
    if (clause[i].term != clause[i - 1].term) continue;
    for (std::size_t b = 0; b < clause[i].mask.size(); ++b)
      clause[i - 1].mask[b] = clause[i - 1].mask[b] && clause[i].mask[b];
    clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace

const Polisher::Column& Polisher::column(std::size_t term) {
  Column& found = columns_[term];
  found.met.resize(terms_[term].bucket_count());
  budget_.spend(20 * (examples_.size() - found.buckets.size()));
  while (found.buckets.size() < examples_.size()) {
    found.buckets.push_back(
        static_cast<std::uint16_t>(terms_[term].bucket(examples_[found.buckets.size()])));
    found.met[found.buckets.back()] = true;
  }
  return found;
}

std::vector<int> Polisher::holding(const std::vector<Clause>& clauses) {
  std::vector<int> counts(examples_.size());
  std::vector<std::uint8_t> holds;
  for (const Clause& clause : clauses) {
    holds.assign(examples_.size(), 1);
    for (const Atom& atom : clause) {
      const std::vector<std::uint16_t>& buckets = column(atom.term).buckets;
      const std::vector<std::uint8_t> mask(atom.mask.begin(), atom.mask.end());
      for (std::size_t i = 0; i < holds.size(); ++i) holds[i] &= mask[buckets[i]];
    }
    for (std::size_t i = 0; i < holds.size(); ++i) counts[i] += holds[i];
    budget_.spend((clause.size() + 1) * holds.size());
  }
  return counts;
}

std::vector<std::size_t> Polisher::mistakes(const Cover& cover) {
  // An example may be there twice, so exceptions are known by their numbers.
  std::set<std::vector<Word>> exceptions;
  for (const auto* list : {&cover.removed, &cover.added}) {
    for (const std::size_t i : *list) exceptions.emplace(examples_[i].begin(), examples_[i].end());
  }
  const std::vector<int> counts = holding(cover.clauses);
  std::vector<std::size_t> wrong;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if ((counts[i] > 0) == (examples_.loses(i) == cover.of_losing)) continue;
    if (!exceptions.contains({examples_[i].begin(), examples_[i].end()})) wrong.push_back(i);
  }
  return wrong;
}

bool Polisher::drop_idle_atoms(Clause& clause, const std::vector<bool>& allowed) {
  const std::size_t before = clause.size();
  for (std::size_t i = clause.size(); i-- > 0;) {
    Clause shorter = clause;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
    const std::vector<int> counts = holding({shorter});
    std::size_t at = 0;
    while (at < counts.size() && (counts[at] == 0 || allowed[at])) ++at;
    if (at == counts.size()) clause = std::move(shorter);
  }
  return clause.size() < before;
}

// Two clauses that differ in the values of one term become one.
bool Polisher::merge_two(std::vector<Clause>& clauses) {
  for (auto x = clauses.begin(); x != clauses.end(); ++x) {
    for (auto y = x + 1; y != clauses.end(); ++y) {
      const auto [p, q] = std::ranges::mismatch(*x, *y);
      if (x->size() != y->size() || p == x->end() || p->term != q->term ||
          !std::equal(p + 1, x->end(), q + 1))
        continue;
      for (std::size_t b = 0; b < p->mask.size(); ++b) p->mask[b] = p->mask[b] || q->mask[b];
      clauses.erase(y);
      return true;
    }
  }
  return false;
}

void Polisher::simplify(Cover& cover) {
  const auto is_wanted = [&](std::size_t i) { return examples_.loses(i) == cover.of_losing; };
  std::vector<int> counts = holding(cover.clauses);
  std::vector<bool> allowed(counts.size());
  for (std::size_t i = 0; i < counts.size(); ++i) allowed[i] = counts[i] > 0 || is_wanted(i);
  do {
    for (Clause& clause : cover.clauses) {
      drop_idle_atoms(clause, allowed);
      tidy(clause);
    }
    counts = holding(cover.clauses);
    for (std::size_t k = 0; k < cover.clauses.size();) {
      const std::vector<int> own = holding({cover.clauses[k]});
      std::size_t at = 0;
      while (at < own.size() && (own[at] == 0 || counts[at] > 1 || !is_wanted(at))) ++at;
      if (at < own.size()) {
        ++k;
        continue;
      }
      for (std::size_t i = 0; i < own.size(); ++i) counts[i] -= own[i];
      cover.clauses.erase(cover.clauses.begin() + static_cast<std::ptrdiff_t>(k));
    }
  } while (merge_two(cover.clauses));
  std::erase_if(cover.added, [&](std::size_t i) { return counts[i] > 0; });
  std::erase_if(cover.removed, [&](std::size_t i) { return counts[i] == 0; });
}

Expr Polisher::joined(std::vector<Expr> parts, bool disjunction) {
  for (const Expr& part : parts) {
    if (!disjunction && parts.size() > 1 && cases_of(part).size() > 1)
      penalty_ += penalty_of_inner_or;
  }
  return Expr::fold(disjunction ? Op::either : Op::both, std::move(parts), 0);
}

Expr Polisher::formula(Atom atom, bool negated) {
  if (negated) atom.mask.flip();
  Term::Reading reading = terms_[atom.term].reading(atom.mask, column(atom.term).met, names_);
  penalty_ += reading.penalty;
  return std::move(reading.condition);
}

// The atom that most clauses share is taken out in front of them.
Expr Polisher::formula(const std::vector<Clause>& clauses, bool negated) {
  assert(!clauses.empty());
  const Atom* shared = nullptr;
  Word saving = 0;
  for (const Clause& clause : clauses) {
    for (const Atom& atom : clause) {
      const auto has_it = [&](const Clause& other) {
        return other.size() > 1 && std::ranges::count(other, atom) > 0;
      };
      const Word gain =
          (std::ranges::count_if(clauses, has_it) - 1) * (terms_[atom.term].cost + 10);
      if (gain > saving) shared = &atom;
      saving = std::max(saving, gain);
    }
  }
  std::vector<Clause> with;
  std::vector<Clause> without;
  for (Clause clause : clauses) {
    const bool has_it = shared != nullptr && clause.size() > 1 && std::erase(clause, *shared) > 0;
    (has_it ? with : without).push_back(std::move(clause));
  }
  std::vector<Expr> cases;
  if (shared != nullptr) {
    if (!without.empty()) cases.push_back(formula(without, negated));
    cases.push_back(joined({formula(*shared, negated), formula(with, negated)}, negated));
    return joined(cases, !negated);
  }
  for (const Clause& clause : clauses) {
    std::vector<Expr> atoms;
    for (const Atom& atom : clause) atoms.push_back(formula(atom, negated));
    cases.push_back(joined(atoms, negated));
  }
  std::ranges::sort(cases, {}, [&](const Expr& one) {
    const std::string text = to_text(one, names_);
    return std::pair(text.size(), text);
  });
  return joined(cases, !negated);
}

Expr Polisher::listing(const std::vector<std::size_t>& examples, bool negated) const {
  std::set<std::vector<Word>> positions;
  for (const std::size_t i : examples) positions.emplace(examples_[i].begin(), examples_[i].end());
  return one_of(variable_row(examples_.width()), {positions.begin(), positions.end()}, negated);
}

Pattern Polisher::polished(Cover cover) {
  simplify(cover);
  const bool negated = !cover.of_losing;
  const bool is_constant = cover.clauses.empty() || cover.clauses[0].empty();
  const bool constant = cover.clauses.empty() == negated;
  const std::vector<std::size_t>& others = negated ? cover.removed : cover.added;
  const std::vector<std::size_t>& exceptions = negated ? cover.added : cover.removed;

  penalty_ = 0;
  std::vector<Expr> all;
  if (!is_constant) all.push_back(formula(cover.clauses, negated));
  if (!exceptions.empty()) all.push_back(listing(exceptions, true));
  std::vector<Expr> any;
  if (!others.empty()) any.push_back(listing(others, false));
  if (!all.empty()) any.push_back(joined(all, false));
  Pattern pattern =
      Pattern::of_formula(any.empty() ? constant_condition(constant) : joined(any, true), names_);
  pattern.penalty = penalty_;
  return pattern;
}

}  // namespace boyi
