#include "scene/meshes.h"

#include <utility>

#include "assets/fracture.h"
#include "assets/parallel.h"
#include "scene/spline.h"

namespace grotto {
namespace {

constexpr size_t max_shapes = 131'072;
constexpr size_t max_triangles = 64'000'000;

Bounds reflected(Bounds bounds) {
  bounds.min.x = -std::exchange(bounds.max.x, -bounds.min.x);
  return bounds;
}

Mesh reflected(Mesh mesh) {
  for (MeshVertex& vertex : mesh.vertices) {
    vertex.position.x *= -1;
    vertex.normal.x *= -1;
  }
  for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) std::swap(mesh.indices[i], mesh.indices[i + 1]);
  for (MeshPart& part : mesh.parts) part.bounds = reflected(part.bounds);
  mesh.bounds = reflected(mesh.bounds);
  return mesh;
}

}  // namespace

Json Meshes::resolve(const Json& shape) const {
  if (!shape.is(Json::Kind::String)) return shape;
  return !file_.shapes.has(shape.string()) && is_obj_file(shape.string()) ? shape : file_.shapes.at(shape);
}

uint32_t Meshes::request(const Json& shape) {
  const bool named = shape.is(Json::Kind::String) && file_.shapes.has(shape.string());
  const auto [entry, added] =
      indices_.try_emplace(named ? shape.string() : identity_of(shape), sources_.size());
  if (added) sources_.push_back({resolve(shape)});
  shape.check_limit(sources_.size(), max_shapes, "different shapes");
  return entry->second;
}

const Mesh& Meshes::get(uint32_t index) {
  if (index >= meshes_.size()) build_requested();
  return *meshes_[index];
}

void Meshes::build_requested() {
  const ShapeLookup lookup{
      [this](const Json& name) { return file_.shapes.at(name); },
      [this](const Json& name) { return read_spline(file_.splines.at(name), nullptr).points; }};
  const size_t first = meshes_.size();
  meshes_.resize(sources_.size());
  parallel_for(sources_.size() - first, [&](size_t i) {
    meshes_[first + i] = cache_.get(shape(first + i), lookup, inputs_);
    count(first + i);
  });
}

void Meshes::count(uint32_t index) {
  shape(index).check_limit(triangles_ += meshes_[index]->triangle_count(), max_triangles,
                           "triangles in all shapes");
}

uint32_t Meshes::derive(uint32_t index, int shards) {
  const auto [entry, added] = derived_.try_emplace({index, shards}, sources_.size());
  if (added) {
    build_requested();
    sources_.push_back({shape(index), shards > 0 ? MeshSource::Form::Shards : MeshSource::Form::Mirrored});
    const Mesh& source = *meshes_[index];
    meshes_.push_back(cache_.derived(
        meshes_[index], shards, [&] { return shards > 0 ? fracture(source, shards) : reflected(source); }));
    count(entry->second);
  }
  return entry->second;
}

bool Meshes::is_terrain(uint32_t index) const {
  const auto type = shape(index).find("type");
  return type && type->string() == "terrain";
}

}  // namespace grotto
