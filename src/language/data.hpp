// The value of a parameter that is a long list or a graph. Expressions and positions share it.
#pragma once

#include <optional>

#include "base/numbers.hpp"

namespace boyi {

enum class ParameterKind { number, set, list, edges, arcs };

inline bool is_graph(ParameterKind kind) { return kind >= ParameterKind::edges; }
inline bool is_data(ParameterKind kind) { return kind >= ParameterKind::list; }

/// Immutable.
class Data {
 public:
  /// Numbers of a list, or edges of a graph.
  static constexpr std::size_t max_items = 1'000'000;

  /// For a graph the numbers are the ends of each edge in turn. Throws InputError.
  Data(ParameterKind kind, std::vector<Word> numbers);

  /// Throws InputError if that many numbers are too many.
  static void check_count(ParameterKind kind, std::size_t count);
  /// Throws InputError unless it can be an item or a vertex.
  static Word checked(ParameterKind kind, Word n);

  ParameterKind kind() const { return kind_; }
  Words numbers() const { return numbers_; }
  /// Of those and 0.
  Word least() const { return least_; }
  Word largest() const { return largest_; }

  /// In the order of the edges. A loop gives its vertex once.
  Words neighbours(Word vertex) const {
    const std::optional<std::size_t> place = place_of(vertex);
    if (!place) return {};
    return Words(targets_).subspan(starts_[*place], starts_[*place + 1] - starts_[*place]);
  }
  /// The edge that gives one of the numbers of `neighbours`, by its place among the edges.
  std::size_t edge_to(const Word& neighbour) const { return edges_[&neighbour - targets_.data()]; }
  std::size_t edge_count() const { return numbers_.size() / 2; }

  /// The vertices of the edges, and perhaps some others, have the places from 0 to below this.
  std::size_t place_count() const { return starts_.size() - 1; }
  std::optional<std::size_t> place_of(Word vertex) const {
    if (vertex < 0 || vertex > largest_) return std::nullopt;
    return vertices_.empty() ? std::optional(static_cast<std::size_t>(vertex)) : looked_up(vertex);
  }

  std::size_t bytes() const;

 private:
  std::optional<std::size_t> looked_up(Word vertex) const;
  void link();

  ParameterKind kind_;
  std::vector<Word> numbers_;
  Word least_ = 0;
  Word largest_ = 0;
  std::vector<Word> vertices_;  // Ascending. Empty if each is its own place.
  std::vector<std::uint32_t> starts_;
  std::vector<Word> targets_;
  std::vector<std::uint32_t> edges_;
};

}  // namespace boyi
