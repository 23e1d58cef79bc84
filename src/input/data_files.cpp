#include "input/data_files.hpp"

#include <algorithm>

#include "base/function_ref.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "input/position_line.hpp"
#include "input/text_input.hpp"

namespace boyi {
namespace {

/// Whether a word starts as a number does, and is no date; or is made of digits and of letters that
/// pass for them.
bool is_like_a_vertex(std::string_view word) {
  if (is_digit(word[0])) return word.find_first_of("-/:") == std::string_view::npos;
  return word.find_first_not_of("0123456789lIOo") == std::string_view::npos;
}

/// Whether a heading could as well be an edge with a slip in it, as "l 0" and "edge 1,2" could.
bool is_like_an_edge(std::string_view heading) {
  std::string plain = plain_text(heading);
  plain.resize(std::min(plain.find('#'), plain.size()));
  const auto is_separator = [](char c) {
    return is_blank(c) || std::string_view(",;\"'()[]{}").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(plain, is_separator, ' ');
  std::vector<std::string_view> words = split(plain, ' ');
  std::erase(words, "");
  if (words.size() == 3) return all_digits(words[1]) && all_digits(words[2]);
  return words.size() == 2 && std::ranges::any_of(words, is_like_a_vertex);
}

/// `read` adds the numbers of a line to those so far.
std::vector<Word> read_by_lines(const std::string& path, Budget& budget,
                                FunctionRef<void(std::string_view, std::vector<Word>&)> read) {
  TextInput input(file_reader(path));
  std::vector<Word> words;
  try {
    while (const std::optional<std::string_view> line = input.next_line()) {
      budget.require_memory(2.0 * sizeof(Word) * static_cast<double>(words.size()));
      read(*line, words);
    }
  } catch (const InputError& error) {
    throw InputError(placed({path, input.line_number()},
                            fmt::format("{}:{}: ", path, input.line_number()) + error.words()));
  }
  return words;
}

}  // namespace

std::vector<Word> read_edges(const std::string& path, Budget& budget, std::size_t most) {
  Position numbers;
  std::string spaced;
  const auto read = [&](std::string_view written, std::vector<Word>& ends) {
    budget.reached("edges", ends.size() / 2);
    std::string_view line = written;
    if (const std::size_t arrow = line.find("->"); arrow != std::string_view::npos)
      line = spaced.assign(line).replace(arrow, 2, " ");
    if (ends.empty() && is_heading(line)) {
      if (!is_like_an_edge(line)) return;
      throw InputError(
          phrase("{} may be an edge or a title; write an edge as two numbers, or put # "
                 "before a title",
                 quote(written)));
    }
    read_position(line, numbers, budget);
    if (numbers.empty()) return;
    if (numbers.size() != 2) throw InputError(phrase("{} is not a pair 'from to'", quote(line)));
    if (!is_small(numbers)) throw InputError(phrase("a vertex must be below 2^62"));
    if (ends.size() / 2 == most) throw InputError(phrase("a graph has 10^6 edges at most"));
    ends.insert(ends.end(), {to_word(numbers[0]), to_word(numbers[1])});
  };
  std::vector<Word> ends = read_by_lines(path, budget, read);
  if (ends.empty()) {
    throw InputError(
        phrase("{} has no edges; write a pair of vertex numbers on each line", quote(path)));
  }
  return ends;
}

std::vector<Word> read_numbers(const std::string& path, Budget& budget, std::size_t most) {
  Position numbers;
  const auto read = [&](std::string_view line, std::vector<Word>& words) {
    if (words.empty() && is_heading(line)) {
      if (std::ranges::none_of(plain_text(line), is_digit)) return;
      throw InputError(phrase("{} may be numbers or a title; put # before a title", quote(line)));
    }
    read_integers(line, numbers, budget);
    if (numbers.size() == 1 &&
        plain_text(line.substr(0, line.find('#'))).find('(') != std::string::npos) {
      throw InputError(
          phrase("{} may be a negative number; write a minus sign, or no brackets", quote(line)));
    }
    if (!is_small(numbers))
      throw InputError(phrase("the numbers of a list must be below 2^62 in size"));
    if (words.size() + numbers.size() > most)
      throw InputError(phrase("a list has 10^6 numbers at most"));
    std::ranges::transform(numbers, std::back_inserter(words), to_word);
  };
  std::vector<Word> words = read_by_lines(path, budget, read);
  if (words.empty()) throw InputError(phrase("{} has no numbers", quote(path)));
  return words;
}

}  // namespace boyi
