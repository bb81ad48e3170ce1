#pragma once

#include "editor/bench/bench.h"
#include "editor/mechanics/examples.h"
#include "editor/shared/panel.h"

#include <QDialog>

namespace rw {

/// "Add a mechanic": a card for each example.
class GalleryDialog : public QDialog
{
    Q_OBJECT

public:
    /// Shows it, and gives the place of what was added.
    static std::optional<Place> run(QWidget *parent, Bench &bench);

private:
    GalleryDialog(QWidget *parent, Bench &bench);
    QWidget *makeCard(Example example, const QString &title, const QString &summary);
    void add(Example example, const QString &title, bool thenPlay);

    Bench &m_bench;
    std::optional<Place> m_added;
};

} // namespace rw
