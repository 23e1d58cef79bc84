#include "contest/line_stream.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr std::size_t output_size = std::size_t{64} << 10;
/// The buffer that holds a line grows by copying, and so does the line in plain text.
constexpr double copies_of_a_line = 4;
static_assert(TextInput::padding >= NumberScan::padding);

}  // namespace

LineStream::LineStream(const Streams& streams, const Budget& budget)
    : streams_(streams), input_([this, &budget](std::span<char> buffer) {
        budget.require_memory(copies_of_a_line * static_cast<double>(input_.pending()));
        flush();
        return streams_.read(buffer);
      }) {}

const NumberScan* LineStream::scan(char separator) {
  if (pause_ > 0) {
    --pause_;
    return nullptr;
  }
  scan_numbers(input_.buffered().substr(0, NumberScan::max_text), separator, *scan_);
  return scan_.get();
}

void LineStream::consume_scanned(std::size_t bytes) {
  const std::string_view rest = input_.buffered().substr(bytes, scan_->length - bytes);
  input_.consume(bytes, scan_->line_feeds - std::count(rest.begin(), rest.end(), '\n'));
  // A scan that ends at a long number has looked at all its text, so a few lines do not repay it.
  if (bytes >= 256) {
    next_pause_ = 0;
  } else {
    pause_ = next_pause_;
    next_pause_ = std::min<std::size_t>(2 * next_pause_ + 1, 255);
  }
}

void LineStream::write(std::string_view text) {
  output_ += text;
  if (output_.size() >= output_size) flush();
}

void LineStream::write_line(std::string_view line) {
  output_ += line;
  output_ += '\n';
  if (output_.size() >= output_size) flush();
}

void LineStream::write_verdicts(std::span<const std::uint8_t> wins, std::string_view first,
                                std::string_view second) {
  constexpr std::size_t block = 16;
  if (std::max(first.size(), second.size()) >= block) {
    for (const std::uint8_t won : wins) write_line(won != 0 ? first : second);
    return;
  }
  if (first != "1" || second != "0") {
    // A whole block is copied for each line, so that nothing branches on the verdict.
    const std::array<std::size_t, 2> lengths = {second.size() + 1, first.size() + 1};
    std::array<std::array<char, block>, 2> lines{};
    lines[0][second.copy(lines[0].data(), block)] = lines[1][first.copy(lines[1].data(), block)] =
        '\n';
    std::size_t end = output_.size();
    output_.resize(end + block * wins.size());
    char* const out = output_.data();
    for (const std::uint8_t won : wins) {
      std::memcpy(out + end, lines[won].data(), block);
      end += lengths[won];
    }
    return output_.resize(end);
  }
  output_.resize(output_.size() + 2 * wins.size());
  char* out = output_.data() + output_.size() - 2 * wins.size();
  for (std::size_t i = 0; i < wins.size(); ++i) {
    out[2 * i] = static_cast<char>('0' + wins[i]);
    out[2 * i + 1] = '\n';
  }
}

void LineStream::note(const std::string& text) {
  if (streams_.note) streams_.note(text);
}

void LineStream::flush() {
  if (!output_.empty()) streams_.write(output_);
  output_.clear();
}

void LineStream::run(const std::function<void()>& work, const std::string_view& current) {
  const auto located = [&](const Error& error) {
    flush();
    const std::size_t line = input_.line_number();
    if (line == 0) return error.words();
    const std::string quoted = current.empty() ? "" : ", " + quote(current);
    return placed({.line = line}, phrase("line {}{}: {}", line, quoted, error));
  };
  try {
    work();
  } catch (const InputError& error) {
    throw InputError(located(error));
  } catch (const LimitError& error) {
    throw LimitError(located(error));
  } catch (const std::bad_alloc&) {
    flush();
    throw;
  }
  flush();
}

}  // namespace boyi
