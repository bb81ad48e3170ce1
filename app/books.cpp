#include "app/books.h"

#include <QCoreApplication>

namespace rw {

Option booksOption()
{
    return {"profile", "DIR", tr("The profile's folder"), true};
}

int withBooks(const Arguments &arguments, const std::function<int(const QString &)> &work)
{
    if (arguments.value("profile").isEmpty())
        throw UsageError(tr("--profile takes a folder"));
    int count = 1;
    char name[] = "reelwright";
    char *words[] = {name, nullptr};
    const QCoreApplication application(count, words);
    return work(arguments.value("profile"));
}

} // namespace rw
