#include "core/theme/default_layout.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"
#include "core/machine/limits.h"
#include "core/theme/mechanic_parts.h"

#include <set>

namespace rw {
namespace {

using namespace std::string_literals;

class Designer
{
public:
    Designer(const Machine &machine, const Theme &theme, const Rect &stage, int mostButtons)
        : m_machine(machine)
        , m_mechanics(machine)
        , m_theme(theme)
        , m_stage(stage)
        , m_mostButtons(mostButtons)
        , m_wide(stage.width >= 1.3 * stage.height)
        , m_unit(m_wide ? std::min(stage.height / 720, stage.width / 1280) : std::min(stage.width, stage.height) / 832)
        , m_deck{0, stage.height - (m_wide ? 94 : 128) * m_unit, stage.width, (m_wide ? 94 : 128) * m_unit}
    {
    }

    std::vector<Part> run()
    {
        add({"backdrop", PartKind::Image, tr("Backdrop")}, m_stage,
            {{"fill", "background"s}, {"fill_end", "panel"s}, {"fit", "cover"s}});
        // A theme with its own scenery is left as it is.
        if (m_parts.back().text("image").empty())
            addEmitter("idle-particles", tr("Drifting lights"), m_stage.share(0, 0.25, 1, 0.7),
                       {{"preset", "embers"s},
                        {"colour", "accent"s},
                        {"rate", 4.0},
                        {"size", 44.0},
                        {"life", 6000.0},
                        {"speed", 40.0},
                        {"gravity", 0.0},
                        {"anchor_x", "stretch"s}});
        const Rect reels = addReels();
        add({"title", PartKind::Text, tr("Title")},
            {m_stage.width * 0.15, 8 * m_unit, m_stage.width * 0.7, 72 * m_unit},
            {{"text", m_machine.name},
             {"font", "Lobster"s},
             {"text_colour", "accent"s},
             {"outline", "panel"s},
             {"outline_width", 4.0},
             {"fit", "contain"s}});
        add({"message", PartKind::Text, tr("Message"), {}, PartRole::Message},
            Rect{0, 0, 600 * m_unit, 32 * m_unit}.centredOn({m_stage.width / 2, m_deck.y - 18 * m_unit}),
            {{"outline", "panel"s}, {"outline_width", 3.0}});
        addControls();
        addFeatures(reels);
        addPages();
        return std::move(m_parts);
    }

private:
    Part add(Part part, const Rect &rect, const Properties &style = {})
    {
        if (part.hasPlace())
            part.properties.overlay(placeOf(rect));
        part.properties.overlay(style);
        if (const PartLook *look = m_theme.findPart(part.id))
            part.properties.overlay(look->properties);
        return m_parts.emplace_back(std::move(part));
    }

    /// It is locked, so that a click on the canvas goes to what lies under it.
    void addEmitter(const std::string &id, const std::string &name, const Rect &rect, Properties style)
    {
        style["locked"] = true;
        add({id, PartKind::Emitter, name}, rect, style);
    }

    /// A child turns and hides with its parent; a reel or a button also takes its style.
    void addChild(const Part &parent, Part child, const Rect &rect, const Properties &style = {})
    {
        static const std::set<std::string> ownKeys{"name", "group", "gap", "parent", "appears", "pivot_x", "pivot_y"};
        child.parent = parent.id;
        for (const auto &[key, value] : parent.properties) {
            const bool always = key == "rotation" || key == "opacity" || key == "screen";
            if (always || (child.kind != PartKind::Text && !ownKeys.contains(key)))
                child.properties[key] = value;
        }
        add(std::move(child),
            rect.centredOn(rect.centre().turned(parent.rect().centre(), parent.properties.number("rotation"))), style);
        for (const std::string &key : {"hidden"s, "locked"s}) {
            if (parent.properties.flag(key))
                m_parts.back().properties[key] = true;
        }
    }

    Rect addReels()
    {
        const int count = std::clamp(m_machine.reelCount(), 0, limits::reels);
        const auto rowsOf = [&](int reel) {
            return reel < std::ssize(m_machine.rows) ? std::clamp(m_machine.rows[reel], 1, limits::rows) : 3;
        };
        int tallest = 1;
        for (int reel = 0; reel < count; ++reel)
            tallest = std::max(tallest, rowsOf(reel));
        const double side = (m_wide ? 200 : 40) * m_unit;
        const double panelRow = m_wide || rowOfPanels().empty() ? 0 : 70 * m_unit;
        const Rect room{side, 100 * m_unit + panelRow, m_stage.width - 2 * side, m_deck.y - 152 * m_unit - panelRow};
        const double cell = std::min({room.width / std::max(count, 1), room.height / tallest, 240 * m_unit});
        // Where a reel shows fewer rows its cells are taller, and its symbols need the width to grow.
        const double aspect = m_mechanics.changesHeights ? std::max(1.12, 0.27 * tallest) : 1.12;
        const Rect area =
            Rect{0, 0, std::min(room.width, cell * aspect * std::max(count, 1)), cell * tallest}.centredOn(
                room.centre());

        const Part reels = add({"reels", PartKind::Reels, tr("Reels")}, area,
                               {{"fill", "reel"s}, {"fill_end", "reel_edge"s}, {"gap", std::round(4 * m_unit)}});
        add({"reel-frame", PartKind::Image, tr("Reel frame")}, reels.rect().grown(10 * m_unit),
            {{"fill", "panel"s},
             {"border", "accent"s},
             {"border_width", 4 * m_unit},
             {"radius", 14 * m_unit},
             {"rotation", reels.properties.number("rotation")}});
        std::iter_swap(m_parts.end() - 1, m_parts.end() - 2);
        for (int reel = 0; reel < count; ++reel) {
            const double height = double(rowsOf(reel)) / tallest;
            addChild(
                reels,
                {"reel-" + std::to_string(reel), PartKind::Reel, tr("Reel %1").arg(reel + 1), {}, PartRole::Reel, reel},
                reels.rect().column(reel, count, reels.properties.number("gap")).share(0, (1 - height) / 2, 1, height));
        }
        if (!m_machine.features.empty())
            add({"anticipation-glow", PartKind::Highlight, tr("Anticipation"), {}, PartRole::AnticipationGlow}, {},
                {{"border", "accent"s}, {"border_width", 6.0}, {"fill", "#ffffff22"s}});
        if (m_mechanics.sticky)
            add(*m_mechanics.sticky, {},
                {{"fill", "button"s},
                 {"fill_end", "panel"s},
                 {"border", "accent"s},
                 {"border_width", 3.0},
                 {"radius", 10.0}});
        if (!m_machine.lines.empty())
            add({"lines", PartKind::Lines, tr("Line overlays")}, reels.rect());
        add({"highlight", PartKind::Highlight, tr("Highlight boxes")}, {},
            {{"border", "accent"s}, {"border_width", 5.0}, {"radius", 14.0}});
        addEmitter("win-particles", tr("Win sparks"), reels.rect(),
                   {{"preset", "sparks"s},
                    {"on", "win"s},
                    {"from", "cells"s},
                    {"rate", 0.0},
                    {"burst", 6.0},
                    {"size", 46.0},
                    {"speed", 260.0}});
        if (m_mechanics.effects)
            add(*m_mechanics.effects, {},
                {{"fill", "#ffffff70"s}, {"border", "accent"s}, {"border_width", 5.0}, {"radius", 14.0}});
        return reels.rect();
    }

    void addMeter(const std::string &id, PartRole role, const std::string &name, const Rect &rect)
    {
        const Part meter = add({id, PartKind::Meter, name, {}, role}, rect,
                               {{"fill", "#00000099"s},
                                {"border", "#ffffff2e"s},
                                {"border_width", 1.5},
                                {"radius", 8 * m_unit},
                                {"font", "Bebas Neue"s},
                                {"text_colour", "accent"s}});
        const bool isBalance = role == PartRole::Balance;
        addLabel(meter, isBalance ? 0.6 : 0.88, role == PartRole::Win ? PartRole::WinLabel : PartRole::None);
        if (isBalance)
            addChild(meter, {"currency", PartKind::Text, tr("Currency label"), {}, PartRole::Currency},
                     meter.rect().share(0.66, 0.07, 0.28, 0.28), {{"align", "right"s}, {"fit", "contain"s}});
        if (role == PartRole::Win) {
            // Between wins, its place and style go to the session's net.
            addChild(meter, {"session", PartKind::Meter, tr("Session net"), {}, PartRole::SessionNet}, meter.rect());
            addLabel(Part(m_parts.back()), 0.88, PartRole::SessionLabel);
            m_parts.back().parent = id;
        }
    }

    /// One without a role says the meter's name.
    void addLabel(const Part &meter, double width, PartRole role)
    {
        Properties style{{"align", "left"s}};
        if (role == PartRole::None)
            style["text"] = meter.name;
        addChild(meter, {meter.id + "-label", PartKind::Text, tr("%1 label").arg(meter.name), {}, role},
                 meter.rect().share(0.06, 0.07, width, 0.28), style);
    }

    Properties buttonStyle(const char *fill = "button") const
    {
        return {{"fill", std::string(fill)}, {"border", "#ffffff55"s}, {"border_width", 1.5}, {"radius", 8 * m_unit}};
    }

    void addButtonRow(const std::string &prefix, PartRole offerRole, PartRole stepRole, const std::string &name,
                      int count, const Rect &rect)
    {
        Properties style = buttonStyle();
        style["gap"] = std::round(5 * m_unit);
        const Part row = add({prefix + "-buttons", PartKind::ButtonRow, name}, rect, style);
        const bool steps = count > m_mostButtons;
        const std::array<std::string, 3> stepNames{"less", "now", "more"};
        for (int index = 0; index < (steps ? 3 : count); ++index) {
            const std::string id = prefix + '-' + (steps ? stepNames[index] : std::to_string(index));
            addChild(row,
                     {id,
                      PartKind::Button,
                      name + ' ' + std::to_string(index + 1),
                      {},
                      steps ? stepRole : offerRole,
                      steps ? index - 1 : index},
                     row.rect().column(index, steps ? 3 : count, row.properties.number("gap")));
        }
    }

    /// The controls are placed on a grid of 1280 x 94, or of 832 x 128 where the stage is not wide.
    Rect onDeck(const Rect &wide, const Rect &narrow) const
    {
        const Rect &rect = m_wide ? wide : narrow;
        const double across = m_wide ? 1280 : 832, down = m_wide ? 94 : 128;
        return m_deck.share(rect.x / across, rect.y / down, rect.width / across, rect.height / down);
    }

    void addControls()
    {
        add({"deck", PartKind::Image, tr("Control deck")}, m_deck,
            {{"fill", "#00000070"s}, {"fill_end", "#000000b0"s}});
        addMeter("balance", PartRole::Balance, tr("Balance"), onDeck({292, 14, 170, 68}, {16, 14, 146, 52}));
        addMeter("stake", PartRole::Stake, tr("Total bet"), onDeck({470, 14, 116, 68}, {167, 14, 96, 52}));
        addMeter("win", PartRole::Win, tr("Win"), onDeck({594, 14, 152, 68}, {268, 14, 132, 52}));
        const bool hasLines = !m_machine.lines.empty();
        if (hasLines)
            addButtonRow("line", PartRole::Lines, PartRole::LinesStep, tr("Line buttons"),
                         int(m_machine.offeredLines().size()), onDeck({756, 12, 340, 34}, {410, 16, 284, 48}));
        addButtonRow("bet", PartRole::Bet, PartRole::BetStep, tr("Bet buttons"), int(m_machine.offeredBets().size()),
                     hasLines ? onDeck({756, 50, 340, 34}, {410, 70, 284, 48})
                              : onDeck({756, 16, 340, 64}, {410, 36, 284, 62}));
        Properties spin = buttonStyle("spin");
        spin.overlay({{"radius", 18 * m_unit}, {"border", "accent"s}, {"border_width", 2.5}});
        add({"spin", PartKind::Button, tr("Spin button"), {}, PartRole::Spin},
            onDeck({1110, 12, 154, 72}, {704, 16, 112, 102}), spin);
        const auto addButton = [this](const std::string &id, PartRole role, const std::string &name, const Rect &wide,
                                      const Rect &narrow) {
            add({id, PartKind::Button, name, {}, role}, onDeck(wide, narrow), buttonStyle());
        };
        addButton("cash-slot", PartRole::AddCash, tr("Cash slot"), {16, 12, 131, 34}, {16, 70, 190, 24});
        addButton("cash-out", PartRole::CashOut, tr("Cash Out button"), {151, 12, 131, 34}, {210, 70, 190, 24});
        addButton("help", PartRole::Help, tr("Help button"), {16, 50, 63.5, 34}, {16, 97, 93, 24});
        addButton("autoplay-button", PartRole::Autoplay, tr("Autoplay button"), {83.5, 50, 63.5, 34},
                  {113, 97, 93, 24});
        addButton("fast-button", PartRole::Fast, tr("Fast button"), {151, 50, 63.5, 34}, {210, 97, 93, 24});
        addButton("menu-button", PartRole::Menu, tr("Menu button"), {218.5, 50, 63.5, 34}, {307, 97, 93, 24});
    }

    Properties panelStyle(const char *screen) const
    {
        return {{"screen", std::string(screen)},
                {"fill", "panel"s},
                {"border", "accent"s},
                {"border_width", 3 * m_unit},
                {"radius", 18 * m_unit}};
    }

    std::vector<Part> rowOfPanels() const
    {
        std::vector<Part> row = m_mechanics.modeButtons;
        if (m_mechanics.special)
            row.push_back(*m_mechanics.special);
        row.insert(row.end(), m_mechanics.panels.begin(), m_mechanics.panels.end());
        return row;
    }

    void addPanel(const Part &part, const Rect &rect)
    {
        Properties style = panelStyle("always");
        if (part.kind == PartKind::Button)
            style.overlay({{"screen", "game"s}, {"fill", "button"s}, {"border_width", 2 * m_unit}});
        style["radius"] = 14 * m_unit;
        add(part, rect, style);
    }

    void addPanelsAbove(const Rect &reels)
    {
        const std::vector<Part> row = rowOfPanels();
        const int count = int(row.size());
        const Rect room =
            Rect{0, 0, std::min(m_stage.width - 32 * m_unit, count * 180 * m_unit), 56 * m_unit}.centredOn(
                {m_stage.width / 2, std::max(reels.y - 54 * m_unit, 30 * m_unit)});
        for (int index = 0; index < count; ++index)
            addPanel(row[size_t(index)], room.column(index, count, 8 * m_unit));
    }

    /// Returns the place that is left for the ladder.
    Rect addPanelsBeside(const Rect &reels, double width, bool hasLadder)
    {
        // The mode buttons give way to the free spins' counter and total.
        Rect left{reels.x - 46 * m_unit - width, reels.y + 10 * m_unit, width, 66 * m_unit};
        if (m_mechanics.special)
            addPanel(*m_mechanics.special, {left.x, left.y + 222 * m_unit, width, 150 * m_unit});
        for (const Part &button : m_mechanics.modeButtons) {
            addPanel(button, left);
            left.y += 74 * m_unit;
        }
        Rect ladder{reels.right() + 46 * m_unit, reels.centre().y - 130 * m_unit, 84 * m_unit, 260 * m_unit};
        if (m_mechanics.panels.empty())
            return ladder;
        const double bottom = m_deck.y - 42 * m_unit, gap = 8 * m_unit;
        const double places = double(m_mechanics.panels.size()) + (hasLadder ? 2 : 0);
        const double pitch = std::min(96 * m_unit, (bottom - 100 * m_unit) / places);
        ladder.y = std::min(reels.y + 10 * m_unit, bottom - places * pitch);
        for (const Part &panel : m_mechanics.panels) {
            addPanel(panel, {ladder.x, ladder.y, width, pitch - gap});
            ladder.y += pitch;
        }
        ladder.height = std::min(ladder.height, bottom - ladder.y);
        return ladder;
    }

    void addFeatures(const Rect &reels)
    {
        // Beside the reels where there is room, and otherwise in the corners above them.
        const double room = std::min(reels.x, m_stage.width - reels.right()) - 60 * m_unit;
        const double width = std::min(room, 170 * m_unit);
        const bool beside = room >= 120 * m_unit;
        const Rect corner{8 * m_unit, 6 * m_unit, m_stage.width * 0.15, 52 * m_unit};
        if (m_machine.spins().size() > 1) {
            const Rect counter =
                beside ? Rect{reels.x - 46 * m_unit - width, reels.y + 10 * m_unit, width, 96 * m_unit} : corner;
            add({"free-counter", PartKind::Banner, tr("Free-spin counter"), {}, PartRole::FreeSpinCounter}, counter,
                panelStyle("free_spins"));
            add({"free-total", PartKind::Banner, tr("Free-spin total"), {}, PartRole::FreeSpinTotal},
                counter.moved(beside ? 0 : m_stage.width - corner.right() - corner.x, beside ? 108 * m_unit : 0),
                panelStyle("free_spins"));
        }
        bool rises = false;
        for (const SpinId &spin : m_machine.storedSpins()) {
            const std::optional<Cascade> &cascade = m_machine.storedSpin(spin).cascade;
            rises = rises || (cascade && *cascade != Cascade());
        }
        Rect ladder = Rect{0, 0, 220 * m_unit, 30 * m_unit}.centredOn({reels.centre().x, reels.y});
        if (beside)
            ladder = addPanelsBeside(reels, width, rises);
        else
            addPanelsAbove(reels);
        if (rises)
            add({"ladder", PartKind::Ladder, tr("Cascade multipliers")}, ladder, panelStyle("always"));
        if (m_mechanics.variant)
            addPanel(*m_mechanics.variant, Rect{0, 0, 320 * m_unit, 44 * m_unit}.centredOn(
                                               {reels.centre().x, beside ? reels.y : reels.bottom()}));
        if (m_mechanics.values)
            add(*m_mechanics.values, {},
                {{"fill", "panel"s}, {"border", "accent"s}, {"radius", 40.0}, {"text_colour", "accent"s}});

        const Rect cover = coverOf(reels);
        for (const BonusKind &kind : bonusKinds()) {
            const std::string id = kind.sample->keyword();
            if (const Bonus *bonus = m_machine.bonus(m_machine.firstBonus(id))) {
                const double wanted = std::min(kind.screenAspect(*bonus) * cover.height, m_stage.width - 40 * m_unit);
                add({id, PartKind::Bonus, kind.label, {}, PartRole::BonusScreen},
                    Rect{0, 0, std::max(cover.width, wanted), cover.height}.centredOn(cover.centre()),
                    panelStyle(id.c_str()));
            }
        }
        add({"banner-light", PartKind::Highlight, tr("Banner light"), {}, PartRole::BannerLight}, {});
        Properties coins{{"preset", "coins"s}, {"on", "tier jackpot"s}, {"anchor_y", "bottom"s}};
        // On a tall stage they must be thrown higher to reach the banner.
        if (const PartLook *own = m_theme.findPart("tier-particles");
            m_stage.height > m_stage.width && !(own && own->properties.contains("preset")))
            coins.overlay({{"speed", 1650.0}, {"life", 2900.0}, {"spread", 30.0}});
        addEmitter("tier-particles", tr("Big win coins"),
                   {m_stage.width * 0.3, m_stage.height - 2, m_stage.width * 0.4, 2}, coins);
        if (!m_machine.features.empty())
            addEmitter("intro-particles", tr("Feature confetti"),
                       Rect{0, 0, 420 * m_unit, 80 * m_unit}.centredOn(reels.centre()),
                       {{"preset", "confetti"s}, {"on", "intro retrigger"s}});
        add({"banner", PartKind::Banner, tr("Banner"), {}, PartRole::Announcement},
            Rect{0, 0, 560 * m_unit, 230 * m_unit}.centredOn(reels.centre()), panelStyle("banner"));
    }

    Rect coverOf(const Rect &reels) const
    {
        return Rect{0, 0, std::max(reels.width, 560 * m_unit), std::max(reels.height, 440 * m_unit)}
            .centredOn(reels.centre())
            .grown(10 * m_unit);
    }

    void addPages()
    {
        const Rect page = Rect{0, 0, m_stage.width, m_deck.y};
        add({"paytable", PartKind::Page, tr("Pay table page")}, page, panelStyle("paytable"));
        if (!m_machine.lines.empty())
            add({"paylines", PartKind::Page, tr("Pay lines page")}, page, panelStyle("paylines"));
        for (const auto &[id, name] : cabinetScreens())
            add({id, PartKind::Screen, tr("%1 screen").arg(name), {}, PartRole::CabinetScreen}, page,
                panelStyle(id.c_str()));
        if (!m_machine.modes.empty())
            add({"buy", PartKind::Screen, tr("%1 screen").arg(tr("Buy")), {}, PartRole::CabinetScreen}, page,
                panelStyle("buy"));
    }

    const Machine &m_machine;
    MechanicParts m_mechanics;
    const Theme &m_theme;
    Rect m_stage;
    int m_mostButtons;
    bool m_wide;
    /// The size of a pixel of the reference stage.
    double m_unit;
    Rect m_deck;
    std::vector<Part> m_parts;
};

} // namespace

std::vector<Part> defaultParts(const Machine &machine, const Theme &theme, const Rect &stage, int mostButtons)
{
    return Designer(machine, theme, stage, mostButtons).run();
}

} // namespace rw
