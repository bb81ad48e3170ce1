#include "editor/shared/panel.h"

#include "core/machine/keywords.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace rw {
namespace {

/// Names that users chose may hold dots and brackets themselves, so the known ones are tried first.
std::vector<std::string> stepsOf(std::string path, const std::vector<std::string> &names)
{
    std::vector<std::string> steps;
    while (!path.empty()) {
        size_t length = std::min(path.find_first_of(".[]"), path.size());
        const bool nameFollows =
            !steps.empty() && (steps.back() == "symbols" || steps.back() == "features" || steps.back() == "parts");
        for (const std::string &name : names)
            length = nameFollows && isWithin(path, name) ? std::max(length, name.size()) : length;
        steps.push_back(path.substr(0, length));
        path.erase(0, path.find_first_not_of(".[]", length));
    }
    return steps;
}

} // namespace

Place Place::of(const Fault &fault, const Package &package)
{
    Place place;
    std::vector<std::string> names = package.machine.allSymbolIds();
    std::ranges::copy(package.machine.featureNames(), std::back_inserter(names));
    for (const Theme &each : package.themes) {
        if (fault.file.ends_with(themePath(each.id)))
            place.theme = each.id;
        std::ranges::transform(each.parts, std::back_inserter(names), &PartLook::id);
    }
    place.steps = stepsOf(fault.path, names);
    if (const int feature = package.machine.findFeature(place.step(1));
        place.step(0) == "features" && package.machine.freeSpin(feature)
        && std::ranges::count(keywords<SpinKey>(), place.step(2)) > 0) {
        place.feature = feature;
        place.steps.erase(place.steps.begin(), place.steps.begin() + 2);
    }
    return place;
}

Panel::Panel(Document &document)
    : m_document(document)
    , m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
}

bool Panel::reveal(const Place & /*place*/)
{
    return false;
}

QToolBar &Panel::toolBar()
{
    if (!m_toolBar) {
        m_toolBar = new QToolBar;
        m_toolBar->setIconSize({18, 18});
        m_column->addWidget(m_toolBar);
    }
    return *m_toolBar;
}

QAction *Panel::addTool(const QString &name, const QString &iconName, const QString &text,
                        const std::function<void()> &act, const QKeySequence &shortcut)
{
    auto *action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, &finishTyping);
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    toolBar().addAction(action);
    return action;
}

void Panel::addMenuTool(const QString &name, const QString &iconName, const QString &text,
                        const std::function<void(QMenu &)> &fill)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    connect(button->menu(), &QMenu::aboutToShow, this, [menu = button->menu(), fill] {
        finishTyping();
        menu->clear();
        fill(*menu);
    });
    toolBar().addWidget(button);
}

void Panel::addScopeBanner()
{
    auto *banner = new QLabel;
    banner->setObjectName("scopeBanner");
    banner->setTextFormat(Qt::PlainText);
    banner->setWordWrap(true);
    banner->hide();
    m_column->addWidget(banner);
    connect(&m_document, &Document::designChanged, banner, [this, banner] {
        banner->setVisible(m_document.scope() >= 0);
        if (m_document.scope() >= 0)
            banner->setText(tr("Editing the free spin “%1”. What you change here becomes its own.")
                                .arg(qs(m_document.machine().features[m_document.scope()].name)));
    });
}

} // namespace rw
