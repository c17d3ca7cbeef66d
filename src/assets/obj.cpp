// tinyobjloader reads the MTL files only. Its OBJ parser passes on bad numbers and indices without a line
// number, and refuses comments and continued lines that exporters write.
#include "assets/obj.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "assets/finish.h"
#include "assets/mtl.h"
#include "assets/obj_census.h"
#include "assets/polygon.h"
#include "assets/wavefront.h"

namespace grotto {
namespace {

constexpr size_t max_face_corners = 65'536;
constexpr float crease_degrees = 40;
constexpr uint32_t none = ~0U;
constexpr vec3 placeholder_color(0.8F, 0.3F, 0.8F);

// Indices from 0, or `none`.
struct Corner {
  uint32_t position = none;
  uint32_t uv = none;
  uint32_t normal = none;
  bool operator==(const Corner&) const = default;
};

struct Polygon {
  size_t first_corner = 0;
  uint32_t corner_count = 0;
  uint32_t material = 0;
  int line = 0;
};

std::string_view before_comment(std::string_view text) { return text.substr(0, text.find('#')); }

class ObjReader {
 public:
  ObjReader(const Path& file, Inputs& inputs) : place_{file}, inputs_(inputs), libraries_(inputs) {}

  Mesh read() {
    inputs_.watch(place_.file);
    reserve(ObjCensus::of(place_.file));
    read_lines(inputs_.text(place_.file, max_file_bytes));
    ObjCensus{positions_.size(), uvs_.size(), normals_.size(), 0, corners_.size() - 2 * polygons_.size()}
        .check({place_.file});
    // Colours are 0 to 1, or bytes.
    if (std::ranges::any_of(colors_, [](vec3 color) { return largest(color) > 2; })) {
      for (vec3& color : colors_) color /= 255.0F;
    }
    if (colors_.empty()) colors_ = std::move(polypaint_);
    first_vertex_.assign(positions_.size(), none);
    for (const Polygon& polygon : polygons_) add_polygon(polygon);
    place_.line = 0;
    if (geometry_.faces.empty()) throw Error(place_, "no faces in it; is it an OBJ file, saved as UTF-8?");
    fill_normals(geometry_, crease_degrees);
    Mesh mesh = plain_mesh(geometry_, used_materials());
    mesh.color_is_paint = !colors_.empty();
    return mesh;
  }

 private:
  void reserve(const ObjCensus& census) {
    positions_.reserve(census.positions);
    uvs_.reserve(census.uvs);
    normals_.reserve(census.normals);
    polygons_.reserve(census.faces);
    corners_.reserve(census.triangles + 2 * std::min(census.faces, census.triangles));
    geometry_.faces.reserve(census.triangles);
    geometry_.vertices.reserve(std::min(census.positions, 3 * census.triangles));
  }

  void read_lines(std::string_view text) {
    std::string continued;
    while (!text.empty()) {
      const std::string_view line = take_line(text);
      ++place_.line;
      if (line.ends_with('\\') && line.find('#') == std::string_view::npos) {
        continued.append(line, 0, line.size() - 1).push_back(' ');
        if (!text.empty()) continue;
        read_statement(continued);
      } else {
        read_statement(continued.empty() ? line : continued.append(line));
      }
      continued.clear();
    }
  }

  void read_statement(std::string_view rest) {
    const std::string_view key = take_word(rest);
    if (key == "v") {
      read_position(rest);
    } else if (key == "vt") {
      uvs_.emplace_back(numbers(rest, 1).first);
    } else if (key == "vn") {
      normals_.push_back(numbers(rest, 3).first);
    } else if (key == "f") {
      read_face(before_comment(rest));
    } else if (key == "usemtl") {
      const std::string name(trimmed(rest));
      material_ = material_numbers_.try_emplace(name, material_numbers_.size()).first->second;
      if (material_ > max_mesh_materials)
        throw Error(place_, fmt::format("over the limit of {} materials", max_mesh_materials));
    } else if (key == "mtllib") {
      libraries_.load(rest, place_);
    } else if (key == "#MRGB") {
      read_polypaint(trimmed(rest));
    }
  }

  // ZBrush writes vertex colours in comments, as runs of MMRRGGBB with a mask first.
  void read_polypaint(std::string_view digits) {
    for (; digits.size() >= 8; digits.remove_prefix(8)) {
      uint32_t bits = ~0U;
      std::from_chars(digits.begin(), digits.begin() + 8, bits, 16);
      polypaint_.push_back(vec3(bits >> 16U & 255U, bits >> 8U & 255U, bits & 255U) / 255.0F);
    }
  }

  float number(std::string_view word) const {
    if (const auto value = parse_number(word, place_)) return *value;
    throw Error(place_,
                fmt::format(R"(expected a number within 1e18 of zero, found "{}")", word.substr(0, 40)));
  }

  // The first three numbers, and the three after them if there are so many.
  std::pair<vec3, std::optional<vec3>> numbers(std::string_view text, int at_least) const {
    std::array<vec3, 2> values{vec3(0), vec3(0)};
    text = before_comment(text);
    int count = 0;
    for (auto word = take_word(text); !word.empty() && count < 6; word = take_word(text), ++count) {
      values[count / 3][count % 3] = number(word);
    }
    if (count < at_least) throw Error(place_, fmt::format("expected {} numbers, found {}", at_least, count));
    return {values[0], count == 6 ? std::optional(values[1]) : std::nullopt};
  }

  void read_position(std::string_view text) {
    const auto [position, color] = numbers(text, 3);
    if (color) {
      colors_.resize(positions_.size(), vec3(-1));
      colors_.push_back(*color);
    }
    positions_.push_back(position);
  }

  // Takes one index of "position/uv/normal". Negative ones count back from the `count` read so far.
  uint32_t take_index(std::string_view& word, size_t count) const {
    int32_t index = 0;
    const auto [end, failure] = std::from_chars(word.begin(), word.end(), index);
    if (failure == std::errc::result_out_of_range || (end != word.end() && *end != '/'))
      throw Error(place_, fmt::format(R"(expected an index, found "{}")", word.substr(0, 40)));
    word = {end == word.end() ? end : end + 1, word.end()};
    if (index < -static_cast<int64_t>(count))
      throw Error(place_, fmt::format("the index {} is out of range", index));
    return index < 0 ? count + index : index - 1;
  }

  void read_face(std::string_view text) {
    Polygon polygon{corners_.size(), 0, material_, place_.line};
    for (auto word = take_word(text); !word.empty(); word = take_word(text), ++polygon.corner_count) {
      corners_.push_back({take_index(word, positions_.size()), take_index(word, uvs_.size()),
                          take_index(word, normals_.size())});
      if (polygon.corner_count == max_face_corners)
        throw Error(place_, fmt::format("the face is over the limit of {} corners", max_face_corners));
    }
    if (polygon.corner_count >= 3) {
      polygons_.push_back(polygon);
    } else {
      corners_.resize(polygon.first_corner);
      inputs_.warn({place_.file}, "faces with fewer than three corners were skipped");
    }
  }

  template <class Value>
  Value look_up(const std::vector<Value>& values, uint32_t index, std::string_view kind) const {
    if (index < values.size()) return values[index];
    throw Error(place_, fmt::format("the {} index {} is out of range; the file has {}", kind, index + 1,
                                    values.size()));
  }

  Vertex make_vertex(const Corner& corner) const {
    Vertex vertex{look_up(positions_, corner.position, "vertex")};
    if (corner.uv != none) vertex.uv = look_up(uvs_, corner.uv, "texture");
    if (corner.normal != none) vertex.normal = look_up(normals_, corner.normal, "normal");
    if (vertex.normal != vec3(0)) vertex.normal = unit(vertex.normal);
    if (corner.position < colors_.size() && colors_[corner.position].r >= 0) {
      vertex.paint = vec4(glm::clamp(colors_[corner.position], 0.0F, 1.0F), 0);
      vertex.color = linear_from_srgb(vertex.paint);
    }
    return vertex;
  }

  // Reuses one of the latest few vertices at the same position, if it matches.
  uint32_t vertex_for(const Corner& corner) {
    uint32_t at = look_up(first_vertex_, corner.position, "vertex");
    for (int tries = 0; at != none && tries < 16; ++tries, at = made_[at].second) {
      if (made_[at].first == corner) return at;
    }
    made_.emplace_back(corner, first_vertex_[corner.position]);
    return first_vertex_[corner.position] = geometry_.add(make_vertex(corner));
  }

  void add_polygon(const Polygon& polygon) {
    place_.line = polygon.line;
    const auto corners = std::span(corners_).subspan(polygon.first_corner, polygon.corner_count);
    const auto add = [&](size_t a, size_t b, size_t c) {
      geometry_.faces.push_back(
          {{vertex_for(corners[a]), vertex_for(corners[b]), vertex_for(corners[c])}, polygon.material});
    };
    if (corners.size() == 3) return add(0, 1, 2);
    outline_.clear();
    for (const Corner& corner : corners) outline_.push_back(look_up(positions_, corner.position, "vertex"));
    const auto order = triangulate(outline_);
    for (size_t i = 0; i + 2 < order.size(); i += 3) add(order[i], order[i + 1], order[i + 2]);
  }

  std::vector<MeshMaterial> used_materials() const {
    std::vector<MeshMaterial> materials(material_numbers_.size());
    for (const auto& [name, index] : material_numbers_) {
      materials[index].name = name;
      if (const MeshMaterial* found = libraries_.find(name)) {
        materials[index] = *found;
      } else if (libraries_.any_named() && !name.empty()) {  // otherwise the names are for the scene to fill
        materials[index].color = placeholder_color;
        inputs_.warn(place_, fmt::format(R"(no material library defines "{}")", name));
      }
    }
    return materials;
  }

  Place place_;
  Inputs& inputs_;
  std::vector<vec3> positions_;
  std::vector<vec3> colors_;  // negative for a position that has none
  std::vector<vec3> polypaint_;
  std::vector<vec3> normals_;
  std::vector<vec2> uvs_;
  std::vector<Corner> corners_;
  std::vector<Polygon> polygons_;
  std::map<std::string, uint32_t> material_numbers_{{"", 0}};
  MaterialLibraries libraries_;
  uint32_t material_ = 0;

  Geometry geometry_;
  std::vector<uint32_t> first_vertex_;             // for each position, the latest vertex made from it
  std::vector<std::pair<Corner, uint32_t>> made_;  // for each vertex, its source and the one before it
  std::vector<vec3> outline_;
};

}  // namespace

bool is_obj_file(const Path& file) { return lower_case(file.extension().native()) == ".obj"; }

Mesh load_obj(const Path& file, Inputs& inputs) { return ObjReader(file, inputs).read(); }

}  // namespace grotto
