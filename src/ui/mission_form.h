#pragma once

#include <functional>

#include "play/mission.h"

namespace grotto::ui {

// The fields of one mission and its tasks.
class MissionForm {
 public:
  using Locator = std::function<vec3()>;

  // Returns the name of the change that the user has just finished, if any, and sets `refusal` to why one was
  // not made. `name` follows a renaming. `here` finds the place that a "reach" task takes when asked to.
  std::string draw(play::Missions& missions, std::string& name, const play::TaskTargets& targets,
                   const Locator& here, std::string& refusal);

 private:
  void mission_fields(play::Missions& missions, play::Mission& mission);
  void task_fields(play::Task& task, const play::TaskTargets& targets, const Locator& here);
  void text_row(const char* label, const char* example, std::string& value);
  void number_row(const char* label, float& value, Range range, const char* format);
  void note_edit();
  template <class Action>
  void attempt(const char* change, Action action);

  std::string typed_name_;
  bool typing_name_ = false;
  std::string change_, refusal_;
};

}  // namespace grotto::ui
