#pragma once

#include "editor/document/baseline.h"
#include "editor/shared/panel.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace rw {

/// The live figures: a first estimate at once, and better ones in its place.
class FiguresPanel : public Panel
{
    Q_OBJECT

public:
    FiguresPanel(Document &document, Analyst &analyst, const Storage &storage);

private:
    /// A figure, and beside it how far it has moved since the last save.
    struct Reading {
        QLabel *value = nullptr;
        QLabel *change = nullptr;
    };

    Reading addFigure(QFormLayout &form, const QString &name, const QString &label, const QString &meaning);
    void refresh();
    void refreshReadings();
    void refreshModes();
    void refreshNotes();
    void refreshProgress();
    void refreshChanges();
    QString method() const;

    Analyst &m_analyst;
    Baseline *m_baseline;
    QLabel *m_rtp;
    QLabel *m_rtpChange;
    QLabel *m_editChange;
    QLabel *m_method;
    QLabel *m_warning;
    QComboBox *m_modes;
    /// What pots and the limit on plays do.
    QLabel *m_notes;
    Reading m_hits;
    Reading m_deviation;
    Reading m_topWin;
    Reading m_topOdds;
    Reading m_bigWins;
    QProgressBar *m_progress;
    QToolButton *m_stop;
    QTimer m_poll;
};

} // namespace rw
