#pragma once

#include "core/analysis/balance/constraints.h"
#include "editor/document/document.h"

#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QTableWidget;

namespace rw {

/// The constraints on strips. It opens with those that were last used on the document.
class ConstraintsForm : public QGroupBox
{
    Q_OBJECT

public:
    ConstraintsForm(Document &document, bool offersWeights);

    StripConstraints constraints() const;

signals:
    void changed();

private:
    QWidget *makeReelLocks();
    QWidget *makeLength();
    void fillSymbols();
    void display(const StripConstraints &constraints);
    void takeEdit();
    void load();
    void save();

    Document &m_document;
    const Machine m_machine;
    const std::vector<std::string> m_ids;
    QList<QCheckBox *> m_reels;
    QComboBox *m_length;
    QSpinBox *m_least;
    QSpinBox *m_most;
    QSpinBox *m_distance;
    QCheckBox *m_weights;
    QTableWidget *m_symbols;
    bool m_displaying = false;
};

/// A box for a seed, from 1.
QSpinBox *seedBox();

} // namespace rw
