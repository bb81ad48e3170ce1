pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 pangocairo pangofc freetype2 libjpeg libpng zlib lcms2)
pkg_check_modules(WEBP REQUIRED libwebpdemux)
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET sdl2 sndfile>=1.1)

reelwright_sources(player_sources .)
file(GLOB_RECURSE player_qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
# The module is flat, so that a type is found by its name alone.
foreach(file IN LISTS player_qml)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

reelwright_add_mocs(player_sources)
add_library(reelwright_player STATIC)
qt_extract_metatypes(reelwright_player MANUAL_MOC_JSON_FILES ${moc_descriptions})
qt_add_qml_module(reelwright_player
    URI Reelwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/modules/Reelwright
    NO_CACHEGEN
    NO_PLUGIN
    DEPENDENCIES QtQuick
    QML_FILES ${player_qml}
    SOURCES ${player_sources})
reelwright_source_target(reelwright_player)
# The generated type registration includes each header by its bare name.
target_include_directories(reelwright_player PRIVATE bonus cabinet help lobby player reels show stage)
target_link_libraries(reelwright_player
    PUBLIC reelwright_core reelwright_art Qt6::Quick
    PRIVATE PkgConfig::PICTURES PkgConfig::SOUND ${WEBP_LINK_LIBRARIES} GIF::GIF)
# The QML plug-ins have a RUNPATH, so in a packed copy they find only those of our libraries that are already loaded.
target_link_options(reelwright_player
    INTERFACE "LINKER:--push-state,--no-as-needed,$<TARGET_FILE:Qt6::QmlWorkerScript>,--pop-state")
target_precompile_headers(reelwright_player PRIVATE
    ${standard_headers} <QDir> <QGuiApplication> <QPainter> <QPainterPath> <QQuickItem> <QTimer>)
reelwright_optimise_plainly(reelwright_player)
reelwright_batch(reelwright_player 3)
