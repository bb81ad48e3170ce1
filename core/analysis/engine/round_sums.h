#pragma once

#include "core/analysis/engine/carry.h"
#include "core/analysis/results/figures.h"

namespace rw {

/// The means of a round before its cap, or the sums over a sample. Wins are in hundredths.
struct RoundSums {
    struct Row {
        double hits = 0;
        double win = 0;
        /// The spins that had one, and how many of those a sample met.
        double spins = 0;
        std::int64_t seen = 0;
    };

    struct Spin {
        PlayedSpin id;
        /// By combination.
        std::vector<Row> rows;
        double plays = 0;
        std::int64_t seen = 0;
    };

    /// A feature that the paid spin or a buy starts.
    struct Run {
        double chance = 0;
        /// Of so many of those runs: their own plays, and their wins with all that follows.
        double weight = 0;
        double plays = 0;
        double win = 0;
    };

    explicit RoundSums(const Game &game);

    /// In the order of Game::spins() and their variants.
    std::vector<Spin> spins;
    /// By entry of the game's features + 1, with the paid spin first: the plays, and their own wins.
    std::vector<double> plays;
    std::vector<double> wins;
    /// By the machine's feature that starts plays, or -1, and the one that it starts.
    std::map<std::pair<int, int>, double> flows;
    /// By the machine's feature.
    std::vector<Run> runs;
    /// What the cap takes.
    double cut = 0;

    size_t indexOf(PlayedSpin id) const;
    double win() const;
    void addFlow(const Game &game, int from, int to, double started);
    void add(const RoundSums &other, double scale);
};

/// By jackpot, for those that can be won: its share.
using PotShares = std::map<int, double>;
double sumOfShares(const PotShares &pots);

/// The RTP with its parts, the combinations, the features and the flows.
Figures figuresFrom(const Game &game, const RoundSums &sums, const PotShares &pots);

/// As CombinationFigures knows it: by feature, the variant whose own rule it is, rule and count.
using RowName = std::tuple<int, int, int, std::int64_t>;
/// The rows of all the variants that share each.
std::map<RowName, RoundSums::Row> namedRows(const Game &game, const RoundSums &sums);

} // namespace rw
