#include "editor/bonuses/script/debugger_panel.h"

#include "core/features/game.h"
#include "editor/document/analyst.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolBar>

namespace rw {
namespace {

constexpr int millisecondsAnAction = 200;
constexpr int longestLog = 500;

} // namespace

DebuggerPanel::DebuggerPanel(ScriptHandle &handle, const Analyst &analyst)
    : Panel(handle.document())
    , m_handle(handle)
    , m_analyst(analyst)
    , m_status(hintLabel())
    , m_win(new QLabel)
    , m_menu(new QWidget)
    , m_log(new QListWidget)
    , m_values(new Grid("debugValues"))
{
    toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_step = addTool(
        "debugStep", "down", tr("Step"),
        [this] {
            setRunning(false);
            step();
        },
        Qt::Key_F10);
    m_run = addTool("debugRun", "play", tr("Run"), [this] { setRunning(!m_pace.isActive()); }, Qt::Key_F5);
    addTool(
        "debugRestart", "spin", tr("Restart"),
        [this] {
            setRunning(false);
            restart();
        },
        Qt::SHIFT | Qt::Key_F5);
    m_win->setObjectName("debugWin");
    m_win->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_win->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_win->setContentsMargins(0, 0, 8, 0);
    toolBar().addWidget(m_win);
    m_status->setObjectName("debugStatus");
    m_status->setContentsMargins(8, 4, 8, 4);
    m_log->setObjectName("debugLog");
    m_log->setAccessibleName(tr("What has happened"));
    m_log->setSelectionMode(QAbstractItemView::NoSelection);
    m_log->setSpacing(1);
    m_log->setStyleSheet("QListWidget { padding-left: 4px }");
    (new QHBoxLayout(m_menu))->setContentsMargins(8, 0, 8, 6);
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_log, 3);
    addVariableTable(*row);
    column().addWidget(m_status);
    column().addWidget(m_menu);
    column().addLayout(row, 1);
    m_pace.setInterval(millisecondsAnAction);
    connect(&m_pace, &QTimer::timeout, this, [this] { step(); });
    connect(&handle, &ScriptHandle::changed, this, &DebuggerPanel::follow);
    follow();
}

void DebuggerPanel::addVariableTable(QHBoxLayout &row)
{
    const auto variables = [this]() -> auto & {
        return (m_trial ? m_trial->runner().program().design : m_handle.script()).variables;
    };
    m_values->setAccessibleName(tr("The variables"));
    m_values->contents().rowTitle = [variables](int index) {
        return index < std::ssize(variables()) ? qs(variables()[size_t(index)].name) : QString();
    };
    m_values->contents().cell = [this, variables](int index, int /*column*/) -> GridCell {
        if (index >= std::ssize(variables()))
            return {};
        if (!m_trial)
            return {.text = qs(variables()[size_t(index)].initial), .colour = quietColour()};
        return {.text = qs(m_trial->cursor().values[size_t(FactCount + index)].text()), .editable = !m_pace.isActive()};
    };
    m_values->contents().enter = [this](int index, int /*column*/, const QString &text, int /*gesture*/) {
        try {
            m_trial->assign(index, Expression(text.toStdString(), {}).evaluate({}));
        } catch (const ScriptError &) {
            return false;
        }
        attempt([] {});
        return true;
    };
    row.addWidget(m_values, 2);
}

void DebuggerPanel::follow()
{
    const Machine &machine = document().machine();
    auto program = std::make_shared<const ScriptProgram>(m_handle.script(), m_handle.path());
    m_runner.reset();
    attempt([&] {
        if (!program->mistakes.empty() || !m_handle.machineIsSound())
            throw Error(tr("It can go on once the mistakes are put right.").toStdString());
        Wager wager = m_analyst.findings().wager;
        if (std::ranges::count(machine.offeredLines(), wager.lines) == 0
            || std::ranges::count(machine.offeredBets(), wager.bet) == 0)
            wager = machine.defaultWager();
        ScriptRunner runner(program,
                            {machine, wager, program->design.per, leastTriggerCount(machine, m_handle.feature())});
        if (m_trial)
            m_trial->change(runner);
        m_runner = std::move(runner);
    });
}

void DebuggerPanel::attempt(const std::function<void()> &act)
{
    m_failure.clear();
    m_options.clear();
    try {
        act();
        if (trial())
            m_options = m_trial->options();
    } catch (const Error &error) {
        m_failure = qs(error.what());
    }
    if (!m_failure.isEmpty() || (m_trial && !m_trial->next()))
        m_pace.stop();
    refresh();
}

void DebuggerPanel::restart()
{
    m_trial.reset();
    m_log->clear();
    follow();
    if (m_runner)
        attempt([this] { m_trial.emplace(*m_runner); });
    emit moved();
}

void DebuggerPanel::step(int option)
{
    if (!trial() || !m_trial->next()) {
        restart();
    } else if (m_options.empty() || option >= 0) {
        attempt([&] {
            const ScriptInstruction &action = *m_trial->next();
            const Money before = m_trial->cursor().win;
            record(action, m_trial->step(m_random, option), option, before);
        });
        emit moved();
    }
}

void DebuggerPanel::setRunning(bool running)
{
    if (running)
        m_pace.start();
    else
        m_pace.stop();
    refresh();
}

QString DebuggerPanel::filled(const Wording &wording) const
{
    return qs(m_trial->runner().fill(wording, m_trial->cursor().values,
                                     [](Money amount) { return moneyText(amount).toStdString(); }));
}

void DebuggerPanel::record(const ScriptInstruction &action, bool performed, int option, Money winBefore)
{
    const ScriptProgram &program = m_trial->runner().program();
    QString line = actionText(program.design.actions(action.list)[size_t(action.index)]);
    if (!performed)
        line = tr("Passed over: %1").arg(line);
    else if (action.verb == ScriptVerb::Set || action.verb == ScriptVerb::Draw)
        line = tr("%1 is now %2")
                   .arg(qs(program.names[size_t(action.subject)]),
                        qs(m_trial->cursor().values[size_t(action.subject)].text()));
    else if (action.verb == ScriptVerb::Award)
        line = tr("Awarded %1").arg(moneyText(m_trial->cursor().win - winBefore));
    else if (action.verb == ScriptVerb::Menu)
        line = tr("Chose “%1”").arg(filled(action.branches[size_t(option)].label));
    else if (action.verb == ScriptVerb::Text)
        line = tr("Said “%1”").arg(filled(action.text));
    auto *item = new QListWidgetItem(line, m_log);
    if (!performed)
        item->setForeground(quietColour());
    if (m_log->count() > longestLog)
        delete m_log->takeItem(0);
    m_log->scrollToBottom();
}

QString DebuggerPanel::status() const
{
    if (!m_failure.isEmpty())
        return m_failure;
    if (!m_trial)
        return tr(
            "Step or run to try the script. While it is paused you can change the variables, and the script too.");
    const ScriptInstruction *next = m_trial->next();
    if (!next)
        return tr("The round is over.");
    const Scripted &script = m_trial->runner().program().design;
    const QString state = qs(script.states[size_t(m_trial->state())].name);
    return m_options.empty()
               ? tr("In %1. Next: %2").arg(state, actionText(script.actions(next->list)[size_t(next->index)]))
               : tr("In %1. Choose as the player would:").arg(state);
}

void DebuggerPanel::refresh()
{
    m_step->setEnabled(m_runner && m_options.empty());
    m_run->setEnabled(m_runner.has_value());
    m_run->setText(m_pace.isActive() ? tr("Pause") : tr("Run"));
    m_run->setIcon(icon(m_pace.isActive() ? "cancel" : "play"));
    m_status->setText(status());
    setTextColour(*m_status, !m_failure.isEmpty() ? errorColour() : m_trial ? goodColour() : quietColour());
    m_win->setText(tr("Win: %1").arg(moneyText(m_trial ? m_trial->cursor().win : 0)));
    m_values->contents().reshape(
        int((m_trial ? m_trial->runner().program().design : m_handle.script()).variables.size()), {tr("Value")});
    for (QPushButton *old : m_menu->findChildren<QPushButton *>()) {
        old->hide();
        old->deleteLater();
    }
    for (const int option : m_options) {
        auto *button = new QPushButton(filled(m_trial->next()->branches[size_t(option)].label).replace('&', "&&"));
        button->setObjectName("debugOption" + QString::number(option));
        connect(button, &QPushButton::clicked, this, [this, option] { step(option); });
        m_menu->layout()->addWidget(button);
    }
    m_menu->setVisible(!m_options.empty());
}

} // namespace rw
