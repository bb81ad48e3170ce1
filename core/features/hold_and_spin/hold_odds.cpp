#include "core/features/hold_and_spin/hold_odds.h"

#include "core/features/recollection.h"

#include <array>
#include <cmath>
#include <memory>
#include <vector>

namespace rw {
namespace {

/// By the number of empty cells to begin with: the three figures of a HoldEnding.
template <typename Number>
using EndingTable = std::vector<std::array<Number, 3>>;

/// With e cells empty and a full set of R respins, none lands with chance s^R, where s = (1 − p)^e. Otherwise j land
/// together with chance C(e, j) p^j (1 − p)^(e − j) (1 + s + … + s^(R − 1)), and the round is as if it began with e −
/// j.
///
/// Here p is `lands` / `whole`, and every figure is multiplied by `scale`. In whole numbers, where that is a multiple
/// of each denominator, no fraction ever has to be reduced.
template <typename Number>
EndingTable<Number> endingTable(int mostEmpty, int respins, const Number &lands, const Number &whole,
                                const Number &scale, const Job &job)
{
    std::vector<Number> landPowers{1}, missPowers{1}, wholePowers{1};
    for (int count = 0; count < mostEmpty; ++count) {
        landPowers.push_back(landPowers.back() * lands);
        missPowers.push_back(missPowers.back() * (whole - lands));
        wholePowers.push_back(wholePowers.back() * whole);
    }
    EndingTable<Number> table;
    for (size_t empty = 0; std::ssize(table) <= mostEmpty; ++empty) {
        job.throwIfCancelled();
        Number tries = 0, allMiss = 1, outcomes = 1, ways = 1;
        for (int respin = 0; respin < respins; ++respin) {
            tries = tries * wholePowers[empty] + allMiss;
            allMiss *= missPowers[empty];
            outcomes *= wholePowers[empty];
        }
        std::array<Number, 3> sums{};
        for (size_t landing = 1; landing <= empty; ++landing) {
            ways = ways * int(empty - landing + 1) / int(landing);
            const Number weight = ways * landPowers[landing] * missPowers[empty - landing];
            for (size_t figure = 0; figure < sums.size(); ++figure)
                sums[figure] += weight * table[empty - landing][figure];
        }
        const std::array ifNoneLands{int(empty == 0), int(empty), int(empty * empty)};
        for (size_t figure = 0; figure < sums.size(); ++figure)
            sums[figure] = (allMiss * ifNoneLands[figure] * scale + tries * sums[figure]) / outcomes;
        table.push_back(std::move(sums));
    }
    return table;
}

/// The power of the chance's denominator that every denominator divides, up to that many empty cells.
unsigned long denominatorPower(int empty, int respins)
{
    return static_cast<unsigned long>(respins * empty * (empty + 1) / 2);
}

} // namespace

std::vector<double> HoldOdds::emptyAtTheEnd(int empty) const
{
    const double lands = chance.get_d(), misses = Rational(1 - chance).get_d();
    // Until its turn, each entry is the chance of having so many empty with a full set of respins.
    std::vector<double> chances(size_t(empty) + 1);
    chances.back() = 1;
    for (int now = empty; now > 0; --now) {
        double tries = 0, ways = 1;
        for (int respin = 0; respin < respins; ++respin) {
            tries += chances[size_t(now)];
            chances[size_t(now)] *= std::pow(misses, now);
        }
        for (int landing = 1; landing <= now; ++landing) {
            ways = ways * (now - landing + 1) / landing;
            chances[size_t(now - landing)] += tries * ways * std::pow(lands, landing) * std::pow(misses, now - landing);
        }
    }
    return chances;
}

HoldEnding HoldOdds::endingFrom(int empty, const Job &job) const
{
    int mostExact = cells - 1;
    while (double(denominatorPower(mostExact, respins)) * std::log2(chance.get_den().get_d()) > mostBits)
        --mostExact;
    if (empty > mostExact) {
        const auto row = endingTable<double>(empty, respins, chance.get_d(), 1, 1, job).back();
        return {row[0], row[1], row[2], 1, true};
    }

    // One table serves every count that can start the round, at every wager.
    static Recollection<HoldOdds, std::shared_ptr<const EndingTable<BigInt>>, 4> tables;
    const auto table = tables.to(*this, [&] {
        BigInt scale;
        mpz_pow_ui(scale.get_mpz_t(), chance.get_den_mpz_t(), denominatorPower(mostExact, respins));
        return std::make_shared<const EndingTable<BigInt>>(
            endingTable<BigInt>(mostExact, respins, chance.get_num(), chance.get_den(), scale, job));
    });
    const auto &row = (*table)[size_t(empty)];
    // A window that is full to begin with ends full for certain, so that figure is the scale.
    return {row[0], row[1], row[2], table->front()[0]};
}

} // namespace rw
