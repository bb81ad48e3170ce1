#include "core/features/explanation.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <algorithm>
#include <functional>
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
    WinExplainer(const Machine &machine, const Game &game, const ReelsSpun &spun)
        : m_machine(machine)
        , m_game(game)
        , m_spin(spun.rules(game))
        , m_design(machine.spinOf(game.idOf(spun.feature, spun.result.variant)))
    {
    }

    Reason explain(const Win &win, const SpinResult &result, size_t step) const
    {
        const JudgedWindow &judged = result.windows[step];
        const Rule &rule = m_design.pays[size_t(win.rule)];
        const PayRule &compiled = *std::ranges::find(m_spin.rules, win.rule, &PayRule::index);
        const std::string name = rowName(rule, win.count);
        Reason reason{win.line >= 0 ? tr("Line %1: %2").arg(win.line + 1, name) : name, win.amount};
        const Say say = [&](std::string text) { reason.details.push_back({std::move(text)}); };
        if (win.fromRight)
            say(tr("It is read from the right"));
        if (win.times > 0)
            say(tr("It starts %1 × %2").arg(win.times, m_game.features[size_t(win.feature)].name));
        if (win.amount == 0)
            return reason;

        explainPay(win, rule.kind == RuleKind::Special ? *m_spin.runOfOnly(result.special) : compiled, judged.window,
                   say);
        if (m_design.multiplier != 1)
            say(tr("× %1, this spin's multiplier").arg(localDecimal(m_design.multiplier.text())));
        Rational exact = win.exact;
        if (judged.multiplier != 1 && compiled.cascades()) {
            exact *= judged.multiplier;
            say(tr("× %1, the multiplier of window %2 of the cascade").arg(factorText(judged.multiplier), step + 1));
        }
        for (const std::vector<Boosting> *boosts : {&judged.boosts, &result.lastBoosts}) {
            for (const Boosting &each : win.boosted ? *boosts : std::vector<Boosting>()) {
                exact *= each.factor;
                say(each.boost < 0
                        ? tr("× %1, the meter at %2").arg(factorText(each.factor), judged.counter)
                        : tr("× %1, the boost of %2")
                              .arg(factorText(each.factor), joined(m_design.boosts[size_t(each.boost)].of, "|")));
            }
        }
        if (m_machine.payScale != 1)
            say(tr("× %1, the pay scale").arg(localDecimal(m_machine.payScale.text())));
        say((exact == win.amount ? tr("= %1") : tr("= %1, rounded to hundredths")).arg(credits(win.amount)));
        return reason;
    }

    /// What happened to the window before it was judged.
    std::vector<Reason> preparations(const SpinResult &result) const
    {
        std::vector<Reason> reasons;
        if (result.variant >= 0)
            reasons.push_back({m_spin.name.empty() ? tr("Variant %1").arg(result.variant + 1)
                                                   : tr("The variant %1").arg(m_spin.name)});
        if (result.special != emptyCell)
            reasons.push_back({tr("The special symbol is %1").arg(m_spin.symbols[result.special].id)});
        if (!m_design.heights.empty()) {
            std::vector<std::string> heights;
            for (const std::vector<SymbolIndex> &reel : result.windows[0].window)
                heights.push_back(std::to_string(reel.size()));
            reasons.push_back({tr("The reels are %1 rows high").arg(joined(heights, ", "))});
        }
        if (!result.stuck.isEmpty())
            reasons.push_back({tr("%n cell(s) stuck from the spin before", nullptr, std::ssize(result.stuck.cells()))});
        for (const Unmodified &before : result.modified) {
            const Overloaded describe{[](const Replacement &each) { return tr("%1 is replaced").arg(each.symbol); },
                                      [](const Placement &each) { return tr("%1 is thrown in").arg(each.symbol); },
                                      [](const Spreading &each) { return tr("%1 spreads").arg(each.symbol); }};
            reasons.push_back({std::visit(describe, m_design.modifiers[size_t(before.modifier)])});
        }
        return reasons;
    }

private:
    using Say = std::function<void(std::string)>;

    /// All that `win.exact` is made of, but for the spin's multiplier and the pay scale. `paying` gave the pay.
    void explainPay(const Win &win, const PayRule &paying, const Window &window, const Say &say) const
    {
        const Rule &rule = m_design.pays[size_t(paying.index)];
        const Tier<Rational> &tier = *tierFor(paying.pays, win.count);
        const Rational factor = win.exact / tier.value;
        if (rule.traits().hasPays)
            say(tr("Rule %1 pays %2").arg(paying.index, localDecimal(valueAt(rule.payRows(), tier.count).text())));
        else
            say(tr("The values, times the cells that collect them, come to %1").arg(factorText(factor)));
        if (rule.per != Per::Credit)
            say(rule.per == Per::Bet ? tr("× %1, the bet").arg(credits(m_game.wager.bet))
                                     : tr("× %1, the whole stake").arg(credits(m_game.stake)));
        if (win.kind == RuleKind::Special)
            say(tr("× %1, the lines in play").arg(factorText(factor)));
        if (!traitsOf(win.kind).takesWilds)
            return;
        if (win.ways > 0)
            say(factor == win.ways
                    ? tr("× %1, the ways").arg(win.ways)
                    : tr("× %1: %2 ways, each with its wilds' multipliers").arg(factorText(factor), win.ways));
        else if (factor != 1)
            say(tr("× %1, the wilds' multipliers").arg(factorText(factor)));
        if (const std::string wilds = wildsOf(win, paying, window); !wilds.empty())
            say(tr("Wilds: %1").arg(wilds));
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
                  spun.result.win, explainer.preparations(spun.result)};
    const size_t prepared = reason.details.size();
    for (size_t step = 0; step < spun.result.windows.size(); ++step) {
        for (const Win &win : spun.result.windows[step].wins)
            reason.details.push_back(explainer.explain(win, spun.result, step));
    }
    if (reason.details.size() == prepared)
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
    case RuleKind::Special:
        return tr("The special symbol on %n reel(s)", nullptr, count);
    case RuleKind::Collect:
        return tr("%1 collected by %2").arg(named, joined(rule.collectors, "|"));
    }
    return named;
}

std::vector<Reason> explainRound(const Machine &machine, const Game &game, const PlayedRound &round)
{
    std::vector<Reason> reasons;
    std::map<std::pair<int, int>, WinExplainer> explainers;
    for (const RoundEvent &event : round.events) {
        if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            reasons.push_back(explainSpin(
                explainers.try_emplace({spun->feature, spun->result.variant}, machine, game, *spun).first->second,
                *spun));
        } else if (const auto *stepped = std::get_if<BonusStepped>(&event)) {
            const FeatureRules &feature = game.features[size_t(stepped->feature)];
            feature.bonus()->explain(feature.name, *stepped, reasons);
        } else if (const auto *cap = std::get_if<CapReached>(&event)) {
            reasons.push_back({tr("The round has reached its cap of %1, and ends").arg(credits(*game.cap)), -cap->cut});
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
