// Everything that boyi says in JSON. Numbers that may be big are strings, as many readers would
// round them.
#include <nlohmann/json.hpp>

#include "boyi/contest.hpp"
#include "boyi/discover.hpp"
#include "boyi/render.hpp"
#include "boyi/table.hpp"

namespace boyi {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const char* name_of(Basis basis) {
  constexpr std::array names = {"theorem", "search", "proved", "conjectured"};
  return names.at(static_cast<std::size_t>(basis));
}

Json json_of(const std::optional<Number>& n) { return n ? Json(n->get_str()) : Json(); }

Json json_of(const Position& position) {
  Json list = Json::array();
  for (const Number& n : position) list.push_back(n.get_str());
  return list;
}

Json json_of(const std::vector<Move>& moves, bool has_scores = false) {
  Json list = Json::array();
  for (const Move& move : moves) {
    Json& item = list.emplace_back();
    item["part"] = move.part;
    item["to"] = Json::array();
    for (const Position& position : move.to) item["to"].push_back(json_of(position));
    if (has_scores) item["score"] = std::to_string(move.score);
    if (has_scores || move.again) item["again"] = move.again;
  }
  return list;
}

Json json_of(const std::optional<std::vector<StrategyCase>>& strategy) {
  if (!strategy) return {};
  Json list = Json::array();
  for (const StrategyCase& one : *strategy) {
    Json& item = list.emplace_back();
    item["when"] = one.when;
    if (one.to.empty()) {
      item["parts"] = one.parts;
    } else {
      item["to"] = one.to;
    }
    item["words"] = one.words;
  }
  return list;
}

}  // namespace

std::string to_json(const Answer& answer) {
  constexpr std::array winners = {"first", "second", "draw"};
  Json json;
  json["winner"] = winners.at(static_cast<std::size_t>(answer.winner));
  json["basis"] = name_of(answer.basis);
  json["grundy"] = json_of(answer.grundy);
  if (answer.score) json["score"] = json_of(answer.score);
  Json parts = Json::array();
  for (const Part& part : answer.parts) {
    Json& item = parts.emplace_back();
    item["game"] = part.game.name();
    item["position"] = json_of(part.position);
  }
  json["parts"] = std::move(parts);
  json["moves"] = json_of(answer.moves, answer.score.has_value());
  json["truncated"] = answer.truncated;
  if (answer.winner == Player::draw && !answer.score)
    json["drawing_moves"] = json_of(answer.drawing_moves);
  if (answer.length) json["length"] = std::to_string(*answer.length);
  if (answer.move_count) json["move_count"] = json_of(answer.move_count);
  if (!answer.explanation.empty()) json["explanation"] = answer.explanation;
  if (answer.line) {
    json["line"] = json_of(answer.line->moves, answer.score.has_value());
    json["line_finished"] = answer.line->finished;
  }
  return dump(json);
}

std::string to_json(const Discovery& discovery) {
  constexpr std::array statuses = {"proved", "conjectured", "refuted", "none"};
  Json json;
  json["basis"] = statuses.at(static_cast<std::size_t>(discovery.status));
  json["kind"] = discovery.kind.empty() ? Json() : Json(discovery.kind);
  json["statement"] = discovery.statement;
  json["formula"] = discovery.formula ? Json(*discovery.formula) : Json();
  constexpr std::array obstacles = {"limit", "rules", "no-fit", "endless"};
  json["obstacle"] = discovery.obstacle
                         ? Json(obstacles.at(static_cast<std::size_t>(*discovery.obstacle)))
                         : Json();
  json["checked_upto"] = discovery.checked_upto;
  if (discovery.counterexample) json["counterexample"] = json_of(*discovery.counterexample);
  if (!discovery.conjecture.empty()) json["conjecture"] = discovery.conjecture;
  json["strategy"] = json_of(discovery.strategy);
  if (!discovery.argument.empty()) json["argument"] = discovery.argument;
  if (!discovery.notes.empty()) json["notes"] = discovery.notes;
  json["method"] = discovery.method;
  json["first_losing"] = Json::array();
  for (const Position& position : discovery.first_losing)
    json["first_losing"].push_back(json_of(position));
  if (!discovery.parameters.empty()) json["names"] = discovery.names;
  if (!discovery.first_values.empty()) json["first_values"] = json_of(discovery.first_values);
  if (discovery.proved_heaps) json["proved_heaps"] = *discovery.proved_heaps;
  if (discovery.listed_below) json["listed_below"] = *discovery.listed_below;
  return dump(json);
}

std::string to_json(const Verification& verification) {
  Json json;
  json["holds"] = verification.holds;
  json["statement"] = verification.statement;
  json["formula"] = verification.formula ? Json(*verification.formula) : Json();
  json["strategy"] = json_of(verification.strategy);
  json["rules"] = verification.rules;
  json[verification.holds ? "method" : "flaw"] =
      verification.holds ? verification.method : verification.flaw;
  return dump(json);
}

std::string to_json(const StressReport& report) {
  Json json;
  json["agrees"] = report.agrees;
  json["cases"] = report.cases;
  json["input"] = report.agrees ? Json() : Json(report.input);
  json["expected"] = report.agrees ? Json() : Json(report.expected);
  json["got"] = report.agrees ? Json() : Json(report.got);
  json["failure"] = report.failure.empty() ? Json() : Json(report.failure);
  json["stderr"] = report.agrees ? Json() : Json(report.errors);
  return dump(json);
}

std::string to_json(const Period& period) {
  const auto plain = [](const std::optional<Number>& n) {
    return n && n->fits_ulong_p() ? Json(n->get_ui()) : json_of(n);
  };
  Json json;
  json["game"] = period.game;
  json["basis"] = period.period ? "proved" : "none";
  json["preperiod"] = json_of(period.preperiod);
  json["period"] = json_of(period.period);
  json["computed"] = period.computed;
  json["max_grundy"] = plain(period.max_grundy);
  json["max_at"] = plain(period.max_at);
  json["stopped"] = period.stopped;
  if (period.stats) json["losing"] = period.stats->losing;
  if (period.stats && period.stats->rare) {
    const RareHeaps& rare = *period.stats->rare;
    json["mask"] = rare.mask;
    json["by_parity"] = rare.by_parity;
    json["rare"] = rare.count;
    json["last_rare"] = rare.last ? Json(*rare.last) : Json();
  }
  return dump(json);
}

}  // namespace boyi
