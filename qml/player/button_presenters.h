#pragma once

#include "qml/art/words.h"
#include "qml/player/part_presenter.h"
#include "qml/player/wager_offers.h"

// The presenters of buttons.
namespace rw::presenters {

template <Control::Kind Kind, auto... Inputs>
class Button : public PresenterOf<Inputs...>
{
    std::optional<Control> control() const override { return Control{Kind}; }
};

class SpinButton : public Button<Control::Spin, &Readings::busy, &Readings::autoplayLeft, &Readings::replaying,
                                 &Readings::atRest, &Readings::canSpin, &Readings::awaitsChoice>
{
    PartStatus present(bool busy, int autoplayLeft, bool replaying, bool atRest, bool canSpin,
                       bool awaitsChoice) const override
    {
        return {.caption = busy || autoplayLeft > 0 ? PartPresenter::tr("STOP")
                           : replaying              ? PartPresenter::tr("BACK")
                                                    : PartPresenter::tr("SPIN"),
                .enabled = atRest ? canSpin : !awaitsChoice};
    }
};

class HelpButton : public Button<Control::Help, &Readings::atRest, &Readings::screens>
{
    PartStatus present(bool atRest, OpenScreens screens) const override
    {
        return {.caption = PartPresenter::tr("PAYS"), .enabled = atRest, .on = !screens.help.empty()};
    }
};

/// It lights up when cash is needed.
class AddCashButton : public Button<Control::AddCash, &Readings::atRest, &Readings::locked, &Readings::refusal,
                                    &Readings::canSpin, &Readings::screens>
{
    PartStatus present(bool atRest, bool locked, std::optional<std::string> refusal, bool canSpin,
                       OpenScreens screens) const override
    {
        const bool enabled = atRest && !locked;
        return {.caption = PartPresenter::tr("ADD CASH"),
                .enabled = enabled,
                .on = (enabled && !refusal && !canSpin) || screens.cabinet == "cash"};
    }
};

class CashOutButton : public Button<Control::CashOut, &Readings::atRest, &Readings::funds>
{
    PartStatus present(bool atRest, Money funds) const override
    {
        return {.caption = funds > 0 || !atRest ? PartPresenter::tr("CASH OUT") : PartPresenter::tr("QUIT"),
                .enabled = atRest};
    }
};

class AutoplayButton : public Button<Control::Autoplay, &Readings::autoplayLeft, &Readings::atRest, &Readings::screens>
{
    PartStatus present(int left, bool atRest, OpenScreens screens) const override
    {
        if (left > 0)
            return {.caption = PartPresenter::tr("■ %1").arg(left), .on = true};
        return {.caption = PartPresenter::tr("AUTO"), .enabled = atRest, .on = screens.cabinet == "autoplay"};
    }
};

class FastButton : public Button<Control::Fast, &Readings::fast>
{
    PartStatus present(bool fast) const override
    {
        return {.caption = fast ? PartPresenter::tr("FAST ✓") : PartPresenter::tr("FAST"), .on = fast};
    }
};

class MenuButton : public Button<Control::Menu, &Readings::atRest, &Readings::awaitsChoice, &Readings::screens>
{
    PartStatus present(bool atRest, bool awaitsChoice, OpenScreens screens) const override
    {
        return {
            .caption = PartPresenter::tr("MENU"), .enabled = atRest || awaitsChoice, .on = screens.cabinet == "menu"};
    }
};

/// A line or bet button. The session's answers follow from the wager and the funds.
class WagerButton : public PresenterOf<&Readings::wager, &Readings::funds, &Readings::atRest, &Readings::refusal>
{
public:
    WagerButton(const Control &control, const Session &session)
        : m_control(control)
        , m_session(session)
    {
    }

private:
    std::optional<Control> control() const override { return m_control; }
    PartStatus present(Wager now, Money /*funds*/, bool atRest, std::optional<std::string> refusal) const override
    {
        const std::optional<Wager> wager = offeredWager(m_control, m_session);
        PartStatus status{.detailLeads = !m_control.setsLines(),
                          .enabled = wager && atRest && mayChangeTo(*wager, m_session)};
        if (m_control.movesOn()) {
            status.caption = m_control.argument < 0 ? "−" : "+";
        } else if (wager && m_control.setsLines()) {
            status.caption = QString::number(wager->lines);
            status.detail = wager->lines == 1 ? PartPresenter::tr("LINE") : PartPresenter::tr("LINES");
        } else if (wager) {
            // Where a spin has a fixed cost, the player chooses between whole stakes.
            status.caption = moneyText(refusal ? wager->bet : wager->bet * m_session.machine().bets.cost.value_or(1));
            status.detail = PartPresenter::tr("BET");
        }
        status.on = !m_control.movesOn() && wager == now;
        return status;
    }

    Control m_control;
    const Session &m_session;
};

} // namespace rw::presenters
