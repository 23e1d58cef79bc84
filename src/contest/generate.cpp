// The layout is walked as if it were read, by a source that makes the words up. Counts and
// parameters are chosen as they come. The numbers of a case are left open until its shape is known.
#include "contest/generate.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "contest/data_maker.hpp"
#include "contest/hard_data.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using Piece = Layout::Item;

constexpr std::size_t usual_cases = 1000;
constexpr std::size_t usual_heaps = 6;
constexpr std::size_t usual_data = 20;
constexpr std::size_t largest_set = 8;
/// A number of a case is kept as it stands, as it stood, at its best so far, and as text.
constexpr std::size_t copies_of_a_number = 6;

/// The least value for which a count that grows with it is `wanted` or more.
Number least_for(const Number& wanted, const std::function<Number(const Number&)>& count_at) {
  constexpr int most_doublings = 64;
  Number low = 0;
  Number high = 1;
  for (int i = 0; count_at(high) < wanted; ++i, high *= 2) {
    if (i == most_doublings) return 1;  // It depends on a later word, or does not grow.
  }
  while (high - low > 1) {
    const Number middle = (low + high) / 2;
    (count_at(middle) < wanted ? low : high) = middle;
  }
  return high;
}

}  // namespace

class InputMaker::Source {
 public:
  Source(std::string_view game, const GenerateOptions& wanted)
      : options(wanted),
        members(open_family(game), wanted.batch),
        layout(members.family(), wanted.batch),
        line_memory_(budget()),
        dice_(wanted.seed),
        filler_(layout, members, wanted, dice_),
        data_(layout, dice_, slots_) {
    if (wanted.upto < 0 || wanted.from > wanted.upto)
      throw InputError(phrase("`from` is above `upto`"));
    if (wanted.from < 0 && !layout.reads_data())
      throw InputError(phrase("`from` may be negative only where the layout reads a list as data"));
    if (wanted.count == 0 || wanted.heaps == 0)
      throw InputError(phrase("`count` and `heaps` must be 1 at least"));
    prepare_for(layout, members);
    if (exists({})) return;
    for (const Layout::Field& field : std::span(layout.fields).subspan(layout.width))
      chosen_[field.name] = field.some_value();
    members.game(chosen_);
  }

  void make(std::size_t count, const Number& upto, std::size_t heaps, const Writer& write,
            const std::function<void(MadeCase)>& keep) {
    total_ = left_ = count;
    losing_ = 0;
    upto_ = upto;
    heaps_ = std::min<std::size_t>(heaps, word_limit - 1);
    write_ = &write;
    keep_ = &keep;
    filler_.start(upto);
    budget().require_memory(static_cast<double>(options.batch.skip));
    write(std::string(options.batch.skip, '\n'));
    walk_.emplace(layout, *this, budget()).run();
    write(flush());
  }

  // As a source of words.

  Word word(const Piece& item) {
    const Piece* counted = item.variable ? layout.counted_by(*item.variable) : nullptr;
    const bool is_number = item.field && *item.field < layout.width;
    const bool is_free = is_number && in_case_ && counted == nullptr;
    Number value = 0;
    if (layout.fixed_count && layout.counts_numbers(item)) {
      value = *layout.fixed_count;
    } else if (data_.counts_edges(item)) {
      value = data_.some_edge_count();
    } else if (data_.counts_vertices(item) && (counted == nullptr || counted->holds_cases)) {
      value = 1 + some_size(heaps_);
      if (item.field) chosen_[item.token.text] = value.get_str();
    } else if (counted != nullptr) {
      value = least_for(count_for(*counted), [&](const Number& n) {
        return walk_->count_with(*counted, *item.variable, n);
      });
      if (item.field && !is_number) chosen_[item.token.text] = value.get_str();
    } else if (item.field && !is_free) {
      value = is_number ? dice_.hard(least(), largest()) : parameter(layout.fields[*item.field]);
    } else if (!item.field) {
      value = total_ - left_ + 1;  // Most often it numbers the cases.
    }
    if (data_.counts_vertices(item)) data_.set_vertices(to_word(value));
    line_memory_.add(copies_of_a_number * bytes_of(is_free ? upto_ : value));
    budget().spend(microsecond);
    if (!in_case_) header_[item.id].push_back(value);
    ++words_;
    if (!is_free && is_small(value)) return line_.emplace_back(to_word(value));
    slots_.values.push_back(std::move(value));
    slots_.free.push_back(is_free);
    return line_.emplace_back(-std::ssize(slots_.values));
  }

  Word datum(const Piece& item) {
    line_memory_.add(copies_of_a_number * bytes_of(upto_));
    budget().spend(microsecond);
    ++words_;
    return line_.emplace_back(data_.open(*item.field));
  }

  std::vector<Word> letters() {
    const std::string& text = texts_[line_.size()] = hard_word(some_size(heaps_), dice_);
    line_.push_back(0);
    ++words_;
    return {text.begin(), text.end()};
  }

  Number exact(Word word) const {
    return word >= -std::ssize(slots_.values) ? slots_.value(word) : 0;
  }

  bool goes_on(const Piece& item, Word turns) {
    if (item.repeat == Piece::Repeat::counted) return true;
    if (turns == 0) turns_[item.id] = count_for(item);
    const bool more = item.holds_cases && item.has_repeated_cases()
                          ? left_ > 0
                          : turns < static_cast<Word>(turns_[item.id]);
    if (item.repeat == Piece::Repeat::line) return more;
    if (more) starts_.push_back(line_.size());
    if (!more && !layout.until.empty()) line_.push_back(end_mark);
    return more;
  }

  static Word skip_cases(const Piece& /*item*/, Word /*most*/) { return 0; }

  static void end_row() {}

  void begin(const Piece& group) {
    budget().restart();
    marks_.push_back(slots_.values.size());
    in_case_ = group.kind == Piece::Kind::one_case;
    if (!in_case_) {
      for (auto entry = header_.begin(); entry != header_.end();)
        entry = entry->first > group.id ? header_.erase(entry) : std::next(entry);
      return;
    }
    const bool is_tested = !starts_.empty() && starts_.back() == line_.size();
    (*write_)(flush());
    if (is_tested) starts_ = {0};
  }

  void end(const Piece& /*group*/) {
    (*write_)(flush());
    in_case_ = false;
    slots_.values.resize(marks_.back());
    slots_.free.resize(marks_.back());
    marks_.pop_back();
  }

  void answer(const LayoutCase& one) {
    fill(one);
    left_ -= left_ > 0 ? 1 : 0;
    Number size = line_.size();
    for (const Word word : line_)
      size += word == end_mark ? Number(0) : Number(abs(slots_.value(word)));
    std::string text = flush();
    (*write_)(text);
    if (*keep_) (*keep_)({std::move(text), header_, size});
  }

  std::size_t words_read() const { return words_; }

  const GenerateOptions& options;
  Members members;
  const Layout layout;

 private:
  static constexpr Word end_mark = -word_limit - 1;

  Budget& budget() { return members.planner().budget(); }

  // Where there is a graph, the numbers of a position are its vertices.
  Number least() const { return std::max<Number>(options.from, data_.vertices() > 0 ? 1 : 0); }
  Number largest() const {
    return data_.vertices() > 0 ? std::max<Number>(data_.vertices(), least()) : upto_;
  }

  /// From 1 on, and often the largest.
  std::size_t some_size(std::size_t most) {
    return dice_.below(8) == 0 ? most : to_word(dice_.of_any_size(1, most));
  }

  /// Chooses the case's data, again and again if no position suits it, and then its positions.
  void fill(const LayoutCase& one) {
    constexpr std::size_t most_tries = 100;
    const auto suits = [&] {
      return std::ranges::none_of(starts_, [&](std::size_t at) { return looks_like_end(at); });
    };
    for (std::size_t tries = 1;; ++tries) {
      data_.choose(options.from, upto_);
      filler_.set_range(least(), largest());
      const LayoutCase own = data_.filled(one);
      if (layout.width == 0 && suits() && is_wanted(own, tries)) break;
      if (layout.width == 0 && tries < most_tries) continue;
      try {
        filler_.fill(own, slots_, suits);
        break;
      } catch (const Error& error) {
        if (!data_.has_open() || tries >= most_tries ||
            dynamic_cast<const LimitError*>(&error) != nullptr)
          throw;
      }
    }
    data_.close();
  }

  /// Of a case that is its data alone. Where that is quick to tell, about half should lose.
  bool is_wanted(const LayoutCase& one, std::size_t tries) {
    constexpr std::size_t tries_for_verdict = 8;
    constexpr Work longest_verdict = 20 * millisecond;
    bool is_playable = false;
    bool loses = false;
    const auto judge = [&] {
      const std::optional<Player> winner = filler_.winner(one, slots_);
      is_playable = winner.has_value();
      loses = is_playable && *winner == Player::second;
    };
    if (!budget().within(longest_verdict, judge)) return true;
    const bool wants_losing = 2 * losing_ < total_ - left_;
    if (!is_playable || (tries < tries_for_verdict && data_.has_open() && wants_losing != loses))
      return false;
    losing_ += loses ? 1 : 0;
    return true;
  }

  bool exists(const Settings& settings) {
    try {
      members.game(settings);
      return true;
    } catch (const InputError&) {
      if (layout.fields.size() == layout.width) throw;
      return false;
    }
  }

  /// One that suits the last values of the others, so that they all suit each other in the end.
  Number parameter(const Layout::Field& field) {
    constexpr int tries = 100;
    // A large amount makes a long period, which few games could be solved with.
    constexpr int largest_member = 100;
    if (field.is_list) return dice_.of_any_size(1, std::clamp<Number>(upto_, 1, largest_member));
    for (int turn = 0; turn < tries; ++turn) {
      Settings settings = chosen_;
      Number value = turn % 2 == 0 ? dice_.of_any_size(0, upto_) : dice_.hard(0, upto_);
      settings[field.name] = value.get_str();
      if (!exists(settings)) continue;
      chosen_ = std::move(settings);
      return value;
    }
    if (!chosen_.contains(field.name))
      throw Error(phrase("no value of {} up to {} was found that the rules allow", field.name,
                         brief(upto_)));
    return Number(chosen_.at(field.name));
  }

  std::size_t count_for(const Piece& item) {
    if (!item.holds_cases) {
      return some_size(layout.kind_of(item) == ParameterKind::set ? largest_set : heaps_);
    }
    // Where cases come in groups, there are as many groups as cases in each.
    const auto root = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(total_))));
    if (item.has_repeated_cases()) {
      in_groups_ = true;
      return (left_ + root - 1) / root;
    }
    const std::size_t count = in_groups_ ? std::min(left_, root) : left_;
    // The values of a case that is made, and not read, must stay in the range too.
    const std::size_t most = item.makes_cases() ? clamp_to_word(upto_) : count;
    return std::max<std::size_t>(std::min(count, most), 1);
  }

  bool looks_like_end(std::size_t at) const {
    for (std::size_t i = 0; i < layout.until.size() && at + i < line_.size(); ++i) {
      if (line_[at + i] == end_mark || slots_.value(line_[at + i]).get_str() != layout.until[i])
        return false;
    }
    return !layout.until.empty();
  }

  /// The words so far as a line.
  std::string flush() {
    data_.choose(options.from, upto_);
    data_.close();
    std::string text;
    for (std::size_t i = 0; i < line_.size(); ++i) {
      text += texts_.contains(i)     ? texts_.at(i)
              : line_[i] == end_mark ? fmt::to_string(fmt::join(layout.until, " "))
                                     : slots_.value(line_[i]).get_str();
      text += ' ';
    }
    texts_.clear();
    if (!text.empty()) text.back() = '\n';
    line_.clear();
    starts_.clear();
    line_memory_.release();
    return text;
  }

  Charge line_memory_;
  Dice dice_;
  CaseFiller filler_;
  std::optional<LayoutWalk<Source>> walk_;
  Settings chosen_;  // The last value of each parameter.

  std::size_t total_ = 0;
  std::size_t left_ = 0;
  Number upto_;
  std::size_t heaps_ = 0;
  const Writer* write_ = nullptr;
  const std::function<void(MadeCase)>* keep_ = nullptr;

  CaseFiller::Slots slots_;
  DataMaker data_;
  std::map<std::size_t, std::string>
      texts_;                        // By their places in the line: words that are no numbers.
  std::size_t losing_ = 0;           // Of the cases that are their data alone.
  std::vector<std::size_t> marks_;   // Its size as each group began.
  std::vector<Word> line_;           // The words that are not written yet,
  std::vector<std::size_t> starts_;  // and the places among them where a reader looks for the end.
  std::map<std::size_t, Position> header_;
  std::map<std::size_t, std::size_t> turns_;
  std::size_t words_ = 0;
  bool in_case_ = false;
  bool in_groups_ = false;
};

InputMaker::InputMaker(std::string_view game, const GenerateOptions& options)
    : source_(std::make_unique<Source>(game, options)) {}
InputMaker::~InputMaker() = default;

void InputMaker::make(std::size_t count, const Number& upto, std::size_t heaps, const Writer& write,
                      const std::function<void(MadeCase)>& keep) {
  source_->make(count, upto, heaps, write, keep);
}

const Layout& InputMaker::layout() const { return source_->layout; }

std::size_t InputMaker::heaps() const {
  if (layout().reads_data()) return source_->options.heaps.value_or(usual_data);
  return source_->options.heaps.value_or(layout().by_lines && layout().is_sum ? 1 : usual_heaps);
}

// The outermost repeat comes once for each case, so that each has its own header.
std::string InputMaker::text_of(std::span<const MadeCase> cases) const {
  const Layout& layout = source_->layout;
  Budget budget(source_->options.batch.limits);
  Evaluator evaluator(budget, Position(layout.variables.size()));
  std::string text(source_->options.batch.skip, '\n');
  std::size_t done = 0;
  bool is_repeating = false;
  const std::function<void(const Piece&)> write = [&](const Piece& item) {
    const std::size_t wanted = is_repeating ? 1 : cases.size();
    const MadeCase& next = cases[done % cases.size()];
    if (item.is_word()) {
      Position values = next.header.contains(item.id) ? next.header.at(item.id) : Position(1);
      const Piece* counted = item.variable ? layout.counted_by(*item.variable) : nullptr;
      const auto count_at = [&](const Number& n) {
        evaluator.values()[*item.variable] = n;
        return evaluator.value(counted->count);
      };
      if (counted != nullptr && counted->holds_cases) values = {least_for(wanted, count_at)};
      if (item.variable && !values.empty()) evaluator.values()[*item.variable] = values.back();
      text += fmt::format("{} ", fmt::join(values, " "));
    } else if (!item.holds_cases) {
      // Its words are in the header by item, so its turns are taken apart again.
      for (std::size_t turn = 0, more = 1; std::exchange(more, 0) > 0; ++turn) {
        for (const Piece& word : item.items) {
          if (!next.header.contains(word.id) || turn >= next.header.at(word.id).size()) continue;
          const Position& values = next.header.at(word.id);
          text += item.repeat == Piece::Repeat::once ? fmt::format("{} ", fmt::join(values, " "))
                                                     : values[turn].get_str() + " ";
          more = item.repeat == Piece::Repeat::once ? 0 : 1;
        }
      }
    } else {
      const Number turns = item.repeat == Piece::Repeat::counted ? evaluator.value(item.count)
                           : item.repeat == Piece::Repeat::once  ? 1
                                                                 : wanted;
      const bool was_repeating = std::exchange(is_repeating, is_repeating || item.repeats_cases());
      for (Number turn = 0; turn < turns; ++turn) {
        if (text.ends_with(' ') && item.kind == Piece::Kind::one_case) text.back() = '\n';
        if (item.kind == Piece::Kind::one_case) text += cases[done++ % cases.size()].text;
        if (item.kind != Piece::Kind::one_case) std::ranges::for_each(item.items, write);
      }
      is_repeating = was_repeating;
    }
    if (item.repeat == Piece::Repeat::endless && !layout.until.empty())
      text += fmt::format("{}\n", fmt::join(layout.until, " "));
  };
  write(layout.whole);
  if (text.ends_with(' ')) text.back() = '\n';
  return text;
}

void generate(std::string_view game, const Writer& write, const GenerateOptions& options) {
  InputMaker maker(game, options);
  maker.make(options.count.value_or(usual_cases), options.upto, maker.heaps(), write, {});
}

}  // namespace boyi
