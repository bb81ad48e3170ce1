#include "core/review/comparison.h"

#include "core/base/text.h"
#include "core/formats/checksum.h"

namespace rw {
namespace {

bool hasExactRtp(const FigureList &list)
{
    return findFigure(list, "rtp")->exact;
}

void tryEachAlone(Comparison &comparison, const Machine &before, const Wager &wager, AnalysisOptions options, Job &job)
{
    options.patienceSeconds = 0.5;
    options.samplingSeconds = 0.05;
    const QString checksum = mathsChecksum(before);
    for (size_t index = 0; index < std::min(comparison.changes.size(), Comparison::mostTriedAlone); ++index) {
        const std::optional<Machine> machine = withChangeAlone(before, comparison.changes[index]);
        if (!machine || mathsChecksum(*machine) == checksum)
            continue;
        try {
            FigureList list = listFigures(*machine, wager, options, job);
            if (!hasExactRtp(list))
                return;
            std::erase_if(list, [](const NamedFigure &figure) { return !figure.exact; });
            comparison.alone[index] = std::move(list);
        } catch (const Error &) {
            // Alone it may leave a feature that never ends, or too few lines for the wager.
        }
    }
}

} // namespace

std::string Comparison::shiftOf(const std::string &key, const FigureList &changed) const
{
    const NamedFigure *from = findFigure(before, key), *to = findFigure(changed, key);
    if (!from || !to)
        return {};
    if (key != "rtp" || !rtpShift)
        return shiftText(*from, *to);
    const std::string shift = shiftText({.exact = false}, {.value = rtpShift->change});
    const std::string error = localDecimal(QString::number(100 * rtpShift->error, 'f', 2).toStdString());
    return shift.empty() ? shift : shift + " ± " + error;
}

Comparison compareMachines(const Package &before, const Wager &wagerBefore, const Package &after,
                           const Wager &wagerAfter, const AnalysisOptions &options, Job &job)
{
    Comparison comparison{changedKeys(before, after), listFigures(before.machine, wagerBefore, options, job)};
    comparison.alone.resize(comparison.changes.size());
    if (wagerBefore == wagerAfter && mathsChecksum(before.machine) == mathsChecksum(after.machine)) {
        comparison.after = comparison.before;
        return comparison;
    }
    comparison.after = listFigures(after.machine, wagerAfter, options, job);
    if (comparison.changes.size() == 1)
        comparison.alone.front() = comparison.after;
    if (!hasExactRtp(comparison.before) || !hasExactRtp(comparison.after)) {
        comparison.rtpShift =
            rtpChange(compileGame(before.machine, wagerBefore), compileGame(after.machine, wagerAfter), options, job);
    } else if (comparison.changes.size() > 1) {
        tryEachAlone(comparison, before.machine, wagerBefore, options, job);
    }
    return comparison;
}

} // namespace rw
