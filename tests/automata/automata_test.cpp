// Every operation against integer arithmetic, in every numeration.
#include "automata/slice.hpp"
#include "model/pattern.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

class InEveryNumeration : public testing::TestWithParam<Numeration> {
 protected:
  void expect_set(const Automaton& set, int top, const std::function<bool(Words)>& member) {
    for (const Position& tuple : box(top, set.tracks.size()))
      ASSERT_EQ(set.contains(tuple, budget), member(to_words(tuple))) << to_string(tuple);
  }

  Budget budget{{.max_seconds = std::nullopt}};
  Automata automata{GetParam(), budget};
};

TEST_P(InEveryNumeration, NumeralsAreGreedyAtAnySize) {
  const auto [a, b, c] = GetParam();
  Position places = {1, GetParam().digit_count()};
  if (c != 0) places.emplace_back(a * places[1] + b + 1);
  while (bit_length(places.back()) < 1600) {
    Number next = a * places.back() + b * places[places.size() - 2];
    if (c != 0) next += c * places[places.size() - 3];
    places.push_back(std::move(next));
  }
  gmp_randclass random(gmp_randinit_default);
  for (std::size_t i = 0; i + 1 < places.size(); i += 1 + i / 3) {
    for (const Number& n :
         {places[i], Number(places[i] - 1), Number(random.get_z_range(places[i + 1]))}) {
      Digits expected;
      Number rest = n;
      for (auto place = std::upper_bound(places.begin(), places.end(), n); place != places.begin();
           rest %= *place) {
        expected.push_back(static_cast<std::uint8_t>(Number(rest / *--place).get_ui()));
      }
      ASSERT_EQ(GetParam().digits(n, budget), expected) << i;
      ASSERT_EQ(GetParam().value(expected, budget), n);
    }
  }
}

TEST_P(InEveryNumeration, LinearConstraints) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 10; ++trial) {
    const auto pick = [&](int most) { return static_cast<Word>(random() % (2 * most + 1)) - most; };
    const std::vector<Word> factors = {pick(4), pick(4)};
    const Word constant = pick(40);
    const auto value = [&](Words x) { return factors[0] * x[0] + factors[1] * x[1]; };
    expect_set(automata.linear({0, 1}, factors, constant, true), 25,
               [&](Words x) { return value(x) == constant; });
    expect_set(automata.linear({0, 1}, factors, constant, false), 25,
               [&](Words x) { return value(x) <= constant; });
  }
}

TEST_P(InEveryNumeration, WitnessesAtOnceAgreeWithProjections) {
  std::mt19937 random(2);
  const auto pick = [&](int most) { return static_cast<Word>(random() % (2 * most + 1)) - most; };
  const auto built = [&](const Constraint& one) {
    return automata.linear(one.tracks, one.factors, one.constant, one.equal);
  };
  // The witness is on track 1. Of the last kind, there is none with an odd count of digits.
  const Automaton of_even_length = automata.from_machine(
      {1},
      [](std::uint64_t state, Automata::Column column) -> std::uint64_t {
        return state == 0 && column[0] == 0 ? 0 : state % 2 + 1;
      },
      [](std::uint64_t state) { return state == 2; });
  const std::vector<Automaton> kinds = {automata.everything({1}), automata.pinned(1, 11),
                                        automata.linear({1}, {1}, 9, false), of_even_length};
  int mixed = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const Automaton& witnesses = kinds[trial % kinds.size()];
    const Automaton context = built({{0, 2}, {pick(1), -1}, 0, false});
    const std::vector<Constraint> constraints = {
        {{0, 1}, {-1, trial % 5 == 4 ? -1 : 1}, pick(5), false},
        {{1, 2}, {1 + trial % 2, -1}, pick(5), trial % 3 == 0}};
    std::vector<Automaton> sets;
    if (trial % 7 == 6) sets.push_back(built({{0, 1}, {1, -2}, 3, false}));

    Automaton all = automata.both(context, witnesses);
    for (const Automaton& set : sets) all = automata.both(all, set);
    for (const Constraint& one : constraints) all = automata.both(all, built(one));
    const Automaton found = automata.witnessed(context, witnesses, sets, constraints);
    EXPECT_EQ(found, automata.projected(all, 1)) << trial;
    mixed += found.empty() || found == context ? 0 : 1;
  }
  EXPECT_GT(mixed, 6);
}

TEST_P(InEveryNumeration, Operations) {
  const Automaton twice = automata.linear({0, 1}, {2, -1}, 0, true);
  const Automaton small = automata.linear({1, 2}, {1, 1}, 7, false);
  expect_set(automata.both(twice, small), 8,
             [](Words x) { return 2 * x[0] == x[1] && x[1] + x[2] <= 7; });
  expect_set(automata.either(twice, small), 8,
             [](Words x) { return 2 * x[0] == x[1] || x[1] + x[2] <= 7; });
  expect_set(automata.differing(twice, small), 8,
             [](Words x) { return (2 * x[0] == x[1]) != (x[1] + x[2] <= 7); });
  expect_set(automata.complement(twice), 20, [](Words x) { return 2 * x[0] != x[1]; });
  expect_set(automata.renamed(twice, {5, 3}), 20, [](Words x) { return 2 * x[1] == x[0]; });
  expect_set(automata.renamed(small, {4, 4}), 20, [](Words x) { return x[0] <= 3; });
  expect_set(automata.projected(twice, 0), 200, [](Words x) { return x[0] % 2 == 0; });
  expect_set(automata.pinned(0, 37), 200, [](Words x) { return x[0] == 37; });
  EXPECT_EQ(automata.projected(twice, 1),
            automata.everything({0}));  // The witness is the longer number.
}

TEST_P(InEveryNumeration, CountingAndListing) {
  const Automaton set = automata.linear({0, 1}, {2, -3}, 4, false);
  std::vector<Position> expected = box(14, 2);
  std::erase_if(expected, [](const Position& p) { return 2 * p[0] - 3 * p[1] > 4; });
  std::vector<Position> listed;
  Slice(set, {2, {Bound::Kind::at_most, 14}}, budget).for_each([&](const Position& p) {
    return !listed.emplace_back(p).empty();
  });
  EXPECT_EQ(listed, expected);

  std::stable_sort(expected.begin(), expected.end(), [](const Position& p, const Position& q) {
    return std::max(p[0], p[1]) < std::max(q[0], q[1]);
  });
  const auto members = members_of(set, false, budget);
  EXPECT_EQ(members->count_upto(14), expected.size());
  Number sum = 0;
  for (std::size_t i = 0; i < 60; ++i) {
    ASSERT_EQ(members->nth(i), expected[i]);
    ASSERT_EQ(members->sum_first(i), sum);
    sum += expected[i][0] + expected[i][1];
  }
  const Number index = members->count_upto(4999);  // A shell too large to list.
  EXPECT_EQ(members->nth(index + 1234), (Position{1234, 5000}));
  EXPECT_EQ(members_of(automata.linear({0, 1}, {1, 1}, 9, false), true, budget)->size(),
            Number(30));
}

// All of the small ones, and the largest of each kind.
const std::vector<Numeration> numerations = {
    {2, 0},  {3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0},    {8, 0},    {9, 0},   {10, 0}, {11, 0},
    {20, 0}, {1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2},    {3, 3},    {4, 1},   {4, 2},  {4, 3},
    {4, 4},  {5, 1}, {5, 3}, {6, 1}, {6, 6}, {1, 1, 1}, {1, 0, 1}, {2, 1, 2}};

INSTANTIATE_TEST_SUITE_P(Automata, InEveryNumeration, testing::ValuesIn(numerations),
                         [](const auto& one) {
                           return fmt::format("a{}_b{}_c{}", one.param.a, one.param.b, one.param.c);
                         });

}  // namespace
}  // namespace boyi
