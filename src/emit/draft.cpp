#include "emit/draft.hpp"

namespace boyi {

// The game's names are given out first, so that they stay as they are.
Draft::Draft(const EmitJob& emit_job, Number largest)
    : Coder(emit_job.printer), job(emit_job), bound(std::move(largest)) {
  for (const std::string& name : job.layout.variables) names.users(name);
  for (const std::string& name : job.shape().names) names.users(name);
  keeps_signs = job.has_data() || job.shape().has_scores;
}

// A game of the catalogue takes its graph as a list.
Code Draft::variable_for(const Layout::Field& field) {
  Code variable =
      Code::named(names.users(field.name), field.is_list ? Code::Type::list : Code::Type::number);
  if (!is_data(field.kind)) return variable.within(0, bound);
  const Number most = std::min<Number>(bound, to_number(word_limit - 1));
  if (!is_graph(field.kind)) return variable.within(-most, most);
  if (job.rules() != nullptr) variable.type = Code::Type::lists;
  return variable.within(0, std::min<Number>(bound, largest_program_vertex));
}

Code Draft::has_new_data() {
  Code flag = local("has_new_data", Code::Type::truth);
  const auto is_it = [&](const Global& one) { return one.variable.name == flag.name; };
  if (std::ranges::none_of(plan.globals, is_it)) plan.globals.push_back({"", flag});
  return flag;
}

Function Draft::begin_unchecked(const std::string& name, Code::Type result) {
  variables.clear();
  for (std::size_t i = 0; i < job.parameters().size(); ++i)
    variables[EmitJob::parameter_slot + i] = variable_for(job.parameters()[i]);
  return {.name = names.fresh(name), .result = result, .parameters = parameters()};
}

Function Draft::begin(const std::string& name, Code::Type result, const Names& own_names,
                      bool has_list) {
  Function made = begin_unchecked(name, result);
  const RuleFile* rules = job.rules();
  for (std::size_t i = 0; rules != nullptr && i < rules->requirements.size(); ++i) {
    const Expr& test = rules->requirements[i].test;
    if (!test.uses(0, EmitJob::parameter_slot)) assume(test);
  }
  for (std::size_t i = 0; i < own_names.size(); ++i) {
    Code number = Code::named(names.users(own_names[i])).within(0, bound);
    if (has_list && i + 1 == own_names.size()) number.type = Code::Type::list;
    if (reach && i < reach->highs.size()) {
      number.high = reach->highs[i];
    } else if (rules != nullptr && !rules->defaults.empty() && i >= rules->given() &&
               i >= job.layout.width) {
      const Code start = value(rules->defaults.at(i - rules->given()));
      number.high = std::max<Number>(job.layout.by_lines ? bound : Number(0), start.high);
      if (start.high > largest_plain_number()) number.type = start.type;
    }
    variables[i] = number;
  }
  made.parameters = concatenated(numbers(own_names.size()), made.parameters);
  return made;
}

Codes Draft::numbers(std::size_t width) const {
  Codes found;
  for (std::size_t i = 0; i < width; ++i) found.push_back(variables.at(i));
  return found;
}

Codes Draft::parameters() const {
  Codes found;
  for (std::size_t i = 0; i < job.parameters().size(); ++i)
    found.push_back(variables.at(EmitJob::parameter_slot + i));
  return found;
}

void Draft::bind(const Codes& own_numbers, const Codes& own_parameters) {
  variables.clear();
  for (std::size_t i = 0; i < own_numbers.size(); ++i) variables[i] = own_numbers[i];
  for (std::size_t i = 0; i < own_parameters.size(); ++i)
    variables[EmitJob::parameter_slot + i] = own_parameters[i];
}

bool Draft::is_sorted(std::size_t width, bool has_list) const {
  const RuleFile* own = job.game.ruleset().written();
  return own != nullptr && own->unordered && !has_list &&
         (own->has_list ? own->width() == 1 : width == own->width());
}

Code Draft::tidied_list(Code heaps) const {
  const RuleFile* own = job.game.ruleset().written();
  const auto by_helper = [&](const char* name) {
    heaps = Code::call(name, heaps.type, {heaps}).within(heaps.low, heaps.high);
  };
  if (own != nullptr && own->positive) by_helper("without_zeros");
  if (own != nullptr && own->unordered) by_helper("sorted_list");
  return heaps;
}

void Draft::tidy(Block& block, std::size_t width, bool has_list) {
  const Codes own = numbers(width);
  if (has_list && tidied_list(own.back()).kind == Code::Kind::call)
    block.assign(own.back(), tidied_list(own.back()));
  if (!is_sorted(width, has_list)) return;
  for (std::size_t end = width; end > 1; --end) {
    for (std::size_t i = 1; i < end; ++i) {
      if (own[i - 1].type != own[i].type)
        throw Inexpressible(
            phrase("the range is too large for a table; `upto` gives a smaller one"));
      block.when(own[i] < own[i - 1]).exchange(own[i - 1], own[i]);
    }
  }
  const Number high = std::ranges::max(own, {}, &Code::high).high;
  for (std::size_t i = 0; i < width; ++i) variables.at(i).high = high;
}

Codes Draft::tidied(Codes position) {
  const bool has_list = position.back().type == Code::Type::list;
  if (has_list) position.back() = tidied_list(position.back());
  if (!is_sorted(position.size(), has_list)) return position;
  const Code all = row(position);
  for (std::size_t i = 0; i < position.size(); ++i) {
    const Code own = position.size() == 2
                         ? Code::operation(i == 0 ? Op::min : Op::max, all.args)
                         : Code::call("sorted_list", Code::Type::list, {all})[Code::constant(i)];
    position[i] = own.within(0, all.high);
  }
  return position;
}

Code Draft::row(Codes position) {
  for (Code& number : position) number = narrow(number);
  if (position.back().type != Code::Type::list) return list_of(std::move(position));
  Code heaps = position.back();
  position.pop_back();
  if (position.empty()) return heaps;
  return Code::call("joined", Code::Type::list, {list_of(std::move(position)), heaps});
}

}  // namespace boyi
