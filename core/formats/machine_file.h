#pragma once

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/io/json_parser.h"
#include "core/theme/package.h"

namespace rw {

/// A machine.json as far as it could be read.
struct MachineFile {
    /// Absent if the file is not JSON, is no machine, or is of a newer format.
    std::optional<Machine> machine;
    /// Every error of form and of meaning.
    Faults faults;
    /// False if some of the file has no place in `machine`, so that saving over it would lose that.
    bool readWhole = false;
    std::shared_ptr<const JsonFile> json;
    std::string fileName;
    std::vector<Edition> editions;

    /// Unless `id` is empty, makes `machine` and `faults` that edition's. Throws Error if there is no such edition.
    void useEdition(const std::string &id);
    /// Gives faults found later this file's name and their lines in it.
    Faults placed(Faults found) const;
};

/// Several faults as one exception; what() has a line for each.
class FaultsError : public Error
{
public:
    explicit FaultsError(Faults found);
    Faults faults;
};

MachineFile parseMachine(std::string_view bytes, const std::string &fileName = "machine.json");
MachineFile readMachine(const FileSource &source);
/// A machine that is free of errors, from wherever openSource() takes it. Throws Error.
Machine loadMachine(const QString &machine, const std::string &edition = {});

/// The text to save. With the file that it was read from, only what was edited changes.
std::string machineText(const Machine &machine, const JsonFile *original = nullptr,
                        const std::vector<Edition> &editions = {});

} // namespace rw
