// The library's one way to the operating system: files, and the count of processors.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "boyi/files.hpp"

namespace boyi {

/// Throws InputError, then or later, if the file cannot be read. An `InputGuard` remembers it.
Reader file_reader(const std::string& path);

/// Writes every output. A regular file is the old one or the new one whenever the program dies.
/// Links are followed. "-", open descriptors, devices and pipes are written to, not replaced.
/// Throws InputError for a guarded input, and Error if the write fails; the old file then stays.
void replace_file(const std::string& path, const std::vector<std::string_view>& pieces);

/// A path to the same place that holds when the working folder changes. The path itself if its
/// folder cannot be found.
std::string anchored(const std::string& path);

/// Makes the folder unless it exists. Throws Error.
void make_folder(const std::string& path);

/// The threads that were asked for, as far as the machine has them: more would only spin. Throws
/// InputError for 0.
unsigned usable_threads(unsigned asked);

/// An open file, or -1.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

/// A regular file that the library itself saved, and will replace. It is not an input to guard.
class SavedFile {
 public:
  /// Nothing if there is no such file. Throws InputError if it cannot be read.
  static std::optional<SavedFile> open(const std::string& path);

  std::uint64_t size() const { return size_; }

  /// Fills the buffer from this offset. Throws InputError.
  void read(std::uint64_t offset, std::span<char> buffer) const;

 private:
  std::string path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
};

/// The sole right to replace a regular file, which need not exist yet. It ends with the object, or
/// with the process, however that dies.
class FileLock {
 public:
  /// Throws InputError if the file is in use, is a guarded input, or is not a regular file.
  explicit FileLock(const std::string& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::string lock_path_;
  Descriptor lock_;
};

}  // namespace boyi
