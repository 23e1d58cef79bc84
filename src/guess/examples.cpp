#include "guess/examples.hpp"

#include <cmath>
#include <random>
#include <set>

#include "automata/slice.hpp"
#include "model/pattern.hpp"

namespace boyi {
namespace {

/// A box from an automaton ends at so many positions, or so many cells where few exist.
constexpr std::size_t most_positions = 6000;
constexpr double most_cells = 100'000;
/// Far examples stay below this, so that a term can square them.
constexpr Word far_bound = 1 << 24;

/// By the count of digits to come and the state: whether some such digits are accepted.
using Endings = std::vector<std::vector<std::uint8_t>>;

Endings endings(const Automaton& set, std::size_t length, Budget& budget) {
  Endings can_end = {set.accepts};
  while (can_end.size() <= length) {
    std::vector<std::uint8_t> row(set.size());
    for (std::size_t i = 0; i < set.next.size(); ++i)
      row[i / set.letters] |= can_end.back()[set.next[i]];
    budget.spend(set.next.size());
    can_end.push_back(std::move(row));
  }
  return can_end;
}

void add_column(std::vector<Word>& tuple, std::size_t letter, Word place,
                const Numeration& numeration) {
  for (std::size_t track = tuple.size(); track-- > 0; letter /= numeration.digit_count())
    tuple[track] += place * static_cast<Word>(letter % numeration.digit_count());
}

}  // namespace

bool accepts(const Automaton& set, const std::vector<Word>& places, Words position) {
  std::array<Word, RuleFile::max_width> rest{};
  std::ranges::copy(position, rest.begin());
  int state = 0;
  for (auto place = std::ranges::upper_bound(places, std::ranges::max(position));
       place != places.begin();) {
    --place;
    std::size_t letter = 0;
    for (Word& n : std::span(rest).first(position.size())) {
      letter = letter * set.numeration.digit_count() + n / *place;
      n %= *place;
    }
    state = set.step(state, letter);
  }
  return set.accepts[state] != 0;
}

// Each is a random walk that keeps to states from which one can end.
std::vector<std::vector<Word>> random_members(const Automaton& set, std::size_t count,
                                              Budget& budget) {
  std::vector<Word> places = set.numeration.small_places();
  std::erase_if(places,
                [&](Word place) { return place > far_bound / set.numeration.digit_count(); });
  const Endings can_end = endings(set, places.size(), budget);
  std::mt19937 random(1);
  std::vector<std::vector<Word>> members;
  for (std::size_t i = 0; i < count; ++i) {
    std::size_t left = places.size() - i % (places.size() * 3 / 4 + 1);
    if (can_end[left][0] == 0) continue;
    std::vector<Word>& member = members.emplace_back(set.tracks.size());
    for (int state = 0; left-- > 0;) {
      std::size_t letter = random() % set.letters;
      while (can_end[left][set.step(state, letter)] == 0) letter = random() % set.letters;
      budget.spend(set.letters);
      state = set.step(state, letter);
      add_column(member, letter, places[left], set.numeration);
    }
  }
  return members;
}

void for_each_small_member(const Automaton& set, bool sorted, int most, Budget& budget,
                           const std::function<void(Words)>& visit) {
  const auto within = [&](Word top) {
    return Slice(set, std::vector<Bound>(set.tracks.size(), {Bound::Kind::at_most, to_number(top)}),
                 budget);
  };
  Word top = 1;
  while (top < far_bound && within(2 * top).count() <= most) top *= 2;
  std::vector<std::vector<Word>> members;
  std::vector<Word> places = set.numeration.small_places();
  std::erase_if(places, [&](Word place) { return place > top; });
  const Endings can_end = endings(set, places.size(), budget);
  std::vector<Word> tuple(set.tracks.size());
  const auto complete = [&](const auto& self, int state, std::size_t left) -> void {
    if (left == 0 && (!sorted || std::ranges::is_sorted(tuple))) members.push_back(tuple);
    if (left == 0) return;
    budget.spend(20 + set.letters);
    for (std::size_t letter = 0; letter < set.letters; ++letter) {
      if (can_end[left - 1][set.step(state, letter)] == 0) continue;
      add_column(tuple, letter, places[left - 1], set.numeration);
      if (std::ranges::max(tuple) <= top) self(self, set.step(state, letter), left - 1);
      add_column(tuple, letter, -places[left - 1], set.numeration);
    }
  };
  complete(complete, 0, places.size());
  std::ranges::sort(members, [](const std::vector<Word>& one, const std::vector<Word>& other) {
    const Word gap = std::ranges::max(one) - std::ranges::max(other);
    return gap < 0 || (gap == 0 && one < other);
  });
  for (const std::vector<Word>& member : members) visit(member);
}

Examples::Examples(const Sample& sample, bool sorted, Budget& budget, Group group)
    : width_(sample.width),
      sorted_(sorted),
      budget_(budget),
      group_(std::move(group)),
      side_(sample.side),
      near_(std::max<Word>(sample.side / (sample.width == 1 ? 8 : 4), 1)),
      longest_line_(sample.side),
      numbers_(&budget),
      loses_(&budget) {
  verdict_ = [&sample](Words position) -> std::optional<bool> {
    if (std::ranges::max(position) >= sample.side || sample.absent[sample.index(position)])
      return std::nullopt;
    return sample.has(position);
  };
  // Of a large box, the corner and the losing positions with their neighbours say nearly all.
  const auto corner = static_cast<Word>(std::pow(most_cells, 1 / static_cast<double>(width_)));
  std::size_t since_losing = 0;
  sample.for_each(sorted, [&](Words position) {
    budget.spend(10);
    since_losing = sample.has(position) ? 0 : since_losing + 1;
    if (since_losing <= 1 || std::ranges::max(position) < corner) add(position);
    return size() < 2 * static_cast<std::size_t>(most_cells);
  });
  side_ = std::min(side_, corner);
  for (const auto& [position, loses] : sample.beyond) add_known(position, loses);
}

Examples::Examples(const Automaton& losing, const Automaton& existing, bool sorted, Budget& budget,
                   Group group)
    : width_(losing.tracks.size()),
      sorted_(sorted),
      budget_(budget),
      group_(std::move(group)),
      numbers_(&budget),
      loses_(&budget) {
  verdict_ = [&, places = losing.numeration.small_places()](Words position) -> std::optional<bool> {
    if (!accepts(existing, places, position)) return std::nullopt;
    return accepts(losing, places, position);
  };
  std::vector<Word> numbers(width_);
  for (; size() < most_positions && std::pow(side_, width_) < most_cells; ++side_) {
    visit_shell(numbers, 0, side_, sorted, [&](Words position) {
      add(position);
      return true;
    });
  }
  near_ = width_ == 1 ? side_ / 2 : std::max<Word>(side_ - 1, 16);
  longest_line_ = width_ == 1 ? side_ : 600;

  constexpr std::size_t far_examples = 150;
  for (const Automaton* set : {&losing, &existing}) {
    for (std::vector<Word>& member : random_members(*set, far_examples, budget)) {
      add(member);
      ++member[size() % width_];
      add(member);
    }
  }
}

void Examples::add(Words position) {
  budget_.spend(100);
  std::vector<Word> in_order;
  if (sorted_ && !std::ranges::is_sorted(position)) {
    in_order.assign(position.begin(), position.end());
    std::ranges::sort(in_order);
    position = in_order;
  }
  const std::optional<bool> loses = verdict_(position);
  if (!loses) return;
  if (!*loses || group_.empty()) return add_known(position, *loses);
  std::vector<Word> least(position.begin(), position.end());
  for (const Permutation& order : group_) least = std::min(least, rearranged(position, order));
  budget_.spend(30 * group_.size());
  // In the box, the least one has its own turn.
  if (std::ranges::equal(least, position) || std::ranges::max(position) > side_)
    add_known(least, true);
}

void Examples::add_known(Words row, bool loses) {
  numbers_.insert(numbers_.end(), row.begin(), row.end());
  loses_.push_back(loses ? 1 : 0);
}

bool Examples::add_some(const Automaton& positions) {
  constexpr int count = 24;
  const std::size_t before = size();
  members_of(positions, sorted_, budget_)
      ->list({to_number(far_bound), count}, [&](const Position& one) { add(to_words(one)); });
  for (const std::vector<Word>& member : random_members(positions, count, budget_)) add(member);
  return size() > before;
}

std::vector<Word> Examples::periods() const {
  std::set<Word> found;
  const auto look_along = [&](std::vector<Word> position, std::size_t first_axis,
                              std::size_t end_axis) {
    std::vector<std::optional<bool>> line;
    const Word start = std::ranges::max(position);
    for (Word n = start; n < longest_line_; ++n) {
      if (2 * n >= longest_line_) line.push_back(verdict_(position));
      for (std::size_t axis = first_axis; axis < end_axis; ++axis) ++position[axis];
    }
    budget_.spend(100 * line.size());
    for (Word period = 1; 2 * period <= std::ssize(line); ++period) {
      if (!std::equal(line.begin() + period, line.end(), line.begin())) continue;
      found.insert(period);
      break;
    }
  };
  const Word top = width_ == 2 ? 5 : width_ == 3 ? 2 : width_ <= 4 ? 1 : 0;
  std::vector<Word> start(width_);
  do {
    for (std::size_t axis = 0; axis < width_; ++axis) {
      if (start[axis] == 0) look_along(start, axis, axis + 1);
    }
    if (width_ == 2 && start[0] * start[1] == 0) look_along(start, 0, 2);
  } while (width_ > 1 && next_in_box(start, top));
  found.erase(1);
  return {found.begin(), found.end()};
}

}  // namespace boyi
