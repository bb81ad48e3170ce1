#pragma once

#include "editor/exchange/report/formula.h"
#include "editor/exchange/report/par_tables.h"

namespace rw {

/// One row of a spin's table of combinations.
struct LiveCombination {
    const PayRule *rule = nullptr;
    std::int64_t count = 0;
    /// One such win in credits, before wilds multiply it and before it is rounded.
    Formula win;
    /// In one cycle.
    Formula hits;
    Formula credits;
};

/// One kind of spin, worked out in formulas. A reel's "outcomes" are its equally likely ways to stop, and their
/// product is the cycle.
struct LiveSpin {
    Workings &work;
    const SpinRules &rules;
    SpinId id;
    QString title;
    /// Those that show its working.
    std::vector<ReportTable> tables;

    Formula cycle;
    /// By reel.
    std::vector<Formula> totalWeights;
    std::vector<Formula> outcomes;
    /// By reel, row and symbol: the weight of the stops that put it there. A reel whose rows are alike has one.
    std::vector<std::vector<std::vector<Formula>>> weights;
    std::vector<LiveCombination> combinations;
    /// By entry of the game's features: the plays of it that one cycle starts.
    std::map<int, Formula> starts;

    /// The place in `combinations` of the rule's highest count that `count` reaches, or -1.
    int reached(const PayRule &rule, std::int64_t count) const;
    /// The weight of the stops that put any of the symbols on that row.
    Formula weightOf(int reel, int row, const SymbolMask &symbols) const;
    /// How many outcomes each unit of weight stands for, when the reel stops on a symbol and when it stops halfway.
    double wholeStops() const;
    double halfStops() const { return rules.halfStop.get_num().get_d(); }
    /// How many outcomes of the reel there are for each one of a single cell.
    Formula otherCells(int reel) const;
    /// Such as "A|wild".
    QString namesOf(const SymbolMask &symbols) const;
    /// A table with one column of names, and then one for each reel.
    ReportTable reelTable(const std::string &what, const std::string &note, const std::string &firstColumn) const;
};

/// Each fills in the hits and credits of its rules' combinations, and adds its tables.
void workOutLines(LiveSpin &spin, const Job &job);
void workOutWays(LiveSpin &spin, const PayRule &rule);
void workOutScatter(LiveSpin &spin, const PayRule &rule);

/// By entry of the game's features: what one play wins on average, in credits. Adds the working to `tables`.
std::map<int, Formula> meanBonusWins(const ParFacts &facts, const std::set<int> &entries, Workings &work,
                                     std::vector<ReportTable> &tables, const Job &job);

} // namespace rw
