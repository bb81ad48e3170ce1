#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTest>

#include <map>

namespace rw::test {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()> &suites()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> byName;
    return byName;
}

} // namespace

void addSuite(const char *file, std::unique_ptr<QObject> (*make)())
{
    suites().emplace(QFileInfo(file).baseName(), make);
}

int runSuite()
{
    const QStringList words = QCoreApplication::arguments().mid(1);
    const auto found = suites().find(words.value(0));
    if (found == suites().end()) {
        qInfo("Name one of these suites, and then any arguments for QtTest:");
        for (const auto &[name, make] : suites())
            qInfo("  %s", qPrintable(name));
        return 2;
    }
    QCoreApplication::setApplicationName(found->first);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return QTest::qExec(found->second().get(), words);
}

} // namespace rw::test
