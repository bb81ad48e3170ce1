#include "qml/play/director.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

Director::Director(Session &session, Look &look, Board &board, BonusScreens &screens, Sounds &sounds)
    : m_session(session)
    , m_look(look)
    , m_board(board)
    , m_screens(screens)
    , m_sounds(sounds)
{
}

void Director::cut(const Scene &scene)
{
    m_timeline.clear();
    m_sounds.setLooping("spin_loop", false);
    m_outerFreeSpins.clear();
    m_scene = scene;
    m_scheduledWin = scene.win;
    emit sceneChanged();
}

void Director::startRound()
{
    m_board.clearWins();
    m_timeline.clear();
    m_scheduledWin = 0;
    m_scene = {.busy = true};
    perform([this](const StepInput &input) { return m_session.startRound(input); });
}

void Director::pick(int box)
{
    if (!m_scene.awaitsPick || !canOpen(*m_session.round().pick, box))
        return;
    m_scene.awaitsPick = false;
    perform([this](const StepInput &input) { return m_session.step(input); }, box);
}

void Director::perform(const std::function<RoundEvent(const StepInput &)> &step, int choice)
{
    try {
        const RoundEvent event =
            step({choice, m_queuedStops.empty() ? std::nullopt : std::optional(m_queuedStops.front())});
        if (std::holds_alternative<ReelsSpun>(event) && !m_queuedStops.empty())
            m_queuedStops.pop_front();
        std::visit([this](const auto &each) { show(each); }, event);
        emit sceneChanged();
    } catch (const Error &error) {
        m_queuedStops.clear();
        cut({.win = m_scene.win, .message = qs(error.what())});
    }
}

void Director::proceed()
{
    then([this](Scene &scene) {
        if (m_session.round().awaitsChoice()) {
            scene.awaitsPick = true;
        } else if (m_session.inRound()) {
            perform([this](const StepInput &input) { return m_session.step(input); });
        } else {
            scene.busy = false;
            scene.message = scene.win > 0 ? tr("You won %1").arg(moneyText(scene.win)) : QString();
            QMetaObject::invokeMethod(this, &Director::roundEnded, Qt::QueuedConnection);
        }
    });
}

void Director::then(const std::function<void(Scene &)> &change)
{
    m_timeline.call([this, change] {
        change(m_scene);
        emit sceneChanged();
    });
}

void Director::countUp(Money amount, double duration)
{
    const Money from = std::exchange(m_scheduledWin, m_scheduledWin + amount);
    m_timeline.add(duration, [this, from, amount, duration](double time) {
        // A whole amount counts in whole credits, so that the decimals do not flicker.
        const Money unit = amount % oneCredit == 0 ? oneCredit : 1;
        const double share = time / (0.7 * duration);
        m_scene.win = from + (share >= 1 ? amount : Money(double(amount) * share) / unit * unit);
        emit sceneChanged();
    });
}

double Director::timing(const std::string &key) const
{
    return m_look.art().theme().complete(Section::Timing).number(key);
}

} // namespace rw
