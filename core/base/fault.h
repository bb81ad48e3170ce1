#pragma once

#include <string>
#include <vector>

namespace rw {

enum class Severity { Error, Warning };

/// One thing that is wrong with a machine or a theme, and where.
struct Fault {
    Severity severity = Severity::Error;
    /// Such as "pays[3].run"; empty where the fault has no place in the structure.
    std::string path;
    std::string message;
    std::string file;
    /// From 1; 0 where unknown.
    int line = 0;
    int column = 0;

    /// "machine.json: pays[3].run (line 12, column 5): message".
    std::string describe() const;
    bool operator==(const Fault &) const = default;
};

using Faults = std::vector<Fault>;

bool hasErrors(const Faults &faults);
/// Adds the fault. After 5,000 it adds one that says so, and then no more.
void addFault(Faults &faults, Fault fault);
bool isFull(const Faults &faults);

std::string keyPath(const std::string &parent, const std::string &key);
std::string indexPath(const std::string &parent, size_t index);
/// Whether `path` is `ancestor` or lies inside it.
bool isWithin(const std::string &path, const std::string &ancestor);
/// "; did you mean "x"?" for the nearest candidate, or nothing if there are none.
std::string didYouMean(const std::string &word, const std::vector<std::string> &candidates);

} // namespace rw
