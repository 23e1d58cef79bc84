// A table on disk, and the windows that go on from it. The format is in docs/periods.md.
#pragma once

#include <string>

#include "base/system.hpp"
#include "heaps/heap_table.hpp"

namespace boyi {

/// The file of one table, which no other run may use while this object lives.
class Checkpoint {
 public:
  /// A `place` that ends in '/' is a folder, in which the file is named after the game.
  /// Throws InputError if the file is in use.
  Checkpoint(const std::string& place, HeapTable& table);

  /// Fills the table, which must be empty. Returns false if there is no file yet.
  /// Throws InputError if it is damaged, or is not for this table.
  bool load();

  /// Replaces the file at one stroke. Throws Error, leaving it as it was, if the write fails.
  void save() const;

  /// What was loaded or set, unless the table has caught up with it. Empty for no windows.
  std::string_view windows() const;
  void set_windows(std::uint64_t heaps, std::string text);

  /// The count of heaps that the table or the windows have reached.
  std::uint64_t heaps() const;

  /// Throws InputError, saying that the file was left as it is.
  [[noreturn]] void refuse(const Phrase& cause) const;

 private:
  HeapTable& table_;
  std::string path_;  // As it was given, for messages.
  std::string anchored_path_;
  FileLock lock_;
  std::uint64_t window_heaps_ = 0;
  std::string windows_;
};

}  // namespace boyi
