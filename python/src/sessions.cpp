#include "sessions.hpp"

#include "answers.hpp"

namespace boyi::python {
namespace {

/// Holds an object, and runs the calls on it within its limits. As with a generator, a call that
/// comes while another runs is refused.
template <class Object>
class Turns {
 public:
  Turns(Object object, const nb::dict& limits)
      : object_(std::make_unique<Object>(std::move(object))), limits_(limits) {}

  template <class Work>
  auto take(const Work& work) {
    if (is_busy_) throw Error("this object is already at work, and serves one call at a time");
    if (!object_) throw Error("this object ran out of memory, and cannot go on");
    is_busy_ = true;
    const auto end = [](bool* busy) { *busy = false; };
    const std::unique_ptr<bool, decltype(end)> turn(&is_busy_, end);
    try {
      return Call(nb::borrow<nb::dict>(limits_)).result_of([&] { return work(*object_); });
    } catch (const std::bad_alloc&) {
      object_.reset();  // As `make_gmp_throw` demands.
      throw;
    }
  }

 private:
  std::unique_ptr<Object> object_;
  nb::handle limits_;
  bool is_busy_ = false;  // Guarded by the GIL.
};

using NativeCursor = Turns<LosingCursor>;

LosingQuery losing_query(const nb::dict& options) {
  LosingQuery query;
  read_option(options, "first", query.first);
  read_option(options, "nth", query.nth);
  read_option(options, "upto", query.upto);
  read_option(options, "from_", query.from);
  read_option(options, "heaps", query.heaps);
  read_option(options, "where", query.where);
  read_option(options, "winning", query.winning);
  read_option(options, "ordered", query.ordered);
  read_option(options, "mod", query.mod);
  std::size_t threads = 1;
  read_option(options, "threads", threads);
  query.threads = static_cast<unsigned>(std::min<std::size_t>(threads, UINT_MAX));
  return query;
}

NativeCursor open_cursor(const NativeGame& native, const nb::dict& options,
                         const nb::dict& limits) {
  const LosingQuery query = losing_query(options);
  Call call(limits);
  return {call.result_of([&] { return LosingCursor(native.game(), query, call.limits()); }),
          limits};
}

/// The key `total` asks for that, the key `sum` for the sum, and neither for the count.
nb::object tally(const NativeGame& native, const nb::dict& options, const nb::dict& limits) {
  const LosingQuery query = losing_query(options);
  const bool sums = options.contains("sum");
  std::optional<std::string> total;
  if (options.contains("total")) total = as<std::string>(options["total"], "total");
  Call call(limits);
  return to_python(call.result_of([&] {
    if (total) return total_losing(native.game(), query, *total, call.limits());
    return (sums ? sum_losing : count_losing)(native.game(), query, call.limits());
  }));
}

class NativeMatch {
 public:
  NativeMatch(const nb::tuple& parts, const nb::dict& limits)
      : turns_(start(owners_.read_parts(parts), limits), limits) {}

  /// The result of a member of `Match` that has no operand.
  template <auto Member>
  nb::object ask() {
    return to_python(turns_.take([&](Match& match) { return (match.*Member)(); }));
  }

  nb::object parts() {
    return owners_.parts_to_python(turns_.take([&](Match& match) { return match.parts(); }));
  }

  /// Who moves, and the totals.
  nb::tuple turn() {
    const Turn now = turns_.take([&](Match& match) { return match.turn(); });
    return nb::make_tuple(
        outcome_to_python(now.mover),
        tuple_of(now.totals, [](const Number& total) { return to_python(total); }));
  }

  nb::object winner() {
    return outcome_to_python(turns_.take([&](Match& match) { return match.winner(); }));
  }

  nb::object best_move() {
    return move_to_python(turns_.take([&](Match& match) { return match.best_move(); }));
  }

  nb::tuple hint() {
    const Hint found = turns_.take([&](Match& match) { return match.hint(); });
    return nb::make_tuple(move_to_python(found.move), to_python(found.reason));
  }

  nb::object read_move(nb::handle text) {
    const auto words = as<std::string>(text, "text");
    return move_to_python(turns_.take([&](Match& match) { return match.read_move(words); }));
  }

  nb::object describe(nb::handle move) {
    const Move own = move_of(move);
    return to_python(turns_.take([&](Match& match) {
      match.play(own);  // Only a legal move has words.
      match.undo();
      return match.describe(own);
    }));
  }

  void play(nb::handle move) {
    const Move own = move_of(move);
    turns_.take([&](Match& match) {
      match.play(own);
      return true;
    });
  }

  void undo() {
    turns_.take([&](Match& match) {
      match.undo();
      return true;
    });
  }

 private:
  static Match start(const std::vector<Part>& parts, const nb::dict& limits) {
    Call call(limits);
    return call.result_of([&] { return Match(parts, call.limits()); });
  }

  Owners owners_;
  Turns<Match> turns_;
};

}  // namespace

void bind_sessions(nb::module_& module) {
  nb::class_<NativeCursor>(module, "Cursor").def("next", [](NativeCursor& self) {
    return to_python(self.take([](LosingCursor& cursor) { return cursor.next(); }));
  });
  module.def("open_cursor", open_cursor);
  module.def("tally", tally);

  nb::class_<NativeMatch>(module, "Match")
      .def(nb::init<const nb::tuple&, const nb::dict&>())
      .def("parts", &NativeMatch::parts)
      .def("moves_played", &NativeMatch::ask<&Match::moves_played>)
      .def("over", &NativeMatch::ask<&Match::over>)
      .def("repeated", &NativeMatch::ask<&Match::repeated>)
      .def("examples", &NativeMatch::ask<&Match::examples>)
      .def("picture", &NativeMatch::ask<&Match::picture>)
      .def("turn", &NativeMatch::turn)
      .def("winner", &NativeMatch::winner)
      .def("best_move", &NativeMatch::best_move)
      .def("hint", &NativeMatch::hint)
      .def("read_move", &NativeMatch::read_move, nb::arg().none())
      .def("describe", &NativeMatch::describe, nb::arg().none())
      .def("play", &NativeMatch::play, nb::arg().none())
      .def("undo", &NativeMatch::undo);
}

}  // namespace boyi::python
