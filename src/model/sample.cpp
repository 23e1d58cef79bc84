#include "model/sample.hpp"

namespace boyi {

Sample Sample::corner(Word most) const {
  Sample found{width, std::min(side, most)};
  std::vector<Word> tuple(width);
  do {
    const std::size_t cell = index(tuple);
    found.members.push_back(members[cell]);
    found.absent.push_back(absent[cell]);
    if (!values.empty()) found.values.push_back(values[cell]);
  } while (next_in_box(tuple, found.side - 1));
  return found;
}

Sample Sample::graph(Word most, std::optional<int> base) const {
  const Sample box = corner(most);
  const std::size_t size = box.values.size() * box.side;
  Sample found{width + 1, box.side, std::vector<std::uint8_t>(size), std::vector<bool>(size)};
  for (std::size_t i = 0; i < box.values.size(); ++i) {
    Word held = base ? 1 : box.values[i];
    for (Word k = 0; base && k < box.values[i] && held < box.side; ++k) held *= *base;
    if (box.values[i] >= 0 && held < box.side) found.members[i * box.side + held] = 1;
  }
  return found;
}

}  // namespace boyi
