#include "render/raster_state.h"

#include <glad/gl.h>

namespace grotto {
namespace {

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

void set_blend(RasterState::Blend blend) {
  using enum RasterState::Blend;
  enable(GL_BLEND, blend != None);
  glBlendEquation(blend == Max ? GL_MAX : GL_FUNC_ADD);
  if (blend == Multiply)
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
  else
    glBlendFunc(GL_ONE, blend == Alpha ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

void set_stencil(RasterState::Stencil stencil) {
  using enum RasterState::Stencil;
  enable(GL_STENCIL_TEST, stencil != None);
  if (stencil == None) return;
  glStencilFunc(stencil == CountDepthFail ? GL_ALWAYS : GL_NOTEQUAL, 0, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, stencil == NonZeroThenClear ? GL_ZERO : GL_KEEP);
  if (stencil != CountDepthFail) return;
  glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
  glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
}

}  // namespace

void set_raster_state(const RasterState& state, bool clamp_depth) {
  using enum RasterState::DepthTest;
  enable(GL_DEPTH_TEST, state.depth_test != None || state.depth_write);
  glDepthFunc(state.depth_test == None ? GL_ALWAYS : state.depth_test == Nearer ? GL_GEQUAL : GL_LESS);
  glDepthMask(state.depth_write ? GL_TRUE : GL_FALSE);
  enable(GL_DEPTH_CLAMP, clamp_depth);
  set_blend(state.blend);
  set_stencil(state.stencil);
  set_face_culling(state.cull);
}

void set_face_culling(RasterState::Cull cull) {
  using enum RasterState::Cull;
  enable(GL_CULL_FACE, cull == Back || cull == Front);
  glCullFace(cull == Front ? GL_FRONT : GL_BACK);
}

}  // namespace grotto
