#pragma once

#include "ui/tool.h"

namespace grotto::ui {

// The arrows, rings or boxes by which the selection is dragged.
class Handles {
 public:
  enum class Kind { Move, Rotate, Scale };

  // What a drag has done since it began, about the handles' place then.
  struct Change {
    vec3 pivot{0};
    vec3 move{0};
    quat turn{1, 0, 0, 0};
    vec3 stretch{1};  // along each object's own axes
  };

  // Returns the change while one of the handles at `place` is held. A `step` above 0 is snapped to: metres,
  // degrees or a share of the size.
  std::optional<Change> update(const Session& session, const Pointer& pointer, const Transform& place,
                               float step);
  void draw(const Session& session, Transform place) const;
  bool held() const { return grip_.has_value(); }
  void let_go() { grip_.reset(); }

  Kind kind = Kind::Move;

 private:
  // 0 to 2 are the axes, 3 to 5 the planes across them, and 6 is the centre.
  using Part = int;
  struct Grip {
    Part part = 0;
    Transform place;
    Pointer start;
    Change change;
  };

  Part nearest_part(const Session& session, const Transform& place, vec2 at) const;
  void follow(const Session& session, Grip& grip, const Pointer& pointer, float step) const;

  std::optional<Grip> grip_;
  Part lit_ = -1;
};

}  // namespace grotto::ui
