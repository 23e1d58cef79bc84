#include "base/system.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "boyi/error.hpp"

namespace boyi {
namespace {

class Files : public testing::Test {
 protected:
  Files() { std::filesystem::create_directory(folder_); }
  ~Files() override { std::filesystem::remove_all(folder_); }

  std::string path(const char* name) const { return folder_ + name; }

  std::string contents(const char* name) const {
    const SavedFile file = SavedFile::open(path(name)).value();
    std::string text(file.size(), ' ');
    file.read(0, text);
    return text;
  }

 private:
  std::string folder_ = testing::TempDir() + "boyi-files-" + std::to_string(getpid()) + "/";
};

TEST_F(Files, AnInputIsSafeOnlyWhileGuarded) {
  replace_file(path("rules"), {"old"});
  {
    const InputGuard guard;
    file_reader(path("rules"));
    EXPECT_THROW(replace_file(path("rules"), {"new"}), InputError);
    EXPECT_EQ(contents("rules"), "old");
  }
  file_reader(path("rules"));
  replace_file(path("rules"), {"ne", "w"});
  EXPECT_EQ(contents("rules"), "new");
}

TEST_F(Files, ALockOutlastsReplacingAndEndsWithItsHolder) {
  {
    const FileLock lock(path("table"));
    replace_file(path("table"), {"values"});
    EXPECT_THROW(FileLock{path("./table")}, InputError);
  }
  EXPECT_FALSE(std::filesystem::exists(path("table.lock")));
  EXPECT_NO_THROW(FileLock{path("table")});
}

TEST_F(Files, ALockSparesDataOfItsName) {
  replace_file(path("table.lock"), {"notes"});
  { const FileLock lock(path("table")); }
  EXPECT_EQ(contents("table.lock"), "notes");
}

}  // namespace
}  // namespace boyi
