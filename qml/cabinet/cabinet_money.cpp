// The cabinet's screens for money in and out.

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/cabinet/cabinet_screens.h"

#include <QDir>
#include <QStandardPaths>

namespace rw {

Sheet CabinetScreens::cashSheet()
{
    const Till &till = m_session.till();
    const CashRules &rules = till.rules();
    const Notes &purse = till.purse();
    Sheet sheet{.title = tr("ADD CASH"),
                .rows = {{tr("Balance"), amountText(m_session.balance())},
                         {tr("Your purse"), amountText(valueOf(purse))},
                         {tr("Maximum"), amountText(rules.maxBalance)},
                         {tr("Takes"), tr("%1 to %2").arg(moneyText(rules.leastNote), amountText(rules.largestNote))}},
                .rowsAcross = 2,
                .entriesAcross = 4,
                .note = tr("Press a note or coin to feed it in. %1 are fictional money.").arg(qs(rules.currency))};
    // Every denomination keeps its place, so that a second click never lands on another note.
    for (const Money note : denominations()) {
        const std::int64_t count = purse.contains(note) ? purse.at(note) : 0;
        const bool inRange = note >= rules.leastNote && note <= rules.largestNote;
        sheet.entries.push_back({.id = "note-" + qs(toCredits(note).text()),
                                 .caption = amountText(note),
                                 .action =
                                     [this, note] {
                                         m_session.till().feed(note, 1);
                                         m_sounds.play("cash_in");
                                     },
                                 .detail = "×" + QLocale().toString(qlonglong(count)),
                                 .enabled = count > 0 && inRange,
                                 .money = note});
    }
    std::ranges::reverse(sheet.entries);
    if (isDry(purse, rules)) {
        sheet.note = tr("Your purse has run dry. A top-up is free.");
        sheet.actions.push_back(
            {.id = "top-up", .caption = tr("FREE TOP-UP"), .action = [this] { m_session.till().topUp(); }, .on = true});
    }
    sheet.actions.push_back(closeButton(tr("DONE")));
    return sheet;
}

void CabinetScreens::cashOut(const QString &reason)
{
    try {
        showVoucher(m_session.till().cashOut(), reason);
    } catch (const Error &error) {
        showNotice(qs(error.what()));
    }
}

void CabinetScreens::showVoucher(const Voucher &voucher, const QString &reason)
{
    m_sounds.play("cash_out");
    m_voucher = voucher;
    m_screen = "voucher";
    m_note = reason.isEmpty() ? reason : reason + ' ' + voucherSheet().note;
    rebuild();
}

Sheet CabinetScreens::voucherSheet()
{
    QStringList paid;
    for (const auto &[note, count] : m_voucher.notes)
        paid.prepend(tr("%1 × %2").arg(QLocale().toString(qlonglong(count)), moneyText(note)));
    Sheet sheet{.title = tr("CASHED OUT"), .note = tr("Paid into your purse: %1").arg(paid.join("  +  "))};
    sheet.actions = {{"save-png", tr("SAVE PNG"), [this] { saveVoucherAs("png"); }},
                     {"save-pdf", tr("SAVE PDF"), [this] { saveVoucherAs("pdf"); }},
                     closeButton(tr("DONE"))};
    return sheet;
}

VoucherStyle CabinetScreens::voucherStyle() const
{
    const PartView &part = *m_look.part("voucher");
    const std::string picture = part.text("paper_image");
    return {part.colour("paper"), part.colour("ink"), part.lettering().font,
            picture.empty() ? QImage() : part.art().picture(picture, (voucherSize * 2).toSize(), Fit::Stretch)};
}

void CabinetScreens::saveVoucherAs(const QString &ending)
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name = tr("voucher-%1-%2").arg(m_voucher.machineNumber).arg(m_voucher.number) + '.' + ending;
    const QString filter = ending == "pdf" ? tr("PDF documents (*.pdf)") : tr("PNG pictures (*.png)");
    QString file = m_chooseFile ? m_chooseFile(tr("Save the voucher"), filter, documents.filePath(name)) : QString();
    if (file.isEmpty())
        return;
    if (!file.endsWith(".pdf", Qt::CaseInsensitive) && !file.endsWith(".png", Qt::CaseInsensitive))
        file += '.' + ending;
    saveVoucher(m_voucher, voucherStyle(), file);
    m_note = tr("Saved as %1").arg(QDir::toNativeSeparators(file));
}

} // namespace rw
