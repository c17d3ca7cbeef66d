#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/image.h"
#include "edit/editor.h"
#include "edit/picking.h"
#include "render/readout.h"
#include "scene/world.h"

namespace grotto {

namespace play {
class Game;
struct Run;
}  // namespace play

constexpr int max_picture_side = 8192;

// What every command that draws a scene accepts.
struct SessionOptions {
  Target target;
  ivec2 size{1920, 1080};
  std::string camera;  // a named camera or "tour"; empty is the scene's first
  std::string quality = "high";
  std::vector<std::string> assignments;  // PATH=VALUE
  std::vector<Path> effect_folders;
  std::shared_ptr<const Document> edits;  // another session's text of this target, to start from
  Path replay;                            // input for the game, if the target is played
};

struct Saved {
  std::vector<Path> files;
  std::vector<std::string> left_out;  // settings that a scene has no place for

  std::string describe() const;
};

// A running scene. The window, `render`, `bench` and the tests all draw through this. It needs a current
// GL context for its whole life.
class Session {
 public:
  // Throws an Error for bad input.
  explicit Session(SessionOptions options);
  ~Session();

  // References into these last until `generation` changes.
  const Library& library() const;
  const World& world() const;
  Settings& settings();
  int generation() const;
  // Whether the effect is switched on, along with all that it needs.
  bool running(const Effect& effect) const;

  // Reloads whatever changed on disk; call it every frame. A failure keeps the last good version running.
  void poll_files();
  // Likewise, but now, and whether or not anything changed.
  void reload();
  // Why the last reload or change of settings was refused; empty once that is put right.
  const std::string& error() const;
  const std::vector<std::string>& warnings() const;

  // Edits show at the next `draw`.
  Editor& editor();
  // Shows them now. Edits that do not load are taken back, and it throws the reason.
  void apply_edits();
  // Likewise takes back settings that cannot be run.
  void check_settings();
  bool dragging = false;  // edits that need a new build of the scene show only now and then
  // These throw as edit/saving.h says. After `save_as`, the target is the new file.
  Saved save();
  Saved save_as(const Path& file, bool replace);
  const Target& target() const;

  const Pose& pose() const;
  // Through a point of the picture, as `click` takes it.
  Ray ray_at(vec2 at) const;
  std::optional<Pick> pick(const Ray& ray, const std::function<bool(const Pick&)>& accept = {}) const;
  // The surface in the middle of the picture, or else the camera's target.
  vec3 point_in_view() const;

  double time() const;
  // Moves the clock on. The fixed steps that this passes run in the next `draw`.
  void advance(double seconds);
  // Goes to a time by replaying the simulation, from the start if the time is in the past.
  void seek(double seconds);
  // Goes to a time at once, however late. Simulations start afresh there.
  void skip_to(double seconds);

  Camera camera;
  bool touring = false;  // `draw` takes the camera from the tour
  // One of the scene's cameras, or "tour".
  void use_camera(const std::string& name);
  BufferView view;
  void resize(ivec2 size);
  ivec2 size() const;

  // Null unless the target is being played. While there is one, it places `camera`, unless the options name
  // one.
  const play::Game* game() const;
  play::Run& run();
  // Loads the scene with or without its game, at time 0. Throws an Error, and changes nothing, if that fails.
  void set_playing(bool playing);

  // A click on the picture, from (0, 0) at the bottom left to (1, 1). Effects and props react to it.
  void click(vec2 at);
  // Fires an Event setting now, where it last fired.
  void fire(const Setting& event);

  // Settings that cannot be run are taken back, and `error` says why.
  void draw();
  // Draws this moment afresh, often enough for anti-aliasing to settle. Throws what `error` would say.
  void draw_settled();
  // Moves jitter and dither on, as if this many more frames had been drawn.
  void skip_frames(int count);
  // Seconds for which a drawn frame shows in later ones.
  double memory() const;

  // The last picture: an RGBA8 texture of sRGB values, bottom row first. Its name can change with any `draw`.
  unsigned picture_texture() const;
  Image read_picture() const;
  std::vector<BufferInfo> buffers() const;
  Texels read_texture(const std::string& name, int level = 0) const;
  std::vector<std::byte> read_buffer(const std::string& name) const;
  size_t gpu_bytes() const;

  // A software renderer is timed by the clock around glFinish, since its timer queries are wrong.
  void time_passes(bool on);
  // The frames whose times have arrived since the last call. After gl::finish, that is all of them.
  std::vector<FrameTimes> take_times();
  // Of the last frame; waits for the GPU.
  FrameCounts counts() const;

  struct ShaderText {
    std::string name;  // usable as a file name, ending in .comp, .vert or .frag
    std::string code;
  };
  // The whole text of each shader that the scene runs, as the driver gets it.
  std::vector<ShaderText> shader_texts() const;

 private:
  Saved prepare_to_save();

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace grotto
