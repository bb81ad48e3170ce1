// The theme's stage is moved and scaled so that its reels lie on the engine's, and then cut into the engine's layers.

#include "editor/exchange/luanti/part_painter.h"
#include "editor/exchange/luanti/texture_set.h"
#include "qml/art/symbol_fit.h"
#include "qml/art/words.h"
#include "qml/reels/line_overlay.h"

namespace rw {
namespace {

constexpr int upperHeight = LuantiGeometry::upperHeight;
constexpr int windowHeight = upperHeight + LuantiGeometry::lowerHeight;

class StagePainter
{
public:
    explicit StagePainter(TextureSet &set)
        : m_set(set)
        , m_geometry(set.geometry)
        , m_reel(set.part("reel-0"))
        , m_upper(0, 0, m_geometry.width, upperHeight)
    {
        const int last = set.machine.reelCount() - 1;
        const QRectF first = m_reel.rect();
        const double span = set.part(QString("reel-%1").arg(last)).rect().center().x() - first.center().x();
        for (const PartView *part : set.look.parts()) {
            if (part->kind() == PartView::Reel)
                m_reels |= part->rect();
        }
        const double across = span > 1 ? last * m_geometry.reelPitch() / span : m_geometry.cellWidth / first.width();
        const double down = m_geometry.reel(0).height / m_reels.height();
        m_toWindow = QTransform(across, 0, 0, down, m_geometry.reel(0).centre().x - across * first.center().x(),
                                m_geometry.reel(0).y - down * m_reels.top());
    }

    QImage run()
    {
        const QImage back = layer(true), front = layer(false);
        m_set.add("behind_reels", back.copy(m_upper));
        m_set.add("overlay_upper", front.copy(m_upper));
        const QImage lower = lowerSection(back, front);
        m_set.add("overlay_lower", lower);
        addBezel();

        const QImage drum = reelLayer(Plate::Drum), shadow = reelLayer(Plate::DrumShadow), stopped = strip(0);
        m_set.add("reel_background", drum);
        m_set.add("reel_shadow", shadow);
        m_set.add("reel_symbols_stopped", stopped);
        int blur = 0;
        for (const std::string speed : {"slow", "medium", "fast"})
            m_set.add("reel_symbols_" + speed, strip(++blur));
        addLights();
        for (int line = 0; line < std::ssize(m_set.machine.lines); ++line)
            m_set.add("overlay_line_" + std::to_string(line + 1), lineOverlay(line));

        Sketch window(back.size());
        window.painter.drawImage(0, 0, back);
        const auto eachReel = [&](const auto &paint) {
            for (int reel = 0; reel < m_set.machine.reelCount(); ++reel)
                paint(toQRect(m_geometry.reel(reel)), reel);
        };
        eachReel([&](const QRectF &box, int /*reel*/) { window.painter.drawImage(box, drum); });
        Sketch empty(m_upper.size());
        empty.painter.drawImage(0, 0, window.image);
        empty.painter.drawImage(0, 0, front);
        m_set.add("paytable_lines_bg", empty.finish());
        eachReel([&](const QRectF &box, int reel) {
            const int stop = reel * 5 % int(m_set.machine.strip.size());
            window.painter.drawImage(box, stopped, QRectF({0.0, double(stop * m_geometry.cellHeight)}, box.size()));
            window.painter.drawImage(box, shadow);
        });
        window.painter.drawImage(0, 0, front);
        window.painter.drawImage(0, upperHeight, lower);
        return window.finish();
    }

private:
    /// A picture or text that is there during paid spins, and is not one of the controls.
    static bool isScenery(const PartView &part)
    {
        const std::string screen = part.text("screen");
        return (part.kind() == PartView::Image || part.kind() == PartView::Text) && part.part().parent.empty()
               && part.partId() != "deck" && part.partId() != "message" && !part.part().properties.flag("hidden")
               && (screen == "always" || screen == "game");
    }

    void paintScenery(QPainter &painter, PartView &part) const
    {
        const QRectF placed = m_toWindow.mapRect(toQRect(part.part().bounds()));
        const bool isWhole = QRectF(0, 0, m_geometry.width, windowHeight).adjusted(-8, -8, 8, 8).contains(placed);
        QRectF box = part.rect();
        painter.save();
        if (part.partId() == "title" && (!isWhole || placed.bottom() > upperHeight)) {
            // The engine leaves one unit above the reels, and the title is fitted into that.
            const double scale = std::min((LuantiGeometry::unit - 12) / box.height(), m_geometry.width / box.width());
            painter.translate(m_geometry.width / 2.0, (LuantiGeometry::unit - 8) / 2.0);
            painter.scale(scale, scale);
        } else if (isWhole || part.rect().intersects(m_reels)) {
            painter.setTransform(m_toWindow);
            painter.translate(box.center());
            painter.rotate(part.rotation());
        } else {
            box = {};
        }
        box.moveCenter({});
        painter.setOpacity(part.opacity());
        paintPlate(painter, box, part);
        if (part.kind() == PartView::Text)
            paintCaption(painter, box, part, qs(part.text("text")));
        painter.restore();
    }

    /// The theme's reels may be wider than the engine's, so they are drawn behind those as well.
    void paintDrums(QPainter &painter) const
    {
        painter.save();
        painter.setTransform(m_toWindow);
        for (int reel = 0; reel < m_set.machine.reelCount(); ++reel) {
            const QRectF box = drumBox(reel);
            paintPlate(painter, box, m_reel, Plate::Drum);
            paintPlate(painter, box, m_reel, Plate::DrumShadow);
        }
        painter.restore();
    }

    /// On the theme's stage.
    QRectF drumBox(int reel) const
    {
        const QRectF box = m_toWindow.inverted().mapRect(toQRect(m_geometry.reel(reel)));
        const double spare = std::max(0.0, m_reel.rect().width() - box.width()) / 2;
        return box.adjusted(-spare, 0, spare, 0);
    }

    QImage layer(bool isBack) const
    {
        Sketch sketch({m_geometry.width, windowHeight});
        if (isBack) {
            // For whatever the moved stage leaves bare.
            sketch.image.fill(m_set.look.surround().rgb());
            paintPlate(sketch.painter, sketch.image.rect(), m_set.part("backdrop"));
        }
        std::vector<PartView *> parts = m_set.look.parts();
        std::ranges::sort(parts, {}, &PartView::layer);
        for (PartView *part : parts) {
            if (isScenery(*part) && (part->layer() < m_reel.layer()) == isBack)
                paintScenery(sketch.painter, *part);
        }
        if (isBack)
            paintDrums(sketch.painter);
        return sketch.finish();
    }

    QImage lowerSection(const QImage &back, const QImage &front) const
    {
        Sketch sketch({m_geometry.width, LuantiGeometry::lowerHeight});
        PartView &deck = m_set.part("deck");
        // Scenery that was not drawn to lie behind the controls would cut across them.
        if (std::abs(m_toWindow.mapRect(deck.rect()).top() - upperHeight) > LuantiGeometry::unit / 2.0) {
            sketch.image.fill(m_set.look.art().paletteColour("panel").rgb());
        } else {
            sketch.painter.drawImage(0, -upperHeight, back);
            sketch.painter.drawImage(0, -upperHeight, front);
        }
        if (!deck.part().properties.flag("hidden"))
            paintPlate(sketch.painter, sketch.image.rect(), deck);
        paintPlate(sketch.painter, toQRect(m_geometry.screen().moved(0, -upperHeight)), m_set.part("balance"));
        return sketch.finish();
    }

    void addBezel() const
    {
        Sketch sketch(m_upper.size());
        sketch.painter.setPen(QPen(m_set.look.surround(), 16));
        sketch.painter.drawRect(m_upper);
        sketch.painter.setPen(QPen(m_set.look.accent(), 3));
        sketch.painter.drawRect(m_upper.adjusted(8, 8, -8, -8));
        const QImage bezel = sketch.finish();
        m_set.add("overlay_upper_bezel", bezel);
        // Every machine's voucher screen asks for the bezel by this one name.
        m_set.files["textures/minislots_golden7s_overlay_upper_bezel.png"] = pngBytes(bezel);
    }

    QImage reelLayer(Plate::Guise guise) const
    {
        Sketch sketch({m_geometry.cellWidth, 3 * m_geometry.cellHeight});
        sketch.painter.translate(-m_geometry.reel(0).x, -m_geometry.reel(0).y);
        sketch.painter.setTransform(m_toWindow, true);
        paintPlate(sketch.painter, drumBox(0), m_reel, guise);
        return sketch.finish();
    }

    QImage strip(int blur) const
    {
        const std::vector<std::string> &ids = m_set.machine.strip;
        const QSize cell(m_geometry.cellWidth, m_geometry.cellHeight);
        const double scale = m_reel.symbolScale();
        const double width = m_toWindow.mapRect(drumBox(0)).width() * scale;
        const QSize size = QSizeF(width, cell.height() * scale).toSize().boundedTo(cell).expandedTo({1, 1});
        Sketch sketch({cell.width(), cell.height() * int(ids.size() + 3)});
        for (size_t index = 0; index < ids.size() + 3; ++index) {
            const std::string &id = ids[(index + ids.size() - 1) % ids.size()];
            const QPoint corner((cell.width() - size.width()) / 2,
                                int(index) * cell.height() + (cell.height() - size.height()) / 2);
            const QRect extent = symbolExtent(m_set.look.art(), id, QRect(corner, size)).toRect();
            sketch.painter.drawImage(extent.topLeft(),
                                     m_set.look.art().symbol(id, extent.size().expandedTo({1, 1}), blur));
        }
        return sketch.finish();
    }

    void addLights() const
    {
        const QSize cell(m_geometry.cellWidth, m_geometry.cellHeight);
        Sketch light(cell);
        paintPlate(light.painter, light.image.rect(), m_reel, Plate::Underlight);
        const QImage underlight = light.finish();
        for (const std::string row : {"1", "2", "3"})
            m_set.add("reel_underlight_" + row, underlight);

        PartView &highlight = m_set.part("highlight");
        Sketch frame(cell * 4 / 3);
        const QSizeF themed(m_toWindow.mapRect(drumBox(0)).width(), cell.height());
        QRectF box({}, (themed * highlight.boxScale()).boundedTo(frame.image.size()));
        box.moveCenter(QRectF(frame.image.rect()).center());
        paintPlate(frame.painter, box, highlight, Plate::Glowing);
        const QImage framed = frame.finish();
        m_set.add("highlight_scatter", framed);
        m_set.add("highlight_bonus", framed);
    }

    QImage lineOverlay(int line) const
    {
        Sketch sketch(m_upper.size());
        const Art &art = m_set.look.art();
        const PartView *part = m_set.look.part("lines");
        const std::string file = part ? fileInSet(part->text("line_images"), std::to_string(line + 1)) : "";
        if (art.theme().file(file) && m_set.design.lines == m_set.machine.lines) {
            const QRectF box = m_toWindow.mapRect(part->rect());
            sketch.painter.drawImage(box, art.picture(file, pixelSize(sketch.painter, box.size()), Fit::Stretch));
        } else {
            const bool hasColour = part && !part->text("line_colour").empty();
            paintLine(sketch.painter, line, hasColour ? part->colour("line_colour") : lineColour(line),
                      std::max(4.0, (part ? part->number("line_width") : 6) * m_toWindow.m22()));
        }
        return sketch.finish();
    }

    void paintLine(QPainter &painter, int line, const QColor &colour, double thickness) const
    {
        // Lines that start in one row are shown together, so each has its own place in that row.
        constexpr int places = 5;
        const std::vector<Line> &lines = m_set.machine.lines;
        const Line &rows = lines[size_t(line)];
        const int place = int(std::count_if(lines.begin(), lines.begin() + line,
                                            [&](const Line &other) { return other.front() == rows.front(); }))
                          % places;
        const int steps = (place + 1) / 2 * (place % 2 ? -1 : 1);
        const double radius = m_geometry.cellHeight / 12.0;
        QPolygonF points;
        for (int reel = 0; reel < std::ssize(rows); ++reel)
            points << toQRect(m_geometry.cell(reel, rows[size_t(reel)])).center() + QPointF(0, steps * radius * 2.1);
        const QPointF reach(m_geometry.cellWidth / 2.0 + 30, 0);
        points.prepend(points.first() - reach);
        points.append(points.last() + reach);
        for (const auto &[ink, share] : {std::pair(QColor(0, 0, 0, 200), 1.6), std::pair(colour, 1.0)}) {
            painter.setPen(QPen(ink, thickness * share, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(points);
        }
        painter.setPen(QPen(Qt::black, 2));
        painter.setBrush(colour);
        painter.drawEllipse(points.first(), radius, radius);
        drawLettering(painter, QRectF(points.first() - QPointF(radius, radius) * 0.75, QSizeF(radius, radius) * 1.5),
                      QString::number(line + 1), {m_set.look.art().font({}), Qt::black});
    }

    TextureSet &m_set;
    const LuantiGeometry &m_geometry;
    PartView &m_reel;
    QRect m_upper;
    /// Around all of the theme's reels.
    QRectF m_reels;
    QTransform m_toWindow;
};

} // namespace

QImage addStageTextures(TextureSet &set)
{
    return StagePainter(set).run();
}

} // namespace rw
