#include "app/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/session_state.h"
#include "gl/context.h"

namespace grotto {
namespace {

constexpr auto poll_interval = std::chrono::milliseconds(25);
// Switching back to an effect or a variant is quick while the caches still hold what it needs.
constexpr int switches_between_trims = 16;
// Replaying more than a day would take hours, and effects forget their past within seconds.
constexpr uint32_t most_replayed_steps = 24 * 3600 * steps_per_second;
constexpr uint32_t lead_in_steps = 20 * steps_per_second;

uint32_t last_step_by(double time) { return static_cast<uint32_t>(time * steps_per_second + 1e-6); }

Camera camera_named(const World& world, const std::string& name, const Place& place) {
  std::vector<std::string> names{"tour"};
  for (const auto& [camera_name, camera] : world.cameras) {
    if (name.empty() || name == camera_name) return camera;
    names.push_back(camera_name);
  }
  if (name == "tour") return world.tour_camera(0);
  throw Error(place, unknown_name("camera", name, names));
}

}  // namespace

bool Session::State::load(bool files_changed) {
  const auto inputs = std::make_shared<Inputs>();
  const auto meshes = caches.meshes;
  try {
    loaded = std::make_unique<Loaded>(options, time, inputs, shapes, caches, editor.source(), loaded.get());
  } catch (const std::exception& error) {
    gl::check_context();  // on a lost context, every shader fails
    if (!loaded) throw;
    caches.meshes = meshes;
    trim_caches();
    load_error = error.what();
    // A load that stopped early has not reached all the files that matter.
    auto stamps = loaded->inputs->stamps();
    for (auto& [path, stamp] : stamps) stamp = Stamp::of(path);
    for (const auto& [path, stamp] : inputs->stamps()) stamps[path] = stamp;
    watcher.watch(std::move(stamps));
    editor.revert();
    return false;
  }
  editor.attach(*loaded->world, files_changed);
  ++generation;
  load_error = refusal = "";
  warnings = inputs->warnings();
  watcher.watch(inputs->stamps());
  tuning.note_change();
  trim_caches();
  return true;
}

void Session::State::trim_caches() {
  shapes.trim();
  caches.programs.trim();
  caches.textures.trim();
}

void Session::State::restart_at(uint32_t first_step) {
  step = first_step;
  click = {};
  loaded->debris.mend_all();
  loaded->renderer->restart_simulation();
}

void Session::State::refuse(const std::string& reason) {
  refusal = reason;
  values_at_refusal = user_values();
}

void Session::State::prepare(double at) {
  const Pipeline* before = &pipeline();
  if (!refusal.empty() && user_values() != values_at_refusal) refusal.clear();
  const std::string refused = loaded->prepare(at, options.size);
  if (!refused.empty()) {
    editor.follow_settings();
    refuse(refused);
  }
  // An effect that was just switched on may have read more files.
  if (before == &pipeline() && refused.empty()) return;
  watcher.watch_also(loaded->inputs->stamps());
  warnings = loaded->inputs->warnings();
  if (++switches % switches_between_trims == 0) trim_caches();
}

void Session::State::simulate(const Session& session) {
  const uint32_t last = last_step_by(time);
  const auto has_no_steps = [&] { return !pipeline().simulates() && loaded->world->breakables.empty(); };
  // An effect that was just switched on may bring some.
  if (step < last && has_no_steps()) prepare(time);
  if (has_no_steps()) step = last;
  while (step < last) {
    const double at = static_cast<double>(++step) / steps_per_second;
    loaded->debris.step(at, 1.0F / steps_per_second);
    loaded->play_until(run, step);
    prepare(at);
    Camera eye = session.touring ? loaded->world->tour_camera(at) : session.camera;
    if (follows_player()) eye = loaded->game->camera.view();
    loaded->renderer->simulate({at, step, 0, eye, click}, loaded->pose, timer);
  }
}

Session::Session(SessionOptions options) : state_(std::make_unique<State>()) {
  state_->options = std::move(options);
  resize(state_->options.size);
  if (const auto edits = std::exchange(state_->options.edits, {})) state_->editor.source() = *edits;
  if (!state_->options.replay.empty()) state_->run.replay = play::Replay::load(state_->options.replay);
  state_->run.replay.target = state_->options.target.name;
  state_->load();
  camera = camera_named(world(), state_->options.camera, {"--camera"});
  touring = state_->options.camera == "tour";
}

void Session::use_camera(const std::string& name) {
  camera = camera_named(world(), name, {});
  touring = name == "tour";
}

Session::~Session() = default;

const Library& Session::library() const { return state_->loaded->library; }
const World& Session::world() const { return *state_->loaded->world; }
Settings& Session::settings() { return state_->loaded->world->settings; }
int Session::generation() const { return state_->generation; }
bool Session::running(const Effect& effect) const {
  return state_->pipeline().context().configuration.runs(&effect);
}
const std::string& Session::error() const {
  return state_->load_error.empty() ? state_->refusal : state_->load_error;
}
const std::vector<std::string>& Session::warnings() const { return state_->warnings; }
double Session::time() const { return state_->time; }
ivec2 Session::size() const { return state_->options.size; }

void Session::poll_files() {
  const auto now = std::chrono::steady_clock::now();
  if (now < state_->next_poll) return;
  state_->next_poll = now + poll_interval;
  if (state_->watcher.poll()) return reload();
  if (!state_->tuning.came_to_rest(settings())) return;
  restart_poisoned_effects(state_->pipeline());
  // The user may have switched off what is broken.
  if (!state_->load_error.empty()) reload();
}

void Session::reload() { state_->load(); }

void Session::advance(double seconds) { state_->time += std::max(seconds, 0.0); }

void Session::seek(double seconds) {
  state_->time = std::max(seconds, 0.0);
  const uint32_t last = last_step_by(state_->time);
  if (last < state_->step) state_->restart_at(0);
  if (last - state_->step > most_replayed_steps) state_->restart_at(last - lead_in_steps);
  state_->loaded->renderer->drop_history();
  PassTimer& timer = state_->timer;
  const bool timing = std::exchange(timer.enabled, false);
  timer.begin_frame(state_->frames);
  state_->simulate(*this);
  timer.enabled = timing;
}

void Session::skip_to(double seconds) {
  state_->time = std::max(seconds, 0.0);
  state_->restart_at(last_step_by(state_->time));
}

void Session::resize(ivec2 size) {
  if (size.x > max_picture_side || size.y > max_picture_side) {
    throw Error(fmt::format("a picture can be at most {0}x{0}", max_picture_side));
  }
  state_->options.size = glm::max(size, 1);
}

const play::Game* Session::game() const { return state_->loaded->game.get(); }
play::Run& Session::run() { return state_->run; }

void Session::set_playing(bool playing) {
  State& state = *state_;
  const bool before = std::exchange(state.options.target.play, playing);
  if (!state.load(false)) {
    state.options.target.play = before;
    throw Error(std::exchange(state.load_error, ""));
  }
  state.options.camera.clear();
  state.run.replay.inputs.clear();
  seek(0);
}

void Session::click(vec2 at) {
  state_->click = {camera.position, ray_through(camera, size(), at), state_->step + 1};
  const gl::Texture& depths = find_texture(state_->pipeline(), "scene_depth");
  const ivec2 pixel = glm::clamp(ivec2(at * vec2(size())), ivec2(0), ivec2(depths.shape().size) - 1);
  float depth = 0;
  glGetTextureSubImage(depths.id(), 0, pixel.x, pixel.y, 0, 1, 1, 1, GL_RED, GL_FLOAT, sizeof(depth), &depth);
  const vec3 direction = state_->click.direction;
  // A little further than what was clicked, so that grass in front does not shield a pot.
  const float reach = 1 + depth / glm::dot(direction, glm::normalize(camera.target - camera.position));
  state_->loaded->debris.strike(camera.position, direction, reach, time());
}

void Session::fire(const Setting& event) {
  settings().set(event, Source::User, Value{{glm::dvec3(event.value().number), time()}});
}

void Session::draw() {
  State& state = *state_;
  try {
    apply_edits();
  } catch (const Error& error) {
    state.refuse(error.what());
  }
  state.timer.begin_frame(state.frames++);
  state.pipeline().counts = {};
  const uint32_t step_before = state.step;
  state.simulate(*this);
  const double since_step = std::max(state.time - static_cast<double>(state.step) / steps_per_second, 0.0);
  const auto share = static_cast<float>(since_step * steps_per_second);
  state.loaded->play_until(state.run, state.step, share);
  // A frame that falls on a step finds the scene posed already.
  if (state.step == step_before || since_step > 1e-9 || game() != nullptr) state.prepare(state.time);
  if (touring) camera = world().tour_camera(state.time);
  if (state.follows_player()) camera = game()->camera.view(share);
  try {
    state.loaded->renderer->draw({state.time, state.step, since_step, camera, state.click},
                                 state.loaded->pose, view, state.timer);
  } catch (const Error& error) {  // only the buffer viewer throws, and the picture is finished by then
    view = {};
    state.refuse(error.what());
  }
}

void Session::draw_settled() {
  state_->loaded->renderer->drop_history();
  state_->refusal.clear();
  for (int frame = 0; frame < static_cast<int>(settings().at("display.settle_frames").number()); ++frame) {
    draw();
    if (!state_->refusal.empty()) throw Error(state_->refusal);
  }
}

void Session::skip_frames(int count) { state_->loaded->renderer->skip_frames(count); }

double Session::memory() const {
  const PassContext& context = state_->pipeline().context();
  EffectScope::Consulted unused;
  double longest = 0;
  for (const Effect* effect : context.configuration.running) {
    const EffectScope scope(*effect, context, size(), state_->loaded->pose.lights.size(), unused);
    longest = std::max(longest, effect->memory.evaluate(scope));
  }
  return longest;
}

unsigned Session::picture_texture() const { return find_texture(state_->pipeline(), "display_color").id(); }

Image Session::read_picture() const {
  const gl::Texture& picture = find_texture(state_->pipeline(), "display_color");
  Image image{picture.shape().size.x, picture.shape().size.y, Image::Depth::Bits8,
              std::vector<uint8_t>(picture.shape().bytes())};
  glGetTextureImage(picture.id(), 0, GL_RGBA, GL_UNSIGNED_BYTE, static_cast<GLsizei>(image.bytes.size()),
                    image.bytes.data());
  gl::check_context();
  image.flip_rows();
  return image;
}

std::vector<BufferInfo> Session::buffers() const { return list_buffers(state_->pipeline()); }

Texels Session::read_texture(const std::string& name, int level) const {
  const gl::Texture& texture = find_texture(state_->pipeline(), name);
  return {texture.shape().level_size(level), texture.read(level)};
}

std::vector<std::byte> Session::read_buffer(const std::string& name) const {
  const Resource* resource = state_->pipeline().context().resources.find(name);
  if (resource == nullptr || resource->need().buffer_bytes == 0)
    throw Error(fmt::format(R"(no running pass has a buffer "{}")", name));
  return resource->buffer().read();
}

size_t Session::gpu_bytes() const { return state_->loaded->renderer->gpu_bytes(); }
void Session::time_passes(bool on) { state_->timer.enabled = on; }
std::vector<FrameTimes> Session::take_times() { return state_->timer.take(); }

FrameCounts Session::counts() const {
  FrameCounts counts = state_->pipeline().counts;
  counts.triangles = state_->pipeline().drawer.triangles();
  return counts;
}

std::vector<Session::ShaderText> Session::shader_texts() const {
  std::vector<ShaderText> texts;
  const auto add = [&](const Shader& shader, std::string_view extension) {
    texts.push_back({fmt::format("{}-{}.{}", shader.main.parent_path().filename().string(),
                                 shader.main.stem().string(), extension),
                     shader.code});
  };
  for (const Shader& shader : state_->caches.textures.shaders()) add(shader, "comp");
  for (const BoundProgram* program : state_->pipeline().programs()) {
    const std::vector<Shader>& shaders = program->shaders();
    add(shaders[0], shaders.size() == 1 ? "comp" : "vert");
    if (shaders.size() > 1) add(shaders[1], "frag");
  }
  return texts;
}

}  // namespace grotto
