#include "render/effect_pass.h"

#include <fmt/core.h>

#include <algorithm>

#include "render/raster_state.h"
#include "render/view.h"

namespace grotto {
namespace {

using PassKind = PassSpec::Kind;

constexpr int64_t max_groups = 65535;
constexpr int64_t max_repeats = 1024;
constexpr int64_t max_count = int64_t{1} << 30;

gpu::Filter filter_of(const SceneDrawSpec& scene, const World& world) {
  constexpr std::array by_materials{gpu::flag_opaque, gpu::flag_alpha, gpu::flag_additive};
  gpu::Filter filter{.all_flags = by_materials[static_cast<size_t>(scene.materials)],
                     .any_tags = tag_mask(world, scene.tags),
                     .no_tags = tag_mask(world, scene.without_tags)};
  if (scene.motion == SceneDrawSpec::Motion::Moving) filter.all_flags |= gpu::flag_moving;
  if (scene.motion == SceneDrawSpec::Motion::Fixed) filter.no_flags = gpu::flag_moving;
  if (!scene.two_sided) filter.no_flags |= gpu::flag_two_sided;
  return filter;
}

}  // namespace

EffectPass::EffectPass(const Effect& owner, const PassSpec& pass_spec, const PassContext& context)
    : effect(owner),
      spec(pass_spec),
      name(owner.name + "." + pass_spec.name),
      context_(context),
      filter_(filter_of(pass_spec.scene, context.world)),
      no_vertices_(name) {}

void EffectPass::compile() {
  const auto add = [&](const std::vector<Path>& files, const MaterialProgram* material) {
    std::vector<ShaderRequest> requests;
    for (const Path& file : files) {
      requests.push_back({{file}, spec.defines});
      if (material != nullptr) requests.back().stack = material->stack;
    }
    return std::make_unique<BoundProgram>(name, requests, context_,
                                          material != nullptr ? material->material : nullptr);
  };
  std::vector<std::unique_ptr<BoundProgram>> programs;
  if (spec.kind == PassKind::Compute) programs.push_back(add({spec.compute}, nullptr));
  if (spec.kind == PassKind::Draw)
    programs.push_back(
        add({spec.vertex,
             spec.fragment.empty() ? context_.library.glsl_folder() / "lib/nothing.frag" : spec.fragment},
            nullptr));
  if (spec.kind == PassKind::Scene)
    programs = make_group_programs(name, spec.fragment, spec.defines, filter_, context_);
  if (spec.kind == PassKind::MaterialCompute) {
    for (const MaterialProgram& material : context_.batches.surface_programs)
      programs.push_back(add({spec.compute}, &material));
  }
  programs_ = std::move(programs);
}

void EffectPass::evaluate(EffectScope scope) {
  const bool idle = spec.kind == PassKind::Scene && spec.clear.empty() && effect.pipeline &&
                    std::ranges::none_of(context_.batches.groups,
                                         [&](const DrawGroup& group) { return group.has_any(filter_); });
  std::vector<Run> runs(idle || spec.when.evaluate(scope) == 0 ? 0
                                                               : scope.count(spec.repeat, 0, max_repeats));
  for (Run& run : runs) {
    run.level = static_cast<int>(scope.count(spec.level, 0, 16));
    run.vertices = static_cast<int>(scope.count(spec.vertices, 0, max_count));
    run.instances = static_cast<int>(scope.count(spec.instances, 0, max_count));
    if (!spec.threads.empty()) run.threads.emplace(1);
    for (int axis = 0; axis < std::ssize(spec.threads); ++axis)
      (*run.threads)[axis] = scope.count(spec.threads[axis], 0, max_count);
    ++scope.pass_index;
  }
  if (!runs.empty()) {
    emits_ = scope.count(spec.emits, 0, max_count);
    evaluate_camera(scope);
    if (programs_.empty()) compile();
    for (const Run& run : runs) check_grid(run);
  }
  changed_ |= runs != runs_;
  runs_ = std::move(runs);
}

// A single row of groups is folded to fit, but a grid cannot be.
void EffectPass::check_grid(const Run& run) {
  const glm::i64vec3 threads = run.threads.value_or(glm::i64vec3(1));
  if (spec.kind != PassKind::Compute || threads.y * threads.z <= 1 ||
      std::max({threads.x, threads.y, threads.z}) <= max_groups)
    return;
  programs_[0]->finish();
  const glm::i64vec3 size = programs_[0]->group_size();
  const glm::i64vec3 groups = (threads + size - int64_t{1}) / size;
  const int64_t longest = std::max({groups.y == 1 ? 1 : groups.x, groups.y, groups.z});
  if (longest > max_groups)
    throw Error(spec.place, fmt::format("this takes {} work groups along one axis, over the limit of {}",
                                        longest, max_groups));
}

void EffectPass::evaluate_camera(const EffectScope& scope) {
  lod_error_ = static_cast<float>(spec.scene.lod_error.evaluate(scope));
  if (!spec.scene.camera) return;
  const CameraSpec& camera = *spec.scene.camera;
  std::vector<float> numbers;
  const auto add = [&](const auto& expressions) {
    for (const Expression& expression : expressions)
      numbers.push_back(static_cast<float>(expression.evaluate(scope)));
  };
  for (const auto* vector : {&camera.position, &camera.direction, &camera.up}) add(*vector);
  add(camera.size.empty() ? std::vector<Expression>(2) : camera.size);
  add(std::array{camera.fov, camera.near, camera.far});
  changed_ |= std::exchange(camera_, numbers) != numbers;
}

const ResourceSpec& EffectPass::resource_named(const std::string& resource) const {
  const Symbols& symbols = context_.composer.symbols();
  const auto found = symbols.find(resource);
  if (found != symbols.end() && found->second.kind == Symbol::Kind::Resource) return *found->second.resource;
  std::vector<std::string> names;
  for (const auto& [other, symbol] : symbols) {
    if (symbol.kind == Symbol::Kind::Resource) names.push_back(other);
  }
  throw Error(spec.place, unknown_name("resource", resource, names));
}

std::map<const ResourceSpec*, bool> EffectPass::written() const {
  std::map<const ResourceSpec*, bool> written;
  for (const auto* names : {&spec.targets, &spec.clear}) {
    for (const std::string& resource : *names) written[&resource_named(resource)];
  }
  for (const std::string* resource : {&spec.depth, &spec.indirect}) {
    if (!resource->empty()) written[&resource_named(*resource)];
  }
  for (const Symbol::Kind kind : {Symbol::Kind::Image, Symbol::Kind::Previous}) {
    for (const BoundProgram* program : programs()) {
      for (const BoundProgram::Use& use : program->uses()) {
        if (use.kind == kind && (kind == Symbol::Kind::Image || written.contains(use.spec)))
          written[use.spec] |= kind == Symbol::Kind::Previous;
      }
    }
  }
  return written;
}

Resource& EffectPass::existing(const std::string& resource) const {
  if (Resource* found = context_.resources.find(resource)) return *found;
  throw Error(
      spec.place,
      fmt::format(R"("{}" belongs to an effect that is off; list that effect under "needs")", resource));
}

void EffectPass::find_resources() {
  swapped_ = written_ = cleared_ = targets_ = {};
  for (const auto& [resource_spec, twice] : written()) {
    Resource* resource = context_.resources.find(resource_spec->name);
    if (resource != nullptr) written_.push_back(resource);
    if (resource != nullptr && twice) swapped_.push_back(resource);
  }
  for (const std::string& resource : spec.clear) cleared_.push_back(&existing(resource));
  for (const std::string& resource : spec.targets) targets_.push_back(&existing(resource));
  depth_ = spec.depth.empty() ? nullptr : &existing(spec.depth);
  indirect_ = spec.indirect.empty() ? nullptr : &existing(spec.indirect);
  framebuffers_.clear();

  const auto kind_is = [](const Resource* resource, bool depth) {
    const gl::TextureShape& shape = resource->need().shape;
    return shape.format != nullptr && shape.target == GL_TEXTURE_2D &&
           (shape.format->kind == TextureFormat::Kind::Depth) == depth;
  };
  if ((depth_ != nullptr && !kind_is(depth_, true)) ||
      !std::ranges::all_of(targets_, [&](const Resource* target) { return kind_is(target, false); })) {
    throw Error(spec.place, R"("targets" must be 2D colour textures, and "depth" a depth texture)");
  }
  if (indirect_ != nullptr &&
      indirect_->need().buffer_bytes < spec.indirect_offset + (spec.kind == PassKind::Draw ? 16U : 12U)) {
    throw Error(spec.place, R"("indirect" must be a buffer with room for the arguments)");
  }
  const auto is_image = [](const BoundProgram::Use& use) {
    return use.kind == Symbol::Kind::Image && use.spec->format != nullptr;
  };
  if (spec.kind == PassKind::Compute && spec.threads.empty() && indirect_ == nullptr &&
      std::ranges::none_of(programs_[0]->uses(), is_image)) {
    throw Error(spec.place, R"(this pass writes no image, so it needs "threads" or "indirect")");
  }
}

std::vector<BoundProgram*> EffectPass::programs() const {
  std::vector<BoundProgram*> programs;
  for (const auto& program : programs_) {
    if (program) programs.push_back(program.get());
  }
  return programs;
}

const gl::Framebuffer& EffectPass::framebuffer() {
  std::vector<const gl::Texture*> colors;
  std::vector<GLuint> key;
  for (const Resource* target : targets_) key.push_back(colors.emplace_back(&target->texture())->id());
  return framebuffers_.try_emplace(key, name, colors, depth_ != nullptr ? &depth_->texture() : nullptr)
      .first->second;
}

// Attachments are cleared through the framebuffer, which hardware does much faster.
void EffectPass::clear() {
  for (const Resource* resource : cleared_) {
    const auto target = std::ranges::find(targets_, resource);
    if (resource == depth_)
      framebuffer().clear_depth();
    else if (target != targets_.end())
      framebuffer().clear_color(static_cast<int>(target - targets_.begin()), resource->texture(),
                                resource->need().neutral);
    else
      resource->clear();
  }
}

gpu::View EffectPass::view(const gpu::View& camera) const {
  gpu::View view = camera;
  if (spec.scene.camera) {
    const std::vector<float>& n = camera_;
    const Eye eye{{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, {n[6], n[7], n[8]}};
    const ivec2 pixels = (targets_.empty() ? depth_ : targets_[0])->texture().shape().size;
    const vec2 lens = std::tan(glm::radians(n[11] / 2)) * vec2(pixels) / static_cast<float>(pixels.y);
    view = spec.scene.camera->size.empty() ? perspective_view(eye, lens, n[12], n[13], pixels)
                                           : orthographic_view(eye, {n[9], n[10]}, n[12], n[13], pixels);
  }
  view.chosen = filter_;
  view.lod_error = lod_error_;
  return view;
}

void EffectPass::dispatch(const Run& run, RunOfPass index) {
  BoundProgram& program = *programs_[0];
  program.bind(index, run.level);
  if (indirect_ != nullptr) {
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, indirect_->buffer().id());
    glDispatchComputeIndirect(spec.indirect_offset);
    return;
  }
  glm::i64vec3 threads = run.threads.value_or(glm::i64vec3(0));
  for (const BoundProgram::Use& use : program.uses()) {
    if (run.threads || use.kind != Symbol::Kind::Image || use.spec->format == nullptr ||
        use.resource == nullptr)
      continue;
    threads = glm::max(threads, glm::i64vec3(use.resource->texture().shape().level_size(run.level)));
  }
  glm::i64vec3 size = program.group_size();
  if (spec.columns && context_.configuration.software) size.y *= gpu::software_column_height;
  glm::i64vec3 groups = (threads + size - int64_t{1}) / size;
  // A long row of groups is folded; thread_index() unfolds it.
  if (groups.x > max_groups && groups.y == 1)
    groups = {max_groups, (groups.x + max_groups - 1) / max_groups, groups.z};
  groups = glm::min(groups, max_groups);
  glDispatchCompute(groups.x, groups.y, groups.z);
}

void EffectPass::draw(const Run& run, RunOfPass index, const gpu::View& camera, SceneDrawer& drawer) {
  framebuffer().bind();
  set_raster_state(spec.state, spec.scene.camera && !spec.scene.camera->clip_depth);
  if (spec.kind == PassKind::Scene) {
    drawer.draw(view(camera), programs_, spec.state.cull, index);
    return;
  }
  constexpr std::array<GLenum, 4> primitives{GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES, GL_POINTS};
  const GLenum primitive = primitives[static_cast<size_t>(spec.primitive)];
  programs_[0]->bind(index);
  glBindVertexArray(no_vertices_.id());
  if (indirect_ == nullptr) {
    glDrawArraysInstanced(primitive, 0, run.vertices, run.instances);
    return;
  }
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, indirect_->buffer().id());
  glDrawArraysIndirect(primitive, gl::offset_pointer(spec.indirect_offset));
}

void EffectPass::run(const gpu::View& camera, SceneDrawer& drawer, FrameCounts& counts) {
  for (int index = 0; index < std::ssize(runs_); ++index) {
    for (Resource* resource : swapped_) resource->swap();
    if (index == 0) clear();
    if (spec.kind == PassKind::Compute)
      dispatch(runs_[index], {index, static_cast<int>(runs_.size())});
    else if (spec.kind == PassKind::MaterialCompute)
      drawer.dispatch_by_material(programs_);
    else
      draw(runs_[index], {index, static_cast<int>(runs_.size())}, camera, drawer);
    counts.dispatches += spec.kind == PassKind::Compute ? 1 : 0;
    counts.draws += spec.kind == PassKind::Draw ? 1 : 0;
    // Which pass uses the result next, and how, changes with every switch, so all uses are covered.
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
  }
  for (const Resource* resource : written_) {
    if (resource->need().mipmaps) glGenerateTextureMipmap(resource->texture().id());
  }
}

bool EffectPass::inputs_changed() {
  std::vector<uint64_t> versions;
  versions.reserve(written_.size());
  for (const Resource* resource : written_) versions.push_back(resource->version);
  bool changed = std::exchange(changed_, false);
  changed |= std::exchange(target_versions_, versions) != versions;
  for (BoundProgram* program : programs()) changed |= program->inputs_changed();
  return changed;
}

void EffectPass::mark_outputs_changed() {
  for (Resource* resource : written_) resource->version = Resource::next_version();
}

}  // namespace grotto
