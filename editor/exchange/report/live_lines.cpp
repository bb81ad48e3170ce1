// A line pays only its best pattern. So lines are sorted into cases in which the same patterns fit, and a formula for
// each case picks the best of them, which stays right when a pay is changed.

#include "core/base/text.h"
#include "editor/exchange/report/live_spin.h"
#include "qml/art/words.h"

namespace rw {
namespace {

constexpr size_t mostLineCases = 3'000;
constexpr size_t mostCaseSteps = 20'000'000;
/// A spreadsheet nests 64 functions.
constexpr size_t mostRivalPatterns = 50;

/// A pattern that fits the reels so far.
struct FittingPattern {
    size_t pattern = 0;
    /// Of its wilds; a sum or a largest one is below 0 until it has a wild.
    double multiplier = 1;
    bool hasNatural = false;
    auto operator<=>(const FittingPattern &) const = default;
};
using FittingPatterns = std::vector<FittingPattern>;

struct LineCase {
    /// What each reel may show.
    std::vector<SymbolMask> reels;
    FittingPatterns fitting;
};

class LineCases
{
public:
    LineCases(const SpinRules &spin, const Job &job)
        : m_spin(spin)
        , m_job(job)
    {
        for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol)
            everything.set(symbol);
        everything[emptyCell] = spin.halfStop > 0;
        LineCase start;
        for (size_t pattern = 0; pattern < spin.patterns.size(); ++pattern)
            start.fitting.push_back({pattern, spin.matching.wildMultipliers == WildMultipliers::Product ? 1.0 : -1.0,
                                     !spin.matching.needsNatural});
        extend(std::move(start));
    }

    SymbolMask everything;
    std::vector<LineCase> all;

private:
    FittingPatterns after(const FittingPatterns &before, int reel, SymbolIndex symbol) const
    {
        FittingPatterns fitting;
        const bool isWild = symbol != emptyCell && m_spin.symbols[symbol].wild;
        for (FittingPattern each : before) {
            const LinePattern &pattern = m_spin.patterns[each.pattern];
            const Match &match = m_spin.rules[pattern.rule].matchAt(reel);
            const bool isUsed = (pattern.used >> reel & 1) != 0;
            each.hasNatural = each.hasNatural || (isUsed && match.natural[symbol]);
            if ((isUsed && !match.fits(symbol)) || (!each.hasNatural && pattern.used >> (reel + 1) == 0))
                continue;
            if (isWild && (m_spin.matching.countWilds == CountWilds::All || (isUsed && match.helping[symbol]))) {
                const auto own = double(m_spin.symbols[symbol].multiplier);
                const WildMultipliers how = m_spin.matching.wildMultipliers;
                each.multiplier = how == WildMultipliers::Product ? each.multiplier * own
                                  : how == WildMultipliers::Sum   ? std::max(each.multiplier, 0.0) + own
                                                                  : std::max(each.multiplier, own);
            }
            fitting.push_back(each);
        }
        return fitting;
    }

    void extend(LineCase known)
    {
        m_job.throwIfCancelled();
        if (all.size() > mostLineCases || (m_steps += known.fitting.size() * everything.count()) > mostCaseSteps)
            throw tooManyFormulas();
        if (known.fitting.empty())
            return;
        const int reel = int(known.reels.size());
        if (reel == m_spin.reelCount()) {
            all.push_back(std::move(known));
            return;
        }
        std::vector<LineCase> longer;
        for (size_t symbol = 0; symbol < everything.size(); ++symbol) {
            if (!everything[symbol])
                continue;
            FittingPatterns fitting = after(known.fitting, reel, SymbolIndex(symbol));
            auto same = std::ranges::find(longer, fitting, &LineCase::fitting);
            if (same == longer.end()) {
                same = longer.insert(longer.end(), LineCase{known.reels, std::move(fitting)});
                same->reels.emplace_back();
            }
            same->reels.back().set(symbol);
        }
        for (LineCase &each : longer)
            extend(std::move(each));
    }

    const SpinRules &m_spin;
    const Job &m_job;
    size_t m_steps = 0;
};

/// The table of how many outcomes of each reel put one of a group of symbols on a line.
class SymbolGroups
{
public:
    SymbolGroups(LiveSpin &spin, const SymbolMask &everything)
        : table(spin.reelTable(tr("Groups of symbols"),
                               tr("How many outcomes of each reel put a symbol of the group on a line."), tr("Group")))
        , m_spin(spin)
        , m_everything(everything)
    {
        for (const auto &rows : spin.weights)
            m_rows = std::max(m_rows, int(rows.size()));
    }

    QString nameOf(const SymbolMask &group) const
    {
        if (group == m_everything)
            return qs(tr("any"));
        return 2 * group.count() > m_everything.count() + 1
                   ? qs(tr("not %1")).arg(m_spin.namesOf(m_everything & ~group))
                   : m_spin.namesOf(group);
    }

    Formula outcomesOf(const SymbolMask &group, int reel, int row)
    {
        const auto [found, isNew] = m_known.try_emplace(group.to_string());
        for (int each = 0; isNew && each < m_rows; ++each)
            found->second.push_back(addRow(group, each));
        return found->second[size_t(row)][size_t(reel)];
    }

    ReportTable table;

private:
    std::vector<Formula> addRow(const SymbolMask &group, int row)
    {
        ReportRow &cells = table.rows.emplace_back(
            1, m_rows == 1 ? nameOf(group) : qs(tr("%1 on row %2").arg(nameOf(group).toStdString(), row)));
        std::vector<Formula> byReel(m_spin.weights.size());
        for (int reel = 0; Formula & outcomes : byReel) {
            if (row < m_spin.rules.reels[size_t(reel)].rows) {
                outcomes = (m_spin.weightOf(reel, row, group) * m_spin.wholeStops()
                            + m_spin.totalWeights[size_t(reel)] * (group[emptyCell] ? m_spin.halfStops() : 0))
                           * m_spin.otherCells(reel);
            }
            cells.push_back(m_spin.work.cell(outcomes));
            ++reel;
        }
        return byReel;
    }

    LiveSpin &m_spin;
    SymbolMask m_everything;
    int m_rows = 1;
    std::map<std::string, std::vector<std::vector<Formula>>> m_known;
};

/// For each combination that fits, in the order in which the later one takes a tie: its place and its win. One that
/// the spin's way of choosing passes over has a win below 0.
std::vector<std::pair<int, Formula>> rivalsOf(const LiveSpin &spin, const FittingPatterns &fitting)
{
    std::vector<std::pair<int, double>> distinct;
    for (const FittingPattern &each : fitting) {
        const LinePattern &pattern = spin.rules.patterns[each.pattern];
        const PayRule &rule = spin.rules.rules[pattern.rule];
        const std::pair rival(spin.reached(rule, rule.pays[pattern.tier].count), std::abs(each.multiplier));
        std::erase(distinct, rival);
        distinct.push_back(rival);
    }
    if (spin.rules.matching.choose == Choose::Last)
        distinct.erase(distinct.begin(), distinct.end() - 1);
    if (distinct.size() > mostRivalPatterns)
        throw tooManyFormulas();
    std::vector<Formula> pays;
    pays.reserve(distinct.size());
    for (const auto &[place, multiplier] : distinct)
        pays.push_back(spin.combinations.at(size_t(place)).win);
    std::vector<std::pair<int, Formula>> rivals;
    for (const auto &[place, multiplier] : distinct) {
        const Formula &pay = pays[rivals.size()];
        const Formula win = multiplier == 1 ? pay : roundedTo(pay * multiplier, 8);
        const bool goesByPay = spin.rules.matching.choose == Choose::BestPay && distinct.size() > 1;
        rivals.emplace_back(place, goesByPay ? ifEqual(pay, largestOf(pays), win, -1) : win);
    }
    return rivals;
}

/// How many lines in play there are of each kind that the weights of the stops tell apart.
std::map<Line, int> distinctLines(const LiveSpin &spin)
{
    std::map<Line, int> kinds;
    for (Line line : spin.rules.lines) {
        for (size_t reel = 0; reel < line.size(); ++reel)
            line[reel] = spin.weights[reel].size() == 1 ? 0 : line[reel];
        ++kinds[line];
    }
    return kinds;
}

} // namespace

void workOutLines(LiveSpin &spin, const Job &job)
{
    const LineCases cases(spin.rules, job);
    if (cases.all.empty())
        return;
    SymbolGroups groups(spin, cases.everything);
    ReportTable table = spin.reelTable(
        tr("Lines"),
        tr("Each way in which a line can win, once. Hits is the product of the groups' outcomes, on all lines in play. "
           "Win is that of the best pattern that fits, with its wilds, and Paid as is that pattern's number in Wins."),
        tr("Case"));
    for (const std::string &title : {tr("Hits"), tr("Win"), tr("Paid as"), tr("Credits")})
        table.columns.push_back({qs(title)});
    const std::map<Line, int> lines = distinctLines(spin);
    std::vector<Formula> allHits, allWinners, allCredits;
    for (const LineCase &each : cases.all) {
        job.throwIfCancelled();
        ReportRow row{ReportCell::number(double(table.rows.size() + 1))};
        for (const SymbolMask &group : each.reels)
            row.emplace_back(groups.nameOf(group));
        Formula hits;
        for (const auto &[line, times] : lines) {
            Formula product = times;
            for (size_t reel = 0; reel < line.size(); ++reel)
                product = product * groups.outcomesOf(each.reels[reel], int(reel), line[reel]);
            hits = hits + product;
        }
        row.push_back(spin.work.cell(hits));

        const std::vector<std::pair<int, Formula>> rivals = rivalsOf(spin, each.fitting);
        std::vector<Formula> wins;
        std::ranges::transform(rivals, std::back_inserter(wins), &std::pair<int, Formula>::second);
        Formula best = largestOf(wins);
        row.push_back(spin.work.cell(best, 2));
        Formula winner = rivals.front().first + 1;
        for (size_t later = 1; later < rivals.size(); ++later)
            winner = ifEqual(rivals[later].second, best, rivals[later].first + 1, winner);
        // A win of nothing is no hit.
        winner = ifEqual(roundedTo(best, 2), 0, 0, winner);
        row.push_back(spin.work.cell(winner));
        Formula credits = hits * roundedTo(best, 2);
        row.push_back(spin.work.cell(credits, 2));
        table.rows.push_back(std::move(row));
        allHits.push_back(hits);
        allWinners.push_back(winner);
        allCredits.push_back(credits);
    }
    for (int number = 1; LiveCombination & combination : spin.combinations) {
        if (combination.rule->traits().onLines) {
            combination.hits = sumWhere(allWinners, number, allHits);
            combination.credits = sumWhere(allWinners, number, allCredits);
        }
        ++number;
    }
    spin.tables.push_back(std::move(groups.table));
    spin.tables.push_back(std::move(table));
}

} // namespace rw
