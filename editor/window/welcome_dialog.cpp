#include "editor/window/welcome_dialog.h"

#include "core/formats/package_file.h"
#include "core/formats/templates.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"
#include "qml/player/player_window.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr QSize thumbnailSize(224, 126);
constexpr int perRow = 3;
const QString atStartKey = QStringLiteral("preferences/welcome");

} // namespace

bool WelcomeDialog::showsAtStart()
{
    return QSettings().value(atStartKey, true).toBool();
}

WelcomeDialog::WelcomeDialog(QWidget *parent, const QStringList &recentFiles)
    : QDialog(parent)
{
    setWindowTitle(tr("Welcome to Reelwright"));
    m_pool.setMaxThreadCount(1);
    auto *column = new QVBoxLayout(this);
    if (!recentFiles.isEmpty())
        addShelf("recent", tr("Carry on with a recent machine"), recentFiles, false);
    addShelf("templates", tr("Start a new machine from a template"), templateIds(), true);

    auto *atStart = new QCheckBox(tr("Show this at the start"));
    atStart->setChecked(showsAtStart());
    connect(atStart, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue(atStartKey, on); });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("Open another…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        accept();
        emit otherMachineWanted();
    });
    column->addWidget(sideBySide({atStart, buttons}));
}

WelcomeDialog::~WelcomeDialog()
{
    m_pool.clear();
    m_pool.waitForDone();
}

QListWidget *WelcomeDialog::addShelf(const QString &name, const QString &heading, const QStringList &entries,
                                     bool areTemplates)
{
    const QSize cell = thumbnailSize + QSize(20, 34);
    auto *shelf = new QListWidget;
    shelf->setObjectName(name);
    shelf->setViewMode(QListView::IconMode);
    shelf->setMovement(QListView::Static);
    shelf->setResizeMode(QListView::Adjust);
    shelf->setIconSize(thumbnailSize);
    shelf->setGridSize(cell);
    shelf->setMinimumSize(cell.width() * perRow + 24, cell.height() * (areTemplates ? 2 : 1) + 8);
    QPixmap waiting(thumbnailSize);
    waiting.fill(palette().button().color());
    for (const QString &entry : entries) {
        auto *item = new QListWidgetItem(waiting, QFileInfo(entry).fileName(), shelf);
        item->setToolTip("<nobr>" + entry.toHtmlEscaped());
        loadThumbnail(item, entry, areTemplates);
    }
    const auto choose = [this, entries, areTemplates](const QModelIndex &index) {
        if (!isVisible())
            return;
        accept();
        areTemplates ? emit templateChosen(entries[index.row()]) : emit machineChosen(entries[index.row()]);
    };
    connect(shelf, &QListWidget::clicked, this, choose);
    connect(shelf, &QListWidget::activated, this, choose);
    auto *label = new QLabel(heading);
    label->setStyleSheet("font-weight: bold; color: palette(link)");
    layout()->addWidget(label);
    layout()->addWidget(shelf);
    return shelf;
}

void WelcomeDialog::loadThumbnail(QListWidgetItem *item, const QString &entry, bool isTemplate)
{
    m_pool.start([this, item, entry, isTemplate] {
        try {
            // The stage can be drawn only on the UI thread; waiting in between lets that thread take input.
            const Package package = isTemplate ? loadTemplate(entry) : readPackage(entry).package;
            QThread::msleep(60);
            QMetaObject::invokeMethod(
                this,
                [item, package] {
                    item->setText(qs(package.machine.name));
                    item->setIcon(QPixmap::fromImage(renderScreen(package, {}, "game", {}, thumbnailSize * 2)));
                },
                Qt::QueuedConnection);
        } catch (const Error &) {
            QMetaObject::invokeMethod(this, [item] { item->setIcon(icon("warning")); }, Qt::QueuedConnection);
        }
    });
}

} // namespace rw
