// Take the largest example that is not yet covered: the seed. Among the atoms that hold there, grow
// conjunctions by beam search until they hold no example of the other kind, and keep the one that
// covers most for its length. Repeat. A small position may be listed as an exception instead,
// whenever that is the shorter way. One pass over the examples in hand gives a term's histogram,
// and with it the merit of every atom on that term at once.
#include "guess/cover.hpp"

#include <cmath>
#include <numeric>

namespace boyi {
namespace {

constexpr std::size_t beam_width = 5;
constexpr int longest_clause = 6;
/// A clause for a large seed must hold so many examples, or it may be a coincidence.
constexpr std::size_t least_support = 3;
constexpr std::size_t most_exceptions = 12;  // For one clause.

// Costs are about lengths in characters.
constexpr int atom_cost = 7;
constexpr int value_cost = 4;
constexpr int list_cost = 14;

using Indexes = std::vector<std::uint32_t>;

}  // namespace

class Workbench::Search {
 public:
  Search(const Workbench& bench, bool of_losing, int patience)
      : bench_(bench),
        patience_(patience),
        point_cost_(3 * static_cast<int>(bench.examples_.width()) + 2) {
    cover_.of_losing = of_losing;
    for (std::uint32_t i = 0; i < bench.chosen_.size(); ++i)
      (bench.examples_.loses(bench.chosen_[i]) == of_losing ? wanted_ : unwanted_).push_back(i);
    std::ranges::stable_sort(wanted_, {}, [&](std::uint32_t i) { return size_of(i); });
  }

  std::optional<Cover> run(int most) {
    for (int cost = 0; !wanted_.empty();) {
      seed_ = wanted_.back();
      const std::optional<Draft> best = best_clause();
      const std::size_t covered = best ? best->wanted.size() : 0;
      const bool worth_it = best && best->cost < static_cast<int>(covered) * point_cost_;
      if (is_near(seed_) && !worth_it) {
        cost += point_cost_;
        cover_.added.push_back(bench_.chosen_[seed_]);
        wanted_.pop_back();
      } else if (covered >= least_support || (covered > 0 && is_near(seed_))) {
        cost += best->cost;
        adopt(*best);
      } else {
        return std::nullopt;
      }
      if (cost > most) return std::nullopt;
    }
    return cover_;
  }

 private:
  /// A conjunction, and the examples in which it holds.
  struct Draft {
    Clause clause;
    Indexes wanted;
    Indexes unwanted;
    int cost = 0;
  };

  /// One more atom for a draft: the buckets from..to, or all but those, or all that are `clean`.
  struct Step {
    enum class Kind { inside, outside, clean };
    double merit = 0;
    std::size_t draft = 0;
    std::size_t term = 0;
    Kind kind = Kind::inside;
    std::size_t from = 0;
    std::size_t to = 0;
    int cost = 0;
    std::size_t wanted = 0;
    std::size_t unwanted = 0;
  };

  Word size_of(std::uint32_t i) const {
    return std::ranges::max(bench_.examples_[bench_.chosen_[i]]);
  }
  bool is_near(std::uint32_t i) const { return size_of(i) <= bench_.examples_.near(); }
  double rating(std::size_t covered, int cost) const {
    return static_cast<double>(covered) / (cost + patience_);
  }

  void adopt(const Draft& draft) {
    cover_.clauses.push_back(draft.clause);
    for (const std::uint32_t i : draft.unwanted) cover_.removed.push_back(bench_.chosen_[i]);
    std::vector<bool> done(bench_.chosen_.size());
    for (const Indexes* list : {&draft.wanted, &draft.unwanted}) {
      for (const std::uint32_t i : *list) done[i] = true;
    }
    for (Indexes* list : {&wanted_, &unwanted_})
      std::erase_if(*list, [&](std::uint32_t i) { return done[i]; });
  }

  std::optional<Draft> best_clause() {
    best_.reset();
    best_rating_ = 0;
    std::vector<Draft> beam = {{{}, wanted_, unwanted_}};
    consider(beam[0]);
    for (int depth = 0; depth < longest_clause && !beam.empty(); ++depth) {
      steps_.clear();
      closing_ = {};
      for (std::size_t i = 0; i < beam.size(); ++i) {
        for (std::size_t term = 0; term < bench_.terms_.size(); ++term) {
          if (rating(beam[i].wanted.size(), beam[i].cost + bench_.terms_[term].cost + atom_cost) <=
              std::max(best_rating_, closing_.merit))
            break;
          find_steps(beam[i], i, term);
        }
      }
      if (closing_.merit > best_rating_) consider(taken(beam[closing_.draft], closing_));
      beam = next_beam(beam);
    }
    return best_;
  }

  std::vector<Draft> next_beam(const std::vector<Draft>& beam) {
    std::ranges::stable_sort(steps_, std::greater<>(), &Step::merit);
    std::vector<Draft> next;
    for (const Step& step : steps_) {
      const auto same = [&](const Draft& other) {
        return other.wanted.size() == step.wanted && other.unwanted.size() == step.unwanted;
      };
      if (next.size() == beam_width) break;
      if (rating(step.wanted, step.cost) <= best_rating_ || std::ranges::any_of(next, same))
        continue;
      consider(next.emplace_back(taken(beam[step.draft], step)));
    }
    return next;
  }

  /// Keeps the draft as a clause if it is the best so far, with what it should not hold as
  /// exceptions.
  void consider(const Draft& draft) {
    if (draft.unwanted.size() > most_exceptions) return;
    if (!std::ranges::all_of(draft.unwanted, [&](std::uint32_t i) { return is_near(i); })) return;
    const bool starts_list = !draft.unwanted.empty() && cover_.removed.empty();
    const int cost = draft.cost + static_cast<int>(draft.unwanted.size()) * point_cost_ +
                     (starts_list ? list_cost : 0);
    if (rating(draft.wanted.size(), cost) <= best_rating_) return;
    best_rating_ = rating(draft.wanted.size(), cost);
    best_ = draft;
    best_->cost = cost;
  }

  void count(const Draft& draft, std::size_t term) {
    const std::uint16_t* const buckets = bench_.buckets_[term].data();
    const std::size_t size = bench_.terms_[term].bucket_count();
    good_.assign(size, 0);
    bad_.assign(size, 0);
    for (const std::uint32_t i : draft.wanted) ++good_[buckets[i]];
    for (const std::uint32_t i : draft.unwanted) ++bad_[buckets[i]];
    bench_.budget_.spend(50 + 2 * (draft.wanted.size() + draft.unwanted.size()) + 4 * size);
  }

  /// Whether the bucket holds only what is wanted, and can be named.
  bool is_clean(std::size_t term, std::size_t bucket) const {
    return good_[bucket] > 0 && bad_[bucket] == 0 && !bench_.terms_[term].is_tail(bucket);
  }

  void find_steps(const Draft& draft, std::size_t index, std::size_t term_index) {
    const Term& term = bench_.terms_[term_index];
    count(draft, term_index);
    const std::size_t own = bench_.buckets_[term_index][seed_];
    const std::size_t last = term.bucket_count() - 1;
    const auto purity = [](std::size_t good, std::size_t bad) {
      return std::log(static_cast<double>(good) / static_cast<double>(good + bad));
    };
    const double before = purity(draft.wanted.size(), draft.unwanted.size());
    Step best;
    const auto offer = [&](Step::Kind kind, std::size_t from, std::size_t to, std::size_t good,
                           std::size_t bad, int extra) {
      if (bad == draft.unwanted.size()) return;
      const bool is_list = kind == Step::Kind::clean;
      extra += term.penalty(!is_list && from == to && term.low + static_cast<Word>(from) == 0,
                            is_list ? extra / value_cost : 1);
      Step step{0,    index, term_index, kind, from, to, draft.cost + term.cost + atom_cost + extra,
                good, bad};
      if (bad == 0) {
        step.merit = rating(good, step.cost);
        if (step.merit > closing_.merit) closing_ = step;
        return;
      }
      step.merit = rating(good, step.cost + 2 * atom_cost) * (purity(good, bad) - before);
      if (step.merit > best.merit) best = step;
    };
    // A large constant is less likely to be the reason for anything.
    const auto penalty = [&](std::size_t bucket) {
      return term.modulus > 0 ? 0
                              : static_cast<int>(std::bit_width<std::uint64_t>(
                                    std::abs(term.low + static_cast<Word>(bucket))));
    };

    if (!term.is_tail(own))
      offer(Step::Kind::inside, own, own, good_[own], bad_[own], penalty(own));
    // The seed's own value is kept apart from the best bound, as either may be the way on.
    if (best.merit > 0) steps_.push_back(std::exchange(best, {}));
    std::size_t good = 0;
    std::size_t bad = 0;
    std::size_t clean = 0;
    int values = 0;
    for (std::size_t b = 0; b <= last; ++b) {
      if (good_[b] + bad_[b] == 0) continue;
      if (bad_[b] > 0 && b != own && !term.is_tail(b))
        offer(Step::Kind::outside, b, b, draft.wanted.size() - good_[b],
              draft.unwanted.size() - bad_[b], 2 + penalty(b));
      if (b <= own && good_[b] > 0 && b > 0)
        offer(Step::Kind::inside, b, last, draft.wanted.size() - good, draft.unwanted.size() - bad,
              1 + penalty(b));
      good += good_[b];
      bad += bad_[b];
      if (b >= own && good_[b] > 0 && b < last)
        offer(Step::Kind::inside, 0, b, good, bad, 1 + penalty(b));
      if (!is_clean(term_index, b)) continue;
      clean += good_[b];
      ++values;
    }
    // A list must not merely name the examples one by one.
    if (is_clean(term_index, own) && values > 1 && clean >= least_support * values)
      offer(Step::Kind::clean, 0, 0, clean, 0, value_cost * values);
    if (best.merit > 0) steps_.push_back(best);
  }

  Draft taken(const Draft& draft, const Step& step) {
    Atom atom{step.term, Term::Mask(bench_.terms_[step.term].bucket_count())};
    if (step.kind == Step::Kind::clean) count(draft, step.term);
    for (std::size_t b = 0; b < atom.mask.size(); ++b) {
      atom.mask[b] = step.kind == Step::Kind::clean
                         ? is_clean(step.term, b)
                         : (step.from <= b && b <= step.to) == (step.kind == Step::Kind::inside);
    }
    Draft next = draft;
    next.cost = step.cost;
    const auto fails = [&](std::uint32_t i) { return !atom.mask[bench_.buckets_[step.term][i]]; };
    std::erase_if(next.wanted, fails);
    std::erase_if(next.unwanted, fails);
    next.clause.push_back(std::move(atom));
    return next;
  }

  const Workbench& bench_;
  int patience_;
  int point_cost_;
  Cover cover_;
  Indexes wanted_;  // Not yet covered, the largest last.
  Indexes unwanted_;
  std::uint32_t seed_ = 0;

  std::optional<Draft> best_;
  double best_rating_ = 0;
  Step closing_;  // The best step of this round that leaves nothing unwanted.
  std::vector<Step> steps_;
  std::vector<std::uint32_t> good_;  // The histograms of one term.
  std::vector<std::uint32_t> bad_;
};

Workbench::Workbench(const Examples& examples, const std::vector<Term>& terms, Budget& budget)
    : examples_(examples), terms_(terms), budget_(budget), buckets_(terms.size()) {}

void Workbench::add(std::size_t example) {
  is_chosen_.resize(examples_.size());
  if (is_chosen_[example]) return;
  budget_.spend(15 * terms_.size());
  is_chosen_[example] = true;
  chosen_.push_back(example);
  for (std::size_t i = 0; i < terms_.size(); ++i)
    buckets_[i].push_back(static_cast<std::uint16_t>(terms_[i].bucket(examples_[example])));
}

std::optional<Cover> Workbench::cover(bool of_losing, int patience, int most) const {
  return Search(*this, of_losing, patience).run(most);
}

}  // namespace boyi
