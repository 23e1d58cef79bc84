// Any text is rules or an InputError, and any rules give an answer or an Error.
#include "boyi/boyi.hpp"
#include "model/ruleset.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const boyi::Game game = boyi::Game::from_rules({reinterpret_cast<const char*>(data), size});
    const boyi::Shape& shape = game.ruleset().shape;
    const boyi::Position position(
        shape.has_list() ? shape.list_names.size() + size % 3 : shape.names.size(), size % 7);
    boyi::to_text(boyi::Solver({.max_seconds = 0.01, .max_memory = 1 << 24})
                      .solve(game, position, {.line = size % 2 == 0}));
  } catch (const boyi::Error&) {
    return 0;
  }
  return 0;
}
