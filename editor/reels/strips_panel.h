#pragma once

#include "editor/shared/panel.h"

class QListWidget;
class QSpinBox;

namespace rw {

class CountsView;
class StripView;

/// The reel strips, a palette of symbols to fill them from, and how many of each symbol they hold.
class StripsPanel : public Panel
{
    Q_OBJECT

public:
    explicit StripsPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void addTools();
    void refresh();
    void refreshWeight();
    /// Calls `change` with each strip and each of its selected stops, the last first.
    void editSelected(const EditTag &tag, bool withSpare, const std::function<void(Strip &, int)> &change);
    void fillSelected(const std::string &id);
    void insertEntries();
    void removeEntries();
    void copy();
    void paste();

    QListWidget *m_palette;
    StripView *m_strips;
    CountsView *m_counts;
    QSpinBox *m_weight;
    int m_weightGesture = newGesture();
};

} // namespace rw
