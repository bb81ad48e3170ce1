#pragma once

#include "core/base/random.h"
#include "core/rules/window.h"

#include <span>

namespace rw {

/// The symbols that a prize needs.
struct AimTarget {
    enum Place { OnALine, OnEachReel, Anywhere };

    /// By reel.
    std::vector<Match> symbols;
    Place place = Anywhere;
    bool seesExpansion = true;
};

/// Loaded odds for a spin's stops, under which a rare prize comes often. A spin that is drawn from them, and weighted
/// by 1 / boost(), counts as a fair one. The stops of a reel are sorted into kinds by where they put the target's
/// symbols, and only the odds between kinds are loaded.
class Aim
{
public:
    struct Hit {
        Stops stops;
        double weight = 0;
    };

    Aim(const SpinRules &spin, const AimTarget &target);

    /// Makes a stop `strength`² times as likely for each symbol that it shows, and `strength` times for one that may
    /// fall in. With `levelled`, all kinds start alike instead of from their true chances.
    void tilt(double strength, bool levelled);
    /// Moves the odds towards those of the hits, as far as they count for `worth` of equal weight.
    void learn(const std::vector<Hit> &hits, double worth);

    /// These odds spread along the strips, so that the symbols start above the window and a cascade may bring them in.
    /// Each stop further has `decay` times the boost. The result cannot tilt or learn.
    Aim raised(const SpinRules &spin, double decay) const;

    void draw(Random &random, std::span<Stop> stops) const;
    /// How many times as likely these stops are as in a fair spin.
    double boost(std::span<const Stop> stops) const;

    /// Models of what boost() takes, and of the memory that it holds.
    double boostNanos() const { return 6.0 * double(m_placings.size() * m_placings[0].size()); }
    size_t bytes() const;

private:
    /// The kinds of one reel's stops, whichever row a line takes on it.
    struct Kinds {
        std::map<unsigned, size_t> byLook;
        /// By kind: the power of `strength` in tilt(), and the loaded chance.
        std::vector<int> powers;
        std::vector<double> chances;
    };

    struct KindOdds {
        std::vector<Stop> stops;
        /// The running sum of their weights.
        std::vector<std::uint64_t> ends;
        double fair = 0;
        double boost = 1;
    };

    /// One reel as it is seen from one row, or one independent cell.
    struct View {
        size_t reel = 0;
        /// False for an independent cell off the line.
        bool isLoaded = true;
        /// The half stop is last.
        std::vector<std::uint16_t> kindOfStop;
        std::vector<KindOdds> kinds;
        /// The running sum of the kinds' loaded chances.
        std::vector<double> ends;

        size_t kindOf(const Stop &stop) const { return stop.half ? kindOfStop.back() : kindOfStop[size_t(stop.index)]; }
    };

    View viewOf(const SpinRules &spin, const AimTarget &target, size_t reel, int row, bool isLoaded);
    double boostAlong(const std::vector<size_t> &placing, std::span<const Stop> stops) const;
    void load();

    /// By reel.
    std::vector<Kinds> m_kinds;
    std::vector<View> m_views;
    /// For each line, or just once: the view of each stop. A draw takes one of them at random.
    std::vector<std::vector<size_t>> m_placings;
};

} // namespace rw
