# The kit that `export --to game` copies: the program, links to the libraries that it loads, and their licences.
set(kit ${CMAKE_BINARY_DIR}/lib/reelwright/game)

add_executable(reelwright_game main.cpp menu_entry.cpp menu_entry.h)
qt_add_resources(reelwright_game paths PREFIX /qt/etc FILES qt.conf)
set_target_properties(reelwright_game PROPERTIES OUTPUT_NAME launcher RUNTIME_OUTPUT_DIRECTORY ${kit}
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/lib)
# Unlike a RUNPATH, an RPATH also serves the libraries and plug-ins, and comes before LD_LIBRARY_PATH.
target_link_options(reelwright_game PRIVATE LINKER:--disable-new-dtags LINKER:--as-needed -s)
reelwright_share_header(reelwright_game reelwright_core)
reelwright_source_target(reelwright_game)
reelwright_optimise_lightly(reelwright_game)
reelwright_batch(reelwright_game 1)
target_link_libraries(reelwright_game PRIVATE reelwright_player reelwright_translations)

pkg_get_variable(pixbuf_loaders gdk-pixbuf-2.0 gdk_pixbuf_moduledir)
foreach(folder PLUGINS QML TRANSLATIONS)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_${folder} BASE_DIRECTORY ${QT6_INSTALL_PREFIX} NORMALIZE OUTPUT_VARIABLE ${folder})
endforeach()
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/runtime_folders.cmake CONTENT [[
set(source_folder "@PROJECT_SOURCE_DIR@")
set(qt_plugins "@PLUGINS@")
set(qt_qml "@QML@")
set(qt_translations "@TRANSLATIONS@")
set(pixbuf_loaders "@pixbuf_loaders@")
include("@PROJECT_SOURCE_DIR@/cmake/runtime.cmake")
]] @ONLY)

add_custom_command(OUTPUT kit.stamp VERBATIM COMMENT "Gathering the libraries of a stand-alone game"
    DEPENDS reelwright_game kit.cmake loaders.cache ${PROJECT_SOURCE_DIR}/cmake/runtime.cmake
    COMMAND ${CMAKE_COMMAND} -Dbuild=${CMAKE_BINARY_DIR} -Dkit=${kit} -P ${CMAKE_CURRENT_SOURCE_DIR}/kit.cmake
    COMMAND ${CMAKE_COMMAND} -E touch kit.stamp)
add_custom_target(game_kit ALL DEPENDS kit.stamp)
add_dependencies(reelwright game_kit)
install(DIRECTORY ${kit} DESTINATION lib/reelwright USE_SOURCE_PERMISSIONS)
