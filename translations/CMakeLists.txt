# `.ci/translations.py --update` refreshes the .ts files from the source; see docs/languages.md.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(reelwright_translations_objects OBJECT)
target_link_libraries(reelwright_translations_objects PRIVATE Qt6::Core)
qt_add_resources(reelwright_translations_objects catalogues PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Linked as objects, since a linker would drop them from an archive.
add_library(reelwright_translations INTERFACE)
target_link_libraries(reelwright_translations INTERFACE $<TARGET_OBJECTS:reelwright_translations_objects> Qt6::Core)
add_dependencies(reelwright_translations reelwright_translations_objects)
