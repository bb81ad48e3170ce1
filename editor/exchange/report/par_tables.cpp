#include "editor/exchange/report/par_tables.h"

#include "core/base/text.h"
#include "core/review/odds_view.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

#include <QLocale>

namespace rw {

QString ParFacts::spinName(const SpinId &id) const
{
    return qs(spinTitle(machine, id));
}

std::vector<SpinId> ParFacts::spinsOwning(std::initializer_list<SpinKey> keys) const
{
    std::vector<SpinId> spins;
    for (const int feature : machine.spins()) {
        for (int variant = -1; variant < std::ssize(game.spinOf(feature).variants.values); ++variant) {
            const SpinId id = game.idOf(feature, variant);
            if (spins.empty() || std::ranges::any_of(keys, [&](SpinKey key) { return machine.gives(id, key); }))
                spins.push_back(id);
        }
    }
    return spins;
}

QString basisText(bool exact)
{
    return qs(exact ? tr("Exact") : tr("Simulated"));
}

QString noteWithBasis(const std::string &note, bool exact)
{
    return qs(note + ' ' + (exact ? tr("These figures are exact.") : tr("These figures are simulated.")));
}

ReportCell creditsCell(Money amount)
{
    return ReportCell::number(double(amount) / oneCredit, 2);
}

ReportCell seenOddsCell(double chance, bool exact)
{
    return chance > 0 || exact ? ReportCell::odds(chance) : qs(tr("too rare"));
}

ReportCell rareOddsCell(double chance, bool exact)
{
    if (chance >= leastTopChanceTold || (chance <= 0 && !exact))
        return seenOddsCell(chance, exact);
    return qs(tr("rarer than %1")).arg(ReportCell::odds(chance > 0 ? leastTopChanceTold : leastChanceTold).text);
}

bool hasCycle(const SpinRules &spin)
{
    return spin.variants.values.empty() && spin.parts.heights.empty() && spin.parts.modifiers.empty()
           && !spin.parts.sticky && std::ranges::count(spin.rules, RuleKind::Special, &PayRule::kind) == 0;
}

BigInt cycleOf(const SpinRules &spin)
{
    BigInt cycle = 1;
    for (const ReelRules &reel : spin.reels) {
        for (int draw = 0; draw < (spin.independentCells ? reel.rows : 1); ++draw)
            cycle *= BigInt(reel.totalWeight) * spin.halfStop.get_den();
    }
    return cycle;
}

ReportCell cycleCell(const BigInt &cycle)
{
    if (cycle < ReportCell::tooLong)
        return ReportCell::number(cycle.get_d());
    QString digits = qs(cycle.get_str());
    for (qsizetype place = digits.size() - 3; place > 0; place -= 3)
        digits.insert(place, QLocale().groupSeparator());
    return digits;
}

} // namespace rw
