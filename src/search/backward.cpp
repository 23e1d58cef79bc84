// The positions in reach are numbered, and each move is noted at its target. Fates then spread back
// in the order of their lengths: the first lost option makes a position won, as soon as can be, and
// the last won option makes it lost, as late as can be. What is never reached is a draw. Positions
// that earlier questions have solved are endings of known length.
#include "search/backward.hpp"

#include "base/phrase.hpp"
#include "search/lone_board.hpp"
#include "search/walks.hpp"

namespace boyi {

class BackwardSearch::Graph final : private MoveSink {
 public:
  Graph(const Ruleset& game, bool misere, Budget& budget)
      : game_(game), misere_(misere), budget_(budget), board_(game, budget) {}

  Remoteness remoteness(Words position) {
    if (const std::optional<Word> known = positions_.find(position))
      return nodes_[*known].remoteness;
    if (!game_.shape.may_repeat) refuse_cycles(position);
    const Index start = number(position);
    explore(start);
    spread();
    return nodes_[start].remoteness;
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = ~Index{0};

  struct Node {
    Remoteness remoteness;
    Index open = 0;        // Its moves that are not known to lead to a won position.
    Index last_in = none;  // The last move to it.
  };
  struct Edge {
    Index from;
    Index earlier;  // The move to the same target before this one.
  };

  /// A walk that labels every position meets any cycle, and names it.
  void refuse_cycles(Words position) {
    const Words key = board_.key(position);
    if (!walk_) walk_.emplace(board_, key.size(), budget_, Mex(budget_));
    walk_->value(key);
  }

  Index number(Words position) {
    const auto found = static_cast<Index>(positions_.number(position));
    if (found == nodes_.size()) nodes_.emplace_back();
    return found;
  }

  void explore(Index start) {
    start_ = start;
    edges_.clear();
    settled_.clear();
    std::vector<Word> position;
    for (from_ = start; from_ < nodes_.size(); ++from_) {
      budget_.reached("positions", from_);
      budget_.spend(50);
      position.assign(positions_[from_].begin(), positions_[from_].end());
      game_.rules().moves(position, *this, budget_);
      if (nodes_[from_].open > 0 || game_.rules().is_drawn(position, budget_)) continue;
      nodes_[from_].remoteness =
          Remoteness::at_end(game_.rules().ending(position, budget_).value_or(misere_));
      settled_.push_back(from_);
    }
  }

  bool take(const MoveRun& run) override {
    to_.resize(run.first.numbers.size());
    for (Word move = 0; move < run.count; ++move) {
      budget_.spend(40 + 4 * to_.size());
      if (edges_.size() >= none / 2)
        throw LimitError(phrase("a game with draws has 2^31 moves at most"));
      for (std::size_t i = 0; i < to_.size(); ++i) to_[i] = run.at(move, i);
      const Index target = number(to_);
      Node& node = nodes_[target];
      ++nodes_[from_].open;
      if (target < start_ && node.remoteness.is_drawn()) continue;
      if (target < start_ && node.last_in == none) settled_.push_back(target);
      edges_.push_back({from_, std::exchange(node.last_in, static_cast<Index>(edges_.size()))});
    }
    return true;
  }

  void spread() {
    const auto length_of = [&](Index node) { return nodes_[node].remoteness.length(); };
    if (start_ > 0) std::ranges::sort(settled_, {}, length_of);
    // Those that were settled beforehand, and after them the queue, are each in order.
    const std::size_t given = settled_.size();
    for (std::size_t early = 0, late = given; early < given || late < settled_.size();) {
      const bool takes_early =
          late == settled_.size() ||
          (early < given && length_of(settled_[early]) <= length_of(settled_[late]));
      Node& node = nodes_[settled_[takes_early ? early++ : late++]];
      for (Index in = std::exchange(node.last_in, none); in != none; in = edges_[in].earlier) {
        budget_.spend(10);
        Node& source = nodes_[edges_[in].from];
        if (!source.remoteness.is_drawn() || (node.remoteness.wins() && --source.open > 0))
          continue;
        source.remoteness = node.remoteness.before();
        settled_.push_back(edges_[in].from);
      }
    }
  }

  const Ruleset& game_;
  bool misere_;
  Budget& budget_;
  LoneBoard board_;
  std::optional<FullWalk<LoneBoard, Mex>> walk_;
  Interner positions_{budget_};
  Counted<Node> nodes_{&budget_};

  // These belong to the question in hand.
  Index start_ = 0;
  Index from_ = 0;
  Counted<Edge> edges_{&budget_};
  Counted<Index> settled_{&budget_};
  std::vector<Word> to_;
};

BackwardSearch::BackwardSearch(const Ruleset& game, bool misere, Budget& budget)
    : game_(game), misere_(misere), budget_(budget) {
  assert(!game.shape.splits);
}

BackwardSearch::~BackwardSearch() = default;

Remoteness BackwardSearch::remoteness(Words position) {
  // A graph that is left half made would call its open positions drawn, so it is thrown away.
  std::unique_ptr<Graph> graph = std::move(graph_);
  if (!graph) graph = std::make_unique<Graph>(game_, misere_, budget_);
  const Remoteness found = graph->remoteness(position);
  graph_ = std::move(graph);
  return found;
}

void BackwardSearch::winning_moves(const Position& position, MoveList& moves) {
  const auto loses = [&](Packed to) { return remoteness(to.numbers).loses(); };
  game_.rules().list_moves(position, budget_, loses, moves);
}

void BackwardSearch::drawing_moves(const Position& position, MoveList& moves) {
  const auto draws = [&](Packed to) { return remoteness(to.numbers).is_drawn(); };
  game_.rules().list_moves(position, budget_, draws, moves);
}

Explanation BackwardSearch::explain(const Position& position) {
  const Remoteness found = remoteness(to_words(position));
  return {
      phrase(
          "A position wins if some move leads to a losing one, and loses if every move leads to a "
          "winning one. Any other is a draw."),
      phrase("Working back from the endings shows that from {} {}.", to_string(position),
             found.wins() ? phrase("some move leads to a losing position")
             : found.loses()
                 ? phrase("every move leads to a winning position")
                 : phrase("no move leads to a losing position, and some move to a draw"))};
}

}  // namespace boyi
