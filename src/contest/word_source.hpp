// Where `batch` gets the words that its layout asks for. A source knows how the text is cut into
// words, what it tolerates between them and how it words a fault. It knows nothing of answers.
#pragma once

#include "base/function_ref.hpp"
#include "contest/layout.hpp"
#include "contest/line_stream.hpp"

namespace boyi {

class WordSource {
 public:
  using Item = Layout::Item;
  /// Numbers of clean text, from the vector scan.
  using Scanned = std::span<const std::uint64_t>;
  /// Answers some cases from the front, and says how many numbers they had. The width is that of
  /// each line, or 0 where lines do not matter.
  using BulkAnswer = FunctionRef<std::size_t(Scanned numbers, std::size_t width)>;

  virtual ~WordSource() = default;

  /// The next words, which may be taken without a call of `next`. There may be none.
  Scanned scanned() const { return scanned_; }
  void drop_scanned(std::size_t count) {
    scanned_ = scanned_.subspan(count);
    count_ += count;
  }
  /// It grows as the input is read.
  std::size_t count() const { return count_; }

  /// The value of the next word, which the caller may move from. Null if the word is skipped, or
  /// is left at its default. Throws InputError.
  virtual Number* next(const Item& word) = 0;
  /// The same for a number of either sign, and for any word as text. Only `input` has those.
  virtual Number* next_signed(const Item& word) { return next(word); }
  virtual std::string_view next_text() { return {}; }
  /// Whether an item that repeats has one more turn, if its count allows that.
  virtual bool goes_on(const Item& item) = 0;
  /// Between two cases: offers the clean text that has arrived.
  virtual void offer(BulkAnswer answer) = 0;
  /// Throws InputError unless the input ends with the layout.
  virtual void finish() = 0;

  /// After an error: makes the stream's line, and `shown`, those that the message should name.
  virtual void locate() {}
  const std::string_view& shown() const { return shown_; }

 protected:
  Scanned scanned_;
  std::size_t count_ = 0;
  std::string_view shown_;
};

/// For `input`, and for a judge's pairs of numbers.
std::unique_ptr<WordSource> words_between_spaces(LineStream& stream, Budget& budget,
                                                 const Layout& layout, bool is_judges);
/// For the other options. The game may be missing only if `columns` sets its parameters.
std::unique_ptr<WordSource> words_by_lines(LineStream& stream, Budget& budget, const Layout& layout,
                                           const BatchOptions& options,
                                           const std::optional<Game>& game);

}  // namespace boyi
