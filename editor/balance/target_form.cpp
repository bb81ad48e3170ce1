#include "editor/balance/target_form.h"

#include "editor/balance/constraints_form.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace rw {
namespace {

/// Turns a figure into the number in its box, or `back`.
double converted(size_t measure, double value, bool back)
{
    if (measure == Measure::FeatureFrequency)
        return value > 0 ? 1 / value : 100;
    return measure == Measure::Volatility ? value : back ? value / 100 : value * 100;
}

} // namespace

TargetForm::TargetForm(const Machine &machine, const Wager &wager, const std::optional<Figures> &figures)
    : QGroupBox(tr("Target"))
    , m_way(new QComboBox)
    , m_hint(hintLabel())
    , m_lines(new QComboBox)
    , m_bets(new QComboBox)
    , m_seed(seedBox())
    , m_hasFeatures(!machine.features.empty())
{
    m_way->setObjectName("way");
    m_way->addItems({tr("The strips"), tr("The pays"), tr("The pay scale")});
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight(2 * m_hint->fontMetrics().lineSpacing() + 2);
    m_lines->setObjectName("targetLines");
    for (const int lines : machine.offeredLines())
        m_lines->addItem(tr("%n line(s)", nullptr, lines), lines);
    m_lines->setCurrentIndex(std::max(m_lines->findData(wager.lines), 0));
    m_bets->setObjectName("targetBet");
    for (const Money bet : machine.offeredBets())
        m_bets->addItem(tr("Bet %1").arg(moneyText(bet)), qlonglong(bet));
    m_bets->setCurrentIndex(std::max(m_bets->findData(qlonglong(wager.bet)), 0));

    auto *form = new QFormLayout(this);
    form->addRow(tr("Change"), m_way);
    form->addRow(m_hint);
    form->addRow(tr("At the button"), sideBySide({m_bets, m_lines}));
    m_lines->setVisible(!machine.lines.empty());
    Measures values = figures ? measuresOf(*figures) : Measures{0, 0.3, 4, 0.01};
    values[Measure::Rtp] = 0.95;
    for (size_t measure = 0; measure < Measure::Count; ++measure)
        addTarget(*form, measure, values[measure]);
    form->addRow(tr("Seed"), m_seed);
    for (QComboBox *box : {m_way, m_lines, m_bets})
        connect(box, &QComboBox::currentIndexChanged, this, &TargetForm::refresh);
    connect(m_seed, &QSpinBox::valueChanged, this, &TargetForm::changed);
    refresh();
    m_values[Measure::Rtp]->setFocus();
}

void TargetForm::addTarget(QFormLayout &form, size_t measure, double value)
{
    const QString name =
        QStringList{"targetRtp", "targetHits", "targetVolatility", "targetFeatures"}[qsizetype(measure)];
    QDoubleSpinBox *box = m_values[measure] = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(qs(measureName(measure)));
    box->setDecimals(measure == Measure::FeatureFrequency ? 1 : 2);
    box->setRange(measure == Measure::FeatureFrequency ? 1 : 0.01, std::array{1000.0, 100.0, 1e6, 1e9}[measure]);
    box->setPrefix(measure == Measure::FeatureFrequency ? tr("1 in ") : QString());
    box->setSuffix(QStringList{tr("%"), tr("%"), tr(" stakes"), {}}[qsizetype(measure)]);
    box->setValue(converted(measure, value, false));
    connect(box, &QDoubleSpinBox::valueChanged, this, &TargetForm::changed);
    if (measure == Measure::Rtp) {
        form.addRow(qs(measureName(measure)), box);
        return;
    }
    m_wanted[measure] = new QCheckBox(qs(measureName(measure)));
    m_wanted[measure]->setObjectName(name + "Wanted");
    m_wanted[measure]->setFixedHeight(box->sizeHint().height());
    connect(m_wanted[measure], &QCheckBox::toggled, this, &TargetForm::refresh);
    form.addRow(m_wanted[measure], box);
}

void TargetForm::refresh()
{
    const bool byStrips = BalanceWay(m_way->currentIndex()) == BalanceWay::Strips;
    for (size_t measure = Measure::HitFrequency; measure < Measure::Count; ++measure) {
        m_wanted[measure]->setEnabled(byStrips && (measure != Measure::FeatureFrequency || m_hasFeatures));
        m_values[measure]->setEnabled(m_wanted[measure]->isEnabled() && m_wanted[measure]->isChecked());
    }
    m_seed->setEnabled(byStrips);
    m_hint->setText(
        QStringList{tr("Edits as few stops as it can, to within 0.01 points. The pays stay as they are."),
                    tr("Picks whole pays in their old order, to within 0.1 points. The odds stay as they are."),
                    tr("Multiplies every win and prize alike, to within 0.1 points. The odds stay as they are.")}
            [m_way->currentIndex()]);
    emit changed();
}

BalanceRequest TargetForm::request() const
{
    BalanceRequest request{.way = BalanceWay(m_way->currentIndex()),
                           .wager = {m_lines->currentData().toInt(), m_bets->currentData().toLongLong()},
                           .seed = std::uint64_t(m_seed->value()),
                           .firstReel = 1};
    for (size_t measure = 0; measure < Measure::Count; ++measure) {
        if (measure == Measure::Rtp || m_values[measure]->isEnabledTo(this))
            request.targets[measure] = converted(measure, m_values[measure]->value(), true);
    }
    return request;
}

} // namespace rw
