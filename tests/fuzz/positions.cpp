// Any bytes give verdicts or an InputError, and the same ones whether they arrive at once, when
// clean lines take the vector path, or byte by byte, when none does.
#include <cstdlib>

#include "boyi/boyi.hpp"
#include "input/text_input.hpp"

namespace {

std::string outcome(std::string_view input, std::uint8_t mode, std::size_t chunk) {
  std::string output;
  const boyi::Reader read = boyi::text_reader(input);
  const boyi::Streams streams{
      .read = [&](std::span<char> to) { return read(to.first(std::min(chunk, to.size()))); },
      .write = [&](std::string_view text) { output += text; }};
  try {
    if ((mode & 1) != 0) {
      boyi::judge("hdu1527", streams);
    } else {
      boyi::batch((mode & 2) != 0 ? "wythoff" : "bash:3", streams,
                  {.cases = (mode & 12) == 4, .counted = (mode & 48) == 16});
    }
  } catch (const boyi::InputError& error) {
    output += error.what();
  }
  return output;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view input(reinterpret_cast<const char*>(data) + 1, size - 1);
  if (outcome(input, data[0], 1) != outcome(input, data[0], size)) std::abort();
  return 0;
}
