// Rules with a list, as register code for each short length that is met.
#pragma once

#include "language/rule_file.hpp"
#include "model/rules.hpp"

namespace boyi {

/// `general` runs the same rules at any length, and takes the longer lists.
std::shared_ptr<const Rules> compile_by_length(std::shared_ptr<const RuleFile> file,
                                               std::shared_ptr<const Rules> general);

}  // namespace boyi
