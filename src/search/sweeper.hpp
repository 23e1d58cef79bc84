// One thread of a sweep. It labels whole rows of the box, in which only the last number varies.
#pragma once

#include "model/rules.hpp"
#include "search/sweep_folds.hpp"

namespace boyi {

/// The positions that are nowhere larger than a corner, as places of an array, number by number.
struct BoxLayout {
  explicit BoxLayout(std::vector<Word> top = {}) : corner(std::move(top)), strides(corner.size()) {
    for (std::size_t i = corner.size(); i-- > 0; size *= corner[i] + 1) strides[i] = size;
  }

  Word row_length() const { return corner.back() + 1; }
  Word place_of(Words position) const {
    Word place = 0;
    for (std::size_t i = 0; i < strides.size(); ++i) place += position[i] * strides[i];
    return place;
  }

  /// Where one part of these moves leads. Nothing unless it is always in the box, and before the
  /// place `own`.
  std::optional<PlaceRun> earlier_places(const MoveRun& run, std::size_t part, Word own) const {
    PlaceRun found = {0, 0, run.count};
    for (std::size_t i = 0, number = run.first.start(part); i < corner.size(); ++i, ++number) {
      if (std::max(run.at(0, number), run.at(run.count - 1, number)) > corner[i])
        return std::nullopt;
      found.first += run.at(0, number) * strides[i];
      if (run.count > 1) found.stride += run.step[number] * strides[i];
    }
    if (std::max(found.first, found.last()) >= own) return std::nullopt;
    return found;
  }

  /// The same, and throws SweepEnded instead.
  PlaceRun places_of(const MoveRun& run, std::size_t part, Word own) const {
    const std::optional<PlaceRun> found = earlier_places(run, part, own);
    if (!found) throw SweepEnded();
    return *found;
  }

  std::vector<Word> corner;
  std::vector<Word> strides;
  Word size = 1;
};

inline PlaceRun ascending(const PlaceRun& run) {
  return run.stride < 0 ? PlaceRun{run.last(), -run.stride, run.count} : run;
}

/// What all threads of a sweep read.
struct SweepPlan {
  const Rules& rules;
  const BoxLayout& box;
  std::optional<BlockMoves> blocks;
  bool unordered;
  bool misere;
};

template <class Fold>
class Sweeper final : private MoveSink {
 public:
  using Label = typename Fold::Label;

  Sweeper(const SweepPlan& plan, SweptLabels<Label> labels, Budget& budget)
      : plan_(plan),
        blocks_(plan.blocks),
        labels_(std::move(labels)),
        budget_(budget),
        fold_(labels_, budget),
        position_(plan.box.corner.size()) {
    smallest_first = std::is_same_v<Fold, VerdictFold>;
  }

  void label_row(Word row) {
    const BoxLayout& box = plan_.box;
    const Word start = row * box.row_length();
    if (labels_.is_known(start + box.corner.back())) return;
    for (std::size_t i = 0; i < position_.size(); ++i)
      position_[i] = start / box.strides[i] % (box.corner[i] + 1);
    const auto lanes = static_cast<Word>(most_lanes);
    for (Word last = plan_.unordered ? copy_unsorted(start) : 0; last < box.row_length();
         last += lanes) {
      const Word count = std::min(lanes, box.row_length() - last);
      if (labels_.is_known(start + last + count - 1)) continue;
      label_block(start, last, count);
      budget_.reached("positions", start + last, box.size);
    }
  }

 private:
  static constexpr Work work_per_position = 6;
  static constexpr Work work_per_rule = 3;
  static constexpr Work work_per_listing = 60;

  /// An unsorted position has the label of the sorted one, which is earlier. Returns the last
  /// number from which on the positions of the row are sorted.
  Word copy_unsorted(Word start) {
    const BoxLayout& box = plan_.box;
    const Words others = Words(position_).first(position_.size() - 1);
    if (others.empty()) return 0;
    const Word end = std::ranges::is_sorted(others) ? others.back() : box.row_length();
    std::vector<Word> sorted(position_);
    std::sort(sorted.begin(), sorted.end() - 1);
    std::rotate(sorted.begin(), sorted.end() - 1, sorted.end());

    // The last number rises through the others, and stands at `rank` among them.
    Word last = 0;
    for (std::size_t rank = 0; last < end; ++rank) {
      const bool is_top = rank + 1 == sorted.size();
      sorted[rank] = 0;
      const Word base = box.place_of(sorted);
      const Word stride = box.strides[rank];
      for (const Word stop = is_top ? end : sorted[rank + 1]; last < stop; ++last)
        labels_.set(start + last, labels_[base + last * stride]);
      if (!is_top) sorted[rank] = sorted[rank + 1];
    }
    budget_.spend(work_per_listing + 2 * end);
    return end;
  }

  void label_block(Word start, Word first, Word count) {
    position_.back() = first;
    const std::uint64_t sure = blocks_ ? blocks_->work_out(position_, count) : 0;
    Work work = 0;
    for (Word lane = 0; lane < count; ++lane) {
      const Word place = start + first + lane;
      if ((sure >> lane & 1) != 0) {
        labels_.set(place, label_in_lane(lane, place, work));
      } else {
        position_.back() = first + lane;
        labels_.set(place, label_by_rules(place));
      }
    }
    budget_.spend(work);
  }

  [[gnu::always_inline]] Label label_in_lane(std::size_t lane, Word place, Work& work) {
    using enum BlockMoves::State;
    const BlockMoves& blocks = *blocks_;
    if (const BlockMoves::State state = blocks.state(lane); state != goes_on)
      return state == absent ? absent_label : zero_label + (state == won ? 1 : 0);
    work += work_per_position + work_per_rule * blocks.rule_count();
    fold_.start();
    for (std::size_t rule = 0; rule < blocks.rule_count(); ++rule) {
      if (!fold_.add(rule, blocks.run(rule, lane, place), work)) break;
    }
    return static_cast<Label>(zero_label + fold_.value().value_or(plan_.misere ? 1 : 0));
  }

  [[gnu::noinline]] Label label_by_rules(Word place) {
    budget_.spend(work_per_position);
    if (!plan_.rules.exists(position_, budget_)) return absent_label;
    budget_.spend(work_per_listing);
    place_ = place;
    long_runs_ = 0;
    fold_.start();
    plan_.rules.moves(position_, *this, budget_);
    if (const std::optional<Word> value = fold_.value())
      return static_cast<Label>(zero_label + *value);
    return zero_label + (plan_.rules.ending(position_, budget_).value_or(plan_.misere) ? 1 : 0);
  }

  bool take(const MoveRun& run) override {
    if constexpr (std::is_same_v<Fold, MexFold>) {
      if (run.first.part_count() > 1 || !run.first.copies.empty()) return take_splits(run);
    }
    const PlaceRun places = ascending(plan_.box.places_of(run, 0, place_));
    Work work = work_per_rule;
    const bool wants_more = fold_.add(Fold::slides(places) ? long_runs_++ : 0, places, work);
    budget_.spend(work);
    return wants_more;
  }

  bool take_block(const MoveBlock& block) override {
    if (!block.cuts.empty()) return MoveSink::take_block(block);
    const BoxLayout& box = plan_.box;
    Work work = 0;  // The rules have counted it.
    return block.for_each_lane([&](int lane) {
      Word place = 0;
      for (std::size_t i = 0; i < box.corner.size(); ++i) {
        if (block.columns[i][lane] > box.corner[i]) throw SweepEnded();
        place += block.columns[i][lane] * box.strides[i];
      }
      if (place >= place_) throw SweepEnded();
      return fold_.add(0, {place, 0, 1}, work);
    });
  }

  Word next_of_interest(const MoveRun& run, Word from) override {
    if (std::is_same_v<Fold, MexFold>) return from;
    const std::optional<PlaceRun> places = plan_.box.earlier_places(run, 0, place_);
    Word move = from;
    while (places && move < run.count &&
           labels_[places->first + move * places->stride] > zero_label)
      ++move;
    budget_.spend(move - from);
    return move;
  }

  /// The value of a sum is the XOR of its parts'.
  bool take_splits(const MoveRun& run) {
    parts_.clear();
    for (std::size_t part = 0; part < run.first.part_count(); ++part) {
      if (run.first.count(part) == 0) continue;
      const PlaceRun places = plan_.box.places_of(run, part, place_);
      if (run.first.count(part) % 2 == 1) parts_.push_back(places);
    }
    for (Word move = 0; move < run.count; ++move) {
      Label sum = 0;
      for (const PlaceRun& part : parts_)
        sum ^= labels_[part.first + move * part.stride] - zero_label;
      fold_.add_value(sum);
    }
    budget_.spend((work_per_rule + run.count) * (parts_.size() + 1));
    return true;
  }

  const SweepPlan& plan_;
  std::optional<BlockMoves> blocks_;  // A copy, for its registers.
  SweptLabels<Label> labels_;
  Budget& budget_;
  Fold fold_;
  std::vector<Word> position_;
  // While the rules list the moves of one position:
  Word place_ = 0;
  std::size_t long_runs_ = 0;
  std::vector<PlaceRun> parts_;
};

}  // namespace boyi
