#include "editor/imports/table_dialog.h"

#include "core/interchange/tables/table_import.h"
#include "editor/imports/table_settings_form.h"
#include "editor/pays/rule_form.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace rw {
namespace {

constexpr int mostRowsShown = 20'000, mostColumnsShown = 1'000;

QLabel *captionLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString sentence(const std::string &clause)
{
    const QString text = qs(clause);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

/// The key of the first field that would settle it, if any.
std::string settingFor(const std::optional<TableError> &failure)
{
    return failure && !failure->remedies.empty() ? failure->remedies[0].key : std::string();
}

} // namespace

TableDialog::TableDialog(QWidget *parent, Document &document, const TableFile &file, TableKind kind)
    : QDialog(parent)
    , m_document(document)
    , m_file(file)
    , m_kind(kind)
    , m_form(new TableSettingsForm(file, document.machine(), kind, document.scope()))
    , m_sheet(new Grid("sheetCells"))
    , m_result(new Grid("tableResult"))
    , m_summary(captionLabel({}))
    , m_messages(new QPlainTextEdit)
    , m_remedies(new QHBoxLayout)
{
    setWindowTitle(file.name().isEmpty() ? tr("Paste a table") : tr("Import %1").arg(file.name()));
    m_sheet->contents().cell = [this](int row, int column) { return sheetCell(row, column); };
    m_sheet->contents().rowTitle = [](int row) { return QString::number(row + 1); };
    m_sheet->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_result->contents().cell = [this](int row, int column) {
        return GridCell{.text = m_rows.value(row + 1).value(column), .align = Qt::AlignLeft};
    };
    m_result->verticalHeader()->hide();
    for (Grid *grid : {m_sheet, m_result}) {
        grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
        grid->horizontalHeader()->setResizeContentsPrecision(50);
        grid->horizontalHeader()->setMinimumSectionSize(52);
        grid->horizontalHeader()->setMaximumSectionSize(grid == m_sheet ? 170 : 420);
    }
    m_summary->setObjectName("summary");
    m_messages->setObjectName("messages");
    m_messages->setReadOnly(true);
    m_messages->setFixedHeight(fontMetrics().lineSpacing() * 6);
    auto *useCells = new QPushButton(tr("Read only the selected cells"));
    useCells->setObjectName("useSelection");
    useCells->setAutoDefault(false);
    useCells->setEnabled(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("importTable");

    auto *key = new QHBoxLayout;
    key->addWidget(hintLabel(tr("Headings are bold, data is green, and grey or amber cells are passed over.")), 1);
    key->addWidget(useCells);
    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addWidget(captionLabel(tr("How to read it")), 0, 0);
    layout->addWidget(m_form, 1, 0, 4, 1);
    layout->addWidget(captionLabel(tr("The table")), 0, 1);
    layout->addWidget(m_sheet, 1, 1);
    layout->addLayout(key, 2, 1);
    layout->addWidget(m_summary, 0, 2);
    layout->addWidget(m_result, 1, 2, 2, 1);
    layout->addWidget(m_messages, 3, 1, 1, 2);
    auto *foot = new QHBoxLayout;
    foot->addLayout(m_remedies);
    foot->addWidget(buttons, 1);
    layout->addLayout(foot, 4, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setColumnStretch(2, 1);
    layout->setRowStretch(1, 1);
    resize(QSize(1320, 680).boundedTo(screen()->availableSize() * 0.95));

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &TableDialog::refresh);
    connect(m_form, &TableSettingsForm::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_sheet->selectionModel(), &QItemSelectionModel::selectionChanged, useCells,
            [this, useCells] { useCells->setEnabled(m_sheet->selectionModel()->hasSelection()); });
    connect(useCells, &QPushButton::clicked, this, &TableDialog::useSelection);
    connect(buttons, &QDialogButtonBox::accepted, this, &TableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

void TableDialog::read(const Package &package)
{
    // The views go on showing the old reading while the worker makes this one.
    TableReading reading;
    std::optional<Package> imported;
    std::optional<TableError> failure;
    try {
        const TableOptions options = m_form->options();
        m_kind = options.kind;
        runWithProgress(isVisible() ? this : parentWidget(), tr("Reading the table"), [&](Job &job) {
            try {
                imported = withTable(package, m_file, options, reading, job);
            } catch (const TableError &error) {
                failure = error;
            }
        });
    } catch (const TableError &error) {
        failure = error;
        reading.sheet = m_reading.sheet;
    }
    m_reading = std::move(reading);
    m_imported = std::move(imported);
    m_failure = failure;
}

void TableDialog::refresh()
{
    m_pause.stop();
    const Document::Snapshot snapshot = m_document.snapshot();
    read(*snapshot);
    m_form->showGuesses(m_reading.guesses, settingFor(m_failure));
    m_import->setEnabled(m_imported.has_value());
    showSheet();
    showOutcome();
    showRemedies();
}

void TableDialog::showSheet()
{
    if (m_reading.sheet.cells.empty() && m_file.isWorkbook())
        m_reading.sheet = m_file.sheet({}, {});
    m_texts.clear();
    int rows = 0;
    QStringList letters;
    for (const SheetCell &cell : m_reading.sheet.cells) {
        if (cell.row >= mostRowsShown || cell.column >= mostColumnsShown)
            continue;
        m_texts[{cell.row, cell.column}] = cell.text;
        rows = std::max(rows, cell.row + 1);
        while (letters.size() <= cell.column)
            letters << columnLetters(int(letters.size()));
    }
    m_sheet->contents().reshape(rows, letters);
    m_sheet->resizeColumnsToContents();
    if (m_failure && m_failure->cell)
        m_sheet->scrollTo(m_sheet->contents().index(m_failure->cell->row, m_failure->cell->column));
}

GridCell TableDialog::sheetCell(int row, int column) const
{
    const auto text = m_texts.find({row, column});
    GridCell cell{
        .text = text == m_texts.end() ? QString() : text->second, .colour = quietColour(), .align = Qt::AlignLeft};
    if (m_failure && m_failure->cell && m_failure->cell->row == row && m_failure->cell->column == column) {
        cell.text = cell.text.isEmpty() ? "?" : cell.text;
        cell.colour = errorColour();
        cell.bold = true;
    } else if (const auto role = m_reading.roles.find({row, column}); role != m_reading.roles.end()) {
        cell.bold = role->second == CellRole::Heading;
        cell.colour = role->second == CellRole::Data    ? goodColour()
                      : role->second < CellRole::Remark ? QColor()
                      : role->second < CellRole::Unlike ? quietColour()
                                                        : warningColour();
        cell.tip = role->second < CellRole::Remark ? QString() : qs(reasonWords(role->second).second);
    }
    return cell;
}

void TableDialog::showOutcome()
{
    // A table that only does not fit the machine can still be shown.
    const bool wasRead = m_imported || settingFor(m_failure) == "reshape";
    m_rows = readingRows(wasRead ? m_reading : TableReading(), m_kind);
    for (qsizetype row = 1; m_kind == TableKind::Pays && row < m_rows.size(); ++row)
        m_rows[row][0] = ruleKindNames()[int(m_reading.pays[size_t(row - 1)].kind)];
    m_result->contents().reshape(int(m_rows.size()) - 1, m_rows[0]);
    m_result->resizeColumnsToContents();
    QStringList lengths;
    for (const Strip &strip : m_reading.reels)
        lengths << locale().toString(qlonglong(strip.size()));
    m_summary->setText(!wasRead                     ? tr("Nothing can be imported yet")
                       : m_kind == TableKind::Pays  ? tr("Rules: %1").arg(m_reading.pays.size())
                       : m_kind == TableKind::Lines ? tr("Lines: %1").arg(m_reading.lines.size())
                                                    : tr("Stops: %1").arg(lengths.join(" · ")));

    m_messages->clear();
    const auto say = [this](const QString &text, const QColor &colour) {
        QTextCharFormat format;
        format.setForeground(colour);
        m_messages->setCurrentCharFormat(format);
        m_messages->appendPlainText(text);
    };
    if (m_failure)
        say(sentence(m_failure->cause), errorColour());
    for (const std::string &warning : m_reading.warnings)
        say(qs(warning), warningColour());
    for (const std::string &note : m_reading.notes)
        say(qs(note), palette().color(QPalette::Text));
    if (m_imported && m_reading.warnings.empty() && m_reading.notes.empty())
        say(tr("The whole table was understood."), goodColour());
    m_messages->moveCursor(QTextCursor::Start);
}

void TableDialog::showRemedies()
{
    constexpr qsizetype mostButtons = 3;
    while (const std::unique_ptr<QLayoutItem> item{m_remedies->takeAt(0)})
        delete item->widget();
    for (const Remedy &remedy : m_failure ? m_failure->remedies : Remedies()) {
        // Without a value, it only points at a field that was mistyped.
        if ((remedy.value.empty() && remedy.key != "reshape") || m_remedies->count() == mostButtons)
            continue;
        auto *button =
            new QPushButton(fontMetrics().elidedText(m_form->describe(remedy), Qt::ElideRight, 260).replace('&', "&&"));
        button->setObjectName("remedy-" + qs(remedy.key));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, remedy] { m_form->take(remedy); });
        m_remedies->addWidget(button);
    }
}

void TableDialog::useSelection()
{
    QRect cells;
    for (const QItemSelectionRange &range : m_sheet->selectionModel()->selection())
        cells |= QRect(range.left(), range.top(), range.width(), range.height());
    m_form->take({"range", SheetCell{cells.top(), cells.left()}.place() + ':'
                               + SheetCell{cells.bottom(), cells.right()}.place()});
    m_sheet->clearSelection();
}

void TableDialog::accept()
{
    // Afresh, as a field or the document may have changed since the preview.
    refresh();
    if (!m_imported)
        return;
    const QStringList labels{tr("Import strips"), tr("Import pays"), tr("Import lines"), tr("Import symbol counts")};
    m_document.edit(labels[int(m_kind)], [this](Package &package) { package = *m_imported; });
    QDialog::accept();
}

} // namespace rw
