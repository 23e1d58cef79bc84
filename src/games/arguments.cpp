// The parameters after the colon in a catalogue name, such as the 3 of bash:3.
#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "games/catalogue.hpp"

namespace boyi {

Arguments::Arguments(const GameInfo& info, std::vector<std::string> names, std::string_view text,
                     const GameOptions& options, std::shared_ptr<const Data> graph)
    : info_(info), names_(std::move(names)), options_(options), graph_(std::move(graph)) {
  if (names_.empty() || graph_) {
    text_ = text;
    if (!text.empty() && info.usage == info.name) fail(phrase("it takes no parameters"));
  } else {
    const std::string plain = plain_text(text);
    const std::vector<std::string_view> pieces = split(plain, ',');
    if (pieces.size() > names_.size()) {
      fail(phrase("it takes {}, not {}", plural_phrase(names_.size(), "parameter"), pieces.size()));
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) values_[names_[i]] = pieces[i];
  }
  for (const auto& [name, value] : options.settings) {
    if (std::find(names_.begin(), names_.end(), lower_case(name)) == names_.end()) {
      fail(phrase("it has no parameter {}", quote(name)));
    }
    values_[lower_case(name)] = value;
  }
}

std::string Arguments::game_name() const {
  std::string values = text_;
  for (const std::string& name : names_) {
    if (values_.contains(name) && !graph_) values += (values.empty() ? "" : ",") + values_.at(name);
  }
  return values.empty() ? info_.name : info_.name + ":" + values;
}

Number Arguments::number(const std::string& name, int least) const {
  std::string label = name;
  for (char& c : label) c &= ~0x20;
  if (!values_.contains(name)) fail(phrase("{} is missing", label));
  Number value;
  try {
    value = parse_number(values_.at(name));
  } catch (const InputError& error) {
    fail(phrase("for {}, {}", label, error));
  }
  if (value < least) fail(phrase("{} must be at least {}", label, least));
  return value;
}

void Arguments::fail(const Phrase& cause) const {
  throw InputError(
      phrase("{}: {}; an example is '{}'", info_.usage, as_cause(cause), info_.example));
}

}  // namespace boyi
