find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

set(test_seconds 300)
if(REELWRIGHT_SANITIZE)
    # Balancing is many times as slow under the sanitizers.
    set(test_seconds 900)
endif()

# One QtTest executable for each *_test.cpp under `folder`, linked to `support` and sharing its precompiled header.
function(reelwright_tests folder support)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        add_dependencies(${folder}_tests ${name})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name})
        set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT ${test_seconds} ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;XDG_CONFIG_HOME=${home}/config;XDG_CACHE_HOME=${home}/cache;XDG_DATA_HOME=${home}/data;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=${test_seconds}000")
    endforeach()
endfunction()

function(reelwright_test_support target folder)
    reelwright_sources(sources ${folder})
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${ARGN})
    # Tests are about behaviour, and compile much faster unoptimised.
    target_compile_options(${target} PUBLIC -O0)
endfunction()

reelwright_test_support(core_test_support support reelwright_core reelwright_machines Qt6::Test)
target_compile_definitions(core_test_support PUBLIC REELWRIGHT_EXECUTABLE="$<TARGET_FILE:reelwright>"
    REELWRIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(core_test_support PRIVATE <QTest> <QDir> <QTemporaryDir> <set> <variant> <gmpxx.h>)
reelwright_tests(core core_test_support)

if(REELWRIGHT_GUI)
    reelwright_test_support(ui_test_support ui_support core_test_support reelwright_editor)
    target_precompile_headers(ui_test_support PRIVATE <QTest> <QtWidgets> <QQuickItem> <set> <variant> <gmpxx.h>)
    target_link_libraries(ui_test_support INTERFACE $<TARGET_OBJECTS:reelwright_translations>)
    add_dependencies(ui_test_support reelwright_translations)
    reelwright_tests(app core_test_support)
    reelwright_tests(qml ui_test_support)
    reelwright_tests(editor ui_test_support)
endif()

# Benchmarks are built with the tests, and run by hand.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*_bench.cpp)
file(GLOB ui_benchmarks CONFIGURE_DEPENDS bench/ui/*_bench.cpp)
if(NOT REELWRIGHT_GUI)
    set(ui_benchmarks)
endif()
foreach(source IN LISTS benchmarks ui_benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE reelwright_core reelwright_machines)
    if(source IN_LIST ui_benchmarks)
        target_link_libraries(${name} PRIVATE ui_test_support)
    endif()
endforeach()
