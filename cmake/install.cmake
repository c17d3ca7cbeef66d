# The program looks for share/grotto in the folders above itself, so an installed tree can be moved.
set_target_properties(grotto PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS grotto DESTINATION bin)
# Laid out as in the checkout, which keeps the manual's links working. The gallery shows docs/pictures.
install(DIRECTORY glsl scenes data docs DESTINATION share/grotto)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/grotto)
install(FILES LICENSE DESTINATION share/doc/grotto RENAME copyright)
install(FILES data/desktop/grotto.desktop DESTINATION share/applications)
install(FILES data/desktop/grotto.svg DESTINATION share/icons/hicolor/scalable/apps)

# A build folder outside the checkout finds it the same way.
cmake_path(IS_PREFIX PROJECT_SOURCE_DIR ${PROJECT_BINARY_DIR} NORMALIZE build_is_inside)
if(NOT build_is_inside)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/grotto SYMBOLIC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME grotto)
set(CPACK_PACKAGE_CONTACT "The Grotto contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time game effects to take apart, change and time")
set(CPACK_PACKAGE_DESCRIPTION
    "Grotto shows game effects working together in finished scenes. Scenes are\n\
JSON, and each effect is a folder of GLSL whose uniforms become sliders.\n\
It needs OpenGL 4.6, or Mesa's software renderer.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the linker cannot see: the font, the GL library that GLFW loads, and the drivers behind Mesa's EGL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
