// A plan as C++ that every standard from 1998 on takes without a warning. So there is no lambda, no
// loop over a range and no list in braces, and what is never read has no name.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "emit/printer.hpp"

namespace boyi {
namespace {

/// An instruction that takes more than this goes on a line of its own after an `if`.
constexpr std::size_t longest_short_line = 100;

std::string cpp_includes(const std::string& body) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> headers = {
      {"algorithm",
       {"std::min", "std::max", "std::sort", "std::find", "std::upper_bound", "std::remove",
        "std::swap", "std::equal"}},
      {"cmath", {"std::sqrt"}},
      {"cstdio", {"stdout"}},
      {"cstdlib", {"std::exit"}},
      {"cstring", {"std::strchr"}},
      {"deque", {"std::deque"}},
      {"map", {"std::map"}},
      {"string", {"std::string"}},
      {"vector", {"std::vector"}}};
  std::string text;
  for (const auto& [header, names] : headers) {
    const auto is_used = [&](const char* name) { return body.find(name) != std::string::npos; };
    if (std::ranges::any_of(names, is_used) || header == std::string_view("cstdio"))
      text += fmt::format("#include <{}>\n", header);
  }
  return text;
}

class CppPrinter {
 public:
  std::string print(const ProgramPlan& plan) {
    std::vector<std::string> pieces;
    pieces.reserve(plan.globals.size());
    for (const Global& one : plan.globals) pieces.push_back(global(one));
    for (const Function& one : plan.functions) pieces.push_back(function(one));
    for (const std::size_t count : list_sizes_) pieces.insert(pieces.begin(), list_maker(count));
    std::vector<std::string> all = helper_code(cpp_helpers(plan.reading), helpers_);
    all.insert(all.end(), pieces.begin(), pieces.end());

    // Declarations of one line stand together.
    std::string body;
    bool was_short = false;
    for (const std::string& piece : all) {
      const bool is_short =
          std::ranges::count(piece, '\n') == 1 && piece.find('{') == std::string::npos;
      body += (is_short && was_short ? "" : "\n") + piece;
      was_short = is_short;
    }
    return commented(plan.heading, "//") + cpp_includes(body) + body;
  }

 private:
  using Type = Code::Type;

  std::string use(const std::string& helper) { return *helpers_.insert(helper).first; }

  std::string type_name(Type type) {
    static const std::map<Type, std::string> names = {
        {Type::none, "void"},   {Type::truth, "bool"},  {Type::number, "Number"},
        {Type::wide, "Wide"},   {Type::list, "List"},   {Type::lists, "Lists"},
        {Type::cells, "Cells"}, {Type::table, "Table"}, {Type::memo, "Memo"}};
    return use(names.at(type));
  }

  static std::string list_maker(std::size_t count) {
    std::vector<std::string> items;
    for (std::size_t i = 1; i <= count; ++i) items.push_back(fmt::format("n{}", i));
    return fmt::format(
        "List list_of(Number {}) {{\n  const Number items[] = {{{}}};\n  return List(items, items "
        "+ {});\n}}\n",
        fmt::join(items, ", Number "), fmt::join(items, ", "), count);
  }

  std::string literal(const Number& n) {
    constexpr int piece = 62;
    if (bit_length(n) < 32) return n.get_str();
    if (bit_length(n) < 64) return n.get_str() + "LL";
    return fmt::format("({} * ({}(1) << {}) + {})", literal(n >> piece), use("Wide"), piece,
                       literal(modulo(n, Number(1) << piece)));
  }

  std::string global(const Global& one) {
    const std::string type = type_name(one.variable.type);
    const std::string& name = one.variable.name;
    const std::string comment = commented(one.comment, "//");
    if (!one.items || one.items->empty()) return fmt::format("{}{} {};\n", comment, type, name);
    std::vector<std::string> numbers;
    for (const Number& n : *one.items) numbers.push_back(literal(n));
    return fmt::format(
        "{0}const Number {1}_at[] = {{\n{2}}};\nconst List {1}({1}_at, {1}_at + {3});\n", comment,
        name, number_lines(numbers), numbers.size());
  }

  std::string function(const Function& one) {
    std::vector<std::string> parameters;
    for (const Code& parameter : one.parameters) {
      const bool is_assigned = one.body.assigns(parameter.name);
      std::string type = type_name(parameter.type);
      if (parameter.type >= Type::list && !is_assigned) type = fmt::format("const {}&", type);
      const bool is_used = is_assigned || one.body.reads(parameter.name);
      parameters.push_back(fmt::format(is_used ? fmt::runtime("{} {}") : fmt::runtime("{} /*{}*/"),
                                       type, parameter.name));
    }
    body_ = &one.body;
    is_main_ = one.name == "main";
    return fmt::format("{}{} {}({}) {{\n{}}}\n", commented(one.comment, "//"),
                       is_main_ ? "int" : type_name(one.result), one.name,
                       fmt::join(parameters, ", "), block(one.body, "  "));
  }

  std::string block(const Block& own, const std::string& indent) {
    std::string text;
    for (const Instruction& one : own.instructions()) {
      text += indent + (one.action >= Action::when ? compound(one, indent) : simple(one)) + "\n";
      if (one.action == Action::declare && !body_->reads(one.operands[0].name))
        text += fmt::format("{}static_cast<void>({});\n", indent, one.operands[0].name);
    }
    return text;
  }

  std::string simple(const Instruction& one) {
    const auto operand = [&](std::size_t i) { return spelled(one.operands.at(i)).text; };
    switch (one.action) {
      case Action::comment:
        return "// " + one.operands[0].name;
      case Action::declare:
        return declaration(one);
      case Action::assign:
        if (one.operands[0].kind == Code::Kind::element &&
            one.operands[0].args[0].type == Type::cells)
          return fmt::format("{} = int({});", operand(0), operand(1));
        return fmt::format("{} = {};", operand(0), operand(1));
      case Action::update:
        if (one.operands[1].is_constant(1) && (one.op == Op::add || one.op == Op::subtract))
          return (one.op == Op::add ? "++" : "--") + operand(0) + ";";
        return fmt::format("{} {}= {};", operand(0), sign_of(one.op), operand(1));
      case Action::append:
        return fmt::format("{}.push_back({});", operand(0), operand(1));
      case Action::clear:
        return operand(0) + ".clear();";
      case Action::exchange:
        return fmt::format("std::swap({}, {});", operand(0), operand(1));
      case Action::write:
        if (one.operands[0].type == Type::text)
          return fmt::format("std::fputs({}, stdout);", operand(0));
        return fmt::format("{}<{}>({});", use("write_number"), type_name(one.operands[0].type),
                           operand(0));
      case Action::give:
        if (one.operands.empty()) return is_main_ ? "return 0;" : "return;";
        return "return " + operand(0) + ";";
      case Action::leave_loop:
        return "break;";
      case Action::next_turn:
        return "continue;";
      default:
        assert(one.action == Action::run);
        return operand(0) + ";";
    }
  }

  std::string declaration(const Instruction& one) {
    const Code& variable = one.operands[0];
    const std::string start = type_name(variable.type) + " " + variable.name;
    if (one.operands.size() > 1)
      return fmt::format("{} = {};", start, spelled(one.operands[1]).text);
    if (variable.type >= Type::list) return start + ";";
    return start + (variable.type == Type::truth ? " = false;" : " = 0;");
  }

  std::string compound(const Instruction& one, const std::string& indent) {
    const std::string inner = indent + "  ";
    std::string text = heading(one);
    std::string body = block(one.body, inner);
    if (one.action == Action::each && one.body.reads(one.operands[0].name)) {
      const Code& item = one.operands[0];
      body.insert(0,
                  fmt::format("{0}const {1}{2} {3} = {4}[{3}_at];\n", inner, type_name(item.type),
                              item.type == Type::list ? "&" : "", item.name, one.operands[1].name));
    }
    const std::list<Instruction>& steps = one.body.instructions();
    const bool is_short =
        std::ranges::count(body, '\n') == 1 && one.otherwise.instructions().empty() &&
        steps.front().action < Action::when && steps.front().action > Action::declare &&
        text.size() + body.size() < longest_short_line;
    if (is_short) return text + " " + std::string(trim(body.substr(0, body.size() - 1)));
    text += " {\n" + body + indent + "}";
    if (one.otherwise.instructions().empty()) return text;
    return text + " else {\n" + block(one.otherwise, inner) + indent + "}";
  }

  std::string heading(const Instruction& one) {
    const Code& first = one.operands[0];
    const std::string text = spelled(first).text;
    if (one.action == Action::when) return "if (" + text + ")";
    if (one.action == Action::repeat_while) return "while (" + text + ")";
    if (one.action == Action::each)
      return fmt::format("for (std::size_t {0}_at = 0; {0}_at < {1}.size(); ++{0}_at)", text,
                         one.operands[1].name);
    if (one.action == Action::repeat_times) {
      const std::string left = ++repeats_ == 1 ? "left" : fmt::format("left{}_at", repeats_);
      return fmt::format("for ({0} {1} = {2}; {1} > 0; --{1})", type_name(first.type), left, text);
    }
    const Code& last = one.operands[2];
    const bool is_one_less = last.op == Op::subtract && last.args[1].is_constant(1);
    return fmt::format("for ({0} {1} = {2}; {3}; ++{1})", type_name(first.type), text,
                       spelled(one.operands[1]).text,
                       spelled(is_one_less ? first < last.args[0] : first <= last).text);
  }

  static std::string_view sign_of(Op op) {
    if (role(op) == Role::connective) return op == Op::both ? "&&" : "||";
    return op == Op::bit_xor ? "^" : about(op).name;
  }

  std::string arguments(const Codes& args) {
    std::vector<std::string> texts;
    for (const Code& arg : args) texts.push_back(spelled(arg).text);
    return fmt::to_string(fmt::join(texts, ", "));
  }

  /// A helper for numbers of either size.
  Spelled generic(const std::string& name, const Code& code) {
    const bool is_wide =
        code.type == Type::wide || std::ranges::count(code.args, Type::wide, &Code::type) > 0;
    return {fmt::format("{}<{}>({})", use(name), type_name(is_wide ? Type::wide : Type::number),
                        arguments(code.args))};
  }

  Spelled operation(const Code& code) {
    const Op op = code.op;
    if (op == Op::min || op == Op::max) return generic("std::" + std::string(about(op).name), code);
    if (op == Op::abs) return generic("magnitude", code);
    if (op == Op::power) return generic("power", code);
    if (op == Op::digit_count) return generic("digit_count", code);
    if (role(op) == Role::function) return generic(std::string(about(op).name), code);
    const Code& x = code.args[0];
    const Code& y = code.args[1];
    if ((op == Op::divide || op == Op::remainder) && (x.low < 0 || y.low < 0))
      return generic(op == Op::divide ? "quotient" : "modulo", code);
    // A literal alone would be an int.
    const bool needs_type =
        (op == Op::shift_right || op == Op::shift_left) && x.kind == Code::Kind::constant;
    return infix(code, sign_of(op), needs_type ? as_type(x, x.type) : spelled(x), spelled(y));
  }

  Spelled as_type(const Code& code, Type type) {
    return {fmt::format("{}({})", type_name(type), spelled(code).text)};
  }

  Spelled choice(const Code& code) {
    // Two literals would make an int.
    const bool needs_type = code.args[1].kind == Code::Kind::constant && code.type != Type::truth;
    const Spelled then = needs_type ? as_type(code.args[1], code.type) : spelled(code.args[1]);
    const Spelled otherwise = spelled(code.args[2]);
    const bool is_chain = code.args[2].kind == Code::Kind::choice;
    return {fmt::format("{} ? {} : {}", spelled(code.args[0]).bracketed_beyond(Binding::either),
                        then.bracketed_beyond(Binding::either),
                        is_chain ? otherwise.text : otherwise.bracketed_beyond(Binding::either)),
            Binding::loose};
  }

  Spelled spelled(const Code& code) {
    const auto atom = [&] { return spelled(code.args[0]).bracketed_beyond(Binding::atom); };
    switch (code.kind) {
      case Code::Kind::constant:
        if (code.type == Type::truth) return {code.low != 0 ? "true" : "false"};
        return {literal(code.low), code.low < 0 ? Binding::product : Binding::atom};
      case Code::Kind::text:
        return {cpp_string(code.name)};
      case Code::Kind::operation:
        return operation(code);
      case Code::Kind::negation:
        return {"!" + atom(), Binding::negation};
      case Code::Kind::choice:
        return choice(code);
      case Code::Kind::conversion:
        return as_type(code.args[0], code.type);
      case Code::Kind::call:
        if (code.name == "at_least" || code.name == "at_most" || code.name == "nonzero")
          return generic(code.name, code);
        return {fmt::format("{}({})", use(code.name), arguments(code.args))};
      case Code::Kind::list:
        use("List");
        if (!code.args.empty()) list_sizes_.insert(code.args.size());
        return {
            fmt::format("{}({})", code.args.empty() ? "List" : "list_of", arguments(code.args))};
      case Code::Kind::element:
        return {fmt::format("{}[{}]", atom(), spelled(code.args[1]).text)};
      case Code::Kind::length:
        return {fmt::format("Number({}.size())", atom())};
      case Code::Kind::name:
        break;
    }
    return {code.name};
  }

  std::set<std::string> helpers_ = {"Number"};
  std::set<std::size_t> list_sizes_;
  const Block* body_ = nullptr;  // Of the function in hand.
  bool is_main_ = false;
  int repeats_ = 0;
};

bool is_reserved_in_cpp(const std::string& name) {
  static const std::string words =
      " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char "
      "char16_t char32_t char8_t class co_await co_return co_yield compl concept const const_cast "
      "consteval constexpr constinit continue decltype default delete do double dynamic_cast else "
      "enum errno explicit export extern false float for friend goto i386 if inline int linux long "
      "mutable namespace new noexcept not not_eq nullptr offsetof operator or or_eq private "
      "protected public register reinterpret_cast requires return short signed sizeof static "
      "static_assert static_cast std stderr stdin stdout struct switch template this thread_local "
      "throw true try typedef typeid typename typeof union unix unsigned using virtual void "
      "volatile wchar_t while xor xor_eq math_errhandling alloca "
      "main left list_of ahead unread advance at_space at_digit at_word ";
  static const std::vector<Helper> helpers = cpp_helpers({});
  const bool may_be_macro = name.size() > 2 && lower_case(name) != name;
  return may_be_macro || name[0] == '_' || words.find(" " + name + " ") != std::string::npos ||
         std::ranges::count(helpers, name, &Helper::name) > 0;
}

}  // namespace

std::string cpp_string(std::string_view text) {
  return '"' + escaped(text, [](unsigned char byte) { return fmt::format("\\{:03o}", byte); }) +
         '"';
}

const Printer cpp_printer = {
    .language = "C++",
    .seconds_per_move = 3e-9,
    .bytes_per_cell = 4,
    .is_reserved = is_reserved_in_cpp,
    .print = [](const ProgramPlan& plan) { return CppPrinter().print(plan); }};

}  // namespace boyi
