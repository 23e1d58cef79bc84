// A description as a paper would put it. `discover` and `verify` say the same, as both come here.
#pragma once

#include "base/phrase.hpp"
#include "check/description.hpp"

namespace boyi {

/// Completes "The player to move loses exactly when ...".
Phrase description_words(const Description& description, const std::vector<std::string>& names,
                         const Numeration& numeration);

/// "up to rotation and reflection"
Phrase symmetry_words(const std::vector<Permutation>& generators,
                      const std::vector<std::string>& names);

}  // namespace boyi
