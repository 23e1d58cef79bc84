// Undirected vertex geography (Fraenkel, Scheinerman and Ullman, 1993). If every maximum matching
// covers the token, its player steps along one, and every reply lands on a matched vertex again. If
// some maximum matching misses it, the other player does the same.
#include <algorithm>
#include <set>

#include "games/catalogue.hpp"
#include "games/matching/matching.hpp"

namespace boyi {
namespace {

/// A position is the path so far.
class GeographyRules final : public Rules {
 public:
  explicit GeographyRules(std::shared_ptr<const Data> graph) : graph_(std::move(graph)) {}

  const Data& graph() const { return *graph_; }

  std::optional<Phrase> complete(Position& path, Budget& budget) const override {
    if (!is_small(path)) return phrase("a vertex must be below 2^62");
    return flaw_of(to_words(path), budget);
  }
  bool exists(Words path, Budget& budget) const override { return !flaw_of(path, budget); }

  void moves(Words path, MoveSink& sink, Budget& budget) const override {
    const std::set<Word> visited(path.begin(), path.end());
    std::vector<Word> longer(path.begin(), path.end());
    longer.emplace_back();
    for (const Word next : graph_->neighbours(path.back())) {
      budget.spend(work_per_vertex + path.size());
      longer.back() = next;
      if (!visited.contains(next) && !sink.one(longer)) return;
    }
  }

 private:
  static constexpr Work work_per_vertex = 50;

  std::optional<Phrase> flaw_of(Words path, Budget& budget) const {
    if (path.empty()) return phrase("geography needs the vertex of the token");
    std::set<Word> visited;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Words next = graph_->neighbours(path[i - 1]);
      budget.spend(work_per_vertex + next.size());
      visited.insert(path[i - 1]);
      if (visited.contains(path[i])) return phrase("the path comes back to {}", path[i]);
      if (std::ranges::count(next, path[i]) == 0)
        return phrase("the numbers are a path, but no edge joins {} and {}", path[i - 1], path[i]);
    }
    return std::nullopt;
  }

  std::shared_ptr<const Data> graph_;
};

class GeographyOutcomes final : public Outcomes {
 public:
  GeographyOutcomes(const GeographyRules& rules, Budget& budget)
      : rules_(rules), graph_(rules.graph()), budget_(budget) {}

  bool wins(const Position& path) override { return wins_small(to_words(path)); }
  bool wins_small(Words path) override {
    const std::optional<std::size_t> token = graph_.place_of(path.back());
    return token && !losing_without(path.first(path.size() - 1))[*token];
  }

  void winning_moves(const Position& path, MoveList& moves) override {
    rules_.list_moves(
        path, budget_, [&](Packed to) { return !wins_small(to.numbers); }, moves);
  }

  Explanation explain(const Position& path) override {
    return {
        phrase("A matching is a set of edges of which no two meet. It is maximum if none has more "
               "edges."),
        wins(path)
            ? phrase(
                  "Among the token's vertex and those not yet visited, every maximum matching "
                  "covers "
                  "{}. The first player fixes one, and always steps along it. A reply that landed "
                  "outside it would give another that misses {}.",
                  path.back(), path.back())
            : phrase("Among the token's vertex and those not yet visited, some maximum matching "
                     "misses "
                     "{}. The second player always steps along it. A move that landed outside it "
                     "would give a larger one.",
                     path.back())};
  }

 private:
  /// By the place of the token, once these vertices are gone. The last is kept, as all starts need
  /// the same, and so do all the moves from one position.
  const std::vector<bool>& losing_without(Words gone) {
    constexpr Work work_per_edge = 200;
    constexpr double bytes_per_edge = 50;
    constexpr double bytes_per_vertex = 100;
    if (!losing_.empty() && std::ranges::equal(gone, gone_)) return losing_;
    budget_.spend(work_per_edge * graph_.edge_count());
    budget_.require_memory(bytes_per_edge * static_cast<double>(graph_.edge_count()) +
                           bytes_per_vertex * static_cast<double>(graph_.place_count()));
    std::vector<bool> is_gone(graph_.place_count());
    for (const Word vertex : gone) is_gone[graph_.place_of(vertex).value()] = true;
    std::vector<std::pair<int, int>> edges;
    for (std::size_t i = 0; i < graph_.edge_count(); ++i) {
      const std::size_t u = *graph_.place_of(graph_.numbers()[2 * i]);
      const std::size_t v = *graph_.place_of(graph_.numbers()[2 * i + 1]);
      if (!is_gone[u] && !is_gone[v]) edges.emplace_back(u, v);
    }
    losing_.clear();
    gone_.assign(gone.begin(), gone.end());
    return losing_ = may_be_unmatched(static_cast<int>(graph_.place_count()), edges);
  }

  const GeographyRules& rules_;
  const Data& graph_;
  Budget& budget_;
  std::vector<Word> gone_;
  std::vector<bool> losing_;
};

/// With no path, it shows the starts that lose.
Diagram diagram_of_path(const Data& graph, const Position& path, const DiagramJudge& loses) {
  using enum Diagram::Mark;
  Diagram found = plain_diagram(graph);
  if (path.empty()) {
    for (auto& [vertex, mark] : found.vertices) mark = loses({to_number(vertex)}) ? losing : plain;
    found.verdict = phrase("The player to move loses from the vertices that are filled in");
    return found;
  }
  const Word last = to_word(path.back());
  for (const Number& vertex : path) found.vertices[to_word(vertex)] = gone;
  for (const Word next : graph.neighbours(last)) {
    Position longer = path;
    longer.push_back(to_number(next));
    if (found.vertices[next] != gone && loses(longer)) found.vertices[next] = winning;
  }
  found.vertices[last] = token;
  for (Diagram::Edge& edge : found.edges) {
    if (found.vertices[edge.from] == gone || found.vertices[edge.to] == gone) edge.mark = gone;
  }
  return found;
}

Shape geography_shape() { return {.as_typed = false, .resizes = true}; }

std::shared_ptr<Ruleset> geography_game(const Arguments& arguments) {
  const Number left = arguments.number_or("left", 0);
  std::vector<Word> ends(arguments.graph()->numbers().begin(), arguments.graph()->numbers().end());
  for (std::size_t i = 0; left > 0 && i < ends.size(); i += 2) {
    if (ends[i] > clamp_to_word(left) || ends[i + 1] == 0) {
      throw InputError(phrase(
          "with left = {0}, an edge joins a vertex up to {0} and one from 1 on, unlike {1} {2}",
          brief(left), ends[i], ends[i + 1]));
    }
    ends[i + 1] += clamp_to_word(left);
  }
  const auto graph = std::make_shared<const Data>(ParameterKind::edges, std::move(ends));
  const auto rules = std::make_shared<const GeographyRules>(graph);
  auto game = std::make_shared<Ruleset>(arguments.game_name(), geography_shape(),
                                        [rules] { return Ruleset::Made{rules}; });
  game->parameters = {{"G", 0, Expr::of_data(arguments.graph()), ParameterKind::edges},
                      {"left", 0, Expr::constant(left)}};
  game->wording = {.noun = "vertex",
                   .amounts = false,
                   .rule = phrase("step along an edge to a vertex that is not yet visited"),
                   .describe = [](const Position& /*from*/,
                                  const Option& to) { return phrase("step to {}", to[0].back()); },
                   .adds_a_number = true};
  game->theorem.facts = [rules](bool misere, Budget& budget) {
    return std::vector{
        offer_outcomes(misere ? nullptr : std::make_shared<GeographyOutcomes>(*rules, budget))};
  };
  game->theorem.general = general_algorithm(GeneralStatement::Algorithm::matching, false);
  game->diagram = [graph](const Position& path, const DiagramJudge& loses) {
    return diagram_of_path(*graph, path, loses);
  };
  return game;
}

}  // namespace

CatalogueEntry geography_entry() {
  return {
      .info = {.name = "geography",
               .usage = "geography:FILE",
               .position = "the path of the token so far; at the start, one vertex",
               .move =
                   "Step along an edge to a vertex not yet visited; FILE has an edge on each line",
               .theorem = "The player to move wins exactly when every maximum matching of what is "
                          "left covers the token.",
               .source = "Fraenkel, Scheinerman and Ullman, 1993",
               .example = "geography:examples/edges.txt 6",
               .title = "Undirected geography"},
      .parameters = {"left"},
      .make = geography_game,
      .samples = {"geography:examples/edges.txt"},
      .shape = geography_shape(),
      .has_graph = true};
}

}  // namespace boyi
