# The maths, with no Qt.
reelwright_sources(maths_sources base machine rules features analysis)
add_library(reelwright_maths STATIC ${maths_sources})
reelwright_source_target(reelwright_maths)
target_link_libraries(reelwright_maths PUBLIC PkgConfig::GMP Threads::Threads)
# Only Highway's headers are used.
target_include_directories(reelwright_maths SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIRS})
target_precompile_headers(reelwright_maths PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <string> <variant> <vector> <gmpxx.h>)

# Themes, files and the books, with no GUI.
reelwright_sources(core_sources theme formats cabinet)
add_library(reelwright_core STATIC ${core_sources})
reelwright_source_target(reelwright_core)
target_link_libraries(reelwright_core PUBLIC reelwright_maths Qt6::Core
    PRIVATE Qt6::Sql nlohmann_json::nlohmann_json PkgConfig::LIBZIP PkgConfig::LUA)
target_precompile_headers(reelwright_core PRIVATE <algorithm> <map> <variant> <QDir> <QString>)
