#include "editor/mechanics/mechanics_panel.h"

#include "editor/exchange/report/part_words.h"
#include "editor/mechanics/part_form.h"
#include "editor/mechanics/part_share.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {

MechanicsPanel::MechanicsPanel(Document &document, const Analyst &analyst)
    : Panel(document)
    , m_analyst(analyst)
    , m_list(new Grid("partList", 32))
    , m_description(hintLabel())
    , m_share(new PartShare(document, analyst))
    , m_form(new PartForm(document))
{
    addScopeBanner({SpinKey::Heights, SpinKey::Sticky, SpinKey::Modifiers, SpinKey::Boosts, SpinKey::Meter});
    addTools();
    m_list->showAsList();
    m_list->fitHeight(7);
    m_list->contents().cell = [this](int row, int column) {
        return row < std::ssize(m_parts) ? cell(m_parts[size_t(row)], column) : GridCell();
    };
    m_list->contents().reshape(0, QStringList(3, QString()));
    for (const int narrow : {1, 2})
        m_list->horizontalHeader()->setSectionResizeMode(narrow, QHeaderView::ResizeToContents);
    m_description->setObjectName("partWords");
    m_description->setContentsMargins(10, 8, 10, 0);
    column().addWidget(m_list);
    column().addWidget(m_description);
    column().addWidget(m_share);
    column().addWidget(m_form, 1);
    connect(&document, &Document::designChanged, this, &MechanicsPanel::refresh);
    connect(&analyst, &Analyst::updated, this, &MechanicsPanel::refresh);
    connect(m_list, &Grid::currentRowChanged, this, &MechanicsPanel::showCurrent);
    connect(m_form, &PartForm::spinWanted, this,
            [this](const SpinId &spin) { emit placeWanted({{}, spin, {"reels"}}); });
}

void MechanicsPanel::addTools()
{
    QAction *gallery = addTool("addMechanic", "generate", tr("Add a mechanic…"), [this] { emit galleryWanted(); });
    qobject_cast<QToolButton *>(toolBar().widgetForAction(gallery))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addMenuTool("addPart", "add", tr("Add a part"), [this](QMenu &menu) {
        for (const PartOffer &offer : partOffers(document())) {
            const auto add = [this, offer] {
                offer.add();
                select({offer.kind, int(std::ranges::count(m_parts, offer.kind, &MechanicPart::kind)) - 1});
            };
            menu.addAction(offer.label, add)->setEnabled(offer.possible);
        }
    });
    addTool("deletePart", "delete", tr("Delete the part"), [this] {
        if (const std::optional<MechanicPart> part = current())
            removePart(document(), *part);
    });
    for (const int by : {-1, 1}) {
        addTool(by < 0 ? "partUp" : "partDown", by < 0 ? "up" : "down", by < 0 ? tr("Move up") : tr("Move down"),
                [this, by] {
                    const MechanicPart part = current().value_or(MechanicPart{MechanicPart::Cap});
                    bool moved = false;
                    document().editSpin(by < 0 ? tr("Move up") : tr("Move down"), [&](SpinDesign &spin) {
                        moved = (part.kind == MechanicPart::Modifier && shiftElement(spin.modifiers, part.index, by))
                                || (part.kind == MechanicPart::Boost && shiftElement(spin.boosts, part.index, by))
                                || (part.kind == MechanicPart::Variant && shiftElement(spin.variants, part.index, by));
                    });
                    if (moved)
                        select({part.kind, part.index + by});
                });
    }
}

std::optional<MechanicPart> MechanicsPanel::current() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_parts) ? std::optional(m_parts[size_t(row)]) : std::nullopt;
}

void MechanicsPanel::select(const MechanicPart &part)
{
    if (const auto found = std::ranges::find(m_parts, part); found != m_parts.end())
        m_list->setCurrentRow(int(found - m_parts.begin()));
}

void MechanicsPanel::refresh()
{
    m_parts = mechanicParts(document());
    m_list->contents().reshape(int(m_parts.size()), QStringList(3, QString()));
    m_list->setVisible(!m_parts.empty());
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
    showCurrent();
}

void MechanicsPanel::showCurrent()
{
    const std::optional<MechanicPart> part = current();
    m_description->setText(part ? description(*part) : QString());
    m_description->setVisible(part.has_value());
    m_share->showPart(part);
    m_form->showPart(part);
}

GridCell MechanicsPanel::cell(const MechanicPart &part, int column) const
{
    // A view may ask between an edit and the news of it.
    if (std::ranges::count(mechanicParts(document()), part) == 0)
        return {};
    if (column == 0) {
        const SymbolSet symbols = partSymbols(document(), part);
        const QIcon plain = icon(part.key() ? "strips" : "bets");
        return {.text = partTitle(document(), part),
                .picture = symbols.empty() ? plain.pixmap(28) : symbolRow(document(), {symbols}, 28),
                .align = Qt::AlignLeft};
    }
    if (column == 2)
        return {.text = returnText(part), .bold = true, .tip = tr("RTP")};
    const QString origin = !part.key()                                                   ? tr("whole machine")
                           : document().scope() == SpinId()                              ? QString()
                           : document().machine().gives(document().scope(), *part.key()) ? tr("its own")
                                                                                         : tr("inherited");
    return {.text = origin, .colour = quietColour()};
}

QString MechanicsPanel::returnText(const MechanicPart &part) const
{
    const Findings &findings = m_analyst.findings();
    const auto text = [](double rtp, bool exact) { return (exact ? "" : "≈") + percentText(rtp); };
    if (part.kind == MechanicPart::Mode && part.index < std::ssize(findings.modes)) {
        const ButtonReturn &mode = findings.modes[size_t(part.index)];
        return mode.rtp ? text(*mode.rtp, mode.exact) : QString();
    }
    if (!findings.figures)
        return {};
    const SpinId &scope = document().scope();
    std::optional<double> sum;
    if (part.kind == MechanicPart::Cap && !findings.figures->parts.empty() && findings.figures->parts.back().isCap())
        sum = findings.figures->parts.back().rtp;
    if (part.kind == MechanicPart::Variant
        && (scope.feature >= 0 || scope.mode == document().machine().findMode(findings.wager.mode))) {
        for (const CombinationFigures &each : findings.figures->combinations) {
            if (each.feature == scope.feature && each.variant == part.index)
                sum = sum.value_or(0) + each.rtp;
        }
    }
    return sum ? text(*sum, findings.figures->isRtpExact) : QString();
}

QString MechanicsPanel::description(const MechanicPart &part) const
{
    const SpinDesign &spin = document().spin();
    const auto index = size_t(part.index);
    switch (part.kind) {
    case MechanicPart::Variant:
        return tr("Before each spin, one of its variants is drawn by weight.");
    case MechanicPart::Heights:
        return tr("Before each spin, every reel draws its number of rows by weight.");
    case MechanicPart::Sticky:
        return qs(partWords(*spin.sticky));
    case MechanicPart::Modifier:
        return qs(partWords(spin.modifiers[index]));
    case MechanicPart::Boost:
        return qs(partWords(spin.boosts[index]));
    case MechanicPart::Meter:
        return qs(partWords(*spin.meter));
    case MechanicPart::Mode:
        return tr("Another way to pay for a round: it buys a feature, or plays a paid spin of its own.");
    case MechanicPart::Cap:
        break;
    }
    return tr("A round ends once it has won the stake times %1. Pots are paid on top.")
        .arg(decimalText(*document().machine().winCap));
}

bool MechanicsPanel::reveal(const Place &place)
{
    // In the order of MechanicPart::Kind.
    const QStringList keys{"variants", "heights", "sticky", "modifiers", "boosts", "meter", "modes", "win_cap"};
    const qsizetype found = keys.indexOf(qs(place.step(0)));
    if (found < 0 || !place.theme.empty())
        return false;
    const auto kind = MechanicPart::Kind(found);
    select({kind, kind == MechanicPart::Mode      ? document().machine().findMode(place.step(1))
                  : kind == MechanicPart::Heights ? 0
                                                  : place.number(1)});
    const auto focus = [this](const std::string &step) {
        return m_form->focusField(step == "whole_reels" ? "cells" : step);
    };
    if (!(kind == MechanicPart::Heights && focus("height-" + place.step(1)))
        && std::none_of(place.steps.rbegin(), place.steps.rend(), focus))
        m_list->setFocus();
    return true;
}

} // namespace rw
