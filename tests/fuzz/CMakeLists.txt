# A libFuzzer target for each *_fuzz.cpp. Each compiles only the files that its "// Needs:" lines name,
# and links the targets on its "// Links:" line.
# Before version 16, clang cannot compile libstdc++'s ranges.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "REELWRIGHT_FUZZ needs clang 16 or newer: add -DCMAKE_CXX_COMPILER=clang++-19")
endif()

find_package(ICU REQUIRED COMPONENTS i18n uc)
add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(STRINGS ${source} needs REGEX "^// Needs: ")
    string(REGEX MATCHALL "[a-z_/]+\\.cpp" needs "${needs}")
    list(TRANSFORM needs PREPEND ${PROJECT_SOURCE_DIR}/)
    add_executable(${name} ${source} ${needs})
    add_dependencies(fuzzers ${name})
    reelwright_source_target(${name})
    reelwright_batch(${name} 1)
    file(STRINGS ${source} links REGEX "^// Links: ")
    string(REGEX MATCHALL "[A-Za-z0-9]+::[A-Za-z0-9]+" links "${links}")
    target_link_libraries(${name} PRIVATE PkgConfig::GMP ${links})
    target_compile_options(${name} PRIVATE "$<$<CONFIG:Release>:-O1;-g>"
        -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
        -D_GLIBCXX_ASSERTIONS -Wno-unknown-warning-option)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
