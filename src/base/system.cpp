#include "base/system.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

bool write_all(int descriptor, const std::vector<std::string_view>& pieces) {
  for (std::string_view piece : pieces) {
    while (!piece.empty()) {
      const ssize_t count = write(descriptor, piece.data(), piece.size());
      if (count < 0 && errno != EINTR) return false;
      piece.remove_prefix(std::max<ssize_t>(count, 0));
    }
  }
  return true;
}

}  // namespace

Reader file_reader(const std::string& path) {
  const auto fail = [path] {
    throw InputError(fmt::format("cannot read {}: {}", quote(path), std::strerror(errno)));
  };
  std::FILE* const opened = std::fopen(path.c_str(), "rb");
  if (opened == nullptr) fail();
  return [file = std::shared_ptr<std::FILE>(opened, std::fclose), fail](std::span<char> buffer) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) fail();
    return count;
  };
}

void replace_file(const std::string& path, const std::vector<std::string_view>& pieces) {
  // A link is followed, and a device or a pipe is written to, rather than replaced.
  std::error_code ignored;
  const std::filesystem::path real = std::filesystem::canonical(path, ignored);
  const std::string target = real.empty() ? path : real.string();
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  const bool direct = exists && !S_ISREG(old.st_mode);
  const std::string draft = direct ? target : target + ".partial";

  const bool allowed = !exists || access(target.c_str(), W_OK) == 0;
  const int descriptor = allowed ? open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666) : -1;
  bool done = descriptor >= 0 && write_all(descriptor, pieces);
  if (done && !direct) {
    if (exists) fchmod(descriptor, old.st_mode & 0777);
    done = fsync(descriptor) == 0 && rename(draft.c_str(), target.c_str()) == 0;
  }
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (done) return;
  if (descriptor >= 0 && !direct) unlink(draft.c_str());
  throw Error(fmt::format("cannot write {}: {}", quote(path), std::strerror(cause)));
}

}  // namespace boyi
