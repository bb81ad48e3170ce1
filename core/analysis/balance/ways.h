#pragma once

#include "core/analysis/balance/balance.h"

namespace rw::balancing {

/// The nearest that one way of balancing came.
struct Attempt {
    Machine machine;
    /// Sentences that say what stood in the way, in case it is not near enough.
    std::vector<std::string> obstacles;
    /// It will not do, however near its figures are.
    bool breaksConstraints = false;
    /// The modelled time of a search of strips.
    double seconds = 0;
};

/// The decimal with the fewest places between two numbers, both left out.
std::optional<Decimal> shortestBetween(double low, double high);

/// `before` holds the figures of `machine`.
Attempt byScale(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job);
Attempt byPays(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job);
Attempt byStrips(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job);

} // namespace rw::balancing
