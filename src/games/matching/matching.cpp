#include "games/matching/matching.hpp"

#define LEMON_ONLY_TEMPLATES
#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace boyi {

std::vector<bool> may_be_unmatched(int vertex_count,
                                   const std::vector<std::pair<int, int>>& edges) {
  using lemon::SmartGraph;
  SmartGraph graph;
  for (int i = 0; i < vertex_count; ++i) graph.addNode();
  for (const auto& [u, v] : edges) {
    if (u != v) graph.addEdge(SmartGraph::nodeFromId(u), SmartGraph::nodeFromId(v));
  }
  lemon::MaxMatching<SmartGraph> matching(graph);
  matching.run();
  std::vector<bool> found(vertex_count);
  for (int i = 0; i < vertex_count; ++i)
    found[i] = matching.status(SmartGraph::nodeFromId(i)) == lemon::MaxMatching<SmartGraph>::EVEN;
  return found;
}

}  // namespace boyi
