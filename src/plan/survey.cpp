// What can be done for a goal. Each method that applies is asked for its cost, and a conversion
// once for each way to each of its sources. That gives the ways to the goal, and the attempts that
// may open others.
#include <algorithm>

#include "plan/pursuit.hpp"

namespace boyi {
namespace {

/// A way that has taken so much without ending is expected to take this many times that.
constexpr double growth_of_a_way = 8;

/// Whether nothing can be known of the scope once the goal is met.
bool ends_with_goal(const Scope& scope) {
  return std::holds_alternative<Selected>(scope) || std::holds_alternative<Claimed>(scope);
}

Link link_to(std::string_view name, const void* origin, const Goal& goal) {
  return {name, origin, goal.form, goal.quantity, goal.width()};
}

}  // namespace

double Planner::Pursuit::expected(const Way& way) {
  const auto found = followed_.find(way.path);
  const double spent = found == followed_.end() ? 0 : static_cast<double>(found->second.spent);
  return std::max(way.offer.cost.work, growth_of_a_way * spent);
}

Tried& Planner::Pursuit::tried(const Attempt& attempt) {
  if (ends_with_goal(attempt.goal.scope)) return own_tried_[attempt.path];
  return planner_.record_of(*attempt.goal.game).tried[attempt.path];
}

void Planner::Pursuit::survey(const Goal& goal) {
  attempts_.clear();
  ways_ = ways_to(goal);
  for (const Way& way : ways_) met_proof_ = met_proof_ || way.offer.fact.certificate;
  std::erase_if(ways_, [&](const Way& way) {
    return followed_.contains(way.path) && followed_.at(way.path).has_ended;
  });
  std::ranges::stable_sort(ways_, {}, [&](const Way& way) { return expected(way); });
  std::erase_if(attempts_, [&](const Attempt& attempt) {
    return attempt.cost <= tried(attempt).cost || std::ranges::count(set_aside_, attempt.path) > 0;
  });
  std::ranges::stable_sort(attempts_, {}, &Attempt::cost);
}

auto Planner::Pursuit::facts_for(const Goal& goal) -> std::vector<Way> {
  const Record& record = planner_.record_of(*goal.game);
  std::vector<Way> ways;
  const auto offer = [&](const Kept& kept) {
    const Fact& fact = kept.fact;
    if (fact.quantity != goal.quantity || fact.form != goal.form || fact.basis > goal.weakest)
      return;
    const Box* box = goal.in<Box>();
    const double work = box != nullptr ? box->count * fact.work_each : 0;
    ways.push_back({{fact, Cost::sure(work)}, {link_to(kept.method, fact.content.get(), goal)}});
    met_conjecture_ = met_conjecture_ || fact.conjecture;
  };
  for (const Kept& kept : record.facts) {
    if (covers(kept.fact.scope, goal.scope)) offer(kept);
  }
  for (const auto& [owner, kept] : own_facts_) {
    if (owner == &record && kept.fact.scope.index() == goal.scope.index()) offer(kept);
  }
  return ways;
}

auto Planner::Pursuit::ways_to(const Goal& goal) -> std::vector<Way> {
  std::vector<Way> ways = facts_for(goal);
  const auto is_enough = [&](const Way& way) {
    const auto& [fact, cost] = way.offer;
    if (fact.basis == Basis::conjectured) return false;
    if (stops_at_cheap_way_) return cost.work <= cheap_way;
    return cost.work == 0 && is_general(goal.scope);
  };

  Record& record = planner_.record_of(*goal.game);
  for (std::size_t i = 0; i < planner_.table_.size() && std::ranges::none_of(ways, is_enough);
       ++i) {
    const MethodRow& row = planner_.table_[i];
    if (row.basis > goal.weakest) continue;
    if (!record.methods[i]) record.methods[i] = (*row.make)(planner_, record.game, budget_);
    Method& method = *record.methods[i];
    if (!method.applies(goal)) continue;

    const std::vector<Goal> sources = method.sources(goal);
    if (sources.empty()) consider(row, method, goal, {}, ways);
    for (const Goal& source : sources) {
      for (const Way& way : ways_to(source)) consider(row, method, goal, way, ways);
    }
  }
  return ways;
}

void Planner::Pursuit::consider(const MethodRow& row, Method& method, const Goal& goal,
                                const Way& source, std::vector<Way>& ways) {
  const std::optional<Cost> cost = method.cost(goal, source.offer);
  if (!cost) return;
  Path path = source.path;
  path.push_back(link_to(row.name, &method, goal));

  if (cost->kind == Cost::Kind::attempt) {
    if (cost->work <= static_cast<double>(goal.effort))
      attempts_.push_back({&row, &method, goal, source.offer.fact, std::move(path), cost->work});
  } else if (std::optional<Fact> fact = method.run(goal, source.offer.fact)) {
    Fact whole = completed(std::move(*fact), row, goal, source.offer.fact);
    if (whole.basis <= goal.weakest) ways.push_back({{std::move(whole), *cost}, std::move(path)});
  }
}

Fact Planner::Pursuit::completed(Fact fact, const MethodRow& row, const Goal& goal,
                                 const Fact& source) {
  assert(fact.form == goal.form && fact.quantity == goal.quantity);
  if (fact.conjecture) {
    fact.basis = Basis::conjectured;
  } else if (fact.certificate) {
    fact.basis = Basis::proved;
  } else {
    fact.basis = std::max({fact.basis, row.basis, source.basis});
    fact.certificate = source.certificate;
    fact.conjecture = source.conjecture;
  }
  // The counterexample to a claim speaks for itself.
  assert(fact.basis != Basis::proved || fact.certificate || goal.in<Claimed>() != nullptr);

  if (fact.game == nullptr) fact.game = &planner_.record_of(*goal.game).game;
  if (source.prepare && fact.content != source.content) {
    fact.prepare = [first = source.prepare, then = std::move(fact.prepare)] {
      first();
      if (then) then();
    };
  }
  return fact;
}

}  // namespace boyi
