#include "core/analysis/spin/frontier.h"
#include "core/base/random.h"

#include <utility>

namespace rw {
namespace {

constexpr double nanosPerSampledReel = 2e6;

/// A sample of the distinct states of a frontier or, `withWins`, of its distinct wins, and an estimate of their number.
class Population
{
public:
    Population(const Frontier &frontier, bool withWins)
        : m_withWins(withWins)
        , m_size(double(withWins ? frontier.wins.size() : frontier.states.size()))
    {
        constexpr double mostMembers = 20'000;
        const auto stride = size_t(std::ceil(m_size / mostMembers));
        for (size_t index = 0; index < size_t(m_size); index += stride) {
            const auto owner = std::ranges::upper_bound(frontier.firstWin, index) - frontier.firstWin.begin() - 1;
            const Strand set = m_sets.intern(frontier.states[withWins ? size_t(owner) : index]);
            m_members.push_back(withWins ? Member{set, frontier.wins[index].win, frontier.wins[index].scatters}
                                         : Member{set});
        }
    }

    double size() const { return m_size; }

    /// Gives the modelled time that the whole population would take.
    double cross(const SweepTables &tables, size_t reel, Job &job)
    {
        const ScatterTable::Layer &scatters = tables.scatters.layers[reel];
        StrandStepper stepper(tables.graph.steps[reel], tables.columns[reel].size());
        StrandSets following;
        Children children;
        double stepNanos = 0;
        size_t parents = 0;
        for (; parents < m_members.size() && (parents < 16 || stepNanos < nanosPerSampledReel); ++parents) {
            job.throwIfCancelled();
            std::swap(m_members[parents], m_members[parents + m_random.below(m_members.size() - parents)]);
            const auto [set, win, state] = m_members[parents];
            stepNanos += stepper.nanosFor(m_sets[Strand(set)].size());
            for (size_t column = 0; const StrandStep &step : stepper.step(m_sets[Strand(set)], following)) {
                const ScatterState after = scatters.after(ScatterState(state), scatters.kindOfColumn[column++]);
                children.add(m_withWins ? Member{step.next, std::min(win + step.pay, overLimit), after}
                                        : Member{step.next},
                             parents);
            }
        }

        const double share = std::min(double(parents) / m_size, 1.0);
        m_size = children.estimate(share);
        m_sets = std::move(following);
        m_members.resize(children.all.size());
        for (size_t child = 0; child < m_members.size(); ++child)
            std::ranges::copy(children.all[child], m_members[child].begin());
        return (m_withWins ? nanosPerWin * children.moves : stepNanos + nanosPerMove * children.moves) / share;
    }

private:
    /// A set of strands, a win and a scatter state.
    using Member = std::array<std::int64_t, 3>;

    struct Children {
        Interner<std::int64_t> all;
        std::vector<size_t> lastParent;
        std::vector<int> parentCounts;
        double moves = 0;

        void add(const Member &member, size_t parent)
        {
            const std::uint32_t child = all.intern(member);
            lastParent.resize(all.size(), SIZE_MAX);
            parentCounts.resize(all.size());
            if (std::exchange(lastParent[child], parent) != parent) {
                ++parentCounts[child];
                ++moves;
            }
        }

        /// How many children all the parents have, from `share` of them. Chao's bound on the number of species falls
        /// short, and growth at the sample's own power law overshoots; the blend is fitted to sweeps that were timed.
        double estimate(double share) const
        {
            constexpr double blend = 0.6;
            const double seen = all.size();
            const auto once = double(std::ranges::count(parentCounts, 1));
            const auto twice = double(std::ranges::count(parentCounts, 2));
            if (share >= 1 || once == 0)
                return seen;
            const double low = seen + once * once / (2 * twice + once * share / (1 - share));
            const double high = seen * std::pow(share, -once / seen);
            return low * std::pow(high / low, blend);
        }
    };

    bool m_withWins;
    double m_size;
    StrandSets m_sets;
    std::vector<Member> m_members;
    Random m_random{0};
};

} // namespace

Forecast forecastSweep(const SweepTables &tables, const Frontier &frontier, size_t firstReel, Job &job)
{
    constexpr double bytesPerState = 64;
    Population states(frontier, false);
    Population wins(frontier, true);
    Forecast forecast;
    for (size_t reel = firstReel; reel < tables.columns.size(); ++reel) {
        const double before = states.size() * bytesPerState + wins.size() * sizeof(PartialWin);
        forecast.nanos += states.cross(tables, reel, job) + wins.cross(tables, reel, job);
        forecast.bytes =
            std::max(forecast.bytes, before + states.size() * bytesPerState + 2 * wins.size() * sizeof(PartialWin));
    }
    return forecast;
}

} // namespace rw
