// The pattern behind a game: found, proved, saved, checked and turned into a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boyi/batch.hpp"
#include "boyi/error.hpp"

namespace boyi {

struct DiscoverOptions {
  Limits limits;
  std::optional<std::size_t> heaps;  ///< For a catalogue game that takes any count of numbers.
  std::optional<std::string> claim;  ///< A condition for the losing positions, to test instead.
  bool proof = true;                 ///< Ask the prover even where the catalogue has a theorem.
  bool walnut = false;               ///< Make `Discovery::walnut` too.
  /// One theorem for every natural value of these parameters that `require` allows. In positions
  /// they follow the numbers that have no default. Messages call this option `for`.
  std::vector<std::string> parameters;
  bool grundy = false;    ///< The pattern of the Grundy values. A claim is then their expression.
  bool strategy = false;  ///< Seek a strategy as long as the limits allow, and not just briefly.
  bool lean = false;      ///< The same, and make `Discovery::lean` too.
};

/// One case of a strategy. Its texts are expressions of the rule language. They see all the numbers
/// of a position, an unordered one in ascending order, and with `grundy` also `value`.
struct StrategyCase {
  std::string when;
  std::vector<std::string> to;  ///< The numbers after the move. Empty in a game that splits,
  std::vector<std::vector<std::string>> parts;  ///< which has the parts after the move instead.
  std::string words;                            ///< For people: "if n % 7 == 5, take 3".
};

/// A text to be saved under a relative path.
struct OutputFile {
  std::string path;
  std::string text;
};

struct Discovery {
  enum class Status { proved, conjectured, refuted, none };
  enum class Obstacle {
    limit,   ///< More time or memory may help.
    rules,   ///< The prover does not cover them.
    no_fit,  ///< Every numeration was tried.
    endless  ///< Play could not be shown to end.
  };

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

  /// A condition in the rule language that holds for exactly the losing ones of the positions that
  /// exist, or with `grundy` their value. It has the standing of `status`, so a proved set may have
  /// none.
  std::optional<std::string> formula;
  std::optional<Obstacle> obstacle;  ///< Unless it is proved or refuted.
  bool is_least = false;             ///< No counterexample comes before this one.
  /// If search ended `first_losing` early: it has those with every number below this.
  std::optional<std::uint64_t> listed_below;
  /// Lines that spell the automaton or the period out, where the statement is no more than that.
  std::string table;
  /// The proof for Walnut to check again, by paths in its folder. If there are none, the reason.
  std::vector<OutputFile> walnut;
  std::string no_walnut;
  std::vector<std::string> names;       ///< Of the numbers in `first_losing` and `counterexample`.
  std::vector<std::string> parameters;  ///< Those among them that take every value.
  Position first_values;                ///< With `grundy`, for a game of one heap: from heap 0 on.
  /// Of a conjecture about a list of heaps: it is proved for lists up to this length.
  std::optional<std::size_t> proved_heaps;
  std::optional<Place> place;  ///< Of the obstacle, if that lies in a line of the rules.

  /// It is proved. From a winning position that has a move, the first case whose `when` holds leads
  /// to a losing one. With `grundy` it leads from any position to any smaller `value`.
  std::optional<std::vector<StrategyCase>> strategy;
  std::string no_strategy;            ///< If there is none: the reason.
  std::string how_to_win;             ///< For people: what introduces the cases.
  std::vector<std::string> argument;  ///< For people: why the theorem holds, step by step.
  std::string lean;                   ///< The theorem and its proof for Lean 4,
  std::string no_lean;                ///< or the reason why they could not be written.
  /// For people: how to read the formula or, for want of a statement, what small positions show.
  std::vector<std::string> notes;
};

/// Stays within the limits, and then reports what it has. Throws InputError for faulty rules.
Discovery discover(const Game& game, const DiscoverOptions& options = {});

/// The game of that name, for `DiscoverOptions::parameters`. A catalogue name that lacks its
/// parameters ("bash") stands for every value of them, so they are added to `parameters`.
Game family_member(std::string_view spec, GameOptions options,
                   std::vector<std::string>& parameters);

struct Verification {
  bool holds = false;
  std::string flaw;       ///< Why it does not.
  std::string rules;      ///< The game that the proof is about, with its settings.
  std::string statement;  ///< What the proof claims.
  std::optional<std::string> formula;
  std::string method;                                 ///< How it was checked.
  std::optional<std::vector<StrategyCase>> strategy;  ///< If the proof has one.
};

/// With a game, the proof holds only if it is about that one. Throws InputError if the text is not
/// a proof.
Verification verify(const Reader& proof_text, const Limits& limits = {},
                    const std::optional<Game>& game = std::nullopt);

std::string to_text(const Discovery& discovery);
std::string to_json(const Discovery& discovery);
std::string to_text(const Verification& verification);
std::string to_json(const Verification& verification);

/// Replaces a file at one stroke. Throws Error, leaving it as it was, if the write fails.
void save_text(const std::string& path, std::string_view text);
/// The same for each file, making the folder and those within it as need be.
void save_files(const std::string& folder, const std::vector<OutputFile>& files);

}  // namespace boyi
