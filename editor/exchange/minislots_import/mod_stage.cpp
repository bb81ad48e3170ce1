#include "editor/exchange/minislots_import/mod_stage.h"

#include "core/base/text.h"
#include "core/theme/default_layout.h"

namespace rw::minislots {
namespace {

using namespace std::string_literals;

constexpr double reelSpacing = 1.3333;
/// The engine draws the lower overlay here, whatever the geometry says.
constexpr double deckTop = 11;

/// Measures are in the mod's units until place() turns them into pixels.
class GameLayout
{
public:
    GameLayout(Theme &theme, const Definition &definition, const Machine &machine, ModTextures &textures, Notes &notes)
        : m_theme(theme)
        , m_definition(definition)
        , m_machine(machine)
        , m_textures(textures)
        , m_notes(notes)
        , m_reel{measure("reel_posx", 1), measure("reel_posy", 1), size("reel_sizex", 3), size("reel_sizey", 9)}
        , m_upper{0, 0, size("base_user_interface_width", std::max(13.0, 2 * m_reel.x + reelsWidth())),
                  size("upper_section_height", deckTop)}
    {
    }

    void run()
    {
        const double deckHeight = size("lower_section_height", 2);
        m_theme[Section::Stage] = {{"width", std::round(m_upper.width * unit)},
                                   {"height", std::round((std::max(m_upper.height, deckTop) + deckHeight) * unit)}};
        // What the mod has no picture for is drawn in greys, which suit any art.
        if (m_textures.has("overlay_upper"))
            m_theme[Section::Palette] = {{"panel", "#16161a"s}, {"button", "#55555c"s}, {"text", "#ffffff"s}};
        // Its pictures have the meters and their labels painted in, so they cannot be laid out another way.
        if (m_textures.has("overlay_lower"))
            m_theme[Section::Stage]["one_layout"] = true;
        m_textures.use(place("backdrop", m_upper), "image", "behind_reels");
        m_theme.part("backdrop").properties["fit"] = "stretch"s;
        addReels();
        if (!m_textures.use(place("reel-frame", m_upper), "image", "overlay_upper"))
            m_theme.part("reel-frame").properties["hidden"] = true;
        m_textures.use(place("deck", {0, deckTop, m_upper.width, deckHeight}), "image", "overlay_lower");
        m_theme.part("title").properties["hidden"] = true;
        addWins();
        addScreen();
        addButtons();
        m_theme.order = {"backdrop", "reels"};
        for (int reel = 0; reel < m_machine.reelCount(); ++reel)
            m_theme.order.push_back("reel-" + std::to_string(reel));
        m_theme.order.insert(m_theme.order.end(),
                             {"reel-frame", "highlight", "lines", "title", "deck", "message", "balance"});
    }

private:
    double measure(const char *key, double fallback) const { return m_definition.measure(key, fallback); }
    double size(const char *key, double fallback) const { return std::max(measure(key, fallback), 1 / unit); }
    double reelsWidth() const { return m_reel.width * (reelSpacing * (m_machine.reelCount() - 1) + 1); }
    static double pixels(double units) { return std::round(units * unit * 100) / 100; }

    /// The reference lasts until the next part is added.
    Properties &place(const std::string &id, const Rect &rect)
    {
        Properties &properties = m_theme.part(id).properties;
        properties.overlay(placeOf({pixels(rect.x), pixels(rect.y), pixels(rect.width), pixels(rect.height)}));
        return properties;
    }

    void addReels()
    {
        Properties &reels = place("reels", {m_reel.x, m_reel.y, reelsWidth(), m_reel.height});
        reels.overlay({{"gap", pixels(m_reel.width * (reelSpacing - 1))}, {"symbol_scale", 1.0}});
        m_textures.use(reels, "image", "reel_background");
        m_textures.use(reels, "shadow_image", "reel_shadow");
        m_textures.useSet(reels, "underlight_images", "reel_underlight_#", 1, 3);
        m_textures.cutStrips(m_machine.spin.reels[0], QSizeF(m_reel.width, m_reel.height / 3) * unit);
    }

    void addWins()
    {
        m_textures.useSet(place("lines", m_upper), "line_images", "overlay_line_#", 1, int(m_machine.lines.size()));
        Properties &highlight = m_theme.part("highlight").properties;
        highlight["dim"] = 0.0;
        if (m_textures.use(highlight, "image", "highlight_scatter"))
            highlight["box_scale"] = reelSpacing;
        if (m_machine.spin.findSymbol("bonus"))
            m_textures.use(m_theme.symbols["bonus"].properties, "highlight_image", "highlight_bonus");
        for (const Symbol &symbol : m_machine.spin.symbols)
            m_theme.symbols[symbol.id].properties["win_scale"] = 1.0;
    }

    /// A label, and the amount that follows it.
    void addMeter(const std::string &id, const std::string &label, const Rect &rect, double digitWidth)
    {
        const double labelWidth = size("label_medium_sizex", 1.125);
        Properties &meter = place(id, {rect.x + labelWidth, rect.y, rect.width - labelWidth, rect.height});
        meter.overlay({{"fill", ""s}, {"border", ""s}, {"glyph_width", pixels(digitWidth)}});
        m_textures.useSet(meter, "glyphs", "glyph_digit_#", 0, 9);
        m_textures.use(meter, "currency_image", "label_currency");
        if (Properties &caption = place(id + "-label", {rect.x, rect.y, labelWidth, rect.height});
            m_textures.use(caption, "image", label))
            caption["text"] = ""s;
    }

    /// The engine's screen as it is during a win: the balance, then the bet and the win, then a line of detail.
    void addScreen()
    {
        const double x = measure("screen_posx", 0.125), y = measure("screen_posy", deckTop + 0.1);
        const double line = size("screen_line_height", 0.875), digit = size("digit_glyph_sizex", 0.75);
        const bool buttonsAreBeside = buttonsX() > x + 4 && std::abs(buttonsY() - y) < 2 * line;
        const double width = buttonsAreBeside ? buttonsX() - x - 0.2 : std::min(6.0, m_upper.width - x);
        const Money dearest =
            m_machine.stake({std::ranges::max(m_machine.offeredLines()), std::ranges::max(m_machine.offeredBets())});
        const double stakeDigits = double(toCredits(dearest).text().size()) + 1.75;
        const double stakeWidth = std::min(width / 2, size("label_medium_sizex", 1.125) + digit * 0.45 * stakeDigits);
        addMeter("balance", "label_balance", {x, y, width, line}, digit * 0.75);
        addMeter("stake", "label_bet", {x, y + line, stakeWidth, line * 2 / 3}, digit * 0.45);
        addMeter("win", "label_win", {x + stakeWidth + 0.1, y + line, width - stakeWidth - 0.1, line * 2 / 3},
                 digit * 0.45);
        place("message", {x + 0.03, y + line * 1.62, width, line * 0.38})
            .overlay({{"align", "left"s}, {"text_colour", "accent"s}, {"outline", ""s}});
        m_theme.part("currency").properties["hidden"] = true;
        m_theme.part("session").properties["hidden"] = true;
        if (const std::string colour = m_textures.colourOf("glyph_digit_8"); QColor(colour.c_str()).value() > 150)
            m_theme[Section::Palette]["accent"] = colour;
        else if (!colour.empty())
            m_theme.part("message").properties["text_colour"] = colour;
    }

    double buttonsX() const { return measure("button_rows_posx", 6.25); }
    double buttonsY() const { return measure("button_rows_posy", deckTop + 0.15); }

    /// The picture holds the button's words.
    void dress(Properties &button, const std::string &part)
    {
        if (m_textures.use(button, "image", part))
            button["text"] = ""s;
    }

    void addButtonRow(const std::string &role, const std::string &texture, const std::vector<std::string> &values,
                      double y)
    {
        const double side = size("main_button_size", 0.8), spacing = size("main_button_spacing", 0.9);
        place(role + "-buttons", {buttonsX(), y, spacing * double(values.size() - 1) + side, side})["gap"] =
            pixels(std::max(0.0, spacing - side));
        if (values.size() > mostButtonsInARow) {
            m_notes.push_back(
                tr("A row of %1 buttons is shown as one value with − and +, because a row holds at most %2.")
                    .arg(values.size(), mostButtonsInARow));
            return;
        }
        for (size_t index = 0; index < values.size(); ++index) {
            Properties &button = m_theme.part(role + '-' + std::to_string(index)).properties;
            dress(button, texture + "_off_" + values[index]);
            m_textures.use(button, "image_on", texture + "_on_" + values[index]);
            m_textures.use(button, "image_disabled", texture + "_dis_" + values[index]);
        }
    }

    void addButtons()
    {
        const double side = size("main_button_size", 0.8), secondRow = buttonsY() + size("main_button_spacing", 0.9);
        std::vector<std::string> lineCounts, bets;
        for (const int count : m_machine.offeredLines())
            lineCounts.push_back(std::to_string(count));
        for (const Money bet : m_machine.offeredBets())
            bets.push_back(toCredits(bet).text());
        addButtonRow("line", "button_lines", lineCounts, buttonsY());
        addButtonRow("bet", "button_bet", bets, secondRow);

        const double spinX = measure("spin_cashout_posx", m_upper.width - 2 * side - 0.15);
        Properties &spin = place("spin", {spinX, buttonsY(), 2 * side, side});
        dress(spin, "button_spin");
        m_textures.use(spin, "image_disabled", "button_spin_dis");
        Properties &cashOut = place("cash-out", {spinX, secondRow, 2 * side, side});
        dress(cashOut, "button_cash_out");
        m_textures.use(cashOut, "image_disabled", "button_cash_out_dis");

        const Rect slot{measure("cash_slot_posx", m_upper.width - 5.1), measure("cash_slot_posy", deckTop - 0.9),
                        size("cash_slot_sizex", 5), size("cash_slot_sizey", 0.8)};
        dress(place("cash-slot", slot), "cash_slot");
        dress(place("help", {measure("button_help_posx", std::max(0.125, slot.x - 2.9)),
                             measure("button_help_posy", deckTop - 0.9), size("button_help_sizex", 1.6),
                             size("button_help_sizey", 0.8)}),
              "button_help");
        // The menu takes the place of the engine's admin button. The other two wait beside it until they are wanted.
        const double step = (slot.x > 3.6 ? -1 : 1) * 1.2;
        Rect extra{step < 0 ? slot.x + step : slot.right() + 0.1, slot.y, 1.1, 0.8};
        for (const char *id : {"menu-button", "autoplay-button", "fast-button"}) {
            if (Properties &button = place(id, extra); id != "menu-button"s)
                button["hidden"] = true;
            extra = extra.moved(step, 0);
        }
    }

    Theme &m_theme;
    const Definition &m_definition;
    const Machine &m_machine;
    ModTextures &m_textures;
    Notes &m_notes;
    Rect m_reel;
    Rect m_upper;
};

} // namespace

void layOutGame(Theme &theme, const Definition &definition, const Machine &machine, ModTextures &textures, Notes &notes)
{
    GameLayout(theme, definition, machine, textures, notes).run();
}

void setTiming(Theme &theme, const Definition &definition)
{
    Properties &timing = theme[Section::Timing];
    const auto seconds = [&](const char *key, double fallback) { return definition.setting(key).value_or(fallback); };
    const auto set = [&](const char *key, double time) { timing[key] = std::round(time * 1000); };
    // The engine shows so many frames at each of its three speeds, and stops the first reel one frame later.
    const double slow = seconds("reel_slow_timeout", 0.1);
    const double frames = definition.setting("cutover_frames").value_or(5);
    set("spin_time", frames * (seconds("reel_fast_timeout", 0.2) + seconds("reel_medium_timeout", 0.1) + slow) + slow);
    set("reel_gap", definition.setting("inter_reel_steps").value_or(4) * slow);
    set("win_delay", seconds("win_delay", 0.5));
    set("line_time", seconds("line_timeout", 1));
    set("anticipation", 0);
    timing["easing"] = "sharp"s;
}

} // namespace rw::minislots
