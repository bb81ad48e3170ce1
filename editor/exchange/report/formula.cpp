#include "editor/exchange/report/formula.h"

#include "core/base/text.h"

#include <QStringList>

#include <cmath>

namespace rw {
namespace {

/// A spreadsheet takes 8,192 characters, and an address may be longer than the name that stands for it.
constexpr int longestFormula = 4'000;
constexpr int mostFormulaCells = 100'000;

QString operandText(const Formula &formula, Formula::Rank least)
{
    return formula.rank < least ? '(' + formula.text + ')' : formula.text;
}

QString rangeText(const std::vector<Formula> &cells)
{
    return cells.front().text + ':' + cells.back().text;
}

/// A number alone needs no formula.
QString cellFormula(const Formula &formula)
{
    if (formula.text.size() > longestFormula || !std::isfinite(formula.value))
        throw tooManyFormulas();
    return formula.text.contains('{') ? formula.text : QString();
}

} // namespace

Formula::Formula(double constant)
    : value(constant)
    , text(QString::number(constant, 'G', std::abs(constant) < 1e15 ? 15 : 17))
    , rank(constant < 0 ? Sum : Atom)
{
}

Formula::Formula(double result, QString written, Rank tightness)
    : value(result)
    , text(std::move(written))
    , rank(tightness)
{
}

Formula operator+(const Formula &left, const Formula &right)
{
    if (left.text == "0" || right.text == "0")
        return left.text == "0" ? right : left;
    return {left.value + right.value, left.text + '+' + right.text, Formula::Sum};
}

Formula operator-(const Formula &left, const Formula &right)
{
    if (right.text == "0")
        return left;
    return {left.value - right.value, left.text + '-' + operandText(right, Formula::Product), Formula::Sum};
}

Formula operator*(const Formula &left, const Formula &right)
{
    if (left.text == "1" || right.text == "0")
        return right;
    if (right.text == "1" || left.text == "0")
        return left;
    return {left.value * right.value, operandText(left, Formula::Product) + '*' + operandText(right, Formula::Product),
            Formula::Product};
}

Formula operator/(const Formula &left, const Formula &right)
{
    if (left.text == "0" || right.text == "1")
        return left;
    return {left.value / right.value, operandText(left, Formula::Product) + '/' + operandText(right, Formula::Atom),
            Formula::Product};
}

Formula powerOf(const Formula &base, int exponent)
{
    if (exponent <= 1)
        return exponent == 0 ? Formula(1) : base;
    return {std::pow(base.value, exponent), operandText(base, Formula::Atom) + '^' + QString::number(exponent),
            Formula::Product};
}

Formula roundedTo(const Formula &amount, int decimals)
{
    // As in a spreadsheet, what is a half in decimals goes up, though the double be just below it.
    const double scale = std::pow(10.0, decimals), scaled = amount.value * scale;
    return {std::round(scaled + std::min(scaled * 1e-14, 0.01)) / scale,
            "ROUND(" + amount.text + ',' + QString::number(decimals) + ')'};
}

Formula largestOf(const std::vector<Formula> &all)
{
    QStringList texts;
    for (const Formula &each : all)
        texts << each.text;
    return all.size() == 1 ? all.front()
                           : Formula(std::ranges::max(all, {}, &Formula::value).value, "MAX(" + texts.join(',') + ')');
}

Formula ifEqual(const Formula &left, const Formula &right, const Formula &then, const Formula &otherwise)
{
    return {left.value == right.value ? then.value : otherwise.value,
            "IF(" + left.text + '=' + right.text + ',' + then.text + ',' + otherwise.text + ')'};
}

Formula binomialTerm(int draws, int hits, const Formula &hit, const Formula &miss)
{
    double ways = 1;
    for (int taken = 0; taken < std::min(hits, draws - hits); ++taken)
        ways = std::round(ways * (draws - taken) / (taken + 1));
    return ways * powerOf(hit, hits) * powerOf(miss, draws - hits);
}

Formula sumWhere(const std::vector<Formula> &keys, int key, const std::vector<Formula> &amounts)
{
    if (keys.empty())
        return 0;
    double sum = 0;
    for (size_t row = 0; row < keys.size(); ++row)
        sum += keys[row].value == key ? amounts[row].value : 0;
    return {sum, "SUMIF(" + rangeText(keys) + ',' + QString::number(key) + ',' + rangeText(amounts) + ')'};
}

Formula sumOfProducts(const std::vector<Formula> &left, const std::vector<Formula> &right)
{
    if (left.empty())
        return 0;
    double sum = 0;
    for (size_t row = 0; row < left.size(); ++row)
        sum += left[row].value * right[row].value;
    return {sum, "SUMPRODUCT(" + rangeText(left) + ',' + rangeText(right) + ')'};
}

NoFormulas tooManyFormulas()
{
    return {tr("This machine would need more formulas, or longer ones, than a workbook should hold.")};
}

Workings::Workings(ReportBook &book)
{
    for (ReportSection &section : book.sections) {
        for (ReportTable &table : section.tables) {
            for (ReportRow &row : table.rows) {
                for (ReportCell &each : row) {
                    if (!each.name.isEmpty())
                        m_named.emplace(each.name, &each);
                }
            }
        }
    }
}

ReportCell Workings::cell(Formula &formula, int decimals)
{
    if (++m_cells > mostFormulaCells)
        throw tooManyFormulas();
    ReportCell made = ReportCell::number(formula.value, decimals).named(QString("cell%1").arg(m_cells));
    made.formula = cellFormula(formula);
    formula = {formula.value, '{' + made.name + '}'};
    return made;
}

ReportCell Workings::inputCell(Formula &number, int decimals)
{
    ReportCell made = cell(number, decimals);
    made.isInput = made.formula.isEmpty();
    return made;
}

ReportCell &Workings::named(const QString &name) const
{
    if (!has(name))
        throw tooManyFormulas();
    return *m_named.at(name);
}

Formula Workings::at(const QString &name) const
{
    return {named(name).value, '{' + name + '}'};
}

Formula Workings::input(const QString &name)
{
    named(name).isInput = true;
    return at(name);
}

Formula Workings::bind(const QString &name, const Formula &formula, double slack)
{
    ReportCell &target = named(name);
    target.formula = cellFormula(formula);
    if (std::abs(formula.value - target.value) > slack + 1e-13 + 1e-9 * std::abs(target.value))
        throw NoFormulas{tr("Formulas would not give exactly this machine's figures, as when a way pays a fraction of "
                            "a hundredth and each win is rounded.")};
    return {formula.value, '{' + name + '}'};
}

} // namespace rw
