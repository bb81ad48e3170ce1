#pragma once

#include "editor/document/analyst.h"
#include "editor/document/storage.h"

namespace rw {

/// The figures of the machine as it was last saved or opened, to set the live ones against.
class Baseline : public QObject
{
    Q_OBJECT

public:
    Baseline(const Document &document, const Storage &storage, const Analyst &analyst, QObject *parent);
    ~Baseline() override;

    /// At the analyst's wager, without the distribution. Null while nothing is edited, or they are not known.
    const Figures *figures() const;
    const Machine &machine() const { return m_machine; }
    /// Whether it is the machine as it was opened, for want of any save.
    bool isUnsaved() const { return m_storage.location().isEmpty(); }

signals:
    /// Follows each of the analyst's updates too.
    void updated();

private:
    void restart();
    void follow();
    void keep(const Wager &wager, Figures figures);

    const Document &m_document;
    const Storage &m_storage;
    const Analyst &m_analyst;
    Machine m_machine;
    bool m_edited = false;
    /// An empty entry is being worked out, or cannot be.
    std::map<Wager, std::optional<Figures>> m_known;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QThreadPool m_pool;
};

/// "+1.25" or "−0.50"; empty if the change does not reach the last decimal.
QString changeText(double change, int decimals);

} // namespace rw
