// The words of an input that has a position on each line, as people and spreadsheets write them:
// with headings, commas, brackets and comments. A line is read and checked whole, and its numbers
// are then handed out one by one. Clean lines that are as wide as the last one go by the vector
// scan.
#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "contest/word_source.hpp"
#include "input/position_line.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

class LineWords : public WordSource {
 public:
  LineWords(LineStream& stream, Budget& budget, const Layout& layout, const BatchOptions& options,
            const std::optional<Game>& game)
      : stream_(stream), budget_(budget), layout_(layout), options_(options), game_(game) {
    assert(game || !options.columns.empty());
  }

  Number* next(const Item& word) override {
    ++count_;
    if (awaits_cases()) {
      if (!next_line()) return &count_word_;  // It is 0.
      if (numbers_.size() > 1)
        throw InputError(phrase("with `cases`, this line is one number: their count"));
      promised_ = clamp_to_word(numbers_[0]);
    }
    if (layout_.counts_numbers(word)) return &(count_word_ = numbers_.size());
    return taken_ < numbers_.size() ? &numbers_[taken_++] : nullptr;
  }

  bool goes_on(const Item& item) override {
    if (!item.is_word()) return next_case();
    if (taken_ < numbers_.size()) return true;
    ++count_;  // The end of the line is read too, and may be all that an empty list has.
    return false;
  }

  void offer(BulkAnswer answer) override {
    const std::size_t width = numbers_.size();
    if (cases_ == 0 || width == 0 || options_.counted || !layout_.column_order.empty()) return;
    while (const NumberScan* scan = stream_.scan(separator_)) {
      const char* text = stream_.input().buffered().data();
      // A line is taken with its whole ending, which may lie beyond the clean text.
      const auto bytes_of_first = [&](std::size_t count) -> std::size_t {
        if (count == 0) return 0;
        const std::size_t end = scan->ends[count - 1];
        return end + (text[end] == '\r' ? 2 : 1);
      };
      std::size_t count = clean_lines(*scan, text) * width;
      if (bytes_of_first(count) > scan->length) count -= width;
      count = answer({scan->values.data(), count}, width);
      stream_.consume_scanned(bytes_of_first(count));
      cases_ += count / width;
      if (count == 0) return;
    }
  }

  void finish() override {
    if (promised_ == cases_ && next_case())
      throw InputError(phrase("the first line promised only {}", plural(cases_, "case")));
    if (has_met_until_) return;
    stream_.input().set_line_number(0);  // No one line is at fault.
    if (owed_)
      throw InputError(
          phrase("the input ends after a count of {}, without its numbers", brief(*owed_)));
    if (awaits_cases()) throw InputError(phrase("the input has no count of cases"));
    if (promised_ > cases_) {
      throw InputError(phrase("the first line promised {}, but the input ends after {}",
                              plural(*promised_, "case"), cases_));
    }
    if (cases_ == 0 && !promised_ && headings_had_digits_)
      throw InputError(
          phrase("no position found: every line starts with a word, so all were headings"));
  }

 private:
  /// Puts the next line that has numbers in `numbers_`. False at the end of the input.
  bool next_line() {
    taken_ = 0;
    while (true) {
      shown_ = {};
      const std::optional<std::string_view> line = stream_.input().next_line();
      if (!line) return false;
      shown_ = *line;
      budget_.restart();
      has_met_until_ = is_end_line();
      if (has_met_until_) return false;
      if (skip_heading()) continue;
      read_numbers();
      if (!numbers_.empty() || is_empty_list()) return true;
    }
  }

  bool is_end_line() const {
    constexpr std::size_t spare = 100;  // For zeros and marks.
    if (until_.empty() || owed_) return false;
    const std::string_view words = trim(shown_.substr(0, shown_.find('#', 1)));
    const std::size_t length = words.size() - std::ranges::count_if(words, is_blank);
    if (length > options_.until.size() + spare) return false;
    std::string plain = plain_text(words);
    std::ranges::replace_if(
        plain,
        [](char c) { return std::string_view(";()[]\"'").find(c) != std::string_view::npos; }, ' ');
    return end_words(plain) == until_ || end_words(shown_) == until_;
  }

  bool skip_heading() {
    constexpr std::size_t most_notes = 5;
    if (cases_ > 0 || owed_ || !is_heading(shown_)) return false;
    try {
      // A position may start with a word in a column that is skipped.
      read_position(shown_, numbers_, budget_, options_.columns);
      if (numbers_.size() == options_.columns.size()) return false;
    } catch (const InputError&) {
      numbers_.clear();
    }
    if (++headings_ <= most_notes) {
      stream_.note(tr("skipped line {}, {}, as a heading{}", stream_.input().line_number(),
                      quote(plain_text(shown_)),
                      headings_ == most_notes ? tr(", and any more that follow") : ""));
    }
    headings_had_digits_ = headings_had_digits_ || std::ranges::any_of(shown_, is_digit);
    return true;
  }

  void read_numbers() {
    try {
      read_position(shown_, numbers_, budget_,
                    awaits_cases() ? std::span<const std::string>() : options_.columns);
    } catch (const InputError& error) {
      const auto in_word = [](char a, char b) { return is_letter(a) && is_letter(b); };
      if (cases_ > 0 || std::ranges::adjacent_find(shown_, in_word) == shown_.end()) throw;
      throw InputError(phrase("{}; if this line is a title, pass it with `skip` {}", error,
                              stream_.input().line_number()));
    }
  }

  /// A blank line is no position, but a pair of brackets may be.
  bool is_empty_list() const {
    if (awaits_cases() || options_.counted || !game_ || !game_->ruleset().shape.has_list())
      return false;
    return plain_text(shown_.substr(0, shown_.find('#'))).find_first_of("[({") != std::string::npos;
  }

  bool next_case() {
    do {
      if (has_met_until_ || !next_line()) return false;
    } while (options_.counted && !take_count());
    if (promised_ == cases_) return true;  // One too many, as `finish` says.
    check_width();
    if (!layout_.column_order.empty()) {
      Position ordered;
      for (const std::size_t column : layout_.column_order) ordered.push_back(numbers_[column]);
      numbers_ = std::move(ordered);
    }
    const std::size_t gap = shown_.find_first_of(",;\t ");
    if (gap != std::string_view::npos) separator_ = shown_[gap];
    ++cases_;
    return true;
  }

  /// Strips the count from a position. Returns false if its numbers are still to come.
  bool take_count() {
    if (has_met_zero_count_) throw InputError(phrase("a count of 0 has ended the input"));
    if (!owed_) {
      owed_ = numbers_[0];
      numbers_.erase(numbers_.begin());
      has_met_zero_count_ = numbers_.empty() && *owed_ == 0;
      if (has_met_zero_count_) owed_.reset();
      if (numbers_.empty()) return false;
    }
    if (*owed_ != numbers_.size()) {
      throw InputError(phrase("the count is {}, but the position has {}", brief(*owed_),
                              plural(numbers_.size(), "number")));
    }
    owed_.reset();
    return true;
  }

  void check_width() const {
    const std::size_t width = numbers_.size();
    const std::size_t columns = options_.columns.size();
    try {
      if (columns > 0 && width != columns)
        throw InputError(
            phrase("`columns` names {}, but the line has {}", plural(columns, "number"), width));
      // A sum may have any count of parts.
      if (columns == 0 && !layout_.is_sum && game_->ruleset().shape.presets.empty())
        game_->ruleset().check_count(width);
    } catch (const InputError& error) {
      if (cases_ > 0 || options_.cases || options_.counted || width > 1) throw;
      throw InputError(phrase("{}; if this line counts the cases, add `cases`", error));
    }
  }

  /// How many lines, from the first, have as many numbers as the last position.
  std::size_t clean_lines(const NumberScan& scan, const char* text) const {
    const std::size_t width = numbers_.size();
    const char separator = separator_;
    const auto ends_line = [&](std::size_t i) { return text[scan.ends[i]] != separator; };
    std::size_t rows = 0;
    while ((rows + 1) * width <= scan.count && ends_line((rows + 1) * width - 1)) ++rows;
    // If those are all the lines that there are, none ends inside a row.
    if (rows == scan.line_ends) return rows;
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t i = 0; i + 1 < width; ++i) {
        if (ends_line(row * width + i)) return row;
      }
    }
    return rows;
  }

  bool awaits_cases() const { return options_.cases && !promised_; }

  LineStream& stream_;
  Budget& budget_;
  const Layout& layout_;
  const BatchOptions& options_;
  const std::optional<Game>& game_;
  std::vector<std::string> until_ = end_words(options_.until);

  Position numbers_;
  std::size_t taken_ = 0;  // Of those.
  char separator_ = ' ';   // Of their line.
  std::size_t cases_ = 0;
  std::optional<std::size_t> promised_;  // By the first line.
  std::optional<Number> owed_;           // A count whose numbers have not come yet.
  Number count_word_;

  std::size_t headings_ = 0;
  bool headings_had_digits_ = false;
  bool has_met_zero_count_ = false;
  bool has_met_until_ = false;
};

}  // namespace

std::unique_ptr<WordSource> words_by_lines(LineStream& stream, Budget& budget, const Layout& layout,
                                           const BatchOptions& options,
                                           const std::optional<Game>& game) {
  return std::make_unique<LineWords>(stream, budget, layout, options, game);
}

}  // namespace boyi
