#include "core/theme/portrait_layout.h"

namespace rw {
namespace {

/// Measures are for a stage of 720 x 1280, on which 84 is a thumb's width on a phone.
class PortraitDesigner
{
public:
    PortraitDesigner(const Layout &main, const Rect &stage)
        : m_main(main)
        , m_stage(stage)
        , m_unit(std::min(stage.width / 720, stage.height / 1280))
        , m_deck{0, stage.height - deckHeight * m_unit, stage.width, deckHeight * m_unit}
    {
    }

    Places run(const Rect &dressing, const Properties &ownReels)
    {
        placeControls();
        const Rect message =
            Rect{0, 0, 660 * m_unit, 40 * m_unit}.centredOn({m_stage.width / 2, m_deck.y - 26 * m_unit});
        place("message", message);
        const Rect room{12 * m_unit, 12 * m_unit, m_stage.width - 24 * m_unit, message.y - 18 * m_unit};
        const std::vector<std::vector<std::string>> rows = rowsOfPanels();
        const double panelsHeight = double(rows.size()) * rowPitch * m_unit;
        const Rect reels = placeReels(dressing, room, panelsHeight, ownReels);

        double top = dressing.mapped(m_main.find("reels")->rect(), reels).y - panelsHeight;
        place("title", Rect{0, 0, 600 * m_unit, std::clamp(top - 24 * m_unit, 40 * m_unit, 170 * m_unit)}.centredOn(
                           {m_stage.width / 2, std::max(top / 2, 24 * m_unit)}));
        for (const std::vector<std::string> &row : rows) {
            const int count = int(row.size());
            const double width = std::min(room.width, row.front() == "ladder" ? 440 * m_unit : count * 224 * m_unit);
            const Rect line{(m_stage.width - width) / 2, top, width, (rowPitch - 10) * m_unit};
            for (int index = 0; index < count; ++index)
                place(row[size_t(index)], line.column(index, count, 8 * m_unit));
            top += rowPitch * m_unit;
        }
        place("variant", Rect{0, 0, 380 * m_unit, 52 * m_unit}.centredOn({reels.centre().x, reels.y}));
        place("banner", Rect{0, 0, 640 * m_unit, 270 * m_unit}.centredOn(reels.centre()));
        for (const Part &part : m_main.parts) {
            if (part.kind == PartKind::Bonus)
                place(part.id, room);
            else if (part.kind == PartKind::Page || part.kind == PartKind::Screen)
                place(part.id, m_stage);
        }
        return std::move(m_places);
    }

private:
    static constexpr double deckHeight = 372;
    static constexpr double rowPitch = 96;

    void place(const std::string &id, const Rect &rect) { m_places[id].overlay(placeOf(rect)); }

    Rect onDeck(const Rect &rect) const { return rect.mapped({0, 0, 720, deckHeight}, m_deck); }

    void placeRow(const std::vector<std::string> &ids, const Rect &rect)
    {
        for (int index = 0; index < std::ssize(ids); ++index)
            place(ids[size_t(index)], onDeck(rect.column(index, int(ids.size()), 8)));
    }

    void placeControls()
    {
        place("deck", m_deck);
        placeRow({"balance", "stake", "win"}, {12, 16, 696, 76});
        place("spin", Rect{0, 0, 1, 1}.fittedInto(onDeck({280, 104, 160, 160})));
        m_places["spin"]["radius"] = 80 * m_unit;
        // In free spins, when the bet cannot change, the counter and the total take these two places.
        const Rect left{12, 136, 260, 96}, right{448, 136, 260, 96}, foot{12, 276, 696, 84};
        const bool hasLines = m_main.find("line-buttons") != nullptr;
        const std::vector<std::string> onTheRight =
            hasLines ? std::vector<std::string>{"line-buttons"} : std::vector<std::string>{"help", "autoplay-button"};
        placeRow({"bet-buttons"}, left);
        placeRow(onTheRight, right);
        if (hasLines)
            placeRow({"cash-slot", "cash-out", "help", "autoplay-button", "fast-button", "menu-button"}, foot);
        else
            placeRow({"cash-slot", "cash-out", "fast-button", "menu-button"}, foot);
        for (const char *id : {"cash-slot", "cash-out", "help", "autoplay-button", "fast-button", "menu-button"})
            m_places[id]["font_size"] = 28 * m_unit;
        placeRow({"free-counter"}, left.share(0, -0.15, 1, 1.3));
        placeRow({"free-total"}, right.share(0, -0.15, 1, 1.3));
        if (const Part *counter = m_main.find("free-counter"); counter && !counter->properties.flag("hidden")) {
            m_places["bet-buttons"]["screen"] = std::string("game");
            for (const std::string &id : onTheRight)
                m_places[id]["screen"] = std::string("game");
        }
    }

    std::vector<std::vector<std::string>> rowsOfPanels() const
    {
        std::vector<std::string> panels;
        for (const Part &part : m_main.parts) {
            const bool isPanel = part.role == PartRole::Mode || part.role == PartRole::Pot
                                 || part.role == PartRole::WaysCount || part.role == PartRole::RoundMeter
                                 || part.role == PartRole::SpecialSymbol;
            if (isPanel)
                panels.push_back(part.id);
        }
        constexpr size_t mostInARow = 4;
        std::vector<std::vector<std::string>> rows((panels.size() + mostInARow - 1) / mostInARow);
        for (size_t index = 0; index < panels.size(); ++index)
            rows[index * rows.size() / panels.size()].push_back(panels[index]);
        if (m_main.find("ladder"))
            rows.push_back({"ladder"});
        return rows;
    }

    /// They keep their proportions. A wide frame may run off the sides, so that the symbols stay large.
    Rect placeReels(const Rect &dressing, const Rect &room, double panelsHeight, const Properties &own)
    {
        const Rect was = m_main.find("reels")->rect();
        const bool carriesTitle = dressing.contains(m_main.find("title")->rect().centre());
        const double free = room.height - panelsHeight - (carriesTitle ? 0 : 110 * m_unit);
        const double across = std::max(room.width / dressing.width, (m_stage.width - 88 * m_unit) / was.width);
        const double scale = std::min(across, free / dressing.height);
        const double foot = room.bottom() - (free - dressing.height * scale) * 0.1;
        place("reels", {(m_stage.width - was.width * scale) / 2, foot - (dressing.bottom() - was.y) * scale,
                        was.width * scale, was.height * scale});
        Part reels{.properties = m_places["reels"]};
        reels.properties.overlay(own);
        return reels.rect();
    }

    const Layout &m_main;
    Rect m_stage;
    double m_unit;
    Rect m_deck;
    Places m_places;
};

} // namespace

Places portraitPlaces(const Layout &main, const Rect &dressing, const Rect &stage, const Properties &ownReels)
{
    return PortraitDesigner(main, stage).run(dressing, ownReels);
}

} // namespace rw
