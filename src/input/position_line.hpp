// The numbers on one line, as people and spreadsheets write them.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/budget.hpp"
#include "boyi/number.hpp"

namespace boyi {

/// Like `parse_position`, but reuses the memory of `numbers`. A column named "_" may hold any word,
/// and reads as 0.
void read_position(std::string_view line, Position& numbers, Budget& budget,
                   std::span<const std::string> columns = {});

/// The same for numbers of either sign.
void read_integers(std::string_view line, Position& numbers, Budget& budget);

/// Throws InputError at a no-break or a thin space that may group digits.
void refuse_spaced_groups(std::string_view line);

/// Whether the text starts with what a spreadsheet writes for an error, such as #N/A.
bool is_error_cell(std::string_view text);

/// Whether the line starts with a word, as a title or a header does. NaN and its like are
/// missing numbers, not words.
bool is_heading(std::string_view line);

}  // namespace boyi
