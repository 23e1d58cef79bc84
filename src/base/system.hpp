// Whole files, read and written safely.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boyi/batch.hpp"

namespace boyi {

/// Throws InputError, then or later, if the file cannot be read.
Reader file_reader(const std::string& path);

/// Writes the pieces to `path`.partial, forces them to disk, and renames that to `path`. So the
/// file is the old one or the new one whenever the program dies. Throws Error, leaving the old one.
void replace_file(const std::string& path, const std::vector<std::string_view>& pieces);

}  // namespace boyi
