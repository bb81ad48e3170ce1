#include "editor/money/cabinet_panel.h"

#include "core/cabinet/cash.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QVBoxLayout>

namespace rw {

CabinetPanel::CabinetPanel(Document &document)
    : Panel(document)
    , m_form(new Form)
{
    column().addWidget(m_form);
    m_form->addHeading(tr("Names"));
    addName("casino", tr("Casino"), &Cabinet::casino, casinoName)
        ->setToolTip(tr("Printed on vouchers, unless the player types another on the admin screen"));
    addName("currency", tr("Currency"), &Cabinet::currency, [](const Machine &machine) {
        return cashRules(machine).currency;
    })->setToolTip(tr("Machines with the same currency share one purse"));
    addName("currency_label", tr("Short label"), &Cabinet::currencyLabel, [](const Machine &machine) {
        return cashRules(machine).label;
    })->setToolTip(tr("Shown beside amounts"));

    m_form->addHeading(tr("Cash slot"));
    addAmount("least_note", tr("Least note or coin"), &Cabinet::leastNote, &CashRules::leastNote);
    addAmount("largest_note", tr("Largest note or coin"), &Cabinet::largestNote, &CashRules::largestNote);
    addAmount("max_balance", tr("Maximum balance"), &Cabinet::maxBalance, &CashRules::maxBalance)
        ->setToolTip(tr("Cash past it is refused. A win that passes it is paid in full, and forces a cash-out"));
    QLabel *taken = hintLabel();
    m_form->addRow("cashSummary", {}, taken);
    m_form->onRefresh([this, taken] { taken->setText(summary()); });

    m_form->addHeading(tr("Buttons"));
    m_form->addFlag("bet_starts_spin", tr("A bet button also starts the spin"),
                    document.machineValue([](auto &machine) -> auto & { return machine.cabinet.betStartsSpin; }));

    m_form->addHeading(tr("Export"));
    const Binding<std::string> target =
        document.machineValue([](auto &machine) -> auto & { return machine.cabinet.target; });
    m_form->addChoice("target", tr("Target"),
                      {[target] { return target.get().empty()          ? 0
                                         : target.get() == "minislots" ? 1
                                                                       : -1; },
                       [target](int index, const EditTag &tag) { target.set(index == 1 ? "minislots" : "", tag); }},
                      [] { return QStringList{tr("None"), tr("Minislots, in Luanti")}; });
    m_form->addRow("targetHint", {},
                   hintLabel(tr("With a target, Faults lists whatever that engine cannot express or would pay "
                                "differently, as you work.")));
    connect(&document, &Document::designChanged, m_form, &Form::refresh);
}

QWidget *CabinetPanel::addName(const QString &key, const QString &label, std::string Cabinet::*name,
                               const std::function<std::string(const Machine &)> &shown)
{
    QLineEdit *field = m_form->addParsed(
        key, label, document().machineValue([name](auto &machine) -> auto & { return machine.cabinet.*name; }), qs,
        [](const QString &text) { return text.simplified().toStdString(); });
    m_form->onRefresh([this, field, shown] { field->setPlaceholderText(qs(shown(document().machine()))); });
    return field;
}

QWidget *CabinetPanel::addAmount(const QString &key, const QString &label, std::optional<Decimal> Cabinet::*amount,
                                 Money CashRules::*inForce)
{
    using Amount = std::optional<Decimal>;
    QLineEdit *field = m_form->addParsed(
        key, label, document().machineValue([amount](auto &machine) -> auto & { return machine.cabinet.*amount; }),
        [](const Amount &value) { return value ? decimalText(*value) : QString(); },
        [](const QString &text) {
            // Balances go beyond the range of other numbers.
            const Amount value = typedDecimal(text) ? typedDecimal(text) : Decimal::parse(text.toStdString());
            return text.isEmpty() || value ? std::optional<Amount>(std::in_place, value) : std::nullopt;
        });
    m_form->onRefresh([this, field, inForce] {
        field->setPlaceholderText(decimalText(toCredits(cashRules(document().machine()).*inForce)));
    });
    return field;
}

QString CabinetPanel::summary() const
{
    const CashRules rules = cashRules(document().machine());
    std::vector<Decimal> taken;
    for (const Money note : denominations()) {
        if (refusalOf(rules, 0, note).empty())
            taken.push_back(toCredits(note));
    }
    const QString dearest = qs(amountText(rules.dearestStake, rules.label));
    const QString stakes = rules.dearestStake > fullestBalance(rules)
                               ? tr("The dearest spin costs %1, which is more than can be fed in.").arg(dearest)
                               : tr("The dearest spin costs %1.").arg(dearest);
    return (taken.empty() ? tr("The slot takes nothing.") : tr("The slot takes %1.").arg(decimalsText(taken))) + '\n'
           + stakes;
}

bool CabinetPanel::reveal(const Place &place)
{
    return place.theme.empty() && place.step(0) == "cabinet" && place.step(1) != "theme"
           && (m_form->focusField(place.step(1)) || m_form->focusField("casino"));
}

} // namespace rw
