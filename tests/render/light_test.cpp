#include "play/light_test.h"

#include <fmt/core.h>

#include "rig.h"

namespace grotto::test {
namespace {

constexpr float lit_threshold = 1;
constexpr ivec2 survey_size(256, 144);

// Outshines all else wherever the renderer's own lighting finds an unshadowed light of at least the
// threshold.
constexpr auto probe_hooks = R"(#include "lib/lights.glsl"
#include "lib/surface.glsl"
void shade(Surface s, Light light, inout vec3 reflected) {
  bool lit = luminance(light.color) >= 1.0 && light.shadow > 0.5 && dot(s.normal, light.direction) > 0.0;
  reflected = vec3(lit ? 1000.0 : 0.0);
})";

// Compares the surface under each pixel, as it is drawn and as play judges it.
class Survey {
 public:
  Survey(const std::string& scene, bool played) {
    make_context_current();
    folder_.write("effects/lit_probe/effect.json", R"({"summary": "Shows what is lit", "order": 99})");
    folder_.write("effects/lit_probe/hooks.glsl", probe_hooks);
    SessionOptions options{
        .target = {.name = scene.starts_with('{') ? folder_.write("scene.json", scene).string() : scene,
                   .play = played},
        .size = survey_size,
        .camera = played ? "hall" : "",
        .assignments = {"lit_probe.enabled=true", "display.settle_frames=1"},
        .effect_folders = {folder_.path() / "effects"}};
    // These would smear the probe's light, or draw over it.
    for (const char* effect : {"antialias", "ssr", "outline", "volumetric_light", "bloom"})
      options.assignments.push_back(fmt::format("{}.enabled=false", effect));
    session_ = std::make_unique<Session>(options);
  }

  void add(double time, const std::string& camera = "") {
    if (!camera.empty()) session_->use_camera(camera);
    session_->seek(time);
    session_->draw_settled();
    const Texels picture = session_->read_texture("scene_color");
    const Texels depth = session_->read_texture("scene_depth");
    const vec3 axis = normalize(session_->camera.target - session_->camera.position);
    const play::LightTest test(session_->world(), lit_threshold, "player");
    const World& world = session_->world();
    Collisions surfaces;
    for (const Instance& instance : world.fixed) add_opaque(surfaces, instance, instance.transform);
    for (size_t i = 0; i < world.moving.size(); ++i)
      add_opaque(surfaces, world.moving[i], session_->pose().moving[i]);
    for (int y = 0; y < survey_size.y; y += 2) {
      for (int x = 0; x < survey_size.x; x += 2) {
        const Ray ray = session_->ray_at((vec2(x, y) + 0.5F) / vec2(survey_size));
        const auto hit = surfaces.ray(ray.origin, ray.origin + ray.direction * 30.0F, layer::solid);
        // Where the two see different things, such as a drone that only the GPU knows of, there is nothing to
        // compare.
        if (!hit || std::abs(dot(hit->position - ray.origin, axis) - depth.at(x, y).r) > 0.1F) continue;
        const bool drawn_lit = brightness(picture.at(x, y)) > 300;
        ++points_;
        lit_ += drawn_lit ? 1 : 0;
        agreed_ += drawn_lit == test.lit(session_->pose(), hit->position, hit->normal) ? 1 : 0;
      }
    }
  }

  void check(const char* what) const {
    fmt::print("{}: {:.2f}% of {:.0f} points agree; {:.0f}% are lit\n", what, 100 * agreed_ / points_,
               points_, 100 * lit_ / points_);
    CHECK(agreed_ / points_ >= 0.98);
    // Agreeing would mean little if nearly all were lit, or dark.
    CHECK(lit_ / points_ > 0.15);
    CHECK(lit_ / points_ < 0.85);
  }

 private:
  void add_opaque(Collisions& surfaces, const Instance& instance, const Transform& place) const {
    const World& world = session_->world();
    if (world.materials[instance.material].blend == MaterialBlend::Opaque && place.scale != vec3(0))
      surfaces.add(collider::Triangles{world.meshes[instance.mesh].get(), instance.part}, place);
  }

  Folder folder_;
  std::unique_ptr<Session> session_;
  double points_ = 0, lit_ = 0, agreed_ = 0;
};

// A yard with things that stand, float and turn.
std::string shadow_yard(const std::string& light) {
  return R"({"cameras": {"main": {"position": [1, 7, 7], "target": [0, 0, 0]}}, "objects": [
    {"shape": {"type": "plane", "size": 18}},
    {"shape": {"type": "box", "size": [12, 3, 0.4]}, "position": [0, 1.5, -4]},
    {"shape": {"type": "box", "size": [1, 2, 1], "repeat": {"count": 3, "offset": [2.6, 0, 0]}}, "position": [-3, 1, 1]},
    {"shape": {"type": "sphere", "radius": 0.8}, "position": [2, 2, -1.5]},
    {"shape": {"type": "box", "size": [4, 0.1, 0.9]}, "position": [-2, 2.5, -1], "spin": 40}], )" +
         light + "}";
}

void check_yard(const char* what, const std::string& light) {
  Survey survey(shadow_yard(light), false);
  for (const double time : {0, 1}) survey.add(time);
  survey.check(what);
}

std::string lamp_alone(const std::string& keys) {
  return R"("effects": {"sunlight": {"intensity": 0}}, "lights": [{"shadows": true, )" + keys + "}]";
}

}  // namespace

TEST_CASE("play's light test agrees with the shadows that are drawn") {
  check_yard("sun", R"("effects": {"sunlight": {"azimuth": 20, "elevation": 22, "shadow_reach": 60}})");
  check_yard("spot",
             lamp_alone(R"("position": [3, 7, 4], "target": [0, 0, 0], "intensity": 300, "range": 20)"));
  check_yard("point", lamp_alone(R"("position": [0, 4, 0], "intensity": 80, "range": 12)"));
}

TEST_CASE("and does so in the station's game") {
  Survey survey("station", true);
  double time = 0;
  for (const char* camera : {"hall", "tubes", "gate", "gallery"}) survey.add(time += 1.5, camera);
  survey.check("station");
}

}  // namespace grotto::test
