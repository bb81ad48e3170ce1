#include "editor/money/bets_panel.h"

#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"

#include <QVBoxLayout>

namespace rw {

BetsPanel::BetsPanel(Document &document)
    : Panel(document)
    , m_form(new Form)
{
    using Cost = std::optional<std::int64_t>;
    addScopeBanner({SpinKey::Matching});
    column().addWidget(m_form);
    m_form->addHeading(tr("Buttons"));
    m_form
        ->addParsed("amounts", tr("Bets"),
                    document.machineValue([](auto &machine) -> auto & { return machine.bets.amounts; }), decimalsText,
                    typedDecimals)
        ->setPlaceholderText(tr("such as 1, 2, 5"));
    m_form
        ->addParsed("lines", tr("Line counts"),
                    document.machineValue([](auto &machine) -> auto & { return machine.bets.lines; }), wholesText,
                    typedWholes)
        ->setPlaceholderText(tr("all the lines"));
    m_form
        ->addParsed(
            "cost", tr("A spin costs the bet times"),
            document.machineValue([](auto &machine) -> auto & { return machine.bets.cost; }),
            [](const Cost &cost) { return cost ? QString::number(*cost) : QString(); },
            [](const QString &text) {
                return text.isEmpty() || typedWhole(text) ? std::optional<Cost>(std::in_place, typedWhole(text))
                                                          : std::nullopt;
            })
        ->setPlaceholderText(tr("the lines in play"));

    m_form->addHeading(tr("Matching"));
    m_form->addEnum(
        "choose", tr("A line pays"), document.spinValue([](auto &spin) -> auto & { return spin.matching.choose; }),
        {tr("its best win, wilds included"), tr("its best pay, before wilds"), tr("the last rule that fits")});
    m_form->addEnum("wild_multipliers", tr("Wild multipliers"),
                    document.spinValue([](auto &spin) -> auto & { return spin.matching.wildMultipliers; }),
                    {tr("multiply together"), tr("add up"), tr("only the highest counts")});
    m_form->addEnum("count_wilds", tr("Wilds that count"),
                    document.spinValue([](auto &spin) -> auto & { return spin.matching.countWilds; }),
                    {tr("those that help the win"), tr("all on the line")});
    m_form->addFlag("needs_natural", tr("A line win needs one natural symbol"),
                    document.spinValue([](auto &spin) -> auto & { return spin.matching.needsNatural; }));
    m_form->addFlag("both_ways", tr("Lines and ways also pay from the right"),
                    document.spinValue([](auto &spin) -> auto & { return spin.matching.bothWays; }));
    connect(&document, &Document::designChanged, m_form, &Form::refresh);
}

bool BetsPanel::reveal(const Place &place)
{
    if (place.step(0) != "bets" && place.step(0) != "matching")
        return false;
    return m_form->focusField(place.step(1)) || m_form->focusField("amounts");
}

} // namespace rw
