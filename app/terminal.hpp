// Standard input, output and error. Colour and progress appear on terminals only.
#pragma once

#include <string>
#include <string_view>

#include "boyi/boyi.hpp"

namespace boyi::app {

/// Buffered. Throws Error if the write fails.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

/// The text in bold, if standard output shows colour.
std::string bold(std::string_view text);

/// All three write to standard error, and respell options as flags.
void print_note(std::string_view text);
void print_error(std::string_view text);
void print_trace(std::string_view line);

/// Keeps one line on standard error up to date, until something else is printed.
void show_progress(const Progress& progress);

/// From now on, Ctrl-C, SIGTERM, SIGHUP and SIGXCPU request a stop instead of ending the program.
std::stop_token stop_on_interrupt();

/// From the file, or standard input for "-", to standard output.
Streams open_streams(const std::string& path);

}  // namespace boyi::app
