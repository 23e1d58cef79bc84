#include "text/move_text.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "text/chinese_moves.hpp"
#include "text/move_words.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

using WordSet = std::set<std::string_view>;

const WordSet nouns = {"heap", "pile", "row", "stair", "token", "number"};

/// Words and numbers; other signs only separate them.
std::vector<std::string> move_tokens(std::string_view text) {
  const std::string typed = lower_case(plain_text(text));
  std::string spaced = with_english_words(typed);
  for (std::size_t at = 0; (at = spaced.find("->")) != std::string::npos;)
    spaced.replace(at, 2, " to ");
  if (spaced.find('^') == std::string::npos) {
    for (std::size_t at = 0; (at = spaced.find('+', at)) != std::string::npos; at += 3)
      spaced.replace(at, 1, " + ");
  }
  std::replace_if(
      spaced.begin(), spaced.end(),
      [](char c) { return std::string_view(",;:()[]\t").find(c) != std::string_view::npos; }, ' ');
  const WordSet fillers = {"",      "the",     "and",      "of",    "down",   "on",    "by",
                           "heaps", "counter", "counters", "stone", "stones", "please"};
  std::vector<std::string> tokens;
  for (const std::string_view token : split(spaced, ' ')) {
    if (!fillers.contains(token)) tokens.emplace_back(token);
  }
  if (!std::ranges::all_of(typed, is_ascii)) put_places_last(tokens);
  return tokens;
}

/// Whether no rule ever changes this number.
bool is_fixed(const Ruleset& game, std::size_t index) {
  const Linear own{0, {{index, 1}}};
  const RuleFile* file = game.written();
  if (file != nullptr && file->has_list)
    return index + 1 < file->width();  // The rules see to those.
  return file != nullptr && !file->unordered &&
         std::ranges::all_of(file->rules, [&](const Rule& rule) {
           return linear_form(rule.targets[0][index]) == own;
         });
}

class MoveParser {
 public:
  MoveParser(const std::vector<Part>& parts, std::string_view text, Budget& budget)
      : parts_(parts), tokens_(move_tokens(text)), budget_(budget) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
      for (std::size_t i = 0; i < parts[part].position.size(); ++i) places_.push_back({part, i});
    }
  }

  Move parse() {
    if (places_.empty()) throw InputError(phrase("there is no heap to name"));
    const bool resizes = parts_.size() == 1 && rules_at(0).shape.can_resize();
    if (std::optional<Move> whole = resizes ? whole_list() : std::nullopt) return *whole;
    if (places_.size() > 1 && tokens_.size() == places_.size() &&
        std::all_of(tokens_.begin(), tokens_.end(), is_number)) {
      return whole_position(numbers());
    }
    while (at_ < tokens_.size()) clause();
    if (leaves_nothing_) return leaving_nothing();
    if (left_.empty() && takes_.empty()) fail_unclear();
    if (!left_.empty() && takes_.empty() && !chosen_ && left_.size() == places_.size() && !split_ &&
        (places_.size() > 1)) {
      return whole_position(left_);
    }
    return left_.empty() ? taking() : leaving();
  }

 private:
  struct Place {
    std::size_t part;
    std::size_t index;
  };
  struct Take {
    std::optional<Number> amount;  // Nothing means all.
    std::optional<std::size_t> place;
    bool from_each = false;
  };

  static bool is_number(const std::string& token) { return is_digit(token[0]) || token[0] == '-'; }

  bool is_lone_list() const { return parts_.size() == 1 && rules_at(0).shape.has_list(); }

  /// "to 3 4", "to 1 + 2 3" or "to nothing" gives the new list, whatever its length. So do two or
  /// more numbers alone.
  std::optional<Move> whole_list() {
    accept({"move"});
    const bool said = accept({"to", "leave"});
    Move move{0, {{}}};
    for (bool more = true; more;) {
      while (at_number()) move.to.back().push_back(parse_number(tokens_[at_++]));
      accept({"nothing"});
      more = accept({"+"});
      if (more) move.to.emplace_back();
    }
    if (at_ == tokens_.size() && (said ? at_ > 1 : move.to[0].size() > 1 && is_number(tokens_[0])))
      return move;
    at_ = 0;
    return std::nullopt;
  }

  Move leaving_nothing() const {
    const std::size_t place = implied_place();
    return {places_[place].part, Option(rules_at(place).shape.can_resize() ? 1 : 0)};
  }

  [[noreturn]] void fail_unclear() const {
    const Part& part = parts_[0];
    const std::optional<Option> to = rules_at(0).rules().find_move(part.position, budget_);
    std::string example =
        rules_at(0).wording.amounts
            ? tr("take 2 from 1")
            : tr("{}: {}", numbered(rules_at(0).wording.noun, "1"), tr("to {}", 5));
    if (parts_.size() == 1 && to) example = describe_move(rules_at(0), part.position, *to);
    throw InputError(phrase("write a move such as {}, or {}", quote(example),
                            places_.size() == 1 ? tr("'to' and the new number")
                                                : tr("the {} new numbers", places_.size())));
  }

  bool accept(const WordSet& words) {
    if (at_ == tokens_.size() || !words.contains(tokens_[at_])) return false;
    ++at_;
    return true;
  }
  bool at_number() const { return at_ < tokens_.size() && is_number(tokens_[at_]); }
  bool accept_noun() { return accept(nouns); }

  Position numbers() {
    Position found;
    while (at_number()) {
      found.push_back(parse_number(tokens_[at_++]));
      if (accept({"parts"}) && at_number()) {
        if (found.back() > max_listed_parts) throw TooManyParts();
        const std::size_t count = to_word(found.back());
        found.pop_back();
        found.insert(found.end(), count, parse_number(tokens_[at_++]));
      }
      split_ = accept({"+"}) || split_;
    }
    return found;
  }

  const Number& number_at(std::size_t place) const {
    return parts_[places_[place].part].position[places_[place].index];
  }
  const Ruleset& rules_at(std::size_t place) const {
    return parts_[places_[place].part].game.ruleset();
  }

  /// "heap 2", "2", "the second heap", "b".
  std::size_t place() {
    const bool named = accept_noun();
    if (at_ == tokens_.size()) fail_unclear();
    const std::string& token = tokens_[at_++];
    const std::vector<std::string> ordinals = {"first",  "second", "third",
                                               "fourth", "fifth",  "sixth"};
    const Shape& shape = rules_at(0).shape;
    const Names& names = is_lone_list() ? shape.list_names : shape.names;
    std::size_t before = is_lone_list() ? names.size() - 1 : 0;  // Its heaps count from 1.
    Number count = std::find(ordinals.begin(), ordinals.end(), token) - ordinals.begin() + 1;
    if (is_number(token)) {
      count = parse_number(token);
      // On a graph, "from 6" means the token that is on vertex 6.
      for (std::size_t i = chosen_.value_or(0); i < places_.size() && !named; ++i) {
        if (!rules_at(i).wording.amounts && number_at(i) == count) return i;
      }
    } else if (count <= ordinals.size()) {
      accept_noun();
    } else if (const auto name = std::find(names.begin(), names.end(), token);
               name != names.end() && parts_.size() == 1) {
      count = name - names.begin() + 1;
      before = 0;
    } else {
      fail_unclear();
    }
    if (count < 1 || count + before > places_.size()) {
      throw InputError(phrase("there is no {}", numbered(rules_at(0).wording.noun, brief(count))));
    }
    return before + count.get_ui() - 1;
  }

  void clause() {
    if (rules_at(0).wording.amounts && at_ + 3 < tokens_.size() && tokens_[at_ + 2] == "to" &&
        accept({"add"})) {
      if (!at_number()) fail_unclear();
      const Number amount = parse_number(tokens_[at_]);
      at_ += 2;
      takes_.push_back({Number(-amount), place()});
      verb_ = true;
    } else if (accept({"take", "remove", "subtract", "move", "slide", "count", "add"})) {
      verb_ = true;
    } else if (accept({"from", "in"}) || (at_ < tokens_.size() && nouns.contains(tokens_[at_]))) {
      chosen_ = place();
    } else if (accept({"split"})) {
      split_ = true;
      // "split 7 into 3 and 4" names the heap by its size.
      if (at_number() && at_ + 1 < tokens_.size() && tokens_[at_ + 1] == "into")
        choose_by_size(parse_number(tokens_[at_++]));
      left_ = numbers();
    } else if (accept({"to", "into", "leave", "leaving", "say"}) ||
               (at_number() && at_ + 1 < tokens_.size() && tokens_[at_ + 1] == "+")) {
      left_ = numbers();
      leaves_nothing_ = left_.empty() && accept({"nothing"});
    } else {
      Take& take = takes_.emplace_back();
      if (at_number()) {
        take.amount = parse_number(tokens_[at_++]);
      } else if (!accept({"all"})) {
        fail_unclear();
      }
      const bool from = accept({"from"});
      take.from_each = accept({"both", "each", "all"});
      if (take.from_each) accept_noun();
      if (from && !take.from_each) take.place = place();
    }
  }

  void choose_by_size(const Number& size) {
    for (std::size_t i = 0; i < places_.size() && !chosen_; ++i) {
      if (number_at(i) == size) chosen_ = i;
    }
    if (!chosen_) throw InputError(phrase("no heap has {}", brief(size)));
  }

  /// The place that a move means if it names none: the only one that can be meant.
  std::size_t implied_place() const {
    if (chosen_) return *chosen_;
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const Ruleset& game = rules_at(i);
      const bool stocked = number_at(i) > 0 && !has_default(game.shape, places_[i].index);
      if ((stocked || !game.wording.amounts) && !is_fixed(game, places_[i].index))
        candidates.push_back(i);
    }
    if (candidates.size() > 1) {
      const std::string& noun = rules_at(0).wording.noun;
      throw InputError(phrase(
          "say which {}, as in '{}: {}'", noun, numbered(noun, fmt::to_string(candidates[0] + 1)),
          rules_at(candidates[0]).wording.amounts ? tr("take {}", 1) : tr("to {}", 1)));
    }
    return candidates.empty() ? 0 : candidates[0];
  }

  Move whole_position(const Position& numbers) const {
    std::optional<Move> move;
    for (std::size_t i = 0; i < places_.size(); ++i) {
      if (numbers[i] == number_at(i)) continue;
      const auto [part, index] = places_[i];
      if (move && move->part != part)
        throw InputError(phrase("a move changes one heap or part only"));
      if (!move) move = Move{part, {parts_[part].position}};
      move->to[0][index] = numbers[i];
    }
    if (!move) throw InputError(phrase("that changes nothing"));
    return *move;
  }

  Move leaving() {
    if (takes_.size() == 1 && takes_[0].place) chosen_ = takes_[0].place;
    const std::size_t place = implied_place();
    const auto [part, index] = places_[place];
    const Position& from = parts_[part].position;
    Number sum = 0;
    for (const Number& n : left_) sum += n;
    if (!takes_.empty() && takes_[0].amount && sum + *takes_[0].amount != from[index]) {
      throw InputError(phrase("taking {} from {} does not leave {}", brief(*takes_[0].amount),
                              brief(from[index]), brief(sum)));
    }
    if (rules_at(place).shape.can_resize() && parts_.size() > 1 && takes_.empty())
      return {part, {left_}};
    if (left_.size() == 1 && from.size() > 1) {
      Position changed = from;
      changed[index] = left_[0];
      return {part, {meant_move(rules_at(place), from, changed, budget_)}};
    }
    if (left_.size() % from.size() != 0) fail_unclear();
    Move move{part, {}};
    for (auto start = left_.begin(); start != left_.end(); start += std::ssize(from)) {
      move.to.emplace_back(start, start + std::ssize(from));
    }
    std::sort(move.to.begin(), move.to.end());
    const Ruleset& rules = parts_[part].game.ruleset();
    if (move.to.size() == 2 && move.to[0] == Position{0} &&
        !objection(rules, from, move.to, budget_).empty())
      move.to.erase(move.to.begin());
    return move;
  }

  /// The one part with several numbers, for "from both".
  std::size_t implied_group() const {
    if (chosen_) return places_[*chosen_].part;
    if (is_lone_list()) return 0;
    const auto several = [](const Part& part) { return part.position.size() > 1; };
    if (std::count_if(parts_.begin(), parts_.end(), several) != 1) {
      throw InputError(
          phrase("a move changes one heap or part only; say which, as in 'take 2 from 1'"));
    }
    return std::find_if(parts_.begin(), parts_.end(), several) - parts_.begin();
  }

  Move taking() {
    if (takes_.size() > 1 && !takes_[1].place) {
      // "take 1 2" gives an amount for each number.
      if (takes_.size() != places_.size()) fail_unclear();
      for (std::size_t i = 0; i < takes_.size(); ++i) takes_[i].place = i;
      std::erase_if(takes_, [](const Take& take) { return take.amount == Number(0); });
      if (takes_.empty()) throw InputError(phrase("that changes nothing"));
    }
    for (Take& take : takes_) {
      if (!take.place && !take.from_each) take.place = implied_place();
    }
    const std::size_t part = takes_[0].place ? places_[*takes_[0].place].part : implied_group();
    const Position& from = parts_[part].position;
    const Ruleset& rules = parts_[part].game.ruleset();
    if (!verb_ && !rules.wording.amounts && takes_.size() == 1 && takes_[0].place &&
        takes_[0].amount) {
      chosen_ = takes_[0].place;
      left_ = {*takes_[0].amount};
      takes_.clear();
      return leaving();
    }
    Position amounts(from.size());
    for (const Take& take : takes_) {
      if (take.place && places_[*take.place].part != part)
        throw InputError(phrase("a move changes one heap or part only"));
      for (std::size_t i = 0; i < from.size(); ++i) {
        if (take.from_each ? i + 1 >= rules.shape.list_names.size()
                           : places_[*take.place].index == i)
          amounts[i] += take.amount.value_or(from[i]);
      }
    }
    Position to = from;
    for (std::size_t i = 0; i < to.size(); ++i) {
      to[i] += rules.wording.amounts ? Number(-amounts[i]) : amounts[i];
      if (to[i] < 0)
        throw InputError(phrase("you cannot take {} from {}", brief(amounts[i]), brief(from[i])));
    }
    return {part, {meant_move(rules, from, to, budget_)}};
  }

  const std::vector<Part>& parts_;
  std::vector<std::string> tokens_;
  Budget& budget_;
  std::vector<Place> places_;
  std::size_t at_ = 0;
  std::optional<std::size_t> chosen_;
  std::vector<Take> takes_;
  Position left_;
  bool split_ = false;
  bool verb_ = false;
  bool leaves_nothing_ = false;
};

}  // namespace

Move parse_move(const std::vector<Part>& parts, std::string_view text, Budget& budget) {
  return MoveParser(parts, text, budget).parse();
}

}  // namespace boyi
