#pragma once

#include "core/analysis/engine/round_sums.h"
#include "core/analysis/judges/judge.h"
#include "core/analysis/tail/marks.h"

#include <unordered_map>

namespace rw {

/// What some rounds did. Each thing counts by a weight, which is 1 in a fair round.
class Census
{
public:
    /// Both must outlive it.
    Census(const Game &game, const WinMarks &marks);

    /// One play of a feature, or the paid spin.
    void notePlay(int feature, double win, const Starts &starts, double weight)
    {
        sums.plays[size_t(feature + 1)] += weight;
        sums.wins[size_t(feature + 1)] += weight * win;
        for (const auto &[started, times] : starts)
            sums.addFlow(*m_game, feature, started, weight * double(times));
    }
    /// `spin` indexes RoundSums::spins.
    void noteRows(size_t spin, std::span<const Payment> payments, double weight);
    void noteOpening(Money win, const Starts &starts, double weight);
    /// A run that the opening started has ended.
    void noteRun(int feature, std::int64_t plays, Money win, double weight);
    /// A round has ended, with this win before the cap.
    void noteEnd(Money win, bool isCutShort, double weight);
    /// The same for rounds whose chance is known exactly.
    void noteKnownEnd(Money win, double chance);
    /// One draw of the sample is over. `worth` is what it says of the part of the mean win that is not known.
    void noteDraw(double worth);

    void add(const Census &other, double scale = 1);

    /// These take the weights to add up to 1.
    std::vector<WinChance> paidWins() const;
    double deviation() const;
    /// A chance that rests on fewer than five rounds is given as 0.
    RoundOdds odds() const;
    double capChance() const;

    RoundSums sums;
    double hits = 0;
    double cutShort = 0;

    std::int64_t draws = 0;
    std::int64_t spins = 0;
    /// Of the draws' worths: their sum, that of their squares, and the largest size of one.
    double worths = 0;
    double squares = 0;
    double largest = 0;
    /// The sum of the variances among the ways in which one opening went on.
    double afterOpening = 0;
    /// The modelled time of all plays, and of the paid spins alone.
    double nanos = 0;
    double paidNanos = 0;

private:
    /// By mark: the wins from it up to the next.
    struct Bands {
        std::vector<double> weights;
        std::vector<double> wins;
        /// Of the weights.
        std::vector<double> squares;
        Money largest = 0;
    };

    void band(size_t view, Money win, double weight, bool isDrawn = true);
    void noteWin(Money win, double weight, bool isDrawn);
    WinOdds oddsOf(const Bands &bands, double weight) const;

    const Game *m_game;
    const WinMarks *m_marks;
    double m_paidNothing = 0;
    std::unordered_map<Money, double> m_paidWins;
    /// Of the rounds' wins after the cap.
    double m_wins = 0;
    double m_squares = 0;
    /// The whole round, and then each of the machine's features.
    std::vector<Bands> m_bands;
};

} // namespace rw
