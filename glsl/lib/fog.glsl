// What the air, or the water, between the camera and a point does to the point's colour.

struct Fog {
  vec3 position;
  vec2 uv;
  bool is_sky;
  vec3 transmittance;
  vec3 scattered;
};

// For fog hooks. Each hook's layer lies in front of those before it.
void add_fog(inout Fog fog, vec3 transmittance, vec3 scattered) {
  fog.transmittance *= transmittance;
  fog.scattered = fog.scattered * transmittance + scattered;
}

Fog fog_at(vec3 position, vec2 uv, bool is_sky) {
  Fog air = Fog(position, uv, is_sky, vec3(1.0), vec3(0.0));
  HOOKS(fog, air);
  return air;
}

// For a premultiplied colour; alpha 0 is purely additive.
vec4 fogged(vec4 color, Fog air) { return vec4(color.rgb * air.transmittance + air.scattered * color.a, color.a); }

// Whether a surface such as water's lies between the camera and a point. Transparent things are drawn in two
// goes: those that are submerged before it is shaded, and the rest after.
bool is_submerged(vec3 position) {
  bool beyond = false;
  HOOKS(submerged, position, beyond);
  return beyond;
}
