#include "core/interchange/minislots/bonus_script.h"

#include "core/base/text.h"
#include "core/features/script/scripted.h"

#include <algorithm>

namespace rw::minislots {
namespace {

ScriptActions actionsThatPay(const Prizes &prizes)
{
    ScriptAction draw{ScriptVerb::Draw, "win"};
    for (const Wedge &wedge : prizes)
        draw.outcomes.push_back({wedge.pay.text(), std::to_string(wedge.weight)});
    if (std::ssize(prizes) > Scripted::mostActions)
        throw Error(tr("its draw has more than %1 different prizes").arg(Scripted::mostActions));
    return {draw, {ScriptVerb::Animation, "burst", "win"}, {ScriptVerb::Award, "win"}};
}

} // namespace

Bonus scriptedBonus(const BonusTable &table, const std::set<Decimal> &offered)
{
    Scripted script;
    script.title = "Bonus";
    script.per = Per::Credit;
    script.variables = {{"win"}};
    script.states = {{"start"}};
    ScriptActions jumps;
    for (const auto &[count, byBet] : table) {
        const Prizes *before = nullptr;
        for (const Decimal &bet : offered) {
            const Prizes &prizes = byBet.at(bet);
            if (before && *before == prizes)
                continue;
            const std::string state = "prizes_" + std::to_string(script.states.size());
            script.states.push_back({state, actionsThatPay(prizes)});
            jumps.push_back({.verb = ScriptVerb::Goto,
                             .subject = state,
                             .condition = "count >= " + std::to_string(count)
                                          + (before ? " and bet >= " + bet.text() : std::string())});
            before = &prizes;
        }
    }
    if (std::ssize(script.states) > Scripted::mostStates)
        throw Error(tr("it has more than %1 different cases").arg(Scripted::mostStates - 1));
    jumps.front().condition.clear();
    script.states[0].actions.assign(jumps.rbegin(), jumps.rend());
    return Bonus(script);
}

} // namespace rw::minislots
