#include "core/machine/checker.h"
#include "core/machine/flow.h"
#include "core/machine/validation.h"

#include <map>

namespace rw {
namespace {

void checkMode(Checker &check, const Machine &machine, const BetMode &mode)
{
    const std::string path = keyPath("modes", mode.id);
    if (mode.id.empty())
        check.fail("modes", tr("a mode needs an id"));
    if (mode.cost == 0)
        check.fail(path + ".cost", tr("the cost must be above 0"));
    check.inRange(path + ".cost", tr("the cost"), mode.cost, 0);
    if (!mode.feature) {
        if (mode.times != 1)
            check.fail(path + ".feature", tr("feature and times come together, but one is missing"));
        return;
    }
    checkFeatureName(check, machine, path + ".feature", *mode.feature);
    check.inRange(path + ".times", tr("the number of times"), mode.times, 1);
    if (!mode.keys.ownKeys.empty())
        check.fail(path, tr("a mode that starts a feature has no paid spin, so it takes no spin keys"));
}

/// Remembers laterSpins(), which is the same for most variants of a spin.
class Successors
{
public:
    explicit Successors(const Machine &machine)
        : m_machine(machine)
    {
    }

    const std::vector<SpinId> &of(const SpinId &id)
    {
        const auto [entry, isNew] = m_known.try_emplace({id.feature, startedBySpin(m_machine, id)});
        if (isNew)
            entry->second = laterSpins(m_machine, id);
        return entry->second;
    }

private:
    const Machine &m_machine;
    std::map<std::pair<int, std::vector<int>>, std::vector<SpinId>> m_known;
};

void checkCarriedSymbols(Checker &check, const Machine &machine, const SpinId &from, Successors &successors)
{
    const auto keyOf = [&](const SpinId &id, SpinKey key) -> const SpinDesign & {
        return machine.storedSpin(machine.ownerOf(id, key));
    };
    const std::optional<Sticky> &sticky = keyOf(from, SpinKey::Sticky).sticky;
    if (!sticky)
        return;
    for (const SpinId &into : successors.of(from)) {
        for (const std::string &id : keyOf(into, SpinKey::Sticky).sticky ? sticky->symbols : SymbolSet()) {
            if (keyOf(from, SpinKey::Symbols).findSymbol(id) && !keyOf(into, SpinKey::Symbols).findSymbol(id)) {
                check.fail(spinKeyPath(machine, into, SpinKey::Symbols),
                           tr("the sticky symbol %1 can be carried into this spin, which does not define it")
                               .arg(inQuotes(id)));
            }
        }
    }
}

const Rule *specialRuleOf(const Machine &machine, const SpinId &id)
{
    const std::vector<Rule> &rules = machine.rulesOf(id);
    const auto found = std::ranges::find(rules, RuleKind::Special, &Rule::kind);
    return found == rules.end() ? nullptr : &*found;
}

void checkSpecialPays(Checker &check, const Machine &machine, const SpinId &drawnIn, Successors &successors)
{
    const Rule *drawing = specialRuleOf(machine, drawnIn);
    if (!drawing)
        return;
    std::vector<SpinId> paidIn = successors.of(drawnIn);
    paidIn.push_back(drawnIn);
    for (const SpinId &id : paidIn) {
        const Rule *special = specialRuleOf(machine, id);
        if (!special)
            continue;
        const std::vector<Rule> &rules = machine.rulesOf(id);
        const Decimal leastBet =
            std::max({special->minBet, drawing->minBet, toCredits(std::ranges::min(machine.offeredBets()))});
        for (const StripEntry &entry : drawing->specials) {
            const auto paysIt = [&](const Rule &rule) {
                return rule.kind == RuleKind::Run && rule.symbols == SymbolSet{entry.symbol} && rule.minBet <= leastBet;
            };
            if (entry.weight > 0 && std::ranges::none_of(rules, paysIt)) {
                check.fail(indexPath(spinKeyPath(machine, id, SpinKey::Pays), size_t(special - rules.data()))
                               + ".special",
                           tr("%1 can be the special symbol, but no run rule names it alone at every bet")
                               .arg(inQuotes(entry.symbol)));
            }
        }
    }
}

} // namespace

void checkRound(Checker &check, const Machine &machine)
{
    for (const Feature &feature : machine.features) {
        if (feature.mostPlays)
            check.inRange(keyPath("features", feature.name) + ".most_plays", tr("the number of plays"),
                          *feature.mostPlays, 1);
    }
    for (const BetMode &mode : machine.modes)
        checkMode(check, machine, mode);
    if (machine.winCap == Decimal())
        check.fail("win_cap", tr("the cap must be above 0; leave the key out for no cap"));
    check.inRange("win_cap", tr("the cap"), machine.winCap.value_or(1), 0);

    Successors successors(machine);
    for (const SpinId &id : machine.everySpin()) {
        if (machine.variantsOf(id).empty()) {
            checkCarriedSymbols(check, machine, id, successors);
            checkSpecialPays(check, machine, id, successors);
        }
    }
}

} // namespace rw
