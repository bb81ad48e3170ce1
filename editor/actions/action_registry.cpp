#include "editor/actions/action_registry.h"

#include "editor/widgets/appearance.h"
#include "editor/widgets/typing.h"

#include <QSettings>
#include <QWidget>

namespace rw {
namespace {

QString settingsKey(const QAction &action)
{
    return "shortcuts/" + action.objectName();
}

void applyShortcut(QAction &action, const QKeySequence &shortcut)
{
    action.setShortcut(shortcut);
    action.setToolTip(shortcut.isEmpty()
                          ? plainText(action)
                          : QString("%1 (%2)").arg(plainText(action), shortcut.toString(QKeySequence::NativeText)));
}

} // namespace

QString plainText(const QAction &action)
{
    return action.text().remove('&').remove("…");
}

ActionRegistry::ActionRegistry(QWidget &window)
    : m_window(window)
{
}

QAction *ActionRegistry::add(const QString &id, const QString &iconName, const QString &text,
                             const QKeySequence &shortcut, const std::function<void()> &act)
{
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, &m_window);
    action->setObjectName(id);
    applyShortcut(*action, QKeySequence(QSettings().value(settingsKey(*action), shortcut.toString()).toString()));
    QObject::connect(action, &QAction::triggered, &m_window, &finishTyping);
    if (act)
        QObject::connect(action, &QAction::triggered, &m_window, act);
    m_defaults[action] = shortcut;
    m_actions << action;
    return action;
}

QAction *ActionRegistry::addToggle(const QString &id, const QString &iconName, const QString &text,
                                   const QKeySequence &shortcut, const std::function<void(bool)> &act)
{
    QAction *action = add(id, iconName, text, shortcut, {});
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &m_window, act);
    return action;
}

QAction *ActionRegistry::operator[](const QString &id) const
{
    return *std::ranges::find(m_actions, id, &QObject::objectName);
}

void ActionRegistry::setShortcut(QAction *action, const QKeySequence &shortcut)
{
    applyShortcut(*action, shortcut);
    if (shortcut == m_defaults[action])
        QSettings().remove(settingsKey(*action));
    else
        QSettings().setValue(settingsKey(*action), shortcut.toString());
}

void ActionRegistry::resetShortcuts()
{
    for (QAction *action : std::as_const(m_actions))
        setShortcut(action, m_defaults[action]);
}

} // namespace rw
