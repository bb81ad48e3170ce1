#include "core/analysis/balance/whole_pays.h"

#include "core/machine/limits.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rw::balancing {
namespace {

constexpr std::int64_t lastSingle = 20;
constexpr std::int64_t stride = 5;
/// Two pays becoming one counts as much as one of them being 25% out.
constexpr double tieCost = 0.05;

/// Tidy pays are numbered from 1.
std::int64_t payOfRung(std::int64_t rung)
{
    return rung <= lastSingle ? std::max<std::int64_t>(rung, 1)
                              : std::min(lastSingle + (rung - lastSingle) * stride, limits::number);
}

std::int64_t nearestRung(double pay)
{
    return std::llround(pay <= lastSingle ? std::max(pay, 1.0)
                                          : lastSingle + (std::min(pay, 1e9) - lastSingle) / stride);
}

/// The factor that would give `wanted` if pays could be any number from 1.
double idealFactor(const std::vector<PayLevel> &levels, double wanted)
{
    double low = 1e-12, high = 1e12;
    for (int halvings = 0; halvings < 60; ++halvings) {
        const double middle = std::sqrt(low * high);
        double sum = 0;
        for (const PayLevel &level : levels)
            sum += level.yield * std::max(1.0, middle * level.old);
        (sum < wanted ? low : high) = middle;
    }
    return low;
}

/// Every tidy pay near the ideal one, and fewer further off.
std::set<std::int64_t> candidatesFor(double ideal, int reach)
{
    std::set<std::int64_t> pays;
    for (int step = -reach; step <= reach; ++step) {
        pays.insert(payOfRung(nearestRung(ideal) + step));
        pays.insert(payOfRung(nearestRung(ideal * std::pow(8, std::pow(double(step) / reach, 3)))));
    }
    return pays;
}

/// The cheapest choice of the pays so far that ends in one pay and one band of the sum.
struct Choice {
    double cost = INFINITY;
    double sum = 0;
    /// Indexes the trail.
    int last = -1;
};

struct Footprint {
    std::int32_t pay = 0;
    int previous = -1;
};

} // namespace

bool isTidyPay(double pay)
{
    return pay == double(payOfRung(nearestRung(pay)));
}

// A knapsack over the levels, with the sum cut into bands. Each choice carries its true sum, so no error builds up.
std::vector<std::int64_t> wholePays(const std::vector<PayLevel> &levels, double wanted, double tolerance,
                                    const Job &job)
{
    const double factor = idealFactor(levels, wanted);
    const int reach = std::clamp(200 / int(levels.size()), 2, 40);
    const auto bands =
        size_t(std::clamp(std::min(3 * wanted / tolerance, 2e6 / double(levels.size()) / reach), 16.0, 8000.0));
    const double bandWidth = std::max(wanted + tolerance, tolerance) / double(bands - 1);

    std::vector<Footprint> trail;
    std::vector<std::pair<std::int64_t, std::vector<Choice>>> byPay{{0, std::vector<Choice>(bands)}};
    byPay[0].second[0].cost = 0;
    for (const PayLevel &level : levels) {
        job.throwIfCancelled();
        const double ideal = std::clamp(factor * level.old, 1.0, double(limits::number));
        decltype(byPay) following;
        std::vector<Choice> lower(bands);
        auto earlier = byPay.begin();
        for (const std::int64_t pay : candidatesFor(ideal, reach)) {
            for (; earlier != byPay.end() && earlier->first < pay; ++earlier) {
                for (size_t band = 0; band < bands; ++band)
                    lower[band] = earlier->second[band].cost < lower[band].cost ? earlier->second[band] : lower[band];
            }
            std::vector<Choice> &choices = following.emplace_back(pay, bands).second;
            const auto extend = [&](const std::vector<Choice> &sources, double cost) {
                for (const Choice &source : sources) {
                    if (std::isinf(source.cost))
                        continue;
                    const Choice next{source.cost + cost, source.sum + level.yield * double(pay), source.last};
                    const auto band = size_t(std::min(next.sum / bandWidth, double(bands - 1)));
                    // The last band holds all that has overshot, where only the least excess is of use.
                    Choice &held = choices[band];
                    if (std::isinf(held.cost)
                        || (band == bands - 1 && next.sum != held.sum ? next.sum < held.sum : next.cost < held.cost))
                        held = next;
                }
            };
            const double cost = std::pow(std::log(double(pay) / ideal), 2);
            extend(lower, cost);
            if (earlier != byPay.end() && earlier->first == pay)
                extend(earlier->second, cost + tieCost);
            for (Choice &choice : choices) {
                if (!std::isinf(choice.cost)) {
                    trail.push_back({std::int32_t(pay), choice.last});
                    choice.last = int(trail.size()) - 1;
                }
            }
        }
        byPay = std::move(following);
    }

    const auto rank = [&](const Choice &choice) {
        const double miss = std::abs(choice.sum - wanted) / tolerance;
        return std::pair(std::isinf(choice.cost) ? INFINITY : std::max(miss, 1.0), choice.cost + 0.002 * miss * miss);
    };
    Choice best;
    for (const auto &[pay, choices] : byPay)
        best = std::ranges::min({best, std::ranges::min(choices, {}, rank)}, {}, rank);
    std::vector<std::int64_t> pays;
    for (int step = best.last; step >= 0; step = trail[size_t(step)].previous)
        pays.push_back(trail[size_t(step)].pay);
    std::ranges::reverse(pays);
    return pays;
}

} // namespace rw::balancing
