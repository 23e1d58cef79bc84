#include "text/chinese_moves.hpp"

#include <algorithm>
#include <string_view>

#include "base/text.hpp"

namespace boyi {
namespace {

struct Gloss {
  std::string_view chinese;  ///< Words with spaces between them.
  std::string_view english;
};

/// A word stands before any that is a part of it.
constexpr Gloss glosses[] = {
    {"全部取走 全部取完 全部拿走 全取 取完 取光 拿光", "take all"},
    {"什么也不剩 什么都不剩", "leave nothing"},
    {"从两堆中各 从两堆各 两堆各 两堆同时 从每堆中各 从每堆各 每堆各 各堆都 每堆", "from each"},
    {"第一", "heap 1"},
    {"第二", "heap 2"},
    {"第三", "heap 3"},
    {"第四", "heap 4"},
    {"第五", "heap 5"},
    {"第六", "heap 6"},
    {"第", "heap"},
    {"变为 变成 走到 移到 报到 改为 到", "to"},
    {"剩下 留下 剩 留", "leave"},
    {"分成 分为 拆成", "split into"},
    {"往后报 报数 报", "count"},
    {"向下移 下移", "move"},
    {"取走 取出 拿走 拿掉 减去 取 拿 减", "take"},
    {"加上 加", "add"},
    {"全部", "all"},
    {"从", "from"},
    {"给", "onto"},
    {"份", "parts"},
    {"空", "nothing"},
    {"两堆 个数 枚棋子 棋子 石子 台阶 堆 级 个 枚 颗 中 里 和 与 并 再 各 请 、 。", ""},
};

}  // namespace

std::string with_english_words(std::string text) {
  if (std::ranges::all_of(text, is_ascii)) return text;
  for (const auto& [chinese, english] : glosses) {
    for (const std::string_view word : split(chinese, ' ')) {
      std::string glossed;
      std::size_t done = 0;
      for (std::size_t at = 0; (at = text.find(word, done)) != std::string::npos;) {
        glossed.append(text, done, at - done).append(" ").append(english).append(" ");
        done = at + word.size();
      }
      text.replace(0, done, glossed);
    }
  }
  return text;
}

void put_places_last(std::vector<std::string>& tokens) {
  constexpr std::ptrdiff_t verb_and_amount = 2;
  for (auto start = tokens.begin(); tokens.end() - start >= 2 + verb_and_amount;) {
    const auto verb = start + (start[1] == "heap" ? 3 : 2);
    const bool is_place = *start == "from" || *start == "onto";
    if (!is_place || tokens.end() - verb < verb_and_amount ||
        (*verb != "take" && *verb != "add" && *verb != "move")) {
      ++start;
      continue;
    }
    if (*start == "onto") *start = "to";
    std::rotate(start, verb, verb + verb_and_amount);
    start = verb + verb_and_amount;
  }
}

}  // namespace boyi
