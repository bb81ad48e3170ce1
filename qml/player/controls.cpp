#include "qml/player/controls.h"

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/play/mode_offer.h"
#include "qml/player/wager_offers.h"

namespace rw {
namespace {

constexpr double fastPace = 3;
/// A press this soon after one that stopped the reels is the second half of a double press.
constexpr double doublePress = 250;

bool worksAnyTime(Control::Kind kind)
{
    return std::ranges::count(std::array{Control::Spin, Control::Back, Control::Fast, Control::Mute,
                                         Control::FullScreen, Control::Options, Control::Leave},
                              kind)
           > 0;
}

} // namespace

Controls::Request Controls::press(const Control &control)
{
    m_seat.leaveBuy();
    if (control.kind == Control::Autoplay && m_rig.autoplay.isRunning()) {
        m_rig.autoplay.stop();
        return Request::None;
    }
    if (!worksAnyTime(control.kind) && !isReadyFor(control))
        return Request::None;

    switch (control.kind) {
    case Control::Spin:
        pressSpin();
        break;
    case Control::Back:
        goBack();
        break;
    case Control::Fast:
        m_rig.fast = !m_rig.fast;
        m_rig.director.timeline().setHaste(m_rig.fast ? fastPace : 1);
        break;
    case Control::Mute:
        m_rig.sounds.setMuted(!m_rig.sounds.isMuted());
        m_rig.cabinet.rebuild();
        break;
    case Control::FullScreen:
        return Request::FullScreen;
    case Control::Options:
        m_rig.autoplay.stop();
        return Request::Options;
    case Control::Leave:
        return Request::Quit;
    case Control::CashOut:
        return cashOut();
    case Control::Help:
        toggleHelp();
        break;
    case Control::StartAutoplay:
        startAutoplay();
        break;
    case Control::Autoplay:
        toggleScreen("autoplay");
        break;
    case Control::AddCash:
        toggleScreen("cash");
        break;
    case Control::Menu:
        toggleScreen("menu");
        break;
    case Control::Recall:
        toggleScreen("recall");
        break;
    case Control::Scores:
        toggleScreen("scores");
        break;
    case Control::Admin:
        toggleScreen("admin");
        break;
    case Control::Lines:
    case Control::Bet:
    case Control::LinesStep:
    case Control::BetStep:
        changeWager(control);
        break;
    case Control::Mode:
        pressMode(control.argument);
        break;
    case Control::Buy:
        m_seat.buy(ModeOffer(m_rig.session, control.argument).wager);
        break;
    }
    return Request::None;
}

bool Controls::isReadyFor(const Control &control)
{
    if (!m_seat.isAtRest() && !(control.kind == Control::Menu && m_rig.director.scene().awaitsChoice))
        return false;
    try {
        m_rig.session.till().reload();
        return true;
    } catch (const Error &error) {
        m_rig.cabinet.showNotice(qs(error.what()));
        return false;
    }
}

void Controls::pressSpin()
{
    const Session &session = m_rig.session;
    Timeline &timeline = m_rig.director.timeline();
    if (m_rig.director.scene().busy) {
        m_sinceSkip.start();
        timeline.skip();
    } else if (m_sinceSkip.isValid() && double(m_sinceSkip.elapsed()) < doublePress / timeline.speed()) {
        return;
    } else if (m_seat.isReplaying()) {
        m_seat.endReplay();
    } else if (m_rig.autoplay.isRunning()) {
        m_rig.autoplay.stop();
    } else if (session.game() && !session.canAfford(session.wager()) && !session.till().meters().locked) {
        m_rig.help.close();
        m_rig.cabinet.open("cash");
    } else {
        m_seat.spin();
    }
}

void Controls::goBack()
{
    if (m_seat.isReplaying())
        m_seat.endReplay();
    else if (m_rig.autoplay.isRunning())
        m_rig.autoplay.stop();
    else if (m_rig.help.isOpen())
        m_rig.help.close();
    else if (!m_rig.cabinet.screen().empty())
        m_rig.cabinet.close();
    else
        press({Control::Menu});
}

void Controls::toggleHelp()
{
    m_rig.sounds.play("button");
    m_rig.cabinet.close();
    m_rig.help.toggle();
}

void Controls::toggleScreen(const std::string &screen)
{
    m_rig.sounds.play("button");
    m_rig.help.close();
    m_rig.cabinet.open(m_rig.cabinet.screen() == screen ? std::string() : screen);
}

void Controls::startAutoplay()
{
    if (m_seat.canSpin())
        m_rig.autoplay.start();
    m_rig.cabinet.close();
    m_seat.spin();
}

Controls::Request Controls::cashOut()
{
    m_rig.help.close();
    if (m_rig.session.balance() <= 0)
        return Request::Quit;
    m_rig.cabinet.cashOut();
    return Request::None;
}

void Controls::changeWager(const Control &control)
{
    const std::optional<Wager> wager = offeredWager(control, m_rig.session);
    if (!wager || !mayChangeTo(*wager, m_rig.session))
        return;
    setWager(*wager, control.setsLines() ? wager->lines : 0);
    if (m_rig.session.machine().cabinet.betStartsSpin && !control.setsLines() && !control.movesOn())
        m_seat.spin();
}

void Controls::pressMode(int mode)
{
    if (mode >= std::ssize(m_rig.session.machine().modes))
        return;
    if (mode < 0 || m_rig.session.machine().modes[size_t(mode)].feature) {
        m_rig.sounds.play("button");
        m_rig.help.close();
        m_rig.cabinet.offerMode(mode);
        return;
    }
    ModeOffer offer(m_rig.session, mode);
    if (offer.isOn)
        offer.wager.mode.clear();
    setWager(offer.wager, 0);
}

void Controls::setWager(const Wager &wager, int linesToShow)
{
    m_rig.sounds.play("button");
    m_rig.director.timeline().clear();
    m_rig.session.setWager(wager);
    m_rig.board.showLines(linesToShow);
    m_rig.help.rebuild();
    m_rig.cabinet.rebuild();
    m_rig.director.cut();
}

} // namespace rw
