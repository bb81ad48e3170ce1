# Commands register themselves, so an executable has those whose files it links.
function(reelwright_program target name main)
    add_executable(${target} mains/${main}.cpp ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
    reelwright_source_target(${target})
    reelwright_optimise_lightly(${target})
    target_link_libraries(${target} PRIVATE reelwright_app reelwright_machines)
    add_dependencies(reelwright ${target})
endfunction()

function(reelwright_app_library target type like)
    add_library(${target} ${type} ${ARGN})
    reelwright_share_header(${target} ${like})
    reelwright_source_target(${target})
    reelwright_optimise_lightly(${target})
    reelwright_batch(${target} 1)
endfunction()

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp *.h)
reelwright_app_library(reelwright_app STATIC reelwright_core ${app_sources})
target_compile_definitions(reelwright_app PUBLIC REELWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(reelwright_app PUBLIC reelwright_core)

reelwright_sources(command_sources commands)
if(REELWRIGHT_GUI)
    # It then decodes the art too.
    list(FILTER command_sources EXCLUDE REGEX "/check\\.cpp$")
endif()
reelwright_app_library(reelwright_commands OBJECT reelwright_core ${command_sources})
target_link_libraries(reelwright_commands PUBLIC reelwright_app)

if(REELWRIGHT_GUI)
    reelwright_sources(play_sources play)
    reelwright_app_library(reelwright_play OBJECT reelwright_core ${play_sources})
    target_link_libraries(reelwright_play
        PUBLIC reelwright_app reelwright_player reelwright_translations Qt6::Widgets)

    reelwright_sources(gui_sources gui)
    reelwright_app_library(reelwright_gui_commands OBJECT reelwright_editor ${gui_sources} commands/check.cpp)
    target_compile_definitions(reelwright_gui_commands PRIVATE REELWRIGHT_GUI)
    target_link_libraries(reelwright_gui_commands PUBLIC reelwright_app reelwright_editor)

    # It links no GUI library, so that it starts quickly, and hands the commands that draw to reelwright-studio.
    reelwright_program(reelwright_command reelwright handing_on)
    reelwright_program(reelwright_studio reelwright-studio plain)
    target_link_libraries(reelwright_studio PRIVATE reelwright_commands reelwright_play reelwright_gui_commands)
    reelwright_program(reelwright_arcade reelwright-player player)
    target_link_libraries(reelwright_arcade PRIVATE reelwright_play)
    add_subdirectory(game)
    add_subdirectory(packaging)
else()
    reelwright_program(reelwright_command reelwright plain)
endif()
target_link_libraries(reelwright_command PRIVATE reelwright_commands)
