#pragma once

#include "core/base/job.h"
#include "core/base/random.h"
#include "core/rules/window.h"

#include <any>
#include <map>
#include <mutex>
#include <unordered_map>

namespace rw {

/// The symbols that started a feature.
struct Trigger {
    std::vector<Cell> cells;
    /// The id in each of those cells.
    std::vector<std::string> symbols;
};

struct BonusStep {
    /// Paid at once; never below 0.
    Money win = 0;
    /// What the player may now see, in a type of the kind's own.
    std::any shown;
    /// How many times it starts each of the machine's features, by index. They play once this play is over.
    std::map<int, std::int64_t> starts;
};

struct BonusStepped {
    int feature = 0;
    BonusStep step;
    /// It is the first step of its play, or the last.
    bool first = false;
    bool last = false;
};

/// One play of a bonus round, between two steps. It is never stored: the same draws and choices make it again.
class BonusPlay
{
public:
    virtual ~BonusPlay() = default;

    virtual std::unique_ptr<BonusPlay> clone() const = 0;
    /// The first step takes no choice. Throws Error above a limit.
    virtual BonusStep step(Draws &draws, int choice) = 0;
    virtual bool isOver() const = 0;
    virtual bool awaitsChoice() const { return false; }
    virtual bool accepts(int /*choice*/) const { return false; }
    /// What a good player would choose.
    virtual int usualChoice() const { return -1; }
};

/// Another way of playing than the one that the headline figures assume.
struct PlayStyle {
    /// Translated, such as "Worst play".
    std::string label;
    /// In hundredths.
    double mean = 0;
    bool exact = true;
};

/// What one play wins, in hundredths.
struct BonusWorth {
    Rational mean;
    Rational variance;
    /// How many plays they were estimated from; 0 if they are exact.
    std::int64_t samples = 0;
    /// The same labels, in the same order, for every trigger count.
    std::vector<PlayStyle> styles;
    /// It was sampled, and nothing bounds what the plays that were not seen may win.
    bool mayHidePrizes = false;
    /// They were worked out in floating point, so they are right but are not the exact fractions.
    bool rounded = false;
};

/// All that one play can win.
struct BonusOdds {
    /// Rising.
    std::vector<WinChance> wins;
    /// Play can go round and round, so larger wins with a chance below 10^-15 in all are left out.
    bool goesOn = false;
};

/// Makes such a list, from wins in any order.
BonusOdds bonusOdds(const std::unordered_map<Money, double> &chances);

/// A statement with those that back it up.
struct Reason {
    std::string text;
    std::optional<Money> amount;
    std::vector<Reason> details;
};

/// All the maths of a bonus, so that no two different ones have the same.
struct BonusTerms {
    std::string kind;
    std::vector<std::uint64_t> numbers;
    std::vector<Money> amounts;
};

/// A win that a tester can ask for, and the draws of the play that give it.
struct ForcibleWin {
    Money win = 0;
    std::vector<std::uint64_t> draws;
};

/// A bonus round at one wager and trigger count. Any number of threads may share it, and it outlives its plays.
class BonusRules
{
public:
    virtual ~BonusRules() = default;

    virtual std::unique_ptr<BonusPlay> start(const Trigger &trigger) const = 0;
    /// The win of one whole play by a good player, as fast as it can be had. Throws Error.
    virtual Money simulate(Random &random) const = 0;
    /// A model of the time that it takes.
    virtual double nanosPerPlay() const { return 30; }
    /// For a good player, from the same sample as worth() if that has one. Nothing if they are too many to work out.
    /// Throws Cancelled or Error.
    virtual std::optional<BonusOdds> odds(const Job & /*job*/) const { return std::nullopt; }
    /// Whether worth() is exact and takes no more than milliseconds.
    virtual bool isQuicklyExact() const { return true; }
    /// Does now, where it can be cancelled, the long work that simulate() would begin with. Throws Cancelled or Error.
    virtual void prepare(const Job & /*job*/) const {}
    /// The same round with a worth() that may be an estimate, and is quick enough to be had at every button of the
    /// machine and for this many trigger counts. Null if its own is.
    virtual std::shared_ptr<const BonusRules> hurried(const Machine & /*machine*/, int /*counts*/) const
    {
        return nullptr;
    }

    /// By the machine's feature: how many times a good player's play starts it on average.
    virtual std::map<int, Rational> meanStarts() const { return {}; }
    /// If each play wins a pot: the share of every price that goes into it.
    virtual std::optional<Rational> potShare() const { return std::nullopt; }
    /// Nothing keeps figures from being cached or shared between buttons.
    virtual std::optional<BonusTerms> terms() const { return std::nullopt; }
    /// The largest single prize that can be won; 0 if that is not known.
    virtual Money largestPrize() const { return 0; }
    virtual std::vector<ForcibleWin> forcibleWins() const { return {}; }
    /// Adds what a step did to the account of a round. By default, a play is one entry with its whole win.
    virtual void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const;

    /// Worked out once. Throws Cancelled or Error.
    const BonusWorth &worth(const Job &job) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_worth)
            m_worth = computeWorth(job);
        return *m_worth;
    }

private:
    /// The same every time: a simulation has a fixed seed.
    virtual BonusWorth computeWorth(const Job &job) const = 0;

    mutable std::mutex m_mutex;
    mutable std::optional<BonusWorth> m_worth;
};

using BonusRulesRef = std::shared_ptr<const BonusRules>;

} // namespace rw
