// What the methods share that say a proved set in words, where it has no short formula.
#pragma once

#include "methods/prover.hpp"

namespace boyi {

class Restating : public Method {
 public:
  using Method::Method;

  bool applies(const Goal& goal) override;
  std::vector<Goal> sources(const Goal& goal) override;
  std::optional<Fact> run(const Goal& goal, const Fact& source) final;

 protected:
  /// A guess, from the proved set of the losing starts. Its words should be no longer than
  /// `longest`.
  virtual std::optional<Description> guess(const Automaton& losing, std::size_t longest) = 0;
};

}  // namespace boyi
