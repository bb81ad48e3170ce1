#include "editor/mechanics/card_picture.h"

#include <QGuiApplication>
#include <QPainter>

namespace rw {
namespace {

constexpr int cardReels = 5;
constexpr int cardCell = 28;

struct CardScene {
    const char *colour;
    /// Reel by reel, with a word for each cell: "." for any symbol, "@" for the first, or the text of a tile.
    const char *reels;
};

/// In the order of Example.
constexpr CardScene cardScenes[] = {
    {"#e0559b", ". . .|W . .|. . W|. W .|. . ."},      {"#e0559b", ". . .|. W .|. ← .|. ← .|. ← ."},
    {"#e0559b", ". ↘ .|. . W|↘ . .|. W .|W . ."},      {"#8a6bf2", ". ? .|? ? .|. ? ?|. ? .|. . ."},
    {"#2f9fd6", "@ .|. @ . .|@ . .|. . @ . .|. @"},    {"#e8623c", "@ . @|. ×2 .|@ @ .|. . ×5|×3 @ ."},
    {"#e8623c", ". . ×1|. . ×2|. ×3 ↑|. ×4 ↑|×5 ↑ ↑"}, {"#c98a12", "@ @ @|. . .|@ @ @|. . .|@ @ @"},
    {"#22a06b", "2 . .|. . 5|. 20 .|. → .|. Σ ."},     {"#2f9fd6", ". $ .|. → .|. ★ .|. ★ .|. ★ ."},
    {"#2f9fd6", "★ . ★|. . .|. ★ .|. . .|. +¼ ."},     {"#c98a12", ". ♦ .|. ♦ .|. ♦ .|. ♦ .|. ♦ ."}};

void drawCardTile(QPainter &painter, const QRectF &cell, const QString &text, const QColor &colour)
{
    const bool isArrow = QString("←↘↑→").contains(text);
    QLinearGradient shade(cell.topLeft(), cell.bottomLeft());
    shade.setColorAt(0, colour.lighter(125));
    shade.setColorAt(1, colour.darker(125));
    painter.setPen(Qt::NoPen);
    painter.setBrush(isArrow ? QBrush() : QBrush(shade));
    painter.drawRoundedRect(cell, 5, 5);
    painter.setPen(isArrow ? colour.lighter(140) : QColor(Qt::white));
    painter.drawText(cell, Qt::AlignCenter, text);
}

} // namespace

QPixmap cardPicture(const Document &document, Example example)
{
    constexpr int margin = 5;
    const CardScene &scene = cardScenes[size_t(example)];
    const QSize size(cardReels * cardCell + 2 * margin, 3 * cardCell + 2 * margin);
    QPixmap picture(size * qGuiApp->devicePixelRatio());
    picture.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor("#17142b"));
    painter.drawRoundedRect(QRect({}, size), 8, 8);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(14);
    painter.setFont(font);

    const std::vector<std::string> ids = document.machine().spin.symbolIds();
    size_t next = size_t(example);
    for (int reel = 0; const QString &strip : QString(scene.reels).split('|')) {
        const QStringList words = strip.split(' ');
        const double height = 3.0 * cardCell / double(words.size()), side = std::min<double>(cardCell, height) - 2;
        for (int row = 0; const QString &word : words) {
            const QRectF cell(margin + reel * cardCell + 1, margin + row++ * height + 1, cardCell - 2, height - 2);
            if (word != "." && word != "@") {
                drawCardTile(painter, cell, word, QColor(scene.colour));
                continue;
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(word == "@" ? QColor(scene.colour) : QColor("#262145"));
            painter.drawRoundedRect(cell, 4, 4);
            painter.setOpacity(word == "@" ? 1 : 0.4);
            if (!ids.empty())
                painter.drawPixmap(cell.center() - QPointF(side, side) / 2,
                                   document.symbolPixmap(ids[word == "@" ? 0 : (next += 7) % ids.size()], int(side)));
            painter.setOpacity(1);
        }
        ++reel;
    }
    return picture;
}

} // namespace rw
