#include "core/interchange/tables/table_export.h"

#include "core/interchange/tables/cell_numbers.h"
#include "core/interchange/tables/csv.h"
#include "core/interchange/tables/headings.h"
#include "core/interchange/tables/symbol_names.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "core/machine/edits.h"
#include "core/machine/keywords.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace rw {
namespace {

using Rows = QList<QStringList>;

/// Whether both a spreadsheet and the importer take the text for itself.
bool isPlain(const QString &text)
{
    static const QRegularExpression name(R"(\A(\d?\pL[\pL\pN_-]*( [\pL\pN_-]+){0,2}|[1-9]\d{0,8})\z)"),
        converted(
            R"(^(true|false|any( .*)?|mixed .*|\d[ap]m?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d+)$)",
            QRegularExpression::CaseInsensitiveOption);
    const SheetCell cell{0, 0, text};
    const ColumnHeading heading = headingOf(cell);
    return text.contains(name) && !text.contains(converted) && !saysNothing(cell)
           && text == text.normalized(QString::NormalizationForm_KC)
           && (plainWhole(cell) || (heading.kind == ColumnHeading::Other && !isNumeric(cell) && !namesSummary(cell)));
}

/// An apostrophe makes a cell text, to be taken letter for letter.
QString literal(const QString &text)
{
    return '\'' + text + (text.endsWith('\'') ? QString(QChar(0x200B)) : QString());
}

class SymbolCells
{
public:
    explicit SymbolCells(const SpinDesign &spin)
    {
        std::map<QString, int> alike;
        for (const Symbol &symbol : spin.symbols)
            ++alike[foldedName(QString::fromStdString(symbol.id))];
        for (const Symbol &symbol : spin.symbols) {
            if (const QString id = QString::fromStdString(symbol.id); isPlain(id) && alike[foldedName(id)] == 1)
                m_plain.insert(symbol.id);
        }
    }

    QString one(const std::string &id) const
    {
        return m_plain.contains(id) ? QString::fromStdString(id) : literal(QString::fromStdString(id));
    }

    QString several(const SymbolSet &set) const
    {
        QStringList ids;
        for (const std::string &id : set)
            ids << QString::fromStdString(id).replace('\\', "\\\\").replace('|', "\\|");
        return std::ranges::all_of(set, [&](const std::string &id) { return m_plain.contains(id); })
                   ? ids.join('|')
                   : literal(ids.join('|'));
    }

private:
    std::set<std::string> m_plain;
};

QString reelHeading(size_t reel)
{
    return "Reel " + QString::number(reel + 1);
}

Rows stripRows(const SpinDesign &spin)
{
    const SymbolCells symbols(spin);
    size_t longest = 0;
    bool weighted = false;
    for (const Strip &strip : spin.reels) {
        longest = std::max(longest, strip.size());
        weighted |= std::ranges::any_of(strip, [](const StripEntry &entry) { return entry.weight != 1; });
    }
    Rows rows{{"Stop"}};
    for (size_t stop = 0; stop < longest; ++stop)
        rows << QStringList{QString::number(stop)};
    for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
        const Strip &strip = spin.reels[reel];
        rows[0] << reelHeading(reel);
        if (weighted)
            rows[0] << "Weight " + QString::number(reel + 1);
        for (size_t stop = 0; stop < longest; ++stop) {
            QStringList &row = rows[qsizetype(stop) + 1];
            row << (stop < strip.size() ? symbols.one(strip[stop].symbol) : QString());
            if (weighted)
                row << (stop < strip.size() ? QString::number(strip[stop].weight) : QString());
        }
    }
    return rows;
}

Rows payRows(const SpinDesign &spin)
{
    const SymbolCells symbols(spin);
    Rows rows(std::ssize(spin.pays) + 1);
    const auto addColumn = [&](const QString &heading, bool always, const std::function<QString(const Rule &)> &cell) {
        if (!always && std::ranges::all_of(spin.pays, [&](const Rule &rule) { return cell(rule).isEmpty(); }))
            return;
        rows[0] << heading;
        for (size_t index = 0; index < spin.pays.size(); ++index)
            rows[qsizetype(index) + 1] << cell(spin.pays[index]);
    };
    const auto text = [](bool wanted, const std::string &words) {
        return wanted ? QString::fromStdString(words) : QString();
    };
    addColumn("Rule", true, [&](const Rule &rule) { return text(true, keyword(rule.kind)); });
    addColumn("Symbol", false, [&](const Rule &rule) {
        return rule.traits().byPosition ? QString() : symbols.several(rule.positions()[0]);
    });
    std::set<std::int64_t> counts;
    for (const Rule &rule : spin.pays) {
        for (const CountRow &row : rule.pays)
            counts.insert(row.count);
    }
    for (const std::int64_t count : counts) {
        addColumn('x' + QString::number(count), true, [&](const Rule &rule) {
            const auto row = std::ranges::find(rule.pays, count, &CountRow::count);
            // A bare 0 would be read as no pay at all.
            return row == rule.pays.end() ? QString() : row->value == 0 ? literal("0") : text(true, row->value.text());
        });
    }
    const bool hasPatterns = std::ranges::count(spin.pays, RuleKind::Pattern, &Rule::kind) > 0;
    for (size_t reel = 0; reel < spin.reels.size() && hasPatterns; ++reel) {
        addColumn(reelHeading(reel), true, [&](const Rule &rule) {
            return reel >= rule.pattern.size()  ? QString()
                   : rule.pattern[reel].empty() ? "any"
                                                : symbols.several(rule.pattern[reel]);
        });
    }
    addColumn("Pay", false, [&](const Rule &rule) { return text(rule.traits().byPosition, rule.pay.text()); });
    addColumn("From", false, [&](const Rule &rule) { return text(rule.from != RunStart::Left, keyword(rule.from)); });
    addColumn("Per", true, [&](const Rule &rule) { return text(true, keyword(rule.per)); });
    addColumn("Min bet", false, [&](const Rule &rule) { return text(rule.minBet != 0, rule.minBet.text()); });
    addColumn("Feature", true, [&](const Rule &rule) {
        const QString name = text(true, rule.feature.value_or(""));
        return !rule.feature || isPlain(name) ? name : literal(name);
    });
    addColumn("Times", true, [&](const Rule &rule) {
        QStringList pairs;
        for (const CountRow &row : rule.times)
            pairs << text(true, std::to_string(row.count) + '=' + row.value.text());
        return pairs.join('|');
    });
    addColumn("Tumbles", false, [&](const Rule &rule) { return text(rule.tumbles, "yes"); });
    addColumn("Boosted", false, [&](const Rule &rule) { return text(!rule.boosted, "no"); });
    addColumn("Counted by", false,
              [&](const Rule &rule) { return text(rule.counting.by != CountBy::Cells, keyword(rule.counting.by)); });
    addColumn("Counted from", false, [&](const Rule &rule) {
        return text(rule.counting.from != CountFrom::Anywhere, keyword(rule.counting.from));
    });
    addColumn("Counted reels", false, [&](const Rule &rule) {
        QStringList reels;
        for (const int reel : rule.counting.reels)
            reels << QString::number(reel + 1);
        return reels.join('|');
    });
    addColumn("Only new", false, [&](const Rule &rule) { return text(rule.counting.onlyNew, "yes"); });
    addColumn("Collected by", false, [&](const Rule &rule) { return symbols.several(rule.collectors); });
    addColumn("Draw shares", false, [&](const Rule &rule) {
        QStringList weights;
        for (const StripEntry &entry : rule.specials)
            weights << QString::number(entry.weight);
        return weights.join('|');
    });
    return rows;
}

Rows lineRows(const Machine &machine)
{
    Rows rows{{"Line (rows from 0)"}};
    for (size_t reel = 0; reel < machine.spin.reels.size(); ++reel)
        rows[0] << reelHeading(reel);
    for (const Line &line : machine.lines) {
        rows << QStringList{QString::number(rows.size())};
        for (const int row : line)
            rows.last() << QString::number(row);
    }
    return rows;
}

/// Such as "free", "mode-ante" or "free-variant-2".
std::string fileStem(const Machine &machine, const SpinId &id)
{
    std::string words = id.feature >= 0 ? machine.features[size_t(id.feature)].name
                        : id.mode >= 0  ? "mode " + machine.modes[size_t(id.mode)].id
                                        : "";
    static const QRegularExpression unsafe(R"([^\pL\pN_]+)");
    words = QString::fromStdString(words).toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(40).toStdString();
    if (words.empty() && id.feature >= 0)
        words = "free";
    return id.variant < 0 ? words : words + (words.empty() ? "" : "-") + "variant-" + std::to_string(id.variant + 1);
}

} // namespace

std::map<QString, std::string> machineTables(const Machine &machine)
{
    std::map<QString, std::string> files{{"strips.csv", csvText(stripRows(machine.spin))},
                                         {"pays.csv", csvText(payRows(machine.spin))}};
    if (!machine.lines.empty())
        files["lines.csv"] = csvText(lineRows(machine));
    std::vector<std::string> stems;
    for (const SpinId &id : machine.storedSpins()) {
        if (id == SpinId())
            continue;
        stems.push_back(unusedName(fileStem(machine, id), stems));
        const QString ending = QString::fromStdString('-' + stems.back() + ".csv");
        if (machine.gives(id, SpinKey::Reels))
            files["strips" + ending] = csvText(stripRows(machine.spinOf(id)));
        if (machine.gives(id, SpinKey::Pays))
            files["pays" + ending] = csvText(payRows(machine.spinOf(id)));
    }
    return files;
}

QStringList exportTables(const Machine &machine, const QString &folder, bool overwrite)
{
    const std::map<QString, std::string> files = machineTables(machine);
    if (folder.isEmpty() || QFileInfo(folder).isFile())
        throw Error(tr("%1: this is not a folder; nothing was written").arg(folder.toStdString()));
    QStringList names;
    std::vector<FileToWrite> writes;
    for (const auto &[name, bytes] : files) {
        QFile old(QDir(folder).filePath(name));
        names << name;
        if (old.open(QIODevice::ReadOnly) && old.read(std::ssize(bytes) + 1).toStdString() == bytes)
            continue;
        writes.push_back({old.fileName(), bytes, KeepOld::InTrash});
        if (old.exists() && !overwrite)
            throw Error(tr("%1: this already exists, and only --force replaces it; nothing was written")
                            .arg(old.fileName().toStdString()));
    }
    if (isNewOrEmptyFolder(folder)) {
        FileViews views;
        for (const auto &[name, bytes] : files)
            views[name.toStdString()] = bytes;
        writeNewFolder(folder, views);
    } else {
        writeFilesAtomically(writes);
    }
    return names;
}

} // namespace rw
