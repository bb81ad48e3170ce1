#pragma once

#include "core/analysis/engine/carry.h"
#include "core/analysis/work/interner.h"
#include "core/analysis/work/numbers.h"

#include <unordered_map>

namespace rw {

/// How much is asked of a law: the mean wins and starts; what each spin leaves to the round; or that with each win.
enum class LawDetail { Means, Turns, Wins };

/// Numbers the sets of stuck cells. Set 0 is the empty one.
class StuckSets
{
public:
    StuckSets() { m_sets.intern({}); }

    std::uint32_t numberOf(std::span<const StuckAt> cells);
    std::vector<StuckAt> cellsOf(std::uint32_t number) const;
    std::uint32_t size() const { return m_sets.size(); }

private:
    Interner<std::uint32_t> m_sets;
};

/// All the outcomes of a play that leave the same to the rest of the round.
struct Turn {
    /// Without those of a meter.
    Starts starts;
    /// What the counter gains, and the StuckSets number of what has stuck.
    std::int64_t gain = 0;
    std::uint32_t stuck = 0;
    double chance = 0;
    /// With LawDetail::Wins: the sums of chance × win and of chance × win², and the wins themselves, rising.
    double win = 0;
    double square = 0;
    std::vector<WinChance> wins;
};

template <typename Number>
struct PlayMeans {
    Number win = 0;
    /// By feature, for those that can be started.
    std::map<int, Number> starts;
    /// By combination.
    std::vector<Number> hits;
    std::vector<Number> wins;
};

/// The exact odds of one spin without variants, with what it is carried; or of a bonus. Wins are in hundredths.
struct SpinLaw {
    LawDetail detail = LawDetail::Means;
    PlayMeans<double> means;
    /// Rising by starts and gain.
    std::vector<Turn> turns;
    /// These two are there if they came with the rest. The second is, by combination, that a spin has one.
    std::optional<PlayMeans<Rational>> fractions;
    std::optional<std::vector<double>> chances;

    size_t bytes() const;
};

/// Sorts the wins, and makes one of those that are equal.
void mergeWins(std::vector<WinChance> &wins);
/// A turn with these wins.
Turn turnOf(Starts starts, std::vector<WinChance> wins);

/// Adds up outcomes by their turn.
class TurnCollector
{
public:
    std::uint32_t turnAt(const Starts &starts, std::int64_t gain, std::span<const StuckAt> stuck);
    void add(std::uint32_t turn, Money win, long double chance) { m_wins[turn][win] += chance; }
    void add(const TurnCollector &other);
    size_t bytes() const;
    /// Without `keepsWins`, the turns have only their chances.
    std::vector<Turn> turns(StuckSets &stuckSets, bool keepsWins) const;

private:
    Interner<std::int64_t> m_keys;
    std::vector<std::int64_t> m_words;
    std::vector<std::unordered_map<Money, long double>> m_wins;
};

} // namespace rw
