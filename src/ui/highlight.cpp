#include "ui/highlight.h"

#include <span>

#include "scene/builder.h"
#include "ui/silhouette.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr ImU32 chosen_color = IM_COL32(255, 164, 56, 255);
// What one frame may spend on outlines.
constexpr size_t max_triangles = 20000;
constexpr size_t max_boxes = 400;
constexpr size_t max_light_markers = 500;

const MeshLod& lod_within(const World& world, const Instance& instance, size_t triangles) {
  const auto& lods = world.meshes[instance.mesh]->parts[instance.part].lods;
  const auto found =
      std::ranges::find_if(lods, [&](const MeshLod& lod) { return lod.index_count / 3 <= triangles; });
  return found != lods.end() ? *found : lods.back();
}

// Only its corners, which hide less of the picture than whole edges do.
void draw_box(const Session& session, const Bounds& box, const Transform& place, ImU32 tint) {
  for (int corner = 0; corner < 8 && !box.empty(); ++corner) {
    const vec3 at =
        glm::mix(box.min, box.max, glm::bvec3((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0));
    for (int axis = 0; axis < 3; ++axis) {
      vec3 toward = at;
      toward[axis] = glm::mix(at[axis], box.center()[axis], 0.4F);
      draw_line(session, place * at, place * toward, tint);
    }
  }
}

void draw_reach(const Session& session, const Light& light) {
  const ImU32 tint = faded(chosen_color, 0.67F);
  if (light.angle >= 180) {
    for (int axis = 0; axis < 3; ++axis)
      draw_circle(session, {light.position, glm::mat3(1)[axis], light.range}, tint);
    return;
  }
  const float angle = glm::radians(light.angle);
  const Circle rim{light.position + light.direction * light.range * std::cos(angle), light.direction,
                   light.range * std::sin(angle)};
  draw_circle(session, rim, tint);
  for (const float turns : {0.0F, 0.25F, 0.5F, 0.75F})
    draw_line(session, light.position, rim.at(turns), tint);
}

void highlight_meshes(Session& session, const Address& item, size_t placement, size_t share,
                      Silhouette& silhouette) {
  const World& world = session.world();
  const auto [start, end] = world.builder->runs_of(placement);
  const size_t count = end.fixed - start.fixed + end.moving - start.moving;
  if (count == 0) return;
  const size_t each = max_triangles / share / count;
  size_t triangles = 0;
  each_instance(world, session.pose(), placement, [&](const Instance& instance, const Transform& /*now*/) {
    triangles += lod_within(world, instance, each).index_count / 3;
  });
  const bool outlined = count <= max_visited && triangles <= max_triangles / share;
  const bool scattered = item.path[0].key == "scatter";
  size_t boxes = 0;
  each_instance(world, session.pose(), placement, [&](const Instance& instance, const Transform& now) {
    const Mesh& mesh = *world.meshes[instance.mesh];
    if (outlined) {
      silhouette.add(mesh, lod_within(world, instance, each), now,
                     world.materials[instance.material].two_sided);
    } else if (scattered && instance.part == 0 && ++boxes <= max_boxes / share) {
      draw_box(session, mesh.bounds, now, chosen_color);
    }
  });
  if (scattered) return;
  const Transform turned{.rotation = transform_of(session.editor().document(), item).rotation};
  draw_box(session, bounds_of(world, session.pose(), placement, turned), turned,
           outlined ? faded(color::text, 0.59F) : chosen_color);
}

// Those of the scene's "lights" that get a dot.
std::span<const Light> marked_lights(Session& session) {
  const Document& document = session.editor().document();
  const size_t placement = placement_of(document, {document.order()[0], {"lights", 0}});
  const auto lights =
      std::span(session.pose().lights).subspan(session.world().builder->runs_of(placement).first.lights);
  return lights.first(std::min({lights.size(), session.world().file->lights.size(), max_light_markers}));
}

}  // namespace

void draw_highlight(Session& session, const std::vector<Address>& items) {
  if (items.empty()) return;
  Silhouette silhouette(session);
  const size_t shown = std::min(items.size(), max_boxes);
  for (const Address& item : std::span(items).last(shown)) {
    const size_t placement = placement_of(session.editor().document(), item);
    highlight_meshes(session, item, placement, shown, silhouette);
    const auto [start, end] = session.world().builder->runs_of(placement);
    if (item.path[0].key == "lights" && start.lights < end.lights)
      draw_reach(session, session.pose().lights[start.lights]);
  }
  silhouette.draw(chosen_color);
}

void draw_light_markers(Session& session) {
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  for (const Light& light : marked_lights(session)) {
    const auto at = on_screen(session, light.position);
    if (!at) continue;
    const vec3 hue = light.color / std::max({light.color.r, light.color.g, light.color.b, 1e-6F});
    draw.AddCircleFilled(im(*at), em(0.5F), faded(color::backdrop, 0.75F));
    draw.AddCircleFilled(im(*at), em(0.24F), shown_color(vec4(hue, 1)));
    draw.AddCircle(im(*at), em(0.5F), faded(color::text, 0.78F), 0, em(0.07F));
  }
}

std::optional<Address> light_at(Session& session, vec2 at) {
  const auto lights = marked_lights(session);
  std::optional<Address> under;
  float nearest = em(0.7F);
  for (size_t i = 0; i < lights.size(); ++i) {
    const auto dot = on_screen(session, lights[i].position);
    if (!dot || glm::distance(*dot, at) >= nearest) continue;
    nearest = glm::distance(*dot, at);
    under = session.editor().document().nth({"lights"}, i);
  }
  return under;
}

}  // namespace grotto::ui
