// The whole command line, as a function.
#pragma once

namespace boyi::app {

/// Runs one command, prints any error, and returns the exit code.
int run_program(int argc, char** argv);

}  // namespace boyi::app
