# CPack runs this on the installed files before it packs them. The archive gets the libraries that the .deb depends on.
if(NOT CPACK_GENERATOR STREQUAL TGZ)
    return()
endif()
cmake_policy(VERSION 3.22)
include(${CPACK_REELWRIGHT_BUILD}/runtime_folders.cmake)
set(top ${CPACK_TEMPORARY_DIRECTORY})
set(runtime ${top}/lib/reelwright/runtime)
set(kit ${top}/lib/reelwright/game)

file(GLOB programs ${top}/bin/*)
gather_runtime(${runtime} fault PROGRAMS ${programs}
    PLUGINS iconengines/libqsvgicon imageformats/libqsvg imageformats/libqgif
        platforminputcontexts/libibusplatforminputcontextplugin)
if(fault)
    message(FATAL_ERROR "The archive cannot be made: ${fault}")
endif()
# An RPATH, unlike LD_LIBRARY_PATH, does not reach the programs that ours start.
foreach(program IN LISTS programs)
    execute_process(COMMAND patchelf --force-rpath --set-rpath $ORIGIN/../lib/reelwright/runtime/lib ${program}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(WRITE ${top}/bin/qt.conf "[Paths]\nPrefix = ../lib/reelwright/runtime/lib\n")
file(CREATE_LINK lib/reelwright/runtime/licences ${top}/licences SYMBOLIC)
file(CREATE_LINK bin/reelwright ${top}/reelwright SYMBOLIC)

# Games are then made from the archive's own libraries.
file(GLOB_RECURSE links RELATIVE ${kit} ${kit}/lib/*)
foreach(link IN LISTS links)
    if(IS_SYMLINK ${kit}/${link})
        if(NOT EXISTS ${runtime}/${link})
            message(FATAL_ERROR "A game needs ${link}, which the editor does not load")
        endif()
        cmake_path(GET link PARENT_PATH parent)
        file(RELATIVE_PATH target ${kit}/${parent} ${runtime}/${link})
        file(CREATE_LINK ${target} ${kit}/${link} SYMBOLIC)
    endif()
endforeach()
