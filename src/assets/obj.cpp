// tinyobjloader reads the MTL files only. Its OBJ parser passes on bad numbers and indices without a line
// number, and refuses comments and continued lines that exporters write.
#include "assets/obj.h"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "assets/finish.h"
#include "assets/mtl.h"
#include "assets/polygon.h"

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
  ObjReader(const Path& file, Inputs& inputs) : place_{file}, inputs_(inputs) {}

  Mesh read() {
    read_lines(inputs_.text(place_.file, max_file_bytes));
    // Colours are 0 to 1, or bytes.
    if (std::ranges::any_of(colors_, [](vec3 color) { return largest(color) > 2; })) {
      for (vec3& color : colors_) color /= 255.0F;
    }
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
  void read_lines(std::string_view text) {
    std::string continued;
    while (!text.empty()) {
      const std::string_view line = trimmed(text.substr(0, text.find('\n')));
      text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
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
    } else if (key == "mtllib") {
      for (auto& material : load_material_libraries(rest.substr(0, rest.find(" #")), place_, inputs_)) {
        library_.try_emplace(material.name, material);
      }
      names_library_ = true;
    }
  }

  float number(std::string_view word) const {
    double value = 0;
    const auto [end, failure] =
        std::from_chars(word.begin() + (word.starts_with('+') ? 1 : 0), word.end(), value);
    if (failure != std::errc() || end != word.end() || !(std::abs(value) < 1e18)) {
      const bool comma = word.find(',') != std::string_view::npos;
      throw Error(place_, fmt::format(R"(expected a number {}, found "{:.40}")",
                                      comma ? "with a decimal point" : "within 1e18 of zero", word));
    }
    return static_cast<float>(value);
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
    const std::string_view digits = word.substr(0, word.find('/'));
    word.remove_prefix(std::min(digits.size() + 1, word.size()));
    if (digits.empty()) return none;
    int32_t index = 0;
    const auto [end, failure] = std::from_chars(digits.begin(), digits.end(), index);
    if (failure != std::errc() || end != digits.end())
      throw Error(place_, fmt::format(R"(expected an index, found "{:.40}")", digits));
    if (index < -static_cast<int64_t>(count))
      throw Error(place_, fmt::format("the index {} is out of range", index));
    return index < 0 ? count + index : index - 1;
  }

  void read_face(std::string_view text) {
    Polygon polygon{corners_.size(), 0, material_, place_.line};
    for (auto word = take_word(text); !word.empty(); word = take_word(text), ++polygon.corner_count) {
      corners_.push_back({take_index(word, positions_.size()), take_index(word, uvs_.size()),
                          take_index(word, normals_.size())});
    }
    if (polygon.corner_count > max_face_corners) {
      throw Error(place_, fmt::format("the face is over the limit of {} corners", max_face_corners));
    }
    if (polygon.corner_count >= 3) {
      polygons_.push_back(polygon);
    } else {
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
    outline_.clear();
    for (const Corner& corner : corners) outline_.push_back(look_up(positions_, corner.position, "vertex"));
    const auto order = triangulate(outline_);
    const auto vertex = [&](size_t i) { return vertex_for(corners[order[i]]); };
    for (size_t i = 0; i < order.size(); i += 3) {
      geometry_.faces.push_back({{vertex(i), vertex(i + 1), vertex(i + 2)}, polygon.material});
    }
  }

  std::vector<MeshMaterial> used_materials() const {
    std::vector<MeshMaterial> materials(material_numbers_.size());
    for (const auto& [name, index] : material_numbers_) {
      materials[index].name = name;
      if (library_.contains(name)) {
        materials[index] = library_.at(name);
      } else if (names_library_ && !name.empty()) {  // with no library, the names are for the scene to fill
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
  std::vector<vec3> normals_;
  std::vector<vec2> uvs_;
  std::vector<Corner> corners_;
  std::vector<Polygon> polygons_;
  std::map<std::string, uint32_t> material_numbers_{{"", 0}};
  std::map<std::string, MeshMaterial> library_;
  uint32_t material_ = 0;
  bool names_library_ = false;

  Geometry geometry_;
  std::vector<uint32_t> first_vertex_;             // for each position, the latest vertex made from it
  std::vector<std::pair<Corner, uint32_t>> made_;  // for each vertex, its source and the one before it
  std::vector<vec3> outline_;
};

}  // namespace

bool is_obj_file(const Path& file) { return strcasecmp(file.extension().c_str(), ".obj") == 0; }

Mesh load_obj(const Path& file, Inputs& inputs) { return ObjReader(file, inputs).read(); }

}  // namespace grotto
