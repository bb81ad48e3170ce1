#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace rw {

/// What one cell of a table shows.
struct GridCell {
    QString text;
    QPixmap picture;
    /// Invalid for the usual colour.
    QColor colour;
    bool editable = false;
    Qt::Alignment align = Qt::AlignRight;
    bool bold = false;
    /// Plain text for a tool tip.
    QString tip;
    /// Behind it; invalid for none.
    QColor fill;
};

/// A table model that asks functions for its contents, which therefore never go stale.
class GridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    std::function<GridCell(int row, int column)> cell;
    /// Returns false, and changes nothing, for text that cannot be used.
    std::function<bool(int row, int column, const QString &text, int gesture)> enter;
    /// By default rows are numbered from 0, as files number them.
    std::function<QString(int row)> rowTitle = [](int row) { return QString::number(row); };

    /// Call after every change. Selection and open editors stay.
    void reshape(int rows, const QStringList &columnTitles);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_titles.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    int m_rows = 0;
    QStringList m_titles;
};

/// A table whose cells take effect as they are typed; Escape takes the typing back.
class Grid : public QTableView
{
    Q_OBJECT

public:
    explicit Grid(const QString &name, int rowHeight = 24);

    GridModel &contents() { return m_model; }
    /// -1 if there is none.
    int currentRow() const { return currentIndex().row(); }
    /// Keeps to the rows that there are.
    void setCurrentRow(int row);
    /// Makes it a list of whole rows, without headers.
    void showAsList();
    /// From now on it is as tall as its rows, up to `mostRows` of them.
    void fitHeight(int mostRows);

signals:
    void currentRowChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    GridModel m_model;
};

} // namespace rw
