#include "editor/art/cast_panel.h"

#include "core/machine/edits.h"
#include "core/theme/sequences.h"
#include "editor/art/art_drop.h"
#include "editor/art/subject_fields.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "qml/art/words.h"

#include <QFileInfo>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rw {
namespace {

std::string unusedIdAmong(const std::string &stem, const std::vector<Animated> &all)
{
    std::vector<std::string> taken;
    std::ranges::transform(all, std::back_inserter(taken), &Animated::id);
    return unusedName(stem, taken);
}

} // namespace

CastPanel::CastPanel(Document &document)
    : Panel(document)
    , m_tree(new QTreeWidget)
{
    QAction *addsTier = addTool("addTier", "add", tr("Add a win tier"), [this] { addTier(); });
    m_addLayer =
        addTool("addSymbolLayer", "layers", tr("Add pictures to the symbol as layers…"), [this] { addLayers(); });
    addsTier->setIconText(tr("Tier"));
    m_addLayer->setIconText(tr("Layer"));
    for (QAction *action : {addsTier, m_addLayer}) {
        action->setIcon(icon("add"));
        qobject_cast<QToolButton *>(toolBar().widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    m_remove =
        addTool("deleteSubject", "delete", tr("Delete the tier or layer"), [this] { removeSubject(); }, Qt::Key_Delete);
    m_layerTools << addTool("raiseSymbolLayer", "up", tr("Bring forward"), [this] { shiftLayer(1); })
                 << addTool("lowerSymbolLayer", "down", tr("Send backward"), [this] { shiftLayer(-1); });
    m_tree->setObjectName("cast");
    m_tree->setAccessibleName(tr("Motion"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    column().addWidget(m_tree);
    connect(&document, &Document::changed, this, &CastPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &CastPanel::showSubject);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        const auto found = std::ranges::find_if(m_items, &QTreeWidgetItem::isSelected);
        const std::optional<ClipOwner> owner =
            found == m_items.end() ? std::nullopt : m_rows[size_t(found - m_items.begin())].owner;
        if (owner)
            this->document().selectSubject(*owner);
    });
}

std::vector<CastPanel::Row> CastPanel::rows() const
{
    using enum ClipOwner::Kind;
    const Theme &look = document().look();
    std::vector<Row> all{{0, tr("Win tiers")}};
    const auto add = [&](const ClipOwner &owner, const QString &iconName) {
        all.push_back({1, subjectTitle(document(), owner), iconName, owner});
    };
    for (const Animated &tier : tiersOf(look)) {
        add({Tier, tier.id}, "bets");
        all.back().text =
            tr("%1, from %2×").arg(all.back().text, locale().toString(tier.properties.number("stakes"), 'g', 8));
    }
    if (std::vector<std::string> features = document().machine().featureNames(); !features.empty()) {
        all.push_back({0, tr("Features")});
        if (document().layout().find("anticipation-glow"))
            add({ClipOwner::Kind::Part, "anticipation-glow"}, "timing");
        features.insert(features.begin(), everyOne);
        for (const std::string &feature : features) {
            add({Intro, feature}, "features");
            add({Outro, feature}, "features");
        }
    }
    std::set<std::string> groups;
    for (const rw::Part &part : document().layout().parts)
        groups.insert(part.properties.text("group"));
    groups.erase("");
    if (!groups.empty())
        all.push_back({0, tr("Groups")});
    for (const std::string &group : groups)
        add({ClipOwner::Kind::Group, group}, "group");
    all.push_back({0, tr("Symbols")});
    add({ClipOwner::Kind::Symbol, everyOne}, "symbols");
    for (const std::string &id : document().machine().allSymbolIds()) {
        add({ClipOwner::Kind::Symbol, id}, "symbols");
        const auto symbol = look.symbols.find(id);
        if (symbol == look.symbols.end())
            continue;
        const std::vector<Animated> &layers = symbol->second.layers;
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
            all.push_back({2, qs(layer->id), "layers", ClipOwner{Layer, id, layer->id}});
    }
    return all;
}

void CastPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void CastPanel::refresh()
{
    if (!isVisible())
        return;
    if (const std::vector<Row> now = rows(); std::exchange(m_rows, now) != now) {
        const QSignalBlocker quiet(m_tree);
        m_tree->clear();
        m_items.clear();
        std::array<QTreeWidgetItem *, 4> parents{m_tree->invisibleRootItem()};
        for (const Row &row : m_rows) {
            auto *item = parents[size_t(row.depth) + 1] = new QTreeWidgetItem(parents[size_t(row.depth)], {row.text});
            if (row.owner) {
                item->setIcon(0, icon(row.iconName));
            } else {
                QFont bold = font();
                bold.setBold(true);
                item->setFont(0, bold);
                item->setFlags(Qt::ItemIsEnabled);
            }
            m_items.push_back(item);
        }
        m_tree->expandAll();
    }
    showSubject();
}

bool CastPanel::subjectIs(ClipOwner::Kind kind) const
{
    return document().subject() && document().subject()->kind == kind && document().subject()->id != everyOne;
}

void CastPanel::showSubject()
{
    const PartIds &selection = document().selection();
    const std::optional<ClipOwner> shown =
        selection.size() == 1 ? ClipOwner{ClipOwner::Kind::Part, selection[0]} : document().subject();
    const QSignalBlocker quiet(m_tree);
    for (size_t row = 0; row < m_items.size(); ++row) {
        const bool isShown = shown && m_rows[row].owner == shown;
        if (isShown && !m_items[row]->isSelected())
            m_tree->setCurrentItem(m_items[row]);
        m_items[row]->setSelected(isShown);
    }
    const bool isLayer = subjectIs(ClipOwner::Kind::Layer);
    m_addLayer->setEnabled(isLayer || subjectIs(ClipOwner::Kind::Symbol));
    m_remove->setEnabled(isLayer || (subjectIs(ClipOwner::Kind::Tier) && tiersOf(document().look()).size() > 1));
    for (QAction *action : std::as_const(m_layerTools))
        action->setEnabled(isLayer);
}

void CastPanel::addTier()
{
    std::string id;
    document().editTheme(tr("Add a win tier"), [&](Theme &theme) {
        std::vector<Animated> &tiers = editTiers(theme, document().look());
        Animated tier = tiers.back();
        id = tier.id = unusedIdAmong("tier", tiers);
        tier.properties["stakes"] =
            std::min(2 * tier.properties.number("stakes"), findSpec(tierSchema(), "stakes")->most);
        tier.properties["text"] = tr("SUPER WIN").toStdString();
        tiers.push_back(tier);
    });
    document().selectSubject({ClipOwner::Kind::Tier, id});
}

void CastPanel::addLayers()
{
    ClipOwner added{ClipOwner::Kind::Layer, document().subject()->id};
    const QStringList paths = chooseFiles(window(), AssetKind::Picture, true);
    const std::vector<LooseFile> files =
        paths.isEmpty() ? std::vector<LooseFile>() : loadArt(window(), document(), paths);
    if (files.empty())
        return;
    document().editTheme(tr("Add a layer"), [&](Theme &theme) {
        std::vector<Animated> &layers = editLayers(theme, document().look(), added.id);
        for (const LooseFile &file : files) {
            const QString stem = QFileInfo(file.name).completeBaseName();
            added.layer = unusedIdAmong(stem.isEmpty() ? "layer" : stem.toStdString(), layers);
            layers.push_back({added.layer, {{"image", addFile(theme, file)}}});
        }
    });
    document().selectSubject(added);
}

void CastPanel::removeSubject()
{
    const ClipOwner gone = *document().subject();
    const bool isTier = gone.kind == ClipOwner::Kind::Tier;
    document().editTheme(isTier ? tr("Delete a win tier") : tr("Delete a layer"), [&](Theme &theme) {
        std::vector<Animated> &all =
            isTier ? editTiers(theme, document().look()) : editLayers(theme, document().look(), gone.id);
        std::erase_if(all, [&](const Animated &each) { return each.id == (isTier ? gone.id : gone.layer); });
        for (Animated &each : all) {
            if (each.properties.text("parent") == gone.layer)
                each.properties.erase("parent");
        }
    });
    if (!isTier)
        document().selectSubject({ClipOwner::Kind::Symbol, gone.id});
}

void CastPanel::shiftLayer(int by)
{
    const ClipOwner moved = *document().subject();
    document().editTheme(tr("Reorder layers"), [&](Theme &theme) {
        std::vector<Animated> &layers = editLayers(theme, document().look(), moved.id);
        shiftElement(layers, int(std::ranges::find(layers, moved.layer, &Animated::id) - layers.begin()), by);
    });
}

bool CastPanel::reveal(const Place &place)
{
    using Kind = ClipOwner::Kind;
    if (place.theme.empty())
        return false;
    const Theme &look = document().look();
    const auto idAt = [](const std::vector<Animated> &all, int index) {
        return index < std::ssize(all) ? all[size_t(index)].id : std::string();
    };
    const std::string section = place.step(0), name = place.step(1), key = place.step(2);
    if (section == "tiers")
        document().selectSubject({Kind::Tier, idAt(look.tiers, place.number(1))});
    else if (section == "groups")
        document().selectSubject({Kind::Group, name});
    else if (section == "features")
        document().selectSubject({key == "outro" ? Kind::Outro : Kind::Intro, name});
    else if (section == "symbols" && key == "clips")
        document().selectSubject({Kind::Symbol, name});
    else if (section == "symbols" && key == "layers" && look.symbols.contains(name))
        document().selectSubject({Kind::Layer, name, idAt(look.symbols.at(name).layers, place.number(3))});
    else
        return false;
    return true;
}

} // namespace rw
