#pragma once

#include "qml/help/help_book.h"

namespace rw {

/// Draws one help page, in the coordinates of its part.
class PagePainter
{
public:
    PagePainter(QPainter &painter, const PartView &part, const Look &look, const Session &session);
    void draw(const HelpPage &page);

private:
    void drawContent(std::monostate /*nothing*/) {}
    void drawContent(const CardGrid &grid);
    void drawContent(const std::vector<TextRow> &rows);
    void drawContent(const LineGrid &grid);
    void drawContent(const std::vector<MarkupLine> &lines);

    /// White, or on a light page its ink, at that opacity out of 255.
    QColor wash(int alpha) const;
    QColor colourOfLine(int line) const;
    void drawPlate(const QRectF &rect);
    void drawSymbol(const QRectF &rect, const std::string &id);
    void drawSymbolSet(const QRectF &rect, const SymbolSet &set);
    void drawCard(const QRectF &rect, const PayCard &card);
    /// The window with lines `first` to `last`, counted from 0, on it.
    void drawWindow(const QRectF &rect, int first, int last);
    void drawMarkupLine(const QRectF &rect, const MarkupLine &line);
    /// For a page whose theme gives its rows and columns their places.
    void drawPlaced(const std::vector<MarkupLine> &lines);
    void drawDiagram(const QRectF &rect, int first, int last);
    bool isPlaced() const { return m_part.number("row_height") > 0; }

    QPainter &m_painter;
    const PartView &m_part;
    /// The part that draws the pay lines on the stage, or null.
    const PartView *m_lines;
    const Machine &m_machine;
    int m_linesInPlay;
    PageMeasures m_measures;
    Lettering m_plain;
    Lettering m_accent;
};

} // namespace rw
