// A caller's function as `Rules`. All its moves are collected and checked before search sees one,
// so the function never runs inside itself.
#include "boyi/function.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/parser.hpp"
#include "model/ruleset.hpp"

namespace boyi {
namespace {

/// About what an interpreted function takes.
constexpr Work work_per_call = 600;
constexpr Work work_per_collected_number = 100;

class CollectedMoves final : public MoveCollector {
 public:
  CollectedMoves(const FunctionOptions& game, Words from, Budget& budget)
      : game_(game), from_(from), budget_(budget) {}

  void add(Words to) override {
    if (game_.splits && game_.names.size() == 1 && to.size() > 1) {
      for (const Word& heap : to) add_part({&heap, 1});
    } else {
      add_part(to);
    }
    move_ends_.push_back(part_ends_.size());
  }

  void add_split(std::span<const std::vector<Word>> parts) override {
    if (parts.empty()) refuse(phrase("leaves no part"));
    if (parts.size() > 1 && !game_.splits)
      refuse(phrase("leaves several parts, which needs `splits`"));
    for (const std::vector<Word>& part : parts) add_part(part);
    move_ends_.push_back(part_ends_.size());
  }

  void pass_to(MoveSink& sink) const {
    std::vector<std::size_t> cuts;
    std::size_t part = 0;
    std::size_t start = 0;
    for (const std::size_t move_end : move_ends_) {
      for (cuts.clear(); part + 1 < move_end; ++part) cuts.push_back(part_ends_[part] - start);
      const std::size_t end = part_ends_[part++];
      if (!sink.take({{Words(numbers_).subspan(start, end - start), cuts}})) return;
      start = end;
    }
  }

 private:
  void add_part(Words part) {
    const std::size_t width = game_.names.size();
    if (width > 0 && part.size() != width) {
      refuse(phrase("leads to {}, but a position has {}{}", plural_phrase(part.size(), "number"),
                    width, width == 1 && !part.empty() ? phrase("; a split needs `splits`") : ""));
    }
    for (const Word n : part) {
      if (n < 0) refuse(phrase("leads to the negative number {}", n));
      if (n >= word_limit) refuse_size();
    }
    budget_.spend(work_per_collected_number * std::max<std::size_t>(part.size(), 1));
    numbers_.insert(numbers_.end(), part.begin(), part.end());
    part_ends_.push_back(numbers_.size());
  }

  [[noreturn]] void refuse(const Phrase& fault) const {
    throw InputError(
        phrase("{}: a move from ({}) {}", game_.name, brief(to_position(from_)), as_cause(fault)));
  }

  [[noreturn]] static void refuse_size() {
    throw LimitError(phrase("the numbers of a game that is a function must be below 2^62"));
  }

  const FunctionOptions& game_;
  Words from_;
  Budget& budget_;
  Counted<Word> numbers_{&budget_};
  Counted<std::size_t> part_ends_{&budget_};  // Places in `numbers_`,
  Counted<std::size_t> move_ends_{&budget_};  // and in `part_ends_`.
};

class FunctionRules final : public Rules {
 public:
  FunctionRules(MoveFunction function, FunctionOptions game)
      : function_(std::move(function)), game_(std::move(game)) {}

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    budget.spend(work_per_call);
    budget.check();  // A call may take any time at all.
    CollectedMoves collected(game_, position, budget);
    function_(position, collected);
    collected.pass_to(sink);
  }

 private:
  MoveFunction function_;
  FunctionOptions game_;
};

/// Whether formulas can speak of these names.
bool can_be_spelled(const Names& names) {
  try {
    parse_rules(fmt::format("position {0}\nmove ({0})\n", fmt::join(names, ", ")), "names");
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Game game_from_function(MoveFunction moves, const FunctionOptions& options) {
  if (!moves) throw InputError(phrase("the function is missing"));
  if (options.draws && options.splits)
    throw InputError(phrase("`draws` and `splits` exclude each other"));
  Names names = options.names;
  if (names.size() > RuleFile::max_width) {
    throw InputError(
        phrase("a position has {} named numbers at most; with no `names` it may "
               "have any count",
               RuleFile::max_width));
  }
  if (!can_be_spelled(names)) {
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = static_cast<char>('a' + i);
  }
  const Shape shape = {.names = names,
                       .separate = names.size() == 1,
                       .splits = options.splits,
                       .draws = options.draws,
                       .may_repeat = options.draws,
                       .resizes = names.empty()};
  const auto rules = std::make_shared<const FunctionRules>(std::move(moves), options);
  auto game =
      std::make_shared<Ruleset>(options.name, shape, [rules] { return Ruleset::Made{rules}; });
  game->is_function = true;
  if (shape.resizes) {
    game->wording.describe = [](const Position& /*from*/, const Option& to) {
      return phrase("move to {}", parts_phrase(to));
    };
  }
  return {std::move(game), options.misere};
}

}  // namespace boyi
