// The layout as loops that read. A part of a sum is judged as soon as its fields are in, so a
// program stores only what the layout or the output forces it to. What `batch` would refuse stops
// the program.
#include "emit/case_code.hpp"
#include "emit/main_variables.hpp"

namespace boyi {
namespace {

class MainWriter {
 public:
  MainWriter(Draft& draft, const Decider& decider, const AllMoves* formulas)
      : draft_(draft),
        job_(draft.job),
        layout_(draft.job.layout),
        decider_(decider),
        cases_(draft, decider, formulas),
        words_(draft) {}

  Function write() {
    Block reading;
    if (job_.options.batch.skip > 0) reading.run(helper("skip_lines", Type::none));
    read_group(reading, layout_.whole);
    // Only a count of 0 can end an endless item while the input goes on.
    if (layout_.whole.items.back().repeat != Item::Repeat::endless || layout_.is_counted)
      reading.when(next_case(reading)).stop("the input goes on after its last case");
    cases_.finish(reading);

    Function made = {.name = "main"};
    for (const Code& variable : words_.all()) made.body.declare(variable);
    cases_.declare(made.body);
    made.body.splice(std::exchange(draft_.prologue, {}));
    made.body.splice(std::move(reading));
    return made;
  }

 private:
  using Item = Layout::Item;
  using Type = Code::Type;

  static Code helper(const char* name, Type type = Type::truth) { return Code::call(name, type); }

  Code read_number(const Number& largest) const {
    const bool is_widest =
        largest == (job_.printer.has_big_integers ? no_bound() : largest_plain_number());
    return Code::call("read_number", Type::number,
                      is_widest ? Codes() : Codes{Code::constant(largest)});
  }

  /// Whether the input has another word. By lines, the program first ends at those of `until`.
  Code next_case(Block& block) {
    if (job_.goes_by_lines() && !draft_.plan.reading.until.empty()) {
      Block& ending = block.when(helper("read_end"));
      cases_.finish(ending);
      ending.give();
    }
    return helper("has_word");
  }
  static void end_line(Block& block) {
    block.when(helper("has_word_on_line")).stop("a line has too many words");
  }

  const Item& owner_of(const Item& word) const {
    const Item* found = nullptr;
    layout_.for_each([&](const Item& item) { found = item.id == word.owner ? &item : found; });
    return *found;
  }

  static std::size_t last_id(const Item& item) {
    return item.is_word() ? item.id : last_id(item.items.back());
  }

  bool repeats(const Layout::Owned& own) const {
    return own.repeats && !layout_.fields[own.field].is_list;
  }
  bool repeats_in_owner(const Item& word) const {
    return repeats(*std::ranges::find(owner_of(word).owned, *word.field, &Layout::Owned::field));
  }

  /// The one word of a group that repeats, if each of its values can be judged as it is read.
  const Item* streamed(const Item& group) const {
    const Item& last = group.items.back();
    const auto is_same = [&](const Item& other) {
      return other.field == last.field || !other.is_word();
    };
    const bool suits =
        group.makes_parts && last.field && last.repeat != Item::Repeat::once &&
        !layout_.fields[*last.field].is_list &&
        std::ranges::count_if(group.owned, [&](const auto& own) { return repeats(own); }) == 1 &&
        std::ranges::count_if(group.items, is_same) == 1;
    return suits ? &last : nullptr;
  }

  /// Whether its values are gathered until its group ends, and then go to a part each.
  bool is_zipped(const Item& word) const {
    if (!word.field || !repeats_in_owner(word)) return false;
    const Item& owner = owner_of(word);
    const bool in_case = owner.kind == Item::Kind::one_case || !owner.holds_cases;
    if (in_case && !owner.makes_parts)
      throw Inexpressible(
          phrase("for a program, a parameter that repeats must stand in the group of its part"));
    return in_case && streamed(owner) == nullptr;
  }

  /// The condition under which a turn of the item reads no word. Nothing if it always reads one.
  std::optional<Code> reads_nothing(const Item& item) {
    if (item.is_word()) return item.start ? std::optional(Code::of_truth(true)) : std::nullopt;
    Codes tests;
    for (const Item& inner : item.items) {
      Codes ways;
      if (const std::optional<Code> is_idle = reads_nothing(inner)) ways.push_back(*is_idle);
      if (inner.repeat == Item::Repeat::counted && words_.value_of(inner.count).low <= 0)
        ways.push_back(is_equal(words_.value_of(inner.count), 0));
      if (ways.empty()) return std::nullopt;
      tests.push_back(any_holds(ways));
    }
    return all_hold(tests);
  }

  bool is_of_list(const Item& word) const {
    return word.field && layout_.fields[*word.field].is_list;
  }

  /// The loop of `{n = A..B}`.
  Block& make_cases(Block& block, const Item& item, const Code& count) {
    const Code start =
        draft_.held(block, "start", draft_.narrow(words_.value_of(*item.items[0].start)));
    const Code largest = Code::constant(std::min<Number>(draft_.bound, to_number(word_limit) - 2));
    Codes faults = {count > largest - start + 1};
    if (start.low < 0) faults.insert(faults.begin(), start < 0);
    block.when(any_holds(faults)).stop("a number is beyond the range of this program");
    const Code turn = Code::named(draft_.names.fresh("turn"));
    Block& body = block.count(turn, 0, count - 1);
    made_ = turn + start;
    if (!is_of_list(item.items[0]))
      body.assign(words_.variable_of(item.items[0].token.text), made_);
    return body;
  }

  Block& open_loop(Block& block, const Item& item) {
    if (item.repeat == Item::Repeat::counted) {
      Code count = words_.value_of(item.count);
      if (count.low < 0 || item.makes_cases()) count = draft_.held(block, "count", count);
      if (count.low < 0) block.when(count < 0).stop("a count is negative");
      if (item.makes_cases()) return make_cases(block, item, count);
      Block& turn = block.repeat_times(count);
      if (job_.goes_by_lines() && item.holds_cases)
        turn.when(negation(next_case(turn))).stop("the input ends before its last case");
      return turn;
    }
    const bool ends_here = !job_.goes_by_lines() && !draft_.plan.reading.until.empty();
    Block& turn = block.repeat_while(all_hold(
        {helper("has_word"), ends_here ? negation(helper("read_end")) : Code::of_truth(true)}));
    if (job_.goes_by_lines()) {
      next_case(turn);
    } else if (const std::optional<Code> is_idle = reads_nothing(item)) {
      turn.when(*is_idle).stop("an item of the layout reads no word, and would never end");
    }
    return turn;
  }

  void read_word(Block& block, const Item& word, const Item& group) {
    if (word.start && is_of_list(word)) block.append(words_.field_of(*word.field), made_);
    if (word.start) return;
    if (!word.variable) return block.run(helper("skip_word", Type::none));
    if (word.is_letters || is_data(layout_.kind_of(word))) return read_data(block, word);
    const Code read = read_number(words_.largest_of(word.token.text));
    if (is_of_list(word)) return block.append(words_.field_of(*word.field), read);
    const Code variable = words_.variable_of(word.token.text);
    const bool counts_lines = job_.goes_by_lines() && &group == &layout_.whole;
    if (counts_lines) block.run(next_case(block));
    block.assign(variable, read);
    if (counts_lines) end_line(block);
    if (layout_.counts_numbers(word)) check_count_of_numbers(block, variable);
    if (is_zipped(word)) block.append(words_.column_of("each_", *word.field), variable);
    if (streamed(group) == &word) add_part(block, word, {});
  }

  void read_data(Block& block, const Item& word) {
    constexpr int last_letter = '~';
    const ParameterKind kind = layout_.kind_of(word);
    const Code own = words_.field_of(*word.field);
    if (word.is_letters) {
      if (own.high < last_letter)
        throw Inexpressible(phrase("the codes of a word's characters need `upto` 126 at least"));
      return block.run(Code::call("read_letters", Type::none, {own}));
    }
    const Code number = is_graph(kind) || job_.goes_by_lines()
                            ? read_number(own.high)
                            : Code::call("read_signed", Type::number, {Code::constant(own.high)});
    if (own.type == Type::list) {
      if (is_graph(kind)) block.append(own, number);
      return block.append(own, number);
    }
    const Code from = block.declare(Code::named(draft_.names.fresh("from_vertex")), number);
    block.run(Code::call("add_edge", Type::none,
                         {own, from, number, Code::of_truth(kind == ParameterKind::edges)}));
  }

  void check_count_of_numbers(Block& block, const Code& count) {
    Block& ending = block.when(is_equal(count, 0));
    if (job_.options.batch.cases) {
      ending.stop("a count of 0 ends the input before its last case");
    } else {
      end_line(ending);
      ending.leave_loop();
    }
    if (layout_.fixed_count)
      block.when(differs(count, Code::constant(*layout_.fixed_count))).stop(wrong_count);
    block.comment("The numbers may be on the next line.");
    block.run(helper("has_word"));
  }

  void read_item(Block& block, const Item& item, const Item& group) {
    Block& turn = item.repeat == Item::Repeat::once ? block : open_loop(block, item);
    if (item.is_word()) {
      read_word(turn, item, group);
    } else if (layout_.by_lines) {
      read_line(turn);
    } else {
      read_group(turn, item);
    }
    if (item.is_row() && !job_.goes_by_lines()) cases_.end_row(block);
  }

  /// Whether the field of this group is read only after the item.
  bool comes_after(std::size_t field, const Item& item) const {
    bool is_late = false;
    layout_.for_each([&](const Item& word) {
      // An owner that starts before the item and has a word after it is round it.
      if (word.field == field && word.owner < item.id && word.id > last_id(item)) is_late = true;
    });
    return is_late;
  }

  /// The parts of a sum are kept if the output needs them, or if a field comes after a part.
  void begin_sum(Block& block, const Item& one_case) {
    cases_.begin_sum(block);
    varying_.clear();
    keeps_parts_ = cases_.needs_parts();
    layout_.for_each([&](const Item& item) {
      if (item.id < one_case.id || item.id > last_id(one_case)) return;
      if (item.field && (item.owner > one_case.id || repeats_in_owner(item)))
        varying_.insert(*item.field);
      for (std::size_t field = 0; item.makes_parts && field < layout_.fields.size(); ++field)
        keeps_parts_ = keeps_parts_ || comes_after(field, item);
    });
    if (!keeps_parts_) return;
    block.assign(part_count(), 0);
    for (const std::size_t field : varying_) block.clear(words_.column_of("all_", field));
  }

  Code part_count() { return words_.declared(draft_.local("part_count")); }

  /// The fields as they stand, but for those that are given.
  PartCode part_with(const std::map<std::size_t, Code>& given) {
    PartCode part;
    for (std::size_t i = 0; i < layout_.fields.size(); ++i)
      (i < layout_.width ? part.numbers : part.parameters)
          .push_back(given.contains(i) ? given.at(i) : words_.field_of(i));
    return cases_.started(std::move(part), layout_.reads_list());
  }

  void add_part(Block& block, const Item& item, const std::map<std::size_t, Code>& zipped) {
    for (std::size_t i = 0; i < layout_.fields.size(); ++i) {
      if (!round_.contains(i))
        throw Inexpressible(
            phrase("for a program, every part must be given its {}", layout_.fields[i].name));
    }
    if (!cases_.is_sum()) return;
    if (!keeps_parts_) return cases_.add_to_sum(block, part_with(zipped));
    block.update(part_count(), Op::add, 1);
    for (const std::size_t field : varying_) {
      if (!comes_after(field, item))
        block.append(words_.column_of("all_", field),
                     zipped.contains(field) ? zipped.at(field) : words_.field_of(field));
    }
  }

  void add_zipped_parts(Block& block, const Item& group, const std::vector<std::size_t>& fields) {
    if (fields.empty()) return add_part(block, group, {});
    const Code length = words_.column_of("each_", fields[0]).length();
    const Code i = draft_.local("i");
    std::map<std::size_t, Code> zipped;
    for (const std::size_t field : fields) {
      zipped[field] = words_.column_of("each_", field)[i];
      if (field != fields[0])
        block.when(differs(words_.column_of("each_", field).length(), length))
            .stop("the lists of a case differ in length");
    }
    add_part(block.count(i, 0, length - 1), group, zipped);
  }

  void end_case(Block& block) {
    if (job_.goes_by_lines() && !layout_.by_lines) end_line(block);
    if (!cases_.is_sum()) return cases_.answer(block, part_with({}));
    const auto part_at = [&](const Code& index) {
      std::map<std::size_t, Code> kept;
      for (const std::size_t field : varying_) kept[field] = words_.column_of("all_", field)[index];
      return part_with(kept);
    };
    if (!keeps_parts_) return cases_.answer_sum(block, {});
    const Code i = draft_.local("i");
    cases_.add_to_sum(block.count(i, 0, part_count() - 1), part_at(i));
    cases_.answer_sum(block, {part_count(), part_at});
  }

  void read_group(Block& block, const Item& group) {
    const bool is_case = group.kind == Item::Kind::one_case;
    if (is_case && cases_.is_sum()) begin_sum(block, group);
    std::vector<std::size_t> zipped;
    for (const Layout::Owned& own : group.owned) {
      if (!round_.insert(own.field).second)
        throw Inexpressible(phrase("for a program, {} cannot be read both in a group and round it",
                                   layout_.fields[own.field].name));
      if (layout_.fields[own.field].is_list) block.clear(words_.field_of(own.field));
      if (is_data(layout_.fields[own.field].kind))
        block.assign(draft_.has_new_data(), Code::of_truth(true));
      if (repeats(own) && group.makes_parts && streamed(group) == nullptr)
        block.clear(words_.column_of("each_", zipped.emplace_back(own.field)));
    }
    for (const Item& item : group.items) read_item(block, item, group);
    if (group.makes_parts && streamed(group) == nullptr) add_zipped_parts(block, group, zipped);

    for (const Layout::Owned& own : group.owned) {
      round_.erase(own.field);
      const auto is_passed = [&](const Item& inner) {
        return inner.holds_parts && comes_after(own.field, inner);
      };
      if (!keeps_parts_ || group.holds_cases || !std::ranges::any_of(group.items, is_passed))
        continue;
      const Code column = words_.column_of("all_", own.field);
      block.repeat_while(column.length() < part_count()).append(column, words_.field_of(own.field));
    }
    if (is_case) end_case(block);
  }

  /// A case that has as many numbers as its line has.
  void read_line(Block& block) {
    const Code line = words_.declared(draft_.local("line", Type::list)).within(0, draft_.bound);
    block.clear(line);
    block.repeat_while(helper("has_word_on_line")).append(line, read_number(draft_.bound));
    if (cases_.is_sum()) {
      const auto part_at = [&](const Code& index) { return PartCode{{line[index]}}; };
      const Code i = draft_.local("i");
      cases_.begin_sum(block);
      cases_.add_to_sum(block.count(i, 0, line.length() - 1), part_at(i));
      return cases_.answer_sum(block, {line.length(), part_at});
    }
    const bool has_list = job_.shape().names.empty();
    const std::size_t fixed = has_list ? layout_.width - 1 : job_.shape().given();
    Codes wrong;
    if (fixed > 1) wrong.push_back(line.length() < Code::constant(fixed));
    if (!has_list) wrong.push_back(line.length() > Code::constant(decider_.width));
    if (!wrong.empty()) block.when(any_holds(wrong)).stop(wrong_count);
    PartCode part = {.line = line};
    while (part.numbers.size() < fixed)
      part.numbers.push_back(line[Code::constant(part.numbers.size())]);
    if (has_list)
      part.numbers.push_back(
          fixed == 0
              ? line
              : Code::call("tail", Type::list, {line, Code::constant(fixed)}).within(0, line.high));
    cases_.answer(block, cases_.started(std::move(part), has_list));
  }

  Draft& draft_;
  const EmitJob& job_;
  const Layout& layout_;
  const Decider& decider_;
  Code made_;  // The number of the case that `{n = A..B}` makes.
  CaseCoder cases_;

  MainVariables words_;
  std::set<std::size_t> round_;  // The fields of the groups in hand.
  // Of the sum in hand.
  bool keeps_parts_ = false;
  std::set<std::size_t> varying_;  // The fields that may differ between its parts.
};

}  // namespace

void define_main(Draft& draft, const Decider& decider, const AllMoves* formulas) {
  const EmitJob& job = draft.job;
  draft.plan.reading = {job.goes_by_lines(),
                        std::min<std::size_t>(job.options.batch.skip, INT32_MAX),
                        end_words(job.options.batch.until)};
  draft.define(MainWriter(draft, decider, formulas).write());
}

}  // namespace boyi
