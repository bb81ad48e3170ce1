# `cmake --build build --target reelwright_translations_lupdate` refreshes the .ts files from the source.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE translatable CONFIGURE_DEPENDS
    ../app/*.cpp ../core/*.cpp ../core/*.h ../editor/*.cpp ../editor/*.h ../qml/*.cpp ../qml/*.h ../qml/*.qml)
add_library(reelwright_translations OBJECT)
target_link_libraries(reelwright_translations PRIVATE Qt6::Core)
qt_add_translations(reelwright_translations TS_FILES ${catalogues} SOURCES ${translatable}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR} LUPDATE_OPTIONS -pluralonly -no-obsolete -locations none
    LRELEASE_OPTIONS -silent)
