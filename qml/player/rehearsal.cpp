#include "qml/player/rehearsal.h"

#include "core/rules/suspense.h"
#include "core/theme/sequences.h"
#include "qml/art/words.h"
#include "qml/player/poses.h"

namespace rw {
namespace {

/// Of a screen that has no show of its own.
constexpr double usualRehearsalTime = 4000;
constexpr double endOfTime = 1e12;

class Rehearsal
{
public:
    Rehearsal(Rig &rig, const std::string &screen, bool moves)
        : m_rig(rig)
        , m_stage(rig.director.performance())
        , m_game(rig.session.game())
        , m_screen(screen)
        , m_kind(screen.substr(0, screen.find(':')))
        , m_subject(subjectOfMoment(screen))
        , m_moves(moves)
    {
    }

    /// Where on the timeline the screen's own time starts, and how far into that a still is taken.
    double start = 0;
    double stillTime = 0;

    void run(const std::optional<Stops> &stops)
    {
        m_stage.scene = poseScreen(m_rig, stillScreen(), stops);
        if (!m_game)
            return;
        if (m_kind == "anticipation" || m_kind == "spin" || (m_kind == "spinning" && m_moves))
            spin();
        else if (m_kind == "big_win" || m_kind == "tier")
            countThroughTiers();
        else if (m_kind == "intro" || m_kind == "outro" || m_kind == "retrigger" || m_kind == "cap")
            announce();
        else
            startMoment();
    }

private:
    /// The one that the show starts from.
    std::string stillScreen() const
    {
        const auto orGame = [this](const std::string &wanted) {
            return hasScreen(m_rig.session, wanted) ? wanted : std::string("game");
        };
        if (m_kind == "big_win" || m_kind == "tier" || m_screen == "win")
            return orGame("line_win");
        if (m_kind == "feature" && m_game && !m_game->features.empty()) {
            const FeatureRules &rules = m_game->features[size_t(feature())];
            return rules.bonus() ? keywordOf(m_rig.session.machine(), rules) : "free_spins";
        }
        const MomentKind *kind = kindOfMoment(m_screen);
        if (!kind || m_kind == "choice" || m_kind == "jackpot")
            return m_kind == "spinning" && m_moves ? "game" : orGame(m_screen);
        return kind->lasts || kind->subject != MomentKind::Subject::None ? "game" : orGame("mechanics");
    }

    /// The one that is named; failing that, free spins before any other.
    int feature() const
    {
        const int named = m_rig.session.machine().findFeature(m_subject);
        return named >= 0 ? named : m_game->spins().size() > 1 ? m_game->spins()[1] : 0;
    }

    void spin()
    {
        const bool holdsBreath = m_kind == "anticipation";
        const SpinRules &played = *m_game->base.playedSpins().front();
        SpinResult result = sampleWin(m_game->base);
        if (const auto scatter = std::ranges::find(played.rules, RuleKind::Scatter, &PayRule::kind);
            holdsBreath && scatter != played.rules.end() && !played.independentCells) {
            for (int reel = 0; reel < std::min(2, played.reelCount() - 1); ++reel)
                result.stops[size_t(reel)] = Stop{mostShown(played, reel, scatter->matches[0]).second};
            result = {.stops = result.stops};
            result.windows.emplace_back().window = landedWindow(played, result.stops);
        }
        m_stage.scene.busy = true;
        const double suspense = m_rig.director.spins().showReels(
            result.variant < 0 ? played : m_game->base.variant(result.variant), result, holdsBreath);
        start = holdsBreath ? suspense : 0;
        stillTime = 600;
        m_stage.timeline.wait(800);
    }

    void countThroughTiers()
    {
        const WinShow &wins = m_rig.director.wins();
        const std::vector<Animated> tiers = tiersOf(m_rig.look.art().theme());
        const auto named = std::ranges::find(tiers, m_subject, &Animated::id);
        const size_t last = m_kind == "big_win" ? tiers.size() - 1 : size_t(named - tiers.begin()) % tiers.size();
        const Money least = wins.thresholdOf(tiers[last]);
        const Money most =
            last + 1 < tiers.size() ? std::min(2 * least, wins.thresholdOf(tiers[last + 1]) - 1) : 2 * least;
        m_rig.board.setTag({});
        m_stage.scene = {.winLabel = WinShow::tr("Total win"), .winning = true, .cheered = true, .busy = true};
        m_stage.motion().clock().begin("win", m_rig.board.litPlaces());
        m_rig.director.wins().countThroughTiers(0, m_kind == "big_win" ? 0 : least, most);
        stillTime = m_stage.timeline.plannedEnd() - 100;
    }

    void announce()
    {
        FeatureShow &features = m_rig.director.features();
        m_stage.scene.busy = true;
        if (m_game->features.empty() || m_kind == "cap") {
            features.showCap(m_game->cap.value_or(m_game->stake * 1000));
        } else if (m_kind == "retrigger") {
            features.showRetrigger(5);
        } else {
            const bool isBonus = m_game->features[size_t(feature())].bonus();
            const FeatureRun run{.feature = feature(), .total = isBonus ? 1 : 10, .played = m_kind == "outro" ? 10 : 0};
            if (!isBonus)
                m_stage.scene.freeSpins = run;
            m_stage.scene.win = m_kind == "outro" ? 48 * m_game->price : 0;
            if (m_kind == "intro")
                features.showIntro(run);
            else
                features.showOutro(run, m_stage.scene.win);
        }
        stillTime = 300;
    }

    /// Across the middle of the window.
    std::vector<CellPlace> placeSymbol()
    {
        for (const int feature : m_game->spins()) {
            const SpinRules &spin = *m_game->spinOf(feature).playedSpins().front();
            const auto symbol =
                std::ranges::find_if(spin.symbols, [&](const auto &each) { return each.id == m_subject; });
            if (symbol == spin.symbols.end())
                continue;
            Random random(1);
            Stops stops = drawStops(spin, random);
            for (Stop &stop : stops)
                stop.half = false;
            Landing landing = landAt(spin, stops);
            Win win{.kind = RuleKind::Scatter};
            for (int reel = 0; reel < spin.reelCount(); ++reel) {
                const Cell cell = win.cells.emplace_back(Cell{reel, int(landing.window[reel].size()) / 2});
                landing.window[reel][cell.row] = SymbolIndex(symbol - spin.symbols.begin());
            }
            m_rig.board.land(spin, landing.stops, landing.window);
            if (m_kind == "win")
                m_rig.board.showWins(spin, landing.window, {win}, {});
            return placesOf(win.cells);
        }
        return {};
    }

    void startMoment()
    {
        MotionClock &clock = m_stage.motion().clock();
        const Board &board = m_rig.board;
        const int reels = m_game->base.reelCount();
        const MomentKind *kind = kindOfMoment(m_screen);
        std::vector<CellPlace> cells;
        if (kind && (kind->subject == MomentKind::Subject::Symbol || m_kind == "idle") && !m_subject.empty()) {
            cells = placeSymbol();
        } else if (kind && kind->subject == MomentKind::Subject::Reel) {
            cells = board.placesOn(std::clamp(QString::fromStdString(m_subject).toInt(), 0, reels - 1));
        } else if (kind && kind->ofCells) {
            for (int reel = 0; reel < reels; ++reel)
                cells.push_back({reel, board.reel(reel).rows() / 2});
        }
        if (m_stage.scene.freeSpins || (m_kind == "feature" && !m_game->features.empty()))
            clock.begin("feature:" + m_game->features[size_t(feature())].name);
        else if (const int bonus = m_rig.session.machine().firstBonus(m_screen); bonus >= 0)
            clock.begin("feature:" + m_game->features[size_t(bonus)].name);
        if (!board.litCells().isEmpty()) {
            m_stage.scene.winning = m_stage.scene.cheered = true;
            board.beginWin();
        } else if (m_screen == "land") {
            for (int reel = 0; reel < reels; ++reel)
                board.markLanding(board.placesOn(reel));
        } else if (kind && m_kind != "idle" && m_kind != "feature") {
            if (kind->lasts)
                clock.begin(m_screen, cells);
            else
                clock.mark(m_screen, cells);
        }
        m_stage.timeline.wait(usualRehearsalTime);
    }

    Rig &m_rig;
    Performance &m_stage;
    const Game *m_game;
    std::string m_screen;
    std::string m_kind;
    std::string m_subject;
    bool m_moves;
};

} // namespace

double rehearse(Rig &rig, const std::string &screen, const std::optional<Stops> &stops, std::optional<double> time)
{
    Timeline &timeline = rig.director.timeline();
    Rehearsal rehearsal(rig, screen, time.has_value());
    double length = 0;
    rig.look.animator()->clock().setPosed(true, !time);
    rig.director.rehearse([&] {
        rehearsal.run(stops);
        length = timeline.plannedEnd() - rehearsal.start;
        // The clock goes only as far as the timeline does.
        timeline.wait(endOfTime, timeline.fork());
        timeline.seek(rehearsal.start + std::min(time.value_or(rehearsal.stillTime), endOfTime));
    });
    return length > 0 ? length : usualRehearsalTime;
}

} // namespace rw
