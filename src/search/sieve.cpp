#include "search/sieve.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "model/exact_moves.hpp"
#include "search/machine.hpp"

namespace boyi {

namespace {

/// Whether the loop is `k in ..a` for a move that takes k from a, so that its end says nothing.
bool ends_with_its_heap(const Rule& rule, std::size_t loop, std::size_t width) {
  const Expr& range = rule.loops[loop];
  if (range.op != Op::span || range.args[1].op != Op::variable) return false;
  const Expr& heap = range.args[1];
  return heap.slot < width &&
         rule.targets[0][heap.slot] == Expr::make(Op::subtract, heap, Expr::variable(width + loop));
}

}  // namespace

bool Sieve::suits(const RuleFile& file) {
  const std::size_t width = file.width();
  const auto fixed_amounts = [&](const Rule& rule) {
    for (std::size_t i = 0; i < width; ++i) {
      const Expr& number = rule.targets[0][i];
      const bool kept = number.op == Op::variable && number.slot == i;
      const bool lowered = number.op == Op::subtract && number.args[0].op == Op::variable &&
                           number.args[0].slot == i && !number.args[1].uses(0, width);
      if (!kept && !lowered) return false;
    }
    for (std::size_t loop = 0; loop < rule.loops.size(); ++loop) {
      const Expr& range = rule.loops[loop];
      const bool is_open = range.endless || ends_with_its_heap(rule, loop, width);
      if ((is_open ? range.args[0] : range).uses(0, width)) return false;
    }
    return !rule.condition.uses(0, width);
  };
  return file.endings.empty() && file.requirements.empty() && !file.splits() &&
         std::all_of(file.rules.begin(), file.rules.end(), fixed_amounts);
}

bool Sieve::find_stretches(Word top) {
  constexpr std::size_t most_amounts = 4'000'000;
  const std::size_t width = file().width();
  std::map<std::vector<Word>, std::vector<Word>> multiples;  // Of each direction.
  std::size_t count = 0;
  std::vector<Word> amounts(width);
  const Position corner(width, to_number(top));
  for (const RulePlan& plan : plans_of(file())) {
    const auto note = [&](const Option& to) {
      Word divisor = 0;
      for (std::size_t i = 0; i < width; ++i) {
        amounts[i] = top - clamp_to_word(to[0][i]);
        if (amounts[i] < 0) return false;
        divisor = std::gcd(divisor, amounts[i]);
      }
      if (divisor == 0) return false;
      for (Word& amount : amounts) amount /= divisor;
      multiples[amounts].push_back(divisor);
      const std::size_t words = ++count + 16 * multiples.size();
      budget().require_memory(16.0 * static_cast<double>(words));
      return words <= most_amounts;
    };
    try {
      if (!for_each_raw_option(file(), plan, corner, budget(), note)) return false;
    } catch (const ArithmeticFault&) {
      return false;
    }
  }
  for (auto& [step, factors] : multiples) {
    std::sort(factors.begin(), factors.end());
    factors.erase(std::unique(factors.begin(), factors.end()), factors.end());
  }
  stretches_.clear();
  for (const auto& [step, factors] : multiples) {
    // Unordered rules see sorted numbers, so they must not care which is which.
    for (std::size_t i = 1; file().unordered && i < width; ++i) {
      amounts = step;
      std::swap(amounts[i - 1], amounts[i]);
      if (!multiples.contains(amounts) || multiples.at(amounts) != factors) return false;
    }
    for (std::size_t i = 0; i < factors.size(); ++i) {
      if (i == 0 || factors[i] > factors[i - 1] + 1) stretches_.push_back({step, factors[i], 0});
      stretches_.back().last = factors[i];
    }
  }
  return true;
}

bool Sieve::covers(Words corner) const {
  return filled_ && std::equal(corner.begin(), corner.end(), corner_.begin(), std::less_equal<>());
}

std::optional<double> Sieve::work_to_cover(Words corner) const {
  double bits = 1;
  for (const Word n : grown_to(corner)) bits *= static_cast<double>(n + 1);
  if (declined_ || bits > 4 * static_cast<double>(budget().limits().max_memory))
    return std::nullopt;
  return bits;
}

bool Sieve::cover(Words corner) {
  if (covers(corner)) return true;
  if (!work_to_cover(corner)) return false;
  std::vector<Word> grown = grown_to(corner);
  declined_ = !find_stretches(*std::max_element(grown.begin(), grown.end()));
  if (declined_) return false;
  filled_ = false;
  corner_ = std::move(grown);
  fill();
  filled_ = true;
  return true;
}

bool Sieve::wins_small(Words position) {
  // A fill that was broken off has left nothing of the box before it.
  require_cover(position);
  const Word bit = std::inner_product(position.begin(), position.end(), strides_.begin(), Word{0});
  return (wins_[bit / 64] >> (bit % 64) & 1) != 0;
}

void Sieve::visit_losing(Word top, Visit visit) const {
  for (std::size_t at = 0; at < losing_.size(); at += corner_.size()) {
    const Words position = Words(losing_).subspan(at, corner_.size());
    budget().spend(5);
    const bool is_listed = !lists_ascending() || std::ranges::is_sorted(position);
    if (is_listed && std::ranges::max(position) <= top && !visit(position)) return;
  }
}

/// Marks runs that only rise, as far as they stay in the box.
class Sieve::Marker final : public MoveSink {
 public:
  explicit Marker(Sieve& sieve) : sieve_(sieve) {}

  bool take(const MoveRun& run) override {
    Word count = run.count;
    std::size_t bit = 0;
    std::size_t stride = 0;
    for (std::size_t i = 0; i < run.first.numbers.size(); ++i) {
      const Word room = sieve_.corner_[i] - run.first.numbers[i];
      if (room < 0) return false;
      if (count > 1 && run.step[i] > 0) count = std::min(count, room / run.step[i] + 1);
      bit += run.first.numbers[i] * sieve_.strides_[i];
      stride += run.step[i] * sieve_.strides_[i];
    }
    std::uint64_t* const words = sieve_.wins_.data();
    for (Word left = count; left > 0; --left, bit += stride)
      words[bit / 64] |= std::uint64_t{1} << (bit % 64);
    sieve_.budget().spend(20 + 2 * count);
    return count == run.count;
  }

 private:
  Sieve& sieve_;
};

void Sieve::fill() {
  const std::size_t width = corner_.size();
  strides_.assign(width, 1);
  for (std::size_t i = width - 1; i > 0; --i) strides_[i - 1] = strides_[i] * (corner_[i] + 1);
  const Word size = strides_[0] * (corner_[0] + 1);
  wins_ = Counted<std::uint64_t>(&budget());
  wins_.resize(size / 64 + 1);
  losing_.clear();

  Marker marker(*this);
  std::vector<Word> position(width);
  std::vector<Word> first(width);
  for (Word row = 0; row < size; row += corner_.back() + 1) {
    for (std::size_t i = 0; i + 1 < width; ++i) position[i] = row / strides_[i] % (corner_[i] + 1);
    if (file().unordered && !std::is_sorted(position.begin(), position.end() - 1)) continue;
    budget().spend(20 + corner_.back() / 32);
    for (Word bit = row + (file().unordered && width > 1 ? position[width - 2] : 0);
         bit <= row + corner_.back(); ++bit) {
      const std::uint64_t open = ~wins_[bit / 64] >> (bit % 64);
      if ((open & 1) == 0) {
        bit += (open == 0 ? 64 - bit % 64 : std::countr_zero(open)) - 1;
        continue;
      }
      position.back() = bit - row;
      losing_.insert(losing_.end(), position.begin(), position.end());
      budget().reached("positions", bit, size);
      for (const Stretch& stretch : stretches_) {
        for (std::size_t i = 0; i < width; ++i)
          first[i] = position[i] + stretch.first * stretch.step[i];
        const MoveRun run{{first}, stretch.step, stretch.last - stretch.first + 1};
        file().unordered ? take_sorted(run, marker) : marker.take(run);
      }
    }
  }
}

}  // namespace boyi
