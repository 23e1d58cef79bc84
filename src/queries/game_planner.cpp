// Every question climbs one ladder. Search gets a moment, since most questions are small. Then come
// a small sieve and a quick proof; then a large sieve, a thorough proof and, if the user accepts
// one, a conjecture. Search has the rest of the time, unless it is plainly hopeless. No rung is
// wasted on a later question: each keeps what it found, or remembers that it failed.
#include "queries/game_planner.hpp"

#include <algorithm>

#include "language/recognise.hpp"
#include "model/exact_moves.hpp"
#include "model/periodic_set.hpp"
#include "model/spelled_out.hpp"
#include "queries/question.hpp"
#include "search/search.hpp"

namespace boyi {
namespace {

/// The first questions share a moment of search: about what the simplest proofs take.
constexpr Work moment = 20 * millisecond;
/// A sieve goes first where it costs less than the proof that is next on the ladder might.
constexpr Work small_sieve = 50 * millisecond;
constexpr Work large_sieve = 4 * one_second;
/// Before a large sieve, a quick proof gets a small sieve's work and this part of the large one's.
constexpr double share_before_sieve = 0.25;
constexpr Work all_there_is = ~Work{0};

constexpr double least_work_per_position = 20;
constexpr int largest_unjudged = 100'000;

Number largest_constant(const Expr& expr) {
  Number largest = abs(expr.value);
  for (const Expr& arg : expr.args) largest = std::max(largest, largest_constant(arg));
  return largest;
}

/// How often the move could be made in a row before a number comes down to `floor`. 0 if it raises
/// one, as then there is no telling.
double repeats(const Position& from, const Position& to, const Number& floor) {
  std::optional<Number> times;
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (to[i] > from[i]) return 0;
    if (to[i] == from[i]) continue;
    const Number fits = (from[i] - floor) / (from[i] - to[i]);
    times = std::min(fits, times.value_or(fits));
  }
  return static_cast<double>(std::max<Word>(clamp_to_word(times.value_or(0)), 0));
}

}  // namespace

class GamePlanner::PositionQuestion final : public Question {
 public:
  PositionQuestion(GamePlanner& planner, const std::vector<Part>& alone, const Ask& ask)
      : planner_(planner), alone_(alone), position_(alone[0].position), ask_(ask) {}

  void by_search() override { planner_.search(alone_, ask_); }
  bool by_proof(Inquiry& inquiry) override {
    if (inquiry.proof()->period() != nullptr) return false;  // The table knows it.
    if (inquiry.proof()->certificate()->track == Track::none) {
      ask_tidily(inquiry.proved_outcomes());
    } else {
      Values* const values = &inquiry.proved_values();
      ask_values({&values, 1}, alone_, planner_.budget_, ask_);
    }
    return true;
  }
  bool by_conjecture(Inquiry& inquiry, const Pattern& pattern) override {
    ask_tidily(*conjectured_outcomes(inquiry.rules(), pattern, planner_.budget_));
    return true;
  }

  Inquiry* inquiry() override {
    return width() > RuleFile::max_width || width() == 0
               ? nullptr
               : planner_.inquiry(Space(planner_.game_, width()));
  }
  std::size_t width() const override { return position_.size(); }
  std::optional<std::vector<Word>> corner() const override {
    return is_small(position_) ? std::optional(to_words(position_)) : std::nullopt;
  }
  double likely_work() override { return planner_.likely_work(position_); }
  bool is_work_certain() const override { return false; }

 private:
  void ask_tidily(Outcomes& outcomes) {
    if (!planner_.shape_.has_list()) return ask_outcomes(outcomes, position_, ask_);
    const RuleFile& rules = *planner_.game_.ruleset().written();
    ask_outcomes(*tidied_outcomes(outcomes, rules, planner_.budget_), position_, ask_);
  }

  GamePlanner& planner_;
  const std::vector<Part>& alone_;
  const Position& position_;
  const Ask& ask_;
};

GamePlanner::GamePlanner(Game game, MisereSums& sums, Budget& budget, Families* families)
    : game_(std::move(game)),
      shape_(game_.ruleset().shape),
      sums_(sums),
      budget_(budget),
      families_(families),
      moment_left_(moment) {}

const HeapRules* GamePlanner::heap_rules() {
  if (!heap_rules_) {
    const RuleFile* file = game_.ruleset().file();
    heap_rules_ = file != nullptr ? recognise_heap_game(*file, budget_) : std::nullopt;
  }
  return *heap_rules_ ? &**heap_rules_ : nullptr;
}

HeapTable& GamePlanner::table() {
  assert(heap_rules() != nullptr);
  if (!table_) table_.emplace(*heap_rules(), budget_);
  return *table_;
}

Knowledge& GamePlanner::known() {
  if (known_) return *known_;
  const Theorem& theorem = game_.ruleset().theorem;
  Knowledge found;
  if (theorem.knowledge) found = theorem.knowledge(game_.ruleset(), game_.misere(), budget_);
  if (!found.values && heap_rules() != nullptr) {
    const std::optional<Periodic> closed = Periodic::closed_form(*heap_rules());
    found.values = closed ? stair_values(*closed, budget_) : table_values(table(), budget_);
    found.like_nim = heap_rules()->is_subtraction();  // Ferguson, 1974.
    by_table_ = !closed;
  }
  return known_.emplace(std::move(found));
}

Values& GamePlanner::values() {
  if (known().values) return *known().values;
  if (!searched_values_) searched_values_ = search_values(game_.ruleset(), budget_);
  return *searched_values_;
}

BackwardSearch* GamePlanner::backward() {
  if (shape_.draws && !backward_)
    backward_ = std::make_unique<BackwardSearch>(game_.ruleset(), game_.misere(), budget_);
  return backward_.get();
}

Outcomes* GamePlanner::outcomes() {
  if (shape_.draws) return backward();
  if (known().outcomes) return known().outcomes.get();
  if (shape_.splits || (known().values && adds_by_value())) return nullptr;
  if (!searched_outcomes_)
    searched_outcomes_ = search_outcomes(game_.ruleset(), game_.misere(), budget_);
  return searched_outcomes_.get();
}

Sieve* GamePlanner::sieve() {
  if (!sieve_) {
    const RuleFile* file = game_.ruleset().file();
    const bool wanted = !game_.misere() && !known().outcomes && !known().values;
    sieve_.emplace();
    if (wanted && file != nullptr && Sieve::suits(*file)) sieve_->emplace(game_.ruleset(), budget_);
  }
  return *sieve_ ? &**sieve_ : nullptr;
}

Inquiry* GamePlanner::own_inquiry(bool grundy) {
  std::optional<Inquiry>& own = grundy ? value_inquiry_ : inquiry_;
  if (!own && game_.ruleset().file() != nullptr) own.emplace(*this, grundy, budget_);
  return own ? &*own : nullptr;
}

Inquiry* GamePlanner::inquiry(const Space& space, bool grundy) {
  if (shape_.draws) return nullptr;
  // A pattern is about all the numbers of a position, so it serves whichever of them are given.
  if (space.is_usual() || (!space.is_sum() && !shape_.names.empty())) return own_inquiry(grundy);
  if (!spelled_out_.contains(space.width())) {
    std::unique_ptr<GamePlanner> planner;
    if (const std::optional<std::string> text = space.rule_text()) {
      const Game game = Game::from_rules(*text, {.misere = game_.misere()}, game_.name());
      planner = std::make_unique<GamePlanner>(game, sums_, budget_);
    }
    spelled_out_[space.width()] = std::move(planner);
  }
  GamePlanner* planner = spelled_out_[space.width()].get();
  return planner != nullptr ? planner->own_inquiry(grundy) : nullptr;
}

bool GamePlanner::may_have_period() {
  if (heap_rules() == nullptr) return false;
  return Periodic::closed_form(*heap_rules()) || table().may_prove_period();
}

const Periodic* GamePlanner::period(Work allowance, std::optional<std::size_t> heaps) {
  if (!period_ && heap_rules() != nullptr) period_ = Periodic::closed_form(*heap_rules());
  if (!period_ && may_have_period()) {
    budget_.within(allowance, [&] { table().reach(heaps); });
    if (table().periodicity()) period_ = periodic_values(table(), budget_);
  }
  return period_ ? &*period_ : nullptr;
}

void GamePlanner::search(const std::vector<Part>& alone, const Ask& ask) {
  const Position& position = alone[0].position;
  if (sieve() != nullptr && is_small(position) && sieve()->covers(to_words(position)))
    return ask_outcomes(*sieve(), position, ask);
  if (outcomes() != nullptr) return ask_outcomes(*outcomes(), position, ask);
  if (!adds_by_value()) return ask_sums(sums_, alone, ask);
  Values* const own = &values();
  ask_values({&own, 1}, alone, budget_, ask);
}

void GamePlanner::analyse(const std::vector<Part>& alone, const Ask& ask) {
  assert(alone.size() == 1);
  const bool by_value = known().values && adds_by_value();
  // Backward search has no luck, so a large position can be judged by its size.
  const auto is_large = [](const Number& n) { return n > largest_unjudged; };
  if (shape_.draws && std::ranges::any_of(alone[0].position, is_large))
    budget_.require_work(likely_work(alone[0].position));
  if (known().outcomes || (by_value && !by_table_) || shape_.draws) return search(alone, ask);
  if (answer_by_family(alone, ask)) return;
  // A table that may prove its own period is the best hope of an exact answer at any size.
  if (by_value && table().may_prove_period() && (!budget_.limits().guess || table().periodicity()))
    return search(alone, ask);
  PositionQuestion question(*this, alone, ask);
  if (shape_.has_list()) return climb_with_list(question, alone[0].position, ask);
  if (inquiry_ && inquiry_->proof() && question.by_proof(*inquiry_)) return;
  climb(question);
}

// The first move of each rule is taken to be open again and again, down to where the rules' own
// constants might interfere. Such moves on different numbers multiply.
double GamePlanner::likely_work(const Position& position) {
  if (game_.ruleset().written() == nullptr) return 0;
  const RuleFile& file = *game_.ruleset().written();
  Number floor = 0;
  file.for_each_expr([&](const Expr& expr) { floor = std::max(floor, largest_constant(expr)); });
  std::vector<double> alone(position.size(), 1);
  double longest = 1;
  const auto note = [&](const Option& to) {
    if (to.empty() || to.back().size() != position.size()) return false;
    const Position& rest = to.back();
    const double times = repeats(position, rest, floor);
    longest = std::max(longest, times);
    const std::size_t i = std::ranges::mismatch(position, rest).in1 - position.begin();
    if (times > 0 && std::equal(&position[i] + 1, &position.back() + 1, &rest[i] + 1))
      alone[i] = std::max(alone[i], times);
    return false;
  };
  for (const Rule& rule : file.rules) {
    try {
      budget_.within(millisecond + 2 * microsecond * position.size(),
                     [&] { for_each_option(file, rule, position, budget_, note); });
    } catch (const InputError&) {
      // Search reports the fault if it comes to it.
    }
  }
  double box = 1;
  for (const double times : alone) box *= times;
  return (by_table_ ? 1 : least_work_per_position) * std::max(longest, box);
}

bool GamePlanner::is_soon_tabled(Words position, const std::function<void()>& search) {
  // Grundy's game comes about so far in that work, and a quick proof that fails costs half of it.
  constexpr Word most_heap = 1'000'000;
  constexpr Work small_table = 300 * millisecond;
  return by_table_ && position.size() == 1 && position[0] <= most_heap &&
         budget_.within(small_table, search);
}

void GamePlanner::climb(Question& question) {
  const auto search_within = [&](Work allowance) {
    if (question.is_work_certain() && question.likely_work() > static_cast<double>(allowance))
      return false;
    return budget_.within(allowance, [&] { question.by_search(); });
  };
  const bool is_hopeless =
      question.is_work_certain() &&
      question.likely_work() > static_cast<double>(std::max(moment_left_, glance));
  if (!is_hopeless && search_briefly([&] { question.by_search(); })) return;

  const std::optional<std::vector<Word>> top = question.corner();
  const std::optional<std::vector<Word>> corner = sieve() != nullptr ? top : std::nullopt;
  const auto sieve_within = [&](Work allowance) {
    const std::optional<double> work = corner ? sieve()->work_to_cover(*corner) : std::nullopt;
    if (!work || (*work > static_cast<double>(allowance) && !sieve()->covers(*corner)))
      return false;
    budget_.require_work(*work);
    if (!budget_.within(all_there_is, [&] { sieve()->cover(*corner); }) ||
        !sieve()->covers(*corner))
      return false;
    question.by_search();
    return true;
  };
  if (sieve_within(small_sieve)) return;
  if (top && is_soon_tabled(*top, [&] { question.by_search(); })) return;

  Inquiry* const inquiry = question.inquiry();
  const auto proof_with = [&](Effort effort) {
    return inquiry != nullptr && inquiry->prove(effort) && question.by_proof(*inquiry);
  };
  const auto& accept_guess = budget_.limits().guess;
  const std::optional<double> sieve_work =
      corner && !accept_guess ? sieve()->work_to_cover(*corner) : std::nullopt;
  if (inquiry != nullptr && sieve_work && *sieve_work <= static_cast<double>(large_sieve)) {
    const Work allowance = small_sieve + static_cast<Work>(share_before_sieve * *sieve_work);
    const bool has_ended = budget_.within(allowance, [&] { inquiry->prove(Effort::quick); });
    if (!has_ended && sieve_within(large_sieve)) return;
  }
  if (proof_with(Effort::quick)) return;

  if (accept_guess) {
    if (sieve_within(large_sieve)) return;
    const bool is_hopeful = !question.is_work_certain() || question.likely_work() <= patience();
    if (is_hopeful && search_before_guess(question.likely_work(), [&] { question.by_search(); }))
      return;
    const Pattern* pattern = conjecture_after_proof(inquiry, question.width());
    if (inquiry != nullptr && inquiry->proof() && question.by_proof(*inquiry)) return;
    if (pattern != nullptr) {
      inquiry->announce(*pattern);
      if (question.by_conjecture(*inquiry, *pattern)) return;
    }
  }

  mentioning_conjecture(inquiry, question.width(), [&] {
    const bool is_long = question.likely_work() > static_cast<double>(large_sieve);
    if (is_long && !accept_guess && inquiry != nullptr)
      inquiry->conjecture(question.width(), Effort::quick);  // For the refusal to mention.
    if (sieve_within(large_sieve)) return;
    const bool may_prove = inquiry != nullptr && inquiry->may_yet_prove();
    if ((is_long || may_prove) && search_within(probe)) return;
    if (proof_with(Effort::thorough) || sieve_within(all_there_is)) return;
    // A table takes a bit for each heap at least.
    if (by_table_ && top) budget_.require_memory(question.likely_work() / 8);
    budget_.require_work(question.likely_work());
    question.by_search();
  });
}

}  // namespace boyi
