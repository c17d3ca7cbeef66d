#pragma once

#include <unordered_map>

#include "assets/surface_query.h"
#include "base/json.h"

namespace grotto {

// What something stands on: the keys "on" and "below".
struct Footing {
  std::vector<Json> objects;
  float below = 1e9F;  // surfaces above this height, such as a cave's roof, do not count

  static Footing read(Fields& fields);
};

// The surfaces of the named objects placed so far.
class Ground {
 public:
  struct Piece {
    const Mesh* mesh = nullptr;
    Transform transform;
  };

  void add(const std::string& name, std::vector<Piece> pieces);
  void remove(const std::string& name) { surfaces_.erase(name); }
  bool has(const std::string& name) const { return surfaces_.contains(name); }
  bool is_stood_on(const std::string& name) const;

  std::optional<SurfaceQuery::Hit> under(const Footing& footing, vec3 point);
  // Throws where there is no surface. 0 for a footing that names nothing.
  float height_under(const Footing& footing, vec3 point);
  Bounds bounds(const Footing& footing);

 private:
  struct Surface {
    std::vector<Piece> pieces;
    std::vector<SurfaceQuery> queries;  // made on first use
  };

  const std::vector<SurfaceQuery>& queries(const Json& name);

  std::unordered_map<std::string, Surface> surfaces_;
};

}  // namespace grotto
