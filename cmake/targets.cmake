# What the targets of all folders have in common.

# Each precompiled header starts with these. None holds a header of the project, so that no edit rebuilds one.
set(standard_headers <algorithm> <atomic> <bitset> <cmath> <deque> <functional> <map> <memory> <numeric> <optional>
    <set> <span> <string> <unordered_map> <variant> <vector> <gmpxx.h>)

# Lists the C++ files under the given folders, so that adding a file needs no edit to the build.
function(reelwright_sources result)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# The include root and the warnings that all of the source is held to.
function(reelwright_source_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow=local -Wno-missing-field-initializers
        # GCC 12 reports overlaps and overflows inside std::string's own operator+ (GCC bug 105329), and takes every
        # file of a batch for a header.
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-subobject-linkage>"
        $<$<BOOL:${REELWRIGHT_WERROR}>:-Werror>)
endfunction()

# Compiles files together, at most `size` at a time. Larger batches make a first build quicker, and a rebuild after one
# edit slower. A large folder is cut evenly and small ones share a batch, so a new file leaves most batches as they were.
function(reelwright_batch target size)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${REELWRIGHT_BATCHES} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    set(folders)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
        if(NOT generated)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${folder} folder)
            list(APPEND folders ${folder})
            list(APPEND in_${folder} ${source})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set(room 0)
    foreach(folder IN LISTS folders)
        list(LENGTH in_${folder} files)
        if(files GREATER size)
            set(index 0)
            foreach(source IN LISTS in_${folder})
                math(EXPR batch "${index} * ((${files} + ${size} - 1) / ${size}) / ${files}")
                set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${batch})
                math(EXPR index "${index} + 1")
            endforeach()
        else()
            if(files GREATER room)
                set(shared ${folder})
                set(room ${size})
            endif()
            set_source_files_properties(${in_${folder}} PROPERTIES UNITY_GROUP ${shared})
            math(EXPR room "${room} - ${files}")
        endif()
    endforeach()
endfunction()

# Borrows the precompiled header of `like`.
function(reelwright_share_header target like)
    target_precompile_headers(${target} REUSE_FROM ${like})
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${like},COMPILE_DEFINITIONS>)
endfunction()

# For code that waits on people, files and Qt. It compiles in about two thirds of the time of -O1.
function(reelwright_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endfunction()
