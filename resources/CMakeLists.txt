if(QT_FEATURE_zstd)
    # The default takes ten times as long, to save 1.5%.
    set(compression --compress-algo zstd --compress 9)
endif()

# Compiles the files under the given folders into `target`, as :/FOLDER/...
function(reelwright_resources target)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    set(entries)
    foreach(file IN LISTS files)
        string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
    endforeach()
    file(CONFIGURE OUTPUT ${target}.qrc CONTENT "<RCC><qresource prefix=\"/\">\n${entries}</qresource></RCC>\n")
    # This way the bytes go straight into an object, and not through the compiler.
    qt_add_big_resources(object ${CMAKE_CURRENT_BINARY_DIR}/${target}.qrc OPTIONS ${compression})
    add_custom_target(${target}_object DEPENDS ${object})
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${object} Qt6::Core)
    add_dependencies(${target} ${target}_object)
endfunction()

reelwright_resources(reelwright_machines machines templates scripts figures schemas)
include(GNUInstallDirs)
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/reelwright)
if(REELWRIGHT_GUI)
    reelwright_resources(reelwright_art fonts icons sounds luanti)
endif()
