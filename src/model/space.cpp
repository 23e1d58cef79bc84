#include "model/space.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "language/parser.hpp"
#include "language/printer.hpp"
#include "model/spelled_out.hpp"

namespace boyi {
namespace {

/// The sum of so many heaps of a game that does not split, as one game.
RuleFile side_by_side(const RuleFile& heap, const Names& names) {
  RuleFile sum{.names = names};
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::vector<Expr> slots = variable_row(RuleFile::max_width, names.size());
    slots.insert(slots.begin(), Expr::variable(i));
    RuleFile part = heap;
    part.transform([&](const Expr& expr) { return expr.with_variables(slots); });
    sum.requirements.insert(sum.requirements.end(), part.requirements.begin(),
                            part.requirements.end());
    for (Rule& rule : part.rules) {
      const Expr moved = rule.targets[0][0];
      rule.targets[0] = variable_row(names.size());
      rule.targets[0][i] = moved;
      for (const Condition& ending : part.endings)
        rule.condition =
            Expr::make(Op::both, Expr::make(Op::equal, ending.test, {}), rule.condition);
      sum.rules.push_back(std::move(rule));
    }
  }
  return sum;
}

/// Gives rules that boyi has put together their printed text as a source, and binds them.
RuleFile with_source(RuleFile file, const std::string& name, Budget& budget) {
  Source source{.name = name, .text = to_text(file)};
  for (const std::string_view line : split(source.text, '\n')) source.lines.emplace_back(line);
  file.source = std::make_shared<Source>(std::move(source));
  // The statements are printed in this order, one on each line.
  int line = file.position_line = 1;
  for (Condition& requirement : file.requirements) requirement.line = ++line;
  for (Condition& ending : file.endings) ending.line = ++line;
  for (Rule& rule : file.rules) rule.line = ++line;
  return bind_parameters({std::move(file)}, {}, budget);
}

}  // namespace

Space::Space(Game game, std::optional<std::size_t> heaps, Naming naming) : game_(std::move(game)) {
  if (!heaps && shape().names.empty())
    throw InputError(
        phrase("{} has any count of numbers: say how many with `heaps`", game_.name()));
  const std::size_t count =
      heaps.value_or(shape().presets.empty() ? shape().given() : shape().names.size());
  game_.ruleset().check_count(count);
  width_ = count;
  if (naming == Naming::required || !shape().separate) check_has_names();
  if (count == 0) throw InputError(phrase("`heaps` must be 1 at least"));
  if (shape().has_list()) names_ = spelled_out_names(*game_.ruleset().written(), count);
  for (std::size_t i = names_.size(); has_names() && i < count; ++i) {
    names_.push_back(count <= shape().names.size() ? shape().names[i]
                                                   : std::string(1, static_cast<char>('a' + i)));
  }
  if (is_sum()) game_.ruleset().check_can_be_added(game_.misere());
}

void Space::check_has_names() const {
  if (has_names()) return;
  throw InputError(
      phrase("`heaps` may be {} at most{}", max_named,
             shape().separate
                 ? phrase(", but for a count or a sum of losing or winning positions with `upto`")
                 : ""));
}

bool Space::lists_ascending() const {
  if (game_.ruleset().is_function) return is_sum();
  const RuleFile* file = game_.ruleset().written();
  if (file == nullptr || !file->unordered) return false;
  return file->has_list ? file->width() == 1 : width_ == file->width();
}

std::optional<std::size_t> Space::unordered_tail() const {
  if (!shape().has_list()) return std::nullopt;
  const RuleFile& file = *game_.ruleset().written();
  const std::size_t start = file.width() - 1;
  return file.unordered && start > 0 && start + 1 < width() ? std::optional(start) : std::nullopt;
}

Expr Space::parse(Budget& budget, std::string_view text, const std::string& origin, Names more,
                  std::optional<std::size_t> sorted_slot) const {
  const RuleFile* file = game_.ruleset().written();
  for (std::string& name : more) {
    if (file != nullptr && (std::ranges::count(file->parameters, name, &Parameter::name) > 0 ||
                            std::ranges::count(file->definitions, name, &Definition::name) > 0))
      name = names_[0];  // Of equal names the first counts.
  }
  if (shape().has_list()) {
    more.insert(more.begin(), names_.begin() + std::ssize(file->names) - 1, names_.end());
    const Expr expr = parse_expression(budget, text, origin, *file, more);
    if (!sorted_slot) return spelled_out(expr, *file, width(), budget);
    assert(file->width() == 1);
    const Expr apart = expr.with_leaves([&](const Expr& leaf) {
      return leaf.slot == 0 ? leaf : leaf.in_slot(leaf.slot + width());
    });
    return spelled_out(apart, *file, width(), budget).with_leaves([&](const Expr& leaf) {
      return leaf.in_slot(leaf.slot < width() ? leaf.slot + *sorted_slot : leaf.slot - width());
    });
  }
  if (file != nullptr && file->names == all_names())
    return parse_expression(budget, text, origin, *file, more);
  more.insert(more.begin(), all_names().begin(), all_names().end());
  return parse_expression(budget, text, origin, more,
                          file != nullptr ? file->parameters : std::vector<Parameter>());
}

std::optional<RuleFile> Space::as_rules(Budget& budget) const {
  assert(is_sum() || shape().names.empty());
  if (width() > RuleFile::max_width) return std::nullopt;
  const Ruleset& game = game_.ruleset();
  std::optional<RuleFile> rules;
  if (game.rules_for) {
    rules = game.rules_for(names_, budget);
  } else if (shape().has_list()) {
    rules = spelled_out_rules(*game.written(), names_, budget);
  } else if (game.file() != nullptr && !shape().splits) {
    rules = side_by_side(*game.file(), names_);
  }
  if (!rules) return std::nullopt;
  return with_source(std::move(*rules), game.name, budget);
}

}  // namespace boyi
