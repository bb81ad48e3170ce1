#pragma once

#include "qml/art/words.h"
#include "qml/play/preferences.h"
#include "qml/player/part_presenter.h"
#include "qml/stage/look.h"

#include <QKeySequence>

// The presenters of meters, labels, banners and titles.
namespace rw::presenters {

class Decoration : public PresenterOf<>
{
    PartStatus present() const override { return {}; }
};

template <auto Amount>
class Meter : public PresenterOf<Amount>
{
    PartStatus present(Money amount) const override { return {.caption = moneyText(amount)}; }
};

class Currency : public PresenterOf<&Readings::currency>
{
public:
    explicit Currency(const Part &part)
        : m_hasPicture(!part.text("image").empty())
    {
    }

private:
    PartStatus present(QString currency) const override { return {.caption = m_hasPicture ? QString() : currency}; }

    bool m_hasPicture;
};

class WinMeter : public PresenterOf<&Readings::showsWin, &Readings::win>
{
    PartStatus present(bool showsWin, Money win) const override
    {
        return {.shown = showsWin, .caption = moneyText(win)};
    }
};

class WinLabel : public PresenterOf<&Readings::showsWin, &Readings::winLabel>
{
    PartStatus present(bool showsWin, QString label) const override { return {.shown = showsWin, .caption = label}; }
};

/// Where it shares the win's place, it gives way to a win.
class SessionNet : public PresenterOf<&Readings::showsWin, &Readings::net>
{
public:
    SessionNet(const Part &part, const Layout &layout)
        : m_givesWay(liesOnWin(part, layout))
    {
    }
    static bool liesOnWin(const Part &part, const Layout &layout)
    {
        return toQRect(part.rect()) == toQRect(layout.find("win")->rect());
    }

private:
    PartStatus present(bool showsWin, Money net) const override
    {
        return {.shown = !(showsWin && m_givesWay), .caption = signedMoneyText(net)};
    }

    bool m_givesWay;
};

/// It is shown only with its meter.
class SessionLabel : public PresenterOf<&Readings::showsWin, &Readings::screens, &Readings::sessionMinutes>
{
public:
    SessionLabel(const Part &part, const Layout &layout)
        : m_meter(*layout.find("session"))
        , m_givesWay(SessionNet::liesOnWin(part, layout) || SessionNet::liesOnWin(m_meter, layout))
    {
    }

private:
    PartStatus present(bool showsWin, OpenScreens screens, int minutes) const override
    {
        return {.shown = !(showsWin && m_givesWay) && screens.show(m_meter),
                .caption = PartPresenter::tr("Net in %1 min").arg(minutes)};
    }

    Part m_meter;
    bool m_givesWay;
};

class FreeSpinCounter : public PresenterOf<&Readings::freeSpins>
{
    PartStatus present(ReadingOf<&Readings::freeSpins> spins) const override
    {
        if (!spins)
            return {};
        return {.caption = PartPresenter::tr("%1 of %2").arg(spins->first).arg(spins->second),
                .detail = PartPresenter::tr("FREE SPINS")};
    }
};

class FreeSpinTotal : public PresenterOf<&Readings::freeSpinWin>
{
    PartStatus present(Money win) const override
    {
        return {.caption = moneyText(win), .detail = PartPresenter::tr("TOTAL WON")};
    }
};

class Announcement : public PresenterOf<&Readings::coverTitle, &Readings::coverDetail, &Readings::coverSymbol>
{
    PartStatus present(QString title, QString detail, QString symbol) const override
    {
        return {.caption = title, .detail = detail, .symbol = symbol};
    }
};

class BonusTitle : public PresenterOf<&Readings::coverTitle>
{
    PartStatus present(QString title) const override { return {.caption = title}; }
};

class SheetTitle : public PresenterOf<&Readings::screens, &Readings::sheetTitle>
{
public:
    explicit SheetTitle(const Part &part)
        : m_screen(part.id)
    {
    }

private:
    PartStatus present(OpenScreens screens, QString title) const override
    {
        return {.caption = screens.cabinet == m_screen ? title : QString()};
    }

    std::string m_screen;
};

/// The theme's text takes the place only of the invitation to play.
class Message : public PresenterOf<&Readings::message, &Readings::atRest, &Readings::locked, &Readings::refusal,
                                   &Readings::canSpin, &Readings::funds>
{
public:
    Message(const Part &part, const Preferences &preferences)
        : m_invitation(part.properties.hasText("text") ? qs(part.text("text")) : invitation(preferences.keysOf("spin")))
    {
    }

private:
    static QString invitation(const QList<int> &keys)
    {
        return keys.isEmpty() ? PartPresenter::tr("Press Spin to play")
                              : PartPresenter::tr("Press Spin or %1 to play")
                                    .arg(QKeySequence(keys[0]).toString(QKeySequence::NativeText));
    }

    bool yieldsToOwnText() const override { return false; }
    PartStatus present(QString message, bool atRest, bool locked, std::optional<std::string> refusal, bool canSpin,
                       Money funds) const override
    {
        if (locked && atRest)
            return {.caption = PartPresenter::tr("Locked out. Lift it on the admin screen")};
        if (!atRest || !message.isEmpty())
            return {.caption = message};
        if (refusal)
            return {.caption = qs(*refusal)};
        if (!canSpin)
            return {.caption = funds > 0 ? PartPresenter::tr("Lower the bet or add cash")
                                         : PartPresenter::tr("Add cash to play")};
        return {.caption = m_invitation};
    }

    QString m_invitation;
};

} // namespace rw::presenters
