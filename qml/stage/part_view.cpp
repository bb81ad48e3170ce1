#include "qml/stage/part_view.h"

#include "qml/stage/look.h"

namespace rw {
namespace {

static_assert(int(PartView::Bonus) == int(PartKind::Bonus),
              "QML needs its own copy of PartKind; add a new kind to both");

constexpr int largestSheet = 4096;

Properties withoutPlace(Properties properties)
{
    for (const char *key : {"x", "y", "width", "height", "rotation", "opacity"})
        properties.erase(key);
    return properties;
}

} // namespace

PartView::PartView(Part part, std::shared_ptr<const Art> art, int layer, QObject *parent)
    : QObject(parent)
    , m_plain(part)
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
    m_plain = std::move(part);
    if (std::exchange(m_layer, layer) != layer)
        emit moved();
    dress(artChanged);
}

void PartView::wear(const Properties &card)
{
    if (std::exchange(m_card, card) != card)
        dress(true);
}

void PartView::dress(bool restyles)
{
    Part part = m_plain;
    for (const auto &[key, value] : m_card) {
        if (findSpec(part.schema(), key))
            part.properties[key] = value;
    }
    if (const double size = m_card.number("size", 1); size != 1) {
        const Rect rect = part.rect();
        const double widest = std::max(rect.width, 0.98 * static_cast<const Look *>(parent())->size().width());
        const double scale = std::min(size, widest / rect.width);
        part.properties.overlay(placeOf(Rect{0, 0, rect.width * scale, rect.height * scale}.centredOn(rect.centre())));
    }
    const bool changed = part != m_part;
    restyles = restyles || (changed && withoutPlace(part.properties) != withoutPlace(m_part.properties));
    m_part = std::move(part);
    if (changed) {
        emit moved();
        emit animated();
    }
    if (restyles)
        emit restyled();
}

void PartView::setMotion(const PartMotion &motion)
{
    if (std::exchange(m_motion, motion) != motion)
        emit animated();
}

QMatrix4x4 PartView::motionMatrix() const
{
    if (m_motion.transform == Affine())
        return {};
    const QPointF corner = fillsStage() ? QPointF() : rect().topLeft();
    return QTransform::fromTranslate(corner.x(), corner.y()) * toQTransform(m_motion.transform)
           * QTransform::fromTranslate(-corner.x(), -corner.y());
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
    Lettering style{m_art->font(text("font")),
                    colour("text_colour"),
                    colour("outline"),
                    number("outline_width"),
                    number("font_size"),
                    align == "left"    ? Qt::AlignLeft
                    : align == "right" ? Qt::AlignRight
                                       : Qt::AlignHCenter,
                    text("text_colour_end").empty() ? QColor() : colour("text_colour_end"),
                    colour("text_shadow"),
                    {number("text_shadow_x"), number("text_shadow_y")}};
    if (const AssetRef sheet = m_art->theme().file(text("glyph_sheet"))) {
        const QSize natural = m_art->cache().naturalSize(sheet);
        const QSize size = natural.scaled(natural.boundedTo({largestSheet, largestSheet}), Qt::KeepAspectRatio);
        style.sheet = GlyphSheet::of(size.isEmpty() ? QImage() : m_art->cache().picture(sheet, size, Fit::Stretch),
                                     QString::fromStdString(text("glyph_characters")), int(number("glyph_columns")));
        style.spacing = number("glyph_spacing");
    }
    return style;
}

bool PartView::isForTouch() const
{
    return static_cast<const Look *>(parent())->isForTouch();
}

bool PartView::isLightPage() const
{
    return (kind() == Page || kind() == Screen) && qGray(textColour().rgb()) < 110;
}

QColor PartView::accent() const
{
    if (!text("accent_colour").empty())
        return colour("accent_colour");
    QColor usual = m_art->paletteColour("accent");
    // The same hue, but dark enough to read.
    while (isLightPage() && qGray(usual.rgb()) > 80)
        usual = usual.darker(115);
    return usual;
}

} // namespace rw
