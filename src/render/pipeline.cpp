#include "render/pipeline.h"

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

ResourceNeed need_of(const ResourceSpec& spec, const EffectScope& scope) {
  ResourceNeed need{.neutral = spec.neutral, .mipmaps = spec.mipmaps};
  if (spec.format == nullptr) {
    need.buffer_bytes = scope.count(spec.size[0], 16, int64_t{1} << 50);
    return need;
  }
  need.shape = {.target = GLenum(spec.size.size() == 3 ? GL_TEXTURE_3D : GL_TEXTURE_2D),
                .format = spec.format,
                .repeat = spec.repeat,
                .nearest = spec.nearest};
  for (int axis = 0; axis < std::ssize(spec.size); ++axis)
    need.shape.size[axis] = static_cast<int>(scope.count(spec.size[axis], 1, 1 << 16));
  const int all_levels = gl::full_mip_count(need.shape.size);
  need.shape.levels =
      spec.mipmaps ? all_levels : std::min(static_cast<int>(scope.count(spec.levels, 1, 64)), all_levels);
  return need;
}

}  // namespace

Pipeline::Pipeline(const World& world, Configuration configuration, const std::vector<Light>& lights,
                   Composer& composer, Inputs& inputs, RenderCaches& caches, Resources resources)
    : configuration_(std::move(configuration)),
      resources_(std::move(resources)),
      batches_(world, configuration_, *caches.meshes),
      records_(world, composer.library(), configuration_, batches_),
      context_{world,  composer.library(), configuration_, composer, inputs,
               caches, resources_,         batches_,       records_},
      light_count_(lights.size()),
      drawer(context_, counts),
      shadows(context_, lights) {
  for (const Effect* effect : configuration_.running) {
    for (const PassSpec& spec : effect->passes) {
      if (!spec.variant.empty() &&
          spec.variant != effect->variant->choices[configuration_.variants.at(effect)])
        continue;
      passes_.push_back(std::make_unique<EffectPass>(*effect, spec, context_));
    }
  }
  std::ranges::stable_sort(passes_, {},
                           [](const auto& pass) { return std::pair(pass->spec.stage, pass->spec.order); });
}

std::vector<BoundProgram*> Pipeline::programs() {
  std::vector<BoundProgram*> programs = drawer.programs();
  for (const auto& program : shadows.programs()) {
    if (program) programs.push_back(program.get());
  }
  for (const auto& pass : passes_) {
    if (pass->active()) std::ranges::copy(pass->programs(), std::back_inserter(programs));
  }
  return programs;
}

std::map<std::string, ResourceNeed> Pipeline::needs(ivec2 screen) {
  std::map<const ResourceSpec*, bool> written;
  for (const auto& pass : passes_) {
    if (!pass->active()) continue;
    for (const auto& [spec, twice] : pass->written()) written[spec] |= twice;
  }
  std::map<std::string, ResourceNeed> needs;
  for (const Effect* effect : configuration_.running) {
    for (const ResourceSpec& spec : effect->resources) {
      // The pipeline's own screen buffers exist even for a scene with nothing in it.
      if (!written.contains(&spec) && !effect->required) continue;
      ResourceNeed& need = needs[spec.name] = need_of(spec, scope(*effect, screen));
      need.twice = written[&spec];
      // A stencil makes depth slower to fill, so it is there only while a pass uses it.
      const auto stencils = [&](const auto& pass) {
        return pass->active() && pass->spec.depth == spec.name &&
               pass->spec.state.stencil != RasterState::Stencil::None;
      };
      if (std::ranges::any_of(passes_, stencils)) need.shape.format = &gl::format_named("depth_stencil");
    }
  }
  return needs;
}

void Pipeline::configure(ivec2 screen) {
  records_.update();
  // Tracks change some setting on most frames, but seldom one that a manifest reads.
  const auto unchanged = [](const auto& entry) { return entry.first->value() == entry.second; };
  if (std::exchange(configured_for_, ivec2(0)) != screen || !std::ranges::all_of(consulted_, unchanged)) {
    consulted_.clear();
    evaluate_manifests(screen);
  }
  configured_for_ = screen;
}

void Pipeline::evaluate_manifests(ivec2 screen) {
  std::vector<bool> active;
  size_t emitted = 0;
  for (const auto& pass : passes_) {
    pass->evaluate(scope(pass->effect, screen));
    active.push_back(pass->active());
    emitted += pass->emits();
  }
  if (active != linked_active_) {
    for (BoundProgram* program : programs()) program->finish();
  }
  drawer.reserve(emitted);
  auto needed = needs(screen);
  if (active == linked_active_ && needed == linked_needs_) return;

  linked_active_.clear();
  resources_.provide(needed);
  for (BoundProgram* program : programs()) program->find_resources();
  for (const auto& pass : passes_) {
    if (pass->active()) pass->find_resources();
  }
  linked_active_ = std::move(active);
  linked_needs_ = std::move(needed);
}

void Pipeline::follow(const Patch& patch) {
  if (patch.items) {
    records_.follow_lists(context_.library);
    configured_for_ = ivec2(0);
  }
  if (!patch.placements) return;
  drawer.follow(patch);
  shadows.drop_cache();
  for (const auto& pass : passes_) pass->scene_changed();
}

bool Pipeline::outdated() {
  const auto any = [](const std::vector<BoundProgram*>& programs) {
    return std::ranges::any_of(programs, &BoundProgram::outdated);
  };
  return configuration_.software && (any(programs()) || std::ranges::any_of(passes_, [&](const auto& pass) {
                                       return any(pass->programs());
                                     }));
}

bool Pipeline::simulates() const {
  return std::ranges::any_of(passes_, [](const auto& pass) { return pass->spec.stage == Stage::Simulate; });
}

// An effect's bake passes run together, since they usually build on one another.
void Pipeline::bake(const gpu::View& camera, PassTimer& timer) {
  const auto bakes = [](const auto& pass) { return pass->spec.stage == Stage::Bake && pass->active(); };
  std::set<const Effect*> visited;
  for (const auto& first : passes_) {
    if (!bakes(first) || !visited.insert(&first->effect).second) continue;
    std::vector<EffectPass*> own;
    bool changed = false;
    for (const auto& pass : passes_) {
      if (bakes(pass) && &pass->effect == &first->effect)
        changed |= own.emplace_back(pass.get())->inputs_changed();
    }
    if (!changed) continue;
    for (EffectPass* pass : own) {
      const auto timed = timer.time(pass->name, Stage::Bake);
      pass->run(camera, drawer, counts);
      pass->mark_outputs_changed();
    }
    for (EffectPass* pass : own) pass->inputs_changed();  // their own writes are no reason to bake again
  }
}

void Pipeline::run(Stage stage, const gpu::View& camera, PassTimer& timer) {
  if (stage == Stage::Bake) return bake(camera, timer);
  if (stage == Stage::Shadow) {
    const auto timed = timer.time("shadows", stage);
    shadows.draw(drawer);
  }
  for (const auto& pass : passes_) {
    if (pass->spec.stage != stage || !pass->active()) continue;
    const auto timed = timer.time(pass->name, stage);
    pass->run(camera, drawer, counts);
  }
}

}  // namespace grotto
