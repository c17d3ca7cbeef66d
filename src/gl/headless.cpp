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

// A driver with neither 4.6 nor 4.5 gets whatever it has, so that the refusal can name it.
EGLContext create_context(EGLDisplay display) {
  for (const EGLint minor : {6, 5}) {
    const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                           4,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           minor,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                           EGL_LOSE_CONTEXT_ON_RESET,
                                           EGL_NONE};
    if (EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data()))
      return context;
  }
  return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
}

// With its contexts.
void release(EGLDisplay display) {
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display);
}

}  // namespace

HeadlessContext::HeadlessContext() {
  std::string refusal = "no OpenGL driver was found; install the GPU's, or Mesa for software rendering";
  for (EGLDeviceEXT device : devices_hardware_first()) {
    display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
    if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) continue;
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = create_context(display_);
    if (context != EGL_NO_CONTEXT &&
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
      try {
        load_functions(eglGetProcAddress);
        return;
      } catch (const Error& error) {
        refusal = error.what();
      }
    }
    release(display_);
  }
  throw Error(refusal);
}

HeadlessContext::~HeadlessContext() { release(display_); }

}  // namespace grotto::gl
