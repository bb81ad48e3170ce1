#include "editor/charts/desk_panel.h"

#include "core/cabinet/pots.h"
#include "qml/art/words.h"

#include <QDockWidget>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace rw {

DeskPanel::DeskPanel(Document &document, const Analyst &analyst)
    : Panel(document)
    , m_analyst(analyst)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &DeskPanel::catchUp);
    connect(&analyst, &Analyst::updated, this, &DeskPanel::invalidate);
    connect(&document, &Document::designChanged, this, &DeskPanel::invalidate);
}

void DeskPanel::invalidate()
{
    m_behind = true;
    m_soon.start(0);
}

void DeskPanel::catchUp()
{
    // A dock behind another's tab counts as visible, but lies outside the window.
    const bool inView = isVisible() && window()->rect().intersects({mapTo(window(), QPoint()), size()});
    if (inView && std::exchange(m_behind, false))
        refresh();
}

void DeskPanel::showEvent(QShowEvent * /*event*/)
{
    if (const auto *dock = qobject_cast<QDockWidget *>(parentWidget()))
        connect(dock, &QDockWidget::visibilityChanged, this, &DeskPanel::invalidate, Qt::UniqueConnection);
    invalidate();
}

std::pair<QWidget *, QVBoxLayout *> DeskPanel::scrollingPage()
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget);
    auto *page = new QVBoxLayout(area->widget());
    page->setContentsMargins(10, 8, 10, 6);
    page->setSpacing(5);
    return {area, page};
}

QLabel *DeskPanel::heading(const QString &text)
{
    auto *label = new QLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::Link);
    return label;
}

QString DeskPanel::potsNote() const
{
    return potShares(document().machine(), oneCredit).empty() ? QString()
                                                              : '\n' + tr("The jackpots' pots are left out.");
}

QString DeskPanel::wagerText(const Wager &wager)
{
    const QString text = wager.lines ? tr("lines %1, bet %2").arg(QString::number(wager.lines), moneyText(wager.bet))
                                     : tr("bet %1").arg(moneyText(wager.bet));
    return wager.mode.empty() ? text : text + ", " + tr("Mode “%1”").arg(qs(wager.mode));
}

} // namespace rw
