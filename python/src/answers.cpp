#include "answers.hpp"

#include <nanobind/ndarray.h>

#include <cassert>

namespace boyi::python {
namespace {

/// A frozen dataclass with slots. Its own `__init__` would take longer than a small answer does.
struct Record {
  /// The values are in the order of the fields.
  nb::object make(std::initializer_list<nb::handle> values) const {
    assert(values.size() == nb::len(fields));
    nb::object made = checked(PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type.ptr()), 0));
    Py_ssize_t i = 0;
    for (const nb::handle value : values) {
      PyObject* const field = PyTuple_GET_ITEM(fields.ptr(), i++);
      if (PyObject_GenericSetAttr(made.ptr(), field, value.ptr()) != 0) throw nb::python_error();
    }
    return made;
  }

  nb::handle type;
  nb::handle fields;
};

// These last as long as the process.
Record answer_record;
Record move_record;
Record part_record;
nb::handle outcome_members;
nb::handle basis_members;

void use_types(nb::handle answer, nb::handle move, nb::handle part, const nb::tuple& outcomes,
               const nb::tuple& bases) {
  const auto record = [](nb::handle type) {
    return Record{type.inc_ref(), nb::getattr(type, "__slots__").release()};
  };
  answer_record = record(answer);
  move_record = record(move);
  part_record = record(part);
  outcome_members = nb::handle(outcomes).inc_ref();
  basis_members = nb::handle(bases).inc_ref();
}

nb::object moves_to_python(const std::vector<Move>& moves) {
  return tuple_of(moves, move_to_python);
}

nb::object answer_to_python(const Answer& answer, const Owners& owners) {
  return answer_record.make(
      {outcome_to_python(answer.winner),
       PyTuple_GET_ITEM(basis_members.ptr(), static_cast<Py_ssize_t>(answer.basis)),
       owners.parts_to_python(answer.parts), moves_to_python(answer.moves),
       to_python(answer.grundy), to_python(answer.truncated), to_python(answer.moves_omitted),
       moves_to_python(answer.drawing_moves), to_python(answer.move_count),
       to_python(answer.length), to_python(answer.explanation),
       answer.line ? moves_to_python(answer.line->moves) : nb::none(),
       to_python(answer.line && answer.line->finished), to_python(answer.score)});
}

std::vector<Move> moves_of(nb::handle moves) {
  std::vector<Move> list;
  for (const nb::handle move : moves) list.push_back(move_of(move));
  return list;
}

nb::object answer_text(nb::handle answer) {
  const auto index_in = [&](nb::handle members, const char* field) {
    return nb::cast<int>(members.attr("index")(answer.attr(field)));
  };
  Answer own{.winner = static_cast<Player>(index_in(outcome_members, "winner")),
             .basis = static_cast<Basis>(index_in(basis_members, "basis")),
             .parts = Owners().read_parts(answer.attr("parts")),
             .moves = moves_of(answer.attr("moves")),
             .drawing_moves = moves_of(answer.attr("drawing_moves"))};
  const auto read_field = [&](const char* name, auto& field) {
    read(answer.attr(name), name, field);
  };
  read_field("truncated", own.truncated);
  read_field("moves_omitted", own.moves_omitted);
  read_field("move_count", own.move_count);
  read_field("length", own.length);
  read_field("explanation", own.explanation);
  if (!answer.attr("score").is_none()) own.score = signed_number(answer.attr("score"), "score");
  if (!answer.attr("line").is_none()) {
    own.line = {moves_of(answer.attr("line"))};
    read_field("line_finished", own.line->finished);
  }
  return to_python(Call().result_of([&] { return to_text(own); }));
}

/// In the order of the keywords of `solve`.
SolveOptions solve_options(const nb::tuple& given) {
  return {.max_moves = as<std::size_t>(given[0], "max_moves"),
          .count_moves = as<bool>(given[1], "count_moves"),
          .explain = as<bool>(given[2], "explain"),
          .line = as<bool>(given[3], "line"),
          .grundy = as<bool>(given[4], "grundy"),
          .length = as<bool>(given[5], "length")};
}

nb::object solve_position(NativeGame& native, nb::handle game, const nb::tuple& numbers,
                          const nb::tuple& options, const nb::dict& limits) {
  const Position position = position_of(numbers);
  const SolveOptions wanted = solve_options(options);
  Call call(limits);
  Answer answer;
  const auto work = [&](Solver& solver) { answer = solver.solve(native.game(), position, wanted); };
  native.with_solver(call, std::ref(work));
  return answer_to_python(answer, Owners(game));
}

nb::object solve_sum(const nb::tuple& parts, const nb::tuple& options, const nb::dict& limits) {
  Owners owners;
  const std::vector<Part> own = owners.read_parts(parts);
  const SolveOptions wanted = solve_options(options);
  Call call(limits);
  Answer answer;
  if (NativeGame* only = owners.only_game()) {
    only->with_solver(call, [&](Solver& solver) { answer = solver.solve(own, wanted); });
  } else {
    call.run([&] { answer = Solver(call.limits()).solve(own, wanted); });
  }
  return answer_to_python(answer, owners);
}

nb::object parts_of_position(nb::handle game, const nb::tuple& numbers) {
  const Game& own = native_of(game).game();
  const Position position = position_of(numbers);
  Call call;
  return Owners(game).parts_to_python(
      call.result_of([&] { return own.parts(position, call.limits()); }));
}

nb::object parts_after(const nb::tuple& parts, nb::handle move) {
  Owners owners;
  const std::vector<Part> own = owners.read_parts(parts);
  return owners.parts_to_python(after(own, move_of(move)));
}

void decide_array(NativeGame& native,
                  const nb::ndarray<const std::uint64_t, nb::ndim<2>, nb::c_contig>& rows,
                  const nb::ndarray<bool, nb::ndim<1>, nb::c_contig>& verdicts,
                  const nb::dict& limits) {
  Call call(limits);
  const std::span numbers(rows.data(), rows.size());
  const std::span results(verdicts.data(), verdicts.size());
  const std::size_t width = rows.shape(1);
  native.with_solver(call,
                     [&](Solver& solver) { solver.wins(native.game(), numbers, width, results); });
}

}  // namespace

std::vector<Part> Owners::read_parts(nb::handle parts) {
  std::vector<Part> own;
  const Ruleset* first_rules = nullptr;
  for (const nb::handle part : parts) {
    if (!part.type().is(part_record.type)) refuse(part, "each part", "a Part, from `Game.parts`");
    const nb::object game = part.attr("game");
    own.push_back(
        {native_of(game).game(), as<Position>(part.attr("position"), "a position's number")});
    const Ruleset* const rules = &own.back().game.ruleset();
    if (first_rules == nullptr) {
      first_rules = rules;
      first_ = game;
    }
    if (rules != first_rules) others_[rules] = game;
  }
  return own;
}

nb::object Owners::parts_to_python(const std::vector<Part>& parts) const {
  return tuple_of(parts, [&](const Part& part) {
    const auto other = others_.find(&part.game.ruleset());
    return part_record.make(
        {other != others_.end() ? other->second : first_, to_python(part.position)});
  });
}

Move move_of(nb::handle move) {
  if (!move.type().is(move_record.type)) refuse(move, "move", "a Move");
  return {as<std::size_t>(move.attr("part"), "part"),
          as<std::vector<Position>>(move.attr("to"), "a move's number"),
          as<std::int64_t>(move.attr("score"), "score"), as<bool>(move.attr("again"), "again")};
}

nb::object move_to_python(const Move& move) {
  return move_record.make(
      {to_python(move.part), to_python(move.to), nb::int_(move.score), to_python(move.again)});
}

nb::object outcome_to_python(Player outcome) {
  return nb::borrow(PyTuple_GET_ITEM(outcome_members.ptr(), static_cast<Py_ssize_t>(outcome)));
}

void bind_answers(nb::module_& module) {
  module.def("use_types", use_types);
  module.def("solve", solve_position);
  module.def("solve_sum", solve_sum);
  module.def("wins", decide_array);
  module.def("parts", parts_of_position);
  module.def("after", parts_after, nb::arg(), nb::arg().none());
  module.def("answer_text", answer_text);
}

}  // namespace boyi::python
