// What the tests share: a naive oracle, boxes of positions, and ways to read errors.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "boyi/boyi.hpp"
#include "language/parser.hpp"
#include "model/ruleset.hpp"

namespace boyi {

/// With these, a result does not depend on the speed of the machine.
inline const Limits patient = {.max_seconds = std::nullopt};

/// Plain recursion on whole positions, straight from the definition of winning. It uses a game's
/// list of moves and nothing else: no theory, no Grundy values, none of the library's search.
class Oracle {
 public:
  bool wins(std::vector<Part> parts);
  std::vector<Move> winning_moves(const std::vector<Part>& parts);

  /// Every move, in the order of an answer.
  static std::vector<Move> moves(const std::vector<Part>& parts);

 private:
  std::map<std::vector<std::pair<const Ruleset*, Position>>, bool> known_;
};

/// Expects the solver to give the oracle's winner, its moves and their count.
void expect_agreement(Solver& solver, Oracle& oracle, const std::vector<Part>& parts);

/// Why the proof fails, or nothing if it holds.
inline std::optional<std::string> find_flaw(const Reader& proof, const Limits& limits = {}) {
  const Verification found = verify(proof, limits);
  return found.holds ? std::nullopt : std::optional(found.flaw);
}

/// All positions of `width` numbers in 0..top.
std::vector<Position> box(int top, std::size_t width);

bool has_position(const Game& game, const Position& position);

/// By the exact evaluator.
bool is_true(const Expr& condition, const Position& position);

inline Number from_unsigned(std::uint64_t n) { return Number(std::to_string(n)); }

/// The path starts at the project's root.
std::string file_text(const std::string& path);

std::vector<Position> losing_list(const Game& game, const LosingQuery& query);

/// Runs `work` once for each instruction set that this processor and this build have.
void for_each_vector_target(const std::function<void()>& work);

struct Outputs {
  std::string text;
  std::string notes;
  std::string error;
  bool operator==(const Outputs&) const = default;
};

/// Feeds `input` to `run`, at most `chunk` bytes for each read.
Outputs stream(std::string_view input, const std::function<void(const Streams&)>& run,
               std::size_t chunk = 1 << 20);

Outputs run_batch(std::string_view game, std::string_view input, const BatchOptions& options = {});

/// The message of the exception that `work` throws.
template <class Exception = InputError, class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const Exception& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

testing::AssertionResult contains(const std::string& text, std::string_view part);

std::ostream& operator<<(std::ostream& out, const Move& move);
std::ostream& operator<<(std::ostream& out, const Outputs& outputs);

/// `scope` is a list of names or a `RuleFile`.
template <class Names = std::vector<std::string>>
Expr read_expression(std::string_view text, const std::string& origin, const Names& scope) {
  Budget budget(patient);
  return parse_expression(budget, text, origin, scope);
}

}  // namespace boyi
