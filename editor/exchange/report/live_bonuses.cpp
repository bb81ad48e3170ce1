#include "core/base/text.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/wheel/wheel.h"
#include "editor/exchange/report/live_spin.h"
#include "qml/art/words.h"

namespace rw {
namespace {

/// Of the machine's features, what all its entries in the game share.
struct LiveBonus {
    Formula meanPrize;
    Formula fullPrize;
    /// For hold and spin, by the empty cells that it has with all its respins left: the mean number that stay empty,
    /// and the chance that none does.
    std::vector<Formula> stayEmpty;
    std::vector<Formula> fills;
};

ReportTable bonusWorking(const ParFacts &facts, int feature, const std::string &what, const std::string &note)
{
    return {qs(tr("Feature “%1”").arg(facts.machine.features[size_t(feature)].name) + " › " + what), qs(note)};
}

Formula meanPrizeOf(const ParFacts &facts, int feature, int prizes, Per per, Workings &work,
                    std::vector<ReportTable> &tables)
{
    ReportTable table = bonusWorking(facts, feature, tr("Prizes"), tr("In credits. Each is rounded as one win."));
    table.columns = {{qs(tr("Prize")), ReportColumn::Name}, {qs(tr("Win"))}, {qs(tr("Weight"))}};
    std::vector<Formula> wins, weights;
    Formula total;
    for (int prize = 0; prize < prizes; ++prize) {
        wins.push_back(roundedTo(work.input(cellName("prize", feature, prize)) * facts.creditsOf(per), 2));
        weights.push_back(work.input(cellName("weight", feature, prize)));
        total = total + weights.back();
        table.rows.push_back({ReportCell::number(prize + 1), work.cell(wins.back(), 2), work.cell(weights.back())});
    }
    Formula mean = sumOfProducts(wins, weights) / total;
    table.rows.push_back({qs(tr("Mean and total")), work.cell(mean, 4), work.cell(total)});
    for (int prize = 0; prize < prizes; ++prize)
        work.bind(cellName("chance", feature, prize), work.at(cellName("weight", feature, prize)) / total);
    tables.push_back(std::move(table));
    return mean;
}

ReportTable respinsTable(const ParFacts &facts, int feature, const HoldRules &rules, Workings &work, LiveBonus &bonus)
{
    ReportTable table = bonusWorking(
        facts, feature, tr("Respins"),
        tr("For so many empty cells, with all respins left. Blank is the chance that a respin lands nothing, and Tries "
           "the mean respins until one does or they run out. The last two follow from the rows above."));
    table.columns = {{qs(tr("Empty cells")), ReportColumn::Name},
                     {qs(tr("Blank", "a respin that lands nothing"))},
                     {qs(tr("Tries"))},
                     {qs(tr("Empty at the end"))},
                     {qs(tr("Chance to fill"))}};
    const Formula chance = work.input(cellName("landing", feature));
    for (int empty = 0; empty < rules.cells; ++empty) {
        Formula blank = powerOf(1 - chance, empty), tries, stay, fill;
        ReportRow row{ReportCell::number(empty), work.cell(blank, 6)};
        for (int respin = 0; respin < rules.respins; ++respin)
            tries = tries + powerOf(blank, respin);
        row.push_back(work.cell(tries, 6));
        for (int landed = 1; landed <= empty; ++landed) {
            const Formula once = binomialTerm(empty, landed, chance, 1 - chance);
            stay = stay + once * bonus.stayEmpty[size_t(empty - landed)];
            fill = fill + once * bonus.fills[size_t(empty - landed)];
        }
        row.push_back(work.cell(bonus.stayEmpty.emplace_back(empty * powerOf(blank, rules.respins) + tries * stay), 6));
        row.push_back(work.cell(bonus.fills.emplace_back(empty == 0 ? Formula(1) : tries * fill), 9));
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

std::map<int, Formula> meanBonusWins(const ParFacts &facts, const std::set<int> &entries, Workings &work,
                                     std::vector<ReportTable> &tables, const Job &job)
{
    // Beyond these, the formulas would be too long, and the mean win is stated as a number.
    constexpr int mostHeldCells = 50, mostPrizes = 150;
    std::map<int, Formula> means;
    std::map<int, LiveBonus> known;
    for (const int entry : entries) {
        const FeatureRules &feature = facts.game.features[size_t(entry)];
        const Bonus &design = *facts.machine.bonus(feature.origin);
        const auto [found, isNew] = known.try_emplace(feature.origin);
        LiveBonus &bonus = found->second;
        const auto *wheel = design.as<Wheel>();
        const auto *hold = design.as<HoldAndSpin>();
        const auto *rules = dynamic_cast<const HoldRules *>(feature.bonus());
        if (wheel && std::ssize(wheel->prizes) <= mostPrizes) {
            means[entry] = meanPrizeOf(facts, feature.origin, int(wheel->prizes.size()), wheel->per, work, tables);
        } else if (hold && rules && rules->cells <= mostHeldCells && std::ssize(hold->values) <= mostPrizes) {
            if (isNew) {
                bonus.meanPrize = meanPrizeOf(facts, feature.origin, int(hold->values.size()), hold->per, work, tables);
                bonus.fullPrize =
                    roundedTo(work.input(cellName("full", feature.origin)) * facts.creditsOf(hold->per), 2);
                tables.push_back(respinsTable(facts, feature.origin, *rules, work, bonus));
            }
            const auto empty = size_t(rules->cells - rules->triggerCount);
            means[entry] =
                (rules->cells - bonus.stayEmpty[empty]) * bonus.meanPrize + bonus.fills[empty] * bonus.fullPrize;
        } else {
            means[entry] = feature.bonus()->worth(job).mean.get_d() / oneCredit;
        }
    }
    return means;
}

} // namespace rw
