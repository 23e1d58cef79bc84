// Any text is a proof that holds, one that fails, or an Error.
#include "boyi/boyi.hpp"
#include "input/text_input.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    boyi::verify(boyi::text_reader({reinterpret_cast<const char*>(data), size}),
                 {.max_seconds = 0.02, .max_memory = 1 << 26});
  } catch (const boyi::Error&) {
    return 0;
  }
  return 0;
}
