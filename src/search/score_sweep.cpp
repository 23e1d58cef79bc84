// Positions with one first number are a row. Every move leads to a later row, or along its own in
// one direction. A pass forwards finds a stretch of each row that holds all that is in reach, and a
// pass backwards fills those in. The rules are worked out for a block of a row at a time.
//
// A stretch may have positions that are out of reach, so at any trouble search has the last word.
#include <algorithm>
#include <bit>

#include "base/pages.hpp"
#include "search/lane_program.hpp"
#include "search/program.hpp"
#include "search/score_search.hpp"

namespace boyi {
namespace {

/// Longer steps would leave most of a stretch out of reach.
constexpr Word longest_score_step = 8;
/// Starts that keep lying outside the last sweep are better served by one table of search.
constexpr int most_score_sweeps = 3;
constexpr std::size_t most_score_registers = 48;

struct SweepTrouble {};

/// A rule, for a block of positions.
class SteppingRule {
 public:
  SteppingRule(const Rule& rule, std::array<Word, 2> own_step)
      : step(own_step), again(rule.again), program_(2) {
    Expr is_move = rule.condition;
    for (const std::size_t i : {0, 1}) {
      if (step[i] < 0)
        is_move = Expr::make(Op::both, is_move, Expr::make(Op::less_equal, {}, rule.targets[0][i]));
    }
    const Expr gain = rule.score.value_or(Expr());
    tests_ = LaneProgram::of(is_move, {}, {1}, most_score_registers);
    gains_ = LaneProgram::of(is_move, {gain}, {1}, most_score_registers);
    one_ = program_.compile({is_move, Expr::choice(is_move, gain, {})});
  }

  bool is_usable() const { return tests_ && gains_ && program_.usable(); }

  /// A bit for each position that has the move. With `wants_gains`, `gains` then has their scores.
  std::uint64_t moves(Word row, Word first, Word count, bool wants_gains = false) {
    const LaneProgram& lanes = wants_gains ? *gains_ : *tests_;
    std::array position = {row, first};
    if (const std::optional<std::uint64_t> found = lanes.run(position.data(), count, lanes_.data()))
      return *found;
    std::uint64_t found = 0;
    Program::Registers registers;
    for (Word lane = 0; lane < count; ++lane, ++position[1]) {
      program_.start(position, registers);
      if (!program_.run(one_, registers)) throw SweepTrouble();
      if (registers[one_.results[0]] != 0) found |= std::uint64_t{1} << lane;
      lanes_[gains_->result(0)][lane] = registers[one_.results[1]];
    }
    return found;
  }
  const Lanes& gains() const { return lanes_[gains_->result(0)]; }

  std::array<Word, 2> step;
  bool again;

 private:
  std::optional<LaneProgram> tests_;
  std::optional<LaneProgram> gains_;
  Program program_;
  Program::Block one_;
  std::vector<Lanes> lanes_ = std::vector<Lanes>(most_score_registers);
};

class ScoreSweep final : public Scores {
 public:
  /// The directions are those in which rows follow each other, and in which moves go along a row.
  ScoreSweep(const Ruleset& game, std::vector<SteppingRule> rules, std::array<Word, 2> directions,
             Budget& budget)
      : search_(search_scores(game, budget)),
        rules_(std::move(rules)),
        down_(directions[0]),
        along_(directions[1]),
        budget_(budget),
        rows_(&budget) {}

  Word margin(Words position) override {
    if (known(position) == nullptr && sweeps_ < most_score_sweeps) sweep_from(position);
    const Word* const found = known(position);
    return found != nullptr ? *found : search_->margin(position);
  }

 private:
  static constexpr Word block = most_lanes;
  static constexpr Word no_move = INT64_MIN;
  static constexpr Work work_per_block = 100;

  struct Stretch {
    Word low = word_limit;
    Word high = -1;
    Word start = 0;  // In `margins_`.

    Word size() const { return std::max<Word>(high - low + 1, 0); }
    void add(Word cell) {
      low = std::min(low, cell);
      high = std::max(high, cell);
    }
  };
  /// Its memory is not cleared first.
  struct Release {
    void operator()(Word* cells) const { budget->deallocate(cells, bytes); }
    Budget* budget;
    std::size_t bytes;
  };

  const Word* known(Words position) const {
    const Word index = (position[0] - first_row_) * down_;
    if (!is_filled_ || index < 0 || index >= std::ssize(rows_)) return nullptr;
    const Stretch& row = rows_[index];
    return row.low <= position[1] && position[1] <= row.high ? cell(index, position[1]) : nullptr;
  }
  Word* cell(Word index, Word column) const {
    return margins_.get() + rows_[index].start + (column - rows_[index].low);
  }

  void sweep_from(Words start) {
    is_filled_ = false;
    margins_.reset();
    first_row_ = start[0];
    rows_.assign(1, {start[1], start[1]});
    try {
      const auto bytes = static_cast<std::size_t>(find_stretches()) * sizeof(Word);
      margins_ = {static_cast<Word*>(budget_.allocate(bytes)), {&budget_, bytes}};
      prefer_large_pages(margins_.get(), bytes);
      for (Word index = std::ssize(rows_); index-- > 0;) fill_row(index);
      is_filled_ = true;
      ++sweeps_;
    } catch (const SweepTrouble&) {
      sweeps_ = most_score_sweeps;
    }
  }

  /// Returns the count of their cells.
  Word find_stretches() {
    Word cells = 0;
    for (Word index = 0; index < std::ssize(rows_); ++index) {
      const Word row = first_row_ + index * down_;
      rows_[index].start = cells;
      if (rows_[index].size() == 0) continue;
      extend(row, rows_[index], cells);
      cells += rows_[index].size();
      if (!budget_.has_memory(sizeof(Word) * static_cast<double>(cells))) throw SweepTrouble();
      for (SteppingRule& rule : rules_) {
        if (rule.step[0] != 0) add_targets(rule, index);
      }
    }
    return cells;
  }

  /// By the moves along the row, from the cells that lie within a step of its far end.
  void extend(Word row, Stretch& own, Word cells_before) {
    Word& end = along_ > 0 ? own.high : own.low;
    Word next = std::clamp(end - along_ * longest_score_step, own.low, own.high);
    while ((end - next) * along_ >= 0) {
      budget_.spend(work_per_block);
      if (own.high >= word_limit - 2 * block ||
          !budget_.has_memory(sizeof(Word) * static_cast<double>(cells_before + own.size())))
        throw SweepTrouble();
      const Word count = along_ > 0 ? block : std::min(block, next + 1);
      const Word first = along_ > 0 ? next : next - count + 1;
      std::array<Word, block> farthest{};
      for (SteppingRule& rule : rules_) {
        if (rule.step[0] != 0) continue;
        const std::uint64_t moves = rule.moves(row, first, count);
        for (Word lane = 0; lane < count; ++lane)
          farthest[lane] =
              std::max(farthest[lane], (moves >> lane & 1) != 0 ? std::abs(rule.step[1]) : 0);
      }
      Word ahead = (end - next) * along_;
      for (Word i = 0; i < count && i <= ahead; ++i)
        ahead = std::max(ahead, i + farthest[next + i * along_ - first]);
      end = next + ahead * along_;
      next += count * along_;
    }
  }

  /// Those of the first and of the last cell of the row that have the move.
  void add_targets(SteppingRule& rule, Word index) {
    const Stretch from = rows_[index];
    const Word row = first_row_ + index * down_;
    if (row + longest_score_step >= word_limit) throw SweepTrouble();
    const auto add = [&](Word column) {
      const auto later = static_cast<std::size_t>(index + std::abs(rule.step[0]));
      rows_.resize(std::max(rows_.size(), later + 1));
      rows_[later].add(column + rule.step[1]);
    };
    for (const bool is_first : {true, false}) {
      for (Word done = 0; done < from.size(); done += block) {
        budget_.spend(work_per_block);
        const Word count = std::min(block, from.size() - done);
        const Word first = is_first ? from.low + done : from.high - done - count + 1;
        const std::uint64_t moves = rule.moves(row, first, count);
        if (moves == 0) continue;
        add(first + (is_first ? std::countr_zero(moves) : 63 - std::countl_zero(moves)));
        break;
      }
    }
  }

  /// Block by block, against the direction of the moves along it.
  void fill_row(Word index) {
    const Stretch& own = rows_[index];
    const Word row = first_row_ + index * down_;
    for (Word done = 0; done < own.size(); done += block) {
      budget_.spend(work_per_block * rules_.size());
      const Word count = std::min(block, own.size() - done);
      const Word first = along_ < 0 ? own.low + done : own.high - done - count + 1;
      std::array<Word, block> best;
      best.fill(no_move);
      inside_.clear();
      for (SteppingRule& rule : rules_) {
        const std::uint64_t moves = rule.moves(row, first, count, true);
        if (moves != 0 && rule.step[0] == 0)
          inside_.push_back({moves, rule.gains().data(), rule.step[1], rule.again});
        if (moves == 0 || rule.step[0] == 0) continue;
        const int lowest = std::countr_zero(moves);
        const Word* const after =
            cell(index + std::abs(rule.step[0]), first + lowest + rule.step[1]);
        for (int lane = lowest; lane < static_cast<int>(std::bit_width(moves)); ++lane) {
          const Word worth = worth_of_move(rule.gains()[lane], rule.again, after[lane - lowest]);
          best[lane] = std::max(best[lane], (moves >> lane & 1) != 0 ? worth : no_move);
        }
      }
      finish_block(best, cell(index, first), count);
    }
  }

  void finish_block(const std::array<Word, block>& best, Word* cells, Word count) const {
    for (Word i = 0; i < count; ++i) {
      const Word lane = along_ < 0 ? i : count - 1 - i;
      Word margin = best[lane];
      for (const auto& [moves, gains, step, again] : inside_) {
        if ((moves >> lane & 1) != 0)
          margin = std::max(margin, worth_of_move(gains[lane], again, cells[lane + step]));
      }
      if (margin == no_move) margin = 0;
      if (margin <= -word_limit || margin >= word_limit) throw SweepTrouble();
      cells[lane] = margin;
    }
  }

  /// A rule that stays in the row, on the block in hand.
  struct Inside {
    std::uint64_t moves;
    const Word* gains;
    Word step;
    bool again;
  };

  std::shared_ptr<Scores> search_;
  std::vector<SteppingRule> rules_;
  Word down_;
  Word along_;
  Budget& budget_;
  int sweeps_ = 0;
  bool is_filled_ = false;
  Word first_row_ = 0;
  Counted<Stretch> rows_;
  std::unique_ptr<Word, Release> margins_;
  std::vector<Inside> inside_;
};

/// What the rule adds to the two numbers, if those are small constants.
std::optional<std::array<Word, 2>> constant_step(const Rule& rule) {
  std::array<Word, 2> step{};
  for (const std::size_t i : {0, 1}) {
    const std::optional<Linear> change =
        linear_form(Expr::make(Op::subtract, rule.targets[0][i], Expr::variable(i)));
    if (!rule.loops.empty() || !change || !change->factors.empty() ||
        abs(change->constant) > to_number(longest_score_step))
      return std::nullopt;
    step.at(i) = to_word(change->constant);
  }
  return step;
}

}  // namespace

std::shared_ptr<Scores> sweep_scores(const Ruleset& game, Budget& budget) {
  const RuleFile& file = *game.written();
  if (file.width() != 2 || file.has_list || file.unordered || !file.requirements.empty())
    return nullptr;
  std::vector<SteppingRule> rules;
  std::array<Word, 2> directions{};
  for (const Rule& rule : file.rules) {
    const std::optional<std::array<Word, 2>> step = constant_step(rule);
    if (!step || !rules.emplace_back(rule, *step).is_usable()) return nullptr;
    const std::size_t axis = step->at(0) != 0 ? 0 : 1;
    if (step->at(axis) == 0 || step->at(axis) * directions.at(axis) < 0) return nullptr;
    directions.at(axis) = step->at(axis) > 0 ? 1 : -1;
  }
  std::ranges::replace(directions, 0, 1);
  return std::make_shared<ScoreSweep>(game, std::move(rules), directions, budget);
}

}  // namespace boyi
