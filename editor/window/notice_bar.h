#pragma once

#include <QFrame>

class QLabel;

namespace rw {

/// A message above the stage that stays until it is dismissed or replaced, without stopping the user's work.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar();
    void showNotice(const QString &text);

private:
    QLabel *m_text;
};

} // namespace rw
