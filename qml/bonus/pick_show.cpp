#include "qml/bonus/pick_show.h"

#include "qml/art/words.h"
#include "qml/show/director.h"

namespace rw {
namespace {

constexpr double replayedOfferTime = 750;
constexpr double revealingTime = 2250;

QString boxText(const Box &box)
{
    return box ? moneyText(*box) : PickShow::tr("END");
}

} // namespace

template <>
BonusPresenter bonusPresenter<Pick>()
{
    const auto help = [](const BonusRules &any) {
        const auto &rules = static_cast<const PickRules &>(any);
        QStringList prizes;
        for (const Box &box : rules.prizes)
            prizes << boxText(box);
        QStringList sentences{PickShow::tr("Open up to %1 of %2 shuffled boxes and keep what they hold: %3.")
                                  .arg(rules.picks)
                                  .arg(rules.prizes.size())
                                  .arg(prizes.join(" · "))};
        if (std::ranges::count(rules.prizes, Box()) > 0)
            sentences << PickShow::tr("A box marked END finishes the round.");
        return sentences;
    };
    return {.title = [](const BonusRules &) { return PickShow::tr("Pick a box"); },
            .help = help,
            .qmlType = "PickScreen",
            .makeShow = [](Director &director) { return new PickShow(director); },
            .headline = PickShow::tr("PICK A BOX"),
            .prizeName = PickShow::tr("pick")};
}

QVariantList PickShow::boxes() const
{
    return forQml(m_boxes);
}

void PickShow::layOut(int count)
{
    for (BoxView *old : std::exchange(m_boxes, {}))
        old->deleteLater();
    for (int box = 0; box < count; ++box)
        m_boxes.push_back(new BoxView(this));
    emit laidOut();
}

void PickShow::reveal(int box, const Box &held)
{
    m_boxes[size_t(box)]->label = boxText(held);
    emit m_boxes[size_t(box)]->changed();
}

void PickShow::open(int box, const Box &held)
{
    m_boxes[size_t(box)]->picked = true;
    reveal(box, held);
}

void PickShow::showOffer(const BoxesOffered &offered)
{
    Performance &stage = performance();
    layOut(offered.boxes);
    stage.scene.message = tr("Picks left: %1").arg(offered.picks);
    if (stage.session.isReplaying())
        stage.timeline.wait(replayedOfferTime);
}

void PickShow::showOpening(const BoxOpened &opened)
{
    Performance &stage = performance();
    open(opened.box, opened.held);
    stage.sounds.play("pick");
    stage.scene.message = opened.held ? tr("Picks left: %1").arg(opened.picksLeft) : tr("That box ends the round");
    wins().countUp(opened.held.value_or(0), opened.picksLeft > 0 && !stage.session.isReplaying() ? 250 : 700);
    if (opened.picksLeft > 0)
        return;
    stage.timeline.call([this, held = opened.revealed] {
        for (int box = 0; box < std::ssize(held); ++box)
            reveal(box, held[size_t(box)]);
    });
    stage.timeline.wait(revealingTime);
}

void PickShow::show(const BonusStepped &stepped, const BonusRules & /*rules*/)
{
    if (stepped.first)
        showOffer(std::any_cast<const BoxesOffered &>(stepped.step.shown));
    else
        showOpening(std::any_cast<const BoxOpened &>(stepped.step.shown));
}

void PickShow::pose(const BonusRules &rules, Scene &scene)
{
    const std::vector<Box> &prizes = static_cast<const PickRules &>(rules).prizes;
    layOut(int(prizes.size()));
    open(0, prizes[0]);
    scene.win = prizes[0].value_or(0);
    scene.winLabel = WinShow::tr("Bonus win");
}

} // namespace rw
