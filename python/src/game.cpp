#include "game.hpp"

namespace boyi::python {
namespace {

constexpr std::string_view moved_number = "a number that the function gives";

bool are_alike(const Limits& one, const Limits& other) {
  return one.max_seconds == other.max_seconds && one.max_memory == other.max_memory &&
         !one.guess == !other.guess && !one.trace == !other.trace;
}

/// A number beyond a word becomes the nearest, which the library refuses.
std::int64_t word_of(nb::handle value) {
  int overflow = 0;
  const nb::object exact = integer(value, moved_number);
  const std::int64_t word = PyLong_AsLongLongAndOverflow(exact.ptr(), &overflow);
  if (overflow < 0) refuse(value, moved_number, "0 or more");
  return overflow > 0 ? INT64_MAX : word;
}

void read_words(nb::handle position, std::vector<std::int64_t>& words) {
  words.clear();
  if (!is_row(position)) return words.push_back(word_of(position));
  for (const nb::handle number : position) words.push_back(word_of(number));
}

/// A move is a number, a row of numbers, or a row of such rows.
void collect(nb::handle function, std::span<const std::int64_t> from, MoveCollector& moves) {
  const nb::object arguments =
      tuple_of(from, [](std::int64_t n) { return checked(PyLong_FromLongLong(n)); });
  const nb::object given = checked(PyObject_CallObject(function.ptr(), arguments.ptr()));
  if (Py_TYPE(given.ptr())->tp_iter == nullptr && !is_row(given))
    refuse(given, "what the function returns", "an iterable of positions");
  std::vector<std::int64_t> words;
  for (const nb::handle move : given) {
    if (is_row(move) && nb::len(move) > 0 && is_row(checked(PySequence_GetItem(move.ptr(), 0)))) {
      std::vector<std::vector<std::int64_t>> parts;
      for (const nb::handle part : move) read_words(part, parts.emplace_back());
      moves.add_split(parts);
    } else {
      read_words(move, words);
      moves.add(words);
    }
  }
}

NativeGame from_function(nb::handle function, const nb::dict& options) {
  FunctionOptions wanted;
  read_option(options, "names", wanted.names);
  read_option(options, "name", wanted.name);
  read_option(options, "misere", wanted.misere);
  read_option(options, "splits", wanted.splits);
  read_option(options, "draws", wanted.draws);
  const auto moves = [function](std::span<const std::int64_t> from, MoveCollector& collector) {
    const auto step = [&] { collect(function, from, collector); };
    Call::in_python(std::ref(step));
  };
  return NativeGame(Call().result_of([&] { return game_from_function(moves, wanted); }));
}

/// The bytes that `data_of` reads.
nb::bytes words_of(nb::handle numbers, nb::handle name) {
  const auto label = as<std::string>(name, "a text");
  std::vector<std::int64_t> words;
  for (const nb::handle number : numbers) words.push_back(as<std::int64_t>(number, label));
  return nb::bytes(words.data(), words.size() * sizeof(std::int64_t));
}

DataSetting data_of(nb::handle data) {
  using enum DataSetting::Form;
  const std::map<std::string, DataSetting::Form> forms = {
      {"numbers", numbers}, {"pairs", pairs}, {"edges", edges}, {"arcs", arcs}};
  const nb::bytes bytes(data.attr("words"));
  DataSetting setting = {std::vector<std::int64_t>(bytes.size() / sizeof(std::int64_t)),
                         as<std::string>(data.attr("file"), "a file's name"),
                         forms.at(as<std::string>(data.attr("form"), "a text"))};
  std::copy_n(bytes.c_str(), bytes.size(), reinterpret_cast<char*>(setting.numbers.data()));
  return setting;
}

/// With the key `rules`, `name` is only what messages call the game.
NativeGame open_game(nb::handle name, const nb::dict& options) {
  Call call;
  const GameOptions wanted = game_options(options, call.limits());
  const auto spec = as<std::string>(name, "a game's name");
  std::optional<std::string> rules;
  read_option(options, "rules", rules);
  return NativeGame(call.result_of(
      [&] { return rules ? Game::from_rules(*rules, wanted, spec) : Game(spec, wanted); }));
}

nb::object pages() {
  return tuple_of(Call().result_of(catalogue), [](const GameInfo& page) {
    return to_python(std::vector{page.name, page.usage, page.position, page.move, page.theorem,
                                 page.source, page.example});
  });
}

}  // namespace

void NativeGame::with_solver(Call& call, const std::function<void(Solver&)>& work) {
  std::unique_ptr<Idle> own;
  if (!idle_.empty()) {
    own = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!own || !are_alike(own->limits, call.limits()))
    own = std::make_unique<Idle>(Idle{call.limits(), Solver(call.limits())});
  try {
    call.run([&] { work(own->solver); });
  } catch (const InputError&) {
    idle_.push_back(std::move(own));
    throw;
  }
  idle_.push_back(std::move(own));
}

NativeGame& native_of(nb::handle game) {
  const nb::object native = nb::getattr(game, "_native", nb::none());
  if (!nb::isinstance<NativeGame>(native)) refuse(game, "game", "a Game");
  return nb::cast<NativeGame&>(native);
}

GameOptions game_options(const nb::dict& options, const Limits& limits) {
  GameOptions wanted{.limits = limits};
  read_option(options, "misere", wanted.misere);
  read_option(options, "draws", wanted.draws);
  for (const auto [name, value] : nb::cast<nb::dict>(options["settings"])) {
    const auto parameter = as<std::string>(name, "a parameter's name");
    if (nb::isinstance<nb::str>(value)) {
      wanted.settings[parameter] = as<std::string>(value, "a text");
    } else {
      wanted.data[parameter] = data_of(value);
    }
  }
  return wanted;
}

Position position_of(const nb::tuple& arguments) {
  return as<Position>(arguments.size() == 1 ? nb::object(arguments[0]) : nb::object(arguments),
                      "a position's number");
}

void bind_games(nb::module_& module) {
  nb::class_<NativeGame>(module, "Game")
      .def("name", [](const NativeGame& self) { return to_python(self.game().name()); })
      .def("misere", [](const NativeGame& self) { return self.game().misere(); })
      .def("can_draw", [](const NativeGame& self) { return self.game().can_draw(); })
      .def("has_scores", [](const NativeGame& self) { return self.game().has_scores(); });
  module.def("words", words_of);
  module.def("open_game", open_game, nb::arg().none(), nb::arg());
  module.def("from_function", from_function);
  module.def("catalogue", pages);
  module.def(
      "decimal",
      [](nb::handle value, nb::handle name) {
        return to_python(as<Number>(value, as<std::string>(name, "a text")).get_str());
      },
      nb::arg().none(), nb::arg());
  module.def(
      "signed_decimal",
      [](nb::handle value, nb::handle name) {
        return to_python(signed_number(value, as<std::string>(name, "a text")).get_str());
      },
      nb::arg().none(), nb::arg());
}

}  // namespace boyi::python
