#include "layout_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common.hpp"

namespace boyi::app {

std::vector<Flag> layout_flags() {
  return {
      {"--input", "LAYOUT", "The input as its statement has it, such as 'T {n m}[T]'"},
      {"--until", "WORDS", "The words that end the input, such as '0 0'"},
      {"--print", "TEMPLATE", "Each line of output, such as 'Case #{case}: {verdict}'"},
      {"--print-lost", "TEMPLATE", "The same where the player to move loses"},
      {"--move", "TEMPLATE", "One move in {first} and {all}, such as '{take} {part}'"},
      {"--between", "TEXT", "What parts the moves of {all} (default: a space)"},
      {"--join", "TEXT", "Put the cases of one repetition on a line, with this between them"},
      {"--say", "WIN,LOSS", "The words to print instead of 1 and 0, and a third for a draw"},
      {"--cases", "", "The first line counts the positions"},
      {"--counted", "", "Each position starts with its count of heaps"},
      {"--columns", "NAMES", "What each number on a line is, parameters too: n,m (_ skips one)"},
      {"--skip", "N", "Drop the first N lines"}};
}

BatchOptions batch_options(const Call& call) {
  BatchOptions options{.game = game_options(call),
                       .limits = read_limits(call),
                       .skip = call.count("--skip").value_or(0),
                       .cases = call.has("--cases"),
                       .counted = call.has("--counted"),
                       .input = call.text("--input"),
                       .until = call.text("--until").value_or(""),
                       .print = call.text("--print"),
                       .print_lost = call.text("--print-lost"),
                       .move = call.text("--move"),
                       .between = call.text("--between").value_or(" "),
                       .join = call.text("--join")};
  if (const auto columns = call.text("--columns"))
    options.columns = comma_list(plain_commas(*columns));
  if (const auto say = call.text("--say")) {
    // Where a plain comma parts the words, any other belongs to them.
    const bool plain = say->find(',') != std::string::npos;
    const std::vector<std::string> words = comma_list(plain ? *say : plain_commas(*say));
    if (words.size() < 2 || words.size() > 3 || std::ranges::count(words, "") > 0)
      throw InputError(
          tr("--say takes two words, as in '--say first,second', and a third for a draw"));
    options.say_first = words[0];
    options.say_second = words[1];
    if (words.size() == 3) options.say_draw = words[2];
  }
  return options;
}

std::vector<Flag> generate_flags(std::size_t usual_count) {
  const std::vector<Flag> own = {
      {"--upto", "N", "The largest number, parameters included"},
      {"--from", "N", "The least number of a position or a list (default: 0)"},
      {"--count", "K", tr("How many cases (default: {})", usual_count)},
      {"--heaps", "N", "The most parts in a case, or the longest list, word or tree"},
      {"--where", "COND", "Only parts that meet a condition, such as 'a < b'"},
      {"--seed", "S", "Another seed gives other cases (default: 1)"}};
  return joined({own, layout_flags(), game_flags(), {guess_flag()}, limit_flags()});
}

GenerateOptions generate_options(const Call& call) {
  const std::optional<Number> upto = call.number("--upto");
  if (!upto) throw InputError(tr("say how large the numbers may be, as in '--upto 10^9'"));
  const std::string from = call.text("--from").value_or("");
  return {.batch = batch_options(call),
          .upto = *upto,
          .from = from.starts_with('-') ? Number(-parse_number(from.substr(1)))
                                        : call.number("--from").value_or(0),
          .count = call.count("--count"),
          .heaps = call.count("--heaps"),
          .where = call.text("--where"),
          .seed = call.count("--seed").value_or(1),
          .any_move = call.has("--any-move")};
}

}  // namespace boyi::app
