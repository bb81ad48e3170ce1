#include "editor/window/workspaces.h"

#include "editor/art/assets_panel.h"
#include "editor/art/cast_panel.h"
#include "editor/art/inspector_panel.h"
#include "editor/art/layers_panel.h"
#include "editor/art/motion_panel.h"
#include "editor/art/themes_panel.h"
#include "editor/bench/bench_panel.h"
#include "editor/bench/log_panel.h"
#include "editor/bench/scenarios_panel.h"
#include "editor/bench/why_panel.h"
#include "editor/charts/charts_panel.h"
#include "editor/charts/flow_panel.h"
#include "editor/charts/sessions_panel.h"
#include "editor/charts/trial_panel.h"
#include "editor/editions/compare_panel.h"
#include "editor/editions/editions_panel.h"
#include "editor/features/features_panel.h"
#include "editor/figures/faults_panel.h"
#include "editor/figures/figures_panel.h"
#include "editor/mechanics/gallery_dialog.h"
#include "editor/mechanics/mechanics_panel.h"
#include "editor/money/bets_panel.h"
#include "editor/money/cabinet_panel.h"
#include "editor/pays/pays_panel.h"
#include "editor/reels/lines_panel.h"
#include "editor/reels/machine_panel.h"
#include "editor/reels/strips_panel.h"
#include "editor/reels/symbols_panel.h"
#include "editor/timeline/pose_tool.h"
#include "editor/timeline/timeline_panel.h"
#include "editor/window/dock_titles.h"

#include <QDockWidget>
#include <QLayout>
#include <QLocale>
#include <QMainWindow>
#include <QSettings>
#include <QTabWidget>
#include <QUndoView>

namespace rw {
namespace {

/// In a lower window, two panels of art above each other would leave neither of them usable.
constexpr int shortWindow = 800;
/// With its title, the tools, and five tracks.
constexpr int timelineHeight = 204;
/// With the separators on both sides.
constexpr int leastStageWidth = 328;

/// An arrangement saved with another set of docks would leave the new ones squeezed in at the end, so it is not used.
/// Nor is one whose widths were made for another language's labels.
int stateVersion(const QList<QDockWidget *> &docks)
{
    return int(docks.size()) << 16 | QLocale().language();
}

QString stateKey(Workspaces::Kind kind)
{
    return QStringList{"session/mathsDocks", "session/artDocks", "session/testDocks"}[kind];
}

} // namespace

Workspaces::Workspaces(QMainWindow &window, Document &document, Analyst &analyst, const Storage &storage,
                       StageView &stage)
    : m_window(window)
    , m_document(document)
    , m_analyst(analyst)
    , m_bench(new Bench(document, stage, this))
    , m_clipDesk(new ClipDesk(document, stage, this))
    , m_titles(new DockTitles(window, this))
{
    stage.canvas().setTool(new PoseTool(*m_clipDesk));
    auto *features = new FeaturesPanel(document, analyst);
    auto *mechanics = new MechanicsPanel(document, analyst);
    auto *faults = new FaultsPanel(document, analyst, storage);
    auto *motion = new MotionPanel(document);
    auto *editions = new EditionsPanel(document, analyst);
    auto *compare = new ComparePanel(document, analyst, storage);
    auto *history = new QUndoView(&document.history());
    history->setEmptyLabel(tr("As it was opened"));
    connect(features, &FeaturesPanel::placeWanted, this, &Workspaces::reveal);
    connect(mechanics, &MechanicsPanel::placeWanted, this, &Workspaces::reveal);
    connect(mechanics, &MechanicsPanel::galleryWanted, this, &Workspaces::addMechanic);
    connect(editions, &EditionsPanel::placeWanted, this, &Workspaces::reveal);
    connect(compare, &ComparePanel::placeWanted, this, &Workspaces::reveal);
    connect(faults, &FaultsPanel::placeWanted, this, &Workspaces::reveal);
    connect(motion, &MotionPanel::keepSpinningChanged, &stage, &StageView::setKeepsSpinning);

    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    addDock("stripsDock", tr("Strips"), new StripsPanel(document));
    addDock("paysDock", tr("Pays"), new PaysPanel(document, analyst));
    addDock("linesDock", tr("Lines"), new LinesPanel(document));
    addDock("symbolsDock", tr("Symbols"), new SymbolsPanel(document));
    addDock("featuresDock", tr("Features"), features);
    addDock("mechanicsDock", tr("Mechanics"), mechanics);
    addDock("betsDock", tr("Bets"), new BetsPanel(document));
    addDock("machineDock", tr("Machine"), new MachinePanel(document));
    addDock("cabinetDock", tr("Cabinet"), new CabinetPanel(document));
    addDock("editionsDock", tr("Editions"), editions);
    addDock("compareDock", tr("Compare"), compare);
    addDock("figuresDock", tr("Figures"), new FiguresPanel(document, analyst, storage));
    addDock("chartsDock", tr("Charts"), new ChartsPanel(document, analyst));
    addDock("flowDock", tr("Flow"), new FlowPanel(document, analyst));
    addDock("sessionsDock", tr("Sessions"), new SessionsPanel(document, analyst));
    addDock("trialDock", tr("Trial"), new TrialPanel(document, analyst));
    addDock("faultsDock", tr("Faults"), faults);
    addDock("historyDock", tr("History"), history);
    addDock("layersDock", tr("Layers"), new LayersPanel(document));
    addDock("castDock", tr("Motion"), new CastPanel(document));
    addDock("timelineDock", tr("Timeline"), new TimelinePanel(*m_clipDesk));
    addDock("assetsDock", tr("Assets"), new AssetsPanel(document));
    addDock("inspectorDock", tr("Inspector"), new InspectorPanel(document));
    addDock("motionDock", tr("Timing and sound"), motion);
    addDock("themesDock", tr("Themes"), new ThemesPanel(document));
    addDock("benchDock", tr("Bench"), new BenchPanel(*m_bench));
    addDock("scenariosDock", tr("Scenarios"), new ScenariosPanel(*m_bench));
    addDock("logDock", tr("Spin log"), new LogPanel(*m_bench));
    addDock("whyDock", tr("Why this pay?"), new WhyPanel(*m_bench));
}

QDockWidget *Workspaces::addDock(const QString &name, const QString &title, QWidget *contents)
{
    auto *made = new QDockWidget(title, &m_window);
    made->setObjectName(name);
    made->setWidget(contents);
    m_docks << made;
    m_titles->add(made);
    return made;
}

QDockWidget *Workspaces::dock(const QString &name) const
{
    return *std::ranges::find(m_docks, name, &QObject::objectName);
}

void Workspaces::stack(Qt::DockWidgetArea area, const QStringList &names)
{
    for (const QString &name : names) {
        if (name == names.first())
            m_window.addDockWidget(area, dock(name), Qt::Vertical);
        else
            m_window.tabifyDockWidget(dock(names.first()), dock(name));
        dock(name)->show();
    }
    dock(names.first())->raise();
}

void Workspaces::resetCurrent()
{
    for (QDockWidget *each : std::as_const(m_docks)) {
        // Even for one that does not float, this would show it and lay it out.
        if (each->isFloating())
            each->setFloating(false);
        m_window.removeDockWidget(each);
    }
    const int height = m_window.height();
    // The timeline needs more width than a small window has between its side panels.
    m_window.setCorner(Qt::BottomLeftCorner,
                       m_current == Art && height < shortWindow ? Qt::BottomDockWidgetArea : Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    if (m_current == Art) {
        stack(Qt::BottomDockWidgetArea, {"timelineDock"});
        m_window.resizeDocks({dock("timelineDock")}, {timelineHeight + (height < shortWindow ? 0 : 30)}, Qt::Vertical);
    }
    if (m_current == Maths) {
        const QStringList editors{"stripsDock",   "paysDock",      "linesDock",  "symbolsDock",
                                  "featuresDock", "mechanicsDock", "betsDock",   "machineDock",
                                  "cabinetDock",  "editionsDock",  "compareDock"};
        stack(Qt::LeftDockWidgetArea, editors);
        // In some languages the tabs are longer, and so are the headings of five line buttons' figures.
        const auto widthOf = [this](const QString &text) { return m_window.fontMetrics().horizontalAdvance(text); };
        const int figuresWidth = widthOf(tr("Bet %1").arg(25)) + 5 * widthOf(tr("%n line(s)", nullptr, 15)) + 36;
        constexpr int tabPadding = 17;
        int tabsWidth = 0;
        for (const QString &name : editors)
            tabsWidth += widthOf(dock(name)->windowTitle()) + tabPadding;
        stack(Qt::RightDockWidgetArea, {"figuresDock", "chartsDock", "flowDock", "sessionsDock", "trialDock"});
        // The stage is only a preview here, so it gets what the tables leave, and shares that with the faults.
        stack(Qt::BottomDockWidgetArea, {"faultsDock", "historyDock"});
        const int width = m_window.width(), right = std::max({width / 4, 330, figuresWidth});
        const int left = std::min(std::max(width * 45 / 100, tabsWidth), width - right - leastStageWidth);
        m_window.resizeDocks({dock("stripsDock"), dock("figuresDock")}, {left, right}, Qt::Horizontal);
        m_window.resizeDocks({dock("faultsDock")}, {height * 35 / 100}, Qt::Vertical);
    } else if (m_current == Test) {
        stack(Qt::LeftDockWidgetArea, {"benchDock", "scenariosDock"});
        stack(Qt::RightDockWidgetArea, {"logDock"});
        stack(Qt::RightDockWidgetArea, {"whyDock", "trialDock"});
        m_window.resizeDocks({dock("benchDock"), dock("logDock")}, {340, 370}, Qt::Horizontal);
        m_window.resizeDocks({dock("logDock"), dock("whyDock")}, {height * 4 / 10, height * 6 / 10}, Qt::Vertical);
    } else if (height < shortWindow) {
        stack(Qt::LeftDockWidgetArea, {"layersDock", "castDock", "symbolsDock", "assetsDock", "themesDock"});
        stack(Qt::RightDockWidgetArea, {"inspectorDock", "motionDock", "faultsDock", "historyDock"});
        m_window.resizeDocks({dock("layersDock"), dock("inspectorDock")}, {316, 338}, Qt::Horizontal);
    } else {
        stack(Qt::LeftDockWidgetArea, {"layersDock", "castDock", "symbolsDock", "assetsDock"});
        stack(Qt::LeftDockWidgetArea, {"themesDock", "faultsDock", "historyDock"});
        stack(Qt::RightDockWidgetArea, {"inspectorDock", "motionDock"});
        m_window.resizeDocks({dock("layersDock"), dock("inspectorDock")}, {310, 330}, Qt::Horizontal);
        m_window.resizeDocks({dock("layersDock"), dock("themesDock")}, {height * 68 / 100, height * 32 / 100},
                             Qt::Vertical);
    }
    m_titles->refresh();
}

void Workspaces::show(Kind kind)
{
    m_current = kind;
    // Otherwise each dock that is shown lays out the whole window, and some make it grow although they are never seen.
    m_window.layout()->setEnabled(false);
    resetCurrent();
    // Restoring also brings back the docks that the state does not mention.
    QList<QDockWidget *> others = m_docks;
    others.removeIf([](const QDockWidget *each) { return !each->isHidden(); });
    m_window.restoreState(QSettings().value(stateKey(kind)).toByteArray(), stateVersion(m_docks));
    for (QDockWidget *each : std::as_const(others))
        m_window.removeDockWidget(each);
    m_titles->refresh();
    m_window.layout()->setEnabled(true);
    m_window.layout()->invalidate();
    m_window.layout()->activate();
    emit switched();
}

void Workspaces::switchTo(Kind kind)
{
    if (kind == m_current)
        return;
    store();
    show(kind);
}

void Workspaces::restore()
{
    show(Kind(std::clamp<int>(QSettings().value("session/workspace").toInt(), Maths, Test)));
}

void Workspaces::store()
{
    QSettings settings;
    settings.setValue(stateKey(m_current), m_window.saveState(stateVersion(m_docks)));
    settings.setValue("session/workspace", int(m_current));
}

Workspaces::Kind Workspaces::homeOf(const QString &dockName)
{
    if (QStringList{"benchDock", "scenariosDock", "logDock", "whyDock"}.contains(dockName))
        return Test;
    return QStringList{"layersDock", "castDock",      "timelineDock", "assetsDock",
                       "themesDock", "inspectorDock", "motionDock"}
                   .contains(dockName)
               ? Art
               : Maths;
}

void Workspaces::raise(const QString &dockName)
{
    QDockWidget *wanted = dock(dockName);
    if (m_window.dockWidgetArea(wanted) == Qt::NoDockWidgetArea && !wanted->isFloating())
        switchTo(homeOf(dockName));
    wanted->show();
    wanted->raise();
}

void Workspaces::addMechanic()
{
    if (const std::optional<Place> added = GalleryDialog::run(&m_window, *m_bench))
        reveal(*added);
}

void Workspaces::reveal(const Place &place)
{
    if (!place.theme.empty())
        m_document.setThemeId(place.theme);
    m_document.setScope(place.spin);
    if (place.spin.mode >= 0)
        m_analyst.setMode(m_document.machine().modes[size_t(place.spin.mode)].id);
    for (QDockWidget *each : std::as_const(m_docks)) {
        if (auto *panel = qobject_cast<Panel *>(each->widget()); panel && panel->reveal(place)) {
            // Only a panel that is showing can take the focus.
            raise(each->objectName());
            panel->reveal(place);
            return;
        }
    }
}

} // namespace rw
