// A move that is typed in Chinese, in the English words that the reader of moves knows.
#pragma once

#include <string>
#include <vector>

namespace boyi {

/// Replaces each Chinese word, and sets it off by spaces. Other text stays.
std::string with_english_words(std::string text);

/// Chinese names the place before the verb: "from heap 2 take 3" becomes "take 3 from heap 2".
void put_places_last(std::vector<std::string>& tokens);

}  // namespace boyi
