#include "input/text_input.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstring>
#include <iterator>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr std::size_t read_size = std::size_t{128} << 10;

constexpr std::string_view replacement_character = "\uFFFD";

bool starts_pair(char16_t unit) { return unit >= 0xD800 && unit < 0xDC00; }

bool ends_line(char c) { return c == '\n' || c == '\r'; }

}  // namespace

TextInput::TextInput(Reader read) : read_(std::move(read)), buffer_(2 * padding, '\n') {}

std::string_view TextInput::buffered() {
  if (after_return_ && begin_ < end_) {
    after_return_ = false;
    if (buffer_[begin_] == '\n') ++begin_;
  }
  return std::string_view(buffer_).substr(begin_, end_ - begin_);
}

template <class IsEnd>
std::optional<std::string_view> TextInput::read_until(IsEnd is_end) {
  line_number_ = lines_passed_ + 1;
  std::size_t length = 0;
  while (true) {
    const std::string_view text = buffered();
    length = std::find_if(text.begin() + length, text.end(), is_end) - text.begin();
    if (length > max_line) throw InputError(phrase("the line is longer than 64 MB"));
    if (length < text.size()) {
      // A CR ends its line at once, without waiting to see whether an LF follows.
      after_return_ = text[length] == '\r';
      consume(length + 1, ends_line(text[length]) ? 1 : 0);
      return text.substr(0, length);
    }
    if (!refill()) break;
  }
  const std::string_view last = buffered();
  begin_ = end_;
  return last.empty() ? std::nullopt : std::optional(last);
}

std::optional<std::string_view> TextInput::next_line() {
  return read_until([](char c) { return ends_line(c); });
}

std::optional<std::string_view> TextInput::next_word() {
  while (true) {
    const auto word = read_until([](char c) { return ends_line(c) || is_blank(c); });
    if (!word || !word->empty()) return word;
  }
}

bool TextInput::refill() {
  if (ended_) return false;
  if (begin_ > padding) {
    std::memmove(&buffer_[padding], &buffer_[begin_], end_ - begin_);
    end_ -= begin_ - padding;
    begin_ = padding;
  }
  // UTF-8 can take half as much room again as UTF-16.
  const std::size_t room = end_ + 2 * read_size + padding;
  if (buffer_.size() < room) buffer_.resize(room + room / 2);
  const std::size_t count = read_({&buffer_[end_], read_size});
  ended_ = count == 0;
  if (encoding_ == Encoding::utf8) {
    end_ += count;
    return !ended_;
  }
  undecoded_.append(&buffer_[end_], count);
  if (encoding_ == Encoding::unknown) detect_encoding();
  const std::size_t old_end = end_;
  if (encoding_ == Encoding::utf8) {
    end_ += undecoded_.copy(&buffer_[end_], undecoded_.size());
  } else if (encoding_ != Encoding::unknown) {
    decode_utf16();
  }
  return !ended_ || end_ > old_end;
}

void TextInput::detect_encoding() {
  if (undecoded_.size() < 2 && !ended_) return;
  const std::string start = undecoded_.substr(0, 2);
  encoding_ = Encoding::utf8;
  if (start.size() < 2) return;
  if (start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::utf16_little;
  if (start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::utf16_big;
}

void TextInput::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 2 <= undecoded_.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(undecoded_[at + high]) << 8 |
                                   static_cast<unsigned char>(undecoded_[at + 1 - high]));
  }
  if (!units.empty() && starts_pair(units.back())) units.pop_back();  // It waits for its partner.
  undecoded_.erase(0, 2 * units.size());

  // One character at a time, so that half a pair spoils nothing but itself.
  std::string text;
  for (std::u16string_view rest = units; !rest.empty();) {
    const std::u16string_view character = rest.substr(0, starts_pair(rest[0]) ? 2 : 1);
    try {
      utf8::utf16to8(character.begin(), character.end(), std::back_inserter(text));
      rest.remove_prefix(character.size());
    } catch (const utf8::invalid_utf16&) {
      text += replacement_character;
      rest.remove_prefix(1);
    }
  }
  if (ended_ && !undecoded_.empty()) text += replacement_character;  // The file was cut short.
  end_ += text.copy(&buffer_[end_], text.size());
}

Reader text_reader(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace boyi
