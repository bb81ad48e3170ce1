# Compiles the files under the given folders into `target`, as :/FOLDER/...
function(reelwright_resources target)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    add_library(${target}_objects OBJECT)
    target_link_libraries(${target}_objects PRIVATE Qt6::Core)
    qt_add_resources(${target}_objects ${target} PREFIX / FILES ${files})
    # Linked as objects, since a linker would drop them from an archive.
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}_objects> Qt6::Core)
    add_dependencies(${target} ${target}_objects)
endfunction()

reelwright_resources(reelwright_machines machines templates scripts figures)
if(REELWRIGHT_GUI)
    reelwright_resources(reelwright_art fonts icons sounds luanti)
endif()
