# The maths, with no Qt.
reelwright_sources(maths_sources base machine rules features analysis)
add_library(reelwright_maths STATIC ${maths_sources})
reelwright_source_target(reelwright_maths)
target_link_libraries(reelwright_maths PUBLIC PkgConfig::GMP Threads::Threads)
# Only the headers of Highway and of KISS FFT are used.
find_path(KISSFFT_INCLUDE_DIR kissfft/kissfft.hh REQUIRED)
target_include_directories(reelwright_maths SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIRS} ${KISSFFT_INCLUDE_DIR})
target_precompile_headers(reelwright_maths PRIVATE ${standard_headers})
# Otherwise -fPIC keeps the compiler from inlining any function that other files can call.
target_compile_options(reelwright_maths PRIVATE -fno-semantic-interposition)
reelwright_batch(reelwright_maths 8)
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
