#include "queries/engine.hpp"

#include <algorithm>
#include <utility>

#include "boyi/error.hpp"
#include "queries/defence.hpp"
#include "queries/grundy_sum.hpp"
#include "queries/misere_sum.hpp"
#include "queries/patterns.hpp"
#include "search/search.hpp"

namespace boyi {
namespace {

class LonePart final : public Analysis {
 public:
  LonePart(OutcomeTheory& theory, const Position& position)
      : theory_(theory), position_(position) {}

  bool wins() override { return theory_.wins(position_); }
  void winning_moves(MoveList& moves) override { theory_.winning_moves(position_, moves); }
  Basis basis() override { return theory_.basis(position_); }
  Explanation explain() override { return theory_.explain(position_); }

 private:
  OutcomeTheory& theory_;
  const Position& position_;
};

}  // namespace

Engine::Engine(Limits limits, bool use_patterns)
    : budget_(std::move(limits)), use_patterns_(use_patterns) {}
Engine::~Engine() = default;

std::optional<Move> Engine::small_move(const std::vector<Part>& parts) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (auto to = parts[i].game.ruleset().small_move(parts[i].position, budget_))
      return Move{i, *to};
  }
  return std::nullopt;
}

Engine::Theories& Engine::theories(const Game& game) {
  const Ruleset& rules = game.ruleset();
  const std::pair key(&rules, game.misere());
  if (const auto known = theories_.find(key); known != theories_.end()) return known->second;

  Theories made{game, rules.outcomes(game.misere(), budget_), rules.values(budget_)};
  if (!made.values) {
    made.values = search_values(rules, budget_);
    made.values_by_search = true;
  }
  const bool values_decide = !made.values_by_search && (!game.misere() || rules.misere_like_nim());
  if (!made.outcomes && !values_decide && !rules.shape().splits) {
    made.outcomes = search_outcomes(rules, game.misere(), budget_);
  }
  if (use_patterns_ && Patterns::suit(rules))
    made.patterns = std::make_shared<Patterns>(game, budget_);
  return theories_.emplace(key, std::move(made)).first->second;
}

GrundyTheory& Engine::values(const Game& game) { return *theories(game).values; }

std::unique_ptr<Analysis> Engine::analyse(const std::vector<Part>& parts) {
  if (parts.empty()) throw InputError("a position needs at least one part");
  const bool misere = parts[0].game.misere();
  for (const Part& part : parts) {
    if (part.game.misere() != misere) throw InputError("normal and misère parts cannot be mixed");
    if (parts.size() > 1 && !part.game.ruleset().can_be_added(misere)) {
      throw InputError(
          fmt::format("{} cannot be one of several parts, as it ends by {}", part.game.name(),
                      misere ? "'win if' or 'lose if' under misère play" : "'win if'"));
    }
  }
  if (parts.size() == 1) {
    const Theories& known = theories(parts[0].game);
    OutcomeTheory* theory =
        known.patterns ? known.patterns->theory_for(parts[0].position) : nullptr;
    if (theory == nullptr) theory = known.outcomes.get();
    if (theory != nullptr) return std::make_unique<LonePart>(*theory, parts[0].position);
  }
  const auto like_nim = [](const Part& part) { return part.game.ruleset().misere_like_nim(); };
  if (misere && !std::all_of(parts.begin(), parts.end(), like_nim)) {
    for (const Part& part : parts) theories(part.game);  // Keeps the games alive.
    if (!sums_) sums_ = std::make_unique<SumSearch>(budget_);
    return sums_->analyse(parts);
  }
  return grundy_sum(*this, parts);
}

std::vector<Part> completed(std::vector<Part> parts) {
  std::vector<Part> checked;
  for (Part& part : parts) {
    for (Part& piece : part.game.parts(std::exchange(part.position, {})))
      checked.push_back(std::move(piece));
  }
  return checked;
}

Answer Engine::solve(std::vector<Part> parts, const SolveOptions& options) {
  Answer answer;
  {
    const std::unique_ptr<Analysis> analysis = analyse(parts);
    MoveList moves(options.max_moves, options.count_moves);
    if (analysis->wins()) {
      answer.winner = Player::first;
      analysis->winning_moves(moves);
    }
    answer.basis = analysis->basis();
    answer.grundy = analysis->grundy();
    if (options.grundy && !answer.grundy && !parts[0].game.misere() &&
        parts[0].game.ruleset().can_be_added(false)) {
      answer.grundy = values(parts[0].game).grundy(parts[0].position);
    }
    answer.truncated = moves.full();
    if (options.count_moves) answer.move_count = moves.count();
    answer.moves = moves.take_moves();
    if (options.explain && !small_move(parts)) {
      answer.explanation = {fmt::format("The game is over, and the player to move has {}.",
                                        answer.winner == Player::first ? "won" : "lost")};
    } else if (options.explain) {
      answer.explanation = analysis->explain();
    }
  }
  if (options.line) answer.line = best_line(parts);
  answer.parts = std::move(parts);
  return answer;
}

std::optional<Move> Engine::best_move(const std::vector<Part>& parts) {
  const std::unique_ptr<Analysis> analysis = analyse(parts);
  MoveList list(1, false);
  if (analysis->wins()) analysis->winning_moves(list);
  std::vector<Move> moves = list.take_moves();
  if (!moves.empty()) return moves[0];
  const std::optional<Move> defence = longest_defence(parts, budget_);
  return defence ? defence : small_move(parts);
}

Line Engine::best_line(std::vector<Part> parts) {
  constexpr std::size_t most = 100;
  Line line;
  while (std::optional<Move> move = best_move(parts)) {
    if (line.moves.size() == most) return line;
    budget_.check();
    parts = after(std::move(parts), *move);
    line.moves.push_back(std::move(*move));
  }
  line.finished = true;
  return line;
}

}  // namespace boyi
