// A state is the `Worth` of what has been read. With r digits to come, the rest adds between
// `fall_`·U(r) and `rise_`·U(r). Those bounds obey the recurrence, so if one is past both the
// constant and 0 for each r below the degree, it is for all r, and the comparison is settled.
#include "automata/comparer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace boyi {
namespace {

// The states in which it is settled.
constexpr std::uint64_t settled_false = 1;
constexpr std::uint64_t settled_true = 2;

}  // namespace

Comparer::Comparer(Constraint constraint, const Numeration& numeration)
    : constraint_(std::move(constraint)),
      numeration_(numeration),
      bits_(Automata::state_bits / std::max(numeration.degree(), 2)),
      half_(Word{1} << (bits_ - 1)) {
  assert(constraint_.factors.size() == constraint_.tracks.size());
  assert(std::ranges::is_sorted(constraint_.tracks));
  for (const Word factor : constraint_.factors) (factor > 0 ? rise_ : fall_) += factor;
}

std::uint64_t Comparer::packed(const Worth<Word>& read) const {
  if (read.terms == Worth<Word>().terms) return 0;
  Word state = 0;
  for (int i = 0; i < numeration_.degree(); ++i) {
    if (std::abs(read.terms[i]) + static_cast<Word>(settled_true) >= half_) throw TooLarge();
    state |= (read.terms[i] + half_) << bits_ * i;
  }
  return state;
}

Worth<Word> Comparer::unpacked(std::uint64_t state) const {
  Worth<Word> read;
  for (int i = 0; i < numeration_.degree() && state != 0; ++i)
    read.terms[i] = static_cast<Word>(state >> bits_ * i & (2 * half_ - 1)) - half_;
  return read;
}

/// Whether the bound with that rest is beyond the limit, in the direction of the sign, for all r.
bool Comparer::stays_beyond(Worth<Word> read, Word rest, Word limit, Word sign) const {
  read.terms[0] += rest;
  for (int r = 0; r < numeration_.degree(); ++r, read = read.shifted(numeration_)) {
    if (sign * read.value(numeration_) <= sign * limit) return false;
  }
  return true;
}

std::uint64_t Comparer::step(std::uint64_t state, Automata::Column column) const {
  if (state == settled_false || state == settled_true) return state;
  const auto& [tracks, factors, constant, equal] = constraint_;
  Worth<Word> read = unpacked(state).shifted(numeration_);
  read.terms[0] += std::inner_product(factors.begin(), factors.end(), column.begin(), Word{0});
  if (stays_beyond(read, fall_, std::max<Word>(constant, 0), 1)) return settled_false;
  if (stays_beyond(read, rise_, std::min<Word>(constant, 0), -1))
    return equal ? settled_false : settled_true;
  return packed(read);
}

bool Comparer::accepts(std::uint64_t state) const {
  if (state == settled_false || state == settled_true) return state == settled_true;
  const Word value = unpacked(state).value(numeration_);
  return constraint_.equal ? value == constraint_.constant : value <= constraint_.constant;
}

}  // namespace boyi
