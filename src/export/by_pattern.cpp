// What `emit` needs to know. A program can be written from several forms of one fact, so there is
// a goal for each. How any of them is met is the planner's business.
#include "export/fact_code.hpp"
#include "methods/table.hpp"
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
  DeciderGoals(const EmitJob& job, CppWriter& cpp)
      : job_(job),
        game_(job.game),
        shape_(game_.ruleset().shape),
        planner_(job.options.batch.limits, method_table()),
        writer_(job, cpp, planner_.budget()) {}

  Decider write(bool may_guess) {
    if (shape_.draws) throw Error(phrase("no pattern is proved for a game with draws"));
    if (std::optional<Decider> found = from_general_statement()) return *found;
    const Goal goal = is_list() ? goal_for_list() : goal_for_part();

    std::optional<Decider> found;
    planner_.budget().within(job_.options.upto ? worth_beside_table : unlimited,
                             [&] { found = from_exact_fact(goal); });
    if (found) return *found;
    if (job_.options.upto && !may_guess) throw Error(phrase("no pattern can be proved"));
    if (unwritten_) throw Inexpressible(*unwritten_);
    if (has_only_words_) throw Inexpressible(no_code_for_theorem());
    return from_conjecture(goal, may_guess);
  }

 private:
  bool is_list() const { return shape_.names.empty() && !job_.options.heaps; }
  Quantity quantity() const { return job_.needs_values ? Quantity::value : Quantity::outcome; }

  /// The width that a pattern must speak of.
  std::optional<std::size_t> heaps() const {
    if (shape_.names.empty() || (shape_.separate && job_.layout.by_lines))
      return job_.options.heaps;
    const bool is_whole = job_.layout.width > shape_.given() || job_.needs_moves ||
                          (job_.layout.by_lines && shape_.defaults > 0);
    return is_whole ? std::optional(shape_.names.size()) : std::nullopt;
  }

  Goal goal_for_list() const {
    if (!shape_.has_list()) {
      throw Error(phrase("{} has no formula for every count of numbers; say how many with `heaps`",
                         game_.name()));
    }
    if (job_.needs_values || !job_.parameters().empty())
      throw Error(
          phrase("a formula for a list is found only for one part, with its parameters fixed"));
    return Goal::of<Pattern>(game_, Quantity::outcome, AllLengths{});
  }

  Goal goal_for_part() {
    const std::size_t width = job_.needs_values && !shape_.names.empty()
                                  ? shape_.names.size()
                                  : Space(game_, heaps()).width();
    Goal goal = Goal::of<Pattern>(game_, quantity(), AllPositions{width});
    if (!job_.parameters().empty()) {
      if (std::ranges::any_of(job_.parameters(), &Layout::Field::is_list) ||
          game_.ruleset().file() == nullptr || job_.rules() == nullptr)
        throw Error(phrase("no pattern is known for every value of these parameters"));
      if (!job_.needs_values && width > shape_.given())
        throw Error(phrase(
            "the proof for every value of these parameters has no formula for these numbers"));
      goal = goal.on(family_of(planner_, game_, job_.parameter_names()))
                 .over(AllParameters{width + job_.parameters().size()});
    }
    if (job_.needs_values && game_.misere() && (!job_.parameters().empty() || !has_values(goal)))
      throw Error(phrase("under misère play these parts do not add by their values"));
    return goal;
  }

  bool has_values(const Goal& goal) {
    return planner_.may_find(goal.about(Quantity::value).by(Basis::conjectured));
  }

  /// From the first of the goals whose fact makes a program.
  std::optional<Decider> from_any(const std::vector<Goal>& goals) {
    for (const Goal& goal : goals) {
      const std::optional<Fact> fact = planner_.find(goal);
      if (!fact) continue;
      try {
        if (std::optional<Decider> written = writer_.write(goal, *fact)) return written;
        has_only_words_ = true;
      } catch (const Inexpressible& error) {
        unwritten_ = error.words();  // Another form may need no arithmetic.
      }
    }
    return std::nullopt;
  }

  /// Only such a statement serves any count of heaps, or a catalogue game's every parameter.
  std::optional<Decider> from_general_statement() {
    if (shape_.names.empty() ? !is_list() : job_.parameters().empty()) return std::nullopt;
    const Goal goal = Goal::of<GeneralStatement>(game_, quantity(), AllParameters{0});
    const std::optional<Fact> statement = planner_.find(goal);
    return statement ? writer_.write(goal, *statement) : std::nullopt;
  }

  std::optional<Decider> from_exact_fact(const Goal& goal) {
    // Lines may have several heaps, which a program serves if it can.
    const bool likes_values = job_.layout.is_sum && !job_.options.heaps && shape_.separate &&
                              job_.parameters().empty() &&
                              game_.ruleset().can_be_added(game_.misere());
    const Goal values = goal.about(Quantity::value);
    std::optional<Decider> found;
    if (job_.needs_values || likes_values) found = from_any(plain_forms_of(values));
    if (!found) found = from_any(forms_of(goal));
    if (found && found->kind == Decider::Kind::loses && likes_values) {
      const Goal optional = values.with_effort(effort_for_optional_values);
      planner_.budget().within(worth_of_optional_values, [&] {
        if (std::optional<Decider> better = from_any(forms_of(optional))) found = std::move(better);
      });
    }
    return found;
  }

  Decider from_conjecture(const Goal& goal, bool may_guess) {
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
    if (std::optional<Decider> written = writer_.write(goal, *fact)) return *written;
    throw Inexpressible(no_code_for_theorem());
  }

  const EmitJob& job_;
  const Game& game_;
  const Shape& shape_;
  Planner planner_;
  FactWriter writer_;
  // Why a fact that is known has given no program.
  std::optional<Phrase> unwritten_;
  bool has_only_words_ = false;
};

}  // namespace

Decider decider_by_pattern(const EmitJob& job, CppWriter& cpp, bool may_guess) {
  return DeciderGoals(job, cpp).write(may_guess);
}

}  // namespace boyi
