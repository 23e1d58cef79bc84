#include "queries/misere_sum.hpp"

#include <algorithm>
#include <unordered_map>

#include "model/each_move.hpp"
#include "search/search.hpp"

namespace boyi {
namespace {

/// Gives each distinct row of words a number.
class RowNumbers {
 public:
  explicit RowNumbers(Budget& budget) : numbers_(&budget), rows_(&budget), key_(&budget) {}

  std::size_t size() const { return rows_.size(); }
  Words operator[](Word number) const { return *rows_[number]; }

  Word number(Words row) {
    key_.assign(row.begin(), row.end());
    if (const auto known = numbers_.find(key_); known != numbers_.end()) return known->second;
    rows_.reserve(rows_.size() == rows_.capacity() ? 2 * rows_.size() + 1 : 0);
    rows_.push_back(&numbers_.emplace(key_, rows_.size()).first->first);
    return std::ssize(rows_) - 1;
  }

 private:
  struct Hash {
    std::size_t operator()(const Counted<Word>& row) const {
      return std::hash<std::string_view>()(
          {reinterpret_cast<const char*>(row.data()), sizeof(Word) * row.size()});
    }
  };

  std::pmr::unordered_map<Counted<Word>, Word, Hash> numbers_;
  Counted<const Counted<Word>*> rows_;
  Counted<Word> key_;
};

}  // namespace

class SumSearch::Sums final : public Ruleset {
 public:
  explicit Sums(Budget& budget)
      : Ruleset("this sum", Shape::heap()), budget_(budget), parts_(budget), sums_(budget) {}

  Budget& budget() const { return budget_; }

  /// Adds the numbers of the positions in `row` to `sum`. A part with no move makes no difference.
  void add_parts(const Ruleset& rules, Words row, std::size_t width, std::vector<Word>& sum) const {
    const Word game = std::find(games_.begin(), games_.end(), &rules) - games_.begin();
    if (game == std::ssize(games_)) games_.push_back(&rules);
    for (std::size_t i = 0; i < row.size(); i += width) {
      key_.assign(row.begin() + i, row.begin() + i + width);
      key_.push_back(game);
      const Word part = parts_.number(key_);
      while (alive_.size() < parts_.size()) {
        bool any = false;
        for_each_move(rules, row.subspan(i, width), budget_, [&](Words) { return !(any = true); });
        alive_.push_back(any);
      }
      if (alive_[part]) sum.push_back(part);
    }
  }

  Word number(std::vector<Word>& sum) const {
    budget_.spend(100 + 8 * sum.size());
    std::sort(sum.begin(), sum.end());
    return sums_.number(sum);
  }

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    const Words sum = sums_[position[0]];
    std::vector<Word> next;
    bool more = true;
    for (std::size_t i = 0; i < sum.size() && more; ++i) {
      if (i > 0 && sum[i] == sum[i - 1]) continue;
      const Words part = parts_[sum[i]];
      const Ruleset& rules = *games_[part.back()];
      for_each_move(rules, part.first(part.size() - 1), budget, [&](Words to) {
        next.assign(sum.begin(), sum.end());
        next.erase(next.begin() + static_cast<Word>(i));
        add_parts(rules, to, part.size() - 1, next);
        return more = sink.one({number(next)});
      });
    }
  }

  std::string describe(const Position& /*from*/, const Option& /*to*/) const override { return {}; }

 private:
  // Numbering is invisible from outside, so it may happen while moves are listed.
  Budget& budget_;
  mutable std::vector<const Ruleset*> games_;
  mutable RowNumbers parts_;  // A position, then the number of its game.
  mutable RowNumbers sums_;   // The numbers of its parts, ascending.
  mutable std::vector<bool> alive_;
  mutable std::vector<Word> key_;
};

class SumSearch::Sum final : public Analysis {
 public:
  Sum(const Sums& sums, OutcomeTheory& search, const std::vector<Part>& parts)
      : sums_(sums), search_(search), parts_(parts) {}

  bool wins() override { return wins_with(parts_.size(), {}); }

  void winning_moves(MoveList& moves) override {
    for (std::size_t i = 0; i < parts_.size() && moves.wants_more(); ++i) {
      moves.start_part(i);
      list_moves(
          parts_[i].game.ruleset(), to_words(parts_[i].position), sums_.budget(),
          [&](Words to) { return !wins_with(i, to); }, moves);
    }
  }

  Basis basis() override { return Basis::search; }

  Explanation explain() override {
    return {"Under misère play Grundy values do not add, so whole positions were searched.",
            fmt::format(
                "Working back from the end of the game shows that {} leads to a losing position.",
                wins() ? "some move" : "no move")};
  }

 private:
  /// Whether the sum wins with part `changed` replaced by the positions in `to`.
  bool wins_with(std::size_t changed, Words to) {
    std::vector<Word> sum;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const std::vector<Word> position = to_words(parts_[i].position);
      sums_.add_parts(parts_[i].game.ruleset(), i == changed ? to : position, position.size(), sum);
    }
    return search_.wins({sums_.number(sum)});
  }

  const Sums& sums_;
  OutcomeTheory& search_;
  const std::vector<Part>& parts_;
};

SumSearch::SumSearch(Budget& budget)
    : sums_(std::make_unique<Sums>(budget)), search_(search_outcomes(*sums_, true, budget)) {}

SumSearch::~SumSearch() = default;

std::unique_ptr<Analysis> SumSearch::analyse(const std::vector<Part>& parts) {
  return std::make_unique<Sum>(*sums_, *search_, parts);
}

}  // namespace boyi
