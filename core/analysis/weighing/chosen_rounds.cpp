#include "core/analysis/weighing/chosen_rounds.h"

#include "core/analysis/engine/luck.h"
#include "core/analysis/results/round_odds.h"
#include "core/analysis/work/parallel.h"
#include "core/features/pinned_round.h"

namespace rw {
namespace {

struct Climber {
    Recipe recipe;
    Money win = 0;
    size_t plays = 1;
};

/// One step of Metropolis and Hastings among the rounds that win at least `floor`: a play, or one of its draws, is made
/// afresh. So each such round keeps coming up with its true odds. `counts` are the climber's draws by play.
void wanderOnce(Climber &climber, std::vector<std::uint32_t> &counts, Money floor, RecipePlayer &player, Random &random)
{
    const size_t place = random.below(counts.size());
    if (counts[place] == 0)
        return;
    climber.recipe.plays.resize(std::max(climber.recipe.plays.size(), place + 1));
    Recipe::Play &play = climber.recipe.plays[place];
    Recipe::Play before = play;
    const bool isWhole = random.below(3) == 0;
    if (isWhole) {
        play = {random.next(), {}};
    } else {
        const auto draw = std::uint32_t(random.below(counts[place]));
        std::erase_if(play.numbers, [&](const auto &number) { return number.first == draw; });
        play.numbers.emplace_back(draw, random.next());
    }
    const Money win = player.winOf(climber.recipe);
    const std::vector<std::uint32_t> &after = player.drawCounts();
    // The chance of proposing the way back, over that of the way there.
    const double back =
        double(counts.size()) / double(after.size()) * (isWhole ? 1 : double(counts[place]) / double(after[place]));
    if (win < floor || drawShare(random) >= back) {
        play = std::move(before);
        return;
    }
    climber.win = win;
    counts = after;
}

/// Subset simulation: the best quarter of a crowd of rounds is copied, and the copies wander without falling below it.
class RoundChooser
{
public:
    RoundChooser(const Game &game, std::int64_t count, std::uint64_t seed, int threads, Job &job)
        : m_game(game)
        , m_count(size_t(count))
        , m_crowd(std::clamp<size_t>(m_count / 500, 32, 400))
        , m_threads(threads)
        , m_job(job)
        , m_chosen{.seed = seed}
    {
        if (game.mechanics.areWithin(stackedRound))
            m_engine.emplace(game, Policy(), job);
    }

    ChosenRounds run()
    {
        playFairRounds();
        std::vector<Money> wins;
        wins.reserve(m_count);
        for (const ChosenRounds::Fair &round : m_chosen.fair)
            wins.push_back(round.win);
        const auto boundary = wins.begin() + std::ptrdiff_t(std::min(m_crowd, m_count - 1));
        std::ranges::nth_element(wins, boundary, std::greater());
        const Money floor = *boundary + 1;

        std::vector<Climber> best;
        for (const auto &[number, win] : m_chosen.fair) {
            if (win >= floor) {
                best.push_back({fairRecipe(m_chosen.seed, number), win});
            } else {
                ChosenRounds::Share &share = m_chosen.wins[win];
                share.chance = double(++share.rounds) / double(m_count);
            }
        }
        std::erase_if(m_chosen.fair, [&](const ChosenRounds::Fair &round) { return round.win >= floor; });
        const double chance = double(best.size()) / double(m_count);
        climb(std::move(best), floor, chance);
        return std::move(m_chosen);
    }

private:
    RecipePlayer player() const { return {m_game, m_engine ? &*m_engine : nullptr, m_job}; }

    void playFairRounds()
    {
        constexpr size_t stretch = 1024;
        m_chosen.fair.resize(m_count);
        runWorkers(m_threads, std::int64_t((m_count + stretch - 1) / stretch), [&](Tasks &tasks) {
            RecipePlayer own = player();
            while (const std::optional<std::int64_t> task = tasks.take()) {
                const size_t first = size_t(*task) * stretch;
                for (size_t number = first; number < std::min(first + stretch, m_count); ++number)
                    m_chosen.fair[number] = {number, own.winOf(fairRecipe(m_chosen.seed, number))};
                m_job.setProgress(0.5 * double(first) / double(m_count));
            }
        });
    }

    /// `crowd` stands for the rounds that win at least `floor`, which have that chance.
    void climb(std::vector<Climber> crowd, Money floor, double chance)
    {
        constexpr size_t mostPlays = 1000;
        for (std::uint64_t level = 1; !crowd.empty(); ++level) {
            multiply(crowd, floor, level);
            std::ranges::stable_sort(crowd, std::greater(), &Climber::win);
            const double each = chance / double(crowd.size());
            floor = std::max(crowd[crowd.size() / 4 - 1].win, crowd.back().win + 1);
            const bool isLast = chance < 4 * leastChanceTold || m_chosen.rare.size() + 2 * m_crowd > m_count / 3
                                || crowd[crowd.size() / 2].plays > mostPlays;
            for (; !crowd.empty() && (isLast || crowd.back().win < floor); crowd.pop_back())
                m_chosen.add({std::move(crowd.back().recipe), crowd.back().win}, each);
            m_job.setProgress(0.5 + 0.5 * std::min(std::log(chance) / std::log(leastChanceTold), 1.0));
            chance = each * double(crowd.size());
        }
    }

    /// Those that are there stay as they are.
    void multiply(std::vector<Climber> &crowd, Money floor, std::uint64_t level)
    {
        constexpr size_t mostMoves = 32, fewestMoves = 4, playsForEach = 1200;
        const size_t parents = crowd.size();
        // The last turn of copies may not go round, and must not favour the largest.
        Random lots(~m_chosen.seed, level);
        for (size_t index = 1; index < parents; ++index)
            std::swap(crowd[index], crowd[lots.below(index + 1)]);
        size_t plays = 0;
        RecipePlayer counter = player();
        for (Climber &parent : crowd) {
            counter.winOf(parent.recipe);
            plays += parent.plays = counter.drawCounts().size();
        }
        const size_t moves = std::clamp(playsForEach * parents / plays, fewestMoves, mostMoves);
        crowd.resize(m_crowd);
        runWorkers(m_threads, std::int64_t(parents), [&](Tasks &tasks) {
            RecipePlayer own = player();
            while (const std::optional<std::int64_t> task = tasks.take()) {
                Random random(~m_chosen.seed, level << 32 | std::uint64_t(*task));
                Climber climber = crowd[size_t(*task)];
                own.winOf(climber.recipe);
                std::vector<std::uint32_t> counts = own.drawCounts();
                for (size_t child = size_t(*task) + parents; child < m_crowd; child += parents) {
                    for (size_t move = 0; move < moves; ++move)
                        wanderOnce(climber, counts, floor, own, random);
                    climber.plays = counts.size();
                    crowd[child] = climber;
                }
            }
        });
    }

    const Game &m_game;
    size_t m_count;
    size_t m_crowd;
    int m_threads;
    Job &m_job;
    std::optional<RoundEngine> m_engine;
    ChosenRounds m_chosen;
};

} // namespace

ToldRound ChosenRounds::tell(const Game &game, size_t index, const Job &job) const
{
    if (index < fair.size())
        return tellRecipe(game, fairRecipe(seed, fair[index].number), job);
    const Rare &round = rare[index - fair.size()];
    if (const auto *recipe = std::get_if<Recipe>(&round.luck))
        return tellRecipe(game, *recipe, job);
    PlayedRound played = playOut(game, std::get<RoundRecord>(round.luck));
    return {std::move(played.events), played.progress.win};
}

void ChosenRounds::add(Rare round, double chance)
{
    Share &share = wins[round.win];
    share.chance += chance;
    ++share.rounds;
    rare.push_back(std::move(round));
}

void ChosenRounds::trimTo(size_t count)
{
    constexpr Money dropped = -1;
    size_t left = size();
    for (const std::int64_t fewestKept : {1, 0}) {
        for (auto round = fair.rbegin(); round != fair.rend() && left > count; ++round) {
            if (round->win != dropped && wins[round->win].rounds > fewestKept) {
                --wins[std::exchange(round->win, dropped)].rounds;
                --left;
            }
        }
    }
    std::erase_if(fair, [](const Fair &round) { return round.win == dropped; });
    std::erase_if(wins, [](const auto &entry) { return entry.second.rounds == 0; });
}

ChosenRounds chooseRounds(const Game &game, std::int64_t count, std::uint64_t seed, int threads, Job &job)
{
    return RoundChooser(game, count, seed, threads, job).run();
}

} // namespace rw
