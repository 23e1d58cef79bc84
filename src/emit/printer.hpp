// A printer spells a plan out in one language. Another language needs one more of these.
#pragma once

#include "emit/plan.hpp"

namespace boyi {

struct Printer {
  std::string_view language;
  /// If not, a `number` has 64 bits and a `wide` 128, and the plan must keep within those.
  bool has_big_integers = false;
  /// Of a search: to try one move in an array, and to keep one position in a table.
  double seconds_per_move = 0;
  double bytes_per_cell = 0;
  /// Whether the language, its library or a helper may mean something by the name.
  bool (*is_reserved)(const std::string& name) = nullptr;
  std::string (*print)(const ProgramPlan& plan) = nullptr;
};

extern const Printer cpp_printer;
extern const Printer python_printer;

// What the printers share.

/// A function that a plan may call without having it. Every printer has these:
///
///   stop(text)  no_value()  at_least(n, least)  nonzero(n)  item_at(list, i)  write_list(list)
///   taken(list, amount, places)  reversed_list(list)  sorted_list(list or lists)  pop(list or
///   lists) without_zeros(list)  joined(list, list)  tail(list, start)  contains(list, n)
///   rank(list, n) digits(n, base)  divisors(n)  subsets(size)  primes_upto(n)  mex(list)
///   grow(cells, size)  look_up(table, list)  store(table, list, n)
///   has_word()  has_word_on_line()  read_number(largest)  skip_word()  read_end()  skip_lines()
///
/// and those of data_helpers.cpp. One without big integers has these too:
///
///   at_most(n, most)  fit(wide)  fit_or_none(wide)  times_root(x, c)
struct Helper {
  std::string name;
  std::string needs;  ///< Other helpers, with spaces between. They come before it in the table.
  std::string code;
};

/// The code of the helpers that have these names, and of those that they need.
std::vector<std::string> helper_code(const std::vector<Helper>& table, std::set<std::string> names);

/// The helpers of each language, from its own file.
std::vector<Helper> cpp_helpers(const Reading& reading);
std::vector<Helper> python_helpers(const Reading& reading);
std::vector<Helper> cpp_data_helpers();
std::vector<Helper> python_data_helpers();

/// A program keeps a graph in an array, by its vertices.
inline constexpr int largest_program_vertex = 2'000'000;

/// The inside of a string literal, in which the text stays text. `spell` writes a byte that is not
/// to be shown as it is.
std::string escaped(std::string_view text, std::string (*spell)(unsigned char byte));
std::string cpp_string(std::string_view text);
std::string python_string(std::string_view text);

/// Lines of comment, in which the text stays text.
std::string commented(std::string_view text, std::string_view sign);

/// The numbers with commas, on indented lines of a fair length.
std::string number_lines(const std::vector<std::string>& numbers);

/// How tightly a printed expression binds, from the tightest. What readers or compilers might doubt
/// is `loose`, and gets brackets.
enum class Binding { atom, product, sum, comparison, negation, both, either, loose };

struct Spelled {
  std::string bracketed_beyond(Binding most) const {
    return binding > most ? "(" + text + ")" : text;
  }

  std::string text;
  Binding binding = Binding::atom;
};

/// `x sign y`. An order is turned round if it would start with a constant.
Spelled infix(const Code& operation, std::string_view sign, Spelled x, Spelled y);

}  // namespace boyi
