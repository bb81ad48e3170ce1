#include "editor/balance/constraints_form.h"

#include "core/formats/constraints_file.h"
#include "core/io/file_writing.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTableWidget>

namespace rw {
namespace {

enum ConstraintColumn { SymbolColumn, LockColumn, StackColumn };
enum Length { AnyLength, SameLength, LengthBetween };
/// The document's property that holds the constraints, as the text of their file.
const char *const remembered = "stripConstraints";

/// "3", or "2-4".
std::optional<CountRange> typedRange(const QString &text)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^\s*(\d{1,5})\s*(?:[^\d]+(\d{1,5}))?\s*$)").match(text);
    const int least = match.captured(1).toInt();
    const int most = match.captured(2).isEmpty() ? least : match.captured(2).toInt();
    return least >= 1 && least <= most && most <= limits::stops ? std::optional(CountRange{least, most}) : std::nullopt;
}

QString rangeText(const CountRange &range)
{
    return range.least == range.most ? QString::number(range.least) : QString("%1–%2").arg(range.least).arg(range.most);
}

QSpinBox *stopsBox(const QString &name, int least)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, limits::stops);
    return box;
}

} // namespace

QSpinBox *seedBox()
{
    auto *box = new QSpinBox;
    box->setObjectName("seed");
    box->setRange(1, INT32_MAX);
    box->setToolTip(ConstraintsForm::tr("The same seed gives the same strips; try another for other strips"));
    return box;
}

ConstraintsForm::ConstraintsForm(Document &document, bool offersWeights)
    : QGroupBox(tr("Constraints"))
    , m_document(document)
    , m_machine(document.machine())
    , m_ids(m_machine.allSymbolIds())
    , m_length(new QComboBox)
    , m_least(stopsBox("leastLength", 1))
    , m_most(stopsBox("mostLength", 1))
    , m_distance(stopsBox("scatterDistance", 0))
    , m_weights(new QCheckBox(tr("Weights may change"), this))
    , m_symbols(new QTableWidget(int(m_ids.size()), 3))
{
    auto *form = new QFormLayout;
    form->addRow(tr("Locked reels"), makeReelLocks());
    form->addRow(tr("Strip length"), makeLength());
    m_distance->setSpecialValueText(tr("As they are"));
    m_distance->setSuffix(tr(" or more stops"));
    m_distance->setToolTip(tr("1 lets scatters touch; the height of a reel lets it show only one"));
    form->addRow(tr("Scatters apart"), m_distance);
    m_weights->setObjectName("changeWeights");
    m_weights->setToolTip(tr("A strip without weights gets them only if nothing else meets the target"));
    m_weights->setVisible(offersWeights);
    fillSymbols();

    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_weights);
    bottom->addStretch();
    for (const bool saves : {false, true}) {
        auto *button = new QPushButton(saves ? tr("Save…") : tr("Load…"));
        button->setObjectName(saves ? "saveConstraints" : "loadConstraints");
        button->setToolTip(tr("The file that the balance command takes as --constraints"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, saves ? &ConstraintsForm::save : &ConstraintsForm::load);
        bottom->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_symbols, 1);
    column->addLayout(bottom);

    try {
        display(parseConstraints(document.property(remembered).toByteArray().toStdString(), m_machine, {}));
    } catch (const Error &) {
        // There are none yet, or they name what the machine no longer has.
        display({});
    }
    connect(
        &document, &Document::replaced, &document, [&document] { document.setProperty(remembered, {}); },
        Qt::SingleShotConnection);
    for (QSpinBox *box : {m_least, m_most, m_distance})
        connect(box, &QSpinBox::valueChanged, this, &ConstraintsForm::takeEdit);
    for (QCheckBox *box : m_reels + QList{m_weights})
        connect(box, &QCheckBox::toggled, this, &ConstraintsForm::takeEdit);
    connect(m_length, &QComboBox::currentIndexChanged, this, &ConstraintsForm::takeEdit);
    connect(m_symbols, &QTableWidget::itemChanged, this, &ConstraintsForm::takeEdit);
}

QWidget *ConstraintsForm::makeReelLocks()
{
    constexpr int perRow = 6;
    auto *locks = new QWidget;
    auto *grid = new QGridLayout(locks);
    grid->setContentsMargins({});
    grid->setColumnStretch(perRow, 1);
    for (int reel = 0; reel < m_machine.reelCount(); ++reel) {
        m_reels << new QCheckBox(QString::number(reel + 1));
        m_reels.last()->setObjectName(QString("lockReel%1").arg(reel));
        m_reels.last()->setAccessibleName(tr("Lock reel %1").arg(reel + 1));
        grid->addWidget(m_reels.last(), reel / perRow, reel % perRow);
    }
    return locks;
}

QWidget *ConstraintsForm::makeLength()
{
    m_length->setObjectName("stripLength");
    m_length->addItems({tr("Any"), tr("As it is"), tr("Between")});
    m_least->setAccessibleName(tr("Fewest stops"));
    m_most->setAccessibleName(tr("Most stops"));
    return sideBySide({m_length, m_least, m_most});
}

void ConstraintsForm::fillSymbols()
{
    m_symbols->setObjectName("symbolConstraints");
    m_symbols->setHorizontalHeaderLabels({tr("Symbol"), tr("Locked"), tr("Stacks of")});
    m_symbols->horizontalHeader()->setSectionResizeMode(SymbolColumn, QHeaderView::Stretch);
    m_symbols->horizontalHeader()->setSectionResizeMode(LockColumn, QHeaderView::ResizeToContents);
    m_symbols->horizontalHeader()->setHighlightSections(false);
    m_symbols->verticalHeader()->hide();
    m_symbols->verticalHeader()->setDefaultSectionSize(26);
    m_symbols->setIconSize({22, 22});
    m_symbols->setAlternatingRowColors(true);
    m_symbols->setTabKeyNavigation(false);
    m_symbols->setSelectionMode(QAbstractItemView::SingleSelection);
    m_symbols->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_symbols->setStyleSheet(
        "QTableView::indicator:unchecked { width: 12px; height: 12px; border: 1px solid #85829f; }");
    for (int row = 0; row < std::ssize(m_ids); ++row) {
        for (const int column : {SymbolColumn, LockColumn, StackColumn})
            m_symbols->setItem(row, column, new QTableWidgetItem);
        m_symbols->item(row, SymbolColumn)->setText(qs(m_ids[size_t(row)]));
        m_symbols->item(row, SymbolColumn)->setIcon(m_document.symbolPixmap(m_ids[size_t(row)], 22));
        m_symbols->item(row, SymbolColumn)->setFlags(Qt::ItemIsEnabled);
        m_symbols->item(row, LockColumn)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        m_symbols->item(row, LockColumn)->setToolTip(tr("Its stops are not added, removed, swapped or reweighted"));
        m_symbols->item(row, StackColumn)->setTextAlignment(Qt::AlignCenter);
        m_symbols->item(row, StackColumn)->setToolTip(tr("How many stand together: 3, or 2-4. 1 keeps them apart"));
    }
}

StripConstraints ConstraintsForm::constraints() const
{
    StripConstraints constraints{.keepLengths = m_length->currentIndex() == SameLength,
                                 .mayChangeWeights = m_weights->isChecked()};
    for (int reel = 0; reel < m_reels.size(); ++reel) {
        if (m_reels[reel]->isChecked())
            constraints.lockedReels.insert(reel);
    }
    if (m_length->currentIndex() == LengthBetween)
        constraints.length = {std::min(m_least->value(), m_most->value()), std::max(m_least->value(), m_most->value())};
    if (m_distance->value() > 0)
        constraints.scatterDistance = m_distance->value();
    for (int row = 0; row < std::ssize(m_ids); ++row) {
        if (m_symbols->item(row, LockColumn)->checkState() == Qt::Checked)
            constraints.lockedSymbols.insert(m_ids[size_t(row)]);
        if (const std::optional<CountRange> range = typedRange(m_symbols->item(row, StackColumn)->text()))
            constraints.stacks[m_ids[size_t(row)]] = *range;
    }
    return constraints;
}

void ConstraintsForm::display(const StripConstraints &constraints)
{
    const QScopedValueRollback displaying(m_displaying, true);
    CountRange present{limits::stops, 1};
    for (int reel = 0; reel < m_reels.size(); ++reel) {
        m_reels[reel]->setChecked(constraints.lockedReels.contains(reel));
        const auto length = int(m_machine.spin.reels[size_t(reel)].size());
        present = {std::min(present.least, length), std::max(present.most, length)};
    }
    m_length->setCurrentIndex(constraints.keepLengths ? SameLength : constraints.length ? LengthBetween : AnyLength);
    // While a range is being typed its ends may cross, and are left as typed.
    if (!m_least->hasFocus() && !m_most->hasFocus()) {
        m_least->setValue(constraints.length.value_or(present).least);
        m_most->setValue(constraints.length.value_or(present).most);
    }
    for (QSpinBox *box : {m_least, m_most})
        box->setEnabled(constraints.length.has_value());
    if (const int distance = constraints.scatterDistance.value_or(0); distance != m_distance->value())
        m_distance->setValue(distance);
    m_weights->setChecked(constraints.mayChangeWeights);
    for (int row = 0; row < std::ssize(m_ids); ++row) {
        const std::string &id = m_ids[size_t(row)];
        m_symbols->item(row, LockColumn)
            ->setCheckState(constraints.lockedSymbols.contains(id) ? Qt::Checked : Qt::Unchecked);
        m_symbols->item(row, StackColumn)
            ->setText(constraints.stacks.contains(id) ? rangeText(constraints.stacks.at(id)) : tr("any"));
    }
}

void ConstraintsForm::takeEdit()
{
    if (m_displaying)
        return;
    display(constraints());
    m_document.setProperty(remembered, QByteArray::fromStdString(constraintsText(constraints())));
    emit changed();
}

void ConstraintsForm::load()
{
    const QString file = QFileDialog::getOpenFileName(this, tr("Load constraints"), {}, tr("Constraints (*.json)"));
    if (file.isEmpty())
        return;
    try {
        display(loadConstraints(file, m_machine));
        takeEdit();
    } catch (const Error &error) {
        ask(this, QMessageBox::Warning, tr("Load constraints"), qs(error.what()));
    }
}

void ConstraintsForm::save()
{
    const QString file = saveFileChooser(this)(tr("Save constraints"), tr("Constraints (*.json)"), "constraints.json");
    try {
        if (!file.isEmpty())
            writeFileAtomically(file, constraintsText(constraints()));
    } catch (const Error &error) {
        ask(this, QMessageBox::Warning, tr("Save constraints"), qs(error.what()));
    }
}

} // namespace rw
