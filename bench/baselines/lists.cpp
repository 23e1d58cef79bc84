// Plain C++ with a hash map and a queue, for a list of heaps and for a graph with draws.
//   lists stairs | stairs-length      reads a position
//   lists graph FILE                  reads vertices
#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using Row = std::vector<int>;

struct RowHash {
  std::size_t operator()(const Row& row) const {
    std::size_t hash = 0;
    for (const int n : row) hash = hash * 1'000'003 + static_cast<std::size_t>(n);
    return hash;
  }
};

/// The length of the game, which is odd if the player to move wins. With `any_win` only its parity
/// is right.
int stairs(Row& row, bool any_win, std::unordered_map<Row, int, RowHash>& known) {
  if (const auto found = known.find(row); found != known.end()) return found->second;
  int win = 0;
  int loss = 0;
  for (std::size_t i = 1; i < row.size() && !(any_win && win > 0); ++i) {
    for (int k = 1; k <= row[i] && !(any_win && win > 0); ++k) {
      row[i] -= k;
      row[i - 1] += k;
      const int length = stairs(row, any_win, known) + 1;
      row[i] += k;
      row[i - 1] -= k;
      if (length % 2 == 0) loss = std::max(loss, length);
      if (length % 2 == 1 && (win == 0 || length < win)) win = length;
    }
  }
  return known[row] = win > 0 ? win : loss;
}

struct Vertex {
  std::vector<long> sources;
  int open = 0;
  const char* verdict = nullptr;
};

void graph(std::FILE* edges) {
  std::unordered_map<long, Vertex> vertices;
  for (long from = 0, to = 0; std::fscanf(edges, "%ld %ld", &from, &to) == 2;) {
    ++vertices[from].open;
    vertices[to].sources.push_back(from);
  }
  std::queue<Vertex*> settled;
  for (auto& [name, vertex] : vertices) {
    if (vertex.open == 0) settled.emplace(&vertex)->verdict = "0";
  }
  for (; !settled.empty(); settled.pop()) {
    const bool loses = settled.front()->verdict[0] == '0';
    for (const long name : settled.front()->sources) {
      Vertex& source = vertices[name];
      if (source.verdict == nullptr && (loses || --source.open == 0))
        settled.emplace(&source)->verdict = loses ? "1" : "0";
    }
  }
  for (long name = 0; std::scanf("%ld", &name) == 1;) {
    const auto found = vertices.find(name);
    const char* verdict = found == vertices.end() ? "0" : found->second.verdict;
    std::puts(verdict != nullptr ? verdict : "draw");
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string task = argc > 1 ? argv[1] : "";
  if (task == "graph") {
    std::FILE* edges = argc > 2 ? std::fopen(argv[2], "r") : nullptr;
    if (edges == nullptr) return 2;
    graph(edges);
    return std::fclose(edges);
  }
  Row row;
  for (int n = 0; std::scanf("%d", &n) == 1;) row.push_back(n);
  std::unordered_map<Row, int, RowHash> known;
  const int length = stairs(row, task == "stairs", known);
  std::printf("%d\n", task == "stairs" ? length % 2 : length);
}
