// The imported theme's help pages and cabinet screens.

#include "core/interchange/minislots/help_markup.h"
#include "core/theme/layout.h"
#include "editor/exchange/minislots_import/mod_stage.h"

namespace rw::minislots {
namespace {

using namespace std::string_literals;

/// The engine's help window in the geometry's units, and 0.4 more at the foot for the page's buttons. Its origin lies a
/// little inside its background.
constexpr Rect helpWindow{-0.175, -0.2, 13.75, 13.1};

/// Fits the help window to the stage.
struct PageScale {
    double across = 1;
    double down = 1;

    double x(double units) const { return std::round((units - helpWindow.x) * across); }
    double y(double units) const { return std::round((units - helpWindow.y) * down); }
    double height(double units) const { return std::round(units * down * 10) / 10; }
};

/// Returns whether the page has text to place.
bool fillPage(Properties &page, const std::optional<std::string> &markup, bool hasPicture)
{
    if (markup)
        page.overlay({{"content", "custom"s}, {"markup", *markup}});
    else if (hasPicture)
        page["content"] = "none"s;
    return markup.has_value();
}

} // namespace

void layOutPages(Theme &theme, const Definition &definition, ModTextures &textures, Notes &notes)
{
    const Properties stage = theme.complete(Section::Stage);
    const Rect whole{0, 0, stage.number("width"), stage.number("height")};
    const PageScale scale{whole.width / helpWindow.width, whole.height / helpWindow.height};
    const auto measure = [&](const char *key, double fallback) { return definition.measure(key, fallback); };

    Properties &table = theme.part("paytable").properties;
    table = placeOf(whole);
    if (fillPage(table, payTableMarkup(definition, notes), textures.use(table, "image", "paytable_bg"))) {
        table.overlay({{"first_column", scale.x(measure("paytable_column1", measure("paytable_posx", 0.5)))},
                       {"second_column", scale.x(measure("paytable_column2", 7))},
                       {"top_margin", scale.y(measure("paytable_posy", 0.5))},
                       {"row_height", scale.height(measure("paytable_lineheight", 0.6))},
                       {"font_size", scale.height(measure("paytable_textheight", 0.4) * 1.15)}});
    }

    Properties &lines = theme.part("paylines").properties;
    lines = placeOf(whole);
    // Mods from before the pay lines page have its background, but nothing on it.
    const bool hasOwnPicture = textures.use(lines, "image", "payline_bg") && textures.has("button_show_paylines");
    if (fillPage(lines, payLinesMarkup(definition, notes), hasOwnPicture)) {
        lines.overlay({{"first_column", scale.x(measure("paylines_column1", 1))},
                       {"second_column", scale.x(measure("paylines_column2", 7))},
                       {"top_margin", scale.y(measure("paylines_posy", 1))},
                       {"row_height", scale.height(measure("paylines_lineheight", 0.6))},
                       {"font_size", scale.height(measure("paylines_textheight", 0.4) * 1.15)},
                       {"diagram_width", std::round(measure("paylines_sizex", 4) * scale.across)},
                       {"diagram_height", scale.height(measure("paylines_sizey", 3))},
                       {"diagram_gap", scale.height(measure("paylines_img_padding", 0.25))}});
        textures.use(lines, "diagram_image", "paytable_lines_bg");
    }

    const Properties upper = placeOf({0, 0, whole.width, theme.part("backdrop").properties.number("height")});
    for (const auto &[id, name] : cabinetScreens())
        theme.part(id).properties = upper;
    // The picture is drawn for the slots of a Luanti inventory, which this screen does not have.
    textures.useDimmed(theme.part("cash").properties, "image", "cash_slot_screen_background");
    if (textures.has("overlay_upper_bezel")) {
        PartLook &bezel = theme.part("voucher-bezel");
        bezel.addedKind = PartKind::Image;
        bezel.properties = upper;
        bezel.properties["screen"] = "voucher"s;
        textures.use(bezel.properties, "image", "overlay_upper_bezel");
        theme.part("voucher").properties.overlay({{"fill", "#00004c"s}, {"border", ""s}, {"radius", 0.0}});
    }
}

} // namespace rw::minislots
