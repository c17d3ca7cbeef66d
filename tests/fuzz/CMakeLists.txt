# Defined in every build, so that clang-tidy knows how to read it.
add_executable(fuzz EXCLUDE_FROM_ALL main.cpp targets.cpp json_mutator.cpp)
target_link_libraries(fuzz PRIVATE edit play nlohmann_json::nlohmann_json)
target_include_directories(fuzz PRIVATE ..)
target_compile_definitions(fuzz PRIVATE GROTTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
