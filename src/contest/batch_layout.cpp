// There are three speeds. Cases that are plain rows go in bulk from the scan to the game's word
// arithmetic, or to a theorem for all parameters. Other cases in machine words get the same one at
// a time. The rest go to the planner.
#include "contest/batch_layout.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "contest/case_writer.hpp"
#include "contest/word_reader.hpp"

namespace boyi {
namespace {

class LayoutBatch {
 public:
  using Item = Layout::Item;

  LayoutBatch(GameFamily family, const Streams& streams, const BatchOptions& options)
      : options_(options),
        members_(std::move(family), options),
        layout_(members_.family(), options),
        stream_(streams, budget()),
        words_(stream_, budget()),
        writer_(options, stream_),
        row_widths_(layout_.item_count) {
    prepare_for(layout_, members_);
    const Shape shape = members_.family().shape();
    const bool is_one_row = !layout_.is_sum || shape.separate;
    if (layout_.fields.size() == layout_.width) fixed_ = members_.game({});
    if (fixed_ && is_one_row && !writer_.needs_answer())
      quick_ = members_.planner().of(*fixed_).quick_verdicts();

    layout_.for_each([&](const Item& item) { row_widths_[item.id] = row_width(item); });
    for (const std::string& word : layout_.until)
      end_row_.push_back(all_digits(word) && word.size() < 20 ? std::stoull(word)
                                                              : ~std::uint64_t{0});
  }

  void run() {
    const auto work = [&] {
      try {
        for (std::size_t line = 0; line < options_.skip && stream_.input().next_line();) ++line;
        LayoutWalk(layout_, *this, budget()).run();
        if (is_ended_ || words_.at_end()) return;
        words_.skip();
        throw InputError(tr("`input` has come to its end, but the input goes on"));
      } catch (const Error&) {
        words_.locate();
        throw;
      }
    };
    stream_.run(work, words_.shown());
  }

  // As a source of words. A number that is no machine word is −1 less its place in `large_`.

  Word word(const Item& item) {
    is_ended_ = false;
    const std::span<const std::uint64_t> scanned = words_.scanned();
    if (scanned.empty() || scanned[0] >= word_limit) return slow_word(item);
    words_.drop_scanned(1);
    return static_cast<Word>(scanned[0]);
  }

  Number exact(Word word) const {
    if (word >= 0) return to_number(word);
    return static_cast<std::size_t>(-1 - word) < large_.size() ? large_[-1 - word]
                                                               : to_number(word_limit);
  }

  bool goes_on(const Item& /*item*/, Word /*turns*/) {
    const std::span<const std::uint64_t> scanned = words_.scanned();
    if (!scanned.empty() && (end_row_.empty() ? layout_.until.empty() : scanned[0] != end_row_[0]))
      return true;
    is_ended_ = words_.accept(layout_.until);
    return !is_ended_ && !words_.at_end();
  }

  Word skip_cases(const Item& item, Word most) {
    const std::size_t width = row_widths_[item.id];
    if (width == counted_row) return skip_counted_cases(item, most);
    if (width == 0 || !(quick_ || members_.has_theorem())) return 0;

    const std::span<const std::uint64_t> scanned = words_.scanned();
    std::size_t rows = std::min<std::size_t>(scanned.size() / width, most);
    for (std::size_t row = 0;
         item.repeat == Item::Repeat::endless && !end_row_.empty() && row < rows; ++row) {
      if (scanned[row * width] == end_row_[0]) rows = row;
    }
    if (rows == 0) return 0;
    if (quick_) {
      quick_(scanned.first(rows * width), width, wins_.data());
    } else {
      rows = rows_by_theorem(item, scanned.first(rows * width));
    }

    writer_.say_all({wins_.data(), rows});
    words_.drop_scanned(rows * width);
    return static_cast<Word>(rows);
  }

  void begin(const Item& /*group*/) {
    budget().restart();
    marks_.push_back(large_.size());
  }
  void end(const Item& /*group*/) {
    large_.resize(marks_.back());
    marks_.pop_back();
  }

  void answer(const LayoutCase& one) {
    if (const std::optional<bool> wins = writer_.needs_answer() ? std::nullopt : by_words(one))
      return writer_.say(*wins ? Outcome::first : Outcome::second);
    if (fixed_ && fixed_->ruleset().shape.separate && !writer_.needs_answer() && !one.rows.empty())
      return writer_.say(outcome_of_heaps(one.rows));
    // Where only the verdict of a sum is wanted, its parts need not all be there at once.
    const bool may_add = one.part_count() > 1 && !writer_.needs_answer();
    if (const std::optional<bool> wins = may_add ? part_by_part(one) : std::nullopt)
      return writer_.say(*wins ? Outcome::first : Outcome::second);
    Charge charge(budget());
    std::vector<Part> parts;
    visit_parts(one, [&](Part& part) {
      keep_part(std::move(part), parts, charge);
      return true;
    });
    writer_.answer(std::move(parts), is_misere(), members_.planner());
  }

  std::size_t words_read() const { return words_.count(); }

 private:
  /// The width of a case that is a count, and then so many heaps.
  static constexpr std::size_t counted_row = SIZE_MAX;

  Budget& budget() { return members_.planner().budget(); }

  bool is_misere() const { return options_.game.misere || members_.family().misere; }

  bool visit_parts(const LayoutCase& one, FunctionRef<bool(Part&)> visit) {
    const auto value = [&](Word word) { return exact(word); };
    return for_each_part(one, layout_, members_, value, visit);
  }

  /// Heaps of one game are quicker as numbers than as parts.
  Outcome outcome_of_heaps(Words words) {
    Charge charge(budget());
    heaps_.resize(std::min(heaps_.size(), words.size()));
    for (std::size_t i = 0; i < words.size(); ++i) {
      Number& heap = i < heaps_.size() ? heaps_[i] : heaps_.emplace_back();
      heap = exact(words[i]);
      charge.add(sizeof(Number) + bytes_of(heap));
    }
    return members_.planner().outcome(*fixed_, heaps_);
  }

  /// Nothing if the parts do not add by their values.
  std::optional<bool> part_by_part(const LayoutCase& one) {
    NimSum<Number> sum;
    const bool adds = visit_parts(one, [&](const Part& part) {
      part.game.ruleset().check_can_be_added(is_misere());
      GamePlanner& planner = members_.planner().of(part.game);
      if (!planner.adds_by_value()) return false;
      sum.add(planner.values_for(part.position).grundy(part.position));
      return true;
    });
    return adds ? std::optional(sum.wins(is_misere())) : std::nullopt;
  }

  Word slow_word(const Item& item) {
    if (!item.variable) {
      words_.skip();
      return 0;
    }
    Number n = words_.number(item.token.text);
    if (is_small(n)) return to_word(n);
    large_bytes_ = (large_.empty() ? 0 : large_bytes_) + bytes_of(n);
    budget().require_memory(static_cast<double>(large_bytes_));
    large_.push_back(std::move(n));
    return -std::ssize(large_);
  }

  Word skip_counted_cases(const Item& item, Word most) {
    const std::span<const std::uint64_t> scanned = words_.scanned();
    const bool may_end = item.repeat == Item::Repeat::endless && !end_row_.empty();
    std::size_t at = 0;
    Word rows = 0;
    for (; rows < most && at < scanned.size(); at += 1 + scanned[at]) {
      const std::uint64_t count = scanned[at];
      if (count == 0 || count >= scanned.size() - at || (may_end && count == end_row_[0])) break;
      quick_(scanned.subspan(at + 1, count), count, &wins_[rows++]);
    }
    writer_.say_all({wins_.data(), static_cast<std::size_t>(rows)});
    words_.drop_scanned(at);
    return rows;
  }

  bool is_counted_row(const Item& item) const {
    if (item.items.size() != 2 || item.owned.size() != 1 || !fixed_->ruleset().shape.separate)
      return false;
    const Item& count = item.items[0];
    const Item& heap = item.items[1];
    if (count.repeat != Item::Repeat::once || !count.variable || count.field || !heap.field ||
        heap.repeat != Item::Repeat::counted || heap.count.op != Op::variable ||
        heap.count.slot != *count.variable || layout_.counted_by(*heap.variable) != nullptr)
      return false;
    bool is_used_elsewhere = false;
    layout_.for_each([&](const Item& other) {
      is_used_elsewhere =
          is_used_elsewhere ||
          (&other != &heap && other.count.uses(heap.count.slot, heap.count.slot + 1));
    });
    return !is_used_elsewhere;
  }

  /// Answers the first rows, as far as the theorem can, and says how many.
  std::size_t rows_by_theorem(const Item& item, std::span<const std::uint64_t> numbers) {
    const std::size_t width = item.items.size();
    row_.resize(width);
    std::size_t rows = 0;
    for (; !numbers.empty(); numbers = numbers.subspan(width)) {
      for (std::size_t i = 0; i < width; ++i) {
        if (numbers[i] >= word_limit) return rows;
        row_[*item.items[i].field] = static_cast<Word>(numbers[i]);
      }
      const std::optional<Word> value = members_.by_theorem(row_);
      if (!value) break;
      wins_[rows++] = *value != 0 ? 1 : 0;
    }
    return rows;
  }

  /// Whether the case is one word for each number of a position and each parameter.
  bool is_row_of_fields(const Item& item) const {
    const auto is_field = [&](const Item& word) {
      return word.repeat == Item::Repeat::once && word.field &&
             !layout_.fields[*word.field].is_list && layout_.counted_by(*word.variable) == nullptr;
    };
    return item.items.size() == layout_.fields.size() && item.owned.size() == item.items.size() &&
           std::ranges::all_of(item.items, is_field);
  }

  /// Of a case that is such a row or, with no parameter to read, the numbers of one position in
  /// their order, perhaps after their count. Otherwise 0.
  std::size_t row_width(const Item& item) const {
    if (item.kind != Item::Kind::one_case || !writer_.is_plain()) return 0;
    if (!fixed_) return is_row_of_fields(item) ? item.items.size() : 0;
    if (!quick_) return 0;
    if (is_counted_row(item)) return counted_row;

    std::size_t width = 0;
    for (const Item& word : item.items) {
      const bool is_once = word.repeat == Item::Repeat::once;
      const bool is_fixed = word.repeat == Item::Repeat::counted && word.count.is_constant() &&
                            layout_.width == 1 && word.count.value > 0 &&
                            word.count.value < NumberScan::capacity;
      if (word.field != width % layout_.width || !(is_once || is_fixed) ||
          layout_.counted_by(*word.variable) != nullptr)
        return 0;
      width += is_once ? 1 : to_word(word.count.value);
    }
    return width % layout_.width == 0 && item.owned.size() == layout_.width ? width : 0;
  }

  std::optional<bool> by_words(const LayoutCase& one) {
    const Words numbers = layout_.fields[0].is_list && one.part_count() == 1
                              ? Words(one.lists[one.rows[0]])
                              : one.rows;
    Word signs = 0;
    for (const Word n : numbers) signs |= n;
    if (signs < 0 || numbers.empty()) return std::nullopt;
    if (quick_) {
      // A word that is not negative has the bits of the same unsigned one.
      quick_({reinterpret_cast<const std::uint64_t*>(numbers.data()), numbers.size()},
             numbers.size(), wins_.data());
      return wins_[0] != 0;
    }
    if (!members_.has_theorem()) return std::nullopt;
    Word sum = 0;
    for (std::size_t at = 0; at < one.rows.size(); at += one.fields) {
      const std::optional<Word> value =
          members_.by_theorem(Words(one.rows).subspan(at, one.fields));
      if (!value) return std::nullopt;
      sum ^= *value;
    }
    return sum != 0;
  }

  const BatchOptions& options_;
  Members members_;
  Layout layout_;
  LineStream stream_;
  WordReader words_;
  CaseWriter writer_;
  std::optional<Game> fixed_;
  QuickVerdicts quick_;
  std::vector<std::size_t> row_widths_;
  std::vector<std::uint64_t> end_row_;  // The words of `until`, as the scan would have them.
  std::vector<std::uint8_t> wins_ = std::vector<std::uint8_t>(NumberScan::capacity);
  Position large_;
  std::size_t large_bytes_ = 0;
  std::vector<std::size_t> marks_;  // Its size as each group began.
  Position heaps_;
  std::vector<Word> row_;

  bool is_ended_ = false;  // The last words were those of `until`.
};

/// The words of one of a part's fields.
Words words_of_field(const LayoutCase& one, const Layout& layout, Words row, std::size_t field) {
  return layout.fields[field].is_list ? Words(one.lists[row[field]]) : row.subspan(field, 1);
}

/// The game of a part, whose fields are in the row.
const Game& game_of_row(const LayoutCase& one, const Layout& layout, Words row, Members& members,
                        FunctionRef<Number(Word)> exact) {
  Budget& budget = members.planner().budget();
  Charge charge(budget);
  Settings settings;
  for (std::size_t field = layout.width; field < row.size(); ++field) {
    if (row[field] == unset_field) continue;
    Position values;
    for (const Word word : words_of_field(one, layout, row, field)) {
      const std::size_t bytes = bytes_of(values.emplace_back(exact(word)));
      charge.add(bytes_per_set_member + copies_of_a_setting * bytes);
      budget.spend(microsecond + bytes);
    }
    const auto& [name, is_set] = layout.fields[field];
    settings[name] = fmt::format(fmt::runtime(is_set ? "{{{}}}" : "{}"), fmt::join(values, ","));
  }
  return members.game(std::move(settings));
}

}  // namespace

void batch_by_layout(GameFamily family, const Streams& streams, const BatchOptions& options) {
  LayoutBatch(std::move(family), streams, options).run();
}

void prepare_for(const Layout& layout, Members& members) {
  Names varying;
  for (const Layout::Field& field : std::span(layout.fields).subspan(layout.width))
    varying.push_back(field.name);
  members.expect(std::move(varying), layout.width, layout.is_sum);
}

bool for_each_part(const LayoutCase& one, const Layout& layout, Members& members,
                   FunctionRef<Number(Word)> exact, FunctionRef<bool(Part&)> visit) {
  constexpr Work work_per_number = 100;
  Budget& budget = members.planner().budget();
  std::optional<Game> game;
  for (std::size_t i = 0; i < one.part_count(); ++i) {
    const Words row = one.part(i);
    Charge charge(budget);
    Position numbers;
    for (std::size_t field = 0; field < layout.width; ++field) {
      if (row[field] == unset_field)
        throw InputError(tr("the case has no value of {}", layout.fields[field].name));
      for (const Word word : words_of_field(one, layout, row, field)) {
        const std::size_t bytes = bytes_of(numbers.emplace_back(exact(word)));
        charge.add(2 * bytes);  // The part gets a copy.
        budget.spend(work_per_number + bytes);
      }
    }
    const bool is_as_last = i > 0 && std::ranges::equal(row.subspan(layout.width),
                                                        one.part(i - 1).subspan(layout.width));
    if (!is_as_last) game = game_of_row(one, layout, row, members, exact);
    if (!visit(parts_of(*game, numbers, budget).at(0))) return false;
  }
  return true;
}

void keep_part(Part part, std::vector<Part>& parts, Charge& charge) {
  std::size_t bytes = bytes_per_case_part;
  for (const Number& n : part.position) bytes += bytes_of(n);
  // The first game is charged as it is made, and a stream keeps it anyway.
  if (!parts.empty() && &parts.back().game.ruleset() != &part.game.ruleset())
    bytes += bytes_of_game(part.game);
  charge.add(bytes);
  parts.push_back(std::move(part));
}

}  // namespace boyi
