#pragma once

#include "render/scene_drawer.h"

namespace grotto {

// Shadow maps in two layers: what stands still is drawn only when its view changes, and what moves is drawn
// each frame at half the resolution. Shaders take the darker of the two.
class ShadowMaps {
 public:
  ShadowMaps(const PassContext& context, const std::vector<Light>& lights);

  // Chooses the views and binds the maps. Returns the lights as shaders take them.
  std::vector<gpu::PackedLight> place(const gpu::View& camera, vec3 toward_sun,
                                      const std::vector<Light>& lights);
  void draw(SceneDrawer& drawer);
  void drop_cache();

  const GroupPrograms& programs() const { return programs_; }
  std::vector<std::pair<std::string, const gl::Texture*>> textures() const;

 private:
  // A cascade's tiles, as the sun sees them.
  struct Grid {
    vec3 forward{0};
    float depth = 0;  // of the middle of the map's range
    float tile = 0;   // metres
    bool operator==(const Grid&) const = default;
  };
  struct Slot {
    gl::Framebuffer cached, moving;
    gpu::View view{};
    Grid grid, drawn_grid;
    ivec2 first_tile{0}, drawn_first_tile{0};
    std::optional<mat4> drawn_to_clip;
    bool in_use = false;
    bool caches_animated = false;
    bool moving_is_clear = false;
  };
  struct Array {
    Array(const std::string& name, std::string_view format, int side, int layers);
    gl::Texture cached, moving;
    std::vector<Slot> slots;
    ivec2 size() const { return cached.shape().size; }
  };

  void place_cascades(vec3 camera, vec3 toward_sun);
  void place_light(const Light& light, const gpu::View& camera, size_t first_slot, gpu::PackedLight& packed);
  gpu::View view_of_tiles(const Grid& grid, ivec2 first, ivec2 count) const;
  void draw_slot(Slot& slot, SceneDrawer& drawer) const;
  void cache_cascade(Slot& slot, SceneDrawer& drawer) const;
  void draw_tiles(const Slot& slot, ivec2 first, ivec2 count, SceneDrawer& drawer) const;
  void draw_casters(gpu::View view, const Slot& slot, bool moving, SceneDrawer& drawer) const;

  const Setting &sun_casts_, &sun_intensity_, &reach_;
  GroupPrograms programs_;
  Array sun_, local_;
  gpu::Shadows matrices_{};
  gl::Buffer buffer_;
  gl::Sampler comparing_;
};

}  // namespace grotto
