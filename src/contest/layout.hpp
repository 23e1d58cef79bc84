// A judge's input as its statement describes it, with each name tied to the game.
//
// The numbers of a position and the parameters that are read are the fields of a part. Each word
// belongs to one group, its owner: the innermost that makes parts or holds a group that does. When
// such a group ends it makes its parts, and gives its fields to all parts in it that lack them.
#pragma once

#include "boyi/batch.hpp"
#include "games/catalogue.hpp"
#include "language/tokens.hpp"

namespace boyi {

struct Layout {
  struct Field {
    /// Of a parameter: one that most games allow.
    const char* some_value() const { return is_graph(kind) ? "{}" : "1"; }

    std::string name;
    bool is_list = false;  ///< A list of heaps, or any parameter that is not one number.
    ParameterKind kind = ParameterKind::number;
  };

  /// A field as one group has it.
  struct Owned {
    std::size_t field = 0;
    bool repeats = false;
  };

  struct Item {
    enum class Kind { word, group, one_case };
    /// `line` is for the formats that go by lines: as many as the line has.
    enum class Repeat { once, counted, endless, line };

    bool is_word() const { return kind == Kind::word; }
    bool repeats_cases() const { return holds_cases && repeat != Repeat::once; }
    bool has_repeated_cases() const;
    /// Whether it is an innermost repetition of cases, which `BatchOptions::join` puts on one line.
    bool is_row() const { return repeats_cases() && !has_repeated_cases(); }
    /// Whether it is `{n = A..B}`.
    bool makes_cases() const { return kind == Kind::one_case && items[0].start; }

    Kind kind = Kind::group;
    Repeat repeat = Repeat::once;
    Expr count;
    std::size_t id = 0;  ///< From 0, in the order of the text.
    Token token;

    // Of a word.
    std::optional<std::size_t> variable;  ///< Nothing for `_`.
    std::optional<std::size_t> field;
    std::size_t owner = 0;
    bool is_letters = false;  ///< `word(s)`
    /// In `{n = A..B}` nothing is read: the word is A in the first turn of its case, and goes up.
    std::optional<Expr> start;

    // Of the others.
    std::vector<Item> items;
    std::vector<Owned> owned;
    bool makes_parts = false;
    bool holds_parts = false;  ///< It, or a group in it, makes them.
    bool holds_cases = false;
  };

  /// `batch` reads some lines that an emitted program or `generate` has no form for.
  enum class Use { program, batch };

  /// From `input`, or else from the options that go by lines. Throws InputError.
  Layout(const GameFamily& game, const BatchOptions& options, std::optional<std::size_t> heaps = {},
         Use use = Use::program);

  /// Calls `visit` with each item, the outer first.
  void for_each(const std::function<void(const Item&)>& visit) const;
  /// The first item whose count uses the variable, or null.
  const Item* counted_by(std::size_t variable) const;
  ParameterKind kind_of(const Item& word) const {
    return word.field ? fields[*word.field].kind : ParameterKind::number;
  }
  bool reads_data() const { return std::ranges::any_of(fields, is_data, &Field::kind); }
  /// Whether the last of the position's fields is its list.
  bool reads_list() const { return width > 0 && fields[width - 1].is_list; }
  /// Whether the word is the count that `BatchOptions::counted` puts before each position.
  bool counts_numbers(const Item& word) const {
    return is_counted && &word == &whole.items.back().items.front();
  }
  /// Whether the words of `until` start with this number, which has at most 19 digits.
  bool may_end_at(std::uint64_t number) const { return number == first_end_number; }

  Item whole;
  std::size_t item_count = 0;
  Names variables;
  std::vector<Field> fields;       ///< The position's numbers in their order, and then parameters.
  std::size_t width = 0;           ///< How many are the position's.
  bool is_sum = false;             ///< A case may have other than one part.
  bool by_lines = false;           ///< A line says how many numbers its position has.
  bool is_batch_by_lines = false;  ///< Then a line may stop before the numbers with a default.
  bool is_counted = false;
  /// What that count must be, where a position has one width.
  std::optional<std::size_t> fixed_count;
  /// If `columns` has a list out of order: for each word of a case, the column that holds it.
  std::vector<std::size_t> column_order;
  std::vector<std::string> until;
  std::uint64_t first_end_number = UINT64_MAX;
};

/// The words of `BatchOptions::until`, with numbers in plain digits.
std::vector<std::string> end_words(std::string_view text);

}  // namespace boyi
