#include "input/text_input.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr std::size_t read_size = std::size_t{128} << 10;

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
    if (length > max_line) throw InputError("the line is longer than 64 MB");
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
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(undecoded_[at + high]) << 8 |
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  std::string text;
  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0xD800 >> 10) {
      if (at + 4 > undecoded_.size()) break;
      if (unit(at + 2) >> 10 == 0xDC00 >> 10) {
        at += 2;
        code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
      }
    }
    append_utf8(text, code);
  }
  undecoded_.erase(0, at);
  if (ended_ && !undecoded_.empty()) append_utf8(text, 0xFFFD);  // The file was cut short.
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
