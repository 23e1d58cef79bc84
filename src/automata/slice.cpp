// The numerals of the bounds are read from the highest digit. A node is a state of the automaton,
// with the tracks that still run level with their bounds, so each layer of nodes is small however
// long the numbers are. Counting adds up paths through the layers, and listing walks them in order.
#include "automata/slice.hpp"

#include <algorithm>
#include <utility>

namespace boyi {
namespace {

void sort_once(std::vector<std::uint64_t>& nodes) {
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

}  // namespace

Slice::Slice(const Automaton& automaton, const std::vector<Bound>& bounds, Budget& budget)
    : automaton_(automaton), budget_(budget), dead_(automaton.dead_state()) {
  assert(bounds.size() == automaton.tracks.size());
  for (const Bound& bound : bounds) {
    kinds_.push_back(bound.kind);
    const bool repeated = !values_.empty() && values_.back() == bound.value;
    digits_.push_back(repeated ? digits_.back() : automaton.numeration.digits(bound.value, budget));
    values_.push_back(bound.value);
    least_.push_back(bound.least > 0 ? automaton.numeration.digits(bound.least, budget) : Digits());
    length_ = std::max({length_, digits_.back().size(), least_.back().size()});
  }
  // A free number that outran the others by more digits than there are states could be pumped.
  if (std::count(kinds_.begin(), kinds_.end(), Bound::Kind::free) > 0) length_ += automaton.size();
  for (Digits& row : digits_) row.insert(row.begin(), length_ - row.size(), 0);
  for (Digits& row : least_) row.insert(row.begin(), row.empty() ? 0 : length_ - row.size(), 0);
}

Slice::Node Slice::start() const {
  const std::size_t width = kinds_.size();
  Node node = (Node{1} << width) - 1;
  for (std::size_t track = 0; track < width; ++track)
    node |= static_cast<Node>(!least_[track].empty()) << (width + track);
  return node;
}

template <class Visit>
void Slice::successors(std::size_t level, Node node, std::size_t watched,
                       const Visit& visit) const {
  const std::size_t width = kinds_.size();
  const int base = automaton_.numeration.digit_count();
  const auto choose = [&](const auto& self, std::size_t track, std::size_t letter, Node level_with,
                          int shown, int sum) -> void {
    if (track == width) {
      const int to = automaton_.step(static_cast<int>(node >> 2 * width), letter);
      if (to != dead_) visit(static_cast<Node>(to) << 2 * width | level_with, shown, sum);
      return;
    }
    const int own = digits_[track][level];
    const bool held = kinds_[track] != Bound::Kind::free && (node >> track & 1) != 0;
    const bool raised = (node >> (width + track) & 1) != 0;
    const int low = raised ? least_[track][level] : 0;
    for (int digit = std::max(kinds_[track] == Bound::Kind::equal ? own : 0, low);
         digit <= (held ? own : base - 1); ++digit) {
      self(self, track + 1, letter * base + digit,
           level_with | static_cast<Node>(held && digit == own) << track |
               static_cast<Node>(raised && digit == low) << (width + track),
           track == watched ? digit : shown, sum + digit);
    }
  };
  budget_.spend(100);
  choose(choose, 0, 0, 0, 0, 0);
}

std::pair<Number, Number> Slice::totals(Summed summed, std::size_t track) const {
  const bool with_sum = summed != Summed::nothing;
  struct Totals {
    Number count;
    Worth<Number> sum;
  };
  const Numeration& numeration = automaton_.numeration;
  std::map<Node, Totals> layer = {{start(), {1}}};
  for (std::size_t level = 0; level < length_; ++level) {
    std::map<Node, Totals> next;
    for (const auto& entry : layer) {
      const Totals& from = entry.second;
      budget_.spend(bit_length(from.count) / 4);
      const Worth<Number> so_far = with_sum ? from.sum.shifted(numeration) : Worth<Number>();
      successors(level, entry.first, track, [&](Node node, int digit, int digit_sum) {
        const int added = summed == Summed::one ? digit : digit_sum;
        Totals& to = next[node];
        to.count += from.count;
        if (!with_sum) return;
        to.sum.terms[0] += added * from.count;
        for (int i = 0; i < numeration.degree(); ++i) to.sum.terms[i] += so_far.terms[i];
      });
    }
    layer = std::move(next);
  }
  std::pair<Number, Number> result;
  for (const auto& [node, found] : layer) {
    if (accepts(node))
      result = {Number(result.first + found.count),
                Number(result.second + found.sum.value(numeration))};
  }
  return result;
}

/// For each level, the nodes on some accepting path.
std::vector<Slice::Nodes> Slice::useful_nodes() const {
  std::vector<Nodes> layers(length_ + 1);
  layers[0] = {start()};
  std::size_t stored = 0;
  for (std::size_t level = 0; level < length_; ++level) {
    for (const Node node : layers[level]) {
      successors(level, node, 0, [&](Node to, int, int) { layers[level + 1].push_back(to); });
    }
    stored += 8 + layers[level + 1].capacity();
    budget_.require_memory(8.0 * static_cast<double>(stored));
    sort_once(layers[level + 1]);
  }
  std::erase_if(layers.back(), [&](Node node) { return !accepts(node); });
  for (std::size_t level = length_; level-- > 0;) {
    const Nodes& after = layers[level + 1];
    std::erase_if(layers[level], [&](Node node) {
      bool useful = false;
      successors(level, node, 0, [&](Node to, int, int) {
        useful = useful || std::binary_search(after.begin(), after.end(), to);
      });
      return !useful;
    });
  }
  return layers;
}

// Goes through the values of the first open track, and for each through the rest with that one
// fixed.
bool Slice::for_each(const std::function<bool(const Position&)>& visit) const {
  const auto is_open = [](Bound::Kind kind) { return kind != Bound::Kind::equal; };
  const std::size_t track = std::find_if(kinds_.begin(), kinds_.end(), is_open) - kinds_.begin();
  const std::vector<Nodes> useful = useful_nodes();
  if (useful[0].empty()) return true;
  if (track == kinds_.size()) return visit(values_);

  Slice rest = *this;
  rest.kinds_[track] = Bound::Kind::equal;
  Digits& chosen = rest.digits_[track];
  std::vector<Nodes> path = {useful[0]};
  for (int digit = 0; !path.empty();) {
    const std::size_t level = path.size() - 1;
    if (level == length_) {
      rest.values_[track] = automaton_.numeration.value(chosen, budget_);
      const bool last = std::none_of(rest.kinds_.begin(), rest.kinds_.end(), is_open);
      if (!(last ? visit(rest.values_) : rest.for_each(visit))) return false;
    }
    if (level == length_ || digit == automaton_.numeration.digit_count()) {
      path.pop_back();
      digit = level > 0 ? chosen[level - 1] + 1 : 0;
      continue;
    }
    Nodes next;
    for (const Node node : path.back()) {
      successors(level, node, track, [&](Node to, int shown, int /*sum*/) {
        if (shown == digit &&
            std::binary_search(useful[level + 1].begin(), useful[level + 1].end(), to))
          next.push_back(to);
      });
    }
    chosen[level] = static_cast<std::uint8_t>(digit++);
    if (next.empty()) continue;
    sort_once(next);
    path.push_back(std::move(next));
    digit = 0;
  }
  return true;
}

}  // namespace boyi
