#include "qml/play/preferences.h"

#include <QCoreApplication>

namespace rw {
namespace {

struct Keys {
    Q_DECLARE_TR_FUNCTIONS(Keys)
};

} // namespace

std::vector<KeyAction> keyActions()
{
    return {{"spin", {Control::Spin}, Keys::tr("Spin or stop"), {Qt::Key_Space, Qt::Key_Return}},
            {"bet-more", {Control::BetStep, 1}, Keys::tr("Raise the bet"), {Qt::Key_Up}},
            {"bet-less", {Control::BetStep, -1}, Keys::tr("Lower the bet"), {Qt::Key_Down}},
            {"line-more", {Control::LinesStep, 1}, Keys::tr("More lines"), {Qt::Key_Right}},
            {"line-less", {Control::LinesStep, -1}, Keys::tr("Fewer lines"), {Qt::Key_Left}},
            {"cash-slot", {Control::AddCash}, Keys::tr("Add cash"), {Qt::Key_C}},
            {"cash-out", {Control::CashOut}, Keys::tr("Cash out or quit"), {Qt::Key_X}},
            {"help", {Control::Help}, Keys::tr("Pay table"), {Qt::Key_H, Qt::Key_F1}},
            {"autoplay", {Control::Autoplay}, Keys::tr("Autoplay"), {Qt::Key_A}},
            {"fast", {Control::Fast}, Keys::tr("Fast mode"), {Qt::Key_F}},
            {"recall", {Control::Recall}, Keys::tr("Recall"), {Qt::Key_R}},
            {"scores", {Control::Scores}, Keys::tr("High scores"), {Qt::Key_S}},
            {"admin", {Control::Admin}, Keys::tr("Admin screen"), {Qt::Key_F9}},
            {"options", {Control::Options}, Keys::tr("Options"), {Qt::Key_O}},
            {"mute", {Control::Mute}, Keys::tr("Mute"), {Qt::Key_M}},
            {"full-screen", {Control::FullScreen}, Keys::tr("Full screen"), {Qt::Key_F11}}};
}

QList<int> Preferences::keysOf(const QString &action) const
{
    if (const auto own = keys.find(action); own != keys.end())
        return own->second;
    const std::vector<KeyAction> actions = keyActions();
    const auto found = std::ranges::find(actions, action, &KeyAction::id);
    return found == actions.end() ? QList<int>() : found->usualKeys;
}

QString Preferences::actionOf(int key) const
{
    for (const KeyAction &action : keyActions()) {
        const auto own = keys.find(action.id);
        if ((own == keys.end() ? action.usualKeys : own->second).contains(key == Qt::Key_Enter ? Qt::Key_Return : key))
            return action.id;
    }
    return {};
}

std::optional<Control> Preferences::controlOf(int key) const
{
    if (key == Qt::Key_Escape)
        return Control{Control::Back};
    const std::vector<KeyAction> actions = keyActions();
    const auto found = std::ranges::find(actions, actionOf(key), &KeyAction::id);
    return found == actions.end() ? std::nullopt : std::optional(found->control);
}

} // namespace rw
