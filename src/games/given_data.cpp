#include "games/given_data.hpp"

#include <fmt/ranges.h>

#include "input/data_files.hpp"

namespace boyi {
namespace {

/// A list of no more numbers is written into the rules, where the prover can read it.
constexpr std::size_t longest_written_list = 256;

void check_form(const std::string& name, DataSetting::Form form, ParameterKind kind) {
  using enum DataSetting::Form;
  if (form != numbers && !is_graph(kind))
    throw InputError(phrase("{} is no graph, so it takes no pairs", name));
  if (form == edges && kind == ParameterKind::arcs)
    throw InputError(phrase("{} has arcs, so it needs a directed graph", name));
  if (form == arcs && kind == ParameterKind::edges)
    throw InputError(phrase("{} has edges, so it needs an undirected graph", name));
}

}  // namespace

GivenValues given_values(const GameOptions& options,
                         const std::map<std::string, ParameterKind>& kinds, Budget& budget) {
  GivenValues values = {options.settings};
  for (const auto& [name, given] : options.data) {
    if (!kinds.contains(name)) {
      values.settings[name];
      continue;
    }
    const ParameterKind kind = kinds.at(name);
    check_form(name, given.form, kind);
    std::vector<Word> numbers = given.file.empty() ? given.numbers
                                : is_graph(kind)
                                    ? read_edges(given.file, budget, Data::max_items)
                                    : read_numbers(given.file, budget, Data::max_items);
    if (is_graph(kind) || (is_data(kind) && numbers.size() > longest_written_list)) {
      values.settings.erase(name);
      values.data[name] = std::make_shared<Data>(kind, std::move(numbers));
      budget.require_memory(static_cast<double>(values.data[name]->bytes()));
    } else {
      values.settings[name] = numbers.empty() ? "{}" : fmt::to_string(fmt::join(numbers, ","));
    }
  }
  return values;
}

}  // namespace boyi
