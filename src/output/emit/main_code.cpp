// The layout as loops that read. A part is judged as soon as its fields are in, so a program stores
// only what the layout forces it to.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "output/emit/decider.hpp"

namespace boyi {
namespace {

class MainWriter {
 public:
  MainWriter(const EmitJob& job, const Decider& decider, CppWriter& cpp)
      : job_(job),
        layout_(job.layout),
        decider_(decider),
        cpp_(cpp),
        adds_(decider.kind == Decider::Kind::grundy) {
    for (const std::string& word : layout_.until)
      end_.push_back(all_digits(word) && Number(word) <= largest_cpp_number() ? word : "-1");
    layout_.for_each([&](const Item& item) {
      looks_ahead_ = looks_ahead_ || (item.repeat == Item::Repeat::endless && leading(item) == 0);
    });
    looks_ahead_ = looks_ahead_ && !layout_.by_lines;
  }

  std::string code() {
    layout_.by_lines ? read_lines() : read_group(layout_.whole, 0);
    std::vector<std::string> start = {looks_ahead_ ? lookahead_code() : "", "int main() {"};
    if (job_.options.batch.skip > 0) {
      start.push_back(
          fmt::format("for (Number left = {}, c = 0; left > 0 && c != EOF;) left -= (c = "
                      "std::getchar()) == '\\n';",
                      std::min<std::uint64_t>(job_.options.batch.skip, word_limit)));
    }
    if (std::ranges::count(job_.pieces, Printed::Field::number, &Printed::field) > 0)
      declared_.emplace_back("number = 0");
    if (!declared_.empty()) start.push_back(fmt::format("Number {};", fmt::join(declared_, ", ")));
    if (!lists_.empty())
      start.push_back(fmt::format("{} {};", cpp_.use("List"), fmt::join(lists_, ", ")));
    lines_.insert(lines_.begin(), start.begin(), start.end());
    lines_.emplace_back("}");
    return indented(lines_);
  }

 private:
  using Item = Layout::Item;

  void add(std::string line) { lines_.push_back(std::move(line)); }
  std::string field_name(std::size_t field) { return cpp_.shared_name(layout_.fields[field].name); }
  std::string reader() {
    const std::string plain = cpp_.use("read_word");
    return looks_ahead_ ? "read_next" : plain;
  }

  std::string lookahead_code() const {
    return fmt::format(R"(std::deque<Number> ahead;
      bool read_next(Number& n) {{
      if (ahead.empty()) return read_word(n);
      n = ahead.front();
      ahead.pop_front();
      return true;
      }}
      bool goes_on() {{
      for (Number n; ahead.size() < {} && read_word(n);) ahead.push_back(n);
      if (ahead != std::deque<Number>{{{}}}) return !ahead.empty();
      ahead.clear();
      return false;
      }})",
                       std::max<std::size_t>(end_.size(), 1), fmt::join(end_, ", "));
  }

  /// How many plain words an endless item reads to see whether it has ended. 0 if it has too few.
  std::size_t leading(const Item& item) const {
    const std::size_t needed = std::max<std::size_t>(end_.size(), 1);
    const auto is_plain = [&](const Item& word) {
      return word.is_word() && word.repeat == Item::Repeat::once && !is_stored(word) &&
             word.variable;
    };
    if (item.is_word()) return needed == 1 ? 1 : 0;
    if (item.items.size() < needed) return 0;
    const auto first = std::span(item.items).first(needed);
    std::set<std::optional<std::size_t>> distinct;
    for (const Item& word : first) distinct.insert(word.variable);
    return distinct.size() == needed && std::ranges::all_of(first, is_plain) ? needed : 0;
  }

  const Item& owner_of(const Item& word) const {
    const Item* found = nullptr;
    layout_.for_each([&](const Item& item) { found = item.id == word.owner ? &item : found; });
    return *found;
  }

  /// The one word of a group that repeats, if each of its values can be judged as it is read.
  const Item* streamed(const Item& group) const {
    const auto repeats = [&](const Layout::Owned& own) {
      return own.repeats && !layout_.fields[own.field].is_list;
    };
    const Item& last = group.items.back();
    const auto is_same = [&](const Item& other) {
      return other.field == last.field || !other.is_word();
    };
    const bool suits = group.makes_parts && last.field && last.repeat != Item::Repeat::once &&
                       !layout_.fields[*last.field].is_list &&
                       std::ranges::count_if(group.owned, repeats) == 1 &&
                       std::ranges::count_if(group.items, is_same) == 1;
    return suits ? &last : nullptr;
  }

  /// Whether its values are gathered in a list.
  bool is_stored(const Item& word) const {
    if (!word.field) return false;
    if (layout_.fields[*word.field].is_list) return true;
    const Item& owner = owner_of(word);
    const bool in_case = owner.kind == Item::Kind::one_case || !owner.holds_cases;
    const bool repeats =
        std::ranges::find(owner.owned, *word.field, &Layout::Owned::field)->repeats;
    if (repeats && in_case && !owner.makes_parts)
      throw Inexpressible(
          tr("for a program, a parameter that repeats must stand in the group of its part"));
    return repeats && in_case && streamed(owner) == nullptr;
  }

  std::string store_of(std::size_t field) {
    std::string name = layout_.fields[field].is_list
                           ? field_name(field)
                           : cpp_.shared_name("each_" + field_name(field), true);
    if (std::ranges::count(lists_, name) == 0) lists_.push_back(name);
    return name;
  }

  std::string variable_of(const Item& word) {
    const bool is_plain = word.variable && !(word.field && layout_.fields[*word.field].is_list);
    std::string name = is_plain ? cpp_.shared_name(word.token.text) : "word";
    if (std::ranges::count(declared_, name + " = 0") == 0) declared_.push_back(name + " = 0");
    return name;
  }

  /// Opens the item's loop, and returns how many of its words that has read.
  std::size_t open_loop(const Item& item) {
    if (item.repeat == Item::Repeat::counted) {
      const auto outer = std::exchange(cpp_.variables, {});
      for (std::size_t i = 0; i < layout_.variables.size(); ++i) {
        const auto field =
            std::ranges::find(layout_.fields, layout_.variables[i], &Layout::Field::name);
        if (field != layout_.fields.end() && field->is_list && item.count.uses(i, i + 1))
          throw Inexpressible(tr("for a program, a count cannot use a list"));

        cpp_.variables[i] = {cpp_.shared_name(layout_.variables[i]), 0,
                             std::max<Number>(job_.bound(), Number(1) << 31)};
      }
      const CppExpression count = cpp_.value(item.count);
      add(fmt::format("for ({0} {1} = {2}; {1} > 0; --{1}) {{",
                      count.type == CppExpression::Type::wide ? "Wide" : "Number",
                      cpp_.name_for("left"), count.code));
      cpp_.variables = outer;
      return 0;
    }
    if (looks_ahead_) {
      add("while (goes_on()) {");
      return 0;
    }
    Names reads;
    Names tests;
    for (std::size_t i = 0; i < leading(item); ++i) {
      const std::string name = variable_of(item.is_word() ? item : item.items[i]);
      reads.push_back(fmt::format("{}({})", reader(), name));
      if (i < end_.size()) tests.push_back(fmt::format("{} == {}", name, end_[i]));
    }
    if (!tests.empty()) reads.push_back(fmt::format("!({})", fmt::join(tests, " && ")));
    add(fmt::format("while ({}) {{", fmt::join(reads, " && ")));
    return leading(item);
  }

  void read_item(const Item& item, const Item& group) {
    const bool loops = item.repeat != Item::Repeat::once;
    const std::size_t done = loops ? open_loop(item) : 0;
    if (item.is_word()) {
      if (done == 0) add(fmt::format("{}({});", reader(), variable_of(item)));
      if (is_stored(item))
        add(fmt::format("{}.push_back({});", store_of(*item.field), variable_of(item)));
      if (streamed(group) == &item) judge_part(item);
    } else {
      read_group(item, done);
    }
    if (loops) add("}");
  }

  /// The fields of groups round the item that are read only after it.
  std::vector<const Item*> late_words(const Item& item) const {
    std::vector<const Item*> found;
    layout_.for_each([&](const Item& other) {
      // An owner that starts before the item and has a word after it is round it.
      if (other.field && other.owner < item.id && other.id > last_id(item)) found.push_back(&other);
    });
    return found;
  }

  static std::size_t last_id(const Item& item) {
    return item.is_word() ? item.id : last_id(item.items.back());
  }

  void read_group(const Item& group, std::size_t done) {
    const bool is_case = group.kind == Item::Kind::one_case;
    if (is_case) begin_case();
    const std::size_t case_start = lines_.size();
    std::vector<std::size_t> zipped;
    for (const auto& [field, repeats] : group.owned) {
      if (!round_.insert(field).second)
        throw Inexpressible(tr("for a program, {} cannot be read both in a group and round it",
                               layout_.fields[field].name));
      const bool is_list = layout_.fields[field].is_list;
      if (!is_list && repeats && group.makes_parts && streamed(group) == nullptr)
        zipped.push_back(field);
      if (is_list || std::ranges::count(zipped, field) > 0) add(store_of(field) + ".clear();");
    }
    for (const Item& item : std::span(group.items).subspan(done)) read_item(item, group);
    if (!zipped.empty())
      add(fmt::format("for (std::size_t index = 0; index < {}.size(); ++index) {{",
                      store_of(zipped[0])));
    for (const std::size_t field : zipped)
      add(fmt::format("{} = {}.at(index);", field_name(field), store_of(field)));
    if (group.makes_parts && streamed(group) == nullptr) judge_part(group);
    if (!zipped.empty()) add("}");
    if (waits_for_ == group.id) {
      lines_.insert(lines_.begin() + static_cast<Word>(case_start),
                    "std::vector<std::function<void()>> later;");
      add("for (const auto& part : later) part();");
      waits_for_.reset();
    }
    for (const Layout::Owned& own : group.owned) round_.erase(own.field);
    if (is_case) end_case();
  }

  void judge_part(const Item& item) {
    Names numbers;
    Names parameters;
    for (std::size_t i = 0; i < layout_.fields.size(); ++i)
      (i < layout_.width ? numbers : parameters).push_back(field_name(i));
    const bool has_list = layout_.fields[layout_.width - 1].is_list;
    if (has_list && !decider_.takes_list) {
      const std::string list = numbers.back();
      numbers.pop_back();
      for (std::size_t i = 0; numbers.size() < decider_.width; ++i)
        numbers.push_back(fmt::format("{}.at({})", list, i));
    }
    const std::string steps = judging(with_defaults(numbers), parameters);
    const std::vector<const Item*> late = late_words(item);
    if (late.empty()) return add(steps);
    Names copied = {"&"};
    for (std::size_t i = 0; i < layout_.fields.size(); ++i) {
      if (std::ranges::count(late, i, &Item::field) == 0) copied.push_back(field_name(i));
    }
    for (const Item* word : late) {
      if (waits_for_.value_or(word->owner) != word->owner)
        throw Inexpressible(tr("for a program, what follows the parts must stand in one group"));
      waits_for_ = word->owner;
    }
    add(fmt::format("later.push_back([{}] {{\n{}\n}});", fmt::join(copied, ", "), steps));
  }

  /// With `by_line`, a number has its default only if the line lacks it.
  Names with_defaults(Names numbers, bool by_line = false) {
    const RuleFile* rules = job_.rules();
    if (numbers.size() >= decider_.width) return numbers;
    job_.declare(cpp_, {}, false);
    cpp_.may_stop = decider_.is_table;
    for (std::size_t i = 0; i < decider_.width; ++i) {
      CppExpression number = {i < numbers.size() ? numbers[i] : "", 0, job_.bound()};
      if (i >= numbers.size()) {
        number = cpp_.value(rules->defaults.at(i - rules->given()));
        if (decider_.is_table) number = cpp_.narrow(number);
        number.code = by_line
                          ? fmt::format("(line.size() > {0} ? line[{0}] : ({1}))", i, number.code)
                          : "(" + number.code + ")";
        number = {number.code, 0, std::max(number.high, job_.bound()), number.type};
        numbers.push_back(number.code);
      }
      cpp_.variables[i] = number;
    }
    return numbers;
  }

  std::string judging(Names arguments, const Names& parameters) {
    arguments.insert(arguments.end(), parameters.begin(), parameters.end());
    const std::string all = fmt::to_string(fmt::join(arguments, ", "));
    const std::string call = fmt::format("{}({})", decider_.name(), all);
    std::string steps = fmt::format("sum {} {}{};", is_sum() ? "^=" : "=",
                                    decider_.kind == Decider::Kind::loses ? "!" : "", call);
    if (is_misere_sum()) steps += fmt::format("\nabove_one = above_one || {} > 1;", call);

    if (!job_.needs_moves) return steps;
    if (is_sum())
      return fmt::format("{}\nwaiting.push_back([=, &sum] {{ note_moves({}, sum ^ {}); }});", steps,
                         all, call);
    return fmt::format("{}\nif (sum{}) note_moves({}, {});", steps,
                       adds_ ? lost_value() + " != 0" : " == 1", all,
                       job_.game.misere() && adds_ ? 1 : 0);
  }

  bool is_sum() const { return adds_ && layout_.is_sum; }
  bool is_misere_sum() const { return is_sum() && job_.game.misere(); }
  std::string lost_value() const { return job_.game.misere() ? " - 1" : ""; }

  void begin_case() {
    sum_line_ = lines_.size();
    add(fmt::format("{} sum = 0;",
                    decider_.code.find("Wide grundy(") != std::string::npos ? "Wide" : "Number"));
    if (is_misere_sum()) add("bool above_one = false;");
    if (job_.needs_moves) add("moves = least = most = 0;");
    if (job_.needs_moves && is_sum()) add("std::vector<std::function<void()>> waiting;");
  }

  void end_case() {
    using enum Printed::Field;
    const BatchOptions& options = job_.options.batch;
    if (job_.needs_moves && is_sum())
      add("for (const auto& part : waiting) {\nif (sum != 0) part();\n}");
    // A lone part that is used once needs no variable.
    std::string value = "sum";
    const bool is_used_once = !job_.game.can_draw() && !job_.needs_values && !job_.needs_moves &&
                              std::ranges::count(job_.pieces, verdict, &Printed::field) == 1;
    if (is_used_once && lines_.back().starts_with("sum = ")) {
      value = lines_.back().substr(std::string_view("sum = ").size());
      value.pop_back();
      lines_.pop_back();
      lines_.erase(lines_.begin() + static_cast<Word>(sum_line_));
    }
    const bool is_negated = value.starts_with('!');
    const std::string test = is_negated ? value.substr(1)
                                        : value + " != " +
                                              (is_misere_sum()               ? "(above_one ? 0 : 1)"
                                               : adds_ && job_.game.misere() ? "1"
                                                                             : "0");
    std::string word =
        fmt::format(fmt::runtime(is_negated ? "{0} ? {2} : {1}" : "{0} ? {1} : {2}"), test,
                    cpp_string(options.say_first), cpp_string(options.say_second));
    if (job_.game.can_draw())
      word = fmt::format("sum == 2 ? {} : {}", cpp_string(options.say_draw), word);
    if (!options.print) return add("std::puts(" + word + ");");
    std::string format;
    std::string values;
    for (const auto& [field, words] : job_.pieces) {
      for (const char c : words) format += c == '%' ? "%%" : std::string(1, c);
      if (field == text) continue;
      format += field == verdict ? "%s" : field == grundy ? "%llu" : "%lld";
      values += ", " + (field == verdict  ? word
                        : field == number ? "number"
                        : field == grundy ? "static_cast<unsigned long long>(sum)"
                        : field == moves  ? "moves"
                        : field == least  ? "least"
                                          : "most");
    }
    if (std::ranges::count(job_.pieces, number, &Printed::field) > 0) add("++number;");
    if (value == "sum" && values.find("sum") == std::string::npos) add("static_cast<void>(sum);");
    std::string literal = cpp_string(format);
    add(fmt::format("std::printf({}{});", literal.insert(literal.size() - 1, "\\n"), values));
  }

  void read_lines() {
    const Shape& shape = job_.game.ruleset().shape;
    lists_.emplace_back("line");
    const std::string read = cpp_.use("read_line") + "(line)";
    const std::string more =
        end_.empty() ? read : fmt::format("{} && line != List{{{}}}", read, fmt::join(end_, ", "));
    add(job_.options.batch.cases
            ? fmt::format("for (Number left = {} ? line[0] : 0; left > 0 && {}; --left) {{", read,
                          more)
            : fmt::format("while ({}) {{", more));
    begin_case();
    const std::size_t fixed = decider_.width - (decider_.takes_list ? 1 : 0);
    const std::size_t least =
        decider_.takes_list || shape.names.empty() || shape.separate ? fixed : shape.given();
    if (is_sum()) {
      add(fmt::format("for (Number {0} : line) {{\n{1}\n}}", field_name(0),
                      judging({field_name(0)}, {})));
    } else {
      Names wrong;
      if (least > 1) wrong.push_back(fmt::format("line.size() < {}", least));
      if (!decider_.takes_list) wrong.push_back(fmt::format("line.size() > {}", fixed));
      if (!wrong.empty())
        add(
            fmt::format("if ({}) {{\nstd::fputs(\"a line has the wrong count of numbers\\n\", "
                        "stderr);\nreturn 2;\n}}",
                        fmt::join(wrong, " || ")));
      Names numbers;
      while (numbers.size() < least) numbers.push_back(fmt::format("line[{}]", numbers.size()));
      if (decider_.takes_list)
        numbers.push_back(fixed == 0 ? "line"
                                     : fmt::format("List(line.begin() + {}, line.end())", fixed));
      add(judging(with_defaults(numbers, true), {}));
    }
    end_case();
    add("}");
  }

  const EmitJob& job_;
  const Layout& layout_;
  const Decider& decider_;
  CppWriter& cpp_;
  bool adds_;
  Names end_;
  bool looks_ahead_ = false;

  std::vector<std::string> lines_;
  std::size_t sum_line_ = 0;  // Where the case in hand declares its sum.
  Names declared_;
  Names lists_;
  std::set<std::size_t> round_;           // The fields of the groups in hand.
  std::optional<std::size_t> waits_for_;  // The group at whose end the parts are judged.
};

}  // namespace

std::string main_code(const EmitJob& job, const Decider& decider, CppWriter& cpp) {
  return MainWriter(job, decider, cpp).code();
}

}  // namespace boyi
