#include "editor/window/notice_bar.h"

#include "editor/widgets/appearance.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace rw {

NoticeBar::NoticeBar()
    : m_text(new QLabel)
{
    setObjectName("notice");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *dismiss = new QToolButton;
    dismiss->setIcon(icon("cancel"));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto *row = new QHBoxLayout(this);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void NoticeBar::showNotice(const QString &text)
{
    constexpr int mostLines = 8;
    const qsizetype more = text.count('\n') + 1 - mostLines;
    m_text->setText(more > 0 ? text.section('\n', 0, mostLines - 1) + '\n' + tr("… and %1 more.").arg(more) : text);
    m_text->setToolTip(more > 0 ? "<pre>" + text.toHtmlEscaped() : QString());
    show();
}

} // namespace rw
