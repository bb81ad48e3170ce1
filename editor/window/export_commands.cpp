#include "editor/window/export_commands.h"

#include "core/formats/package_saving.h"
#include "core/io/file_writing.h"
#include "editor/document/analyst.h"
#include "editor/exchange/layout_guide.h"
#include "editor/exchange/report/par_sheet.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/file_commands.h"
#include "qml/art/words.h"

#include <QBuffer>

namespace rw {

void chooseAndExportBundle(QWidget *window, const Document &document, const Storage &storage)
{
    const QString title = qs(tr("Export a bundle"));
    const QString file = chooseTarget(window, document.machine(), title, qs(tr("Bundles (*.reel)")), "reel");
    if (file.isEmpty())
        return;
    std::vector<std::string> leftOut;
    runWithProgress(window, qs(tr("Exporting")),
                    [&, snapshot = document.snapshot(), origin = storage.location()](Job & /*job*/) {
                        leftOut = exportBundle(*snapshot, origin, file);
                    });
    if (!leftOut.empty())
        ask(window, QMessageBox::Information, title,
            qs(tr("The bundle was written. These files were left out, as the machine does not name them:") + "\n\n"
               + joined(leftOut, "\n")));
}

void chooseAndExportLayoutGuide(QWidget *window, const Document &document)
{
    const QString file =
        chooseTarget(window, document.machine(), qs(tr("Export a layout guide")), qs(tr("Pictures (*.png)")), "png");
    if (file.isEmpty())
        return;
    runWithProgress(window, qs(tr("Exporting")),
                    [file, guide = layoutGuide(document.machine(), document.layout())](Job & /*job*/) {
                        QBuffer png;
                        guide.save(&png, "png");
                        writeFileAtomically(file, {png.data().constData(), size_t(png.size())});
                    });
}

void chooseAndExportParSheet(QWidget *window, const Document &document, const Analyst &analyst)
{
    const QString file = chooseTarget(window, document.machine(), qs(tr("Export a PAR sheet")),
                                      qs(tr("Spreadsheet (*.xlsx);;PDF document (*.pdf);;Web page (*.html)")), "xlsx");
    if (file.isEmpty())
        return;
    runWithProgress(window, qs(tr("Working out the PAR sheet")),
                    [file, wager = analyst.findings().wager, thresholds = analyst.thresholds(),
                     snapshot = document.snapshot()](Job &job) {
                        writeParSheet(snapshot->machine, wager, file, job, thresholds,
                                      {snapshot->edition(), everyEdition(*snapshot)});
                    });
}

} // namespace rw
