#include "qml/bonus/jackpot_show.h"

#include "core/features/jackpot/jackpot.h"
#include "qml/art/words.h"
#include "qml/show/director.h"

namespace rw {
namespace {

constexpr double jackpotTime = 4200;
/// The share of that time in which the amount is counted.
constexpr double jackpotCounting = 0.7;

} // namespace

template <>
BonusPresenter bonusPresenter<Jackpot>()
{
    const auto help = [](const BonusRules &any) {
        const auto &rules = static_cast<const JackpotRules &>(any);
        if (rules.share == 0)
            return QStringList{JackpotShow::tr("It pays %1.").arg(moneyText(rules.seed))};
        return QStringList{JackpotShow::tr("It pays %1, and its pot on top. %2% of the price of every round goes into "
                                           "the pot. Each bet, line count and mode has a pot of its own.")
                               .arg(moneyText(rules.seed), QLocale().toString(100 * rules.share.get_d(), 'g', 6))};
    };
    return {.title = [](const BonusRules &) { return JackpotShow::tr("Jackpot"); },
            .help = help,
            .qmlType = "JackpotScreen",
            .makeShow = [](Director &director) { return new JackpotShow(director); },
            .hasBanners = false};
}

void JackpotShow::count(Money seed, Money pot, double progress)
{
    const bool isCounted = progress >= jackpotCounting;
    m_progress = progress;
    m_amount = moneyText(isCounted ? seed + pot : Money(double(seed + pot) * progress / jackpotCounting));
    m_detail = isCounted && pot > 0 ? tr("%1 and a pot of %2").arg(moneyText(seed), moneyText(pot)) : QString();
    emit changed();
}

void JackpotShow::show(const BonusStepped &stepped, const BonusRules & /*rules*/)
{
    Performance &stage = performance();
    const Money seed = wins().withinCap(stepped.step.win), pot = stage.session.potPaid(stage.scene.potsWon);
    m_name = qs(stage.session.game()->features[size_t(stepped.feature)].name).toUpper();
    stage.board.clearWins();
    stage.sounds.play("feature");
    stage.motion().clock().begin("jackpot");
    count(seed, pot, stage.reducedMotion ? 1 : 0);
    const auto tick = [this, seed, pot](Scene & /*scene*/, double time) {
        count(seed, pot, performance().reducedMotion ? 1 : time / jackpotTime);
    };
    stage.during(jackpotTime, tick, stage.timeline.fork());
    wins().countUp(seed, jackpotTime, {}, pot);
    stage.then([&stage](Scene &scene) {
        ++scene.potsWon;
        stage.motion().clock().end("jackpot");
        scene.cover.clear();
    });
}

void JackpotShow::pose(const BonusRules &rules, Scene &scene)
{
    const Machine &machine = performance().session.machine();
    m_name = qs(machine.features[size_t(machine.firstBonus("jackpot"))].name).toUpper();
    count(rules.largestPrize(), 0, 1);
    scene.win = rules.largestPrize();
    scene.winLabel = WinShow::tr("Bonus win");
}

} // namespace rw
