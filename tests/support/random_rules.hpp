// Seeded random text of the rule language.
#pragma once

#include <fmt/format.h>

#include <random>
#include <string>
#include <vector>

namespace boyi {

class RandomRules {
 public:
  explicit RandomRules(unsigned seed) : random_(seed) {}

  std::string pick(const std::vector<std::string>& choices) {
    return choices[random_() % choices.size()];
  }
  unsigned below(unsigned bound) { return static_cast<unsigned>(random_() % bound); }

  /// `$` stands for a smaller expression, and `@` for a number from 1 to 4.
  std::string expand(const std::string& pattern, const std::vector<std::string>& forms = {},
                     const std::vector<std::string>& leaves = {}, int depth = 2) {
    std::string text;
    for (const char c : pattern) {
      if (c == '$') {
        text +=
            "(" +
            expand(pick(depth == 0 || below(4) == 0 ? leaves : forms), forms, leaves, depth - 1) +
            ")";
      } else {
        text += c == '@' ? std::to_string(1 + below(4)) : std::string(1, c);
      }
    }
    return text;
  }

 private:
  std::mt19937 random_;
};

}  // namespace boyi
