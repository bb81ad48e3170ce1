# The program in which an imported mod runs. It has no Qt, and is looked for beside whatever starts it.
pkg_check_modules(LUAJIT REQUIRED IMPORTED_TARGET luajit>=2.1)

file(GLOB scripts CONFIGURE_DEPENDS scripts/*.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(entries "")
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    file(READ ${script} text)
    string(APPEND entries "{\"${name}\", R\"script(${text})script\"},\n")
endforeach()
file(CONFIGURE OUTPUT scripts.inc CONTENT "@entries@" @ONLY)

add_executable(reelwright_lua main.cpp host.cpp host.h protocol.h)
set_target_properties(reelwright_lua PROPERTIES OUTPUT_NAME reelwright-lua)
reelwright_optimise_lightly(reelwright_lua)
reelwright_source_target(reelwright_lua)
target_include_directories(reelwright_lua PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(reelwright_lua PRIVATE PkgConfig::LUAJIT nlohmann_json::nlohmann_json)
if(REELWRIGHT_SANITIZE)
    # AddressSanitizer cannot run under a limit on the address space.
    target_compile_options(reelwright_lua PRIVATE -fno-sanitize=all)
    target_link_options(reelwright_lua PRIVATE -fno-sanitize=all)
endif()

include(GNUInstallDirs)
install(TARGETS reelwright_lua)
