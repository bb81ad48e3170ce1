#include "editor/canvas/stage_view.h"

#include "editor/art/art_drop.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"
#include "qml/player/player_window.h"

#include <QDropEvent>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWidget>

namespace rw {

StageView::StageView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_quick(new QQuickWidget(this))
    , m_canvas(new Canvas(document, m_player, this))
{
    setAcceptDrops(true);
    setMinimumSize(320, 240);
    m_canvas->hide();
    m_player.setPosesInSkin(false);
    m_player.look()->listGradually();
    m_player.setFileChooser(saveFileChooser(this));
    m_quick->setObjectName("preview");
    m_quick->setAcceptDrops(false);
    m_quick->setResizeMode(QQuickWidget::SizeRootObjectToView);
    const auto [component, root] = createPlayerView(*m_quick->engine(), m_player);
    // With a URL, the widget would load the view again, without its player, whenever a GPU context is made anew.
    root->setProperty("followsWindow", false);
    m_quick->setContent({}, component, root);

    connect(&document, &Document::changed, this, &StageView::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_player.session().setWager(m_player.session().wager());
        m_player.session().refill(m_document.snapshot(), m_document.theme().id);
        if (isArranging())
            m_player.pose(m_screen);
        else
            m_player.rest();
    });
    connect(&document, &Document::selectionChanged, this, &StageView::showSelectedPart);
    connect(m_canvas, &Canvas::viewportChanged, this, &StageView::placeStage);
    const auto spinOn = [this] {
        if (m_keepsSpinning && !isArranging() && !m_player.director().scene().busy)
            spin();
    };
    connect(&m_player.director(), &Director::roundEnded, this, spinOn);
    connect(&document, &Document::mathsChanged, this, spinOn, Qt::QueuedConnection);
}

StageView::~StageView()
{
    // The items refer to the player, so they go first.
    delete m_quick;
}

void StageView::follow()
{
    m_player.setPackage(m_document.snapshot(), m_document.theme().id);
    m_player.look()->setViewing(m_document.viewing());
    // An edit may have taken away the feature whose screen was showing.
    if (isArranging() && m_screen != m_player.posedScreen()) {
        m_screen = m_player.posedScreen();
        emit modeChanged();
    }
}

void StageView::placeStage()
{
    m_quick->rootObject()->setProperty("viewport", isArranging() ? m_canvas->viewport() : QRectF());
}

void StageView::setArranging(bool on)
{
    if (on == isArranging())
        return;
    if (on) {
        showScreen("game");
        m_canvas->setFocus();
        return;
    }
    m_canvas->hide();
    m_player.rest();
    placeStage();
    m_quick->setFocus();
    emit modeChanged();
}

void StageView::showScreen(const std::string &screen)
{
    m_player.pose(screen);
    m_screen = screen;
    m_canvas->show();
    placeStage();
    emit modeChanged();
}

void StageView::showSelectedPart()
{
    if (m_document.selection().size() != 1)
        return;
    const Part &part = *m_document.layout().find(m_document.selection()[0]);
    const PartView *view = m_player.look()->part(qs(part.id));
    std::string wanted = part.properties.text("screen", "always");
    if ((part.role == PartRole::Win || part.role == PartRole::WinLabel) && view && !view->shown())
        wanted = "win";
    // A part that comes with a moment must not take the stage away from it.
    if (isArranging() && wanted == "always" && part.added && m_player.poseTime())
        return;
    if (part.role == PartRole::BannerLight)
        wanted = "big_win";
    else if (part.kind == PartKind::Lines || part.kind == PartKind::Highlight || wanted == "win")
        wanted = part.kind == PartKind::Highlight && m_player.hasScreen("scatter_win") ? "scatter_win" : "line_win";
    else if (view && view->shown() && isArranging())
        return;
    showScreen(m_player.hasScreen(wanted) ? wanted : "game");
}

void StageView::spin()
{
    setArranging(false);
    m_player.spinInPractice();
}

void StageView::setKeepsSpinning(bool on)
{
    m_keepsSpinning = on;
    if (on && (isArranging() || !m_player.director().scene().busy))
        spin();
}

void StageView::resizeEvent(QResizeEvent * /*event*/)
{
    m_quick->setGeometry(rect());
    m_canvas->setGeometry(rect());
}

void StageView::dragEnterEvent(QDragEnterEvent *event)
{
    // A machine is for the window to open.
    const QStringList paths = droppedPaths(*event);
    event->setAccepted(!paths.isEmpty() && !isMachinePath(paths.first()));
}

void StageView::dropEvent(QDropEvent *event)
{
    const QPointF onStage = m_quick->rootObject()->findChild<QQuickItem *>("stage")->mapFromScene(event->position());
    const Point point{onStage.x(), onStage.y()};
    const Part *part = m_canvas->partAt(point);
    const bool isLabel =
        part && !part->parent.empty() && (part->kind == PartKind::Text || part->kind == PartKind::Meter);
    dropArt(this, m_document, droppedPaths(*event),
            {m_canvas->symbolAt(point),
             !part     ? ""
             : isLabel ? part->parent
                       : part->id,
             point});
}

} // namespace rw
