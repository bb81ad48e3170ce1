#pragma once

#include "core/analysis/sample/census.h"
#include "core/analysis/sample/rare_aims.h"

namespace rw {

/// The paid spins that start the same and leave the same to carry.
struct KnownOpening {
    Starts starts;
    Carry carry;
    std::vector<WinChance> wins;
};

/// What is known exactly of a round, and so need not be measured.
struct KnownParts {
    /// The mean wins before the cap: of the paid spin, and of all features.
    bool paidWin = false;
    bool featureWins = false;
    /// If there are any, they are all the paid spins, and none is played.
    std::vector<KnownOpening> openings;
};

struct SamplePlan {
    /// A paid spin that starts features goes on in so many ways, each with its share of the weight.
    int splits = 2;
    RareThings rare;
    /// Each play has a generator of its own, so that two machines with the same seed stay in step.
    bool isAligned = false;
};

/// A game ready for any number of threads to sample. The engine and `known` must outlive it.
struct SampledGame {
    /// A bonus whose mean is known, so that none of its prizes is left to luck.
    struct KnownBonus {
        double mean = 0;
        /// With a cap, by rising win: the sums of the chances from it on, and of chance × win.
        std::vector<Money> wins;
        std::vector<std::pair<double, double>> from;

        /// The mean of what it wins beyond `room`.
        double excess(Money room) const;
    };

    SampledGame(const RoundEngine &rounds, const KnownParts &parts, Job &job);

    void adopt(SamplePlan chosen);
    /// Draws one of the known openings that start features, with its win and its weight.
    std::tuple<const KnownOpening *, Money, double> drawOpening(Random &random) const;
    /// Adds all that is exact of the known openings.
    void addKnown(Census &census) const;
    /// The chance of those that start features, or 1 if none are known.
    double startChance() const { return known.openings.empty() ? 1 : m_startChance; }

    const RoundEngine &engine;
    const KnownParts &known;
    SamplePlan plan;
    /// Rounds go on past the cap, so that the figures before it are whole. That needs rounds that end without it.
    bool playsOn = true;
    /// By feature + 1.
    std::vector<RareAims> aims;
    std::vector<std::optional<KnownBonus>> bonuses;

private:
    struct Drawable {
        const KnownOpening *opening = nullptr;
        Money win = 0;
        double weight = 0;
    };

    void listOpenings();

    double m_startChance = 0;
    std::vector<Drawable> m_drawable;
    std::vector<double> m_ends;
};

} // namespace rw
