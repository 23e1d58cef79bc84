#include "text/notes.hpp"

#include <fmt/ranges.h>

#include "model/description_words.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

/// "1 : 1.618", by the least part that is not close to 0.
std::string ratio_text(const std::vector<double>& direction) {
  constexpr double nearly_nothing = 0.03;
  double unit = 1;
  for (const double part : direction) {
    if (part > nearly_nothing) unit = std::min(unit, part);
  }
  Names parts;
  for (const double part : direction)
    parts.push_back(part > nearly_nothing ? fmt::format("{:.3g}", part / unit) : "0");
  return fmt::to_string(fmt::join(parts, " : "));
}

}  // namespace

std::vector<std::string> notes_on(const Finding& finding) {
  std::vector<std::string> notes;
  if (finding.needs_order)
    notes.push_back(
        tr("The formula sees the numbers sorted: {}.", fmt::join(finding.names, " <= ")));
  if (!finding.observations) return notes;

  const auto& [whole, half, directions, symmetries] = *finding.observations;
  notes.push_back(tr("With numbers below {}, {} of {} positions lose; below {}, {} of {}.",
                     whole.side, whole.losing, whole.positions, half.side, half.losing,
                     half.positions));
  Names ratios;
  for (const std::vector<double>& direction : directions) ratios.push_back(ratio_text(direction));
  if (!ratios.empty()) {
    notes.push_back(tr("There the far ones lie near {} = {}.", fmt::join(finding.names, " : "),
                       fmt::join(ratios, tr(" or "))));
  }
  if (!symmetries.empty())
    notes.push_back(
        tr("There a verdict is the same {}.", symmetry_words(symmetries, finding.names).spelled()));
  return notes;
}

}  // namespace boyi
