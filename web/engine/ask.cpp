// The module's one function: a question in JSON goes in, and a reply or a failure comes out.
#include <algorithm>
#include <map>
#include <new>

#include "boyi/language.hpp"
#include "question.hpp"

namespace boyi::web {
namespace {

Json catalogue_reply(const Question& /*question*/) {
  Json pages = Json::array();
  for (const GameInfo& page : catalogue()) {
    pages.push_back({{"name", page.name},
                     {"usage", page.usage},
                     {"position", page.position},
                     {"move", page.move},
                     {"theorem", page.theorem},
                     {"source", page.source},
                     {"example", page.example}});
  }
  return pages;
}

/// Whether the position may be left out, as it all has defaults.
bool has_start(const Game& game, const Limits& limits) {
  try {
    const std::vector<Part> parts = game.parts({}, limits);
    return parts.size() == 1 && (game.form().is_graph || !parts[0].position.empty());
  } catch (const Error&) {
    return false;
  }
}

Json form_reply(const Question& question) {
  std::vector<std::string> parameters;
  const Game game = family_member(question.spec(), question.game_options(), parameters);
  const PositionForm form = game.form();
  return {{"game", game.name()},
          {"names", form.names},
          {"defaults", form.defaults},
          {"separate", form.separate},
          {"counters", form.counters},
          {"list", form.list},
          {"hasStart", has_start(game, question.limits())}};
}

Json discover_reply(const Question& question) {
  std::vector<std::string> parameters = question.typed_list("parameters");
  const Game game = family_member(question.spec(), question.game_options(), parameters);
  const Discovery found = discover(game, {.limits = question.limits(),
                                          .heaps = question.heaps(),
                                          .claim = question.typed("claim"),
                                          .proof = question.flag("proof"),
                                          .parameters = parameters,
                                          .grundy = question.flag("grundy"),
                                          .lean = question.flag("lean")});
  return {{"discovery", Json::parse(to_json(found))},
          {"table", found.table},
          {"proof", found.proof},
          {"howToWin", found.how_to_win},
          {"lean", found.lean},
          {"noLean", found.no_lean},
          {"isLeast", found.is_least},
          {"place", json_of(found.place)}};
}

Json solve_reply(const Question& question) {
  const Answer answer =
      Solver(question.limits())
          .solve(question.game(), question.position(), {.explain = question.flag("explain")});
  Json words = Json::array();
  for (const Move& move : answer.drawing_moves.empty() ? answer.moves : answer.drawing_moves)
    words.push_back(describe(answer.parts, move));
  return {{"answer", Json::parse(to_json(answer))}, {"words", std::move(words)}};
}

Json losing_reply(const Question& question) {
  const auto number = [&](const char* field) -> std::optional<Number> {
    const std::optional<std::string> text = question.typed(field);
    return text ? std::optional(parse_number(*text)) : std::nullopt;
  };
  const LosingQuery query = {.first = number("first"),
                             .nth = number("nth"),
                             .upto = number("upto"),
                             .heaps = question.heaps(),
                             .ordered = question.flag("ordered")};
  Json positions = Json::array();
  const auto add = [&](const Position& position) { positions.push_back(json_of(position)); };
  for_each_losing(question.game(), query, add, question.limits());
  return positions;
}

Json verify_reply(const Question& question) {
  const std::string path = "given.proof";
  save_text(path, question["proof"].get<std::string>());
  return Json::parse(to_json(verify(open_input(path), question.limits())));
}

Json failure(const char* kind, const char* message) {
  return {{"failure", {{"kind", kind}, {"message", message}}}};
}

Json failure(const char* kind, const Error& error) {
  Json outcome = failure(kind, error.what());
  if (error.place()) outcome["failure"]["place"] = json_of(error.place());
  return outcome;
}

Json outcome_of(const char* text) {
  static const std::map<std::string, Json (*)(const Question&)> replies = {
      {"catalogue", catalogue_reply}, {"form", form_reply},       {"discover", discover_reply},
      {"solve", solve_reply},         {"losing", losing_reply},   {"emit", emit_reply},
      {"verify", verify_reply},       {"picture", picture_reply}, {"play", play_reply},
      {"text", text_reply},           {"batch", batch_reply},     {"hint", hint_reply}};
  try {
    const Question question(Json::parse(text));
    const LanguageScope language(question["language"] == "zh" ? Language::chinese
                                                              : Language::english);
    return {{"reply", replies.at(question["ask"])(question)}};
  } catch (const InputError& error) {
    return failure("input", error);
  } catch (const LimitError& error) {
    const LimitError::Cause cause = error.cause();
    const bool ran_out = cause == LimitError::Cause::time || cause == LimitError::Cause::memory;
    return failure(ran_out ? "limit" : "unanswered", error);
  } catch (const Error& error) {
    return failure("unanswered", error);
  } catch (const std::bad_alloc&) {
    return failure("memory", "");
  } catch (const std::exception& error) {
    return failure("crash", error.what());
  }
}

}  // namespace
}  // namespace boyi::web

/// The text that it returns lasts until the next call.
extern "C" const char* boyi_ask(const char* question) {
  using boyi::web::Json;
  static std::string text;
  text = boyi::web::outcome_of(question).dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.c_str();
}
