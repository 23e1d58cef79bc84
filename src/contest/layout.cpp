// `LayoutParser` reads the text of a layout.
#include "contest/layout.hpp"

#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "contest/line_formats.hpp"
#include "language/bounds.hpp"
#include "language/expression_parser.hpp"
#include "language/lowering.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using LayoutItem = Layout::Item;
using Repeat = LayoutItem::Repeat;

constexpr std::size_t longest_layout = 10'000;
constexpr int deepest_layout = 20;
constexpr std::size_t digits_of_scanned_number = 19;

void visit_items(const LayoutItem& item, const std::function<void(const LayoutItem&)>& visit) {
  visit(item);
  for (const LayoutItem& inner : item.items) visit_items(inner, visit);
}

class LayoutParser {
 public:
  LayoutParser(std::string_view text, const GameFamily& game, const Limits& limits, Layout& layout)
      : budget_(limits),
        tokens_("`input`", spaced(text)),
        game_(game),
        shape_(game.shape()),
        names_(given_names(shape_)),
        layout_(layout) {}

  void parse() {
    layout_.whole.id = layout_.item_count++;
    read_items(layout_.whole, "", 0, false);
    if (!layout_.whole.holds_cases)
      tokens_.fail(tokens_.all()[0],
                   phrase("put one case in braces, as in '{{{}}}...'", fmt::join(names_, " ")));
    list_fields();
    settle(layout_.whole, {}, false);
  }

  /// Refuses a layout that would be read otherwise than it seems to say.
  void check_names() const {
    layout_.for_each([&](const LayoutItem& item) {
      check_count(item);
      if (item.variable && !item.field) check_is_a_count(item);
      check_data(item);
    });
  }

 private:
  /// What a group has that no group in it has taken.
  using Loose = std::vector<std::pair<LayoutItem*, bool>>;  // A word, and whether it repeats.

  static std::string spaced(std::string_view text) {
    std::string plain = plain_text(text);
    for (std::size_t at = 0; (at = plain.find("…")) != std::string::npos;)
      plain.replace(at, 3, "...");
    std::ranges::replace_if(
        plain, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return plain;
  }

  void read_items(LayoutItem& group, std::string_view closing, int depth, bool in_case) {
    if (depth > deepest_layout)
      tokens_.fail(tokens_.peek(), phrase("groups are nested more than 20 deep"));
    do {
      LayoutItem& item = group.items.emplace_back();
      item.id = layout_.item_count++;
      item.token = tokens_.peek();
      if (tokens_.accept("{")) {
        if (in_case)
          tokens_.fail(item.token,
                       phrase("a case cannot hold another; a part goes in round brackets"));
        item.kind = LayoutItem::Kind::one_case;
        if (tokens_.peek(1).text == "=") {
          read_made_case(item);
        } else {
          read_items(item, "}", depth + 1, true);
        }
        item.holds_cases = true;
      } else if (tokens_.accept("(")) {
        read_items(item, ")", depth + 1, in_case);
      } else {
        read_word(item, closing);
      }
      read_repeat(item);
      if (item.is_word() && item.variable) known_ = std::max(known_, *item.variable + 1);
      group.holds_cases = group.holds_cases || item.holds_cases;
      tokens_.accept(",");
    } while (closing.empty() ? !tokens_.at_end() : !tokens_.accept(closing));
  }

  void read_word(LayoutItem& item, std::string_view closing) {
    if (item.token.kind != Token::Kind::name)
      tokens_.fail_expected(tokens_.at_end() && !closing.empty() ? fmt::format("'{}'", closing)
                                                                 : tr("a name, '_', '(' or '{'"));
    item.kind = LayoutItem::Kind::word;
    tokens_.next();
    const Token& after = tokens_.peek();
    item.is_letters = item.token.text == "word" && after.text == "(" &&
                      tokens_.peek(2).text == ")" &&
                      after.column == item.token.column + item.token.text.size();
    if (item.is_letters) {
      tokens_.next();
      item.token = tokens_.next();
      tokens_.next();
    }
    if (item.token.text == "_") return;
    item.variable =
        std::ranges::find(layout_.variables, item.token.text) - layout_.variables.begin();
    if (item.variable == layout_.variables.size()) layout_.variables.push_back(item.token.text);
  }

  /// Only what was read before the item can count it.
  NameScope scope_before(const LayoutItem& item) const {
    NameScope scope{.variables = layout_.variables};
    scope.variables.resize(item.is_word() ? known_ : first_variable_in(item));
    return scope;
  }

  /// The rest of `{n = A..B}`.
  void read_made_case(LayoutItem& item) {
    const NameScope scope = scope_before(item);
    LayoutItem& word = item.items.emplace_back();
    word.id = layout_.item_count++;
    word.token = tokens_.peek();
    read_word(word, "}");
    tokens_.expect("=");
    word.start = lowered(ExpressionParser(tokens_, scope).expression(), budget_);
    tokens_.expect("..");
    const Expr last = lowered(ExpressionParser(tokens_, scope).expression(), budget_);
    tokens_.expect("}");
    if (word.variable) known_ = std::max(known_, *word.variable + 1);
    const Expr count = Sum{1}.add(last, 1).add(*word.start, -1).expr();
    const bool is_natural = count.op == Op::variable;
    item.count = is_natural ? count : Expr::make(Op::max, count, {});
    item.repeat = Repeat::counted;
  }

  void read_repeat(LayoutItem& item) {
    if (item.repeat != Repeat::once) {
      // It has said how often it comes.
    } else if (tokens_.accept("..")) {
      if (!tokens_.accept("."))
        tokens_.fail(tokens_.peek(), phrase("write three points, as in '{a b}...'"));
      item.repeat = Repeat::endless;
    } else if (tokens_.accept("[")) {
      const NameScope scope = scope_before(item);
      item.count = lowered(ExpressionParser(tokens_, scope).expression(), budget_);
      tokens_.expect("]");
      item.repeat = Repeat::counted;
    }
    if (item.repeat != Repeat::once && (tokens_.peek().text == "[" || tokens_.peek().text == ".."))
      tokens_.fail(tokens_.peek(), phrase("put the item in round brackets to repeat it again"));
  }

  /// How many variables were read before the group.
  std::size_t first_variable_in(const LayoutItem& group) const {
    std::size_t count = 0;
    layout_.for_each([&](const LayoutItem& item) {
      if (item.id < group.id && item.variable) count = std::max(count, *item.variable + 1);
    });
    return count;
  }

  bool is_read(const std::string& name) const {
    return std::ranges::count(layout_.variables, name) > 0;
  }

  void list_fields() {
    const bool has_list = shape_.names.empty();
    layout_.width = has_list ? names_.size() : shape_.given();
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (is_read(names_[i])) layout_.width = std::max(layout_.width, i + 1);
    }
    // What has a preset may be left out, in a case that reads something else.
    const auto is_read_here = [&](const std::string& name) { return is_read(name); };
    const bool reads_more =
        std::ranges::any_of(game_.parameters, is_read_here) || (has_list && names_.size() > 1);
    const std::size_t last_slot = has_list ? position_names(shape_).size() - 1 : 0;
    if (shape_.is_preset(last_slot) && reads_more && !is_read(names_[layout_.width - 1]))
      --layout_.width;
    for (std::size_t i = 0; i < layout_.width; ++i)
      layout_.fields.push_back({names_[i], has_list && i + 1 == names_.size()});
    for (const std::string& name : game_.parameters) {
      const ParameterKind kind = game_.kind_of(name);
      if (is_read(name)) layout_.fields.push_back({name, kind != ParameterKind::number, kind});
    }
  }

  std::optional<std::size_t> field_of(const LayoutItem& word) const {
    const auto found = std::ranges::find(layout_.fields, word.token.text, &Layout::Field::name);
    if (!word.is_word() || found == layout_.fields.end()) return std::nullopt;
    return found - layout_.fields.begin();
  }

  /// `outer` has the fields that the groups round it name.
  Loose settle(LayoutItem& group, std::set<std::size_t> outer, bool in_case) {
    const bool is_case = group.kind == LayoutItem::Kind::one_case;
    in_case = in_case || is_case;
    for (LayoutItem& item : group.items) {
      item.field = field_of(item);
      if (item.field && in_case) outer.insert(*item.field);
    }
    Loose loose;
    bool has_met_case = false;
    for (LayoutItem& item : group.items) {
      for (const auto& [word, repeats] :
           item.is_word() ? Loose{{&item, false}} : settle(item, outer, in_case)) {
        if (!word->field) continue;
        if (has_met_case)
          tokens_.fail(word->token,
                       phrase("{} comes after the case that needs it; put it in the braces",
                              quote(word->token.text)));
        loose.emplace_back(word, repeats || item.repeat != Repeat::once || item.is_letters);
        if (!in_case) outer.insert(*word->field);
      }
      has_met_case = has_met_case || item.holds_cases;
      group.holds_parts = group.holds_parts || item.holds_parts;
      layout_.is_sum =
          layout_.is_sum || (in_case && item.holds_parts && item.repeat != Repeat::once);
    }
    std::map<std::size_t, bool> own;
    for (const auto& [word, repeats] : loose)
      own[*word->field] = repeats || own.contains(*word->field);
    for (const auto& one : own) outer.insert(one.first);
    group.makes_parts = in_case && makes_parts(group, own, outer);
    group.holds_parts = group.holds_parts || group.makes_parts;
    if (!group.holds_parts) return loose;

    for (const auto& [word, repeats] : loose) {
      word->owner = group.id;
      if (in_case || !own.at(*word->field) || layout_.fields[*word->field].is_list) continue;
      tokens_.fail(word->token,
                   phrase("{} repeats outside the braces, so a case would have only its "
                          "last value; put it in the braces",
                          quote(word->token.text)));
    }
    for (const auto& [field, repeats] : own) {
      group.owned.push_back({field, repeats});
      layout_.is_sum =
          layout_.is_sum || (group.makes_parts && repeats && !layout_.fields[field].is_list);
    }
    makers_ += group.makes_parts ? 1 : 0;
    layout_.is_sum = layout_.is_sum || makers_ > 1;
    if (is_case) makers_ = 0;
    return {};
  }

  bool makes_parts(const LayoutItem& group, const std::map<std::size_t, bool>& own,
                   const std::set<std::size_t>& seen) const {
    const bool is_case = group.kind == LayoutItem::Kind::one_case;
    const bool has_number = !own.empty() && own.begin()->first < layout_.width;
    const std::size_t last = layout_.width - 1;
    if (group.holds_parts && !has_number) return false;
    for (std::size_t i = 0; i < layout_.fields.size(); ++i) {
      if (seen.contains(i) || i >= layout_.width) continue;
      if (!is_case || group.holds_parts) return false;
      tokens_.fail(group.token,
                   phrase("this case lacks {}; a position is {}{}", names_[i],
                          fmt::join(names_, " "), layout_.fields[last].is_list ? "[COUNT]" : ""));
    }
    if (is_case && !group.holds_parts) return true;
    return has_number && (!layout_.fields[last].is_list || (own.contains(last) && own.at(last)));
  }

  void check_count(const LayoutItem& item) const {
    for (std::size_t i = 0; i < layout_.variables.size(); ++i) {
      if (!item.count.uses(i, i + 1)) continue;
      const std::string& name = layout_.variables[i];
      if (item.holds_cases && !item.makes_cases() &&
          std::ranges::count(game_.parameters, name) > 0) {
        tokens_.fail(item.token,
                     phrase("{} counts these cases, but is a parameter of the game; give "
                            "the count another name",
                            quote(name)));
      }
      visit_items(item, [&](const LayoutItem& word) {
        if (item.holds_cases || !word.field || word.variable != i) return;
        tokens_.fail(word.token, phrase("{} cannot repeat by itself; give the count another name",
                                        quote(name)));
      });
    }
  }

  void check_data(const LayoutItem& word) const {
    const ParameterKind kind = layout_.kind_of(word);
    if (word.is_letters && (!word.field || !layout_.fields[*word.field].is_list || is_graph(kind)))
      tokens_.fail(word.token, phrase("the letters of a word go into a list, and {} is none",
                                      quote(word.token.text)));
    if ((is_data(kind) || word.is_letters) &&
        (word.start || layout_.counted_by(*word.variable) != nullptr))
      tokens_.fail(word.token,
                   phrase("{} is a list or a graph, and can be no count", quote(word.token.text)));
  }

  /// A name that is not the game's is of no use but to count what follows.
  void check_is_a_count(const LayoutItem& word) const {
    assert(word.variable && !word.field);
    bool is_used = false;
    layout_.for_each([&](const LayoutItem& item) {
      const auto uses_it = [&](const Expr& expr) {
        return expr.uses(*word.variable, *word.variable + 1);
      };
      if (item.id > word.id && (uses_it(item.count) || uses_it(item.start.value_or(Expr()))))
        is_used = true;
    });
    if (is_used) return;
    Names known = names_;
    known.insert(known.end(), game_.parameters.begin(), game_.parameters.end());
    for (const std::string& name : known) {
      if (lower_case(name) == lower_case(word.token.text))
        tokens_.fail(word.token, phrase("the game's name is {}; write that, or '_' to skip a word",
                                        quote(name)));
    }
    tokens_.fail(word.token,
                 phrase("{} is in no later count, and this game's names are {}; write one "
                        "of them, or '_' to skip a word",
                        quote(word.token.text), fmt::join(known, ", ")));
  }

  Budget budget_;
  Tokens tokens_;
  const GameFamily& game_;
  Shape shape_;
  Names names_;
  Layout& layout_;
  std::size_t known_ = 0;  // How many variables have been read.
  int makers_ = 0;         // Of parts, in the case in hand.
};

}  // namespace

Layout::Layout(const GameFamily& game, const BatchOptions& options,
               std::optional<std::size_t> heaps, Use use)
    : is_batch_by_lines(use == Use::batch && !options.input),
      is_counted(options.counted),
      until(end_words(options.until)) {
  if (options.counted && !options.columns.empty())
    throw InputError(phrase("`counted` and `columns` exclude each other"));
  if (options.input && (options.cases || options.counted || !options.columns.empty()))
    throw InputError(phrase(
        "`input` describes the whole input, so it takes no `cases`, `counted` or `columns`"));
  std::string text = options.input.value_or("");
  if (text.size() > longest_layout)
    throw InputError(phrase("`input` has 10,000 characters at most"));
  const Shape shape = game.shape();
  if (!options.input) {
    text = spelled_as_layout(game, options, heaps, *this);
    if (options.counted && !options.cases && until.empty()) until = {"0"};
  }
  if (use != Use::batch && !column_order.empty())
    throw InputError(phrase("here `columns` must have the position's numbers in their order"));
  if (!until.empty() && all_digits(until[0]) && until[0].size() <= digits_of_scanned_number)
    first_end_number = std::stoull(until[0]);
  LayoutParser parser(text, game, options.limits, *this);
  parser.parse();
  if (options.input) parser.check_names();
  by_lines = !options.input && !options.counted && options.columns.empty() &&
             (shape.separate || shape.names.empty() || (shape.defaults > 0 && !heaps));
  if (by_lines && shape.defaults == 0) {
    whole.items.back().items.back().repeat = Item::Repeat::line;
    whole.items.back().owned.back().repeats = true;
    is_sum = shape.separate;
  }
  bool is_endless = false;
  for_each(
      [&](const Item& item) { is_endless = is_endless || item.repeat == Item::Repeat::endless; });
  if (!until.empty() && !is_endless && options.input)
    throw InputError(phrase("`until` ends an item with '...', and `input` has none"));
}

bool Layout::Item::has_repeated_cases() const {
  return std::ranges::any_of(
      items, [](const Item& item) { return item.repeats_cases() || item.has_repeated_cases(); });
}

void Layout::for_each(const std::function<void(const Item&)>& visit) const {
  visit_items(whole, visit);
}

const Layout::Item* Layout::counted_by(std::size_t variable) const {
  const Item* found = nullptr;
  for_each([&](const Item& item) {
    if (found == nullptr && item.count.uses(variable, variable + 1)) found = &item;
  });
  return found;
}

std::vector<std::string> end_words(std::string_view text) {
  std::string plain = plain_text(text);
  std::ranges::replace_if(
      plain, [](char c) { return is_blank(c) || c == '\n' || c == '\r' || c == ','; }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(plain, ' ')) {
    if (!word.empty())
      words.push_back(all_digits(word) ? parse_number(word).get_str() : std::string(word));
  }
  return words;
}

}  // namespace boyi
