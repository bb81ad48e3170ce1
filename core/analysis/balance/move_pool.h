#pragma once

#include <cstddef>
#include <vector>

namespace rw::balancing {

/// The numbers of the moves that are made together.
using Plan = std::vector<size_t>;

/// A number for each goal. The first goal is the RTP, if that is aimed at.
using Measures = std::vector<double>;

Measures minus(Measures a, const Measures &b);

/// Says how far a machine is from its targets. Gaps and changes are differences of logarithms, so that the effects of
/// several moves nearly add up.
struct Yardstick {
    /// The gap that is near enough.
    Measures slack;
    /// What a usual move does to each measure.
    Measures stride = Measures(slack.size(), 1);

    bool isMet(const Measures &gap) const;
    double distance(const Measures &gap) const { return distanceAfter(gap, Measures(gap.size())); }
    double distanceAfter(const Measures &gap, const Measures &change) const;
};

/// Moves whose effects have been measured one by one, from which those of several are foretold.
class MovePool
{
public:
    void add(size_t move, const Measures &change);
    void remove(size_t move);
    void clear() { m_moves.clear(); }
    size_t size() const { return m_moves.size(); }

    /// For Yardstick::stride.
    Measures strides(const Measures &slack) const;
    /// Up to `most` plans of `length` moves, 3 at most, that should close the gap; the likeliest first.
    std::vector<Plan> finishes(const Measures &gap, const Measures &slack, size_t length, size_t most) const;
    /// The one or two moves that should gain the most distance each, if that is over `leastGain`.
    Plan bestStep(const Measures &gap, const Yardstick &yardstick, double leastGain) const;

private:
    struct Priced {
        size_t move = 0;
        Measures change;
        double rtp() const { return change[0]; }
    };
    /// By rising change of the first goal.
    std::vector<Priced> m_moves;
};

} // namespace rw::balancing
