// The Director's show for the features: banners, the wheel and the pick round.

#include "qml/art/words.h"
#include "qml/show/director.h"

namespace rw {
namespace {

constexpr double bannerTime = 1900;
constexpr double wheelTime = 4200;
constexpr double prizeTime = 1500;

} // namespace

void Director::showBanner(const QString &title, const QString &detail)
{
    then([this, title, detail](Scene &scene) {
        m_board.clearWins();
        m_sounds.play("feature");
        scene.cover = "banner";
        scene.coverTitle = title;
        scene.coverDetail = detail;
        scene.message.clear();
    });
    m_timeline.wait(bannerTime);
    then([](Scene &scene) { scene.cover.clear(); });
}

void Director::show(const FeatureBegan &began)
{
    ++m_featuresInPlay;
    const FeatureRun &run = began.run;
    const auto &kind = m_session.game()->features[run.feature].kind;
    if (std::holds_alternative<SpinRules>(kind)) {
        if (m_scene.freeSpins)
            m_outerFreeSpins.emplace_back(*m_scene.freeSpins, m_scene.winBeforeFreeSpins);
        m_scene.freeSpins = run;
        m_scene.winBeforeFreeSpins = m_scene.win;
        const Decimal multiplier = m_session.machine().spinOf(run.feature).multiplier;
        showBanner(tr("%n FREE SPIN(S)", nullptr, int(run.total)),
                   multiplier == 1 ? tr("Good luck!") : tr("All wins %1").arg(multiplierText(toRational(multiplier))));
    } else {
        const BonusRules *bonus = m_session.game()->features[run.feature].bonus();
        showBanner(bonus ? presenterOf(keywordOf(run.feature)).title(*bonus).toUpper()
                   : std::holds_alternative<WheelRules>(kind) ? tr("BONUS WHEEL")
                                                              : tr("PICK A BOX"),
                   run.total == 1 ? tr("Good luck!") : tr("%n round(s)", nullptr, int(run.total)));
    }
    proceed();
}

void Director::show(const FeatureEnded &ended)
{
    --m_featuresInPlay;
    const bool wereFreeSpins = std::holds_alternative<SpinRules>(m_session.game()->features[ended.run.feature].kind);
    showBanner(moneyText(ended.run.win),
               wereFreeSpins ? tr("won in %n free spin(s)", nullptr, int(ended.run.played)) : tr("won in the bonus"));
    then([this, wereFreeSpins](Scene &scene) {
        if (!wereFreeSpins)
            return;
        scene.freeSpins.reset();
        if (!m_outerFreeSpins.empty()) {
            std::tie(scene.freeSpins, scene.winBeforeFreeSpins) = m_outerFreeSpins.back();
            m_outerFreeSpins.pop_back();
        }
    });
    proceed();
}

void Director::show(const WheelSpun &spun)
{
    m_screens.showWheel(std::get<WheelRules>(m_session.game()->features[spun.feature].kind));
    m_scene.cover = "wheel";
    m_scene.coverTitle = tr("BONUS WHEEL");
    m_scene.message.clear();
    m_timeline.wait(700);
    m_timeline.call([this] { m_sounds.setLooping("spin_loop", true); });
    move(wheelTime, [this, spun](double time) { m_screens.turnWheel(spun.wedge, time / wheelTime); });
    then([this, spun](Scene &scene) {
        m_sounds.setLooping("spin_loop", false);
        scene.message = tr("The wheel pays %1").arg(moneyText(spun.win));
    });
    countUp(spun.win, prizeTime);
    proceed();
}

void Director::show(const BoxesOffered &offered)
{
    m_screens.offerBoxes(offered.boxes);
    m_scene.cover = "pick";
    m_scene.coverTitle = tr("PICK A BOX");
    m_scene.message = tr("Picks left: %1").arg(offered.picks);
    if (m_session.isReplaying())
        m_timeline.wait(prizeTime / 2);
    proceed();
}

void Director::show(const BoxOpened &opened)
{
    m_screens.openBox(opened.box, opened.held);
    m_sounds.play("pick");
    m_scene.message = opened.held ? tr("Picks left: %1").arg(opened.picksLeft) : tr("That box ends the round");
    countUp(opened.held.value_or(0), opened.picksLeft > 0 && !m_session.isReplaying() ? 250 : 700);
    if (opened.picksLeft == 0) {
        m_timeline.call([this, held = opened.revealed] { m_screens.revealBoxes(held); });
        m_timeline.wait(prizeTime * 1.5);
    }
    proceed();
}

std::string Director::keywordOf(int bonusEntry) const
{
    return (*m_session.machine().bonus(m_session.game()->features[size_t(bonusEntry)].origin))->keyword();
}

BonusShow &Director::bonusShow(const std::string &keyword)
{
    BonusShow *&made = m_bonusShows[keyword];
    if (!made)
        made = presenterOf(keyword).makeShow(*this);
    return *made;
}

void Director::show(const BonusStepped &stepped)
{
    const std::string keyword = keywordOf(stepped.feature);
    const BonusRules &rules = *m_session.game()->features[size_t(stepped.feature)].bonus();
    if (stepped.first) {
        m_scene.cover = keyword;
        m_scene.coverTitle = presenterOf(keyword).title(rules).toUpper();
        m_scene.message.clear();
    }
    bonusShow(keyword).show(stepped, rules);
    proceed();
}

} // namespace rw
