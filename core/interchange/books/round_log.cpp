#include "core/interchange/books/round_log.h"

#include "core/analysis/told_simulation.h"
#include "core/base/text.h"
#include "core/interchange/books/round_events.h"
#include "core/io/streamed_writing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rw {

void requireRoomForLog(const QString &path)
{
    if (path.isEmpty())
        throw Error(tr("the log needs the name of a file"));
    const QFileInfo there(path);
    if (!there.exists())
        return;
    constexpr int longestOpening = 100;
    static const QRegularExpression opening(R"(^\{"round":\d+,"win":[\d.]+,"events":\[)");
    QFile file(path);
    if (!there.isFile()
        || (there.size() > 0
            && !(file.open(QIODevice::ReadOnly) && opening.match(file.read(longestOpening)).hasMatch())))
        throw Error(
            tr("%1: this already exists and is not a log of rounds; nothing was written").arg(path.toStdString()));
}

SimulationTotals writeRoundLog(const Game &game, const SimulationOptions &options, const QString &path, Job &job)
{
    requireRoomForLog(path);
    StreamedFile file(path, path);
    const RoundEvents events(game);
    const auto spell = [&](std::int64_t number, const ToldRound &round, std::string &text) {
        JsonLine json(text, 100 * oneCredit);
        json.open('{').key("round").number(number).key("win").amount(round.win).key("events");
        events.write(round, json);
        text += "}\n";
    };
    SimulationTotals totals =
        simulateAndTell(game, options, job, spell, [&](std::string_view text) { file.write(text); });
    if (totals.rounds == options.ownRounds()) {
        requireRoomForLog(path);
        file.commit();
    }
    return totals;
}

} // namespace rw
