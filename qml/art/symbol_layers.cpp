#include "qml/art/symbol_layers.h"

#include "qml/art/picture_effect.h"

#include <QPainter>

namespace rw {
namespace {

class LayerPainter
{
public:
    LayerPainter(const Art &art, const std::vector<Animated> &layers, const std::vector<Pose> &poses, const QRectF &box)
        : m_art(art)
        , m_layers(layers)
        , m_poses(poses)
        , m_box{box.x(), box.y(), box.width(), box.height()}
    {
    }

    void draw(QPainter &painter, bool behind) const
    {
        for (size_t index = 0; index < m_layers.size(); ++index) {
            const Properties &layer = m_layers[index].properties;
            const auto [transform, opacity] = motionOf(index, m_layers.size());
            if (layer.flag("behind") != behind || layer.text("image").empty() || opacity <= 0)
                continue;
            const Rect rect = rectOf(layer);
            const Affine whole = Affine::of({.rotation = layer.number("rotation")}, rect.centre(), {}).then(transform);
            const QImage picture = m_art.sheetPicture(layer, poseOf(index).frame,
                                                      toQRect(rect).size().toSize().expandedTo({1, 1}), Fit::Contain);
            // The slightest turn keeps QPainter from snapping a small movement to whole pixels.
            const double nudge = whole.onlyMoves() && whole != Affine() ? 1e-4 : 0;
            painter.setTransform({whole.a, whole.b + nudge, whole.c, whole.d, whole.dx, whole.dy});
            painter.setOpacity(opacity * layer.number("opacity", 1));
            painter.drawImage(QPointF(rect.x, rect.y), withEffect(picture, effectOf(poseOf(index), m_art)));
        }
        painter.resetTransform();
        painter.setOpacity(1);
    }

private:
    Pose poseOf(size_t index) const { return index < m_poses.size() ? m_poses[index] : Pose(); }

    Rect rectOf(const Properties &layer) const
    {
        return m_box.share(layer.number("x") / 100, layer.number("y") / 100, layer.number("width", 100) / 100,
                           layer.number("height", 100) / 100);
    }

    /// With its opacity. `generations` ends a circle of parents.
    std::pair<Affine, double> motionOf(size_t index, size_t generations) const
    {
        const Properties &layer = m_layers[index].properties;
        const Pose pose = poseOf(index);
        const Rect pivot = rectOf(layer).share(layer.number("pivot_x", 0.5), layer.number("pivot_y", 0.5), 0, 0);
        const Affine own = Affine::of(pose, {pivot.x, pivot.y}, {m_box.width / 100, m_box.height / 100});
        const double opacity = pose.opacity * (layer.text("appears") == "with_clips" ? pose.presence : 1);
        const auto parent = std::ranges::find(m_layers, layer.text("parent"), &Animated::id);
        if (parent == m_layers.end() || generations == 0)
            return {own, opacity};
        const auto [outer, outerOpacity] = motionOf(size_t(parent - m_layers.begin()), generations - 1);
        return {own.then(outer), opacity * outerOpacity};
    }

    const Art &m_art;
    const std::vector<Animated> &m_layers;
    const std::vector<Pose> &m_poses;
    Rect m_box;
};

} // namespace

QRectF symbolPictureBox(const Art &art, const std::string &id, const QRectF &box)
{
    const auto look = art.theme().symbols.find(id);
    const QSizeF natural = look == art.theme().symbols.end()
                               ? QSize()
                               : art.cache().naturalSize(art.theme().file(look->second.properties.text("image")));
    QRectF fitted({}, (natural.isEmpty() ? QSizeF(1, 1) : natural).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

QImage layeredSymbol(const Art &art, const std::string &id, QSize pixels, const QRect &box, const QImage &own,
                     const std::vector<Pose> &poses)
{
    const LayerPainter layers(art, art.theme().symbols.at(id).layers, poses, symbolPictureBox(art, id, box));
    QImage image = blankImage(pixels);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    layers.draw(painter, true);
    painter.drawImage(box.topLeft(), own);
    layers.draw(painter, false);
    painter.end();
    return image;
}

} // namespace rw
