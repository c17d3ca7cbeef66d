// Times how long a save takes to reach the picture, on a copy of the pond. A benchmark, not a test.
#include <fmt/core.h>

#include <chrono>

#include "app/session.h"
#include "gl/context.h"

using namespace grotto;

namespace {

// Makes the first number after `marker` differ from all that a driver may have cached.
void time_save(Session& session, const Path& file, std::string_view marker) {
  const auto start = std::chrono::steady_clock::now();
  std::string text = Inputs().text(home_folder() / file);
  const size_t number = text.find_first_of("0123456789", text.find(marker));
  const size_t end = text.find_first_not_of("0123456789.", number);
  const double nudge = static_cast<double>(start.time_since_epoch().count() % 997 + 1) * 1e-5;
  text.replace(number, end - number, fmt::format("{:.5f}", std::stod(text.substr(number)) + nudge));
  write_file(home_folder() / file, text);
  for (const int before = session.generation(); session.generation() == before;) {
    session.poll_files();
    if (!session.error().empty()) throw Error(session.error());
    session.draw();
    gl::finish();
  }
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  fmt::print("{:4.0f} ms  {}\n", taken.count(), file.string());
}

}  // namespace

int main() {
  const Path copy = cache_folder() / "timed_home";
  remove_all(copy);
  create_directories(copy);
  for (const char* folder : {"glsl", "scenes", "data"})
    std::filesystem::copy(home_folder() / folder, copy / folder, std::filesystem::copy_options::recursive);
  setenv("GROTTO_HOME", copy.c_str(), 1);

  const gl::HeadlessContext context;
  Session session({.target = {"pond"}});
  session.draw();
  for (int round = 0; round < 3; ++round) {
    time_save(session, "scenes/pond.json", "murk_depth");
    time_save(session, "glsl/effects/ripples/step.comp", "border = ramp");
    time_save(session, "glsl/pipeline/display/tone_map.comp", "grey =");
    time_save(session, "glsl/effects/water/shade.comp", "color += relief");
    time_save(session, "glsl/effects/caustics/hooks.glsl", "return ");
  }
}
