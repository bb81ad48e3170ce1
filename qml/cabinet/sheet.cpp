#include "qml/cabinet/sheet.h"

namespace rw {
namespace {

QVariantList listOf(const std::vector<SheetButton> &buttons)
{
    QVariantList list;
    for (const SheetButton &button : buttons) {
        list << QVariantMap{{"id", button.id},           {"caption", button.caption}, {"detail", button.detail},
                            {"enabled", button.enabled}, {"on", button.on},           {"money", int(button.money)}};
    }
    return list;
}

} // namespace

const SheetButton *Sheet::find(const QString &id) const
{
    for (const std::vector<SheetButton> *buttons : {&entries, &actions}) {
        if (const auto found = std::ranges::find(*buttons, id, &SheetButton::id); found != buttons->end())
            return &*found;
    }
    return nullptr;
}

QVariantMap Sheet::forQml() const
{
    return {{"rows", QVariantList(rows.begin(), rows.end())},
            {"rowsAcross", rowsAcross},
            {"entries", listOf(entries)},
            {"entriesAcross", entriesAcross},
            {"note", note},
            {"actions", listOf(actions)}};
}

} // namespace rw
