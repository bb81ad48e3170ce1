#include "qml/bonus/wheel_show.h"

#include "core/features/wheel/wheel.h"
#include "qml/art/words.h"
#include "qml/show/director.h"

#include <cmath>
#include <numeric>

namespace rw {
namespace {

constexpr double wheelTime = 4200;
constexpr double wheelPrizeTime = 1500;

} // namespace

template <>
BonusPresenter bonusPresenter<Wheel>()
{
    const auto help = [](const BonusRules &any) {
        const auto &rules = static_cast<const WheelRules &>(any);
        QStringList prizes;
        for (size_t wedge = 0; wedge < rules.prizes.size(); ++wedge) {
            if (rules.weights[wedge] > 0)
                prizes << moneyText(rules.prizes[wedge]);
        }
        return QStringList{
            WheelShow::tr("The wheel pays one of these prizes: %1. The wider a wedge, the likelier it is.")
                .arg(prizes.join(" · "))};
    };
    return {.title = [](const BonusRules &) { return WheelShow::tr("Bonus wheel"); },
            .help = help,
            .qmlType = "WheelScreen",
            .makeShow = [](Director &director) { return new WheelShow(director); },
            .headline = WheelShow::tr("BONUS WHEEL"),
            .prizeName = WheelShow::tr("wheel")};
}

void WheelShow::layOut(const BonusRules &any)
{
    const auto &rules = static_cast<const WheelRules &>(any);
    const auto total = double(std::accumulate(rules.weights.begin(), rules.weights.end(), std::uint64_t(0)));
    const auto [least, most] = std::ranges::minmax(rules.prizes);
    m_wedges.clear();
    double start = 0;
    for (size_t index = 0; index < rules.prizes.size(); ++index) {
        const double span = 360 * double(rules.weights[index]) / total;
        m_wedges.push_back({moneyText(rules.prizes[index]), start, span, rules.prizes[index] == most && least < most});
        start += span;
    }
    m_angle = 0;
    emit wedgesChanged();
    emit turned();
}

void WheelShow::turn(int wedge, double share)
{
    constexpr int turns = 5;
    WedgeView &target = m_wedges[size_t(wedge)];
    m_angle = (turns * 360 - target.start - target.span / 2) * (1 - std::pow(1 - share, 3));
    emit turned();
    if (share >= 1) {
        target.won = true;
        emit wedgesChanged();
    }
}

void WheelShow::show(const BonusStepped &stepped, const BonusRules &rules)
{
    const int wedge = std::any_cast<const WheelSpun &>(stepped.step.shown).wedge;
    Performance &stage = performance();
    layOut(rules);
    stage.timeline.wait(700);
    stage.timeline.call([&stage] { stage.sounds.setLooping("spin_loop", true); });
    stage.move(wheelTime, [this, wedge](double time) { turn(wedge, time / wheelTime); });
    stage.timeline.call([&stage] { stage.sounds.setLooping("spin_loop", false); });
    wins().countUp(stepped.step.win, wheelPrizeTime, {}, 0, [win = stepped.step.win](Scene &scene) {
        scene.message = tr("The wheel pays %1").arg(moneyText(win));
    });
}

void WheelShow::pose(const BonusRules &rules, Scene & /*scene*/)
{
    layOut(rules);
}

} // namespace rw
