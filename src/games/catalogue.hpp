// The games that have names, and the way from what a user types to a game.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "boyi/batch.hpp"
#include "boyi/game.hpp"
#include "games/written.hpp"

namespace boyi {

/// What stands after a game's colon.
class Arguments {
 public:
  Arguments(const GameInfo& info, std::vector<std::string> names, std::string_view text,
            const GameOptions& options, std::shared_ptr<const Data> graph = nullptr);

  /// The game as it was asked for: "bash:3".
  std::string game_name() const;

  /// Everything after the colon, for a game without named parameters, or with a graph.
  const std::string& text() const { return text_; }

  const GameOptions& options() const { return options_; }
  bool empty() const { return values_.empty() && text_.empty(); }

  /// Throws InputError if the parameter is missing, malformed or below `least`.
  Number number(const std::string& name, int least) const;

  /// The same for a natural number that has a default.
  Number number_or(const std::string& name, int otherwise) const {
    return values_.contains(name) ? number(name, 0) : Number(otherwise);
  }
  const std::shared_ptr<const Data>& graph() const { return graph_; }

  /// Throws InputError with the cause and an example.
  [[noreturn]] void fail(const Phrase& cause) const;

 private:
  const GameInfo& info_;
  std::vector<std::string> names_;
  std::string text_;
  Settings values_;
  const GameOptions& options_;
  std::shared_ptr<const Data> graph_;
};

struct CatalogueEntry {
  GameInfo info;
  std::vector<std::string> parameters;
  std::function<std::shared_ptr<Ruleset>(const Arguments&)> make;
  std::vector<std::string> samples;  ///< The conformance test compares these with search.
  /// If all that follows the colon is a set: its name as a parameter, and the rules in its terms.
  std::string set;
  std::string_view set_rules;
  std::string code;  ///< Of an octal game that has a name.
  /// For a game that reads a file, which is then not read just to learn this.
  std::optional<Shape> shape;
  bool has_graph = false;  ///< It has the parameter G, whose file may follow the colon.
};

const std::vector<CatalogueEntry>& catalogue_entries();

/// A game whose parameters may still be set.
struct GameFamily {
  std::vector<std::string> parameters;
  std::function<Game(const GameOptions&)> make;
  std::function<Shape()> shape;                ///< It does not depend on the parameters.
  std::map<std::string, ParameterKind> kinds;  ///< One that is not there is a number.
  bool misere = false;                         ///< The rules themselves say so.
  /// Rules that have every parameter, where a member's own do not.
  std::string_view general_rules;
  Names only_for_start;  ///< As the function of that name gives them.

  /// Whether the position has a preset, and these parameters do no more than give the start.
  bool gives_only_start(const Names& names) const {
    const auto is_so = [&](const std::string& name) {
      return std::ranges::count(only_for_start, name) > 0;
    };
    return std::ranges::all_of(names, is_so) && !shape().presets.empty();
  }
  ParameterKind kind_of(const std::string& name) const {
    return kinds.contains(name) ? kinds.at(name) : ParameterKind::number;
  }
};

GameFamily open_family(std::string_view spec);
/// Messages call the rules `name`.
GameFamily read_family(const Reader& rules, const std::string& name);

// The facts that a theorem offers.
inline Fact offer_outcomes(std::shared_ptr<Outcomes> outcomes) {
  return Fact::of(Quantity::outcome, AllPositions{any_width}, std::move(outcomes));
}
inline Fact offer_values(std::shared_ptr<Values> values) {
  return Fact::of(Quantity::value, AllPositions{any_width}, std::move(values));
}
/// The losing positions of so many numbers, with any others at their defaults.
inline Fact offer_losing(std::size_t width, std::shared_ptr<PositionSet> losing) {
  return Fact::of(Quantity::outcome, AllPositions{width}, std::move(losing));
}
inline Fact offer_rows(QuickVerdicts verdicts) {
  return Fact::of(Quantity::outcome, AllPositions{any_width},
                  verdicts.decide ? std::make_shared<QuickVerdicts>(std::move(verdicts)) : nullptr);
}

/// For `Theorem::general`, under normal play.
inline auto general_algorithm(GeneralStatement::Algorithm algorithm, bool is_value) {
  return [=](bool misere) {
    return misere ? std::nullopt
                  : std::optional(GeneralStatement{.is_value = is_value, .algorithm = algorithm});
  };
}

/// With nothing marked. Throws InputError if the graph is too large to draw.
Diagram plain_diagram(const Data& graph);

// One for each line of the catalogue.
CatalogueEntry bash_entry();
CatalogueEntry count_entry();
CatalogueEntry wythoff_entry();
CatalogueEntry subtract_entry();
CatalogueEntry octal_entry();
CatalogueEntry kayles_entry();
CatalogueEntry dawson_entry();
CatalogueEntry treblecross_entry();
CatalogueEntry officers_entry();
CatalogueEntry grundy_entry();
CatalogueEntry nim_entry();
CatalogueEntry lasker_entry();
CatalogueEntry moore_entry();
CatalogueEntry staircase_entry();
CatalogueEntry fibonacci_entry();
CatalogueEntry euclid_entry();
CatalogueEntry graph_entry();
CatalogueEntry hackenbush_entry();
CatalogueEntry geography_entry();

}  // namespace boyi
