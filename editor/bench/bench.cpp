#include "editor/bench/bench.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {
namespace {

constexpr size_t mostLogged = 10'000;
constexpr double tourPause = 900;

/// A spreadsheet takes a cell that begins with one of these for a formula, even in quotes.
std::string csvText(const std::string &text)
{
    QString cell = qs(text).replace('"', "\"\"");
    if (!cell.isEmpty() && QString("=+-@\t\r").contains(cell[0]))
        cell.prepend('\'');
    return '"' + cell.toStdString() + '"';
}

} // namespace

Bench::Bench(Document &document, StageView &stage, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_stage(stage)
{
    connect(&stage.player().director(), &Director::roundEnded, this, &Bench::noteRound);
    connect(&stage.player().director(), &Director::failed, this, &Bench::stopTour);
    connect(&stage, &StageView::modeChanged, this, [this] {
        if (m_stage.isArranging())
            stopTour();
    });
    connect(&document, &Document::mathsChanged, this, &Bench::stopTour);
    connect(&document, &Document::replaced, this, [this] {
        session().clearQueue();
        clearLog();
    });
    m_tourPause.setSingleShot(true);
    connect(&m_tourPause, &QTimer::timeout, this, &Bench::playTourStop);
}

std::optional<Game> Bench::game() const
{
    if (!session().game()) {
        emit m_document.notice(qs(session().refusal()));
        return std::nullopt;
    }
    return compileGame(session().machine(), session().wager());
}

void Bench::clearLog()
{
    m_log.clear();
    m_logged = 0;
    emit logChanged();
}

void Bench::append(LoggedRound entry)
{
    entry.number = ++m_logged;
    m_log.push_back(std::move(entry));
    if (m_log.size() > mostLogged)
        m_log.pop_front();
    emit logChanged();
}

void Bench::noteRound()
{
    const Session &played = session();
    const RoundProgress &progress = played.round().progress();
    if (!progress.finished || !played.game())
        return;
    if (played.isReplaying()) {
        if (isTouring())
            m_tourPause.start(int(tourPause / m_stage.player().director().timeline().pace()));
        return;
    }
    stopTour();
    try {
        const Scenario round{played.isForced() ? tr("forced").toStdString() : std::string(),
                             playOut(*played.game(), progress.record).progress.record, progress.win};
        append({.seed = played.seed(),
                .price = played.game()->price,
                .pots = played.till().latestRound().pots.paidInAll(),
                .round = round});
        emit roundShown(round);
    } catch (const Error &error) {
        emit m_document.notice(tr("The round could not be logged: %1").arg(error.what()));
    }
}

std::string Bench::logText() const
{
    const bool hasModes = !m_document.machine().modes.empty();
    std::string text = "round,seed,lines,bet,stake,stops,free_spins,draws,win,note";
    text += hasModes ? ",mode\r\n" : "\r\n";
    for (const LoggedRound &entry : m_log) {
        const RoundRecord &record = entry.round.record;
        std::vector<std::string> spins, draws;
        // With spaces, no locale's spreadsheet reads stops as a number.
        for (const auto &[number, stops] : record.forcedStops)
            spins.push_back(qs(stopsText(stops)).replace(',', ' ').toStdString());
        for (const std::uint64_t drawn : record.draws)
            draws.push_back(std::to_string(drawn));
        const std::string note = qs(entry.round.name) == tr("forced") ? "forced" : entry.round.name;
        const std::string paid = spins.empty() ? std::string() : spins.front();
        text += joined({std::to_string(entry.number), entry.seed ? std::to_string(*entry.seed) : std::string(),
                        std::to_string(record.wager.lines), toCredits(record.wager.bet).text(),
                        toCredits(entry.price).text(), csvText(paid),
                        csvText(joined({spins.begin() + !spins.empty(), spins.end()}, " / ")),
                        csvText(joined(draws, " ")), toCredits(entry.round.win + entry.pots).text(), csvText(note)},
                       ",")
                + (hasModes ? ',' + csvText(record.wager.mode) : std::string()) + "\r\n";
    }
    return text;
}

std::optional<Scenario> Bench::replay(const Scenario &kept)
{
    if (!game())
        return std::nullopt;
    try {
        const Scenario round = playableScenario(compileGame(session().machine(), kept.record.wager), kept);
        m_stage.setArranging(false);
        m_stage.player().replay(round.record, round.name.empty() ? tr("REPLAY") : tr("REPLAY: %1").arg(qs(round.name)));
        emit roundShown(round);
        return round;
    } catch (const Error &error) {
        emit m_document.notice(tr("That round cannot be played on the machine as it now is: %1").arg(error.what()));
        return std::nullopt;
    }
}

void Bench::adopt(const Scenario &round)
{
    stopTour();
    if (const std::optional<Scenario> played = replay(round))
        append({.price = session().game()->price, .round = *played});
}

void Bench::force(const std::vector<Stops> &spins, const std::vector<std::uint64_t> &draws,
                  std::optional<std::uint64_t> seed)
{
    stopTour();
    m_stage.setArranging(false);
    m_stage.player().rest();
    session().clearQueue();
    for (const Stops &stops : spins)
        session().queueStops(stops);
    session().queueDraws(draws);
    if (seed)
        session().setNextSeed(*seed);
    m_stage.spin();
}

void Bench::startTour(std::vector<Scenario> rounds)
{
    m_tour = std::move(rounds);
    m_tourStop = 0;
    playTourStop();
}

void Bench::stopTour()
{
    m_tourPause.stop();
    if (!std::exchange(m_tour, {}).empty())
        emit tourChanged(tr("The tour was stopped."));
}

void Bench::playTourStop()
{
    if (m_tourStop == m_tour.size()) {
        emit tourChanged(tr("The tour has shown all %1.").arg(std::exchange(m_tour, {}).size()));
        return;
    }
    const Scenario round = m_tour[m_tourStop++];
    if (!replay(round)) {
        stopTour();
        return;
    }
    append({.price = session().game()->price, .round = round});
    emit tourChanged(tr("%1 of %2: %3").arg(m_tourStop).arg(m_tour.size()).arg(qs(round.name)));
}

} // namespace rw
