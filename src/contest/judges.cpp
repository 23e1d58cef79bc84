#include "contest/judges.hpp"

#include "base/text.hpp"
#include "input/text_input.hpp"

namespace boyi {
namespace {

/// HDU 2177 wants the smaller number first, and the move on both heaps before the others.
constexpr std::string_view sorted_wythoff = R"(position a, b unordered
take (k, k) for k in 1..
take (0, k) for k in 1..
take (k, 0) for k in 1..
)";

}  // namespace

JudgeFormat judge_format(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "hdu1527") return {open_family("wythoff"), {.input = "{a b}..."}, 1'000'000'000};
  if (lower == "hdu2177") {
    return {read_family(text_reader(sorted_wythoff), lower),
            {.input = "{a b}...",
             .until = "0 0",
             .print = "1\n{all}",
             .print_lost = "0",
             .between = "\n"},
            1'000'000};
  }
  // Who writes N loses, as does the player who takes the last of N counters.
  if (lower == "hdu4764") {
    return {open_family("bash"),
            {.game = {.misere = true},
             .say_first = "Tang",
             .say_second = "Jiang",
             .input = "{n m}...",
             .until = "0 0"},
            100'000'000};
  }
  throw InputError(
      phrase("unknown judge format {}; there are hdu4764, hdu1527 and hdu2177", quote(name)));
}

}  // namespace boyi
