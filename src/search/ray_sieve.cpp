// `RayRows` finds the losing positions. Here they are looked up, listed in order, and aimed at.
#include "search/ray_sieve.hpp"

#include <algorithm>
#include <map>

#include "search/ray_rows.hpp"

namespace boyi {
namespace {

/// Rows are added in stages of this length, after each of which a question may be settled.
constexpr Word rows_per_stage = 1 << 12;
/// To sort the rows by their lines takes as long as so many walks along a ray through them all.
constexpr Word walks_per_index = 100;

class RaySieve final : public SolvedBox {
 public:
  RaySieve(const Ruleset& game, Rays moves, const Rays& between_rows, bool misere, Budget& budget)
      : SolvedBox(game, budget),
        moves_(std::move(moves)),
        is_bounded_by_b_(moves_.only_lowers(1) && !file().unordered),
        rows_(between_rows, misere, file().unordered && !moves_.is_symmetric(), budget) {}

  std::vector<Word> corner() const override {
    if (rows_.size() == 0) return {};
    return {rows_.size() - 1, word_limit - 1};
  }

  /// Where b is small, the first rows hold all losing positions that matter, however large a is.
  bool covers(Words corner) const override {
    return corner[0] < rows_.size() || (is_bounded_by_b_ && corner[1] < rows_.first_open_column());
  }

  std::optional<double> work_to_cover(Words corner) const override {
    const Word rows = likely_rows(corner);
    const double bytes = static_cast<double>(rows) * rows_.bytes_per_row();
    if (rows > RayRows::most_rows || bytes > static_cast<double>(budget().limits().max_memory))
      return std::nullopt;
    return static_cast<double>(std::max<Word>(rows - rows_.size(), 1) * rows_.work_per_row());
  }

  bool cover(Words corner) override {
    if (covers(corner)) return true;
    if (!work_to_cover(corner)) return false;
    while (!covers(corner)) {
      const Word stage = std::min(rows_.size() + 16, rows_per_stage);
      const Word rows = rows_.size() + stage;
      if (rows > RayRows::most_rows) return false;
      if (rows > reserved_) {
        const Word wanted = std::max(likely_rows(corner) + stage, rows + rows / 2);
        rows_.reserve(wanted);
        reserved_ = wanted;
      }
      rows_.extend(rows);
      budget().reached("positions", rows_.size(), std::max(rows, likely_rows(corner)));
    }
    return true;
  }

  bool wins_small(Words position) override {
    require_cover(position);
    return !loses(position[0], position[1]);
  }

  void winning_moves(const Position& position, MoveList& moves) override {
    const std::vector<Word> from = to_words(position);
    require_cover(from);
    std::vector<Option> options;
    const auto offer = [&](Word a, Word b) {
      if (!loses(a, b)) return;
      if (file().unordered && a > b) std::swap(a, b);
      moves.hold(options, {{to_number(a), to_number(b)}});
    };
    for (const Amounts& step : moves_.steps) offer(from[0] - step[0], from[1] - step[1]);
    for (const auto& [first, step] : moves_.rays)
      follow_ray(from[0] - first[0], from[1] - first[1], step, offer);
    moves.add_all(std::move(options));
  }

  void visit_losing(Word top, Visit visit) const override {
    for (Word a = 0; a <= top && a < rows_.size(); ++a) {
      const Word b = rows_[a];
      const bool is_listed = b <= top && b != RayRows::none && (a <= b || !lists_ascending());
      budget().spend(2);
      if (is_listed && !visit(std::array{a, b})) return;
    }
  }

  /// Each column has one losing position at most, as each row has.
  bool visit_in_order(Word from, Word to, Visit visit) const override {
    Counted<std::uint32_t> in_column(to - from + 1, RayRows::none, &budget());
    visit_losing(to, [&](Words position) {
      if (position[1] >= from && position[0] < position[1])
        in_column[position[1] - from] = static_cast<std::uint32_t>(position[0]);
      return true;
    });
    for (Word top = from; top <= to; ++top) {
      budget().spend(5);
      const Word a = in_column[top - from];
      if (a != RayRows::none && !visit(std::array{a, top})) return false;
      const Word b = top < rows_.size() ? rows_[top] : RayRows::none;
      const bool is_listed = lists_ascending() ? b == top : b <= top;
      if (is_listed && !visit(std::array{top, b})) return false;
    }
    return true;
  }

 private:
  using Offer = FunctionRef<void(Word, Word)>;
  __extension__ using Line = std::pair<Word, __int128>;

  /// For one direction: the first rows that have a losing position, by the line that it is on.
  struct LineIndex {
    Counted<std::uint32_t> rows;
    Word end = 0;     ///< The first row that it does not know.
    Word walked = 0;  ///< Through later rows, since it was made.
  };

  Word likely_rows(Words corner) const {
    constexpr Word usual_slope = 3;
    const bool is_flat = is_bounded_by_b_ && corner[1] < corner[0] / usual_slope;
    return (is_flat ? usual_slope * corner[1] : corner[0]) + 1;
  }

  /// For a position that is covered, or has a negative number.
  bool loses(Word a, Word b) const {
    return a >= 0 && a < rows_.size() && rows_[a] == b && b != RayRows::none;
  }

  /// Offers, among others, the losing positions of (a, b) − k·step for k ≥ 0.
  void follow_ray(Word a, Word b, const Amounts& step, Offer offer) {
    const Word p = step[0];
    const Word q = step[1];
    if (a < 0) return;
    if (p == 0) {
      if (a < rows_.size() && rows_[a] <= b && (b - rows_[a]) % q == 0) offer(a, rows_[a]);
      return;
    }
    const auto line_of = [&](Word x, Word y) {
      return Line(x % p, y - Line::second_type{q} * (x / p));
    };
    const auto line_of_row = [&](std::uint32_t row) { return line_of(row, rows_[row]); };
    const Line own = line_of(a, b);
    LineIndex& index = index_for(step, line_of_row);
    for (const Word row : std::ranges::equal_range(index.rows, own, {}, line_of_row)) {
      if (row <= a) offer(row, rows_[row]);
    }

    // The rows beyond the index are looked at one by one.
    const Word last = std::min(a, rows_.size() - 1);
    if (own.second < -word_limit / 2 || own.second > word_limit) return;
    Word turn = std::max<Word>(index.end - own.first + p - 1, 0) / p;
    const Word first_turn = turn;
    for (; own.first + turn * p <= last; ++turn) {
      const Word row = own.first + turn * p;
      if (rows_[row] == static_cast<Word>(own.second) + turn * q) offer(row, rows_[row]);
    }
    index.walked += turn - first_turn;
    budget().spend(turn - first_turn);
  }

  /// It is made anew once the walks have cost as much as that does.
  template <class LineOfRow>
  LineIndex& index_for(const Amounts& step, const LineOfRow& line_of_row) {
    LineIndex& index =
        indexes_.try_emplace(step, LineIndex{Counted<std::uint32_t>(&budget())}).first->second;
    if (index.walked <= walks_per_index * rows_.size()) return index;
    budget().spend(walks_per_index * rows_.size());
    index.rows.reserve(rows_.size());
    for (; index.end < rows_.size(); ++index.end) {
      if (rows_[index.end] != RayRows::none)
        index.rows.push_back(static_cast<std::uint32_t>(index.end));
    }
    std::ranges::sort(index.rows, {}, line_of_row);
    index.walked = 0;
    return index;
  }

  Rays moves_;
  bool is_bounded_by_b_;
  RayRows rows_;
  Word reserved_ = 0;
  std::map<Amounts, LineIndex> indexes_;  // By the step.
};

}  // namespace

std::shared_ptr<SolvedBox> ray_sieve(const Ruleset& game, bool misere, Budget& budget) {
  if (game.file() == nullptr || game.file()->width() != 2) return nullptr;
  std::optional<Rays> moves = rays_of(*game.file(), budget);
  if (!moves || !moves->only_lowers(0)) return nullptr;
  const std::optional<Rays> between_rows = moves->between_rows();
  if (!between_rows) return nullptr;
  return std::make_shared<RaySieve>(game, std::move(*moves), *between_rows, misere, budget);
}

}  // namespace boyi
