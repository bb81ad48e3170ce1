#pragma once

#include "editor/document/rtp_shift.h"
#include "editor/document/storage.h"

namespace rw {

/// The machine as it was last saved or opened, and as it was before the last edit, to set the live figures against.
class Baseline : public QObject
{
    Q_OBJECT

public:
    Baseline(Document &document, const Storage &storage, const Analyst &analyst, QObject *parent);
    ~Baseline() override;

    /// At the analyst's wager, without the distribution. Null while nothing is edited, or they are not known.
    const Figures *figures() const;
    const Machine &machine() const { return m_saved->machine; }
    const RtpShift &sinceSave() const { return m_sinceSave; }
    /// An edit is a step of the history. It has no change where the one since the save would be the same.
    const RtpShift &sinceEdit() const { return m_sinceEdit; }
    /// Whether it is the machine as it was opened, for want of any save.
    bool isUnsaved() const { return m_storage.location().isEmpty(); }

signals:
    /// Follows each of the analyst's updates too.
    void updated();

private:
    void restart();
    void follow();
    void noteEdit();
    void analyseSaved(const Wager &wager);
    void keep(const Wager &wager, Figures figures);

    Document &m_document;
    const Storage &m_storage;
    const Analyst &m_analyst;
    /// In the edition in use, unless that is new since the save.
    std::shared_ptr<EarlierMachine> m_saved;
    std::string m_edition;
    /// The last machine that had figures, its step of the history, and the one of the step before.
    std::shared_ptr<EarlierMachine> m_latest;
    int m_latestStep = 0;
    std::shared_ptr<EarlierMachine> m_previous;
    RtpShift m_sinceSave;
    RtpShift m_sinceEdit;
    bool m_edited = false;
    /// An empty entry is being worked out, or cannot be.
    std::map<Wager, std::optional<Figures>> m_known;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

/// "+1.25" or "−0.50"; empty if the change does not reach the last decimal.
QString changeText(double change, int decimals);

} // namespace rw
