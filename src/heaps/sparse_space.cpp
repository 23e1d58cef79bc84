// The sparse-space method (Gangolli and Plambeck, 1989), turned sideways.
//
// For each total m there is a set of marks: codes of values that some split of m is known to have.
// Probes fill those sets for many totals at once. Heap n then takes the sets of the totals that it
// may split, and goes through its unmarked values in order. One in an exact group is surely
// missing; for the others, a scan of all the splits decides, for several at a time. So only speed
// depends on the choice of probes.
#include <algorithm>
#include <optional>
#include <utility>

#include "heaps/far_marks.hpp"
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
        far_(place.threads) {}

  bool extend(std::size_t count) override {
    table_.reserve(count + block_size);
    rows_.reserve(count + block_size);
    while (table_.size() < count) {
      if (table_.size() >= next_tuning_ || regret_ > 64 * table_.size()) {
        if (!tune()) return false;
        start_far(table_.size());
        far_.finish();
      }
      take_far_marks();
      start_far(first_ + block_size);
      fill_block();
      far_.finish();
      for (std::size_t group = 0; group < plans_.size(); ++group)
        plans_[group].learn(rows_.codes(), heaps_in_, bands_[group / groups_in_band].middle, near_);
      place_.budget.spend(64 * block_size + 96 * rare_.size() + std::exchange(scanned_, 0) / 16);
    }
    return true;
  }

 private:
  /// A band's marks reach 64 totals before the block and 64 after it.
  static constexpr std::size_t stride = block_size + 2 * probe_lanes;

  /// A scan tries the far splits up to here before the middle and near ones.
  static constexpr std::size_t first_stretch_end = 4 * far_offset;

  /// A split with a wanted code, and how many splits the scan read before it.
  struct Find {
    unsigned code;
    std::size_t total;
    std::size_t part;
    std::size_t scanned;
  };

  struct NearMark {
    std::uint64_t place;
    std::uint64_t bit;
  };

  /// Middle splits are marked for a whole band at once.
  struct Band {
    bool has_exact_group = false;  ///< Then the rare heaps take the place of the witnesses.
    std::vector<Probe> middle;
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
    return with_offsets(rare_, from, to);
  }

  void remember(std::size_t heap, unsigned code) {
    rows_.set(static_cast<std::ptrdiff_t>(heap), code);
    if (ValueClasses::is_common(code)) {
      top_code_ = std::max(top_code_, code);
    } else {
      rare_.emplace_back(heap, code);
    }
  }

  /// Chooses classes and exact groups for the heaps to come. Returns false if values are too large.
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
    bands_.resize(counts_[0].size() / 64);
    while (plans_.size() < bands_.size() * groups_in_band)
      plans_.emplace_back(static_cast<unsigned>(plans_.size()));
    build_lookups();
    choose_exact_groups();
    for (Band& band : bands_) forget_oldest(band.middle);
    for (GroupPlan& plan : plans_) plan.forget_some(rows_.codes());
    const std::size_t tiles = far_.choose_tiles(far_job(size));
    for (GroupPlan& plan : plans_) plan.set_tiles(tiles);
    restart_marks();
    next_tuning_ = size + size / 4;
    regret_ = 0;
    return true;
  }

  void recode(const ValueClasses& classes) {
    classes_ = classes;
    rare_.clear();
    bands_.clear();
    top_code_ = 0;
    for (std::size_t heap = 1; heap < table_.size(); ++heap)
      remember(heap, classes_.code(table_[heap], heap));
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

  /// Weighs probing a common group with all rare heaps against scans: a full one for each heap in
  /// it, and long ones for values that few splits have.
  void choose_exact_groups() {
    constexpr std::size_t sample = 2048;
    // A heap in a group that is not exact costs as much as so many probes for each earlier heap.
    constexpr std::uint64_t scan_weight = 2;
    // With fewer rare heaps, every group up to the last that occurs is exact.
    constexpr std::size_t few_rare_heaps = 1000;
    const std::size_t size = table_.size();
    heaps_in_.assign(plans_.size(), 0);
    for (std::size_t heap = size - sample; heap < size; ++heap)
      ++heaps_in_[rows_.codes()[heap] / group_size];
    for (Band& band : bands_) band.has_exact_group = false;
    bool needed = false;
    for (std::size_t group = plans_.size(); group-- > 0;) {
      needed = needed || heaps_in_[group] > 0;
      const std::uint64_t scans = scan_weight * heaps_in_[group] * size * splits_.size() / sample;
      const std::size_t band = group / groups_in_band;
      plans_[group].exact = ValueClasses::is_common_band(band) &&
                            rare_.size() < (needed ? few_rare_heaps : 0) + scans;
      bands_[band].has_exact_group |= plans_[group].exact;
    }
  }

  /// Makes the marks of the totals before the next block, and the near marks of those in it.
  void restart_marks() {
    const Codes codes = rows_.codes();
    const std::size_t size = table_.size();
    first_ = size;
    marks_.assign(bands_.size() * stride, 0);
    for (std::size_t total = size - splits_.back(); total < size; ++total) {
      for (std::size_t i = 1; i <= half(total); ++i) mark(codes[i] ^ codes[total - i], total);
      place_.budget.spend(total);
    }
    const std::span<const Probe> near = rare(1, probe_lanes);
    near_.assign(near.begin(), near.end());
    near_marks_.assign(64 * bands_.size(), {});
    for (std::size_t heap = size - probe_lanes; heap < size; ++heap) mark_near(heap, codes[heap]);
  }

  FarMarks::Job far_job(std::size_t first) const {
    return {rows_.codes(), first, plans_, rare(far_offset, first - block_size), top_code_};
  }

  void start_far(std::size_t first) {
    // The rare heaps must not move while other threads read them.
    rare_.reserve(rare_.size() + block_size > rare_.capacity() ? 2 * rare_.size() + block_size : 0);
    far_.start(far_job(first));
  }

  void take_far_marks() {
    const std::size_t shift = table_.size() - first_;
    first_ = table_.size();
    for (std::size_t band = 0; band < bands_.size(); ++band) {
      std::uint64_t* row = &marks_[band * stride];
      if (shift > 0) std::fill(std::copy(row + shift, row + stride, row), row + stride, 0);
    }
    far_.add_to(&marks(0, first_), stride);
  }

  void mark_middle(std::size_t first) {
    const std::span<const Probe> small = rare(probe_lanes, far_offset);
    const std::span<const Probe> large = rare(first_ - block_size, first);
    for (unsigned band = 0; band < bands_.size(); ++band) {
      const bool exact = bands_[band].has_exact_group;
      std::uint64_t* const out = &marks(band, first);
      mark_band(rows_.codes(), first, exact ? small : bands_[band].middle, band, out);
      if (exact) mark_band(rows_.codes(), first, large, band, out);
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
      list.push_back({sum / 64 * stride + probe.reach(), std::uint64_t{1} << (sum % 64)});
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
      remember(heap, code);
      if (outgrown) {
        next_tuning_ = 0;
        return;
      }
      mark_near(heap, code);
    }
  }

  unsigned mex(std::size_t heap) {
    const auto bands = static_cast<unsigned>(bands_.size());
    std::array<std::uint64_t, Codes::limit / 64> seen;
    std::uint64_t open = 0;  // The bands with an unmarked code.
    const auto gather = [&](std::size_t k, bool first) {
      const std::uint64_t* const sets = &marks(0, heap - k);
      open = 0;
      for (unsigned band = bands; band-- > 0;) {
        seen[band] = (first ? 0 : seen[band]) | sets[band * stride];
        open = 2 * open + (~seen[band] != 0 ? 1 : 0);
      }
    };
    const auto see = [&](unsigned code) {
      seen[code / 64] |= std::uint64_t{1} << (code % 64);
      open &= ~(std::uint64_t{~seen[code / 64] == 0} << (code / 64));
    };
    gather(splits_[0], true);
    for (std::size_t i = 1; i < splits_.size(); ++i) gather(splits_[i], false);
    for (const std::size_t k : singles_) see(code_of_[heap % 2][table_[heap - k]]);

    // The least unmarked value of a class and its code, in one number, so that no branch is needed.
    const auto least_in = [&](std::uint64_t class_bands) {
      if ((open & class_bands) == 0) return 64 * bands << 16;
      const int band = std::countr_zero(open & class_bands);
      const auto code = static_cast<unsigned>(64 * band + std::countr_one(seen[band]));
      return value_of_[heap % 2][code] << 16 | code;
    };
    constexpr std::uint64_t odd_bands = 0xAAAA'AAAA'AAAA'AAAA;
    while (true) {
      const unsigned least = std::min(least_in(odd_bands), least_in(~odd_bands));
      const unsigned code = least & 0xFFFF;
      const unsigned value = least >> 16;
      const bool is_sure = value == 64 * bands || plans_[code / group_size].exact;
      if (is_sure && wanted_.empty()) return value;
      if (!is_sure) {
        wanted_.add(code);
        see(code);
      }
      if (is_sure || wanted_.full()) {
        if (const std::optional<unsigned> missing = least_missing(heap)) return *missing;
      }
    }
  }

  /// The least of the wanted values that no split of `heap` has. Empties the list.
  std::optional<unsigned> least_missing(std::size_t heap) {
    scan(heap);
    const std::vector<std::uint16_t>& value_of = value_of_[heap % 2];
    std::optional<unsigned> missing;
    if (!wanted_.empty()) missing = value_of[wanted_.front()];
    for (const Find& find : finds_) {
      mark(find.code, find.total);
      if (!missing || value_of[find.code] < *missing)
        plans_[find.code / group_size].missed(find.total, find.part, find.scanned);
    }
    wanted_ = {};
    finds_.clear();
    return missing;
  }

  /// Moves the codes that some split of `heap` has from `wanted_` to `finds_`. Far splits come
  /// first, as they make the cheapest witnesses, and the rules take turns, as one may lack what
  /// another has at once.
  void scan(std::size_t heap) {
    const Codes codes = rows_.codes();
    std::size_t scanned = 0;
    const auto look = [&](std::size_t from, std::size_t to) {
      for (const std::size_t k : splits_) {
        const std::size_t total = heap - k;
        const std::size_t end = std::min(to, half(total) + 1);
        for (std::size_t next = from; next < end && !wanted_.empty();) {
          const std::size_t part = find_split(codes, total, wanted_, next, end);
          scanned += part - std::exchange(next, part + 1);
          if (part == end) break;
          const unsigned code = codes[part] ^ codes[total - part];
          wanted_.remove(code);
          finds_.push_back({code, total, part, scanned});
        }
      }
    };
    look(far_offset, first_stretch_end);
    look(probe_lanes, far_offset);
    look(1, probe_lanes);
    for (std::size_t from = first_stretch_end; !wanted_.empty() && from <= heap / 2; from *= 2)
      look(from, 2 * from);
    scanned_ += scanned;
    if (!wanted_.empty()) regret_ += scanned / 64;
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

  CodeRows rows_;
  Counted<Probe> rare_;
  unsigned top_code_ = 0;  // The greatest common code of any heap.
  std::vector<GroupPlan> plans_;
  std::vector<Band> bands_;
  std::vector<Probe> near_;
  std::vector<std::vector<NearMark>> near_marks_;  // What `near_` makes of each code.
  std::vector<std::size_t> heaps_in_;  // Each group, among the last heaps before the tuning.
  std::vector<std::uint64_t> marks_;
  std::size_t first_ = 0;  // Of the block in hand.
  WantedCodes wanted_;     // For the next scan, by ascending value.
  std::vector<Find> finds_;
  std::size_t scanned_ = 0;
  std::size_t regret_ = 0;  // The cost of full scans since the last tuning.

  alignas(64) FarMarks far_;  // Last, so that its threads end first.
};

}  // namespace

std::unique_ptr<Filler> sparse_space(const Workplace& place) {
  return std::make_unique<SparseSpace>(place);
}

}  // namespace boyi
