// The package's `Answer`, `Move` and `Part`, to and from the library's.
#pragma once

#include "game.hpp"

namespace boyi::python {

/// Finds the `boyi.Game` of each of the library's parts.
class Owners {
 public:
  Owners() = default;
  /// For parts of this game alone.
  explicit Owners(nb::handle game) : first_(game) {}

  /// Reads a sequence of `boyi.Part`, which must outlive this object.
  std::vector<Part> read_parts(nb::handle parts);
  nb::object parts_to_python(const std::vector<Part>& parts) const;

  /// Null unless all the parts are of one game.
  NativeGame* only_game() const { return first_ && others_.empty() ? &native_of(first_) : nullptr; }

 private:
  nb::handle first_;
  std::map<const Ruleset*, nb::handle> others_;
};

Move move_of(nb::handle move);
nb::object move_to_python(const Move& move);
nb::object outcome_to_python(Player outcome);

void bind_answers(nb::module_& module);

}  // namespace boyi::python
