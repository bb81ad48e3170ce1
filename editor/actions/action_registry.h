#pragma once

#include <QAction>

namespace rw {

/// Every command under a stable id, so that it can be searched for and given another shortcut.
class ActionRegistry
{
public:
    /// The actions become children of `window`, and their ids their object names.
    explicit ActionRegistry(QWidget &window);

    QAction *add(const QString &id, const QString &iconName, const QString &text, const QKeySequence &shortcut,
                 const std::function<void()> &act);
    QAction *addToggle(const QString &id, const QString &iconName, const QString &text, const QKeySequence &shortcut,
                       const std::function<void(bool)> &act);

    QAction *operator[](const QString &id) const;
    const QList<QAction *> &all() const { return m_actions; }

    /// Saved at once.
    void setShortcut(QAction *action, const QKeySequence &shortcut);
    void resetShortcuts();

private:
    QWidget &m_window;
    QList<QAction *> m_actions;
    QHash<QAction *, QKeySequence> m_defaults;
};

/// Its text without the marks for a menu.
QString plainText(const QAction &action);

} // namespace rw
