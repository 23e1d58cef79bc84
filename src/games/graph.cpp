// Tokens on a directed graph: slide one along an edge. Each token is a part.
#include <algorithm>

#include "base/text.hpp"
#include "games/catalogue.hpp"
#include "input/data_files.hpp"
#include "search/position_table.hpp"

namespace boyi {
namespace {

using Edges = Counted<std::pair<Word, Word>>;

/// The edges in one array, by their start, and each vertex's Grundy value.
class Graph final : public Rules {
 public:
  Graph(const std::string& path, const GameOptions& options)
      : path_(path), budget_(options.limits) {
    std::vector<Word> ends = read_edges(path, budget_);
    for (Word& vertex : ends) {
      budget_.spend(50);
      largest_ = std::max(largest_, vertex);
      vertex = enter(vertex);
    }
    starts_.resize(std::ssize(names_) + 2);
    for (std::size_t i = 0; i < ends.size(); i += 2) ++starts_[ends[i] + 2];
    for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    targets_.resize(ends.size() / 2);
    for (std::size_t i = 0; i < ends.size(); i += 2) targets_[starts_[ends[i] + 1]++] = ends[i + 1];

    if (!options.draws) find_values();
  }

  // A vertex that no edge names has no move; one beyond them all is taken for a slip.
  bool exists(Words position, Budget& /*budget*/) const override { return position[0] <= largest_; }

  std::optional<Phrase> complete(Position& position, Budget& /*budget*/) const override {
    if (clamp_to_word(position[0]) <= largest_) return std::nullopt;
    return phrase("{} has no vertex {}: its largest is {}", quote(path_), brief(position[0]),
                  largest_);
  }

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    const std::optional<Word> found = place_of(position[0]);
    for (const Word next : found ? out(*found) : Words()) {
      if (!sink.one({&names_[next], 1})) return;
    }
  }

  Word value(Word vertex) const {
    const auto found = place_of(vertex);
    return !found ? 0 : values_[*found];
  }

  std::vector<Word> successors(Word vertex) const {
    std::vector<Word> list;
    const auto found = place_of(vertex);
    if (!found) return list;
    for (const Word next : out(*found)) list.push_back(name(next));
    return list;
  }

 private:
  static constexpr Word unseen = -1;
  static constexpr Word open = -2;

  Word name(Word place) const { return names_[place]; }

  std::optional<Word> place_of(Word vertex) const {
    const Word after = places_.get(&vertex);
    return after == 0 ? std::nullopt : std::optional(after - 1);
  }

  Word enter(Word vertex) {
    if (const std::optional<Word> known = place_of(vertex)) return *known;
    names_.push_back(vertex);
    places_.set(&vertex, std::ssize(names_));
    return std::ssize(names_) - 1;
  }

  Words out(Word from) const {
    return Words(targets_).subspan(starts_[from], starts_[from + 1] - starts_[from]);
  }

  void find_values() {
    values_.assign(std::ssize(names_), unseen);
    Counted<Word> seen_by(std::ssize(names_) + 1, unseen, &budget_);
    Edges trail(&budget_);  // A vertex, and how many of its edges are done.
    for (Word root = 0; root < std::ssize(names_); ++root) {
      if (values_[root] == unseen) trail.emplace_back(root, 0);
      while (!trail.empty()) {
        const Word vertex = trail.back().first;
        budget_.spend(20);
        values_[vertex] = open;
        if (trail.back().second < std::ssize(out(vertex))) {
          const Word next = out(vertex)[trail.back().second++];
          if (values_[next] == open) fail_on_cycle(trail, next);
          if (values_[next] == unseen) trail.emplace_back(next, 0);
          continue;
        }
        for (const Word next : out(vertex)) seen_by[values_[next]] = vertex;
        for (values_[vertex] = 0; seen_by[values_[vertex]] == vertex;) ++values_[vertex];
        trail.pop_back();
      }
    }
  }

  [[noreturn]] void fail_on_cycle(const Edges& trail, Word repeated) const {
    const auto start = std::find_if(trail.begin(), trail.end(),
                                    [&](const auto& step) { return step.first == repeated; });
    std::string cycle;
    for (auto step = start; step != trail.end() && step - start < 20; ++step) {
      cycle += fmt::format("{} -> ", name(step->first));
    }
    throw InputError(phrase(
        "{} has a cycle, so play need not end: {}{}{}\nIf play that never ends is a draw, say so "
        "with `draws`.",
        quote(path_), cycle, trail.end() - start > 20 ? "... -> " : "", name(repeated)));
  }

  std::string path_;
  Budget budget_;                           // Spent only while the graph is read.
  PositionTable<Word> places_{1, budget_};  // For each vertex, 1 more than its place in `names_`.
  Counted<Word> names_{&budget_};
  Counted<std::size_t> starts_{&budget_};
  Counted<Word> targets_{&budget_};
  Counted<Word> values_{&budget_};
  Word largest_ = 0;
};

class GraphValues final : public Values {
 public:
  explicit GraphValues(const Graph& graph) : graph_(graph) {}

  Number grundy(const Position& position) override {
    return to_number(graph_.value(to_word(position[0])));
  }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    std::vector<Option> options;
    for (const Word next : graph_.successors(to_word(position[0]))) {
      if (graph_.value(next) == clamp_to_word(value)) options.push_back({{to_number(next)}});
    }
    moves.add_all(std::move(options));
  }

  Basis basis(const Position& /*position*/) override { return Basis::search; }

  Phrase reason(const Position& position) override {
    Position values;
    for (const Word next : graph_.successors(to_word(position[0])))
      values.push_back(to_number(graph_.value(next)));
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values.empty()
               ? phrase("no edge leaves it")
               : phrase("the least that its successors lack; they have {}", brief(values));
  }

 private:
  const Graph& graph_;
};

Shape graph_shape(bool draws) {
  return {.names = {"n"}, .separate = true, .as_typed = false, .draws = draws, .may_repeat = draws};
}

std::shared_ptr<Ruleset> graph_game(const Arguments& arguments) {
  if (arguments.empty()) arguments.fail(phrase("the file is missing"));
  const auto graph = std::make_shared<const Graph>(arguments.text(), arguments.options());
  const bool draws = arguments.options().draws;
  auto game = std::make_shared<Ruleset>(arguments.game_name(), graph_shape(draws),
                                        [graph] { return Ruleset::Made{graph}; });
  game->wording = {.noun = "token",
                   .amounts = false,
                   .rule = phrase("slide one token along an edge"),
                   .describe = [](const Position& from, const Option& to) {
                     return phrase("slide from {} to {}", from[0], to[0][0]);
                   }};
  if (draws) return game;
  game->theorem.facts = [graph](bool misere, Budget& /*budget*/) {
    return std::vector{offer_values(misere ? nullptr : std::make_shared<GraphValues>(*graph))};
  };
  return game;
}

}  // namespace

CatalogueEntry graph_entry() {
  return {
      .info = {.name = "graph",
               .usage = "graph:FILE",
               .position = "the vertex of each token",
               .move = "Slide one token along an edge; FILE has a 'from to' pair on each line",
               .theorem = "A vertex's Grundy value is the least that none of its successors has. A "
                          "position loses "
                          "exactly when the XOR of its tokens' values is 0. With `draws` the graph "
                          "may have cycles, and one token.",
               .source = "Sprague, 1935; Grundy, 1939",
               .example = "graph:examples/edges.txt 6 5",
               .title = "Games on a graph"},
      .make = graph_game,
      .samples = {"graph:examples/edges.txt"},
      .shape = graph_shape(false)};
}

}  // namespace boyi
