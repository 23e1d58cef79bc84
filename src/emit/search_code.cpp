// `solve` goes through the moves of one position, and asks `known` about each. At the first that is
// not known it gives up, and that one goes on a stack to be solved first. So nothing recurses, the
// stack is one line of play, and each position that is solved costs one more pass of its parent.
#include "emit/search_code.hpp"

#include "emit/rule_code.hpp"

namespace boyi {
namespace {

constexpr int not_known = -1;
constexpr int on_stack = -2;
/// A table that has more positions than this is emptied before the next case.
constexpr int most_kept_positions = 1'000'000;

class SearchWriter {
 public:
  SearchWriter(Draft& draft, bool by_values)
      : draft_(draft), rules_(*draft.job.rules()), by_values_(by_values) {
    follow_moves(draft);
    draft.may_stop = true;
    is_array_ = choose_store(draft);
    solved_ = draft.global("solved", is_array_ ? Type::cells : Type::table,
                           "-1 for a position that is not known, and -2 for one on the stack.");
    stack_ = draft.global("line_of_play", is_array_ ? Type::cells : Type::lists);
  }

  Decider decider(const std::string& name) {
    define_known();
    define_solve();
    return {.kind = by_values_ ? Decider::Kind::grundy : Decider::Kind::outcome,
            .name = define_search(name),
            .result = Type::number,
            .high = by_values_ ? INT32_MAX : 2,
            .theorem = "No pattern is used: the positions are solved from the rules.",
            .width = rules_.width(),
            .takes_list = rules_.has_list,
            .is_search = true};
  }

 private:
  using Type = Code::Type;

  Code side(std::size_t i) const { return Code::constant(draft_.reach->highs[i] + 1); }

  Code key_of(const Codes& numbers) {
    if (!is_array_) return draft_.row(numbers);
    Code cell = numbers[0];
    for (std::size_t i = 1; i < numbers.size(); ++i) cell = cell * side(i) + numbers[i];
    return cell;
  }

  Codes numbers_of(const Code& key) const {
    if (!is_array_) return numbers_in_row(draft_, key);
    Codes numbers(rules_.width());
    Code rest = key;
    for (std::size_t i = numbers.size(); i-- > 0; rest = rest / side(i))
      numbers[i] = i == 0 ? rest : rest % side(i);
    return numbers;
  }

  void store(Block& block, const Code& key, const Code& value) const {
    if (is_array_) return block.assign(solved_[key], value);
    block.run(Code::call("store", Type::none, {solved_, key, value}));
  }

  void define_known() {
    Function known = draft_.begin("known", Type::number, rules_.names, rules_.has_list);
    known.comment =
        "What is known of a position. If nothing is, it goes on the stack, and this is -1.";
    known.parameters.resize(rules_.width());
    Block& body = known.body;
    draft_.tidy(body, rules_.width(), rules_.has_list);
    const Code key = draft_.held(body, "key", key_of(draft_.numbers(rules_.width())));
    if (is_array_)
      body.when(key >= solved_.length()).run(Code::call("grow", Type::none, {solved_, key + 1}));
    const Code found = body.declare(
        draft_.local("found"),
        is_array_ ? solved_[key] : Code::call("look_up", Type::number, {solved_, key}));
    body.when(found >= 0).give(found);
    body.when(is_equal(found, on_stack)).stop("play can come back to a position, and need not end");
    store(body, key, on_stack);
    body.append(stack_, key);
    body.give(not_known);
    known_ = draft_.define(std::move(known));
  }

  /// The value of the option, or the XOR of those of its parts.
  Code value_of(Block& block, const OptionCode& option) {
    const Code found = draft_.local("found");
    const Code total = draft_.local("total");
    const bool is_lone = option.parts.size() == 1;
    if (!is_lone) block.assign(total, 0);
    for_each_part(draft_, block, option, [&](Block& turn, const Codes& part) {
      turn.assign(found, Code::call(known_, Type::number, part));
      turn.when(found < 0).give(not_known);
      if (!is_lone) turn.update(total, Op::bit_xor, found);
    });
    return is_lone ? found : total;
  }

  void define_solve() {
    const bool draws = rules_.can_draw();
    const bool misere = draft_.job.game.misere() && !by_values_;
    Function solve = begin_on_position(draft_, "solve", Type::number);
    solve.comment = by_values_ ? "The least value that no move leads to."
                    : draws    ? "1 if the player to move wins, 0 if not, and 2 in a draw."
                               : "1 if the player to move wins, and 0 if not.";
    Block& body = solve.body;
    leave_if_over(draft_, body, [](const Condition& ending) {
      return std::optional<Code>(ending.drawn ? 2 : ending.won ? 1 : 0);
    });
    body.declare(draft_.local("found"));
    if (rules_.splits()) body.declare(draft_.local("total"));
    const Code options = draft_.local("options", Type::list);
    const Code result = draws || misere ? draft_.local("result") : 0;
    if (by_values_) body.declare(options);
    if (draws || misere) body.declare(result, misere ? 1 : 0);

    draft_.by_parity = true;
    for (const RulePlan& plan : plans_of(rules_)) {
      for_each_option(draft_, body, plan, [&](Block& block, const OptionCode& option) {
        const Code value = value_of(block, option);
        if (by_values_) return block.append(options, value);
        block.when(is_equal(value, 0)).give(1);
        if (draws || misere)
          block.assign(
              result,
              draws ? chosen(any_holds({is_equal(value, 2), is_equal(result, 2)}), 2, 0) : 0);
      });
    }
    draft_.by_parity = false;
    body.give(by_values_ ? Code::call("mex", Type::number, {options}) : result);
    solve_ = draft_.define(std::move(solve));
  }

  /// What is known may be of other parameters, or be too much to keep.
  void forget(Block& body) {
    Codes reasons;
    Codes chosen_before;
    for (const Code& parameter : draft_.parameters()) {
      chosen_before.push_back(draft_.global("solved_for_" + parameter.name, parameter.type));
      reasons.push_back(differs(parameter, chosen_before.back()));
    }
    if (!is_array_) reasons.push_back(solved_.length() > most_kept_positions);
    if (reasons.empty()) return;
    Block& forgetting = body.when(any_holds(reasons));
    forgetting.clear(solved_);
    for (std::size_t i = 0; i < chosen_before.size(); ++i)
      forgetting.assign(chosen_before[i], draft_.parameters()[i]);
  }

  std::string define_search(const std::string& name) {
    Function search = draft_.begin(name, Type::number, rules_.names, rules_.has_list);
    Block& body = search.body;
    forget(body);
    const Code found = body.declare(
        draft_.local("found"), Code::call(known_, Type::number, draft_.numbers(rules_.width())));
    Block& turn = body.repeat_while(stack_.length() > 0);
    const Code top = turn.declare(draft_.local("top", is_array_ ? Type::number : Type::list),
                                  stack_[stack_.length() - 1]);
    turn.assign(found, Code::call(solve_, Type::number,
                                  concatenated(numbers_of(top), draft_.parameters())));
    turn.when(found < 0).next_turn();
    store(turn, top, found);
    turn.run(Code::call("pop", Type::none, {stack_}));
    body.give(found);
    return draft_.define(std::move(search));
  }

  Draft& draft_;
  const RuleFile& rules_;
  bool by_values_;
  bool is_array_ = false;
  Code solved_;
  Code stack_;
  std::string known_;
  std::string solve_;
};

}  // namespace

Decider decider_by_search(Draft& draft) {
  const EmitJob& job = draft.job;
  assert(job.rules() != nullptr);
  const bool adds = job.game.ruleset().can_be_added(false) && !job.game.misere();
  if (!adds && (job.needs_values || job.rules()->splits()))
    throw Inexpressible(phrase("under misère play a table cannot add these parts up"));
  const bool by_values = adds && (job.needs_values || job.layout.is_sum || job.rules()->splits());
  return SearchWriter(draft, by_values).decider(by_values ? "grundy" : "outcome");
}

Decider values_by_search(Draft& draft, const std::string& name) {
  return SearchWriter(draft, true).decider(name);
}

}  // namespace boyi
