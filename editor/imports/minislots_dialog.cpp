#include "editor/imports/minislots_dialog.h"

#include "core/base/text.h"
#include "editor/document/storage.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace rw {

using minislots::ImportedMod;
using minislots::PayRules;
using minislots::RegisteredMachine;
using minislots::Returns;

MinislotsDialog::MinislotsDialog(QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_source(new QLineEdit)
    , m_machines(new QComboBox)
    , m_rules(new QComboBox)
    , m_returns(new Grid("modReturns"))
    , m_notesHeading(new QLabel)
    , m_notes(new QPlainTextEdit)
{
    setWindowTitle(tr("Import a Minislots mod"));
    m_source->setReadOnly(true);
    m_machines->setObjectName("modMachine");
    m_machines->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_notes->setObjectName("modNotes");
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    auto *choose = new QPushButton(tr("Choose…"));
    choose->setObjectName("chooseMod");
    connect(choose, &QPushButton::clicked, this, &MinislotsDialog::chooseMod);
    connect(m_machines, &QComboBox::activated, this, [this](int index) {
        if (!read(m_source->text(), std::string(m_registered[size_t(index)].name)))
            m_machines->setCurrentIndex(m_mod ? m_machines->findData(qs(m_mod->machine)) : -1);
    });
    m_form->addRow(tr("Mod"), sideBySide({m_source, choose}));
    m_form->addRow(tr("Machine"), m_machines);
    addRulesChoice();
    setUpReturns();

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_returns);
    layout->addWidget(m_notesHeading);
    layout->addWidget(m_notes, 1);
    addDialogButtons(*this);
    m_import = findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
    m_import->setObjectName("importMod");
    m_import->setText(tr("Import"));
    m_import->setDefault(true);
    resize(640, 600);
}

PayRules MinislotsDialog::rules() const
{
    return PayRules(m_rules->currentIndex());
}

void MinislotsDialog::addRulesChoice()
{
    m_rules->setObjectName("modRules");
    m_rules->addItems({tr("As the engine does in Luanti"), tr("As the engine's manual documents")});
    QLabel *hint = hintLabel();
    const auto explain = [this, hint] {
        hint->setText(rules() == PayRules::Engine
                          ? tr("The last match listed pays, and each wild on the line adds its multiplier.")
                          : tr("The highest match pays, and each wild that helps multiplies it."));
        m_returns->viewport()->update();
    };
    connect(m_rules, &QComboBox::currentIndexChanged, this, explain);
    explain();
    m_form->addRow(tr("Pays"), m_rules);
    m_form->addRow(QString(), hint);
    m_forkHint = hintLabel(tr("This mod's bonus needs a fork of the engine, which pays as the manual documents."));
    m_forkHint->setObjectName("modFork");
    m_form->addRow(QString(), m_forkHint);
}

void MinislotsDialog::setUpReturns()
{
    m_returns->contents().cell = [this](int row, int column) {
        if (!m_mod || row >= std::ssize(m_mod->returns))
            return GridCell();
        const Returns &returns = m_mod->returns[size_t(row)];
        const QString texts[] = {QString::number(returns.wager.lines), moneyText(returns.wager.bet),
                                 percentText(returns.engine), percentText(returns.documented)};
        return GridCell{.text = texts[column], .bold = column == (rules() == PayRules::Engine ? 2 : 3)};
    };
    m_returns->verticalHeader()->hide();
    m_returns->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_returns->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_returns->setSelectionMode(QAbstractItemView::NoSelection);
    m_returns->fitHeight(10);
}

bool MinislotsDialog::chooseMod()
{
    QSettings settings;
    const QString file = QFileDialog::getOpenFileName(
        isVisible() ? this : parentWidget(), tr("Choose the mod's init.lua"),
        settings.value("session/modFolder").toString(), tr("Luanti mods (init.lua);;Lua scripts (*.lua)"));
    if (file.isEmpty())
        return false;
    settings.setValue("session/modFolder", QFileInfo(file).absolutePath());
    return read(file, {});
}

bool MinislotsDialog::read(const QString &source, const std::string &machine)
{
    std::vector<RegisteredMachine> registered;
    std::optional<ImportedMod> mod;
    QString failure;
    if (!runWithProgress(isVisible() ? this : parentWidget(), tr("Reading the mod"), [&](Job &job) {
            try {
                mod = minislots::importMod(source, machine, registered, job);
                // The verdicts are remembered, so the UI thread need not decode each picture to check it.
                checkThemes(mod->package);
            } catch (const Error &error) {
                failure = qs(error.what());
            }
        }))
        return false;
    // A choice of the user's stands for as long as the machines are written for the same engine.
    if (mod && (!m_mod || mod->ownRules != m_mod->ownRules))
        m_rules->setCurrentIndex(int(mod->ownRules));
    m_registered = std::move(registered);
    m_mod = std::move(mod);
    m_source->setText(source);
    m_machines->clear();
    for (const RegisteredMachine &each : m_registered) {
        const QString title = qs(each.description).simplified();
        m_machines->addItem(title.isEmpty() ? qs(each.name) : tr("%1 (%2)").arg(title, qs(each.name)), qs(each.name));
    }
    m_machines->setCurrentIndex(std::max(0, m_machines->findData(qs(machine))));
    m_machines->setEnabled(!m_registered.empty());
    showResult(failure);
    return true;
}

void MinislotsDialog::showResult(const QString &failure)
{
    const int rows = m_mod ? int(m_mod->returns.size()) : 0;
    m_returns->contents().reshape(rows, {tr("Lines"), tr("Bet"), tr("Engine RTP"), tr("Documented RTP")});
    m_returns->setVisible(rows > 0);
    m_form->setRowVisible(m_forkHint, m_mod && m_mod->ownRules == PayRules::Documented);
    m_notesHeading->setText(m_mod ? tr("Not carried over") : tr("This cannot be imported"));
    m_notes->setPlainText(!m_mod                 ? failure
                          : m_mod->notes.empty() ? tr("Everything was carried over.")
                                                 : "• " + qs(joined(m_mod->notes, "\n• ")));
    m_import->setEnabled(m_mod.has_value());
}

Package MinislotsDialog::package() const
{
    return m_mod->packageFor(rules());
}

void importMinislotsMod(QWidget *parent, const std::function<bool()> &confirmDiscard, Storage &storage,
                        Document &document)
{
    MinislotsDialog dialog(parent);
    if (!dialog.chooseMod() || dialog.exec() != QDialog::Accepted || !confirmDiscard())
        return;
    storage.adoptCopy(dialog.package());
    document.history().resetClean();
}

} // namespace rw
