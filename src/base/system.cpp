// A file has many names, so files are told apart by device and inode. An output is written to a
// draft beside its target, forced to disk, and renamed. That changes the inode, so a lock cannot be
// held on the target: it is held on an empty file beside it.
#include "base/system.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <thread>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr int most_links = 40;  // In a chain, as Linux allows.
constexpr std::string_view draft_ending = ".partial";
constexpr std::size_t longest_file_name = 255;  // In bytes, on the usual file systems.

using FileStatus = std::optional<struct stat>;

FileStatus status_of(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? FileStatus(status) : std::nullopt;
}

FileStatus status_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? FileStatus(status) : std::nullopt;
}

bool same_file(const FileStatus& a, const FileStatus& b) {
  return a && b && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/// With its final slash.
std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

std::string base_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// The path with an ending added. Where the name would grow too long, a hash replaces its last
/// bytes, so that different files still get different companions.
std::string with_ending(const std::string& path, std::string_view ending) {
  const std::string name = base_name(path);
  if (name.size() + ending.size() <= longest_file_name) return path + std::string(ending);
  const std::string tail = fmt::format("-{:x}{}", std::hash<std::string>()(name), ending);
  std::size_t kept = longest_file_name - tail.size();
  while (kept > 0 && (name[kept] & 0xC0) == 0x80) --kept;  // Some systems need whole characters.
  return folder_of(path) + name.substr(0, kept) + tail;
}

[[noreturn]] void fail_to_read(const std::string& path) {
  const Phrase cause = phrase(std::strerror(errno));
  throw InputError(phrase("cannot read {}: {}", quote(path), cause));
}

[[noreturn]] void fail_to_write(const std::string& path, int cause = errno) {
  throw Error(phrase("cannot write {}: {}", quote(path), phrase(std::strerror(cause))));
}

struct GuardedInput {
  std::string path;
  FileStatus status;
};

thread_local int input_guards = 0;
thread_local std::vector<GuardedInput> guarded_inputs;

Reader descriptor_reader(int descriptor, const std::string& path) {
  if (descriptor < 0) fail_to_read(path);
  if (input_guards > 0) guarded_inputs.push_back({path, status_of(descriptor)});
  return [file = std::make_shared<Descriptor>(descriptor), path](std::span<char> buffer) {
    ssize_t count = 0;
    while ((count = read(file->number(), buffer.data(), buffer.size())) < 0) {
      if (errno != EINTR) fail_to_read(path);
    }
    return static_cast<std::size_t>(count);
  };
}

/// Where an output leads.
struct Destination {
  std::string path;  ///< With the links of its last part followed.
  FileStatus status;
  std::optional<int> descriptor;  ///< If the program has it open already.

  bool is_replaced() const { return !descriptor && (!status || S_ISREG(status->st_mode)); }
};

/// N, for any spelling of /dev/fd/N.
std::optional<int> named_descriptor(const std::string& path) {
  const std::string name = base_name(path);
  int number = 0;
  if (!all_digits(name) || !same_file(status_of(folder_of(path)), status_of("/dev/fd")) ||
      std::from_chars(name.data(), name.data() + name.size(), number).ec != std::errc()) {
    return std::nullopt;
  }
  return number;
}

Destination follow(const std::string& path) {
  if (path == "-") return {path, status_of(STDOUT_FILENO), STDOUT_FILENO};
  Destination place{path, status_of(path)};
  for (int links = 0; links <= most_links; ++links) {
    place.descriptor = named_descriptor(place.path);
    if (place.descriptor) return place;
    std::array<char, PATH_MAX> link{};
    if (readlink(place.path.c_str(), link.data(), link.size() - 1) < 0) {
      for (const int stream : {STDERR_FILENO, STDOUT_FILENO}) {
        if (same_file(place.status, status_of(stream))) place.descriptor = stream;
      }
      return place;
    }
    place.path = (link[0] == '/' ? "" : folder_of(place.path)) + link.data();
  }
  fail_to_write(path, ELOOP);
}

/// Throws InputError if the path leads to a guarded input.
Destination destination_of(const std::string& path) {
  Destination place = follow(path);
  for (const GuardedInput& input : guarded_inputs) {
    if (!same_file(place.status, input.status) || !S_ISREG(place.status->st_mode)) continue;
    throw InputError(
        phrase("{} is the input {}; name another output", quote(path), quote(input.path)));
  }
  return place;
}

bool same_place(const Destination& a, const Destination& b) {
  if (a.status || b.status) return same_file(a.status, b.status);
  return base_name(a.path) == base_name(b.path) &&
         same_file(status_of(folder_of(a.path)), status_of(folder_of(b.path)));
}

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

/// A new file beside the target, and its name. Whatever is there already is passed over.
std::pair<Descriptor, std::string> new_draft(const std::string& target, mode_t mode) {
  for (int attempt = 0;; ++attempt) {
    const std::string number = attempt > 0 ? std::to_string(attempt) : "";
    std::string name = with_ending(target, std::string(draft_ending) + number);
    const int draft = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (draft >= 0 || errno != EEXIST) return {Descriptor(draft), std::move(name)};
  }
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

InputGuard::InputGuard() { ++input_guards; }

InputGuard::~InputGuard() {
  if (--input_guards == 0) guarded_inputs.clear();
}

Reader file_reader(const std::string& path) {
  return descriptor_reader(open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
}

Reader open_input(const std::string& path) {
  if (path != "-") return file_reader(path);
  return descriptor_reader(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), path);
}

void check_outputs(const std::vector<std::string>& paths) {
  std::vector<Destination> places;
  for (const std::string& path : paths) {
    const Destination place = destination_of(path);
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (!same_place(places[i], place)) continue;
      if (!place.is_replaced() && !places[i].is_replaced()) continue;
      throw InputError(phrase("the outputs {} and {} are one file; give each its own",
                              quote(paths[i]), quote(path)));
    }
    places.push_back(place);
  }
}

void replace_file(const std::string& path, const std::vector<std::string_view>& pieces) {
  const Destination place = destination_of(path);
  if (place.descriptor) {
    std::fflush(stdout);  // What was printed earlier comes first.
    if (!write_all(*place.descriptor, pieces)) fail_to_write(path);
    return;
  }
  if (!place.is_replaced()) {
    const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device.is_open() || !write_all(device.number(), pieces)) fail_to_write(path);
    return;
  }

  if (place.status && access(place.path.c_str(), W_OK) != 0) fail_to_write(path);
  const mode_t mode = place.status ? place.status->st_mode & 0777 : 0666;
  const auto [draft, draft_path] = new_draft(place.path, mode);
  if (!draft.is_open()) fail_to_write(path);
  if (place.status) fchmod(draft.number(), mode);  // Despite the umask.
  if (!write_all(draft.number(), pieces) || fsync(draft.number()) != 0 ||
      rename(draft_path.c_str(), place.path.c_str()) != 0) {
    const int cause = errno;
    unlink(draft_path.c_str());
    fail_to_write(path, cause);
  }
  // This makes the new name last. Not every file system can sync a folder, so it may fail.
  const Descriptor folder(open(folder_of(place.path).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

std::string anchored(const std::string& path) {
  std::array<char, PATH_MAX> folder{};
  if (realpath(folder_of(path).c_str(), folder.data()) == nullptr) return path;
  return fmt::format("{}/{}", folder.data(), base_name(path));
}

void make_folder(const std::string& path) {
  if (mkdir(path.c_str(), 0777) != 0 && errno != EEXIST) fail_to_write(path);
}

unsigned usable_threads(unsigned asked) {
  if (asked == 0) throw InputError(phrase("`threads` must be at least 1"));
  return asked == 1 ? 1 : std::min(asked, std::max(std::thread::hardware_concurrency(), 2U));
}

std::optional<SavedFile> SavedFile::open(const std::string& path) {
  SavedFile saved;
  saved.path_ = path;
  saved.file_ = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!saved.file_.is_open() && errno == ENOENT) return std::nullopt;
  const FileStatus status = saved.file_.is_open() ? status_of(saved.file_.number()) : std::nullopt;
  if (!status) fail_to_read(path);
  saved.size_ = status->st_size;
  return saved;
}

void SavedFile::read(std::uint64_t offset, std::span<char> buffer) const {
  while (!buffer.empty()) {
    const ssize_t count =
        pread(file_.number(), buffer.data(), buffer.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_to_read(path_);
    if (count == 0) throw InputError(phrase("{} cannot be read to its end", quote(path_)));
    offset += count;
    buffer = buffer.subspan(count);
  }
}

FileLock::FileLock(const std::string& path) {
  const Destination place = destination_of(path);
  if (!place.is_replaced()) {
    const bool folder = place.status && S_ISDIR(place.status->st_mode);
    throw InputError(quote(path) +
                     (folder ? phrase(" is a folder; to keep files in it, end it with '/'")
                             : phrase(" is a stream or a device; name a file of its own")));
  }
  // Nothing can be replaced in a folder that is closed to writing.
  if (access(folder_of(place.path).c_str(), W_OK) != 0) return;
  lock_path_ = with_ending(anchored(place.path), ".lock");
  // The last holder removes the lock's file, perhaps just after it was opened here.
  do {
    lock_ = Descriptor(open(lock_path_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!lock_.is_open()) fail_to_write(lock_path_);
    // On a file system that has no locks, the work goes on without one.
    if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError(phrase("{} is in use by another run", quote(path)));
    }
  } while (!same_file(status_of(lock_.number()), status_of(lock_path_)));
  // A holder that was killed may have left a draft, as large as the file.
  const std::string draft = with_ending(place.path, draft_ending);
  const auto is_draft = [status = status_of(draft)](const GuardedInput& input) {
    return same_file(status, input.status);
  };
  if (std::none_of(guarded_inputs.begin(), guarded_inputs.end(), is_draft)) unlink(draft.c_str());
}

FileLock::~FileLock() {
  const FileStatus status = status_of(lock_.number());
  if (status && status->st_size == 0) unlink(lock_path_.c_str());  // Else it is someone's data.
}

}  // namespace boyi
