#include "qml/stage/part_view.h"

namespace rw {
namespace {

static_assert(int(PartView::Bonus) == int(PartKind::Bonus),
              "QML needs its own copy of PartKind; add a new kind to both");

Properties withoutPlace(Properties properties)
{
    for (const char *key : {"x", "y", "width", "height", "rotation", "opacity"})
        properties.erase(key);
    return properties;
}

} // namespace

PartView::PartView(Part part, std::shared_ptr<const Art> art, int layer, QObject *parent)
    : QObject(parent)
    , m_part(std::move(part))
    , m_art(std::move(art))
    , m_layer(layer)
{
}

bool PartView::canBecome(const Part &other) const
{
    return other.id == m_part.id && other.kind == m_part.kind;
}

void PartView::update(Part part, std::shared_ptr<const Art> art, int layer, bool artChanged)
{
    m_art = std::move(art);
    const bool changed = part != m_part;
    const bool styleChanged =
        artChanged || (changed && withoutPlace(part.properties) != withoutPlace(m_part.properties));
    m_part = std::move(part);
    if (std::exchange(m_layer, layer) != layer || changed)
        emit moved();
    if (styleChanged)
        emit restyled();
}

void PartView::setStatus(const PartStatus &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void PartView::setOnScreen(bool on)
{
    if (std::exchange(m_onScreen, on) != on)
        emit statusChanged();
}

Lettering PartView::lettering() const
{
    const std::string align = text("align");
    return {m_art->font(text("font")),
            colour("text_colour"),
            colour("outline"),
            number("outline_width"),
            number("font_size"),
            align == "left" ? Qt::AlignLeft : align == "right" ? Qt::AlignRight : Qt::AlignHCenter};
}

} // namespace rw
