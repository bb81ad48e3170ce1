#include "editor/widgets/appearance.h"
#include "editor/widgets/message_list.h"
#include "tests/support/suite.h"
#include "tests/ui_support/stage_probe.h"

#include <QListWidget>
#include <QTest>

namespace rw::test::message_list_test {

class MessageListTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { test::failOnWarnings(); }

    void everyMessageIsPaintedInAllTheRoomThatItWasGiven()
    {
        applyAppearance(true);
        const std::unique_ptr<QListWidget> list(messageList("messages"));
        for (int words = 12; words < 18; ++words)
            new QListWidgetItem(icon("warning"), QString("a reel ").repeated(words), list.get());
        list->show();
        QVERIFY(QTest::qWaitForWindowExposed(list.get()));
        for (int width = 240; width < 360; width += 3) {
            list->resize(width, 700);
            QTRY_COMPARE(list->viewport()->width(), width);
            list->doItemsLayout();
            for (int row = 1; row < list->count(); ++row) {
                const QRect above = list->visualItemRect(list->item(row - 1));
                QCOMPARE(list->visualItemRect(list->item(row)).top() - above.bottom() - 1, 2 * list->spacing());
            }
        }
    }
};

const Suite<MessageListTest> suite;

} // namespace rw::test::message_list_test

#include "message_list_test.moc"
