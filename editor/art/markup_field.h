#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPlainTextEdit;

namespace rw {

/// The text of a custom help page, with buttons that insert tokens and a note of what disagrees with the maths.
class MarkupField : public QWidget
{
    Q_OBJECT

public:
    MarkupField(const Document &document, Binding<std::string> binding);
    void refresh();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    QWidget *insertButton(const QString &name, const QString &text, const std::function<void(QMenu &)> &fill);
    void insert(const QString &token);
    void fillPayMenu(QMenu &menu);

    const Document &m_document;
    Binding<std::string> m_binding;
    QPlainTextEdit *m_text;
    QLabel *m_warnings;
    int m_gesture = newGesture();
};

} // namespace rw
