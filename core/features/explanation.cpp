#include "core/features/explanation.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace rw {
namespace {

std::string credits(Money amount)
{
    return localDecimal(toCredits(amount).text());
}

class WinExplainer
{
public:
    WinExplainer(const Machine &machine, const Game &game, int feature)
        : m_machine(machine)
        , m_game(game)
        , m_spin(game.spinOf(feature))
        , m_design(machine.spinOf(feature))
    {
    }

    Reason explain(const Win &win, const JudgedWindow &judged, size_t step) const
    {
        const Rule &rule = m_design.pays[size_t(win.rule)];
        const PayRule &compiled = *std::ranges::find(m_spin.rules, win.rule, &PayRule::index);
        const std::string name = rowName(rule, win.count);
        Reason reason{win.line >= 0 ? tr("Line %1: %2").arg(win.line + 1, name) : name, win.amount};
        const auto say = [&](std::string text) { reason.details.push_back({std::move(text)}); };
        if (win.fromRight)
            say(tr("It is read from the right"));
        if (win.times > 0)
            say(tr("It starts %1 × %2").arg(win.times, m_game.features[size_t(win.feature)].name));
        const Tier<Rational> *tier = tierFor(compiled.pays, win.count);
        if (!tier || win.amount == 0)
            return reason;

        const Decimal pay = valueAt(rule.payRows(), tier->count);
        say(tr("Rule %1 pays %2").arg(win.rule, localDecimal(pay.text())));
        if (rule.per != Per::Credit)
            say(rule.per == Per::Bet ? tr("× %1, the bet").arg(credits(m_game.wager.bet))
                                     : tr("× %1, the whole stake").arg(credits(m_game.stake)));
        const bool takesWilds = rule.traits().takesWilds;
        const Money factor = takesWilds ? factorOf(win, compiled, tier->value, judged.window) : 1;
        const std::string wilds = takesWilds ? wildsOf(win, compiled, judged.window) : std::string();
        if (win.ways > 0)
            say(factor == win.ways ? tr("× %1, the ways").arg(factor)
                                   : tr("× %1: %2 ways, each with its wilds' multipliers").arg(factor, win.ways));
        else if (factor != 1)
            say(tr("× %1, the wilds' multipliers").arg(factor));
        if (!wilds.empty())
            say(tr("Wilds: %1").arg(wilds));
        if (m_design.multiplier != 1)
            say(tr("× %1, this spin's multiplier").arg(localDecimal(m_design.multiplier.text())));
        const bool rises = judged.multiplier != 1 && compiled.cascades();
        if (rises) {
            const std::vector<Decimal> &ladder = m_design.cascade->multipliers;
            say(tr("× %1, the multiplier of window %2 of the cascade")
                    .arg(localDecimal(ladder[std::min(step, ladder.size() - 1)].text()), step + 1));
        }
        if (m_machine.payScale != 1)
            say(tr("× %1, the pay scale").arg(localDecimal(m_machine.payScale.text())));
        const Rational exact = tier->value * factor * (rises ? judged.multiplier : 1);
        say((exact == win.amount ? tr("= %1") : tr("= %1, rounded to hundredths")).arg(credits(win.amount)));
        return reason;
    }

private:
    /// What ways and wilds make of the pay, from the evaluator itself: its win under a multiplier that cancels the pay.
    Money factorOf(const Win &win, const PayRule &rule, const Rational &pay, const Window &landed) const
    {
        const Window window = expandedWindow(m_spin, landed);
        const Rational cancelling = 1 / pay;
        const std::vector<Win> wins = win.line >= 0  ? lineWins(m_spin, window, cancelling)
                                      : win.ways > 0 ? waysWins(m_spin, rule, window, cancelling)
                                                     : clusterWins(m_spin, rule, window, cancelling);
        return std::ranges::find_if(wins,
                                    [&](const Win &other) {
                                        return other.line == win.line && other.fromRight == win.fromRight
                                               && other.cells == win.cells;
                                    })
            ->amount;
    }

    std::string wildsOf(const Win &win, const PayRule &rule, const Window &landed) const
    {
        const Window window = expandedWindow(m_spin, landed);
        std::set<Cell> cells(win.cells.begin(), win.cells.end());
        const bool wholeLine = win.line >= 0 && m_spin.matching.countWilds == CountWilds::All;
        for (int reel = 0; wholeLine && reel < m_spin.reelCount(); ++reel)
            cells.insert({reel, m_spin.lines[size_t(win.line)][size_t(reel)]});
        std::vector<std::string> wilds;
        for (const Cell cell : cells) {
            const SymbolIndex symbol = window[size_t(cell.reel)][size_t(cell.row)];
            const Match &match = rule.matchAt(win.fromRight ? m_spin.reelCount() - 1 - cell.reel : cell.reel);
            if (symbol == emptyCell || !m_spin.symbols[symbol].wild || (!wholeLine && !match.helping[symbol]))
                continue;
            const SymbolRules &wild = m_spin.symbols[symbol];
            const std::string name = wild.multiplier == 1 ? wild.id : tr("%1 (× %2)").arg(wild.id, wild.multiplier);
            const bool expanded = landed[size_t(cell.reel)][size_t(cell.row)] != symbol;
            wilds.push_back((expanded ? tr("%1, expanded on reel %2") : tr("%1 on reel %2")).arg(name, cell.reel + 1));
        }
        return joined(wilds, "; ");
    }

    const Machine &m_machine;
    const Game &m_game;
    const SpinRules &m_spin;
    SpinDesign m_design;
};

Reason explainSpin(const WinExplainer &explainer, const ReelsSpun &spun)
{
    const std::string stops = stopsText(spun.result.stops);
    Reason reason{spun.feature < 0 ? tr("Paid spin at %1").arg(stops)
                                   : tr("Free spin %1 at %2").arg(spun.number, stops),
                  spun.result.win};
    for (size_t step = 0; step < spun.result.windows.size(); ++step) {
        for (const Win &win : spun.result.windows[step].wins)
            reason.details.push_back(explainer.explain(win, spun.result.windows[step], step));
    }
    if (reason.details.empty())
        reason.details.push_back({tr("No rule pays for this window")});
    return reason;
}

} // namespace

std::string rowName(const Rule &rule, std::int64_t count)
{
    std::vector<std::string> positions;
    for (const SymbolSet &symbols : rule.positions())
        positions.push_back(symbols.empty() && rule.traits().byPosition ? "*" : joined(symbols, "|"));
    std::string named = joined(positions, " ");
    switch (rule.kind) {
    case RuleKind::Pattern:
        break;
    case RuleKind::Run:
        return tr("%1 × %2").arg(count, named);
    case RuleKind::Ways:
        return tr("%1 × %2, ways").arg(count, named);
    case RuleKind::Cluster:
        return tr("%1 × %2, cluster").arg(count, named);
    case RuleKind::Scatter:
        return tr("%1 × %2, scatter").arg(count, named);
    }
    return named;
}

std::vector<Reason> explainRound(const Machine &machine, const Game &game, const PlayedRound &round)
{
    std::vector<Reason> reasons;
    std::map<int, WinExplainer> explainers;
    for (const RoundEvent &event : round.events) {
        if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            reasons.push_back(
                explainSpin(explainers.try_emplace(spun->feature, machine, game, spun->feature).first->second, *spun));
        } else if (const auto *stepped = std::get_if<BonusStepped>(&event)) {
            const FeatureRules &feature = game.features[size_t(stepped->feature)];
            feature.bonus()->explain(feature.name, *stepped, reasons);
        }
    }
    std::vector<std::string> draws;
    for (size_t index = 0; index < round.bounds.size(); ++index)
        draws.push_back(tr("%1, of 0 to %2").arg(round.progress.record.draws[index], round.bounds[index] - 1));
    if (!draws.empty()) {
        reasons.push_back({tr("The features' draws")});
        for (std::string &draw : draws)
            reasons.back().details.push_back({std::move(draw)});
    }
    return reasons;
}

} // namespace rw
