#include "editor/exchange/report/report.h"

#include "core/base/text.h"
#include "qml/art/words.h"

#include <QLocale>

#include <cmath>

namespace rw {

ReportCell ReportCell::number(double value, int decimals)
{
    if (!std::isfinite(value))
        return {"–"};
    ReportCell cell(value < tooLong ? QLocale().toString(value, 'f', decimals) : QLocale().toString(value, 'E', 5));
    cell.kind = Kind::Number;
    cell.value = value;
    cell.decimals = decimals;
    return cell;
}

ReportCell ReportCell::percent(double share)
{
    // A rare share keeps two digits, so that it does not read as nothing.
    const int decimals = share > 0 ? int(std::clamp(std::ceil(-std::log10(share)) - 1, 3.0, 12.0)) : 3;
    ReportCell cell = number(share * 100, decimals);
    cell.kind = Kind::Percent;
    cell.text = qs(tr("%1%")).arg(cell.text);
    cell.value = share;
    return cell;
}

ReportCell ReportCell::odds(double chance)
{
    if (chance <= 0 || !std::isfinite(1 / chance))
        return {qs(tr("never"))};
    ReportCell cell = number(1 / chance, chance > 0.001 ? 2 : 0);
    cell.kind = Kind::Odds;
    cell.text = qs(tr("1 in %1")).arg(cell.text);
    return cell;
}

ReportCell ReportCell::named(const QString &newName) const
{
    ReportCell cell = *this;
    cell.name = kind == Kind::Text ? QString() : newName;
    return cell;
}

ReportRow ReportTable::totals() const
{
    if (rows.empty() || std::ranges::count(columns, ReportColumn::Summed, &ReportColumn::role) == 0)
        return {};
    ReportRow sums(columns.size());
    sums[0] = qs(tr("Total"));
    for (size_t column = 0; column < columns.size(); ++column) {
        const ReportCell &first = rows[0][column];
        if (columns[column].role != ReportColumn::Summed || first.kind == ReportCell::Kind::Text)
            continue;
        double sum = 0;
        for (const ReportRow &row : rows)
            sum += row[column].value;
        sums[column] = first.kind == ReportCell::Kind::Percent ? ReportCell::percent(sum)
                                                               : ReportCell::number(sum, first.decimals);
    }
    return sums;
}

} // namespace rw
