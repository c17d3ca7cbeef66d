#include "render/shadows.h"

#include <algorithm>

#include "render/raster_state.h"
#include "render/view.h"

namespace grotto {
namespace {

constexpr float widest_spot = 70;  // wider ones take a cube, like a point light

int view_count(const Light& light) { return !light.shadows ? 0 : light.angle > widest_spot ? 6 : 1; }

int local_view_count(const std::vector<Light>& lights) {
  int total = 0;
  for (const Light& light : lights) total += view_count(light);
  return std::min<int>(total, gpu::max_local_shadow_views);
}

gl::Texture make_maps(const std::string& name, std::string_view format, int side, int layers) {
  gl::Texture maps(name, {GL_TEXTURE_2D_ARRAY, &gl::format_named(format),
                          layers > 0 ? ivec3(side, side, layers) : ivec3(1)});
  maps.clear(vec4(0));
  return maps;
}

}  // namespace

ShadowMaps::Array::Array(const std::string& name, std::string_view format, int side, int layers)
    : cached(make_maps(name, format, side, layers)), moving(make_maps(name, format, side / 2, layers)) {
  for (int layer = 0; layer < layers; ++layer)
    slots.push_back({{name, {}, &cached, layer}, {name, {}, &moving, layer}});
}

ShadowMaps::ShadowMaps(const PassContext& context, const std::vector<Light>& lights)
    : sun_casts_(context.world.settings.at("sunlight.shadows")),
      sun_intensity_(context.world.settings.at("sunlight.intensity")),
      reach_(context.world.settings.at("sunlight.shadow_reach")),
      programs_(
          make_group_programs("shadows", {}, {{"SHADOW_PASS", "1"}}, {gpu::flag_casts_shadow}, context)),
      sun_("sun shadows", "depth16", 512 << context.configuration.quality, gpu::sun_cascade_count),
      local_("light shadows", "depth", 128 << context.configuration.quality, local_view_count(lights)),
      buffer_("shadow matrices", sizeof(gpu::Shadows)),
      comparing_("shadow comparison") {
  glSamplerParameteri(comparing_.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glSamplerParameteri(comparing_.id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
  glSamplerParameteri(comparing_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glSamplerParameteri(comparing_.id(), axis, GL_CLAMP_TO_EDGE);
}

// Cascades are spheres round the camera whose centres move in large steps, so turning never redraws them and
// walking seldom does.
void ShadowMaps::place_cascades(vec3 camera, vec3 toward_sun) {
  constexpr float ratio = 3.2F;  // of each cascade's reach to the one inside it
  constexpr float steps = 8;     // of the centre, across a map
  const gpu::View axes = orthographic_view({{}, -toward_sun}, vec2(1), 0, 1, ivec2(1));
  for (size_t i = 0; i < sun_.slots.size(); ++i) {
    Slot& slot = sun_.slots[i];
    const size_t outer = sun_.slots.size() - 1 - i;
    const float reach = reach_.number() / std::pow(ratio, static_cast<float>(outer));
    const float width = 2 * reach * steps / (steps - 1);
    const auto snapped = [&](vec3 axis, float stride) {
      return axis * std::round(glm::dot(camera, axis) / stride) * stride;
    };
    const vec3 center =
        snapped(axes.right, width / steps) + snapped(axes.up, width / steps) + snapped(axes.forward, width);
    slot.view = orthographic_view({center, -toward_sun}, vec2(width), -width, width, sun_.size());
    slot.view.planes[4] = {0, 0, 0, 1};  // casters nearer the sun are flattened on to the near plane
    slot.in_use = sun_casts_.on() && sun_intensity_.on();
    slot.caches_animated = outer == 0;
    matrices_.sun_to_clip[i] = slot.view.to_clip;
    matrices_.sun_cascades[i] = {slot.in_use ? reach : 0, width / static_cast<float>(sun_.size().x), 0, 0};
  }
}

void ShadowMaps::place_light(const Light& light, size_t first_slot, gpu::PackedLight& packed) {
  const int views = view_count(light);
  // A cube's faces overlap a little, so that filtering stays inside one.
  const float lens = (views == 1 ? std::tan(glm::radians(light.angle)) : 1) * 1.06F;
  packed.first_shadow = static_cast<int>(first_slot);
  packed.shadow_texel = (views == 1 ? 2 : -2) * lens / static_cast<float>(local_.size().x);
  for (int face = 0; face < views; ++face) {
    vec3 axis(0);
    axis[face / 2] = face % 2 == 0 ? 1 : -1;
    Slot& slot = local_.slots[first_slot + face];
    slot.view = perspective_view({light.position, views == 1 ? light.direction : axis}, vec2(lens),
                                 std::max(light.radius, 0.02F), light.range, local_.size());
    slot.in_use = light.color != vec3(0);
    matrices_.local_to_clip[first_slot + face] = slot.view.to_clip;
  }
}

std::vector<gpu::PackedLight> ShadowMaps::place(vec3 camera, vec3 toward_sun,
                                                const std::vector<Light>& lights) {
  place_cascades(camera, toward_sun);
  std::vector<gpu::PackedLight> packed;
  packed.reserve(lights.size());
  size_t next_slot = 0;
  for (const Light& light : lights) {
    const bool spot = light.angle < 180;
    const float outer = spot ? std::cos(glm::radians(light.angle)) : -2;
    const float inner = spot ? std::cos(glm::radians(light.angle * (1 - light.softness))) + 1e-4F : -1;
    packed.push_back({light.position, light.range, light.color, light.radius, light.direction, outer, inner,
                      light.haze, -1});
    if (!light.shadows || next_slot + view_count(light) > local_.slots.size()) continue;
    place_light(light, next_slot, packed.back());
    next_slot += view_count(light);
  }
  buffer_.write_bytes(&matrices_, sizeof(matrices_));
  glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_SHADOWS, buffer_.id());
  GLuint unit = UNIT_SUN_SHADOWS;
  for (const gl::Texture* maps : {&sun_.cached, &sun_.moving, &local_.cached, &local_.moving}) {
    glBindTextureUnit(unit, maps->id());
    glBindSampler(unit++, comparing_.id());
  }
  return packed;
}

void ShadowMaps::draw_slot(Slot& slot, bool clamp_depth, SceneDrawer& drawer) {
  if (!slot.in_use) return;
  gpu::View view = slot.view;
  const auto draw_layer = [&](const gl::Framebuffer& layer, gpu::Filter chosen, float lod_error) {
    view.chosen = chosen;
    view.lod_error = lod_error;
    layer.bind();
    set_raster_state({.depth_write = true}, clamp_depth);
    drawer.draw(view, programs_, RasterState::Cull::None);
  };
  const uint32_t redrawn = gpu::flag_moving | (slot.caches_animated ? 0 : gpu::flag_animated);
  if (std::exchange(slot.drawn, view.to_clip) != view.to_clip) {
    slot.cached.clear_depth();
    draw_layer(slot.cached, {.all_flags = gpu::flag_casts_shadow, .no_flags = redrawn}, 3);
  }
  const bool has_casters = !slot.caches_animated && drawer.has_moving_casters(view);
  if (!std::exchange(slot.moving_is_clear, !has_casters)) slot.moving.clear_depth();
  if (has_casters) draw_layer(slot.moving, {gpu::flag_casts_shadow, redrawn}, 6);
}

void ShadowMaps::draw(SceneDrawer& drawer) {
  for (Slot& slot : sun_.slots) draw_slot(slot, true, drawer);
  for (Slot& slot : local_.slots) draw_slot(slot, false, drawer);
}

std::vector<std::pair<std::string, const gl::Texture*>> ShadowMaps::textures() const {
  return {{"sun_shadows_cached", &sun_.cached},
          {"sun_shadows_moving", &sun_.moving},
          {"light_shadows_cached", &local_.cached},
          {"light_shadows_moving", &local_.moving}};
}

}  // namespace grotto
