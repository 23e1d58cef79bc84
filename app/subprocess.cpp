// The input is a file, so a program that never reads cannot hold anything up. The program has a
// process group of its own, which is ended however the run does, and also if boyi is.
#include "subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <memory>

#include "words.hpp"

namespace boyi::app {
namespace {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

volatile std::sig_atomic_t running_group = 0;

void end_with_child(int signal) {
  if (running_group != 0) kill(-running_group, SIGKILL);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

OwnedFile opened(std::FILE* file) {
  if (file == nullptr)
    throw Error(tr("cannot prepare the program's input: {}", translated(std::strerror(errno))));
  fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  return {file, std::fclose};
}

class Child {
 public:
  Child(const std::vector<std::string>& command, int input, int output) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      if (std::signal(signal, end_with_child) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i)
      words[i] = const_cast<char*>(command[i].c_str());
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id_, words[0], &files, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
      const bool is_here = command[0].find('/') == std::string::npos && access(words[0], X_OK) == 0;
      throw InputError(tr("cannot run '{}': {}{}", command[0], translated(std::strerror(error)),
                          is_here ? tr("; write './{}'", command[0]) : ""));
    }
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

}  // namespace

ProgramRun run_process(const std::vector<std::string>& command, const std::string& input,
                       double seconds, std::size_t most_bytes) {
  constexpr int poll_milliseconds = 10;
  const OwnedFile source = opened(std::tmpfile());
  if (std::fwrite(input.data(), 1, input.size(), source.get()) != input.size() ||
      std::fflush(source.get()) != 0)
    opened(nullptr);
  lseek(fileno(source.get()), 0, SEEK_SET);
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) opened(nullptr);
  const OwnedFile sink = opened(fdopen(ends[0], "r"));
  Child child(command, fileno(source.get()), fileno(opened(fdopen(ends[1], "w")).get()));

  ProgramRun run;
  const auto start = std::chrono::steady_clock::now();
  std::array<char, 1 << 16> buffer{};
  for (bool is_done = false; !is_done && run.failure.empty();) {
    const bool had_ended = child.has_ended();
    pollfd watch = {ends[0], POLLIN, 0};
    const bool is_ready = poll(&watch, 1, had_ended ? 0 : poll_milliseconds) > 0;
    const ssize_t count = is_ready ? read(ends[0], buffer.data(), buffer.size()) : 0;
    if (count > 0) run.output.append(buffer.data(), static_cast<std::size_t>(count));
    if (is_ready && count <= 0 && !had_ended)
      usleep(200);  // It has closed its output, but goes on.
    is_done = had_ended && count <= 0;
    run.timed_out =
        !is_done &&
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() > seconds;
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
