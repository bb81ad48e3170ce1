#include "core/analysis/balance/strip_builder.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

/// A stack, or a single stop.
struct Block {
    const std::string *symbol = nullptr;
    int size = 1;
    /// Where it would like to be, as a share of the strip.
    double place = 0;
};

class StripBuilder
{
public:
    StripBuilder(const Strip &old, const StripLimits &rules, Random random)
        : m_rules(rules)
        , m_random(random)
    {
        for (size_t stop = 0; stop < old.size(); ++stop) {
            if (rules.lockedSymbols.contains(old[stop].symbol))
                m_locked.emplace_back(stop, old[stop]);
        }
    }

    /// The best that was found, which may break the constraints.
    Strip build(const StopCounts &counts, const Job &job)
    {
        std::vector<Block> scatters;
        for (const auto &[symbol, count] : counts) {
            if (count <= 0 || m_rules.lockedSymbols.contains(symbol))
                continue;
            std::vector<Block> own = blocksOf(symbol, count);
            if (m_rules.scatters.contains(symbol))
                scatters.insert(scatters.end(), own.begin(), own.end());
            else
                spread(own, 0.8);
        }
        for (size_t left = scatters.size(); left > 1; --left)
            std::swap(scatters[left - 1], scatters[m_random.below(left)]);
        spread(scatters, 0.2);
        std::ranges::stable_sort(m_blocks, {}, &Block::place);
        improve(job);
        return laidOut();
    }

private:
    double share() { return double(m_random.below(1 << 20)) / (1 << 20); }

    std::vector<Block> blocksOf(const std::string &symbol, int count)
    {
        const CountRange stack = m_rules.stackOf(symbol);
        // Stacks of the middle size, as far as the count allows; single stops where the symbol need not stack.
        const int usual = stack.least == 1 ? 1 : (stack.least + std::min(stack.most, 2 * stack.least)) / 2;
        const int number =
            std::max(std::min(std::max(count / usual, (count + stack.most - 1) / stack.most), count / stack.least), 1);
        std::vector<Block> blocks;
        for (int index = 0; index < number; ++index)
            blocks.push_back({&symbol, (count + index) / number});
        return blocks;
    }

    void spread(std::vector<Block> &blocks, double jitter)
    {
        const double phase = share();
        for (size_t index = 0; index < blocks.size(); ++index) {
            const double place = phase + (double(index) + jitter * share()) / double(blocks.size());
            m_blocks.push_back({blocks[index].symbol, blocks[index].size, place - int(place)});
        }
    }

    Strip laidOut() const
    {
        Strip strip;
        for (const Block &block : m_blocks)
            strip.insert(strip.end(), size_t(block.size), {*block.symbol});
        for (const auto &[stop, entry] : m_locked)
            strip.insert(strip.begin() + long(std::min(stop, strip.size())), entry);
        return strip;
    }

    /// The breach of the constraints, then the neighbours that are alike without having to be.
    std::pair<int, int> flaws() const
    {
        int alike = 0;
        for (size_t index = 0; index < m_blocks.size(); ++index)
            alike += m_blocks[index].symbol == m_blocks[(index + 1) % m_blocks.size()].symbol;
        const Strip strip = laidOut();
        return {m_rules.stackBreach(strip) + m_rules.scatterBreach(strip), alike};
    }

    /// Swaps blocks, mostly near ones so that symbols stay spread out.
    void improve(const Job &job)
    {
        const size_t size = m_blocks.size();
        if (size < 2)
            return;
        std::pair<int, int> least = flaws();
        const size_t mostTries = std::min(2000 + 200 * size, 10'000'000 / size);
        for (size_t tries = 0; least != std::pair(0, 0) && tries < (least.first > 0 ? mostTries : mostTries / 8);
             ++tries) {
            job.throwIfCancelled();
            const size_t at = m_random.below(size);
            const size_t other = (at + 1 + m_random.below(m_random.below(4) > 0 ? 3 : size)) % size;
            std::swap(m_blocks[at], m_blocks[other]);
            const std::pair<int, int> found = flaws();
            if (found < least || (found.first > 0 && found.first == least.first && tries > mostTries / 8))
                least = found;
            else
                std::swap(m_blocks[at], m_blocks[other]);
        }
    }

    const StripLimits &m_rules;
    Random m_random;
    std::vector<std::pair<size_t, StripEntry>> m_locked;
    std::vector<Block> m_blocks;
};

} // namespace

StopCounts stopCountsOf(const Strip &strip)
{
    StopCounts counts;
    for (const StripEntry &entry : strip)
        ++counts[entry.symbol];
    return counts;
}

std::vector<Strip> buildStrips(const Machine &machine, const StripOrder &order, const Job &job)
{
    std::vector<Strip> strips;
    for (int reel = 0; reel < machine.reelCount(); ++reel) {
        const StripPlace place{order.spin, reel};
        const StripLimits rules(machine, place, order.constraints);
        Strip &strip = strips.emplace_back(place.in(machine));
        if (rules.locked)
            continue;
        strip = StripBuilder(strip, rules, Random(order.seed, std::uint64_t(reel)))
                    .build(order.counts.at(size_t(reel)), job);
        if (const std::string breach = rules.describeBreach(strip); !breach.empty())
            throw Error(
                tr("The constraints cannot be kept on %1: %2.").arg(place.describe(machine, order.firstReel), breach));
    }
    return strips;
}

} // namespace rw
