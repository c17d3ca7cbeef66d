#include "render/renderer.h"

#include <algorithm>

#include "gl/context.h"
#include "render/view.h"
#include "scene/sun.h"

namespace grotto {
namespace {

constexpr float view_distance = 1e5F;

float halton(uint32_t index, uint32_t base) {
  float value = 0;
  for (float weight = 1; index > 0; index /= base) {
    weight /= static_cast<float>(base);
    value += weight * static_cast<float>(index % base);
  }
  return value;
}

vec2 lens_of(const Camera& camera, ivec2 size) {
  return std::tan(glm::radians(camera.fov / 2)) * vec2(size) / static_cast<float>(size.y);
}

gpu::View view_of(const Camera& camera, ivec2 size, vec2 jitter) {
  return perspective_view({camera.position, camera.target - camera.position}, lens_of(camera, size),
                          camera.near, view_distance, size, jitter);
}

}  // namespace

vec3 ray_through(const Camera& camera, ivec2 size, vec2 at) {
  const gpu::View view = view_of(camera, size, {});
  const vec2 offset = (at * 2.0F - 1.0F) * lens_of(camera, size);
  return glm::normalize(view.forward + offset.x * view.right + offset.y * view.up);
}

Renderer::Renderer(const World& world, const Library& library, Inputs& inputs, RenderCaches& caches,
                   const Renderer* earlier)
    : world_(world),
      library_(library),
      inputs_(inputs),
      caches_(caches),
      composer_(library, inputs, gl::driver().glsl_version),
      azimuth_(world.settings.at("sunlight.azimuth")),
      elevation_(world.settings.at("sunlight.elevation")),
      antialiased_(world.settings.at("antialias.enabled")),
      frame_("frame", sizeof(gpu::Frame) + gpu::max_actor_count * sizeof(gpu::ActorData)) {
  if (!caches.meshes || caches.meshes->meshes != world.meshes)
    caches.meshes = std::make_shared<MeshBuffers>(world.meshes);
  for (const Setting& setting : world.settings.all()) {
    if (setting.param().type == ParamType::Texture) texture_settings_.push_back(&setting);
  }
  if (earlier != nullptr) inherited_ = earlier->pipeline().context().resources;
}

Configuration Renderer::read_configuration(const Pose& pose) const {
  const Settings& settings = world_.settings;
  Configuration configuration{.quality = static_cast<int>(settings.at("quality").number()),
                              .software = gl::driver().software};
  // A GPU skips what it need not run, so there a slider never has to wait for the compiler.
  if (configuration.software) {
    configuration.lamps = {
        !pose.lights.empty(), std::ranges::any_of(pose.lights, &Light::shadows),
        std::ranges::any_of(pose.lights, [](const Light& light) { return light.angle < 180; })};
  }
  for (const auto& [name, effect] : library_.effects()) {
    if (effect.variant)
      configuration.variants[&effect] = static_cast<int>(settings.at(name + ".variant").number());
    if (is_running(effect, library_, settings)) configuration.running.push_back(&effect);
  }
  std::ranges::stable_sort(configuration.running, {}, &Effect::order);
  std::ranges::copy_if(
      configuration.running, std::back_inserter(configuration.stacked), [&](const Effect* effect) {
        return effect->material && std::ranges::any_of(world_.materials, [&](const Material& material) {
                 return std::ranges::count(material.stack, effect) > 0;
               });
      });
  return configuration;
}

void Renderer::choose_pipeline(ivec2 size, const Pose& pose) {
  Configuration configuration = read_configuration(pose);
  const bool same_textures = std::ranges::equal(
      texture_settings_, texture_paths_, {},
      [](const Setting* setting) -> auto& { return setting->value().text; });
  if (pipeline_ && configuration == pipeline_->context().configuration && same_textures &&
      !pipeline_->outdated()) {
    pipeline_->configure(size);
  } else {
    auto pipeline =
        std::make_unique<Pipeline>(world_, std::move(configuration), pose.lights, composer_, inputs_, caches_,
                                   pipeline_ ? pipeline_->context().resources : inherited_);
    pipeline->configure(size);
    viewer_ = {};
    pipeline_ = std::move(pipeline);
    inherited_ = {};
    texture_paths_.clear();
    for (const Setting* setting : texture_settings_) texture_paths_.push_back(setting->value().text);
    lights_ = gl::Buffer("lights", pose.lights.size() * sizeof(gpu::PackedLight));
    drop_history();
  }
}

void Renderer::configure(ivec2 size, const Pose& pose) {
  const Settings& settings = world_.settings;
  if (settings_version_ == settings.version() && size == size_) return;
  settings_version_ = 0;
  const bool edited = std::exchange(edits_, 0) != settings.edits();
  if (edited) {
    tracks_switch_ = std::ranges::any_of(settings.all(), [](const Setting& setting) {
      const ParamType type = setting.param().type;
      return setting.tracked() &&
             (type == ParamType::Bool || type == ParamType::Enum || type == ParamType::Texture);
    });
  }
  if (edited || tracks_switch_ || gl::driver().software)
    choose_pipeline(size, pose);
  else
    pipeline_->configure(size);
  if (std::exchange(size_, size) != size) drop_history();
  settings_version_ = settings.version();
  edits_ = settings.edits();
}

void Renderer::follow(const Patch& patch) {
  pipeline_->follow(patch);
  // With no setting changed, a lamp that has become a spot may still call for another pipeline.
  settings_version_ = edits_ = 0;
}

void Renderer::restart_simulation() {
  for (const auto& [name, resource] : pipeline_->context().resources.all()) resource->reset();
  pipeline_->shadows.drop_cache();
  drop_history();
}

gpu::Frame Renderer::begin(const Moment& moment, const Pose& pose, PassTimer& timer) {
  const bool has_history = history_.frames > 0;
  const uint32_t sample = history_.frames % 16 + 1;

  gpu::Frame frame{};
  frame.jitter = antialiased_.on() ? vec2(halton(sample, 2), halton(sample, 3)) - 0.5F : vec2(0);
  frame.camera = view_of(moment.camera, size_, frame.jitter);
  frame.steady_to_clip = view_of(moment.camera, size_, {}).to_clip;
  frame.previous_to_clip = has_history ? history_.to_clip : frame.steady_to_clip;
  frame.size = size_;
  frame.lens = lens_of(moment.camera, size_);
  frame.number = history_.frames;
  frame.step = moment.step;
  frame.whole_seconds = static_cast<uint32_t>(moment.time);
  frame.fraction = static_cast<float>(moment.time - frame.whole_seconds);
  frame.elapsed = has_history ? static_cast<float>(moment.time - history_.time) : 0;
  frame.since_step = static_cast<float>(moment.since_step);
  frame.sun_direction = toward_sun(azimuth_.number(), elevation_.number());
  frame.light_count = pose.lights.size();
  frame.click_origin = moment.click.origin;
  frame.click_direction = moment.click.direction;
  frame.click_step = moment.click.step;
  frame.scene_min = scene_bounds(world_).min;
  frame.scene_max = scene_bounds(world_).max;
  std::vector<gpu::ActorData> actors;
  for (const Actor& actor : pose.actors) {
    if (actors.size() == gpu::max_actor_count) break;
    actors.push_back({actor.position, actor.radius, actor.velocity, actor.tags, actor.forward,
                      actor.travelled, actor.gaze});
  }
  frame.actor_count = actors.size();

  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  pipeline_->drawer.describe(frame);
  frame_.write_bytes(&frame, sizeof(frame));
  frame_.write_bytes(actors.data(), actors.size() * sizeof(actors[0]), sizeof(frame));
  glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, frame_.id());
  pipeline_->drawer.begin_frame(pose, has_history ? history_.moving : pose.moving, size_);
  lights_.write(pipeline_->shadows.place(frame.camera, frame.sun_direction, pose.lights));
  glBindTextureUnit(UNIT_LIGHTS, lights_.quads());
  pipeline_->run(Stage::Bake, frame.camera, timer);
  return frame;
}

void Renderer::simulate(const Moment& moment, const Pose& pose, PassTimer& timer) {
  pipeline_->run(Stage::Simulate, begin(moment, pose, timer).camera, timer);
}

void Renderer::draw(const Moment& moment, const Pose& pose, const BufferView& view, PassTimer& timer) {
  const gpu::Frame frame = begin(moment, pose, timer);
  for (auto stage = static_cast<int>(Stage::Prepare); stage <= static_cast<int>(Stage::Display); ++stage) {
    pipeline_->run(static_cast<Stage>(stage), frame.camera, timer);
  }
  history_ = {history_.frames + 1, moment.time, frame.steady_to_clip, pose.moving};
  // Whoever draws next, such as the window's interface, finds GL's defaults.
  glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  if (!view.name.empty()) viewer_.draw(*pipeline_, view);
}

size_t Renderer::gpu_bytes() const {
  size_t bytes = caches_.textures.bytes() + caches_.meshes->vertices.bytes() +
                 caches_.meshes->indices.bytes() + pipeline_->drawer.bytes() +
                 pipeline_->context().records.buffer().bytes() + lights_.bytes();
  for (const BufferInfo& buffer : list_buffers(*pipeline_)) bytes += buffer.bytes;
  return bytes;
}

}  // namespace grotto
