#include "render/scene_drawer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "render/raster_state.h"
#include "render/view.h"

namespace grotto {
namespace {

BoundProgram own_program(const std::string& name, const PassContext& context) {
  return {name, {{{context.library.glsl_folder() / "pipeline/geometry" / (name + ".comp")}}}, context};
}

GLuint groups_for(size_t threads, size_t group_size) { return (threads + group_size - 1) / group_size; }

}  // namespace

GroupPrograms make_group_programs(const std::string& name, const Path& fragment,
                                  const std::map<std::string, std::string>& defines,
                                  const gpu::Filter& filter, const PassContext& context) {
  const Path geometry = context.library.glsl_folder() / "pipeline/geometry";
  GroupPrograms programs;
  for (const DrawGroup& group : context.batches.groups) {
    const std::vector<ShaderRequest> requests{
        {{geometry / "mesh.vert"}, defines, group.program.stack},
        {{fragment.empty() ? geometry / "depth_only.frag" : fragment}, defines, group.program.stack}};
    programs.push_back(group.has_any(filter)
                           ? std::make_unique<BoundProgram>(name, requests, context, group.program.material)
                           : nullptr);
  }
  return programs;
}

SceneDrawer::SceneDrawer(const PassContext& context, FrameCounts& counts)
    : context_(context),
      counts_(counts),
      choose_(own_program("cull_choose", context)),
      allocate_(own_program("cull_allocate", context)),
      gather_(own_program("cull_gather", context)),
      view_("view", sizeof(gpu::View)),
      totals_("instance totals", sizeof(gpu::Totals)),
      pieces_(gl::Buffer::holding("pieces", context.batches.pieces)),
      commands_(gl::Buffer::holding("commands", context.batches.commands)),
      draws_("draws", context.batches.commands.size() * sizeof(gpu::Draw)),
      draw_counts_("draw counts", context.batches.groups.size() * sizeof(uint32_t)),
      tile_counts_("tile counts", context.batches.surface_programs.size() * sizeof(glm::uvec4)),
      nearness_("command nearness", context.batches.commands.size() * sizeof(uint32_t)),
      vertex_array_("scene") {
  const World& world = context.world;
  pack_placed(0);
  for (const Model& model : world.models) {
    for (const Instance& piece : model.pieces)
      id_blocks_to_emit_one_ = std::max(id_blocks_to_emit_one_, id_blocks_of(piece));
  }
  emits_casters_ = std::ranges::any_of(context.batches.groups, [](const DrawGroup& group) {
    return group.has_any({gpu::flag_emitted | gpu::flag_casts_shadow});
  });
  glVertexArrayElementBuffer(vertex_array_.id(), context.caches.meshes->indices.id());
  glEnableVertexArrayAttrib(vertex_array_.id(), 0);
  glVertexArrayAttribIFormat(vertex_array_.id(), 0, 2, GL_UNSIGNED_INT, 0);
  glVertexArrayBindingDivisor(vertex_array_.id(), 0, 1);
}

void SceneDrawer::pack_placed(uint32_t first) {
  const World& world = context_.world;
  packed_.resize(first);
  for (auto* indices : {&blended_, &moving_casters_})
    indices->erase(std::ranges::lower_bound(*indices, first), indices->end());
  placed_id_blocks_ = 0;
  for (uint32_t index = 0; index < first; ++index) placed_id_blocks_ += id_blocks_of(placed(index));
  for (uint32_t index = first; index < world.fixed.size() + world.moving.size(); ++index) {
    packed_.push_back(pack_instance(placed(index), context_.batches, context_.records));
    placed_id_blocks_ += id_blocks_of(placed(index));
    const uint32_t flags = context_.batches.materials[placed(index).material].flags;
    const bool moves = index >= world.fixed.size() || (flags & gpu::flag_animated) != 0;
    if ((flags & gpu::flag_alpha) != 0) blended_.push_back(index);
    if ((flags & gpu::flag_casts_shadow) != 0 && moves) moving_casters_.push_back(index);
  }
}

void SceneDrawer::follow(const Patch& patch) {
  if (patch.recast) {
    const size_t emitted = std::exchange(capacity_, 0) - packed_.size();
    pack_placed(std::min(patch.first_fixed, context_.world.fixed.size()));
    return reserve(emitted);
  }
  if (patch.first_fixed >= patch.end_fixed) return;
  for (size_t index = patch.first_fixed; index < patch.end_fixed; ++index)
    packed_[index] = pack_instance(placed(index), context_.batches, context_.records);
  instances_.write_bytes(&packed_[patch.first_fixed],
                         (patch.end_fixed - patch.first_fixed) * sizeof(packed_[0]),
                         patch.first_fixed * sizeof(packed_[0]));
}

size_t SceneDrawer::id_blocks_of(const Instance& instance) const {
  return groups_for(context_.world.meshes[instance.mesh]->parts[instance.part].lods[0].index_count / 3,
                    gpu::id_block_size);
}

const Instance& SceneDrawer::placed(uint32_t index) const {
  const World& world = context_.world;
  return index < world.fixed.size() ? world.fixed[index] : world.moving[index - world.fixed.size()];
}

vec4 SceneDrawer::bounding_sphere(uint32_t index) const {
  const size_t fixed = context_.world.fixed.size();
  const Transform& transform = index < fixed ? placed(index).transform : moving_[index - fixed];
  const gpu::Piece& piece = context_.batches.pieces[packed_[index].piece];
  return {transform * piece.center, glm::length(transform.scale * piece.half_size)};
}

void SceneDrawer::reserve(size_t emitted) {
  const size_t capacity = std::max<size_t>(packed_.size() + emitted, 1);
  if (capacity == capacity_) return;
  if (capacity > max_instances) {
    throw Error({context_.world.name},
                fmt::format("the scene and its effects need room for {} instances, over the limit of {}",
                            capacity, max_instances));
  }
  gl::Buffer instances("instances", capacity * sizeof(gpu::PackedInstance));
  gl::Buffer choices("culling choices", capacity * sizeof(glm::uvec2));
  // Full, it names four billion triangles in one view.
  gl::Buffer id_blocks("id blocks",
                       std::min((placed_id_blocks_ + emitted * id_blocks_to_emit_one_) * sizeof(glm::uvec2),
                                max_buffer_bytes));
  visible_ = gl::Buffer("visible instances", (capacity + blended_.size()) * sizeof(glm::uvec2));
  instances_ = std::move(instances);
  choices_ = std::move(choices);
  id_blocks_ = std::move(id_blocks);
  instances_.write(packed_);
  glVertexArrayVertexBuffer(vertex_array_.id(), 0, visible_.id(), 0, sizeof(glm::uvec2));
  capacity_ = capacity;
}

void SceneDrawer::begin_frame(const Pose& pose, const std::vector<Transform>& before, ivec2 screen) {
  const size_t fixed = context_.world.fixed.size();
  const std::vector<Transform>& now = moving_ = pose.moving;
  for (size_t i = 0; i < now.size(); ++i) {
    gpu::PackedInstance& instance = packed_[fixed + i];
    place_instance(instance, now[i], before[i]);
    instance.tint = (instance.tint & 0xFFFFFFU) | glm::packUnorm4x8({0, 0, 0, pose.fades[i]});
  }
  instances_.write_bytes(packed_.data() + fixed, now.size() * sizeof(packed_[0]), fixed * sizeof(packed_[0]));
  const gpu::Totals totals{groups_for(packed_.size(), gpu::cull_group_size), 1, 1,
                           static_cast<uint32_t>(packed_.size())};
  totals_.write_bytes(&totals, sizeof(totals));

  empty_tile_lists(screen);

  const MeshBuffers& meshes = *context_.caches.meshes;
  const std::array textures{context_.records.buffer().quads(), meshes.vertices.quads(),
                            meshes.indices.words(), instances_.quads(), id_blocks_.quads()};
  glBindTextures(UNIT_RECORDS, textures.size(), textures.data());
  const std::array storage{instances_.id(),   totals_.id(),  pieces_.id(),   commands_.id(),
                           choices_.id(),     visible_.id(), draws_.id(),    draw_counts_.id(),
                           tile_counts_.id(), tiles_.id(),   nearness_.id(), id_blocks_.id()};
  glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, STORAGE_INSTANCES, storage.size(), storage.data());
  glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_VIEW, view_.id());
}

void SceneDrawer::describe(gpu::Frame& frame) const {
  frame.fixed_instances = context_.world.fixed.size();
  frame.placed_instances = packed_.size();
  frame.instance_capacity = capacity_;
  frame.command_count = context_.batches.commands.size();
  frame.group_count = context_.batches.groups.size();
}

void SceneDrawer::cull() {
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, totals_.id());
  choose_.bind();
  glDispatchComputeIndirect(0);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
  allocate_.bind();
  glDispatchCompute(groups_for(context_.batches.commands.size(), gpu::cull_group_size), 1, 1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
  gather_.bind();
  glDispatchComputeIndirect(0);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                  GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
  counts_.dispatches += 3;
}

void SceneDrawer::bind_group(size_t group, const GroupPrograms& programs, RasterState::Cull cull,
                             RunOfPass run) const {
  using enum RasterState::Cull;
  set_face_culling(cull != Default ? cull : context_.batches.groups[group].two_sided ? None : Back);
  programs[group]->bind(run);
}

void SceneDrawer::draw(const gpu::View& view, const GroupPrograms& programs, RasterState::Cull cull_faces,
                       RunOfPass run) {
  gpu::View culled = view;
  const bool sorted = (view.chosen.all_flags & gpu::flag_alpha) != 0;
  if (sorted) culled.chosen.all_flags |= gpu::flag_emitted;
  view_.write_bytes(&culled, sizeof(culled));
  glBindVertexArray(vertex_array_.id());
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, draws_.id());
  glBindBuffer(GL_PARAMETER_BUFFER, draw_counts_.id());
  bool is_culled = false;
  for (size_t index = 0; index < programs.size(); ++index) {
    const DrawGroup& group = context_.batches.groups[index];
    if (!programs[index] || !group.has_any(culled.chosen)) continue;
    if (!std::exchange(is_culled, true)) cull();
    bind_group(index, programs, cull_faces, run);
    ++counts_.draws;
    glMultiDrawElementsIndirectCount(GL_TRIANGLES, GL_UNSIGNED_INT,
                                     gl::offset_pointer(group.first_command * sizeof(gpu::Draw)),
                                     static_cast<GLintptr>(index * sizeof(uint32_t)),
                                     static_cast<GLsizei>(group.command_count), sizeof(gpu::Draw));
  }
  // Mesa 22 would take the count of later, plain indirect draws from it.
  glBindBuffer(GL_PARAMETER_BUFFER, 0);
  if (sorted) draw_sorted(view, programs, cull_faces, run);
}

void SceneDrawer::draw_sorted(const gpu::View& view, const GroupPrograms& programs,
                              RasterState::Cull cull_faces, RunOfPass run) {
  const Batches& batches = context_.batches;
  std::vector<std::pair<float, uint32_t>> order;
  for (const uint32_t index : blended_) {
    const vec4 sphere = bounding_sphere(index);
    const uint32_t material = placed(index).material;
    const uint32_t flags =
        batches.materials[material].flags | (index < context_.world.fixed.size() ? 0 : gpu::flag_moving);
    if (passes(view.chosen, flags, context_.world.materials[material].tags) && sees(view, sphere, sphere.w)) {
      order.emplace_back(-glm::distance(vec3(sphere), view.position), index);
    }
  }
  std::ranges::sort(order);
  const auto command_of = [&](uint32_t index) {
    return batches.commands[batches.pieces[packed_[index].piece].first_command];
  };
  std::vector<glm::uvec2> visible;
  visible.reserve(order.size());
  for (const auto& [depth, index] : order) visible.emplace_back(index, 0);
  visible_.write(visible, capacity_);
  std::optional<uint32_t> bound_group;
  for (uint32_t slot = 0; slot < visible.size(); ++slot) {
    const gpu::Command command = command_of(visible[slot].x);
    if (std::exchange(bound_group, command.group) != command.group)
      bind_group(command.group, programs, cull_faces, run);
    ++counts_.draws;
    glDrawElementsInstancedBaseInstance(
        GL_TRIANGLES, static_cast<GLsizei>(command.index_count), GL_UNSIGNED_INT,
        gl::offset_pointer(command.first_index * sizeof(uint32_t)), 1, capacity_ + slot);
  }
}

bool SceneDrawer::has_moving_casters(const gpu::View& view) const {
  return emits_casters_ || std::ranges::any_of(moving_casters_, [&](uint32_t index) {
           const vec4 sphere = bounding_sphere(index);
           return sees(view, sphere, sphere.w);
         });
}

void SceneDrawer::empty_tile_lists(ivec2 screen) {
  const size_t programs = context_.batches.surface_programs.size();
  const size_t bytes = programs * sizeof(uint32_t) * groups_for(screen.x, gpu::material_tile_side) *
                       groups_for(screen.y, gpu::material_tile_side);
  if (tiles_.bytes() <= bytes) tiles_ = gl::Buffer("material tiles", bytes + 1);
  tile_counts_.write(std::vector(programs, glm::uvec4(0, 1, 1, 0)));
}

void SceneDrawer::dispatch_by_material(const std::vector<std::unique_ptr<BoundProgram>>& programs) {
  glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, tile_counts_.id());
  // No two programs write the same pixel, so they need no barriers between them.
  for (size_t index = 0; index < programs.size(); ++index) {
    programs[index]->bind({static_cast<int>(index)});
    glDispatchComputeIndirect(static_cast<GLintptr>(index * sizeof(glm::uvec4)));
  }
  counts_.dispatches += static_cast<int>(programs.size());
}

std::vector<BoundProgram*> SceneDrawer::programs() { return {&choose_, &allocate_, &gather_}; }

uint64_t SceneDrawer::triangles() const {
  gpu::Totals totals{};
  std::memcpy(&totals, totals_.read().data(), sizeof(totals));
  return totals.triangles;
}

size_t SceneDrawer::bytes() const {
  return instances_.bytes() + pieces_.bytes() + commands_.bytes() + choices_.bytes() + visible_.bytes() +
         draws_.bytes() + tiles_.bytes() + id_blocks_.bytes();
}

}  // namespace grotto
