// What the search of a program knows, and the stack of positions that it is working on.
#pragma once

#include "emit/draft.hpp"

namespace boyi {

/// `solve` goes through the moves of one position, and asks `known` about each. One that is not
/// known goes on the stack, to be solved first, and `solve` then gives up. So nothing recurses.
class SearchStore {
 public:
  static constexpr int not_known = -1;

  /// The draft must follow moves.
  explicit SearchStore(Draft& draft);

  /// Gives `body` what is known of the part, which is not negative. If nothing is, `solve` gives
  /// up, at once or in `finish`.
  void look_at(Block& block, const Codes& part, bool may_go_on,
               FunctionRef<void(Block&, const Code&)> body);
  /// At the start of `solve`, and before its last return.
  void begin(Block& block);
  void finish(Block& block);

  /// Defines the function that solves a position, and gives `result` of what `solve` says of it.
  std::string define_search(const std::string& name, const std::string& solve,
                            FunctionRef<Code(const Code&)> result);

 private:
  using Type = Code::Type;

  Code side(std::size_t i) const { return Code::constant(draft_.reach->highs[i] + 1); }
  Code key_of(const Codes& numbers);
  Codes numbers_of(const Code& key) const;
  Code stored(const Code& key, const Codes& numbers) const;
  void store(Block& block, const Code& key, const Code& value) const;
  void define_known();
  void forget(Block& body);

  Draft& draft_;
  const RuleFile& rules_;
  /// A pass of `solve` may put as many positions on the stack as it finds known, and one more. So a
  /// vertex with many neighbours takes few passes. Otherwise it gives up at the first.
  bool is_patient_;
  Code solved_;
  Code stack_;
  Code room_;
  std::string known_;
};

}  // namespace boyi
