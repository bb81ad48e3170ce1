#include "qml/bonus/hold_show.h"

#include "qml/art/words.h"
#include "qml/show/director.h"

#include <QLocale>

namespace rw {
namespace {

constexpr double spinTime = 450;
constexpr double stoppingTime = 650;
constexpr double millisecondsACell = 130;

/// For a play that no cells started: the symbol of the paid spin's rule for it, if there is one.
std::string usualHeldSymbol(const Machine &machine)
{
    const auto starter = std::ranges::find_if(machine.spin.pays, [&](const Rule &rule) {
        const Bonus *bonus = rule.feature ? machine.bonus(machine.findFeature(*rule.feature)) : nullptr;
        return bonus && bonus->as<HoldAndSpin>() && !rule.symbols.empty();
    });
    return starter == machine.spin.pays.end() ? std::string() : starter->symbols.front();
}

} // namespace

template <>
BonusPresenter bonusPresenter<HoldAndSpin>()
{
    const auto help = [](const BonusRules &any) {
        const auto &rules = static_cast<const HoldRules &>(any);
        QStringList values;
        for (size_t index = 0; index < rules.values.size(); ++index) {
            if (rules.weights[index] > 0)
                values << moneyText(rules.values[index]);
        }
        QStringList sentences{
            HoldShow::tr("Those symbols stay, and each shows one of these values: %1.").arg(values.join(" · ")),
            HoldShow::tr("The other cells respin, each with a chance of %1% of landing another.")
                .arg(QLocale().toString(100.0 * double(rules.chance) / HoldRules::chanceScale)),
            HoldShow::tr("Every new one sets the respins back to %1. When they run out, all the values are paid.")
                .arg(rules.respins)};
        if (rules.fullPrize > 0)
            sentences << HoldShow::tr("A full window pays %1 more.").arg(moneyText(rules.fullPrize));
        return sentences;
    };
    return {[](const BonusRules &) { return HoldShow::tr("Hold and spin"); }, help, "HoldScreen",
            [](Director &director) { return new HoldShow(director); }};
}

QVariantList HoldShow::cells() const
{
    return forQml(m_cells);
}

void HoldShow::layOut(const HoldRules &rules, const std::string &symbol)
{
    for (HoldCell *old : std::exchange(m_cells, {}))
        old->deleteLater();
    m_reels = int(rules.rows.size());
    m_rows = std::ranges::max(rules.rows);
    for (int reel = 0; reel < m_reels; ++reel) {
        for (int row = 0; row < rules.rows[size_t(reel)]; ++row) {
            HoldCell *cell = m_cells.emplace_back(new HoldCell(this));
            cell->reel = reel;
            cell->row = row;
            cell->top = row + (m_rows - rules.rows[size_t(reel)]) / 2.0;
        }
    }
    m_symbol = qs(symbol.empty() ? usualHeldSymbol(performance().session.machine()) : symbol);
    m_fullPrize = rules.fullPrize > 0 ? moneyText(rules.fullPrize) : QString();
    m_respinsLeft = rules.respins;
    emit laidOut();
    emit changed();
}

void HoldShow::stop(int lastReel, const std::vector<HeldCell> &landed)
{
    for (HoldCell *cell : m_cells) {
        const auto found = std::ranges::find(landed, Cell{cell->reel, cell->row}, &HeldCell::cell);
        if (cell->reel > lastReel || !cell->value.isEmpty() || (!cell->spinning && found == landed.end()))
            continue;
        cell->spinning = false;
        if (found != landed.end())
            cell->value = moneyText(found->value);
        emit cell->changed();
    }
}

void HoldShow::respin(const HoldStep &step)
{
    Performance &stage = performance();
    --m_respinsLeft;
    emit changed();
    for (HoldCell *cell : m_cells) {
        cell->spinning = cell->value.isEmpty();
        emit cell->changed();
    }
    stage.sounds.setLooping("spin_loop", true);
    stage.move(spinTime + stoppingTime, [this, step](double time) {
        m_turn = time / millisecondsACell;
        emit turned();
        stop(int(std::floor((time - spinTime) / stoppingTime * m_reels + 1e-6)) - 1, step.landed);
    });
    stage.then([this, step](Scene &scene) {
        performance().sounds.setLooping("spin_loop", false);
        performance().sounds.play(step.landed.empty() ? "reel_stop" : "cash_in");
        scene.message = step.landed.empty() ? QString() : tr("Respins are back to %1").arg(step.respinsLeft);
        std::vector<CellPlace> places;
        for (const HeldCell &held : step.landed)
            places.push_back({held.cell.reel, held.cell.row});
        if (!places.empty())
            performance().motion().clock().mark("land:" + m_symbol.toStdString(), places);
        m_respinsLeft = step.respinsLeft;
        emit changed();
    });
}

void HoldShow::show(const BonusStepped &stepped, const BonusRules &rules)
{
    const auto &step = std::any_cast<const HoldStep &>(stepped.step.shown);
    Performance &stage = performance();
    if (stepped.first) {
        layOut(static_cast<const HoldRules &>(rules), step.symbol);
        stop(m_reels, step.landed);
    } else {
        respin(step);
    }
    stage.timeline.wait(step.landed.empty() ? 250 : 900);
    if (!stepped.last)
        return;
    wins().countUp(stepped.step.win, 1800, {}, 0, [step, win = stepped.step.win](Scene &scene) {
        scene.message = step.fullPrize > 0 ? tr("A full window! It pays %1 more").arg(moneyText(step.fullPrize))
                                           : tr("The held values pay %1").arg(moneyText(win));
    });
}

void HoldShow::pose(const BonusRules &any, Scene & /*scene*/)
{
    const auto &rules = static_cast<const HoldRules &>(any);
    layOut(rules, {});
    std::vector<HeldCell> held;
    for (size_t index = 0; index < m_cells.size(); index += 2 + index % 3)
        held.push_back({{m_cells[index]->reel, m_cells[index]->row}, rules.values[held.size() % rules.values.size()]});
    stop(m_reels, held);
}

} // namespace rw
