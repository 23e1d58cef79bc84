// The deciders of the catalogue's games on graphs. A program has the graph as the list of its
// edges' ends, and answers for the start of a game.
#include "emit/fact_code.hpp"

namespace boyi {
namespace {

Code parameter_of(Draft& draft, const std::string& name) {
  const std::vector<Parameter> all = draft.job.all_parameters();
  const Expr& value = std::ranges::find(all, name, &Parameter::name)->value;
  if (value.op == Op::data)
    return draft.table("ends", to_position(value.data->numbers()), "Of each edge in turn.");
  return draft.narrow(draft.value(value));
}

}  // namespace

Decider decider_by_fusion(Draft& draft) {
  Function made = draft.begin("grundy", Code::Type::number, {"h"}, true);
  made.body.when(draft.variables.at(0).length() > 0).stop("this program starts with no edge cut");
  made.body.give(Code::call("bush_value", Code::Type::number,
                            {parameter_of(draft, "G"), parameter_of(draft, "root")}));
  return {.kind = Decider::Kind::grundy,
          .name = draft.define(std::move(made)),
          .result = Code::Type::number,
          .high = INT32_MAX,
          .theorem =
              "fuse the vertices of each cycle. Then a loop has the Grundy value 1,\nan edge under "
              "the value v "
              "has v + 1, and what meets at a vertex adds by XOR.",
          .width = 1,
          .takes_list = true};
}

Decider decider_by_matching(Draft& draft) {
  Function made = draft.begin("loses", Code::Type::truth, {"h"}, true);
  const Code path = draft.variables.at(0);
  const Code left = parameter_of(draft, "left");
  const Code always = draft.global("is_always_matched", Code::Type::list);
  const Code last_left = draft.global("matched_for_left", Code::Type::number);
  made.body.when(differs(path.length(), 1)).stop("this program starts from one vertex");
  Block& anew = made.body.when(
      any_holds({draft.has_new_data(), is_equal(always.length(), 0), differs(left, last_left)}));
  anew.assign(always,
              Code::call("always_matched", Code::Type::list, {parameter_of(draft, "G"), left}));
  anew.assign(last_left, left);
  anew.assign(draft.has_new_data(), Code::of_truth(false));
  made.body.give(any_holds({path[0] >= always.length(), is_equal(always[path[0]], 0)}));
  return {.name = draft.define(std::move(made)),
          .theorem =
              "the player to move wins exactly when every maximum matching covers the token.\nIt "
              "stops at a "
              "graph that is not bipartite.",
          .width = 1,
          .takes_list = true};
}

}  // namespace boyi
