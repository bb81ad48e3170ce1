pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 pangocairo pangofc freetype2 libjpeg libpng lcms2)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET SDL2_mixer sndfile>=1.1)

reelwright_sources(player_sources .)
file(GLOB player_qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

qt_add_library(reelwright_player STATIC)
set_target_properties(reelwright_player PROPERTIES AUTOMOC ON)
qt_add_qml_module(reelwright_player
    URI Reelwright
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/modules/Reelwright
    NO_CACHEGEN
    DEPENDENCIES QtQuick
    QML_FILES ${player_qml}
    SOURCES ${player_sources})
reelwright_source_target(reelwright_player)
# The generated type registration includes each header by its bare name.
target_include_directories(reelwright_player PRIVATE bonus cabinet help items lobby play stage)
target_link_libraries(reelwright_player
    PUBLIC reelwright_core reelwright_machines reelwright_art Qt6::Quick
    PRIVATE PkgConfig::PICTURES PkgConfig::SOUND)
target_precompile_headers(reelwright_player PRIVATE
    ${standard_headers} <QDir> <QGuiApplication> <QPainter> <QPainterPath> <QQuickItem> <QTimer>)
target_compile_options(reelwright_player PRIVATE $<$<CONFIG:Release>:-O1>)
reelwright_batch(reelwright_player 12)
# It calls templates that the files after it specialise.
set_source_files_properties(bonus/bonus_show.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
