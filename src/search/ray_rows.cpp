#include "search/ray_rows.hpp"

#include <algorithm>
#include <numeric>

#include "search/solved_box.hpp"

namespace boyi {
namespace {

/// A jump this short shows that the open lines of the directions interleave. So many words are then
/// scanned by vectors. Both were tuned on Wythoff's game with the rays (2, 3) and (3, 2).
constexpr Word short_jump = 512;
constexpr std::size_t words_per_scan = 32;

constexpr Work work_per_jump = 5;  // In one direction.

}  // namespace

RayRows::RayRows(const Rays& moves, bool misere, bool folds, Budget& budget)
    : budget_(budget), misere_(misere), folds_(folds), losing_(&budget) {
  directions_.push_back({1, 0});
  for (const auto& [first, step] : moves.rays) {
    const Offset start = {first[0], first[1]};
    assert(start.a > 0 && step[0] >= 0);
    if (step[0] == 0) {
      uprights_.push_back({start, step[1]});
      upright_period_ = std::min(std::lcm(upright_period_, step[1]), most_rows);
      continue;
    }
    auto same = std::ranges::find_if(directions_, [&, &step = step](const Direction& known) {
      return known.p == step[0] && known.q == step[1];
    });
    if (same == directions_.end()) same = directions_.insert(same, {step[0], step[1]});
    same->starts.push_back(start);
  }
  for (const Amounts& step : moves.steps) steps_.push_back({step[0], step[1]});
}

Work RayRows::work_per_row() const {
  return 3 * work_per_jump * directions_.size() + 2 * steps_.size();
}

double RayRows::bytes_per_row() const {
  Word lines = 0;
  for (const Direction& direction : directions_) lines += direction.p + std::abs(direction.q);
  return sizeof(losing_[0]) + static_cast<double>(lines) / 8;
}

void RayRows::reserve(Word rows) {
  budget_.require_memory(static_cast<double>(rows) * sizeof(losing_[0]));
  losing_.reserve(rows);
}

void RayRows::extend(Word rows) {
  assert(rows <= most_rows);
  if (rows > std::ssize(losing_)) losing_.resize(rows, none);
  for (Direction& direction : directions_) {
    while (std::ssize(direction.lines) < direction.p) direction.lines.emplace_back(budget_);
    direction.own = &direction.lines[size_ % direction.p];
    direction.shift = -direction.q * (size_ / direction.p);
  }
  const Work work = work_per_row();
  while (size_ < rows) {
    mark_lines();
    first_open_column_ = directions_[0].own->next_missing(first_open_column_);
    // Only (0, 0) has no move.
    const Word lowest = misere_ && size_ == 0 ? 1 : first_open_column_;
    if (!folds_) {
      record(least_open(lowest));
    } else if (losing_[size_] == none) {
      record(least_open(std::max(lowest, size_)));
    }

    ++size_;
    for (Direction& direction : directions_) {
      if (++direction.own != direction.lines.data() + direction.p) continue;
      direction.own = direction.lines.data();
      direction.shift -= direction.q;
    }
    budget_.spend(work);
  }
}

/// The b in the row in hand from which these amounts lead to a losing position, or `word_limit`.
[[gnu::always_inline]] inline Word RayRows::reached_by(Offset offset) const {
  if (offset.a > size_ || losing_[size_ - offset.a] == none) return word_limit;
  return losing_[size_ - offset.a] + offset.b;
}

/// A line comes into use in the first row in which its ray is a move.
[[gnu::always_inline]] inline void RayRows::mark_lines() {
  for (const Direction& direction : directions_) {
    for (const Offset start : direction.starts) {
      if (const Word b = reached_by(start); b != word_limit)
        direction.own->insert(b + direction.shift);
    }
  }
}

/// The least place from b on from which no move leads to a losing position, or `word_limit`.
[[gnu::always_inline]] inline Word RayRows::least_open(Word b) {
  const auto steps_to_loss = [&](Offset step) { return reached_by(step) == b; };
  const auto slides_to_loss = [&](const Upright& ray) {
    const Word distance = b - reached_by(ray.start);
    return distance >= 0 && distance % ray.q == 0;
  };
  const Word end = uprights_.empty() ? word_limit : shut_from();
  for (; (b = least_on_no_line(b)) < end; ++b) {
    if (std::ranges::none_of(steps_, steps_to_loss) &&
        std::ranges::none_of(uprights_, slides_to_loss))
      return b;
    budget_.spend(work_per_row());
  }
  return word_limit;
}

[[gnu::always_inline]] inline Word RayRows::least_on_no_line(Word b) {
  while (true) {
    std::uint64_t used = 0;
    for (const Direction& direction : directions_)
      used |= direction.own->word_at(b + direction.shift);
    if (used != JumpSet::full) return b + std::countr_one(used);

    const Word start = b += 64;
    for (const Direction& direction : directions_)
      b = direction.own->next_missing(b + direction.shift) - direction.shift;
    if (b - start < short_jump) b = past_interleaved(b);
  }
}

/// Skips whole words in which every place is on some line in use.
Word RayRows::past_interleaved(Word b) {
  scanned_.clear();
  for (const Direction& direction : directions_)
    scanned_.push_back(direction.own->row_at(b + direction.shift, words_per_scan));
  const std::size_t words = first_open_word(scanned_, words_per_scan);
  budget_.spend((4 * work_per_jump + words / 8) * directions_.size());
  return b + 64 * static_cast<Word>(words);
}

/// A place from which on the upright rays shut the whole row in hand, or `word_limit`.
Word RayRows::shut_from() const {
  Word last_start = 0;
  for (const Upright& ray : uprights_) {
    if (const Word start = reached_by(ray.start); start != word_limit)
      last_start = std::max(last_start, start);
  }
  for (Word b = last_start; b < last_start + upright_period_; ++b) {
    budget_.spend(work_per_jump * uprights_.size());
    const auto misses = [&](const Upright& ray) {
      const Word start = reached_by(ray.start);
      return start == word_limit || (b - start) % ray.q != 0;
    };
    if (std::ranges::all_of(uprights_, misses)) return word_limit;
  }
  return upright_period_ < most_rows ? last_start : word_limit;
}

[[gnu::always_inline]] inline void RayRows::record(Word b) {
  if (b == word_limit) return;
  if (b >= none) decline();
  if (folds_) {
    if (b >= std::ssize(losing_)) losing_.resize(b + 1, none);
    losing_[b] = static_cast<std::uint32_t>(size_);
  }
  losing_[size_] = static_cast<std::uint32_t>(b);
}

}  // namespace boyi
