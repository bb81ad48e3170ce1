#pragma once

#include "editor/document/analyst.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace rw {

class Grid;
class ViewChooser;

/// The odds of winning at least so many stakes, with the user's own thresholds among the usual ones.
class WinsPage : public QWidget
{
    Q_OBJECT

public:
    WinsPage(const Document &document, Analyst &analyst);

    void refresh();

private:
    void takeThresholds();
    void showOdds(int view);
    void showTotals();

    Analyst &m_analyst;
    ViewChooser *m_view;
    QLineEdit *m_thresholds;
    QLabel *m_refusal;
    QLabel *m_top;
    Grid *m_table;
};

} // namespace rw
