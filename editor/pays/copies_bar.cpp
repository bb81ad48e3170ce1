#include "editor/pays/copies_bar.h"

#include "editor/document/pay_copies.h"
#include "editor/exchange/report/part_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw {

CopiesBar::CopiesBar(Document &document)
    : m_document(document)
    , m_text(hintLabel())
    , m_both(new QCheckBox(tr("Change both from now on")))
    , m_match(new QPushButton(tr("Copy this rule across")))
{
    m_text->setObjectName("payDifferences");
    m_both->setObjectName("changeBoth");
    m_match->setObjectName("matchRule");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(3);
    column->addWidget(m_text);
    column->addWidget(sideBySide({m_both, m_match}));
    hide();
    connect(m_both, &QCheckBox::clicked, this, [this](bool on) { m_document.setChangesOtherPays(on); });
    connect(m_match, &QPushButton::clicked, this, &CopiesBar::matchRule);
}

void CopiesBar::refresh(int row)
{
    const Machine &machine = m_document.machine();
    const std::vector<Rule> &rules = m_document.spin().pays;
    m_row = row < std::ssize(rules) ? row : -1;
    QStringList lines;
    bool differs = false;
    for (const SpinId &id : otherPayTables(machine, m_document.scope())) {
        const std::vector<Rule> &other = machine.rulesOf(id);
        const auto changed =
            std::ranges::count_if(rules, [&](const Rule &rule) { return std::ranges::count(other, rule) == 0; });
        const auto extra =
            std::ranges::count_if(other, [&](const Rule &rule) { return counterpartOf(rule, rules) < 0; });
        differs = differs || changed + extra > 0;
        const QString here = QString::number(changed), there = QString::number(extra);
        lines << (id == SpinId()
                      ? tr("This is a copy of the paid spin's pay table. Rules that differ: %1; only there: %2.")
                            .arg(here, there)
                      : tr("%1 has a pay table of its own. Rules that differ: %2; only there: %3.")
                            .arg(qs(spinTitle(machine, id)), here, there));
    }
    setVisible(!lines.isEmpty());
    constexpr qsizetype mostLines = 3;
    m_text->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    setTextColour(*m_text, differs ? warningColour() : quietColour());
    m_both->setChecked(m_document.changesOtherPays());
    m_match->setEnabled(m_row >= 0 && !difference(rules[size_t(m_row)]).isEmpty());
}

QString CopiesBar::difference(const Rule &rule, std::optional<std::int64_t> count) const
{
    const Machine &machine = m_document.machine();
    QStringList notes;
    for (const SpinId &id : otherPayTables(machine, m_document.scope())) {
        const int place = counterpartOf(rule, machine.rulesOf(id));
        const Rule *other = place < 0 ? nullptr : &machine.rulesOf(id)[size_t(place)];
        if (other && *other == rule)
            continue;
        const QString title = qs(spinTitle(machine, id));
        if (!count)
            notes << (other ? tr("%1 has this rule otherwise.") : tr("%1 does not have this rule.")).arg(title);
        else if (other && valueAt(other->payRows(), *count) != valueAt(rule.payRows(), *count))
            notes << tr("%1 pays %2.").arg(title, decimalText(valueAt(other->payRows(), *count)));
    }
    return notes.join(' ');
}

void CopiesBar::matchRule()
{
    const Rule rule = m_document.spin().pays[size_t(m_row)];
    m_document.editMachine(m_match->text(), [&](Machine &machine) {
        for (const SpinId &id : otherPayTables(machine, m_document.scope())) {
            std::vector<Rule> &other = machine.storedSpin(id).pays;
            if (const int place = counterpartOf(rule, other); place >= 0)
                other[size_t(place)] = rule;
            else
                other.push_back(rule);
        }
    });
}

} // namespace rw
