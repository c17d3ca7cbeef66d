#include "render/shadows.h"

#include <algorithm>

#include "render/raster_state.h"
#include "render/view.h"

namespace grotto {
namespace {

constexpr float widest_spot = 70;  // wider ones take a cube, like a point light

constexpr int tiles_across = 16;  // of a cascade

ivec2 wrapped(ivec2 tile) { return (tile % tiles_across + tiles_across) % tiles_across; }

int view_count(const Light& light) { return !light.shadows ? 0 : light.angle > widest_spot ? 6 : 1; }

int local_view_count(const std::vector<Light>& lights) {
  int total = 0;
  for (const Light& light : lights) total += view_count(light);
  return std::min<int>(total, gpu::max_local_shadow_views);
}

// Whether the pyramid that a lamp's view covers can reach into the camera's.
bool may_show(const gpu::View& lamp, float lens, float range, const gpu::View& camera) {
  const auto reaches_past = [&](vec4 plane) {
    const vec3 inward(plane);
    const float sideways = std::abs(glm::dot(inward, lamp.right)) + std::abs(glm::dot(inward, lamp.up));
    const float reach = std::clamp(glm::dot(inward, lamp.forward) + lens * sideways, 0.0F, 1.0F) * range;
    return glm::dot(plane, vec4(lamp.position, 1)) + reach >= 0;
  };
  return std::ranges::all_of(camera.planes, reaches_past);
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
}

// Cascades are spheres round the camera, on a grid of tiles that is fixed in the world. Turning never redraws
// them, and walking draws only the tiles that come into reach.
void ShadowMaps::place_cascades(vec3 camera, vec3 toward_sun) {
  constexpr float ratio = 3.2F;  // of each cascade's reach to the one inside it
  const gpu::View axes = orthographic_view({{}, -toward_sun}, vec2(1), 0, 1, ivec2(1));
  const vec3 from_sun = camera * glm::mat3(axes.right, axes.up, axes.forward);
  for (size_t i = 0; i < sun_.slots.size(); ++i) {
    Slot& slot = sun_.slots[i];
    const size_t outer = sun_.slots.size() - 1 - i;
    const float reach = reach_.number() / std::pow(ratio, static_cast<float>(outer));
    const float width = 2 * reach * tiles_across / (tiles_across - 1);
    slot.grid = {-toward_sun, std::round(from_sun.z / width) * width, width / tiles_across};
    slot.first_tile = ivec2(glm::round(vec2(from_sun) / slot.grid.tile)) - tiles_across / 2;
    slot.view = view_of_tiles(slot.grid, slot.first_tile, ivec2(tiles_across));
    slot.in_use = sun_casts_.on() && sun_intensity_.on();
    slot.caches_animated = outer == 0;
    matrices_.sun_to_clip[i] = slot.view.to_clip;
    matrices_.sun_cascades[i] = {slot.in_use ? reach : 0, width / static_cast<float>(sun_.size().x),
                                 vec2(wrapped(slot.first_tile)) / float{tiles_across}};
  }
}

gpu::View ShadowMaps::view_of_tiles(const Grid& grid, ivec2 first, ivec2 count) const {
  const gpu::View axes = orthographic_view({{}, grid.forward}, vec2(1), 0, 1, ivec2(1));
  const vec2 middle = (vec2(first) + vec2(count) / 2.0F) * grid.tile;
  const vec3 center = glm::mat3(axes.right, axes.up, axes.forward) * vec3(middle, grid.depth);
  const float width = grid.tile * tiles_across;
  gpu::View view = orthographic_view({center, grid.forward}, vec2(count) * grid.tile, -width, width,
                                     sun_.size() / tiles_across * count);
  view.planes[4] = {0, 0, 0, 1};  // casters nearer the sun are flattened on to the near plane
  return view;
}

void ShadowMaps::place_light(const Light& light, const gpu::View& camera, size_t first_slot,
                             gpu::PackedLight& packed) {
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
    slot.in_use = light.color != vec3(0) && may_show(slot.view, lens, light.range, camera);
    matrices_.local_to_clip[first_slot + face] = slot.view.to_clip;
  }
}

std::vector<gpu::PackedLight> ShadowMaps::place(const gpu::View& camera, vec3 toward_sun,
                                                const std::vector<Light>& lights) {
  place_cascades(camera.position, toward_sun);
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
    place_light(light, camera, next_slot, packed.back());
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

void ShadowMaps::draw_casters(gpu::View view, const Slot& slot, bool moving, SceneDrawer& drawer) const {
  const uint32_t redrawn = gpu::flag_moving | (slot.caches_animated ? 0 : gpu::flag_animated);
  view.chosen = {gpu::flag_casts_shadow, moving ? redrawn : 0, moving ? 0 : redrawn};
  view.lod_error = moving ? 6 : 3;
  set_raster_state({.depth_write = true}, view.perspective == 0);
  drawer.draw(view, programs_, RasterState::Cull::None);
}

// The cached map wraps round, so a block of tiles is up to four rectangles of it.
void ShadowMaps::draw_tiles(const Slot& slot, ivec2 first, ivec2 count, SceneDrawer& drawer) const {
  const ivec2 before_wrap = glm::min(count, tiles_across - wrapped(first));
  const ivec2 pixels = sun_.size() / tiles_across;
  for (const ivec2& after_wrap : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
    const ivec2 start = first + after_wrap * before_wrap;
    const ivec2 size = before_wrap + after_wrap * (count - 2 * before_wrap);
    if (size.x <= 0 || size.y <= 0) continue;
    slot.cached.bind_cleared(wrapped(start) * pixels, size * pixels);
    draw_casters(view_of_tiles(slot.grid, start, size), slot, false, drawer);
  }
}

void ShadowMaps::cache_cascade(Slot& slot, SceneDrawer& drawer) const {
  const bool same_grid = std::exchange(slot.drawn_grid, slot.grid) == slot.grid;
  const ivec2 moved = slot.first_tile - std::exchange(slot.drawn_first_tile, slot.first_tile);
  const ivec2 fresh = same_grid ? glm::min(glm::abs(moved), tiles_across) : ivec2(tiles_across);
  const ivec2 kept = tiles_across - fresh;
  const ivec2 first_fresh = slot.first_tile + ivec2(glm::greaterThan(moved, ivec2(0))) * kept;
  const int first_kept_column = slot.first_tile.x + (moved.x < 0 ? fresh.x : 0);
  draw_tiles(slot, {first_fresh.x, slot.first_tile.y}, {fresh.x, tiles_across}, drawer);
  draw_tiles(slot, {first_kept_column, first_fresh.y}, {kept.x, fresh.y}, drawer);
}

void ShadowMaps::draw_slot(Slot& slot, SceneDrawer& drawer) const {
  if (!slot.in_use) return;
  if (slot.view.perspective == 0) {
    cache_cascade(slot, drawer);
  } else if (std::exchange(slot.drawn_to_clip, slot.view.to_clip) != slot.view.to_clip) {
    slot.cached.bind_cleared({0, 0}, local_.size());
    draw_casters(slot.view, slot, false, drawer);
  }
  const bool has_casters = !slot.caches_animated && drawer.has_moving_casters(slot.view);
  if (!std::exchange(slot.moving_is_clear, !has_casters)) slot.moving.clear_depth();
  if (!has_casters) return;
  slot.moving.bind();
  draw_casters(slot.view, slot, true, drawer);
}

void ShadowMaps::draw(SceneDrawer& drawer) {
  for (Array* maps : {&sun_, &local_}) {
    for (Slot& slot : maps->slots) draw_slot(slot, drawer);
  }
}

void ShadowMaps::drop_cache() {
  for (Slot& slot : sun_.slots) slot.drawn_grid = {};
  for (Slot& slot : local_.slots) slot.drawn_to_clip.reset();
}

std::vector<std::pair<std::string, const gl::Texture*>> ShadowMaps::textures() const {
  return {{"sun_shadows_cached", &sun_.cached},
          {"sun_shadows_moving", &sun_.moving},
          {"light_shadows_cached", &local_.cached},
          {"light_shadows_moving", &local_.moving}};
}

}  // namespace grotto
