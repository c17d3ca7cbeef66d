#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "base/error.h"
#include "gl/context.h"

namespace grotto::gl {
namespace {

std::vector<EGLDeviceEXT> devices_hardware_first() {
  const auto query_devices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  const auto query_string =
      reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
  std::vector<EGLDeviceEXT> devices(32);
  EGLint count = 0;
  if (query_devices != nullptr) query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count);
  devices.resize(count);
  std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT device) {
    const char* extensions = query_string(device, EGL_EXTENSIONS);
    return extensions == nullptr || std::strstr(extensions, "EGL_MESA_device_software") == nullptr;
  });
  return devices;
}

EGLContext create_context(EGLDisplay display) {
  for (const EGLint minor : {6, 5}) {
    const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           minor,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    if (EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data()))
      return context;
  }
  return EGL_NO_CONTEXT;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  for (EGLDeviceEXT device : devices_hardware_first()) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) continue;
    eglBindAPI(EGL_OPENGL_API);
    context_ = create_context(display_);
    if (context_ != EGL_NO_CONTEXT &&
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE) {
      load_functions(eglGetProcAddress);
      return;
    }
    eglTerminate(display_);
  }
  throw Error(
      "no EGL device offers OpenGL 4.6; update the graphics driver, or install Mesa for software rendering");
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
  eglTerminate(display_);
}

}  // namespace grotto::gl
