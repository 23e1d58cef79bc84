#include "queries.hpp"

#include <nanobind/ndarray.h>

#include <algorithm>
#include <array>

#include "boyi/plot.hpp"
#include "formulas.hpp"
#include "game.hpp"

namespace boyi::python {
namespace {

class Fields {
 public:
  template <class T>
  Fields& add(const char* name, const T& value) {
    dict_[name] = to_python(value);
    return *this;
  }
  /// None for an empty one.
  Fields& add_text(const char* name, const std::string& text) {
    return add(name, text.empty() ? std::nullopt : std::optional(text));
  }
  nb::dict& dict() { return dict_; }

 private:
  nb::dict dict_;
};

template <class Enum, std::size_t Count>
std::string word_for(Enum value, const std::array<const char*, Count>& words) {
  return words.at(static_cast<std::size_t>(value));
}

TableOptions table_options(const nb::dict& options, const Limits& limits) {
  TableOptions wanted{.limits = limits};
  wanted.threads = static_cast<unsigned>(
      std::min<std::size_t>(as<std::size_t>(options["threads"], "threads"), UINT_MAX));
  if (!options["checkpoint"].is_none())
    wanted.checkpoint = path_of(options["checkpoint"], "checkpoint");
  read_option(options, "heaps", wanted.heaps);
  return wanted;
}

/// The array owns the library's own vector, so nothing is copied.
/// `Make` is `grundy_table` or `score_table`.
template <class Table, Table (*Make)(const Game&, const Number&, const TableOptions&)>
nb::ndarray<nb::numpy, typename decltype(Table::values)::value_type> table(const NativeGame& native,
                                                                           const nb::dict& options,
                                                                           const nb::dict& limits) {
  Call call(limits, std::nullopt);
  const auto upto = as<Number>(options["upto"], "upto");
  const TableOptions wanted = table_options(options, call.limits());
  auto made =
      std::make_unique<Table>(call.result_of([&] { return Make(native.game(), upto, wanted); }));
  const nb::capsule owner(made.get(),
                          [](void* held) noexcept { delete static_cast<Table*>(held); });
  Table& held = *made.release();
  const std::vector<std::size_t> shape(held.width, upto.get_ui() + 1);
  return {held.values.data(), shape.size(), shape.data(), owner};
}

nb::dict period(const NativeGame& native, const nb::dict& options, const nb::dict& limits) {
  Call call(limits, std::nullopt);
  PeriodOptions wanted{.table = table_options(options, call.limits())};
  read_option(options, "upto", wanted.upto);
  read_option(options, "outcomes", wanted.outcomes);
  read_option(options, "stats", wanted.stats);
  Period found;
  std::string text;
  call.run([&] { text = to_text(found = find_period(native.game(), wanted)); });
  Fields fields;
  fields.add("game", found.game)
      .add("basis", std::string(found.period ? "proved" : "none"))
      .add("period", found.period)
      .add("preperiod", found.preperiod)
      .add("computed", found.computed)
      .add("max_grundy", found.max_grundy)
      .add("max_at", found.max_at)
      .add("stopped", found.stopped)
      .add_text("limit", found.limit)
      .add("text", text);
  if (found.stats) fields.add("losing", found.stats->losing);
  if (const auto rare = found.stats ? found.stats->rare : std::nullopt) {
    fields.add("mask", std::size_t{rare->mask})
        .add("by_parity", rare->by_parity)
        .add("rare", rare->count)
        .add("last_rare", rare->last);
  }
  return fields.dict();
}

/// None, or for each case the fields of Python's `StrategyCase`.
nb::object strategy_to_python(const std::optional<std::vector<StrategyCase>>& strategy) {
  if (!strategy) return nb::none();
  return tuple_of(*strategy, [](const StrategyCase& one) {
    return Fields()
        .add("when", one.when)
        .add("to", one.to)
        .add("parts", one.parts)
        .add("words", one.words)
        .dict();
  });
}

nb::dict discovery_fields(const Discovery& found, const std::string& text) {
  constexpr std::array statuses = {"proved", "conjectured", "refuted", "none"};
  constexpr std::array obstacles = {"limit", "rules", "no-fit", "endless"};
  Fields fields;
  fields.add("basis", word_for(found.status, statuses))
      .add("formula", found.formula)
      .add("statement", found.statement)
      .add_text("kind", found.kind)
      .add_text("obstacle", found.obstacle ? word_for(*found.obstacle, obstacles) : "")
      .add("counterexample", found.counterexample)
      .add_text("conjecture", found.conjecture)
      .add("method", found.method)
      .add("checked_upto", found.checked_upto)
      .add("names", found.names)
      .add("first_losing", found.first_losing)
      .add("first_values", found.first_values)
      .add("listed_below", found.listed_below)
      .add("proved_heaps", found.proved_heaps)
      .add_text("proof", found.proof)
      .add_text("dot", found.dot)
      .add_text("no_walnut", found.no_walnut)
      .add_text("no_strategy", found.no_strategy)
      .add("argument", found.argument)
      .add("notes", found.notes)
      .add_text("lean", found.lean)
      .add_text("no_lean", found.no_lean)
      .add("text", text);
  fields.dict()["strategy"] = strategy_to_python(found.strategy);
  fields.dict()["walnut"] = tuple_of(found.walnut, [](const OutputFile& file) {
    return to_python(std::vector{file.path, file.text});
  });
  return fields.dict();
}

/// `game` is a native one, or a catalogue name that may lack its parameters.
nb::dict find_pattern(nb::handle game, const nb::dict& options, const nb::dict& limits) {
  Call call(limits);
  DiscoverOptions wanted{.limits = call.limits()};
  read_option(options, "heaps", wanted.heaps);
  read_option(options, "claim", wanted.claim);
  read_option(options, "proof", wanted.proof);
  read_option(options, "walnut", wanted.walnut);
  read_option(options, "for_", wanted.parameters);
  read_option(options, "grundy", wanted.grundy);
  read_option(options, "strategy", wanted.strategy);
  read_option(options, "lean", wanted.lean);
  const Game own = [&] {
    if (nb::isinstance<NativeGame>(game)) return nb::cast<NativeGame&>(game).game();
    const auto spec = as<std::string>(game, "a game's name");
    const GameOptions member = game_options(options, call.limits());
    return call.result_of([&] { return family_member(spec, member, wanted.parameters); });
  }();
  Discovery found;
  std::string text;
  std::optional<PositionFormula> formula;
  call.run([&] {
    found = discover(own, wanted);
    formula = formula_of(found, own, wanted);
    text = to_text(found) + note_for_python(found.formula.value_or("") + found.conjecture);
  });
  nb::dict fields = discovery_fields(found, text);
  fields["meaning"] = formula_to_python(formula);
  return fields;
}

nb::dict check_proof(const nb::dict& options, const nb::dict& limits) {
  const auto proof = as<std::string>(options["proof"], "proof");
  const std::string path = options.contains("path") ? path_of(options["path"], "proof") : "";
  std::optional<Game> game;
  if (!options["game"].is_none()) game = native_of(options["game"]).game();
  const Reader read_text = [rest = std::string_view(proof)](std::span<char> buffer) mutable {
    const std::size_t count = rest.copy(buffer.data(), buffer.size());
    rest.remove_prefix(count);
    return count;
  };
  Call call(limits);
  Verification found;
  std::optional<PositionFormula> formula;
  std::string text;
  call.run([&] {
    // A path may be a pipe, which can be read only once.
    std::string copy;
    const Reader source = path.empty() ? read_text : open_input(path);
    const auto read_and_copy = [&](std::span<char> buffer) {
      const std::size_t count = source(buffer);
      copy.append(buffer.data(), count);
      return count;
    };
    found = verify(read_and_copy, call.limits(), game);
    if (found.formula) formula = formula_of_proof(copy, call.limits());
    text = to_text(found) + note_for_python(found.formula.value_or(""));
  });
  nb::dict fields = Fields()
                        .add("holds", found.holds)
                        .add("statement", found.statement)
                        .add("formula", found.formula)
                        .add_text("flaw", found.flaw)
                        .add("rules", found.rules)
                        .add("method", found.method)
                        .add("text", text)
                        .dict();
  fields["strategy"] = strategy_to_python(found.strategy);
  fields["meaning"] = formula_to_python(formula);
  return fields;
}

ProgramLanguage program_language(nb::handle value) {
  const auto name = as<std::string>(value, "language");
  if (name != "cpp" && name != "python") refuse(value, "language", "'cpp' or 'python'");
  return name == "cpp" ? ProgramLanguage::cpp : ProgramLanguage::python;
}

nb::object write_judge_program(nb::handle name, nb::handle language) {
  Call call{nb::dict()};
  const auto format = as<std::string>(name, "a judge's format");
  const ProgramLanguage wanted = program_language(language);
  return to_python(call.result_of([&] { return emit_judge(format, wanted); }));
}

/// The game is given as to `open_game`, as its parameters may be part of the input.
nb::object write_program(nb::handle name, const nb::dict& options, const nb::dict& limits) {
  Call call(limits);
  EmitOptions wanted{{.game = game_options(options, call.limits()), .limits = call.limits()}};
  BatchOptions& layout = wanted.batch;
  read_option(options, "heaps", wanted.heaps);
  read_option(options, "upto", wanted.upto);
  read_option(options, "input", layout.input);
  read_option(options, "until", layout.until);
  read_option(options, "print", layout.print);
  read_option(options, "print_lost", layout.print_lost);
  read_option(options, "move", layout.move);
  read_option(options, "between", layout.between);
  read_option(options, "join", layout.join);
  read_option(options, "claim", wanted.claim);
  read_option(options, "grundy", wanted.grundy);
  if (options.contains("language")) wanted.language = program_language(options["language"]);
  read_option(options, "cases", layout.cases);
  read_option(options, "counted", layout.counted);
  read_option(options, "columns", layout.columns);
  read_option(options, "skip", layout.skip);
  const auto say = as<std::vector<std::string>>(options["say"], "say");
  if (say.size() < 2 || say.size() > 3 || std::ranges::count(say, "") > 0)
    refuse(options["say"], "say", "two words, and perhaps a third for a draw");
  layout.say_first = say[0];
  layout.say_second = say[1];
  if (say.size() == 3) layout.say_draw = say[2];
  const auto spec = as<std::string>(name, "a game's name");
  std::optional<std::string> rules;
  read_option(options, "rules", rules);
  return to_python(call.result_of(
      [&] { return rules ? emit_rules(*rules, wanted, spec) : emit(spec, wanted); }));
}

nb::tuple picture(const NativeGame& native, const nb::dict& options, const nb::dict& limits) {
  Call call(limits);
  PlotOptions wanted{.limits = call.limits()};
  if (!native.game().form().is_graph) read_option(options, "upto", wanted.upto);
  read_option(options, "grundy", wanted.grundy);
  read_option(options, "at", wanted.at);
  read_option(options, "heaps", wanted.heaps);
  const Picture drawn = call.result_of([&] { return draw(native.game(), wanted); });
  return nb::make_tuple(to_python(drawn.svg), nb::bytes(drawn.png.data(), drawn.png.size()));
}

void save(nb::handle path, nb::handle content) {
  const std::string name = path_of(path, "path");
  const auto bytes = as<std::string>(content, "a file's content");
  Call().run([&] { save_text(name, bytes); });
}

}  // namespace

void bind_queries(nb::module_& module) {
  module.def("table", table<GrundyTable, grundy_table>);
  module.def("margins", table<ScoreTable, score_table>);
  module.attr("no_margin") = ScoreTable::no_position;
  module.def("period", period);
  module.def("discover", find_pattern);
  module.def("verify", check_proof);
  module.def("emit", write_program);
  module.def("emit_judge", write_judge_program);
  module.def("plot", picture);
  module.def("save", save, nb::arg().none(), nb::arg());
}

}  // namespace boyi::python
