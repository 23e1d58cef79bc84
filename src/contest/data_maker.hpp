// The lists and graphs of an input that is made up. Their numbers are left open as the layout is
// walked, and are chosen once their counts are known.
#pragma once

#include <set>

#include "contest/case_filler.hpp"

namespace boyi {

class DataMaker {
 public:
  DataMaker(const Layout& layout, Dice& dice, CaseFiller::Slots& slots);

  /// Whether the word says how many vertices a graph has: it is the n of `G[n - 1]`, or it stands
  /// just before the m of `G[m]`.
  bool counts_vertices(const Layout::Item& word) const { return vertex_words_.contains(word.id); }
  /// Whether it is such an m.
  bool counts_edges(const Layout::Item& word) const { return edge_words_.contains(word.id); }
  void set_vertices(std::size_t count) { vertices_ = std::max<std::size_t>(count, 1); }
  /// Enough to connect the vertices, and often some more.
  std::size_t some_edge_count();
  /// Of the last graph, or 0.
  std::size_t vertices() const { return vertices_; }

  /// Returns the word that stands for one more number of the field.
  Word open(std::size_t field);
  bool has_open() const { return !open_.empty(); }
  /// Chooses the open numbers, perhaps not for the first time.
  void choose(const Number& from, const Number& upto);
  void close() { open_.clear(); }

  /// The case with the numbers of its data in the place of their words.
  LayoutCase filled(LayoutCase one);

 private:
  void find_counts(const Layout::Item& graph, const std::vector<const Layout::Item*>& words);

  const Layout& layout_;
  Dice& dice_;
  CaseFiller::Slots& slots_;
  std::set<std::size_t> vertex_words_;
  std::set<std::size_t> edge_words_;
  std::size_t vertices_ = 0;
  std::map<std::size_t, std::vector<std::size_t>> open_;  // The slots of each field.
  std::map<SharedWords, SharedWords> filled_;             // Since the last choice.
};

}  // namespace boyi
