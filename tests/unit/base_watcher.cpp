#include <doctest/doctest.h>

#include "base/watcher.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

struct WatchedFile {
  Folder folder;
  Path file = folder.write("a.glsl", "one");
  Watcher watcher;

  WatchedFile() { watcher.watch({{file, Stamp::of(file)}, {folder.path() / "missing.glsl", {}}}); }

  // The poll that reports a change, counting from 1, or 0 if none does.
  int polls_to_report() {
    for (int polls = 1; polls <= 3 * Watcher::polls_for_a_gap; ++polls) {
      if (watcher.poll()) return polls;
    }
    return 0;
  }
};

}  // namespace

TEST_CASE_FIXTURE(WatchedFile, "each way of saving is reported once, when the file has settled") {
  CHECK(polls_to_report() == 0);
  SUBCASE("writing in place") { folder.write("a.glsl", "three"); }
  SUBCASE("renaming over it") { rename(folder.write("a.glsl~", "two"), file); }
  SUBCASE("making a file that was missing") { folder.write("missing.glsl", "here"); }
  SUBCASE("keeping its size and date") {
    const auto date = last_write_time(file);
    const Stamp before = Stamp::of(file);
    // The kernel's clock for files ticks every few milliseconds.
    for (int tries = 0; tries < 100'000 && Stamp::of(file) == before; ++tries)
      last_write_time(folder.write("a.glsl", "two"), date);
  }
  CHECK(polls_to_report() == 2);
  CHECK(polls_to_report() == 0);
}

TEST_CASE_FIXTURE(WatchedFile, "the gap in the middle of a slow save is not reported") {
  SUBCASE("truncated") { folder.write("a.glsl", ""); }
  SUBCASE("renamed away") { rename(file, folder.path() / "a.glsl~"); }
  for (int polls = 0; polls < Watcher::polls_for_a_gap; ++polls) CHECK_FALSE(watcher.poll());
  folder.write("a.glsl", "three");
  CHECK(polls_to_report() == 2);
}

TEST_CASE_FIXTURE(WatchedFile, "a file that stays deleted is reported") {
  remove(file);
  CHECK(polls_to_report() == Watcher::polls_for_a_gap + 1);
}
