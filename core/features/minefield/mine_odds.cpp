#include "core/features/minefield/mine_odds.h"

#include "core/features/minefield/mine_game.h"
#include "core/features/minefield/mine_solver.h"

#include <map>
#include <mutex>

namespace rw {
namespace {

constexpr int cellsSampled = 2'000'000;
constexpr int fewestGames = 4'000;
constexpr int mostGames = 40'000;

FieldSample takeSample(const FieldSize &size, const Job &job)
{
    const std::vector<std::int64_t> none(std::size_t(size.safeCells() + 1));
    FieldSample sample{std::clamp(cellsSampled / size.cells(), fewestGames, mostGames), none, none};
    Random random(0x6d696e6573);
    for (std::int64_t game = 0; game < sample.games; ++game) {
        job.throwIfCancelled();
        ++sample.bySolver[std::size_t(openedBySolver(size, random))];
        ++sample.atRandom[std::size_t(openedAtRandom(size, random))];
    }
    return sample;
}

} // namespace

int openedBySolver(const FieldSize &size, Draws &draws)
{
    MineGame game(size);
    MineSolver solver(game.view());
    while (!game.view().isOver()) {
        for (const int cell : game.justOpened())
            solver.noteOpened(cell);
        game.play({.cell = solver.advise().cell}, draws);
    }
    return game.view().opened;
}

int openedAtRandom(const FieldSize &size, Draws &draws)
{
    MineGame game(size);
    while (!game.view().isOver()) {
        if (const int cell = int(draws.below(std::uint64_t(size.cells()))); !game.view().isOpen(cell))
            game.play({.cell = cell}, draws);
    }
    return game.view().opened;
}

std::shared_ptr<const FieldSample> sampleField(const FieldSize &size, const Job &job)
{
    static std::mutex mutex;
    static std::map<std::array<int, 3>, std::shared_ptr<const FieldSample>> samples;
    const std::array key{size.width, size.height, size.mines};
    std::unique_lock lock(mutex);
    if (const auto found = samples.find(key); found != samples.end())
        return found->second;
    // Unlocked meanwhile, so that nobody who has been cancelled waits for another's sample.
    lock.unlock();
    auto sample = std::make_shared<const FieldSample>(takeSample(size, job));
    lock.lock();
    return samples.emplace(key, std::move(sample)).first->second;
}

} // namespace rw
