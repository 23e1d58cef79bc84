#include <gtest/gtest.h>

#include "base/text.hpp"
#include "input/text_input.hpp"

namespace boyi {
namespace {

TEST(Unicode, DecodesOneCharacter) {
  char32_t code = 0;
  EXPECT_EQ(decode_utf8("博弈", code), 3U);
  EXPECT_TRUE(code == U'博');
  EXPECT_EQ(decode_utf8("\xF0\x9F\x8E\xB2\xFF", code), 4U);
  EXPECT_TRUE(code == 0x1F3B2);
  EXPECT_EQ(decode_utf8("\xC3\xA9\xFF", code), 2U);
  for (const char* bad : {"\x80", "\xC0\xAF", "\xE5\x8D", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decode_utf8(bad, code), 0U) << printable(bad);
  }
}

TEST(Unicode, ReadsUtf16InAnyPiecesAndSurvivesHalfAPair) {
  const std::u16string units = u"5 博\U0001F3B2\n\xD83C\n\xDFB2!\n\xD83C";
  for (const bool big_endian : {false, true}) {
    std::string bytes;
    for (const char16_t unit : units) {
      bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
      bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    for (const std::size_t piece : {1, 2, 3, 5, 100}) {
      TextInput input([read = text_reader(bytes), piece](std::span<char> buffer) {
        return read(buffer.first(piece));
      });
      std::vector<std::string> lines;
      while (const auto line = input.next_line()) lines.emplace_back(*line);
      EXPECT_EQ(lines, (std::vector<std::string>{"5 博\U0001F3B2", "\uFFFD", "\uFFFD!", "\uFFFD"}));
    }
  }
}

}  // namespace
}  // namespace boyi
