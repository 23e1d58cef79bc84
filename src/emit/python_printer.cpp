// A plan as Python. Its integers are exact and round down as the rules do, so an expression is
// written as it stands, and the two sizes of number are one.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "emit/printer.hpp"

namespace boyi {
namespace {

std::string python_imports(const std::string& body) {
  std::string text;
  for (const std::string module : {"bisect", "math", "re", "sys"}) {
    const auto follows = [&](char c) { return body.find(c + module + ".") != std::string::npos; };
    if (follows(' ') || follows('(') || follows('\n')) text += "import " + module + "\n";
  }
  return text;
}

class PythonPrinter {
 public:
  explicit PythonPrinter(const ProgramPlan& plan) : plan_(plan) {}

  std::string print() {
    std::vector<std::string> pieces;
    std::string globals;
    for (const Global& one : plan_.globals) globals += global(one);
    if (!globals.empty()) pieces.push_back(globals);
    for (const Function& one : plan_.functions) pieces.push_back(function(one));
    pieces.emplace_back("main()\nflush()\n");
    std::vector<std::string> all = helper_code(python_helpers(plan_.reading), helpers_);
    all.insert(all.end(), pieces.begin(), pieces.end());
    const std::string body = fmt::format("\n{}", fmt::join(all, "\n\n"));
    // The first such line counts, so no text of the heading can name another encoding.
    return "# coding: utf-8\n" + commented(plan_.heading, "#") + python_imports(body) + body;
  }

 private:
  using Type = Code::Type;

  std::string use(const std::string& helper) { return *helpers_.insert(helper).first; }

  static std::string_view empty_value(Type type) {
    if (type >= Type::table) return "{}";
    if (type == Type::truth) return "False";
    return type >= Type::list ? "[]" : "0";
  }

  static std::string global(const Global& one) {
    const std::string start = commented(one.comment, "#") + one.variable.name;
    if (!one.items || one.items->empty())
      return fmt::format("{} = {}\n", start, empty_value(one.variable.type));
    std::vector<std::string> numbers;
    for (const Number& n : *one.items) numbers.push_back(n.get_str());
    return fmt::format("{} = [\n{}]\n", start, number_lines(numbers));
  }

  std::string function(const Function& one) {
    std::vector<std::string> assigned;
    for (const Global& shared : plan_.globals) {
      if (one.body.assigns(shared.variable.name)) assigned.push_back(shared.variable.name);
    }
    return fmt::format(
        "{}def {}({}):\n{}{}", commented(one.comment, "#"), one.name, arguments(one.parameters),
        assigned.empty() ? "" : fmt::format("    global {}\n", fmt::join(assigned, ", ")),
        block(one.body, "    "));
  }

  std::string block(const Block& own, const std::string& indent) {
    std::string text;
    for (const Instruction& one : own.instructions()) {
      if (one.action < Action::when) {
        text += indent + simple(one) + "\n";
        continue;
      }
      text += indent + heading(one) + ":\n" + block(one.body, indent + "    ");
      if (!one.otherwise.instructions().empty())
        text += indent + "else:\n" + block(one.otherwise, indent + "    ");
    }
    return text.empty() ? indent + "pass\n" : text;
  }

  std::string simple(const Instruction& one) {
    const auto operand = [&](std::size_t i) { return spelled(one.operands.at(i)).text; };
    switch (one.action) {
      case Action::comment:
        return "# " + one.operands[0].name;
      case Action::declare:
      case Action::assign:
      case Action::clear:
        if (one.operands.size() == 1)
          return fmt::format("{} = {}", operand(0), empty_value(one.operands[0].type));
        // A list that is changed later must not be another's too.
        if (one.operands[0].type == Type::list && one.operands[1].kind == Code::Kind::name)
          return fmt::format("{} = list({})", operand(0), operand(1));
        return fmt::format("{} = {}", operand(0), operand(1));
      case Action::update:
        return fmt::format("{} {}= {}", operand(0), sign_of(one.op), operand(1));
      case Action::append:
        return fmt::format("{}.append({})", operand(0), operand(1));
      case Action::exchange:
        return fmt::format("{0}, {1} = {1}, {0}", operand(0), operand(1));
      case Action::write:
        return fmt::format(one.operands[0].type == Type::text ? fmt::runtime("write({})")
                                                              : fmt::runtime("write(str({}))"),
                           operand(0));
      case Action::give:
        return one.operands.empty() ? "return" : "return " + operand(0);
      case Action::leave_loop:
        return "break";
      case Action::next_turn:
        return "continue";
      default:
        assert(one.action == Action::run);
        return operand(0);
    }
  }

  std::string heading(const Instruction& one) {
    const std::string first = spelled(one.operands[0]).text;
    if (one.action == Action::when) return "if " + first;
    if (one.action == Action::repeat_while) return "while " + first;
    if (one.action == Action::repeat_times) return fmt::format("for _ in range({})", first);
    if (one.action == Action::each) return fmt::format("for {} in {}", first, one.operands[1].name);
    const Code& last = one.operands[2];
    const Code end =
        last.op == Op::subtract && last.args[1].is_constant(1) ? last.args[0] : last + 1;
    const Code& start = one.operands[1];
    return fmt::format("for {} in range({})", first,
                       arguments(start.is_constant(0) ? Codes{end} : Codes{start, end}));
  }

  static std::string_view sign_of(Op op) {
    if (op == Op::divide) return "//";
    if (op == Op::power) return "**";
    return op == Op::bit_xor ? "^" : about(op).name;
  }

  std::string arguments(const Codes& args) {
    std::vector<std::string> texts;
    for (const Code& arg : args) texts.push_back(spelled(arg).text);
    return fmt::to_string(fmt::join(texts, ", "));
  }

  Spelled operation(const Code& code) {
    if (role(code.op) != Role::function)
      return infix(code, sign_of(code.op), spelled(code.args[0]), spelled(code.args[1]));
    std::string name =
        code.op == Op::digit_count ? "digit_count" : std::string(about(code.op).name);
    if (code.op == Op::gcd || code.op == Op::isqrt) name.insert(0, "math.");
    return {fmt::format("{}({})", use(name), arguments(code.args))};
  }

  Spelled spelled(const Code& code) {
    const auto operand = [&](std::size_t i, Binding most) {
      return spelled(code.args[i]).bracketed_beyond(most);
    };
    switch (code.kind) {
      case Code::Kind::constant:
        if (code.type == Type::truth) return {code.low != 0 ? "True" : "False"};
        return {code.low.get_str(), code.low < 0 ? Binding::product : Binding::atom};
      case Code::Kind::text:
        return {python_string(code.name)};
      case Code::Kind::operation:
        return operation(code);
      case Code::Kind::negation:
        return {"not " + operand(0, Binding::atom), Binding::negation};
      case Code::Kind::choice:
        return {fmt::format("{} if {} else {}", operand(1, Binding::either),
                            operand(0, Binding::either),
                            operand(2, code.args[2].kind == Code::Kind::choice ? Binding::loose
                                                                               : Binding::either)),
                Binding::loose};
      case Code::Kind::conversion:
        if (code.args[0].type != Type::truth) return spelled(code.args[0]);
        return {fmt::format("int({})", arguments(code.args))};
      case Code::Kind::call:
        return {fmt::format("{}({})", use(code.name), arguments(code.args))};
      case Code::Kind::list:
        return {"[" + arguments(code.args) + "]"};
      case Code::Kind::element:
        return {fmt::format("{}[{}]", operand(0, Binding::atom), operand(1, Binding::loose))};
      case Code::Kind::length:
        return {fmt::format("len({})", arguments(code.args))};
      case Code::Kind::name:
        break;
    }
    return {code.name};
  }

  const ProgramPlan& plan_;
  std::set<std::string> helpers_ = {"write"};
};

bool is_reserved_in_python(const std::string& name) {
  static const std::string words =
      " False None True and as assert async await break class continue def del elif else except "
      "finally for from global if import in is lambda nonlocal not or pass raise return try while "
      "with yield abs all any bin bytearray hasattr int len list max min print range set sorted "
      "str tuple "
      "bisect math re sys main flush output words words_read ";
  static const std::vector<Helper> helpers = python_helpers({});
  return name[0] == '_' || words.find(" " + name + " ") != std::string::npos ||
         std::ranges::count(helpers, name, &Helper::name) > 0;
}

}  // namespace

// A byte above 127 is written as the surrogate that `flush` turns into that byte.
std::string python_string(std::string_view text) {
  const auto spell = [](unsigned char byte) {
    return fmt::format(byte < 0x80 ? fmt::runtime("\\x{:02x}") : fmt::runtime("\\udc{:02x}"), byte);
  };
  return '"' + escaped(text, spell) + '"';
}

const Printer python_printer = {
    .language = "Python",
    .has_big_integers = true,
    .seconds_per_move = 2e-7,
    .bytes_per_cell = 8,
    .is_reserved = is_reserved_in_python,
    .print = [](const ProgramPlan& plan) { return PythonPrinter(plan).print(); }};

}  // namespace boyi
