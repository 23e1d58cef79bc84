// A question from the page, which comes as JSON, and the replies to each kind.
// web/src/engine/protocol.ts states the fields of both.
#pragma once

#include <nlohmann/json.hpp>

#include "boyi/boyi.hpp"

namespace boyi::web {

using Json = nlohmann::json;

class Question {
 public:
  explicit Question(Json fields) : fields_(std::move(fields)) {}

  const Json& operator[](const char* field) const { return fields_.at(field); }
  bool flag(const char* field) const { return fields_.value(field, false); }
  /// What was typed in a box, unless that is blank.
  std::optional<std::string> typed(const char* field) const;
  /// The same with its spaces, which count in a template.
  std::optional<std::string> exact(const char* field) const;
  /// What was typed, parted at commas.
  std::vector<std::string> typed_list(const char* field) const;
  std::optional<std::size_t> heaps() const;

  Limits limits() const;
  GameOptions game_options() const;
  /// The game's name for the library. If it names a file, the editor's text is put there.
  std::string spec() const;
  Game game() const { return Game(spec(), game_options()); }
  Position position() const { return parse_position(typed("position").value_or("")); }

 private:
  Json fields_;
};

/// Numbers travel as decimal strings, since JavaScript would round them.
Json json_of(const Position& position);
Json json_of(const Move& move);
/// Null if there is none.
Json json_of(const std::optional<Place>& place);

Json batch_reply(const Question& question);
Json emit_reply(const Question& question);
Json hint_reply(const Question& question);
Json picture_reply(const Question& question);
Json play_reply(const Question& question);
Json text_reply(const Question& question);

}  // namespace boyi::web
