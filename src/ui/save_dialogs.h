#pragma once

#include "app/session.h"
#include "ui/window.h"

namespace grotto::ui {

// Save, Save As, and the question about unsaved edits.
class SaveDialogs {
 public:
  // In place if that is safe, and otherwise through Save As.
  void save(Session& session);
  void save_as(Session& session, std::string reason = {});
  // Whether leaving the scene now would lose work. Sliders on a demo or a model are only for trying things.
  static bool would_lose_work(Session& session);
  // Asks what to do with the edits. Unless the user cancels, `take_answer` then returns `leave`.
  void ask_before(std::function<void()> leave);
  std::function<void()> take_answer();

  bool shown() const { return dialog_ != Dialog::None; }
  void draw(Session& session, const Events& events);

 private:
  enum class Dialog { None, Unsaved, SaveAs };

  void unsaved_dialog(Session& session, const Events& events);
  void save_as_dialog(Session& session, const Events& events);
  void write_as(Session& session);
  void finish(const Saved& saved);

  Dialog dialog_ = Dialog::None;
  std::function<void()> leave_;
  std::string reason_, path_, error_;
  std::vector<Path> replaced_;  // that the user has been warned of
  bool focus_path_ = false;
  bool in_front_ = false;
};

}  // namespace grotto::ui
