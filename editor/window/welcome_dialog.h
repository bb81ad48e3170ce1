#pragma once

#include <QDialog>
#include <QThreadPool>

class QListWidget;
class QListWidgetItem;

namespace rw {

/// Pictures of the templates and of the recent machines, to start from.
class WelcomeDialog : public QDialog
{
    Q_OBJECT

public:
    WelcomeDialog(QWidget *parent, const QStringList &recentFiles);
    ~WelcomeDialog() override;

    static bool showsAtStart();

signals:
    void templateChosen(const QString &id);
    void machineChosen(const QString &location);
    void otherMachineWanted();

private:
    QListWidget *addShelf(const QString &name, const QString &heading, const QStringList &entries, bool areTemplates);
    void loadThumbnail(QListWidgetItem *item, const QString &entry, bool isTemplate);

    QThreadPool m_pool;
};

} // namespace rw
