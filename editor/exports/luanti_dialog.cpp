#include "editor/exports/luanti_dialog.h"

#include "core/interchange/luanti/luanti_text.h"
#include "core/interchange/luanti/mod_script.h"
#include "core/machine/validation.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/message_list.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace rw {
namespace {

const QString engineKey = QStringLiteral("session/minislotsEngine");

QString parentKey(bool isGame)
{
    return isGame ? "session/luantiGames" : "session/luantiMods";
}

QString typedFolder(const QLineEdit &field)
{
    const QString text = QDir::fromNativeSeparators(field.text().trimmed());
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

QLabel *plainLabel(const QString &name, const QString &text)
{
    auto *label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

void LuantiDialog::run(QWidget *parent, Document &document, LuantiForm form)
{
    finishTyping();
    const Document::Snapshot package = document.snapshot();
    if (hasErrors(validate(package->machine))) {
        ask(parent, QMessageBox::Warning, tr("Export to Luanti"), tr("Mend the errors listed under Faults first."));
        return;
    }
    LuantiVerdict verdict;
    if (runWithProgress(parent, tr("Working out what the engine would pay"),
                        [&](Job &job) { verdict = judgeForMinislots(package->machine, job); })
        && package->machine == document.machine())
        LuantiDialog(parent, document, form, std::move(verdict)).exec();
}

LuantiDialog::LuantiDialog(QWidget *parent, Document &document, LuantiForm form, LuantiVerdict verdict)
    : QDialog(parent)
    , m_document(document)
    , m_package(document.snapshot())
    , m_verdict(std::move(verdict))
    , m_failure(plainLabel("failure", {}))
{
    const bool isGame = form == LuantiForm::Game;
    setWindowTitle(isGame ? tr("Export a Luanti game") : tr("Export a Minislots mod"));
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    addVerdict();

    auto *fields = new QFormLayout;
    const QString name = qs(isGame ? luantiName(m_package->machine.name) : luantiModName(m_package->machine));
    const auto inside = [name](const QString &folder) { return QDir(folder).filePath(name); };
    m_folder = addFolderField(*fields, "folder", isGame ? tr("Game &folder") : tr("Mod &folder"),
                              inside(QSettings().value(parentKey(isGame), QDir::homePath()).toString()), inside);
    fields->addRow(QString(), hintLabel(isGame ? tr("Put it in Luanti's games folder, and start a new world with it.")
                                               : tr("Put it in Luanti's mods folder, beside the Minislots engine.")));
    if (isGame) {
        m_engine = addFolderField(*fields, "engine", tr("Minislots e&ngine"), QSettings().value(engineKey).toString(),
                                  [](const QString &folder) { return folder; });
        fields->addRow(
            QString(),
            hintLabel(tr("Your copy of the mod minislots_engine, or its modpack. It is copied into the game.")));
    }
    column->addLayout(fields);
    setTextColour(*m_failure, errorColour());
    column->addWidget(m_failure);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &LuantiDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    m_folder->setFocus();
    constexpr int usualWidth = 700;
    resize(usualWidth, heightForWidth(usualWidth));
}

void LuantiDialog::addVerdict()
{
    QLabel *heading = plainLabel("verdict", m_verdict.isFaithful()
                                                ? tr("The Minislots engine pays this machine exactly as designed.")
                                                : tr("The Minislots engine would not play this machine as designed."));
    heading->setStyleSheet("font-weight: bold");
    layout()->addWidget(heading);
    if (!m_verdict.isFaithful()) {
        QListWidget *list = messageList("differences");
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setMinimumHeight(240);
        for (const Fault &difference : m_verdict.differences)
            new QListWidgetItem(icon("warning"), qs(difference.describe()), list);
        layout()->addWidget(list);
    }
    layout()->addWidget(plainLabel("returns", qs(describeReturns(m_verdict))));
    for (const std::string &note : m_verdict.notes)
        layout()->addWidget(hintLabel(qs(note)));
    if (!m_verdict.isFaithful()) {
        m_approximate = new QCheckBox(tr("Export it with these &differences"));
        m_approximate->setObjectName("approximate");
        connect(m_approximate, &QCheckBox::toggled, this, &LuantiDialog::refresh);
        layout()->addWidget(m_approximate);
    }
}

QLineEdit *LuantiDialog::addFolderField(QFormLayout &fields, const QString &name, const QString &label,
                                        const QString &text, const std::function<QString(const QString &)> &chosen)
{
    auto *field = new QLineEdit(QDir::toNativeSeparators(text));
    field->setObjectName(name);
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto *caption = new QLabel(label);
    caption->setBuddy(field);
    fields.addRow(caption, sideBySide({field, browse}));
    connect(field, &QLineEdit::textChanged, this, &LuantiDialog::refresh);
    connect(browse, &QPushButton::clicked, this, [this, field, chosen] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose a folder"), QFileInfo(typedFolder(*field)).path());
        if (!folder.isEmpty())
            field->setText(QDir::toNativeSeparators(chosen(folder)));
    });
    return field;
}

void LuantiDialog::refresh()
{
    m_failure->clear();
    m_export->setEnabled(!typedFolder(*m_folder).isEmpty() && (!m_engine || !typedFolder(*m_engine).isEmpty())
                         && (!m_approximate || m_approximate->isChecked()));
}

void LuantiDialog::write()
{
    const LuantiExport request{typedFolder(*m_folder), m_document.theme().id,
                               m_engine ? std::optional(typedFolder(*m_engine)) : std::nullopt};
    QString failure;
    const bool finished = runWithProgress(this, tr("Drawing the textures"), [&](Job &job) {
        try {
            exportToLuanti(*m_package, m_verdict, request, job);
        } catch (const Error &error) {
            failure = qs(error.what());
        }
    });
    m_failure->setText(failure);
    if (!finished || !failure.isEmpty()) {
        resize(width(), std::max(height(), heightForWidth(width())));
        return;
    }
    QSettings().setValue(parentKey(m_engine), QFileInfo(request.folder).absolutePath());
    if (request.engine)
        QSettings().setValue(engineKey, *request.engine);
    emit m_document.notice(tr("Exported to %1.").arg(QDir::toNativeSeparators(request.folder)));
    accept();
}

} // namespace rw
