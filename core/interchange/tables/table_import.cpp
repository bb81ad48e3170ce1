#include "core/interchange/tables/table_import.h"

#include "core/analysis/balance/strip_builder.h"
#include "core/interchange/tables/advice.h"
#include "core/machine/edits.h"
#include "core/machine/keywords.h"
#include "core/machine/validation.h"

#include <algorithm>
#include <set>

namespace rw {
namespace {

std::string listed(std::vector<std::string> ids)
{
    std::ranges::transform(ids, ids.begin(), [](const std::string &id) { return inQuotes(id); });
    return joined(ids, ", ");
}

/// Scatters stay a window apart where there is room.
void buildFromCounts(TableContext &context, const Job &job)
{
    TableReading &reading = context.reading;
    if (reading.counts.empty())
        return;
    Machine machine;
    machine.spin = context.spin;
    machine.spin.reels.assign(reading.counts.size(), {});
    const int height = context.reelCount() > 0 ? std::ranges::max(context.machine->rows) : 3;
    machine.rows.assign(reading.counts.size(), height);
    StripOrder order{
        .counts = reading.counts, .constraints = {.scatterDistance = height}, .seed = context.options.seed};
    try {
        reading.reels = buildStrips(machine, order, job);
    } catch (const Error &) {
        job.throwIfCancelled();
        order.constraints.scatterDistance = 1;
        reading.reels = buildStrips(machine, order, job);
    }
    reading.notes.push_back(tr("Counts give no order, so each symbol is spread out along its strip."));
}

/// The rows of each reel in a window that the table fits.
std::vector<int> windowFor(const Machine &machine, const TableReading &reading)
{
    size_t reels = !reading.reels.empty()   ? reading.reels.size()
                   : !reading.lines.empty() ? reading.lines[0].size()
                                            : machine.rows.size();
    for (const Rule &rule : reading.pays) {
        if (rule.traits().byPosition)
            reels = rule.pattern.size();
        else if (rule.traits().countsReels && !rule.pays.empty())
            reels = std::max(reels, size_t(std::min<std::int64_t>(rule.pays.back().count, limits::reels)));
    }
    std::vector<int> rows = machine.rows;
    rows.resize(reels, rows.empty() ? 3 : int(rows.back()));
    for (const Line &line : reading.lines) {
        for (size_t reel = 0; reel < reels; ++reel)
            rows[reel] = std::max(rows[reel], line[reel] + 1);
    }
    return rows;
}

void fitWindow(Package &package, const TableOptions &options, TableReading &reading)
{
    const std::vector<int> before = package.machine.rows, rows = windowFor(package.machine, reading);
    if (rows == before)
        return;
    if (!options.reshape && rows.size() != before.size())
        throw TableError(
            tr("the table is for %n reel(s), but the machine has %1", nullptr, std::ssize(rows)).arg(before.size()),
            {{"reshape"}});
    if (!options.reshape) {
        const auto [needed, present] = std::ranges::mismatch(rows, before);
        throw TableError(tr("the lines need %1 rows, but the machine's window has %2").arg(*needed, *present),
                         {{"reshape"}});
    }
    reading.notes.push_back(tr("The window becomes %1 × %2.").arg(rows.size(), std::ranges::max(rows)));
    // What the table replaces is not lost to the new shape.
    if (options.kind == TableKind::Lines)
        package.machine.lines.assign(package.machine.lines.size(), {});
    const Bets bets = package.machine.bets;
    const size_t lines = package.machine.lines.size();
    for (const std::string &loss : reshape(package, rows)) {
        if (options.kind != TableKind::Lines || rows.size() < before.size())
            reading.notes.push_back(loss + '.');
    }
    if (options.kind == TableKind::Lines) {
        package.machine.lines.resize(lines);
        package.machine.bets = bets;
    }
}

void replacePays(SpinDesign &spin, TableReading &reading)
{
    std::vector<Rule> pays = reading.pays;
    int dropped = 0;
    for (const Rule &old : spin.pays) {
        const bool isReplaced = std::ranges::any_of(reading.pays, [&](const Rule &rule) {
            if (!rule.traits().hasPays || !old.traits().hasPays)
                return rule.kind == old.kind && rule.symbols == old.symbols;
            return rule.symbols == old.symbols && rule.pattern == old.pattern && rule.feature == old.feature;
        });
        if (!isReplaced && old.feature && !reading.paysAreComplete) {
            pays.push_back(old);
            reading.notes.push_back(tr("The rule that starts %1 is kept.").arg(inQuotes(*old.feature)));
        } else if (!isReplaced && !old.traits().hasPays && !reading.paysAreComplete) {
            pays.push_back(old);
            reading.notes.push_back(tr("The %1 rule is kept.").arg(inQuotes(keyword(old.kind))));
        } else {
            dropped += !isReplaced;
        }
    }
    if (dropped > 0)
        reading.notes.push_back(tr("The import removes %n rule(s) that the table does not have.", nullptr, dropped));
    spin.pays = pays;
}

void addSymbols(Machine &machine, const SpinId &target, TableReading &reading)
{
    std::vector<std::string> added = reading.symbols;
    std::erase_if(added,
                  [spin = machine.spinOf(target)](const std::string &id) { return spin.findSymbol(id) != nullptr; });
    // A spin with symbols of its own may still play with these strips or pays.
    const SpinKey key = reading.pays.empty() ? SpinKey::Reels : SpinKey::Pays;
    for (const SpinId &each : machine.everySpin()) {
        if (each != target && machine.ownerOf(each, key) != target
            && (each.withoutVariant() != target || machine.gives(each, key)))
            continue;
        SpinDesign &owner = machine.storedSpin(machine.ownerOf(each, SpinKey::Symbols));
        for (const std::string &id : added) {
            if (!owner.findSymbol(id))
                owner.symbols.push_back({id});
        }
    }
    if (!added.empty())
        reading.notes.push_back(
            tr("The import adds %n symbol(s), not wild: %1.", nullptr, std::ssize(added)).arg(listed(added)));
}

void noteSymbolsOnNoReel(const SpinDesign &spin, TableReading &reading)
{
    std::set<std::string> seen;
    for (const Strip &strip : spin.reels) {
        for (const StripEntry &entry : strip)
            seen.insert(entry.symbol);
    }
    std::vector<std::string> absent;
    for (const Rule &rule : spin.pays) {
        std::ranges::copy_if(rule.symbols, std::back_inserter(absent),
                             [&](const std::string &id) { return seen.insert(id).second; });
    }
    if (!absent.empty())
        reading.notes.push_back(tr("There are pays for %1, which no reel has.").arg(listed(absent)));
}

QString setText(const SymbolSet &set)
{
    return QString::fromStdString(set.empty() ? "·" : joined(set, "|"));
}

QStringList ruleRow(const Rule &rule)
{
    QStringList symbols, pays;
    for (const SymbolSet &position : rule.positions())
        symbols << setText(position);
    if (!rule.collectors.empty())
        symbols << "→" << setText(rule.collectors);
    if (rule.traits().byPosition)
        pays << QString::fromStdString(localDecimal(rule.pay.text()));
    for (const CountRow &row : rule.pays)
        pays << QString::fromStdString(std::to_string(row.count) + ": " + localDecimal(row.value.text()));
    if (rule.feature)
        pays << QString::fromStdString(tr("starts %1").arg(inQuotes(*rule.feature)));
    return {QString::fromStdString(keyword(rule.kind)), symbols.join(' '), pays.join("   ")};
}

Package importedInto(Package package, const TableFile &file, const TableOptions &options, TableReading &reading,
                     const Job &job)
{
    Machine &machine = package.machine;
    const Faults before = validate(machine);
    TableContext context{options, reading, &machine, machine.spinOf(options.spin)};
    const Theme look = package.look();
    for (const Symbol &symbol : context.spin.symbols)
        context.displayNames[QString::fromStdString(look.symbolName(symbol.id))] = symbol.id;
    file.read(context);
    buildFromCounts(context, job);

    fitWindow(package, options, reading);
    if (options.kind == TableKind::Lines) {
        setLines(machine, reading.lines);
    } else {
        addSymbols(machine, options.spin, reading);
        SpinDesign spin = machine.spinOf(options.spin);
        if (options.kind == TableKind::Pays)
            replacePays(spin, reading);
        else
            spin.reels = reading.reels;
        setSpin(machine, options.spin, spin);
        noteSymbolsOnNoReel(spin, reading);
    }
    for (const Fault &fault : validate(machine)) {
        if (std::ranges::find(before, fault.message, &Fault::message) == before.end())
            throw TableError(tr("the machine would have an error: %1").arg(fault.describe()));
    }
    return package;
}

} // namespace

void readTable(const TableFile &file, const TableOptions &options, TableReading &reading, const Job &job)
{
    withTriedAdvice(options, reading, [&](const TableOptions &tried, TableReading &read) {
        job.throwIfCancelled();
        TableContext context{tried, read};
        file.read(context);
        buildFromCounts(context, job);
    });
}

Package withTable(const Package &package, const TableFile &file, const TableOptions &options, TableReading &reading,
                  const Job &job)
{
    Package changed;
    withTriedAdvice(options, reading, [&](const TableOptions &tried, TableReading &read) {
        job.throwIfCancelled();
        changed = importedInto(package, file, tried, read, job);
    });
    return changed;
}

QList<QStringList> readingRows(const TableReading &reading, TableKind kind)
{
    const auto text = [](const std::string &words) { return QString::fromStdString(words); };
    if (kind == TableKind::Pays) {
        QList<QStringList> rows{{text(tr("Rule")), text(tr("Symbols")), text(tr("Pays"))}};
        for (const Rule &rule : reading.pays)
            rows << ruleRow(rule);
        return rows;
    }
    QList<QStringList> rows{{text(kind == TableKind::Lines ? tr("Line") : tr("Stop"))}};
    for (size_t reel = 0; reel < (reading.lines.empty() ? reading.reels.size() : reading.lines[0].size()); ++reel)
        rows[0] << text(tr("Reel %1").arg(reel + 1));
    for (const Line &line : reading.lines) {
        rows << QStringList{QString::number(rows.size())};
        for (const int row : line)
            rows.last() << QString::number(row);
    }
    for (size_t stop = 0; std::ranges::any_of(reading.reels, [&](const Strip &strip) { return stop < strip.size(); });
         ++stop) {
        rows << QStringList{QString::number(stop)};
        for (const Strip &strip : reading.reels)
            rows.last() << (stop >= strip.size()
                                ? QString()
                                : text(strip[stop].symbol
                                       + (strip[stop].weight == 1 ? "" : " ×" + grouped(strip[stop].weight))));
    }
    return rows;
}

} // namespace rw
