#include "assets/shape.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <mutex>

#include "assets/finish.h"
#include "assets/mesh_store.h"
#include "assets/obj.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

// Raise this whenever the same JSON would give another mesh, so that stored ones are built again.
constexpr int mesh_format = 2;
constexpr std::chrono::milliseconds worth_storing(20);

// Hashes a shape's JSON with all that it names in place. Refuses cycles, so that building need not.
class Fingerprint {
 public:
  explicit Fingerprint(const ShapeLookup& lookup) : lookup_(lookup) {}

  uint64_t of(const Json& shape) {
    add(fmt::format("{} {}", GROTTO_VERSION, mesh_format));
    add_shape(shape);
    return hash_;
  }

 private:
  void add(std::string_view bytes) {
    hash_ = hash_ * 0x9E3779B97F4A7C15U + std::hash<std::string_view>()(bytes);
  }

  void add_shape(const Json& shape) {
    if (++nodes_ > max_shape_nodes)
      shape.fail(fmt::format("the shape is over the limit of {} nodes", max_shape_nodes));
    if (!shape.is(Json::Kind::String)) return add_value(shape);
    if (is_obj_file(shape.string())) return add(shape.path().native());
    if (std::ranges::find(open_, shape.string()) != open_.end())
      shape.fail(fmt::format("the shape {} contains itself", shape.dump()));
    if (open_.size() == max_shape_depth)
      shape.fail(fmt::format("named shapes nest over {} deep", max_shape_depth));
    open_.push_back(shape.string());
    add_shape(lookup_.shape(shape));
    open_.pop_back();
  }

  void add_member(const Json& member) {
    const std::string& key = member.key();
    add(key);
    member.check_limit(++values_, max_json_values, "values in a shape, with all that it names");
    if (key == "shape") {
      add_shape(member);
    } else if (key == "parts") {
      for (const Json& part : member.items()) add_shape(part);
    } else if (key == "spline") {
      const std::vector<vec3> points = lookup_.spline(member);
      values_ += points.size();
      add({reinterpret_cast<const char*>(points.data()), points.size() * sizeof(vec3)});
    } else if (key == "file" || key == "image") {
      add(member.path().native());
    } else {
      add_value(member);
    }
  }

  void add_value(const Json& value) {
    const bool array = value.is(Json::Kind::Array);
    if (!array && !value.is(Json::Kind::Object)) return add(value.dump());
    add(array ? "[" : "{");
    for (const Json& child : array ? value.items() : value.members()) add_member(child);
    add("end");
  }

  const ShapeLookup& lookup_;
  uint64_t hash_ = 0;
  size_t nodes_ = 0;
  size_t values_ = 0;
  std::vector<std::string> open_;
};

Mesh build_mesh(const Json& shape, const ShapeLookup& lookup, Inputs& inputs, bool may_sketch = true) {
  ShapeBuild build{lookup, inputs, {MeshMaterial()}, may_sketch};
  Geometry geometry = build_shape(shape, {}, build);
  if (build.sketched) {
    geometry = {};
    return build_mesh(shape, lookup, inputs, false);
  }
  if (geometry.faces.empty()) shape.fail("the shape has no faces");
  for (const Vertex& vertex : geometry.vertices) {
    if (!std::isfinite(glm::length(vertex.position))) shape.fail("the shape is too large; check its scales");
  }
  Mesh mesh = finished_mesh(geometry, build.materials);
  mesh.color_is_paint = build.color_is_paint;
  return mesh;
}

Mesh load_or_build(uint64_t key, const Json& shape, const ShapeLookup& lookup, Inputs& inputs) {
  if (auto stored = load_stored_mesh(key)) return std::move(*stored);
  const auto start = std::chrono::steady_clock::now();
  Mesh mesh = build_mesh(shape, lookup, inputs);
  // The key does not cover what files hold.
  if (inputs.stamps().empty() && std::chrono::steady_clock::now() - start > worth_storing)
    store_mesh(key, mesh);
  return mesh;
}

struct Entry {
  std::mutex mutex;  // held while building, so that two threads do not build one shape
  std::shared_ptr<const Mesh> mesh;
  std::unique_ptr<Inputs> inputs;

  bool fresh() const {
    return mesh && std::ranges::all_of(inputs->stamps(),
                                       [](const auto& file) { return Stamp::of(file.first) == file.second; });
  }
  void report(Inputs& to) const {
    for (const auto& [path, stamp] : inputs->stamps()) to.watch(path);
    for (const std::string& warning : inputs->warnings()) to.warn({}, warning);
  }
};

}  // namespace

struct ShapeCache::State {
  std::mutex mutex;
  std::map<uint64_t, std::shared_ptr<Entry>> entries;
  std::map<std::pair<std::shared_ptr<const Mesh>, int>, std::shared_ptr<const Mesh>> derived;

  std::shared_ptr<Entry> entry(uint64_t key) {
    const std::scoped_lock lock(mutex);
    return entries.try_emplace(key, std::make_shared<Entry>()).first->second;
  }
};

ShapeCache::ShapeCache() : state_(std::make_unique<State>()) {}
ShapeCache::~ShapeCache() = default;

std::shared_ptr<const Mesh> ShapeCache::get(const Json& shape, const ShapeLookup& lookup, Inputs& inputs) {
  const uint64_t key = Fingerprint(lookup).of(shape);
  const auto entry = state_->entry(key);
  const std::scoped_lock lock(entry->mutex);
  if (!entry->fresh()) {
    entry->mesh.reset();
    entry->inputs = std::make_unique<Inputs>();
    try {
      entry->mesh = std::make_shared<const Mesh>(load_or_build(key, shape, lookup, *entry->inputs));
    } catch (const Error&) {
      entry->report(inputs);  // mending a broken file must bring a reload
      throw;
    }
  }
  entry->report(inputs);
  return entry->mesh;
}

std::shared_ptr<const Mesh> ShapeCache::derived(const std::shared_ptr<const Mesh>& source, int variant,
                                                const std::function<Mesh()>& make) {
  const std::scoped_lock lock(state_->mutex);
  std::shared_ptr<const Mesh>& mesh = state_->derived[{source, variant}];
  if (!mesh) mesh = std::make_shared<const Mesh>(make());
  return mesh;
}

void ShapeCache::trim() {
  const std::scoped_lock lock(state_->mutex);
  std::erase_if(state_->derived, [](const auto& item) { return item.second.use_count() <= 1; });
  std::erase_if(state_->entries, [](const auto& item) {
    return item.second.use_count() == 1 && item.second->mesh.use_count() <= 1;
  });
}

}  // namespace grotto
