#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/engine/round_engine.h"
#include "core/analysis/engine/round_sums.h"

#include <set>

namespace rw {

/// Whether the strips and parts of the spin may give that combination. True where in doubt.
bool mayWin(const SpinRules &spin, const Combination &combination);

/// What a fair sample meets too seldom to measure. It goes by names, so it serves an edited machine too.
struct RareThings {
    /// By spin, rule and count.
    std::set<std::tuple<PlayedSpin, int, std::int64_t>> rows;
    /// Variants.
    std::set<PlayedSpin> spins;
};

/// The richest of those that a trial met seldom or never.
RareThings rareThingsOf(const RoundEngine &engine, const RoundSums &trial);

/// For the spins of one feature: other odds of the stops, under which its rare things come often.
class RareAims
{
public:
    RareAims(const RoundEngine &engine, int feature, const RareThings &rare);

    bool areNone() const { return m_aims.empty(); }

    /// Each `spin` here indexes RoundEngine::spins().
    bool isRare(size_t spin, const SpinPlay &play) const
    {
        const Marked &marked = m_marked[spin];
        return marked.whole || std::ranges::any_of(play.payments, [&](const Payment &each) {
                   return marked.rows[size_t(each.combination)];
               });
    }
    /// Draws a spin and its stops by one of the aims.
    size_t draw(Random &random, Stops &stops) const;
    /// How many times as often that gives this spin with these stops as a fair draw does.
    double boost(size_t spin, const Stops &stops) const;

private:
    struct Marked {
        bool whole = false;
        std::vector<bool> rows;
    };

    struct Tilt {
        /// By stop: how many times as likely it is made, and the sum of the new chances up to it.
        std::vector<double> boosts;
        std::vector<double> ends;
    };

    struct StopAim {
        size_t spin = 0;
        /// By reel.
        std::vector<Tilt> tilts;
    };

    /// Without a combination, the stops keep their odds.
    void addAim(size_t spin, const Combination *combination);

    const RoundEngine &m_engine;
    std::vector<Marked> m_marked;
    std::vector<StopAim> m_aims;
};

} // namespace rw
