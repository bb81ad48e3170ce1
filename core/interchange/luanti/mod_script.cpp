#include "core/interchange/luanti/mod_script.h"

#include "core/base/text.h"
#include "core/interchange/luanti/engine_mends.h"
#include "core/interchange/luanti/luanti_help.h"
#include "core/interchange/luanti/luanti_text.h"
#include "core/interchange/luanti/luanti_verdict.h"

#include <QString>

namespace rw {
namespace {

using Items = std::vector<std::string>;
using Names = std::map<std::string, std::string>;

std::string luaNumber(double value)
{
    return QString::number(value, 'g', 12).toStdString();
}

template <typename Range, typename Spell>
Items each(const Range &range, Spell spell)
{
    Items items;
    for (const auto &element : range)
        items.push_back(spell(element));
    return items;
}

std::string inlineTable(const Items &items)
{
    return '{' + joined(items, ", ") + '}';
}

/// The value of a key of the definition, with an item to a line.
std::string blockTable(const Items &items)
{
    return items.empty() ? "{}" : "{\n\t\t" + joined(items, ",\n\t\t") + ",\n\t}";
}

std::string matchText(const LuantiMatch &match, const Names &names)
{
    Items items{std::to_string(match.pay)};
    for (const SymbolSet &position : match.positions) {
        const Items ids = each(position, [&](const std::string &id) { return luaLiteral(names.at(id)); });
        items.push_back(ids.empty() ? "nil" : ids.size() == 1 ? ids.front() : inlineTable(ids));
    }
    return inlineTable(items);
}

std::string wheelFunction(const std::vector<LuantiBonus::Prize> &wheel)
{
    std::int64_t total = 0;
    std::string tests;
    for (const LuantiBonus::Prize &prize : wheel) {
        total += prize.weight;
        const std::string result = "return " + std::to_string(prize.pay);
        tests += &prize == &wheel.back() ? '\t' + result + '\n'
                                         : "\tif draw <= " + std::to_string(total) + " then " + result + " end\n";
    }
    return "local function spin_wheel()\n\tlocal draw = math.random(1, " + std::to_string(total) + ")\n" + tests
           + "end\n\n";
}

std::string stepText(const LuantiBonus::Step &step)
{
    Items terms;
    if (step.pay > 0 || step.spins == 0)
        terms.push_back(std::to_string(step.pay));
    if (step.spins > 0)
        terms.push_back(step.spins == 1 ? "spin_wheel()" : "spin_wheels(" + std::to_string(step.spins) + ')');
    return "return " + joined(terms, " + ");
}

/// Only what the bonus calls.
std::string bonusHelpers(const LuantiBonus &bonus)
{
    std::string text = bonus.wheel.empty() ? "" : wheelFunction(bonus.wheel);
    if (std::ranges::max(bonus.steps, {}, &LuantiBonus::Step::spins).spins > 1) {
        text += "local function spin_wheels(times)\n\tlocal total = 0\n"
                "\tfor _ = 1, times do total = total + spin_wheel() end\n\treturn total\nend\n\n";
    }
    if (bonus.steps.size() > 1) {
        text += "local function bonus_count(spin)\n\tlocal count = 0\n\tfor _, row in ipairs(spin) do\n"
                "\t\tfor _, cell in ipairs(row) do\n\t\t\tif cell[2] == \"bonus\" then count = count + 1 end\n"
                "\t\tend\n\tend\n\treturn count\nend\n\n";
    }
    return text;
}

std::string bonusFunction(const std::vector<LuantiBonus::Step> &steps)
{
    std::string text = steps.size() > 1 ? "function(spin)\n\t\tlocal count = bonus_count(spin)\n" : "function()\n";
    for (size_t index = steps.size() - 1; index > 0; --index)
        text += "\t\tif count >= " + std::to_string(steps[index].count) + " then " + stepText(steps[index]) + " end\n";
    return text + "\t\t" + stepText(steps.front()) + "\n\tend";
}

std::string geometryText(const LuantiGeometry &geometry, const LuantiHelp &help)
{
    Items items;
    const auto units = [&](const std::string &key, double value) {
        items.push_back(key + " = " + luaNumber(std::round(value * 1e6) / 1e6));
    };
    const auto pixels = [&](const std::string &key, double value) { units(key, value / LuantiGeometry::unit); };
    const auto place = [&](const std::string &part, const Rect &rect) {
        pixels(part + "_posx", rect.x);
        pixels(part + "_posy", rect.y);
        pixels(part + "_sizex", rect.width);
        pixels(part + "_sizey", rect.height);
    };
    pixels("base_user_interface_width", geometry.width);
    pixels("upper_section_height", LuantiGeometry::upperHeight);
    pixels("lower_section_height", LuantiGeometry::lowerHeight);
    place("reel", geometry.reel(0));
    pixels("button_rows_posx", geometry.button(0, 0).x);
    pixels("button_rows_posy", geometry.button(0, 0).y);
    pixels("spin_cashout_posx", geometry.wideButton(0).x);
    pixels("main_button_size", geometry.button(0, 0).width);
    pixels("main_button_spacing", geometry.buttonSpacing);
    place("button_help", geometry.help());
    place("cash_slot", geometry.cashSlot());
    units("cash_slot_cin_posx", 2.1);
    units("cash_slot_cin_posy", 2.25);

    const Rect text = geometry.screen().grown(-6);
    pixels("screen_posx", text.x + 4);
    pixels("screen_posy", text.y);
    pixels("screen_line_height", text.height / 2);
    units("label_medium_sizex", 1.125);
    units("line_win_label_sizex", 1.25);
    units("scatter_win_label_sizex", 1.75);
    units("bonus_win_label_sizex", 1.5);
    units("digit_glyph_sizex", 0.625);

    for (const std::string page : {"paytable", "paylines"}) {
        units(page + "_column1", LuantiHelp::leftColumn);
        units(page + "_column2", LuantiHelp::rightColumn);
        units(page + "_posy", LuantiHelp::top);
    }
    units("paytable_lineheight", help.lineHeight);
    units("paytable_textheight", help.textHeight);
    units("paytable_textshift", (help.lineHeight - help.textHeight) / 2);
    units("paylines_sizex", help.pictureWidth);
    units("paylines_sizey", help.pictureHeight);
    units("paylines_lineheight", LuantiHelp::payLinesLine);
    units("paylines_textheight", LuantiHelp::payLinesText);
    units("paylines_img_padding", LuantiHelp::payLinesPadding);
    return blockTable(items);
}

class Definition
{
public:
    void add(const std::string &key, const std::string &value) { m_text += '\t' + key + " = " + value + ",\n"; }
    void add(const std::string &key, std::int64_t value) { add(key, std::to_string(value)); }
    std::string call() const { return "minislots.register_machine({\n" + m_text + "})\n"; }

    void addMaths(const LuantiMachine &machine)
    {
        const Names names = luantiSymbolNames(machine);
        const auto name = [&](const std::string &id) { return luaLiteral(names.at(id)); };
        const auto whole = [](std::int64_t value) { return std::to_string(value); };
        add("symbols", blockTable(each(machine.strip, name)));
        add("half_stops_weight", machine.halfStopsWeight);
        add("lines", blockTable(each(machine.lines, [](const Line &line) {
                return inlineTable(each(line, [](int row) { return std::to_string(row - 1); }));
            })));
        add("linebuttons", inlineTable(each(machine.lineButtons, whole)));
        add("betbuttons", inlineTable(each(machine.betButtons, whole)));
        add("matches", blockTable(each(machine.matches, [&](const auto &match) { return matchText(match, names); })));

        const Wild wild = machine.wild ? *machine.wild->wild : Wild();
        add("wild_doesnt_match",
            inlineTable(each(wild.except, [&](const std::string &id) { return '[' + name(id) + "] = true"; })));
        add("wild_multiplier", wild.multiplier);
        const int outOfReach = 3 * machine.reelCount() + 1;
        add("min_scatter", machine.scatter ? machine.scatter->least : outOfReach);
        add("scatter_value", machine.scatter ? machine.scatter->value : 0);
        add("min_bonus", machine.bonus ? machine.bonus->steps.front().count : outOfReach);
        add("initiate_bonus", bonusFunction(machine.bonus ? machine.bonus->steps : std::vector<LuantiBonus::Step>(1)));
    }

    /// The engine's timers run in tenths of a second, and one of 0 would never fire.
    void addTiming(const Properties &timing)
    {
        const auto tenths = [&](NumberKey key, double share = 1) {
            return std::max<std::int64_t>(1, std::llround(timing.number(key) * share / 100));
        };
        for (const char *key : {"reel_fast_timeout", "reel_medium_timeout", "reel_slow_timeout"})
            add(key, "0.1");
        add("cutover_frames", tenths("spin_time", 1 / 3.0));
        add("inter_reel_steps", tenths("reel_gap"));
        add("win_delay", Decimal::scaled(tenths("win_delay"), 1).text());
        add("line_timeout", Decimal::scaled(tenths("line_time"), 1).text());
    }

    void addHelp(const LuantiHelp &help)
    {
        if (!help.payTable.empty()) {
            add("paytable_desc", blockTable(each(help.payTable, [](const Items &row) {
                    return row == Items{"@wrap"} ? luaLiteral(row.front()) : inlineTable(each(row, luaLiteral));
                })));
        }
        if (!help.payLines.empty())
            add("paylines_desc", blockTable(each(help.payLines, luaLiteral)));
    }

private:
    std::string m_text;
};

} // namespace

std::string luantiModName(const Machine &design)
{
    return "minislots_" + luantiName(design.name);
}

std::string luantiModScript(const Machine &design, const Theme &theme, const LuantiFit &fit,
                            const LuantiGeometry &geometry)
{
    const LuantiHelp help = luantiHelp(design, fit, layOut(design, theme), geometry);
    const LuantiCash cash = luantiCash(design);
    Definition definition;
    definition.add("name", luaLiteral(luantiName(design.name)));
    definition.add("description", luaLiteral(plainLine(design.name)));
    definition.add("machine_shape", luaLiteral("upright"));
    definition.addMaths(fit.machine);
    definition.add("maxbalance", cash.maxBalance);
    definition.add("currency_min", cash.leastNote);
    definition.add("currency_max", cash.largestNote);
    definition.add("bet_initiates_spin", design.cabinet.betStartsSpin ? "true" : "false");
    definition.addTiming(theme.complete(Section::Timing));
    definition.addHelp(help);
    definition.add("geometry", geometryText(geometry, help));
    return "-- A machine for the Minislots engine, exported by Reelwright.\n\n"
           + (fit.machine.bonus ? bonusHelpers(*fit.machine.bonus) : "") + definition.call()
           + luantiEngineMends(luantiName(design.name));
}

std::string luantiModConf(const Machine &design)
{
    return "name = " + luantiModName(design) + "\ntitle = " + confValue(design.name)
           + "\ndescription = A slot machine for the Minislots engine\ndepends = minislots_engine\n";
}

} // namespace rw
