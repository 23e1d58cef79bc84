// The input is a file, so a program that never reads cannot hold anything up. The program has a
// process group of its own, which is ended however the run does, and also if boyi is. It starts as
// on a judge, whatever boyi inherited: with a large stack, and with every signal at its default.
#include "subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <csignal>
#include <cstring>
#include <memory>

#include "words.hpp"

extern char** environ;  // POSIX has no header for it.

namespace boyi::app {
namespace {

/// The memory that most judges allow, all of which a program may use as stack.
constexpr rlim_t judge_stack_bytes = rlim_t{256} << 20;
/// Of standard error, so much is kept from the start and so much from the end.
constexpr std::size_t kept_error_bytes = 4096;
/// The wait between two looks at the program. Its exit is seen no later, and each run pays that.
constexpr int poll_milliseconds = 1;
/// In seconds. A longer gap between two looks means that boyi itself stood still.
constexpr double longest_counted_gap = 0.1;

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

volatile std::sig_atomic_t running_group = 0;

/// The handler finds the default action back in place, and the signal not blocked. A signal that is
/// ignored stays so.
void handle_once(int signal, void (*handler)(int)) {
  struct sigaction action {};
  sigaction(signal, nullptr, &action);
  if (action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER | SA_RESTART);
  sigaction(signal, &action, nullptr);
}

void end_with_child(int signal) {
  if (running_group != 0) kill(-running_group, SIGKILL);
  std::raise(signal);
}

/// The terminal's Ctrl-Z does not reach another process group.
void pause_with_child(int signal) {
  const int interrupted_errno = errno;
  if (running_group != 0) kill(-running_group, SIGSTOP);
  std::raise(signal);
  handle_once(signal, pause_with_child);
  if (running_group != 0) kill(-running_group, SIGCONT);
  errno = interrupted_errno;
}

OwnedFile opened(std::FILE* file) {
  if (file == nullptr)
    throw Error(tr("cannot prepare the program's input: {}", translated(std::strerror(errno))));
  fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  return {file, std::fclose};
}

OwnedFile file_of(const std::string& input) {
  OwnedFile file = opened(std::tmpfile());
  if (std::fwrite(input.data(), 1, input.size(), file.get()) != input.size() ||
      std::fflush(file.get()) != 0)
    opened(nullptr);
  lseek(fileno(file.get()), 0, SEEK_SET);
  return file;
}

/// Carries one of the program's outputs.
class Pipe {
 public:
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) opened(nullptr);
    reading_ = opened(fdopen(ends[0], "r"));
    writing_ = opened(fdopen(ends[1], "w"));
  }

  /// It stays open here too, so a program that closes its own does not end the wait for more.
  int writing_end() const { return fileno(writing_.get()); }
  pollfd watch() const { return {fileno(reading_.get()), POLLIN, 0}; }

  /// Appends what the watch has found waiting, and returns whether there was any.
  bool read_into(std::string& text, const pollfd& watch) {
    if (watch.revents == 0) return false;
    const ssize_t count = read(watch.fd, buffer_.data(), buffer_.size());
    if (count > 0) text.append(buffer_.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

 private:
  OwnedFile reading_{nullptr, std::fclose};
  OwnedFile writing_{nullptr, std::fclose};
  std::array<char, 1 << 16> buffer_{};  // As much as a pipe holds.
};

/// While it lives, a new process gets a judge's stack, as far as the hard limit allows.
class LargeStack {
 public:
  LargeStack() {
    getrlimit(RLIMIT_STACK, &own_);
    rlimit large = own_;
    large.rlim_cur = std::max(own_.rlim_cur, std::min(judge_stack_bytes, own_.rlim_max));
    setrlimit(RLIMIT_STACK, &large);
  }
  LargeStack(const LargeStack&) = delete;
  LargeStack& operator=(const LargeStack&) = delete;
  ~LargeStack() { setrlimit(RLIMIT_STACK, &own_); }

 private:
  rlimit own_{};
};

/// Starts the command in a process group of its own, on these three standard streams.
pid_t spawn(const std::vector<std::string>& command, const std::array<int, 3>& streams) {
  assert(!command.empty());
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&files, streams[stream], stream);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  const LargeStack stack;
  pid_t id = 0;
  const int error = posix_spawnp(&id, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error == 0) return id;
  const bool is_here = command[0].find('/') == std::string::npos && access(words[0], X_OK) == 0;
  throw InputError(tr("cannot run '{}': {}{}", command[0], translated(std::strerror(error)),
                      is_here ? tr("; write './{}'", command[0]) : ""));
}

class Child {
 public:
  Child(const std::vector<std::string>& command, const std::array<int, 3>& streams) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) handle_once(signal, end_with_child);
    handle_once(SIGTSTP, pause_with_child);
    std::signal(SIGCHLD, SIG_DFL);  // While it is ignored, the system discards a child's status.
    id_ = spawn(command, streams);
    running_group = id_;
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end(); }

  /// It is not reaped yet, so that the number of its group stays its own.
  bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
  }

  /// Returns its status.
  int end() {
    if (running_group == 0) return status_;
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);  // It may have left the group.
    running_group = 0;
    while (waitpid(id_, &status_, 0) < 0 && errno == EINTR) {
    }
    return status_;
  }

 private:
  pid_t id_ = 0;
  int status_ = 0;
};

/// Counts the time during which boyi attends to the program. While boyi is suspended, by whatever
/// means, the program is stopped too or soon waits at a full pipe, and that is not its fault.
class Stopwatch {
 public:
  double seconds() {
    const auto now = std::chrono::steady_clock::now();
    seconds_ += std::min(std::chrono::duration<double>(now - last_).count(), longest_counted_gap);
    last_ = now;
    return seconds_;
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  double seconds_ = 0;
};

/// A sanitizer names the fault first and a traceback last, so the middle of a long text goes.
void cut_middle(std::string& text) {
  constexpr std::string_view gap = "\n...\n";
  if (text.size() > 2 * kept_error_bytes + gap.size())
    text.replace(kept_error_bytes, text.size() - 2 * kept_error_bytes, gap);
}

}  // namespace

ProgramRun run_process(const std::vector<std::string>& command, const std::string& input,
                       double seconds, std::size_t most_bytes) {
  const OwnedFile source = file_of(input);
  Pipe output;
  Pipe errors;
  Child child(command, {fileno(source.get()), output.writing_end(), errors.writing_end()});

  ProgramRun run;
  Stopwatch stopwatch;
  for (bool is_done = false; !is_done && run.failure.empty();) {
    const bool had_ended = child.has_ended();
    std::array watches = {output.watch(), errors.watch()};
    if (poll(watches.data(), watches.size(), had_ended ? 0 : poll_milliseconds) < 0) continue;
    const bool has_written = output.read_into(run.output, watches[0]);
    errors.read_into(run.errors, watches[1]);
    cut_middle(run.errors);
    is_done = had_ended && !has_written;
    run.timed_out = !is_done && stopwatch.seconds() > seconds;
    if (run.timed_out) run.failure = tr("did not end within {} s", seconds);
    if (run.output.size() > most_bytes) run.failure = tr("wrote far more than was asked for");
  }
  const int status = child.end();
  if (run.failure.empty() && WIFSIGNALED(status))
    run.failure = tr("crashed ({})", strsignal(WTERMSIG(status)));
  if (run.failure.empty() && WEXITSTATUS(status) != 0)
    run.failure = tr("exited with code {}", WEXITSTATUS(status));
  run.output.resize(std::min(run.output.size(), most_bytes));
  run.read_nothing = lseek(fileno(source.get()), 0, SEEK_CUR) == 0;
  return run;
}

}  // namespace boyi::app
