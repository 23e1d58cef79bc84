// The decider of a program, written from a fact. Each form of a fact has its own code.
#pragma once

#include <map>

#include "export/decider.hpp"
#include "queries/discover.hpp"

namespace boyi {

class FactWriter {
 public:
  FactWriter(const EmitJob& job, CppWriter& cpp, Budget& budget)
      : job_(job), cpp_(cpp), game_(job.game), shape_(game_.ruleset().shape), budget_(budget) {}

  /// From a fact that meets the goal. Nothing if it has no more than words. Throws Inexpressible if
  /// its numbers are too large for a program.
  std::optional<Decider> write(const Goal& goal, const Fact& fact);

 private:
  Decider by_statement(const GeneralStatement& statement);
  std::optional<Decider> by_pattern(const Fact& fact, const Finding& finding);
  Decider by_period(const Periodic& period);
  Decider by_proved_set(const Fact& fact, Finding finding);
  Decider by_cases(const Fact& fact, Finding finding);
  std::optional<Decider> by_few_losing(const Fact& fact, const Finding& finding);

  Decider by_formula(const Expr& formula, bool is_value, const Names& names, bool has_list = false);
  Decider by_terms(PositionSet& heaps, const Expr& otherwise, const Names& names);
  Decider by_automaton(const Automaton& losing, const Names& names);
  Decider by_graph(const AutomatonClaim& graph, const Names& names);

  void head_with(const Finding& finding, bool is_conjecture = false);
  Decider function(Decider::Kind kind, const Names& names, bool has_list,
                   const std::function<std::string()>& result, const std::string& before = "");
  std::pair<std::string, std::string> arguments(std::size_t width);

  const EmitJob& job_;
  CppWriter& cpp_;
  const Game& game_;
  const Shape& shape_;
  Budget& budget_;
  // A pattern that gives no code may still give the words of the heading.
  std::map<Quantity, std::shared_ptr<const Pattern>> patterns_;
  std::string theorem_;
  bool is_conjecture_ = false;
  std::string result_type_ = "Number";
};

}  // namespace boyi
