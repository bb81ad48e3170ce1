#pragma once

#include "core/base/text.h"

#include <QVariantList>

#include <functional>
#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace rw {

/// The database failed, as opposed to a change that the rules refuse.
class StorageError : public Error
{
public:
    enum class Cause { Damaged, Unwritable, Busy, Other };
    StorageError(Cause why, const std::string &message);
    Cause cause;
};

[[noreturn]] void throwDamaged(const std::string &detail);

/// A statement's parameter.
struct SqlValue {
    SqlValue(std::integral auto number)
        : value(qlonglong(number))
    {
    }
    SqlValue(double number);
    SqlValue(const QString &text);
    SqlValue(const std::string &text);
    SqlValue(const QByteArray &bytes);
    QVariant value;
};

/// One SQLite connection. Failures throw StorageError.
class Database
{
public:
    using Row = QVariantList;
    using Values = std::initializer_list<SqlValue>;

    /// `mode` is the query of an SQLite URI, such as "mode=ro".
    Database(const QString &file, const QString &mode);
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;
    ~Database();

    /// Statements are prepared once. `visit` may run others, but not the same one.
    void forEach(const QString &sql, Values values, const std::function<void(const Row &)> &visit);
    void run(const QString &sql, Values values = {});
    /// Empty if there is none.
    Row row(const QString &sql, Values values = {});
    /// The first value of the row, or 0.
    std::int64_t number(const QString &sql, Values values = {});

    /// A transaction that sees one state of the database.
    void read(const std::function<void()> &work);
    /// A transaction that takes the write lock first, and is rolled back if anything throws.
    void write(const std::function<void()> &work);

private:
    void transaction(const QString &begin, const std::function<void()> &work);
    QSqlQuery &started(const QString &sql, Values values);
    [[noreturn]] void fail(const QSqlError &error) const;

    QString m_file;
    QString m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

} // namespace rw
