#include "editor/bench/bench_panel.h"

#include "core/base/text.h"
#include "editor/bench/choices_form.h"
#include "editor/bench/queue_preview.h"
#include "editor/bench/reel_dial.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {
namespace {

constexpr double slowMotion = 0.25;

std::optional<std::vector<std::uint64_t>> typedNumbers(const QString &text)
{
    std::vector<std::uint64_t> numbers;
    for (const QString &word : text.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toULongLong(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    return numbers;
}

} // namespace

BenchPanel::BenchPanel(Bench &bench)
    : Panel(bench.document())
    , m_bench(bench)
    , m_form(new Form)
    , m_choices(new ChoicesForm(bench))
    , m_dial(new ReelDial(bench.document()))
    , m_stops(new QLineEdit)
    , m_draws(new QLineEdit)
    , m_seed(new QLineEdit)
    , m_verdict(hintLabel())
    , m_queue(hintLabel())
    , m_sightList(new QComboBox)
    , m_amount(new QLineEdit)
    , m_stakes(new QLineEdit)
    , m_answer(hintLabel())
{
    addTransport();
    addSearch(*m_form);
    addChoices(*m_form);
    addForcing(*m_form);
    column().addWidget(m_form, 1);
    connect(&bench.stage().player(), &Player::changed, this, [this] {
        if (isVisible()) {
            followQueue();
            listSights();
        }
    });
    connect(&document(), &Document::mathsChanged, this, [this] { m_listedAt.reset(); });
    connect(
        &document(), &Document::changed, this,
        [this] {
            if (isVisible())
                listSights();
        },
        Qt::QueuedConnection);
}

void BenchPanel::showEvent(QShowEvent * /*event*/)
{
    listSights();
    followQueue();
}

void BenchPanel::hideEvent(QHideEvent * /*event*/)
{
    // Without this panel there is no button to end a pause, slow motion or the tour with.
    for (QAction *tool : actions())
        tool->setChecked(false);
    m_bench.stopTour();
}

QPushButton *BenchPanel::button(const QString &name, const QString &iconName, const QString &text,
                                const std::function<void()> &act)
{
    auto *made = new QPushButton(icon(iconName), text);
    made->setObjectName(name);
    connect(made, &QPushButton::clicked, this, act);
    return made;
}

void BenchPanel::addTransport()
{
    Timeline &timeline = m_bench.stage().player().director().timeline();
    QAction *pause = addTool("pausePreview", "pause", tr("Pause"), [] {});
    addTool("stepPreview", "step", tr("Step"), [&timeline, pause] {
        pause->setChecked(true);
        timeline.skip();
    });
    QAction *slow = addTool("slowPreview", "timing", tr("Slow motion"), [] {});
    pause->setCheckable(true);
    slow->setCheckable(true);
    connect(pause, &QAction::toggled, this, [&timeline](bool on) { timeline.setHeld(on); });
    connect(slow, &QAction::toggled, this,
            [&timeline](bool on) { timeline.setSpeed(timeline.speed() * (on ? slowMotion : 1 / slowMotion)); });

    toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void BenchPanel::addForcing(Form &form)
{
    form.addHeading(tr("Force the next spin"));
    form.addRow("dial", {}, m_dial);
    form.addRow("forcedStops", tr("Stops"), m_stops);
    form.addRow("forcedDraws", tr("Feature draws"), m_draws);
    form.addRow("forcedSeed", tr("Seed"), m_seed);
    m_draws->setPlaceholderText(tr("by chance"));
    m_draws->setToolTip(
        tr("What wheels, shuffles and bonuses draw next, as numbers from 0. “Why this pay?” lists a round's draws."));
    m_seed->setPlaceholderText(tr("a new one"));
    m_seed->setToolTip(tr("For all that is not forced. With no stops, a seed from the log plays its round again."));
    form.addRow("verdict", {}, m_verdict);
    const auto spin = [this] {
        m_bench.stopTour();
        if (m_bench.stage().player().director().scene().busy)
            m_bench.stage().player().rest();
        const Session &session = m_bench.session();
        if (session.game() && !QueuePreview(session).isPlayable())
            m_verdict->setText(tr("A queued spin no longer fits the machine: clear the queue."));
        else if (session.hasQueue() || queueTyped())
            m_bench.stage().spin();
    };
    const auto clear = [this] {
        m_bench.session().clearQueue();
        followQueue();
    };
    form.addRow({}, {},
                sideBySide({button("spinForced", "spin", tr("Spin"), spin),
                            button("queueForced", "add", tr("Queue"), [this] { queueTyped(); }),
                            button("clearQueue", "delete", tr("Clear the queue"), clear)}));
    form.addRow("queue", {}, m_queue);
    connect(m_stops, &QLineEdit::returnPressed, this, spin);
    connect(m_stops, &QLineEdit::textEdited, this, &BenchPanel::judgeTypedStops);
    connect(m_dial, &ReelDial::turned, this, [this] {
        m_stops->setText(qs(stopsText(m_dial->stops())));
        // The preview may not have heard of an edit yet.
        QMetaObject::invokeMethod(this, &BenchPanel::judgeTypedStops, Qt::QueuedConnection);
    });
}

bool BenchPanel::judgeTypedStops()
{
    const Session &session = m_bench.session();
    if (!session.game()) {
        m_verdict->setText(qs(session.refusal()));
        markInvalid(m_stops, false);
        return false;
    }
    const QueuePreview queue(session);
    const std::optional<Stops> stops = parseStops(m_stops->text().toStdString());
    bool usable = m_stops->text().trimmed().isEmpty();
    m_dial->showSpin(session.game()->idOf(queue.nextSpin()));
    try {
        if (stops) {
            m_verdict->setText(queue.verdictOn(*stops));
            m_dial->setStops(*stops);
            usable = true;
        } else {
            m_verdict->setText(usable ? tr("The reels stop by chance.")
                                      : tr("Type a stop for each reel, such as 3,0,7."));
        }
    } catch (const Error &error) {
        m_verdict->setText(error.what());
    }
    markInvalid(m_stops, !usable);
    return usable;
}

bool BenchPanel::queueTyped()
{
    const std::optional<Game> game = m_bench.game();
    const std::optional<Stops> stops = parseStops(m_stops->text().toStdString());
    const auto draws = typedNumbers(m_draws->text()), seed = typedNumbers(m_seed->text());
    markInvalid(m_draws, !draws);
    markInvalid(m_seed, !seed || seed->size() > 1);
    const bool usable = judgeTypedStops();
    if (!draws || !seed || seed->size() > 1) {
        m_verdict->setText(tr("Draws and the seed are whole numbers from 0."));
        return false;
    }
    if (!game || !usable)
        return false;
    if (stops)
        m_bench.session().queueStops(*stops);
    m_bench.session().queueDraws(*draws);
    if (!seed->empty())
        m_bench.session().setNextSeed(seed->front());
    followQueue();
    return true;
}

void BenchPanel::followQueue()
{
    const Session &session = m_bench.session();
    const auto now = std::tuple(session.queuedStops(), session.queuedDraws(), session.round().needsChoice());
    if (std::exchange(m_followed, now) != now) {
        showQueue();
        judgeTypedStops();
    }
}

void BenchPanel::showQueue()
{
    const Session &session = m_bench.session();
    QStringList lines = session.game() ? QueuePreview(session).lines() : QStringList(), draws;
    for (const std::uint64_t drawn : session.queuedDraws())
        draws << QString::number(drawn);
    if (!draws.isEmpty())
        lines << tr("Draws: %1").arg(draws.join(", "));
    m_queue->setText(lines.isEmpty() ? tr("Nothing is queued. Queued stops go to the next spins, free ones too.")
                                     : lines.join('\n'));
}

} // namespace rw
