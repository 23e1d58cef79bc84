#include <algorithm>

#include "base/text.hpp"
#include "boyi/error.hpp"
#include "games/catalogue.hpp"

namespace boyi {

Arguments::Arguments(const GameInfo& info, std::vector<std::string> names, std::string_view text,
                     const GameOptions& options)
    : info_(info), names_(std::move(names)), options_(options) {
  if (names_.empty()) {
    text_ = text;
    if (!text.empty() && info.usage == info.name) fail(tr("it takes no parameters"));
  } else {
    const std::string plain = plain_text(text);
    const std::vector<std::string_view> pieces = split(plain, ',');
    if (pieces.size() > names_.size()) {
      fail(tr("it takes {}, not {}", plural(names_.size(), "parameter"), pieces.size()));
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) values_[names_[i]] = pieces[i];
  }
  for (const auto& [name, value] : options.settings) {
    if (std::find(names_.begin(), names_.end(), lower_case(name)) == names_.end()) {
      fail(tr("it has no parameter {}", quote(name)));
    }
    values_[lower_case(name)] = value;
  }
}

std::string Arguments::game_name() const {
  std::string values = text_;
  for (const std::string& name : names_) {
    if (values_.contains(name)) values += (values.empty() ? "" : ",") + values_.at(name);
  }
  return values.empty() ? info_.name : info_.name + ":" + values;
}

Number Arguments::number(const std::string& name, int least) const {
  std::string label = name;
  for (char& c : label) c &= ~0x20;
  if (!values_.contains(name)) fail(tr("{} is missing", label));
  Number value;
  try {
    value = parse_number(values_.at(name));
  } catch (const InputError& error) {
    fail(tr("for {}, {}", label, error.what()));
  }
  if (value < least) fail(tr("{} must be at least {}", label, least));
  return value;
}

void Arguments::fail(std::string_view cause) const {
  throw InputError(tr("{}: {}; an example is '{}'", info_.usage, cause, info_.example));
}

}  // namespace boyi
