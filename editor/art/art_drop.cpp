#include "editor/art/art_drop.h"

#include "editor/art/import_dialog.h"
#include "editor/exchange/intake/animated_file.h"
#include "editor/exchange/intake/atlas.h"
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

void takeIn(QWidget *parent, Document &document, const Intake &intake)
{
    IntakeOutcome outcome;
    if (!runWithProgress(parent, qs(tr("Import art")),
                         [&, package = document.snapshot()](Job &job) { outcome = carryOut(intake, *package, job); }))
        return;
    document.edit(qs(tr("Import art")), [&](Package &package) { package = outcome.package; });
    QStringList replaced;
    for (size_t row = 0; row < intake.rows().size(); ++row) {
        if (outcome.changes[row] == Change::Replaced)
            replaced << intake.rows()[row].role.label;
    }
    if (!replaced.isEmpty())
        emit document.notice(qs(tr("Replaced with the new art: %1").arg(replaced.join("; ").toStdString())));
    else if (intake.remembers && std::ranges::count(outcome.changes, Change::Added) == 0)
        emit document.notice(qs(tr("The theme has all of this art already.")));
}

/// The role of what a single picture was dropped on; none for the empty canvas.
Role roleUnder(const Document &document, const IntakeRow &row, const DropTarget &target)
{
    using Kind = Role::Kind;
    const Part *part = document.layout().find(target.part);
    if (!target.symbol.empty() && row.piece->moves())
        return {Kind::Animation, target.symbol, row.role.kind == Kind::Animation ? row.role.key : "win"};
    if (!target.symbol.empty())
        return {Kind::Symbol, target.symbol, "image"};
    if (!part || !findSpec(part->schema(), "image"))
        return row.role.kind == Kind::Backdrop || (row.role.kind == Kind::Animation && row.piece->moves()) ? row.role
                                                                                                           : Role();
    if (part->id == "backdrop")
        return {Kind::Backdrop, keywordOf(document.layout().orientation), "image"};
    return {part->id == "reel-frame" ? Kind::ReelFrame : Kind::Part, part->id, "image"};
}

/// False if the artist must be asked where it goes.
bool dropOneFile(QWidget *parent, Document &document, Intake &intake, const DropTarget &target)
{
    const IntakeRow row = intake.rows().front();
    const ArtPiece &piece = *row.piece;
    if (const QString complaint = piece.problem.isEmpty() ? piece.warning : piece.problem; !complaint.isEmpty())
        emit document.notice(piece.name + ": " + complaint);
    if (!piece.problem.isEmpty())
        return true;
    const Role role = piece.kind == AssetKind::Picture ? roleUnder(document, row, target) : row.role;
    if (const std::string excess = whyNotJoined(piece, role ? role : Role{Role::Kind::Part}); !excess.empty()) {
        emit document.notice(piece.name + ": " + qs(excess));
    } else if (piece.kind == AssetKind::Font) {
        dropFont(document, piece.sources.front().file, document.layout().find(target.part));
    } else if (role) {
        intake.remembers = false;
        intake.pair(0, role);
        takeIn(parent, document, intake);
    } else if (piece.kind == AssetKind::Picture) {
        LooseFile file = stillOf(piece);
        if (!needsJoining(piece, {Role::Kind::Part})
            || runWithProgress(parent, qs(tr("Import art")), [&](Job &job) { file = animatedFileOf(piece, job); }))
            addPicturePart(document, file, target);
    } else {
        return false;
    }
    return true;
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
    return path.endsWith(".reel", Qt::CaseInsensitive)
           || (path.endsWith(".json", Qt::CaseInsensitive) && !isAtlasFile(path))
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
    std::optional<Intake> intake;
    if (!runWithProgress(parent, qs(tr("Reading the files")),
                         [&, package = document.snapshot(), theme = document.theme().id](Job &job) {
                             intake.emplace(paths, *package, theme, job);
                         }))
        return;
    if (intake->rows().empty()) {
        emit document.notice(qs(tr("There are no pictures, sounds or fonts in there.")));
        return;
    }
    const bool isOneFile = paths.size() == 1 && !QFileInfo(paths[0]).isDir() && intake->rows().size() == 1;
    if (isOneFile && dropOneFile(parent, document, *intake, target))
        return;
    if (ImportDialog(parent, document.snapshot(), *intake).exec() == QDialog::Accepted)
        takeIn(parent, document, *intake);
}

void importArtFolder(QWidget *parent, Document &document)
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(parent, qs(tr("A folder of pictures, sounds and fonts")));
        !folder.isEmpty())
        dropArt(parent, document, {folder}, {});
}

} // namespace rw
