#pragma once

#include "qml/cabinet/odds_finder.h"
#include "qml/cabinet/sheet.h"
#include "qml/cabinet/voucher_painter.h"
#include "qml/play/autoplay.h"
#include "qml/play/preferences.h"
#include "qml/play/session.h"
#include "qml/play/sounds.h"
#include "qml/stage/look.h"

#include <QElapsedTimer>

namespace rw {

/// The screens that cover the reels between rounds, and which one is open.
class CabinetScreens : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Player owns it")
    Q_PROPERTY(QString screen READ screenName NOTIFY changed)
    Q_PROPERTY(QVariantMap sheet READ sheetForQml NOTIFY changed)
    Q_PROPERTY(QString casino READ casino NOTIFY changed)
    Q_PROPERTY(QString currencyLabel READ currencyLabel NOTIFY changed)

public:
    CabinetScreens(Session &session, const Look &look, Sounds &sounds, Autoplay &autoplay);

    /// The id of a part that is such a screen; any other word closes it.
    void open(const std::string &screen);
    Q_INVOKABLE void close() { open({}); }
    /// Opens it with something to show even on a machine that has never been played.
    void pose(const std::string &screen);
    /// Asks whether to buy that mode's feature; -1 lists the modes.
    void offerMode(int mode);
    void showNotice(const QString &text);
    void showVoucher(const Voucher &voucher, const QString &reason);
    /// Pays the balance out and shows the voucher, or a notice of why it cannot.
    void cashOut(const QString &reason = {});
    /// After the till, the machine or the language has changed.
    void rebuild();

    /// Does what the open sheet's button with this id does.
    Q_INVOKABLE void act(const QString &id);
    Q_INVOKABLE void renameCasino(const QString &name);

    /// The machine whose editions the admin screen offers.
    void setPackage(std::shared_ptr<const Package> package) { m_package = std::move(package); }
    void setFileChooser(FileChooser chooser) { m_chooseFile = std::move(chooser); }
    /// The menu offers the options only where a window has some.
    void setHasOptions(bool has) { m_hasOptions = has; }
    OddsFinder &odds() { return m_odds; }

    /// Empty while none is open.
    const std::string &screen() const { return m_screen; }
    const Sheet &sheet() const { return m_sheet; }
    const Voucher &voucher() const { return m_voucher; }
    VoucherStyle voucherStyle() const;
    int sessionMinutes() const { return int(m_sessionClock.elapsed() / 60'000); }

    QString screenName() const { return QString::fromStdString(m_screen); }
    QVariantMap sheetForQml() const { return m_sheetForQml; }
    QString casino() const { return m_session.till().meters().casino; }
    QString currencyLabel() const { return QString::fromStdString(m_session.till().rules().label); }

signals:
    void changed();
    void pressed(const rw::Control &control);
    void replayRequested(const rw::StoredRound &round);
    void editionRequested(const std::string &id);

private:
    /// Shows an Error as the sheet's note.
    void attempt(const std::function<void()> &action);
    SheetButton closeButton(const QString &caption);
    SheetButton controlButton(const QString &id, Control::Kind kind, const QString &caption);
    QString amountText(Money amount) const;
    /// To the clipboard, for the editor's spin log.
    void copyRound(const StoredRound &round);
    void saveVoucherAs(const QString &ending);

    Sheet cashSheet();
    Sheet voucherSheet();
    Sheet adminSheet();
    Sheet editionsSheet();
    Sheet recallSheet();
    Sheet scoresSheet();
    Sheet autoplaySheet();
    Sheet menuSheet();
    Sheet noticeSheet();
    Sheet buySheet();

    Session &m_session;
    const Look &m_look;
    Sounds &m_sounds;
    Autoplay &m_autoplay;
    FileChooser m_chooseFile;
    std::shared_ptr<const Package> m_package = std::make_shared<Package>();
    bool m_hasOptions = false;
    QElapsedTimer m_sessionClock;

    std::string m_screen;
    Sheet m_sheet;
    QVariantMap m_sheetForQml = Sheet().forQml();
    /// Takes the place of the sheet's own note until the next action.
    QString m_note;
    Voucher m_voucher;
    int m_offeredMode = -1;
    int m_recallPage = 0;
    /// The admin screen lists the editions in place of the meters.
    bool m_choosingEdition = false;
    /// The next round that is pressed is copied, not replayed.
    bool m_copying = false;
    OddsFinder m_odds;
};

} // namespace rw
