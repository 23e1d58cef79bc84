// `batch`: clean lines go through the vector scan and the game's word arithmetic, and every other
// line through the general reader and the planner.
#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"

#include "contest/batch_layout.hpp"
#include "contest/case_writer.hpp"
#include "contest/columns.hpp"
#include "input/position_line.hpp"

namespace boyi {
namespace {

class Batch {
 public:
  Batch(GameFamily family, const Streams& streams, const BatchOptions& options)
      : options_(options),
        columns_(std::move(family), options),
        stream_(streams, columns_.planner().budget()),
        writer_(options, stream_),
        until_(end_words(options.until)) {
    if (options.counted && !options.columns.empty()) {
      throw InputError(tr("`counted` and `columns` exclude each other"));
    }
    quick_ = writer_.is_plain() && !options.counted && options.columns.empty();
  }

  void run() {
    stream_.run(
        [this] {
          while (next_line()) {
            if (stream_.input().line_number() <= options_.skip) continue;
            if (is_end_line()) return;
            take_line();
            while (quick_ && writer_.count() > 0 && answer_clean_lines()) {
            }
          }
        },
        line_);
    if (!has_met_end_) check_end();
  }

 private:
  bool next_line() {
    line_ = {};
    const std::optional<std::string_view> line = stream_.input().next_line();
    line_ = line.value_or("");
    return line.has_value();
  }

  bool is_end_line() {
    constexpr std::size_t spare = 100;  // For zeros and marks.
    if (until_.empty() || owed_numbers_) return false;
    const std::string_view words = trim(line_.substr(0, line_.find('#', 1)));
    const std::size_t length = words.size() - std::ranges::count_if(words, is_blank);
    if (length > options_.until.size() + spare) return false;
    std::string plain = plain_text(words);
    std::ranges::replace_if(
        plain,
        [](char c) { return std::string_view(";()[]\"'").find(c) != std::string_view::npos; }, ' ');
    return has_met_end_ = end_words(plain) == until_ || end_words(line_) == until_;
  }

  void take_line() {
    columns_.planner().budget().restart();
    if (writer_.count() == 0 && !owed_numbers_ && is_heading(line_) && !is_labelled_position()) {
      return skip_heading();
    }
    const bool counts_cases = options_.cases && !cases_;
    try {
      read_position(line_, numbers_, columns_.planner().budget(),
                    counts_cases ? std::span<const std::string>() : options_.columns);
    } catch (const InputError& error) {
      const auto in_word = [](char a, char b) { return is_letter(a) && is_letter(b); };
      if (writer_.count() > 0 ||
          std::adjacent_find(line_.begin(), line_.end(), in_word) == line_.end())
        throw;
      throw InputError(tr("{}; if this line is a title, pass it with `skip` {}", error.what(),
                          stream_.input().line_number()));
    }
    if (numbers_.empty() && (counts_cases || !is_empty_list())) return;
    if (counts_cases) {
      if (numbers_.size() > 1)
        throw InputError(tr("with `cases`, this line is one number: their count"));
      cases_ = clamp_to_word(numbers_[0]);
      return;
    }
    if (options_.counted && !take_count()) return;
    if (cases_ && writer_.count() == *cases_) {
      throw InputError(tr("the first line promised only {}", plural(*cases_, "case")));
    }
    check_count();
    width_ = numbers_.size();
    answer();
    const std::size_t gap = line_.find_first_of(",;\t ");
    if (gap != std::string_view::npos) separator_ = line_[gap];
  }

  /// A blank line is no position, but a pair of brackets may be.
  bool is_empty_list() const {
    const std::optional<Game>& game = columns_.fixed_game();
    const std::string plain = plain_text(line_.substr(0, line_.find('#')));
    return game && game->ruleset().shape.has_list() && !options_.counted &&
           plain.find_first_of("[({") != std::string::npos;
  }

  /// A position may start with a word in a column that is skipped.
  bool is_labelled_position() {
    try {
      read_position(line_, numbers_, columns_.planner().budget(), options_.columns);
      return numbers_.size() == options_.columns.size();
    } catch (const InputError&) {
      return false;
    }
  }

  void skip_heading() {
    constexpr std::size_t most_notes = 5;
    if (++headings_ <= most_notes) {
      stream_.note(tr("skipped line {}, {}, as a heading{}", stream_.input().line_number(),
                      quote(plain_text(line_)),
                      headings_ == most_notes ? tr(", and any more that follow") : ""));
    }
    skipped_digits_ = skipped_digits_ || std::any_of(line_.begin(), line_.end(), is_digit);
  }

  /// Strips the count from a position. Returns false if its numbers are still to come.
  bool take_count() {
    if (terminated_) throw InputError(tr("a count of 0 has ended the input"));
    if (!owed_numbers_) {
      owed_numbers_ = numbers_[0];
      numbers_.erase(numbers_.begin());
      if (numbers_.empty()) {
        terminated_ = *owed_numbers_ == 0;
        if (terminated_) owed_numbers_.reset();
        return false;
      }
    }
    if (*owed_numbers_ != numbers_.size()) {
      throw InputError(tr("the count is {}, but the position has {}", brief(*owed_numbers_),
                          plural(numbers_.size(), "number")));
    }
    owed_numbers_.reset();
    return true;
  }

  void check_count() const {
    try {
      if (!options_.counted || !counts_heaps(*columns_.fixed_game()))
        columns_.check_count(numbers_.size());
    } catch (const InputError& error) {
      if (writer_.count() > 0 || options_.cases || options_.counted || numbers_.size() > 1) throw;
      throw InputError(tr("{}; if this line counts the cases, add `cases`", error.what()));
    }
  }

  /// Whether the line is heaps whose other numbers are at their defaults, and not one position.
  bool counts_heaps(const Game& game) const {
    const Shape& shape = game.ruleset().shape;
    return options_.counted && !shape.separate && shape.given() == 1;
  }

  std::vector<Part> parts_on_line(const Game& game) {
    Planner& planner = columns_.planner();
    if (!counts_heaps(game)) return parts_of(game, numbers_, planner.budget());
    // Each is made twice: as it was typed, and complete.
    planner.budget().require_memory(static_cast<double>(2 * bytes_per_case_part * numbers_.size()));
    std::vector<Part> heaps;
    for (const Number& heap : numbers_) heaps.push_back({game, {heap}});
    return planner.completed(std::move(heaps));
  }

  void answer() {
    if (const std::optional<bool> wins =
            writer_.needs_answer() ? std::nullopt : columns_.verdict(numbers_))
      return writer_.say(*wins ? Outcome::first : Outcome::second);
    const Game& game = columns_.apply(numbers_);
    Planner& planner = columns_.planner();
    if (writer_.needs_answer() || counts_heaps(game))
      return writer_.answer(parts_on_line(game), game.misere(), planner);
    writer_.say(planner.outcome(game, numbers_));
  }

  /// Answers the clean lines that have as many numbers as the last position.
  bool answer_clean_lines() {
    const NumberScan* scan = width_ > 0 ? stream_.scan(separator_) : nullptr;
    if (scan == nullptr) return false;
    const std::size_t width = width_;
    const char* text = stream_.input().buffered().data();
    std::size_t rows = whole_rows(*scan, text, width);
    if (cases_) rows = std::min(rows, *cases_ - writer_.count());
    const std::uint64_t end_mark =
        until_.empty() ? 0 : std::strtoull(until_[0].c_str(), nullptr, 10);
    for (std::size_t row = 0; !until_.empty() && row < rows; ++row) {
      if (scan->values[row * width] == end_mark) rows = row;
    }
    // A row is taken with its whole line ending, which may lie beyond the clean text.
    const auto end_of = [&](std::size_t row) {
      const std::size_t end = scan->ends[row * width - 1];
      return end + (text[end] == '\r' ? 2 : 1);
    };
    if (rows > 0 && end_of(rows) > scan->length) --rows;

    const QuickVerdicts& verdicts = columns_.planner().of(*columns_.fixed_game()).quick_verdicts();
    quick_ = verdicts != nullptr;
    if (!quick_) return false;
    verdicts({scan->values.data(), rows * width}, width, wins_.data());
    writer_.say_all({wins_.data(), rows});
    stream_.consume_scanned(rows == 0 ? 0 : end_of(rows));

    return rows > 0;
  }

  /// How many rows of `width` numbers, from the first, are lines.
  std::size_t whole_rows(const NumberScan& scan, const char* text, std::size_t width) const {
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

  void check_end() const {
    if (owed_numbers_) {
      throw InputError(
          tr("the input ends after a count of {}, without its numbers", brief(*owed_numbers_)));
    }
    if (options_.cases && !cases_) throw InputError(tr("the input has no count of cases"));
    if (cases_ && writer_.count() < *cases_) {
      throw InputError(tr("the first line promised {}, but the input ends after {}",
                          plural(*cases_, "case"), writer_.count()));
    }
    if (writer_.count() == 0 && !cases_ && skipped_digits_) {
      throw InputError(
          tr("no position found: every line starts with a word, so all were headings"));
    }
  }

  const BatchOptions& options_;
  Columns columns_;
  LineStream stream_;
  CaseWriter writer_;
  std::vector<std::string> until_;
  std::string_view line_;
  Position numbers_;
  std::vector<std::uint8_t> wins_ = std::vector<std::uint8_t>(NumberScan::capacity);
  std::optional<std::size_t> cases_;
  std::optional<Number> owed_numbers_;

  std::size_t headings_ = 0;
  std::size_t width_ = 0;  // Of the last position, as is the separator.
  char separator_ = ' ';
  bool quick_ = false;
  bool terminated_ = false;
  bool has_met_end_ = false;
  bool skipped_digits_ = false;
};

}  // namespace

void batch(std::string_view game, const Streams& streams, const BatchOptions& options) {
  if (options.input) return batch_by_layout(open_family(game), streams, options);
  Batch(open_family(game), streams, options).run();
}

}  // namespace boyi
