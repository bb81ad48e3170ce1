#include "editor/balance/constraints_form.h"

#include "core/analysis/balance/weight_lists.h"
#include "core/formats/constraints_file.h"
#include "core/io/file_writing.h"
#include "editor/exchange/report/part_words.h"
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

ConstraintsForm::ConstraintsForm(const Document &document, bool isForBalancing)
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
    form->addRow(tr("Locked reels"), makeReelLocks(std::nullopt));
    const std::vector<StripPlace> places = stripPlaces(m_machine);
    for (const StripPlace &place : places) {
        const bool isOffered =
            std::ssize(places) > m_machine.reelCount() || !m_machine.constraints.lockedStrips.empty();
        if (place.reel > 0 || !isOffered || (!isForBalancing && place.spin != document.scope()))
            continue;
        auto *label = new QLabel(fontMetrics().elidedText(qs(spinTitle(m_machine, place.spin)), Qt::ElideMiddle, 150));
        label->setTextFormat(Qt::PlainText);
        label->setIndent(12);
        form->addRow(label, makeReelLocks(place.spin));
    }
    form->addRow(tr("Strip length"), makeLength());
    m_distance->setSpecialValueText(tr("As they are"));
    m_distance->setSuffix(tr(" or more stops"));
    m_distance->setToolTip(tr("1 lets scatters touch; the height of a reel lets it show only one"));
    form->addRow(tr("Scatters apart"), m_distance);
    if (isForBalancing && !tunablesOf(m_machine).empty())
        form->addRow(tr("May also tune"), makeTunes());
    m_weights->setObjectName("changeWeights");
    m_weights->setToolTip(tr("A strip without weights gets them only if nothing else meets the target"));
    m_weights->setVisible(isForBalancing);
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

    StripConstraints stored = m_machine.constraints;
    std::erase_if(stored.lockedStrips,
                  [&](const StripName &lock) { return !lockObjection(m_machine, places, lock).empty(); });
    display(stored);
    for (QSpinBox *box : {m_least, m_most, m_distance})
        connect(box, &QSpinBox::valueChanged, this, &ConstraintsForm::takeEdit);
    for (QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::toggled, this, &ConstraintsForm::takeEdit);
    connect(m_length, &QComboBox::currentIndexChanged, this, &ConstraintsForm::takeEdit);
    connect(m_symbols, &QTableWidget::itemChanged, this, &ConstraintsForm::takeEdit);
}

QWidget *ConstraintsForm::makeReelLocks(const std::optional<SpinId> &spin)
{
    constexpr int perRow = 6;
    auto *locks = new QWidget;
    auto *grid = new QGridLayout(locks);
    grid->setContentsMargins({});
    grid->setColumnStretch(perRow, 1);
    for (int reel = 0; reel < m_machine.reelCount(); ++reel) {
        auto *box = new QCheckBox(QString::number(reel + 1));
        grid->addWidget(box, reel / perRow, reel % perRow);
        if (spin) {
            const StripPlace place{*spin, reel};
            box->setObjectName(QString("lockStrip%1").arg(m_strips.size()));
            box->setAccessibleName(tr("Lock %1").arg(qs(place.describe(m_machine, 1))));
            m_strips[place.name(m_machine)] = box;
        } else {
            box->setObjectName(QString("lockReel%1").arg(reel));
            box->setAccessibleName(tr("Lock reel %1").arg(reel + 1));
            m_reels << box;
        }
    }
    locks->setToolTip(spin ? tr("Locks the strip of this spin alone") : tr("Locks the reel in every spin"));
    return locks;
}

QWidget *ConstraintsForm::makeTunes()
{
    constexpr int perRow = 2;
    const QStringList titles{tr("Variants"), tr("Modifiers"), tr("Wheels"), tr("Coins"), tr("Costs of modes")};
    auto *tunes = new QWidget;
    auto *grid = new QGridLayout(tunes);
    grid->setContentsMargins({});
    grid->setColumnStretch(perRow, 1);
    for (int place = 0; const Tunable kind : tunablesOf(m_machine)) {
        QCheckBox *box = m_tunes[kind] = new QCheckBox(titles[int(kind)]);
        box->setObjectName(QString("tune%1").arg(int(kind)));
        box->setToolTip(kind == Tunable::Costs ? tr("A mode whose RTP has a target gets the cost that meets it")
                                               : tr("Their weights may change along with the strips"));
        grid->addWidget(box, place / perRow, place % perRow);
        ++place;
    }
    return tunes;
}

void ConstraintsForm::setBearsOnStrips(bool bears)
{
    for (QWidget *field : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        field->setEnabled(bears || (!m_tunes.empty() && field == m_tunes.begin()->second->parentWidget()));
    for (const auto &[kind, box] : m_tunes)
        box->setEnabled(bears || kind == Tunable::Costs);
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
    m_symbols->setMinimumHeight(130);
    m_symbols->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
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
                                 .mayChangeWeights = m_weights->isChecked(),
                                 .lockedStrips = m_shown.lockedStrips,
                                 .tunes = m_shown.tunes};
    const auto takeTicks = [](const auto &boxes, auto &ticked) {
        for (const auto &[key, box] : boxes) {
            ticked.erase(key);
            if (box->isChecked())
                ticked.insert(key);
        }
    };
    takeTicks(m_strips, constraints.lockedStrips);
    takeTicks(m_tunes, constraints.tunes);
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
    m_shown = constraints;
    for (const auto &[strip, box] : m_strips)
        box->setChecked(constraints.lockedStrips.contains(strip));
    for (const auto &[kind, box] : m_tunes)
        box->setChecked(constraints.tunes.contains(kind));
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
