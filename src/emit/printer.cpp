#include "emit/printer.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace boyi {
namespace {

constexpr std::size_t longest_number_line = 96;

Binding binding_of(Op op) {
  if (op == Op::both) return Binding::both;
  if (op == Op::either) return Binding::either;
  if (role(op) == Role::comparison) return Binding::comparison;
  if (about(op).level == Level::product) return Binding::product;
  return about(op).level == Level::sum ? Binding::sum : Binding::loose;
}

}  // namespace

std::vector<std::string> helper_code(const std::vector<Helper>& table,
                                     std::set<std::string> names) {
  std::vector<std::string> codes;
  for (auto helper = table.rbegin(); helper != table.rend(); ++helper) {
    if (!names.contains(helper->name)) continue;
    for (const std::string_view need : split(helper->needs, ' ')) names.emplace(need);
    codes.insert(codes.begin(), helper->code);
  }
  return codes;
}

std::string escaped(std::string_view text, std::string (*spell)(unsigned char byte)) {
  std::string literal;
  for (char32_t code = 0; !text.empty();) {
    const std::size_t length = decode_utf8(text, code);
    // Letters of other scripts stay as they are, but no mark that could reorder the line.
    const bool is_shown =
        length > 0 && ((code >= ' ' && code < 0x7F) || (code >= 0xA1 && code < 0x600) ||
                       (code >= 0x2E80 && code < 0xD800));
    for (const char c : text.substr(0, std::max<std::size_t>(length, 1))) {
      if (c == '\n' || c == '\t') {
        literal += c == '\n' ? "\\n" : "\\t";
      } else if (c == '"' || c == '\\') {
        literal += {'\\', c};
      } else {
        // Two question marks may start a trigraph.
        const bool is_plain = is_shown && (c != '?' || !literal.ends_with('?'));
        literal += is_plain ? std::string(1, c) : spell(static_cast<unsigned char>(c));
      }
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return literal;
}

// A backslash or a trigraph at the end of a comment would take the next line with it.
std::string commented(std::string_view text, std::string_view sign) {
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    std::string shown = printable(line);
    std::ranges::replace(shown, '\\', '/');
    std::ranges::replace(shown, '?', '_');
    lines += fmt::format("{} {}\n", sign, shown);
  }
  return lines;
}

std::string number_lines(const std::vector<std::string>& numbers) {
  std::string text;
  std::string line;
  for (const std::string& number : numbers) {
    if (line.size() + number.size() > longest_number_line)
      text += "   " + std::exchange(line, "") + "\n";
    line += " " + number + ",";
  }
  return text + "   " + line + "\n";
}

Spelled infix(const Code& operation, std::string_view sign, Spelled x, Spelled y) {
  const Op op = operation.op;
  const Binding own = binding_of(op);
  if ((op == Op::less || op == Op::less_equal) && operation.args[0].kind == Code::Kind::constant) {
    std::swap(x, y);
    sign = op == Op::less ? ">" : ">=";
  }
  const auto side = [&](const Spelled& operand, bool is_left) {
    if (role(op) == Role::connective)
      return operand.binding == own ? operand.text : operand.bracketed_beyond(Binding::negation);
    if (own == Binding::loose || (own == Binding::product && op != Op::multiply))
      return operand.bracketed_beyond(Binding::atom);
    const bool is_open =
        operand.binding < own || (is_left && operand.binding == own && own != Binding::comparison);
    return is_open ? operand.text : "(" + operand.text + ")";
  };
  return {fmt::format("{} {} {}", side(x, true), sign, side(y, false)), own};
}

}  // namespace boyi
