#include "editor/balance/build_strips_dialog.h"

#include "core/base/text.h"
#include "core/machine/edits.h"
#include "editor/balance/constraints_form.h"
#include "editor/exchange/report/part_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace rw {

BuildStripsDialog::BuildStripsDialog(QWidget *parent, Document &document)
    : QDialog(parent)
    , m_document(document)
    , m_machine(document.machine())
    , m_ids(document.spin().symbolIds())
    , m_order{.spin = document.scope(), .firstReel = 1}
    , m_counts(new Grid("stopCounts", 28))
    , m_constraints(new ConstraintsForm(document, false))
    , m_seed(seedBox())
    , m_failure(hintLabel())
{
    setWindowTitle(document.scope() == SpinId()
                       ? tr("Build strips from counts")
                       : tr("Build the strips of %1 from counts").arg(qs(spinTitle(m_machine, document.scope()))));
    for (const Strip &strip : document.spin().reels)
        m_present.push_back(stopCountsOf(strip));
    // Only what the table shows is built, so a stop with an unknown symbol goes.
    m_order.counts = m_present;
    for (StopCounts &counts : m_order.counts)
        std::erase_if(counts, [this](const auto &count) { return std::ranges::count(m_ids, count.first) == 0; });
    m_counts->contents().rowTitle = [this](int row) {
        return row < std::ssize(m_ids) ? qs(m_ids[size_t(row)]) : tr("Length");
    };
    m_counts->contents().cell = [this](int row, int reel) { return countCell(row, reel); };
    m_counts->contents().enter = [this](int row, int reel, const QString &text, int /*gesture*/) {
        return enterCounts(row, reel, text);
    };
    m_counts->horizontalHeader()->setMinimumSectionSize(64);
    m_failure->setObjectName("failure");
    setTextColour(*m_failure, errorColour());

    auto *table = new QGroupBox(tr("Stops of each symbol"));
    auto *inside = new QVBoxLayout(table);
    inside->addWidget(m_counts, 1);
    inside->addWidget(hintLabel(tr("Type the counts, or paste a block of them from a spreadsheet. Each symbol is "
                                   "spread out along its strip, and every stop gets the weight 1.")));
    auto *body = new QHBoxLayout;
    body->setSpacing(14);
    body->addWidget(table, 1);
    body->addWidget(m_constraints);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Build"), QDialogButtonBox::AcceptRole)->setObjectName("buildStrips");
    auto *foot = new QHBoxLayout;
    foot->addWidget(new QLabel(tr("Seed")));
    foot->addWidget(m_seed);
    foot->addSpacing(10);
    foot->addWidget(m_failure, 1);
    foot->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addLayout(foot);
    resize(940, 600);

    connect(m_constraints, &ConstraintsForm::changed, this, &BuildStripsDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &BuildStripsDialog::build);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, finishTyping);
    refresh();
    m_counts->setCurrentRow(0);
}

bool BuildStripsDialog::isLocked(int row, int reel) const
{
    return StripPlace{m_order.spin, reel}.isLocked(m_machine, m_order.constraints)
           || m_order.constraints.lockedSymbols.contains(m_ids[size_t(row)]);
}

int BuildStripsDialog::countAt(int row, int reel) const
{
    if (row < std::ssize(m_ids)) {
        const StopCounts &counts = (isLocked(row, reel) ? m_present : m_order.counts)[size_t(reel)];
        return counts.contains(m_ids[size_t(row)]) ? counts.at(m_ids[size_t(row)]) : 0;
    }
    int total = 0;
    for (int each = 0; each < row; ++each)
        total += countAt(each, reel);
    return total;
}

GridCell BuildStripsDialog::countCell(int row, int reel) const
{
    const int count = countAt(row, reel);
    if (row == std::ssize(m_ids))
        return {.text = QString::number(count),
                .colour = count < 1 || count > limits::stops ? errorColour() : QColor(),
                .bold = true};
    return {.text = QString::number(count),
            .picture = m_document.symbolPixmap(m_ids[size_t(row)], 24),
            .colour = count == 0 || isLocked(row, reel) ? quietColour() : QColor(),
            .editable = !isLocked(row, reel),
            .tip = isLocked(row, reel) ? tr("Locked") : QString()};
}

bool BuildStripsDialog::enterCounts(int row, int reel, const QString &text)
{
    std::vector<StopCounts> counts = m_order.counts;
    for (const QString &line : text.split('\n')) {
        auto column = size_t(reel);
        for (const QString &cell : line.split('\t')) {
            const std::optional<std::int64_t> count = cell.trimmed().isEmpty() ? 0 : typedWhole(cell);
            if (!count || *count > limits::stops) {
                m_failure->setText(tr("A count is a whole number from 0 to %L1.").arg(limits::stops));
                return false;
            }
            if (row >= std::ssize(m_ids) || column >= counts.size()) {
                m_failure->setText(tr("That block does not fit from this cell on."));
                return false;
            }
            counts[column++][m_ids[size_t(row)]] = int(*count);
        }
        ++row;
    }
    m_order.counts = std::move(counts);
    refresh();
    return true;
}

void BuildStripsDialog::refresh()
{
    m_order.constraints = m_constraints->constraints();
    QStringList titles;
    while (titles.size() < std::ssize(m_order.counts))
        titles << tr("Reel %1").arg(titles.size() + 1);
    m_counts->contents().reshape(int(m_ids.size()) + 1, titles);
    m_failure->clear();
}

void BuildStripsDialog::build()
{
    finishTyping();
    if (m_document.machine() != m_machine || std::ssize(m_order.counts) != m_machine.reelCount()) {
        m_failure->setText(tr("The machine has changed on disk, or this spin has the wrong number of reels."));
        return;
    }
    m_order.seed = std::uint64_t(m_seed->value());
    std::vector<Strip> strips;
    QString failure;
    const bool finished = runWithProgress(this, tr("Building strips"), [&](Job &job) {
        try {
            strips = buildStrips(m_machine, m_order, job);
        } catch (const Error &error) {
            failure = qs(error.what());
        }
    });
    m_failure->setText(failure);
    if (!finished || !failure.isEmpty())
        return;
    m_document.editMachine(tr("Build strips"), [&](Machine &machine) {
        SpinDesign spin = machine.spinOf(m_order.spin);
        spin.reels = strips;
        setSpin(machine, m_order.spin, spin);
        machine.constraints = m_order.constraints;
    });
    std::vector<StripPlace> places;
    for (int reel = 0; reel < m_machine.reelCount(); ++reel)
        places.push_back({m_order.spin, reel});
    if (const auto unapplied = unappliedConstraints(m_machine, places, m_order.constraints, m_order.firstReel);
        !unapplied.empty())
        emit m_document.notice(tr("The strips were built, but %1.").arg(qs(joined(unapplied, "; "))));
    accept();
}

} // namespace rw
