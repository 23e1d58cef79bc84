// The one reader of streams. `batch` in all its forms and `judge` are a layout, which is walked
// over a source of words; each case that the walk puts together gets a line of output.
//
// There are three speeds. Cases that are plain rows go in bulk from the scan to the game's word
// arithmetic, or to a theorem for all parameters. Other cases in machine words get the same one at
// a time. The rest go to the planner.
#include "contest/batch.hpp"

#include "base/text.hpp"
#include "contest/case_parts.hpp"
#include "contest/judges.hpp"
#include "contest/word_source.hpp"
#include "model/analysis.hpp"

namespace boyi {
namespace {

std::vector<Word> character_codes(std::string_view text) {
  std::vector<Word> codes;
  for (char32_t code = 0; !text.empty(); codes.push_back(code)) {
    const std::size_t length = decode_utf8(text, code);
    if (length == 0) throw InputError(phrase("this word is not in UTF-8"));
    text.remove_prefix(length);
  }
  return codes;
}

class Batch {
 public:
  using Item = Layout::Item;
  using Scanned = WordSource::Scanned;

  /// A judge's words have no names, and there are no comments among them.
  Batch(GameFamily family, const Streams& streams, const BatchOptions& options,
        bool is_judges = false, AnyForms forms = {})
      : options_(options),
        members_(std::move(family), options),
        layout_(members_.family(), options, {}, Layout::Use::batch),
        stream_(streams, budget()),
        writer_({members_.family(), options, layout_}, options, stream_, members_.planner(),
                std::move(forms)),
        row_widths_(layout_.item_count) {
    prepare_for(layout_, members_);
    if (!writer_.needs_own_game()) members_.share_rules();
    if (layout_.fields.size() == layout_.width) fix_game();
    layout_.for_each([&](const Item& item) { row_widths_[item.id] = row_width(item); });
    source_ = options.input ? words_between_spaces(stream_, budget(), layout_, is_judges)
                            : words_by_lines(stream_, budget(), layout_, options, fixed_);
  }

  void run() {
    const auto work = [&] {
      try {
        for (std::size_t line = 0; line < options_.skip && stream_.input().next_line();) ++line;
        LayoutWalk(layout_, *this, budget()).run();
        writer_.finish();
        source_->finish();
      } catch (const Error&) {
        source_->locate();
        throw;
      }
    };
    stream_.run(work, source_->shown());
  }

  // What the walk asks for. A number that is no machine word is −1 less its place in `large_`.

  Word word(const Item& item) {
    const Scanned scanned = source_->scanned();
    if (scanned.empty() || scanned[0] >= word_limit) return slow_word(item);
    source_->drop_scanned(1);
    return static_cast<Word>(scanned[0]);
  }

  Word datum(const Item& item) {
    const Scanned scanned = source_->scanned();
    if (!scanned.empty() && scanned[0] < word_limit) return word(item);
    return Data::checked(layout_.kind_of(item), clamp_to_word(*source_->next_signed(item)));
  }

  std::vector<Word> letters() { return character_codes(source_->next_text()); }

  Number exact(Word word) const {
    if (word >= 0) return to_number(word);
    return static_cast<std::size_t>(-1 - word) < large_.size() ? large_[-1 - word]
                                                               : to_number(word_limit);
  }

  bool goes_on(const Item& item, Word /*turns*/) {
    const Scanned scanned = source_->scanned();
    return (!scanned.empty() && !layout_.may_end_at(scanned[0])) || source_->goes_on(item);
  }

  Word skip_cases(const Item& item, Word most) {
    const std::size_t width = row_widths_[item.id];
    if (width == 0 || !(quick_ || members_.has_theorem())) return 0;
    std::size_t left = most;
    source_->offer([&](Scanned numbers, std::size_t line_width) {
      if (width == counted_row) return answer_counted_rows(numbers, left);
      return answer_rows(item, numbers, width == whole_line ? line_width : width, left);
    });
    return most - static_cast<Word>(left);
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
    if (const std::optional<SolveOptions>& wanted = writer_.wanted())
      return writer_.write(solution(one, *wanted));
    const std::optional<bool> wins = wins_by_words(one);
    writer_.say(wins ? winner_if(*wins) : winner(one));
  }

  void end_row() { writer_.end_row(); }

  std::size_t words_read() const { return source_->count(); }

 private:
  /// In place of a width: a case is a count and then so many heaps, or is whatever its line has.
  static constexpr std::size_t counted_row = SIZE_MAX;
  static constexpr std::size_t whole_line = SIZE_MAX - 1;

  bool is_misere() const { return options_.game.misere || members_.family().misere; }

  // 1. The planner. Nothing else in the reader touches it.

  Budget& budget() { return members_.planner().budget(); }

  /// For an input that sets no parameter.
  void fix_game() {
    fixed_ = members_.game({});
    is_one_position_ = !layout_.is_sum || fixed_->ruleset().shape.separate;
    if (is_one_position_) quick_ = quick_verdicts(members_.planner(), *fixed_);
  }

  Player winner(const LayoutCase& one) {
    // One position is quicker as numbers than as parts.
    if (const Words position = position_of(one); !position.empty())
      return winner_of(members_.planner(), *fixed_, numbers_of(position));
    const bool may_add = one.part_count() > 1 && is_usual_;
    if (const std::optional<bool> wins = may_add ? wins_by_values(one) : std::nullopt)
      return winner_if(*wins);
    Charge charge(budget());
    const std::vector<Part> parts = parts_of_case(one, charge);
    return parts.empty() ? winner_if(is_misere()) : winner_of(members_.planner(), parts);
  }

  /// The parts of a sum need not all be there at once. Nothing if they do not add by their values.
  std::optional<bool> wins_by_values(const LayoutCase& one) {
    NimSum<Number> sum;
    const bool adds = visit_parts(one, [&](const Part& part) {
      part.game.ruleset().check_can_be_added(is_misere());
      const std::optional<Number> value = value_of(members_.planner(), part);
      if (value) sum.add(*value);
      return value.has_value();
    });
    return adds ? std::optional(sum.wins(is_misere())) : std::nullopt;
  }

  Answer solution(const LayoutCase& one, const SolveOptions& wanted) {
    Charge charge(budget());
    std::vector<Part> parts = parts_of_case(one, charge);
    budget().require_memory(writer_.bytes_to_write(parts));
    if (!parts.empty()) return solve(members_.planner(), std::move(parts), wanted);
    Answer empty{.winner = winner_if(is_misere())};
    if (!is_misere()) empty.grundy = 0;
    if (wanted.count_moves) empty.move_count = 0;
    return empty;
  }

  // 2. One case at a time.

  Word slow_word(const Item& item) {
    Number* n = source_->next(item);
    if (n == nullptr) return unset_field;
    if (is_small(*n)) return to_word(*n);
    large_bytes_ = (large_.empty() ? 0 : large_bytes_) + bytes_of(*n);
    budget().require_memory(static_cast<double>(large_bytes_));
    large_.push_back(std::move(*n));
    return -std::ssize(large_);
  }

  /// The case's words as one position of the fixed game. Empty if they are not that.
  Words position_of(const LayoutCase& one) const {
    if (!is_one_position_) return {};
    if (layout_.fields.back().is_list)
      return layout_.width == 1 ? Words(one.lists[one.rows[0]]) : Words();
    Words words = one.rows;
    while (!words.empty() && words.back() == unset_field) words = words.first(words.size() - 1);
    return words;
  }

  /// Valid until the next call.
  const Position& numbers_of(Words words) {
    Charge charge(budget());
    numbers_.resize(std::min(numbers_.size(), words.size()));
    for (std::size_t i = 0; i < words.size(); ++i) {
      Number& n = i < numbers_.size() ? numbers_[i] : numbers_.emplace_back();
      if (words[i] >= 0) {
        set_to_word(n, words[i]);
      } else {
        n = large_[-1 - words[i]];
      }
      charge.add(sizeof(Number) + bytes_of(n));
    }
    return numbers_;
  }

  bool visit_parts(const LayoutCase& one, FunctionRef<bool(Part&)> visit) {
    const auto value = [&](Word word) { return exact(word); };
    return for_each_part(one, layout_, members_, value, visit);
  }

  std::vector<Part> parts_of_case(const LayoutCase& one, Charge& charge) {
    std::vector<Part> parts;
    visit_parts(one, [&](Part& part) {
      keep_part(std::move(part), parts, charge);
      return true;
    });
    return parts;
  }

  /// By the game's word arithmetic or the theorem, if there is one and the numbers are small.
  std::optional<bool> wins_by_words(const LayoutCase& one) {
    if (!quick_ && !members_.has_theorem()) return std::nullopt;
    const Words numbers = quick_ ? position_of(one) : one.rows;
    Word signs = 0;
    for (const Word n : numbers) signs |= n;
    if (signs < 0 || numbers.empty()) return std::nullopt;
    if (quick_) {
      // A word that is not negative has the bits of the same unsigned one.
      quick_->decide({reinterpret_cast<const std::uint64_t*>(numbers.data()), numbers.size()},
                     numbers.size(), wins_.data());
      return wins_[0] != 0;
    }
    Word sum = 0;
    for (std::size_t i = 0; i < one.part_count(); ++i) {
      const std::optional<Word> value = members_.by_theorem(one.part(i));
      if (!value) return std::nullopt;
      sum ^= *value;
    }
    return sum != 0;
  }

  // 3. Cases in bulk. Each of the first two answers at most `left` rows, takes their count from it,
  // and says how many numbers they had.

  std::size_t answer_rows(const Item& item, Scanned numbers, std::size_t width, std::size_t& left) {
    std::size_t rows = std::min(numbers.size() / width, left);
    for (std::size_t row = 0; !layout_.until.empty() && row < rows; ++row) {
      if (layout_.may_end_at(numbers[row * width])) rows = row;
    }
    if (rows == 0) return 0;
    if (quick_) {
      quick_->decide(numbers.first(rows * width), width, wins_.data());
    } else {
      rows = rows_by_theorem(item, numbers.first(rows * width));
    }
    writer_.say_all({wins_.data(), rows});
    left -= rows;
    return rows * width;
  }

  std::size_t answer_counted_rows(Scanned numbers, std::size_t& left) {
    std::size_t at = 0;
    std::size_t rows = 0;
    for (; rows < left && at < numbers.size(); at += 1 + numbers[at]) {
      const std::uint64_t count = numbers[at];
      if (count == 0 || count >= numbers.size() - at || layout_.may_end_at(count)) break;
      quick_->decide(numbers.subspan(at + 1, count), count, &wins_[rows++]);
    }
    writer_.say_all({wins_.data(), rows});
    left -= rows;
    return at;
  }

  /// Answers the first rows, as far as the theorem can, and says how many.
  std::size_t rows_by_theorem(const Item& item, Scanned numbers) {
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

  /// Whether the case is one word for each number of a position and each parameter.
  bool is_row_of_fields(const Item& item) const {
    const auto is_field = [&](const Item& word) {
      return word.repeat == Item::Repeat::once && word.field && !word.is_letters &&
             !layout_.fields[*word.field].is_list && layout_.counted_by(*word.variable) == nullptr;
    };
    return item.items.size() == layout_.fields.size() && item.owned.size() == item.items.size() &&
           std::ranges::all_of(item.items, is_field);
  }

  /// Of a case that is such a row or, with no parameter to read, the numbers of one position in
  /// their order, perhaps after their count. Otherwise 0.
  std::size_t row_width(const Item& item) const {
    if (item.kind != Item::Kind::one_case || !writer_.is_plain() || item.makes_cases()) return 0;
    if (!fixed_) return is_row_of_fields(item) ? item.items.size() : 0;
    if (!quick_) return 0;
    if (layout_.by_lines) return whole_line;
    if (is_counted_row(item)) return counted_row;

    std::size_t width = 0;
    for (const Item& word : item.items) {
      const bool is_once = word.repeat == Item::Repeat::once;
      const bool is_fixed = word.repeat == Item::Repeat::counted && word.count.is_constant() &&
                            layout_.width == 1 && word.count.value > 0 &&
                            word.count.value < NumberScan::capacity;
      if (word.field != width % layout_.width || word.is_letters || !(is_once || is_fixed) ||
          layout_.counted_by(*word.variable) != nullptr)
        return 0;
      width += is_once ? 1 : to_word(word.count.value);
    }
    return width % layout_.width == 0 && item.owned.size() == layout_.width ? width : 0;
  }

  const BatchOptions& options_;
  Members members_;
  Layout layout_;
  LineStream stream_;
  std::unique_ptr<WordSource> source_;
  CaseWriter writer_;

  bool is_usual_ = members_.family().shape().is_usual();
  std::optional<Game> fixed_;
  bool is_one_position_ = false;  // Of the fixed game: each case is no sum, or a sum of its heaps.
  std::shared_ptr<QuickVerdicts> quick_;
  std::vector<std::size_t> row_widths_;  // For each item.

  std::vector<std::uint8_t> wins_ = std::vector<std::uint8_t>(NumberScan::capacity);
  Position large_;
  std::size_t large_bytes_ = 0;
  std::vector<std::size_t> marks_;  // Its size as each group began.
  Position numbers_;
  std::vector<Word> row_;
};

}  // namespace

void batch(std::string_view game, const Streams& streams, const BatchOptions& options) {
  Batch(open_family(game), streams, options).run();
}

std::vector<std::vector<std::string>> batch_forms(std::string_view game, std::string_view input,
                                                  const BatchOptions& options) {
  std::vector<std::vector<std::string>> all;
  const Streams streams = {text_reader(input), [](std::string_view /*text*/) {}};
  const auto keep = [&](std::vector<std::string> forms) { all.push_back(std::move(forms)); };
  Batch(open_family(game), streams, options, false, keep).run();
  return all;
}

void judge(std::string_view format, const Streams& streams) {
  JudgeFormat own = judge_format(format);
  own.options.limits.max_seconds.reset();
  Batch(std::move(own.family), streams, own.options, true).run();
}

}  // namespace boyi
