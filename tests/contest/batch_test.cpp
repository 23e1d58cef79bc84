#include "games/golden.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

TEST(Batch, FilesAsUsersSaveThemInReadsOfAnySize) {
  for (const std::string& input :
       {"1 2\n5 8\n7 4\n"s, "1 2\r\n5 8\r\n7 4"s, "1 2\r5 8\r7 4\r"s,
        "\uFEFF1,2\n\n#\n5,8\n7,4\n\x1A"s, "Pairs\n\"a\",\"b\"\n1,2\n,,\n5,8\n7,4\n"s,
        "两堆石子\n（１，２）\n5 8 \n 7 4\n"s,
        utf16(u"\uFEFF# 🎲\r\n1\t2\r\n５\t8\r\n7\t4\r\n", false),
        utf16(u"\uFEFF1 2\n5 8\n7 4", true), utf16(u"1 2\n5 8\n7 4\n", false)}) {
    for (const std::size_t chunk : {1, 3, 4096}) {
      const Outputs got = stream(
          input, [](const Streams& streams) { batch("wythoff", streams); }, chunk);
      EXPECT_EQ(got.text + got.error, "0\n1\n0\n") << input;
    }
  }
}

TEST(Batch, HeadingsAreSkippedWithANote) {
  EXPECT_TRUE(contains(run_batch("wythoff", "a b\n1 2\n").notes, "line 1, 'a b'"));
  EXPECT_EQ(run_batch("wythoff", "2024 results\n1 2\n", {.skip = 1}), Outputs{"0\n"});
  EXPECT_TRUE(contains(run_batch("wythoff", "2024 results\n1 2\n").error, "`skip` 1"));
  EXPECT_TRUE(contains(run_batch("wythoff", "Case 1: 5 8\n").error, "no position found"));
}

TEST(Batch, AMissingValueIsNeitherAHeadingNorAComment) {
  EXPECT_TRUE(contains(run_batch("wythoff", "a,b\nNaN,2\n5,8\n").error, "line 2"));
  EXPECT_TRUE(contains(run_batch("wythoff", "1,2\n#DIV/0!,2\n").error, "spreadsheet's error"));
}

TEST(Batch, ASkippedColumnMayHoldWords) {
  EXPECT_EQ(run_batch("wythoff", "id,a,b\nx,1,2\ny,5,8\n", {.columns = {"_", "a", "b"}}).text,
            "0\n1\n");
}

TEST(Batch, ABadLineStopsTheRunAfterTheAnswersSoFar) {
  for (const std::string& line : {"5"s, "5 8 9"s, "-5 8"s, "five 8"s, "1,000"s, "5 \0"s}) {
    std::string input;
    std::string expected;
    for (int i = 0; i < 3000; ++i) {
      input += "1,2\r\n\n";
      expected += "0\n";
    }
    const Outputs got = run_batch("wythoff", input + line + "\n4,7\n");
    EXPECT_EQ(got.text, expected);
    EXPECT_TRUE(contains(got.error, "line 6001, '" + line.substr(0, 1)));
  }
}

TEST(Batch, TheFastPathAndTheGeneralPathAgree) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const std::string gap(1, " \t,;"[trial % 4]);
    std::string input;
    for (int line = 0; line < 1500; ++line) {
      const Number d = from_unsigned(random() >> (trial % 3 == 0 ? random() % 64 : 36));
      const Number a = floor_golden(d) + random() % 2;
      const std::array<std::string, 4> odd = {"\n\n", " \n", "\r", " # 1\r\n"};
      input += a.get_str() + gap + Number(a + d).get_str();
      input += random() % 100 == 0 ? odd[random() % 4] : trial % 5 == 0 ? "\r\n" : "\n";
    }
    input += "oops\n";
    const auto run = [](const Streams& streams) { batch("wythoff", streams); };
    const Outputs general = stream(input, run, 1);  // Nothing is ever buffered to scan.
    ASSERT_EQ(general.text.size(), 3000);
    ASSERT_EQ(stream(input, run, 1 + random() % 20'000), general);
  }
}

TEST(Batch, ContestLayouts) {
  EXPECT_EQ(run_batch("bash", "2\n23 2\n4 3\n",
                      {.cases = true, .columns = {"n", "M"}, .say_first = "A", .say_second = "B"}),
            Outputs{"A\nB\n"});
  EXPECT_EQ(run_batch("count", "7 20 3 0\n", {.columns = {"_", "target", "m", "n"}}),
            Outputs{"0\n"});
  EXPECT_EQ(run_batch("bash:3", "2\n3\n1 2 3\n2 5 6\n", {.cases = true, .counted = true}),
            Outputs{"0\n1\n"});
  EXPECT_EQ(run_batch("bash:3", "2\n1 1\n0\n", {.counted = true}), Outputs{"0\n"});
}

TEST(Batch, ACountOfHeapsIsNotTheWidthOfOnePosition) {
  // The two heaps are equal, so their sum loses. As one position, (3, 3) may be taken whole.
  EXPECT_EQ(run_batch("examples/fibonacci-nim.game", "3 3\n"), Outputs{"1\n"});
  EXPECT_EQ(run_batch("examples/fibonacci-nim.game", "2\n3 3\n2\n4 4\n2\n4 1\n", {.counted = true}),
            Outputs{"0\n0\n1\n"});
}

TEST(Batch, WrongLayoutsNameTheCause) {
  EXPECT_TRUE(contains(run_batch("wythoff", "2\n1 2\n5 8\n").error, "add `cases`"));
  const Outputs extra = run_batch("bash:3", "2\n1\n4\n5\n", {.cases = true});
  EXPECT_EQ(extra.text, "1\n0\n");
  EXPECT_TRUE(contains(extra.error, "line 4, '5': the first line promised only 2 cases"));
  EXPECT_TRUE(contains(run_batch("bash:3", "3\n1\n", {.cases = true}).error, "ends after 1"));
  EXPECT_TRUE(contains(run_batch("bash:3", "3\n1 2\n", {.counted = true}).error, "count is 3"));
  EXPECT_TRUE(contains(run_batch("bash:3", "3\n", {.counted = true}).error, "without its numbers"));
  EXPECT_TRUE(contains(run_batch("bash", "", {.columns = {"x", "m"}}).error, "names are n, m"));
  EXPECT_TRUE(contains(run_batch("wythoff", "", {.columns = {"b"}}).error, "lacks a"));
  EXPECT_TRUE(contains(run_batch("bash", "5 0\n", {.columns = {"n", "m"}}).error, "line 1"));
}

TEST(Batch, ALineMayLeaveOutItsDefaultsOrBeAnEmptyList) {
  const char* game = "examples/fibonacci-nim.game";
  EXPECT_EQ(run_batch(game, "3\n3 3\n3\n"), Outputs{"0\n1\n0\n"});
  EXPECT_EQ(run_batch(game, "3\n3 3\n", {.print = "{moves}"}), Outputs{"0\n1\n"});
  EXPECT_EQ(run_batch("examples/stairs.game", "[]\n[]\n"), Outputs{"0\n0\n"});
}

TEST(Batch, ColumnsInBulkAreThoseOneByOne) {
  std::string input = "id\n9000\n";
  std::string expected;
  for (int i = 0; i < 9000; ++i) {
    input += fmt::format("{},{}\n", 1 + i % 97, i);
    expected += i % (2 + i % 97) == 0 ? "0\n" : "1\n";
  }
  const BatchOptions options = {.cases = true, .columns = {"m", "n"}};
  const Outputs got = run_batch("bash", input + "1,1\n", options);
  EXPECT_EQ(got.text, expected);
  EXPECT_TRUE(contains(got.error, "line 9003, '1,1': the first line promised only 9000 cases"));
}

TEST(Batch, WholeAnswersAsJson) {
  EXPECT_EQ(run_batch("wythoff", "5 8\n", {.json = SolveOptions{.max_moves = 1}}).text,
            R"({"winner":"first","basis":"theorem","grundy":null,"parts":[{"game":"wythoff",)"
            R"("position":["5","8"]}],"moves":[{"part":0,"to":[["4","7"]]}],"truncated":true})"
            "\n");
}

Outputs run_judge(std::string_view format, std::string_view input, std::size_t chunk = 1 << 20) {
  return stream(
      input, [&](const Streams& streams) { judge(format, streams); }, chunk);
}

TEST(Judge, Samples) {
  EXPECT_EQ(run_judge("hdu4764", "1 1\n30 3\n10 2\n0 0\n5 5\n"), Outputs{"Jiang\nTang\nJiang\n"});
  EXPECT_EQ(run_judge("hdu1527", "\uFEFF2 1\n8 4 4\n7\n0 0"), Outputs{"0\n1\n0\n0\n"});
  EXPECT_EQ(run_judge("hdu2177", "1 2\n5 8\n2 2\n0 0\n"), Outputs{"0\n1\n4 7\n3 5\n1\n0 0\n1 2\n"});
}

TEST(Judge, Hdu2177WhereAPublishedSolutionFails) {
  EXPECT_EQ(run_judge("hdu2177", "1 1 3 4 4 5 5 7"),
            Outputs{"1\n0 0\n1\n1 2\n1\n1 2\n3 5\n1\n3 5\n4 7\n"});
}

TEST(Judge, ErrorsGiveTheLine) {
  EXPECT_TRUE(contains(run_judge("hdu1527", "1 2\r\n1 2\r\n1 2\r\n5 x\n").error, "line 4: 'x'"));
  EXPECT_TRUE(contains(run_judge("hdu1527", "1 2\n5\n").error, "the first of a pair"));
  EXPECT_TRUE(contains(run_judge("hdu4764", "5 0\n").error, "at least 1"));
}

TEST(Judge, TheFastPathAndTheGeneralPathAgree) {
  std::mt19937_64 random(3);
  const std::array<std::string, 6> gaps = {" ", "\n", "\r\n", " \t ", " \n\n", "\r"};
  std::string input;
  for (int pair = 0; pair < 20'000; ++pair) {
    const Number d = from_unsigned(random() >> (pair < 2000 ? random() % 64 : 40));
    const Number a = floor_golden(d) + random() % 2;
    input += a.get_str() + gaps[random() % 5];
    input += Number(a + d).get_str() + gaps[random() % (pair % 50 == 0 ? 6 : 5)];
  }
  input += "oops";
  const Outputs general = run_judge("hdu1527", input, 1);
  ASSERT_EQ(general.text.size(), 40'000);
  for (const std::size_t chunk : {100, 1001, 1 << 20}) {
    EXPECT_EQ(run_judge("hdu1527", input, chunk), general);
  }
}

TEST(Batch, CountedCasesInBulkAreThoseOneByOne) {
  std::mt19937 random(7);
  for (const char* game : {"nim", "bash:5", "lasker"}) {
    std::string cases;
    std::string expected;
    Solver solver;
    for (int i = 0; i < 3000; ++i) {
      Position heaps(1 + random() % 4);
      for (Number& heap : heaps) heap = random() % 500 == 0 ? parse_number("2^64+1") : random() % 9;
      cases += fmt::format("{}\n{}\n", heaps.size(), to_string(heaps));
      expected += solver.winner(Game(game), heaps) == Player::first ? "Alice\n" : "Bob\n";
    }
    BatchOptions options = {.say_first = "Alice", .say_second = "Bob", .input = "T {c n[c]}[T]"};
    EXPECT_EQ(run_batch(game, "3000\n" + cases, options).text, expected);
    options.input = "{c n[c]}...";
    options.until = "7";
    EXPECT_EQ(run_batch(game, cases + "7\n1 1\n", options).text, expected);
  }
}

}  // namespace
}  // namespace boyi
