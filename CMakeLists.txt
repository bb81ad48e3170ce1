cmake_minimum_required(VERSION 3.22)
project(Reelwright VERSION 0.1.0 LANGUAGES CXX)

option(REELWRIGHT_GUI "Build the player, the editor and the executable; off builds the core alone" ON)
option(REELWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(REELWRIGHT_WERROR "Treat compiler warnings in the source as errors" OFF)
option(REELWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REELWRIGHT_FUZZ "Build the libFuzzer targets, with clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(REELWRIGHT_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(HIGHWAY REQUIRED libhwy>=1.0)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)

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
        # GCC 12 reports overlaps and overflows inside std::string's own operator+ (GCC bug 105329).
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow>"
        $<$<BOOL:${REELWRIGHT_WERROR}>:-Werror>)
endfunction()

add_subdirectory(core)
add_subdirectory(resources)
if(REELWRIGHT_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Qml Quick QuickWidgets Svg Multimedia LinguistTools)
    pkg_check_modules(XLSXWRITER REQUIRED IMPORTED_TARGET xlsxwriter)
    add_subdirectory(qml)
    add_subdirectory(editor)
    add_subdirectory(translations)
endif()
add_subdirectory(app)
if(REELWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(REELWRIGHT_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
