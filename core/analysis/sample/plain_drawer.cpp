#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/sample/round_drawer.h"
#include "core/base/overloaded.h"

namespace rw {
namespace {

Starts startsFrom(const std::map<int, std::int64_t> &byFeature)
{
    Starts starts;
    for (const auto &[feature, times] : byFeature)
        starts.push_back({feature, times});
    return starts;
}

} // namespace

double drawPlainRound(const Game &game, std::uint64_t seed, std::uint64_t index, Census &census, const Job &job)
{
    std::set<int> opened;
    const auto open = [&](Money win, const Starts &starts) {
        census.noteOpening(win, starts, 1);
        for (const Start &start : starts)
            opened.insert(start.feature);
    };
    const Overloaded note{
        [&](const ReelsSpun &spun) {
            const Combinations combinations(spun.rules(game));
            std::vector<Payment> payments;
            for (const JudgedWindow &window : spun.result.windows) {
                for (const Win &win : window.wins)
                    payments.push_back({combinations.of(win), win.amount});
            }
            ++census.spins;
            census.noteRows(census.sums.indexOf({spun.feature, spun.result.variant}), payments, 1);
            census.notePlay(spun.feature, double(spun.result.win), startsFrom(spun.result.starts), 1);
            if (spun.feature < 0)
                open(spun.result.win, startsFrom(spun.result.starts));
        },
        [&](const BonusStepped &stepped) {
            census.notePlay(stepped.feature, double(stepped.step.win), startsFrom(stepped.step.starts), 1);
            census.sums.plays[size_t(stepped.feature) + 1] -= stepped.first ? 0 : 1;
        },
        [&](const FeatureEnded &ended) {
            if (opened.erase(ended.run.feature) > 0)
                census.noteRun(ended.run.feature, ended.run.played, ended.run.win, 1);
        },
        [&](const CapReached &cap) { census.sums.cut += double(cap.cut); }, [](const FeatureBegan &) {}};

    if (!game.bought.empty()) {
        open(0, startsFrom(game.bought));
        census.notePlay(-1, 0, startsFrom(game.bought), 1);
    }
    Random random(seed, index);
    RoundState state;
    finishRound(game, state, random, job, [&](const RoundEvent &event) {
        census.nanos += 500 + plainNanos(game, event);
        std::visit(note, event);
    });
    census.noteEnd(state.win, state.cutShort, 1);
    census.noteDraw(double(state.win));
    return double(state.win);
}

} // namespace rw
