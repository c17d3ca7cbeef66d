#include "ui/mission_tool.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/session.h"
#include "play/game.h"
#include "play/mission_edits.h"
#include "scene/scene_file.h"
#include "ui/mission_form.h"
#include "ui/mission_graph.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

const JsonPath missions_path{"play", "missions"};

// What missions share with the rest of a game.
struct Cast {
  play::TaskTargets targets;
  std::vector<Json> waits;  // the names of missions that usable things wait for
};

// Most of a game is in layers that are loaded only to play it.
Cast cast_of(Session& session) {
  Document text = session.editor().document();
  Target target = session.target();
  target.play = true;
  ShapeCache shapes;
  Inputs inputs;
  const auto world = load_world(target, home_folder(), session.library(), shapes, inputs, text);
  Cast cast{play::Game(*world).targets};
  for (const Json& usables : world->file->play) {
    if (usables.key() != "usables" || usables.is(Json::Kind::Bool)) continue;
    for (const Json& usable : one_or_many(usables)) {
      if (const auto after = usable.find("after")) cast.waits.push_back(*after);
    }
  }
  return cast;
}

vec3 rounded(vec3 point) { return glm::round(point * 10.0F) / 10.0F; }

class MissionTool : public Tool {
 public:
  std::string name() const override { return "Missions"; }
  std::string hint() const override {
    return "Drag from a pin to link missions, and click a wire to unlink them.";
  }
  bool leaves_drag_to_camera() const override { return true; }

  void panel(Session& session) override {
    corner_ = from_im(ImGui::GetWindowPos()) + from_im(ImGui::GetWindowSize()) +
              from_im(ImGui::GetStyle().WindowPadding);
    follow(session);
    if (!fault_.empty()) return error_card("The missions cannot be edited", fault_);
    // A field that went away while it was being typed in never said that it was finished.
    if (!ImGui::IsAnyItemActive()) commit(session, "Edit mission");
    if (play::find_mission(draft_, graph_.selected) == nullptr) {
      return wrapped(draft_.empty() ? "This scene has no missions yet."
                                    : "Click a mission to edit its tasks.");
    }
    commit(session, form_.draw(
                        draft_, graph_.selected, cast_.targets,
                        [&] { return rounded(session.point_in_view()); }, graph_.refusal));
  }

  void use(Session& session, const Pointer& pointer) override {
    if (!fault_.empty()) return;
    show_places(session);
    const float left = corner_.x + box_margin();  // and it stands above the transport bar
    const vec2 size = glm::max(vec2(pointer.free_width - box_margin() - left, corner_.y * 0.62F), em(12));
    begin_box("missions", {left, corner_.y - em(3.25F)}, {0, 1}, size,
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    buttons(session);
    commit(session, graph_.draw(draft_, glm::max(from_im(ImGui::GetContentRegionAvail()), 1.0F)));
    ImGui::End();
  }

  bool press(Session& session, int key) override {
    if (key == GLFW_KEY_DELETE) remove(session);
    return key == GLFW_KEY_DELETE;
  }

 private:
  static Address address_of(const Document& document) {
    return document.defined(missions_path).value_or(Address{0, missions_path});
  }

  // Takes in what undo, the console or another program did to the text.
  void follow(Session& session) {
    const bool reopened = std::exchange(last_frame_, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1;
    const Document& document = session.editor().document();
    if (std::exchange(revision_, document.revision()) == revision_ && !reopened) return;
    try {
      if (reopened || !fault_.empty()) cast_ = cast_of(session);
      const auto json = document.read(address_of(document));
      saved_ =
          json && !json->is(Json::Kind::Bool) ? play::read_missions(*json, cast_.targets) : play::Missions();
      play::lay_out(saved_);
      draft_ = saved_;
      fault_.clear();
    } catch (const Error& error) {
      fault_ = error.what();
    }
  }

  void commit(Session& session, const std::string& change) {
    if (change.empty() || draft_ == saved_) return;
    for (const Json& name : cast_.waits) {
      if (play::find_mission(draft_, name.string()) != nullptr) continue;
      graph_.refusal = name.place().describe(fmt::format("this would be left waiting for {}", name.string()));
      draft_ = saved_;
      return;
    }
    Editor& editor = session.editor();
    editor.name_step(change);
    editor.set(address_of(editor.document()), play::format_missions(draft_));
    saved_ = draft_;
  }

  template <class Action>
  void attempt(Session& session, const std::string& change, Action action) {
    try {
      graph_.refusal.clear();
      action();
      commit(session, change);
    } catch (const Error& error) {
      graph_.refusal = error.what();
    }
  }

  void remove(Session& session) {
    attempt(session, "Remove mission", [&] { play::remove_mission(draft_, graph_.selected); });
  }

  void buttons(Session& session) {
    if (ImGui::Button("Add a mission")) {
      attempt(session, "Add mission",
              [&] { graph_.selected = play::add_mission(draft_, rounded(session.point_in_view())); });
      graph_.frame_all();
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(play::find_mission(draft_, graph_.selected) == nullptr);
    if (ImGui::Button("Remove")) remove(session);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ImGui::Button("Arrange")) {
      attempt(session, "Arrange missions", [&] {
        for (play::Mission& mission : draft_) mission.node.reset();
        play::lay_out(draft_);
      });
      graph_.frame_all();
    }
    tooltip("Lays the missions out by their links, and shows them all");
  }

  // A ring round each place that the chosen mission sends the player to.
  void show_places(const Session& session) const {
    const play::Mission* mission = play::find_mission(draft_, graph_.selected);
    if (mission == nullptr) return;
    for (const play::Task& task : mission->tasks) {
      if (task.type != play::Task::Type::Reach) continue;
      draw_circle(session, {.middle = task.position, .radius = task.radius}, color::warning, 2.5F);
      draw_line(session, task.position, task.position + vec3(0, task.radius, 0), color::warning, 2.5F);
    }
  }

  Cast cast_;
  play::Missions saved_, draft_;  // as in the document, and as the user is changing them
  std::string fault_;
  uint64_t revision_ = 0;
  int last_frame_ = -2;
  vec2 corner_{0};  // the edit panel's bottom right
  MissionGraph graph_;
  MissionForm form_;
};

}  // namespace

std::unique_ptr<Tool> make_mission_tool() { return std::make_unique<MissionTool>(); }

}  // namespace grotto::ui
