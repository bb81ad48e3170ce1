#pragma once

#include "core/analysis/judges/stop_drawer.h"
#include "core/analysis/spin/rare_prizes.h"
#include "core/analysis/spin/tally.h"

namespace rw {

/// A sample of one kind of spin that can be enlarged. It depends on the seed and the calls made, not on threads.
///
/// Beside its fair spins it draws some that are aimed at `rare` prizes. A spin with such a prize, however it was drawn,
/// is weighted by its true chance over its chance in that mixture (importance sampling). An aimed spin without one is
/// dropped, so every other spin is a fair one with a weight of 1.
class Sampler
{
public:
    /// `spin` must outlive it, and `judge` must itemise.
    Sampler(const SpinRules &spin, std::unique_ptr<Judge> judge, std::uint64_t seed, RarePrizes rare = {});

    /// Draws about `spins` more fair ones, but no more than fit in `nanos` of modelled time, and always some.
    /// Reports its progress to `budget`. Throws Error if one pays over the limit.
    void enlarge(double spins, double nanos, int threads, const Budget &budget);
    /// From now on, aims most at the prizes that add most to the error.
    void steer(const FeatureWorth &worthOf);

    SpinFigures figures() const;
    /// That of the estimate of a spin's mean worth: its win with what it starts, in hundredths.
    double variance(const FeatureWorth &worthOf) const;
    /// The sum of the prizes that were met too seldom to measure, in hundredths. A combination for which `exact` has
    /// no hits is left out.
    double unmeasured(const FeatureWorth &worthOf, const SpinSums *exact = nullptr) const;

    /// The fair spins, and those with the aimed ones.
    std::int64_t size() const { return m_blocks * m_blockSize; }
    std::int64_t spinsDrawn() const { return m_findings.draws; }
    size_t bytes() const { return m_findings.bytes(); }
    /// The modelled time spent so far, with that of writing the figures out.
    double nanos() const;

private:
    /// All in whole numbers, so that the order in which threads hand them in changes nothing.
    struct Findings {
        explicit Findings(int combinations);
        void take(Findings &other);
        size_t bytes() const { return common.bytes() + rare.bytes() + rareSquares.bytes(); }

        Tally<Wide> common;
        /// Weights in units of 2^-128, and their squares.
        Tally<BigInt> rare;
        Tally<BigInt> rareSquares;
        /// By combination: the rare weight of the spins in which a cascade may have made it.
        std::vector<BigInt> cascaded;
        Money largestRare = 0;
        /// By refills: the fair spins that had so many.
        std::array<std::int64_t, limits::refills + 1> depths{};
        std::int64_t draws = 0;
        std::int64_t nanos = 0;
    };

    void draw(std::int64_t blocks, int threads, const Budget &budget);
    void drawBlock(std::int64_t block, Findings &findings, const Job &job) const;
    double weightOf(const Stops &stops) const;
    void addRare(const Stops &stops, const Verdict &verdict, Findings &findings) const;
    double rareWins() const;
    double unseenWays(const FeatureWorth &worthOf) const;
    double unmeasuredCascades() const;

    const SpinRules &m_spin;
    Combinations m_combinations;
    std::unique_ptr<Judge> m_judge;
    StopDrawer m_drawer;
    std::uint64_t m_seed;
    RarePrizes m_rare;
    std::int64_t m_blockSize;
    /// By rare prize: its mean draws for each fair spin, and its draws so far.
    std::vector<double> m_shares;
    std::vector<double> m_aimedDraws;
    Findings m_findings;
    std::int64_t m_blocks = 0;
};

} // namespace rw
