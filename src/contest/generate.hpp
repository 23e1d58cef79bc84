// Inputs for a layout, case by case.
#pragma once

#include "boyi/contest.hpp"
#include "contest/layout.hpp"

namespace boyi {

struct MadeCase {
  std::string text;
  std::map<std::size_t, Position> header;  ///< What the items round it had read, by their ids.
  Number size;                             ///< The sum of its numbers, and how many they are.
};

class InputMaker {
 public:
  /// The options must outlive it.
  InputMaker(std::string_view game, const GenerateOptions& options);
  ~InputMaker();

  /// Writes one input, with so many cases if the layout allows that. `keep` may be empty.
  void make(std::size_t count, const Number& upto, std::size_t heaps, const Writer& write,
            const std::function<void(MadeCase)>& keep);

  /// An input that has these cases alone, or repeats them if the layout needs more.
  std::string text_of(std::span<const MadeCase> cases) const;

  const Layout& layout() const;

  /// The most parts in a case, or the longest list.
  std::size_t heaps() const;

 private:
  class Source;
  std::unique_ptr<Source> source_;
};

}  // namespace boyi
