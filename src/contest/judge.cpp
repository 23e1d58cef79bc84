// The formats of three problems of the HDU online judge. Each reads pairs of numbers between any
// white space.
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "contest/line_stream.hpp"
#include "queries/planner.hpp"

namespace boyi {
namespace {

class Judge {
 public:
  explicit Judge(const Streams& streams) : stream_(streams, planner_.budget()) {}

  /// Writing N loses, so N − 1 is the last safe number: the Bash game on N − 1 counters.
  void hdu4764() {
    while (next_pair() && !at_terminator()) {
      if (pair_[0] == 0 || pair_[1] == 0) throw InputError(tr("N and k must be at least 1"));
      const bool first = (pair_[0] - 1) % (pair_[1] + 1) != 0;
      stream_.write_line(first ? "Tang" : "Jiang");
    }
  }

  void hdu1527() {
    while (next_pair()) {
      stream_.write_line(planner_.outcome(wythoff_, pair_) == Outcome::first ? "1" : "0");
      while (spare_.empty() && answer_clean_pairs()) {
      }
    }
  }

  void hdu2177() {
    while (next_pair() && !at_terminator()) {
      const Answer answer = planner_.solve(wythoff_.parts(pair_), {});
      stream_.write_line(answer.winner == Player::first ? "1" : "0");
      std::set<Position> rest;
      Position both;
      for (const Move& move : answer.moves) {
        const Position& to = move.to[0];
        const Position sorted = {std::min(to[0], to[1]), std::max(to[0], to[1])};
        if (to[0] != pair_[0] && to[1] != pair_[1]) both = sorted;
        rest.insert(sorted);
      }
      if (rest.erase(both) > 0) stream_.write_line(to_string(both));
      for (const Position& position : rest) stream_.write_line(to_string(position));
    }
  }

  void run(void (Judge::*format)()) {
    stream_.run([&] { (this->*format)(); }, {});
  }

 private:
  bool at_terminator() const { return pair_[0] == 0 && pair_[1] == 0; }

  bool next_number(Number& n) {
    while (spare_.empty()) {
      const std::optional<std::string_view> word = stream_.input().next_word();
      if (!word) return false;
      // A word of full-width text may hold several numbers, or only a byte-order mark.
      const std::string plain = plain_text(*word);
      for (const std::string_view piece : split(plain, ' ')) {
        if (!piece.empty()) spare_.push_back(parse_number(piece));
      }
      std::reverse(spare_.begin(), spare_.end());
    }
    n = std::move(spare_.back());
    spare_.pop_back();
    return true;
  }

  bool next_pair() {
    if (!next_number(pair_[0])) return false;
    if (next_number(pair_[1])) return true;
    throw InputError(tr("the input ends after {}, the first of a pair", brief(pair_[0])));
  }

  bool answer_clean_pairs() {
    const NumberScan* scan = stream_.scan(any_blanks);
    if (scan == nullptr) return false;
    const std::size_t pairs = scan->count / 2;
    planner_.of(wythoff_).quick_verdicts()({scan->values.data(), 2 * pairs}, 2, wins_.data());
    stream_.write_verdicts({wins_.data(), pairs}, "1", "0");
    stream_.consume_scanned(pairs == 0 ? 0 : scan->ends[2 * pairs - 1]);
    return pairs > 0;
  }

  Game wythoff_{"wythoff"};
  Planner planner_{{.max_seconds = std::nullopt}};
  LineStream stream_;
  Position pair_ = Position(2);
  Position spare_;
  std::vector<std::uint8_t> wins_ = std::vector<std::uint8_t>(NumberScan::capacity);
};

}  // namespace

void judge(std::string_view format, const Streams& streams) {
  const std::map<std::string, void (Judge::*)()> formats = {
      {"hdu1527", &Judge::hdu1527}, {"hdu2177", &Judge::hdu2177}, {"hdu4764", &Judge::hdu4764}};
  const auto found = formats.find(lower_case(format));
  if (found == formats.end()) {
    throw InputError(
        tr("unknown judge format {}; there are hdu4764, hdu1527 and hdu2177", quote(format)));
  }
  Judge(streams).run(found->second);
}

}  // namespace boyi
