// A position of a game on a graph, as a picture should show it.
#pragma once

#include <map>

#include "base/numbers.hpp"

namespace boyi {

struct Diagram {
  static constexpr std::size_t most_edges = 150;

  enum class Mark {
    plain,
    gone,     ///< It is out of play.
    winning,  ///< A winning move cuts it, or goes to it.
    losing,   ///< A vertex from which the player to move loses.
    token     ///< The vertex that is played from, or that all hangs on.
  };
  struct Edge {
    Word from;
    Word to;
    Mark mark = Mark::plain;
  };

  std::map<Word, Mark> vertices;
  std::vector<Edge> edges;
  bool numbers_edges = false;  ///< A move names an edge, and the token is the ground.
  Phrase verdict;
};

}  // namespace boyi
