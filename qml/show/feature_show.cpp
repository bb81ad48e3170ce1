#include "qml/show/feature_show.h"

#include "core/theme/sequences.h"
#include "qml/art/words.h"
#include "qml/show/bonus_show.h"

namespace rw {
namespace {

constexpr double bannerTime = 1900;

/// The card's own words, with `figure` for "#", or else the usual ones.
QString wordsOfCard(const Properties &card, TextKey key, const QString &figure, const QString &usual)
{
    return card.hasText(key) ? qs(card.text(key)).replace('#', figure) : usual;
}

} // namespace

const FeatureRules &FeatureShow::rulesOf(const FeatureRun &run) const
{
    return m_performance.session.game()->features[size_t(run.feature)];
}

bool FeatureShow::hasBanners(const FeatureRun &run) const
{
    return !rulesOf(run).bonus() || presenterOf(keywordOf(m_performance.session.machine(), rulesOf(run))).hasBanners;
}

void FeatureShow::showBanner(const std::string &moment, const QString &title, const QString &detail)
{
    m_performance.then([this, moment, title, detail](Scene &scene) {
        m_performance.board.clearWins();
        m_performance.motion().clock().end("win");
        if (!moment.empty())
            m_performance.showCard(moment, "feature");
        scene.cover = "banner";
        scene.coverTitle = title;
        scene.coverDetail = detail;
        scene.message.clear();
    });
    m_performance.timeline.wait(
        moment.empty() ? bannerTime : cardOf(m_performance.look.art().theme(), moment).properties.number("time"));
    m_performance.then([this](Scene &scene) {
        m_performance.motion().hideCard();
        scene.cover.clear();
    });
}

void FeatureShow::showIntro(const FeatureRun &run)
{
    const Machine &machine = m_performance.session.machine();
    const FeatureRules &feature = rulesOf(run);
    QString title, detail = tr("Good luck!");
    if (const BonusRules *bonus = feature.bonus()) {
        title = presenterOf(keywordOf(machine, feature)).headlineFor(*bonus);
        detail = run.total == 1 ? detail : tr("%n round(s)", nullptr, int(run.total));
    } else {
        title = tr("%n FREE SPIN(S)", nullptr, int(run.total));
        if (const Decimal multiplier = machine.spinOf(run.feature).multiplier; multiplier != 1)
            detail = tr("All wins %1").arg(multiplierText(toRational(multiplier)));
    }
    const std::string moment = "intro:" + feature.name;
    const Properties card = cardOf(m_performance.look.art().theme(), moment).properties;
    const QString count = QLocale().toString(qlonglong(run.total));
    // The player must be told how many spins there are.
    if (card.hasText("text") && card.text("text").find('#') == std::string::npos && !feature.bonus())
        detail = title;
    showBanner(moment, wordsOfCard(card, "text", count, title), wordsOfCard(card, "detail", count, detail));
}

void FeatureShow::showOutro(const FeatureRun &run, Money won)
{
    const QString amount = moneyText(won);
    const QString where =
        rulesOf(run).bonus() ? tr("won in the bonus") : tr("won in %n free spin(s)", nullptr, int(run.played));
    if (won == 0 || m_performance.scene.win < m_performance.session.game()->price) {
        showBanner({}, amount, where);
        return;
    }
    const std::string moment = "outro:" + rulesOf(run).name;
    const Properties card = cardOf(m_performance.look.art().theme(), moment).properties;
    const bool titleHasAmount = card.text("text", "#").find('#') != std::string::npos;
    showBanner(moment, wordsOfCard(card, "text", amount, amount),
               wordsOfCard(card, "detail", amount, titleHasAmount ? where : amount + ' ' + where));
}

void FeatureShow::showRetrigger(std::int64_t added)
{
    showBanner("retrigger", tr("+%n FREE SPIN(S)", nullptr, int(added)), {});
}

void FeatureShow::showCap(Money cap)
{
    showBanner("cap", tr("MAXIMUM WIN"), tr("The round ends at %1").arg(moneyText(cap)));
}

void FeatureShow::begin(const FeatureRun &run)
{
    Scene &scene = m_performance.scene;
    ++scene.featuresInPlay;
    m_winsBefore.push_back(scene.win);
    m_outerMusic.push_back(scene.music);
    if (!rulesOf(run).bonus()) {
        if (scene.freeSpins)
            m_outerFreeSpins.emplace_back(*scene.freeSpins, scene.winBeforeFreeSpins);
        scene.freeSpins = run;
        scene.winBeforeFreeSpins = scene.win;
        // This puts on the skin, which may have an intro and music of its own.
        m_performance.announce();
    }
    scene.music =
        featureLookOf(m_performance.look.art().theme(), rulesOf(run).name).properties.text("music", scene.music);
    m_performance.motion().clock().begin("feature:" + rulesOf(run).name);
    if (hasBanners(run))
        showIntro(run);
}

void FeatureShow::end(const FeatureRun &run)
{
    --m_performance.scene.featuresInPlay;
    if (hasBanners(run))
        showOutro(run, m_performance.scene.win - m_winsBefore.back());
    else
        m_performance.scene.cover.clear();
    m_winsBefore.pop_back();
    m_performance.then([this, name = rulesOf(run).name, music = m_outerMusic.back()](Scene &scene) {
        m_performance.motion().clock().end("feature:" + name);
        scene.music = music;
    });
    m_outerMusic.pop_back();
    if (rulesOf(run).bonus())
        return;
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
    showCap(*m_performance.session.game()->cap);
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
        showRetrigger(added);
    } else if (spun.feature >= 0) {
        m_performance.timeline.wait(m_performance.timing("line_time") / 4);
    }
}

} // namespace rw
