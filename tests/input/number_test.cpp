#include "support/support.hpp"

namespace boyi {
namespace {

TEST(ParseNumber, Spellings) {
  const std::map<std::string, std::string> spellings = {
      {"010", "10"},      {"1_000", "1000"},    {"1e6", "1000000"},
      {"1E3", "1000"},    {"1e+03", "1000"},    {"2^64-1", "18446744073709551615"},
      {"10^3+7", "1007"}, {"2^3^2", "512"},     {"3*10^2+1", "301"},
      {"5.0", "5"},       {"1234.000", "1234"}, {"1.2500E+02", "125"},
      {"１２", "12"},     {"0^0", "1"},         {"1^10^100", "1"}};
  for (const auto& [text, value] : spellings)
    EXPECT_EQ(parse_number(text).get_str(), value) << text;
}

TEST(ParseNumber, RefusalsNameTheCause) {
  const std::map<std::string, std::string> causes = {
      {"", "not a number"},
      {"1 2", "not a number"},
      {"0x10", "not a number"},
      {"1__0", "not a number"},
      {"1_", "not a number"},
      {"2024-01-05", "not a number"},
      {"2^", "not a number"},
      {"-5", "negative"},
      {"2^2-5", "negative"},
      {"5.5", "not a whole"},
      {"1e-3", "not a whole"},
      {"1.23457E+11", "rounded"},
      {"1E+11", "rounded"},
      {"1.000", "group digits"},
      {"10^10^10", "10,000,000 digits"},
      {"1e99999999999", "10,000,000 digits"},
      {"1^1^1^1^1^1^1^1^1^1^1^1^1^1^1^1^1^1", "operators"}};
  for (const auto& item : causes) {
    EXPECT_TRUE(contains(error_of([&] { parse_number(item.first); }), item.second)) << item.first;
  }
}

TEST(ParseNumber, TheLimitOnDigitsIsExact) {
  EXPECT_EQ(parse_number("10^10000000-1") % 1000, 999);
  EXPECT_THROW(parse_number("10^10000000"), InputError);
  EXPECT_THROW(parse_number(std::string(max_digits + 1, '1')), InputError);
}

TEST(ParsePosition, FormsThatPeopleWrite) {
  for (const char* line :
       {"5 8", " 5\t8 ", "5,8", "5; 8", "(5, 8)", "[5,8],", "{5 8}", R"("5","8",,)", "'5' '8'",
        "\"(5, 8)\"", ",5,8", "（５，８）", "5、8", "5\u00A08", "\uFEFF5 8", "5.0,8.0",
        "5 8 # note", "\xA3\xA8\xA3\xB5\xA3\xAC\xA3\xB8\xA3\xA9"}) {
    EXPECT_EQ(parse_position(line), (Position{5, 8})) << line;
  }
  EXPECT_EQ(parse_position("100,200"), (Position{100, 200}));
  EXPECT_EQ(parse_position("1, 000"), (Position{1, 0}));
  for (const char* line : {"", "  ", ",,", "# 5 8", R"("","")"}) {
    EXPECT_TRUE(parse_position(line).empty()) << line;
  }
}

TEST(ParsePosition, AmbiguousLinesAreRefused) {
  const std::map<std::string, std::string> causes = {{"1,000 2,000", "group digits"},
                                                     {"1,234;5", "group digits"},
                                                     {"1,000", "group digits"},
                                                     {"\"1,234\"", "group digits"},
                                                     {"1\u202F234", "group digits"},
                                                     {"1,5;2,5", "decimal comma"},
                                                     {"5,,8", "empty"},
                                                     {"(5, 8", "not closed"},
                                                     {"5, 8)", "not opened"},
                                                     {"(1,2) (3,4)", "whole position"},
                                                     {"\"5 8", "not closed"},
                                                     {"5 −8", "negative"}};
  for (const auto& item : causes) {
    EXPECT_TRUE(contains(error_of([&] { parse_position(item.first); }), item.second)) << item.first;
  }
}

}  // namespace
}  // namespace boyi
