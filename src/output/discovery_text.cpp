#include <fmt/ranges.h>

#include <array>

#include "boyi/discover.hpp"

namespace boyi {

std::string to_text(const Discovery& discovery) {
  using enum Discovery::Status;
  constexpr std::array labels = {"Proved. ", "A conjecture, not proved. ",
                                 "Refuted. The claim was: ", ""};
  std::string text =
      labels.at(static_cast<std::size_t>(discovery.status)) + discovery.statement + "\n";
  if (discovery.counterexample) {
    text += fmt::format("The least counterexample is {}.\n", to_string(*discovery.counterexample));
  } else if (!discovery.method.empty()) {
    text += discovery.method + "\n";
  }
  if (!discovery.conjecture.empty())
    text += fmt::format("A conjecture besides, not proved. {}\n", discovery.conjecture);
  if (discovery.status == conjectured || !discovery.conjecture.empty()) {
    text += fmt::format("It holds where no number exceeds {}.\n", discovery.checked_upto);
  }
  std::vector<std::string> first;
  first.reserve(discovery.first_losing.size());
  for (const Position& position : discovery.first_losing) {
    first.push_back(position.size() == 1 ? to_string(position) : "(" + to_string(position) + ")");
  }
  return text +
         fmt::format("The first losing positions: {}\n",
                     first.empty() ? "none were found" : fmt::to_string(fmt::join(first, ", ")));
}

}  // namespace boyi
