// Expressions for many values of one variable at once, a vector at a time. Every operand is worked
// out in every lane, even one that `and` or a choice would skip. So trouble here may be no fault of
// the rules, and the caller then takes the values one by one.
#pragma once

#include "kernels/lanes.hpp"
#include "language/expr.hpp"

namespace boyi {

class LaneProgram {
 public:
  /// The variable that differs from lane to lane. It goes up by 1 from one to the next, unless the
  /// caller gives its values, in the first register.
  struct Running {
    std::size_t slot;
    bool is_given = false;
  };

  /// Nothing if an operator has no vector form, or more registers would be needed.
  static std::optional<LaneProgram> of(const Expr& condition, const std::vector<Expr>& results,
                                       Running running, std::size_t most_registers);

  std::size_t register_count() const { return code_.size(); }
  /// The register that holds one of the results.
  std::uint8_t result(std::size_t i) const { return results_[i]; }

  /// The lanes in which the condition holds, or nothing on trouble. `variables` has the values in
  /// the first lane, up to the running one.
  std::optional<std::uint64_t> run(const Word* variables, std::size_t count,
                                   Lanes* registers) const;

 private:
  static constexpr std::size_t most_inputs = 64;

  std::uint8_t emit(const Expr& expr);
  std::uint8_t emit_look_up(const Expr& element);
  std::uint8_t emit_constant(Word value);
  std::uint8_t emit_step(LaneOp op, std::uint8_t a, std::uint8_t b, std::uint8_t c);
  std::uint8_t emit_step(LaneOp op, std::uint8_t a, std::uint8_t b) {
    return emit_step(op, a, b, a);
  }

  std::size_t running_ = 0;
  std::size_t most_registers_ = 0;
  bool is_usable_ = true;
  std::vector<Word> constants_;  // They are the inputs after the variables.
  std::vector<LaneStep> code_;   // Step i fills register i.
  std::vector<std::shared_ptr<const Data>> owners_;
  std::vector<Words> tables_;  // Their numbers.
  std::vector<std::uint8_t> results_;
  std::uint8_t condition_ = 0;
};

}  // namespace boyi
