// Expressions as register code on machine words. It reports trouble rather than overflow.
#pragma once

#include <array>

#include "base/budget.hpp"
#include "language/expr.hpp"

namespace boyi {

/// The straight-line code of one statement.
class Program {
 public:
  static constexpr std::size_t max_registers = 192;
  using Registers = std::array<Word, max_registers>;

  /// A stretch of code, and the registers that hold its results.
  struct Block {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::vector<std::uint8_t> results;
  };

  explicit Program(std::size_t variables) : used_(variables) {}

  Block compile(const std::vector<Expr>& exprs);

  /// False if something could not be compiled.
  bool usable() const { return usable_; }

  /// What its slow operators add to the work of one run.
  Work slow_work() const { return slow_work_; }

  void start(Words position, Registers& registers) const {
    for (std::size_t i = 0; i < position.size(); ++i) registers[i] = position[i];
    for (const auto& [place, value] : constants_) registers[place] = value;
  }

  /// Returns false on trouble.
  bool run(const Block& block, Registers& registers) const {
    return block.begin == block.end || execute(block, registers);
  }

 private:
  struct Instruction {
    Op op;  // `both` and `either` skip `b` instructions if `a` settles them. For `element` and
            // `length`, `b` is a table.
    std::uint8_t to;
    std::uint8_t a;
    std::uint8_t b;
  };

  std::uint8_t emit(const Expr& expr);
  std::uint8_t emit_choice(const Expr& expr);
  std::uint8_t emit_look_up(Op op, std::shared_ptr<const Data> table, const Expr& place);
  bool look_up(const Instruction& step, Word place, Word& to) const;
  void land(std::size_t jump);
  std::uint8_t fresh();
  bool execute(const Block& block, Registers& registers) const;

  std::size_t used_;
  std::vector<Instruction> code_;
  std::vector<std::pair<std::uint8_t, Word>> constants_;
  std::vector<std::shared_ptr<const Data>> tables_;
  bool usable_ = true;
  Work slow_work_ = 0;
};

}  // namespace boyi
