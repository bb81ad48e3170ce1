#include "editor/widgets/message_list.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace rw {
namespace {

/// QListView measures an item at one width and paints it at another, which can cost its last line.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QListView *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem painted = option;
        painted.rect = QRect(0, 0, m_list->viewport()->width() - 2 * m_list->spacing(), 1);
        return {painted.rect.width(), QStyledItemDelegate::sizeHint(painted, index).height()};
    }

private:
    QListView *m_list;
};

} // namespace

QListWidget *messageList(const char *name)
{
    auto *list = new QListWidget;
    list->setObjectName(name);
    list->setItemDelegate(new WrappingDelegate(list));
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace rw
