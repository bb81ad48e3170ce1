#pragma once

#include "core/base/fault.h"
#include "core/io/json.h"
#include "core/machine/machine.h"

namespace rw {

class Field;

/// Reads all that has the right form and adds a fault for the rest. Whether it makes sense is for validate().
/// Gives nothing if the value is no machine at all, or of a newer format.
std::optional<Machine> machineFromJson(const Json &root, Faults &faults);

/// Adds what validate() finds, except where `faults` has an error of form: the stand-in there would only echo that.
void addFaultsOfMeaning(const Machine &machine, Faults &faults);

/// Leaves out what is at its default. Even a faulty machine reads back as it was.
Json machineToJson(const Machine &machine);

/// The keys that mathsChecksum() covers.
Json checksummedJson(const Machine &machine);

/// A list of pays with weights, as a wheel has.
std::vector<Wedge> readWedges(const Field &field);
Json wedgesJson(const std::vector<Wedge> &wedges);

} // namespace rw
