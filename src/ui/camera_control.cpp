#include "ui/camera_control.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/user_options.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr vec3 up(0, 1, 0);

vec3 right_of(const Camera& camera) {
  const vec3 forward = camera.target - camera.position;
  const float yaw = std::atan2(forward.x, -forward.z);
  return {std::cos(yaw), 0, std::sin(yaw)};
}

// Turns a line of sight right and down by `angles`, stopping short of straight up or down.
vec3 turned(vec3 sight, vec2 angles) {
  const float yaw = std::atan2(sight.x, -sight.z) + angles.x;
  const float pitch = std::clamp(std::atan2(sight.y, std::hypot(sight.x, sight.z)) - angles.y, -1.55F, 1.55F);
  return glm::length(sight) *
         vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch));
}

void shift(Camera& camera, vec3 by) {
  camera.position += by;
  camera.target += by;
}

// Keeps the point at the camera's target under the pointer. `drag` is in window heights.
void pan(Camera& camera, vec2 drag) {
  const vec3 sight = camera.target - camera.position;
  const vec3 right = right_of(camera);
  const float view_height = 2 * std::tan(glm::radians(camera.fov) / 2);
  shift(camera, view_height * (glm::cross(right, sight) * drag.y - right * glm::length(sight) * drag.x));
}

void zoom(Camera& camera, float notches) {
  const vec3 sight = camera.target - camera.position;
  const float distance = std::clamp(glm::length(sight) * std::pow(0.88F, notches), camera.near, 1e5F);
  camera.position = camera.target - glm::normalize(sight) * distance;
}

}  // namespace

void CameraControl::set_mode(Session& session, CameraMode mode) {
  if (mode == CameraMode::Tour) {
    session.touring = session.world().tour_length() > 0;
    return;
  }
  if (session.touring) session.camera = session.world().tour_camera(session.time());
  session.touring = false;
  manual_mode_ = mode;
}

void CameraControl::choose(Session& session, int index) {
  const auto& cameras = session.world().cameras;
  const auto count = static_cast<int>(cameras.size());
  chosen_ = (index + count) % count;
  session.touring = false;
  session.camera = cameras[chosen_].second;
}

std::optional<vec2> CameraControl::release() {
  const int button = std::exchange(button_, -1);
  if (dragged_ || button != ImGuiMouseButton_Left) return std::nullopt;
  return on_picture(from_im(ImGui::GetIO().MouseClickedPos[button]));
}

void CameraControl::follow_drag(Session& session) {
  const ImGuiIO& io = ImGui::GetIO();
  dragged_ = dragged_ || ImGui::IsMouseDragging(button_, em(0.25F));
  if (!dragged_) return;
  set_mode(session, manual_mode_);
  Camera& camera = session.camera;
  const vec2 drag = from_im(io.MouseDelta) / screen_size().y;
  const vec2 turn =
      drag * vec2(1, user_options()["invert_look"].on() ? -1 : 1) * user_options()["look_speed"].number();
  const vec3 sight = camera.target - camera.position;
  if (manual_mode_ == CameraMode::Fly && button_ != ImGuiMouseButton_Middle) {
    camera.target = camera.position + turned(sight, turn * 2.0F);
  } else if (button_ == turning_button_ && !io.KeyShift) {
    camera.position = camera.target - turned(sight, turn * 3.0F);
  } else {
    pan(camera, drag);
  }
}

void CameraControl::fly(Session& session, const Window& window) const {
  const auto axis = [&](int forth, int back) {
    return (window.held(forth) ? 1.0F : 0.0F) - (window.held(back) ? 1.0F : 0.0F);
  };
  Camera& camera = session.camera;
  const vec3 direction = glm::normalize(camera.target - camera.position) * axis(GLFW_KEY_W, GLFW_KEY_S) +
                         right_of(camera) * axis(GLFW_KEY_D, GLFW_KEY_A) + up * axis(GLFW_KEY_E, GLFW_KEY_Q);
  const ImGuiIO& io = ImGui::GetIO();
  shift(camera, direction * fly_speed_ * (io.KeyShift ? 4.0F : 1.0F) * std::min(io.DeltaTime, 0.25F));
}

std::optional<vec2> CameraControl::update(Session& session, const Window& window, bool tool_has_left) {
  const ImGuiIO& io = ImGui::GetIO();
  // A handle is known to have taken a press only in the frame after it.
  if (tool_has_left && button_ == ImGuiMouseButton_Left) button_ = -1;
  auto click = button_ >= 0 && !ImGui::IsMouseDown(button_) ? release() : std::nullopt;
  if (button_ >= 0) follow_drag(session);
  if (mode(session) == CameraMode::Fly && !io.KeyCtrl) fly(session, window);
  if (io.WantCaptureMouse) return click;
  for (const int button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
    if (button_ >= 0 || !ImGui::IsMouseClicked(button) || (tool_has_left && button == ImGuiMouseButton_Left))
      continue;
    turning_button_ = tool_has_left ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
    button_ = button;
    dragged_ = false;
  }
  if (io.MouseWheel != 0) follow_wheel(session);
  return click;
}

void CameraControl::follow_wheel(Session& session) {
  const ImGuiIO& io = ImGui::GetIO();
  set_mode(session, manual_mode_);
  if (manual_mode_ == CameraMode::Orbit) return zoom(session.camera, io.MouseWheel);
  fly_speed_ = std::clamp(fly_speed_ * std::pow(1.25F, io.MouseWheel), 0.05F, 500.0F);
}

}  // namespace grotto::ui
