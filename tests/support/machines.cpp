#include "tests/support/machines.h"

#include "core/formats/machine_file.h"

namespace rw::test {

Machine machineWith(const std::string &members)
{
    const MachineFile file = parseMachine(R"({"format": 1, "name": "Test", )" + members + '}');
    if (!file.faults.empty())
        throw FaultsError(file.faults);
    return *file.machine;
}

} // namespace rw::test
