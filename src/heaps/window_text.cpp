#include "heaps/window_text.hpp"

#include <charconv>

#include "base/text.hpp"

namespace boyi {
namespace {

void write_milestone(const Census& census, std::span<const std::uint8_t> window,
                     std::string& text) {
  text +=
      fmt::format("{} {} {} {}", census.heaps, census.largest_at, window.size(), census.bound());
  for (const auto& counts : census.counts) {
    for (const std::int64_t count : counts) text += fmt::format(" {}", count);
  }
  text += '\n';
  text.append(window.begin(), window.end());
}

/// After a fault it gives zeros.
class WindowText {
 public:
  explicit WindowText(std::string_view text) : rest_(text) {}

  bool is_sound() const { return sound_; }
  bool at_end() const { return rest_.empty(); }

  /// A number up to `most`, and the byte after it.
  template <class Integer>
  Integer number(Integer most) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const auto length = static_cast<std::size_t>(end - rest_.data());
    sound_ = sound_ && error == std::errc() && length < rest_.size() &&
             value <= static_cast<std::uint64_t>(most);
    if (!sound_) return 0;
    rest_.remove_prefix(length + 1);
    return static_cast<Integer>(value);
  }

  std::uint64_t heaps() { return number(static_cast<std::uint64_t>(word_limit)); }

  Milestone milestone(Budget& budget) {
    Census census{.heaps = heaps(), .largest_at = heaps()};
    const std::size_t length = number(rest_.size());
    const unsigned bound = number(WindowRule::value_limit);
    std::uint64_t uncounted = census.heaps;
    for (auto& counts : census.counts) {
      counts.resize(bound);
      for (std::int64_t& count : counts) {
        count = number(static_cast<std::int64_t>(uncounted));
        uncounted -= count;
      }
    }
    sound_ = sound_ && bound >= 2 && std::has_single_bit(bound) && uncounted == 0 &&
             length <= rest_.size();
    const std::string_view window = rest_.substr(0, length);
    rest_.remove_prefix(window.size());
    return {std::move(census), Counted<std::uint8_t>(window.begin(), window.end(), &budget)};
  }

 private:
  std::string_view rest_;
  bool sound_ = true;
};

}  // namespace

std::string write_windows(const WindowRun& run) {
  const WindowHistory& history = run.history();
  const Cycle cycle = history.cycle.value_or(Cycle{});
  std::string text =
      fmt::format("{} {:d} {} {} {} {:d}\n", run.classes().mask(), run.classes().by_parity(),
                  run.start(), cycle.first, cycle.length, cycle.least);
  write_milestone(history.census(), run.window(), text);
  for (const Milestone& milestone : history.milestones())
    write_milestone(milestone.census, milestone.window, text);
  return text;
}

std::optional<WindowState> read_windows(std::string_view text, Budget& budget) {
  WindowText in(text);
  const unsigned mask = in.number(WindowRule::value_limit);
  const bool by_parity = in.number(1) == 1;
  const std::size_t start = in.number(~std::size_t{0});
  const Cycle cycle{in.heaps(), in.heaps(), in.number(1) == 1};
  WindowState state{
      .mask = mask, .by_parity = by_parity, .start = start, .last = in.milestone(budget)};
  if (cycle.length > 0) state.cycle = cycle;
  while (in.is_sound() && !in.at_end()) state.milestones.push_back(in.milestone(budget));
  if (!in.is_sound()) return std::nullopt;
  return state;
}

}  // namespace boyi
