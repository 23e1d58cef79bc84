#include "queries/space.hpp"

#include "boyi/error.hpp"

namespace boyi {

Space::Space(Game game, std::optional<std::size_t> heaps) : game_(std::move(game)) {
  const Shape& shape = game_.ruleset().shape();
  const std::size_t usual = shape.names.size() - shape.defaults;
  if (!heaps && shape.names.empty()) {
    throw InputError(fmt::format("{} has any count of numbers: give --heaps N", game_.name()));
  }
  const std::size_t width = heaps.value_or(usual);
  game_.ruleset().check_count(width);
  if (width > max_heaps) throw InputError(fmt::format("--heaps may be {} at most", max_heaps));
  usual_ = width == usual;
  interchangeable_ = shape.separate || (shape.interchangeable && width >= shape.names.size());
  for (std::size_t i = 0; i < width; ++i) {
    names_.push_back(width <= shape.names.size() ? shape.names[i]
                                                 : std::string(1, static_cast<char>('a' + i)));
  }
}

bool Space::place(Words numbers, std::vector<Part>& parts) const {
  const Ruleset& rules = game_.ruleset();
  const std::size_t each = rules.shape().separate ? 1 : numbers.size();
  if (parts.empty()) parts.resize(numbers.size() / each, {game_, {}});
  for (Part& part : parts) {
    part.position.assign(numbers.begin(), numbers.begin() + static_cast<Word>(each));
    numbers = numbers.subspan(each);
    if (!rules.has(part.position)) return false;
    rules.complete(part.position);
  }
  return true;
}

}  // namespace boyi
