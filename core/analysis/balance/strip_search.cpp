#include "core/analysis/balance/strip_search.h"

#include "core/analysis/work/parallel.h"

#include <algorithm>
#include <cmath>

namespace rw::balancing {

Measures gapOf(const std::vector<BalanceGoal> &goals, const GoalFigures &figures)
{
    Measures gap;
    for (const BalanceGoal &goal : goals)
        gap.push_back(-std::log(std::max(goal.valueIn(figures).value_or(0) / goal.target, 1e-6)));
    return gap;
}

StripSearch::StripSearch(Machine &machine, StripEditor &editor, const Gauge &gauge, std::vector<Precision> ladder,
                         const BalanceRequest &request, Job &job)
    : m_machine(machine)
    , m_editor(editor)
    , m_gauge(gauge)
    , m_ladder(std::move(ladder))
    , m_request(request)
    , m_job(job)
    , m_yardstick{Measures(gauge.goals().size())}
    , m_gap(gauge.goals().size())
{
}

std::optional<GoalFigures> StripSearch::read(size_t rung, const Machine &machine, int threads) const
{
    return m_ladder[rung].spins > 0 ? m_gauge.sample(machine, m_ladder[rung].spins) : m_gauge.read(machine, threads);
}

StripSearch::Gaps StripSearch::measure(size_t rung, const std::vector<Plan> &plans)
{
    Gaps gaps(plans.size());
    std::optional<double> &price = m_ladder[rung].price;
    for (size_t first = 0, count = 0; first < plans.size() && !ranOutOfTime(); first += count) {
        const double spent = m_gauge.secondsSpent();
        const double affordable = price ? (m_request.searchSeconds - spent) / std::max(*price, 1e-9) : 1;
        count = size_t(std::clamp(affordable, 1.0, double(plans.size() - first)));
        measureTogether(rung, std::span(plans).subspan(first, count), std::span(gaps).subspan(first, count));
        if (const double taken = m_gauge.secondsSpent() - spent; taken > 0)
            price = taken / double(count);
    }
    return gaps;
}

void StripSearch::measureTogether(size_t rung, std::span<const Plan> plans,
                                  std::span<std::optional<Measures>> gaps) const
{
    // The dearest readings spread themselves over the threads.
    const bool oneByOne = m_ladder[rung].batch <= 4 || plans.size() <= 1;
    runWorkers(oneByOne ? 1 : m_request.threads, std::ssize(plans), [&](Tasks &tasks) {
        while (const std::optional<std::int64_t> task = tasks.take()) {
            m_job.throwIfCancelled();
            Machine edited = m_machine;
            if (!std::ranges::all_of(plans[size_t(*task)],
                                     [&](size_t move) { return m_editor.apply(m_moves[move], edited); }))
                continue;
            if (const std::optional<GoalFigures> figures = read(rung, edited, oneByOne ? m_request.threads : 1))
                gaps[size_t(*task)] = gapOf(m_gauge.goals(), *figures);
        }
    });
}

StripSearch::Gaps StripSearch::tryOut(const std::vector<Plan> &plans)
{
    std::vector<Plan> fresh = plans;
    std::erase_if(fresh, [&](const Plan &plan) { return m_tried.contains(plan); });
    m_ladder[m_rung].allowance -= m_charge * std::ssize(fresh);
    const Gaps measured = fresh.empty() ? Gaps() : measure(m_rung, fresh);
    for (size_t index = 0; index < fresh.size(); ++index)
        m_tried[fresh[index]] = measured[index] ? std::optional(minus(*measured[index], m_bias)) : std::nullopt;
    Gaps gaps;
    for (const Plan &plan : plans)
        gaps.push_back(m_tried[plan]);
    return gaps;
}

void StripSearch::sift(size_t rung, std::vector<Plan> &plans, size_t keep)
{
    plans.emplace_back();
    const Gaps gaps = measure(rung, plans);
    std::multimap<double, Plan> nearest;
    for (size_t index = 0; gaps.back() && index + 1 < plans.size(); ++index) {
        if (gaps[index] && gaps[index] != gaps.back())
            nearest.emplace(m_yardstick.distance(minus(m_gap, minus(*gaps.back(), *gaps[index]))), plans[index]);
    }
    plans.clear();
    for (auto each = nearest.begin(); each != nearest.end() && plans.size() < keep; ++each)
        plans.push_back(each->second);
}

void StripSearch::priceMoves()
{
    const Precision &precision = m_ladder[m_rung];
    if (m_staleness > (precision.isDear() ? 6 : 0) || m_pool.size() > 700) {
        m_pool.clear();
        m_staleness = 0;
    }
    m_charge = 1;
    while (precision.seconds > 0 && m_charge < 1024
           && !m_gauge.readsWithin(m_machine, double(m_charge) * precision.seconds))
        m_charge *= 2;
    size_t count = precision.batch << 2 * m_rung;
    std::vector<Plan> plans;
    for (Move &move : m_editor.invent(m_machine, count)) {
        plans.push_back({m_moves.size()});
        m_moves.push_back(std::move(move));
    }
    for (size_t rung = 0; rung < m_rung; ++rung)
        sift(rung, plans, count /= 4);
    // Where each reading takes seconds, none is made after one that will do.
    const size_t together = precision.batch <= 4 ? 1 : plans.size();
    for (auto first = plans.begin(); first != plans.end(); first += long(together)) {
        const Gaps gaps = tryOut({first, first + long(together)});
        for (size_t index = 0; index < gaps.size(); ++index) {
            if (gaps[index])
                m_pool.add(first[long(index)][0], minus(m_gap, *gaps[index]));
        }
        if (gaps[0] && m_yardstick.isMet(*gaps[0]))
            break;
    }
    if (!precision.isDear())
        m_yardstick.stride = m_pool.strides(m_yardstick.slack);
}

void StripSearch::accept(const Plan &plan, const Measures &gap)
{
    for (const size_t move : plan) {
        m_editor.apply(m_moves[move], m_machine);
        m_pool.remove(move);
    }
    m_gap = gap;
    m_staleness += plan.size();
    m_tried.clear();
}

bool StripSearch::finish()
{
    const Precision &precision = m_ladder[m_rung];
    const size_t together = precision.isDear() ? 1 : 4;
    for (size_t length = 1; length <= 3 && !m_yardstick.isMet(m_gap); ++length) {
        const std::vector<Plan> plans = m_pool.finishes(m_gap, m_yardstick.slack, length, precision.isDear() ? 3 : 16);
        for (size_t first = 0; first < plans.size() && !ranOutOfWork(); first += together) {
            const Gaps gaps =
                tryOut({plans.begin() + long(first), plans.begin() + long(std::min(first + together, plans.size()))});
            const auto met =
                std::ranges::find_if(gaps, [&](const auto &gap) { return gap && m_yardstick.isMet(*gap); });
            if (met != gaps.end()) {
                accept(plans[first + size_t(met - gaps.begin())], **met);
                return true;
            }
        }
    }
    return m_yardstick.isMet(m_gap);
}

void StripSearch::descend()
{
    size_t stops = 0;
    for (const Strip &strip : m_machine.spin.reels)
        stops += strip.size();
    double bestGain = 0;
    for (int failures = 0; failures < (m_ladder[m_rung].isDear() ? 1 : 8) && !finish() && !ranOutOfWork();) {
        // An edit that gains little is not worth its place, while fresh prices may show a better one.
        const double distance = m_yardstick.distance(m_gap);
        const double leastGain = std::max(0.3 * distance / double(stops + 30), 0.3 * std::min(bestGain, distance / 4));
        const Plan plan = m_pool.bestStep(m_gap, m_yardstick, leastGain);
        if (plan.empty())
            return;
        const std::optional<Measures> gap = tryOut({plan})[0];
        if (const double gain = gap ? (distance - m_yardstick.distance(*gap)) / double(plan.size()) : 0;
            gain > leastGain / 2) {
            bestGain = std::max(bestGain, gain);
            accept(plan, *gap);
        } else {
            m_pool.remove(plan[0]);
            ++failures;
        }
    }
}

bool StripSearch::run(size_t rung, const Measures &slack, const std::optional<Measures> &trueGap, bool mayTakeFreedom)
{
    m_rung = rung;
    m_yardstick.slack = slack;
    m_pool.clear();
    m_tried.clear();
    const std::optional<Measures> seen = trueGap && m_ladder[rung].spins == 0 ? trueGap : measure(rung, {Plan()})[0];
    if (!seen)
        return false;
    m_gap = trueGap.value_or(*seen);
    m_bias = minus(*seen, m_gap);
    const Measures firstGap = m_gap;
    for (int idle = 0; !m_yardstick.isMet(m_gap);) {
        if (ranOutOfWork())
            return false;
        if (idle == (m_ladder[rung].isDear() ? 5 : mayTakeFreedom ? 3 : 2)) {
            if (!mayTakeFreedom || !m_editor.takeFreedom(m_machine))
                return false;
            idle = 0;
            m_pool.clear();
            m_tried.clear();
        }
        const Measures before = m_gap;
        priceMoves();
        descend();
        const double distance = m_yardstick.distance(m_gap);
        // A pace that the allowance cannot keep up to the end is as good as none.
        const double roundShare =
            double(m_ladder[rung].batch) * double(m_charge) / std::max(double(m_ladder[rung].allowance), 1.0);
        idle = distance < (1 - std::clamp(2 * roundShare, 0.01, 0.1)) * m_yardstick.distance(before) ? 0 : idle + 1;
        m_job.setProgress(std::clamp(1 - std::sqrt(distance / m_yardstick.distance(firstGap)), 0.0, 1.0));
    }
    return true;
}

} // namespace rw::balancing
