#include "editor/charts/sessions_panel.h"

#include "core/analysis/breakdown.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>

#include <cmath>

namespace rw {
namespace {

constexpr qlonglong mostRounds = 100'000;
/// The bankroll, in stakes, of a field that is left empty.
constexpr int usualStakes = 100;

/// Long sessions get fewer players, so that the wait stays within reason.
int playersFor(std::int64_t rounds)
{
    return rounds <= 2'000 ? 10'000 : 2'000;
}

QString countText(std::int64_t count)
{
    return QLocale().toString(qlonglong(count));
}

/// Such as "≈41.2% ± 1.0", with half its 95% interval.
QString sampledShare(double share, int players)
{
    return QString("≈%1 ± %2")
        .arg(percentText(share, 1), QLocale().toString(100 * z95 * std::sqrt(share * (1 - share) / players), 'f', 1));
}

/// The panel shows numbers in groups, so it reads them so too.
QString ungrouped(const QString &text)
{
    bool isNumber = false;
    QLocale().toDouble(text, &isNumber);
    return isNumber ? QString(text).remove(QLocale().groupSeparator()) : text;
}

double inCredits(Money amount)
{
    return double(amount) / oneCredit;
}

} // namespace

SessionsPanel::SessionsPanel(Document &document, const Analyst &analyst)
    : RunPanel(
          document, analyst, "sessions", tr("Simulate sessions"),
          tr("Thousands of players each bring this bankroll, and play until the rounds are over or they cannot pay the "
             "stake. The lines are those chosen in Figures."))
    , m_bankroll(new QLineEdit)
    , m_bet(new QComboBox)
    , m_rounds(new QLineEdit(countText(1'000)))
    , m_lasts(
          addFigure("sessionLength", tr("Rounds lasted"), tr("The rounds that half the players reach, and the mean")))
    , m_broke(addFigure("sessionBroke", tr("Runs out"),
                        tr("The chance of ending unable to pay the stake, with its 95% margin in points")))
    , m_ahead(addFigure("sessionAhead", tr("Leaves ahead"),
                        tr("The chance of ending with more than the bankroll, with its 95% margin in points")))
    , m_balance(addFigure("sessionBalance", tr("Leaves with"),
                          tr("The balance that half the players end at or below, and the mean")))
    , m_balances(new LineChart("sessionBalances", tr("Percentiles of the balance, round by round")))
    , m_solvent(new LineChart("sessionSolvent", tr("The share of players who can still play")))
{
    const std::tuple<QWidget *, const char *, QString> fields[] = {{m_bankroll, "bankroll", tr("Bankroll")},
                                                                   {m_bet, "sessionBet", tr("Bet")},
                                                                   {m_rounds, "sessionRounds", tr("Rounds")}};
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (int place = 0; const auto &[field, name, label] : fields) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        grid->addWidget(new QLabel(label), 0, place);
        grid->addWidget(field, 1, place);
        grid->setColumnStretch(place++, 1);
    }
    inputs().addLayout(grid);
    results().addWidget(m_balances, 3);
    results().addWidget(m_solvent, 2);
    for (QLineEdit *field : {m_bankroll, m_rounds})
        connect(field, &QLineEdit::returnPressed, this, &SessionsPanel::run);
    connect(m_bet, &QComboBox::activated, this, &SessionsPanel::invalidate);
    connect(&document, &Document::replaced, this, [this] {
        m_bankroll->clear();
        m_bets.clear();
    });
}

Wager SessionsPanel::wager() const
{
    return {findings().wager.lines, m_bets.empty() ? findings().wager.bet : m_bets[size_t(m_bet->currentIndex())],
            findings().wager.mode};
}

void SessionsPanel::refresh()
{
    if (const std::vector<Money> bets = document().machine().offeredBets(); bets != m_bets) {
        const auto kept = std::ranges::find(bets, wager().bet);
        m_bets = bets;
        m_bet->clear();
        for (const Money bet : bets)
            m_bet->addItem(moneyText(bet));
        m_bet->setCurrentIndex(kept == bets.end() ? 0 : int(kept - bets.begin()));
    }
    if (findings().price > 0)
        m_bankroll->setPlaceholderText(moneyText(
            std::llround(double(findings().price) / double(findings().wager.bet) * usualStakes * double(wager().bet))));
    RunPanel::refresh();
}

void SessionsPanel::run()
{
    const bool isUsual = m_bankroll->text().trimmed().isEmpty();
    const std::optional<Decimal> credits = typedDecimal(ungrouped(m_bankroll->text()));
    const std::optional<Money> bankroll = credits ? toMoney(*credits) : std::nullopt;
    const std::int64_t rounds = typedWhole(ungrouped(m_rounds->text())).value_or(0);
    const bool badBankroll = !bankroll && !isUsual;
    const bool badRounds = rounds < 1 || rounds > mostRounds;
    markInvalid(m_bankroll, badBankroll);
    markInvalid(m_rounds, badRounds);
    if (badBankroll || badRounds) {
        refuse(badBankroll ? tr("The bankroll must be a number of credits up to %1, in whole hundredths.")
                                 .arg(countText(1'000'000'000))
                           : tr("The rounds must be a whole number from 1 to %1.").arg(countText(mostRounds)));
        return;
    }
    start(wager(), [this, bankroll, rounds](const Game &game, Job &job) {
        const SessionPlan plan{bankroll.value_or(usualStakes * game.price), rounds, playersFor(rounds)};
        const Result result{game.wager, game.price, plan, simulateSessions(game, plan, job)};
        return [this, result] { m_result = result; };
    });
}

QString SessionsPanel::showResult()
{
    const auto &[wager, stake, plan, figures] = m_result;
    const SessionMoment &end = figures.moments.back();
    const QString mean = countText(std::llround(figures.meanLength));
    m_lasts->setText((figures.medianLength == plan.rounds ? tr("median %1+, mean ≈%2") : tr("median ≈%1, mean ≈%2"))
                         .arg(countText(figures.medianLength), mean));
    m_broke->setText(sampledShare(1 - end.solvent, plan.players));
    m_ahead->setText(sampledShare(figures.ahead, plan.players));
    m_balance->setText(
        tr("median ≈%1, mean ≈%2")
            .arg(moneyText(end.balances[2]), QLocale().toString(figures.meanBalance / oneCredit, 'f',
                                                                figures.meanBalance < 100 * oneCredit ? 2 : 0)));
    m_balances->setPlot(balancePlot());
    m_solvent->setPlot(solventPlot());
    return tr("Simulated: %1 players with %2, staking %3")
               .arg(countText(plan.players), moneyText(plan.bankroll), moneyText(stake))
           + potsNote();
}

LinePlot SessionsPanel::balancePlot() const
{
    LinePlot plot{.xTitle = tr("Balance after so many rounds")};
    ChartSeries most{tr("5–95%")};
    ChartSeries half{tr("25–75%")};
    ChartSeries start{.name = tr("Start"), .tone = ChartTone::Quiet, .dashed = true};
    ChartSeries median{tr("Median"), ChartTone::Second};
    for (const SessionMoment &moment : m_result.figures.moments) {
        const auto &[lowest, low, middle, high, highest] = moment.balances;
        plot.xs.push_back(double(moment.rounds));
        most.values.push_back(inCredits(lowest));
        most.highs.push_back(inCredits(highest));
        half.values.push_back(inCredits(low));
        half.highs.push_back(inCredits(high));
        start.values.push_back(inCredits(m_result.plan.bankroll));
        median.values.push_back(inCredits(middle));
        plot.texts << tr("After %Ln round(s)\nMedian: ≈%1\n25–75%: ≈%2 to %3\n5–95%: ≈%4 to %5", nullptr,
                         int(moment.rounds))
                          .arg(moneyText(middle), moneyText(low), moneyText(high), moneyText(lowest),
                               moneyText(highest));
    }
    plot.series = {most, half, start, median};
    return plot;
}

LinePlot SessionsPanel::solventPlot() const
{
    LinePlot plot{.xTitle = tr("Rounds"),
                  .series = {{tr("Players who can still pay the stake"), ChartTone::Good}},
                  .inPercent = true,
                  .fromZero = true};
    for (const SessionMoment &moment : m_result.figures.moments) {
        plot.xs.push_back(double(moment.rounds));
        plot.series[0].values.push_back(moment.solvent);
        plot.texts << tr("After %Ln round(s)\n≈%1 can play on", nullptr, int(moment.rounds))
                          .arg(percentText(moment.solvent, 1));
    }
    return plot;
}

} // namespace rw
