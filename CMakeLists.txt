cmake_minimum_required(VERSION 3.25)
project(Grotto VERSION 0.1.0 LANGUAGES C CXX)

option(GROTTO_WERROR "Treat warnings as errors" OFF)
include(CTest)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include(cmake/dependencies.cmake)
include(cmake/layer.cmake)
include(cmake/sanitizers.cmake)

grotto_layer(base PUBLIC glm::glm fmt::fmt Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
grotto_layer(assets PUBLIC base PRIVATE PkgConfig::stb tinyobjloader::tinyobjloader meshoptimizer::meshoptimizer OpenGL::GLU)
grotto_layer(effect PUBLIC base)
grotto_layer(scene PUBLIC assets effect)
grotto_layer(physics PUBLIC scene PRIVATE PkgConfig::bullet)
grotto_layer(edit PUBLIC scene)
grotto_layer(tools PUBLIC edit)
grotto_layer(play PUBLIC physics)
grotto_layer(gl PUBLIC effect glad PRIVATE OpenGL::EGL)
grotto_layer(render PUBLIC gl scene)
grotto_layer(app PUBLIC edit play render)
grotto_layer(bench PUBLIC app PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)
grotto_layer(ui PUBLIC tools bench PRIVATE glfw imgui PkgConfig::stb)

find_path(GROTTO_FONT_DIR Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter
          DOC "The folder of the window's font")
target_compile_definitions(ui PRIVATE GLFW_INCLUDE_NONE GROTTO_FONT_DIR="${GROTTO_FONT_DIR}")

# The renderer compiles the same buffer layouts as the shaders.
target_include_directories(render PUBLIC glsl/lib)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(grotto ${cli_sources})
target_link_libraries(grotto PRIVATE bench ui CLI11::CLI11 nlohmann_json::nlohmann_json)
target_include_directories(grotto PRIVATE src)

include(cmake/install.cmake)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
