#include <doctest/doctest.h>

#include <string>

#include "base/state_machine.h"

TEST_CASE("a state machine leaves, enters and updates in order") {
  std::string log;
  grotto::StateMachine<std::string> door("shut");
  door.add("shut", {.update = [&] { door.go("open"); }, .leave = [&] { log += "leave "; }});
  door.add("open", {.enter = [&] { log += "enter "; }, .update = [&] { log += "update"; }});
  door.update(1);
  CHECK(door.seconds() == 0);
  door.go("open");
  door.update(2);
  CHECK(log == "leave enter update");
  CHECK(door.previous() == "shut");
  CHECK(door.seconds() == 2);
  door.go("broken");
  door.update(1);
  CHECK(door.is("broken"));
}
