#include "app/target_machine.h"

#include "core/base/text.h"

namespace rw {

PackageFile machineToChange(const QString &machine, const std::string &edition)
{
    PackageFile target = readPackage(machine, edition);
    if (target.kind == FileSource::Kind::Bundled)
        throw Error(
            tr("%1 is a bundled machine, which cannot be changed; copy it with: reelwright new DIR --template %1")
                .arg(target.location.toStdString()));
    if (!target.machineFile.readWhole)
        throw FaultsError(target.machineFile.faults);
    if (!target.themeFaults.empty())
        throw FaultsError(target.themeFaults);
    return target;
}

} // namespace rw
