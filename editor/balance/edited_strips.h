#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace rw {

/// The strips of a balanced machine, each as a row of symbols in which the edited stops stand out.
class EditedStrips : public QWidget
{
    Q_OBJECT

public:
    explicit EditedStrips(const Document &document);

    void display(const Machine &before, const Machine &after);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Row {
        QString title;
        Strip strip;
        std::vector<bool> edited;
    };

    int stopsAcross(int width) const;

    const Document &m_document;
    std::vector<Row> m_rows;
    int m_titleWidth = 0;
    bool m_hasEdits = false;
};

} // namespace rw
