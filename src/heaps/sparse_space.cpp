// The sparse-space method (Gangolli and Plambeck, 1989), turned sideways.
//
// For each total m there is a set of marks: codes of values that some split of m is known to have.
// Probes fill those sets for 64 totals at a time. Heap n then takes the sets of the totals that it
// may split, and goes through its unmarked values in order. One in an exact band is surely missing;
// for any other, a scan of all the splits decides. So only speed depends on the choice of probes.
#include <algorithm>
#include <utility>

#include "base/crew.hpp"
#include "heaps/filler.hpp"
#include "heaps/probe_plan.hpp"
#include "heaps/value_classes.hpp"

namespace boyi {
namespace {

static_assert(sparse_start >= 2 * far_offset + block_size);

class SparseSpace final : public Filler {
 public:
  explicit SparseSpace(const Workplace& place)
      : place_(place),
        table_(place.table),
        splits_(place.rules.octal()->takes_leaving(Octal::two_heaps)),
        singles_(place.rules.octal()->takes_leaving(Octal::one_heap)),
        rows_(place.budget),
        rare_(&place.budget),
        crew_(place.threads, [this](unsigned task) { mark_far(task); }) {}

  bool extend(std::size_t count) override {
    table_.reserve(count + block_size);
    rows_.reserve(count + block_size);
    while (table_.size() < count) {
      if (table_.size() >= next_tuning_ || regret_ > 64 * table_.size()) {
        if (!tune()) return false;
        start_far(table_.size());
        crew_.finish();
      }
      take_far_marks();
      start_far(first_ + block_size);
      fill_block();
      crew_.finish();
      for (BandPlan& plan : plans_) plan.learn(near_);
      place_.budget.spend(64 * (block_size + rare_.size()) + std::exchange(scanned_, 0) / 16);
    }
    return true;
  }

 private:
  /// A band's marks reach 64 totals before the block and 64 after it.
  static constexpr std::size_t stride = block_size + 2 * probe_lanes;

  static constexpr std::size_t chunks = block_size / probe_lanes;

  /// With fewer far probes, another thread costs more in moving the marks than it saves.
  static constexpr std::size_t probes_worth_sharing = 768;

  struct NearMark {
    std::uint64_t place;
    std::uint64_t bit;
  };

  std::uint64_t& marks(std::size_t band, std::size_t total) {
    return marks_[band * stride + (total + probe_lanes - first_)];
  }
  void mark(unsigned code, std::size_t total) {
    marks(code / 64, total) |= std::uint64_t{1} << (code % 64);
  }
  std::size_t half(std::size_t total) const { return place_.rules.octal()->half(total); }

  /// The rare heaps in from..to-1.
  std::span<const Probe> rare(std::size_t from, std::size_t to) const {
    const auto place = [&](std::size_t heap) {
      return std::partition_point(rare_.begin(), rare_.end(),
                                  [&](const Probe& probe) { return probe.offset < heap; });
    };
    return {place(from), place(to)};
  }

  /// Chooses classes and exact bands for the heaps to come. Returns false if values are too large.
  bool tune() {
    const std::size_t size = table_.size();
    for (; counted_ < size; ++counted_) {
      const std::uint32_t value = table_[counted_];
      if (value >= Codes::limit) return false;
      for (auto& counts : counts_) {
        if (value >= counts.size()) counts.resize(std::bit_ceil(value + 1));
      }
      ++counts_[counted_ % 2][value];
    }
    const ValueClasses classes = classes_.improved(*place_.rules.octal(), counts_);
    if (classes != classes_) recode(classes);
    plans_.resize(counts_[0].size() / 64);
    build_lookups();
    choose_exact_bands();
    restart_marks();
    next_tuning_ = size + size / 4;
    regret_ = 0;
    return true;
  }

  void recode(const ValueClasses& classes) {
    classes_ = classes;
    rare_.clear();
    plans_.clear();
    for (std::size_t heap = 1; heap < table_.size(); ++heap) {
      const unsigned code = classes_.code(table_[heap], heap);
      rows_.set(static_cast<std::ptrdiff_t>(heap), code);
      if (!ValueClasses::is_common(code)) rare_.emplace_back(heap, code);
    }
  }

  void build_lookups() {
    const auto limit = static_cast<unsigned>(counts_[0].size());
    for (const std::size_t parity : {0, 1}) {
      code_of_[parity].resize(limit);
      // Codes beyond the last stand for the first value that no XOR reaches.
      value_of_[parity].assign(limit + 128, static_cast<std::uint16_t>(limit));
      for (unsigned value = 0; value < limit; ++value) {
        const unsigned code = classes_.code(value, parity);
        code_of_[parity][value] = static_cast<std::uint16_t>(code);
        value_of_[parity][code] = static_cast<std::uint16_t>(value);
      }
    }
  }

  /// Weighs probing a common band with all rare heaps against scans: a full one for each heap in
  /// it, and long ones for values that few splits have.
  void choose_exact_bands() {
    constexpr std::size_t sample = 2048;
    const std::size_t size = table_.size();
    std::vector<std::size_t> heaps_in(plans_.size());
    for (std::size_t heap = size - sample; heap < size; ++heap)
      ++heaps_in[rows_.codes()[heap] / 64];
    bool needed = false;
    for (std::size_t band = plans_.size(); band-- > 0;) {
      needed = needed || heaps_in[band] > 0;
      const std::size_t scans = 4 * heaps_in[band] * size * splits_.size() / sample;
      plans_[band].exact =
          ValueClasses::is_common_band(band) && rare_.size() < (needed ? 2000 : 0) + scans;
      plans_[band].forget_some();
    }
  }

  /// Makes the marks of the totals before the next block, and the near marks of those in it.
  void restart_marks() {
    const Codes codes = rows_.codes();
    const std::size_t size = table_.size();
    first_ = size;
    marks_.assign(plans_.size() * stride, 0);
    far_marks_.assign(plans_.size() * block_size, 0);
    for (std::size_t total = size - splits_.back(); total < size; ++total) {
      for (std::size_t i = 1; i <= half(total); ++i) mark(codes[i] ^ codes[total - i], total);
      place_.budget.spend(total);
    }
    const std::span<const Probe> near = rare(1, probe_lanes);
    near_.assign(near.begin(), near.end());
    near_marks_.assign(64 * plans_.size(), {});
    for (std::size_t heap = size - probe_lanes; heap < size; ++heap) mark_near(heap, codes[heap]);
  }

  void start_far(std::size_t first) {
    rare_.reserve(rare_.size() + block_size > rare_.capacity() ? 2 * rare_.size() + block_size : 0);
    far_first_ = first;
    far_rare_ = rare(far_offset, first - block_size);
    busy_bands_.clear();
    for (unsigned band = 0; band < plans_.size(); ++band) {
      if (!far_probes(band).empty()) busy_bands_.push_back(band);
    }
    // Tasks are taken from the back. With the short ones last, the threads finish together.
    std::sort(busy_bands_.begin(), busy_bands_.end(),
              [&](unsigned a, unsigned b) { return far_probes(a).size() < far_probes(b).size(); });
    const auto tasks = static_cast<unsigned>(busy_bands_.size() * chunks);
    std::size_t probes = 0;
    for (const unsigned band : busy_bands_) probes += far_probes(band).size();
    if (probes >= probes_worth_sharing) return crew_.start(tasks);
    for (unsigned task = 0; task < tasks; ++task) mark_far(task);
  }

  /// Runs on any thread, and reads only what precedes the block in hand.
  void mark_far(unsigned task) {
    const unsigned band = busy_bands_[task / chunks];
    const std::size_t lane = task % chunks * probe_lanes;
    std::uint64_t* out = &far_marks_[band * block_size + lane];
    std::fill_n(out, probe_lanes, 0);
    mark_band(rows_.codes(), far_first_ + lane, far_probes(band), band, out);
  }

  std::span<const Probe> far_probes(unsigned band) const {
    return plans_[band].exact ? far_rare_ : plans_[band].far();
  }

  void take_far_marks() {
    const std::size_t shift = table_.size() - first_;
    first_ = table_.size();
    for (std::size_t band = 0; band < plans_.size(); ++band) {
      std::uint64_t* row = &marks_[band * stride];
      if (shift > 0) std::fill(std::copy(row + shift, row + stride, row), row + stride, 0);
    }
    for (const unsigned band : busy_bands_) {
      std::uint64_t* row = &marks_[band * stride];
      const std::uint64_t* far = &far_marks_[band * block_size];
      for (std::size_t i = 0; i < block_size; ++i) row[probe_lanes + i] |= far[i];
    }
  }

  void mark_middle(std::size_t first) {
    const std::span<const Probe> small = rare(probe_lanes, far_offset);
    const std::span<const Probe> large = rare(first_ - block_size, first);
    for (unsigned band = 0; band < plans_.size(); ++band) {
      const BandPlan& plan = plans_[band];
      mark_band(rows_.codes(), first, plan.exact ? small : plan.middle(), band,
                &marks(band, first));
      if (plan.exact) mark_band(rows_.codes(), first, large, band, &marks(band, first));
    }
  }

  /// Marks the splits into `heap` and a heap below 64 that have a rare part, or a witness.
  void mark_near(std::size_t heap, unsigned code) {
    if (!ValueClasses::is_common(code)) {
      for (std::size_t small = 1; small < probe_lanes; ++small)
        mark(code ^ rows_.codes()[small], heap + small);
      return;
    }
    std::vector<NearMark>& list = near_marks_[code];
    while (list.size() < near_.size()) {
      const Probe probe = near_[list.size()];
      const unsigned sum = code ^ probe.key();
      list.push_back({sum / 64 * stride + probe.offset, std::uint64_t{1} << (sum % 64)});
    }
    std::uint64_t* const here = &marks(0, heap);
    for (const auto [place, bit] : list) here[place] |= bit;
  }

  void fill_block() {
    for (std::size_t heap = first_; heap < first_ + block_size; ++heap) {
      if ((heap - first_) % probe_lanes == 0) mark_middle(heap);
      const unsigned value = mex(heap);
      table_.push(value);
      const bool outgrown = value == code_of_[0].size();
      const unsigned code = outgrown ? classes_.code(value, heap) : code_of_[heap % 2][value];
      rows_.set(static_cast<std::ptrdiff_t>(heap), code);
      if (!ValueClasses::is_common(code)) rare_.emplace_back(heap, code);
      if (outgrown) {
        next_tuning_ = 0;
        return;
      }
      mark_near(heap, code);
    }
  }

  unsigned mex(std::size_t heap) {
    const std::size_t bands = plans_.size();
    const std::uint16_t* const value_of = value_of_[heap % 2].data();
    const std::uint64_t* const here = &marks(0, heap);
    std::array<std::uint64_t, Codes::limit / 64> seen;
    for (std::size_t band = 0; band < bands; ++band) {
      seen[band] = (here - splits_[0])[band * stride];
      for (std::size_t i = 1; i < splits_.size(); ++i)
        seen[band] |= (here - splits_[i])[band * stride];
    }
    for (const std::size_t k : singles_) {
      const unsigned code = code_of_[heap % 2][table_[heap - k]];
      seen[code / 64] |= std::uint64_t{1} << (code % 64);
    }
    while (true) {
      // The least unmarked value and its code, in one number, so that no branch is needed.
      auto least = static_cast<unsigned>(64 * bands) << 16;
      for (std::size_t band = 0; band < bands; ++band) {
        const auto code =
            static_cast<unsigned>(64 * band + std::countr_one(seen[band] & ~0ULL >> 1));
        const unsigned full = 0 - static_cast<unsigned>(~seen[band] == 0);
        least = std::min(least, value_of[code] << 16 | code | full);
      }
      const unsigned code = least & 0xFFFF;
      const unsigned value = least >> 16;
      if (value == 64 * bands || plans_[code / 64].exact || !scan(heap, code)) return value;
      seen[code / 64] |= std::uint64_t{1} << (code % 64);
    }
  }

  /// Whether some split of `heap` has this code. Far splits come first, as they make the cheapest
  /// witnesses, and the rules take turns, as one may lack what another has at once.
  bool scan(std::size_t heap, unsigned code) {
    std::size_t scanned = 0;
    const auto look = [&](std::size_t from, std::size_t to) {
      return std::any_of(splits_.begin(), splits_.end(), [&](std::size_t k) {
        const std::size_t end = std::max(from, std::min(to, half(heap - k) + 1));
        const std::size_t part = find_split(rows_.codes(), heap - k, code, from, end);
        scanned += part - from;
        if (part == end) return false;
        mark(code, heap - k);
        plans_[code / 64].missed({part, rows_.codes()[part]}, scanned);
        return true;
      });
    };
    std::size_t from = 8 * far_offset;
    bool found = look(far_offset, from) || look(probe_lanes, far_offset) || look(1, probe_lanes);
    for (; !found && from <= heap / 2; from *= 2) found = look(from, 2 * from);
    scanned_ += scanned;
    if (!found) regret_ += scanned / 64;
    return found;
  }

  Workplace place_;
  ValueTable& table_;
  std::vector<std::size_t> splits_;   // The counts that may be taken to leave two heaps,
  std::vector<std::size_t> singles_;  // and to leave one.

  ValueClasses::Counts counts_{std::vector<std::int64_t>(128), std::vector<std::int64_t>(128)};
  std::size_t counted_ = 0;
  std::size_t next_tuning_ = 0;
  ValueClasses classes_;
  std::array<std::vector<std::uint16_t>, 2> code_of_;  // By the heap's parity.
  std::array<std::vector<std::uint16_t>, 2> value_of_;

  // What the other threads read.
  alignas(64) CodeRows rows_;
  std::vector<BandPlan> plans_;
  std::span<const Probe> far_rare_;
  std::vector<unsigned> busy_bands_;
  std::size_t far_first_ = 0;
  std::vector<std::uint64_t> far_marks_;

  alignas(64) Counted<Probe> rare_;
  std::vector<Probe> near_;
  std::vector<std::vector<NearMark>> near_marks_;  // What `near_` makes of each code.
  std::vector<std::uint64_t> marks_;
  std::size_t first_ = 0;  // Of the block in hand.
  std::size_t scanned_ = 0;
  std::size_t regret_ = 0;  // The cost of full scans since the last tuning.

  Crew crew_;  // Last, so that its threads end first.
};

}  // namespace

std::unique_ptr<Filler> sparse_space(const Workplace& place) {
  return std::make_unique<SparseSpace>(place);
}

}  // namespace boyi
