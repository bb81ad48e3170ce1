#include "core/review/figure_list.h"

#include "core/base/text.h"
#include "core/review/figure_cache.h"
#include "core/review/odds_view.h"

#include <QString>

namespace rw {
namespace {

std::string placesText(double number, int places)
{
    return localDecimal(QString::number(number, 'f', places).toStdString());
}

void listFeatures(FigureList &list, const Machine &machine, const Game &game, const Figures &figures)
{
    for (const RtpPart &part : figures.parts) {
        if (part.isCap())
            list.push_back({"cap.rtp", tr("Taken by the cap"), NamedFigure::Share, part.rtp, figures.isRtpExact});
        if (part.feature < 0)
            continue;
        const std::string &name = machine.features[size_t(part.feature)].name;
        const FeatureFigures &feature = figures.features[size_t(part.feature)];
        const std::string key = "features." + name;
        list.push_back({key + ".rtp", tr("%1: RTP").arg(name), NamedFigure::Share, part.rtp, figures.isRtpExact});
        list.push_back(
            {key + ".frequency", tr("%1: starts").arg(name), NamedFigure::Chance, feature.startChance, figures.exact});
        list.push_back({key + ".mean_win", tr("%1: mean win").arg(name), NamedFigure::Stakes,
                        feature.meanWin * double(oneCredit) / double(game.stake), figures.isRtpExact});
    }
}

void listOdds(FigureList &list, const Game &game, const RoundOdds &round)
{
    const TopWin &top = round.whole.top;
    list.push_back({"top_win", tr("Top win"), NamedFigure::Stakes,
                    top.kind == TopWin::Unbounded ? HUGE_VAL : double(top.win) / double(game.stake),
                    top.kind != TopWin::AtLeast});
    for (const int stakes : {1, 10, 100, 1000}) {
        const double chance = round.whole.at(stakes).chance;
        list.push_back({"odds." + std::to_string(stakes), tr("%1× or more").arg(grouped(stakes)), NamedFigure::Chance,
                        chance, round.exact && (chance > 0 || top.kind == TopWin::Known)});
    }
}

} // namespace

std::string NamedFigure::text() const
{
    const std::string about = exact ? "" : "≈ ";
    switch (kind) {
    case Share:
        return error > 0 ? tr("%1% ± %2").arg(placesText(100 * value, 2), placesText(100 * error, 2))
                         : about + tr("%1%").arg(placesText(100 * value, 2));
    case Chance:
        if (value > 0)
            return about + briefOdds(value);
        return exact ? tr("never") : tr("too rare to tell");
    case Stakes:
        if (std::isinf(value))
            return tr("unbounded");
        return (exact ? "" : key == "top_win" ? "≥ " : "≈ ") + placesText(value, value < 1000 ? 2 : 0) + "×";
    case Number:
        break;
    }
    return about + placesText(value, 2);
}

FigureList listFigures(const Machine &machine, const Wager &wager, AnalysisOptions options, Job &job)
{
    const Game game = compileGame(machine, wager);
    const Figures figures = analyseCached(game, options, job);
    FigureList list{{"rtp", tr("RTP"), NamedFigure::Share, figures.rtp, figures.isRtpExact, figures.rtpError},
                    {"hit_frequency", tr("Hit frequency"), NamedFigure::Share, figures.hitFrequency, figures.exact},
                    {"std_dev", tr("Volatility"), NamedFigure::Number, figures.stdDev, figures.exact},
                    {"base.rtp", tr("Base game: RTP"), NamedFigure::Share, figures.baseRtp, figures.isRtpExact}};
    listFeatures(list, machine, game, figures);
    if (figures.round)
        listOdds(list, game, *figures.round);
    options.wholeRound = false;
    for (const BetMode &mode : machine.modes) {
        const Figures inMode = analyseCached(compileGame(machine, {wager.lines, wager.bet, mode.id}), options, job);
        list.push_back({"modes." + mode.id + ".rtp", tr("%1: RTP").arg(mode.name.empty() ? mode.id : mode.name),
                        NamedFigure::Share, inMode.rtp, inMode.isRtpExact, inMode.rtpError});
    }
    list.push_back({"price", tr("Price of a round"), NamedFigure::Number, double(game.price) / double(oneCredit)});
    return list;
}

const NamedFigure *findFigure(const FigureList &list, const std::string &key)
{
    const auto found = std::ranges::find(list, key, &NamedFigure::key);
    return found == list.end() ? nullptr : &*found;
}

FigureList figuresOfAny(const std::vector<const FigureList *> &lists)
{
    FigureList all;
    for (const FigureList *list : lists) {
        auto next = all.begin();
        for (const NamedFigure &figure : *list) {
            const auto known = std::ranges::find(all, figure.key, &NamedFigure::key);
            next = std::next(known != all.end() ? known : all.insert(next, figure));
        }
    }
    return all;
}

std::string shiftText(const NamedFigure &before, const NamedFigure &after)
{
    const double shift = after.value - before.value;
    if (!std::isfinite(shift) || std::abs(shift) <= 1e-11 * std::abs(before.value))
        return {};
    const std::string about = before.exact && after.exact ? "" : "≈ ";
    if (before.kind == NamedFigure::Chance)
        return before.value > 0 && after.value > 0 ? about + "×" + placesText(after.value / before.value, 3) : "";
    const double size = std::abs(shift) * (before.kind == NamedFigure::Share ? 100 : 1);
    const std::string amount = about + (shift > 0 ? "+" : "−") + placesText(size, size < 0.01 ? 4 : 2);
    return before.kind == NamedFigure::Share ? tr("%1 points").arg(amount) : amount;
}

} // namespace rw
