#pragma once

#include "core/base/random.h"
#include "core/formats/machine_file.h"

namespace rw::bench {

/// A machine of a usual build, made from a fixed seed: ten symbols, the better ones rarer, and a wild. Its RTP is
/// arbitrary.
struct Shape {
    const char *name;
    RuleKind kind;
    int reels, rows, stops, lines;
    bool cascades;
};

constexpr std::array shapes{
    Shape{"20-lines", RuleKind::Run, 5, 3, 60, 20, false},     Shape{"40-lines", RuleKind::Run, 5, 4, 60, 40, false},
    Shape{"long-strips", RuleKind::Run, 5, 3, 200, 20, false}, Shape{"243-ways", RuleKind::Ways, 5, 3, 40, 0, false},
    Shape{"4096-ways", RuleKind::Ways, 6, 4, 120, 0, false},   Shape{"line-cascade", RuleKind::Run, 5, 3, 35, 20, true},
    Shape{"clusters", RuleKind::Cluster, 6, 5, 80, 0, false},
};

inline Machine machineOf(const Shape &shape)
{
    constexpr int symbols = 10;
    Random random(1);
    Machine machine;
    machine.name = shape.name;
    machine.rows.assign(size_t(shape.reels), shape.rows);
    machine.spin.symbols.push_back({"wild", Wild()});
    std::vector<std::string> bag(3, "wild");
    for (int symbol = 1; symbol <= symbols; ++symbol) {
        const std::string id = 's' + std::to_string(symbol);
        machine.spin.symbols.push_back({id});
        bag.insert(bag.end(), size_t(symbols + 3 - symbol), id);
        Rule &rule = machine.spin.pays.emplace_back();
        rule.kind = shape.kind;
        rule.symbols = {id};
        for (int tier = 0; tier < 3; ++tier)
            rule.pays.push_back({shape.kind == RuleKind::Cluster ? 5 + 3 * tier : 3 + tier, 5 * symbol << 2 * tier});
    }
    for (int reel = 0; reel < shape.reels; ++reel) {
        Strip &strip = machine.spin.reels.emplace_back();
        while (std::ssize(strip) < shape.stops)
            strip.push_back({bag[random.below(bag.size())]});
    }
    while (std::ssize(machine.lines) < shape.lines) {
        Line line(size_t(shape.reels));
        std::ranges::generate(line, [&] { return int(random.below(std::uint64_t(shape.rows))); });
        if (std::ranges::count(machine.lines, line) == 0)
            machine.lines.push_back(line);
    }
    if (shape.lines == 0)
        machine.bets.cost = 50;
    if (shape.cascades)
        machine.spin.cascade = Cascade{{1, 2, 3, 5}};
    return machine;
}

/// One of `shapes`, a bundled machine or a path.
inline Machine machineNamed(const QString &name)
{
    const auto shape = std::ranges::find_if(shapes, [&](const Shape &each) { return name == each.name; });
    return shape == shapes.end() ? loadMachine(name) : machineOf(*shape);
}

} // namespace rw::bench
