// An octal game by its definition: the mex of the values of every move, heap after heap.
#include "heaps/filler.hpp"

namespace boyi {
namespace {

class PlainOctal final : public Filler {
 public:
  explicit PlainOctal(const Workplace& place)
      : place_(place), splits_(place.rules.splits()), values_(&place.budget) {
    for (std::size_t heap = 0; heap < place.table.size(); ++heap) remember(place.table[heap]);
  }

  bool extend(std::size_t count) override {
    place_.table.reserve(count);
    while (place_.table.size() < count) {
      const std::uint32_t value = mex(place_.table.size());
      place_.table.push(value);
      remember(value);
    }
    return true;
  }

 private:
  void remember(std::uint32_t value) {
    if (splits_) values_.push_back(value);
    while (seen_.size() <= 2 * std::size_t{value} + 1) seen_.resize(2 * seen_.size());
  }

  std::uint32_t mex(std::size_t heap) {
    const Octal& rules = *place_.rules.octal();
    std::fill(seen_.begin(), seen_.end(), 0);
    std::uint8_t* const seen = seen_.data();
    const std::uint32_t* const values = values_.data();
    for (std::size_t k = 0; k < rules.digits.size() && k <= heap; ++k) {
      const std::size_t rest = heap - k;
      if ((rules.digits[k] & (rest == 0 ? Octal::nothing : Octal::one_heap)) != 0) {
        seen[place_.table[rest]] = 1;
      }
      const bool splits = (rules.digits[k] & Octal::two_heaps) != 0 && rest > 0;
      const std::size_t half = splits ? rules.half(rest) : 0;
      for (std::size_t i = 1; i <= half; ++i) seen[values[i] ^ values[rest - i]] = 1;
      place_.budget.spend(2 + half);
    }
    return static_cast<std::uint32_t>(std::find(seen_.begin(), seen_.end(), 0) - seen_.begin());
  }

  Workplace place_;
  bool splits_;
  Counted<std::uint32_t> values_;  // The table again, in the form that the inner loop wants.
  std::vector<std::uint8_t> seen_ = {0, 0};
};

}  // namespace

std::unique_ptr<Filler> plain_octal(const Workplace& place) {
  return std::make_unique<PlainOctal>(place);
}

}  // namespace boyi
