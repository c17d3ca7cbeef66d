#pragma once

#include "render/effect_pass.h"
#include "render/pass_timer.h"
#include "render/shadows.h"

namespace grotto {

// The passes and GPU data of one configuration of one scene. Switching an effect or a variant makes a new
// one.
class Pipeline {
 public:
  Pipeline(const World& world, Configuration configuration, const std::vector<Light>& lights,
           Composer& composer, Inputs& inputs, RenderCaches& caches, Resources resources);

  // Follows the settings and the picture's size: compiles the passes that now run and sizes the resources.
  void configure(ivec2 screen);
  // Shows an edit of the World's instances, in shadows and bakes too.
  void follow(const Patch& patch);
  void run(Stage stage, const gpu::View& camera, PassTimer& timer);

  bool simulates() const;
  // Whether the settings have left what some program was compiled for.
  bool outdated();
  const PassContext& context() const { return context_; }
  std::vector<BoundProgram*> programs();
  const std::vector<std::unique_ptr<EffectPass>>& passes() const { return passes_; }

  FrameCounts counts;

 private:
  void bake(const gpu::View& camera, PassTimer& timer);
  std::map<std::string, ResourceNeed> needs(ivec2 screen);
  void evaluate_manifests(ivec2 screen);
  EffectScope scope(const Effect& effect, ivec2 screen) {
    return {effect, context_, screen, light_count_, consulted_};
  }

  Configuration configuration_;
  Resources resources_;
  Batches batches_;
  Records records_;
  PassContext context_;
  size_t light_count_;
  std::vector<std::unique_ptr<EffectPass>> passes_;  // in the order run
  EffectScope::Consulted consulted_;
  ivec2 configured_for_{0};
  std::vector<bool> linked_active_;
  std::map<std::string, ResourceNeed> linked_needs_;

 public:
  SceneDrawer drawer;
  ShadowMaps shadows;
};

}  // namespace grotto
