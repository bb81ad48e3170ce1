#include "editor/charts/trial_panel.h"

#include "core/analysis/breakdown.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QLocale>
#include <QVBoxLayout>

#include <cmath>

namespace rw {
namespace {

constexpr qlonglong trialRounds = 100'000;
/// The first few hundred rounds swing so far that they would flatten the rest of the chart.
constexpr std::int64_t roundsPerPoint = 1'000;

} // namespace

std::pair<double, double> TrialPanel::Expected::band(std::int64_t rounds) const
{
    const double margin = z95 * spread.stdDev / std::sqrt(double(rounds));
    return {std::max(rtp - margin, 0.0), rtp + margin};
}

double TrialPanel::Result::returnAt(const TrialMoment &moment) const
{
    return double(moment.won) / double(stake) / double(moment.rounds);
}

TrialPanel::TrialPanel(Document &document, const Analyst &analyst)
    : RunPanel(
          document, analyst, "trial", tr("Play %1 rounds").arg(QLocale().toString(trialRounds)),
          tr("Plays whole rounds at the button chosen in Figures, and sets what they return beside the RTP. Each click "
             "plays different ones."))
    , m_bet(addFigure("trialBet", tr("Total bet"), tr("The stakes of all the rounds")))
    , m_won(addFigure("trialWon", tr("Total won"), tr("The wins of all the rounds, features included")))
    , m_return(addFigure("trialReturn", tr("Return"), tr("Total won divided by total bet")))
    , m_exact(addFigure("trialExact", tr("RTP"), tr("What the return comes to in the long run")))
    , m_band(
          addFigure("trialBand", tr("Expected"), tr("Where the return of so many rounds falls about 95 times in 100")))
    , m_caution(hintLabel(
          tr("The expected range is not reliable: these rounds are too few for this machine's rare, large wins.")))
    , m_chart(new LineChart("trialChart", tr("The return so far, round by round")))
{
    QFont bold = font();
    bold.setBold(true);
    m_return->setFont(bold);
    m_caution->setObjectName("trialCaution");
    results().addWidget(m_caution);
    results().addWidget(m_chart, 1);
    results().addStretch();
}

void TrialPanel::run()
{
    start(findings().wager, [this, seed = m_result.seed + 1](const Game &game, Job &job) {
        if (game.price > INT64_MAX / trialRounds)
            throw Error(tr("The stake is too large to add up over so many rounds.").toStdString());
        const Result result{game.wager, game.price, seed, simulateTrial(game, trialRounds, roundsPerPoint, seed, job)};
        return [this, result] { m_result = result; };
    });
}

QString TrialPanel::showResult()
{
    const std::optional<Figures> &figures = findings().figures;
    if (findings().areFiguresFinal && findings().wager == m_result.wager && !isOutdated())
        m_result.expected = {figures->rtp - figures->jackpotShare, spreadOf(*figures), figures->isRtpExact};
    const TrialMoment &end = m_result.moments.back();
    const double returned = m_result.returnAt(end);
    m_bet->setText(moneyText(m_result.stake * end.rounds));
    m_won->setText(moneyText(end.won));
    m_return->setText(percentText(returned, 3));
    const bool isUnreliable =
        m_result.expected && !rtpInterval(end.shape(m_result.stake), m_result.expected->spread).reliable;
    m_caution->setVisible(isUnreliable);
    setTextColour(*m_caution, warningColour());
    QColor verdict = quietColour();
    if (const std::optional<Expected> &expected = m_result.expected) {
        const auto [low, high] = expected->band(end.rounds);
        m_exact->setText((expected->exact ? tr("%1, exact") : tr("≈%1, simulated")).arg(percentText(expected->rtp, 3)));
        m_band->setText(tr("%1 to %2").arg(percentText(low), percentText(high)));
        if (!isUnreliable)
            verdict = returned >= low && returned <= high ? goodColour() : warningColour();
    } else {
        for (QLabel *label : {m_exact, m_band})
            label->setText(findings().working ? "…" : "–");
    }
    setTextColour(*m_return, verdict);
    m_chart->setPlot(plot());
    return tr("Simulated at %1, from seed %2").arg(wagerText(m_result.wager), QString::number(m_result.seed))
           + potsNote();
}

LinePlot TrialPanel::plot() const
{
    LinePlot made{.xTitle = tr("Rounds"), .inPercent = true};
    ChartSeries band{tr("Expected, 95%"), ChartTone::Main};
    ChartSeries rtp{.name = tr("RTP"), .tone = ChartTone::Main, .dashed = true};
    ChartSeries soFar{tr("Return so far"), ChartTone::Second};
    for (const TrialMoment &moment : m_result.moments) {
        made.xs.push_back(double(moment.rounds));
        soFar.values.push_back(m_result.returnAt(moment));
        QStringList lines{tr("After %Ln round(s)", nullptr, int(moment.rounds)),
                          tr("Return: %1").arg(percentText(soFar.values.back()))};
        if (m_result.expected) {
            const auto [low, high] = m_result.expected->band(moment.rounds);
            band.values.push_back(low);
            band.highs.push_back(high);
            rtp.values.push_back(m_result.expected->rtp);
            lines << tr("Expected: %1 to %2").arg(percentText(low, 1), percentText(high, 1));
        }
        made.texts << lines.join('\n');
    }
    made.series = m_result.expected ? std::vector{band, rtp, soFar} : std::vector{soFar};
    return made;
}

} // namespace rw
