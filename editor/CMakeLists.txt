reelwright_sources(editor_sources .)
add_library(reelwright_editor STATIC ${editor_sources})
set_target_properties(reelwright_editor PROPERTIES AUTOMOC ON)
reelwright_source_target(reelwright_editor)
target_link_libraries(reelwright_editor PUBLIC reelwright_player reelwright_playerplugin Qt6::Widgets Qt6::QuickWidgets
    PRIVATE PkgConfig::XLSXWRITER)
target_precompile_headers(reelwright_editor PRIVATE ${standard_headers} <QtWidgets>)
reelwright_optimise_lightly(reelwright_editor)
reelwright_batch(reelwright_editor 12)
# It calls templates that the files after it specialise.
set_source_files_properties(bonuses/bonus_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
