#include "editor/reels/symbols_panel.h"

#include "core/formats/editions.h"
#include "core/machine/edits.h"
#include "editor/art/animation_dialog.h"
#include "editor/art/art_drop.h"
#include "editor/art/property_fields.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/symbol_fit.h"
#include "qml/art/words.h"

#include <QDropEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace rw {

SymbolsPanel::SymbolsPanel(Document &document)
    : Panel(document)
    , m_list(new Grid("symbolList", 40))
    , m_form(new Form)
{
    setAcceptDrops(true);
    addScopeBanner({SpinKey::Symbols});
    addTool("addSymbol", "add", tr("Add a symbol"), [this] { addSymbol(); });
    addTool("deleteSymbol", "delete", tr("Delete the symbol, also from strips and rules"), [this] { removeCurrent(); });
    for (const int by : {-1, 1}) {
        addTool(by < 0 ? "symbolUp" : "symbolDown", by < 0 ? "up" : "down", by < 0 ? tr("Move up") : tr("Move down"),
                [this, by] {
                    const int row = m_row;
                    this->document().editSpin(tr("Move a symbol"),
                                              [&](SpinDesign &spin) { shiftElement(spin.symbols, row, by); });
                    m_list->setCurrentRow(row + by);
                });
    }
    addTool("importFolder", "folder", tr("Take pictures from a folder"),
            [this] { importArtFolder(this, this->document()); });
    addTool("evenOutSymbols", "zoom-fit", tr("Trim and even out all the pictures"), [this] { evenOut(); });

    m_list->showAsList();
    m_list->contents().cell = [this](int row, int column) -> GridCell {
        const Symbol &each = this->document().spin().symbols[size_t(row)];
        if (column == 0)
            return {.text = qs(each.id), .picture = this->document().symbolPixmap(each.id, 36), .align = Qt::AlignLeft};
        const QString name = qs(this->document().look().symbolName(each.id));
        return {.text = each.wild ? tr("%1 (wild)").arg(name) : name, .colour = quietColour(), .align = Qt::AlignLeft};
    };
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(m_form);
    splitter->setSizes({400, 420});
    column().addWidget(splitter, 1);
    connect(&document, &Document::designChanged, this, &SymbolsPanel::refresh);
    connect(m_list, &Grid::currentRowChanged, this, &SymbolsPanel::showCurrent);
}

const Symbol &SymbolsPanel::symbol() const
{
    return document().spin().symbols[size_t(m_row)];
}

void SymbolsPanel::refresh()
{
    m_list->contents().reshape(int(document().spin().symbols.size()), {QString(), QString()});
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
    showCurrent();
}

void SymbolsPanel::showCurrent()
{
    const int row = m_list->currentRow() < std::ssize(document().spin().symbols) ? m_list->currentRow() : -1;
    if (std::exchange(m_row, row) != row) {
        m_form->clear();
        if (row < 0) {
            m_form->addRow({}, {}, hintLabel(tr("Add a symbol to begin.")));
        } else {
            addIdField();
            addWildFields();
            m_form
                ->addDecimal("value", tr("Value"), document().spinValue([this](auto &spin) -> auto & {
                    return spin.symbols[size_t(m_row)].value;
                }))
                ->setToolTip(tr("What a collect rule pays for it, or what a boost multiplies by"));
            addLookFields();
        }
    }
    m_form->refresh();
}

void SymbolsPanel::addIdField()
{
    const auto rename = [this](const std::string &id, const EditTag & /*tag*/) {
        document().edit(tr("Rename a symbol"), [&, old = symbol().id](Package &package) {
            changeEveryEdition(package, [&](Package &each) { renameSymbol(each, old, id); });
        });
    };
    const auto unused = [this](const QString &text) {
        const std::string id = text.trimmed().toStdString();
        const bool free = id == symbol().id || std::ranges::count(document().machine().allSymbolIds(), id) == 0;
        return free && !id.empty() ? std::optional(id) : std::nullopt;
    };
    m_form->addParsed<std::string>("id", tr("Id"), {[this] { return symbol().id; }, rename}, qs, unused, false)
        ->setToolTip(tr("Renames it in strips, rules and themes at once. No two symbols may share an id."));
}

void SymbolsPanel::addWildFields()
{
    const auto wild = document().spinValue([this](auto &spin) -> auto & { return spin.symbols[size_t(m_row)].wild; });
    const auto setting = [wild]<typename Type>(Type Wild::*member) {
        return Binding<Type>{[wild, member] { return wild.get().value_or(Wild()).*member; },
                             [wild, member](const Type &value, const EditTag &tag) {
                                 Wild edited = wild.get().value_or(Wild());
                                 edited.*member = value;
                                 wild.set(edited, tag);
                             }};
    };
    const auto isWild = [wild] { return wild.get().has_value(); };
    m_form->addFlag("wild", tr("Wild"), {isWild, [wild](bool on, const EditTag &tag) {
                                             wild.set(on ? std::optional(Wild()) : std::nullopt, tag);
                                         }});
    auto *except = new SymbolPicker(document(), setting(&Wild::except), tr("No exceptions"));
    except->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    except->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->onRefresh([except] { except->refresh(); });
    m_form->showWhile(m_form->addRow("except", tr("Except for"), except), isWild);
    m_form->showWhile(m_form->addParsed(
                          "multiplier", tr("Multiplier"), setting(&Wild::multiplier),
                          [](std::int64_t value) { return QString::number(value); }, typedWhole),
                      isWild);
    m_form->showWhile(m_form->addFlag("expands", tr("Expands to fill its reel"), setting(&Wild::expands)), isWild);
}

void SymbolsPanel::addLookFields()
{
    auto *animate = new QPushButton;
    connect(animate, &QPushButton::clicked, this, [this] { AnimationDialog(this, document(), symbol().id).exec(); });
    m_form->onRefresh([this, animate] {
        const auto has = [this](const std::string &name) {
            return document().art().animation(symbol().id, name) != nullptr;
        };
        const auto count = std::ranges::count_if(animationNames(), has);
        animate->setText(count ? tr("Edit (%1 of 3 set)…").arg(count) : tr("Add idle, landing or win…"));
    });
    const PropertyOwner owner = storedProperties(
        document(), symbolSchema(),
        [this](Theme &theme) -> Properties & { return theme.symbols[symbol().id].properties; },
        [this](const Theme &theme) {
            const auto look = theme.symbols.find(symbol().id);
            return look == theme.symbols.end() ? Properties() : look->second.properties;
        });
    const auto blur = std::ranges::find(symbolSchema(), "blur_slow", &PropertySpec::key);
    addPropertyFields(*m_form, document(), {symbolSchema().begin(), blur}, owner);
    m_form->addRow("animations", tr("Animations"), animate);
    addPropertyFields(*m_form, document(), {blur, symbolSchema().end()}, owner);
}

void SymbolsPanel::evenOut()
{
    const Part *reel = document().layout().find("reel-0");
    const int rows = document().machine().rows.empty() ? 1 : std::max(1, document().machine().rows.front());
    const QSizeF cell = reel ? QSizeF(reel->rect().width, reel->rect().height / rows) : QSizeF(1, 1);
    std::map<std::string, Properties> fits;
    if (!runWithProgress(this, tr("Measuring the pictures"),
                         [&, look = document().look()](Job &job) { fits = evenedSymbols(look, cell, job); }))
        return;
    if (fits.empty())
        emit document().notice(tr("No symbol has a picture yet."));
    document().editTheme(tr("Trim and even out"), [&](Theme &theme) {
        for (const auto &[id, fit] : fits)
            theme.symbols[id].properties.overlay(fit);
    });
}

void SymbolsPanel::addSymbol()
{
    const std::string id = unusedName("symbol", document().machine().allSymbolIds());
    document().editSpin(tr("Add a symbol"), [&](SpinDesign &spin) { spin.symbols.push_back({id}); });
    m_list->setCurrentRow(int(document().spin().symbols.size()) - 1);
    m_form->focusField("id");
    m_form->findChild<QLineEdit *>("id")->selectAll();
}

void SymbolsPanel::removeCurrent()
{
    if (m_row < 0)
        return;
    const std::string id = symbol().id;
    std::vector<std::string> lost;
    document().edit(tr("Delete a symbol"), [&](Package &package) {
        Machine shown = package.machine;
        const SpinId scope = document().scope();
        lost = removeSymbol(shown, scope, id);
        changeEveryEdition(package, [&](Package &each) {
            if (std::ranges::count(each.machine.storedSpins(), scope) > 0)
                removeSymbol(each.machine, scope, id);
        });
        for (Theme &theme : package.themes) {
            if (std::ranges::count(package.machine.allSymbolIds(), id) == 0)
                theme.symbols.erase(id);
        }
    });
    if (!lost.empty())
        emit document().notice(tr("Deleted “%1”; Undo brings it all back.").arg(qs(id)) + '\n'
                               + qs(joined(lost, "\n")));
}

void SymbolsPanel::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void SymbolsPanel::dropEvent(QDropEvent *event)
{
    const int row = m_list->indexAt(m_list->viewport()->mapFrom(this, event->position().toPoint())).row();
    if (row >= 0)
        m_list->setCurrentRow(row);
    dropArt(this, document(), droppedPaths(*event), {.symbol = m_row >= 0 ? symbol().id : std::string()});
}

bool SymbolsPanel::reveal(const Place &place)
{
    if (place.step(0) != "symbols" || place.step(2) == "clips" || place.step(2) == "layers")
        return false;
    const std::vector<std::string> ids = document().spin().symbolIds();
    m_list->setCurrentRow(int(std::ranges::find(ids, place.step(1)) - ids.begin()));
    if (!m_form->focusField(place.step(3)) && !m_form->focusField(place.step(2)))
        m_list->setFocus();
    return true;
}

} // namespace rw
