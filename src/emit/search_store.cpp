#include "emit/search_store.hpp"

#include "emit/rule_code.hpp"
#include "emit/search_code.hpp"

namespace boyi {
namespace {

constexpr int on_stack = -2;
/// A table that has more positions than this is emptied before the next case.
constexpr int most_kept_positions = 1'000'000;
constexpr std::size_t widest_memo = 4;

}  // namespace

SearchStore::SearchStore(Draft& draft)
    : draft_(draft),
      rules_(*draft.job.rules()),
      is_patient_(draft.job.has_data() || rules_.has_scores) {
  Type type = !rules_.has_list && rules_.width() <= widest_memo ? Type::memo : Type::table;
  if (draft.job.has_data()) {
    draft.demand.depends_on_data = true;
  } else if (const bool is_array = choose_store(draft); !is_patient_) {
    type = is_array ? Type::cells : Type::table;
  }
  solved_ = draft.global("solved", type,
                         "-1 for a position that is not known, and -2 for one on the stack.");
  stack_ = draft.global("line_of_play", type == Type::cells ? Type::cells : Type::lists);
  if (is_patient_)
    room_ = draft.global("room", Type::number, "For more positions on the stack, in this pass.");
  define_known();
}

Code SearchStore::key_of(const Codes& numbers) {
  if (solved_.type != Type::cells) return draft_.row(numbers);
  Code cell = numbers[0];
  for (std::size_t i = 1; i < numbers.size(); ++i) cell = cell * side(i) + numbers[i];
  return cell;
}

Codes SearchStore::numbers_of(const Code& key) const {
  if (solved_.type != Type::cells) return numbers_in_row(draft_, key);
  Codes numbers(rules_.width());
  Code rest = key;
  for (std::size_t i = numbers.size(); i-- > 0; rest = rest / side(i))
    numbers[i] = i == 0 ? rest : rest % side(i);
  return numbers;
}

/// A memo takes the numbers, and the others the key.
Code SearchStore::stored(const Code& key, const Codes& numbers) const {
  if (solved_.type == Type::cells) return solved_[key];
  if (solved_.type == Type::table) return Code::call("look_up", Type::number, {solved_, key});
  return Code::call("recall", Type::number, concatenated({solved_}, numbers));
}

void SearchStore::store(Block& block, const Code& key, const Code& value) const {
  if (solved_.type == Type::cells) return block.assign(solved_[key], value);
  block.run(solved_.type == Type::table
                ? Code::call("store", Type::none, {solved_, key, value})
                : Code::call("keep", Type::none, concatenated({solved_, value}, numbers_of(key))));
}

void SearchStore::define_known() {
  Function known = draft_.begin("known", Type::number, rules_.names, rules_.has_list);
  known.comment =
      "What is known of a position. If nothing is, it goes on the stack, and this is -1.";
  known.parameters.resize(rules_.width());
  Block& body = known.body;
  draft_.tidy(body, rules_.width(), rules_.has_list);
  const Codes numbers = draft_.numbers(rules_.width());
  const Code key =
      solved_.type == Type::memo ? key_of(numbers) : draft_.held(body, "key", key_of(numbers));
  if (solved_.type == Type::cells)
    body.when(key >= solved_.length()).run(Code::call("grow", Type::none, {solved_, key + 1}));
  const Code found = body.declare(draft_.local("found"), stored(key, numbers));
  if (is_patient_) body.update(room_, Op::add, chosen(found >= 0, 1, -1));
  body.when(found >= 0).give(found);
  body.when(is_equal(found, on_stack)).stop("play can come back to a position, and need not end");
  if (!is_patient_) store(body, key, on_stack);
  body.append(stack_, key);
  body.give(not_known);
  known_ = draft_.define(std::move(known));
}

void SearchStore::begin(Block& block) {
  block.declare(draft_.local("found"));
  if (is_patient_) block.declare(draft_.local("is_whole", Type::truth), Code::of_truth(true));
}

void SearchStore::look_at(Block& block, const Codes& part, bool may_go_on,
                          FunctionRef<void(Block&, const Code&)> body) {
  const Code found = draft_.local("found");
  block.assign(found, Code::call(known_, Type::number, part));
  if (!is_patient_ || !may_go_on) {
    block.when(found < 0).give(not_known);
    return body(block, found);
  }
  auto [is_known, is_not] = block.when_or_else(found >= 0);
  body(is_known, found);
  is_not.when(room_ <= 0).give(not_known);
  is_not.assign(draft_.local("is_whole", Type::truth), Code::of_truth(false));
}

void SearchStore::finish(Block& block) {
  if (is_patient_) block.when(negation(draft_.local("is_whole", Type::truth))).give(not_known);
}

/// What is known may be of other parameters, or be too much to keep.
void SearchStore::forget(Block& body) {
  Codes reasons;
  Block notes;
  for (std::size_t i = 0; i < draft_.parameters().size(); ++i) {
    const Code parameter = draft_.parameters()[i];
    if (is_data(draft_.job.parameters()[i].kind)) continue;
    const Code before = draft_.global("solved_for_" + parameter.name, parameter.type);
    reasons.push_back(differs(parameter, before));
    notes.assign(before, parameter);
  }
  if (draft_.job.reads_data()) {
    reasons.push_back(draft_.has_new_data());
    notes.assign(draft_.has_new_data(), Code::of_truth(false));
  }
  if (solved_.type == Type::table) reasons.push_back(solved_.length() > most_kept_positions);
  if (reasons.empty()) return;
  Block& forgetting = body.when(any_holds(reasons));
  forgetting.clear(solved_);
  forgetting.splice(std::move(notes));
}

std::string SearchStore::define_search(const std::string& name, const std::string& solve,
                                       FunctionRef<Code(const Code&)> result) {
  Function search = draft_.begin(name, Type::number, rules_.names, rules_.has_list);
  Block& body = search.body;
  forget(body);
  const Code found = body.declare(draft_.local("found"),
                                  Code::call(known_, Type::number, draft_.numbers(rules_.width())));
  Block& turn = body.repeat_while(stack_.length() > 0);
  const Code top =
      turn.declare(draft_.local("top", solved_.type == Type::cells ? Type::number : Type::list),
                   stack_[stack_.length() - 1]);
  const Code pop = Code::call("pop", Type::none, {stack_});
  const Code depth = draft_.local("depth");
  if (is_patient_) {
    Block& again = turn.when(stored(top, numbers_of(top)) >= 0);
    again.run(pop);
    again.next_turn();
    store(turn, top, on_stack);
    turn.declare(depth, stack_.length());
    turn.assign(room_, 1);
  }
  turn.assign(found,
              Code::call(solve, Type::number, concatenated(numbers_of(top), draft_.parameters())));
  turn.when(found < 0).next_turn();
  store(turn, top, found);
  (is_patient_ ? turn.repeat_while(stack_.length() >= depth) : turn).run(pop);
  body.give(result(found));
  return draft_.define(std::move(search));
}

}  // namespace boyi
