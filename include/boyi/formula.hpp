// A formula as a function of a position, for callers who would otherwise have to read its text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boyi/discover.hpp"

namespace boyi {

/// An expression of the rule language, with all that is needed to work it out. It is plain data,
/// and does not depend on its game.
struct PositionFormula {
  std::string text;                ///< It uses no parameter and no definition.
  std::vector<std::string> names;  ///< Of the numbers of a position.
  bool has_list = false;           ///< The last name is that of a list, which takes the rest.
  bool positive = false;           ///< Zeros are dropped from that list.
  /// The numbers from the first of these places up to the second are put in ascending order.
  std::size_t unordered_from = 0;
  std::size_t unordered_to = 0;
  bool is_condition = false;  ///< It is 1 for a losing position, and otherwise 0.
};

/// The formula of what `discover` found for this game and these options, if it has one.
std::optional<PositionFormula> formula_of(const Discovery& found, const Game& game,
                                          const DiscoverOptions& options = {});

/// The formula that a proof states, if any. This does not check the proof.
std::optional<PositionFormula> formula_of_proof(std::string_view proof, const Limits& limits = {});

/// Throws InputError if the text is no expression, or has no value for these numbers.
Number evaluate(const PositionFormula& formula, Position position, const Limits& limits = {});

/// A line to show beside a formula that has a sign which Python reads otherwise. Else empty.
std::string note_for_python(std::string_view formula);

}  // namespace boyi
