// The function that solves one position from what is known of its options, for each thing that a
// search may be after.
#include "emit/search_code.hpp"

#include "emit/rule_code.hpp"
#include "emit/search_store.hpp"

namespace boyi {
namespace {

class SearchWriter {
 public:
  SearchWriter(Draft& draft, Decider::Kind kind)
      : draft_(following(draft)), rules_(*draft.job.rules()), kind_(kind), store_(draft) {}

  Decider decider(const std::string& name) {
    const auto result = [&](const Code& found) {
      return kind_ == Kind::score ? found - zero_ : found;
    };
    return {
        .kind = kind_,
        .name = store_.define_search(name, define_solve(), result),
        .result = Type::number,
        .high = kind_ == Kind::score ? zero_.high : Number(kind_ == Kind::outcome ? 2 : INT32_MAX),
        .theorem = "No pattern is used: the positions are solved from the rules.",
        .width = rules_.width(),
        .takes_list = rules_.has_list,
        .is_search = true};
  }

 private:
  using Type = Code::Type;
  using Kind = Decider::Kind;

  static Draft& following(Draft& draft) {
    follow_moves(draft);
    draft.may_stop = true;
    return draft;
  }

  bool draws() const { return kind_ == Kind::outcome && rules_.can_draw(); }
  bool is_misere() const { return kind_ == Kind::outcome && draft_.job.game.misere(); }

  std::string comment() const {
    if (kind_ == Kind::grundy) return "The least value that no move leads to.";
    if (kind_ == Kind::score) return "The total of the player to move less the other's, plus 2^62.";
    if (kind_ == Kind::suspense)
      return "How long it lasts when its winner stalls and its loser hurries.";
    if (kind_ == Kind::heat)
      return "0 with no move, and 1 if a move wins at once. Otherwise 2 plus the Grundy value, "
             "with no move to a 1 counted.";
    return draws() ? "1 if the player to move wins, 0 if not, and 2 in a draw."
                   : "1 if the player to move wins, and 0 if not.";
  }

  /// With the value of the option, or that of its parts together.
  void with_value(Block& block, const OptionCode& option,
                  FunctionRef<void(Block&, const Code&)> body) {
    if (option.parts.size() == 1) return store_.look_at(block, option.parts[0], true, body);
    const Code total = draft_.local("total");
    block.assign(total, kind_ == Kind::heat ? -1 : 0);
    for_each_part(draft_, block, option, [&](Block& turn, const Codes& part) {
      store_.look_at(turn, part, false, [&](Block& known, const Code& found) {
        if (kind_ == Kind::heat) return known.assign(total, with_heat(total, found));
        known.update(total, Op::bit_xor, found);
      });
    });
    body(block, total);
  }

  void add_option(Block& block, const Rule& rule, const Code& value) {
    if (kind_ == Kind::grundy) return block.append(options_, value);
    if (kind_ == Kind::score) {
      const Code worth = worth_of_move(draft_, rule, value - zero_) + zero_;
      return block.assign(result_, Code::operation(Op::max, {result_, worth}));
    }
    if (kind_ == Kind::suspense) {
      const Code is_odd = differs(result_ % 2, 0);
      const Code is_better = chosen(is_equal(value % 2, 0), any_holds({is_odd, result_ < value}),
                                    all_hold({is_odd, value < result_}));
      return block.when(any_holds({result_ < 0, is_better})).assign(result_, value);
    }
    block.when(kind_ == Kind::heat ? value <= 0 : is_equal(value, 0)).give(1);
    if (kind_ == Kind::heat) {
      block.assign(result_, 2);
      block.when(value > 1).append(options_, value - 2);
    } else if (draws() || is_misere()) {
      block.assign(
          result_,
          draws() ? chosen(any_holds({is_equal(value, 2), is_equal(result_, 2)}), 2, 0) : 0);
    }
  }

  Code final_value() const {
    const Code mex = Code::call("mex", Type::number, {options_});
    if (kind_ == Kind::grundy || kind_ == Kind::heat)
      return kind_ == Kind::heat ? result_ + mex : mex;
    if (kind_ == Kind::score) return chosen(result_ < 0, zero_, result_);
    if (kind_ == Kind::suspense) return result_ + 1;
    return draws() || is_misere() ? result_ : 0;
  }

  std::string define_solve() {
    Function solve = begin_on_position(draft_, "solve", Type::number);
    solve.comment = comment();
    Block& body = solve.body;
    leave_if_over(draft_, body, [](const Condition& ending) {
      return std::optional<Code>(ending.drawn ? 2 : ending.won ? 1 : 0);
    });
    store_.begin(body);
    if (rules_.splits()) body.declare(draft_.local("total"));
    if (kind_ == Kind::grundy || kind_ == Kind::heat) body.declare(options_);
    if (kind_ == Kind::score || kind_ == Kind::suspense) body.declare(result_, -1);
    if (kind_ == Kind::heat || draws() || is_misere()) body.declare(result_, is_misere() ? 1 : 0);

    draft_.by_parity = true;
    for (const RulePlan& plan : plans_of(rules_)) {
      for_each_option(draft_, body, plan, [&](Block& block, const OptionCode& option) {
        with_value(block, option,
                   [&](Block& known, const Code& value) { add_option(known, plan.rule, value); });
      });
    }
    draft_.by_parity = false;
    store_.finish(body);
    body.give(final_value());
    return draft_.define(std::move(solve));
  }

  Draft& draft_;
  const RuleFile& rules_;
  Kind kind_;
  SearchStore store_;
  Code zero_ = Code::constant(to_number(word_limit));  // What is stored for the margin 0.
  Code options_ = draft_.local("options", Type::list);
  Code result_ = draft_.local("result");
};

}  // namespace

Code worth_of_move(Draft& draft, const Rule& rule, const Code& margin) {
  const Code gain = draft.narrow(draft.value(rule.score.value_or(Expr())));
  return Code::call("added", Code::Type::number, {gain, rule.again ? margin : Code(0) - margin});
}

Decider decider_by_search(Draft& draft) {
  using enum Decider::Kind;
  const EmitJob& job = draft.job;
  assert(job.rules() != nullptr);
  if (job.shape().has_scores) return SearchWriter(draft, score).decider("margin");
  if (job.shape().joining == Joining::together)
    return SearchWriter(draft, suspense).decider("suspense");
  if (job.shape().joining == Joining::first_to_end)
    return SearchWriter(draft, heat).decider("heat");
  const bool adds = job.game.ruleset().can_be_added(false) && !job.game.misere();
  if (!adds && (job.needs_values || job.rules()->splits()))
    throw Inexpressible(phrase("under misère play a table cannot add these parts up"));
  const bool by_values = adds && (job.needs_values || job.layout.is_sum || job.rules()->splits());
  return SearchWriter(draft, by_values ? grundy : outcome)
      .decider(by_values ? "grundy" : "outcome");
}

Decider values_by_search(Draft& draft, const std::string& name) {
  return SearchWriter(draft, Decider::Kind::grundy).decider(name);
}

}  // namespace boyi
