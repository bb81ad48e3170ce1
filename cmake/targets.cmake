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

# The include root, and the options and warnings of all of the source.
function(reelwright_source_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # Otherwise -fPIC keeps the compiler from inlining, or seeing into, any function that other files can call.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow=local -Wno-missing-field-initializers
        # GCC 12 reports overlaps and overflows inside std::string's own operator+ (GCC bug 105329), and takes every
        # file of a batch for a header.
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-subobject-linkage>"
        $<$<BOOL:${REELWRIGHT_WERROR}>:-Werror>)
endfunction()

# Compiles the files of a target in so many batches. Each batch pays once for the headers and templates that its files
# share, so fewer make a first build quicker, and a rebuild after one edit slower.
function(reelwright_batch target batches)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(LENGTH sources files)
    if(REELWRIGHT_SANITIZE AND batches GREATER 2)
        # Nobody edits in that build.
        set(batches 2)
    endif()
    math(EXPR size "(${files} + ${batches} - 1) / ${batches}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${REELWRIGHT_BATCHES} UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# Adds to a list of sources what moc makes of its headers, each next to its header and so in the same batch, and lists
# moc's JSON descriptions in `moc_descriptions`. Unlike AUTOMOC it gives moc no include paths, which take nearly all of
# its time, but only the header with the macros of QML.
function(reelwright_add_mocs sources)
    get_target_property(folders Qt6::QmlIntegration INTERFACE_INCLUDE_DIRECTORIES)
    find_file(QML_MACROS_HEADER qqmlintegration.h HINTS ${folders} REQUIRED)
    set(all)
    set(descriptions)
    foreach(source IN LISTS ${sources})
        list(APPEND all ${source})
        if(source MATCHES "\\.h$")
            cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
            string(MAKE_C_IDENTIFIER ${name} name)
            set(made ${CMAKE_CURRENT_BINARY_DIR}/moc_${name}.cpp)
            add_custom_command(OUTPUT ${made} ${made}.json DEPENDS ${source} VERBATIM
                COMMAND Qt6::moc --no-notes --output-json --include ${QML_MACROS_HEADER} ${source} -o ${made})
            list(APPEND all ${made})
            list(APPEND descriptions ${made}.json)
        endif()
    endforeach()
    set(${sources} ${all} PARENT_SCOPE)
    set(moc_descriptions ${descriptions} PARENT_SCOPE)
endfunction()

# Borrows the precompiled header of `like`, which must be optimised alike: GCC takes some options from the header.
function(reelwright_share_header target like)
    target_precompile_headers(${target} REUSE_FROM ${like})
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${like},COMPILE_DEFINITIONS>)
endfunction()

# For code outside the inner loops. It still inlines, and compiles in about 0.6 of the time.
function(reelwright_optimise_plainly target)
    set(costly_passes -fno-tree-dominator-opts -fno-thread-jumps -fno-tree-pta -fno-ipa-modref -fno-forward-propagate
        -fno-cprop-registers -fno-dse -fno-inline-functions-called-once)
    target_compile_options(${target} PRIVATE
        "$<$<CONFIG:Release>:-O1;$<$<CXX_COMPILER_ID:GNU>:${costly_passes}>>")
endfunction()

# For code that waits on people, files and Qt. It compiles in about half the time of -O2.
function(reelwright_optimise_lightly target)
    reelwright_optimise_plainly(${target})
    set(costly_passes -fno-tree-fre -fno-guess-branch-probability -fno-tree-copy-prop -fno-shrink-wrap
        -fno-reorder-blocks -fno-compare-elim -fno-ipa-reference)
    target_compile_options(${target} PRIVATE
        "$<$<CONFIG:Release>:-Og;$<$<CXX_COMPILER_ID:GNU>:${costly_passes}>>")
endfunction()
