#include "app/output.h"
#include "app/progress.h"
#include "core/formats/checksum.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/review/comparison.h"

namespace rw {
namespace {

/// One machine stands for both sides. One edition is then that of the second side, and otherwise that of both.
std::array<Package, 2> sidesOf(const Arguments &arguments)
{
    const QStringList &machines = arguments.operands;
    QStringList editions = arguments.values("edition");
    if (machines.size() > 2 || editions.size() > 2)
        throw UsageError(tr("diff compares two machines or two editions, and no more"));
    if (machines.size() == 1 && editions.isEmpty())
        throw UsageError(tr("give a second machine, or --edition to compare one with the machine's own maths"));
    if (editions.size() == 1)
        editions.prepend(isSamePlace(machines.first(), machines.last()) ? QString() : editions.first());
    const auto side = [](const QString &machine, const QString &edition) {
        const PackageFile file = readPackage(machine, edition.toStdString());
        if (hasErrors(file.machineFile.faults))
            throw FaultsError(file.machineFile.faults);
        return file.package;
    };
    return {side(machines.first(), editions.value(0)), side(machines.last(), editions.value(1))};
}

Json shiftsJson(const FigureList &before, const FigureList &after)
{
    Json shifts = Json::object();
    for (const NamedFigure &figure : after) {
        if (const NamedFigure *old = findFigure(before, figure.key))
            shifts.add(figure.key, figure.value - old->value);
    }
    return after.empty() ? Json() : shifts;
}

Json comparisonJson(const Comparison &comparison, const std::array<Package, 2> &sides)
{
    Json changes = Json::list(), figures = Json::object();
    for (size_t index = 0; index < comparison.changes.size(); ++index) {
        const KeyChange &change = comparison.changes[index];
        changes.items.push_back(Json::object({{"path", change.path},
                                              {"before", change.before.value_or(Json())},
                                              {"after", change.after.value_or(Json())},
                                              {"alone", shiftsJson(comparison.before, comparison.alone[index])}}));
    }
    for (const NamedFigure &figure : figuresOfAny({&comparison.before, &comparison.after})) {
        const NamedFigure *before = findFigure(comparison.before, figure.key);
        const NamedFigure *after = findFigure(comparison.after, figure.key);
        Json row = Json::object({{"before", before ? Json(before->value) : Json()},
                                 {"after", after ? Json(after->value) : Json()},
                                 {"exact", (!before || before->exact) && (!after || after->exact)}});
        if (figure.key == "rtp" && comparison.rtpShift) {
            row.add("change", comparison.rtpShift->change);
            row.add("change_error", comparison.rtpShift->error);
        } else {
            row.add("change", before && after ? Json(after->value - before->value) : Json());
        }
        figures.add(figure.key, row);
    }
    return Json::object({{"same_maths", mathsChecksum(sides[0].machine) == mathsChecksum(sides[1].machine)},
                         {"changes", changes},
                         {"figures", figures}});
}

std::string comparisonText(const Comparison &comparison)
{
    Table changes("lllr"), figures("lrrr");
    changes.addRow({tr("Key"), tr("Before"), tr("After"), tr("RTP, alone")});
    for (size_t index = 0; index < comparison.changes.size(); ++index) {
        const KeyChange &change = comparison.changes[index];
        changes.addRow(
            {change.path, change.beforeText(), change.afterText(), comparison.shiftOf("rtp", comparison.alone[index])});
    }
    figures.addRow({tr("Figure"), tr("Before"), tr("After"), tr("Change")});
    for (const NamedFigure &figure : figuresOfAny({&comparison.before, &comparison.after})) {
        const auto textIn = [&](const FigureList &list) {
            const NamedFigure *own = findFigure(list, figure.key);
            return own ? own->text() : "–";
        };
        figures.addRow({figure.label, textIn(comparison.before), textIn(comparison.after),
                        comparison.shiftOf(figure.key, comparison.after)});
    }
    return (comparison.changes.empty() ? tr("No key differs.") + '\n' : changes.text()) + '\n' + figures.text();
}

int runDiff(const Arguments &arguments)
{
    const std::array<Package, 2> sides = sidesOf(arguments);
    const auto wagerOf = [&](const Package &side) { return gameFrom(arguments, side.machine).wager; };
    Job job;
    Comparison comparison;
    try {
        const Progress progress(job, tr("Comparing"));
        comparison = compareMachines(sides[0], wagerOf(sides[0]), sides[1], wagerOf(sides[1]),
                                     {.threads = threadsFrom(arguments), .wholeRound = true}, job);
    } catch (const Cancelled &) {
        throw Error(tr("interrupted"));
    }
    if (arguments.json())
        printJson(comparisonJson(comparison, sides));
    else
        print(comparisonText(comparison));
    return Done;
}

const CommandRegistration diffCommand(87, [] {
    return Command{"diff",
                   tr("Compare two machines, or two editions, key by key and figure by figure"),
                   "M...",
                   {linesOption(), betOption(), modeOption(), threadsOption(), jsonOption()},
                   runDiff};
});

} // namespace
} // namespace rw
