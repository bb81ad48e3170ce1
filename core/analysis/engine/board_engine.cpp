#include "core/analysis/engine/board_judge.h"
#include "core/analysis/engine/board_modifiers.h"

namespace rw {
namespace {

/// A reel's strip, ready to land.
struct BoardReel {
    /// The highest that a window's top can lie above its stop.
    static constexpr int lead = boardSide / 2;

    BoardReel(const ReelRules &reel, const Lottery<int> *ownHeights)
        : rules(&reel)
        , rise((reel.rows - 1) / 2)
        , hidden(UINT64_MAX << 8 << 8 * (reel.rows - 1))
        , stops(reel.weights)
        , heights(ownHeights ? ownHeights->weights : std::vector<std::uint64_t>())
    {
        for (int top = -lead; top < reel.length(); ++top) {
            std::uint64_t &column = columns.emplace_back();
            for (int row = 0; row < boardSide; ++row)
                column |= std::uint64_t(reel.at(top + row)) << 8 * row;
        }
    }

    const ReelRules *rules;
    /// At its full height: the rows above its stop, and the bytes below its last row.
    int rise;
    std::uint64_t hidden;
    Picker stops;
    Picker heights;
    /// By the position on the top row + `lead`.
    std::vector<std::uint64_t> columns;
};

class BoardEngine final : public SpinEngine
{
public:
    BoardEngine(const SpinRules &spin, const GameSymbols &symbols, Budget &budget)
        : m_spin(spin)
        , m_judge(spin, budget)
        , m_modifiers(spin)
        , m_plain(makePlainEngine(spin, symbols))
        , m_numbers(symbols.numbersIn(spin))
        , m_symbols(symbols.symbolsIn(spin))
        , m_special(specialRuleOf(spin))
        , m_drawsPlainly(spin.independentCells || spin.halfStop != 0)
    {
        for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
            m_reels.emplace_back(spin.reels[reel], spin.parts.heights.empty() ? nullptr : &spin.parts.heights[reel]);
            m_everyCell |= ((CellBits(1) << spin.reels[reel].rows) - 1) << boardSide * reel;
        }
        std::ranges::transform(spin.cascadeMultipliers, std::back_inserter(m_ladder), SmallRatio::of);
        if (m_special)
            m_specials = Picker(m_special->specials.weights);
        if (spin.parts.sticky)
            m_sticky = SymbolList(spin.parts.sticky->symbols, spin);
        if (const std::optional<MeterRules> &meter = spin.parts.meter) {
            m_meterCount.emplace(meter->count, spin);
            m_meterStep = SmallRatio::of(meter->each);
            for (const auto &[count, multiplier] : meter->multipliers)
                m_meterLevels.push_back({count, SmallRatio::of(multiplier)});
        }
        m_nanosPerWindow = 10 + m_judge.nanosPerWindow();
    }

    [[gnu::flatten]] void play(Carry &carry, Luck &luck, SpinPlay &play) const override
    {
        const Random before = luck.random;
        try {
            playOnBoards(carry, luck, play);
        } catch (const RatioTooLarge &) {
            if (luck.guide)
                throw OutOfReach();
            luck.random = before;
            m_plain->play(carry, luck, play);
        }
    }

private:
    struct Landed {
        BoardWindow window;
        /// By reel: the strip position that last came in.
        std::array<int, boardSide> tops;
        CellBits stuck;
        BoardModifiers::Drawn drawn;
    };

    /// It changes `carry` only once nothing can throw RatioTooLarge.
    void playOnBoards(Carry &carry, Luck &luck, SpinPlay &play) const
    {
        int special = carry.special;
        if (m_special && special < 0)
            special = m_numbers[m_special->specials.values[size_t(luck.pick(m_specials))]];
        Landed landed;
        land(luck, play, landed);
        if (m_spin.parts.sticky)
            cover(carry.stuck, landed);
        if (!m_modifiers.areNone())
            m_modifiers.apply(landed.window, landed.stuck, landed.drawn, luck);

        const std::int64_t counter =
            judge(landed, m_special ? m_symbols[size_t(special)] : emptyCell, carry.counter, luck, play);
        pay(landed, play);
        carry.special = special;
        if (m_spin.parts.meter)
            advanceMeter(landed, counter, carry, play.starts);
        carry.stuck.clear();
        for (CellBits left = landed.window.cellsOf(m_sticky); left != 0; left &= left - 1) {
            const int cell = std::countr_zero(left), row = cell % boardSide;
            const std::int64_t reel = std::int64_t(cell / boardSide) + m_spin.parts.sticky->move;
            if (reel >= 0 && reel < m_spin.reelCount() && row < m_spin.reels[size_t(reel)].rows)
                carry.stuck.push_back({std::uint8_t(reel), std::uint8_t(row), m_numbers[landed.window.at(cell)]});
        }
    }

    void land(Luck &luck, SpinPlay &play, Landed &landed) const
    {
        const size_t reels = m_reels.size();
        if (m_spin.parts.heights.empty() && !m_drawsPlainly && !play.areStopsGiven && !luck.guide) {
            landSimply(luck.random, play.stops, landed);
            return;
        }
        landed.window.columns.fill(UINT64_MAX);
        std::array<int, boardSide> heights;
        for (size_t reel = 0; reel < reels; ++reel) {
            heights[reel] = m_spin.parts.heights.empty()
                                ? m_reels[reel].rules->rows
                                : m_spin.parts.heights[reel].values[size_t(luck.pick(m_reels[reel].heights))];
        }
        if (!play.areStopsGiven && m_drawsPlainly) {
            play.stops = drawStops(m_spin, luck.draws());
        } else if (!play.areStopsGiven) {
            play.stops.resize(reels);
            for (size_t reel = 0; reel < reels; ++reel)
                play.stops[reel] = {luck.pick(m_reels[reel].stops)};
        }

        BoardWindow &window = landed.window;
        window.shown = landed.stuck = 0;
        const Stop *stop = play.stops.data();
        for (size_t reel = 0; reel < reels; ++reel) {
            const int rows = heights[reel];
            landed.tops[reel] = stop->index - (rows - 1) / 2;
            std::uint64_t column =
                stop->half ? UINT64_MAX : m_reels[reel].columns[size_t(landed.tops[reel] + BoardReel::lead)];
            if (m_spin.independentCells && !stop->half) {
                column = 0;
                for (int row = 0; row < rows; ++row)
                    column |= std::uint64_t(m_reels[reel].rules->at(stop[row].index)) << 8 * row;
            }
            window.columns[reel] = column | UINT64_MAX << 8 << 8 * (rows - 1);
            window.shown |= ((CellBits(1) << rows) - 1) << boardSide * reel;
            stop += m_spin.independentCells ? rows : 1;
        }
    }

    /// The same for strips that show all their rows.
    void landSimply(Random &source, Stops &stops, Landed &landed) const
    {
        // A copy of its own can stay in registers.
        Random random = source;
        const size_t reels = m_reels.size();
        stops.resize(reels);
        const auto column = [&](size_t reel) {
            const BoardReel &own = m_reels[reel];
            const int stop = own.stops.draw(random);
            stops[reel] = {stop};
            landed.tops[reel] = stop - own.rise;
            return own.columns[size_t(stop - own.rise + BoardReel::lead)] | own.hidden;
        };
#pragma GCC unroll 4
        for (size_t reel = 0; reel < boardSide; reel += 2) {
            const std::uint64_t left = reel < reels ? column(reel) : UINT64_MAX;
            landed.window.setPair(reel, ColumnPair{left, reel + 1 < reels ? column(reel + 1) : UINT64_MAX});
        }
        source = random;
        landed.window.shown = m_everyCell;
        landed.stuck = 0;
    }

    void cover(const std::vector<StuckAt> &stuck, Landed &landed) const
    {
        for (const auto &[reel, row, number] : stuck) {
            if (const SymbolIndex symbol = m_symbols[number]; symbol != emptyCell) {
                landed.window.put(reel * boardSide + row, symbol);
                landed.stuck |= CellBits(1) << (reel * boardSide + row);
            }
        }
    }

    /// Goes through the cascades, and gives the counter after them.
    std::int64_t judge(Landed &landed, SymbolIndex special, std::int64_t counter, Luck &luck, SpinPlay &play) const
    {
        const bool countsWins = m_spin.parts.meter && m_spin.parts.meter->counts == MeterCounts::Wins;
        BoardJudge::Wins &wins = play.unpaid;
        wins.clear();
        for (size_t refills = 0;; ++refills) {
            const size_t first = wins.size();
            const SmallRatio multiplier =
                m_ladder.empty() ? SmallRatio() : m_ladder[std::min(refills, m_ladder.size() - 1)];
            const CellBits going = m_judge.addCascading(landed.window, landed.stuck, multiplier, wins);
            const bool isLast = going == 0 || m_ladder.empty() || refills == limits::refills;
            if (isLast)
                m_judge.addLast(landed.window, landed.stuck, special, wins);
            if (wins.size() > first && (m_spin.parts.meter || !m_spin.parts.boosts.empty()))
                boost(m_judge.boosts(BoostOn::Window, landed.window, landed.stuck) * meterAt(counter), first, wins);
            counter += countsWins && going != 0 ? 1 : 0;
            if (isLast) {
                play.nanos =
                    30 + double(refills + 1) * m_nanosPerWindow + 70 * double(refills) + 18 * double(wins.size());
                return counter;
            }
            refill(going, landed, luck);
        }
    }

    void boost(SmallRatio factor, size_t first, BoardJudge::Wins &wins) const
    {
        for (auto &[combination, amount] : std::span(wins).subspan(first)) {
            if (m_judge.combinations()[combination].rule->boosted)
                amount = amount * factor;
        }
    }

    SmallRatio meterAt(std::int64_t counter) const
    {
        const Tier<SmallRatio> *level = tierFor(m_meterLevels, counter);
        return (level ? level->value : SmallRatio()) + m_meterStep * SmallRatio{std::uint64_t(counter)};
    }

    void refill(CellBits going, Landed &landed, Luck &luck) const
    {
        for (; going != 0; going &= going - 1) {
            const int cell = std::countr_zero(going), reel = cell / boardSide;
            const BoardReel &own = m_reels[size_t(reel)];
            int &top = landed.tops[size_t(reel)];
            while (--top < -BoardReel::lead)
                top += own.rules->length() + 1;
            const auto coming = SymbolIndex(own.columns[size_t(top + BoardReel::lead)]);
            const std::uint64_t below = UINT64_MAX << 8 << 8 * (cell % boardSide);
            std::uint64_t &column = landed.window.columns[size_t(reel)];
            column = (column & below) | (column << 8 & ~below) | m_modifiers.incoming(coming, reel, landed.drawn, luck);
        }
    }

    void pay(const Landed &landed, SpinPlay &play) const
    {
        play.win = 0;
        play.starts.clear();
        play.payments.clear();
        if (!play.unpaid.empty() && !m_spin.parts.boosts.empty())
            boost(m_judge.boosts(BoostOn::Last, landed.window, landed.stuck), 0, play.unpaid);
        for (const auto &[index, exact] : play.unpaid) {
            const auto amount = Money(std::min(exact.rounded(), std::uint64_t(overLimit)));
            if ((play.win += amount) > largestSpinWin)
                throwSpinTooLarge();
            const Combination &combination = m_judge.combinations()[index];
            if (combination.times > 0)
                addStart(play.starts, combination.feature(), combination.times);
            if (amount > 0 || combination.times > 0)
                play.payments.push_back({index, amount});
        }
    }

    void advanceMeter(const Landed &landed, std::int64_t counter, Carry &carry, Starts &starts) const
    {
        const MeterRules &meter = *m_spin.parts.meter;
        if (meter.counts != MeterCounts::Wins)
            counter += meter.counts == MeterCounts::Spins ? 1 : m_meterCount->in(landed.window, landed.stuck).count;
        addMeterStarts(meter, std::exchange(carry.counter, counter), counter, starts);
    }

    const SpinRules &m_spin;
    BoardJudge m_judge;
    BoardModifiers m_modifiers;
    std::unique_ptr<SpinEngine> m_plain;
    std::vector<std::uint16_t> m_numbers;
    std::vector<SymbolIndex> m_symbols;
    const PayRule *m_special;
    bool m_drawsPlainly;
    std::vector<BoardReel> m_reels;
    CellBits m_everyCell = 0;
    std::vector<SmallRatio> m_ladder;
    Picker m_specials;
    SymbolList m_sticky;
    std::optional<BoardCount> m_meterCount;
    std::vector<Tier<SmallRatio>> m_meterLevels;
    SmallRatio m_meterStep{0};
    double m_nanosPerWindow = 0;
};

} // namespace

std::unique_ptr<SpinEngine> makeBoardEngine(const SpinRules &spin, const GameSymbols &symbols, Budget &budget)
{
    using enum Mechanic;
    constexpr Mechanics supported =
        formatOneSpin | Mechanics{Heights, Modifiers,          StickyCells,  CountOptions,  Boosts,
                                  Meter,   StartsByOtherRules, StartsOfZero, SpecialSymbol, Collectors};
    if (!spin.mechanics().areWithin(supported) || spin.reelCount() > boardSide
        || std::ranges::max(spin.reels, {}, &ReelRules::rows).rows > boardSide)
        throw OutOfReach();
    try {
        return std::make_unique<BoardEngine>(spin, symbols, budget);
    } catch (const RatioTooLarge &) {
        throw OutOfReach();
    }
}

} // namespace rw
