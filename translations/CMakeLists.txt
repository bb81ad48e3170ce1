# `.ci/translations.py --update` refreshes the .ts files from the source; see docs/languages.md.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(reelwright_translations OBJECT)
target_link_libraries(reelwright_translations PRIVATE Qt6::Core)
qt_add_resources(reelwright_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
