#pragma once

#include "core/interchange/luanti/luanti_fit.h"
#include "core/interchange/luanti/luanti_geometry.h"
#include "core/theme/layout.h"

namespace rw {

/// The two help pages in the engine's notation, with sizes in its units that make them fit.
struct LuantiHelp {
    static constexpr double top = 0.45;
    static constexpr double leftColumn = 0.55;
    static constexpr double rightColumn = 6.85;
    static constexpr double payLinesText = 0.36;
    static constexpr double payLinesLine = 0.5;
    static constexpr double payLinesPadding = 0.2;

    /// Each line is pieces of text and "@symbol"; a line of "@wrap" alone starts the second column.
    /// Empty leaves the page to its picture.
    std::vector<std::vector<std::string>> payTable;
    double lineHeight = 0;
    double textHeight = 0;

    /// Text, "@first last" for a picture of lines, or "@wrap".
    std::vector<std::string> payLines;
    double pictureWidth = 0;
    double pictureHeight = 0;
};

/// The theme's own pages where it has them and the engine pays as they say; otherwise pages written from the
/// engine's pays. Those are in English, like the engine's other screens.
LuantiHelp luantiHelp(const Machine &design, const LuantiFit &fit, const Layout &layout,
                      const LuantiGeometry &geometry);

} // namespace rw
