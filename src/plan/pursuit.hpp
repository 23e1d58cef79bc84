// The planner's work on one goal, and what it keeps between goals.
#pragma once

#include <deque>

#include "plan/planner.hpp"

namespace boyi {

/// One step on the way to a fact: a method, or a fact in hand.
struct Link {
  auto operator<=>(const Link&) const = default;

  std::string_view name;
  const void* origin;
  const Form* form;
  Quantity quantity;
  std::size_t width;
};
/// From the first source to the fact.
using Path = std::vector<Link>;

/// How far an attempt has come.
struct Tried {
  double cost = -1;    ///< It has been made at this cost.
  Work broken_at = 0;  ///< It was broken off after so much.
};

struct Kept {
  std::string_view method;
  Fact fact;
};

struct Planner::Record {
  Game game;
  std::vector<std::unique_ptr<Method>> methods;  ///< By their rows, and made when first needed.
  std::vector<Kept> facts;
  std::map<Path, Tried> tried;
  /// For each quantity, what last answered exactly about one position.
  std::map<Quantity, std::shared_ptr<const Kept>> last;
  std::vector<Kept> withdrawn;  ///< Others may still point into these.

  // The questions of a batch share their waiting, or each would wait in its turn.
  Work searched = 0;      ///< On ways of unknown length.
  Work unanswered = 0;    ///< On ways that were broken off for a conjecture's sake,
  Work out_of_luck = 0;   ///< on those of them that had little hope,
  Work before_guess = 0;  ///< and on attempts.
  /// The allowance that `find_within` has found too small, by form, quantity and width.
  std::map<std::tuple<const Form*, Quantity, std::size_t>, Work> too_little;
};

class Planner::Pursuit {
 public:
  Pursuit(Planner& planner, const Goal& goal, Use use, bool announces);
  ~Pursuit() { --planner_.depth_; }

  /// Returns false if there is no way.
  bool run();
  bool has_hope();

 private:
  /// An offer, with the methods that it comes by.
  struct Way {
    Offer offer;
    Path path;
  };
  struct Attempt {
    const MethodRow* row;
    Method* method;
    Goal goal;
    Fact source;
    Path path;
    double cost;
  };
  /// What following a way has come to.
  struct Followed {
    Work spent = 0;
    bool has_ended = false;  ///< At a limit other than its allowance.
  };

  // What can be done next, in survey.cpp.
  void survey(const Goal& goal);
  std::vector<Way> ways_to(const Goal& goal);
  std::vector<Way> facts_for(const Goal& goal);
  void consider(const MethodRow& row, Method& method, const Goal& goal, const Way& source,
                std::vector<Way>& ways);
  Fact completed(Fact fact, const MethodRow& row, const Goal& goal, const Fact& source);
  Tried& tried(const Attempt& attempt);
  double expected(const Way& way);

  // What is done, in pursuit.cpp.
  bool by_first_cheap_way(const Goal& exact);
  bool by_exact_ways(const Goal& exact, bool is_patient);
  bool by_conjecture(const Goal& exact);
  bool as_last_resort(const Way& way);
  void seek_conjecture(const Goal& goal, bool only_for_advice);
  Work allowance_of(const Way& way, const Attempt* next, bool is_patient);
  std::pair<const Attempt*, Work> next_attempt(bool is_patient);
  bool follow(const Way& way, Work allowance);
  void make(const Attempt& attempt, Work allowance);
  [[noreturn]] void refuse(const LimitError& error);
  bool needs_luck(const Cost& cost) const;
  Work patience() const;

  Planner& planner_;
  Budget& budget_;
  const Goal& goal_;
  Record& record_;
  Use use_;
  bool announces_;

  std::vector<Way> ways_;          // The cheapest first,
  std::vector<Attempt> attempts_;  // and so are these.
  bool stops_at_cheap_way_ = false;
  bool met_conjecture_ = false;
  bool met_proof_ = false;  // Some way to the goal has rested on one.

  std::map<Path, Followed> followed_;
  std::optional<std::pair<LimitError, double>>
      refusal_;  // Of the first way to end, and its `least`.
  Work speculated_ = 0;
  bool sought_advice_ = false;
  std::vector<Path> set_aside_;
  // These are about scopes that end with the goal.
  std::map<Path, Tried> own_tried_;
  std::vector<std::pair<const Record*, Kept>> own_facts_;
};

/// A way that is said to cost no more than this is followed without a look at the others.
inline constexpr double cheap_way = 100 * microsecond;

}  // namespace boyi
