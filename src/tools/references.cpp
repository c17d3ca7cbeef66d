#include "tools/references.h"

#include <fmt/core.h>

#include "assets/obj.h"

namespace grotto {
namespace {

const std::string obj_kind = "OBJ file";

bool is_name(const Json& json) { return json.is(Json::Kind::String); }

}  // namespace

std::string short_place(const Json& json) {
  const Place place = json.place();
  return fmt::format("{}:{}", Path(place.file).filename().string(), place.line);
}

References::References(const SceneFile& file) : file_(file) {
  for (const Json& object : file.objects) visit_object(object);
  for (const Json& rule : file.scatter) visit_object(rule);
}

void References::add_model(const std::string& name) {
  if (file_.prefabs.has(name)) {
    enter(name, file_.prefabs, &References::visit_object);
  } else if (file_.creatures.has(name)) {
    enter(name, file_.creatures, &References::visit_object);
  } else if (file_.shapes.has(name)) {
    enter(name, file_.shapes, &References::visit_shape);
  }
}

bool References::reaches(const Json& definition, const Definitions& among) const {
  return met_.contains({among.kind, definition.key()});
}

// Objects, rules, their choices, creatures and their parts all name things by the same keys.
void References::visit_object(const Json& json) {
  if (is_name(json)) {
    if (!file_.prefabs.has(json.string()) && !file_.creatures.has(json.string())) return visit_shape(json);
    return add_model(json.string());
  }
  if (!json.is(Json::Kind::Object)) return;
  for (const Json& member : json.members()) {
    const std::string& key = member.key();
    if (key == "shape") visit_shape(member);
    if (key == "prefab") follow(member, file_.prefabs, &References::visit_object);
    if (key == "creature") follow(member, file_.creatures, &References::visit_object);
    if (key == "material") follow(member, file_.materials, nullptr);
    if (key == "materials" && member.is(Json::Kind::Object)) {
      for (const Json& material : member.members()) follow(material, file_.materials, nullptr);
    }
    if (key == "objects" || key == "choices" || key == "parts") {
      for (const Json& inner : one_or_many(member)) visit_object(inner);
    }
  }
}

void References::visit_shape(const Json& json) {
  if (is_name(json)) {
    if (!file_.shapes.has(json.string()) && is_obj_file(json.string())) return check_file(json, obj_kind);
    return follow(json, file_.shapes, &References::visit_shape);
  }
  if (const auto file = json.find("file")) check_file(*file, obj_kind);
  if (const auto image = json.find("image")) check_file(*image, "height image");
  if (const auto shape = json.find("shape")) visit_shape(*shape);
  for (const Json& part : one_or_many(json.find("parts"))) visit_shape(part);
  for (const Json& scatter : one_or_many(json.find("scatter"))) visit_shape(scatter);
}

void References::follow(const Json& name, const Definitions& among, Visitor visit) {
  if (!is_name(name)) return;
  if (among.has(name.string())) return enter(name.string(), among, visit);
  report(name, among.kind);
}

// Definitions wait in a queue, so that a long chain of them cannot overflow the stack.
void References::enter(const std::string& name, const Definitions& among, Visitor visit) {
  if (!met_.emplace(among.kind, name).second || visit == nullptr) return;
  waiting_.emplace_back(among.by_name.at(name), visit);
  if (waiting_.size() > 1) return;
  for (size_t next = 0; next < waiting_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const auto [definition, visitor] = waiting_[next];
    (this->*visitor)(definition);
  }
  waiting_.clear();
}

void References::check_file(const Json& path, const std::string& kind) {
  if (!is_name(path) || !met_.emplace("path", path.path()).second) return;
  if (Stamp::of(path.path()) == Stamp{}) report(path, kind);
}

void References::report(const Json& name, const std::string& kind) {
  if (met_.emplace(kind, name.string()).second)
    missing_.push_back({kind, name.string(), short_place(name), true});
}

SceneFile References::patched() const {
  SceneFile scene = file_;
  const auto stand_in = [](Definitions& among, const std::string& name, std::string_view json) {
    const Json holder = Json::parse(fmt::format("{{{}: {}}}", json_quote(name), json), "missing");
    among.by_name.emplace(name, holder.members().front());
  };
  constexpr std::string_view box = R"({"type": "box"})";
  // A named shape that reads a missing file cannot be built either.
  for (auto& [name, shape] : scene.shapes.by_name) {
    const auto file = is_name(shape) && is_obj_file(shape.string()) ? shape : shape.find("file");
    if (file && is_name(*file) && met_.contains({obj_kind, file->string()}))
      shape = Json::parse(box, "missing");
  }
  for (const MissingReference& missing : missing_) {
    if (missing.kind == scene.materials.kind) stand_in(scene.materials, missing.name, "{}");
    if (missing.kind == scene.prefabs.kind) stand_in(scene.prefabs, missing.name, "{}");
    if (missing.kind == scene.creatures.kind) stand_in(scene.creatures, missing.name, R"({"parts": []})");
    if (missing.kind == scene.shapes.kind || missing.kind == obj_kind)
      stand_in(scene.shapes, missing.name, box);
  }
  return scene;
}

}  // namespace grotto
