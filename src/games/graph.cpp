// Tokens on a directed graph: slide one along an edge. Each token is a part.
#include <algorithm>

#include "base/system.hpp"
#include "base/text.hpp"
#include "games/catalogue.hpp"
#include "input/position_line.hpp"
#include "input/text_input.hpp"
#include "search/position_table.hpp"

namespace boyi {
namespace {

using Edges = Counted<std::pair<Word, Word>>;

/// Whether a word starts as a number does, and is no date; or is made of digits and of letters that
/// pass for them.
bool is_like_a_vertex(std::string_view word) {
  if (is_digit(word[0])) return word.find_first_of("-/:") == std::string_view::npos;
  return word.find_first_not_of("0123456789lIOo") == std::string_view::npos;
}

/// Whether a heading could as well be an edge with a slip in it, as "l 0" and "x,2" could.
bool is_like_an_edge(std::string_view heading) {
  std::string plain = plain_text(heading);
  plain.resize(std::min(plain.find('#'), plain.size()));
  const auto is_separator = [](char c) {
    return is_blank(c) || std::string_view(",;\"'()[]{}").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(plain, is_separator, ' ');
  std::vector<std::string_view> words = split(plain, ' ');
  std::erase(words, "");
  return words.size() == 2 && std::ranges::any_of(words, is_like_a_vertex);
}

Edges read_edges(const std::string& path, Budget& budget) {
  TextInput input(file_reader(path));
  Edges edges(&budget);
  Position numbers;
  std::string spaced;
  try {
    while (std::optional<std::string_view> line = input.next_line()) {
      budget.reached("edges", edges.size());
      const std::string_view written = *line;
      if (const std::size_t arrow = line->find("->"); arrow != std::string_view::npos) {
        line = spaced.assign(*line).replace(arrow, 2, " ");
      }
      if (edges.empty() && is_heading(*line)) {
        if (!is_like_an_edge(*line)) continue;
        throw InputError(
            phrase("{} may be an edge or a title; write an edge as two numbers, or put # "
                   "before a title",
                   quote(written)));
      }
      read_position(*line, numbers, budget);
      if (numbers.empty()) continue;
      if (numbers.size() != 2) throw InputError(phrase("{} is not a pair 'from to'", quote(*line)));
      if (!is_small(numbers)) throw InputError(phrase("a vertex must be below 2^62"));
      edges.emplace_back(to_word(numbers[0]), to_word(numbers[1]));
    }
  } catch (const InputError& error) {
    throw InputError(placed({std::string(path), input.line_number()},
                            fmt::format("{}:{}: ", path, input.line_number()) + error.words()));
  }
  if (edges.empty()) {
    throw InputError(
        phrase("{} has no edges; write a pair of vertex numbers on each line", quote(path)));
  }
  return edges;
}

/// The edges in one array, by their start, and each vertex's Grundy value.
class Graph final : public Rules {
 public:
  Graph(const std::string& path, const GameOptions& options)
      : path_(path), budget_(options.limits) {
    Edges edges = read_edges(path, budget_);
    for (auto& [from, to] : edges) {
      budget_.spend(100);
      largest_ = std::max({largest_, from, to});
      from = enter(from);
      to = enter(to);
    }
    starts_.resize(std::ssize(names_) + 2);
    for (const auto& edge : edges) ++starts_[edge.first + 2];
    for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    targets_.resize(edges.size());
    for (const auto& [from, to] : edges) targets_[starts_[from + 1]++] = to;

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
