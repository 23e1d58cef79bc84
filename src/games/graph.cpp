// Tokens on a directed graph without cycles: slide one along an edge. Each token is a part.
#include <algorithm>
#include <unordered_map>

#include "base/system.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"
#include "games/catalogue.hpp"
#include "input/position_line.hpp"
#include "input/text_input.hpp"

namespace boyi {
namespace {

using Edges = std::vector<std::pair<Word, Word>>;

Edges read_edges(const std::string& path) {
  TextInput input(file_reader(path));
  Edges edges;
  Position numbers;
  std::string spaced;
  try {
    while (std::optional<std::string_view> line = input.next_line()) {
      if (edges.empty() && is_heading(*line)) continue;
      if (const std::size_t arrow = line->find("->"); arrow != std::string_view::npos) {
        line = spaced.assign(*line).replace(arrow, 2, " ");
      }
      read_position(*line, numbers);
      if (numbers.empty()) continue;
      if (numbers.size() != 2)
        throw InputError(fmt::format("{} is not a pair 'from to'", quote(*line)));
      if (!is_small(numbers)) throw InputError("a vertex must be below 2^62");
      edges.emplace_back(numbers[0].get_si(), numbers[1].get_si());
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}:{}: {}", path, input.line_number(), error.what()));
  }
  if (edges.empty()) {
    throw InputError(
        fmt::format("{} has no edges; write a pair of vertex numbers on each line", quote(path)));
  }
  return edges;
}

/// The edges in one array, by their start, and each vertex's Grundy value.
class Graph {
 public:
  explicit Graph(const std::string& path) {
    Edges edges = read_edges(path);
    places_.reserve(edges.size());
    for (auto& [from, to] : edges) {
      from = place(from);
      to = place(to);
    }
    starts_.resize(names_.size() + 2);
    for (const auto& edge : edges) ++starts_[edge.first + 2];
    for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    targets_.resize(edges.size());
    for (const auto& [from, to] : edges) targets_[starts_[from + 1]++] = to;
    largest_ = *std::max_element(names_.begin(), names_.end());
    find_values(path);
  }

  Word largest() const { return largest_; }

  Word value(Word vertex) const {
    const auto found = places_.find(vertex);
    return found == places_.end() ? 0 : values_[found->second];
  }

  std::vector<Word> successors(Word vertex) const {
    std::vector<Word> list;
    const auto found = places_.find(vertex);
    if (found == places_.end()) return list;
    for (const Word next : out(found->second)) list.push_back(names_[next]);
    return list;
  }

 private:
  static constexpr Word unseen = -1;
  static constexpr Word open = -2;

  Word place(Word vertex) {
    const auto [found, fresh] = places_.try_emplace(vertex, names_.size());
    if (fresh) names_.push_back(vertex);
    return found->second;
  }

  Words out(Word from) const {
    return Words(targets_).subspan(starts_[from], starts_[from + 1] - starts_[from]);
  }

  void find_values(const std::string& path) {
    values_.assign(names_.size(), unseen);
    std::vector<Word> seen_by(names_.size() + 1, unseen);
    Edges trail;  // A vertex, and how many of its edges are done.
    for (Word root = 0; root < std::ssize(names_); ++root) {
      if (values_[root] == unseen) trail.emplace_back(root, 0);
      while (!trail.empty()) {
        const Word vertex = trail.back().first;
        values_[vertex] = open;
        if (trail.back().second < std::ssize(out(vertex))) {
          const Word next = out(vertex)[trail.back().second++];
          if (values_[next] == open) fail_on_cycle(path, trail, next);
          if (values_[next] == unseen) trail.emplace_back(next, 0);
          continue;
        }
        for (const Word next : out(vertex)) seen_by[values_[next]] = vertex;
        for (values_[vertex] = 0; seen_by[values_[vertex]] == vertex;) ++values_[vertex];
        trail.pop_back();
      }
    }
  }

  [[noreturn]] void fail_on_cycle(const std::string& path, const Edges& trail,
                                  Word repeated) const {
    const auto start = std::find_if(trail.begin(), trail.end(),
                                    [&](const auto& step) { return step.first == repeated; });
    std::string cycle;
    for (auto step = start; step != trail.end() && step - start < 20; ++step) {
      cycle += fmt::format("{} -> ", names_[step->first]);
    }
    throw InputError(fmt::format("{} has a cycle, so play need not end: {}{}{}", quote(path), cycle,
                                 trail.end() - start > 20 ? "... -> " : "", names_[repeated]));
  }

  std::unordered_map<Word, Word> places_;
  std::vector<Word> names_;
  std::vector<std::size_t> starts_;
  std::vector<Word> targets_;
  std::vector<Word> values_;
  Word largest_ = 0;
};

class GraphValues final : public GrundyTheory {
 public:
  explicit GraphValues(const Graph& graph) : graph_(graph) {}

  Number grundy(const Position& position) override { return graph_.value(position[0].get_si()); }

  void moves_to(const Position& position, const Number& value, MoveList& moves) override {
    std::vector<Option> options;
    for (const Word next : graph_.successors(position[0].get_si())) {
      if (graph_.value(next) == value) options.push_back({{next}});
    }
    moves.add_all(std::move(options));
  }

  Basis basis(const Position& /*position*/) override { return Basis::search; }

  std::string reason(const Position& position) override {
    Position values;
    for (const Word next : graph_.successors(position[0].get_si()))
      values.emplace_back(graph_.value(next));
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values.empty() ? "no edge leaves it"
                          : "the least that its successors lack; they have " + brief(values);
  }

 private:
  const Graph& graph_;
};

class Tokens final : public Ruleset {
 public:
  explicit Tokens(const Arguments& arguments)
      : Ruleset(arguments.game_name(),
                {.names = {"n"}, .separate = true, .noun = "token", .amounts = false}),
        graph_(arguments.text()) {}

  // A vertex that no edge names has no move; one beyond them all is taken for a slip.
  bool has(const Position& position) const override { return position[0] <= graph_.largest(); }

  void complete(Position& position) const override {
    if (has(position)) return;
    throw InputError(fmt::format("{} has no vertex {}: its largest is {}", name(),
                                 brief(position[0]), graph_.largest()));
  }

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) const override {
    for (const Word next : graph_.successors(position[0])) {
      if (!sink.one({next})) return;
    }
  }

  std::string describe(const Position& from, const Option& to) const override {
    return fmt::format("slide from {} to {}", from[0], to[0][0]);
  }

  std::unique_ptr<GrundyTheory> values(Budget& /*budget*/) const override {
    return std::make_unique<GraphValues>(graph_);
  }

 private:
  Graph graph_;
};

}  // namespace

CatalogueEntry graph_entry() {
  return {
      .info = {.name = "graph",
               .usage = "graph:FILE",
               .position = "the vertex of each token",
               .move = "Slide one token along an edge; FILE has a 'from to' pair on each line",
               .theorem =
                   "A vertex's Grundy value is the least that none of its successors has. A "
                   "position loses "
                   "exactly when the XOR of its tokens' values is 0. The graph may have no cycle.",
               .source = "Sprague, 1935; Grundy, 1939",
               .example = "graph:examples/edges.txt 6 5"},
      .make =
          [](const Arguments& arguments) {
            if (arguments.empty()) arguments.fail("the file is missing");
            return std::make_shared<Tokens>(arguments);
          },
      .samples = {"graph:examples/edges.txt"}};
}

}  // namespace boyi
