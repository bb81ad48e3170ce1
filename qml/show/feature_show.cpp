#include "qml/show/feature_show.h"

#include "qml/art/words.h"
#include "qml/show/bonus_show.h"

namespace rw {
namespace {

constexpr double bannerTime = 1900;

} // namespace

void FeatureShow::showBanner(const QString &title, const QString &detail)
{
    m_performance.then([this, title, detail](Scene &scene) {
        m_performance.board.clearWins();
        m_performance.sounds.play("feature");
        scene.cover = "banner";
        scene.coverTitle = title;
        scene.coverDetail = detail;
        scene.message.clear();
    });
    m_performance.timeline.wait(bannerTime);
    m_performance.then([](Scene &scene) { scene.cover.clear(); });
}

void FeatureShow::begin(const FeatureRun &run)
{
    const Machine &machine = m_performance.session.machine();
    const FeatureRules &feature = m_performance.session.game()->features[size_t(run.feature)];
    Scene &scene = m_performance.scene;
    ++scene.featuresInPlay;
    m_winsBefore.push_back(scene.win);
    if (const BonusRules *bonus = feature.bonus()) {
        if (const BonusPresenter presenter = presenterOf(keywordOf(machine, feature)); presenter.hasBanners)
            showBanner(presenter.headlineFor(*bonus),
                       run.total == 1 ? tr("Good luck!") : tr("%n round(s)", nullptr, int(run.total)));
        return;
    }
    if (scene.freeSpins)
        m_outerFreeSpins.emplace_back(*scene.freeSpins, scene.winBeforeFreeSpins);
    scene.freeSpins = run;
    scene.winBeforeFreeSpins = scene.win;
    const Decimal multiplier = machine.spinOf(run.feature).multiplier;
    showBanner(tr("%n FREE SPIN(S)", nullptr, int(run.total)),
               multiplier == 1 ? tr("Good luck!") : tr("All wins %1").arg(multiplierText(toRational(multiplier))));
}

void FeatureShow::end(const FeatureRun &run)
{
    --m_performance.scene.featuresInPlay;
    const QString won = moneyText(m_performance.scene.win - m_winsBefore.back());
    m_winsBefore.pop_back();
    if (const FeatureRules &feature = m_performance.session.game()->features[size_t(run.feature)]; feature.bonus()) {
        if (presenterOf(keywordOf(m_performance.session.machine(), feature)).hasBanners)
            showBanner(won, tr("won in the bonus"));
        else
            m_performance.scene.cover.clear();
        return;
    }
    showBanner(won, tr("won in %n free spin(s)", nullptr, int(run.played)));
    m_performance.then([this](Scene &scene) {
        scene.freeSpins.reset();
        if (!m_outerFreeSpins.empty()) {
            std::tie(scene.freeSpins, scene.winBeforeFreeSpins) = m_outerFreeSpins.back();
            m_outerFreeSpins.pop_back();
            return;
        }
        scene.meter.reset();
        scene.special.clear();
        scene.variant.clear();
    });
}

void FeatureShow::reachCap()
{
    m_performance.scene.capped = true;
    showBanner(tr("MAXIMUM WIN"), tr("The round ends at %1").arg(moneyText(*m_performance.session.game()->cap)));
}

void FeatureShow::beforeSpin(const ReelsSpun &spun)
{
    if (std::optional<FeatureRun> &run = m_performance.scene.freeSpins) {
        run->played = spun.number;
        run->total = spun.total;
    }
}

void FeatureShow::afterSpin(const ReelsSpun &spun)
{
    if (const std::int64_t added = m_performance.session.playsOf(spun.feature) - spun.total; added > 0) {
        m_performance.then([added](Scene &scene) { scene.freeSpins->total += added; });
        showBanner(tr("+%n FREE SPIN(S)", nullptr, int(added)), {});
    } else if (spun.feature >= 0) {
        m_performance.timeline.wait(m_performance.timing("line_time") / 4);
    }
}

} // namespace rw
