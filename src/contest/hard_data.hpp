// Lists, words and graphs at which programs tend to go wrong.
#pragma once

#include "contest/hard_numbers.hpp"

namespace boyi {

/// With ties, runs and the ends of the range.
std::vector<Word> hard_list(std::size_t count, Word low, Word high, Dice& dice);

/// Of small letters.
std::string hard_word(std::size_t length, Dice& dice);

/// The ends of so many edges on the vertices from 1 on. The first make a path, a star, a
/// caterpillar or a random tree, so the graph is connected if they are enough. No edge is a loop or
/// is there twice, unless there is no room for another. Arcs lead away from vertex 1, and make no
/// cycle.
std::vector<Word> hard_graph(std::size_t vertices, std::size_t edges, bool is_directed, Dice& dice);

}  // namespace boyi
