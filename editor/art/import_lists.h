#pragma once

#include "editor/exchange/intake/outcome.h"

#include <QTreeWidget>

namespace rw {

/// The pieces of a delivery with their thumbnails, and what each is used for or why it is not. Those that want the
/// artist's word come first. A row can be dragged to a RoleList.
class PieceList : public QTreeWidget
{
    Q_OBJECT

public:
    PieceList();

    /// `changes` has one for each row, or none while they are being worked out.
    void showRows(const std::vector<IntakeRow> &rows, const std::vector<Change> &changes);
    /// Places among the intake's rows.
    std::vector<size_t> selectedRows() const;

private:
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override;
};

/// The places of a theme, with the piece that each is to have.
class RoleList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit RoleList(const Intake &intake);

    void refresh();
    /// Shows only the places that have this text in their name.
    void setFilter(const QString &text);
    /// None on a heading.
    Role roleOf(const QTreeWidgetItem *item) const;

signals:
    void dropped(size_t row, const rw::Role &role);

private:
    void rebuild();
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    /// None unless the piece that is being dragged suits the place under the pointer.
    Role targetOf(const QDropEvent &event) const;

    const Intake &m_intake;
    /// One for each of the intake's roles.
    std::vector<QTreeWidgetItem *> m_items;
    QString m_filter;
};

} // namespace rw
