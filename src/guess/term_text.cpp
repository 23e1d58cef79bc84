// A term's values as a mathematician would put them: `a == b + 1` and not `a - b == 1`.
#include <fmt/ranges.h>

#include "guess/terms.hpp"

namespace boyi {
namespace {

/// The parts of one sign, with a constant. The first goes without its sign.
std::string side_text(const Term& term, int sign, Word constant) {
  std::vector<std::string> pieces;
  for (const auto& [factor, x] : term.parts) {
    if (factor * sign <= 0) continue;
    const std::string text = x->level >= Level::product ? x->text : "(" + x->text + ")";
    pieces.push_back(factor * sign == 1 ? text : fmt::format("{} * {}", factor * sign, text));
  }
  if (constant != 0 || pieces.empty()) pieces.push_back(std::to_string(constant));
  return fmt::to_string(fmt::join(pieces, " + "));
}

bool has_two_sides(const Term& term) {
  return std::ranges::any_of(term.parts, [](const auto& part) { return part.first < 0; });
}

std::string whole_text(const Term& term) {
  std::string text = side_text(term, 1, 0);
  for (const auto& [factor, x] : term.parts) {
    if (factor < 0)
      text += factor == -1 ? " - " + x->text : fmt::format(" - {} * {}", -factor, x->text);
  }
  if (term.modulus == 0) return text;
  const bool simple = term.parts.size() == 1 && term.parts[0].second->level == Level::atom;
  return fmt::format("{} % {}", simple ? text : "(" + text + ")", term.modulus);
}

std::string compared(const Term& term, std::string_view sign, Word constant) {
  if (term.modulus == 0 && has_two_sides(term)) {
    return fmt::format("{} {} {}", side_text(term, 1, std::max<Word>(-constant, 0)), sign,
                       side_text(term, -1, std::max<Word>(constant, 0)));
  }
  const bool is_congruence = term.modulus > 0 && constant == 0 && (sign == "==" || sign == "!=") &&
                             term.parts.size() == 2 && term.parts[0].first == 1 &&
                             (term.parts[1].first == -1 || term.modulus == 2) &&
                             term.parts[0].second->level == Level::atom;
  if (!is_congruence) return fmt::format("{} {} {}", whole_text(term), sign, constant);
  return fmt::format("{0} % {2} {3} {1} % {2}", term.parts[0].second->text,
                     term.parts[1].second->text, term.modulus, sign);
}

/// The one of two ways to put a bound that has the constant nearer to 0.
std::string bounded(const Term& term, bool above, Word last) {
  const Word beyond = above ? last - 1 : last + 1;
  const bool strict =
      std::abs(beyond) < std::abs(last) || (!above && (term.modulus > 0 || !has_two_sides(term)));
  return compared(term, above ? (strict ? ">" : ">=") : (strict ? "<" : "<="),
                  strict ? beyond : last);
}

std::string listed(const Term& term, const std::vector<Word>& values, bool negated) {
  if (values.size() == 1 && term.modulus == 2)
    return compared(term, "==", negated ? 1 - values[0] : values[0]);
  if (values.size() == 1) return compared(term, negated ? "!=" : "==", values[0]);
  return fmt::format("{} {}in {{{}}}", whole_text(term), negated ? "not " : "",
                     fmt::join(values, ", "));
}

}  // namespace

std::string Term::condition(const Mask& mask, const Mask& met, bool& is_disjunction) const {
  std::vector<Word> in;
  std::vector<Word> out;
  for (std::size_t i = 0; i < bucket_count(); ++i) {
    if (met[i]) (mask[i] ? in : out).push_back(low + static_cast<Word>(i));
  }
  assert(!in.empty() && !out.empty());
  const auto has_tail = [&](const std::vector<Word>& values) {
    return is_tail(values.front() - low) || is_tail(values.back() - low);
  };
  std::vector<std::string> ways;
  if (!has_tail(in)) ways.push_back(listed(*this, in, false));
  if (!has_tail(out) && (in.size() > 1 || ways.empty())) ways.push_back(listed(*this, out, true));
  if (in.size() > 1 || ways.empty()) {
    if (in.back() < out.front())
      ways.push_back(bounded(*this, false, is_tail(in.back() - low) ? out.front() - 1 : in.back()));
    if (in.front() > out.back())
      ways.insert(ways.begin(),
                  bounded(*this, true, is_tail(in.front() - low) ? out.back() + 1 : in.front()));
  }
  const auto lies_inside = [&](Word value) { return in.front() < value && value < in.back(); };
  if (!has_tail(in) && in.size() > 1 && std::ranges::none_of(out, lies_inside))
    ways.push_back(fmt::format("{} <= {} <= {}", in.front(), whole_text(*this), in.back()));
  is_disjunction = ways.empty();
  if (!ways.empty()) return std::ranges::min(ways, {}, &std::string::size);

  // One tail is in, and the other out.
  const bool upper = in.back() > out.back();
  const Word edge = upper ? out.back() + 1 : out.front() - 1;
  std::erase_if(in, [&](Word value) { return upper ? value >= edge : value <= edge; });
  return listed(*this, in, false) + " or " + bounded(*this, upper, edge);
}

}  // namespace boyi
