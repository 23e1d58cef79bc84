// Goes through a layout, takes words from a source, and puts the cases together.
#pragma once

#include "contest/case_memory.hpp"
#include "contest/layout.hpp"
#include "language/evaluator.hpp"
#include "text/words.hpp"

namespace boyi {

/// A part that was given no value of a parameter has this.
inline constexpr Word unset_field = -word_limit;

using SharedWords = std::shared_ptr<const std::vector<Word>>;

/// What the words mean is up to their source. It may use negative ones for what is no machine word.
struct LayoutCase {
  std::size_t part_count() const { return rows.size() / fields; }
  Words part(std::size_t i) const { return Words(rows).subspan(i * fields, fields); }

  std::size_t fields = 0;
  std::vector<Word>
      rows;  ///< For each part its fields. That of a list is a place in `lists`, or in `data`.
  std::vector<std::vector<Word>> lists;
  std::vector<SharedWords> data;  ///< Cases with the same data have the same pointer.
};

/// A source has:
///   Word word(item)                 the next word
///   Word datum(item)                the next number of a list or a graph, which may be negative
///   std::vector<Word> letters()     the codes of the next word's characters
///   Number exact(word)              its value, for a count
///   bool goes_on(item, turns)       whether an item comes once more, if its count allows that
///   Word skip_cases(item, most)     may deal with some cases by itself, and says how many
///   void begin(item), end(item)     round each turn of a group that holds cases
///   void answer(a case)
///   void end_row()                  after an item that `is_row`
///   std::size_t words_read()
template <class Source>
class LayoutWalk {
 public:
  LayoutWalk(const Layout& layout, Source& source, Budget& budget)
      : layout_(layout),
        source_(source),
        budget_(budget),
        variables_(layout.variables.size()),
        values_(layout.item_count * layout.fields.size()),
        shared_(values_.size()),
        case_{layout.fields.size()},
        held_(budget) {}

  void run() { turn(layout_.whole); }

  /// The count, if the variable had that value.
  Number count_with(const Layout::Item& item, std::size_t variable, const Number& value) {
    return value_with(item.count, variable, value);
  }

 private:
  using Item = Layout::Item;

  Number value_with(const Expr& expr, std::size_t variable = SIZE_MAX, const Number& value = 0) {
    Position numbers;
    for (const Word one : variables_) numbers.push_back(source_.exact(one));
    if (variable < numbers.size()) numbers[variable] = value;
    try {
      return Evaluator(budget_, std::move(numbers)).value(expr);
    } catch (const ArithmeticFault& fault) {
      throw InputError(phrase("a count of `input` has no value: {}", fault));
    }
  }

  std::vector<Word>& values(std::size_t group, std::size_t field) {
    return values_[group * case_.fields + field];
  }

  Word count_of(const Item& item) {
    if (item.count.op == Op::variable && variables_[item.count.slot] >= 0)
      return variables_[item.count.slot];
    const Word count =
        clamp_to_word(item.count.is_constant() ? item.count.value : value_with(item.count));
    if (count < 0) throw InputError(phrase("a count of `input` comes to {}", count));
    return count;
  }

  void read_data(const Item& item) {
    const ParameterKind kind = layout_.kind_of(item);
    std::vector<Word>& own = values(item.owner, *item.field);
    const std::size_t before = own.size();
    if (item.is_letters) {
      std::ranges::copy(source_.letters(), std::back_inserter(own));
    } else {
      own.push_back(source_.datum(item));
      if (is_graph(kind)) own.push_back(source_.datum(item));
    }
    Data::check_count(kind, own.size());
    hold(own.size() - before);
  }

  /// Of this turn of the group.
  const SharedWords& shared(std::size_t group, std::size_t field) {
    auto& [words, is_current] = shared_[group * case_.fields + field];
    std::vector<Word>& own = values(group, field);
    if (!std::exchange(is_current, true) && (!words || *words != own))
      words = std::make_shared<const std::vector<Word>>(std::move(own));
    return words;
  }

  void read(const Item& item) {
    if (item.is_letters || is_data(layout_.kind_of(item))) return read_data(item);
    const Word word = item.start ? next_made_++ : source_.word(item);
    if (item.variable) variables_[*item.variable] = word;
    if (!item.field) return;
    values(item.owner, *item.field).push_back(word);
    hold(1);
  }

  /// Notes that the case in hand keeps so many more words. They are charged a block at a time.
  void hold(std::size_t words) {
    constexpr std::size_t block = 1 << 12;
    uncharged_ += words;
    if (uncharged_ >= block) held_.add(bytes_per_case_word * std::exchange(uncharged_, 0));
  }

  void walk(const Item& item) {
    if (item.repeat == Item::Repeat::once) return item.is_word() ? read(item) : turn(item);
    if (item.makes_cases()) start_making(item);
    repeat(item);
    if (item.is_row()) source_.end_row();
  }

  void start_making(const Item& item) {
    const Number start = value_with(*item.items[0].start);
    if (start < 0 || !is_small(start + value_with(item.count)))
      throw InputError(phrase("the values of {} in `input` must lie between 0 and 2^62",
                              item.items[0].token.text));
    next_made_ = to_word(start);
  }

  void repeat(const Item& item) {
    const bool is_counted = item.repeat == Item::Repeat::counted;
    const Word count = is_counted ? count_of(item) : word_limit;
    for (Word turns = 0; turns < count; ++turns) {
      if (item.kind == Item::Kind::one_case) turns += source_.skip_cases(item, count - turns - 1);
      if (!source_.goes_on(item, turns)) return;
      if (item.is_word()) {
        read(item);
        continue;
      }
      const std::size_t before = source_.words_read();
      turn(item);
      if (source_.words_read() > before) continue;
      if (!is_counted)
        throw InputError(
            phrase("an item of `input` with '...' has read no word, and would never end"));
      budget_.spend(100);
    }
  }

  void turn(const Item& group) {
    const bool is_case = group.kind == Item::Kind::one_case;
    if (is_case) {
      case_.rows.clear();
      case_.lists.clear();
      case_.data.clear();
      held_.release();
      uncharged_ = 0;
    }
    for (const Layout::Owned& own : group.owned) {
      values(group.id, own.field).clear();
      shared_[group.id * case_.fields + own.field].second = false;
    }
    if (group.holds_cases) {
      source_.begin(group);
      round_.push_back(&group);
    }
    const std::size_t first = case_.rows.size();
    for (const Item& item : group.items) walk(item);
    if (group.holds_parts && (is_case || !group.holds_cases)) close(group, first);
    if (!group.holds_cases) return;
    round_.pop_back();
    if (is_case) {
      for (auto outer = round_.rbegin(); outer != round_.rend(); ++outer) give(**outer, 0, false);
      source_.answer(case_);
    }
    source_.end(group);
  }

  void close(const Item& group, std::size_t first) {
    if (group.makes_parts) {
      std::size_t parts = 1;
      for (const Layout::Owned& own : group.owned) {
        if (own.repeats && !layout_.fields[own.field].is_list)
          parts = values(group.id, own.field).size();
      }
      const std::size_t start = case_.rows.size();
      hold(parts * (case_.fields - 1));  // One word of each part was charged as it was read.
      for (std::size_t i = 0; i < parts * case_.fields; ++i) case_.rows.push_back(unset_field);
      give(group, start, true);
      if (start == first) return;
    }
    give(group, first, !group.makes_parts);
  }

  /// Gives the group's fields to the parts from there on that lack them. With `in_turn`, a field
  /// that repeats has a value for each part. Otherwise its last counts.
  void give(const Item& group, std::size_t first, bool in_turn) {
    for (const auto& [field, repeats] : group.owned) {
      const std::vector<Word>& own = values(group.id, field);
      const bool is_list = layout_.fields[field].is_list;
      const bool zipped = repeats && in_turn && !is_list;
      if (zipped && own.size() * case_.fields != case_.rows.size() - first) {
        throw InputError(phrase("the case has {} values of {}, and {} parts that need one",
                                own.size(), layout_.fields[field].name,
                                (case_.rows.size() - first) / case_.fields));
      }
      Word common = own.empty() ? unset_field : own.back();
      if (is_data(layout_.fields[field].kind)) {
        common = std::ssize(case_.data);
        case_.data.push_back(shared(group.id, field));
      } else if (is_list) {
        hold(1 + sizeof(std::vector<Word>) / sizeof(Word));
        common = std::ssize(case_.lists);
        case_.lists.push_back(own);
      }
      for (std::size_t at = first + field, i = 0; at < case_.rows.size(); at += case_.fields, ++i) {
        if (case_.rows[at] == unset_field) case_.rows[at] = zipped ? own[i] : common;
      }
    }
  }

  const Layout& layout_;
  Source& source_;
  Budget& budget_;
  std::vector<Word> variables_;            // The last value of each.
  std::vector<std::vector<Word>> values_;  // Of each field, in this turn of each group.
  std::vector<std::pair<SharedWords, bool>>
      shared_;  // The last of those that are data, and whether it is this turn's.
  std::vector<const Item*> round_;  // The groups round the case.
  LayoutCase case_;
  Charge held_;
  std::size_t uncharged_ = 0;
  Word next_made_ = 0;  // In `{n = A..B}`.
};

}  // namespace boyi
