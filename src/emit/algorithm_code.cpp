// Theorems of the catalogue that are procedures. Each does what its file in games/ does.
#include <cmath>

#include "emit/fact_code.hpp"

namespace boyi {
namespace {

using AlgorithmType = Code::Type;

/// The losing starts are kept from one case to the next, while k stays the same.
std::string define_largest_term(Draft& draft) {
  const Code starts = draft.global(
      "starts", AlgorithmType::list,
      "The losing starts so far. Each is the last plus the least one that is 1/k of it or more.");
  const Code lag = draft.global("lag", AlgorithmType::number);
  const Code known_k = draft.global("starts_for", AlgorithmType::number);
  const Code n = draft.local("heap");
  const Code k = draft.local("factor");
  Function made = {.comment = "The largest losing start that fits in the heap.",
                   .name = draft.names.fresh("largest_term"),
                   .result = AlgorithmType::number,
                   .parameters = {n, k}};
  Block& body = made.body;
  body.when(n <= k).give(n);
  Block& anew = body.when(differs(k, known_k));
  anew.assign(known_k, k);
  anew.assign(starts, list_of({1}));
  anew.assign(lag, 0);
  Block& turn = body.repeat_while(Code::of_truth(true));
  const Code last = turn.declare(draft.local("term"), starts[starts.length() - 1]);
  turn.repeat_while(starts[lag] <= (last - 1) / k).update(lag, Op::add, 1);
  turn.when(n - last < starts[lag]).leave_loop();
  turn.append(starts, last + starts[lag]);
  body.give(starts[Code::call("rank", AlgorithmType::number, {starts, n}) - 1]);
  return draft.define(std::move(made));
}

/// Misère play, where every heap above 1 can be lowered: leaves 1 more 1s than a multiple.
void leave_ones(Draft& draft, Block& block, const Code& heaps, const Code& modulus) {
  const Code ones = block.declare(draft.local("ones"));
  const Code large = block.declare(draft.local("large"));
  const Code heap = draft.local("heap");
  Block& counting = block.each(heap, heaps);
  counting.when(is_equal(heap, 1)).update(ones, Op::add, 1);
  counting.when(heap > 1).update(large, Op::add, 1);

  Block& ending = block.when(large < modulus);
  const Code surplus = ending.declare(draft.local("spare"), (ones + modulus - 1) % modulus);
  const Code lacking = ending.declare(draft.local("lacking"),
                                      chosen(modulus <= surplus + large, modulus - surplus, 0));
  ending.when(lacking > 0).assign(surplus, 0);
  const Code i = draft.local("i");
  Block& turn = ending.count(i, 0, heaps.length() - 1);
  auto [is_large, is_small] = turn.when_or_else(heaps[i] > 1);
  is_large.assign(heaps[i], chosen(lacking > 0, 1, 0));
  is_large.update(lacking, Op::subtract, 1);
  Block& dropping = is_small.when(all_hold({is_equal(heaps[i], 1), surplus > 0}));
  dropping.assign(heaps[i], 0);
  dropping.update(surplus, Op::subtract, 1);
  ending.give(heaps);
}

void balance_columns(Draft& draft, Block& block, const Code& heaps, const Code& modulus) {
  const Code is_lowered = block.declare(draft.local("is_lowered", AlgorithmType::list));
  const Code place = block.declare(draft.local("place"), 1);
  const Code heap = draft.local("heap");
  Block& start = block.each(heap, heaps);
  start.append(is_lowered, 0);
  start.repeat_while(place <= heap / 2).update(place, Op::multiply, 2);

  Block& column = block.repeat_while(place > 0);
  const Code surplus = column.declare(draft.local("surplus"));
  const Code lowered = column.declare(draft.local("lowered"));
  const Code i = draft.local("i");
  const Code digit = heaps[i] / place % 2;
  Block& counting = column.count(i, 0, heaps.length() - 1);
  counting.update(heaps[i], Op::subtract, is_lowered[i] * digit * place);
  counting.update(surplus, Op::add, digit);
  counting.update(lowered, Op::add, is_lowered[i]);
  column.update(surplus, Op::remainder, modulus);
  const Code fills =
      column.declare(draft.local("fills", AlgorithmType::truth), modulus <= surplus + lowered);
  const Code changes =
      column.declare(draft.local("changes"), chosen(fills, modulus - surplus, surplus));
  Block& changing =
      column.count(i, 0, heaps.length() - 1)
          .when(all_hold({changes > 0, differs(chosen(fills, is_lowered[i], digit), 0)}));
  changing.update(heaps[i], Op::bit_xor, place);
  changing.assign(is_lowered[i], 1);
  changing.update(changes, Op::subtract, 1);
  column.update(place, Op::divide, 2);
}

}  // namespace

Decider decider_by_greedy_terms(Draft& draft, const Expr& k) {
  const Names& names = draft.job.shape().names;
  const std::string largest_term = define_largest_term(draft);
  const Code term = draft.local("term");
  // Beyond the range a larger k makes no difference to the terms.
  const auto factor = [&] {
    return draft.value(k.is_constant() && k.value > draft.bound && draft.bound < no_bound()
                           ? Expr::constant(std::max<Number>(draft.bound, 1))
                           : k);
  };
  const auto take_term = [&](Block& body) -> Block& {
    const Code& heap = draft.variables.at(0);
    Block& turn = body.repeat_while(heap > 0);
    turn.assign(term, Code::call(largest_term, AlgorithmType::number, {heap, factor()}));
    turn.update(heap, Op::subtract, term);
    return turn;
  };

  Function takes = draft.begin("winning_takes", AlgorithmType::list, names);
  takes.comment =
      "Taking the last terms wins if the term before them is out of the opponent's reach.";
  const Code heap = draft.variables.at(0);
  const Code found = takes.body.declare(draft.local("takes", AlgorithmType::list), list_of({heap}));
  takes.body.declare(term);
  take_term(takes.body).when(heap <= (term - 1) / factor()).append(found, heap);
  takes.body.give(Code::call("reversed_list", AlgorithmType::list, {found}));

  Function loses = draft.begin("loses", AlgorithmType::truth, names);
  loses.body.declare(term);
  take_term(loses.body);
  loses.body.give(any_holds({is_equal(term, 0), draft.variables.at(1) < term}));

  const double usual_k = k.is_constant() ? factor().low.get_d() : usual_size;
  const double top = std::min(draft.bound, largest_plain_number()).get_d();
  const double terms = top <= usual_k ? 0 : usual_k * (1 + std::log(top / usual_k));
  draft.demand.seconds += 2 * terms * draft.job.printer.seconds_per_move;
  draft.demand.bytes += 2 * terms * draft.job.printer.bytes_per_cell;
  return {.name = draft.define(std::move(loses)),
          .width = names.size(),
          .winning_takes = draft.define(std::move(takes))};
}

std::string define_move_by_columns(Draft& draft, const Expr& k) {
  Function made = draft.begin("after_winning_move", AlgorithmType::list, {"h"}, true);
  made.comment =
      "From the highest binary column down. A heap that has been lowered may have any digit from "
      "then on.\n"
      "If those heaps cannot fill a column up to a multiple of k + 1, the first others lose their "
      "1s.";
  Block& body = made.body;
  const Code heaps = body.declare(draft.local("heaps", AlgorithmType::list), draft.variables.at(0));
  const Expr most = Expr::make(Op::min, k, Expr::make(Op::length, {Expr{.op = Op::list_variable}}));
  const Code modulus = body.declare(draft.local("modulus"), draft.narrow(draft.value(most)) + 1);
  if (draft.job.game.misere()) leave_ones(draft, body, heaps, modulus);
  balance_columns(draft, body, heaps, modulus);
  body.give(heaps);
  return draft.define(std::move(made));
}

}  // namespace boyi
