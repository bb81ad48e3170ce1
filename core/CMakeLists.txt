# The maths, with no Qt. Only the folders that hold its inner loops are worth the time that -O2 takes to compile.
reelwright_sources(loop_sources base rules features/minefield analysis/compiled analysis/engine analysis/judges
    analysis/law analysis/sample analysis/spin analysis/states analysis/tail analysis/work)
reelwright_sources(maths_sources machine features analysis)
list(REMOVE_ITEM maths_sources ${loop_sources})
add_library(reelwright_loops OBJECT ${loop_sources})
add_library(reelwright_maths STATIC $<TARGET_OBJECTS:reelwright_loops> ${maths_sources})
# Only the headers of Highway and of KISS FFT are used.
find_path(KISSFFT_INCLUDE_DIR kissfft/kissfft.hh REQUIRED)
foreach(target reelwright_loops reelwright_maths)
    reelwright_source_target(${target})
    target_link_libraries(${target} PUBLIC PkgConfig::GMP Threads::Threads)
    target_include_directories(${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIRS} ${KISSFFT_INCLUDE_DIR})
    target_precompile_headers(${target} PRIVATE ${standard_headers})
endforeach()
reelwright_optimise_plainly(reelwright_maths)
reelwright_batch(reelwright_loops 4)
reelwright_batch(reelwright_maths 3)
# It includes itself once for each instruction set.
set_source_files_properties(analysis/work/vectors.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It calls templates that other files specialise.
set_source_files_properties(features/bonus_kinds.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Themes, files and the books, with no GUI.
reelwright_sources(core_sources io theme formats cabinet interchange review proofs)
find_package(ICU REQUIRED COMPONENTS i18n uc)
add_library(reelwright_core STATIC ${core_sources})
reelwright_source_target(reelwright_core)
target_link_libraries(reelwright_core PUBLIC reelwright_maths Qt6::Core
    PRIVATE Qt6::Sql ICU::i18n ICU::uc nlohmann_json::nlohmann_json PkgConfig::LIBZIP PkgConfig::ZSTD)
target_precompile_headers(reelwright_core PRIVATE ${standard_headers} <QDir> <QRegularExpression>)
add_dependencies(reelwright_core reelwright_lua)
reelwright_optimise_lightly(reelwright_core)
reelwright_batch(reelwright_core 4)
# Each frame of the player, and of a drag, reads it thousands of times.
set_source_files_properties(theme/property_map.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
# It calls templates that other files specialise.
set_source_files_properties(formats/bonus_format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
