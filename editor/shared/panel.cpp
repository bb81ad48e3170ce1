#include "editor/shared/panel.h"

#include "core/formats/spin_writing.h"
#include "core/machine/keywords.h"
#include "editor/exchange/report/part_words.h"
#include "editor/shared/own_maths.h"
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
        const bool nameFollows = !steps.empty()
                                 && (steps.back() == "symbols" || steps.back() == "features" || steps.back() == "modes"
                                     || steps.back() == "parts" || steps.back() == "editions");
        for (const std::string &name : names)
            length = nameFollows && isWithin(path, name) ? std::max(length, name.size()) : length;
        steps.push_back(path.substr(0, length));
        path.erase(0, path.find_first_not_of(".[]", length));
    }
    return steps;
}

/// Which of the keys of the spin in scope the edition in use changes.
QString editionLine(const Document &document, const std::vector<SpinKey> &keys)
{
    const std::optional<SpinDesign> own = spinOfOwnMaths(document);
    QStringList changed;
    for (const SpinKey key : keys) {
        if (!own || spinKeyJson(*own, key) != spinKeyJson(document.spin(), key))
            changed << qs(spinKeyTitle(key));
    }
    const QString id = qs(document.package().edition());
    return changed.isEmpty() ? Panel::tr("Edition “%1” shares all this with the machine's own maths.").arg(id)
                             : Panel::tr("Edition “%1” changes: %2.").arg(id, changed.join(", "));
}

} // namespace

Place Place::of(const Fault &fault, const Package &package)
{
    Place place;
    std::vector<std::string> names = package.machine.allSymbolIds();
    std::ranges::copy(package.machine.featureNames(), std::back_inserter(names));
    std::ranges::transform(package.editions, std::back_inserter(names), &Edition::id);
    std::ranges::transform(package.machine.modes, std::back_inserter(names), &BetMode::id);
    for (const Theme &each : package.themes) {
        if (fault.file.ends_with(themePath(each.id)))
            place.theme = each.id;
        std::ranges::transform(each.parts, std::back_inserter(names), &PartLook::id);
    }
    place.steps = stepsOf(fault.path, names);
    const auto enter = [&](const char *list, const SpinId &id) {
        if (place.step(0) != list || !package.machine.ownKeysOf(id)
            || std::ranges::count(keywords<SpinKey>(), place.step(2)) == 0)
            return;
        place.spin = id;
        place.steps.erase(place.steps.begin(), place.steps.begin() + 2);
    };
    enter("features", package.machine.findFeature(place.step(1)));
    enter("modes", {-1, package.machine.findMode(place.step(1))});
    enter("variants", {place.spin.feature, place.spin.mode, place.number(1)});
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

void Panel::addScopeBanner(const std::vector<SpinKey> &keys)
{
    auto *banner = new QLabel;
    banner->setObjectName("scopeBanner");
    banner->setTextFormat(Qt::PlainText);
    banner->setWordWrap(true);
    banner->hide();
    m_column->addWidget(banner);
    connect(&m_document, &Document::designChanged, banner, [this, banner, keys] {
        const SpinId &scope = m_document.scope();
        QStringList own, inherited;
        for (const SpinKey key : keys)
            (m_document.machine().gives(scope, key) ? own : inherited) << qs(spinKeyTitle(key));
        QStringList lines;
        if (scope != SpinId())
            lines << qs(spinTitle(m_document.machine(), scope));
        if (scope != SpinId() && !own.isEmpty())
            lines << tr("Its own: %1.").arg(own.join(", "));
        if (!inherited.isEmpty())
            lines << tr("Inherited, until you change it here: %1.").arg(inherited.join(", "));
        if (m_document.package().inUse)
            lines << editionLine(m_document, keys);
        banner->setText(lines.join('\n'));
        banner->setVisible(!lines.isEmpty());
    });
}

} // namespace rw
