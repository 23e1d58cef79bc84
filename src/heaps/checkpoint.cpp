#include "heaps/checkpoint.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>

#include "base/text.hpp"
#include "boyi/error.hpp"

namespace boyi {
namespace {

constexpr std::string_view checkpoint_magic = "boyi checkpoint ";
constexpr std::size_t checksum_length = 16;
constexpr std::size_t header_room = 256;        // Beyond the game's name.
constexpr std::size_t longest_file_stem = 100;  // File systems allow 255 bytes.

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

/// One name for each game, however it is spelled: "octal-0.77.checkpoint".
std::string file_name_for(HeapTable& table) {
  std::string stem = table.rules().identity() + (table.values().holds_bits() ? "-outcomes" : "");
  std::replace(stem.begin(), stem.end(), ':', '-');
  if (stem.size() > longest_file_stem) {
    Checksum checksum;
    checksum.add(stem);
    stem = stem.substr(0, longest_file_stem - checksum_length) + "-" + checksum.text();
  }
  return stem + ".checkpoint";
}

std::string checkpoint_path(const std::string& place, HeapTable& table) {
  if (!place.ends_with('/')) return place;
  make_folder(place);
  return place + file_name_for(table);
}

/// Up to `length` bytes.
std::string text_at(const SavedFile& file, std::uint64_t offset, std::uint64_t length) {
  std::string text(std::min(length, file.size() - offset), ' ');
  file.read(offset, text);
  return text;
}

/// 0 if the text is no count.
std::uint64_t count_in(std::string_view text) {
  std::uint64_t count = 0;
  std::from_chars(text.data(), text.data() + text.size(), count);
  return count;
}

/// Whether the file ends in the checksum of the rest.
bool is_intact(const SavedFile& file) {
  constexpr std::uint64_t chunk = 1 << 16;
  if (file.size() < checksum_length) return false;
  const std::uint64_t end = file.size() - checksum_length;
  Checksum checksum;
  for (std::uint64_t at = 0; at < end; at += chunk) {
    checksum.add(text_at(file, at, std::min(chunk, end - at)));
  }
  return text_at(file, end, checksum_length) == checksum.text();
}

}  // namespace

Checkpoint::Checkpoint(const std::string& place, HeapTable& table)
    : table_(table),
      path_(checkpoint_path(place, table)),
      anchored_path_(anchored(path_)),
      lock_(path_) {}

std::string_view Checkpoint::windows() const {
  return window_heaps_ > table_.values().size() ? windows_ : std::string_view();
}

void Checkpoint::set_windows(std::uint64_t heaps, std::string text) {
  window_heaps_ = heaps;
  windows_ = std::move(text);
}

std::uint64_t Checkpoint::heaps() const {
  return std::max<std::uint64_t>(window_heaps_, table_.values().size());
}

void Checkpoint::refuse(const Phrase& cause) const {
  throw InputError(phrase("{} {}; it was left as it is", quote(path_), as_cause(cause)));
}

// A table alone is in format 1, which every release opens.
void Checkpoint::save() const {
  const ValueTable& values = table_.values();
  std::string sizes = fmt::format("{} {}", values.size(), values.plane_count());
  if (!windows().empty()) sizes = fmt::format("{} {} {}", heaps(), windows().size(), sizes);
  const std::string header = fmt::format("{}{}\n{}\n{}\n", checkpoint_magic,
                                         windows().empty() ? 1 : 2, subject(table_), sizes);
  std::vector<std::string_view> pieces = {header};
  for (std::size_t i = 0; i < values.plane_count(); ++i) pieces.push_back(as_text(values.plane(i)));
  pieces.push_back(windows());
  Checksum checksum;
  for (const std::string_view piece : pieces) checksum.add(piece);
  const std::string trailer = checksum.text();
  pieces.emplace_back(trailer);
  replace_file(anchored_path_, pieces);
}

bool Checkpoint::load() {
  assert(table_.values().size() == 0);
  const std::optional<SavedFile> file = SavedFile::open(anchored_path_);
  if (!file) return false;

  const std::string expected = subject(table_);
  const std::string header = text_at(*file, 0, expected.size() + header_room);
  std::string_view rest = header;
  const auto take_until = [&rest](char end) {
    const std::string_view field = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return field;
  };
  const std::string_view format = take_until('\n');
  if (!format.starts_with(checkpoint_magic)) refuse(phrase("is not a checkpoint, or is damaged"));
  const std::string_view version = format.substr(checkpoint_magic.size());
  if (version != "1" && version != "2")
    refuse(phrase("is a checkpoint of a later boyi, or is damaged"));
  if (!is_intact(*file)) refuse(phrase("is damaged: its checksum is wrong"));
  if (const std::string_view holds = take_until('\n'); holds != expected) {
    refuse(phrase("holds the {}, not the {}", quote(holds), quote(expected)));
  }

  const std::uint64_t window_heaps = version == "2" ? count_in(take_until(' ')) : 0;
  const std::uint64_t window_bytes = version == "2" ? count_in(take_until(' ')) : 0;
  const std::uint64_t count = count_in(take_until(' '));
  const std::uint64_t planes = count_in(take_until('\n'));
  std::uint64_t offset = header.size() - rest.size();
  const bool bits = table_.values().holds_bits();
  const bool sound =
      planes >= 1 && planes <= (bits ? 1 : 4) && count / 8 <= file->size() &&
      (!bits || count % 64 == 0) && window_bytes <= file->size() &&
      offset + planes * (bits ? count / 8 : count) + window_bytes + checksum_length == file->size();
  if (!sound) refuse(phrase("is damaged: its length is wrong"));
  for (const std::span<std::uint8_t> plane :
       table_.values().resize(static_cast<std::size_t>(count), static_cast<std::size_t>(planes))) {
    file->read(offset, {reinterpret_cast<char*>(plane.data()), plane.size()});
    offset += plane.size();
  }
  set_windows(window_heaps, text_at(*file, offset, window_bytes));
  return true;
}

}  // namespace boyi
