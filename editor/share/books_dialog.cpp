#include "editor/share/books_dialog.h"

#include "core/formats/machine_file.h"
#include "core/interchange/books/round_log.h"
#include "core/interchange/books/stake_engine.h"
#include "core/interchange/books/stake_fit.h"
#include "core/machine/validation.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/message_list.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace rw {
namespace {

constexpr const char *booksFolderKey = "session/booksFolder";

QSpinBox *booksNumberField(const char *name, int least, int most, int value)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

} // namespace

void BooksDialog::run(QWidget *parent, Document &document, BooksForm form)
{
    finishTyping();
    if (hasErrors(validate(document.machine())))
        ask(parent, QMessageBox::Warning, form == BooksForm::Log ? tr("Log of rounds") : tr("Books for Stake Engine"),
            tr("Mend the errors listed under Faults first."));
    else
        BooksDialog(parent, document, form).exec();
}

BooksDialog::BooksDialog(QWidget *parent, Document &document, BooksForm form)
    : QDialog(parent)
    , m_document(document)
    , m_package(document.snapshot())
    , m_isLog(form == BooksForm::Log)
{
    setWindowTitle(m_isLog ? tr("Log of rounds") : tr("Books for Stake Engine"));
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(
        hintLabel(m_isLog ? tr("Plays whole rounds, and writes each as a line of JSON with its win and the events that "
                               "a front end needs.")
                          : tr("Writes a look-up table and books for each mode, with rounds from every band of wins at "
                               "their true odds. Reelwright's money is fictional, and nothing here is certified.")));

    auto *fields = new QFormLayout;
    addWagerFields(*fields);
    constexpr int usualLogRounds = 10'000;
    m_rounds = m_isLog ? booksNumberField("rounds", 1, INT_MAX, usualLogRounds)
                       : booksNumberField("rounds", StakeRequest::fewestRounds, StakeRequest::mostRounds,
                                          int(StakeRequest().rounds));
    m_rounds->setGroupSeparatorShown(true);
    m_rounds->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    fields->addRow(m_isLog ? tr("&Rounds") : tr("&Rounds in each mode"), m_rounds);
    fields->addRow(tr("&Seed"), m_seed = booksNumberField("seed", 0, INT_MAX, 1));
    addPathField(*fields);
    column->addLayout(fields);

    m_verdict = new QLabel;
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setStyleSheet("font-weight: bold");
    column->addWidget(m_verdict);
    m_messages = messageList("messages");
    m_messages->setSelectionMode(QAbstractItemView::NoSelection);
    m_messages->setMinimumHeight(m_isLog ? 70 : 190);
    column->addWidget(m_messages, 1);
    column->addStretch();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &BooksDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QComboBox *field : {m_lines, m_bet})
        connect(field, &QComboBox::currentIndexChanged, this, &BooksDialog::judge);
    constexpr int usualWidth = 680;
    resize(usualWidth, 0);
    judge();
    m_path->setFocus();
}

void BooksDialog::addWagerFields(QFormLayout &fields)
{
    const Machine &machine = m_package->machine;
    const auto add = [&](const char *name, const QString &label, bool isShown) {
        auto *field = new QComboBox;
        field->setObjectName(name);
        fields.addRow(label, field);
        fields.setRowVisible(field, isShown);
        return field;
    };
    const Wager usual = machine.defaultWager();
    m_lines = add("lines", tr("&Lines"), usual.lines > 0);
    for (const int lines : machine.offeredLines())
        m_lines->addItem(QString::number(lines), lines);
    m_lines->setCurrentIndex(m_lines->findData(usual.lines));
    m_bet = add("bet", tr("&Bet"), true);
    for (const Money bet : machine.offeredBets())
        m_bet->addItem(moneyText(bet), qlonglong(bet));
    m_bet->setCurrentIndex(m_bet->findData(qlonglong(usual.bet)));
    m_mode = add("mode", tr("&Mode"), m_isLog && !machine.modes.empty());
    m_mode->addItem(tr("Plain rounds"), QString());
    for (const BetMode &mode : machine.modes)
        m_mode->addItem(qs(mode.name.empty() ? mode.id : mode.name), qs(mode.id));
}

void BooksDialog::addPathField(QFormLayout &fields)
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name =
        qs(m_package->machine.name).toLower().replace(unsafe, "-") + (m_isLog ? "-rounds.jsonl" : "-books");
    const QDir last(QSettings().value(booksFolderKey, QDir::homePath()).toString());
    m_path = new QLineEdit(QDir::toNativeSeparators(last.filePath(name)));
    m_path->setObjectName("path");
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto *caption = new QLabel(m_isLog ? tr("&File") : tr("New &folder"));
    caption->setBuddy(m_path);
    fields.addRow(caption, sideBySide({m_path, browse}));
    connect(browse, &QPushButton::clicked, this, [this, name] {
        const QString chosen =
            m_isLog ? QFileDialog::getSaveFileName(this, windowTitle(), path(), "JSON Lines (*.jsonl)")
                    : QFileDialog::getExistingDirectory(this, tr("Choose a folder"), QFileInfo(path()).path());
        if (!chosen.isEmpty())
            m_path->setText(QDir::toNativeSeparators(m_isLog ? chosen : QDir(chosen).filePath(name)));
    });
}

Wager BooksDialog::wager() const
{
    return {m_lines->currentData().toInt(), m_bet->currentData().toLongLong(),
            m_mode->currentData().toString().toStdString()};
}

QString BooksDialog::path() const
{
    const QString text = QDir::fromNativeSeparators(m_path->text().trimmed());
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

void BooksDialog::judge()
{
    QStringList causes;
    try {
        for (const Fault &fault : m_isLog ? Faults() : stakeEngineFaults(m_package->machine, wager()))
            causes << qs(fault.describe());
    } catch (const Error &error) {
        causes << qs(error.what());
    }
    m_verdict->setText(causes.empty() ? QString() : tr("Stake Engine's format cannot hold this machine."));
    m_export->setEnabled(causes.empty());
    list("error", causes);
}

void BooksDialog::list(const char *iconName, const QStringList &messages)
{
    m_messages->clear();
    for (const QString &message : messages)
        new QListWidgetItem(icon(iconName), message, m_messages);
    m_messages->setVisible(!messages.empty());
    m_verdict->setVisible(!messages.empty());
    layout()->activate();
    resize(width(), layout()->totalMinimumHeightForWidth(width()));
}

void BooksDialog::write()
{
    const QString target = path();
    if (target.isEmpty()) {
        m_path->setFocus();
        return;
    }
    const Wager chosen = wager();
    const int rounds = m_rounds->value(), seed = m_seed->value();
    QStringList said, failure;
    const bool finished = runWithProgress(this, m_isLog ? tr("Simulating") : tr("Writing the books"), [&](Job &job) {
        try {
            said =
                m_isLog ? writeLog(chosen, rounds, seed, target, job) : writeBooks(chosen, rounds, seed, target, job);
        } catch (const Error &error) {
            failure = qs(error.what()).split('\n');
        }
    });
    if (!failure.empty()) {
        m_verdict->setText(tr("Nothing was written."));
        list("error", failure);
    } else if (finished) {
        QSettings().setValue(booksFolderKey, QFileInfo(target).absolutePath());
        m_verdict->setText(tr("Exported to %1.").arg(QDir::toNativeSeparators(target)));
        list("information", said);
        emit m_document.notice(m_verdict->text());
    }
}

QStringList BooksDialog::writeLog(const Wager &wager, int rounds, int seed, const QString &file, Job &job) const
{
    const Game game = compileGame(m_package->machine, wager);
    const SimulationTotals totals = writeRoundLog(game, {.rounds = rounds, .seed = std::uint64_t(seed)}, file, job);
    if (totals.rounds < rounds)
        throw Cancelled();
    return {tr("Rounds: %1. RTP of these rounds: %2. Largest win: %3.")
                .arg(qs(grouped(totals.rounds)), percentText(totals.rtp(game.price), 2), moneyText(totals.maxWin))};
}

QStringList BooksDialog::writeBooks(const Wager &wager, int rounds, int seed, const QString &folder, Job &job) const
{
    QStringList said;
    for (const StakeMode &mode :
         exportToStakeEngine(m_package->machine, {wager, rounds, std::uint64_t(seed)}, folder, job)) {
        QStringList sentences{
            tr("%1: the table's RTP is %2, and the game's %3. Its hit rate is %4, and its top win %5 stakes, %6.")
                .arg(qs(mode.name), percentText(mode.rtp, 4), percentText(mode.gameRtp, 4),
                     percentText(mode.hitRate, 2), QLocale().toString(mode.largestWin, 'f', 1),
                     oddsText(mode.largestWinChance))};
        for (const std::string &note : mode.notes)
            sentences << qs(note);
        said << sentences.join(' ');
    }
    return said;
}

} // namespace rw
