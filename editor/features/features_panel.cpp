#include "editor/features/features_panel.h"

#include "core/features/bonus_kinds.h"
#include "core/features/choice/choice.h"
#include "core/formats/editions.h"
#include "core/machine/edits.h"
#include "editor/features/bonus_editor.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QMenu>
#include <QVBoxLayout>

namespace rw {
namespace {

/// The plain symbol that the strips have fewest of, preferring one that no rule names.
SymbolSet likelyTrigger(const SpinDesign &spin)
{
    std::map<std::string, int> counts;
    for (const Strip &strip : spin.reels) {
        for (const StripEntry &entry : strip)
            ++counts[entry.symbol];
    }
    const auto rank = [&](const Symbol &symbol) {
        const bool named = std::ranges::any_of(
            spin.pays, [&](const Rule &rule) { return std::ranges::count(rule.symbols, symbol.id) > 0; });
        return std::tuple(symbol.wild.has_value(), counts[symbol.id] == 0, named, counts[symbol.id]);
    };
    return spin.symbols.empty() ? SymbolSet() : SymbolSet{std::ranges::min(spin.symbols, {}, rank).id};
}

} // namespace

FeaturesPanel::FeaturesPanel(Document &document, const Analyst &analyst)
    : Panel(document)
    , m_list(new Grid("featureList", 28))
    , m_form(new FeatureForm(document, analyst))
{
    addMenuTool("addFeature", "add", tr("Add feature"), [this](QMenu &menu) {
        menu.addAction(tr("Free spins"), [this] { addFeature({"free", FreeSpin()}, 5); });
        for (const BonusEditor &editor : bonusEditors()) {
            for (const BonusTemplate &offer : editor.templates)
                menu.addAction(offer.label, [this, offer] { addFeature(offer.feature, 1, offer.triggerCount); });
        }
    });
    addTool("deleteFeature", "delete", tr("Delete the feature"), [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            this->document().setScope(-1);
            this->document().edit(tr("Delete a feature"), [row](Package &package) {
                changeEveryEdition(package, [name = package.machine.features[size_t(row)].name](Package &each) {
                    if (const int index = each.machine.findFeature(name); index >= 0)
                        removeFeature(each.machine, index);
                });
            });
        }
    });
    m_list->showAsList();
    m_list->fitHeight(5);
    m_list->contents().cell = [this](int row, int column) -> GridCell {
        const Feature &feature = this->document().machine().features[size_t(row)];
        const Bonus *bonus = std::get_if<Bonus>(&feature.kind);
        const QString kind =
            bonus ? qs(bonusKinds()[size_t(bonusKindOf((*bonus)->keyword()))].label) : tr("Free spins");
        return column == 0 ? GridCell{.text = qs(feature.name), .align = Qt::AlignLeft}
                           : GridCell{.text = kind, .colour = quietColour()};
    };
    column().addWidget(m_list);
    column().addWidget(m_form, 1);
    connect(&document, &Document::designChanged, this, &FeaturesPanel::refresh);
    connect(&analyst, &Analyst::updated, this, [this] { m_form->showFeature(m_list->currentRow()); });
    connect(m_list, &Grid::currentRowChanged, this, [this] { m_form->showFeature(m_list->currentRow()); });
    connect(m_form, &FeatureForm::placeWanted, this,
            [this](const SpinId &spin, const std::vector<std::string> &steps) { emit placeWanted({{}, spin, steps}); });
}

void FeaturesPanel::refresh()
{
    m_list->contents().reshape(int(document().machine().features.size()), {QString(), QString()});
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
    m_form->showFeature(m_list->currentRow());
}

void FeaturesPanel::addFeature(Feature feature, int times, int triggerCount)
{
    document().editMachine(tr("Add a feature"), [&](Machine &machine) {
        feature.name = unusedName(feature.name, machine.featureNames());
        // A choice begins with the free spins that there are.
        if (const auto *bonus = std::get_if<Bonus>(&feature.kind); bonus && bonus->as<FeatureChoice>()) {
            if (machine.spins().size() == 1)
                machine.features.push_back({unusedName("free", machine.featureNames()), FreeSpin()});
            FeatureChoice choice;
            for (const int spin : machine.spins()) {
                if (spin >= 0)
                    choice.options.push_back({machine.features[size_t(spin)].name, 5});
            }
            feature.kind = Bonus(choice);
        }
        machine.features.push_back(feature);
        machine.spin.pays.push_back({.kind = RuleKind::Scatter,
                                     .symbols = likelyTrigger(machine.spin),
                                     .feature = feature.name,
                                     .times = {{triggerCount, times}}});
    });
    m_list->setCurrentRow(int(document().machine().features.size()) - 1);
}

bool FeaturesPanel::reveal(const Place &place)
{
    if (place.step(0) != "features" || !place.theme.empty())
        return false;
    m_list->setCurrentRow(document().machine().findFeature(place.step(1)));
    if (!m_form->focusField(place.step(2)))
        m_list->setFocus();
    return true;
}

} // namespace rw
