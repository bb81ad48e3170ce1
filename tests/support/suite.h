#pragma once

#include <QObject>

#include <memory>
#include <source_location>

namespace rw::test {

void addSuite(const char *file, std::unique_ptr<QObject> (*make)());

/// A static one of these in NAME_test.cpp adds the class to its test program, under the name of that file.
template <typename Tests>
struct Suite {
    explicit Suite(std::source_location place = std::source_location::current())
    {
        addSuite(place.file_name(), []() -> std::unique_ptr<QObject> { return std::make_unique<Tests>(); });
    }
};

/// Runs the suite that the application's first argument names. The other arguments go to QtTest.
int runSuite();

} // namespace rw::test
