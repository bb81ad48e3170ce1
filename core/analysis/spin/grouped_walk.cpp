#include "core/analysis/spin/grouped_walk.h"

#include "core/analysis/judges/finder.h"
#include "core/analysis/spin/tally.h"
#include "core/analysis/work/parallel.h"

#include <bit>
#include <mutex>

namespace rw {
namespace {

class GroupedWalk
{
public:
    GroupedWalk(const CascadeTables &tables, Job &job, double seconds = INFINITY)
        : tally(tables.combinations.size())
        , m_tables(tables)
        , m_reels(tables.reels.size())
        , m_work(job, seconds, SIZE_MAX)
    {
    }

    /// All the spins with these stops of the first reels.
    void run(const std::vector<int> &stops)
    {
        m_top = 0;
        for (size_t reel = 0; reel < m_reels; ++reel) {
            const ReelRules &strip = m_tables.spin.reels[reel];
            Group &group = m_groups[reel] = begun(strip.symbols.size());
            for (int stop = 0; stop < strip.length(); ++stop) {
                if (strip.weights[size_t(stop)] > 0 && (reel >= stops.size() || stop == stops[reel]))
                    add(group, reel, memberAt(reel, std::uint32_t(stop), strip.weights[size_t(stop)]));
            }
        }
        if (weight() > 0)
            judge(0, 0);
    }

    double nanos() const { return m_work.spent(); }

    Tally<Wide> tally;

private:
    struct Member {
        std::uint32_t state = 0;
        std::uint32_t face = 0;
        std::uint64_t weight = 0;
        /// While its group is being parted: all that the lines and the scatter rules see of it.
        std::uint64_t symbols = 0;
        std::uint64_t scatters = 0;
    };

    /// The stops of a reel that have done the same so far: a stretch of `m_members`.
    struct Group {
        std::uint32_t first = 0;
        std::uint32_t size = 0;
        std::uint64_t weight = 0;
        /// As ScatterScreen::counts, and no less than any member shows.
        std::uint64_t scatters = 0;
    };

    /// A window, as far as it has been read.
    struct Reading {
        Money win = 0;
        size_t refills = 0;
        /// The top bits of the scatter rules that are still in reach, and their counts with the bias.
        std::uint64_t rules = 0;
        std::uint64_t counts = 0;
        CellMask going = 0;
        /// A stretch of `m_alive`.
        std::uint32_t firstAlive = 0;
        std::uint32_t endAlive = 0;
        /// Only the rules of the last window are being judged.
        bool isLast = false;
    };

    struct Alive {
        const CascadeTables::Branch *branch = nullptr;
        std::uint32_t state = 0;
    };

    Member memberAt(size_t reel, std::uint32_t state, std::uint64_t weight) const
    {
        return {state, m_tables.reels[reel].faceOfState[state], weight};
    }

    /// An empty group on top of the members, with room for so many.
    Group begun(size_t room)
    {
        if (m_top + room > m_members.size())
            m_members.resize(2 * (m_top + room));
        return {m_top};
    }

    void add(Group &group, size_t reel, const Member &member)
    {
        m_members[m_top++] = member;
        ++group.size;
        group.weight += member.weight;
        group.scatters |= m_tables.screen.counts[reel][member.face];
    }

    std::uint64_t weight() const
    {
        std::uint64_t product = 1;
        for (size_t reel = 0; reel < m_reels; ++reel)
            product *= m_groups[reel].weight;
        return product;
    }

    void judge(Money win, size_t refills)
    {
        m_work.spend(60 + 3.0 * double(m_tables.branches[0].next.size() * m_reels * m_reels));
        // A window has no more lines alive, over all its reels, than there are branches.
        if (m_aliveTop + m_tables.branches.size() > m_alive.size())
            m_alive.resize(2 * (m_aliveTop + m_tables.branches.size()));
        const std::uint32_t first = m_aliveTop;
        for (const std::uint32_t branch : m_tables.branches[0].next)
            m_alive[m_aliveTop++] = {&m_tables.branches[branch], m_tables.flat.start};
        cross(0, {win, refills, m_tables.screen.tumbling, m_tables.screen.bias, 0, first, m_aliveTop});
        m_aliveTop = first;
    }

    /// Reads the window on from this reel, once for each way in which its groups differ.
    void cross(size_t reel, Reading reading)
    {
        const std::uint32_t aliveTop = m_aliveTop;
        for (; reel < m_reels; ++reel) {
            std::uint64_t later = 0;
            for (size_t other = reel; reading.rules != 0 && other < m_reels; ++other)
                later += m_groups[other].scatters;
            reading.rules &= reading.counts + later;
            const std::uint64_t counted = (reading.rules >> 7) * 255;
            if (reading.firstAlive == reading.endAlive && (later & counted) == 0)
                break;
            if (m_groups[reel].size > 1 && mark(reel, reading, counted)) {
                part(reel, reading);
                m_aliveTop = aliveTop;
                return;
            }
            read(reel, reading);
        }
        settle(reading);
        m_aliveTop = aliveTop;
    }

    /// Marks each member with what is seen of it, and says whether any differ.
    bool mark(size_t reel, const Reading &reading, std::uint64_t counted)
    {
        // By row: the one state that reads it, if only one does, and the symbols that any of them tells from the rest.
        constexpr std::uint32_t several = UINT32_MAX;
        std::array<std::uint32_t, Tumbles::mostRows> states{};
        std::array<std::uint64_t, Tumbles::mostRows> telling{};
        for (std::uint32_t at = reading.firstAlive; at < reading.endAlive; ++at) {
            const auto row = size_t(m_alive[at].branch->row);
            telling[row] |= m_tables.telling[m_alive[at].state];
            std::uint32_t &state = states[row];
            state = state == 0 || state == m_alive[at].state ? m_alive[at].state : several;
        }
        const std::span members(&m_members[m_groups[reel].first], m_groups[reel].size);
        for (Member &member : members) {
            member.symbols = 0;
            member.scatters = m_tables.screen.counts[reel][member.face] & counted;
        }
        const Column *faces = m_tables.reels[reel].faces.data();
        for (size_t row = 0; row < states.size(); ++row) {
            for (Member &member : states[row] == 0 ? members.first(0) : members) {
                const SymbolIndex symbol = faces[member.face][row];
                const SymbolIndex told = (telling[row] >> symbol % 64 & 1) != 0 ? symbol : emptyCell;
                member.symbols =
                    member.symbols << 8 | (states[row] == several ? told : m_tables.alike[states[row] + symbol]);
            }
        }
        return !std::ranges::all_of(members, [&](const Member &each) { return areAlike(each, members[0]); });
    }

    static bool areAlike(const Member &one, const Member &other)
    {
        return one.symbols == other.symbols && one.scatters == other.scatters;
    }

    void part(size_t reel, const Reading &reading)
    {
        const Group whole = m_groups[reel];
        const std::uint32_t top = m_top, aliveTop = m_aliveTop;
        // Those that are still to be followed come first.
        for (std::uint32_t left = whole.size; left > 0; m_top = top, m_aliveTop = aliveTop) {
            Group &own = m_groups[reel] = begun(left);
            Member *members = &m_members[whole.first];
            const Member like = members[0];
            for (std::uint32_t at = left; at-- > 0;) {
                if (areAlike(members[at], like)) {
                    add(own, reel, members[at]);
                    std::swap(members[at], members[--left]);
                }
            }
            Reading further = reading;
            read(reel, further);
            cross(reel + 1, further);
        }
        m_groups[reel] = whole;
    }

    /// Takes the lines and the counts across a reel whose members are alike.
    void read(size_t reel, Reading &reading)
    {
        const std::uint32_t face = m_members[m_groups[reel].first].face, first = m_aliveTop;
        const Column &cells = m_tables.reels[reel].faces[face];
        reading.counts += m_tables.screen.counts[reel][face];
        for (std::uint32_t at = reading.firstAlive; at < reading.endAlive; ++at) {
            const CascadeTables::Branch &branch = *m_alive[at].branch;
            const FlatAutomaton::Step step = m_tables.flat.steps[m_alive[at].state + cells[size_t(branch.row)]];
            for (std::uint32_t awards = step.awards; awards != 0; awards >>= 16) {
                if ((awards & UINT16_MAX) != 0)
                    pay((awards & UINT16_MAX) - 1, branch, reading);
            }
            if (step.next == 0)
                continue;
            for (const std::uint32_t next : branch.next)
                m_alive[m_aliveTop++] = {&m_tables.branches[next], step.next};
        }
        reading.firstAlive = first;
        reading.endAlive = m_aliveTop;
    }

    size_t levelOf(const Reading &reading) const { return std::min(reading.refills, m_tables.pays.size() - 1); }

    void pay(size_t award, const CascadeTables::Branch &branch, Reading &reading)
    {
        const Money amount = m_tables.amounts[levelOf(reading)][award];
        reading.going |= branch.cells & m_tables.reelsOfAward[award];
        reading.win = std::min(reading.win + amount * branch.lines, overLimit);
        if (amount > 0)
            tally.addPayment(m_tables.automaton.awards[award].combination, amount, Wide(weight()) * branch.lines);
    }

    /// The window has been read.
    void settle(Reading reading)
    {
        if ((reading.rules & reading.counts) == 0) {
            goOn(reading, nullptr);
            return;
        }
        const Starts before = m_starts;
        SymbolMask tumbling;
        for (std::uint64_t left = reading.rules & reading.counts; left != 0; left &= left - 1) {
            const int shift = std::countr_zero(left) - 7;
            const auto count = std::int64_t((reading.counts >> shift & 255) - (m_tables.screen.bias >> shift & 255));
            const int index = m_tables.combinations.reached(m_tables.screened[size_t(shift / 8)], count);
            const Combination &combination = m_tables.combinations[index];
            const Money amount =
                (reading.isLast ? m_tables.plainPays : m_tables.pays[levelOf(reading)])[size_t(index)].times(1);
            if (amount == 0 && combination.times == 0)
                continue;
            tally.addPayment(index, amount, weight());
            reading.win = std::min(reading.win + amount, overLimit);
            tumbling |= combination.rule->matches[0].natural;
            if (combination.times > 0)
                addStart(m_starts, combination.feature(), combination.times);
        }
        goOn(reading, tumbling.any() ? &tumbling : nullptr);
        m_starts = before;
    }

    void goOn(const Reading &reading, const SymbolMask *tumbling)
    {
        if (!reading.isLast && (reading.going != 0 || tumbling) && reading.refills < limits::refills)
            refill(reading, tumbling);
        else if (!reading.isLast && m_tables.screen.last != 0)
            cross(0,
                  {.win = reading.win, .rules = m_tables.screen.last, .counts = m_tables.screen.bias, .isLast = true});
        else
            tally.addSpin(m_starts, reading.win, weight());
    }

    void refill(const Reading &reading, const SymbolMask *tumbling)
    {
        std::array<Group, limits::reels> before;
        std::copy_n(m_groups.begin(), m_reels, before.begin());
        const std::uint32_t top = m_top;
        for (size_t reel = 0; reel < m_reels; ++reel) {
            const Tumbles &tumbles = m_tables.reels[reel];
            const int rows = m_tables.spin.reels[reel].rows;
            const auto going =
                std::uint32_t(reading.going >> reel * Tumbles::mostRows) & ((1U << Tumbles::mostRows) - 1);
            if (going == 0 && !tumbling)
                continue;
            Group &group = m_groups[reel] = begun(before[reel].size);
            for (const Member &member : std::span(&m_members[before[reel].first], before[reel].size)) {
                const std::uint32_t removed =
                    going | (tumbling ? rowsShowing(tumbles.faces[member.face], rows, *tumbling) : 0);
                add(group, reel, memberAt(reel, tumbles.next[member.state << rows | removed], member.weight));
            }
        }
        judge(reading.win, reading.refills + 1);
        m_top = top;
        std::copy_n(before.begin(), m_reels, m_groups.begin());
    }

    const CascadeTables &m_tables;
    size_t m_reels;
    Budget m_work;
    std::array<Group, limits::reels> m_groups;
    Starts m_starts;
    /// Two stacks, with how much of each is in use.
    std::vector<Member> m_members;
    std::uint32_t m_top = 0;
    std::vector<Alive> m_alive;
    std::uint32_t m_aliveTop = 0;
};

} // namespace

SpinFigures walkInGroups(const CascadeTables &tables, int threads, Budget &budget)
{
    const int tasksInAll = tables.spin.reels[0].length();
    Tally<Wide> whole(tables.combinations.size());
    std::mutex mutex;
    runWorkers(threads, tasksInAll, [&](Tasks &tasks) {
        GroupedWalk walk(tables, budget.job());
        while (const std::optional<std::int64_t> task = tasks.take()) {
            budget.report(double(*task) / tasksInAll);
            walk.run({int(*task)});
            const std::scoped_lock lock(mutex);
            whole.take(walk.tally);
            budget.hold(whole.bytes());
        }
    });
    BigInt total = 1;
    for (const ReelRules &reel : tables.spin.reels)
        total *= reel.totalWeight;
    return whole.figures(total);
}

double groupedWalkNanos(const CascadeTables &tables, double mostNanos, Job &job)
{
    constexpr int samples = 32;
    const std::span fixed = std::span(tables.spin.reels).first(std::min<size_t>(tables.reels.size(), 2));
    double scale = 1.0 / samples;
    for (const ReelRules &reel : fixed)
        scale *= reel.length();
    GroupedWalk walk(tables, job, std::min(mostNanos / scale, mostNanos / 10) / 1e9);
    Random random(0);
    for (int sample = 0; sample < samples; ++sample) {
        std::vector<int> stops;
        for (const ReelRules &reel : fixed)
            stops.push_back(int(random.below(reel.symbols.size())));
        walk.run(stops);
    }
    return walk.nanos() * scale;
}

} // namespace rw
