#include "core/interchange/books/stake_engine.h"

#include "core/analysis/analyser.h"
#include "core/analysis/weighing/true_odds.h"
#include "core/analysis/work/ordered_output.h"
#include "core/formats/machine_file.h"
#include "core/interchange/books/round_events.h"
#include "core/interchange/books/stake_fit.h"
#include "core/interchange/books/zstd_file.h"
#include "core/io/file_writing.h"
#include "core/io/json_writer.h"

#include <QRegularExpression>

#include <thread>

namespace rw {
namespace {

/// What the weights add up to, near enough. It is below 2^53, so readers that use floating point lose nothing.
constexpr double weightOfAllBooks = 1e15;

/// Runs `work` with a job of its own, whose progress is that stretch of the whole.
void runAsStretchOf(Job &whole, double from, double length, const std::function<void(Job &)> &work)
{
    whole.throwIfCancelled();
    Job part;
    const std::jthread relay([&](const std::stop_token &stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleeper;
        while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(20), [&] { return stop.stop_requested(); })) {
            whole.setProgress(std::max(whole.progress(), from + length * part.progress()));
            if (whole.isCancelled())
                part.cancel();
        }
    });
    work(part);
}

std::string plainNumber(double number, int places)
{
    return localDecimal(QString::number(number, 'f', places).toStdString());
}

/// Names that differ, and are safe in a file's name.
std::vector<StakeMode> namedModes(const std::vector<Game> &games)
{
    std::vector<StakeMode> modes;
    QStringList taken;
    for (const Game &game : games) {
        static const QRegularExpression unsafe("[^A-Za-z0-9_-]");
        const QString wanted =
            game.mode < 0 ? "base" : QString::fromStdString(game.wager.mode).replace(unsafe, "_").left(60);
        QString name = wanted;
        for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
            name = wanted + '_' + QString::number(number);
        taken.append(name);
        const std::string own = name.toStdString();
        modes.push_back({own, double(game.price) / double(game.stake), "books_" + own + ".jsonl.zst",
                         "lookUpTable_" + own + "_0.csv"});
    }
    return modes;
}

class ModeExport
{
public:
    ModeExport(const Machine &machine, const Game &game, const StakeRequest &request, StakeMode &mode)
        : m_machine(machine)
        , m_game(game)
        , m_request(request)
        , m_mode(mode)
    {
    }

    void choose(Job &job)
    {
        refuseEndless(m_game, job);
        m_chosen = chooseRounds(m_game, m_request.rounds, m_request.seed, m_request.threads, job);
        requireTenths(job);
    }

    void weigh(Job &job)
    {
        const Figures figures = analyse(m_game, {.threads = m_request.threads, .wholeRound = true}, job);
        const std::vector<SoughtBand> empty = fillEmptyBands(m_chosen, m_game, figures, job);
        requireTenths(job);
        m_chosen.trimTo(size_t(m_request.rounds));
        weighByTrueOdds(m_chosen, m_game, figures);
        takeWeights();
        m_mode.gameRtp = figures.rtp;
        m_mode.gameRtpError = figures.rtpError;
        constexpr double mostAmiss = 0.0001;
        if (!(std::abs(m_mode.rtp - figures.rtp) <= mostAmiss))
            throw Error(
                tr("In mode %1, %2 rounds do not reach the game's RTP of %3%: they give %4%. Export more rounds.")
                    .arg(m_mode.name, grouped(m_request.rounds), plainNumber(100 * figures.rtp, 4),
                         plainNumber(100 * m_mode.rtp, 4)));
        addNotes(figures, empty);
    }

    void write(const QString &draft, const QString &folder, Job &job) const
    {
        const QString booksName = '/' + QString::fromStdString(m_mode.events);
        ZstdFile books(draft + booksName, folder + booksName);
        writeBooks(books, job);
        books.commit();

        const QString tableName = '/' + QString::fromStdString(m_mode.weights);
        StreamedFile table(draft + tableName, folder + tableName);
        std::map<Money, std::string> ends;
        for (const auto &[win, weight] : m_weights)
            ends[win] = ',' + std::to_string(weight) + ',' + BigInt(BigInt(win) * 100 / m_game.stake).get_str() + '\n';
        std::string rows;
        for (size_t index = 0; index < m_chosen.size(); ++index) {
            rows.append(std::to_string(index + 1)).append(ends[m_chosen.winOf(index)]);
            if (constexpr size_t mostHeld = 1 << 16; rows.size() > mostHeld) {
                job.throwIfCancelled();
                table.write(std::exchange(rows, {}));
            }
        }
        table.write(rows);
        table.commit();
    }

private:
    void requireTenths(const Job &job) const
    {
        for (size_t index = 0; index < m_chosen.size(); ++index) {
            if (!isInTenths(m_game, m_chosen.winOf(index)))
                throw FaultsError({brokenTenthsFault(m_machine, m_game, m_chosen.tell(m_game, index, job))});
        }
    }

    /// Every book can come up, so none weighs less than 1.
    void takeWeights()
    {
        double all = 0, hits = 0, wins = 0, last = 0;
        for (const auto &[win, share] : m_chosen.wins) {
            const auto each =
                std::max<std::int64_t>(std::llround(share.chance * weightOfAllBooks / double(share.rounds)), 1);
            m_weights[win] = each;
            all += last = double(each * share.rounds);
            hits += win > 0 ? last : 0;
            wins += last * double(win);
        }
        m_mode.rtp = wins / all / double(m_game.price);
        m_mode.hitRate = hits / all;
        m_mode.largestWin = double(m_weights.rbegin()->first) / double(m_game.stake);
        m_mode.largestWinChance = last / all;
    }

    void addNotes(const Figures &figures, const std::vector<SoughtBand> &empty)
    {
        if (figures.rtpError > 0)
            m_mode.notes.push_back(
                tr("The game's RTP is itself sampled: %1% ± %2 points, at 95%. The table has that estimate.")
                    .arg(plainNumber(100 * figures.rtp, 3), plainNumber(100 * figures.rtpError, 3)));
        if (figures.rtpError > 0 && !figures.rtpErrorReliable)
            m_mode.notes.push_back(
                tr("The interval is not reliable: the sample is too small for this machine's rare, large wins."));
        if (!figures.round->exact)
            m_mode.notes.push_back(tr("The odds of its bands of wins are sampled, and the rarest are rough."));
        for (const SoughtBand &band : empty)
            m_mode.notes.push_back(
                tr("No round was found for the band that begins at %1 stakes; its odds go to the wins beside it.")
                    .arg(factorText(ratio(band.least, m_game.stake))));
    }

    void writeBooks(ZstdFile &books, Job &job) const
    {
        constexpr size_t stretch = 256;
        const RoundEvents events(m_game);
        OrderedOutput output([&](std::string_view text) { books.write(text); }, job);
        output.run(m_request.threads, std::int64_t((m_chosen.size() + stretch - 1) / stretch), [&](Tasks &tasks) {
            std::string text;
            while (const std::optional<std::int64_t> task = tasks.take()) {
                const size_t first = size_t(*task) * stretch;
                for (size_t index = first; index < std::min(first + stretch, m_chosen.size()); ++index) {
                    const ToldRound round = m_chosen.tell(m_game, index, job);
                    if (round.win != m_chosen.winOf(index))
                        throw std::logic_error("a book's events do not add up to its win");
                    // A hundredth of the stake, in ten-thousandths of a credit, is the stake in hundredths.
                    JsonLine json(text, m_game.stake);
                    json.open('{').key("id").number(std::int64_t(index) + 1);
                    json.key("payoutMultiplier").amount(round.win).key("events");
                    events.write(round, json);
                    text += "}\n";
                    output.offer(*task, text);
                }
                output.finish(*task, text);
            }
        });
    }

    const Machine &m_machine;
    const Game &m_game;
    const StakeRequest &m_request;
    StakeMode &m_mode;
    ChosenRounds m_chosen;
    /// Of each book with that win.
    std::map<Money, std::int64_t> m_weights;
};

std::string stakeIndexText(const std::vector<StakeMode> &modes)
{
    return formatJson(Json::object(
        {{"modes", Json::listOf(modes, [](const StakeMode &mode) {
              // The format wants a float, which some readers tell by its point.
              Json cost(mode.cost);
              if (cost.text.find_first_of(".e") == std::string::npos)
                  cost.text += ".0";
              return Json::object(
                  {{"name", mode.name}, {"cost", cost}, {"events", mode.events}, {"weights", mode.weights}});
          })}}));
}

} // namespace

std::vector<StakeMode> exportToStakeEngine(const Machine &machine, const StakeRequest &request, const QString &folder,
                                           Job &job)
{
    if (Faults faults = stakeEngineFaults(machine, request.wager); !faults.empty())
        throw FaultsError(std::move(faults));
    const std::vector<Game> games = gamesOfModes(machine, request.wager);
    std::vector<StakeMode> modes = namedModes(games);
    fillNewFolder(folder, [&](const QString &draft) {
        StreamedFile index(draft + "/index.json", folder + "/index.json");
        index.write(stakeIndexText(modes));
        index.commit();
        const double share = 1 / double(games.size());
        for (size_t place = 0; place < games.size(); ++place) {
            ModeExport mode(machine, games[place], request, modes[place]);
            const double from = double(place) * share;
            runAsStretchOf(job, from, 0.2 * share, [&](Job &part) { mode.choose(part); });
            runAsStretchOf(job, from + 0.2 * share, 0.3 * share, [&](Job &part) { mode.weigh(part); });
            runAsStretchOf(job, from + 0.5 * share, 0.5 * share, [&](Job &part) { mode.write(draft, folder, part); });
        }
        job.throwIfCancelled();
    });
    return modes;
}

} // namespace rw
