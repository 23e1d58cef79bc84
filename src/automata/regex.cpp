// States are removed one by one, the one with the fewest paths through it first, and each path
// through a state becomes an edge that carries an expression.
#include "automata/regex.hpp"

#include <algorithm>
#include <map>

namespace boyi {
namespace {

struct Regex {
  enum class Binding { choice, sequence, atom };

  std::string within(Binding outer) const { return binding < outer ? "(" + text + ")" : text; }

  std::string text;
  Binding binding = Binding::atom;
};

Regex digit_class(const std::string& digits) {
  if (digits.size() == 1) return {digits};
  const bool is_run = digits.size() > 3 && digit_signs.find(digits) != std::string_view::npos;
  return {is_run ? fmt::format("[{}-{}]", digits.front(), digits.back()) : "[" + digits + "]"};
}

Regex then(const Regex& x, const Regex& y) {
  if (x.text.empty() || y.text.empty()) return x.text.empty() ? y : x;
  return {x.within(Regex::Binding::sequence) + y.within(Regex::Binding::sequence),
          Regex::Binding::sequence};
}

Regex choice(const Regex& x, const Regex& y) {
  if (!x.text.empty() && !y.text.empty()) return {x.text + "|" + y.text, Regex::Binding::choice};
  return {(x.text.empty() ? y : x).within(Regex::Binding::atom) + "?", Regex::Binding::sequence};
}

using Edges = std::map<std::pair<int, int>, Regex>;

void remove_state(Edges& edges, int state) {
  Regex loop;
  if (const auto own = edges.extract({state, state}))
    loop = {own.mapped().within(Regex::Binding::atom) + "*", Regex::Binding::sequence};
  Edges kept = edges;
  std::erase_if(kept, [&](const auto& edge) {
    return edge.first.first == state || edge.first.second == state;
  });
  for (const auto& [in, before] : edges) {
    for (const auto& [out, after] : edges) {
      if (in.second != state || out.first != state) continue;
      const Regex path = then(then(before, loop), after);
      const auto [entry, fresh] = kept.try_emplace({in.first, out.second}, path);
      if (!fresh) entry->second = choice(entry->second, path);
    }
  }
  edges = std::move(kept);
}

}  // namespace

std::optional<std::string> to_regex(const Automaton& set, std::size_t longest) {
  assert(set.tracks.size() == 1);
  constexpr std::size_t most_states = 10;
  if (set.size() > most_states) return std::nullopt;
  constexpr int start = -1;
  constexpr int end = -2;
  std::map<std::pair<int, int>, std::string> digits;
  Edges edges;
  std::vector<int> states;
  for (int state = start; state < std::ssize(set.accepts); ++state) {
    for (std::size_t digit = state == start ? 1 : 0; digit < set.letters; ++digit) {
      const int to = set.step(std::max(state, 0), digit);
      if (to != set.dead_state()) digits[{state, to}] += digit_signs[digit];
    }
    if (state != start && set.accepts[state] != 0) edges[{state, end}] = {};
    if (state != start) states.push_back(state);
  }
  for (const auto& [ends, some] : digits) edges[ends] = digit_class(some);

  const auto paths_through = [&](int state) {
    return std::ranges::count(edges, state, [](const auto& edge) { return edge.first.first; }) *
           std::ranges::count(edges, state, [](const auto& edge) { return edge.first.second; });
  };
  while (!states.empty()) {
    const int state = std::ranges::min(states, {}, paths_through);
    std::erase(states, state);
    remove_state(edges, state);
  }
  if (edges.empty() || edges.begin()->second.text.size() > longest) return std::nullopt;
  return edges.begin()->second.text;
}

}  // namespace boyi
