// What the methods share whose parts are not played side by side. Search gives each part a number,
// and a theorem says from those who wins.
#pragma once

#include <map>

#include "plan/method.hpp"
#include "search/part_numbers.hpp"

namespace boyi {

struct NumberedPart {
  /// "rules 3 5"
  std::string label() const { return part->game.name() + " " + to_string(part->position); }

  const Part* part;
  PartNumbers* search;
  std::uint32_t number;
};

/// An explanation names no more parts.
inline constexpr std::size_t most_explained_parts = 20;

class JoinedParts : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) final;
  std::optional<Cost> cost(const Goal& goal, const Offer& source) final;
  std::optional<Fact> run(const Goal& goal, const Fact& source) final;

 protected:
  virtual Joining joining() const = 0;
  /// The vector is filled before the analysis is used.
  virtual std::unique_ptr<Analysis> analysis_of(const std::vector<NumberedPart>& parts) = 0;

 private:
  class LoneOutcomes;

  std::vector<NumberedPart> with_numbers(const std::vector<Part>& parts);

  // A sum may have parts of other games.
  std::map<const Ruleset*, std::pair<Game, std::unique_ptr<PartNumbers>>> searches_;
};

}  // namespace boyi
