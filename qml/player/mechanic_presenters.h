#pragma once

#include "qml/art/words.h"
#include "qml/play/mode_offer.h"
#include "qml/player/part_presenter.h"

#include <QLocale>

// The presenters of the parts that only some mechanics have.
namespace rw::presenters {

class WaysCount : public PresenterOf<&Readings::ways>
{
    PartStatus present(std::int64_t ways) const override
    {
        return {.shown = ways >= 0,
                .caption = ways > 0 ? QLocale().toString(qlonglong(ways)) : QString("…"),
                .detail = PartPresenter::tr("WAYS")};
    }
};

class MeterPanel : public PresenterOf<&Readings::meter>
{
    PartStatus present(std::optional<MeterReading> meter) const override
    {
        if (!meter)
            return {.shown = false};
        return {.caption = meter->now, .detail = meter->next, .progress = meter->progress};
    }
};

class SpecialSymbol : public PresenterOf<&Readings::special>
{
    PartStatus present(QString symbol) const override
    {
        return {.shown = !symbol.isEmpty(), .detail = PartPresenter::tr("SPECIAL"), .symbol = symbol};
    }
};

class VariantName : public PresenterOf<&Readings::variant>
{
    PartStatus present(QString name) const override { return {.shown = !name.isEmpty(), .caption = name}; }
};

class PotPanel : public PresenterOf<&Readings::jackpots>
{
public:
    PotPanel(int feature, const Machine &machine)
        : m_feature(feature)
        , m_name(feature < std::ssize(machine.features) ? qs(machine.features[size_t(feature)].name).toUpper()
                                                        : QString())
    {
    }

private:
    PartStatus present(std::map<int, Money> jackpots) const override
    {
        return {.caption = jackpots.contains(m_feature) ? moneyText(jackpots.at(m_feature)) : QString("–"),
                .detail = m_name};
    }

    int m_feature;
    QString m_name;
};

/// A buy with its price, a switch, or the way to the list of modes.
class ModeButton : public PresenterOf<&Readings::wager, &Readings::atRest, &Readings::refusal>
{
public:
    ModeButton(int mode, const Session &session)
        : m_mode(mode)
        , m_session(session)
    {
    }

private:
    std::optional<Control> control() const override { return Control{Control::Mode, m_mode}; }
    PartStatus present(Wager wager, bool atRest, std::optional<std::string> /*refusal*/) const override
    {
        if (m_mode < 0 || m_mode >= std::ssize(m_session.machine().modes))
            return {.caption = PartPresenter::tr("MODES"), .enabled = atRest, .on = !wager.mode.empty()};
        const ModeOffer offer(m_session, m_mode);
        const QString caption = offer.buys   ? PartPresenter::tr("BUY %1")
                                : offer.isOn ? PartPresenter::tr("ON · %1")
                                             : PartPresenter::tr("OFF · %1");
        return {.caption = caption.arg(offer.price ? moneyText(*offer.price) : QString("–")),
                .detail = offer.name,
                .enabled = atRest && (offer.price || offer.isOn),
                .on = offer.isOn};
    }

    int m_mode;
    const Session &m_session;
};

} // namespace rw::presenters
