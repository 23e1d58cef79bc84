// A row is the positions that differ in the last number only, and it has one losing position at
// most. That is its first place on no line in use. The lines of a direction are numbered so that
// those through a row follow each other, and so the row is the OR of one stretch of bits for each.
#include "search/line_sieve.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "kernels/bit_sets.hpp"
#include "search/rays.hpp"

namespace boyi {
namespace {

/// A kernel reads whole vectors, of so many words.
constexpr Word words_per_vector = 8;

/// The lines of one direction that meet a box. A line is known by the point where it starts along
/// the lead, the first number that the direction changes.
class LineMarks {
 public:
  LineMarks(const Amounts& step, Words corner, Budget& budget)
      : step_(step), lead_(lead_of(step)), strides_(step.size()), bits_(&budget) {
    Word size = 1;
    for (std::size_t i = step.size(); i-- > 0;) {
      strides_[i] = size;
      size *= side(step, corner, i);
      if (i != lead_) turn_stride_ += step[i] * strides_[i];
    }
    last_turn_ = corner[lead_] / step[lead_];
    bits_.resize(size / 64 + words_per_vector + 2);
  }

  static double count(const Amounts& step, Words corner) {
    double lines = 1;
    for (std::size_t i = 0; i < step.size(); ++i)
      lines *= static_cast<double>(side(step, corner, i));
    return lines;
  }

  /// The lines through a row, whose last number is 0.
  BitRow through(Words row) const {
    const Word turn = row[lead_] / step_[lead_];
    Word first = (last_turn_ - turn) * turn_stride_ - turn * step_[lead_] * strides_[lead_];
    for (std::size_t i = 0; i < row.size(); ++i) first += row[i] * strides_[i];
    return {bits_.data(), static_cast<std::uint64_t>(first)};
  }

  void mark(std::uint64_t line) { bits_[line / 64] |= std::uint64_t{1} << line % 64; }

 private:
  static std::size_t lead_of(const Amounts& step) {
    return std::ranges::find_if(step, [](Word amount) { return amount != 0; }) - step.begin();
  }

  /// How many values number i has among the starting points.
  static Word side(const Amounts& step, Words corner, std::size_t i) {
    const std::size_t lead = lead_of(step);
    if (i == lead) return std::min(step[i], corner[i] + 1);
    return corner[i] + 1 + step[i] * (corner[lead] / step[lead]);
  }

  Amounts step_;
  std::size_t lead_;
  std::vector<Word> strides_;
  Word turn_stride_ = 0;
  Word last_turn_ = 0;
  Counted<std::uint64_t> bits_;
};

class LineSieve final : public SolvedBox {
 public:
  LineSieve(const Ruleset& game, const Rays& between_rows, bool misere, Budget& budget)
      : SolvedBox(game, budget), steps_(between_rows.steps), misere_(misere), losing_(&budget) {
    for (const auto& [first, step] : between_rows.rays) starts_[step].push_back(first);
  }

  std::vector<Word> corner() const override { return corner_; }
  bool covers(Words corner) const override {
    return std::ranges::equal(corner, corner_, std::less_equal<>());
  }

  std::optional<double> work_to_cover(Words corner) const override {
    if (std::ranges::max(corner) >= none / 2) return std::nullopt;
    const std::vector<Word> grown = grown_to(corner);
    double rows = 1;
    for (const Word n : Words(grown).first(grown.size() - 1)) rows *= static_cast<double>(n + 1);
    double bytes = rows * sizeof(losing_[0]);
    for (const auto& [step, starts] : starts_) bytes += LineMarks::count(step, grown) / 8;
    if (bytes > static_cast<double>(budget().limits().max_memory)) return std::nullopt;
    return rows * static_cast<double>(work_per_row(grown.back()));
  }

  bool cover(Words corner) override {
    if (covers(corner)) return true;
    if (!work_to_cover(corner)) return false;
    std::vector<Word> grown = grown_to(corner);
    corner_.clear();
    fill(grown);
    corner_ = std::move(grown);
    return true;
  }

  bool wins_small(Words position) override {
    require_cover(position);
    return losing_[row_of(position)] != position.back();
  }

  void visit_losing(Word top, Visit visit) const override {
    std::vector<Word> position(corner_.size());
    do {
      budget().spend(10);
      position.back() = losing_[row_of(position)];
      const bool is_listed = !lists_ascending() || std::ranges::is_sorted(position);
      if (position.back() <= top && is_listed && !visit(position)) return;
    } while (next_in_box(std::span(position).first(position.size() - 1), top));
  }

 private:
  static constexpr Word none = UINT32_MAX;

  Work work_per_row(Word last) const {
    return (15 + last / (64 * words_per_vector)) * starts_.size() + 5 * steps_.size();
  }

  Word row_of(Words position) const {
    Word row = 0;
    for (std::size_t i = 0; i < strides_.size(); ++i) row += position[i] * strides_[i];
    return row;
  }

  /// The place in the row from which these amounts lead to a losing position, or one beyond all.
  Word reached_by(const Amounts& amounts, Words row) const {
    Word earlier = 0;
    for (std::size_t i = 0; i < strides_.size(); ++i) {
      if (amounts[i] > row[i]) return none;
      earlier += (row[i] - amounts[i]) * strides_[i];
    }
    return losing_[earlier] + amounts.back();
  }

  void fill(const std::vector<Word>& corner) {
    strides_.assign(corner.size() - 1, 1);
    for (std::size_t i = strides_.size() - 1; i > 0; --i)
      strides_[i - 1] = strides_[i] * (corner[i] + 1);
    const Word rows = strides_[0] * (corner[0] + 1);
    losing_ = Counted<std::uint32_t>(&budget());
    losing_.reserve(rows);
    std::vector<LineMarks> marks;
    marks.reserve(starts_.size());
    for (const auto& [step, starts] : starts_) marks.emplace_back(step, corner, budget());

    std::vector<Word> row(corner.size());
    std::vector<BitRow> lines(marks.size());
    for (Word index = 0; index < rows; ++index) {
      std::size_t direction = 0;
      for (const auto& [step, starts] : starts_) {
        lines[direction] = marks[direction].through(row);
        for (const Amounts& start : starts) {
          if (const Word place = reached_by(start, row); place <= corner.back())
            marks[direction].mark(lines[direction].first + place);
        }
        ++direction;
      }
      losing_.push_back(static_cast<std::uint32_t>(least_open(row, lines, corner.back())));
      for (std::size_t i = strides_.size(); i-- > 0 && ++row[i] > corner[i];) row[i] = 0;
      budget().reached("positions", index * corner.back(), rows * corner.back());
      budget().spend(work_per_row(corner.back()));
    }
  }

  /// The losing place of a row, or `none` if that is beyond `last`.
  Word least_open(Words row, std::span<const BitRow> lines, Word last) const {
    const auto is_open = [&](Word place) {
      // Only the first position of all has no move.
      if (misere_ && place == 0 && losing_.empty()) return false;
      return std::ranges::none_of(
          steps_, [&](const Amounts& step) { return reached_by(step, row) == place; });
    };
    const Word words = (last / 64 / words_per_vector + 1) * words_per_vector;
    for (auto word = static_cast<Word>(first_open_word(lines, words)); word <= last / 64; ++word) {
      std::uint64_t open = ~std::uint64_t{0};
      for (const BitRow& line : lines) open &= ~line.word(word);
      for (; open != 0; open &= open - 1) {
        const Word place = 64 * word + std::countr_zero(open);
        if (place <= last && is_open(place)) return place;
      }
    }
    return none;
  }

  std::map<Amounts, std::vector<Amounts>> starts_;  // Of the rays, by their step.
  std::set<Amounts> steps_;
  bool misere_;
  std::vector<Word> corner_;
  std::vector<Word> strides_;      // Of the rows.
  Counted<std::uint32_t> losing_;  // The last number of each row's losing position.
};

}  // namespace

std::shared_ptr<SolvedBox> line_sieve(const Ruleset& game, bool misere, Budget& budget) {
  const RuleFile* file = game.file();
  if (file == nullptr || file->width() < 3) return nullptr;
  const std::optional<Rays> moves = rays_of(*file, budget);
  if (!moves || (file->unordered && !moves->is_symmetric())) return nullptr;
  for (std::size_t i = 0; i < file->width(); ++i) {
    if (!moves->only_lowers(i)) return nullptr;
  }
  const std::optional<Rays> between_rows = moves->between_rows();
  const auto leaves_row = [](const Ray& ray) {
    return std::any_of(ray.step.begin(), ray.step.end() - 1, [](Word n) { return n != 0; });
  };
  if (!between_rows || !std::ranges::all_of(between_rows->rays, leaves_row)) return nullptr;
  return std::make_shared<LineSieve>(game, *between_rows, misere, budget);
}

}  // namespace boyi
