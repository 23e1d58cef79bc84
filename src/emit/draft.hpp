// A program in the making, for numbers up to one bound. A job may have several drafts, to learn
// which `upto` would make its program quick, or spare it 128 bits.
#pragma once

#include "emit/coder.hpp"
#include "emit/job.hpp"

namespace boyi {

/// What a program needs at the top of its range. The figures are estimates.
struct Demand {
  static constexpr double fair_seconds = 3;
  static constexpr double fair_bytes = 256e6;
  static constexpr double hopeless_seconds = 1200;
  static constexpr double hopeless_bytes = 4e9;

  bool is_fair() const { return !is_open && seconds <= fair_seconds && bytes <= fair_bytes; }
  bool is_hopeless() const { return seconds > hopeless_seconds || bytes > hopeless_bytes; }

  double seconds = 0;
  double bytes = 0;
  bool is_open = false;          ///< It searches the positions in reach, and those may be too many.
  bool depends_on_data = false;  ///< It searches those too, and their count is not estimated.
};

/// The part of a program that knows the game: one function of a part's numbers and of the
/// parameters that are read.
struct Decider {
  /// An outcome is 0 for a loss, 1 for a win and 2 for a draw. A heat is as `Heat` has it.
  enum class Kind { loses, grundy, outcome, score, suspense, heat };

  /// Whether what it gives for some parts tells who wins them together.
  bool adds() const { return kind == Kind::grundy || kind == Kind::suspense || kind == Kind::heat; }

  Code operator()(Codes args) const {
    return Code::call(name, result, std::move(args))
        .within(kind == Kind::score ? Number(-high) : Number(0), high);
  }

  Kind kind = Kind::loses;
  std::string name;
  Code::Type result = Code::Type::truth;
  Number high = 1;      ///< Of its result.
  std::string theorem;  ///< For the heading.
  /// The position's numbers that it takes, the last of which may be a list. The parameters follow.
  std::size_t width = 0;
  bool takes_list = false;
  bool is_search = false;
  bool is_conjecture = false;
  // An algorithm may have one of these functions, which take what the decider does.
  std::string winning_takes;  ///< Gives the values of the one rule's loop, ascending.
  std::string first_result;   ///< Gives the numbers after the first winning move.
};

class Draft : public Coder {
 public:
  /// Where the moves lead from any position in the range.
  struct Reach {
    Position starts;                ///< The largest value of each number in a case,
    Position highs;                 ///< and after any moves.
    std::vector<bool> may_outgrow;  ///< Then the program stops when a move takes it beyond that.
  };

  Draft(const EmitJob& emit_job, Number largest);

  /// Starts a function of a part with these names and of the parameters, which become the
  /// variables.
  Function begin(const std::string& name, Code::Type result, const Names& own_names,
                 bool has_list = false);
  /// The same for the parameters alone, which may yet fail a `require`.
  Function begin_unchecked(const std::string& name, Code::Type result);
  /// Returns its name.
  std::string define(Function function) {
    return plan.functions.emplace_back(std::move(function)).name;
  }

  /// The first variables, and those for the parameters that are read.
  Codes numbers(std::size_t width) const;
  Codes parameters() const;
  /// The variable for a field of the layout.
  Code variable_for(const Layout::Field& field);
  /// A truth that `main` sets whenever it reads a list or a graph anew.
  Code has_new_data();
  /// Makes these the variables.
  void bind(const Codes& own_numbers, const Codes& own_parameters);

  /// Sorts the numbers, or drops empty heaps, as the rules do.
  void tidy(Block& block, std::size_t width, bool has_list);
  /// The same for a complete position, as values.
  Codes tidied(Codes position);
  /// Numbers, of which the last may be a list, as one list.
  Code row(Codes position);

  const EmitJob& job;
  Number bound;
  std::optional<Reach> reach;  ///< If the program follows moves,
  std::optional<std::string>
      exists;  ///< with the function that tests their results, if any must be.
  Demand demand;

 private:
  bool is_sorted(std::size_t width, bool has_list) const;
  Code tidied_list(Code heaps) const;
};

/// Writes the decider of any draft of a job. Throws Inexpressible.
using Recipe = std::function<Decider(Draft&)>;

}  // namespace boyi
