#include "core/analysis/compiled/line_lanes.h"
#include "core/analysis/compiled/scatter_screen.h"
#include "core/analysis/judges/finder.h"

#include <bit>

namespace rw {
namespace {

std::vector<Tumbles> tumblesOf(const SpinRules &spin, Budget &budget)
{
    std::vector<Tumbles> reels;
    for (const ReelRules &reel : spin.reels)
        reels.emplace_back(reel, budget);
    return reels;
}

/// Each reel is a state in a table, so that a refill is one look-up. `Reels` is their number, or 0 for any.
template <size_t Reels>
class CascadeJudge final : public Judge
{
public:
    CascadeJudge(const SpinRules &spin, Budget &budget)
        : m_combinations(spin)
        , m_tumbles(tumblesOf(spin, budget))
        , m_lanes(spin, m_tumbles)
        , m_screen(spin, m_combinations, m_tumbles)
        , m_automaton(lineAutomaton(spin, m_combinations, budget))
        , m_flat(spin, m_automaton)
        , m_plainPays(m_combinations.pays(1))
        , m_tumbling(scatterFinder(spin, m_combinations, true))
        , m_lastScatters(scatterFinder(spin, m_combinations, false))
    {
        for (size_t level = 0; level < std::min<size_t>(spin.cascadeMultipliers.size(), limits::refills + 1); ++level)
            addLevel(spin.cascadeMultipliers[level], budget);
        for (size_t reel = 0; reel < m_tumbles.size(); ++reel) {
            const Tumbles &own = m_tumbles[reel];
            m_reels[reel] = {own.faces.data(),           own.faceOfState.data(),       own.next.data(),
                             m_lanes.lanes[reel].data(), m_screen.counts[reel].data(), spin.reels[reel].rows};
        }
    }

    void judge(std::span<const Stop> stops, Verdict &verdict) const override
    {
        PerReel states;
        for (size_t reel = 0; reel < reels(); ++reel)
            states[reel] = std::uint32_t(stops[reel].index);
        play<true>(states, verdict);
    }

    /// Most spins lose at once, so they are all screened first, without a branch.
    void judgeBatch(const StopBatch &batch, BatchVerdict &verdicts) const override
    {
        const auto statesOf = [&](size_t spin) {
            PerReel states;
            for (size_t reel = 0; reel < reels(); ++reel)
                states[reel] = batch.ofDial(reel)[spin];
            return states;
        };
        std::array<std::uint16_t, largestBatch> hopefuls;
        size_t hopefulCount = 0;
        for (size_t spin = 0; spin < batch.spins; ++spin) {
            const PerReel faces = facesOf(statesOf(spin));
            hopefuls[hopefulCount] = std::uint16_t(spin);
            hopefulCount += (linesAlive(faces) | scattersReached(faces)) != 0 ? 1 : 0;
            verdicts.wins[spin] = 0;
        }
        verdicts.starts.clear();
        Verdict verdict;
        for (const size_t spin : std::span(hopefuls).first(hopefulCount)) {
            play<false>(statesOf(spin), verdict);
            verdicts.wins[spin] = verdict.win;
            verdicts.addStarts(spin, verdict.starts);
        }
    }

    double nanosPerWindow() const override { return 15 + 3.0 * double(reels()) + 2.0 * double(m_lanes.words); }

private:
    using PerReel = std::array<std::uint32_t, Reels != 0 ? Reels : limits::reels>;

    struct Reel {
        const Column *faces = nullptr;
        const std::uint32_t *faceOfState = nullptr;
        const std::uint32_t *next = nullptr;
        const std::uint64_t *lanes = nullptr;
        const std::uint64_t *scatters = nullptr;
        int rows = 0;
    };

    struct Prize {
        Money amount = 0;
        /// All the cells of the reels that it uses.
        CellMask cells = 0;
        int combination = 0;
    };

    /// The pays under one cascade multiplier.
    struct Level {
        std::vector<ExactPay> pays;
        /// By award + 1.
        std::vector<Prize> prizes{1};
    };

    size_t reels() const { return Reels != 0 ? Reels : m_tumbles.size(); }

    void addLevel(const Rational &multiplier, Budget &budget)
    {
        budget.spend(100.0 * m_combinations.size() + 30.0 * double(m_automaton.awards.size()));
        Level &level = m_levels.emplace_back(Level{m_combinations.pays(multiplier)});
        for (const Award &award : m_automaton.awards) {
            CellMask cells = 0;
            for (size_t reel = 0; reel < reels(); ++reel)
                cells |= CellMask(award.reels >> reel & 1U) * ((1U << Tumbles::mostRows) - 1)
                         << reel * Tumbles::mostRows;
            level.prizes.push_back(
                {level.pays[size_t(award.combination)].times(award.factor), cells, award.combination});
        }
        budget.hold(m_levels.size() * level.prizes.size() * sizeof(Prize));
    }

    PerReel facesOf(const PerReel &states) const
    {
        const size_t reelCount = reels();
        PerReel faces;
#pragma GCC unroll 6
        for (size_t reel = 0; reel < reelCount; ++reel)
            faces[reel] = m_reels[reel].faceOfState[states[reel]];
        return faces;
    }

    /// The first three reels are read whether or not the sieve needs them: they then have every bit set.
    std::uint64_t linesAlive(const PerReel &faces) const
    {
        const size_t words = m_lanes.words;
        const auto lanesOf = [&](size_t reel) { return m_reels[reel].lanes + faces[reel] * words; };
        const std::uint64_t *first = lanesOf(0), *second = lanesOf(1), *third = lanesOf(2);
        std::uint64_t lines = 0;
        if (m_lanes.sievedReels <= 3) {
            for (size_t word = words; word-- > 0;)
                lines = 2 * lines + LineLanes::liveLanes(first[word] & second[word] & third[word]);
            return lines;
        }
        for (size_t word = words; word-- > 0;) {
            std::uint64_t lanes = ~std::uint64_t(0);
            for (size_t reel = 0; reel < reels(); ++reel)
                lanes &= lanesOf(reel)[word];
            lines = 2 * lines + LineLanes::liveLanes(lanes);
        }
        return lines;
    }

    std::uint64_t scattersReached(const PerReel &faces) const
    {
        const size_t reelCount = reels();
        std::uint64_t counts = m_screen.bias;
#pragma GCC unroll 6
        for (size_t reel = 0; reel < reelCount; ++reel)
            counts += m_reels[reel].scatters[faces[reel]];
        return counts & (m_screen.tumbling | m_screen.last);
    }

    /// Reels not yet read have lost no cells, so they show no more scatters than they can land with.
    void readForScatters(const PerReel &faces, std::uint64_t rules, int &read) const
    {
        if (rules == 0 || m_screen.mostFrom[size_t(read)] == 0)
            return;
        std::uint64_t counts = m_screen.bias;
        for (int reel = 0; reel < int(reels()); ++reel) {
            const std::uint64_t more = m_screen.mostFrom[size_t(reel)];
            if (reel == read && ((counts + more) & (more + 0x7F7F'7F7F'7F7F'7F7F) & rules) != 0)
                ++read;
            counts += m_reels[reel].scatters[faces[reel]];
        }
    }

    /// Gives the cells that go.
    template <bool itemises>
    CellMask judgeLines(const PerReel &faces, const Level &level, Verdict &verdict) const
    {
        CellMask winning = 0;
        const size_t reelCount = reels();
        const FlatAutomaton::Step *steps = m_flat.steps.data();
        for (std::uint64_t lines = linesAlive(faces); lines != 0; lines &= lines - 1) {
            const LineLanes::Path &line = m_lanes.lineOfBit[size_t(std::countr_zero(lines))];
            std::uint32_t state = m_flat.start, awards = 0;
            int read = 0;
#pragma GCC unroll 6
            for (size_t reel = 0; reel < reelCount; ++reel) {
                read += state != 0 ? 1 : 0;
                const FlatAutomaton::Step &step = steps[state + m_reels[reel].faces[faces[reel]][line.rows[reel]]];
                state = step.next;
                awards |= step.awards;
            }
            do {
                const Prize &prize = level.prizes[awards & UINT16_MAX];
                winning |= prize.cells & line.cells;
                verdict.win = std::min(verdict.win + prize.amount, overLimit);
                if (itemises && prize.amount > 0)
                    verdict.payments.push_back({prize.combination, prize.amount});
            } while ((awards >>= 16) != 0);
            if constexpr (itemises) {
                verdict.reelsRead = std::max(verdict.reelsRead, read);
                verdict.extraNanos += 4 * int(reelCount);
            }
        }
        return winning;
    }

    CellMask judgeScatters(const Finder &finder, const PerReel &faces, const std::vector<ExactPay> &pays,
                           Verdict &verdict, bool &anyWin) const
    {
        Grid grid;
        for (size_t reel = 0; reel < reels(); ++reel)
            grid[reel] = m_reels[reel].faces[faces[reel]];
        WindowFindings findings{verdict, pays};
        finder.find(grid, findings);
        anyWin = findings.anyWin;
        CellMask winning = 0;
        for (size_t reel = 0; reel < reels(); ++reel)
            winning |= CellMask(findings.winning[reel]) << reel * Tumbles::mostRows;
        return winning;
    }

    template <bool itemises>
    void play(PerReel states, Verdict &verdict) const
    {
        const size_t reelCount = reels();
        verdict.reset(int(m_lanes.sievedReels));
        for (size_t refills = 0;; ++refills, ++verdict.windows) {
            const Level &level = m_levels[std::min(refills, m_levels.size() - 1)];
            const PerReel faces = facesOf(states);
            CellMask winning = judgeLines<itemises>(faces, level, verdict);
            const std::uint64_t scatters = scattersReached(faces);
            bool scatterWins = false;
            if constexpr (itemises)
                readForScatters(faces, m_screen.tumbling, verdict.reelsRead);
            if ((scatters & m_screen.tumbling) != 0)
                winning |= judgeScatters(*m_tumbling, faces, level.pays, verdict, scatterWins);

            if ((winning == 0 && !scatterWins) || refills == limits::refills) {
                if constexpr (itemises)
                    readForScatters(faces, m_screen.last, verdict.reelsRead);
                if ((scatters & m_screen.last) != 0)
                    judgeScatters(*m_lastScatters, faces, m_plainPays, verdict, scatterWins);
                return;
            }
#pragma GCC unroll 6
            for (size_t reel = 0; reel < reelCount; ++reel) {
                const auto removed =
                    std::uint32_t(winning >> reel * Tumbles::mostRows) & ((1U << Tumbles::mostRows) - 1);
                states[reel] = m_reels[reel].next[states[reel] << m_reels[reel].rows | removed];
            }
        }
    }

    Combinations m_combinations;
    std::vector<Tumbles> m_tumbles;
    LineLanes m_lanes;
    ScatterScreen m_screen;
    Automaton m_automaton;
    FlatAutomaton m_flat;
    std::vector<ExactPay> m_plainPays;
    std::vector<Level> m_levels;
    std::unique_ptr<Finder> m_tumbling;
    std::unique_ptr<Finder> m_lastScatters;
    std::array<Reel, limits::reels> m_reels;
};

} // namespace

std::unique_ptr<Judge> makeCascadeJudge(const SpinRules &spin, Budget &budget)
{
    using enum Mechanic;
    constexpr Mechanics supported{Patterns, Runs, Scatters, BothWays, Cascades};
    if (!spin.mechanics().areWithin(supported) || !spin.cascades() || !hasLineWins(spin)
        || spin.lines.size() > LineLanes::mostLines || spin.reelCount() < 3
        || std::ranges::count(spin.patterns, 0, &LinePattern::used) > 0 || !factorsMayStopGrowing(spin))
        throw OutOfReach();
    if (spin.reelCount() == 5)
        return std::make_unique<CascadeJudge<5>>(spin, budget);
    return std::make_unique<CascadeJudge<0>>(spin, budget);
}

} // namespace rw
