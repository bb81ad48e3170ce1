#pragma once

#include "editor/document/analyst.h"
#include "editor/panels/panel.h"

class QFormLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace rw {

/// The live figures: the return, as soon as it is known, and the rest as they arrive.
class FiguresPanel : public Panel
{
    Q_OBJECT

public:
    FiguresPanel(Document &document, Analyst &analyst);

private:
    QLabel *addFigure(QFormLayout &form, const QString &name, const QString &label, const QString &meaning);
    void refresh();
    void refreshProgress();
    QString method() const;

    Analyst &m_analyst;
    QLabel *m_rtp;
    QLabel *m_method;
    QLabel *m_warning;
    QLabel *m_hits = nullptr;
    QLabel *m_deviation = nullptr;
    QLabel *m_topWin = nullptr;
    QProgressBar *m_progress;
    QToolButton *m_stop;
    QTimer m_poll;
};

} // namespace rw
