#pragma once

#include "editor/document/analyst.h"
#include "editor/mechanics/parts.h"

#include <QLabel>

namespace rw {

/// Says what a part that pays nothing by itself adds to the RTP, by analysing the machine without it. That is done off
/// the UI thread, after the machine's own figures, and only while the label can be seen.
class PartShare : public QLabel
{
    Q_OBJECT

public:
    PartShare(const Document &document, const Analyst &analyst);
    ~PartShare() override;

    /// It is hidden for a part whose own pays the list gives.
    void showPart(const std::optional<MechanicPart> &part);

private:
    void paintEvent(QPaintEvent *event) override;
    void showAnswer();

    const Document &m_document;
    const Analyst &m_analyst;
    /// The machine without the part, and the wager.
    std::optional<std::pair<Machine, Wager>> m_question;
    /// Null until the work on the question has begun.
    std::shared_ptr<Job> m_job;
    bool m_answered = false;
    /// Nothing if the machine cannot be played without the part.
    std::optional<Figures> m_without;
    QThreadPool m_pool;
};

} // namespace rw
