#include "assets/obj_census.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "assets/wavefront.h"

namespace grotto {

ObjCensus ObjCensus::of(const Path& file) {
  ObjCensus census;
  std::error_code unreadable;
  if (file_size(file, unreadable) > max_file_bytes || unreadable) return census;
  std::ifstream stream(file, std::ios::binary);
  Place place{file};
  for (std::string line; std::getline(stream, line); census.check(place)) {
    ++place.line;
    std::string_view rest = line;
    const std::string_view key = take_word(rest);
    census.positions += key == "v" ? 1 : 0;
    census.uvs += key == "vt" ? 1 : 0;
    census.normals += key == "vn" ? 1 : 0;
    if (key != "f") continue;
    ++census.faces;
    rest = rest.substr(0, std::min(rest.find('#'), rest.find('\r')));
    for (int corner = 0; !take_word(rest).empty(); ++corner) census.triangles += corner >= 2 ? 1 : 0;
  }
  return census;
}

void ObjCensus::check(const Place& place) const {
  if (triangles > max_obj_triangles)
    throw Error(place, fmt::format("over the limit of {} triangles", max_obj_triangles));
  if (std::max({positions, uvs, normals}) > max_obj_vertices)
    throw Error(place, fmt::format("over the limit of {} vertices", max_obj_vertices));
}

}  // namespace grotto
