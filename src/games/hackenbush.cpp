// Green Hackenbush on any graph. A position is the edges that have been cut, in ascending order.
#include <algorithm>

#include "games/bush.hpp"
#include "games/catalogue.hpp"

namespace boyi {
namespace {

Position with_cut(Position cut, Word edge) {
  const Number own = to_number(edge);
  cut.insert(std::ranges::upper_bound(cut, own), own);
  return cut;
}

class HackenbushRules final : public Rules {
 public:
  HackenbushRules(std::shared_ptr<const Data> graph, Word root)
      : graph_(std::move(graph)), root_(root) {}

  Bush bush(Words cut, Budget& budget) const { return {*graph_, root_, cut, budget}; }

  std::optional<Phrase> complete(Position& cut, Budget& /*budget*/) const override {
    std::ranges::sort(cut);
    if (!cut.empty() && cut.back() >= graph_->edge_count()) {
      return phrase("there is no edge {}: the graph has {}, which count from 0", brief(cut.back()),
                    plural_phrase(graph_->edge_count(), "edge"));
    }
    const auto twice = std::ranges::adjacent_find(cut);
    return twice == cut.end() ? std::nullopt
                              : std::optional(phrase("edge {} is cut twice", *twice));
  }
  bool exists(Words cut, Budget& budget) const override {
    Position own = to_position(cut);
    return !complete(own, budget);
  }

  void moves(Words cut, MoveSink& sink, Budget& budget) const override {
    std::vector<Word> more;
    for (const Word edge : bush(cut, budget).edges()) {
      budget.spend(1 + cut.size());
      more.assign(cut.begin(), cut.end());
      more.insert(std::ranges::upper_bound(more, edge), edge);
      if (!sink.one(more)) return;
    }
  }

  /// The edge that the move cuts, with its ends.
  Phrase describe(const Position& from, const Position& to) const {
    const Word edge = to_word(*std::ranges::mismatch(from, to).in2);
    return phrase("cut edge {}, between {} and {}", edge, graph_->numbers()[2 * edge],
                  graph_->numbers()[2 * edge + 1]);
  }

  Diagram diagram(const Position& cut, const DiagramJudge& loses) const {
    using enum Diagram::Mark;
    Diagram found = plain_diagram(*graph_);
    found.numbers_edges = true;
    for (auto& [vertex, mark] : found.vertices) mark = gone;
    for (Diagram::Edge& edge : found.edges) edge.mark = gone;
    Budget budget;
    for (const Word place : bush(to_words(cut), budget).edges()) {
      Diagram::Edge& edge = found.edges[place];
      edge.mark = loses(with_cut(cut, place)) ? winning : plain;
      found.vertices[edge.from] = found.vertices[edge.to] = plain;
    }
    found.vertices[root_] = token;
    return found;
  }

 private:
  std::shared_ptr<const Data> graph_;
  Word root_;
};

class HackenbushValues final : public Values {
 public:
  HackenbushValues(const HackenbushRules& rules, Budget& budget) : rules_(rules), budget_(budget) {}

  Number grundy(const Position& cut) override { return to_number(bush_of(cut).value()); }

  void moves_to(const Position& cut, const Number& value, MoveList& moves) override {
    // The verdict is in hand, and is not to be lost for the sake of a very long cycle.
    constexpr Work longest_search = 3 * one_second;
    if (moves.room() == 1 && !moves.counting() && value < grundy(cut)) return moves.add_unlisted(1);
    std::vector<Word> edges;
    const auto find = [&] {
      bush_of(cut).for_each_cut_to(clamp_to_word(value), [&](Word edge) { edges.push_back(edge); });
    };
    if (!budget_.within(moves.counting() ? unlimited : budget_.scaled(longest_search), find))
      moves.omit();
    std::ranges::sort(edges);
    const std::size_t listed = std::min(edges.size(), moves.room());
    for (const Word edge : std::span(edges).first(listed)) moves.add({with_cut(cut, edge)});
    moves.add_unlisted(edges.size() - listed);
  }

  Phrase reason(const Position& /*cut*/) override {
    return phrase("its cycles fuse into loops, and its branches add by XOR");
  }

  Explanation explain_alone(const Position& cut, bool /*misere*/) override {
    const Bush& bush = bush_of(cut);
    const std::size_t count = bush.edges().size();
    return {
        phrase("Edges that hang on the root: {}. Of those, on a cycle: {}.", count,
               count - bush.bridge_count()),
        phrase("Fusion: the vertices of a cycle may be made one. Its edges are then loops, each of "
               "value 1."),
        phrase("The colon principle: an edge under something of value v has the value v + 1. What "
               "meets at a vertex adds by XOR."),
        phrase(
            "Working down to the root gives the value {}. A position loses exactly if that is 0.",
            bush.value())};
  }

 private:
  const Bush& bush_of(const Position& cut) {
    if (!last_ || cut != last_cut_) {
      last_.reset();
      last_cut_ = cut;
      last_.emplace(rules_.bush(to_words(cut), budget_));
    }
    return *last_;
  }

  const HackenbushRules& rules_;
  Budget& budget_;
  Position last_cut_;
  std::optional<Bush> last_;
};

Shape hackenbush_shape() {
  return {.interchangeable = true, .as_typed = false, .resizes = true, .presets = {0}};
}

std::shared_ptr<Ruleset> hackenbush_game(const Arguments& arguments) {
  const std::shared_ptr<const Data>& graph = arguments.graph();
  const Number root = arguments.number_or("root", 1);
  if (graph->edge_count() > 0 && graph->neighbours(clamp_to_word(root)).empty() &&
      !arguments.text().empty()) {
    throw InputError(phrase("no edge of {} touches the root, {}; `set` root to another vertex",
                            quote(arguments.text()), brief(root)));
  }
  const auto rules = std::make_shared<const HackenbushRules>(graph, clamp_to_word(root));
  auto game = std::make_shared<Ruleset>(arguments.game_name(), hackenbush_shape(),
                                        [rules] { return Ruleset::Made{rules}; });
  game->parameters = {{"G", 0, Expr::of_data(graph), ParameterKind::edges},
                      {"root", 0, Expr::constant(root)}};
  game->wording = {.noun = "cut",
                   .amounts = false,
                   .rule = phrase("cut an edge that hangs on the root"),
                   .describe = [rules](const Position& from,
                                       const Option& to) { return rules->describe(from, to[0]); },
                   .adds_a_number = true};
  game->theorem.facts = [rules](bool misere, Budget& budget) {
    return std::vector{
        offer_values(misere ? nullptr : std::make_shared<HackenbushValues>(*rules, budget))};
  };
  game->theorem.general = general_algorithm(GeneralStatement::Algorithm::fusion, true);
  game->diagram = [rules](const Position& cut, const DiagramJudge& loses) {
    return rules->diagram(cut, loses);
  };
  return game;
}

}  // namespace

CatalogueEntry hackenbush_entry() {
  return {
      .info = {.name = "hackenbush",
               .usage = "hackenbush:FILE",
               .position =
                   "the edges cut so far, by their places in FILE from 0; none at the start",
               .move = "Cut an edge, and drop what no longer hangs on vertex 1; FILE has an edge "
                       "on each line",
               .theorem =
                   "Fuse the vertices of each cycle. Then a loop has the Grundy value 1, an edge "
                   "under something of value v has v + 1, and what meets at a vertex adds by XOR.",
               .source = "Berlekamp, Conway and Guy, 1982",
               .example = "hackenbush:examples/edges.txt",
               .title = "Green Hackenbush"},
      .parameters = {"root"},
      .make = hackenbush_game,
      .samples = {"hackenbush:examples/edges.txt"},
      .shape = hackenbush_shape(),
      .has_graph = true};
}

}  // namespace boyi
