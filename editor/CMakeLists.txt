reelwright_sources(editor_sources .)
add_library(reelwright_editor STATIC ${editor_sources})
set_target_properties(reelwright_editor PROPERTIES AUTOMOC ON)
reelwright_source_target(reelwright_editor)
target_link_libraries(reelwright_editor PUBLIC reelwright_player reelwright_playerplugin Qt6::Widgets Qt6::QuickWidgets
    PRIVATE PkgConfig::XLSXWRITER)
# Forms and menus gain nothing from the slower optimisations.
target_compile_options(reelwright_editor PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(reelwright_editor PRIVATE <QtWidgets> <bitset> <set> <variant> <gmpxx.h>)
