#pragma once

#include "editor/document/analyst.h"
#include "editor/document/storage.h"
#include "editor/shared/panel.h"

class QListWidget;

namespace rw {

/// Every error and warning; a click jumps to its place.
class FaultsPanel : public Panel
{
    Q_OBJECT

public:
    FaultsPanel(Document &document, const Analyst &analyst, const Storage &storage);

signals:
    void placeWanted(const rw::Place &place);

private:
    void refresh();

    const Analyst &m_analyst;
    const Storage &m_storage;
    QListWidget *m_list;
    Faults m_faults;
};

} // namespace rw
