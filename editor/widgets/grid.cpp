#include "editor/widgets/grid.h"

#include "editor/widgets/form.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace rw {
namespace {

class CellEditor : public QLineEdit
{
public:
    CellEditor(QWidget *parent, GridModel &model, const QModelIndex &index)
        : QLineEdit(parent)
        , m_model(model)
        , m_index(index)
        , m_original(index.data(Qt::EditRole).toString())
    {
        setText(m_original);
        setAlignment(Qt::AlignRight);
        connect(this, &QLineEdit::textEdited, this, [this](const QString &text) {
            // A cell that is emptied on the way to a new number must not lose its row or column.
            markInvalid(this, !text.isEmpty() && !enter(text));
        });
    }

    void finish()
    {
        // Text that can be used has taken effect already, unless it is empty.
        if (isModified() && (text().isEmpty() ? !enter({}) : property("invalid").toBool()))
            revert();
        setModified(false);
    }
    void revert() { enter(m_original); }

private:
    bool enter(const QString &text)
    {
        return m_index.isValid() && m_model.enter(m_index.row(), m_index.column(), text, m_gesture);
    }

    GridModel &m_model;
    QPersistentModelIndex m_index;
    QString m_original;
    int m_gesture = newGesture();
};

class LiveDelegate : public QStyledItemDelegate
{
public:
    explicit LiveDelegate(GridModel &model)
        : QStyledItemDelegate(&model)
        , m_model(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        return new CellEditor(parent, m_model, index);
    }
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->text.isEmpty() && option->decorationSize.width() == option->decorationSize.height()) {
            option->features &= ~QStyleOptionViewItem::HasDisplay;
            option->decorationPosition = QStyleOptionViewItem::Top;
            option->decorationAlignment = Qt::AlignCenter;
            option->showDecorationSelected = true;
        }
    }
    void setEditorData(QWidget * /*editor*/, const QModelIndex & /*index*/) const override {}
    void setModelData(QWidget *editor, QAbstractItemModel * /*model*/, const QModelIndex & /*index*/) const override
    {
        static_cast<CellEditor *>(editor)->finish();
    }
    bool eventFilter(QObject *editor, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
            static_cast<CellEditor *>(editor)->revert();
        return QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    GridModel &m_model;
};

} // namespace

void GridModel::reshape(int rows, const QStringList &columnTitles)
{
    // The data has changed already, so what is going must not be asked about while views are told.
    const int columns = int(columnTitles.size());
    const auto contents = std::exchange(cell, [](int /*row*/, int /*column*/) { return GridCell(); });
    const auto titles = std::exchange(rowTitle, [](int /*row*/) { return QString(); });
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (columns < columnCount()) {
        beginRemoveColumns({}, columns, columnCount() - 1);
        m_titles = columnTitles;
        endRemoveColumns();
    }
    cell = contents;
    rowTitle = titles;
    if (columns > columnCount()) {
        beginInsertColumns({}, columnCount(), columns - 1);
        m_titles = columnTitles;
        endInsertColumns();
    }
    m_titles = columnTitles;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (columns > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columns - 1);
    if (rows > 0)
        emit headerDataChanged(Qt::Vertical, 0, rows - 1);
    if (rows > 0 && columns > 0)
        emit dataChanged(index(0, 0), index(rows - 1, columns - 1));
}

QVariant GridModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto contents = [&] { return cell(index.row(), index.column()); };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return contents().text;
    case Qt::DecorationRole:
        return contents().picture.isNull() ? QVariant() : contents().picture;
    case Qt::BackgroundRole:
        return contents().fill.isValid() ? contents().fill : QVariant();
    case Qt::ForegroundRole:
        return contents().colour.isValid() ? contents().colour : QVariant();
    case Qt::ToolTipRole:
        return contents().tip.isEmpty() ? QVariant() : "<nobr>" + contents().tip.toHtmlEscaped();
    case Qt::TextAlignmentRole:
        return int(contents().align & Qt::AlignTop ? contents().align : contents().align | Qt::AlignVCenter);
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return contents().bold ? font : QVariant();
    }
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_titles.value(section) : section < m_rows ? rowTitle(section) : QString();
}

Qt::ItemFlags GridModel::flags(const QModelIndex &index) const
{
    const bool editable = index.isValid() && cell(index.row(), index.column()).editable;
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

Grid::Grid(const QString &name, int rowHeight)
{
    setObjectName(name);
    setModel(&m_model);
    setItemDelegate(new LiveDelegate(m_model));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
}

void Grid::setCurrentRow(int row)
{
    setCurrentIndex(
        m_model.index(std::min(std::max(row, 0), m_model.rowCount() - 1), std::max(currentIndex().column(), 0)));
}

void Grid::showAsList()
{
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    horizontalHeader()->hide();
    verticalHeader()->hide();
}

void Grid::fitHeight(int mostRows)
{
    const auto fit = [this, mostRows] {
        const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
        setFixedHeight(header + std::clamp(m_model.rowCount(), 1, mostRows) * verticalHeader()->defaultSectionSize()
                       + 4);
    };
    connect(&m_model, &GridModel::headerDataChanged, this, fit);
    fit();
}

void Grid::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex index = currentIndex();
    const bool editable = index.flags().testFlag(Qt::ItemIsEditable) && state() != EditingState;
    if (editable && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        edit(index);
    else if (editable && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        m_model.enter(index.row(), index.column(), {}, 0);
    else if (editable && event->matches(QKeySequence::Paste))
        event->setAccepted(
            m_model.enter(index.row(), index.column(), QGuiApplication::clipboard()->text().trimmed(), 0));
    else
        QTableView::keyPressEvent(event);
}

void Grid::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    // Enter goes on to the cell below, as in a spreadsheet.
    if (const QModelIndex below = currentIndex().siblingAtRow(currentRow() + 1);
        hint == QAbstractItemDelegate::SubmitModelCache && below.isValid())
        setCurrentIndex(below);
}

void Grid::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row())
        emit currentRowChanged();
}

} // namespace rw
