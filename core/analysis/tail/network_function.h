#pragma once

#include "core/analysis/tail/generating.h"
#include "core/analysis/work/budget.h"

#include <map>
#include <set>

namespace rw {

/// The generating function of the walks through a network, from each of some sources to its end. The nodes between
/// are eliminated once, and what that took is run again as a program at each point.
class NetworkFunction final : public Generating
{
public:
    /// Node 0 is the end. The sources are the last nodes, one for each view.
    NetworkFunction(std::uint32_t nodes, std::uint32_t sources);

    /// Calls with the same `wins`, which must stay where they are until finish(), share an input.
    void addEdge(std::uint32_t from, std::uint32_t to, const std::vector<WinChance> &wins, double share,
                 Budget &budget);
    void finish(Budget &budget);

    void evaluate(std::span<const ComplexLanes> ofInputs, std::span<ComplexLanes> ofViews,
                  std::vector<ComplexLanes> &scratch) const override;

private:
    /// A slot holds the function of an edge. Slot 0 stays 0.
    using Slot = std::uint32_t;

    struct Load {
        Slot slot = 0;
        std::uint32_t input = 0;
        double share = 1;
    };

    struct Operation {
        enum Kind : std::uint32_t { Repeat, Multiply, AddProduct };
        Kind kind = Repeat;
        Slot slot = 0;
        Slot first = 0;
        Slot second = 0;
    };

    void load(std::uint32_t from, std::uint32_t to, std::uint32_t input, double share);
    Slot slotOf(std::uint32_t from, std::uint32_t to);
    void eliminate(std::uint32_t node, Budget &budget);

    std::uint32_t m_sources;
    std::vector<std::map<std::uint32_t, Slot>> m_leaving;
    std::vector<std::set<std::uint32_t>> m_entering;
    std::map<const void *, std::uint32_t> m_inputOf;
    Slot m_slots = 1;
    std::vector<Load> m_loads;
    std::vector<Operation> m_operations;
    std::vector<Slot> m_views;
};

} // namespace rw
