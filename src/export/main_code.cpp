// The layout as loops that read. A part is judged as soon as its fields are in, so a program stores
// only what the layout forces it to. What `batch` would refuse stops the program.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "export/decider.hpp"

namespace boyi {
namespace {

constexpr std::string_view wrong_count = "a position has the wrong count of numbers";

class MainWriter {
 public:
  MainWriter(const EmitJob& job, const Decider& decider, CaseChecks checks, CppWriter& cpp)
      : job_(job),
        layout_(job.layout),
        decider_(decider),
        checks_(checks),
        cpp_(cpp),
        adds_(decider.kind == Decider::Kind::grundy) {}

  std::string code() {
    if (const std::size_t skip = job_.options.batch.skip; skip > 0) {
      add(fmt::format("for (Number {0} = {1}; {0} > 0 && ahead != EOF; --{0}) skip_line();",
                      cpp_.name_for("left"), std::min<std::uint64_t>(skip, word_limit)));
    }
    read_group(layout_.whole);
    // Only a count of 0 can end an endless item while the input goes on.
    if (layout_.whole.items.back().repeat != Item::Repeat::endless || layout_.is_counted)
      add(stop_if(job_.goes_by_lines() ? "next_line()" : "has_word()",
                  "the input goes on after its last case"));
    std::vector<std::string> start = {"int main() {"};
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

  void add(std::string_view code) {
    for (const std::string_view line : split(code, '\n')) lines_.emplace_back(line);
  }
  std::string field_name(std::size_t field) { return cpp_.shared_name(layout_.fields[field].name); }

  static std::string stop_if(const std::string& test, std::string_view why) {
    return fmt::format("if ({}) stop({});", test, cpp_string(why));
  }

  static std::string read_upto(const Number& largest) {
    return fmt::format("read_number({})", largest < largest_cpp_number() ? largest.get_str() : "");
  }

  /// The largest value that the program takes for a word of this name.
  Number largest_of(std::size_t variable) const {
    if (std::ranges::count(layout_.fields, layout_.variables[variable], &Layout::Field::name) > 0)
      return job_.bound();
    bool is_in_arithmetic = false;
    layout_.for_each([&](const Item& item) {
      if (!item.count.is_variable() && item.count.uses(variable, variable + 1))
        is_in_arithmetic = true;
    });
    return is_in_arithmetic ? std::max(job_.bound(), longest_cpp_list()) : largest_cpp_number();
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
          phrase("for a program, a parameter that repeats must stand in the group of its part"));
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
    std::string name = cpp_.shared_name(word.token.text);
    if (std::ranges::count(declared_, name + " = 0") == 0) declared_.push_back(name + " = 0");
    return name;
  }

  CppExpression count_of(const Item& item) {
    assert(item.repeat == Item::Repeat::counted);
    const auto outer = std::exchange(cpp_.variables, {});
    for (std::size_t i = 0; i < layout_.variables.size(); ++i) {
      const auto field =
          std::ranges::find(layout_.fields, layout_.variables[i], &Layout::Field::name);
      if (field != layout_.fields.end() && field->is_list && item.count.uses(i, i + 1))
        throw Inexpressible(phrase("for a program, a count cannot use a list"));
      cpp_.variables[i] = {cpp_.shared_name(layout_.variables[i]), 0, largest_of(i)};
    }
    const bool could_stop = std::exchange(cpp_.may_stop, false);
    CppExpression count = cpp_.value(item.count);
    cpp_.may_stop = could_stop;
    cpp_.variables = outer;
    return count;
  }

  /// The condition under which a turn of the item reads no word. Nothing if it always reads one.
  std::optional<std::string> reads_nothing(const Item& item) {
    if (item.is_word()) return std::nullopt;
    Names tests;
    for (const Item& inner : item.items) {
      const std::optional<std::string> is_idle = reads_nothing(inner);
      Names ways;
      if (inner.repeat == Item::Repeat::counted && count_of(inner).low <= 0)
        ways.push_back(fmt::format("({}) == 0", count_of(inner).code));
      if (is_idle) ways.push_back("(" + *is_idle + ")");
      if (ways.empty()) return std::nullopt;
      tests.push_back(fmt::format("({})", fmt::join(ways, " || ")));
    }
    return fmt::to_string(fmt::join(tests, " && "));
  }

  void open_loop(const Item& item) {
    if (item.repeat == Item::Repeat::counted) {
      const CppExpression count = count_of(item);
      if (count.low < 0) add(stop_if("(" + count.code + ") < 0", "a count is negative"));
      add(fmt::format("for ({0} {1} = {2}; {1} > 0; --{1}) {{", cpp_type(count),
                      cpp_.name_for("left"), count.code));
      if (job_.goes_by_lines() && item.holds_cases)
        add(stop_if("!next_line()", "the input ends before its last case"));
    } else if (job_.goes_by_lines()) {
      add("while (next_line()) {");
    } else {
      add(layout_.until.empty() ? "while (has_word()) {" : "while (has_word() && !read_end()) {");
      if (const std::optional<std::string> is_idle = reads_nothing(item))
        add(stop_if(*is_idle, "an item of the layout reads no word, and would never end"));
    }
  }

  void read_word(const Item& word, const Item& group) {
    if (!word.variable) return add("skip_word();");
    const std::string read = read_upto(largest_of(*word.variable));
    if (word.field && layout_.fields[*word.field].is_list)
      return add(fmt::format("{}.push_back({});", store_of(*word.field), read));
    const std::string name = variable_of(word);
    const bool counts_lines = job_.goes_by_lines() && &group == &layout_.whole;
    if (counts_lines) add("next_line();");
    add(fmt::format("{} = {};", name, read));
    if (counts_lines) add("end_line();");
    if (layout_.counts_numbers(word)) check_count_of_numbers(name);
    if (is_stored(word)) add(fmt::format("{}.push_back({});", store_of(*word.field), name));
    if (streamed(group) == &word) judge_part(word);
  }

  void check_count_of_numbers(const std::string& count) {
    add(job_.options.batch.cases
            ? stop_if(count + " == 0", "a count of 0 ends the input before its last case")
            : fmt::format("if ({} == 0) {{\nend_line();\nbreak;\n}}", count));
    if (layout_.fixed_count)
      add(stop_if(fmt::format("{} != {}", count, *layout_.fixed_count), wrong_count));
    add("has_word();  // The numbers may be on the next line.");
  }

  void read_item(const Item& item, const Item& group) {
    const bool loops = item.repeat != Item::Repeat::once;
    if (loops) open_loop(item);
    if (item.is_word()) {
      read_word(item, group);
    } else if (layout_.by_lines) {
      read_line();
    } else {
      read_group(item);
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

  void read_group(const Item& group) {
    const bool is_case = group.kind == Item::Kind::one_case;
    if (is_case) begin_case();
    const std::size_t case_start = lines_.size();
    std::vector<std::size_t> zipped;
    for (const auto& [field, repeats] : group.owned) {
      if (!round_.insert(field).second)
        throw Inexpressible(phrase("for a program, {} cannot be read both in a group and round it",
                                   layout_.fields[field].name));
      const bool is_list = layout_.fields[field].is_list;
      if (!is_list && repeats && group.makes_parts && streamed(group) == nullptr)
        zipped.push_back(field);
      if (is_list || std::ranges::count(zipped, field) > 0) add(store_of(field) + ".clear();");
    }
    for (const Item& item : group.items) read_item(item, group);
    for (std::size_t i = 1; i < zipped.size(); ++i) {
      add(stop_if(fmt::format("{}.size() != {}.size()", store_of(zipped[i]), store_of(zipped[0])),
                  "the lists of a case differ in length"));
    }
    if (!zipped.empty())
      add(fmt::format("for (std::size_t index = 0; index < {}.size(); ++index) {{",
                      store_of(zipped[0])));
    for (const std::size_t field : zipped)
      add(fmt::format("{} = {}[index];", field_name(field), store_of(field)));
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
    for (std::size_t i = 0; i < layout_.fields.size(); ++i) {
      if (!round_.contains(i))
        throw Inexpressible(
            phrase("for a program, every part must be given its {}", layout_.fields[i].name));
      (i < layout_.width ? numbers : parameters).push_back(field_name(i));
    }
    const std::string steps = checked_judging(numbers, parameters);
    const std::vector<const Item*> late = late_words(item);
    if (late.empty()) return add(steps);
    Names copied = {"&"};
    for (std::size_t i = 0; i < layout_.fields.size(); ++i) {
      if (std::ranges::count(late, i, &Item::field) == 0) copied.push_back(field_name(i));
    }
    for (const Item* word : late) {
      if (waits_for_.value_or(word->owner) != word->owner)
        throw Inexpressible(
            phrase("for a program, what follows the parts must stand in one group"));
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
        number = {number.code, std::min<Number>(number.low, 0), std::max(number.high, job_.bound()),
                  number.type};
        numbers.push_back(number.code);
      }
      cpp_.variables[i] = number;
    }
    return numbers;
  }

  static std::string argument_list(Names numbers, const Names& parameters) {
    numbers.insert(numbers.end(), parameters.begin(), parameters.end());
    return fmt::to_string(fmt::join(numbers, ", "));
  }

  /// Judges a part whose numbers were read. If the game has a list, that is the last of them.
  std::string checked_judging(Names numbers, const Names& parameters, bool by_line = false) {
    std::vector<std::string> steps;
    if (checks_.parameters) {
      steps.push_back(stop_if(fmt::format("!allowed({})", fmt::join(parameters, ", ")),
                              "the rules do not allow these parameters"));
    }
    const Shape& shape = job_.game.ruleset().shape;
    if (!shape.names.empty()) numbers = with_defaults(numbers, by_line);
    if (checks_.position) {
      steps.push_back(stop_if(fmt::format("!exists({})", argument_list(numbers, parameters)),
                              "the game has no such position"));
    }
    if (shape.names.empty() && !decider_.takes_list) {
      const std::string list = numbers.back();
      numbers.pop_back();
      steps.push_back(stop_if(fmt::format("{}.size() != {}", list, decider_.width - numbers.size()),
                              wrong_count));
      for (std::size_t i = 0; numbers.size() < decider_.width; ++i)
        numbers.push_back(fmt::format("{}[{}]", list, i));
    } else if (shape.names.empty() && !shape.can_resize()) {
      steps.push_back(stop_if(numbers.back() + ".empty()", wrong_count));
    }
    steps.push_back(judging(argument_list(numbers, parameters)));
    return fmt::to_string(fmt::join(steps, "\n"));
  }

  std::string judging(const std::string& all) {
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
    add(decider_.is_wide ? "Wide sum = 0;" : "Number sum = 0;");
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
    if (job_.goes_by_lines() && !layout_.by_lines) add("end_line();");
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
      const bool is_wide = field == grundy && decider_.is_wide;
      format += field == verdict || is_wide ? "%s" : "%lld";
      values += ", " + (field == verdict ? word : printed_number(field));
    }
    if (std::ranges::count(job_.pieces, number, &Printed::field) > 0) add("++number;");
    if (value == "sum" && values.find("sum") == std::string::npos) add("static_cast<void>(sum);");
    std::string literal = cpp_string(format);
    add(fmt::format("std::printf({}{});", literal.insert(literal.size() - 1, "\\n"), values));
  }

  std::string printed_number(Printed::Field field) {
    using enum Printed::Field;
    static const std::map<Printed::Field, std::string> variables = {
        {number, "number"}, {grundy, "sum"}, {moves, "moves"}, {least, "least"}, {most, "most"}};
    if (field == grundy && decider_.is_wide) return cpp_.use("decimal") + "(sum).c_str()";
    return variables.at(field);
  }

  /// A case that has as many numbers as its line has.
  void read_line() {
    const Shape& shape = job_.game.ruleset().shape;
    const std::string read = read_upto(job_.bound());
    begin_case();
    if (is_sum()) {
      add(fmt::format("while (has_word_on_line()) {{\nconst Number {} = {};", field_name(0), read));
      add(checked_judging({field_name(0)}, {}) + "\n}");
      return end_case();
    }
    lists_.emplace_back("line");
    add(fmt::format("for (line.clear(); has_word_on_line();) line.push_back({});", read));
    const bool has_list = shape.names.empty();
    const std::size_t fixed = has_list ? layout_.width - 1 : shape.given();
    Names wrong;
    if (fixed > 1) wrong.push_back(fmt::format("line.size() < {}", fixed));
    if (!has_list) wrong.push_back(fmt::format("line.size() > {}", decider_.width));
    if (!wrong.empty()) add(stop_if(fmt::to_string(fmt::join(wrong, " || ")), wrong_count));
    Names numbers;
    while (numbers.size() < fixed) numbers.push_back(fmt::format("line[{}]", numbers.size()));
    if (has_list)
      numbers.push_back(fixed == 0 ? "line"
                                   : fmt::format("List(line.begin() + {}, line.end())", fixed));
    add(checked_judging(numbers, {}, true));
    end_case();
  }

  const EmitJob& job_;
  const Layout& layout_;
  const Decider& decider_;
  CaseChecks checks_;
  CppWriter& cpp_;
  bool adds_;

  std::vector<std::string> lines_;
  std::size_t sum_line_ = 0;  // Where the case in hand declares its sum.
  Names declared_;
  Names lists_;
  std::set<std::size_t> round_;           // The fields of the groups in hand.
  std::optional<std::size_t> waits_for_;  // The group at whose end the parts are judged.
};

}  // namespace

std::string main_code(const EmitJob& job, const Decider& decider, CaseChecks checks,
                      CppWriter& cpp) {
  return MainWriter(job, decider, checks, cpp).code();
}

}  // namespace boyi
