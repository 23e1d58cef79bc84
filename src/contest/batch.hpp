// `batch`, for a test that accepts more than one output.
#pragma once

#include "contest/case_writer.hpp"

namespace boyi {

/// The output, stretch by stretch, as `AnyForms` hears it.
std::vector<std::vector<std::string>> batch_forms(std::string_view game, std::string_view input,
                                                  const BatchOptions& options);

}  // namespace boyi
