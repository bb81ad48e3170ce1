# Commands register themselves. Those under gui/ draw, and are left out of a build of the core alone.
file(GLOB app_sources CONFIGURE_DEPENDS *.cpp *.h commands/*.cpp)
add_executable(reelwright ${app_sources})
reelwright_source_target(reelwright)
target_compile_definitions(reelwright PRIVATE REELWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(reelwright PRIVATE reelwright_core reelwright_machines)
target_precompile_headers(reelwright PRIVATE <algorithm> <iostream> <map> <variant> <QCoreApplication> <QDir> <gmpxx.h>)

if(REELWRIGHT_GUI)
    reelwright_sources(gui_sources gui)
    target_sources(reelwright PRIVATE ${gui_sources})
    target_compile_definitions(reelwright PRIVATE REELWRIGHT_GUI)
    target_link_libraries(reelwright PRIVATE reelwright_editor reelwright_translations)
endif()
