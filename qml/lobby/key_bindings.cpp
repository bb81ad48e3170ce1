#include "qml/lobby/key_bindings.h"

#include <QKeySequence>
#include <QSet>
#include <QSettings>

namespace rw {
namespace {

constexpr auto keysGroup = "player/keys";
constexpr int slotCount = 2;

bool isBindable(int key)
{
    static const QSet<int> refused{Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Escape,   Qt::Key_Backspace, Qt::Key_Enter,
                                   Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,      Qt::Key_AltGr,     Qt::Key_Meta,
                                   Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_CapsLock, Qt::Key_NumLock};
    const bool isKey = key < Qt::Key_Escape ? key > 0 && QChar::isPrint(char32_t(key)) : key < Qt::Key_unknown;
    return isKey && !refused.contains(key);
}

QString keyName(int key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString labelOf(const QString &action)
{
    const std::vector<KeyAction> actions = keyActions();
    const auto found = std::ranges::find(actions, action, &KeyAction::id);
    return found == actions.end() ? action : found->label;
}

/// From Qt::Key values with spaces between.
std::optional<QList<int>> parsedKeys(const QVariant &saved)
{
    QList<int> keys;
    for (const QString &word : saved.toString().split(' ', Qt::SkipEmptyParts))
        keys << word.toInt();
    if (saved.typeId() != QMetaType::QString || keys.size() > slotCount || !std::ranges::all_of(keys, isBindable))
        return {};
    return keys;
}

} // namespace

KeyBindings::KeyBindings(QObject *parent)
    : QObject(parent)
{
    QSettings settings;
    settings.beginGroup(keysGroup);
    QList<int> used;
    for (const KeyAction &action : keyActions()) {
        if (const auto keys = parsedKeys(settings.value(action.id)))
            m_bound.keys[action.id] = *keys;
        used << m_bound.keysOf(action.id);
    }
    if (QSet<int>(used.begin(), used.end()).size() != used.size())
        m_bound.keys.clear();
}

QVariantList KeyBindings::actions() const
{
    QVariantList list;
    for (const KeyAction &action : keyActions()) {
        QStringList names;
        for (const int key : m_bound.keysOf(action.id))
            names << keyName(key);
        names.resize(slotCount);
        list << QVariantMap{{"id", action.id}, {"label", action.label}, {"keys", names}};
    }
    return list;
}

bool KeyBindings::bind(const QString &action, int slot, int key)
{
    if (key == Qt::Key_Enter)
        key = Qt::Key_Return;
    if (!isBindable(key))
        return false;
    m_request = {action, slot, key};
    if (const QString owner = actionOf(key); owner.isEmpty())
        grant(false);
    else if (owner == action)
        keepKeys();
    else
        emit changed();
    return true;
}

void KeyBindings::clear(const QString &action, int slot)
{
    QList<int> keys = m_bound.keysOf(action);
    keys.removeOne(keys.value(slot));
    m_bound.keys[action] = keys;
    save();
}

void KeyBindings::reset()
{
    m_bound.keys.clear();
    save();
}

QString KeyBindings::conflict() const
{
    if (!m_request)
        return {};
    return tr("%1 is already the key for “%2”. Use it for “%3” instead?")
        .arg(keyName(m_request->key), labelOf(actionOf(m_request->key)), labelOf(m_request->action));
}

bool KeyBindings::canSwap() const
{
    return m_request && m_request->slot < m_bound.keysOf(m_request->action).size();
}

void KeyBindings::keepKeys()
{
    m_request.reset();
    emit changed();
}

void KeyBindings::grant(bool swap)
{
    if (!m_request)
        return;
    const auto [action, slot, key] = *m_request;
    QList<int> keys = m_bound.keysOf(action);
    if (const QString owner = actionOf(key); !owner.isEmpty()) {
        QList<int> theirs = m_bound.keysOf(owner);
        if (swap && canSwap())
            theirs[theirs.indexOf(key)] = keys[slot];
        theirs.removeOne(key);
        m_bound.keys[owner] = theirs;
    }
    if (slot < keys.size())
        keys[slot] = key;
    else
        keys << key;
    m_bound.keys[action] = keys;
    save();
}

void KeyBindings::save()
{
    QSettings settings;
    settings.remove(keysGroup);
    settings.beginGroup(keysGroup);
    for (const auto &[action, keys] : m_bound.keys) {
        QStringList words;
        for (const int key : keys)
            words << QString::number(key);
        settings.setValue(action, words.join(' '));
    }
    m_request.reset();
    emit changed();
}

} // namespace rw
