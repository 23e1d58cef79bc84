// The program meets inputs of ever larger numbers, so the first that it fails on is already small.
// Of that input, the smallest case with a wrong answer is tried by itself. Where the answers do not
// say which case is at fault, as after a crash, the input is halved until they do.
#include <fmt/ranges.h>

#include <cctype>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "contest/batch.hpp"
#include "contest/generate.hpp"
#include "input/text_input.hpp"
#include "text/words.hpp"

namespace boyi {
namespace {

constexpr std::size_t usual_stress_cases = 20'000;
/// Where a layout has a few cases in a file, each run costs a process.
constexpr std::size_t most_runs = 1000;
constexpr std::size_t most_sharing_data = 20;
constexpr std::size_t most_tried_alone = 20;
/// Of each text in a report.
constexpr std::size_t most_shown_lines = 20;
constexpr std::size_t longest_shown_line = 400;

std::vector<std::string> words_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Where the text ends if it comes next in `words`, each of which has one space after it.
std::optional<std::size_t> end_of(std::string_view text, std::string_view words, std::size_t at) {
  for (const char c : text) {
    const bool is_space = std::isspace(static_cast<unsigned char>(c)) != 0;
    if (is_space && (at == 0 || words[at - 1] == ' ')) continue;
    if (at == words.size() || words[at++] != (is_space ? ' ' : c)) return std::nullopt;
  }
  return at;
}

/// Whether the output has the words of some form of each stretch in turn.
bool fits(const std::string& output, const std::vector<std::vector<std::string>>& stretches) {
  std::string words;
  for (const std::string& word : words_in(output)) words += word + ' ';
  std::set<std::size_t> places = {0};
  for (const std::vector<std::string>& forms : stretches) {
    for (const std::size_t at : std::exchange(places, {})) {
      for (const std::string& form : forms) {
        if (const std::optional<std::size_t> end = end_of(form, words, at)) places.insert(*end);
      }
    }
  }
  return places.contains(words.size());
}

class Stresser {
 public:
  Stresser(std::string_view game, const ProgramRunner& run, const GenerateOptions& options)
      : game_(game), run_(run), options_(options), batch_(options.batch), maker_(game, options) {
    // Each case is answered again and again, and the user has heard of a conjecture once.
    if (batch_.limits.guess) batch_.limits.guess = [](std::string_view /*conjecture*/) {};
    const Output output(open_family(game), batch_, maker_.layout());
    if (options.any_move && !output.has(Printed::Field::first))
      throw InputError(phrase("`any_move` needs {first} in `print`"));
  }

  StressReport run() {
    const std::size_t count = options_.count.value_or(usual_stress_cases);
    std::size_t tried = 0;
    std::size_t heaps = 2;
    // Each round has numbers of about twice the length, and the last has most of the cases.
    for (Number span = 4; tried < count; span *= span, heaps *= heaps < maker_.heaps() ? 2 : 1) {
      const bool is_last = least() + span >= options_.upto;
      const std::size_t end = is_last ? count : tried + count / 20;
      const Number upto = is_last ? options_.upto : least() + span;
      const Sizes sizes = {upto, is_last ? maker_.heaps() : std::min(heaps, maker_.heaps())};
      try {
        if (const auto report = round(sizes, tried, end, is_last ? most_runs : most_runs / 20))
          return maker_.layout().reads_data() ? with_least_data(*report, sizes) : *report;
      } catch (const NoCase& error) {
        if (is_last)
          std::rethrow_exception(error.cause);  // Otherwise the game may have no position so small.
      }
      if (is_last) break;
    }
    return {.cases = tried};
  }

 private:
  struct Trial {
    StressReport report;
    bool timed_out = false;
  };

  struct Sizes {
    Number upto;
    std::size_t heaps;
  };
  struct NoCase {
    std::exception_ptr cause;
  };

  Number least() const { return std::max<Number>(options_.from, 0); }

  /// Whether some data stands outside the cases. They are then not tried apart.
  bool shares_data() const {
    const Layout& layout = maker_.layout();
    bool is_so = false;
    layout.for_each([&](const Layout::Item& group) {
      const auto has_data = [&](const Layout::Owned& own) {
        return is_data(layout.fields[own.field].kind);
      };
      is_so = is_so || (group.holds_cases && group.kind != Layout::Item::Kind::one_case &&
                        std::ranges::any_of(group.owned, has_data));
    });
    return is_so;
  }

  /// Tries inputs until `tried` comes to `end`. Nothing if the program agrees on them all.
  std::optional<StressReport> round(const Sizes& sizes, std::size_t& tried, std::size_t end,
                                    std::size_t runs, std::size_t most_in_run = SIZE_MAX) {
    if (shares_data()) most_in_run = std::min(most_in_run, most_sharing_data);
    for (; tried < end && runs > 0; --runs) {
      std::string input;
      std::vector<MadeCase> cases;
      try {
        maker_.make(
            std::min(end - tried, most_in_run), sizes.upto, sizes.heaps,
            [&](std::string_view text) { input += text; },
            [&](MadeCase one) { cases.push_back(std::move(one)); });
      } catch (const Error&) {
        throw NoCase{std::current_exception()};
      }
      if (cases.empty()) throw InputError(phrase("`input` leaves no room for a case"));
      tried += cases.size();
      if (const std::optional<Trial> failed = test(std::move(input), cases.size(), false))
        return shares_data() ? failed->report : shrunk(cases, *failed);
    }
    return std::nullopt;
  }

  /// A tree with an edge taken out is no tree. So smaller data is made anew, and both its length
  /// and its largest number are halved in on.
  StressReport with_least_data(StressReport least_report, Sizes sizes) {
    constexpr std::size_t cases_per_size = 300;
    constexpr std::size_t runs_per_size = 60;
    const auto fails = [&](const Sizes& smaller) {
      std::size_t tried = 0;
      try {
        const auto report =
            round(smaller, tried, cases_per_size, runs_per_size, shares_data() ? 1 : SIZE_MAX);
        if (report && report->input.size() < least_report.input.size()) least_report = *report;
        return report.has_value();
      } catch (const NoCase&) {
        return false;
      }
    };
    for (std::size_t passes = 0; passes + 1 < sizes.heaps;) {
      const std::size_t middle = (passes + sizes.heaps) / 2;
      (fails({sizes.upto, middle}) ? sizes.heaps : passes) = middle;
    }
    for (std::size_t passes = 0, bits = bit_length(sizes.upto - least()); passes + 1 < bits;) {
      const std::size_t middle = (passes + bits) / 2;
      (fails({least() + (Number(1) << middle) - 1, sizes.heaps}) ? bits : passes) = middle;
    }
    return least_report;
  }

  /// Nothing if the program agrees.
  std::optional<Trial> test(std::string input, std::size_t cases, bool hurry) {
    constexpr std::size_t spare_bytes = 1 << 20;
    std::string expected;
    batch(game_, {text_reader(input), [&](std::string_view text) { expected += text; }}, batch_);
    ProgramRun done = run_(input, 4 * expected.size() + spare_bytes, hurry);
    if (done.failure.empty() && words_in(done.output) == words_in(expected)) return std::nullopt;
    if (done.failure.empty() && options_.any_move &&
        fits(done.output, batch_forms(game_, input, batch_)))
      return std::nullopt;
    if (done.read_nothing)
      done.failure = done.failure.empty() ? tr("never read its input")
                                          : tr("{}, and never read its input", done.failure);
    return Trial{{false, cases, std::move(input), std::move(expected), std::move(done.output),
                  std::move(done.failure), std::move(done.errors)},
                 done.timed_out};
  }

  std::optional<Trial> test(std::span<const MadeCase> cases, bool hurry) {
    return test(maker_.text_of(cases), cases.size(), hurry);
  }

  /// The cases whose words differ, the smallest first.
  static std::vector<MadeCase> suspects(std::span<const MadeCase> cases,
                                        const StressReport& report) {
    const std::vector<std::string> got = words_in(report.got);
    std::istringstream expected(report.expected);
    std::vector<MadeCase> found;
    std::size_t at = 0;
    std::string line;
    for (std::size_t i = 0; i < cases.size() && std::getline(expected, line); ++i) {
      bool differs = false;
      for (const std::string& word : words_in(line))
        differs = at++ >= got.size() || got[at - 1] != word || differs;
      if (differs) found.push_back(cases[i]);
    }
    std::ranges::stable_sort(found, {}, &MadeCase::size);
    return found;
  }

  StressReport shrunk(std::span<const MadeCase> cases, const Trial& whole) {
    const bool hurry = whole.timed_out;
    const std::vector<MadeCase> wrong = suspects(cases, whole.report);
    std::optional<Trial> least;
    for (std::size_t i = 0; !least && i < std::min(wrong.size(), hurry ? 1 : most_tried_alone); ++i)
      least = test({&wrong[i], 1}, hurry);
    // A fault that needs two cases, such as a table that is not cleared, ends in a few of them.
    for (std::size_t cut = least ? 0 : cases.size() / 2; cut > 0;) {
      std::optional<Trial> smaller;
      for (const std::span<const MadeCase> rest :
           {cases.first(cases.size() - cut), cases.subspan(cut)}) {
        if (smaller) break;
        smaller = test(rest, hurry);
        if (!smaller) continue;
        cases = rest;
        least = smaller;
      }
      cut = smaller ? std::min(cut, cases.size() / 2) : cut / 2;
    }
    // A hurried run may have failed for being hurried.
    if (least && hurry) least = test(least->report.input, least->report.cases, false);
    return least.value_or(whole).report;
  }

  std::string_view game_;
  const ProgramRunner& run_;
  const GenerateOptions& options_;
  BatchOptions batch_;
  InputMaker maker_;
};

/// Indented, and each cut to a length that can be read.
std::vector<std::string> shown_lines(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back("  " + printable(line.substr(0, longest_shown_line)) +
                    (line.size() > longest_shown_line ? " ...\n" : "\n"));
  }
  return lines;
}

std::string block_of(const std::string& text) {
  std::vector<std::string> lines = shown_lines(text);
  if (lines.empty()) return tr("  (nothing)\n");
  if (const std::size_t count = lines.size(); count > most_shown_lines) {
    lines.resize(most_shown_lines);
    lines.push_back(tr("  ... and {} more\n", plural(count - most_shown_lines, "line")));
  }
  return fmt::to_string(fmt::join(lines, ""));
}

/// Both ends are shown, as the cause of a crash may stand at either.
std::string errors_block(const std::string& text) {
  constexpr std::ptrdiff_t at_each_end = most_shown_lines / 2;
  std::vector<std::string> lines = shown_lines(text);
  if (lines.empty()) return "";
  if (lines.size() > most_shown_lines)
    lines.insert(lines.erase(lines.begin() + at_each_end, lines.end() - at_each_end), "  ...\n");
  return tr("Standard error:\n{}", fmt::join(lines, ""));
}

}  // namespace

StressReport stress(std::string_view game, const ProgramRunner& run,
                    const GenerateOptions& options) {
  return Stresser(game, run, options).run();
}

std::string to_text(const StressReport& report) {
  if (report.agrees)
    return tr("The program agrees with boyi on {}.\n", plural(report.cases, "case"));
  return tr("The program {}{}.\n\nInput:\n{}Expected:\n{}Got:\n{}",
            report.failure.empty() ? tr("gives a wrong answer") : report.failure,
            report.cases > 1 ? tr(", on {} cases together", report.cases) : "",
            block_of(report.input), block_of(report.expected), block_of(report.got)) +
         errors_block(report.errors);
}

}  // namespace boyi
