#pragma once

#include "play/mission.h"

namespace grotto::ui {

// Missions as nodes on a canvas, each wired to those that wait for it.
class MissionGraph {
 public:
  // Fills `size` at the cursor. Every mission must have a node. Returns the name of the change that the user
  // has just finished, if any; during a drag the missions change without one.
  std::string draw(play::Missions& missions, vec2 size);
  // Shows all of the graph in the next `draw`.
  void frame_all() { framed_ = false; }

  std::string selected;
  std::string refusal;  // why the last change was not made

 private:
  struct Link {
    std::string earlier, later;
    bool operator==(const Link&) const = default;
  };
  enum class Drag { None, View, Node, Wire };

  void fit(const play::Missions& missions, vec2 size);
  void press(play::Missions& missions);
  void drag(play::Missions& missions);
  std::string release(play::Missions& missions);
  void zoom_at_pointer(float steps);

  void draw_grid(vec2 size) const;
  void draw_node(const play::Mission& mission) const;
  void draw_wire(vec2 from, vec2 to, uint32_t tint) const;
  void draw_refusal(vec2 size) const;
  void draw_loose_wire(const play::Missions& missions) const;

  float unit() const;
  vec2 on_screen(vec2 point) const { return origin_ + (point - center_) * unit(); }
  vec2 pointer() const;
  const play::Mission* node_at_pointer(const play::Missions& missions) const;
  std::optional<Link> link_at_pointer(const play::Missions& missions) const;
  // The link that the loose wire would make with this mission.
  Link completed(const std::string& other) const;

  vec2 origin_{0};  // the canvas's middle, on the screen
  vec2 center_{0};  // the same, in the graph
  float zoom_ = 1;
  bool framed_ = false;
  Drag drag_ = Drag::None;
  vec2 grip_{0};  // in the graph, or from the dragged node's corner
  bool moved_ = false;
  Link loose_;  // the wire being drawn, with one end empty
};

}  // namespace grotto::ui
