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

double ParFacts::creditsOf(Per per) const
{
    return payUnit(machine, game.wager, per).get_d() / oneCredit;
}

QString cellName(const char *what, const SpinId &of, int index, std::int64_t count)
{
    return QString("%1 %2 %3 %4 %5 %6").arg(what).arg(of.feature).arg(of.mode).arg(of.variant).arg(index).arg(count);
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

ReportCell decimalCell(const Decimal &number)
{
    constexpr size_t mostDecimals = 15;
    const std::string &text = number.text();
    return ReportCell::number(number.toDouble(),
                              number.isWhole() ? 0 : int(std::min(text.size() - text.find('.') - 1, mostDecimals)));
}

ReportTable parameterTable(const std::string &title, const std::string &note)
{
    return {qs(title), qs(note), {{qs(tr("Parameter")), ReportColumn::Name}, {qs(tr("Value")), ReportColumn::Prose}}};
}

void addParameter(ReportTable &table, const std::string &name, const std::string &words)
{
    constexpr qsizetype longest = 400;
    for (QString rest = qs(words), label = qs(name); !rest.isEmpty(); label = "…") {
        const qsizetype space = rest.size() > longest ? rest.lastIndexOf(' ', longest) : rest.size();
        const qsizetype length = space > 0 ? space : longest;
        table.rows.push_back({label, rest.left(length)});
        rest = rest.mid(length).trimmed();
    }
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
