#pragma once

#include "ui/tool.h"

namespace grotto::ui {

// The round brush that the Prefabs and Paint tools share.
class Brush {
 public:
  using Accept = std::function<bool(const Pick&)>;

  // From the stroke's last dab to this one. The first of a stroke has no length.
  struct Dab {
    vec3 from{0};
    Pick to;
  };

  void radius_row();
  // Takes the keys that resize it.
  bool press(int key);
  // Draws its outline on the surface under the pointer. While the button is held it gives a dab each time
  // that it has moved far enough, so a stroke does not depend on the frame rate.
  std::vector<Dab> follow(Session& session, const Pointer& pointer, const Accept& accept, unsigned tint);
  float radius() const { return static_cast<float>(radius_); }

 private:
  double radius_ = 1;
  std::optional<vec2> pointer_before_;
  std::optional<vec3> last_dab_;
};

// A circle that lies on a surface.
void draw_ring(const Session& session, vec3 middle, vec3 normal, float radius, unsigned tint);

}  // namespace grotto::ui
