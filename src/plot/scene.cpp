#include "plot/scene.hpp"

#include <algorithm>

#include "base/system.hpp"
#include "base/text.hpp"
#include "boyi/error.hpp"
#include "boyi/losing.hpp"
#include "plot/canvas.hpp"
#include "queries/table.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr Word max_one_heap = 100'000'000;
constexpr Word max_two_heaps = 20'000;
constexpr Word max_heat_map = 8192;

class SceneMaker {
 public:
  SceneMaker(const Game& game, const PlotOptions& options)
      : game_(game),
        options_(options),
        space_(game, options.heaps),
        top_(clamp_to_word(options.upto)) {
    const bool two = space_.width() == 2;
    if (space_.width() > 2) {
      throw InputError(phrase("a picture shows one number or two, not {}", space_.width()));
    }
    const Word most = !two                                  ? max_one_heap
                      : options.grundy || game.has_scores() ? max_heat_map
                                                            : max_two_heaps;
    if (top_ < 1) throw InputError(phrase("`upto` must be at least 1"));
    if (top_ > most)
      throw InputError(phrase("that picture is too large: `upto` may be {} at most", most));
    if (options.at) {
      game.parts(*options.at, options.limits);
      if (options.at->size() != space_.width())
        throw InputError(phrase("`at` needs {}", plural(space_.width(), "number")));
      if (*std::max_element(options.at->begin(), options.at->end()) > options.upto) {
        throw InputError(phrase("`at` lies outside the picture; raise `upto`"));
      }
    }
    const bool by_values = options.grundy || game.has_scores() ||
                           (!two && game.ruleset().can_be_added(game.misere()) && !game.misere());
    using enum Scene::Kind;
    scene_.kind = two ? (by_values ? heat : losing) : (by_values ? values : outcomes);
  }

  Scene make() {
    const std::vector<std::string>& names = space_.names();
    scene_.title = printable(game_.name()) + (game_.misere() ? tr(", misère") : "");
    scene_.axes = {
        names[0] == "n" && game_.ruleset().wording.amounts ? tr("heap size n") : names[0],
        names.back()};
    if (game_.has_scores()) {
      add_margins();
    } else if (scene_.kind == Scene::Kind::values) {
      add_values();
      add_period();
    } else if (scene_.kind == Scene::Kind::heat) {
      add_heat();
    } else {
      add_losing();
    }
    if (options_.at) add_position(*options_.at);
    return scene_;
  }

 private:
  TableOptions table_options() const {
    return {.limits = options_.limits, .heaps = options_.heaps};
  }

  void add_values() {
    scene_.title += tr(": Grundy values");
    scene_.subtitle = tr("The player to move loses where the value is 0");
    scene_.axes[1] = tr("Grundy value");
    box_.emplace(game_, options_.upto, table_options());
    Word most = 1;
    box_->for_each([&](Words /*position*/, Word value) { most = std::max(most, value); });
    scene_.cells = Cells({top_, most}, {1000, 480});
    box_->for_each([&](Words position, Word value) {
      scene_.cells.at({position[0], value}) = value == 0 ? 0 : 1;
    });
  }

  void add_margins() {
    constexpr Word largest_margin = 1'000'000'000'000'000;  // So that a cell's place is a word.
    const bool two = space_.width() == 2;
    scene_.title += tr(": margins");
    scene_.subtitle = tr("The total of the player to move less the other's, with best play");
    GrundyBox box(game_, options_.upto, table_options());
    Word least = 0;
    Word most = 1;
    box.for_each([&](Words /*position*/, Word margin) {
      least = std::min(least, margin);
      most = std::max(most, margin);
    });
    if (std::max(most, -least) > largest_margin)
      throw InputError(phrase("a picture shows margins up to 10^15"));
    scene_.least_margin = least;
    if (!two) scene_.axes[1] = tr("margin");
    scene_.cells = two ? Cells({top_, top_}, {300, 300}) : Cells({top_, most - least}, {1000, 480});
    box.for_each([&](Words position, Word margin) {
      const Word colour = margin < 0 ? 0 : margin > 0 ? 1 : 2;
      scene_.cells.at({position[0], two ? position[1] : margin - least}) =
          two ? margin - least : colour;
    });
  }

  /// The proof needs about twice the heaps that the picture needs to show the period once.
  void add_period() {
    const std::shared_ptr<Periodic> found = box_->period(quick_effort);
    if (found == nullptr) return;
    scene_.subtitle = tr("Proved: period {} from heap {}", brief(found->period), found->preperiod);
    if (to_word(found->preperiod) <= top_)
      scene_.period = {to_word(found->preperiod), std::min(clamp_to_word(found->period), top_ + 1)};
  }

  void add_heat() {
    scene_.title += tr(": Grundy values");
    scene_.subtitle = tr("The player to move loses where the value is 0");
    scene_.cells = Cells({top_, top_}, {300, 300});
    GrundyBox(game_, options_.upto, table_options()).for_each([&](Words position, Word value) {
      Word& cell = scene_.cells.at({position[0], position[1]});
      if (cell != 0) cell = value;
    });
  }

  void add_losing() {
    const bool two = space_.width() == 2;
    const Word rows = game_.can_draw() ? 3 : 2;
    Solver solver(options_.limits);
    scene_.title += two ? tr(": losing positions") : tr(": wins and losses");
    scene_.subtitle = tr("For the player to move, with best play");
    scene_.cells = two ? Cells({top_, top_}, {620, 620}) : Cells({top_, rows - 1}, {1000, rows});
    Word next = 0;
    Budget budget(options_.limits);
    const auto wins_below = [&](Word end) {
      for (; next < end; ++next) {
        Position heap = {to_number(next)};
        if (!space_.shape().as_typed && game_.ruleset().rules().complete(heap, budget)) continue;
        const Word row = game_.can_draw() && solver.winner(game_, heap) == Player::draw ? 2 : 1;
        scene_.cells.at({next, row}) = row;
      }
    };
    const auto mark = [&](const Position& position) {
      const Point point = {to_word(position[0]), two ? to_word(position[1]) : 0};
      scene_.cells.at(point) = 0;
      if (two && space_.interchangeable()) scene_.cells.at({point.y, point.x}) = 0;
      if (two) return;
      wins_below(point.x);
      ++next;
    };
    for_each_losing(game_, {.upto = options_.upto, .heaps = options_.heaps}, mark, options_.limits);
    if (two) return;
    scene_.axes[1].clear();
    wins_below(top_ + 1);
  }

  void add_position(const Position& numbers) {
    Solver solver(options_.limits);
    const Answer answer = solver.solve(game_, numbers);
    const auto point = [&](const std::vector<Part>& parts) -> Point {
      // A list may have lost heaps.
      Position own = parts[0].position;
      own.insert(own.begin(),
                 space_.width() > own.size() && parts.size() == 1 ? space_.width() - own.size() : 0,
                 0);
      const Word x = clamp_to_word(own[0]);
      if (space_.width() == 2)
        return {x, clamp_to_word(parts.size() > 1 ? parts[1].position[0] : own[1])};
      const Answer about =
          solver.solve(parts, {.max_moves = 0, .grundy = scene_.kind == Scene::Kind::values});
      if (about.score) return {x, to_word(*about.score) - *scene_.least_margin};
      return {x, scene_.kind == Scene::Kind::values ? to_word(*about.grundy)
                 : about.winner == Player::draw     ? 2
                 : about.winner == Player::first    ? 1
                                                    : 0};
    };
    scene_.position = point(answer.parts);
    scene_.position_label = tr("position {}: {}", to_string(numbers),
                               answer.winner == Player::draw    ? tr("draws")
                               : answer.winner == Player::first ? tr("wins")
                                                                : tr("loses"));
    for (const Move& move : answer.moves) {
      if (move.to.size() == 1) {
        scene_.moves.push_back(point(after(answer.parts, move)));
      } else if (space_.width() == 1) {
        for (const Position& piece : move.to) scene_.moves.push_back(point({{game_, piece}}));
      }
    }
    std::erase_if(scene_.moves,
                  [&](Point to) { return to.x > scene_.cells.top.x || to.y > scene_.cells.top.y; });
  }

  const Game& game_;
  const PlotOptions& options_;
  Space space_;
  Word top_;
  std::optional<GrundyBox> box_;
  Scene scene_;
};

}  // namespace

Scene make_scene(const Game& game, const PlotOptions& options) {
  return SceneMaker(game, options).make();
}

Picture draw(const Game& game, const PlotOptions& options) {
  if (game.form().is_graph)
    return {render_graph(game, options, ImageFormat::svg),
            render_graph(game, options, ImageFormat::png)};
  const Scene scene = make_scene(game, options);
  return {render(scene, ImageFormat::svg), render(scene, ImageFormat::png)};
}

void plot(const Game& game, const PlotOptions& options, const std::string& path) {
  const std::string lower = lower_case(path);
  const bool stream = path == "-" || path == "/dev/stdout" || path == "/dev/stderr";
  if (!stream && !lower.ends_with(".svg") && !lower.ends_with(".png")) {
    throw InputError(phrase("{} must end in .svg or .png", quote(path)));
  }
  const ImageFormat format = lower.ends_with(".png") ? ImageFormat::png : ImageFormat::svg;
  const std::string bytes = game.form().is_graph ? render_graph(game, options, format)
                                                 : render(make_scene(game, options), format);
  replace_file(path, {bytes});
}

}  // namespace boyi
