#include "ui/mission_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "play/mission_edits.h"
#include "ui/widgets.h"

namespace grotto::ui {

using play::Task;

namespace {

void label_row(const std::string& label) { row_label(label, color::muted, 0.24F); }

}  // namespace

template <class Action>
void MissionForm::attempt(const char* change, Action action) {
  try {
    action();
    change_ = change;
  } catch (const Error& error) {
    refusal_ = error.what();
  }
}

// Typing or dragging is one change, when it ends.
void MissionForm::note_edit() {
  if (ImGui::IsItemDeactivatedAfterEdit()) change_ = "Edit mission";
}

void MissionForm::text_row(const char* label, const char* example, std::string& value) {
  label_row(label);
  ImGui::InputTextWithHint(fmt::format("##{}", label).c_str(), example, &value);
  note_edit();
}

void MissionForm::number_row(const char* label, float& value, Range range, const char* format) {
  label_row(label);
  if (double wide = value; slider(label, wide, range, true, format)) value = static_cast<float>(wide);
  note_edit();
}

void MissionForm::mission_fields(play::Missions& missions, play::Mission& mission) {
  if (!typing_name_) typed_name_ = mission.name;
  label_row("Name");
  ImGui::InputText("##name", &typed_name_);
  typing_name_ = ImGui::IsItemActive();
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    attempt("Rename mission", [&] { play::rename_mission(missions, mission.name, typed_name_); });
  }
  text_row("Title", mission.name.c_str(), mission.title);
  text_row("Hint", "Advice, under the tasks", mission.hint);
  label_row("Optional");
  if (toggle("optional", mission.optional)) change_ = "Edit mission";
}

void MissionForm::task_fields(Task& task, const play::TaskTargets& targets, const Locator& here) {
  std::vector<std::string> types = play::task_type_names();
  std::ranges::transform(types, types.begin(), title_of);
  label_row("Type");
  if (const auto type = menu("type", types[static_cast<size_t>(task.type)], types)) {
    attempt("Edit task", [&] { play::retype_task(task, static_cast<Task::Type>(*type), targets, here()); });
  }
  text_row("Text", task.wording().c_str(), task.text);
  if (task.type == Task::Type::Reach) {
    label_row("Position");
    ImGui::SetNextItemWidth(room() - ImGui::GetFrameHeight());
    ImGui::DragFloat3("##position", &task.position.x, 0.05F, -1e6F, 1e6F, "%.1f",
                      ImGuiSliderFlags_AlwaysClamp);
    note_edit();
    ImGui::SameLine(0, 0);
    if (icon_button("here", Icon::Camera, "Take the point in the middle of the picture")) {
      attempt("Edit task", [&] { task.position = here(); });
    }
    number_row("Radius", task.radius, play::task_radii, "%.1f m");
  } else if (task.type == Task::Type::StayUnseen) {
    number_row("For", task.seconds, play::task_seconds, task.is_vigil() ? "the whole mission" : "%.0f s");
    task.seconds = ImGui::IsItemActive() ? std::round(task.seconds) : task.seconds;
  } else {
    label_row("Target");
    if (const auto target = menu("target", task.target, targets.of(task.type))) {
      attempt("Edit task", [&] { task.target = targets.of(task.type)[*target]; });
    }
    auto count = static_cast<float>(task.count);
    number_row("Count", count, play::task_counts, "%.0f");
    task.count = static_cast<int>(std::lround(count));
  }
}

std::string MissionForm::draw(play::Missions& missions, std::string& name, const play::TaskTargets& targets,
                              const Locator& here, std::string& refusal) {
  const auto mission = std::ranges::find(missions, name, &play::Mission::name);
  if (mission == missions.end()) return {};
  ImGui::PushID(static_cast<int>(mission - missions.begin()));
  mission_fields(missions, *mission);
  name = mission->name;
  for (size_t i = 0; i < mission->tasks.size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    section(fmt::format("TASK {}", i + 1));
    task_fields(mission->tasks[i], targets, here);
    label_row("");
    if (ImGui::Button("Remove task", {room(), 0}))
      attempt("Remove task", [&] { play::remove_task(*mission, i); });
    ImGui::PopID();
  }
  ImGui::Dummy({0, em(0.4F)});
  if (ImGui::Button("Add a task", {room(), 0}))
    attempt("Add task", [&] { play::add_task(*mission, here()); });
  ImGui::PopID();
  if (!refusal_.empty() || !change_.empty()) refusal = std::exchange(refusal_, {});
  return std::exchange(change_, {});
}

}  // namespace grotto::ui
