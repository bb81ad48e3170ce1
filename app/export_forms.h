#pragma once

#include "app/command.h"

namespace rw {

/// One value of `export --to`.
struct ExportForm {
    std::string name;
    /// Those that it takes besides --to, -o and --json. Forms may share one.
    std::vector<Option> options;
    /// Gives the exit status, or throws Error.
    int (*run)(const Arguments &arguments) = nullptr;
    bool takesSeveralMachines = false;
};

/// A static one of these in a form's file adds it to `export`. `order` places it in the help.
struct ExportFormRegistration {
    ExportFormRegistration(int order, ExportForm (*describe)());
};

std::vector<ExportForm> allExportForms();

} // namespace rw
