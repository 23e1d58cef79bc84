// For one length, the list is a row of variables, and lowering makes plain arithmetic of the rules.
// Their moves may leave any count of numbers, and are tidied on the way out.
#include "search/list_machine.hpp"

#include <mutex>

#include "language/lowering.hpp"
#include "search/conditions.hpp"
#include "search/machine.hpp"

namespace boyi {
namespace {

/// Rules that unroll further than this are no faster as register code.
constexpr Work work_to_compile = 20 * millisecond;
constexpr std::size_t most_unrolled_rules = 200;

/// Passes moves on one by one, sorted and rid of empty heaps as the rules say.
class Tidying final : public MoveSink {
 public:
  Tidying(const RuleFile& file, MoveSink& sink, Budget& budget)
      : file_(file), sink_(sink), budget_(budget) {
    smallest_first = sink.smallest_first;
  }

  bool take(const MoveRun& run) override {
    const std::size_t size = run.first.numbers.size();
    const std::size_t before_list = file_.width() - 1;
    assert(run.first.part_count() == 1 && size <= row_.size());
    for (Word move = 0; move < run.count; ++move) {
      budget_.spend(20 + 4 * size);
      std::size_t end = 0;
      for (std::size_t i = 0; i < size; ++i) {
        row_[end] = run.at(move, i);
        if (row_[end] != 0 || !file_.positive || i < before_list) ++end;
      }
      if (file_.unordered) std::sort(row_.begin() + before_list, row_.begin() + end);
      if (!sink_.one({row_.data(), end})) return false;
    }
    return true;
  }

 private:
  const RuleFile& file_;
  MoveSink& sink_;
  Budget& budget_;
  RunRow row_;
};

/// The rules for positions of one count of numbers.
struct OneLength {
  static std::optional<OneLength> of(const RuleFile& file, std::size_t count) {
    const std::size_t list_slot = file.width() - 1;
    const Expr heaps = Expr::make(Op::list, variable_row(count - list_slot, list_slot));
    RuleFile own = file;
    Budget budget({.max_seconds = std::nullopt});
    const bool is_lowered = budget.within(work_to_compile, [&] {
      own.transform([&](const Expr& expr) { return with_heaps(expr, file, heaps, count); });
      own.names.resize(count);
      own.has_list = own.positive = own.unordered = false;
      lower(own, budget);
    });
    if (!is_lowered || own.rules.size() > most_unrolled_rules) return std::nullopt;

    OneLength found = {.keeps_count = !file.positive};
    for (const Rule& rule : own.rules) {
      const std::vector<Expr>& target = rule.targets[0];
      if (std::ranges::any_of(target, &Expr::is_list) || target.size() > RunRow().size())
        return std::nullopt;
      found.keeps_count = found.keeps_count && target.size() == count;
    }
    RuleFile moves = own;
    moves.requirements.clear();
    moves.endings.clear();
    own.rules.clear();
    found.conditions = compile_rules(std::make_shared<RuleFile>(std::move(own)));
    found.moves = compile_rules(std::make_shared<RuleFile>(std::move(moves)));
    return found;
  }

  std::shared_ptr<const Rules> conditions;
  std::shared_ptr<const Rules> moves;  ///< Not tidied, and not known to meet a `require`.
  bool keeps_count = false;
};

class ListMachine final : public Rules {
 public:
  ListMachine(std::shared_ptr<const RuleFile> file, std::shared_ptr<const Rules> general)
      : file_(std::move(file)), general_(std::move(general)) {}

  std::optional<Phrase> complete(Position& position, Budget& budget) const override {
    return general_->complete(position, budget);
  }
  void some_moves(const Position& position, const Option* aim, Budget& budget,
                  const OptionVisitor& visit) const override {
    general_->some_moves(position, aim, budget, visit);
  }

  bool exists(Words position, Budget& budget) const override {
    return file_->requirements.empty() || conditions_for(position).exists(position, budget);
  }
  std::optional<bool> ending(Words position, Budget& budget) const override {
    if (file_->endings.empty()) return std::nullopt;
    return conditions_for(position).ending(position, budget);
  }
  bool is_drawn(Words position, Budget& budget) const override {
    return conditions_for(position).is_drawn(position, budget);
  }

  bool keeps_count(std::size_t count) const override {
    return compiled(count) != nullptr && compiled(count)->keeps_count;
  }

  void moves(Words position, MoveSink& sink, Budget& budget) const override {
    const OneLength* own = compiled(position.size());
    if (own == nullptr) return general_->moves(position, sink, budget);
    if (ending(position, budget)) return;
    budget.spend(work_per_listing);
    Existing existing(*this, false, sink, budget);
    MoveSink& checked = file_->requirements.empty() ? sink : existing;
    Tidying tidying(*file_, checked, budget);
    own->moves->moves(position, file_->positive || file_->unordered ? tidying : checked, budget);
  }

 private:
  static constexpr Work work_per_listing = 100;

  const OneLength* compiled(std::size_t count) const {
    if (count == 0 || count >= lengths_.size()) return nullptr;
    auto& [once, own] = lengths_[count];
    std::call_once(once, [&, &own = own] { own = OneLength::of(*file_, count); });
    return own ? &*own : nullptr;
  }
  const Rules& conditions_for(Words position) const {
    const OneLength* own = compiled(position.size());
    return own != nullptr ? *own->conditions : *general_;
  }

  std::shared_ptr<const RuleFile> file_;
  std::shared_ptr<const Rules> general_;
  mutable std::array<std::pair<std::once_flag, std::optional<OneLength>>, RuleFile::max_width + 1>
      lengths_;
};

}  // namespace

std::shared_ptr<const Rules> compile_by_length(std::shared_ptr<const RuleFile> file,
                                               std::shared_ptr<const Rules> general) {
  assert(file->has_list && !file->splits());
  return std::make_shared<ListMachine>(std::move(file), std::move(general));
}

}  // namespace boyi
