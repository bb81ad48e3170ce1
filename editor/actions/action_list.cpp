#include "editor/actions/action_list.h"

#include "editor/widgets/form.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rw {

ActionList::ActionList(QWidget *parent, ActionRegistry &registry, bool onlyEnabled)
    : QDialog(parent)
    , m_registry(registry)
    , m_onlyEnabled(onlyEnabled)
    , m_filter(new QLineEdit)
    , m_list(new QTreeWidget)
{
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Type part of a command's name"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setMinimumSize(460, 340);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_filter);
    column->addWidget(m_list);
    connect(m_filter, &QLineEdit::textChanged, this, &ActionList::refill);
    refill();
}

QAction *ActionList::current() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(0, Qt::UserRole).value<QAction *>() : nullptr;
}

void ActionList::refill()
{
    const QAction *selected = sender() == m_filter ? nullptr : current();
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (QAction *action : m_registry.all()) {
        const QString name = plainText(*action);
        if ((m_onlyEnabled && !action->isEnabled()) || !std::ranges::all_of(words, [&](const QString &word) {
                return name.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        auto *item = new QTreeWidgetItem(m_list, {name, action->shortcut().toString(QKeySequence::NativeText)});
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        item->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        if (action == selected || !m_list->currentItem())
            m_list->setCurrentItem(item);
    }
}

void ActionList::keyPressEvent(QKeyEvent *event)
{
    const int step = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (QTreeWidgetItem *next = m_list->topLevelItem(m_list->currentIndex().row() + step); next && step != 0)
        m_list->setCurrentItem(next);
    else
        QDialog::keyPressEvent(event);
}

ActionSearch::ActionSearch(QWidget *parent, ActionRegistry &registry)
    : ActionList(parent, registry, true)
{
    setWindowTitle(tr("Search commands"));
    connect(findChild<QLineEdit *>("filter"), &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(&list(), &QTreeWidget::itemActivated, this, &QDialog::accept);
}

void ActionSearch::run()
{
    if (exec() == Accepted && current())
        current()->trigger();
}

ShortcutsDialog::ShortcutsDialog(QWidget *parent, ActionRegistry &registry)
    : ActionList(parent, registry, false)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    auto *keys = new QKeySequenceEdit;
    QLabel *outcome = hintLabel(tr("Select a command, click the field and press its new keys."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    connect(
        keys, &QKeySequenceEdit::keySequenceChanged, this,
        [this, keys, outcome](const QKeySequence &pressed) {
            if (!pressed.isEmpty() && current())
                outcome->setText(assign(QKeySequence(pressed[0])));
            keys->clear();
        },
        Qt::QueuedConnection);
    connect(buttons->addButton(tr("No shortcut"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, outcome] {
                if (current())
                    outcome->setText(assign({}));
            });
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        this->registry().resetShortcuts();
        refill();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(keys);
    layout()->addWidget(outcome);
    layout()->addWidget(buttons);
}

QString ShortcutsDialog::assign(const QKeySequence &shortcut)
{
    QString outcome = tr("Changed the shortcut of “%1”.").arg(plainText(*current()));
    for (QAction *other : registry().all()) {
        if (other != current() && !shortcut.isEmpty() && other->shortcut() == shortcut) {
            registry().setShortcut(other, {});
            outcome = tr("%1 was taken from “%2”.").arg(shortcut.toString(QKeySequence::NativeText), plainText(*other));
        }
    }
    registry().setShortcut(current(), shortcut);
    refill();
    return outcome;
}

} // namespace rw
