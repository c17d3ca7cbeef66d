#include <fmt/format.h>

#include "app/commands.h"
#include "edit/items.h"
#include "edit/json_edit.h"
#include "edit/picking.h"

namespace grotto {
namespace {

using Words = Command::Words;

Words items(CommandHost& host, const Words& arguments) {
  return arguments.empty() ? item_names(host.session().editor().document()) : Words();
}

Words spawnable(CommandHost& host, const Words& arguments) {
  Words names;
  for (const char* key : {"prefabs", "creatures", "shapes"}) {
    if (arguments.empty())
      std::ranges::copy(defined_names(host.session().editor().document(), key), std::back_inserter(names));
  }
  return names;
}

void announce(CommandHost& host, const char* verb, const Address& item) {
  host.session().apply_edits();
  const Document& document = host.session().editor().document();
  host.print(fmt::format("{} {} as #{}", verb, label_of(*document.find(item), item.path[0].key),
                         placement_of(document, item)));
}

void spawn_at(CommandHost& host, const Words& arguments) {
  Session& session = host.session();
  const vec3 position = arguments.size() > 1 ? parse_point(arguments[1]) : session.point_in_view();
  announce(host, "Spawned", spawn(session.editor(), arguments[0], position));
}

void list(CommandHost& host, const Words& arguments) {
  const Document& document = host.session().editor().document();
  for (size_t placement = 0;; ++placement) {
    const auto item = address_of(document, placement);
    if (!item) return;
    const std::string label = label_of(*document.find(*item), item->path[0].key);
    if (arguments.empty() || label.find(arguments[0]) != std::string::npos)
      host.print(fmt::format("#{} {}", placement, label));
  }
}

void pick_at(CommandHost& host, const Words& arguments) {
  Session& session = host.session();
  const auto share = [&](size_t i) { return Json::parse(arguments[i], "pick").number({0, 1}); };
  const auto hit = session.pick(session.ray_at({share(0), 1 - share(1)}));
  const Document& document = session.editor().document();
  const auto item = hit ? address_of(document, hit->placement) : std::nullopt;
  if (!hit || !item) return host.print("Nothing is there");
  host.print(fmt::format("#{} {} at {}, facing {}", hit->placement,
                         label_of(*document.find(*item), item->path[0].key), json_vector(hit->point),
                         json_vector(hit->normal)));
}

// A command that changes one part of an item's transform.
Command transforming(const std::string& name, const char* value, const char* doc,
                     const std::function<void(const std::string& text, Transform&)>& change) {
  const auto run = [=](CommandHost& host, const Words& arguments) {
    Editor& editor = host.session().editor();
    const Address item = find_item(editor.document(), arguments[0]);
    editor.name_step(
        fmt::format("{}{} {}", static_cast<char>(std::toupper(name[0])), name.substr(1), arguments[0]));
    editor.write_item_settings();
    const Transform now = transform_of(editor.document(), item);
    Transform wanted = now;
    change(arguments[1], wanted);
    set_transform(editor, item, now, wanted);
  };
  return {name, fmt::format("OBJECT {}...", value), doc, run, items};
}

// Three numbers, or one that `spread` multiplies.
vec3 one_or_three(const std::string& text, vec3 spread) {
  if (text.find_first_of(", ") != std::string::npos) return parse_point(text);
  return spread * static_cast<float>(Json::parse(text, "value").number());
}

void edit(CommandHost& host, const Words& arguments) {
  Editor& editor = host.session().editor();
  const Address item = find_item(editor.document(), arguments[0]);
  const Address value = arguments.size() > 1 ? item / arguments[1] : item;
  editor.name_step("Edit " + arguments[0]);
  if (arguments.size() > 2)
    return arguments[2] == "null" ? editor.remove(value) : editor.set(value, arguments[2]);
  const JsonText* text = editor.document().find(value);
  host.print(text != nullptr ? text->text() : "null");
}

void remove(CommandHost& host, const Words& arguments) {
  Editor& editor = host.session().editor();
  editor.name_step("Delete " + arguments[0]);
  editor.remove(find_item(editor.document(), arguments[0]));
}

void copy(CommandHost& host, const Words& arguments) {
  Editor& editor = host.session().editor();
  announce(host, "Added", duplicate(editor, find_item(editor.document(), arguments[0])));
}

void undo(CommandHost& host, const Words& /*arguments*/) { host.print(undo_step(host.session().editor())); }
void redo(CommandHost& host, const Words& /*arguments*/) { host.print(redo_step(host.session().editor())); }

void save(CommandHost& host, const Words& arguments) {
  if (arguments.size() > 1 && arguments[1] != "replace") throw Error("usage: save [FILE] [replace]");
  const Saved saved =
      arguments.empty() ? host.session().save() : host.session().save_as(arguments[0], arguments.size() > 1);
  host.print(saved.describe());
}

}  // namespace

void add_edit_commands(Commands& commands) {
  commands.add(
      {"spawn", "NAME [POSITION...]", "Place a prefab, creature, shape or OBJ file", spawn_at, spawnable});
  commands.add({"objects", "[TEXT]", "List the objects, lights and scatter rules with their numbers", list});
  commands.add(
      {"pick", "X Y", "Print what is at a point of the picture, from 0 0 at its top left to 1 1", pick_at});
  commands.add(transforming("move", "POSITION", "Put an object or a light at a position",
                            [](const std::string& text, Transform& to) { to.position = parse_point(text); }));
  commands.add(transforming("rotate", "DEGREES", "Set its rotation: about Y, or three angles",
                            [](const std::string& text, Transform& to) {
                              to.rotation = rotation_from_degrees(one_or_three(text, {0, 1, 0}));
                            }));
  commands.add(
      transforming("scale", "SIZE", "Set its scale: one number or three",
                   [](const std::string& text, Transform& to) { to.scale = one_or_three(text, vec3(1)); }));
  commands.add({"edit", "OBJECT [KEY] [JSON...]",
                "Print its JSON or one key, or set the key; null removes it", edit, items});
  commands.add({"duplicate", "OBJECT", "Add a copy of it", copy, items});
  commands.add({"delete", "OBJECT", "Take it out of the scene", remove, items});
  commands.add({"undo", "", "Take back the last edit", undo});
  commands.add({"redo", "", "Make the edit that was undone again", redo});
  commands.add({"save", "[FILE] [replace]", "Save the scene, or save it as FILE", save});
}

}  // namespace grotto
