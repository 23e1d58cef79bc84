#include "terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "command.hpp"
#include "words.hpp"

namespace boyi::app {
namespace {

bool progress_shown = false;

bool is_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string styled(int descriptor, std::string_view style, std::string_view text) {
  const char* no_colour = std::getenv("NO_COLOR");
  if (!is_terminal(descriptor) || (no_colour != nullptr && *no_colour != 0)) {
    return std::string(text);
  }
  return fmt::format("\033[{}m{}\033[0m", style, text);
}

void clear_progress() {
  if (progress_shown) std::fputs("\r\033[K", stderr);
  progress_shown = false;
}

void print_message(std::string_view style, std::string_view kind, std::string_view text) {
  clear_progress();
  std::fflush(stdout);
  const std::string line =
      fmt::format("boyi: {}{}\n", styled(STDERR_FILENO, style, kind), with_flags(text));
  std::fwrite(line.data(), 1, line.size(), stderr);
}

[[noreturn]] void fail_to_write() {
  throw Error(tr("cannot write the output: {}", translated(std::strerror(errno))));
}

std::string duration(double seconds) {
  if (seconds < 120) return tr("{:.0f} s", seconds);
  if (seconds < 7200) return tr("{:.0f} min", seconds / 60);
  return tr("{:.1f} h", seconds / 3600);
}

/// A signal handler may not request a stop, so a thread waits for the signals.
std::stop_token watch_signals() {
  const std::stop_source source;
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGXCPU}) {
    std::signal(signal, SIG_DFL);
    sigaddset(&signals, signal);
  }
  // Under nohup the work goes on.
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([stop = source, signals]() mutable {
    for (int signal = 0; sigwait(&signals, &signal) == 0;) stop.request_stop();
  }).detach();
  return source.get_token();
}

}  // namespace

void print(std::string_view text) {
  clear_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void flush_output() {
  clear_progress();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_to_write();
}

std::string bold(std::string_view text) { return styled(STDOUT_FILENO, "1", text); }

void print_note(std::string_view text) { print_message("1;36", tr("note: "), text); }
void print_error(std::string_view text) { print_message("1;31", tr("error: "), text); }
void print_trace(std::string_view line) { print_message("2", tr("trace: "), line); }

void show_progress(const Progress& progress) {
  static Progress last;
  static double rate = 0;
  if (!is_terminal(STDERR_FILENO)) return;
  // The recent rate, as work slows down while it grows and may have resumed from a checkpoint.
  const bool goes_on =
      progress.unit == last.unit && progress.done >= last.done && progress.seconds > last.seconds;
  const double now =
      goes_on ? static_cast<double>(progress.done - last.done) / (progress.seconds - last.seconds)
              : 0;
  rate = goes_on && rate > 0 ? 0.75 * rate + 0.25 * now : now;
  last = progress;

  std::string line = fmt::to_string(progress.done);
  if (progress.total) line += tr(" of {}", *progress.total);
  line += " " + tr(progress.unit);
  if (rate > 0) line += tr(", {:.0f} a second", rate);
  if (rate > 0 && progress.total && *progress.total >= progress.done) {
    line += tr(", {} left", duration(static_cast<double>(*progress.total - progress.done) / rate));
  }
  std::fputs(("\r" + line + "\033[K").c_str(), stderr);
  progress_shown = true;
}

std::stop_token stop_on_interrupt() {
  static const std::stop_token token = watch_signals();
  return token;
}

Streams open_streams(const std::string& path) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // The library gathers its own output.
  return {.read = open_input(path), .write = print, .note = print_note};
}

}  // namespace boyi::app
