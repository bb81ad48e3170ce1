#pragma once

#include "core/analysis/results/round_odds.h"

#include <optional>

namespace rw {

/// What a sample never met is, at 95%, so rare that it would come no more often than this on average.
constexpr double mostUnseenHits = 3;

/// One rule of the paid spin, one feature with its own pays alone, or what the cap takes; together they add up to the
/// RTP.
struct RtpPart {
    /// The rule's place in `pays`, or -1 for a feature.
    int rule = -1;
    /// The feature's index, or -1 for a rule.
    int feature = -1;
    double rtp = 0;
    /// The variant whose own rule it is, or -1.
    int variant = -1;

    bool isCap() const { return rule < 0 && feature < 0; }
};

/// One feature, or the paid spin or a buy (-1), starting another.
struct FlowFigures {
    int from = -1;
    int to = 0;
    /// The mean plays that it starts in a round, before any limit on plays.
    double playsPerRound = 0;
};

/// One paying row of the pay table: a pattern, or one key of a count table.
struct CombinationFigures {
    /// The free-spin feature that it is judged in, or -1 for the paid spin.
    int feature = -1;
    int rule = 0;
    /// As Win::count.
    std::int64_t count = 0;
    /// The mean number of such wins in one spin of that kind.
    double hitsPerSpin = 0;
    /// Its share of the whole round's return.
    double rtp = 0;
    /// The variant whose own rule it is, or -1.
    int variant = -1;
    /// That a spin of that kind has at least one. It comes with Figures::round, unless a sample met too few.
    std::optional<double> chance;
};

/// A bonus played in another way than the headline figures assume.
struct StyleFigures {
    std::string label;
    double meanWinPerPlay = 0;
    /// Of the whole machine, with this bonus alone played so.
    double rtp = 0;
    bool exact = true;
};

struct FeatureFigures {
    /// The chance that a paid spin starts it.
    double startChance = 0;
    /// The mean number of times that it is played in a round, however it was started.
    double playsPerRound = 0;
    /// Once a paid spin has started it: the mean plays (free spins, say), retriggers included.
    double meanLength = 0;
    /// Once a paid spin has started it: the mean win in credits, with all that follows from it.
    double meanWin = 0;
    /// The mean win in credits of a single play, without what that starts.
    double meanWinPerPlay = 0;
    /// Whether that was simulated.
    bool simulated = false;
    std::vector<StyleFigures> styles;
};

/// All that analysis tells of a game. Shares are fractions of the price.
struct Figures {
    /// False if any part was simulated.
    bool exact = true;
    double rtp = 0;
    /// Line and ways machines keep an exact RTP, and an error of 0, even where their distribution is simulated.
    bool isRtpExact = true;
    /// In lowest terms, where the RTP is known as a fraction.
    std::string rtpFraction;
    /// Half the 95% interval, with the most that unmeasured prizes can add; 0 when exact.
    double rtpError = 0;
    /// False if a rare prize that could not be measured may matter more than the rest of the error.
    bool rtpErrorReliable = true;
    /// The spins, paid and free, behind simulated figures.
    std::int64_t rounds = 0;
    double hitFrequency = 0;
    double stdDev = 0;
    /// The sum, in stakes, of the prizes that samples met too seldom to measure. `stdDev` may lack them.
    double unmeasuredPrizes = 0;

    /// The paid spin with its cascades, without features. When simulated, `maxWin` is the largest seen.
    double baseRtp = 0;
    Money maxWin = 0;
    /// Rising by win.
    std::vector<WinChance> distribution;

    std::vector<RtpPart> parts;
    std::vector<CombinationFigures> combinations;
    /// In the order of the machine's features.
    std::vector<FeatureFigures> features;
    std::vector<FlowFigures> flows;

    /// The part of the RTP that goes through pots.
    double jackpotShare = 0;
    /// That a round reaches the cap, and that it is ended by the limit on plays.
    double capChance = 0;
    double cutShortChance = 0;

    /// There if AnalysisOptions::wholeRound asks for it.
    std::optional<RoundOdds> round;
    /// The modelled time of exact work on a game of format 2, which says whether the figures are worth keeping.
    double exactSeconds = 0;
};

} // namespace rw
