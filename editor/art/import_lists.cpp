#include "editor/art/import_lists.h"

#include "editor/widgets/appearance.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>

namespace rw {
namespace {

constexpr const char *pieceMimeType = "application/x-reelwright-piece";
constexpr int pieceThumbnailSide = 48;
enum PieceColumn { PieceName, PieceUse, PieceChange };

QIcon iconOfPiece(const ArtPiece &piece)
{
    if (piece.thumbnail.isNull()) {
        return icon(!piece.problem.isEmpty()         ? "cancel"
                    : piece.kind == AssetKind::Sound ? "sound"
                    : piece.kind == AssetKind::Font  ? "text"
                                                     : "information");
    }
    // On a square, so that the names line up.
    const int side = std::max(piece.thumbnail.width(), piece.thumbnail.height());
    QPixmap square(side, side);
    square.fill(QColor(128, 128, 128, 70));
    QPainter(&square).drawImage((side - piece.thumbnail.width()) / 2, (side - piece.thumbnail.height()) / 2,
                                piece.thumbnail);
    return square;
}

size_t draggedRow(const QDropEvent &event)
{
    return event.mimeData()->data(pieceMimeType).toULongLong();
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

PieceList::PieceList()
{
    setObjectName("pieces");
    setAccessibleName(tr("Files"));
    setHeaderLabels({tr("File"), tr("Used for"), QString()});
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setUniformRowHeights(true);
    setWordWrap(true);
    setIconSize({pieceThumbnailSide, pieceThumbnailSide});
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(PieceChange, QHeaderView::ResizeToContents);
}

void PieceList::showRows(const std::vector<IntakeRow> &rows, const std::vector<Change> &changes)
{
    // Rows keep their order while they are paired, so that none moves away under the pointer.
    if (topLevelItemCount() != std::ssize(rows)) {
        clear();
        std::vector<size_t> order(rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(
            order, {}, [&](size_t row) { return !rows[row].piece->problem.isEmpty() ? 2 : int(bool(rows[row].role)); });
        for (const size_t row : order) {
            const ArtPiece &piece = *rows[row].piece;
            const QString folder = piece.name.section('/', 0, -2);
            QStringList facts{folder, piece.description()};
            facts.removeAll(QString());
            auto *item =
                new QTreeWidgetItem(this, {(piece.name.section('/', -1) + '\n' + facts.join(" · ")).trimmed()});
            item->setData(PieceName, Qt::UserRole, qulonglong(row));
            item->setIcon(PieceName, iconOfPiece(piece));
            item->setToolTip(PieceName, plainTip(piece.name));
            item->setSizeHint(PieceName, {0, std::max(pieceThumbnailSide, 3 * fontMetrics().height()) + 4});
            if (!piece.problem.isEmpty())
                item->setFlags(item->flags() & ~Qt::ItemIsDragEnabled);
        }
    }
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = topLevelItem(index);
        const size_t place = item->data(PieceName, Qt::UserRole).toULongLong();
        const IntakeRow &row = rows[place];
        QStringList lines{row.role ? row.role.label : tr("Not used: %1").arg(row.reason)};
        if (row.role && row.piece->moves() && row.role.kind != Role::Kind::Animation)
            lines << tr("Only its first frame is shown there.");
        else if (row.role && !row.piece->warning.isEmpty())
            lines << row.piece->warning;
        item->setText(PieceUse, lines.join('\n'));
        item->setToolTip(PieceUse, plainTip(lines.join(' ')));
        item->setData(PieceUse, Qt::ForegroundRole,
                      row.role                       ? QVariant()
                      : row.piece->problem.isEmpty() ? warningColour()
                                                     : quietColour());
        if (changes.empty())
            continue;
        const Change change = changes[place];
        item->setText(PieceChange, !row.role                 ? QString()
                                   : change == Change::Added ? tr("New", "a file that is imported for the first time")
                                   : change == Change::Replaced ? tr("Changed", "a file that is imported again")
                                                                : tr("Same", "a file that is imported again"));
        item->setForeground(PieceChange, change == Change::None ? quietColour() : goodColour());
    }
}

std::vector<size_t> PieceList::selectedRows() const
{
    std::vector<size_t> rows;
    for (const QTreeWidgetItem *item : selectedItems())
        rows.push_back(item->data(PieceName, Qt::UserRole).toULongLong());
    std::ranges::sort(rows);
    return rows;
}

QStringList PieceList::mimeTypes() const
{
    return {pieceMimeType};
}

QMimeData *PieceList::mimeData(const QList<QTreeWidgetItem *> &items) const
{
    const QTreeWidgetItem *held = items.contains(currentItem()) ? currentItem() : items.first();
    auto *data = new QMimeData;
    data->setData(pieceMimeType, QByteArray::number(held->data(PieceName, Qt::UserRole).toULongLong()));
    return data;
}

RoleList::RoleList(const Intake &intake)
    : m_intake(intake)
{
    setObjectName("roles");
    setAccessibleName(tr("Places"));
    setHeaderLabels({tr("Place", "for a file in a theme"), tr("File")});
    setIconSize({22, 22});
    setIndentation(14);
    setAutoExpandDelay(500);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DropOnly);
    setDropIndicatorShown(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

Role RoleList::roleOf(const QTreeWidgetItem *item) const
{
    const auto found = std::ranges::find(m_items, item);
    return found == m_items.end() ? Role() : m_intake.roles()[size_t(found - m_items.begin())];
}

void RoleList::rebuild()
{
    clear();
    m_items.clear();
    for (const QString &title : {tr("Symbols"), tr("Stage"), tr("Sounds and fonts")}) {
        auto *heading = new QTreeWidgetItem(this, {title});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
    }
    QTreeWidgetItem *owner = nullptr;
    for (const Role &role : m_intake.roles()) {
        const bool isOfSymbol = role.kind == Role::Kind::Symbol || role.kind == Role::Kind::Animation;
        // A state comes straight after the picture whose state it is.
        const bool isState = !role.key.empty() && role.key != "image";
        auto *item = new QTreeWidgetItem(isState ? owner
                                                 : topLevelItem(isOfSymbol                           ? 0
                                                                : role.takes() == AssetKind::Picture ? 1
                                                                                                     : 2),
                                         {role.label});
        item->setSizeHint(0, {0, 26});
        owner = isState ? owner : item;
        m_items.push_back(item);
    }
    setFilter(m_filter);
}

void RoleList::refresh()
{
    if (m_items.size() != m_intake.roles().size())
        rebuild();
    std::map<std::string, const ArtPiece *> holders;
    for (const IntakeRow &row : m_intake.rows())
        holders[row.role.text()] = row.piece.get();
    for (size_t index = 0; index < m_items.size(); ++index) {
        const ArtPiece *piece = holders[m_intake.roles()[index].text()];
        m_items[index]->setText(1, piece ? piece->name.section('/', -1) : QString());
        m_items[index]->setIcon(1, piece ? iconOfPiece(*piece) : QIcon());
    }
}

void RoleList::setFilter(const QString &text)
{
    m_filter = text;
    for (QTreeWidgetItem *item : m_items) {
        const bool matches = item->text(0).contains(text, Qt::CaseInsensitive);
        item->setHidden(!matches);
        if (matches && !text.isEmpty()) {
            item->parent()->setHidden(false);
            item->parent()->setExpanded(true);
        }
    }
}

Role RoleList::targetOf(const QDropEvent &event) const
{
    const Role role = roleOf(itemAt(event.position().toPoint()));
    const size_t row = draggedRow(event);
    return event.mimeData()->hasFormat(pieceMimeType) && row < m_intake.rows().size() && m_intake.suits(row, role)
               ? role
               : Role();
}

void RoleList::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(pieceMimeType));
    if (event->isAccepted())
        setState(DraggingState);
}

void RoleList::dragMoveEvent(QDragMoveEvent *event)
{
    // It scrolls at the edges, and opens what is held over.
    QTreeWidget::dragMoveEvent(event);
    event->setAccepted(bool(targetOf(*event)));
    if (event->isAccepted())
        setCurrentItem(itemAt(event->position().toPoint()));
}

void RoleList::dropEvent(QDropEvent *event)
{
    stopAutoScroll();
    setState(NoState);
    if (const Role role = targetOf(*event)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        emit dropped(draggedRow(*event), role);
    }
}

} // namespace rw
