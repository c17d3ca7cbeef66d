layout(local_size_x = 16, local_size_y = 8) in;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  float nearness = texelFetch(scene_zbuffer, pixel, 0).r;
  imageStore(scene_depth_image, pixel, vec4(min(frame.camera.near / max(nearness, 1e-20), SKY_DEPTH)));
}
