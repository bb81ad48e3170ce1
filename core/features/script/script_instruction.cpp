#include "core/features/script/script_program.h"

#include <algorithm>
#include <numeric>

namespace rw {

std::vector<std::uint64_t> ScriptInstruction::weightsAt(const std::vector<Fraction> &values) const
{
    const bool isMenu = verb == ScriptVerb::Menu;
    const auto limited = [&](Fraction::Wide number) {
        if (number > Fraction::largest)
            throw ScriptError({path, 0, tr("as whole numbers, these weights are over the limit of 18 digits")});
        return std::int64_t(number);
    };
    std::vector<Fraction> exact;
    exact.reserve(branches.size());
    std::int64_t scale = 1, total = 0;
    for (const ScriptBranch &branch : branches) {
        const Fraction value = branch.weight.evaluate(values);
        const Fraction &weight = exact.emplace_back(isMenu ? Fraction{value.top != 0} : value);
        if (weight.top < 0)
            throw ScriptError(
                {branch.weight.path(), 0, tr("a weight cannot be negative, but this can be %1").arg(weight.text())});
        scale = limited(Fraction::Wide(scale / std::gcd(scale, weight.bottom)) * weight.bottom);
    }
    std::vector<std::uint64_t> whole;
    whole.reserve(exact.size());
    for (const Fraction weight : exact)
        total = limited(Fraction::Wide(total)
                        + whole.emplace_back(limited(Fraction::Wide(weight.top) * (scale / weight.bottom))));
    if (total == 0)
        throw ScriptError({path, 0,
                           isMenu ? tr("this menu can be reached with no option on offer")
                                  : tr("this draw can be reached with all its weights 0")});
    return whole;
}

void ScriptInstruction::measure()
{
    // Rounding an award takes big fractions, and a menu is looked up among the situations.
    constexpr int awardWork = 40, menuWork = 20, weightWork = 3;
    int dearestValue = value.size();
    NameSet weightsRead = 0;
    for (const ScriptBranch &branch : branches) {
        dearestValue = std::max(dearestValue, branch.value.size());
        weighingWork += weightWork + branch.weight.size();
        weightsRead |= branch.weight.reads();
    }
    work = 1 + dearestValue + (verb == ScriptVerb::Award ? awardWork : verb == ScriptVerb::Menu ? menuWork : 0);
    for (const Expression &risk : risks)
        work += risk.size();
    if (!forks() || weightsRead != 0)
        return;
    try {
        fixedWeights = weightsAt({});
        weighingWork = 2 + int(branches.size()) / 8;
    } catch (const ScriptError &) {
        // It is a fault only if play gets here, and is met again then.
        return;
    }
}

} // namespace rw
