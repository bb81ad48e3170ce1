#include "editor/art/layers_panel.h"

#include "core/theme/layouts.h"
#include "editor/art/attachments.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QTextDocument>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

enum LayerColumn { Name, Group, Shown, Lock };

std::string idOf(const QTreeWidgetItem *item)
{
    return item->data(Name, Qt::UserRole).toString().toStdString();
}

QString iconNameFor(PartKind kind)
{
    // In the order of PartKind.
    const QStringList names{"picture", "text",    "strips",   "strips", "bets",    "pointer",   "figures", "lines",
                            "arrange", "figures", "features", "help",   "machine", "particles", "features"};
    return names[int(kind)];
}

} // namespace

LayersPanel::LayersPanel(Document &document)
    : Panel(document)
    , m_tree(new QTreeWidget)
    , m_dropMark(new QWidget(m_tree->viewport()))
{
    addTool("raise", "up", tr("Bring forward"), [this] { shiftSelection(1); });
    addTool("lower", "down", tr("Send backward"), [this] { shiftSelection(-1); });
    addTool(
        "renameLayer", "rename", tr("Rename"), [this] { m_tree->editItem(m_tree->currentItem(), Name); }, Qt::Key_F2);
    addMenuTool("attachLayer", "link", tr("Moves with"), [this](QMenu &menu) { fillParentMenu(menu); });
    m_tree->setObjectName("layers");
    m_tree->setColumnCount(Lock + 1);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(4);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_tree->viewport()->installEventFilter(this);
    m_dropMark->setStyleSheet("border: 2px solid palette(link)");
    m_dropMark->hide();
    column().addWidget(m_tree);

    connect(&document, &Document::changed, this, &LayersPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &LayersPanel::showSelection);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem *item) { m_tree->editItem(item, Name); });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        PartIds ids;
        std::ranges::transform(m_tree->selectedItems(), std::back_inserter(ids), idOf);
        this->document().select(ids);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        this->document().editTheme(tr("Rename a layer"), [item](Theme &theme) {
            theme.part(idOf(item)).properties["name"] = item->text(Name).toStdString();
        });
    });
}

void LayersPanel::refresh()
{
    decltype(m_shown) now;
    for (const Part &part : document().layout().parts) {
        std::string ties = part.properties.text("group");
        if (const Part *parent = document().layout().find(part.properties.text("parent")))
            ties += (ties.empty() ? "→ " : " → ") + parent->name;
        now.emplace_back(part.id, part.name, ties, part.properties.flag("hidden"), part.properties.flag("locked"));
    }
    const auto before = std::exchange(m_shown, now);
    if (before == now)
        return;
    const QSignalBlocker quiet(m_tree);
    if (!std::ranges::equal(before, now, [](const auto &a, const auto &b) { return std::get<0>(a) == std::get<0>(b); }))
        rebuild();
    for (const auto &[id, name, group, hidden, locked] : m_shown) {
        QTreeWidgetItem *item = m_items.at(id);
        item->setText(Name, qs(name));
        // The column is as wide as its longest text, which must leave room for the names.
        item->setText(Group,
                      fontMetrics().elidedText(qs(group), Qt::ElideMiddle, 12 * fontMetrics().averageCharWidth()));
        item->setToolTip(Group, group.empty() ? QString() : Qt::convertFromPlainText(qs(group)));
        item->setData(Name, Qt::ForegroundRole, hidden ? quietColour() : QVariant());
        item->setIcon(Shown, icon(hidden ? "hidden" : "visible"));
        item->setToolTip(Shown, hidden ? tr("Hidden; click to show") : tr("Click to hide"));
        item->setIcon(Lock, locked ? icon("lock") : QIcon(icon("unlock").pixmap(16, QIcon::Disabled)));
        item->setToolTip(Lock, locked ? tr("Locked; click to unlock") : tr("Click to lock"));
    }
    showSelection();
}

void LayersPanel::rebuild()
{
    m_tree->clear();
    m_items.clear();
    for (const bool children : {false, true}) {
        for (const Part &part : document().layout().parts) {
            if (part.parent.empty() == children)
                continue;
            auto *item = m_items[part.id] = new QTreeWidgetItem;
            item->setData(Name, Qt::UserRole, qs(part.id));
            item->setIcon(Name, icon(iconNameFor(part.kind)));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            if (children)
                m_items.at(part.parent)->addChild(item);
            else
                m_tree->insertTopLevelItem(0, item);
        }
    }
}

void LayersPanel::showSelection()
{
    const QSignalBlocker quiet(m_tree);
    const PartIds &selection = document().selection();
    for (const auto &[id, item] : m_items)
        item->setSelected(std::ranges::count(selection, id) > 0);
    if (!selection.empty() && m_items.contains(selection.back()) && !m_tree->hasFocus())
        m_tree->setCurrentItem(m_items.at(selection.back()), Name, QItemSelectionModel::NoUpdate);
}

void LayersPanel::toggle(const std::string &id, const std::string &key, const QString &label)
{
    const bool on = !document().layout().find(id)->properties.flag(key);
    document().editTheme(label, [&](Theme &theme) {
        Properties &own = propertiesFor(theme, document().look(), document().layout(), id, key);
        // What would otherwise be inherited, from a parent or from the main layout, must be overruled.
        if (on || !theme.inherits.empty() || &own != &theme.part(id).properties)
            own[key] = on;
        else
            own.erase(key);
    });
}

void LayersPanel::shiftSelection(int direction)
{
    const QList<QTreeWidgetItem *> selected = m_tree->selectedItems();
    int row = direction > 0 ? m_tree->topLevelItemCount() : -1;
    for (QTreeWidgetItem *item : selected) {
        const int own = m_tree->indexOfTopLevelItem(item->parent() ? item->parent() : item);
        row = direction > 0 ? std::min(row, own) : std::max(row, own);
    }
    if (const QTreeWidgetItem *passed = selected.isEmpty() ? nullptr : m_tree->topLevelItem(row - direction)) {
        const QRect rect = m_tree->visualItemRect(passed);
        dropSelectionAt(direction > 0 ? rect.topLeft() : rect.bottomLeft());
    }
}

void LayersPanel::dropSelectionAt(QPoint point)
{
    // The selection goes just in front of the first layer whose row is below the point.
    int behind = -1;
    for (int row = m_tree->topLevelItemCount() - 1; row >= 0; --row) {
        const QTreeWidgetItem *item = m_tree->topLevelItem(row);
        if (m_tree->visualItemRect(item).center().y() < point.y())
            break;
        const std::vector<Part> &parts = document().layout().parts;
        for (int layer = 0; layer < std::ssize(parts); ++layer)
            behind =
                parts[size_t(layer)].id == idOf(item) || parts[size_t(layer)].parent == idOf(item) ? layer : behind;
    }
    document().arrange(tr("Reorder layers"),
                       [&](Arranger &arranger) { arranger.restack(document().selection(), behind); });
}

void LayersPanel::fillParentMenu(QMenu &menu)
{
    const PartIds ids = document().selection();
    if (ids.empty()) {
        menu.addAction(tr("Nothing selected"))->setEnabled(false);
        return;
    }
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }");
    auto parents = possibleParents(document().layout(), ids);
    // The artist's own come first.
    std::ranges::stable_partition(parents,
                                  [this](const auto &each) { return document().layout().find(each.first)->added; });
    parents.emplace(parents.begin(), "", tr("None").toStdString());
    for (const auto &[id, name] : parents) {
        QAction *action = menu.addAction(qs(name).replace('&', "&&"), this,
                                         [this, ids, chosen = id] { attachParts(document(), ids, chosen); });
        action->setCheckable(true);
        action->setChecked(document().layout().find(ids[0])->properties.text("parent") == id);
    }
}

bool LayersPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!pressed && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const QPoint point = static_cast<QMouseEvent *>(event)->pos();
    const QTreeWidgetItem *item = m_tree->itemAt(point);
    // With Shift, the dragged layers are attached to the one that they are dropped on.
    const bool attaches = item && static_cast<QMouseEvent *>(event)->modifiers() & Qt::ShiftModifier;
    if (pressed && item && m_tree->columnAt(point.x()) >= Shown) {
        const bool lock = m_tree->columnAt(point.x()) == Lock;
        toggle(idOf(item), lock ? "locked" : "hidden",
               lock ? tr("Lock or unlock a layer") : tr("Hide or show a layer"));
        return true;
    }
    if (pressed) {
        m_press = item ? std::optional(point) : std::nullopt;
    } else if (type == QEvent::MouseButtonRelease) {
        m_press.reset();
        if (m_dropMark->isHidden())
            return false;
        m_dropMark->hide();
        if (attaches)
            attachParts(document(), document().selection(), idOf(item));
        else
            dropSelectionAt(point);
    } else if (m_press
               && (!m_dropMark->isHidden()
                   || (point - *m_press).manhattanLength() >= QApplication::startDragDistance())) {
        const QRect rect = m_tree->visualItemRect(item);
        m_dropMark->setGeometry(0,
                                (!item                            ? point.y()
                                 : point.y() <= rect.center().y() ? rect.top()
                                                                  : rect.bottom())
                                    - 1,
                                m_tree->width(), 3);
        if (attaches)
            m_dropMark->setGeometry(0, rect.top(), m_tree->width(), rect.height());
        m_dropMark->show();
    }
    return type == QEvent::MouseMove && m_press;
}

} // namespace rw
