#include <fmt/format.h>

#include <utility>

#include "app/session_state.h"
#include "edit/saving.h"

namespace grotto {
namespace {

// While the user drags, builds may take one part in this many of the time.
constexpr int build_share = 5;

}  // namespace

std::string Saved::describe() const {
  std::vector<std::string> names(files.rbegin(), files.rend());
  std::string done = files.empty() ? "Nothing to save" : fmt::format("Saved {}", fmt::join(names, ", "));
  if (left_out.empty()) return done;
  return fmt::format("{}. A scene has no place for {}", done, fmt::join(left_out, ", "));
}

Editor& Session::editor() { return state_->editor; }
const Target& Session::target() const { return state_->options.target; }
const Pose& Session::pose() const { return state_->loaded->pose; }
Ray Session::ray_at(vec2 at) const { return {camera.position, ray_through(camera, size(), at)}; }

std::optional<Pick> Session::pick(const Ray& ray, const std::function<bool(const Pick&)>& accept) const {
  return grotto::pick(world(), pose(), ray, accept);
}

vec3 Session::point_in_view() const {
  const auto seen = pick(ray_at(vec2(0.5F)));
  return seen ? seen->point : camera.target;
}

void Session::apply_edits() {
  State& state = *state_;
  Editor& editor = state.editor;
  // A game has made its colliders from the World, so it needs a new one.
  if (editor.pending() && editor.patchable() && !state.loaded->game) {
    const auto patch = editor.patch_world();
    state.loaded->show(patch, state.time);
    if (patch && patch->items) ++state.generation;  // there may be more settings
  }
  const auto start = std::chrono::steady_clock::now();
  if (dragging ? !editor.pending() || start < state.next_build : !editor.pending() && !editor.inexact())
    return;
  const std::string broken_files = state.load_error;
  const bool built = state.load(false);
  const auto end = std::chrono::steady_clock::now();
  state.next_build = end + (build_share - 1) * (end - start);
  if (built) return;
  const std::string reason = std::exchange(state.load_error, broken_files);
  // The text has gone back, but a patch may have changed the World already.
  state.load(false);
  throw Error(reason);
}

void Session::check_settings() {
  State& state = *state_;
  state.refusal.clear();
  state.prepare(state.time);
  if (!state.refusal.empty()) throw Error(std::exchange(state.refusal, {}));
}

Saved Session::prepare_to_save() {
  Editor& editor = state_->editor;
  dragging = false;
  apply_edits();
  editor.end_step();
  std::vector<std::string> left_out = editor.write_settings();
  apply_edits();
  return {{}, std::move(left_out)};
}

Saved Session::save() {
  Saved saved = prepare_to_save();
  saved.files = save_in_place(state_->editor.source());
  state_->editor.forget_settings(saved.left_out);
  return saved;
}

Saved Session::save_as(const Path& file, bool replace) {
  Saved saved = prepare_to_save();
  saved.files = grotto::save_as(state_->editor.source(), file, replace);
  state_->editor.forget_settings(saved.left_out);
  state_->options.target.name = file;
  state_->options.target.materials.clear();
  reload();
  return saved;
}

}  // namespace grotto
