#pragma once

#include "base/json.h"

namespace grotto {

// Where the text of a scene and its layers comes from: the disk, unless an editor stands in between.
class SceneSource {
 public:
  SceneSource() = default;
  SceneSource(const SceneSource&) = default;
  SceneSource& operator=(const SceneSource&) = default;
  virtual ~SceneSource() = default;

  virtual Json load(const Path& file, Inputs& inputs) { return Json::load(file, inputs); }
  // A scene that Grotto wrote itself, to show a model or an effect.
  virtual Json made(const std::string& text, const Path& name) { return Json::parse(text, name); }

  static SceneSource& disk() {
    static SceneSource source;
    return source;
  }
};

}  // namespace grotto
