#pragma once

#include "app/command.h"
#include "core/analysis/balance/balance.h"

namespace rw {

/// What --by takes, by BalanceWay.
const std::vector<std::string> &balanceWayWords();

/// The targets that were typed. Throws UsageError, or Error for a number that is only too large.
std::vector<BalanceGoal> typedGoals(const Arguments &arguments);

struct BalanceOrder {
    BalanceRequest request;
    /// What the result is to store. Beside those of the request, it has the stored ones that were set aside.
    Targets kept;
};

/// The options laid over the machine's own targets and constraints. Throws UsageError or Error.
BalanceOrder balanceOrderFrom(const Arguments &arguments, std::vector<BalanceGoal> typed, const Machine &machine);

} // namespace rw
