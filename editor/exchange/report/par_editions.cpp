#include "core/base/text.h"
#include "core/formats/checksum.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

namespace rw {
namespace {

ReportTable sideBySideTable(const std::string &title, const std::string &note, const std::string &what)
{
    return {qs(title),
            qs(note),
            {{qs(what), ReportColumn::Name},
             {qs(tr("Price"))},
             {qs(tr("RTP"))},
             {qs(tr("Without features"))},
             {qs(tr("Hit frequency"))},
             {qs(tr("Deviation"))},
             {qs(tr("Basis")), ReportColumn::Name}}};
}

/// Gives the cause if the machine cannot be analysed at that wager.
std::string addFiguresRow(ReportTable &table, const std::string &name, const ParFacts &facts, const Machine &machine,
                          const Wager &wager, Job &job)
{
    try {
        const bool isKnown = wager == facts.game.wager && machine == facts.machine;
        const Figures figures = isKnown ? facts.figures : analyseCached(compileGame(machine, wager), {}, job);
        table.rows.push_back({qs(name), creditsCell(machine.price(wager)), ReportCell::percent(figures.rtp),
                              ReportCell::percent(figures.baseRtp), ReportCell::percent(figures.hitFrequency),
                              ReportCell::number(figures.stdDev, 4),
                              figures.isRtpExact && !figures.exact ? qs(tr("RTP exact")) : basisText(figures.exact)});
        return {};
    } catch (const Error &error) {
        table.rows.push_back({qs(name), {}, {}, {}, {}, {}, qs(tr("It cannot be analysed"))});
        return error.what();
    }
}

std::vector<ReportSection> statedMaths(const Machine &machine)
{
    return {parParameters(machine), parSymbolCounts(machine), parStrips(machine)};
}

bool readAlike(const ReportTable &one, const ReportTable &other)
{
    return one.title == other.title && one.note == other.note
           && std::ranges::equal(one.columns, other.columns, {}, &ReportColumn::title, &ReportColumn::title)
           && std::ranges::equal(one.rows, other.rows, [](const ReportRow &left, const ReportRow &right) {
                  return std::ranges::equal(left, right, {}, &ReportCell::text, &ReportCell::text);
              });
}

/// The tables of `machine` that `stated` does not have.
std::vector<ReportTable> differingTables(const std::string &name, const Machine &machine,
                                         const std::vector<ReportSection> &stated)
{
    std::vector<ReportTable> tables;
    for (size_t index = 0; ReportSection & section : statedMaths(machine)) {
        for (ReportTable &table : section.tables) {
            if (std::ranges::any_of(stated[index].tables,
                                    [&](const ReportTable &own) { return readAlike(own, table); }))
                continue;
            table.title = qs(name) + " › " + section.title + " › " + table.title;
            // Formulas are of the sheet's own edition.
            for (ReportRow &row : table.rows) {
                for (ReportCell &cell : row)
                    cell.name.clear();
            }
            tables.push_back(std::move(table));
        }
        ++index;
    }
    return tables;
}

} // namespace

ReportTable parModes(const ParFacts &facts, Job &job)
{
    ReportTable table = sideBySideTable(
        tr("RTP of each mode"),
        tr("The other ways to pay for a round at this bet. Each return is a share of that price."), tr("Mode"));
    for (const BetMode &mode : facts.machine.modes)
        addFiguresRow(table, modeTitle(mode), facts, facts.machine,
                      {facts.game.wager.lines, facts.game.wager.bet, mode.id}, job);
    return table;
}

ReportSection parEditions(const ParFacts &facts, const ParEditions &editions, Job &job)
{
    ReportTable figures =
        sideBySideTable(tr("Figures of each edition"), tr("At the bet and lines of this sheet."), tr("Edition"));
    ReportTable labels =
        parameterTable(tr("Versions and checksums"), tr("Below these are the tables in which an edition differs from "
                                                        "the rest of this sheet. It shares all others."));
    labels.columns[0].title = qs(tr("Edition"));
    ReportSection section{qs(tr("Editions")), std::vector<ReportTable>(2)};
    const std::vector<ReportSection> stated = statedMaths(facts.machine);
    for (const EditionMaths &edition : editions.all) {
        const Machine &machine = edition.machine;
        const std::string name = edition.id.empty() ? tr("The machine's own") : tr("Edition “%1”").arg(edition.id);
        const Faults faults = edition.id.empty() ? validate(machine) : edition.faults;
        if (hasErrors(faults)) {
            figures.rows.push_back({qs(name), {}, {}, {}, {}, {}, qs(tr("Faulty"))});
            addParameter(labels, name, tr("It is faulty: %1").arg(faults.front().describe()));
            continue;
        }
        Wager wager{facts.game.wager.lines, facts.game.wager.bet};
        const std::string refusal = addFiguresRow(figures, name, facts, machine, wager, job);
        for (const BetMode &mode : machine.modes) {
            wager.mode = mode.id;
            addFiguresRow(figures, name + " › " + modeTitle(mode), facts, machine, wager, job);
        }
        std::vector<std::string> words{edition.id == editions.shown ? tr("This sheet") : std::string(),
                                       machine.version.empty() ? std::string() : tr("Version %1").arg(machine.version),
                                       tr("Maths checksum %1").arg(mathsChecksum(machine).toStdString()), refusal};
        std::erase(words, std::string());
        addParameter(labels, name, joined(words, " · "));
        std::ranges::move(differingTables(name, machine, stated), std::back_inserter(section.tables));
    }
    section.tables[0] = std::move(figures);
    section.tables[1] = std::move(labels);
    return section;
}

} // namespace rw
