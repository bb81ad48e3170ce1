#include "editor/art/art_drop.h"

#include "editor/art/pairing_dialog.h"
#include "editor/imports/table_commands.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace rw {
namespace {

void addPicturePart(Document &document, const LooseFile &file, const DropTarget &target)
{
    const QSizeF stage(document.layout().width, document.layout().height);
    QSizeF size = document.art().cache().naturalSize(file.asset).expandedTo({8, 8});
    if (size.width() > stage.width() || size.height() > stage.height())
        size.scale(stage, Qt::KeepAspectRatio);
    const Point middle{stage.width() / 2, stage.height() / 2};
    const bool fillsStage = size == stage;
    std::string id;
    document.editTheme(qs(tr("Add a picture")), [&](Theme &theme) {
        Properties properties = placeOf(
            Rect{0, 0, size.width(), size.height()}.centredOn(fillsStage ? middle : target.point.value_or(middle)));
        properties["image"] = addFile(theme, file);
        id = Arranger(theme, document.look(), document.layout())
                 .add({QFileInfo(file.name).completeBaseName().toStdString(), PartKind::Image, properties});
    });
    document.select({id});
}

void dropFont(Document &document, const LooseFile &file, const Part *part)
{
    document.editTheme(qs(tr("Change a font")), [&](Theme &theme) {
        const bool hasText = part && findSpec(part->schema(), "font");
        (hasText ? theme.part(part->id).properties : theme[Section::Stage])["font"] = addFile(theme, file);
    });
}

void fillSlots(Document &document, const std::vector<LooseFile> &files, const std::vector<ArtSlot> &targets)
{
    document.editTheme(qs(tr("Import art")), [&](Theme &theme) { fillSlots(theme, files, targets); });
}

} // namespace

QStringList droppedPaths(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

bool isMachinePath(const QString &path)
{
    return path.endsWith(".reel", Qt::CaseInsensitive) || path.endsWith(".json", Qt::CaseInsensitive)
           || QFileInfo::exists(path + "/machine.json");
}

std::vector<LooseFile> loadArt(QWidget *parent, Document &document, const QStringList &paths)
{
    LooseFiles loose;
    if (!runWithProgress(parent, qs(tr("Reading the files")), [&](Job &job) { loose = readLooseFiles(paths, job); }))
        return {};
    if (loose.files.empty() && loose.complaints.isEmpty())
        loose.complaints << qs(tr("There are no pictures, sounds or fonts in there."));
    if (!loose.complaints.isEmpty())
        emit document.notice(loose.complaints.join('\n'));
    return loose.files;
}

void dropArt(QWidget *parent, Document &document, const QStringList &paths, const DropTarget &target)
{
    if (std::ranges::all_of(paths, isTablePath)) {
        importTables(parent, document, paths);
        return;
    }
    const std::vector<LooseFile> files = loadArt(parent, document, paths);
    if (files.empty())
        return;
    const Part *part = document.layout().find(target.part);
    const bool single = paths.size() == 1 && !QFileInfo(paths[0]).isDir();
    std::vector<ArtSlot> targets = guessSlots(files, document.machine(), document.look(), document.layout());
    if (single && files[0].kind == AssetKind::Font) {
        dropFont(document, files[0], part);
        return;
    }
    if (single && files[0].kind == AssetKind::Picture) {
        if (!target.symbol.empty())
            fillSlots(document, files, {{ArtSlot::Kind::Symbol, target.symbol, "image"}});
        else if (part && findSpec(part->schema(), "image"))
            fillSlots(document, files, {{ArtSlot::Kind::Part, part->id, "image"}});
        else if (targets[0].id == "backdrop")
            fillSlots(document, files, targets);
        else
            addPicturePart(document, files[0], target);
        return;
    }
    if (std::ranges::count(targets, ArtSlot()) > 0) {
        PairingDialog dialog(parent, document, files, targets);
        if (dialog.exec() != QDialog::Accepted)
            return;
        targets = dialog.targets();
    }
    fillSlots(document, files, targets);
}

void importArtFolder(QWidget *parent, Document &document)
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(parent, qs(tr("A folder of pictures, sounds and fonts")));
        !folder.isEmpty())
        dropArt(parent, document, {folder}, {});
}

} // namespace rw
