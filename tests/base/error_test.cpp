#include "boyi/error.hpp"

#include "base/phrase.hpp"
#include "boyi/language.hpp"
#include "support/support.hpp"

namespace boyi {
namespace {

Error error_in_rules(std::string_view rules) {
  try {
    Game::from_rules(rules, {}, "mine.game").parts({3});
  } catch (const Error& error) {
    return error;
  }
  return Error("none");
}

TEST(ErrorsAsData, HaveOneKindAndPlaceInEveryLanguage) {
  for (const Language language : {Language::english, Language::chinese}) {
    const LanguageScope scope(language);
    const Error error = error_in_rules("position n\ntake (limit)\n");
    EXPECT_EQ(error.kind(), "unknown name {}{}");
    EXPECT_EQ(error.place(), (Place{"mine.game", 2, 7}));
  }
}

TEST(ErrorsAsData, MayBlameAWholeLine) {
  const Error error = error_in_rules("position n\nrequire n < 3\ntake (1)\n");
  EXPECT_EQ(error.kind(), "there is no position {}");
  EXPECT_EQ(error.place(), (Place{"mine.game", 2, 0}));
}

TEST(ErrorsAsData, KeepKindAndPlaceWhenWrapped) {
  const Error inner = error_in_rules("position n\ntake (limit)\n");
  const InputError outer(phrase("row {}: {}", 4, inner));
  EXPECT_EQ(outer.what(), "row 4: " + std::string(inner.what()));
  EXPECT_EQ(outer.kind(), inner.kind());
  EXPECT_EQ(outer.place(), inner.place());
}

TEST(ErrorsAsData, HaveNeitherIfMadeFromAString) {
  const LimitError error("too {}", LimitError::Cause::time);
  EXPECT_STREQ(error.what(), "too {}");
  EXPECT_EQ(error.kind(), "");
  EXPECT_FALSE(error.place());
}

TEST(Phrases, AreSpelledInTheLanguageInForce) {
  const Phrase words = plural_phrase(2, "heap") + ", " + numbered_phrase("heap", "1");
  EXPECT_EQ(words.spelled(), "2 heaps, heap 1");
  const LanguageScope scope(Language::chinese);
  EXPECT_EQ(words.spelled().find_first_of("heaps"), std::string::npos);
}

}  // namespace
}  // namespace boyi
