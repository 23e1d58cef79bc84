#include "contest/word_reader.hpp"

#include "base/text.hpp"
#include "input/position_line.hpp"

namespace boyi {

void WordReader::leave_scan(std::size_t taken) {
  if (scan_ != nullptr) stream_.consume_scanned(taken == 0 ? 0 : scan_->ends[taken - 1]);
  scan_ = nullptr;
  scanned_ = {};
}

// The last word of a scan stays in the stream until the next is wanted, so that it can be located.
bool WordReader::look_ahead(std::size_t count) {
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

void WordReader::locate() {
  const std::size_t taken = scan_ != nullptr ? scan_->count - scanned_.size() : 0;
  leave_scan(taken == 0 ? 0 : taken - 1);
  if (taken > 0) {
    last_.text = stream_.input().next_word().value_or("");
    last_.line = stream_.input().line_number();
  }
  stream_.input().set_line_number(last_.line);
  shown_ = last_.text;
}

bool WordReader::take_text() {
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

bool WordReader::accept(const std::vector<std::string>& words) {
  if (words.empty() || at_end()) return false;
  for (std::size_t i = 0; i < std::min(words.size(), scanned().size()); ++i) {
    if (fmt::format_int(scanned()[i]).c_str() != words[i]) return false;
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (scanned().size() >= words.size()) break;
    if (!look_ahead(std::max<std::size_t>(i + 1, ahead_.empty() ? words.size() : 0))) return false;
    const std::string_view text = ahead_[i].text;
    const std::size_t zeros =
        all_digits(text) ? std::min(text.find_first_not_of('0'), text.size() - 1) : 0;
    if (text.substr(zeros) != words[i]) return false;
  }
  for (std::size_t i = 0; i < words.size(); ++i) skip();
  return true;
}

void WordReader::skip() {
  if (!scanned().empty()) return drop_scanned(1);
  if (!take_text()) throw InputError(tr("the input ends here, but one more word was expected"));
}

Number WordReader::number(std::string_view name) {
  if (!at_end() && !scanned().empty() && scanned()[0] < word_limit) {
    const auto found = static_cast<Word>(scanned()[0]);
    drop_scanned(1);
    return to_number(found);
  }
  if (!take_text()) throw InputError(tr("the input ends here, but {} was expected", name));
  // A comment runs to the end of its line, and a chat puts fences round data.
  while (last_.text.starts_with("```") ||
         (last_.text.starts_with('#') && !is_error_cell(last_.text))) {
    for (const std::size_t line = last_.line; last_.line == line;) {
      if (!take_text()) throw InputError(tr("the input ends here, but {} was expected", name));
    }
  }
  try {
    read_position(last_.text, numbers_, budget_);
  } catch (const InputError& error) {
    throw InputError(tr("{} was expected: {}", name, error.what()));
  }
  if (numbers_.size() == 1) return numbers_[0];
  throw InputError(
      tr("{} was expected, but this is not one number; `input` reads words between "
         "white space, and `columns` reads a table",
         name));
}

}  // namespace boyi
