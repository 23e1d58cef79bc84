#include "language/data.hpp"

#include <algorithm>
#include <numeric>

#include "boyi/error.hpp"

namespace boyi {

Data::Data(ParameterKind kind, std::vector<Word> numbers)
    : kind_(kind), numbers_(std::move(numbers)) {
  assert(is_data(kind));
  check_count(kind, numbers_.size());
  for (const Word n : numbers_) {
    least_ = std::min(least_, n);
    largest_ = std::max(largest_, n);
  }
  checked(kind, least_);
  checked(kind, largest_);
  if (!is_graph(kind)) return;
  if (numbers_.size() % 2 == 1)
    throw InputError(phrase("a graph is pairs of vertices, and this has an odd count of them"));
  link();
}

void Data::check_count(ParameterKind kind, std::size_t count) {
  if (count <= (is_graph(kind) ? 2 : 1) * max_items) return;
  throw InputError(is_graph(kind) ? phrase("a graph has 10^6 edges at most")
                                  : phrase("a list has 10^6 numbers at most"));
}

Word Data::checked(ParameterKind kind, Word n) {
  if (is_graph(kind) && (n < 0 || n >= word_limit))
    throw InputError(phrase("a vertex must be 0 at least, and below 2^62"));
  if (n <= -word_limit || n >= word_limit)
    throw InputError(phrase("the numbers of a list must be below 2^62 in size"));
  return n;
}

std::size_t Data::bytes() const {
  return sizeof(Word) * (numbers_.size() + vertices_.size() + targets_.size()) +
         sizeof(std::uint32_t) * (starts_.size() + edges_.size());
}

std::optional<std::size_t> Data::looked_up(Word vertex) const {
  const auto found = std::ranges::lower_bound(vertices_, vertex);
  if (*found != vertex) return std::nullopt;
  return found - vertices_.begin();
}

// The neighbours of all vertices lie in one array, by a counting sort.
void Data::link() {
  constexpr Word spare_places = 1000;
  if (largest_ > std::ssize(numbers_) + spare_places) {
    vertices_ = numbers_;
    std::ranges::sort(vertices_);
    vertices_.erase(std::unique(vertices_.begin(), vertices_.end()), vertices_.end());
  }
  const auto for_each_end = [&](const auto& visit) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      const bool leads_back = kind_ == ParameterKind::edges && numbers_[i] != numbers_[i ^ 1];
      if (i % 2 == 0 || leads_back) visit(*place_of(numbers_[i]), i);
    }
  };
  starts_.resize(2 +
                 (vertices_.empty() ? static_cast<std::size_t>(largest_) + 1 : vertices_.size()));
  for_each_end([&](std::size_t place, std::size_t /*end*/) { ++starts_[place + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  targets_.resize(starts_.back());
  edges_.resize(starts_.back());
  for_each_end([&](std::size_t place, std::size_t end) {
    const std::size_t at = starts_[place + 1]++;
    targets_[at] = numbers_[end ^ 1];
    edges_[at] = static_cast<std::uint32_t>(end / 2);
  });
  starts_.pop_back();
}

}  // namespace boyi
