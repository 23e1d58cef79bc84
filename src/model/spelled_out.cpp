// Each layout, which says what numbers are heaps, makes the list a known one. The rules are written
// once for each, under the condition that the position has that layout.
#include "model/spelled_out.hpp"

#include "base/phrase.hpp"
#include "language/lowering.hpp"
#include "model/exact_moves.hpp"

namespace boyi {
namespace {

/// With more, the prover takes longer than anyone waits.
constexpr std::size_t most_layouts = 32;
constexpr std::size_t most_rules = 400;
/// Sorting by min and max repeats the numbers many times.
constexpr std::size_t most_sorted_by_hand = 4;

struct Layout {
  Expr condition;
  Expr heaps;
};

/// The spelled-out game can be `unordered` only if all its numbers are heaps. Otherwise it requires
/// the heaps to ascend, and its moves sort them.
bool is_sorted_for_us(const RuleFile& rules) { return rules.unordered && rules.width() == 1; }

std::vector<Expr> heap_row(const RuleFile& rules, std::size_t width) {
  return variable_row(width + 1 - rules.width(), rules.width() - 1);
}

void sort_by_hand(std::span<Expr> row) {
  for (std::size_t end = row.size(); end > 1; --end) {
    for (std::size_t i = 1; i < end; ++i) {
      const Expr larger = Expr::make(Op::max, row[i - 1], row[i]);
      row[i - 1] = Expr::make(Op::min, row[i - 1], row[i]);
      row[i] = larger;
    }
  }
}

/// Empty if they are too many.
std::vector<Layout> layouts_of(const RuleFile& rules, const std::vector<Expr>& row) {
  if (!rules.positive || row.empty()) return {{Expr::constant(1), Expr::make(Op::list, row)}};
  const std::size_t count = rules.unordered ? row.size() + 1 : std::size_t{1} << row.size();
  std::vector<Layout> found;
  for (std::size_t index = 0; count <= most_layouts && index < count; ++index) {
    std::vector<Expr> tests;
    std::vector<Expr> heaps;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool is_heap = rules.unordered ? i >= index : (index >> i & 1) == 0;
      if (is_heap) heaps.push_back(row[i]);
      // In ascending order, the two at the border say it all.
      if (!rules.unordered || i == index || i + 1 == index)
        tests.push_back(Expr::make(is_heap ? Op::less : Op::equal, {}, row[i]));
    }
    found.push_back({Expr::fold(Op::both, std::move(tests), 1), Expr::make(Op::list, heaps)});
  }
  return found;
}

Expr under(const Expr& condition, Expr test) {
  return condition.is_constant(1) ? test
         : test.is_constant(0)    ? test
                                  : Expr::make(Op::both, condition, std::move(test));
}

class TidiedOutcomes final : public Outcomes {
 public:
  TidiedOutcomes(Outcomes& spelled, const RuleFile& rules, Budget& budget)
      : spelled_(spelled), rules_(rules), budget_(budget) {}

  bool wins(const Position& position) override { return spelled_.wins(position); }
  Basis basis() const override { return spelled_.basis(); }
  Explanation explain(const Position& position) override { return spelled_.explain(position); }

  // Tidying can make two moves one, and can change their order. So more are fetched than is asked.
  void winning_moves(const Position& position, MoveList& moves) override {
    constexpr std::size_t spare = 1000;
    MoveList own(std::min(moves.room(), SIZE_MAX / 64) * 2 + spare, moves.counting(), budget_);
    spelled_.winning_moves(position, own);
    const bool stays_apart = rules_.unordered || !rules_.positive;
    if (own.full() && moves.counting() && !stays_apart)
      throw LimitError(phrase("the winning moves are too many to count for such a list"));
    std::vector<Option> options;
    for (Move& move : own.take_moves()) {
      complete_position(rules_, move.to.at(0), budget_);
      options.push_back(std::move(move.to));
    }
    const Number unlisted = own.count() - options.size();
    moves.add_all(std::move(options));
    moves.add_unlisted(unlisted);
    if (own.has_omitted()) moves.omit();
  }

 private:
  Outcomes& spelled_;
  const RuleFile& rules_;
  Budget& budget_;
};

}  // namespace

Names spelled_out_names(const RuleFile& rules, std::size_t width) {
  assert(rules.has_list && width + 1 >= rules.width());
  Names names(rules.names.begin(), rules.names.end() - 1);
  for (int i = 0; names.size() < width; ++i) {
    const std::string name =
        i < 26 ? std::string(1, static_cast<char>('a' + i)) : fmt::format("a{}", i);
    if (std::ranges::count(rules.names, name) +
            std::ranges::count(rules.parameters, name, &Parameter::name) +
            std::ranges::count(rules.definitions, name, &Definition::name) ==
        0)
      names.push_back(name);
  }
  return names;
}

Expr spelled_out(const Expr& expr, const RuleFile& rules, std::size_t width, Budget& budget) {
  const std::size_t first = rules.width() - 1;
  const auto on = [&](const Expr& heaps) {
    return lowered(with_heaps(expr, rules, heaps, first), budget);
  };
  if (!expr.uses(first, first + 1)) return on({});
  const std::vector<Expr> row = heap_row(rules, width);
  const std::vector<Layout> layouts = layouts_of(rules, row);
  if (layouts.empty()) {
    const Expr heap = {.op = Op::local, .slot = SIZE_MAX - 1};
    Expr heaps = Expr::make(Op::comprehension,
                            {Expr::make(Op::list, row), heap, Expr::make(Op::list, {heap})});
    heaps.slot = heap.slot;
    return on(heaps);
  }
  Expr found = on(layouts.back().heaps);
  for (std::size_t i = layouts.size() - 1; i-- > 0;)
    found = Expr::choice(layouts[i].condition, on(layouts[i].heaps), std::move(found));
  return found;
}

std::optional<RuleFile> spelled_out_rules(const RuleFile& rules, const Names& names,
                                          Budget& budget) {
  const std::size_t width = names.size();
  const std::vector<Expr> row = heap_row(rules, width);
  const bool sorts = rules.unordered && !is_sorted_for_us(rules);
  if (width > RuleFile::max_width || rules.splits() || !rules.is_usual() ||
      (sorts && row.size() > most_sorted_by_hand))
    return std::nullopt;
  const std::vector<Layout> layouts = layouts_of(rules, row);
  if (layouts.empty()) return std::nullopt;
  RuleFile whole{.names = names, .unordered = is_sorted_for_us(rules), .misere = rules.misere};
  for (std::size_t i = 1; sorts && i < row.size(); ++i)
    whole.requirements.push_back({0, Expr::make(Op::less_equal, row[i - 1], row[i])});
  for (const auto& [condition, heaps] : layouts) {
    RuleFile own = rules;
    own.transform(
        [&, &heaps = heaps](const Expr& expr) { return with_heaps(expr, rules, heaps, width); });
    own.names = names;
    own.has_list = false;
    lower(own, budget);
    for (Condition& one : own.requirements) {
      if (!condition.is_constant(1))
        one.test =
            Expr::make(Op::either, Expr::make(Op::equal, condition, {}), std::move(one.test));
      whole.requirements.push_back(std::move(one));
    }
    for (Condition& one : own.endings) {
      one.test = under(condition, std::move(one.test));
      if (!one.test.is_constant(0)) whole.endings.push_back(std::move(one));
    }
    for (Rule& rule : own.rules) {
      std::vector<Expr>& target = rule.targets[0];
      if (rule.condition.is_constant(0)) continue;
      if (rules.positive && target.size() < width) target.resize(width);
      if (target.size() != width || std::ranges::any_of(target, &Expr::is_list))
        return std::nullopt;
      if (sorts) sort_by_hand(std::span(target).last(row.size()));
      rule.condition = under(condition, std::move(rule.condition));
      whole.rules.push_back(std::move(rule));
    }
    if (whole.rules.size() > most_rules) return std::nullopt;
  }
  return whole;
}

std::shared_ptr<Outcomes> tidied_outcomes(Outcomes& spelled, const RuleFile& rules,
                                          Budget& budget) {
  return std::make_shared<TidiedOutcomes>(spelled, rules, budget);
}

}  // namespace boyi
