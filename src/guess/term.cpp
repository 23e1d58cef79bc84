// One term: its value at a position, and what it costs to read.
#include <bit>

#include "guess/terms.hpp"
#include "language/rule_file.hpp"

namespace boyi {
namespace {

constexpr int penalty_of_hidden_position = 8;

Word floor_mod(Word n, Word modulus) { return n % modulus + (n % modulus < 0 ? modulus : 0); }

}  // namespace

Operand::Operand(Expr own_expr, int own_cost, int own_penalty)
    : expr(std::move(own_expr)),
      cost(own_cost),
      penalty(own_penalty),
      program_(RuleFile::max_width),
      block_(program_.compile({expr})) {}

Word Operand::computed(Words position) const {
  assert(program_.usable() && position.size() <= RuleFile::max_width);
  Program::Registers registers;
  program_.start(position, registers);
  // Examples are small enough to be squared, so there is no trouble.
  return program_.run(block_, registers) ? registers[block_.results[0]] : 0;
}

Term term_of(const std::vector<std::pair<int, std::shared_ptr<const Operand>>>& parts, Word modulus,
             Word reach) {
  Term term{parts, modulus, modulus > 0 ? 0 : -reach - 1, modulus > 0 ? modulus - 1 : reach + 1};
  for (const auto& [factor, x] : parts)
    term.cost += x->cost + 3 + (std::abs(factor) > 1 ? 3 + std::abs(factor) : 0);
  // Each number beyond the second makes an atom harder to take in.
  term.cost += 2 * std::max(static_cast<int>(parts.size()) - 2, 0);
  if (modulus > 0)
    term.cost += 4 + (parts.size() > 1 ? 2 : 0) +
                 static_cast<int>(std::bit_width<std::uint64_t>(modulus)) / 2;
  return term;
}

Word Term::value(Words position) const {
  Word sum = 0;
  for (const auto& [factor, x] : parts) sum += factor * x->value(position);
  return modulus > 0 ? floor_mod(sum, modulus) : sum;
}

int Term::penalty(bool about_zero, int listed) const {
  const Operand& first = *parts[0].second;
  if (first.penalty > 0) return first.expr.op == Op::bit_xor && about_zero ? 0 : first.penalty;
  if (parts.size() == 1) return 0;
  if (modulus == 0) return (listed > 2 ? listed : listed - 1) * penalty_of_hidden_position;
  const auto is_large = [](const auto& part) { return std::abs(part.first) > 2; };
  return std::ranges::any_of(parts, is_large) ? penalty_of_hidden_position : 0;
}

}  // namespace boyi
