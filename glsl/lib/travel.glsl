// Sends copies of a model along a spline. Each place is a function of the time, so nothing is simulated.
#include "emit.glsl"
#include "hash.glsl"
#include "records.glsl"

struct Traveller {
  Points route;
  float start;  // share of the route that is behind it at time 0
  float speed;
  vec2 lane;    // metres to its left, and above the spline
  float size;
  float bank;   // radians of roll for each radian that the route turns in a metre
  uint seed;
};

Placement traveller_at(Traveller t, float metres) {
  // A chord across a few of the spline's points turns smoothly, where each segment would snap.
  float reach = 1.5 * spline_length(t.route) / float(point_count(t.route));
  vec3 here = spline_point(t.route, metres);
  vec3 behind = here - spline_point(t.route, metres - reach), ahead = spline_point(t.route, metres + reach) - here;
  vec4 heading = rotation_facing((behind + ahead) * (t.speed < 0.0 ? -1.0 : 1.0));
  float turning = cross(safe_normalize(behind), safe_normalize(ahead)).y / reach * sign(t.speed);
  vec4 roll = rotation_about(vec3(0.0, 0.0, 1.0), clamp(-turning * t.bank, -0.7, 0.7));
  // It grows and shrinks at the ends of an open route rather than popping.
  float presence = spline_is_closed(t.route) ? 1.0 : ramp(0.0, 0.5 * t.size, min(metres, spline_length(t.route) - metres));
  return Placement(here + rotate(heading, vec3(t.lane, 0.0)), combine(heading, roll), vec3(t.size * max(presence, 1e-3)), vec3(1.0), 1.0, t.seed);
}

void emit_traveller(Model model, Traveller t) {
  float total = spline_length(t.route);
  if (point_count(t.route) < 2 || total <= 0.0) return;
  float metres = fract(t.start + sign(t.speed) * phase(abs(t.speed) / total)) * total;
  emit_instance(model, traveller_at(t, metres), traveller_at(t, metres - t.speed * frame.elapsed), ANY_LOD);
}
