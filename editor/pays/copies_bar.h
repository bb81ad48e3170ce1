#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace rw {

/// Shown where the pay table in scope has a copy, or is one. It tells how they differ, and offers to change both.
class CopiesBar : public QWidget
{
    Q_OBJECT

public:
    explicit CopiesBar(Document &document);

    /// `row` is the selected rule, or -1.
    void refresh(int row);
    /// What the other tables have in place of the rule, or of its pay for one count; empty where they agree.
    QString difference(const Rule &rule, std::optional<std::int64_t> count = {}) const;

private:
    void matchRule();

    Document &m_document;
    QLabel *m_text;
    QCheckBox *m_both;
    QPushButton *m_match;
    int m_row = -1;
};

} // namespace rw
