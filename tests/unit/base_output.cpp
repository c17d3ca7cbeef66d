#include <doctest/doctest.h>

#include <cstdlib>

#include "base/installation.h"
#include "base/output.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;
namespace fs = std::filesystem;

namespace {

std::ptrdiff_t files_in(const Folder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

}  // namespace

TEST_CASE("a file that cannot be written says why") {
  const Folder folder;
  const auto refusal = [](const Path& file) { return error_of([&] { write_file(file, "text"); }); };
  CHECK(refusal("/dev/full") == "/dev/full: cannot write: No space left on device");
  CHECK(has(refusal(folder.path() / "no/a.txt"), "no/a.txt: cannot write: its folder does not exist"));
  CHECK(has(refusal(folder.path()), "cannot write: Is a directory"));
  CHECK(has(refusal(folder.write("a.txt", "") / "b.txt"), "cannot write: Not a directory"));
}

TEST_CASE("a draft replaces its file only when committed, and leaves nothing else behind") {
  const Folder folder;
  const Path file = folder.write("a.txt", "good");
  Draft(file).write("half");
  check_writable(file);
  check_writable(folder.path() / "b.txt");
  CHECK(Inputs().text(file) == "good");
  CHECK(files_in(folder) == 1);
  write_file(file, "better");
  CHECK(Inputs().text(file) == "better");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("saving keeps a file's permissions and the links to it, and takes the longest name") {
  const Folder folder;
  const Path file = folder.path() / std::string(255, 'a');
  const Path link = folder.path() / "link";
  create_symlink(file.filename(), link);
  write_file(link, "one");
  permissions(file, fs::perms::owner_all);
  write_file(link, "two");
  CHECK(is_symlink(link));
  CHECK(Inputs().text(file) == "two");
  CHECK(status(file).permissions() == fs::perms::owner_all);
}

TEST_CASE("only the files of an installed copy count as installed") {
  const Folder folder;
  const Path pond = folder.write("share/grotto/scenes/pond.json", "{}");
  create_symlink(pond, folder.path() / "link.json");
  setenv("GROTTO_HOME", (folder.path() / "share/grotto").c_str(), 1);
  CHECK(is_installed_file(pond));
  CHECK(is_installed_file(folder.path() / "link.json"));
  CHECK_FALSE(is_installed_file(folder.path() / "share/grotto-mine/pond.json"));
  setenv("GROTTO_HOME", source_dir.c_str(), 1);
  CHECK_FALSE(is_installed_file(source_dir / "scenes/pond.json"));
  unsetenv("GROTTO_HOME");
}
