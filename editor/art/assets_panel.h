#pragma once

#include "editor/shared/panel.h"
#include "editor/widgets/grid.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QListView;

namespace rw {

/// The theme's files as thumbnails, with those that are unused or missing marked.
class AssetsPanel : public Panel
{
    Q_OBJECT

public:
    explicit AssetsPanel(Document &document);

private:
    /// In the order of the filter's choices after "All".
    enum class State { Unused, Missing, Used };
    struct Entry {
        std::string path;
        State state = State::Used;
        bool operator==(const Entry &) const = default;
    };

    void showEvent(QShowEvent *event) override;
    void refresh();
    std::vector<Entry> entries() const;
    const Entry *current() const;
    void relink();
    void removeFiles(const QString &label, const std::vector<Entry> &doomed);

    QTimer m_settle;
    GridModel m_model;
    QComboBox *m_filter;
    QListView *m_list;
    QLabel *m_summary;
    std::vector<Entry> m_entries;
};

} // namespace rw
