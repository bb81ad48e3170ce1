#include "editor/exchange/report/par_tables.h"

#include "core/base/text.h"
#include "qml/art/words.h"

#include <QLocale>

namespace rw {

QString ParFacts::spinName(int feature) const
{
    return qs(feature < 0 ? tr("Paid spin") : tr("Free spin “%1”").arg(machine.features[size_t(feature)].name));
}

std::vector<int> ParFacts::spinsOwning(std::initializer_list<SpinKey> keys) const
{
    std::vector<int> spins{-1};
    for (int feature = 0; feature < std::ssize(machine.features); ++feature) {
        const FreeSpin *free = machine.freeSpin(feature);
        if (free && std::ranges::any_of(keys, [free](SpinKey key) { return free->ownKeys.contains(key); }))
            spins.push_back(feature);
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
