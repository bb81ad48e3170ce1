#include "app/figure_text.h"
#include "app/progress.h"
#include "app/round_text.h"
#include "core/analysis/breakdown.h"
#include "core/formats/machine_file.h"
#include "core/machine/keywords.h"
#include "core/review/figure_cache.h"

namespace rw {
namespace {

/// Such as "run bar|2bar" or "pattern cherry cherry *".
std::string ruleName(const Rule &rule)
{
    return keyword(rule.kind) + ' ' + namedSymbols(rule);
}

class Report
{
public:
    Report(const Machine &machine, const Game &game, const Figures &figures)
        : m_machine(machine)
        , m_game(game)
        , m_figures(figures)
    {
    }

    Json json() const
    {
        Json json = Json::object({{"method", m_figures.exact ? "exact" : "simulated"}});
        addWager(json, m_game);
        json.add("rtp", m_figures.rtp);
        if (!m_figures.rtpFraction.empty())
            json.add("rtp_exact", m_figures.rtpFraction);
        if (!m_figures.exact) {
            json.add("rtp_error", m_figures.rtpError);
            json.add("rtp_error_reliable", m_figures.rtpErrorReliable);
            json.add("simulated_spins", m_figures.rounds);
        }
        json.add("hit_frequency", m_figures.hitFrequency);
        json.add("std_dev", m_figures.stdDev);
        json.add("jackpot_share", m_figures.jackpotShare);
        if (m_game.cap)
            json.add("cap_chance", m_figures.capChance);
        if (m_figures.cutShortChance > 0)
            json.add("cut_short_chance", m_figures.cutShortChance);
        json.add("parts", Json::listOf(m_figures.parts, [&](const RtpPart &part) { return partJson(part); }));
        json.add("features", featuresJson());
        json.add("combinations", combinationsJson());
        Json base = Json::object({{"rtp", m_figures.baseRtp}, {"max_win", toCredits(m_figures.maxWin)}});
        base.add("distribution", Json::listOf(m_figures.distribution, [](const WinChance &win) {
                     return Json::object({{"win", toCredits(win.win)}, {"probability", win.probability}});
                 }));
        json.add("base", std::move(base));
        if (m_figures.round)
            json.add("round", roundJson(m_game, *m_figures.round));
        return json;
    }

    std::string text() const
    {
        std::vector<std::string> tables{summaryText()};
        if (!m_figures.rtpErrorReliable)
            tables.push_back(unmeasuredPrizeText() + '\n');
        if (m_figures.cutShortChance > 0)
            tables.push_back(cutShortText() + '\n');
        tables.push_back(partsText());
        if (!m_figures.features.empty())
            tables.push_back(featuresText());
        tables.push_back(combinationsText());
        tables.push_back(m_figures.round ? roundText(m_game, *m_figures.round) : bandsText());
        return joined(tables, "\n");
    }

private:
    const std::string &featureName(int feature) const { return m_game.features[size_t(feature)].name; }

    std::string partName(const RtpPart &part) const
    {
        return part.isCap()    ? "win_cap"
               : part.rule < 0 ? featureName(part.feature)
                               : nameOfRule(-1, part.variant, part.rule);
    }

    std::string nameOfRule(int feature, int variant, int rule) const
    {
        std::string name = ruleName(m_machine.rulesOf(m_game.idOf(feature, variant))[size_t(rule)]);
        return variant < 0 ? name : indexPath("variants", size_t(variant)) + ' ' + name;
    }

    Json partJson(const RtpPart &part) const
    {
        Json json = Json::object({{"name", partName(part)}, {"rtp", part.rtp}});
        if (part.feature >= 0)
            json.add("feature", featureName(part.feature));
        if (part.rule >= 0)
            json.add("rule", part.rule);
        if (part.variant >= 0)
            json.add("variant", part.variant);
        return json;
    }

    Json featuresJson() const
    {
        int index = 0;
        return Json::listOf(m_figures.features, [&](const FeatureFigures &feature) {
            return Json::object({{"name", featureName(index++)},
                                 {"start_chance", feature.startChance},
                                 {"plays_per_round", feature.playsPerRound},
                                 {"mean_length", feature.meanLength},
                                 {"mean_win", feature.meanWin},
                                 {"mean_win_per_play", feature.meanWinPerPlay},
                                 {"simulated", feature.simulated},
                                 {"styles", Json::listOf(feature.styles, [](const StyleFigures &style) {
                                      return Json::object({{"name", style.label},
                                                           {"mean_win_per_play", style.meanWinPerPlay},
                                                           {"rtp", style.rtp},
                                                           {"simulated", !style.exact}});
                                  })}});
        });
    }

    Json combinationsJson() const
    {
        return Json::listOf(m_figures.combinations, [&](const CombinationFigures &combination) {
            Json json = Json::object({{"feature", combination.feature < 0 ? Json() : featureName(combination.feature)},
                                      {"rule", combination.rule},
                                      {"count", combination.count},
                                      {"hits_per_spin", combination.hitsPerSpin},
                                      {"rtp", combination.rtp}});
            if (combination.variant >= 0)
                json.add("variant", combination.variant);
            if (m_figures.round)
                json.add("chance_per_spin", combination.chance ? Json(*combination.chance) : Json());
            return json;
        });
    }

    std::string summaryText() const
    {
        const std::string &fraction = m_figures.rtpFraction;
        Table table = summaryTable(m_machine, m_game);
        if (m_figures.exact) {
            table.addRow({tr("Method"), tr("exact")});
        } else {
            table.addRow({tr("Method"), (!m_figures.isRtpExact ? tr("simulated, from %1 spins")
                                                               : tr("simulated, from %1 spins; every RTP is exact"))
                                            .arg(grouped(m_figures.rounds))});
        }
        table.addRow({tr("RTP"), !m_figures.isRtpExact
                                     ? estimateText(m_figures.rtp, m_figures.rtpError)
                                     : percentText(m_figures.rtp) + (fraction.empty() ? "" : " = " + fraction)});
        table.addRow({tr("RTP without features"), percentText(m_figures.baseRtp)});
        table.addRow(
            {tr("Hit frequency"), percentText(m_figures.hitFrequency) + ", " + oddsText(m_figures.hitFrequency)});
        table.addRow({tr("Standard deviation"), deviationText(m_game, m_figures.stdDev)});
        if (m_figures.jackpotShare > 0)
            table.addRow({tr("Of the RTP, through pots"), percentText(m_figures.jackpotShare)});
        if (m_game.cap)
            table.addRow({tr("Win cap"),
                          creditsText(*m_game.cap) + ", "
                              + (m_figures.capChance > 0 ? oddsText(m_figures.capChance)
                                                         : std::string(m_figures.exact ? tr("as good as never reached")
                                                                                       : tr("too rare to measure")))});
        table.addRow({m_figures.exact ? tr("Top win without features") : tr("Top win seen, without features"),
                      creditsText(m_figures.maxWin) + ", " + oddsText(m_figures.distribution.back().probability)});
        return table.text();
    }

    std::string partsText() const
    {
        Table table("llr");
        table.addRow({tr("Part"), "", tr("RTP")});
        for (const RtpPart &part : m_figures.parts) {
            table.addRow({part.isCap()    ? tr("cap")
                          : part.rule < 0 ? tr("feature")
                                          : tr("rule %1").arg(part.rule),
                          partName(part), percentText(part.rtp)});
        }
        return table.text();
    }

    std::string featuresText() const
    {
        Table table("lrrrr");
        table.addRow({tr("Feature"), tr("Starts"), tr("Mean length"), tr("Mean win"), tr("Win per play")});
        for (int index = 0; const FeatureFigures &feature : m_figures.features) {
            table.addRow({featureName(index++), oddsText(feature.startChance), fixedText(feature.meanLength, 3),
                          fixedText(feature.meanWin, 2),
                          marked(fixedText(feature.meanWinPerPlay, 2), !feature.simulated)});
        }
        Table styles("llrr");
        styles.addRow({tr("Feature"), tr("If played so"), tr("Win per play"), tr("RTP of the machine")});
        bool anyStyle = false;
        for (int index = 0; const FeatureFigures &feature : m_figures.features) {
            for (const StyleFigures &style : feature.styles) {
                anyStyle = true;
                styles.addRow({featureName(index), style.label, marked(fixedText(style.meanWinPerPlay, 2), style.exact),
                               percentText(style.rtp)});
            }
            ++index;
        }
        return anyStyle ? table.text() + '\n' + styles.text() : table.text();
    }

    static std::string marked(const std::string &figure, bool exact)
    {
        return exact ? figure : tr("%1 (simulated)").arg(figure);
    }

    std::string combinationsText() const
    {
        Table table(m_figures.round ? "llrrrr" : "llrrr");
        const auto addRow = [&](std::vector<std::string> cells, const std::string &chance) {
            cells.insert(cells.end() - 1, m_figures.round ? 1 : 0, chance);
            table.addRow(std::move(cells));
        };
        addRow({tr("Spin"), tr("Combination"), tr("Count"), tr("Wins per spin"), tr("RTP")}, tr("Spins with one"));
        for (const CombinationFigures &combination : m_figures.combinations) {
            const int feature = combination.feature;
            addRow({feature < 0 ? tr("paid") : featureName(feature),
                    nameOfRule(feature, combination.variant, combination.rule), std::to_string(combination.count),
                    combination.hitsPerSpin > 1 ? fixedText(combination.hitsPerSpin, 2)
                                                : oddsText(combination.hitsPerSpin),
                    percentText(combination.rtp)},
                   combination.chance ? oddsText(*combination.chance) : "?");
        }
        return table.text();
    }

    /// The distribution, in bands of stakes: --json lists every total.
    std::string bandsText() const
    {
        Table table("lrrr");
        table.addRow({m_game.price == m_game.stake ? tr("Win without features, in stakes")
                                                   : tr("Win without features, in prices"),
                      tr("Chance"), tr("Odds"), tr("RTP")});
        for (const auto &[over, upTo, chance, rtp] : winBands(m_figures, m_game.price)) {
            const std::string name = !over  ? "0"
                                     : upTo ? tr("over %1, up to %2").arg(*over, *upTo)
                                            : tr("over %1").arg(*over);
            table.addRow({name, percentText(chance), oddsText(chance), percentText(rtp)});
        }
        return table.text();
    }

    const Machine &m_machine;
    const Game &m_game;
    const Figures &m_figures;
};

Figures figuresOf(const Game &game, const AnalysisOptions &options)
{
    Job job;
    const Progress progress(job, tr("Analysing"));
    try {
        return analyseCached(game, options, job);
    } catch (const Cancelled &) {
        throw Error(tr("the analysis was interrupted"));
    }
}

int runAnalyze(const Arguments &arguments)
{
    constexpr int megabyteShift = 20;
    AnalysisOptions options{
        .threads = threadsFrom(arguments), .exactOnly = arguments.has("exact"), .wholeRound = arguments.has("round")};
    options.memoryBudget = arguments.whole("memory", options.memoryBudget >> megabyteShift, 1, 1 << 16)
                           << megabyteShift;
    const Machine machine = loadMachine(arguments.operands[0], arguments.edition());
    const Game game = gameFrom(arguments, machine);
    const Figures figures = figuresOf(game, options);
    const Report report(machine, game, figures);
    if (arguments.json())
        printJson(report.json());
    else
        print(report.text());
    return Done;
}

const CommandRegistration analyzeCommand(70, [] {
    return Command{"analyze",
                   tr("Work out the RTP, hit frequency, deviation and win distribution"),
                   "M",
                   {linesOption(),
                    betOption(),
                    modeOption(),
                    threadsOption(),
                    {"round", "", tr("Also give the odds of the whole round, with its features")},
                    {"exact", "", tr("Never simulate, however long exact work takes")},
                    {"memory", "MB", tr("The most memory that the analysis may use (default: 1024)")},
                    jsonOption()},
                   runAnalyze};
});

} // namespace
} // namespace rw
