#pragma once

#include "editor/document/analyst.h"
#include "editor/shared/panel.h"

class QLabel;

namespace rw {

/// A panel of charts, which follows the figures only while it can be seen, so that it costs typing nothing otherwise.
class DeskPanel : public Panel
{
    Q_OBJECT

protected:
    DeskPanel(Document &document, const Analyst &analyst);

    const Findings &findings() const { return m_analyst.findings(); }
    virtual void refresh() = 0;
    /// Has refresh() called as soon as the panel is in view.
    void invalidate();

    /// A padded column that scrolls, and the widget that holds it.
    static std::pair<QWidget *, QVBoxLayout *> scrollingPage();
    static QLabel *heading(const QString &text);
    /// Such as "lines 20, bet 1".
    static QString wagerText(const Wager &wager);
    /// A further line for simulated rounds, if the machine has pots.
    QString potsNote() const;

private:
    void showEvent(QShowEvent *event) override;
    void catchUp();

    const Analyst &m_analyst;
    QTimer m_soon;
    bool m_behind = true;
};

} // namespace rw
