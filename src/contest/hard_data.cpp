#include "contest/hard_data.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace boyi {
namespace {

template <class Item>
void shuffle(std::span<Item> items, Dice& dice) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[dice.below(i)]);
}

enum class TreeShape { path, star, caterpillar, deep, any };
constexpr std::size_t tree_shapes = 5;

/// Vertices count from 0 here.
std::size_t parent_in(TreeShape shape, std::size_t vertex, Dice& dice) {
  constexpr std::size_t near = 3;
  if (shape == TreeShape::path) return vertex - 1;
  if (shape == TreeShape::star) return 0;
  if (shape == TreeShape::caterpillar) return (vertex - 1) / 2 * 2;
  return vertex - 1 - dice.below(shape == TreeShape::deep ? std::min(vertex, near) : vertex);
}

}  // namespace

std::vector<Word> hard_list(std::size_t count, Word low, Word high, Dice& dice) {
  const auto any = [&] { return to_word(dice.between(to_number(low), to_number(high))); };
  const std::vector<std::vector<Word>> pools = {
      {}, {}, {any()}, {any(), any(), any()}, {high}, {low, high}, {low, high, any()}};
  const std::vector<Word>& pool = pools[dice.below(pools.size())];
  std::vector<Word> numbers(count);
  for (Word& n : numbers) n = pool.empty() ? any() : pool[dice.below(pool.size())];
  const std::size_t order = dice.below(4);
  if (order < 2) std::ranges::sort(numbers);
  if (order == 1) std::ranges::reverse(numbers);
  return numbers;
}

std::string hard_word(std::size_t length, Dice& dice) {
  constexpr std::array<std::size_t, 4> alphabets = {1, 2, 4, 26};
  const std::size_t letters = alphabets.at(dice.below(alphabets.size()));
  std::string word(length, 'a');
  for (char& letter : word) letter = static_cast<char>('a' + dice.below(letters));
  return word;
}

std::vector<Word> hard_graph(std::size_t vertices, std::size_t edges, bool is_directed,
                             Dice& dice) {
  assert(vertices > 0);
  const auto shape = static_cast<TreeShape>(dice.below(tree_shapes));
  std::vector<std::pair<std::size_t, std::size_t>> pairs;  // The lower vertex first.
  for (std::size_t vertex = 1; vertex < vertices && pairs.size() < edges; ++vertex)
    pairs.emplace_back(parent_in(shape, vertex, dice), vertex);
  std::set known(pairs.begin(), pairs.size() < edges ? pairs.end() : pairs.begin());
  while (pairs.size() < edges) {
    const std::size_t u = dice.below(vertices);
    const std::size_t v = dice.below(vertices);
    const bool is_full = known.size() == std::uint64_t{vertices} * (vertices - 1) / 2;
    if (u == v ? vertices == 1 : is_full || known.insert(std::minmax(u, v)).second)
      pairs.emplace_back(std::minmax(u, v));
  }

  std::vector<Word> names(vertices);
  std::iota(names.begin(), names.end(), 1);
  const bool is_tidy = dice.below(4) == 0;
  if (!is_tidy) {
    shuffle(std::span(names).subspan(is_directed ? 1 : dice.below(2)), dice);
    shuffle(std::span(pairs), dice);
  }
  std::vector<Word> ends;
  for (auto [u, v] : pairs) {
    if (!is_directed && !is_tidy && dice.below(2) == 0) std::swap(u, v);
    ends.insert(ends.end(), {names[u], names[v]});
  }
  return ends;
}

}  // namespace boyi
