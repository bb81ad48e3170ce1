#include "core/analysis/sessions.h"

#include "core/analysis/simulator.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rw {
namespace {

constexpr std::int64_t mostIntervals = 100;

/// The least value that `percent` of `sorted` do not exceed.
std::int64_t percentile(const std::vector<std::int64_t> &sorted, int percent)
{
    return sorted[(sorted.size() * size_t(percent) + 99) / 100 - 1];
}

double meanOf(const std::vector<std::int64_t> &values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

template <typename Test>
double shareOf(const std::vector<Money> &balances, Test test)
{
    return double(std::ranges::count_if(balances, test)) / double(balances.size());
}

/// Deals one stream of rounds to the players in turn; each sits down as the last one leaves.
class SessionRecorder
{
public:
    SessionRecorder(const SessionPlan &plan, Money stake)
        : m_plan(plan)
        , m_stake(stake)
        , m_balance(plan.bankroll)
    {
        const std::int64_t intervals = std::min(plan.rounds, mostIntervals);
        for (std::int64_t interval = 1; interval <= intervals; ++interval)
            m_marks.push_back(plan.rounds * interval / intervals);
        m_balances.resize(m_marks.size());
    }

    bool isDone() const { return std::ssize(m_lengths) == m_plan.players; }
    double progress() const { return double(m_lengths.size()) / m_plan.players; }

    void play(Money win)
    {
        m_balance = addMoney(m_balance - m_stake, win);
        ++m_played;
        while (m_nextMark < m_marks.size() && (m_played == m_marks[m_nextMark] || m_balance < m_stake))
            m_balances[m_nextMark++].push_back(m_balance);
        if (m_nextMark < m_marks.size())
            return;
        m_lengths.push_back(m_played);
        m_balance = m_plan.bankroll;
        m_played = 0;
        m_nextMark = 0;
    }

    SessionFigures finish()
    {
        std::ranges::sort(m_lengths);
        SessionFigures figures{
            .ahead = shareOf(m_balances.back(), [this](Money balance) { return balance > m_plan.bankroll; }),
            .meanLength = meanOf(m_lengths),
            .medianLength = percentile(m_lengths, 50),
            .meanBalance = meanOf(m_balances.back())};
        figures.moments.push_back(momentOf(0, {m_plan.bankroll}));
        for (size_t mark = 0; mark < m_marks.size(); ++mark)
            figures.moments.push_back(momentOf(m_marks[mark], std::move(m_balances[mark])));
        return figures;
    }

private:
    SessionMoment momentOf(std::int64_t rounds, std::vector<Money> balances) const
    {
        std::ranges::sort(balances);
        SessionMoment moment{rounds};
        std::ranges::transform(sessionPercentiles, moment.balances.begin(),
                               [&](int percent) { return percentile(balances, percent); });
        moment.solvent = shareOf(balances, [this](Money balance) { return balance >= m_stake; });
        return moment;
    }

    SessionPlan m_plan;
    Money m_stake;
    /// The rounds after which balances are noted, and for each of them every player's.
    std::vector<std::int64_t> m_marks;
    std::vector<std::vector<Money>> m_balances;
    std::vector<std::int64_t> m_lengths;

    Money m_balance;
    std::int64_t m_played = 0;
    size_t m_nextMark = 0;
};

} // namespace

SessionFigures simulateSessions(const Game &game, const SessionPlan &plan, Job &job)
{
    if (plan.bankroll < game.price) {
        throw Error(
            tr("A bankroll of %1 does not cover one stake of %2.")
                .arg(localDecimal(toCredits(plan.bankroll).text()), localDecimal(toCredits(game.price).text())));
    }
    if (plan.rounds < 1 || plan.players < 1)
        throw Error(tr("There must be at least one player and one round."));
    SessionRecorder recorder(plan, game.price);
    simulateWins(game, plan.seed, job, [&](std::span<const Money> wins) {
        for (auto win = wins.begin(); win != wins.end() && !recorder.isDone(); ++win)
            recorder.play(*win);
        job.setProgress(recorder.progress());
        return !recorder.isDone();
    });
    return recorder.finish();
}

RunShape TrialMoment::shape(Money stake) const
{
    const double mean = double(won) / double(rounds);
    const double variance = std::max(squares / double(rounds) - mean * mean, 0.0);
    return {rounds, mean / double(stake), std::sqrt(variance) / double(stake), double(largest) / double(stake)};
}

std::vector<TrialMoment> simulateTrial(const Game &game, std::int64_t rounds, std::int64_t step, std::uint64_t seed,
                                       Job &job)
{
    std::vector<TrialMoment> moments;
    TrialMoment now;
    simulateWins(game, seed, job, [&](std::span<const Money> wins) {
        for (auto win = wins.begin(); win != wins.end() && now.rounds < rounds; ++win) {
            now = {now.rounds + 1, addMoney(now.won, *win), now.squares + double(*win) * double(*win),
                   std::max(now.largest, *win)};
            if (now.rounds % step == 0 || now.rounds == rounds)
                moments.push_back(now);
        }
        job.setProgress(double(now.rounds) / double(rounds));
        return now.rounds < rounds;
    });
    return moments;
}

} // namespace rw
