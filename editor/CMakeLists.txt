# Reports, textures and the import of art, with no widgets.
pkg_check_modules(ARCHIVE REQUIRED libarchive)
reelwright_sources(exchange_sources exchange)
add_library(reelwright_exchange STATIC ${exchange_sources})
reelwright_source_target(reelwright_exchange)
target_link_libraries(reelwright_exchange PUBLIC reelwright_player PRIVATE PkgConfig::XLSXWRITER ${ARCHIVE_LINK_LIBRARIES})
reelwright_share_header(reelwright_exchange reelwright_player)
# That header was compiled with the macros that these libraries ask for.
target_compile_options(reelwright_exchange PRIVATE ${PICTURES_CFLAGS_OTHER} ${SOUND_CFLAGS_OTHER})
reelwright_optimise_lightly(reelwright_exchange)
reelwright_batch(reelwright_exchange 2)

reelwright_sources(editor_sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM editor_sources ${exchange_sources})
reelwright_add_mocs(editor_sources)
add_library(reelwright_editor STATIC ${editor_sources})
reelwright_source_target(reelwright_editor)
target_link_libraries(reelwright_editor PUBLIC reelwright_exchange reelwright_playerplugin Qt6::Widgets Qt6::QuickWidgets)
target_precompile_headers(reelwright_editor PRIVATE ${standard_headers} <QtWidgets>)
reelwright_optimise_lightly(reelwright_editor)
reelwright_batch(reelwright_editor 4)
# It calls templates that other files specialise.
set_source_files_properties(features/bonus_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
