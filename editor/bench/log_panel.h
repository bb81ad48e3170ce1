#pragma once

#include "editor/bench/bench.h"
#include "editor/shared/panel.h"

namespace rw {

class Grid;

/// The rounds that the preview has played, newest first. A click replays one.
class LogPanel : public Panel
{
    Q_OBJECT

public:
    explicit LogPanel(Bench &bench);

private:
    /// Null for a row that there is not.
    const LoggedRound *entryAt(int row) const;
    void keep();
    void paste();
    void exportCsv();

    Bench &m_bench;
    Grid *m_grid;
};

} // namespace rw
