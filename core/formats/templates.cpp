#include "core/formats/templates.h"

#include "core/formats/package_file.h"

#include <QDir>

namespace rw {

QStringList templateIds()
{
    return QDir(":/templates").entryList(QDir::Dirs, QDir::Name) + bundledMachineIds();
}

Package loadTemplate(const QString &id)
{
    std::vector<std::string> ids;
    for (const QString &each : templateIds())
        ids.push_back(each.toStdString());
    if (!templateIds().contains(id))
        throw Error(tr("there is no template %1 among %2").arg(inQuotes(id.toStdString()), joined(ids, ", "))
                    + didYouMean(id.toStdString(), ids));
    return loadPackage(bundledMachineIds().contains(id) ? bundledMachinePath(id) : ":/templates/" + id);
}

} // namespace rw
