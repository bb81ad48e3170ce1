#pragma once

#include "editor/shared/panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace rw {

/// What has clips besides the parts: win tiers, features' intros and outros, anticipation, groups, and symbols with
/// their layers. The Inspector and the Timeline show the one that is chosen.
class CastPanel : public Panel
{
    Q_OBJECT

public:
    explicit CastPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    struct Row {
        int depth = 0;
        QString text;
        QString iconName;
        /// A heading has none.
        std::optional<ClipOwner> owner;
        bool operator==(const Row &) const = default;
    };

    void showEvent(QShowEvent *event) override;
    std::vector<Row> rows() const;
    void refresh();
    void showSubject();
    void addTier();
    void addLayers();
    void removeSubject();
    void shiftLayer(int by);
    bool subjectIs(ClipOwner::Kind kind) const;

    QTreeWidget *m_tree;
    std::vector<Row> m_rows;
    /// One for each row.
    std::vector<QTreeWidgetItem *> m_items;
    QAction *m_addLayer;
    QAction *m_remove;
    QList<QAction *> m_layerTools;
};

} // namespace rw
