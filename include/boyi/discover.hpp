// The pattern behind a game: found, proved, saved, checked and turned into a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boyi/batch.hpp"

namespace boyi {

struct DiscoverOptions {
  Limits limits;
  std::optional<std::size_t> heaps;  ///< For a catalogue game that takes any count of numbers.
  std::optional<std::string> claim;  ///< A condition for the losing positions, to test instead.
};

struct Discovery {
  enum class Status { proved, conjectured, refuted, none };

  Status status = Status::none;
  std::string kind;        ///< "period", "automaton", "formula" or "claim"; empty with no pattern.
  std::string statement;   ///< A sentence for people.
  std::string conjecture;  ///< A formula that fits a proved pattern, but was not shown equal to it.
  std::string method;      ///< How it was proved, or what stopped the proof.
  std::uint64_t checked_upto = 0;  ///< Search agrees where no number exceeds this.
  std::vector<Position> first_losing;
  std::optional<Position> counterexample;
  std::string proof;  ///< The text of a proof file, if something was proved.
  std::string dot;    ///< The automaton in Graphviz's language, if there is one.
};

/// Stays within the limits, and then reports what it has. Throws InputError for faulty rules.
Discovery discover(const Game& game, const DiscoverOptions& options = {});

/// Why the proof fails, or nothing if it holds. Throws InputError if the text is not a proof.
std::optional<std::string> find_flaw(const Reader& proof, const Limits& limits = {});

/// A C++17 program that prints `batch`'s verdicts for numbers below 2^63. Throws Error without a
/// proved pattern, unless `Limits::guess` accepts a conjecture.
std::string emit(const Game& game, const DiscoverOptions& options = {});

std::string to_text(const Discovery& discovery);
std::string to_json(const Discovery& discovery);

/// Replaces a file at one stroke. Throws Error, leaving it as it was, if the write fails.
void save_text(const std::string& path, std::string_view text);

}  // namespace boyi
