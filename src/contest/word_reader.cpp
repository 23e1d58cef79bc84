// The words of a stream, between any white space. Clean text comes from the vector scan, and
// anything else through the reader of positions.
#include <deque>

#include "base/text.hpp"
#include "contest/word_source.hpp"
#include "input/position_line.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

class WordReader final : public WordSource {
 public:
  WordReader(LineStream& stream, Budget& budget, const Layout& layout, bool is_judges)
      : stream_(stream), budget_(budget), until_(layout.until), is_judges_(is_judges) {}

  Number* next(const Item& word) override { return next_number(word, false); }
  Number* next_signed(const Item& word) override { return next_number(word, true); }

  std::string_view next_text() override {
    if (!take_text())
      throw InputError(phrase("the input ends here, but one more word was expected"));
    return last_.text;
  }

  bool goes_on(const Item& item) override {
    if (item.repeat == Item::Repeat::counted) return true;
    count_at_end_ = accept(until_) ? std::optional(count_) : std::nullopt;
    return !count_at_end_ && !at_end();
  }

  void offer(BulkAnswer answer) override { drop_scanned(answer(scanned_, 0)); }

  void finish() override {
    if (count_at_end_ == count_ || at_end()) return;
    skip();
    throw InputError(phrase("`input` has come to its end, but the input goes on"));
  }

  /// The place is that of the last word taken.
  void locate() override {
    const std::size_t taken = scan_ != nullptr ? scan_->count - scanned_.size() : 0;
    leave_scan(taken == 0 ? 0 : taken - 1);
    if (taken > 0) {
      last_.text = stream_.input().next_word().value_or("");
      last_.line = stream_.input().line_number();
    }
    stream_.input().set_line_number(last_.line);
    if (!is_judges_) shown_ = last_.text;
  }

 private:
  struct Ahead {
    std::string text;
    std::size_t line = 0;
  };

  Number* next_number(const Item& word, bool is_signed) {
    if (!word.variable) {
      skip();
      return nullptr;
    }
    if (Number* n = take_scanned()) return n;
    if (is_judges_) return next_of_pair();
    const std::string& name = word.token.text;
    if (!take_text()) throw InputError(phrase("the input ends here, but {} was expected", name));
    // A comment runs to the end of its line, and a chat puts fences round data.
    while (last_.text.starts_with("```") ||
           (last_.text.starts_with('#') && !is_error_cell(last_.text))) {
      for (const std::size_t line = last_.line; last_.line == line;) {
        if (!take_text())
          throw InputError(phrase("the input ends here, but {} was expected", name));
      }
    }
    try {
      is_signed ? read_integers(last_.text, numbers_, budget_)
                : read_position(last_.text, numbers_, budget_);
    } catch (const InputError& error) {
      throw InputError(phrase("{} was expected: {}", name, error));
    }
    if (numbers_.size() == 1) return numbers_.data();
    throw InputError(
        phrase("{} was expected, but this is not one number; `input` reads words between "
               "white space, and `columns` reads a table",
               name));
  }

  bool at_end() { return scanned_.empty() && !look_ahead(1); }

  void leave_scan(std::size_t taken) {
    if (scan_ != nullptr) stream_.consume_scanned(taken == 0 ? 0 : scan_->ends[taken - 1]);
    scan_ = nullptr;
    scanned_ = {};
  }

  /// Whether so many words are in hand. Unless one is wanted and is scanned, they are in `ahead_`.
  /// The last word of a scan stays in the stream until the next is wanted, so that it can be
  /// located.
  bool look_ahead(std::size_t count) {
    if (ahead_.size() >= count) return true;
    if (scan_ != nullptr) locate();
    if (ahead_.empty() && count == 1) {
      scan_ = stream_.scan(any_blanks);
      if (scan_ != nullptr && scan_->count > 0) {
        scanned_ = std::span(scan_->values).first(scan_->count);
        return true;
      }
      leave_scan(0);
    }
    while (ahead_.size() < count) {
      const std::optional<std::string_view> word = stream_.input().next_word();
      if (!word) return false;
      const std::size_t line = stream_.input().line_number();
      const bool is_plain =
          std::ranges::all_of(*word, [](char c) { return is_ascii(c) && c != '\x1A'; });
      if (!is_plain) refuse_spaced_groups(*word);
      // A full-width space parts words too, and an invisible mark is none.
      const std::string plain = is_plain ? std::string(*word) : plain_text(*word);
      constexpr double bytes_per_piece = 2 * sizeof(std::string_view) + sizeof(Ahead);
      budget_.require_memory(bytes_per_piece * static_cast<double>(std::ranges::count(plain, ' ')));
      for (const std::string_view piece : split(plain, ' ')) {
        if (!piece.empty()) ahead_.push_back({std::string(piece), line});
      }
    }
    return true;
  }

  /// Moves the next word to `last_`. False at the end of the input.
  bool take_text() {
    if (at_end()) return false;
    if (ahead_.empty()) {
      drop_scanned(1);
      locate();
      return true;
    }
    last_ = std::move(ahead_.front());
    ahead_.pop_front();
    ++count_;
    return true;
  }

  /// Takes these words, if they are next.
  bool accept(const std::vector<std::string>& words) {
    if (words.empty() || at_end()) return false;
    for (std::size_t i = 0; i < std::min(words.size(), scanned().size()); ++i) {
      if (fmt::format_int(scanned()[i]).c_str() != words[i]) return false;
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (scanned().size() >= words.size()) break;
      if (!look_ahead(std::max<std::size_t>(i + 1, ahead_.empty() ? words.size() : 0)))
        return false;
      const std::string_view text = ahead_[i].text;
      const std::size_t zeros =
          all_digits(text) ? std::min(text.find_first_not_of('0'), text.size() - 1) : 0;
      if (text.substr(zeros) != words[i]) return false;
    }
    for (std::size_t i = 0; i < words.size(); ++i) skip();
    return true;
  }

  /// Takes the next word if it is a small number in clean text. Otherwise null.
  Number* take_scanned() {
    if (at_end() || scanned_.empty() || scanned_[0] >= word_limit) return nullptr;
    numbers_.resize(1);
    set_to_word(numbers_[0], static_cast<Word>(scanned_[0]));
    drop_scanned(1);
    return numbers_.data();
  }

  void skip() {
    if (!scanned().empty()) return drop_scanned(1);
    if (!take_text())
      throw InputError(phrase("the input ends here, but one more word was expected"));
  }

  /// A judge's words have no names, and there are no comments among them.
  Number* next_of_pair() {
    const bool has_word = take_text();
    numbers_ = {parse_number(last_.text)};
    if (has_word) return numbers_.data();
    throw InputError(phrase("the input ends after {}, the first of a pair", brief(numbers_[0])));
  }

  LineStream& stream_;
  Budget& budget_;
  const std::vector<std::string>& until_;
  bool is_judges_;
  Ahead last_;
  Position numbers_;
  const NumberScan* scan_ = nullptr;
  std::deque<Ahead> ahead_;                  // Empty while words are scanned.
  std::optional<std::size_t> count_at_end_;  // Just after the words of `until` last came.
};

}  // namespace

std::unique_ptr<WordSource> words_between_spaces(LineStream& stream, Budget& budget,
                                                 const Layout& layout, bool is_judges) {
  return std::make_unique<WordReader>(stream, budget, layout, is_judges);
}

}  // namespace boyi
