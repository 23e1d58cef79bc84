#include "heaps/checkpoint.hpp"

#include <array>
#include <filesystem>
#include <fstream>

#include "base/system.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr std::string_view checkpoint_magic = "boyi checkpoint ";
constexpr std::size_t checksum_length = 16;

/// CRC-64/XZ.
class Checksum {
 public:
  void add(std::string_view bytes) {
    static const std::array<std::uint64_t, 256> table = [] {
      std::array<std::uint64_t, 256> entries{};
      for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[i] = i;
        for (int bit = 0; bit < 8; ++bit) {
          entries[i] = entries[i] >> 1 ^ ((entries[i] & 1) != 0 ? 0xC96C5795D7870F42 : 0);
        }
      }
      return entries;
    }();
    for (const char byte : bytes) state_ = table[(state_ ^ byte) & 0xFF] ^ state_ >> 8;
  }

  std::string text() const { return fmt::format("{:016x}", ~state_); }

 private:
  std::uint64_t state_ = ~std::uint64_t{0};
};

std::string_view as_text(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string subject(HeapTable& table) {
  return (table.values().holds_bits() ? "outcomes of " : "values of ") + table.rules().identity();
}

/// Whether the file ends in the checksum of the rest.
bool is_intact(std::ifstream& file, std::uintmax_t size) {
  if (size < checksum_length) return false;
  Checksum checksum;
  std::string chunk;
  for (std::uintmax_t left = size - checksum_length; left > 0 && file; left -= chunk.size()) {
    chunk.resize(std::min<std::uintmax_t>(left, 1 << 16));
    file.read(chunk.data(), std::ssize(chunk));
    checksum.add(chunk);
  }
  chunk.resize(checksum_length);
  return file.read(chunk.data(), checksum_length) && chunk == checksum.text();
}

}  // namespace

void save_checkpoint(const std::string& path, HeapTable& table) {
  const ValueTable& values = table.values();
  const std::string header = fmt::format("{}1\n{}\n{} {}\n", checkpoint_magic, subject(table),
                                         values.size(), values.plane_count());
  std::vector<std::string_view> pieces = {header};
  for (std::size_t i = 0; i < values.plane_count(); ++i) pieces.push_back(as_text(values.plane(i)));
  Checksum checksum;
  for (const std::string_view piece : pieces) checksum.add(piece);
  const std::string trailer = checksum.text();
  pieces.emplace_back(trailer);
  replace_file(path, pieces);
}

bool load_checkpoint(const std::string& path, HeapTable& table) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("{} {}; it was left as it is", quote(path), cause));
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error == std::errc::no_such_file_or_directory) return false;
  std::ifstream file;
  if (!error) file.open(path, std::ios::binary);
  if (!file.is_open()) refuse("cannot be read as a checkpoint");

  std::string start(checkpoint_magic.size() + 2, ' ');
  file.read(start.data(), std::ssize(start));
  if (!start.starts_with(checkpoint_magic)) refuse("is not a checkpoint, or is damaged");
  if (!start.ends_with("1\n")) refuse("is a checkpoint of a later boyi, or is damaged");
  file.seekg(0);
  if (!is_intact(file, size)) refuse("is damaged: its checksum is wrong");

  std::string holds;
  std::size_t count = 0;
  std::size_t planes = 0;
  std::getline(file.seekg(std::ssize(start)), holds) >> count >> planes;
  if (holds != subject(table)) {
    refuse(fmt::format("holds the {}, not the {}", quote(holds), quote(subject(table))));
  }
  const bool bits = table.values().holds_bits();
  const bool sound = file.get() == '\n' && planes >= 1 && planes <= (bits ? 1 : 4) &&
                     count / 8 <= size && (!bits || count % 64 == 0) &&
                     static_cast<std::size_t>(file.tellg()) + planes * (bits ? count / 8 : count) +
                             checksum_length ==
                         size;
  if (!sound) refuse("is damaged: its length is wrong");
  for (const std::span<std::uint8_t> plane : table.values().resize(count, planes)) {
    file.read(reinterpret_cast<char*>(plane.data()), std::ssize(plane));
  }
  if (!file) refuse("cannot be read to its end");
  return true;
}

}  // namespace boyi
