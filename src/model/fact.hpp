// A fact is a quantity over a scope, in some form, with the basis on which it is known.
#pragma once

#include <cassert>
#include <functional>
#include <memory>

#include "boyi/solve.hpp"
#include "model/scope.hpp"

namespace boyi {

enum class Quantity {
  outcome,
  /// The Grundy value. Under misère play, the size of a Nim heap that plays alike in every sum;
  /// most games have none.
  value,
  length,  ///< Of a game of best play.
  score    ///< The margin in a game with points.
};

/// The type that holds a fact. Any type with a member `form` is one.
struct Form {
  std::string_view name;
};
template <class Content>
inline constexpr Form form_of = {Content::form};

// Forms from the folders before this one.
class Certificate;
struct AutomatonClaim;
struct Period;
struct Periodic;
template <>
inline constexpr Form form_of<Certificate> = {"certificate"};
template <>
inline constexpr Form form_of<AutomatonClaim> = {"automaton"};
template <>
inline constexpr Form form_of<Periodic> = {"period"};
template <>
inline constexpr Form form_of<Period> = {"report"};
template <>
inline constexpr Form form_of<Pattern> = {"pattern"};

/// A pattern that has passed the gate, and is not proved.
struct Conjecture {
  std::shared_ptr<const Pattern> pattern;
  Quantity quantity = Quantity::outcome;
  std::int64_t checked_upto = 0;  ///< Search agrees where no number exceeds this.
  std::size_t proved_heaps = 0;   ///< Of a list: it is proved up to this length.
  bool is_fully_tested = false;
  bool is_announced = false;
};

struct Fact {
  template <class Content>
  static Fact of(Quantity quantity, Scope scope, std::shared_ptr<Content> content) {
    using Plain = std::remove_const_t<Content>;
    return {quantity, std::move(scope), &form_of<Plain>, std::const_pointer_cast<Plain>(content)};
  }

  template <class Content>
  bool is() const {
    return form == &form_of<std::remove_const_t<Content>>;
  }
  template <class Content>
  Content& as() const {
    assert(is<Content>());
    return *static_cast<Content*>(content.get());
  }
  template <class Content>
  std::shared_ptr<Content> share() const {
    assert(is<Content>());
    return std::static_pointer_cast<Content>(content);
  }

  Quantity quantity = Quantity::outcome;
  Scope scope;
  const Form* form = nullptr;
  std::shared_ptr<void> content;

  // What it rests on. A fact that is made from another has that one's, unless it brings its own.
  Basis basis = Basis::theorem;
  std::shared_ptr<const Certificate> certificate;
  std::shared_ptr<Conjecture> conjecture;
  const Game* game = nullptr;  ///< Whose rules its numbers and names are those of.

  /// The long work, if there is any, that comes before the fact is used.
  std::function<void()> prepare;
  double work_each = 0;  ///< To look at one position of a box.
};

}  // namespace boyi
