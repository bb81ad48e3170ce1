#include "editor/reels/machine_panel.h"

#include "core/formats/editions.h"
#include "core/machine/limits.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QVBoxLayout>

namespace rw {

MachinePanel::MachinePanel(Document &document)
    : Panel(document)
    , m_form(new Form)
{
    addScopeBanner({SpinKey::HalfStop, SpinKey::IndependentCells, SpinKey::Cascade, SpinKey::Multiplier});
    column().addWidget(m_form);
    m_form->addText("name", tr("Name"), document.machineValue([](auto &machine) -> auto & { return machine.name; }));
    addShapeFields();
    addStopFields();
    m_form->addHeading(tr("Scaling"));
    m_form
        ->addDecimal("multiplier", tr("Multiplier"),
                     document.spinValue([](auto &spin) -> auto & { return spin.multiplier; }))
        ->setToolTip(tr("Multiplies every win of this spin's rules, but not wheel or pick prizes"));
    m_form
        ->addDecimal("pay_scale", tr("Pay scale"),
                     document.machineValue([](auto &machine) -> auto & { return machine.payScale; }))
        ->setToolTip(tr("Multiplies every win and prize of the whole machine"));
    connect(&document, &Document::designChanged, m_form, &Form::refresh);
}

void MachinePanel::addShapeFields()
{
    const auto rows = [this] { return document().machine().rows; };
    const auto tallest = [rows] { return rows().empty() ? 3 : std::ranges::max(rows()); };
    m_form->addHeading(tr("Window"));
    m_form->addWhole("reelCount", tr("Reels"),
                     {[this] { return document().machine().reelCount(); },
                      [this, rows, tallest](int count, const EditTag & /*tag*/) {
                          std::vector<int> wanted = rows();
                          wanted.resize(size_t(count), tallest());
                          changeShape(wanted);
                      }},
                     1, limits::reels);
    m_form->addWhole("rowCount", tr("Rows"),
                     {tallest,
                      [this](int count, const EditTag & /*tag*/) {
                          changeShape(std::vector(size_t(std::max(1, document().machine().reelCount())), count));
                      }},
                     1, limits::rows);
    using Wholes = std::vector<std::int64_t>;
    m_form
        ->addParsed<Wholes>(
            "rows", tr("Rows on each reel"),
            {[this] { return Wholes(document().machine().rows.begin(), document().machine().rows.end()); },
             [this](const Wholes &counts, const EditTag & /*tag*/) { changeShape({counts.begin(), counts.end()}); }},
            wholesText,
            [](const QString &text) {
                const std::optional<Wholes> counts = typedWholes(text);
                const bool fits = counts && !counts->empty() && counts->size() <= limits::reels
                                  && std::ranges::min(*counts) >= 1 && std::ranges::max(*counts) <= limits::rows;
                return fits ? counts : std::nullopt;
            },
            false)
        ->setToolTip(tr("One number from 1 to 12 for each reel, such as 3, 4, 5, 4, 3"));
}

void MachinePanel::addStopFields()
{
    m_form->addHeading(tr("How the reels stop (one of these at most)"));
    m_form
        ->addDecimal("half_stop", tr("Chance of a half stop"),
                     document().spinValue([](auto &spin) -> auto & { return spin.halfStop; }))
        ->setToolTip(
            tr("From 0 to below 1: each reel's chance of stopping between two symbols, where nothing on it counts"));
    m_form->addFlag("independent_cells", tr("Every cell is drawn on its own"),
                    document().spinValue([](auto &spin) -> auto & { return spin.independentCells; }));
    const auto cascade = document().spinValue([](auto &spin) -> auto & { return spin.cascade; });
    m_form->addFlag(
        "cascade", tr("Cascades: winning symbols burst and others fall in"),
        {[cascade] { return cascade.get().has_value(); },
         [cascade](bool on, const EditTag &tag) { cascade.set(on ? std::optional(Cascade()) : std::nullopt, tag); }});
    QWidget *multipliers = m_form->addParsed<std::vector<Decimal>>(
        "multipliers", tr("Cascade multipliers"),
        {[cascade] { return cascade.get().value_or(Cascade()).multipliers; },
         [cascade](const std::vector<Decimal> &list, const EditTag &tag) { cascade.set(Cascade{list}, tag); }},
        decimalsText, typedDecimals);
    multipliers->setToolTip(tr("For the first window, the second and so on; the last one repeats"));
    m_form->showWhile(multipliers, [cascade] { return cascade.get().has_value(); });
}

void MachinePanel::changeShape(const std::vector<int> &rows)
{
    // Changing the reels and then the rows is one thought, so their losses are listed together.
    if (m_lastReshaped.lock() != document().snapshot())
        m_lost.clear();
    document().edit(tr("Change the shape"), [&](Package &package) {
        Package shown = package;
        std::ranges::move(reshape(shown, rows), std::back_inserter(m_lost));
        changeEveryEdition(package, [&](Package &each) { reshape(each, rows); });
    });
    m_lastReshaped = document().snapshot();
    if (!m_lost.empty())
        emit document().notice(tr("The new shape cost something; Undo brings it all back.") + '\n'
                               + qs(joined(m_lost, "\n")));
}

bool MachinePanel::reveal(const Place &place)
{
    return place.theme.empty()
           && ((place.step(0) == "cascade" && m_form->focusField(place.step(1))) || m_form->focusField(place.step(0)));
}

} // namespace rw
