#include "support/support.hpp"

#include <hwy/targets.h>

#include <fstream>
#include <sstream>

#include "input/text_input.hpp"
#include "language/evaluator.hpp"

namespace boyi {

std::vector<Move> Oracle::moves(const std::vector<Part>& parts) {
  Budget budget;
  std::vector<Move> all;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::set<Option> options;
    const Rules& rules = parts[i].game.ruleset().rules();
    rules.for_each_move(to_words(parts[i].position), budget, [&](Packed to) {
      options.insert(to.to_option());
      return true;
    });
    for (const Option& option : options) all.push_back({i, option});
  }
  return all;
}

bool Oracle::wins(std::vector<Part> parts) {
  std::vector<std::pair<const Ruleset*, Position>> key;
  key.reserve(parts.size());
  for (const Part& part : parts) key.emplace_back(&part.game.ruleset(), part.position);
  std::sort(key.begin(), key.end());
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  Budget budget;
  const std::optional<bool> ended =
      parts[0].game.ruleset().rules().ending(to_words(parts[0].position), budget);
  if (ended && parts.size() == 1) return *ended;
  const std::vector<Move> options = moves(parts);
  const auto wins_by = [&](const Move& move) { return !wins(after(parts, move)); };
  return known_[key] = options.empty() ? parts[0].game.misere()
                                       : std::any_of(options.begin(), options.end(), wins_by);
}

std::vector<Move> Oracle::winning_moves(const std::vector<Part>& parts) {
  std::vector<Move> winning = moves(parts);
  std::erase_if(winning, [&](const Move& move) { return wins(after(parts, move)); });
  return winning;
}

void expect_agreement(Solver& solver, Oracle& oracle, const std::vector<Part>& parts) {
  std::string label = parts[0].game.misere() ? "misère" : "normal";
  for (const Part& part : parts) label += " + " + part.game.name() + " " + to_string(part.position);
  SCOPED_TRACE(label);
  const std::vector<Move> expected = oracle.winning_moves(parts);
  const Answer answer = solver.solve(parts, {.max_moves = 100'000});
  EXPECT_EQ(answer.winner == Player::first, oracle.wins(parts));
  EXPECT_EQ(answer.moves, expected);
  EXPECT_FALSE(answer.truncated);

  const Answer cut = solver.solve(parts, {.max_moves = 1, .count_moves = true, .explain = true});
  EXPECT_EQ(cut.move_count, Number(expected.size()));
  EXPECT_EQ(cut.truncated, expected.size() > 1);
  EXPECT_EQ(cut.moves,
            std::vector(expected.begin(), expected.begin() + (expected.empty() ? 0 : 1)));
  EXPECT_FALSE(cut.explanation.empty());
}

std::vector<Position> box(int top, std::size_t width) {
  if (width == 0) return {{}};
  std::vector<Position> positions;
  for (const Position& start : box(top, width - 1)) {
    for (int n = 0; n <= top; ++n) positions.emplace_back(start).emplace_back(n);
  }
  return positions;
}

bool has_position(const Game& game, const Position& position) {
  return error_of([&] { game.parts(position); }) == error_of([] {});
}

bool is_true(const Expr& condition, const Position& position) {
  Budget budget(patient);
  return Evaluator(budget, position).value(condition) != 0;
}

std::string file_text(const std::string& path) {
  const std::ifstream file(path);
  EXPECT_TRUE(file) << path;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<Position> losing_list(const Game& game, const LosingQuery& query) {
  std::vector<Position> list;
  for_each_losing(
      game, query, [&](const Position& position) { list.push_back(position); }, patient);
  return list;
}

void for_each_vector_target(const std::function<void()>& work) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    work();
  }
  hwy::SetSupportedTargetsForTest(0);
}

Outputs stream(std::string_view input, const std::function<void(const Streams&)>& run,
               std::size_t chunk) {
  Outputs outputs;
  const Reader read = text_reader(input);
  try {
    run({.read = [&](std::span<char> to) { return read(to.first(std::min(chunk, to.size()))); },
         .write = [&](std::string_view text) { outputs.text += text; },
         .note = [&](std::string_view text) { outputs.notes += text; }});
  } catch (const Error& error) {
    outputs.error = error.what();
  }
  return outputs;
}

Outputs run_batch(std::string_view game, std::string_view input, const BatchOptions& options) {
  return stream(input, [&](const Streams& streams) { batch(game, streams, options); });
}

testing::AssertionResult contains(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << text << "\" lacks \"" << part << "\"";
}

std::ostream& operator<<(std::ostream& out, const Move& move) {
  out << "part " << move.part << " to";
  for (const Position& position : move.to) out << " (" << to_string(position) << ")";
  return out;
}

std::ostream& operator<<(std::ostream& out, const Outputs& outputs) {
  return out << outputs.text.substr(0, 200) << " | " << outputs.notes << " | " << outputs.error;
}

}  // namespace boyi
