#include "editor/exchange/video/media_target.h"

#include "core/base/text.h"
#include "core/formats/package_saving.h"

#include <QFileInfo>

namespace rw {
namespace {

/// Whether a file that begins so is of the kind, and what to say if it is not.
std::pair<bool, Text> judgeMediaHead(const QString &ending, const QByteArray &head)
{
    if (ending == "mp4")
        return {head.mid(4, 4) == "ftyp", tr("%1: this already exists and is not an MP4 video; nothing was written")};
    if (ending == "webm")
        return {head.startsWith("\x1A\x45\xDF\xA3"),
                tr("%1: this already exists and is not a WebM video; nothing was written")};
    if (ending == "gif")
        return {head.startsWith("GIF8"), tr("%1: this already exists and is not a GIF; nothing was written")};
    if (ending == "html")
        return {head.toLower().contains("html"),
                tr("%1: this already exists and is not a web page; nothing was written")};
    return {head.startsWith("\x89PNG"), tr("%1: this already exists and is not a PNG picture; nothing was written")};
}

} // namespace

void requireReplaceableMedia(const QString &target, const QString &machine)
{
    const QFileInfo info(target);
    // The write would refuse it too, but only after all the work.
    if (info.exists() && !info.isFile())
        throw Error(tr("%1: cannot be written: %2").arg(target.toStdString(), tr("this is not a plain file")));
    if (info.size() == 0)
        return;
    QFile old(target);
    const auto [isSameKind, refusal] =
        judgeMediaHead(info.suffix().toLower(), old.open(QIODevice::ReadOnly) ? old.read(32) : QByteArray());
    if (!isSameKind)
        throw Error(refusal.arg(target.toStdString()));
    if (machine.isEmpty())
        return;
    const PackageFile file = readPackage(machine);
    for (const auto &[path, asset] : file.files) {
        if (isSamePlace(target, file.location + '/' + QString::fromStdString(path)))
            throw Error(tr("%1: the machine uses this picture; nothing was written").arg(target.toStdString()));
    }
}

} // namespace rw
