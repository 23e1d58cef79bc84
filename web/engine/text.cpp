// The text of a file that the reader opens. The library's own reader of rule files deals with
// UTF-16, a byte-order mark and the endings of lines, so the page opens what the program does.
#include <utf8.h>

#include "question.hpp"

namespace boyi::web {

Json text_reply(const Question& question) {
  using Bytes = std::vector<unsigned char>;
  const Bytes given = question["bytes"];
  const std::string file(given.begin(), given.end());
  const std::string text = decode_rules(file, question["name"].get<std::string>());
  // The library leaves GBK as it is, and only the browser has the table of its characters.
  return {{"bytes", Bytes(text.begin(), text.end())},
          {"encoding", utf8::is_valid(text.begin(), text.end()) ? "utf-8" : "gbk"}};
}

}  // namespace boyi::web
