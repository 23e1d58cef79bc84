#include "model/moves.hpp"

#include "base/phrase.hpp"
#include "language/rule_file.hpp"

namespace boyi {

Phrase parts_phrase(const Option& option) {
  constexpr Word most_spelled = 4;
  Phrase text;
  for (auto part = option.begin(); part != option.end();) {
    const Word run =
        std::find_if(part, option.end(), [&](const Position& next) { return next != *part; }) -
        part;
    if (!text.empty()) text += " + ";
    if (run > most_spelled) text += phrase("{} parts of ", run);
    text += part->empty() ? "nothing" : to_string(*part);
    part += run > most_spelled ? run : 1;
  }
  return text.empty() ? "nothing" : text;
}

Option Packed::to_option() const {
  Option option;
  for (std::size_t i = 0; i < part_count(); ++i) {
    if (option.size() + count(i) > max_listed_parts) throw TooManyParts();
    option.insert(option.end(), count(i), to_position(part(i)));
  }
  std::sort(option.begin(), option.end());
  return option;
}

bool MoveBlock::for_each_move(FunctionRef<bool(Packed)> visit) const {
  std::array<Word, RuleFile::max_width * RuleFile::max_width> row;
  assert(columns.size() <= row.size());
  return for_each_lane([&](int lane) {
    for (std::size_t i = 0; i < columns.size(); ++i) row[i] = columns[i][lane];
    return visit({{row.data(), columns.size()}, cuts});
  });
}

void MoveList::add(Option option) {
  if (moves_.size() < most_) {
    afford(option, moves_.size());
    moves_.push_back({part_, std::move(option)});
  }
  ++count_;
}

void MoveList::add_scored(Option option, Word gain, bool again) {
  add(std::move(option));
  if (full()) return;
  moves_.back().score = gain;
  moves_.back().again = again;
}

void MoveList::add_all(std::vector<Option> options) {
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());
  for (Option& option : options) add(std::move(option));
}

void MoveList::add_least(std::vector<Option> options, const Number& total) {
  std::sort(options.begin(), options.end());
  options.resize(std::min(options.size(), room()));
  for (Option& option : options) add(std::move(option));
  add_unlisted(total - options.size());
}

void MoveList::hold(std::vector<Option>& waiting, Option option) const {
  afford(option, moves_.size() + waiting.size());
  waiting.push_back(std::move(option));
}

void MoveList::afford(const Option& option, std::size_t copies) const {
  std::size_t bytes = 160;  // The move, and the two vectors in it.
  for (const Position& position : option) {
    for (const Number& n : position) bytes += bytes_of(n);
  }
  budget_.spend(bytes);
  budget_.require_memory(static_cast<double>(bytes) * static_cast<double>(copies));
}

}  // namespace boyi
