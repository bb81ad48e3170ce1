#include "core/theme/properties.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"
#include "core/machine/limits.h"
#include "core/theme/bonus_styles.h"

#include <algorithm>
#include <array>
#include <set>

namespace rw {

/// In an anonymous namespace it would hide the other operators of its name from the files that are compiled with it.
static Schema operator+(Schema schema, const Schema &more)
{
    schema.insert(schema.end(), more.begin(), more.end());
    return schema;
}

namespace {

using Type = PropertyType;
using Choices = std::vector<std::pair<std::string, std::string>>;
constexpr double farthest = 16384;

PropertySpec spec(const std::string &key, Type type, const std::string &label, const std::string &fallback = {})
{
    return {key, type, label, {}, fallback};
}

PropertySpec flag(const char *key, const std::string &label)
{
    return {key, Type::Flag, label, {}, false};
}

PropertySpec number(const char *key, const std::string &label, double fallback, double least, double most)
{
    return {key, Type::Number, label, {}, fallback, least, most};
}

PropertySpec length(const char *key, const std::string &label, double fallback, double least, double most = farthest)
{
    return {key, Type::Length, label, {}, fallback, least, most};
}

PropertySpec choice(const char *key, const std::string &label, const Choices &choices)
{
    return {key, Type::Choice, label, {}, choices.front().first, 0, 0, choices};
}

Schema under(const std::string &heading, Schema schema)
{
    for (PropertySpec &each : schema)
        each.heading = heading;
    return schema;
}

Schema layerSchema()
{
    Choices screens{{"always", tr("Always")},     {"game", tr("Paid spins")},       {"free_spins", tr("Free spins")},
                    {"win", tr("Wins")},          {"banner", tr("Feature banner")}, {"paytable", tr("Pay table")},
                    {"paylines", tr("Pay lines")}};
    for (const BonusKind &bonus : bonusKinds())
        screens.emplace_back(bonus.sample->keyword(), bonus.label);
    std::ranges::copy(cabinetScreens(), std::back_inserter(screens));
    screens.emplace_back("buy", tr("Buy"));
    return under(tr("Layer"), {spec("name", Type::Text, tr("Name")), spec("group", Type::Text, tr("Group")),
                               choice("screen", tr("Shown on"), screens), flag("hidden", tr("Hidden")),
                               flag("locked", tr("Locked"))});
}

Schema placeSchema()
{
    return under(tr("Place"),
                 {length("x", tr("X"), 0, -farthest), length("y", tr("Y"), 0, -farthest),
                  length("width", tr("Width"), 128, 1), length("height", tr("Height"), 128, 1),
                  number("rotation", tr("Rotation"), 0, -360, 360), number("opacity", tr("Opacity"), 1, 0, 1),
                  choice("anchor_x", tr("In a wider window"),
                         {{"centre", tr("On the stage")},
                          {"left", tr("Left edge")},
                          {"right", tr("Right edge")},
                          {"stretch", tr("Stretch")}}),
                  choice("anchor_y", tr("In a taller window"),
                         {{"middle", tr("On the stage")},
                          {"top", tr("Top edge")},
                          {"bottom", tr("Bottom edge")},
                          {"stretch", tr("Stretch")}})});
}

Schema boxSchema()
{
    return under(
        tr("Background"),
        {spec("image", Type::Image, tr("Picture")),
         choice("fit", tr("Fit"),
                {{"stretch", tr("Stretch")},
                 {"contain", tr("Keep whole")},
                 {"cover", tr("Fill and crop")},
                 {"slice", tr("Nine-slice")}}),
         number("slice_left", tr("Left border"), 0, 0, 8192), number("slice_top", tr("Top border"), 0, 0, 8192),
         number("slice_right", tr("Right border"), 0, 0, 8192), number("slice_bottom", tr("Bottom border"), 0, 0, 8192),
         number("slice_scale", tr("Border scale"), 1, 0.01, 16), spec("fill", Type::Colour, tr("Fill")),
         spec("fill_end", Type::Colour, tr("Fades to")), spec("border", Type::Colour, tr("Border")),
         number("border_width", tr("Border width"), 2, 0, 200), number("radius", tr("Corner radius"), 0, 0, 4096)});
}

Schema letteringSchema()
{
    return under(
        tr("Text"),
        {spec("font", Type::Font, tr("Font")), number("font_size", tr("Size (0 fits)"), 0, 0, 2000),
         spec("text_colour", Type::Colour, tr("Colour"), "text"), spec("outline", Type::Colour, tr("Outline")),
         number("outline_width", tr("Outline width"), 2, 0, 100), spec("text_colour_end", Type::Colour, tr("Fades to")),
         spec("text_shadow", Type::Colour, tr("Shadow")), number("text_shadow_x", tr("Shadow across"), 2, -100, 100),
         number("text_shadow_y", tr("Shadow down"), 3, -100, 100), spec("glyph_sheet", Type::Image, tr("Glyph sheet")),
         spec("glyph_characters", Type::Text, tr("Its characters"), "0123456789.,"),
         number("glyph_columns", tr("Its columns"), 0, 0, 256),
         number("glyph_spacing", tr("Letter spacing"), 0.04, -0.5, 1)});
}

/// For the parts that show titles and amounts in a second colour.
Schema accentedSchema()
{
    return letteringSchema() + under(tr("Text"), {spec("accent_colour", Type::Colour, tr("Titles and amounts"))});
}

Schema textSchema()
{
    return under(tr("Text"), {spec("text", Type::Text, tr("Text"))}) + letteringSchema()
           + under(tr("Text"), {choice("align", tr("Align"),
                                       {{"centre", tr("Centre")}, {"left", tr("Left")}, {"right", tr("Right")}})});
}

Schema titleSchema()
{
    return under(tr("Text"), {spec("text", Type::Text, tr("Title"))});
}

Schema reelSchema()
{
    return boxSchema()
           + under(tr("Reel"),
                   {number("symbol_scale", tr("Symbol size"), 0.92, 0.1, 2), number("shadow", tr("Shadow"), 0.35, 0, 1),
                    spec("shadow_image", Type::Image, tr("Shadow picture")),
                    spec("underlight", Type::Colour, tr("Underlight"), "accent"),
                    spec("underlight_image", Type::Image, tr("Underlight picture")),
                    spec("underlight_images", Type::ImageSet, tr("Underlights by row"))});
}

Schema buttonSchema()
{
    return boxSchema() + textSchema()
           + under(tr("Under the pointer"), {spec("image_hover", Type::Image, tr("Hover picture")),
                                             spec("image_pressed", Type::Image, tr("Pressed picture"))})
           + under(tr("When on"),
                   {spec("image_on", Type::Image, tr("Picture")), spec("fill_on", Type::Colour, tr("Fill"), "accent"),
                    spec("text_colour_on", Type::Colour, tr("Text"), "panel")})
           + under(tr("When disabled"),
                   {spec("image_disabled", Type::Image, tr("Picture")), spec("fill_disabled", Type::Colour, tr("Fill")),
                    spec("text_colour_disabled", Type::Colour, tr("Text"))});
}

Schema ownSchema(PartKind kind)
{
    const Schema gap = under(tr("Place"), {length("gap", tr("Spacing"), 6, 0)});
    switch (kind) {
    case PartKind::Image:
        return boxSchema();
    case PartKind::Text:
        return textSchema() + boxSchema();
    case PartKind::Reels:
        return gap + reelSchema();
    case PartKind::Reel:
        return reelSchema();
    case PartKind::ButtonRow:
        return gap + buttonSchema();
    case PartKind::Button:
        return buttonSchema();
    case PartKind::Meter:
        return letteringSchema()
               + under(tr("Text"), {spec("glyphs", Type::ImageSet, tr("Digit pictures")),
                                    length("glyph_width", tr("Digit width (0 natural)"), 0, 0),
                                    spec("currency_image", Type::Image, tr("Currency picture"))})
               + boxSchema();
    case PartKind::Lines:
        return under(tr("Lines"), {number("line_width", tr("Thickness"), 6, 0, 100),
                                   spec("line_colour", Type::Colour, tr("One colour")),
                                   spec("line_images", Type::ImageSet, tr("Own pictures"))});
    case PartKind::Highlight:
        return boxSchema()
               + under(tr("Highlight"), {number("box_scale", tr("Box size"), 1, 0.1, 3),
                                         number("dim", tr("Dim the others"), 0.55, 0, 1)});
    case PartKind::Page:
        return under(tr("Page"), {choice("content", tr("Content"),
                                         {{"generated", tr("Generated")},
                                          {"custom", tr("My own text")},
                                          {"none", tr("Picture alone")}}),
                                  spec("markup", Type::Markup, tr("My text")), spec("card", Type::Colour, tr("Cards")),
                                  spec("card_border", Type::Colour, tr("Cards' border")),
                                  spec("diagram_colour", Type::Colour, tr("Pay lines"))})
               + under(tr("Own layout"),
                       {length("row_height", tr("Row height (0 fits)"), 0, 0), length("top_margin", tr("Top"), 24, 0),
                        length("first_column", tr("First column"), 24, 0),
                        length("second_column", tr("Second column"), 420, 0),
                        length("diagram_width", tr("Diagram width"), 240, 1),
                        length("diagram_height", tr("Diagram height"), 180, 1),
                        length("diagram_gap", tr("Gap below a diagram"), 16, 0),
                        spec("diagram_image", Type::Image, tr("Diagram picture"))})
               + accentedSchema() + boxSchema();
    case PartKind::Screen:
        return titleSchema() + accentedSchema() + boxSchema()
               + under(tr("Voucher"), {spec("paper", Type::Colour, tr("Paper"), "#fbf6e6"),
                                       spec("ink", Type::Colour, tr("Ink"), "#221c2e"),
                                       spec("paper_image", Type::Image, tr("Paper picture"))});
    case PartKind::Banner:
        return under(tr("Text"),
                     {choice("words", tr("Words"),
                             {{"all", tr("Both lines")}, {"detail", tr("Only the figures")}, {"none", tr("None")}})})
               + accentedSchema() + boxSchema();
    case PartKind::Bonus:
        return accentedSchema() + boxSchema();
    case PartKind::Ladder:
        break;
    }
    return letteringSchema() + boxSchema();
}

Schema soundSchema()
{
    Schema schema{spec("spin", Type::Sound, tr("Spin")),
                  spec("spin_loop", Type::Sound, tr("While spinning")),
                  spec("reel_stop", Type::Sound, tr("Reel stops")),
                  spec("small_win", Type::Sound, tr("Small win")),
                  spec("big_win", Type::Sound, tr("Big win")),
                  spec("feature", Type::Sound, tr("Feature")),
                  spec("cascade", Type::Sound, tr("Cascade")),
                  spec("pick", Type::Sound, tr("Box opens")),
                  spec("reveal", Type::Sound, tr("Safe cell opens")),
                  spec("flag", Type::Sound, tr("Flag")),
                  spec("explosion", Type::Sound, tr("Mine explodes")),
                  spec("button", Type::Sound, tr("Button")),
                  spec("cash_in", Type::Sound, tr("Cash in")),
                  spec("cash_out", Type::Sound, tr("Cash out")),
                  spec("music", Type::Sound, tr("Music"))};
    Schema reels;
    for (int reel = 0; reel < limits::reels; ++reel)
        reels.push_back(spec("reel_stop_" + std::to_string(reel), Type::Sound, tr("Reel %1").arg(reel + 1)));
    return under(tr("Sounds"), schema) + under(tr("Each reel's stop"), reels);
}

} // namespace

bool PropertySpec::namesFiles() const
{
    return type == Type::Image || type == Type::ImageSet || type == Type::Font || type == Type::Sound;
}

const Schema &schemaOf(Section section)
{
    static const std::array<Schema, sectionCount> schemas{
        under(tr("Stage"),
              {length("width", tr("Width"), 1280, 64, 8192), length("height", tr("Height"), 720, 64, 8192),
               spec("font", Type::Font, tr("Font"), "League Spartan"),
               spec("free_spin_skin", Type::Theme, tr("Free-spin skin")), flag("one_layout", tr("One layout only"))}),
        under(tr("Palette"),
              {spec("accent", Type::Colour, tr("Accent"), "#ffcf4a"), spec("text", Type::Colour, tr("Text"), "#f4f1ff"),
               spec("panel", Type::Colour, tr("Panels"), "#0e0b26"),
               spec("background", Type::Colour, tr("Background"), "#3a1f7a"),
               spec("reel", Type::Colour, tr("Reel middle"), "#251c57"),
               spec("reel_edge", Type::Colour, tr("Reel ends"), "#120d33"),
               spec("button", Type::Colour, tr("Buttons"), "#4a35a8"),
               spec("spin", Type::Colour, tr("Spin button"), "#e23d7b")}),
        under(tr("Timing"), {number("spin_time", tr("Spin time (ms)"), 1100, 200, 10000),
                             number("spin_speed", tr("Symbols a second"), 22, 4, 100),
                             number("reel_gap", tr("Gap between reels (ms)"), 240, 0, 3000),
                             choice("easing", tr("Stop", "how a reel comes to rest"),
                                    {{"bounce", tr("Bounce")}, {"smooth", tr("Smooth")}, {"sharp", tr("Sharp")}}),
                             number("anticipation", tr("Held breath (ms)"), 1400, 0, 10000),
                             number("win_delay", tr("Win delay (ms)"), 150, 0, 5000),
                             number("line_time", tr("Time per line (ms)"), 1100, 100, 10000),
                             number("cascade_time", tr("Fall time (ms)"), 420, 50, 5000)}),
        soundSchema(),
    };
    return schemas[size_t(section)];
}

const Schema &schemaOf(PartKind kind, const std::string &partId)
{
    static const std::vector<Schema> schemas = [] {
        std::vector<Schema> all;
        for (int each = 0; each < int(PartKind::Bonus); ++each) {
            const bool hasPlace = PartKind(each) != PartKind::Highlight;
            all.push_back((hasPlace ? placeSchema() : Schema()) + ownSchema(PartKind(each)) + layerSchema());
        }
        for (const BonusStyle &style : bonusStyles()) {
            all.push_back(placeSchema() + (style.takesTitle ? titleSchema() : Schema()) + ownSchema(PartKind::Bonus)
                          + style.own + layerSchema());
        }
        return all;
    }();
    if (kind == PartKind::Highlight && partId != "highlight") {
        static const Schema plate =
            boxSchema() + under(tr("Background"), {number("box_scale", tr("Box size"), 1, 0.1, 3)}) + layerSchema();
        static const Schema tag = letteringSchema() + plate;
        return partId == "values" ? tag : plate;
    }
    return schemas.at(size_t(kind) + size_t(kind == PartKind::Bonus ? bonusKindOf(partId) : 0));
}

const Schema &symbolSchema()
{
    static const Schema schema =
        under(tr("Look"), {spec("name", Type::Text, tr("Display name")), spec("image", Type::Image, tr("Picture")),
                           number("scale", tr("Scale"), 1, 0.1, 8), number("offset_x", tr("Shift across"), 0, -1, 1),
                           number("offset_y", tr("Shift down"), 0, -1, 1),
                           number("win_scale", tr("Size when it wins"), 1.12, 0.5, 3),
                           spec("highlight_image", Type::Image, tr("Own highlight box"))})
        + under(tr("Own motion blur"),
                {spec("blur_slow", Type::Image, tr("Slow")), spec("blur_medium", Type::Image, tr("Medium")),
                 spec("blur_fast", Type::Image, tr("Fast"))});
    return schema;
}

const Schema &stageSizeSchema(bool portrait)
{
    const auto sized = [](double width, double height) {
        return under(tr("Stage"),
                     {length("width", tr("Width"), width, 64, 8192), length("height", tr("Height"), height, 64, 8192)});
    };
    static const Schema tall = sized(720, 1280), wide = sized(1280, 720);
    return portrait ? tall : wide;
}

bool belongsToLayout(const std::string &key)
{
    static const std::set<std::string> keys{"x", "y", "width", "height", "rotation", "gap", "anchor_x", "anchor_y"};
    return keys.contains(key);
}

bool scalesWithStage(const std::string &key)
{
    static const std::set<std::string> keys{"border_width",  "diagram_gap",   "diagram_height", "diagram_width",
                                            "first_column",  "font_size",     "glyph_width",    "line_width",
                                            "outline_width", "radius",        "row_height",     "second_column",
                                            "slice_scale",   "text_shadow_x", "text_shadow_y",  "top_margin"};
    return keys.contains(key);
}

const PropertySpec *findSpec(const Schema &schema, const std::string &key)
{
    const auto found = std::ranges::find(schema, key, &PropertySpec::key);
    return found == schema.end() ? nullptr : &*found;
}

Properties fallbacks(const Schema &schema)
{
    Properties properties;
    for (const PropertySpec &each : schema)
        properties[each.key] = each.fallback;
    return properties;
}

std::vector<NamedScreen> cabinetScreens()
{
    return {{"cash", tr("Cash intake")},   {"voucher", tr("Voucher")},   {"admin", tr("Admin")},
            {"menu", tr("Menu")},          {"autoplay", tr("Autoplay")}, {"recall", tr("Recall")},
            {"scores", tr("High scores")}, {"notice", tr("Notice")}};
}

const std::vector<std::string> &builtInFonts()
{
    static const std::vector<std::string> fonts{"League Spartan", "Bebas Neue", "Lobster", "DSEG"};
    return fonts;
}

} // namespace rw
