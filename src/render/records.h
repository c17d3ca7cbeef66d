#pragma once

#include <map>
#include <vector>

#include "gl/buffer.h"
#include "render/batches.h"

namespace grotto {

// One buffer of four-word texels for all that shaders look up by index: materials, lists, curves, point sets
// and models. glsl/lib/prelude.glsl and records.glsl read it.
class Records {
 public:
  struct List {
    uint32_t start = 0;
    uint32_t count = 0;
    uint32_t room = 0;
    uint64_t version = 0;  // grows when an item changes
  };

  Records(const World& world, const Library& library, const Configuration& configuration,
          const Batches& batches);

  // Follows the settings.
  void update();
  // Takes in the items that an edit has added to effects' lists.
  void follow_lists(const Library& library);
  // A setting's value as shaders take it.
  glm::uvec4 encode(const Setting& setting) const;

  uint32_t material_start(uint32_t material) const { return 1 + material * material_texels_; }
  // The effect's first texel in a material's record, and its bit among the material's effects.
  ivec2 place_in_material(const Effect* effect) const;
  const List& list(const ParamList* spec) const { return lists_.at(spec); }
  uint64_t curves_version() const { return curves_version_; }
  const gl::Buffer& buffer() const { return buffer_; }

 private:
  struct Slot {
    const Setting* setting;
    uint32_t word;
    List* list;
  };

  uint32_t allocate(size_t texels);
  void add_slots(const std::vector<Param>& params, uint32_t start,
                 const std::function<const Setting*(const Param&)>& setting_of, List* list);
  void add_materials(const Configuration& configuration, const Batches& batches);
  void add_lists(const Library& library);
  void add_curves();
  void add_points_and_models(const Batches& batches);
  bool store(uint32_t word, const void* data, size_t words);

  const World& world_;
  std::vector<glm::uvec4> texels_;
  std::vector<Slot> slots_, tracked_slots_;
  uint32_t material_texels_ = 1;
  std::map<const Effect*, ivec2> places_;
  std::map<const ParamList*, List> lists_;
  std::map<const Setting*, uint32_t> curves_;
  std::map<std::string, uint32_t> point_sets_, models_;
  gl::Buffer buffer_;
  uint64_t version_ = 0, edits_ = 0, curves_version_ = 0;
  size_t first_dirty_ = 0, end_dirty_ = 0;
};

gpu::PackedInstance pack_instance(const Instance& instance, const Batches& batches, const Records& records);
// Sets where the instance is now and was in the last frame.
void place_instance(gpu::PackedInstance& packed, const Transform& now, const Transform& before);

}  // namespace grotto
