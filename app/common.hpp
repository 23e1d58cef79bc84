// Flags that several commands have, and their readers.
#pragma once

#include <initializer_list>

#include "command.hpp"
#include "words.hpp"

namespace boyi::app {

/// The pieces between commas, without their leading spaces.
std::vector<std::string> comma_list(const std::string& text);
/// Turns the commas of a Chinese keyboard into plain ones.
std::string plain_commas(std::string text);

std::vector<Flag> joined(std::initializer_list<std::vector<Flag>> groups);

std::vector<Flag> game_flags();
Flag heaps_flag();
Flag threads_flag();
unsigned read_threads(const Call& call);
Flag guess_flag();
Flag set_flag();
/// Takes each `--set` that follows one of the words from the first to the end.
GameOptions game_options(const Call& call, std::size_t first_word = 0,
                         std::size_t end_word = SIZE_MAX,
                         std::optional<double> seconds = Limits().max_seconds);

/// The parts of `GAME POSITION [+ GAME POSITION]...`.
std::vector<Part> read_parts(const Call& call);

std::optional<double> read_seconds(const Call& call, std::string_view flag);
std::vector<Flag> limit_flags(std::optional<double> seconds = Limits().max_seconds);
Limits read_limits(const Call& call, std::optional<double> seconds = Limits().max_seconds);

/// For work that may take days. With a checkpoint, Ctrl-C asks it to stop.
std::vector<Flag> table_flags();
TableOptions table_options(const Call& call);

std::vector<Flag> answer_flags();
SolveOptions solve_options(const Call& call);

/// Before the work: throws InputError if these flags name an input, or one file twice.
void check_output_flags(const Call& call, std::initializer_list<const char*> flags);

}  // namespace boyi::app
