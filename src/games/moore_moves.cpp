// Both methods go down the bits. A heap is *loose* once it has dropped a 1: below that it may have
// any bits. At most K heaps get loose, and in each column they must make up what the others lack.
#include "games/moore_moves.hpp"

#include <algorithm>
#include <map>

namespace boyi {
namespace {

bool has_bit(const Number& n, Word bit) { return mpz_tstbit(n.get_mpz_t(), bit) != 0; }

class Balancer {
 public:
  Balancer(const Position& heaps, Word most, Budget& budget)
      : heaps_(heaps),
        modulus_(most + 1),
        budget_(budget),
        target_(heaps),
        sums_(column_sums(heaps)) {
    for (std::size_t i = 0; i < heaps.size(); ++i) by_size_.push_back(i);
    std::sort(by_size_.begin(), by_size_.end(),
              [&](std::size_t a, std::size_t b) { return heaps[b] < heaps[a]; });
  }

  /// Lists the ways to finish, changing up to `room` of the heaps from `first` on.
  bool list(std::size_t first, Word room, const std::function<bool(const Position&)>& visit) {
    for (std::size_t heap = first; heap < heaps_.size() && room > 0; ++heap) {
      if (!can_finish({heap, room})) return true;
      if (!lower(heap, room - 1, visit)) return false;
    }
    return !can_finish({heaps_.size(), 0}) || visit(target_);
  }

  Number count() {
    using Layer = std::map<std::vector<std::size_t>, Number>;  // Ways for each set of loose heaps.
    Layer layer = {{{}, 1}};
    for (Word bit = std::ssize(sums_) - 1; bit >= 0; --bit) {
      Layer next;
      for (const auto& [loose, ways] : layer) {
        loose_ = loose;
        const Word before = std::ssize(loose);
        const Number& count = ways;
        for (Word drops = 0; before + drops < modulus_; ++drops) {
          const Word ones = (lack(bit) + drops) % modulus_;
          if (ones > before) continue;
          const Number more = count * binomial(before, ones);
          choose(0, drops, bit, 0, false, [&] {
            std::vector<std::size_t> key = loose_;
            std::sort(key.begin(), key.end());
            next[key] += more;
            const std::size_t bytes = 400 + 16 * key.size() + bit_length(more) / 4;
            budget_.require_memory(static_cast<double>(next.size() * bytes));
            return false;
          });
        }
      }
      layer = std::move(next);
    }
    Number total = 0;
    for (const auto& [loose, ways] : layer) total += ways;
    return total;
  }

 private:
  struct Freedom {
    std::size_t first;   // The heaps from here may change,
    Word room;           // so many of them at most,
    Word open_bits = 0;  // and the heap before them may have any of its lowest bits.
  };

  /// What the column lacks, without the loose heaps.
  Word lack(Word bit) const {
    Word sum = sums_[bit];
    for (const std::size_t heap : loose_) sum -= has_bit(heaps_[heap], bit) ? 1 : 0;
    return (modulus_ - sum % modulus_) % modulus_;
  }

  /// Loosens `count` more heaps at `bit` in every way, until `then` returns true.
  template <class Then>
  bool choose(std::size_t from, Word count, Word bit, std::size_t first, bool skip_equals,
              const Then& then) {
    if (count == 0) return then();
    const Number* tried = nullptr;
    for (std::size_t i = from; i + count <= by_size_.size(); ++i) {
      const std::size_t heap = by_size_[i];
      budget_.spend(8);
      if (heap < first || !has_bit(heaps_[heap], bit)) continue;
      if (std::find(loose_.begin(), loose_.end(), heap) != loose_.end()) continue;
      if (skip_equals && tried != nullptr && *tried == heaps_[heap]) continue;
      tried = &heaps_[heap];
      loose_.push_back(heap);
      const bool found = choose(i + 1, count - 1, bit, first, skip_equals, then);
      loose_.pop_back();
      if (found) return true;
    }
    return false;
  }

  /// Whether the columns from `top` down can be balanced.
  bool can_finish(const Freedom& freedom, std::optional<Word> from = std::nullopt) {
    const Word top = from.value_or(std::ssize(sums_) - 1);
    const auto loose_at = [&](Word bit) {
      return std::ssize(loose_) + (bit < freedom.open_bits ? 1 : 0);
    };
    Word stuck = top;
    while (stuck >= 0 && lack(stuck) <= loose_at(stuck)) --stuck;
    budget_.spend(8 * (top - stuck + 1));
    if (stuck < 0) return true;
    const Word room = freedom.room - std::ssize(loose_);
    for (Word bit = stuck; bit <= top && room > 0; ++bit) {
      const Word lacking = lack(bit);
      for (Word drops = 1; drops <= room; ++drops) {
        if ((lacking + drops) % modulus_ > loose_at(bit)) continue;
        if (choose(0, drops, bit, freedom.first, true,
                   [&] { return can_finish(freedom, bit - 1); }))
          return true;
      }
    }
    return false;
  }

  void set_bit(std::size_t heap, Word bit, bool one) {
    if (has_bit(target_[heap], bit) == one) return;
    mpz_combit(target_[heap].get_mpz_t(), bit);
    sums_[bit] += one ? 1 : -1;
  }

  /// Lists the ways in which `heap` is lowered: the higher its first dropped bit, the smaller it
  /// is.
  bool lower(std::size_t heap, Word room, const std::function<bool(const Position&)>& visit) {
    const Number& old = heaps_[heap];
    const auto length = static_cast<Word>(bit_length(old));
    bool more = true;
    if (room == 0 || heap + 1 == heaps_.size()) {
      // The last heap to change has no choice.
      Number forced = 0;
      for (Word bit = std::ssize(sums_) - 1; bit >= 0; --bit) {
        const Word needed = (lack(bit) + (has_bit(old, bit) ? 1 : 0)) % modulus_;
        if (needed > 1) return true;
        if (needed == 1) mpz_setbit(forced.get_mpz_t(), bit);
      }
      target_[heap] = forced;
      more = forced >= old || visit(target_);
      target_[heap] = old;
      return more;
    }
    for (Word bit = 0; bit < length; ++bit) set_bit(heap, bit, false);
    for (Word drop = length - 1; drop >= 0; --drop) {
      if (!has_bit(old, drop)) continue;
      if (more && can_finish({heap + 1, room, drop})) more = fill(heap, drop, room, visit);
      set_bit(heap, drop, true);
    }
    return more;
  }

  /// Goes through the workable settings of a heap's lowest bits, which start and end as 0.
  bool fill(std::size_t heap, Word bits, Word room,
            const std::function<bool(const Position&)>& visit) {
    for (Word open = bits;;) {
      while (open-- > 0) {
        if (!can_finish({heap + 1, room, open})) set_bit(heap, open, true);
      }
      if (!list(heap + 1, room, visit)) return false;
      for (open = 0; open < bits; ++open) {
        if (!has_bit(target_[heap], open)) {
          set_bit(heap, open, true);
          if (can_finish({heap + 1, room, open})) break;
        }
        set_bit(heap, open, false);
      }
      if (open == bits) return true;
    }
  }

  const Position& heaps_;
  Word modulus_;
  Budget& budget_;
  Position target_;
  std::vector<Word> sums_;  // Of the target's columns.
  std::vector<std::size_t> by_size_;
  std::vector<std::size_t> loose_;
};

}  // namespace

std::vector<Word> column_sums(const Position& heaps) {
  std::vector<Word> sums;
  for (const Number& heap : heaps) {
    sums.resize(std::max(sums.size(), bit_length(heap)));
    for (Word bit = static_cast<Word>(bit_length(heap)) - 1; bit >= 0; --bit)
      sums[bit] += has_bit(heap, bit) ? 1 : 0;
  }
  return sums;
}

void for_each_balanced(const Position& heaps, Word most, Budget& budget,
                       const std::function<bool(const Position&)>& visit) {
  Balancer(heaps, most, budget).list(0, most, visit);
}

Number count_balanced(const Position& heaps, Word most, Budget& budget) {
  return Balancer(heaps, most, budget).count();
}

Number binomial(Word n, Word k) {
  Number result;
  mpz_bin_uiui(result.get_mpz_t(), n, k);
  return result;
}

namespace {

/// Misère play, where every heap above 1 can be lowered: leaves 1 more 1s than a multiple.
void leave_ones(Position& heaps, const Number& modulus, const Number& large) {
  Number surplus = modulo(to_number(std::ranges::count(heaps, 1)) - 1, modulus);
  Number lacking = surplus + large >= modulus ? Number(modulus - surplus) : Number(0);
  if (lacking > 0) surplus = 0;
  for (Number& heap : heaps) {
    if (heap > 1) {
      heap = lacking-- > 0 ? 1 : 0;
    } else if (heap == 1 && surplus-- > 0) {
      heap = 0;
    }
  }
}

/// From the highest column down. A heap that has been lowered may have any digit from then on. If
/// those heaps cannot fill the column up to a multiple, the first others lose their 1s.
void balance_columns(Position& heaps, const Number& modulus) {
  std::vector<bool> is_lowered(heaps.size());
  for (std::size_t bit = bit_length(std::ranges::max(heaps)); bit-- > 0;) {
    Number surplus = 0;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      if (is_lowered[i]) mpz_clrbit(heaps[i].get_mpz_t(), bit);
      surplus += mpz_tstbit(heaps[i].get_mpz_t(), bit);
    }
    surplus %= modulus;
    const bool fills = surplus + to_number(std::ranges::count(is_lowered, true)) >= modulus;
    Number changes = fills ? Number(modulus - surplus) : surplus;
    for (std::size_t i = 0; i < heaps.size() && changes > 0; ++i) {
      if (fills ? !is_lowered[i] : mpz_tstbit(heaps[i].get_mpz_t(), bit) == 0) continue;
      mpz_combit(heaps[i].get_mpz_t(), bit);
      is_lowered[i] = true;
      --changes;
    }
  }
}

}  // namespace

std::optional<Option> move_by_columns(const Position& heaps, const Number& most, bool misere) {
  assert(!heaps.empty());
  Position after = heaps;
  const Number large =
      to_number(std::ranges::count_if(heaps, [](const Number& n) { return n > 1; }));
  if (misere && large <= most) {
    leave_ones(after, most + 1, large);
  } else {
    balance_columns(after, most + 1);
  }
  return after != heaps ? std::optional(Option{after}) : std::nullopt;
}

}  // namespace boyi
