#include "qml/show/bonus_screens.h"

#include "qml/art/words.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace rw {

QString multiplierText(const Rational &multiplier)
{
    return "×" + QLocale().toString(multiplier.get_d(), 'g', 10);
}

void BonusScreens::showWheel(const WheelRules &wheel)
{
    const auto total = double(std::accumulate(wheel.weights.begin(), wheel.weights.end(), std::uint64_t(0)));
    const auto [least, most] = std::ranges::minmax(wheel.prizes);
    m_wedges.clear();
    double start = 0;
    for (size_t index = 0; index < wheel.prizes.size(); ++index) {
        const double span = 360 * double(wheel.weights[index]) / total;
        m_wedges.push_back({moneyText(wheel.prizes[index]), start, span, wheel.prizes[index] == most && least < most});
        start += span;
    }
    m_wheelAngle = 0;
    emit wedgesChanged();
    emit wheelTurned();
}

void BonusScreens::turnWheel(int wedge, double share)
{
    constexpr int turns = 5;
    WedgeView &target = m_wedges[size_t(wedge)];
    m_wheelAngle = (turns * 360 - target.start - target.span / 2) * (1 - std::pow(1 - share, 3));
    emit wheelTurned();
    if (share >= 1) {
        target.won = true;
        emit wedgesChanged();
    }
}

void BonusScreens::offerBoxes(int count)
{
    for (BoxView *old : std::exchange(m_boxes, {}))
        old->deleteLater();
    for (int box = 0; box < count; ++box)
        m_boxes.push_back(new BoxView(this));
    emit boxesChanged();
}

void BonusScreens::label(int box, const Box &held)
{
    m_boxes[size_t(box)]->label = held ? moneyText(*held) : tr("END");
    emit m_boxes[size_t(box)]->changed();
}

void BonusScreens::openBox(int box, const Box &held)
{
    m_boxes[size_t(box)]->picked = true;
    label(box, held);
}

void BonusScreens::revealBoxes(const std::vector<Box> &held)
{
    for (int box = 0; box < std::ssize(held); ++box)
        label(box, held[size_t(box)]);
}

void BonusScreens::showLadder(const SpinRules &spin, size_t step)
{
    // A long ladder shows the rungs around the one that is lit.
    constexpr int mostRungs = 6;
    const int count = int(spin.cascadeMultipliers.size());
    const int lit = std::min(int(step), count - 1);
    const int first = std::clamp(lit - mostRungs / 2, 0, std::max(0, count - mostRungs));
    m_rungs.clear();
    for (int rung = first; rung < std::min(count, first + mostRungs); ++rung)
        m_rungs << multiplierText(spin.cascadeMultipliers[size_t(rung)]);
    m_rung = lit - first;
    emit ladderChanged();
}

} // namespace rw
