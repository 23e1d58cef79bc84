// A judge's layout: the output for a sample, and the program.
#include "question.hpp"

namespace boyi::web {
namespace {

/// A layout can make cases without end, and the page must show what they print.
constexpr std::size_t longest_output = 100'000;

struct EnoughOutput {};

BatchOptions batch_options(const Question& question) {
  BatchOptions batch = {.game = question.game_options(),
                        .limits = question.limits(),
                        .input = question.typed("input"),
                        .until = question.typed("until").value_or(""),
                        .print = question.exact("print"),
                        .print_lost = question.exact("printLost"),
                        .move = question.exact("move"),
                        .join = question.exact("join")};
  batch.say_first = question.typed("sayFirst").value_or(batch.say_first);
  batch.say_second = question.typed("saySecond").value_or(batch.say_second);
  batch.say_draw = question.typed("sayDraw").value_or(batch.say_draw);
  batch.between = question.exact("between").value_or(batch.between);
  return batch;
}

}  // namespace

Json batch_reply(const Question& question) {
  std::string output;
  const auto write = [&](std::string_view text) {
    output += text;
    if (output.size() > longest_output) throw EnoughOutput();
  };
  save_text("sample", question["sample"].get<std::string>());
  try {
    batch(question.spec(), {.read = open_input("sample"), .write = write}, batch_options(question));
  } catch (const EnoughOutput&) {
    output = output.substr(0, longest_output) + "…";
  }
  return output;
}

Json emit_reply(const Question& question) {
  EmitOptions options = {
      .batch = batch_options(question),
      .heaps = question.heaps(),
      .language = question.flag("python") ? ProgramLanguage::python : ProgramLanguage::cpp,
      .claim = question.typed("claim"),
      .grundy = question.flag("grundy")};
  if (const std::optional<std::string> upto = question.typed("upto"))
    options.upto = parse_number(*upto);
  return emit(question.spec(), options);
}

}  // namespace boyi::web
