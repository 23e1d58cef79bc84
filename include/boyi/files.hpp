// Reading input files, and keeping outputs off them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boyi/batch.hpp"

namespace boyi {

/// Reads the file, or standard input for "-". Throws InputError, then or later.
Reader open_input(const std::string& path);

/// The bytes of a rule file as boyi reads them: UTF-16 becomes UTF-8, a byte-order mark is dropped
/// and lines end in LF. GBK stays as it is. Throws InputError, naming the file, beyond 1 MB.
std::string decode_rules(std::string_view bytes, std::string_view name);

/// While a guard lives, the library remembers each file that this thread reads through it: rules,
/// graphs and `open_input`. To write over one, under any of its names, throws InputError.
class InputGuard {
 public:
  InputGuard();
  ~InputGuard();
  InputGuard(const InputGuard&) = delete;
  InputGuard& operator=(const InputGuard&) = delete;
};

/// For use before long work. Throws InputError if a path leads to a guarded input, or if two lead
/// to one file, so that the second would replace the first.
void check_outputs(const std::vector<std::string>& paths);

}  // namespace boyi
