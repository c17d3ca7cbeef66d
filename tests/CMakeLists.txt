find_package(doctest CONFIG REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC GROTTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each layer that needs no GL: tests/unit/LAYER_*.cpp.
foreach(layer base assets effect scene)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}_*.cpp)
  add_executable(test_${layer} ${sources})
  target_link_libraries(test_${layer} PRIVATE test_main ${layer})
  add_test(NAME ${layer} COMMAND test_${layer})
endforeach()
