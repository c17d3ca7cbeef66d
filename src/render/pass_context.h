#pragma once

#include "gl/program.h"
#include "render/records.h"
#include "render/resources.h"
#include "render/texture_cache.h"

namespace grotto {

// What outlives a reload, so that only what changed is made again.
struct RenderCaches {
  gl::ProgramCache programs;
  TextureCache textures;
  std::shared_ptr<const MeshBuffers> meshes;
};

// What the passes of one configuration share.
struct PassContext {
  const World& world;
  const Library& library;
  const Configuration& configuration;
  Composer& composer;
  Inputs& inputs;
  RenderCaches& caches;
  Resources& resources;
  const Batches& batches;
  Records& records;
};

}  // namespace grotto
