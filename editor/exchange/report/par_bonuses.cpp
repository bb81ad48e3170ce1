// Each kind of bonus is taken apart here, so that a new kind or member does not compile until the sheet states it.

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"
#include "core/features/choice/choice.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/jackpot/jackpot.h"
#include "core/features/minefield/minefield.h"
#include "core/features/pick/pick.h"
#include "core/features/script/scripted.h"
#include "core/features/wheel/wheel.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

#include <map>

namespace rw {
namespace {

std::string conditionalWords(const std::string &condition, const std::string &words)
{
    return condition.empty() ? words : tr("If %1: %2").arg(condition, words);
}

std::string scriptActionWords(const ScriptAction &action)
{
    const auto &[verb, subject, value, condition, outcomes, options] = action;
    std::vector<std::string> list;
    for (const auto &[drawn, weight] : outcomes)
        list.push_back(tr("%1 (weight %2)").arg(drawn, weight));
    for (const auto &[label, target, offered] : options)
        list.push_back(conditionalWords(offered, "“" + label + "”" + (target.empty() ? "" : " → " + target)));
    std::string words = keyword(verb);
    for (const std::string &part : {subject, value.empty() ? value : "= " + value, joined(list, "; ")})
        words += part.empty() ? part : ' ' + part;
    return conditionalWords(condition, words);
}

class BonusTables
{
public:
    BonusTables(const Machine &machine, int feature)
        : m_feature(feature)
        , m_title(tr("Feature “%1”").arg(machine.features[size_t(feature)].name))
    {
    }

    template <typename... Kinds>
    std::vector<ReportTable> of(const Bonus &bonus, KindList<Kinds...> /*kinds*/)
    {
        ((bonus.as<Kinds>() ? state(*bonus.as<Kinds>()) : void()), ...);
        return std::move(m_tables);
    }

private:
    static std::string unitNote(Per per) { return tr("Its pays multiply %1 and the pay scale.").arg(unitWords(per)); }

    void addNumbers(const std::string &note, const std::vector<std::pair<std::string, ReportCell>> &numbers)
    {
        m_tables.push_back({qs(m_title), qs(note), {{qs(tr("Parameter")), ReportColumn::Name}, {qs(tr("Value"))}}});
        for (const auto &[name, number] : numbers)
            m_tables.back().rows.push_back({qs(name), number});
    }

    void addWedges(const std::string &title, const std::string &note, const std::vector<Wedge> &wedges)
    {
        ReportTable table{qs(title),
                          qs(note),
                          {{qs(tr("Prize")), ReportColumn::Name},
                           {qs(tr("Pay"))},
                           {qs(tr("Weight")), ReportColumn::Summed},
                           {qs(tr("Chance")), ReportColumn::Summed}}};
        double total = 0;
        for (const Wedge &wedge : wedges)
            total += double(wedge.weight);
        for (int index = 0; const auto &[pay, weight] : wedges) {
            table.rows.push_back(
                {ReportCell::number(index + 1), decimalCell(pay).named(cellName("prize", m_feature, index)),
                 decimalCell(weight).named(cellName("weight", m_feature, index)),
                 ReportCell::percent(double(weight) / total).named(cellName("chance", m_feature, index))});
            ++index;
        }
        m_tables.push_back(std::move(table));
    }

    void state(const Wheel &wheel)
    {
        const auto &[prizes, per] = wheel;
        addWedges(m_title, tr("A wheel, which pays one prize, drawn by weight.") + ' ' + unitNote(per), prizes);
    }

    void state(const Pick &pick)
    {
        const auto &[prizes, picks, per] = pick;
        std::map<std::optional<Decimal>, int> boxes;
        for (const std::optional<Decimal> &prize : prizes)
            ++boxes[prize];
        std::vector<std::pair<std::string, ReportCell>> numbers{
            {tr("Boxes that may be opened"), decimalCell(picks.value_or(std::ssize(prizes)))}};
        for (const auto &[prize, count] : boxes)
            numbers.emplace_back(prize ? tr("Boxes that pay %1").arg(localDecimal(prize->text()))
                                       : tr("Boxes that end the round"),
                                 decimalCell(count));
        addNumbers(tr("A pick round: the boxes are shuffled, and opened one by one.") + ' ' + unitNote(per), numbers);
    }

    void state(const HoldAndSpin &hold)
    {
        const auto &[values, chance, respins, fullPrize, per] = hold;
        addNumbers(tr("Hold and spin: it begins with as many cells held as the count that started it. The others "
                      "respin, and each symbol that lands is held and resets the respins. When they run out, or the "
                      "window is full, every value is paid.")
                       + ' ' + unitNote(per),
                   {{tr("Chance that an empty cell lands a symbol in a respin"),
                     decimalCell(chance).named(cellName("landing", m_feature))},
                    {tr("Respins"), decimalCell(respins)},
                    {tr("Prize on top for a full window"), decimalCell(fullPrize).named(cellName("full", m_feature))}});
        addWedges(m_title + " › " + tr("Values"), tr("Each held symbol draws one, by weight."), values);
    }

    void state(const Minefield &field)
    {
        // The size repeats the level.
        const auto &[level, width, height, mines, safePay, clearPrize, per] = field;
        addNumbers(tr("A game of minesweeper, which a mine ends with what has been won.") + ' ' + unitNote(per),
                   {{tr("Width"), decimalCell(width)},
                    {tr("Height"), decimalCell(height)},
                    {tr("Mines"), decimalCell(mines)},
                    {tr("Pay for each safe cell"), decimalCell(safePay)},
                    {tr("Prize on top for all safe cells"), decimalCell(clearPrize)}});
    }

    void state(const Scripted &script)
    {
        // The title, the help and the meters are only shown.
        const auto &[title, help, per, variables, meters, track, start, before, after, states] = script;
        ReportTable table = parameterTable(
            m_title, tr("A script. A state runs its actions in order, and one that runs out of them ends the round.")
                         + ' ' + unitNote(per));
        for (const auto &[name, initial] : variables)
            addParameter(table, tr("Variable %1").arg(name), initial);
        if (track) {
            const auto &[shape, pawn, squares] = *track;
            std::vector<Decimal> prizes;
            for (const auto &[label, prize] : squares)
                prizes.push_back(prize);
            addParameter(table, tr("Track"),
                         tr("Shape: %1. The pawn is on square %2, from 0. The squares' prizes: %3.")
                             .arg(keyword(shape), pawn, decimalsWords(prizes)));
        }
        addParameter(table, tr("First state"), start.empty() ? states.front().name : start);
        const auto addActions = [&table](const std::string &name, const ScriptActions &actions) {
            for (const ScriptAction &action : actions)
                addParameter(table, &action == &actions.front() ? name : std::string(), scriptActionWords(action));
        };
        addActions(tr("Before each state"), before);
        addActions(tr("After each state"), after);
        for (const auto &[name, actions] : states)
            addActions(tr("State %1").arg(name), actions);
        m_tables.push_back(std::move(table));
    }

    void state(const FeatureChoice &choice)
    {
        const auto &[by, options] = choice;
        const bool byChance = by == Chooser::Chance;
        ReportTable table{qs(m_title),
                          qs(byChance ? tr("Chance starts one of these features, drawn by weight.")
                                      : tr("The player starts one of these features.")),
                          {{qs(tr("Feature")), ReportColumn::Name}, {qs(tr("Plays"))}, {qs(tr("Weight"))}}};
        for (const auto &[feature, times, weight] : options)
            table.rows.push_back({qs(feature), decimalCell(times), decimalCell(weight)});
        m_tables.push_back(std::move(table));
    }

    void state(const Jackpot &jackpot)
    {
        const auto &[seed, per, share] = jackpot;
        addNumbers(tr("A jackpot, which pays its seed and its pot.") + ' ' + unitNote(per),
                   {{tr("Seed", "of a jackpot"), decimalCell(seed)},
                    {tr("Share of every round's price that goes to the pot"), decimalCell(share)}});
    }

    int m_feature;
    std::string m_title;
    std::vector<ReportTable> m_tables;
};

} // namespace

std::vector<ReportTable> parBonusTables(const Machine &machine, int feature)
{
    const Bonus *bonus = machine.bonus(feature);
    return bonus ? BonusTables(machine, feature).of(*bonus, BonusKinds()) : std::vector<ReportTable>();
}

} // namespace rw
