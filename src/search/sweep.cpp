#include "search/sweep.hpp"

#include "base/shell.hpp"
#include "search/search.hpp"
#include "search/sweeper.hpp"

namespace boyi {
namespace {

/// A value is below the count of positions or, with splits, below twice that. So a label holds it.
constexpr double most_swept_cells = 2e9;
/// To list the moves of a larger position would cost more than the estimate is worth.
constexpr Work longest_probe = 100 * microsecond;
/// Search counts no more in its own estimate, and is never the quicker for a whole box.
constexpr double most_probed_moves = 5000;

/// Adds up the work of the moves from the corner of a box.
template <class Fold>
class CornerProbe final : public MoveSink {
 public:
  explicit CornerProbe(const BoxLayout& box) : box_(box) {}

  bool take(const MoveRun& run) override {
    for (std::size_t part = 0; part < run.first.part_count(); ++part) {
      if (run.first.count(part) == 0) continue;
      const PlaceRun places = ascending(box_.places_of(run, part, box_.size - 1));
      const bool slides = run.first.part_count() == 1 && Fold::slides(places);
      moves += slides ? 1 : static_cast<double>(run.count);
    }
    return true;
  }

  double moves = 0;  ///< A run that slides counts as one.

 private:
  const BoxLayout& box_;
};

template <class Fold>
class SweepBy final : public Sweep {
 public:
  SweepBy(const Ruleset& game, bool misere, Budget& budget)
      : Sweep(game, budget), rules_(game.rules()), misere_(misere), labels_(&budget) {}

  std::vector<Word> corner() const override { return is_done_ ? box_.corner : std::vector<Word>(); }
  bool covers(Words corner) const override { return is_done_ && is_laid_out(corner); }

  std::optional<double> work_to_cover(Words corner) const override {
    const std::vector<Word> grown = layout_for(corner);
    double cells = 1;
    for (const Word n : grown) cells *= static_cast<double>(n + 1);
    const auto memory = static_cast<double>(budget().limits().max_memory);
    if (has_declined_ || cells > std::min(most_swept_cells, memory / 2 / sizeof(Label)))
      return std::nullopt;
    if (grown != probed_) {
      work_each_ = work_per_position(BoxLayout(grown));
      probed_ = grown;
    }
    if (!work_each_) return std::nullopt;
    double sorted = cells;
    for (std::size_t i = 2; file().unordered && i <= grown.size(); ++i)
      sorted /= static_cast<double>(i);
    return 2 * cells + *work_each_ * sorted;
  }

  bool cover(Words corner) override {
    if (covers(corner)) return true;
    if (!work_to_cover(corner)) return false;
    if (!is_laid_out(corner)) lay_out(BoxLayout(layout_for(corner)));
    // A fault of the rules is for search to report, if it comes to it.
    try {
      fill();
    } catch (const SweepEnded&) {
      has_declined_ = true;
    } catch (const InputError&) {
      has_declined_ = true;
    }
    if (has_declined_) lay_out(BoxLayout());
    return is_done_ = !has_declined_;
  }

  Word value(Words position) override {
    if (!covers(position)) require_cover(position);
    return label_at(box_.place_of(position)) - zero_label;
  }

  void visit_losing(Word top, Visit visit) const override {
    std::vector<Word> position(box_.corner.size());
    const std::span others = std::span(position).first(position.size() - 1);
    const bool is_sorted = lists_ascending() && !others.empty();
    do {
      if (is_sorted && !std::ranges::is_sorted(others)) continue;
      budget().spend(top);
      position.back() = 0;
      const Word start = box_.place_of(position);
      for (Word last = is_sorted ? others.back() : 0; last <= top; ++last) {
        if (label_at(start + last) != zero_label) continue;
        position.back() = last;
        if (!visit(position)) return;
      }
    } while (next_in_box(others, top));
  }

  bool visit_in_order(Word from, Word to, Visit visit) const override {
    const auto offer = [&](Words position) {
      budget().spend(5);
      return label_at(box_.place_of(position)) != zero_label || visit(position);
    };
    std::vector<Word> position(box_.corner.size());
    while (from <= to && visit_shell(position, 0, from, lists_ascending(), offer)) ++from;
    return from > to;
  }

 private:
  using Label = typename Fold::Label;

  Word label_at(Word place) const { return labels_[place].load(std::memory_order_relaxed); }

  bool is_laid_out(Words corner) const {
    return std::ranges::equal(corner, box_.corner, std::less_equal<>());
  }

  /// Every order of an unordered position is in the box.
  std::vector<Word> layout_for(Words corner) const {
    if (is_laid_out(corner)) return box_.corner;
    std::vector<Word> grown = grown_to(corner);
    if (file().unordered) grown.assign(grown.size(), grown.back());
    return grown;
  }

  /// Nothing if the moves from the corner show that no sweep can succeed.
  std::optional<double> work_per_position(const BoxLayout& box) const {
    // A verdict stops at the first good move, and most positions have far fewer than the corner.
    constexpr double work_per_move = std::is_same_v<Fold, VerdictFold> ? 0.2 : 1;
    constexpr double work_besides = 8;
    CornerProbe<Fold> probe(box);
    try {
      budget().within(longest_probe, [&] { rules_.moves(box.corner, probe, budget()); });
    } catch (const SweepEnded&) {
      return std::nullopt;
    } catch (const InputError&) {
      return std::nullopt;
    }
    return work_besides + work_per_move * std::min(probe.moves, most_probed_moves);
  }

  /// Where only the first number grows, the labels keep their places.
  void lay_out(BoxLayout box) {
    Counted<std::atomic<Label>> labels(box.size, &budget());
    if (box.strides == box_.strides) {
      for (Word place = 0; place < std::min(box.size, std::ssize(labels_) + Word{0}); ++place)
        labels[place].store(static_cast<Label>(label_at(place)), std::memory_order_relaxed);
    }
    labels_.swap(labels);
    box_ = std::move(box);
    is_done_ = false;
  }

  /// It goes on from the labels that are there. Rows are taken in order, and a row waits only for
  /// earlier ones, so the earliest that is in hand never waits.
  void fill() {
    const SweepPlan plan = {rules_, box_, BlockMoves::of(file(), box_.corner, box_.strides),
                            file().unordered, misere_};
    const Word rows = box_.size / box_.row_length();
    std::atomic<Word> next_row = 0;
    std::stop_source ended;
    const auto work = [&](Budget& own) {
      Sweeper<Fold> sweeper(plan, {labels_.data(), ended.get_token(), own}, own);
      for (Word row = next_row++; row < rows; row = next_row++) sweeper.label_row(row);
    };
    const auto help = [&](const std::stop_token& stop) {
      try {
        Budget own({.max_seconds = std::nullopt,
                    .max_memory = budget().limits().max_memory / threads,
                    .stop = stop});
        work(own);
      } catch (...) {
        ended.request_stop();
      }
    };
    std::vector<std::jthread> helpers;
    for (Word i = 1; i < std::min<Word>(threads, rows); ++i) helpers.emplace_back(help);
    work(budget());

    // Only this thread looks at the limits, so it waits for the others by their labels.
    const SweptLabels<Label> labels(labels_.data(), ended.get_token(), budget());
    for (Word row = 1; row <= rows && !helpers.empty(); ++row) labels[row * box_.row_length() - 1];
  }

  const Rules& rules_;
  bool misere_;
  BoxLayout box_;
  Counted<std::atomic<Label>> labels_;
  bool is_done_ = false;
  bool has_declined_ = false;
  mutable std::vector<Word> probed_;  // The planner asks in each round.
  mutable std::optional<double> work_each_;
};

class SweptValues final : public SearchedValues {
 public:
  SweptValues(std::shared_ptr<Sweep> sweep, const Ruleset& game, Budget& budget)
      : SearchedValues(game.rules(), budget), sweep_(std::move(sweep)) {}

  Word grundy_small(Words position) override { return sweep_->value(position); }

 private:
  std::shared_ptr<Sweep> sweep_;
};

}  // namespace

std::shared_ptr<Sweep> sweep_of_verdicts(const Ruleset& game, bool misere, Budget& budget) {
  assert(game.file() != nullptr && !game.shape.splits);
  return std::make_shared<SweepBy<VerdictFold>>(game, misere, budget);
}

std::shared_ptr<Sweep> sweep_of_values(const Ruleset& game, bool misere, Budget& budget) {
  assert(game.file() != nullptr && !(misere && game.shape.splits));
  return std::make_shared<SweepBy<MexFold>>(game, misere, budget);
}

std::shared_ptr<Values> swept_values(std::shared_ptr<Sweep> sweep, const Ruleset& game,
                                     Budget& budget) {
  return std::make_shared<SweptValues>(std::move(sweep), game, budget);
}

}  // namespace boyi
