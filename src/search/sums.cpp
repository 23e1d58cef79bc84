// Each part that is met gets a number, and so does each sum: the sorted row of its parts' numbers.
// Sums are then positions of one number, and the ordinary walk applies.
#include "search/sums.hpp"

#include <map>

#include "base/phrase.hpp"
#include "search/lone_board.hpp"
#include "search/walks.hpp"

namespace boyi {
namespace {

class Sums {
 public:
  explicit Sums(Budget& budget)
      : budget_(budget), parts_(budget), sums_(budget), matters_(&budget) {}

  /// The number of the sum, with part `changed` replaced by `to` if that is given.
  Word number(const std::vector<Part>& parts, std::size_t changed = SIZE_MAX, Packed to = {}) {
    std::vector<Word> sum;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const std::vector<Word> position = to_words(parts[i].position);
      add(index_of(parts[i].game), i == changed ? to : Packed{position}, sum);
    }
    return number(sum);
  }

  // As a board.

  static Phrase name() { return phrase("this sum"); }

  Phrase show(Words position) const {
    Option parts;
    for (const Word part : sums_[position[0]])
      parts.push_back(to_position(parts_[part].subspan(1)));
    return parts_phrase(parts);
  }

  void moves(Words position, MoveSink& sink, Budget& /*budget*/) {
    const std::vector<Word> sum = copy(sums_[position[0]]);
    std::vector<Word> next;
    bool more = true;
    for (std::size_t i = 0; i < sum.size() && more; ++i) {
      if (i > 0 && sum[i] == sum[i - 1]) continue;
      const std::vector<Word> part = copy(parts_[sum[i]]);
      rules_of(part[0]).for_each_move(Words(part).subspan(1), budget_, [&](Packed to) {
        next = sum;
        next.erase(next.begin() + static_cast<std::ptrdiff_t>(i));
        add(part[0], to, next);
        const Word found = number(next);
        more = sink.one({&found, 1});
        return more;
      });
    }
  }

  std::optional<bool> ending(Words position, Budget& /*budget*/) const {
    const Words sum = sums_[position[0]];
    if (sum.size() != 1) return std::nullopt;
    return rules_of(parts_[sum[0]][0]).ending(parts_[sum[0]].subspan(1), budget_);
  }

 private:
  static std::vector<Word> copy(Words row) { return {row.begin(), row.end()}; }
  const Rules& rules_of(Word game) const { return games_[game].ruleset().rules(); }

  Word index_of(const Game& game) {
    const auto same = [&](const Game& known) { return &known.ruleset() == &game.ruleset(); };
    const Word index = std::find_if(games_.begin(), games_.end(), same) - games_.begin();
    if (index == std::ssize(games_)) games_.push_back(game);
    return index;
  }

  Word number(std::vector<Word>& sum) {
    budget_.spend(100 + 8 * sum.size());
    std::sort(sum.begin(), sum.end());
    return sums_.number(sum);
  }

  void add(Word game, Packed parts, std::vector<Word>& sum) {
    for (std::size_t i = 0; i < parts.part_count(); ++i) {
      if (parts.count(i) == 0) continue;
      key_.assign(1, game);
      key_.insert(key_.end(), parts.part(i).begin(), parts.part(i).end());
      std::optional<Word> part = parts_.find(key_);
      if (!part) {
        // Everything that can throw comes before the part has its number.
        matters_.resize(parts_.size() + 1);
        matters_.back() = matters(game, parts.part(i)) ? 1 : 0;
        part = parts_.number(key_);
      }
      if (matters_[*part] == 0) continue;
      if (sum.size() + parts.count(i) > RuleFile::max_list && parts.count(i) > 1)
        throw TooManyParts();
      sum.insert(sum.end(), parts.count(i), *part);
    }
  }

  /// A part that is over makes no difference, unless its ending goes against the convention.
  bool matters(Word game, Words position) const {
    bool moves = false;
    rules_of(game).for_each_move(position, budget_, [&](Packed /*to*/) {
      moves = true;
      return false;
    });
    const bool misere = games_[game].misere();
    return moves || rules_of(game).ending(position, budget_).value_or(misere) != misere;
  }

  Budget& budget_;
  std::vector<Game> games_;
  Interner parts_;  // The index of a game, then a position.
  Interner sums_;
  Counted<std::uint8_t> matters_;  // For each part.
  std::vector<Word> key_;
};

}  // namespace

struct MisereSums::State {
  explicit State(Budget& owner) : budget(owner) {}

  Budget& budget;
  Sums sums{budget};
  OutcomeWalk<Sums> walk{sums, 1, budget, true};
};

MisereSums::MisereSums(Budget& budget) : state_(std::make_unique<State>(budget)) {}
MisereSums::~MisereSums() = default;

bool MisereSums::wins(const std::vector<Part>& parts) {
  const Word sum = state_->sums.number(parts);
  return state_->walk.wins(&sum);
}

void MisereSums::winning_moves(const std::vector<Part>& parts, MoveList& moves) {
  for (std::size_t i = 0; i < parts.size() && moves.wants_more(); ++i) {
    const auto loses = [&](Packed to) {
      const Word sum = state_->sums.number(parts, i, to);
      return !state_->walk.wins(&sum);
    };
    moves.start_part(i);
    parts[i].game.ruleset().rules().list_moves(parts[i].position, state_->budget, loses, moves);
  }
}

struct LengthSearch::State {
  template <class Board>
  struct Search {
    template <class... Args>
    Search(Game own, std::size_t width, Budget& budget, Args&... args)
        : game(std::move(own)),
          board(args...),
          walk(board, width, budget, Length([this, &budget](Words position) {
                 return board.ending(position, budget).value_or(game.misere());
               })) {}

    Game game;
    Board board;
    FullWalk<Board, Length> walk;
  };

  explicit State(Budget& owner) : budget(owner) {}

  Budget& budget;
  std::map<bool, Search<Sums>> sums;  // By the convention.
  // One part that stays one is many times quicker without the numbering of sums.
  std::map<std::tuple<const Ruleset*, bool, std::size_t>, Search<LoneBoard>> lone;
};

LengthSearch::LengthSearch(Budget& budget) : state_(std::make_unique<State>(budget)) {}
LengthSearch::~LengthSearch() = default;

Remoteness LengthSearch::of(const std::vector<Part>& parts, std::size_t changed, Packed to) {
  const Game& game = parts.at(0).game;
  const Ruleset& ruleset = game.ruleset();
  Budget& budget = state_->budget;
  assert(!ruleset.shape.draws);
  if (parts.size() > 1 || ruleset.shape.splits) {
    auto& own = state_->sums.try_emplace(game.misere(), game, 1, budget, budget).first->second;
    const Word sum = own.board.number(parts, changed, to);
    return {own.walk.value({&sum, 1})};
  }
  const std::vector<Word> position = to_words(parts[0].position);
  const std::size_t width = LoneBoard::is_numbered(ruleset, position.size()) ? 1 : position.size();
  auto& own =
      state_->lone
          .try_emplace({&ruleset, game.misere(), width}, game, width, budget, ruleset, budget)
          .first->second;
  return {own.walk.value(own.board.key(changed == 0 ? to.numbers : position))};
}

}  // namespace boyi
