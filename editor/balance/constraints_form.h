#pragma once

#include "core/analysis/balance/constraints.h"
#include "editor/document/document.h"

#include <QGroupBox>

class QCheckBox;
class QComboBox;
class QSpinBox;
class QTableWidget;

namespace rw {

/// The constraints on strips. It opens with the machine's own.
class ConstraintsForm : public QGroupBox
{
    Q_OBJECT

public:
    /// Otherwise it is for building the strips in scope, and leaves what has no bearing on those as it is.
    ConstraintsForm(const Document &document, bool isForBalancing);

    StripConstraints constraints() const;
    /// Without that, only the costs of modes can be tuned.
    void setBearsOnStrips(bool bears);

signals:
    void changed();

private:
    /// Without a spin, for every spin.
    QWidget *makeReelLocks(const std::optional<SpinId> &spin);
    QWidget *makeTunes();
    QWidget *makeLength();
    void fillSymbols();
    void display(const StripConstraints &constraints);
    void takeEdit();
    void load();
    void save();

    const Document &m_document;
    const Machine m_machine;
    const std::vector<std::string> m_ids;
    /// What was last displayed, with all that has no field here.
    StripConstraints m_shown;
    QList<QCheckBox *> m_reels;
    std::map<StripName, QCheckBox *> m_strips;
    std::map<Tunable, QCheckBox *> m_tunes;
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
