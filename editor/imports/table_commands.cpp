#include "editor/imports/table_commands.h"

#include "core/interchange/tables/table_export.h"
#include "editor/imports/table_dialog.h"
#include "editor/imports/table_settings_form.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>

namespace rw {
namespace {

void offer(QWidget *parent, Document &document, const std::function<TableFile()> &load, std::optional<TableKind> kind)
{
    std::optional<TableFile> file;
    if (runWithProgress(parent, qs(tr("Reading the table")), [&](Job & /*job*/) {
            file = load();
            kind = kind ? kind : file->likelyKind();
        }))
        TableDialog(parent, document, *file, *kind).exec();
}

std::optional<TableKind> kindOfPanel(const QWidget *widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (widget->inherits("rw::PaysPanel") || widget->inherits("rw::LinesPanel"))
            return widget->inherits("rw::PaysPanel") ? TableKind::Pays : TableKind::Lines;
    }
    return std::nullopt;
}

class PasteCatcher final : public QObject
{
public:
    PasteCatcher(QWidget &window, Document &document)
        : QObject(&window)
        , m_window(window)
        , m_document(document)
    {
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)
            || clipboardColumns() < 2)
            return false;
        pasteTable(&m_window, m_document, kindOfPanel(m_window.focusWidget()));
        return true;
    }

private:
    QWidget &m_window;
    Document &m_document;
};

} // namespace

bool isTablePath(const QString &path)
{
    static const QStringList endings{"csv", "tsv", "tab", "txt", "md", "xlsx", "xlsm", "xlsb", "xls", "ods"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

void importTables(QWidget *parent, Document &document, const QStringList &paths)
{
    for (const QString &path : paths) {
        const auto load = [&] {
            try {
                return TableFile(QFileInfo(path).fileName(), readFile(path, largestTableBytes));
            } catch (const Error &error) {
                throw Error(path.toStdString() + ": " + error.what());
            }
        };
        offer(parent, document, load, {});
    }
}

void chooseAndImportTable(QWidget *parent, Document &document)
{
    if (const QString path = chooseTableFile(parent, qs(tr("Import a table"))); !path.isEmpty())
        importTables(parent, document, {path});
}

int clipboardColumns()
{
    const QString text = QGuiApplication::clipboard()->text().left(1 << 16);
    qsizetype most = 0;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts))
        most = std::max(most, 1 + std::max({line.count('\t'), line.count(';'), line.count(',')}));
    return int(most);
}

void pasteTable(QWidget *parent, Document &document, std::optional<TableKind> kind)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        emit document.notice(qs(tr("The clipboard holds no cells. Copy them in a spreadsheet first.")));
    else
        offer(parent, document, [&] { return TableFile({}, text.toStdString()); }, kind);
}

void acceptPastedTables(QWidget &window, Document &document)
{
    window.installEventFilter(new PasteCatcher(window, document));
}

void chooseAndExportTables(QWidget *parent, Document &document)
{
    const QString title = qs(tr("Export tables as CSV"));
    QSettings settings;
    const QString folder =
        QFileDialog::getExistingDirectory(parent, title, settings.value("session/tableFolder").toString());
    if (folder.isEmpty())
        return;
    settings.setValue("session/tableFolder", folder);
    const Document::Snapshot snapshot = document.snapshot();
    QStringList names;
    for (const auto &[name, bytes] : machineTables(snapshot->machine)) {
        if (QDir(folder).exists(name))
            names << name;
    }
    if (!names.isEmpty()
        && ask(parent, QMessageBox::Question, title,
               qs(tr("Replace what the folder has already: %1?").arg(names.join(", ").toStdString())),
               QMessageBox::Yes | QMessageBox::Cancel)
               != QMessageBox::Yes)
        return;
    if (runWithProgress(parent, title, [&](Job & /*job*/) { names = exportTables(snapshot->machine, folder, true); }))
        emit document.notice(qs(tr("Wrote %1 to %2.").arg(names.join(", ").toStdString(), folder.toStdString())));
}

} // namespace rw
