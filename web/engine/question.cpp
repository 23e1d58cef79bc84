#include "question.hpp"

#include <algorithm>
#include <cstdio>

namespace boyi::web {
namespace {

std::string trimmed(std::string text) {
  text.erase(text.find_last_not_of(" \t") + 1);
  return text.erase(0, text.find_first_not_of(" \t"));
}

}  // namespace

std::optional<std::string> Question::typed(const char* field) const {
  std::string text = trimmed(fields_.value(field, ""));
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

std::optional<std::string> Question::exact(const char* field) const {
  std::string text = fields_.value(field, "");
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

std::vector<std::string> Question::typed_list(const char* field) const {
  std::vector<std::string> pieces;
  for (const Json& piece : fields_.value(field, Json::array())) pieces.push_back(trimmed(piece));
  return pieces;
}

std::optional<std::size_t> Question::heaps() const {
  constexpr int beyond_any_game = 1'000'000;
  const std::optional<std::string> text = typed("heaps");
  if (!text) return std::nullopt;
  return std::min<Number>(parse_number(*text), beyond_any_game).get_ui();
}

Limits Question::limits() const {
  const Json& seconds = fields_.at("seconds");
  Limits limits{
      .max_seconds = seconds.is_null() ? std::nullopt : std::optional(seconds.get<double>()),
      .max_memory = fields_.at("megabytes").get<std::uint64_t>() << 20};
  // The page tells a conjecture by the basis of the answer.
  if (flag("guess")) limits.guess = [](std::string_view /*conjecture*/) {};
  return limits;
}

GameOptions Question::game_options() const {
  return {.misere = flag("misere"), .limits = limits(), .draws = flag("draws")};
}

std::string Question::spec() const {
  std::string name = typed("game").value_or("");
  const std::string text = fields_.value("rules", "");
  // A name such as "rules.game:k=4" must not find the text of an earlier question.
  for (const char* file : {"rules.game", "edges.txt"}) std::remove(file);
  if (name == "rules.game") save_text(name, text);
  if (name != "graph" && name != "hackenbush" && name != "geography") return name;
  save_text("edges.txt", text);
  return name + ":edges.txt";
}

Json json_of(const Position& position) {
  Json list = Json::array();
  for (const Number& n : position) list.push_back(n.get_str());
  return list;
}

Json json_of(const Move& move) {
  Json to = Json::array();
  for (const Position& position : move.to) to.push_back(json_of(position));
  Json json = {{"part", move.part}, {"to", std::move(to)}};
  if (move.score != 0) json["score"] = std::to_string(move.score);
  if (move.again) json["again"] = true;
  return json;
}

Json json_of(const std::optional<Place>& place) {
  if (!place) return nullptr;
  return {{"file", place->file}, {"line", place->line}, {"column", place->column}};
}

}  // namespace boyi::web
