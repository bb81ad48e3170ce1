#include "editor/share/game_dialog.h"

#include "core/analysis/analyser.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/machine/validation.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/typing.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

namespace rw {
namespace {

constexpr auto gamesFolderKey = "session/games";
constexpr auto gameArchiveSuffix = ".tar.gz";
constexpr int gameThemeColumn = 1, gameEditionColumn = 2;

/// Throws Error for what `play` would refuse.
void requireFitForGame(const Package &package)
{
    const auto require = [&](Faults faults) {
        for (Fault &fault : faults)
            fault.file = fault.file.empty() ? package.machine.name : fault.file;
        if (hasErrors(faults))
            throw FaultsError(faults);
    };
    for (const EditionMaths &maths : everyEdition(package)) {
        if (maths.id == package.edition())
            require(maths.faults);
    }
    require(validate(package.machine));
    require(checkThemes(package));
    require(endlessFeatures(compileGame(package.machine, package.machine.defaultWager())));
}

QPushButton *gameDialogButton(const QString &name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

void GameDialog::run(QWidget *parent, Document &document)
{
    finishTyping();
    if (hasErrors(validate(document.machine())))
        ask(parent, QMessageBox::Warning, tr("Export a stand-alone game"),
            tr("Mend the errors listed under Faults first."));
    else
        GameDialog(parent, document).exec();
}

GameDialog::GameDialog(QWidget *parent, Document &document)
    : QDialog(parent)
    , m_document(document)
    , m_table(new QTableWidget(0, 3))
    , m_remove(gameDialogButton("remove", tr("&Remove")))
    , m_name(new QLineEdit)
    , m_form(new QComboBox)
    , m_path(new QLineEdit)
    , m_failure(new QLabel)
{
    setWindowTitle(tr("Export a stand-alone game"));
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(
        hintLabel(tr("It runs on a Linux desktop with nothing installed. Only the chosen theme and edition "
                     "go into it. Add more machines to make an arcade with a lobby.")));
    column->addWidget(makeMachineList(), 1);

    m_name->setObjectName("name");
    m_form->setObjectName("form");
    m_form->addItems({tr("One file to send (.tar.gz)"), tr("A folder, ready to run")});
    m_path->setObjectName("path");
    QPushButton *browseButton = gameDialogButton("browse", tr("Browse…"));
    auto *pathCaption = new QLabel(tr("&Save as"));
    pathCaption->setBuddy(m_path);
    auto *fields = new QFormLayout;
    fields->addRow(tr("&Name"), m_name);
    fields->addRow(tr("&Form"), m_form);
    fields->addRow(pathCaption, sideBySide({m_path, browseButton}));
    column->addLayout(fields);

    m_failure->setObjectName("failure");
    m_failure->setTextFormat(Qt::PlainText);
    m_failure->setWordWrap(true);
    setTextColour(*m_failure, errorColour());
    column->addWidget(m_failure);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *exportButton = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    exportButton->setObjectName("export");
    exportButton->setDefault(true);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &GameDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(browseButton, &QPushButton::clicked, this, &GameDialog::browse);
    connect(m_name, &QLineEdit::textEdited, this, &GameDialog::suggest);
    connect(m_form, &QComboBox::activated, this, &GameDialog::followForm);
    connect(m_path, &QLineEdit::textChanged, this, [this, exportButton] {
        m_failure->clear();
        m_form->setCurrentIndex(isGameArchive(typedPath()) ? 0 : 1);
        exportButton->setEnabled(!typedPath().isEmpty());
    });
    addMachine({*document.snapshot(), document.theme().id});
    m_path->setFocus();
    resize(680, 420);
}

QWidget *GameDialog::makeMachineList()
{
    m_table->setObjectName("machines");
    m_table->setHorizontalHeaderLabels({tr("Machine"), tr("Theme"), tr("Edition")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);

    QPushButton *add = gameDialogButton("add", tr("&Add a machine"));
    auto *menu = new QMenu(add);
    connect(menu->addAction(tr("From a file…")), &QAction::triggered, this, [this] {
        const QString file =
            QFileDialog::getOpenFileName(this, tr("Open a machine"), {}, tr("Machines (*.reel *.json)"));
        if (!file.isEmpty())
            readMachine(file);
    });
    menu->addSeparator();
    for (const QString &id : bundledMachineIds()) {
        connect(menu->addAction(qs(loadMachine(bundledMachinePath(id)).name)), &QAction::triggered, this,
                [this, id] { readMachine(bundledMachinePath(id)); });
    }
    add->setMenu(menu);
    connect(m_remove, &QPushButton::clicked, this, &GameDialog::removeMachine);

    auto *list = new QWidget;
    auto *grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->addWidget(m_table, 0, 0, 1, 3);
    grid->addWidget(add, 1, 0);
    grid->addWidget(m_remove, 1, 1);
    grid->setColumnStretch(2, 1);
    return list;
}

void GameDialog::addMachine(const GameMachine &machine)
{
    const Package &package = machine.package;
    auto *themes = new QComboBox;
    themes->setAccessibleName(tr("Theme"));
    for (const std::string &id : package.playableThemeIds())
        themes->addItem(qs(package.theme(id).title()), qs(id));
    // A free-spin skin may be the one that is being edited.
    const int chosen = themes->findData(qs(machine.themeId));
    themes->setCurrentIndex(chosen >= 0 ? chosen : std::max(0, themes->findData(qs(package.theme().id))));
    auto *editions = new QComboBox;
    editions->setAccessibleName(tr("Edition"));
    editions->addItem(tr("Its own maths"), QString());
    for (const std::string &id : editionIds(package))
        editions->addItem(qs(id), qs(id));
    editions->setCurrentIndex(std::max(0, editions->findData(qs(package.edition()))));

    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setItem(row, 0, new QTableWidgetItem(qs(package.machine.name)));
    m_table->setCellWidget(row, gameThemeColumn, themes);
    m_table->setCellWidget(row, gameEditionColumn, editions);
    m_table->selectRow(row);
    m_machines.push_back(machine);
    suggest();
}

void GameDialog::readMachine(const QString &machine)
{
    Package package;
    if (runWithProgress(this, tr("Open a machine"), [&](Job &) { package = loadPackage(machine); }))
        addMachine({std::move(package), {}});
}

void GameDialog::removeMachine()
{
    const int row = m_table->currentRow();
    if (row < 0)
        return;
    m_machines.erase(m_machines.begin() + row);
    m_table->removeRow(row);
    suggest();
}

void GameDialog::browse()
{
    const QFileInfo now(typedPath());
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder"), now.path());
    if (folder.isEmpty())
        return;
    m_path->setText(QDir(folder).filePath(now.fileName()));
    m_path->setModified(true);
}

void GameDialog::suggest()
{
    m_remove->setEnabled(m_machines.size() > 1);
    if (!m_name->isModified())
        m_name->setText(defaultGameName(m_machines));
    if (!m_path->isModified()) {
        const QDir folder(QSettings().value(gamesFolderKey, QDir::homePath()).toString());
        m_path->setText(
            folder.filePath(gameFileName(m_name->text()) + (m_form->currentIndex() == 0 ? gameArchiveSuffix : "")));
    }
}

void GameDialog::followForm()
{
    const bool wasTyped = m_path->isModified();
    const QString path = withoutArchiveEnding(QDir::cleanPath(typedPath()));
    m_path->setText(m_form->currentIndex() == 0 ? path + gameArchiveSuffix : path);
    m_path->setModified(wasTyped);
}

QString GameDialog::typedPath() const
{
    const QString text = m_path->text().trimmed();
    return text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

void GameDialog::write()
{
    const auto choice = [this](int row, int column) {
        return static_cast<QComboBox *>(m_table->cellWidget(row, column))->currentData().toString().toStdString();
    };
    GameExport request{m_machines, QDir::home().absoluteFilePath(typedPath()), m_name->text()};
    std::vector<std::string> editions;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        request.machines[size_t(row)].themeId = choice(row, gameThemeColumn);
        editions.push_back(choice(row, gameEditionColumn));
    }
    ExportedGame game;
    QString failure;
    const bool finished = runWithProgress(this, tr("Packing the game"), [&](Job &job) {
        try {
            for (size_t index = 0; index < editions.size(); ++index) {
                Package &package = request.machines[index].package;
                useEdition(package, editions[index]);
                checkFiles(package, job);
                requireFitForGame(package);
            }
            job.setProgress(0);
            game = exportGame(request, job);
        } catch (const Error &error) {
            constexpr int mostLines = 5;
            failure = qs(error.what()).section('\n', 0, mostLines - 1);
        }
    });
    m_failure->setText(failure);
    if (!finished || !failure.isEmpty())
        return;
    QSettings().setValue(gamesFolderKey, QFileInfo(QDir::cleanPath(request.path)).path());
    emit m_document.notice(tr("Exported to %1. To play, open “%2” in it.").arg(request.path, game.launcher));
    accept();
}

} // namespace rw
