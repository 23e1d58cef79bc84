// What a command needs to know. It says nothing of how that is to be found.
#pragma once

#include "model/fact.hpp"

namespace boyi {

/// A quick effort is a fraction of a second. It is what `Goal::effort` is for an optional goal.
inline constexpr Work quick_effort = 200 * millisecond;

struct Goal {
  template <class Content>
  static Goal of(const Game& game, Quantity quantity, Scope scope, Basis weakest = Basis::proved) {
    return {&game, quantity, std::move(scope), &form_of<Content>, weakest};
  }

  template <class Content>
  bool wants() const {
    return form == &form_of<Content>;
  }
  /// The scope if it is of that kind, or null.
  template <class Kind>
  const Kind* in() const {
    return std::get_if<Kind>(&scope);
  }
  std::size_t width() const { return width_of(scope); }
  bool is_about_values() const { return quantity == Quantity::value; }
  bool is_quick() const { return effort <= quick_effort; }
  bool is_met_by(const Fact& fact) const {
    return fact.quantity == quantity && fact.form == form && fact.basis <= weakest &&
           covers(fact.scope, scope);
  }

  // The same goal, but for one thing.
  template <class Content>
  Goal as() const {
    return {game, quantity, scope, &form_of<Content>, weakest, effort};
  }
  Goal on(const Game& other) const { return {&other, quantity, scope, form, weakest, effort}; }
  Goal about(Quantity other) const { return {game, other, scope, form, weakest, effort}; }
  Goal over(Scope other) const { return {game, quantity, std::move(other), form, weakest, effort}; }
  Goal by(Basis other) const { return {game, quantity, scope, form, other, effort}; }
  Goal with_effort(Work other) const { return {game, quantity, scope, form, weakest, other}; }

  const Game* game;
  Quantity quantity;
  Scope scope;
  const Form* form;
  Basis weakest = Basis::proved;
  Work effort = unlimited;  ///< No attempt is made that is said to cost more.
};

/// Why an attempt has failed.
struct Obstacle {
  /// Of several, the last kind in this order tells most.
  enum class Kind {
    none,
    small_boxes,     ///< Search ended before the largest box.
    nothing_fits,    ///< In any numeration, on the largest box.
    no_period,       ///< The table ended first.
    guess_failed,    ///< A guess fitted a box, but not the rules.
    guess_too_dear,  ///< Its check was broken off.
    not_comparable,  ///< A claim is beyond the prover. `detail` may say which part is.
    endless,         ///< A guess fits the rules, but play could not be shown to end.
    indivisible,     ///< A family's period could not be divided out.
    not_linear,      ///< `detail` says where.
    function,        ///< The rules are a caller's code.
    faulty,          ///< The rules fail on some position, as `detail` says.
    any_length,      ///< A formula speaks of lists of every length.
    no_list_formula,
    too_large,  ///< For a bound of boyi's own, as `detail` says.
    out_of_time
  };

  Kind kind = Kind::none;
  Phrase detail;
};

}  // namespace boyi
