#include "editor/widgets/part_fields.h"

#include "core/machine/edits.h"
#include "core/machine/keywords.h"
#include "core/machine/limits.h"
#include "editor/exchange/report/part_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/bindings.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QHBoxLayout>
#include <QHeaderView>

namespace rw {
namespace {

/// Each of `ids` with its whole weight in the list, and then whatever else the list names.
Strip weightsBySymbol(const std::vector<std::string> &ids, const Strip &list)
{
    Strip rows;
    for (const std::string &id : ids)
        rows.push_back({id, 0});
    for (const StripEntry &entry : list) {
        if (const auto row = std::ranges::find(rows, entry.symbol, &StripEntry::symbol); row != rows.end())
            row->weight += std::clamp<std::int64_t>(entry.weight, 0, limits::number);
        else
            rows.push_back(entry);
    }
    return rows;
}

} // namespace

QWidget *PartFields::addSymbols(const QString &key, const QString &label, const Binding<SymbolSet> &binding,
                                const QString &emptyText) const
{
    auto *picker = new SymbolPicker(m_document, binding, emptyText);
    picker->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form.onRefresh([picker] { picker->refresh(); });
    return m_form.addRow(key, label, picker);
}

void PartFields::addSymbol(const QString &key, const QString &label, const Binding<std::string> &binding) const
{
    const Binding<SymbolSet> set{
        [binding] { return SymbolSet{binding.get()}; },
        [binding](const SymbolSet &one, const EditTag &tag) { binding.set(one.front(), tag); }};
    static_cast<SymbolPicker *>(addSymbols(key, label, set))->allowOnlyOne();
}

void PartFields::addDrawnSymbols(const QString &key, const QString &label, const Binding<Strip> &binding) const
{
    const auto shown = std::make_shared<Strip>();
    auto *grid = new Grid(key, 28);
    grid->verticalHeader()->hide();
    grid->contents().cell = [shown, document = &m_document](int row, int column) -> GridCell {
        if (row >= std::ssize(*shown))
            return {};
        const auto &[id, weight] = (*shown)[size_t(row)];
        if (column == 0)
            return {.text = qs(id),
                    .picture = document->symbolPixmap(id, 24),
                    .colour = weight ? QColor() : quietColour(),
                    .align = Qt::AlignLeft};
        if (column == 1)
            return {.text = weight ? QString::number(weight) : QString(), .editable = true};
        double total = 0;
        for (const StripEntry &entry : *shown)
            total += double(entry.weight);
        return {.text = weight > 0 ? percentText(double(weight) / total) : QString(), .colour = quietColour()};
    };
    grid->contents().enter = [binding, shown, label](int row, int /*column*/, const QString &text, int gesture) {
        const std::optional<std::int64_t> weight = text.isEmpty() ? 0 : typedWhole(text);
        if (!weight)
            return false;
        Strip edited = *shown;
        edited[size_t(row)].weight = *weight;
        std::erase_if(edited, [](const StripEntry &entry) { return entry.weight == 0; });
        binding.set(edited, {changeLabel(label), gesture});
        return true;
    };
    grid->fitHeight(8);
    m_form.onRefresh([grid, binding, shown, label, document = &m_document] {
        *shown = weightsBySymbol(document->spin().symbolIds(), binding.get());
        grid->contents().reshape(int(shown->size()), {label, tr("Weight"), tr("Chance")});
    });
    m_form.addRow(key, {}, grid)->setAccessibleName(label);
}

void PartFields::addDrawnNumbers(const QString &key, const QString &label, const QString &numberTitle,
                                 const Binding<WeightedNumbers> &binding) const
{
    const auto get = [binding] {
        CountTable table;
        for (const auto &[number, weight] : binding.get())
            table.push_back({number, weight});
        return table;
    };
    const auto set = [binding](const CountTable &table, const EditTag &tag) {
        WeightedNumbers list;
        for (const auto &[number, weight] : table)
            list.push_back({number, std::llround(weight.toDouble())});
        binding.set(list, tag);
    };
    addCountTable(key, label, tr("Weight"), {get, set}, numberTitle);
}

QWidget *PartFields::addCountTable(const QString &key, const QString &label, const QString &valueTitle,
                                   const Binding<CountTable> &binding, const QString &countTitle) const
{
    // A column for each count, and a spare one at the end that makes a new count when it is typed in.
    const auto shown = std::make_shared<CountTable>();
    auto *grid = new Grid(key);
    grid->horizontalHeader()->hide();
    grid->horizontalHeader()->setMinimumSectionSize(30);
    grid->setToolTip(tr("Type under + to add a count; empty a value to remove its count"));
    grid->contents().rowTitle = [countTitle, valueTitle](int row) { return row == 0 ? countTitle : valueTitle; };
    grid->contents().cell = [shown](int row, int column) -> GridCell {
        if (column >= std::ssize(*shown))
            return {.text = row == 0 ? "+" : "", .colour = quietColour(), .editable = true, .align = Qt::AlignHCenter};
        const CountRow &entry = (*shown)[size_t(column)];
        return {.text = decimalText(row == 0 ? entry.count : entry.value), .editable = true, .align = Qt::AlignHCenter};
    };
    grid->contents().enter = [binding, label](int row, int column, const QString &text, int gesture) {
        CountTable edited = binding.get();
        if (column >= std::ssize(edited))
            edited.push_back(edited.empty() ? CountRow{3, 1}
                                            : CountRow{std::ranges::max(edited, {}, &CountRow::count).count + 1,
                                                       edited.back().value});
        CountRow &entry = edited[std::min(size_t(column), edited.size() - 1)];
        const std::optional<std::int64_t> count = typedWhole(text);
        if (text.isEmpty() || text == "+")
            edited.erase(edited.begin() + (&entry - edited.data()));
        else if (row == 1 && typedDecimal(text))
            entry.value = *typedDecimal(text);
        else if (row == 0 && count
                 && (entry.count == count || std::ranges::count(edited, *count, &CountRow::count) == 0))
            entry.count = *count;
        else
            return false;
        binding.set(edited, {changeLabel(label), gesture});
        return true;
    };
    grid->fitHeight(2);
    m_form.onRefresh([grid, binding, shown] {
        *shown = binding.get();
        grid->contents().reshape(2, QStringList(std::ssize(*shown) + 1, QString()));
    });
    return m_form.addRow(key, label, grid);
}

QWidget *PartFields::addReels(const Binding<std::vector<int>> &binding) const
{
    auto *holder = new QWidget;
    auto *row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(2);
    holder->setStyleSheet("QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); "
                          "border: none; border-radius: 3px; padding: 2px; }"
                          "QToolButton:checked:focus { border: 1px solid palette(highlighted-text); padding: 1px; }");
    for (int reel = 0; reel < limits::reels; ++reel) {
        auto *button = new QToolButton;
        button->setObjectName(QString("reel-%1").arg(reel));
        button->setText(QString::number(reel + 1));
        button->setCheckable(true);
        row->addWidget(button);
        const auto has = [binding](int each) {
            return binding.get().empty() || std::ranges::count(binding.get(), each) > 0;
        };
        QObject::connect(button, &QToolButton::clicked, &m_form, [=, document = &m_document](bool on) {
            std::vector<int> reels;
            for (int each = 0; each < document->machine().reelCount(); ++each) {
                if (each == reel ? on : has(each))
                    reels.push_back(each);
            }
            // An empty list stands for all of them, so the last one cannot go.
            if (reels.empty())
                button->setChecked(true);
            else
                binding.set(std::ssize(reels) == document->machine().reelCount() ? std::vector<int>() : reels,
                            changeLabel(tr("Reels")));
        });
        m_form.onRefresh([=, document = &m_document] {
            button->setVisible(reel < document->machine().reelCount());
            button->setChecked(has(reel));
        });
    }
    row->addStretch(1);
    holder->setFocusProxy(row->itemAt(0)->widget());
    return m_form.addRow("reels", tr("Reels"), holder);
}

void PartFields::addCounting(const Binding<Counting> &binding, const std::function<bool()> &visible) const
{
    const auto setBy = [binding](CountBy by, const EditTag &tag) {
        Counting counting = binding.get();
        counting.by = by;
        counting.from = by == CountBy::Cells ? CountFrom::Anywhere : counting.from;
        binding.set(counting, tag);
    };
    m_form.showWhile(
        m_form.addEnum<CountBy>("count", tr("Counts"), {[binding] { return binding.get().by; }, setBy},
                                {tr("the cells"), tr("the reels that show one"), tr("the reels that they fill")}),
        visible);
    m_form.showWhile(m_form.addEnum("from", tr("Which reels"), pieceOf(binding, &Counting::from),
                                    {tr("on any reels"), tr("from the left"), tr("side by side, on any reel")}),
                     [binding, visible] {
                         return visible()
                                && (binding.get().by != CountBy::Cells || binding.get().from != CountFrom::Anywhere);
                     });
    m_form.showWhile(addReels(pieceOf(binding, &Counting::reels)), visible);
    m_form.showWhile(m_form.addFlag("new", tr("Stuck symbols do not count"), pieceOf(binding, &Counting::onlyNew)),
                     visible);
}

void PartFields::addFeature(const QString &none, const Binding<std::optional<std::string>> &binding) const
{
    const Document *document = &m_document;
    const auto get = [document, binding] {
        const std::optional<std::string> name = binding.get();
        return name ? document->machine().findFeature(*name) + 1 : 0;
    };
    const auto set = [document, binding](int choice, const EditTag &tag) {
        binding.set(choice > 0 ? std::optional(document->machine().features[size_t(choice - 1)].name) : std::nullopt,
                    tag);
    };
    m_form.addChoice("feature", tr("Starts"), {get, set}, [document, none] {
        QStringList names{none};
        for (const Feature &feature : document->machine().features)
            names << qs(feature.name);
        return names;
    });
}

QWidget *PartFields::addCount(const QString &key, const QString &label, const Binding<std::int64_t> &binding) const
{
    return m_form.addParsed(key, label, binding, [](std::int64_t value) { return QString::number(value); }, typedWhole);
}

void PartFields::addOwnKeys(const SpinId &id) const
{
    Document *document = &m_document;
    m_form.addHeading(tr("What it has of its own"));
    for (size_t index = 0; index < keywords<SpinKey>().size(); ++index) {
        const auto key = SpinKey(index);
        // Only a mode inherits variants.
        if (key == SpinKey::Variants && (id.mode < 0 || id.variant >= 0))
            continue;
        m_form.addFlag("own_" + qs(keyword(key)), qs(spinKeyTitle(key)),
                       {[=] { return document->machine().gives(id, key); },
                        [=](bool own, const EditTag &tag) {
                            document->editMachine(tag, [&](Machine &machine) { setOwnKey(machine, id, key, own); });
                        }});
    }
}

} // namespace rw
