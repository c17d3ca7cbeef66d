#include "render/records.h"

#include <algorithm>
#include <cstring>

namespace grotto {
namespace {

glm::uvec2 pack_rotation(quat q) { return {glm::packSnorm2x16({q.x, q.y}), glm::packSnorm2x16({q.z, q.w})}; }

uint32_t start_of(const std::map<std::string, uint32_t>& starts, const std::string& name) {
  const auto found = starts.find(name);
  return found == starts.end() ? 0 : found->second;
}

}  // namespace

Records::Records(const World& world, const Library& library, const Configuration& configuration,
                 const Batches& batches)
    : world_(world) {
  allocate(1);  // zeros, which read as no points and no model
  add_materials(configuration, batches);
  add_lists(library);
  add_points_and_models(batches);
  add_curves();
  buffer_ = gl::Buffer::holding("records", texels_);
}

void Records::add_curves() {
  for (const Setting& setting : world_.settings.all()) {
    const ParamType type = setting.param().type;
    if ((type == ParamType::Curve || type == ParamType::Gradient) && !curves_.contains(&setting))
      curves_[&setting] = allocate(gpu::curve_samples);
  }
}

uint32_t Records::allocate(size_t texels) {
  texels_.resize(texels_.size() + texels);
  return texels_.size() - texels;
}

void Records::add_slots(const std::vector<Param>& params, uint32_t start,
                        const std::function<const Setting*(const Param&)>& setting_of, List* list) {
  const RecordLayout layout(params);
  for (size_t i = 0; i < params.size(); ++i) {
    if (params[i].type != ParamType::Texture)
      slots_.push_back({setting_of(params[i]), start * 4 + layout.words[i], list});
  }
}

void Records::add_materials(const Configuration& configuration, const Batches& batches) {
  if (configuration.stacked.size() > 31)
    throw Error({world_.name}, "a scene can stack at most 31 different material effects");
  for (const Effect* effect : configuration.stacked) {
    places_.emplace(effect, ivec2(material_texels_, 1 << places_.size()));
    material_texels_ += RecordLayout(effect->params).texels;
  }
  for (size_t index = 0; index < world_.materials.size(); ++index) {
    const Material& material = world_.materials[index];
    const uint32_t start = allocate(material_texels_);
    uint32_t stack_bits = 0;
    for (const Effect* effect : material.stack) {
      if (!configuration.runs(effect)) continue;
      stack_bits |= places_[effect].y;
      add_slots(
          effect->params, start + places_[effect].x,
          [&](const Param& param) { return material.values.at(&param); }, nullptr);
    }
    texels_[start] = {material.tags, stack_bits, batches.materials[index].flags,
                      batches.materials[index].surface_program};
  }
}

void Records::add_lists(const Library& library) {
  for (const auto& [name, effect] : library.effects()) {
    for (const ParamList& spec : effect.lists) {
      List& list = lists_[&spec];
      const auto count = static_cast<uint32_t>(list_size(world_.settings, effect, spec));
      const int texels = RecordLayout(spec.fields).texels;
      // A list that outgrows its place moves to the end, with as much again to spare.
      if (count > list.room) {
        const uint32_t room = list.count == 0 ? count : 2 * count;
        std::erase_if(slots_, [&](const Slot& slot) { return slot.list == &list; });
        list = {allocate(room * texels), 0, room, list.version};
      }
      for (; list.count < count; ++list.count, ++list.version) {
        const std::string path = list_item_path(effect, spec, list.count) + ".";
        add_slots(
            spec.fields, list.start + list.count * texels,
            [&](const Param& field) { return &world_.settings.at(path + field.name); }, &list);
      }
    }
  }
}

void Records::follow_lists(const Library& library) {
  const size_t before = texels_.size();
  add_lists(library);
  add_curves();
  if (texels_.size() != before) buffer_ = gl::Buffer::holding("records", texels_);
  version_ = edits_ = 0;
  update();
}

void Records::add_points_and_models(const Batches& batches) {
  for (const PointSet& set : world_.point_sets) {
    point_sets_[set.name] = allocate(0);
    texels_.emplace_back(set.points.size(), glm::floatBitsToUint(set.length), set.closed ? 1 : 0, 0);
    for (const vec3& point : set.points) texels_.push_back(glm::floatBitsToUint(vec4(point, 0)));
  }
  for (const Model& model : world_.models) {
    const uint32_t start = models_[model.name] = allocate(1);
    float reach = 0;
    uint32_t lod_count = 1;
    for (const Instance& instance : model.pieces) {
      const gpu::PackedInstance packed = pack_instance(instance, batches, *this);
      store(allocate(sizeof(packed) / 16) * 4, &packed, sizeof(packed) / 4);
      const gpu::Piece& piece = batches.pieces[packed.piece];
      reach = std::max(reach, glm::length(instance.transform * piece.center) +
                                  glm::length(instance.transform.scale * piece.half_size));
      lod_count = std::max(lod_count, piece.lod_count);
    }
    texels_[start] = {model.pieces.size(), glm::floatBitsToUint(reach), lod_count, 0};
  }
}

ivec2 Records::place_in_material(const Effect* effect) const {
  const auto found = places_.find(effect);
  return found == places_.end() ? ivec2(0) : found->second;
}

glm::uvec4 Records::encode(const Setting& setting) const {
  const Value& value = setting.value();
  switch (setting.param().type) {
    case ParamType::Int:
    case ParamType::Bool:
    case ParamType::Enum:
      return {static_cast<int>(value.number.x), 0, 0, 0};
    case ParamType::Curve:
    case ParamType::Gradient:
      return {curves_.at(&setting), 0, 0, 0};
    case ParamType::Model:
      return {start_of(models_, value.text), 0, 0, 0};
    case ParamType::Points:
      return {start_of(point_sets_, value.text), 0, 0, 0};
    default:
      return glm::floatBitsToUint(vec4(value.number));
  }
}

bool Records::store(uint32_t word, const void* data, size_t words) {
  void* target = &texels_[word / 4][static_cast<int>(word % 4)];
  if (std::memcmp(target, data, words * 4) == 0) return false;
  std::memcpy(target, data, words * 4);
  first_dirty_ = std::min<size_t>(first_dirty_, word / 4);
  end_dirty_ = std::max(end_dirty_, (word + words + 3) / 4);
  return true;
}

void Records::update() {
  if (std::exchange(version_, world_.settings.version()) == world_.settings.version()) return;
  first_dirty_ = texels_.size();
  end_dirty_ = 0;
  const bool edited = std::exchange(edits_, world_.settings.edits()) != world_.settings.edits();
  if (edited) {
    tracked_slots_.clear();
    std::ranges::copy_if(slots_, std::back_inserter(tracked_slots_),
                         [](const Slot& slot) { return slot.setting->tracked(); });
  }
  for (const Slot& slot : edited ? slots_ : tracked_slots_) {
    const glm::uvec4 words = encode(*slot.setting);
    if (store(slot.word, &words, slot.setting->param().components()) && slot.list != nullptr)
      ++slot.list->version;
  }
  for (const auto& [setting, start] : curves_) {
    if (!edited && !setting->tracked()) continue;
    for (uint32_t i = 0; i < gpu::curve_samples; ++i) {
      const vec4 sample = setting->value().sample(static_cast<float>(i) / (gpu::curve_samples - 1));
      if (store((start + i) * 4, &sample, 4)) ++curves_version_;
    }
  }
  if (first_dirty_ < end_dirty_)
    buffer_.write_bytes(&texels_[first_dirty_], (end_dirty_ - first_dirty_) * 16, first_dirty_ * 16);
}

gpu::PackedInstance pack_instance(const Instance& instance, const Batches& batches, const Records& records) {
  gpu::PackedInstance packed{.piece = batches.piece_of(instance),
                             .tint = glm::packUnorm4x8(vec4(glm::sqrt(instance.tint / 2.0F), 1)),
                             .material = records.material_start(instance.material),
                             .seed = instance.seed};
  place_instance(packed, instance.transform, instance.transform);
  return packed;
}

void place_instance(gpu::PackedInstance& packed, const Transform& now, const Transform& before) {
  const vec3 movement = now.position - before.position;
  packed.position = now.position;
  packed.scale = now.scale;
  packed.rotation = pack_rotation(now.rotation);
  packed.previous_rotation = pack_rotation(before.rotation);
  packed.movement = {glm::packHalf2x16({movement.x, movement.y}), glm::packHalf2x16({movement.z, 0})};
}

}  // namespace grotto
