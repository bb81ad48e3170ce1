#pragma once

#include "qml/show/performance.h"

#include <QCoreApplication>

namespace rw {

/// The show around a feature: its banners, and the count of free spins.
class FeatureShow
{
    Q_DECLARE_TR_FUNCTIONS(FeatureShow)

public:
    explicit FeatureShow(Performance &performance)
        : m_performance(performance)
    {
    }

    void reset()
    {
        m_outerFreeSpins.clear();
        m_winsBefore.clear();
        m_outerMusic.clear();
    }
    void begin(const FeatureRun &run);
    void end(const FeatureRun &run);
    void beforeSpin(const ReelsSpun &spun);
    void afterSpin(const ReelsSpun &spun);
    void reachCap();

    /// These four put only the banner on the timeline.
    void showIntro(const FeatureRun &run);
    void showOutro(const FeatureRun &run, Money won);
    void showRetrigger(std::int64_t added);
    void showCap(Money cap);

private:
    const FeatureRules &rulesOf(const FeatureRun &run) const;
    bool hasBanners(const FeatureRun &run) const;
    /// In the card of `moment` or, with none, plain and without a sound.
    void showBanner(const std::string &moment, const QString &title, const QString &detail);

    Performance &m_performance;
    /// The free spins that others have interrupted, with the round's win when each began.
    std::vector<std::pair<FeatureRun, Money>> m_outerFreeSpins;
    /// The round's win, pots included, when each feature under way began.
    std::vector<Money> m_winsBefore;
    /// Likewise, the music.
    std::vector<std::string> m_outerMusic;
};

} // namespace rw
