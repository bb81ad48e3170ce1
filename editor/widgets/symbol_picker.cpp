#include "editor/widgets/symbol_picker.h"

#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace rw {
namespace {

constexpr int pictureSide = 32;

QString menuText(const Document &document, const std::string &id)
{
    return qs(document.look().symbolName(id)).replace('&', "&&");
}

} // namespace

QPixmap symbolRow(const Document &document, const std::vector<SymbolSet> &sets, int side)
{
    QPixmap row(QSize(std::max(1, side * int(sets.size())), side) * qGuiApp->devicePixelRatio());
    row.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    row.fill(Qt::transparent);
    QPainter painter(&row);
    painter.setPen(QPen(quietColour(), 1, Qt::DotLine));
    for (int position = 0; position < std::ssize(sets); ++position) {
        const SymbolSet &set = sets[size_t(position)];
        const int across = set.size() > 4 ? 3 : set.size() > 1 ? 2 : 1, each = side / across;
        for (int index = 0; index < std::min(int(set.size()), across * across); ++index)
            painter.drawPixmap(position * side + index % across * each, index / across * each,
                               document.symbolPixmap(set[size_t(index)], each));
        if (set.empty())
            painter.drawRect(position * side + side / 4, side / 4, side / 2, side / 2);
    }
    return row;
}

void addSymbolActions(QMenu &menu, const Document &document, const std::function<void(const std::string &)> &chosen)
{
    for (const Symbol &symbol : document.spin().symbols)
        menu.addAction(document.symbolPixmap(symbol.id, pictureSide), menuText(document, symbol.id),
                       [chosen, id = symbol.id] { chosen(id); });
}

SymbolPicker::SymbolPicker(const Document &document, Binding<SymbolSet> binding, QString emptyText)
    : m_document(document)
    , m_binding(std::move(binding))
    , m_emptyText(std::move(emptyText))
{
    setPopupMode(InstantPopup);
    setIconSize({pictureSide, pictureSide});
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &SymbolPicker::fillMenu);
}

void SymbolPicker::refresh()
{
    const SymbolSet set = m_binding.get();
    QStringList names;
    for (const std::string &id : set)
        names << menuText(m_document, id);
    setIcon(symbolRow(m_document, {set}, pictureSide));
    setText(set.empty()        ? m_emptyText
            : names.size() > 3 ? tr("%n symbol(s)", nullptr, int(names.size()))
                               : names.join(" / "));
    setToolTip(text().toHtmlEscaped());
}

void SymbolPicker::fillMenu()
{
    qDeleteAll(menu()->findChildren<QMenu *>());
    menu()->clear();
    const QString label = tr("Pick symbols");
    if (!m_emptyText.isEmpty())
        menu()->addAction(m_emptyText, [this, label] { m_binding.set({}, label); });
    QMenu *several = menu()->addMenu(tr("Any of"));
    several->menuAction()->setVisible(!m_onlyOne);
    menu()->addSeparator();
    addSymbolActions(*menu(), m_document, [this, label](const std::string &id) { m_binding.set({id}, label); });

    // Check boxes keep the menu open, and all the ticks of one visit are one undo step.
    const EditTag tag(label, newGesture());
    for (const Symbol &symbol : m_document.spin().symbols) {
        auto *box = new QCheckBox(menuText(m_document, symbol.id));
        box->setIcon(m_document.symbolPixmap(symbol.id, pictureSide));
        box->setChecked(std::ranges::count(m_binding.get(), symbol.id) > 0);
        box->setStyleSheet("padding: 3px 8px");
        connect(box, &QCheckBox::clicked, this, [this, tag, id = symbol.id](bool on) {
            SymbolSet set = m_binding.get();
            std::erase(set, id);
            if (on)
                set.push_back(id);
            m_binding.set(set, tag);
        });
        auto *action = new QWidgetAction(several);
        action->setDefaultWidget(box);
        several->addAction(action);
    }
}

} // namespace rw
