// A program can be written from several forms of one fact, so there is a goal for each. A fact
// serves if a first draft can be written from it.
#include "emit/recipes.hpp"

#include "emit/fact_code.hpp"
#include "emit/rule_code.hpp"
#include "text/discovery_text.hpp"

namespace boyi {
namespace {

/// What a pattern is worth where the program could fill a table instead,
constexpr Work worth_beside_table = 4 * one_second;
/// and what Grundy values are worth where verdicts would do.
constexpr Work worth_of_optional_values = one_second;
/// An attempt that would take nearly all of that is not begun.
constexpr Work effort_for_optional_values = worth_of_optional_values * 3 / 4;

/// The goal for a pattern, and for the other forms of it that make a program. The shortest program
/// comes first.
std::vector<Goal> forms_of(const Goal& pattern) {
  std::vector<Goal> forms = {pattern, pattern.about(Quantity::value).as<Periodic>()};
  if (pattern.in<AllParameters>() != nullptr) {
    const std::size_t width = pattern.game->ruleset().shape.names.size();
    forms.push_back(pattern.as<Certificate>().over(AllParameters{width}));
  } else {
    forms.push_back(pattern.as<AutomatonClaim>());
  }
  if (pattern.width() == 1) forms.push_back(pattern.as<PositionSet>().by(Basis::theorem));
  return forms;
}

/// Grundy values that are well known, or that plainly repeat, are best written as they are.
std::vector<Goal> plain_forms_of(const Goal& values) {
  return {values.by(Basis::theorem), values.as<Periodic>().with_effort(quick_effort)};
}

Phrase no_code_for_theorem() {
  return phrase("this theorem has no form that a program could be written from");
}

class DeciderGoals {
 public:
  DeciderGoals(const EmitJob& job, Planner& planner)
      : job_(job), game_(job.game), shape_(job.shape()), planner_(planner) {}

  Recipe write(bool may_guess) {
    if (job_.rules() != nullptr && !job_.rules()->is_usual() &&
        (shape_.has_scores || !shape_.draws))
      throw Error(phrase("no pattern is proved for a game with {}", beyond_prover(*job_.rules())));
    if (shape_.draws) throw Error(phrase("no pattern is proved for a game with draws"));
    if (std::optional<Found> found = from_general_statement()) return found->recipe;
    const Goal goal = is_list() ? goal_for_list() : goal_for_part();

    std::optional<Found> found;
    const bool can_search = job_.options.upto || job_.has_data();
    planner_.budget().within(can_search ? worth_beside_table : unlimited,
                             [&] { found = from_exact_fact(goal); });
    if (found) return found->recipe;
    if (can_search && !may_guess) throw Error(phrase("no pattern can be proved"));
    if (unwritten_) throw Inexpressible(*unwritten_);
    if (has_only_words_) throw Inexpressible(no_code_for_theorem());
    return from_conjecture(goal, may_guess);
  }

 private:
  struct Found {
    Recipe recipe;
    Decider::Kind kind;
  };

  /// Nothing if the fact has no more than words. Throws Inexpressible.
  std::optional<Found> from_fact(const Goal& goal, const Fact& fact) {
    if (fact.is<Pattern>()) patterns_[goal.quantity] = fact.share<Pattern>();
    const Finding finding = {.pattern = patterns_[goal.quantity],
                             .grundy = goal.is_about_values(),
                             .free = goal.game->ruleset().free};
    Budget& budget = planner_.budget();
    Draft trial = first_draft(job_);
    const std::optional<Decider> written = decider_from(trial, fact, finding, budget);
    if (!written) return std::nullopt;
    const auto recipe = [=, &budget](Draft& draft) {
      std::optional<Decider> decider = decider_from(draft, fact, finding, budget);
      if (!decider) throw Inexpressible(no_code_for_theorem());
      return *decider;
    };
    return Found{recipe, written->kind};
  }

  bool is_list() const { return shape_.names.empty() && !job_.options.heaps; }
  Quantity quantity() const { return job_.needs_values ? Quantity::value : Quantity::outcome; }

  /// The width that a pattern must speak of.
  std::optional<std::size_t> heaps() const {
    if (shape_.names.empty() || (shape_.separate && job_.layout.by_lines))
      return job_.options.heaps;
    const bool is_whole =
        job_.layout.width > shape_.given() || (!shape_.presets.empty() && !job_.varies()) ||
        job_.output.needs_moves() || (job_.layout.by_lines && shape_.defaults > 0);
    return is_whole ? std::optional(shape_.names.size()) : std::nullopt;
  }

  Goal goal_for_list() const {
    if (!shape_.has_list()) {
      throw Error(phrase("{} has no formula for every count of numbers; say how many with `heaps`",
                         game_.name()));
    }
    if (job_.needs_values || job_.varies())
      throw Error(
          phrase("a formula for a list is found only for one part, with its parameters fixed"));
    return Goal::of<Pattern>(game_, Quantity::outcome, AllLengths{});
  }

  Goal goal_for_part() {
    const std::size_t width = job_.needs_values && !shape_.names.empty()
                                  ? shape_.names.size()
                                  : Space(game_, heaps()).width();
    Goal goal = Goal::of<Pattern>(game_, quantity(), AllPositions{width});
    if (job_.varies()) {
      if (std::ranges::any_of(job_.parameters(), &Layout::Field::is_list) ||
          game_.ruleset().file() == nullptr || job_.rules() == nullptr)
        throw Error(phrase("no pattern is known for every value of these parameters"));
      goal = goal.on(family_of(planner_, game_, job_.parameter_names()))
                 .over(AllParameters{width + job_.parameters().size()});
      if (!job_.needs_values && width > shape_.given() && !planner_.find(distance_goal(*goal.game)))
        throw Error(phrase(
            "the proof for every value of these parameters has no formula for these numbers"));
    }
    if (job_.needs_values && game_.misere() && (job_.varies() || !has_values(goal)))
      throw Error(phrase("under misère play these parts do not add by their values"));
    return goal;
  }

  bool has_values(const Goal& goal) {
    return planner_.may_find(goal.about(Quantity::value).by(Basis::conjectured));
  }

  /// From the first of the goals whose fact makes a program.
  std::optional<Found> from_any(const std::vector<Goal>& goals) {
    for (const Goal& goal : goals) {
      const std::optional<Fact> fact = planner_.find(goal);
      if (!fact) continue;
      try {
        if (std::optional<Found> written = from_fact(goal, *fact)) return written;
        has_only_words_ = true;
      } catch (const Inexpressible& error) {
        unwritten_ = error.words();  // Another form may need no arithmetic.
      }
    }
    return std::nullopt;
  }

  /// Only such a statement serves any count of heaps, or a catalogue game's every parameter. One
  /// that is an algorithm serves a single game best too.
  std::optional<Found> from_general_statement() {
    if (shape_.names.empty() && !is_list()) return std::nullopt;
    const Goal goal = Goal::of<GeneralStatement>(game_, quantity(), AllParameters{0});
    const std::optional<Fact> statement = planner_.find(goal);
    if (!statement) return std::nullopt;
    const bool is_algorithm =
        statement->as<GeneralStatement>().algorithm != GeneralStatement::Algorithm::none;
    return is_algorithm || is_list() || job_.varies() ? from_fact(goal, *statement) : std::nullopt;
  }

  std::optional<Found> from_exact_fact(const Goal& goal) {
    // Lines may have several heaps, which a program serves if it can.
    const bool likes_values = job_.layout.is_sum && !job_.options.heaps && shape_.separate &&
                              !job_.varies() && game_.ruleset().can_be_added(game_.misere());
    const Goal values = goal.about(Quantity::value);
    std::optional<Found> found;
    if (job_.needs_values || likes_values) found = from_any(plain_forms_of(values));
    if (!found) found = from_any(forms_of(goal));
    if (found && found->kind == Decider::Kind::loses && likes_values) {
      const Goal optional = values.with_effort(effort_for_optional_values);
      planner_.budget().within(worth_of_optional_values, [&] {
        if (std::optional<Found> better = from_any(forms_of(optional))) found = std::move(better);
      });
    }
    return found;
  }

  Recipe from_conjecture(const Goal& goal, bool may_guess) {
    std::optional<Fact> fact;
    Finding finding = {.grundy = goal.is_about_values(), .free = goal.game->ruleset().free};
    finding.obstacle =
        until_time_is_up(planner_, [&] { fact = planner_.find(goal.by(Basis::conjectured)); });
    if (!fact) fact = planner_.in_hand(goal.by(Basis::conjectured));
    if (!fact) {
      if (goal.in<AllLengths>() != nullptr) finding.obstacle = {Obstacle::Kind::no_list_formula};
      throw Error(
          phrase("there is no pattern to write. {} {}", statement_of(finding), method_of(finding)));
    }
    finding.pattern = fact->share<Pattern>();
    if (fact->conjecture && !may_guess) {
      throw Error(phrase("the pattern is only a conjecture, which `guess` accepts: {}",
                         clause(*finding.pattern, finding.grundy).spelled()));
    }
    planner_.announce(*fact);
    planner_.budget().restart();
    if (std::optional<Found> written = from_fact(goal, *fact)) return written->recipe;
    throw Inexpressible(no_code_for_theorem());
  }

  const EmitJob& job_;
  const Game& game_;
  const Shape& shape_;
  Planner& planner_;
  // A pattern that gives no code may still give the words of the heading.
  std::map<Quantity, std::shared_ptr<const Pattern>> patterns_;
  // Why a fact that is known has given no program.
  std::optional<Phrase> unwritten_;
  bool has_only_words_ = false;
};

}  // namespace

Draft first_draft(const EmitJob& job, const std::optional<Number>& bound) {
  Draft draft(job, bound.value_or(job.options.upto.value_or(
                       job.has_data() ? to_number(word_limit - 1) : largest_plain_number())));
  if (job.output.needs_moves() && job.rules() != nullptr) follow_moves(draft);
  return draft;
}

Recipe recipe_by_pattern(const EmitJob& job, Planner& planner, bool may_guess) {
  return DeciderGoals(job, planner).write(may_guess);
}

Recipe recipe_by_claim(const EmitJob& job, Planner& planner) {
  const EmitOptions& options = job.options;
  if (job.needs_values && !options.grundy)
    throw InputError(
        phrase("this program needs Grundy values, so its `claim` must give them, with `grundy`"));
  const DiscoverOptions question = {.heaps = options.heaps,
                                    .claim = options.claim,
                                    .proof = false,
                                    .parameters = job.varying_names(),
                                    .grundy = options.grundy};
  const Finding finding = discover(planner, job.game, question);
  if (finding.status == Discovery::Status::refuted)
    throw Error(phrase("the claim is wrong at {}", brief(*finding.counterexample)));
  const bool is_proved = finding.status == Discovery::Status::proved;
  if (!is_proved && !options.batch.limits.guess)
    throw Error(
        phrase("the claim is only a conjecture, which `guess` accepts. {}", method_of(finding)));

  const std::size_t width = finding.names.size() - finding.free.size();
  if (!job.shape().names.empty() && width < job.layout.width)
    throw InputError(
        phrase("the claim must name the numbers with a default, as the layout reads them"));
  Fact fact = Fact::of(options.grundy ? Quantity::value : Quantity::outcome,
                       AllPositions{finding.names.size()}, finding.pattern);
  if (is_about_every_length(job.game, question)) fact.scope = AllLengths{};
  fact.basis = is_proved ? Basis::proved : Basis::conjectured;
  if (!is_proved) fact.conjecture = std::make_shared<Conjecture>();
  return
      [=, &planner](Draft& draft) { return *decider_from(draft, fact, finding, planner.budget()); };
}

std::shared_ptr<const AllMoves> formulas_for_moves(const EmitJob& job, Planner& planner,
                                                   const Decider& decider) {
  const bool has_own_way = decider.is_search || !decider.winning_takes.empty();
  if (!job.output.needs_moves() || has_own_way || decider.is_conjecture || job.rules() == nullptr ||
      !job.rules()->is_regular() ||
      (job.varies() && std::ranges::any_of(job.parameters(), &Layout::Field::is_list)))
    return nullptr;
  // The values by which a misère sum is played are those of normal play.
  const bool by_values = decider.kind == Decider::Kind::grundy && job.layout.is_sum;
  const Game game = by_values ? Game(job.game.ruleset().shared_from_this(), false) : job.game;
  const std::size_t width = job.rules()->width();
  Goal goal = Goal::of<AllMoves>(game, by_values ? Quantity::value : Quantity::outcome,
                                 AllPositions{width});
  if (job.varies())
    goal = goal.on(family_of(planner, game, job.parameter_names()))
               .over(AllParameters{width + job.parameters().size()});
  std::optional<Fact> found;
  planner.budget().restart();
  until_time_is_up(planner, [&] {
    found = planner.find_within(goal, job.options.upto ? worth_beside_table : unlimited);
  });
  return found ? found->share<AllMoves>() : nullptr;
}

}  // namespace boyi
