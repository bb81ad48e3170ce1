#pragma once

#include "core/base/job.h"
#include "editor/document/document.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace rw {

enum class BooksForm { Log, StakeEngine };

/// Writes rounds for engineers: a log of simulated ones, or the books of a game server.
class BooksDialog : public QDialog
{
    Q_OBJECT

public:
    /// A machine with errors gets a message instead.
    static void run(QWidget *parent, Document &document, BooksForm form);

private:
    BooksDialog(QWidget *parent, Document &document, BooksForm form);

    void addWagerFields(QFormLayout &fields);
    void addPathField(QFormLayout &fields);
    Wager wager() const;
    QString path() const;
    /// Lists what the format cannot hold at the chosen button.
    void judge();
    void list(const char *iconName, const QStringList &messages);
    void write();
    /// Each gives what there is to say of the result. They run on a worker.
    QStringList writeLog(const Wager &wager, int rounds, int seed, const QString &file, Job &job) const;
    QStringList writeBooks(const Wager &wager, int rounds, int seed, const QString &folder, Job &job) const;

    Document &m_document;
    const Document::Snapshot m_package;
    const bool m_isLog;
    QComboBox *m_lines = nullptr;
    QComboBox *m_bet = nullptr;
    QComboBox *m_mode = nullptr;
    QSpinBox *m_rounds = nullptr;
    QSpinBox *m_seed = nullptr;
    QLineEdit *m_path = nullptr;
    QLabel *m_verdict = nullptr;
    QListWidget *m_messages = nullptr;
    QPushButton *m_export = nullptr;
};

} // namespace rw
