#include "scene/ground.h"

#include <fmt/core.h>

namespace grotto {

Footing Footing::read(Fields& fields) {
  Footing footing{one_or_many(fields.take({"on", "Earlier objects to stand on", "string+"}))};
  fields.get({"below", "Ignores surfaces above this height"}, footing.below);
  return footing;
}

void Ground::add(const std::string& name, std::vector<Piece> pieces) {
  surfaces_[name] = {std::move(pieces)};
}

bool Ground::is_stood_on(const std::string& name) const {
  const auto found = surfaces_.find(name);
  return found != surfaces_.end() && !found->second.queries.empty();
}

const std::vector<SurfaceQuery>& Ground::queries(const Json& name) {
  const auto found = surfaces_.find(name.string());
  if (found == surfaces_.end()) name.fail(unknown_name("earlier object", name.string(), keys_of(surfaces_)));
  Surface& surface = found->second;
  if (surface.queries.empty()) {
    for (const Piece& piece : surface.pieces) surface.queries.emplace_back(*piece.mesh, piece.transform);
  }
  return surface.queries;
}

std::optional<SurfaceQuery::Hit> Ground::under(const Footing& footing, vec3 point) {
  std::optional<SurfaceQuery::Hit> highest;
  for (const Json& name : footing.objects) {
    for (const SurfaceQuery& query : queries(name)) {
      const auto hit = query.below({point.x, footing.below, point.z});
      if (hit && (!highest || hit->height > highest->height)) highest = hit;
    }
  }
  return highest;
}

float Ground::height_under(const Footing& footing, vec3 point) {
  if (footing.objects.empty()) return 0;
  if (const auto hit = under(footing, point)) return hit->height;
  footing.objects[0].fail(
      fmt::format("there is no surface to stand on at x {:.4g}, z {:.4g}", point.x, point.z));
}

Bounds Ground::bounds(const Footing& footing) {
  Bounds all;
  for (const Json& name : footing.objects) {
    for (const SurfaceQuery& query : queries(name)) {
      all.add(query.bounds().min);
      all.add(query.bounds().max);
    }
  }
  return all;
}

}  // namespace grotto
