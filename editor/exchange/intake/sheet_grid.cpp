#include "editor/exchange/intake/sheet_grid.h"

#include "editor/exchange/intake/path_words.h"
#include "qml/art/part_picture.h"

namespace rw {
namespace {

/// The most even bands into which clear lines cut `isDrawn`, with something drawn in each.
int bandsIn(const std::vector<bool> &isDrawn)
{
    const int length = int(isDrawn.size());
    for (int count = std::min(SheetGrid::mostCellsASide, length / 8); count > 1; --count) {
        bool fits = true;
        for (int band = 0; band < count && fits; ++band) {
            const auto begin = isDrawn.begin() + band * length / count,
                       end = isDrawn.begin() + (band + 1) * length / count;
            fits = (band == 0 || !*begin || !*(begin - 1)) && std::find(begin, end, true) != end;
        }
        if (fits)
            return count;
    }
    return 1;
}

QSize countsByGutters(const QImage &sheet)
{
    const QImage image = sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    std::vector<bool> columns(size_t(image.width())), rows(size_t(image.height()));
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(row[x]) > 32)
                columns[size_t(x)] = rows[size_t(y)] = true;
        }
    }
    return {bandsIn(columns), bandsIn(rows)};
}

QSize countsOf(const QImage &sheet, const PathWords &wording)
{
    const QSize size = sheet.size();
    const auto oblongness = [&](QSize counts) {
        return std::abs(std::log(double(size.width()) * counts.height() / size.height() / counts.width()));
    };
    const int padding = wording.padding.value_or(0);
    for (const QSize named : wording.dimensions) {
        if (named.isEmpty() || named == size)
            continue;
        // Some write the rows first.
        if (std::max(named.width(), named.height()) < 16)
            return oblongness(named.transposed()) < 0.05 ? named.transposed() : named;
        if (named.width() <= size.width() && named.height() <= size.height())
            return {(size.width() + padding) / (named.width() + padding),
                    (size.height() + padding) / (named.height() + padding)};
    }
    const QSize strip(std::max(1, qRound(double(size.width()) / size.height())),
                      std::max(1, qRound(double(size.height()) / size.width())));
    const QSize found = countsByGutters(sheet);
    if (const int count = wording.frameCount.value_or(0); count > 1 && std::min(found.width(), found.height()) == 1)
        return size.width() >= size.height() ? QSize(count, 1) : QSize(1, count);
    const bool isStrip =
        strip != QSize(1, 1) && oblongness(strip) < 0.001 && std::min(found.width(), found.height()) == 1;
    return found == QSize(1, 1) || isStrip ? strip : found;
}

} // namespace

QSize SheetGrid::cellOn(QSize sheet) const
{
    return {(sheet.width() - 2 * margin - (columns - 1) * padding) / columns,
            (sheet.height() - 2 * margin - (rows - 1) * padding) / rows};
}

SheetGrid guessGrid(const QImage &sheet, const QString &name)
{
    constexpr int widestGap = 16;
    if (sheet.isNull())
        return {};
    const PathWords wording(withoutEnding(name));
    const QSize counts =
        countsOf(sheet, wording).expandedTo({1, 1}).boundedTo({SheetGrid::mostCellsASide, SheetGrid::mostCellsASide});
    // The narrowest gaps that leave no pixel over.
    SheetGrid best{counts.width(), counts.height(), wording.margin.value_or(0), wording.padding.value_or(0)};
    int least = INT_MAX;
    for (int padding = best.padding, last = wording.padding.value_or(widestGap); padding <= last; ++padding) {
        for (int margin = wording.margin.value_or(0); margin <= wording.margin.value_or(widestGap); ++margin) {
            const SheetGrid grid{counts.width(), counts.height(), margin, padding};
            const QSize cell = grid.cellOn(sheet.size());
            const QSize filled(grid.columns * (cell.width() + padding) - padding + 2 * margin,
                               grid.rows * (cell.height() + padding) - padding + 2 * margin);
            if (!cell.isEmpty() && filled == sheet.size() && margin + padding < least) {
                least = margin + padding;
                best = grid;
            }
        }
    }
    return best;
}

std::vector<Frame> framesOf(const QImage &sheet, const SheetGrid &grid, const Frame &like)
{
    const QSize cell = grid.cellOn(sheet.size());
    std::vector<Frame> frames;
    for (int index = 0; index < grid.columns * grid.rows && !cell.isEmpty(); ++index) {
        const QRect area({grid.margin + index % grid.columns * (cell.width() + grid.padding),
                          grid.margin + index / grid.columns * (cell.height() + grid.padding)},
                         cell);
        if (!inkedArea(sheet, area).isEmpty())
            frames.emplace_back(like).rect = {area.x(), area.y(), area.width(), area.height()};
    }
    return frames;
}

} // namespace rw
