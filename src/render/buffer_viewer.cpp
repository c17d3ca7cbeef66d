#include "render/buffer_viewer.h"

#include <fmt/core.h>

#include <algorithm>

namespace grotto {
namespace {

const ResourceSpec* spec_of(const Pipeline& pipeline, const std::string& name) {
  const Symbols& symbols = pipeline.context().composer.symbols();
  const auto found = symbols.find(name);
  return found == symbols.end() ? nullptr : found->second.resource;
}

std::map<std::string, std::string> defines_for(const gl::TextureShape& shape, const ResourceSpec* spec,
                                               const std::string& show) {
  const bool whole = shape.format->kind == TextureFormat::Kind::Uint;
  const char* dimensions = shape.target == GL_TEXTURE_2D   ? "2D"
                           : shape.target == GL_TEXTURE_3D ? "3D"
                                                           : "2DArray";
  const char* plain = whole ? "id_color(texel)" : shape.format->channels == 1 ? "texel.rrr" : "texel.rgb";
  return {{"SAMPLER", fmt::format("{}sampler{}", whole ? "u" : "", dimensions)},
          {"TEXEL", whole ? "uvec4" : "vec4"},
          {"COORDINATE", shape.target == GL_TEXTURE_2D ? "ivec2" : "ivec3"},
          {"SHOWN", !show.empty()                            ? show
                    : spec != nullptr && !spec->view.empty() ? spec->view
                                                             : plain}};
}

// An expression can call the functions of any running effect whose name it holds.
std::vector<Path> files_for(const std::string& show, const PassContext& context) {
  const Path folder = context.library.glsl_folder() / "pipeline/display";
  std::vector<Path> files;
  if (!show.empty()) files.push_back(folder / "view_surface.glsl");
  for (const Effect* effect : context.configuration.running) {
    const bool named = show.find(effect->name + "_") != std::string::npos;
    if (named && effect->sources.contains(effect->hooks_file())) files.push_back(effect->hooks_file());
  }
  files.push_back(folder / "view_buffer.comp");
  return files;
}

}  // namespace

std::vector<BufferInfo> list_buffers(const Pipeline& pipeline) {
  std::vector<BufferInfo> buffers;
  for (const auto& [name, resource] : pipeline.context().resources.all()) {
    const gl::TextureShape& shape = resource->need().shape;
    buffers.push_back({name, spec_of(pipeline, name)->doc,
                       shape.format != nullptr ? shape.format->name : "buffer", shape.size, shape.levels,
                       resource->bytes()});
  }
  for (const auto& [name, texture] : pipeline.shadows.textures()) {
    const gl::TextureShape& shape = texture->shape();
    buffers.push_back({name, "Depth from the light, a layer for each view", shape.format->name, shape.size, 1,
                       shape.bytes()});
  }
  return buffers;
}

const gl::Texture& find_texture(const Pipeline& pipeline, const std::string& name) {
  const Resource* resource = pipeline.context().resources.find(name);
  if (resource != nullptr && resource->need().shape.format != nullptr) return resource->texture();
  for (const auto& [shadow_name, texture] : pipeline.shadows.textures()) {
    if (shadow_name == name) return *texture;
  }
  std::vector<std::string> names;
  for (const BufferInfo& buffer : list_buffers(pipeline)) {
    if (buffer.format != "buffer") names.push_back(buffer.name);
  }
  throw Error(unknown_name("texture", name, names));
}

void BufferViewer::draw(const Pipeline& pipeline, const BufferView& view) {
  const gl::Texture& texture = find_texture(pipeline, view.name);
  const gl::Texture& picture = find_texture(pipeline, "display_color");
  if (&texture == &picture) return;
  if (shown_.name != view.name || shown_.show != view.show || program_->outdated()) {
    const PassContext& context = pipeline.context();
    const ShaderRequest request{files_for(view.show, context),
                                defines_for(texture.shape(), spec_of(pipeline, view.name), view.show)};
    auto program = std::make_unique<BoundProgram>("buffer viewer", std::vector{request}, context);
    program->finish();
    program_ = std::move(program);
    shown_ = view;
  }
  program_->find_resources();
  program_->bind();
  const int level = std::clamp(view.level, 0, texture.shape().levels - 1);
  glUniform3f(0, static_cast<float>(level),
              static_cast<float>(std::clamp(view.layer, 0, texture.shape().level_size(level).z - 1)),
              view.gain);
  glBindTextureUnit(UNIT_VIEWED, texture.id());
  const ivec3 groups = (picture.shape().size + program_->group_size() - 1) / program_->group_size();
  glDispatchCompute(groups.x, groups.y, 1);
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

}  // namespace grotto
