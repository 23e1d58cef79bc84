// In a family of Beatty positions, the step from one to the next is one of two vectors, in the
// order of a Sturmian word. So position i is start + i·q + ⌊iα + γ⌋·v, where v is the difference of
// the two steps. α is a quadratic irrational with small terms, and is searched for among those; i
// is shifted until γ is a simple fraction. A set may be several families, told apart by remainders,
// and a few exceptions. Floating point only guesses here: the formula is exact, and is checked.
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>
#include <set>

#include "guess/describe.hpp"
#include "guess/formula_parts.hpp"

namespace boyi {
namespace {

using Point = std::vector<Word>;
using Points = std::vector<Point>;

constexpr std::size_t shortest_tail = 10;
constexpr std::size_t most_extras = 16;

/// ⌊(root·i·√radicand + whole·i + offset) / divisor⌋
struct Floor {
  bool operator==(const Floor&) const = default;
  double slope() const {
    return (static_cast<double>(root) * std::sqrt(radicand) + static_cast<double>(whole)) /
           static_cast<double>(divisor);
  }
  Word at(Word i) const {
    return std::lround(std::floor(slope() * static_cast<double>(i) +
                                  static_cast<double>(offset) / static_cast<double>(divisor)));
  }

  Word radicand = 0;
  Word root = 0;
  Word whole = 0;
  Word offset = 0;
  Word divisor = 1;
};

/// Number k of position i ≥ first is floors[k]·floor(i) + steps[k]·i + constants[k].
struct Progression {
  Point at(Word i) const {
    Point point = constants;
    for (std::size_t k = 0; k < point.size(); ++k)
      point[k] += floors[k] * floor.at(i) + steps[k] * i;
    return point;
  }

  Floor floor;
  Point floors;
  Point steps;
  Point constants;
  Word first = 0;
};

/// The floor f and the shift such that f(shift + i) − counts[i] is constant.
std::optional<std::pair<Floor, Word>> fit_floor(const std::vector<Word>& counts,
                                                Word likely_shift) {
  constexpr std::array<Word, 5> radicands = {5, 2, 13, 29, 10};  // Of t² + 4, for t up to 6.
  constexpr Word most_terms = 16;
  constexpr Word farthest_shift = 8;
  const double slope =
      static_cast<double>(counts.back() - counts[0]) / static_cast<double>(counts.size() - 1);
  for (Word size = 2; size <= most_terms; ++size) {
    for (Word root = 1; root < size; ++root) {
      for (const Word radicand : radicands) {
        const Word divisor = size - root;
        const double whole =
            slope * static_cast<double>(divisor) - static_cast<double>(root) * std::sqrt(radicand);
        Floor floor{radicand, root, std::lround(whole), 0, divisor};
        if (std::abs(floor.slope() - slope) * static_cast<double>(counts.size() - 1) >= 1) continue;
        for (Word tried = 0; tried <= 2 * farthest_shift * divisor; ++tried) {
          floor.offset = tried / (2 * farthest_shift + 1);
          const Word turn = tried % (2 * farthest_shift + 1);
          const Word shift = likely_shift + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
          Word i = 0;
          while (i < std::ssize(counts) &&
                 floor.at(shift + i) - floor.at(shift) == counts[i] - counts[0])
            ++i;
          if (i == std::ssize(counts) && shift >= 0) return std::pair(floor, shift);
        }
      }
    }
  }
  return std::nullopt;
}

/// The family that the points end in. Its members are taken out of `points`.
std::optional<Progression> take_family(Points& points) {
  const std::size_t skipped = std::min(points.size() / 4, most_extras);
  if (points.size() < skipped + shortest_tail) return std::nullopt;
  const std::size_t width = points[0].size();
  std::set<Point> steps;
  for (std::size_t i = skipped + 1; i < points.size() && steps.size() <= 2; ++i) {
    Point step(width);
    std::ranges::transform(points[i], points[i - 1], step.begin(), std::minus<>());
    steps.insert(step);
  }
  if (steps.size() != 2) return std::nullopt;

  Progression family{.floors = Point(width), .steps = *steps.begin(), .constants = points[skipped]};
  std::ranges::transform(*steps.rbegin(), *steps.begin(), family.floors.begin(), std::minus<>());
  // As much as can be of the first number that varies goes into the floor.
  const std::size_t lead =
      std::ranges::find_if(family.floors, [](Word n) { return n != 0; }) - family.floors.begin();
  const Word carried = family.steps[lead] / family.floors[lead];
  for (std::size_t k = 0; k < width; ++k) family.steps[k] -= carried * family.floors[k];
  std::vector<Word> counts;
  for (std::size_t i = skipped; i < points.size(); ++i)
    counts.push_back(
        (points[i][lead] - points[skipped][lead] - family.steps[lead] * std::ssize(counts)) /
        family.floors[lead]);

  const auto found = fit_floor(counts, static_cast<Word>(skipped));
  if (!found) return std::nullopt;
  family.floor = found->first;
  family.first = found->second;
  for (std::size_t k = 0; k < width; ++k)
    family.constants[k] -=
        family.floors[k] * family.floor.at(family.first) + family.steps[k] * family.first;
  points.resize(skipped);
  while (family.first > 0 && std::erase(points, family.at(family.first - 1)) > 0) --family.first;
  return family;
}

/// That the numbers are in the family. Two of them give the index, by cancelling the floor.
/// `distance` is that between two numbers, where their order is known.
std::optional<Expr> membership(const Progression& family, const std::vector<Expr>& numbers,
                               const std::optional<Expr>& distance) {
  const auto& [floor, v, q, c, first] = family;
  const std::size_t x = std::ranges::find_if(v, [](Word n) { return n != 0; }) - v.begin();
  std::size_t y = 0;
  while (y < v.size() && v[x] * q[y] == v[y] * q[x]) ++y;
  if (y == v.size()) return std::nullopt;
  const Word common = std::gcd(v[x], v[y]) * (v[x] * q[y] > v[y] * q[x] ? 1 : -1);
  const Word scale = (v[x] * q[y] - v[y] * q[x]) / common;
  const Word zero = (v[x] * c[y] - v[y] * c[x]) / common;
  const bool is_distance = distance && v[x] == v[y];
  // The form is zero + scale·index.
  const Expr form = is_distance
                        ? *distance
                        : weighted_sum({{v[x] / common, numbers[y]}, {-v[y] / common, numbers[x]}});
  const auto divided_by = [](const Expr& expr, Word by) {
    return by == 1 ? expr : with(Op::divide, expr, by);
  };
  const Expr index = divided_by(with(Op::add, form, -zero), scale);

  std::vector<Expr> parts;
  if (const Word least = zero + scale * first; !is_distance || least > 0)
    parts.push_back(Expr::make(Op::less_equal, Expr::constant(to_number(least)), form));
  if (scale > 1)
    parts.push_back(
        with(Op::equal, with(Op::remainder, form, scale), (zero % scale + scale) % scale));
  const Expr square =
      weighted_sum({{floor.root * floor.root * floor.radicand, with(Op::power, index, 2)}});
  const Expr rounded = divided_by(
      weighted_sum({{1, Expr::make(Op::isqrt, {square})}, {floor.whole, index}}, floor.offset),
      floor.divisor);
  for (std::size_t k = 0; k < v.size(); ++k) {
    if (k != y)
      parts.push_back(
          Expr::make(Op::equal, numbers[k], weighted_sum({{v[k], rounded}, {q[k], index}}, c[k])));
  }
  return Expr::fold(Op::both, std::move(parts), 1);
}

/// A sum of multiples as it is written in mathematics: "2x − y + 1". An empty name is the constant.
std::string written_sum(const std::vector<std::pair<Word, std::string>>& terms) {
  std::string text;
  for (const bool positive : {true, false}) {
    for (const auto& [factor, name] : terms) {
      if (factor == 0 || (factor > 0) != positive) continue;
      if (!text.empty() || !positive)
        text += fmt::format("{0}{1}{0}", text.empty() ? "" : " ", positive ? "+" : "−");
      if (std::abs(factor) != 1 || name.empty()) text += std::to_string(std::abs(factor));
      text += name;
    }
  }
  return text.empty() ? "0" : text;
}

class BeattyWords {
 public:
  explicit BeattyWords(const Names& names)
      : index_(std::ranges::count(names, "i") > 0 ? "j" : "i") {}

  /// Families that differ only by constants are said together.
  Phrase families(const std::vector<Progression>& all) {
    std::vector<Phrase> texts;
    for (auto one = all.begin(); one != all.end(); ++one) {
      const auto alike = [&](const Progression& other) {
        return std::tie(other.floor, other.floors, other.steps, other.first) ==
               std::tie(one->floor, one->floors, one->steps, one->first);
      };
      if (std::any_of(all.begin(), one, alike)) continue;
      std::vector<std::string> shifts;
      for (const Progression& other : all) {
        if (alike(other)) shifts.push_back(fmt::format("({})", fmt::join(other.constants, ", ")));
      }
      Phrase text = position(*one, shifts.size() == 1);
      if (shifts.size() > 1)
        text = joined({text, phrase(" plus one of {},", fmt::join(shifts, ", "))}, {});
      texts.push_back(phrase("{} for some {} ≥ {}", text, index_, one->first));
    }
    return joined(texts, phrase(", or "));
  }

  Phrase constants() const { return joined(definitions_, phrase(" and ")); }

 private:
  std::string position(const Progression& family, bool with_constants) {
    const Floor& floor = family.floor;
    const Word common = std::gcd(floor.offset, floor.divisor);
    const std::string inner =
        floor.offset == 0 ? ""
                          : fmt::format(" + {}/{}", floor.offset / common, floor.divisor / common);
    const std::string rounded = fmt::format("⌊{}{}{}⌋", index_, symbol(floor), inner);
    Names numbers;
    for (std::size_t k = 0; k < family.floors.size(); ++k) {
      numbers.push_back(written_sum({{family.floors[k], rounded},
                                     {family.steps[k], index_},
                                     {with_constants ? family.constants[k] : 0, ""}}));
    }
    return fmt::format("({})", fmt::join(numbers, ", "));
  }

  std::string symbol(const Floor& floor) {
    const Word common = std::gcd(std::gcd(floor.root, floor.whole), floor.divisor);
    std::string value = written_sum(
        {{floor.root / common, fmt::format("√{}", floor.radicand)}, {floor.whole / common, ""}});
    if (floor.divisor > common)
      value = fmt::format("{}/{}", floor.whole == 0 ? value : "(" + value + ")",
                          floor.divisor / common);
    if (!symbols_.contains(value)) {
      constexpr std::array letters = {"α", "β", "γ", "δ"};
      const std::string letter = symbols_.size() < letters.size()
                                     ? letters.at(symbols_.size())
                                     : fmt::format("α{}", symbols_.size());
      const bool is_golden =
          floor.radicand == 5 && floor.whole == floor.root && floor.divisor == 2 * floor.root;
      symbols_[value] = is_golden ? "φ" : letter;
      definitions_.emplace_back(symbols_[value] + " = " + value);
    }
    return symbols_[value];
  }

  std::string index_;
  std::map<std::string, std::string> symbols_;
  std::vector<Phrase> definitions_;
};

Phrase beatty_words(const std::vector<Progression>& families, const Points& extras,
                    const Names& names, const Phrase& order) {
  BeattyWords wording(names);
  std::vector<Phrase> members;
  for (const Point& extra : extras) members.push_back(phrase("({}), ", fmt::join(extra, ", ")));
  const Phrase endless = wording.families(families);
  members.push_back(extras.empty() ? endless : phrase("or {}", endless));
  return phrase("({}){} is {}, where {}", fmt::join(names, ", "), order, joined(members, {}),
                wording.constants());
}

std::optional<Pattern> pattern_of(const std::vector<Progression>& families, const Points& extras,
                                  const Names& names, bool mirrored, bool sorted) {
  std::vector<Expr> numbers = variable_row(names.size());
  std::optional<Expr> distance;
  Phrase order;
  if (mirrored) {
    distance = Expr::make(Op::abs, {Expr::make(Op::subtract, numbers)});
    numbers = {Expr::make(Op::min, numbers), Expr::make(Op::max, numbers)};
    order = phrase(", in either order,");
  } else if (sorted) {
    if (names.size() == 2) distance = Expr::make(Op::subtract, numbers[1], numbers[0]);
    order = phrase(", in ascending order,");
  }
  std::vector<Expr> cases;
  if (!extras.empty()) cases.push_back(one_of(numbers, extras));
  for (const Progression& family : families) {
    const std::optional<Expr> one = membership(family, numbers, distance);
    if (!one) return std::nullopt;
    cases.push_back(*one);
  }
  Pattern pattern = Pattern::of_formula(Expr::fold(Op::either, std::move(cases), 0), names);
  pattern.words = beatty_words(families, extras, names, order);
  return pattern;
}

}  // namespace

std::optional<Pattern> fit_beatty(const Points& members, const Names& names, bool sorted) {
  constexpr Word most_classes = 6;
  const std::set<Point> all(members.begin(), members.end());
  const bool mirrored =
      !sorted && names.size() == 2 && std::ranges::all_of(members, [&](const Point& p) {
        return all.contains({p[1], p[0]});
      });
  for (Word modulus = 1; modulus <= most_classes; ++modulus) {
    for (const bool by_difference : {true, false}) {
      std::map<Point, Points> groups;
      for (const Point& point : members) {
        if (mirrored && point[0] > point[1]) continue;
        Point key = by_difference ? Point{std::abs(point[1] - point[0])} : point;
        for (Word& n : key) n %= modulus;
        key.push_back(point[0] > point[1] ? 1 : 0);
        groups[key].push_back(point);
      }
      std::vector<Progression> families;
      Points extras;
      for (auto& [key, points] : groups) {
        if (std::optional<Progression> family = take_family(points))
          families.push_back(std::move(*family));
        extras.insert(extras.end(), points.begin(), points.end());
      }
      // A family may reach further down, into another group's leftovers.
      for (Progression& family : families) {
        while (family.first > 0 && all.contains(family.at(family.first - 1)) &&
               (!mirrored || std::ranges::is_sorted(family.at(family.first - 1))))
          std::erase(extras, family.at(--family.first));
      }
      if (families.empty() || extras.size() > most_extras) continue;
      std::ranges::sort(extras);
      return pattern_of(families, extras, names, mirrored, sorted);
    }
  }
  return std::nullopt;
}

}  // namespace boyi
