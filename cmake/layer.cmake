add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wno-missing-field-initializers>")
# GCC 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105329).
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>")
# It takes the files of a unity build for headers, in which a private type must not be a member.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
add_compile_definitions(GLM_FORCE_CTOR_INIT GLM_ENABLE_EXPERIMENTAL GROTTO_VERSION="${PROJECT_VERSION}")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GROTTO_WERROR})

# Makes src/NAME a library. Its headers are reached through a link of their own, so that a folder can
# include only the folders that it links to.
function(grotto_layer name)
  file(GLOB sources CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/*.h)
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  set(headers ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${headers})
  target_link_libraries(${name} ${ARGN})
endfunction()
