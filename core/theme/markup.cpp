#include "core/theme/markup.h"

#include "core/base/rational.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {
namespace {

using Kind = MarkupItem::Kind;

/// Groups: 1 and 2 a pay's rule and count, 3 an id in braces, 4 a plain id. None for "@@".
const QRegularExpression &tokenPattern()
{
    static const QRegularExpression pattern(
        R"(@(?:@|pay\((\d{1,6})(?:\s*,\s*(\d{1,6}))?\)|\{([^}\n]+)\}|(\w+(?:-\w+)*)))",
        QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

std::optional<MarkupItem> wholeLineItem(const QString &line)
{
    static const QRegularExpression range(R"(^@(\d{1,6}) +(\d{1,6})$)");
    if (line.trimmed() == "@wrap")
        return MarkupItem{Kind::Wrap};
    if (const QRegularExpressionMatch match = range.match(line.trimmed()); match.hasMatch())
        return MarkupItem{Kind::Lines, {}, match.captured(1).toInt(), match.captured(2).toInt()};
    return std::nullopt;
}

MarkupItem itemOf(const QRegularExpressionMatch &token)
{
    if (token.hasCaptured(1))
        return {Kind::Pay, {}, token.captured(1).toInt(), token.captured(2).toInt()};
    if (token.captured() == "@@")
        return {Kind::Text, "@"};
    if (token.captured() == "@X")
        return {Kind::Blank};
    return {Kind::Symbol, (token.captured(3) + token.captured(4)).toStdString()};
}

MarkupLine parseLine(const QString &line)
{
    if (const std::optional<MarkupItem> item = wholeLineItem(line))
        return {*item};
    MarkupLine items;
    qsizetype done = 0;
    const auto addTextUpTo = [&](qsizetype end) {
        if (end > done)
            items.push_back({Kind::Text, line.mid(done, end - done).toStdString()});
    };
    for (const QRegularExpressionMatch &token : tokenPattern().globalMatch(line)) {
        addTextUpTo(token.capturedStart());
        items.push_back(itemOf(token));
        done = token.capturedEnd();
    }
    addTextUpTo(line.size());
    return items;
}

/// The number that ends the line's text after its last symbol, as in "pays 10".
std::optional<Decimal> typedPay(const MarkupLine &line)
{
    static const QRegularExpression number(R"((\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?\D*$)");
    if (line.empty() || line.back().kind != Kind::Text || std::ranges::count(line, Kind::Pay, &MarkupItem::kind) > 0)
        return std::nullopt;
    const QString text = QString::fromStdString(line.back().text);
    const QRegularExpressionMatch match = number.match(text);
    const bool readsAsPay = text.contains(tr("pay").c_str(), Qt::CaseInsensitive)
                            || !text.left(match.capturedStart()).contains(QRegularExpression(R"(\p{L}{2})"));
    return match.hasMatch() && readsAsPay
               ? Decimal::parse((match.captured(1).remove(',') + match.captured(2)).toStdString())
               : std::nullopt;
}

/// The pays of the rules that a line showing these symbols could be about.
std::vector<Decimal> paysFor(const std::vector<std::string> &shown, const Machine &machine)
{
    const std::set<std::string> named(shown.begin(), shown.end());
    std::vector<Decimal> exact, others;
    for (const Rule &rule : machine.spin.pays) {
        std::set<std::string> ids(rule.symbols.begin(), rule.symbols.end());
        for (const SymbolSet &position : rule.pattern)
            ids.insert(position.begin(), position.end());
        for (const CountRow &row : ids == named ? rule.payRows() : CountTable()) {
            const bool showsTheCount = shown.size() > named.size() && row.count == std::ssize(shown);
            (showsTheCount ? exact : others).push_back(scaledPay(row.value, machine.spin.multiplier, machine.payScale));
        }
    }
    return exact.empty() ? others : exact;
}

} // namespace

std::vector<MarkupLine> parseMarkup(const std::string &markup)
{
    std::vector<MarkupLine> lines;
    for (const QString &line : QString::fromStdString(markup).remove('\r').split('\n'))
        lines.push_back(parseLine(line));
    return lines;
}

std::string symbolToken(const std::string &id)
{
    return parseLine(QString::fromStdString('@' + id)) == MarkupLine{{Kind::Symbol, id}} ? '@' + id : "@{" + id + '}';
}

std::string withSymbolsRenamed(const std::string &markup, const std::map<std::string, std::string> &newIds)
{
    QStringList lines = QString::fromStdString(markup).split('\n');
    for (QString &line : lines) {
        const QString original = line;
        if (wholeLineItem(original))
            continue;
        for (const QRegularExpressionMatch &token : tokenPattern().globalMatch(original)) {
            if (const MarkupItem item = itemOf(token); item.kind == Kind::Symbol && newIds.contains(item.text)) {
                line.replace(token.capturedStart() + line.size() - original.size(), token.capturedLength(),
                             QString::fromStdString(symbolToken(newIds.at(item.text))));
            }
        }
    }
    return lines.join('\n').toStdString();
}

Decimal scaledPay(const Decimal &pay, const Decimal &multiplier, const Decimal &payScale)
{
    // A product of decimals has no more places than their digits together.
    const size_t places = pay.text().size() + multiplier.text().size() + payScale.text().size();
    const Rational shifted =
        toRational(pay) * toRational(multiplier) * toRational(payScale) * BigInt('1' + std::string(places, '0'));
    return Decimal::parse(shifted.get_num().get_str() + "e-" + std::to_string(places)).value_or(0);
}

std::optional<Decimal> livePay(const Machine &machine, int rule, int count)
{
    if (rule >= std::ssize(machine.spin.pays))
        return std::nullopt;
    const Rule &named = machine.spin.pays[rule];
    std::optional<CountRow> best;
    for (const CountRow &row : named.traits().byPosition ? CountTable{{0, named.pay}} : named.pays) {
        if ((count == 0 || row.count <= count) && (!best || row.count > best->count))
            best = row;
    }
    return best ? std::optional(scaledPay(best->value, machine.spin.multiplier, machine.payScale)) : std::nullopt;
}

std::vector<std::string> markupWarnings(const std::string &markup, const Machine &machine)
{
    std::vector<std::string> warnings;
    const std::vector<std::string> ids = machine.allSymbolIds();
    int number = 0;
    for (const MarkupLine &line : parseMarkup(markup)) {
        const auto warn = [&, at = ++number](const std::string &message) {
            warnings.push_back(tr("line %1 of the page: %2").arg(at, message));
        };
        std::vector<std::string> shown;
        for (const MarkupItem &item : line) {
            if (item.kind == Kind::Symbol && std::ranges::find(ids, item.text) == ids.end())
                warn(tr("unknown symbol %1").arg(inQuotes(item.text)) + didYouMean(item.text, ids));
            else if (item.kind == Kind::Symbol)
                shown.push_back(item.text);
            else if (item.kind == Kind::Pay && !livePay(machine, item.first, item.second))
                warn(tr("rule %1 has no such pay").arg(item.first));
            else if (item.kind == Kind::Lines
                     && (item.first < 1 || item.second < item.first || item.second > std::ssize(machine.lines)))
                warn(tr("the machine has no lines %1 to %2").arg(item.first, item.second));
        }
        const std::optional<Decimal> typed = shown.empty() ? std::nullopt : typedPay(line);
        const std::vector<Decimal> pays = typed ? paysFor(shown, machine) : std::vector<Decimal>();
        if (!pays.empty() && std::ranges::find(pays, *typed) == pays.end()) {
            std::vector<std::string> texts(pays.size());
            std::ranges::transform(pays, texts.begin(), &Decimal::text);
            warn(tr("it says %1, but the maths pays %2").arg(typed->text(), joined(texts, " / ")));
        }
    }
    return warnings;
}

} // namespace rw
