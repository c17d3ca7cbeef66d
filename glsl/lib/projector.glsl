// A box that projects a picture onto whatever lies inside it.
#include "rotation.glsl"

struct Projector {
  vec3 center;
  mat3 axes;  // the picture's right and up, and the normal of a surface that faces it
  vec3 size;
};

// On a wall the picture stands upright, and on a floor its top is toward -Z. `turn` is anticlockwise, in radians.
Projector make_projector(vec3 center, vec3 facing, float turn, vec3 size) {
  facing = dot(facing, facing) > 1e-12 ? normalize(facing) : vec3(0.0, 1.0, 0.0);
  vec3 right = normalize(cross(abs(facing.y) > 0.99 ? vec3(0.0, 0.0, -1.0) : vec3(0.0, 1.0, 0.0), facing));
  right = rotate(rotation_about(facing, turn), right);
  return Projector(center, mat3(right, cross(facing, right), facing), size);
}

// From 0 to 1 on each axis inside the box. The first two are the picture's uv.
vec3 projector_place(Projector box, vec3 position) { return (position - box.center) * box.axes / box.size + 0.5; }

// How strongly a surface takes the picture. It fades at the box's ends, and before a face is `steepest` radians
// from square on, where the picture would smear.
float projector_weight(Projector box, vec3 place, vec3 normal, float steepest) {
  if (place != saturate(place)) return 0.0;
  return ramp(0.5, 0.4, abs(place.z - 0.5)) * ramp(cos(steepest), cos(0.75 * steepest), dot(normal, box.axes[2]));
}
