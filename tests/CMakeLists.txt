find_package(doctest CONFIG REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)

# Test code builds several times faster unoptimised; the code that it tests is optimised as usual.
add_compile_options(-O0)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest ${RAPIDCHECK})
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC GROTTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each layer's tests that need no GL: unit/LAYER_*.cpp.
foreach(layer base assets effect scene tools physics edit play bench)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}_*.cpp)
  add_executable(test_${layer} ${sources})
  target_link_libraries(test_${layer} PRIVATE test_main ${layer})
  add_test(NAME ${layer} COMMAND test_${layer})
  grotto_note_unit_test(${layer})
endforeach()
add_subdirectory(fuzz)

# Tests that draw, with no window. Each file that has test cases is a test of its own, to run side by side.
file(GLOB sources CONFIGURE_DEPENDS render/*.cpp)
add_executable(test_render ${sources})
target_link_libraries(test_render PRIVATE test_main app)
foreach(source ${sources})
  file(STRINGS ${source} cases REGEX "^ *TEST_CASE")
  cmake_path(GET source STEM name)
  if(cases)
    add_test(NAME render.${name} COMMAND test_render --source-file=*/render/${name}.cpp)
  endif()
endforeach()

# Tests that use the program as a person does: its commands, and its window under Xvfb.
add_library(gpu_reset MODULE gpu_reset.cpp)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/test_*.py window/test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE "/test_(.*)\\.py" ".\\1" name ${script})
  add_test(NAME ${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "GROTTO=$<TARGET_FILE:grotto>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

add_executable(time_reloads EXCLUDE_FROM_ALL large/time_reloads.cpp)
target_link_libraries(time_reloads PRIVATE app)
