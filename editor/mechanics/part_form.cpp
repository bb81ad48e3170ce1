#include "editor/mechanics/part_form.h"

#include "core/formats/editions.h"
#include "core/machine/limits.h"
#include "core/machine/target_edits.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/bindings.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace rw {
namespace {

size_t fieldShape(const Document &document, const MechanicPart &part)
{
    const auto index = size_t(part.index);
    if (part.kind == MechanicPart::Modifier)
        return document.spin().modifiers[index].index();
    if (part.kind == MechanicPart::Mode)
        return size_t(document.machine().modes[index].feature.has_value());
    if (part.kind == MechanicPart::Variant)
        return size_t(document.machine().gives(document.scope(), SpinKey::Variants));
    return part.kind == MechanicPart::Heights ? document.spin().heights.size() : 0;
}

/// A choice that `change` makes in the whole value, where it has more to do than set a member.
template <typename Whole, typename Value, typename Get, typename Change>
Binding<Value> choiceIn(const Binding<Whole> &whole, Get get, Change change)
{
    return {[whole, get]() -> Value { return std::invoke(get, whole.get()); },
            [whole, change](const Value &value, const EditTag &tag) {
                Whole edited = whole.get();
                change(edited, value);
                whole.set(edited, tag);
            }};
}

} // namespace

PartForm::PartForm(Document &document)
    : m_document(document)
    , m_fields(*this, document)
{
}

template <typename Value>
Binding<Value> PartForm::spinKey(Value SpinDesign::*member)
{
    return m_document.spinValue([member](auto &spin) -> auto & { return spin.*member; });
}

void PartForm::showPart(const std::optional<MechanicPart> &part)
{
    const auto shape = std::tuple(part, m_document.scope(), part ? fieldShape(m_document, *part) : 0);
    if (std::exchange(m_shape, shape) != shape) {
        clear();
        if (part)
            build(*part);
        else
            addRow({}, {},
                   hintLabel(tr("“Add a mechanic” offers working examples, such as sticky wilds or a bonus buy. Their "
                                "parts are listed here.")));
    }
    refresh();
}

void PartForm::build(const MechanicPart &part)
{
    switch (part.kind) {
    case MechanicPart::Variant:
        addVariant(part.index);
        break;
    case MechanicPart::Heights:
        for (int reel = 0; reel < std::ssize(m_document.spin().heights); ++reel)
            m_fields.addDrawnNumbers(QString("height-%1").arg(reel), tr("Reel %1").arg(reel + 1), tr("Rows"),
                                     elementOf(spinKey(&SpinDesign::heights), reel));
        break;
    case MechanicPart::Sticky: {
        const Binding<Sticky> sticky = presentValue(spinKey(&SpinDesign::sticky));
        m_fields.addSymbols("symbols", tr("Symbols"), pieceOf(sticky, &Sticky::symbols));
        addWhole("move", tr("Reels to the right, each spin"), pieceOf(sticky, &Sticky::move), -limits::reels,
                 limits::reels);
        break;
    }
    case MechanicPart::Modifier:
        std::visit(
            [&]<typename Kind>(const Kind & /*now*/) {
                this->addModifier(pieceOf(elementOf(spinKey(&SpinDesign::modifiers), part.index),
                                          [](Modifier &any) -> Kind & { return std::get<Kind>(any); }));
            },
            m_document.spin().modifiers[size_t(part.index)]);
        break;
    case MechanicPart::Boost:
        addBoost(elementOf(spinKey(&SpinDesign::boosts), part.index));
        break;
    case MechanicPart::Meter:
        addMeter(presentValue(spinKey(&SpinDesign::meter)));
        break;
    case MechanicPart::Mode:
        addMode(part.index);
        break;
    case MechanicPart::Cap:
        addDecimal("win_cap", tr("The most, in stakes"),
                   presentValue(m_document.machineValue([](auto &machine) -> auto & { return machine.winCap; })));
        break;
    }
}

void PartForm::addSpinKeys(const SpinId &id)
{
    auto *open = new QPushButton(icon("strips"), tr("Edit its strips, pays and symbols"));
    connect(open, &QPushButton::clicked, this, [this, id] { emit spinWanted(SpinId(id)); });
    addRow("editOwn", {}, open);
    m_fields.addOwnKeys(id);
}

void PartForm::addVariant(int index)
{
    const Binding<Variant> variant = elementOf(spinKey(&SpinDesign::variants), index);
    addText("name", tr("Name"), pieceOf(variant, &Variant::name));
    m_fields.addCount("weight", tr("Weight"), pieceOf(variant, &Variant::weight));
    const SpinId owner = m_document.machine().ownerOf(m_document.scope(), SpinKey::Variants);
    addSpinKeys({owner.feature, owner.mode, index});
}

void PartForm::addModifier(const Binding<Replacement> &binding)
{
    m_fields.addSymbol("replace", tr("Symbol"), pieceOf(binding, &Replacement::symbol));
    addEnum("each", tr("Is drawn"), pieceOf(binding, &Replacement::each),
            {tr("once a spin"), tr("for each reel"), tr("for each cell")});
    m_fields.addDrawnSymbols("with", tr("Turns into"), pieceOf(binding, &Replacement::with));
}

void PartForm::addModifier(const Binding<Placement> &binding)
{
    m_fields.addSymbol("place", tr("Symbol"), pieceOf(binding, &Placement::symbol));
    addFlag("whole", tr("It fills whole reels"), pieceOf(binding, &Placement::wholeReels));
    m_fields.addDrawnNumbers("cells", tr("How many"), tr("Count"), pieceOf(binding, &Placement::amounts));
    m_fields.addReels(pieceOf(binding, &Placement::reels));
    m_fields.addSymbols("keep", tr("Never covers"), pieceOf(binding, &Placement::keep), tr("No exceptions"));
}

void PartForm::addModifier(const Binding<Spreading> &binding)
{
    m_fields.addSymbol("spread", tr("Symbol"), pieceOf(binding, &Spreading::symbol));
    const auto spreadTo = [](Spreading &spreading, SpreadTo to) {
        if (std::exchange(spreading.to, to) != to)
            spreading.offsets =
                to == SpreadTo::Offsets ? std::vector<CellOffset>{{-1, 0}, {1, 0}} : std::vector<CellOffset>();
    };
    addEnum("to", tr("Spreads over"), choiceIn<Spreading, SpreadTo>(binding, &Spreading::to, spreadTo),
            {tr("its reel"), tr("its row"), tr("the cells that you click")});
    showWhile(addOffsets(binding), [binding] { return binding.get().to == SpreadTo::Offsets; });
    m_fields.addSymbols("keep", tr("Never covers"), pieceOf(binding, &Spreading::keep), tr("No exceptions"));
}

QWidget *PartForm::addOffsets(const Binding<Spreading> &binding)
{
    auto *grid = new Grid("offsets", 28);
    grid->horizontalHeader()->hide();
    grid->horizontalHeader()->setMinimumSectionSize(12);
    grid->verticalHeader()->hide();
    grid->fitHeight(2 * limits::rows);
    const auto shown = std::make_shared<Spreading>();
    const auto offsetAt = [grid](int row, int column) {
        return CellOffset{column - grid->model()->columnCount() / 2, row - grid->model()->rowCount() / 2};
    };
    grid->contents().cell = [this, shown, offsetAt](int row, int column) -> GridCell {
        const CellOffset offset = offsetAt(row, column);
        if (offset != CellOffset() && std::ranges::count(shown->offsets, offset) == 0)
            return {.text = "·", .colour = quietColour(), .align = Qt::AlignHCenter};
        return {.picture = m_document.symbolPixmap(shown->symbol, offset == CellOffset() ? 26 : 18)};
    };
    const auto toggle = [binding, offsetAt](const QModelIndex &index) {
        Spreading edited = binding.get();
        const CellOffset offset = offsetAt(index.row(), index.column());
        if (std::erase(edited.offsets, offset) == 0 && offset != CellOffset())
            edited.offsets.push_back(offset);
        binding.set(edited, changeLabel(tr("Spreads over")));
    };
    connect(grid, &Grid::clicked, this, toggle);
    connect(grid, &Grid::activated, this, toggle);
    onRefresh([this, grid, shown, binding] {
        *shown = binding.get();
        const std::vector<int> &rows = m_document.machine().rows;
        const int tallest = rows.empty() ? 1 : std::clamp(std::ranges::max(rows), 1, limits::rows);
        grid->contents().reshape(2 * tallest - 1,
                                 QStringList(2 * std::clamp(int(rows.size()), 1, limits::reels) - 1, QString()));
    });
    return addRow("offsets", {}, grid);
}

void PartForm::addBoost(const Binding<Boost> &binding)
{
    const auto source = [](const Boost &boost) { return boost.values ? int(*boost.values) + 1 : 0; };
    const auto takeFrom = [](Boost &boost, int choice) {
        boost.values = choice == 0 ? std::nullopt : std::optional(BoostValues(choice - 1));
        if (boost.values)
            boost.multipliers.clear();
        else if (boost.multipliers.empty())
            boost.multipliers.push_back({1, 2});
    };
    m_fields.addSymbols("of", tr("Symbols"), pieceOf(binding, &Boost::of));
    addEnum("values", tr("Multiplies by"), choiceIn<Boost, int>(binding, source, takeFrom),
            {tr("a table of counts"), tr("the sum of their values"), tr("the product of their values")});
    showWhile(m_fields.addCountTable("multipliers", tr("Table"), "×", pieceOf(binding, &Boost::multipliers)),
              [binding] { return !binding.get().values; });
    addEnum("on", tr("Is read from"), pieceOf(binding, &Boost::on),
            {tr("each window, for its wins"), tr("the last window, for all wins")});
    m_fields.addCounting(pieceOf(binding, &Boost::counting), [] { return true; });
}

void PartForm::addMeter(const Binding<RoundMeter> &binding)
{
    const auto count = [](RoundMeter &meter, MeterCounts counts) {
        meter.counts = counts;
        if (counts != MeterCounts::Symbols) {
            meter.of.clear();
            meter.counting = {};
        }
    };
    const auto start = [](RoundMeter &meter, const std::optional<std::string> &name) {
        meter.feature = name;
        if (!name)
            meter.times.clear();
        else if (meter.times.empty())
            meter.times.push_back({4, 1});
    };
    const auto countsSymbols = [binding] { return binding.get().counts == MeterCounts::Symbols; };
    addEnum("counts", tr("Rises with"), choiceIn<RoundMeter, MeterCounts>(binding, &RoundMeter::counts, count),
            {tr("each spin"), tr("each window that wins"), tr("the symbols that land")});
    showWhile(m_fields.addSymbols("of", tr("Symbols"), pieceOf(binding, &RoundMeter::of)), countsSymbols);
    m_fields.addCounting(pieceOf(binding, &RoundMeter::counting), countsSymbols);
    addDecimal("each", tr("Each step adds"), pieceOf(binding, &RoundMeter::each));
    m_fields.addCountTable("multipliers", tr("Multiplier"), "×", pieceOf(binding, &RoundMeter::multipliers));
    m_fields.addFeature(tr("nothing"),
                        choiceIn<RoundMeter, std::optional<std::string>>(binding, &RoundMeter::feature, start));
    showWhile(m_fields.addCountTable("times", tr("How often"), tr("Times"), pieceOf(binding, &RoundMeter::times)),
              [binding] { return binding.get().feature || !binding.get().times.empty(); });
}

void PartForm::addMode(int index)
{
    const Binding<BetMode> mode =
        elementOf(m_document.machineValue([](auto &machine) -> auto & { return machine.modes; }), index);
    const auto unused = [this, index](const QString &text) {
        const std::string id = text.trimmed().toStdString();
        const int holder = m_document.machine().findMode(id);
        return !id.empty() && (holder < 0 || holder == index) ? std::optional(id) : std::nullopt;
    };
    const auto start = [](BetMode &edited, const std::optional<std::string> &name) {
        edited.feature = name;
        if (name)
            edited.keys = {};
        else
            edited.times = 1;
    };
    const auto rename = [this, index](const std::string &id, const EditTag &tag) {
        m_document.edit(tag, [&](Package &package) {
            changeEveryEdition(package, [&id, old = package.machine.modes[size_t(index)].id](Package &each) {
                if (const int found = each.machine.findMode(old); found >= 0)
                    renameMode(each.machine, found, id);
            });
        });
    };
    addParsed<std::string>("id", tr("Id"), {pieceOf(mode, &BetMode::id).get, rename}, qs, unused, false);
    addText("name", tr("Name"), pieceOf(mode, &BetMode::name));
    addDecimal("cost", tr("Price, in stakes"), pieceOf(mode, &BetMode::cost));
    m_fields.addFeature(tr("a paid spin"),
                        choiceIn<BetMode, std::optional<std::string>>(mode, &BetMode::feature, start));
    if (mode.get().feature)
        m_fields.addCount("times", tr("How often"), pieceOf(mode, &BetMode::times));
    else
        addSpinKeys({-1, index});
}

} // namespace rw
