// Problems of the HDU online judge, each as a game with a layout and an output.
#pragma once

#include "games/catalogue.hpp"

namespace boyi {

struct JudgeFormat {
  GameFamily family;
  BatchOptions options;
  Number upto;  ///< The problem's limit.
};

/// Throws InputError for an unknown name.
JudgeFormat judge_format(std::string_view name);

}  // namespace boyi
