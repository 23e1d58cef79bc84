// The output for each case of a stream.
#pragma once

#include "contest/line_stream.hpp"
#include "contest/move_order.hpp"

namespace boyi {

/// Hears each stretch of the output instead of the stream, in all the forms that it may take if any
/// winning move may stand for the first. The usual form comes first.
using AnyForms = std::function<void(std::vector<std::string> forms)>;

class CaseWriter {
 public:
  CaseWriter(Output output, const BatchOptions& options, LineStream& stream, Planner& planner,
             AnyForms forms);

  /// Whether each case gets a line with the word for its verdict, and no more.
  bool is_plain() const { return is_plain_; }
  /// If it says more of the case than its verdict: what the answer must have.
  const std::optional<SolveOptions>& wanted() const { return solve_; }
  /// Whether it shows anything of the game's parameters.
  bool needs_own_game() const {
    return is_json_ || output_.uses(output_.parameter_slot(), output_.score_slot());
  }
  /// The memory that the line of these parts will take.
  double bytes_to_write(const std::vector<Part>& parts) const;

  void say(Player winner);
  /// For plain lines: 1 where the first player wins, and 0 where the second does.
  void say_all(std::span<const std::uint8_t> wins);
  void write(const Answer& answer);

  /// After a repetition of cases, and after the last case of all.
  void end_row();
  void finish();

 private:
  void write_case(Player winner, const Answer& answer);
  void put(const std::string& text);
  void append_case(const Template& pieces, Player winner, const Answer& answer,
                   std::span<const ListedMove> listed, std::size_t chosen, std::string& out);
  void append_move(const Answer& answer, const ListedMove& listed, std::string& out);
  /// `later` has the values from `Output::score_slot` on.
  Number field_value(const Expr& expr, const Part& part, Position numbers, const Position& later);

  const Output output_;
  LineStream& stream_;
  Budget& budget_;
  MoveOrder order_;
  AnyForms forms_;
  bool is_json_;
  bool is_plain_;
  std::optional<SolveOptions> solve_;
  std::size_t count_ = 0;
  bool is_in_row_ = false;  // Some cases that are joined have been written.
  std::string text_;
};

}  // namespace boyi
