// Reading Curve, Gradient and Points parameters.

vec4 gradient(Gradient colors, float t) {
  float at = saturate(t) * float(curve_samples - 1u);
  int before = min(int(at), int(curve_samples) - 2);
  return mix(uintBitsToFloat(record(colors + before)), uintBitsToFloat(record(colors + before + 1)), at - float(before));
}

float curve(Curve values, float t) { return gradient(values, t).x; }

int point_count(Points points) { return int(record(points).x); }
vec3 point_at(Points points, int index) { return uintBitsToFloat(record(points + 1 + index).xyz); }
float spline_length(Points spline) { return uintBitsToFloat(record(spline).y); }
bool spline_is_closed(Points spline) { return record(spline).z != 0u; }

// The place `metres` along a spline. A closed one wraps, and an open one stops at its ends.
vec3 spline_point(Points spline, float metres) {
  if (point_count(spline) < 2) return vec3(0.0);
  float t = metres / max(spline_length(spline), 1e-6);
  float at = (spline_is_closed(spline) ? fract(t) : saturate(t)) * float(point_count(spline) - 1);
  int before = min(int(at), point_count(spline) - 2);
  return mix(point_at(spline, before), point_at(spline, before + 1), at - float(before));
}
