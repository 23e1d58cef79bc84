// `discover` for a list of heaps of every length.
#include "base/words.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "queries/discover.hpp"
#include "queries/list_inquiry.hpp"

namespace boyi {
namespace {

using Status = Discovery::Status;

class ListDiscoverer {
 public:
  ListDiscoverer(const Game& game, const Limits& limits)
      : planner_(limits),
        lists_(planner_.of(game).list_inquiry()),
        found_{.names = lists_.rules().names, .fixed = fixed_parameters(&lists_.rules())} {}

  Finding run(const std::optional<std::string>& claim) {
    std::optional<Setback> limit;
    try {
      claim ? test(*claim) : find();
    } catch (const LimitError& error) {
      if (error.cause() == LimitError::Cause::stop) throw;
      limit = setback_of(error);
    }
    if (!claim) note(lists_.known_conjecture());
    if (limit) found_.setback = *limit;
    if (found_.status == Status::conjectured)
      found_.proved_heaps = claim ? reach_.proved_heaps : lists_.proved_heaps();
    return found_;
  }

 private:
  using Entries = std::vector<ListSample::Entry>;

  /// The shortest lists first, and among those the smallest numbers.
  const Entries& sample(Effort effort) {
    constexpr std::size_t most_shown = 10;
    const ListSample& sample = lists_.sample(effort);
    found_.sampled = {sample.entries.size(), sample.longest};
    std::vector<std::pair<Word, Position>> losing;
    for (const auto& [position, loses] : sample.entries) {
      const Word size = std::accumulate(position.begin(), position.end(), std::ssize(position));
      if (loses) losing.emplace_back(size, to_position(position));
    }
    std::ranges::stable_sort(losing, {}, &std::pair<Word, Position>::first);
    found_.first_losing.clear();
    for (std::size_t i = 0; i < std::min(losing.size(), most_shown); ++i)
      found_.first_losing.push_back(losing[i].second);
    return sample.entries;
  }

  void find() {
    sample(Effort::quick);
    sample(Effort::thorough);
    lists_.conjecture();
  }

  void note(const Pattern* pattern) {
    found_.pattern = pattern != nullptr ? std::optional(*pattern) : std::nullopt;
    found_.status = pattern != nullptr ? Status::conjectured : Status::none;
    found_.setback = {pattern != nullptr ? Setback::Kind::any_length
                                         : Setback::Kind::no_list_formula};
  }

  void test(const std::string& text) {
    const Pattern claim = {text, text, parse_expression(text, "`claim`", lists_.rules())};
    found_.is_claim = true;
    note(&claim);
    const auto is_wrong = [&](const ListSample::Entry& entry) {
      const Position position = to_position(entry.position);
      try {
        return claim.holds(position, planner_.budget()) != entry.loses;
      } catch (const ArithmeticFault& fault) {
        // Claims are made of lists that have heaps, unless they say something of the other.
        if (position.size() < found_.names.size()) return false;
        throw InputError(tr("`claim`: {} in position {}", fault.what(), brief(position)));
      }
    };
    for (const Effort effort : {Effort::quick, Effort::thorough}) {
      const Entries& entries = sample(effort);
      const auto wrong = std::ranges::find_if(entries, is_wrong);
      if (wrong != entries.end()) return refute(to_position(wrong->position));
    }
    lists_.test_lengths(*claim.condition, reach_);
    if (reach_.counterexample) refute(*reach_.counterexample);
  }

  void refute(Position counterexample) {
    found_.status = Status::refuted;
    found_.counterexample = std::move(counterexample);
  }

  Planner planner_;
  ListInquiry& lists_;
  Finding found_;
  ListInquiry::Reach reach_;
};

}  // namespace

bool is_about_every_length(const Game& game, const DiscoverOptions& options) {
  const Shape& shape = game.ruleset().shape;
  return shape.has_list() && !shape.draws && !options.heaps && !options.grundy &&
         options.parameters.empty();
}

Finding discover_list(const Game& game, const DiscoverOptions& options) {
  assert(is_about_every_length(game, options));
  return ListDiscoverer(game, options.limits).run(options.claim);
}

}  // namespace boyi
