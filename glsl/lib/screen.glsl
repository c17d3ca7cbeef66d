// Between pixels and the world. A depth is metres along the camera's axis, as scene_depth holds it.

vec2 pixel_size = 1.0 / frame.size;  // in uv

bool off_screen(ivec2 pixel) { return any(greaterThanEqual(uvec2(pixel), uvec2(frame.size))); }
vec2 pixel_uv(ivec2 pixel) { return (vec2(pixel) + 0.5) * pixel_size; }
ivec2 uv_pixel(vec2 uv) { return clamp(ivec2(uv * frame.size), ivec2(0), ivec2(frame.size) - 1); }

// Not of unit length: one of it is one metre of depth.
vec3 camera_ray(vec2 uv) {
  vec2 offset = ((uv - frame.jitter * pixel_size) * 2.0 - 1.0) * frame.lens;
  return frame.camera.forward + offset.x * frame.camera.right + offset.y * frame.camera.up;
}

vec3 world_position(vec2 uv, float depth) { return frame.camera.position + camera_ray(uv) * depth; }
float depth_of(vec3 position) { return dot(position - frame.camera.position, frame.camera.forward); }
float depth_at(ivec2 pixel) { return textureLod(scene_depth, pixel_uv(pixel), 0.0).r; }

// The uv and depth of a point. The uv means nothing if the depth is not positive.
vec3 project_with(mat4 to_clip, vec3 position) {
  vec4 clip = to_clip * vec4(position, 1.0);
  return vec3(clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5, clip.w);
}
vec3 project(vec3 position) { return project_with(frame.camera.to_clip, position); }

// For scene_motion: what to add to a point's uv to find it in the last frame.
vec2 screen_motion(vec3 position, vec3 previous_position) {
  return clamp(project_with(frame.previous_to_clip, previous_position).xy - project_with(frame.steady_to_clip, position).xy, -2.0, 2.0);
}

// Half floats overflow past 65504, and a NaN would spread through every blur.
vec3 storable(vec3 color) {
  if (any(isnan(color))) return scene_keep_nans ? color : vec3(0.0);
  return clamp(color, 0.0, 60000.0);
}
