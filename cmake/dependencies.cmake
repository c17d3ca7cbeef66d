find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
foreach(package glm fmt nlohmann_json tinyobjloader meshoptimizer glfw3 CLI11)
  find_package(${package} CONFIG REQUIRED)
endforeach()
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# Dear ImGui has no build system of its own, so each distribution lays it out differently.
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_INCLUDE_DIR} ${IMGUI_INCLUDE_DIR}/backends)
target_link_libraries(imgui INTERFACE ${IMGUI_LIBRARY} glfw PkgConfig::stb)

# --alias fills in 4.6's functions from their ARB twins on drivers that report 4.5.
find_program(GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=4.6 --out-path ${glad_dir}
          --extensions GL_ARB_indirect_parameters,GL_ARB_shader_draw_parameters,GL_KHR_parallel_shader_compile,GL_NVX_gpu_memory_info
          c --alias
  COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
