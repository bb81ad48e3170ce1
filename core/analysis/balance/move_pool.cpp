#include "core/analysis/balance/move_pool.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace rw::balancing {

Measures minus(Measures a, const Measures &b)
{
    for (size_t measure = 0; measure < a.size(); ++measure)
        a[measure] -= b[measure];
    return a;
}

bool Yardstick::isMet(const Measures &gap) const
{
    for (size_t measure = 0; measure < slack.size(); ++measure) {
        if (std::abs(gap[measure]) > slack[measure])
            return false;
    }
    return true;
}

double Yardstick::distanceAfter(const Measures &gap, const Measures &change) const
{
    double squares = 0;
    for (size_t measure = 0; measure < slack.size(); ++measure) {
        if (const double beyond = std::abs(gap[measure] - change[measure]) - 0.7 * slack[measure]; beyond > 0)
            squares += beyond * beyond / (stride[measure] * stride[measure]);
    }
    return std::sqrt(squares);
}

void MovePool::add(size_t move, const Measures &change)
{
    if (std::ranges::any_of(change, [](double each) { return std::abs(each) > 1e-11; }))
        m_moves.insert(std::ranges::upper_bound(m_moves, change[0], {}, &Priced::rtp), {move, change});
}

void MovePool::remove(size_t move)
{
    std::erase_if(m_moves, [move](const Priced &priced) { return priced.move == move; });
}

Measures MovePool::strides(const Measures &slack) const
{
    Measures strides(slack.size());
    for (size_t measure = 0; measure < slack.size(); ++measure) {
        for (const Priced &priced : m_moves)
            strides[measure] += std::abs(priced.change[measure]) / double(m_moves.size());
        strides[measure] = std::max(strides[measure], slack[measure] / 4);
    }
    return strides;
}

std::vector<Plan> MovePool::finishes(const Measures &gap, const Measures &slack, size_t length, size_t most) const
{
    // Plans with the same doubt are taken to be the same edits at other stops.
    std::map<float, Plan> likeliest;
    constexpr double hopeless = 12;
    const double reach = slack[0];
    // Large moves interfere with each other, by about the product of their effects.
    const auto finish = [&](std::initializer_list<size_t> chosen, size_t from, const Measures &rest, double sizes,
                            double interference) {
        auto last =
            std::ranges::lower_bound(m_moves.begin() + long(from), m_moves.end(), rest[0] - reach, {}, &Priced::rtp);
        for (; last != m_moves.end() && last->rtp() <= rest[0] + reach; ++last) {
            double miss = 0;
            for (size_t measure = 0; measure < slack.size(); ++measure)
                miss = std::max(miss, std::abs(rest[measure] - last->change[measure]) / slack[measure]);
            const double doubt = miss + 0.5 * (interference + sizes * std::abs(last->rtp())) / reach;
            if (miss > 1 || doubt > (likeliest.size() < most ? hopeless : likeliest.rbegin()->first))
                continue;
            Plan plan(chosen);
            plan.push_back(last->move);
            likeliest.emplace(float(doubt), std::move(plan));
            if (likeliest.size() > most)
                likeliest.erase(std::prev(likeliest.end()));
        }
    };
    Measures restOfTwo(gap.size());
    if (length == 1)
        finish({}, 0, gap, 0, 0);
    for (size_t first = 0; length > 1 && first < m_moves.size(); ++first) {
        const Priced &a = m_moves[first];
        const Measures rest = minus(gap, a.change);
        if (length == 2)
            finish({a.move}, first + 1, rest, std::abs(a.rtp()), 0);
        for (size_t second = first + 1; length == 3 && second < m_moves.size(); ++second) {
            const Priced &b = m_moves[second];
            if (2 * b.rtp() > rest[0] + reach)
                break;
            std::ranges::transform(rest, b.change, restOfTwo.begin(), std::minus());
            finish({a.move, b.move}, second + 1, restOfTwo, std::abs(a.rtp()) + std::abs(b.rtp()),
                   std::abs(a.rtp() * b.rtp()));
        }
    }
    std::vector<Plan> plans;
    for (auto &[doubt, plan] : likeliest)
        plans.push_back(std::move(plan));
    return plans;
}

Plan MovePool::bestStep(const Measures &gap, const Yardstick &yardstick, double leastGain) const
{
    const double now = yardstick.distance(gap);
    Plan best;
    double bestGain = leastGain;
    const auto consider = [&](std::initializer_list<size_t> plan, const Measures &rest, const Measures &change) {
        if (const double gain = (now - yardstick.distanceAfter(rest, change)) / double(plan.size()); gain > bestGain) {
            bestGain = gain;
            best = plan;
        }
    };
    for (const Priced &priced : m_moves)
        consider({priced.move}, gap, priced.change);
    for (size_t first = 0; first < m_moves.size() && bestGain < now / 2; ++first) {
        const Measures rest = minus(gap, m_moves[first].change);
        for (size_t second = first + 1; second < m_moves.size(); ++second)
            consider({m_moves[first].move, m_moves[second].move}, rest, m_moves[second].change);
    }
    return best;
}

} // namespace rw::balancing
