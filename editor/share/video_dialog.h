#pragma once

#include "core/formats/scenarios.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QListWidget;
class QPushButton;
class QRadioButton;
class QSpinBox;

namespace rw {

class Bench;

/// Asks which rounds to film and how, and writes a video or a page with one, in the theme that is being edited.
class VideoDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Product { Video, Page };
    /// Asks for the file to write, and gives nothing if the user cancels.
    using TargetChooser = std::function<QString(const QString &title, const QString &filter, const QString &ending)>;

    /// `location` is where the machine is stored, if anywhere. A faulty machine, or a missing ffmpeg, gets a message.
    static void run(QWidget *parent, Bench &bench, const QString &location, Product product, TargetChooser chooser);

private:
    VideoDialog(QWidget *parent, Bench &bench, QString location, Product product, TargetChooser chooser);

    static QString titleOf(Product product);
    void listRounds();
    void addPictureFields(QFormLayout &fields);
    void suggestSize();
    QString ending() const;
    /// In the order in which they are listed.
    std::vector<Scenario> tickedRounds() const;
    void refresh();
    void write();

    Bench &m_bench;
    const QString m_location;
    const Product m_product;
    const TargetChooser m_chooser;
    /// One for each row of the list.
    std::vector<Scenario> m_rounds;
    QRadioButton *m_showreel;
    QRadioButton *m_chosen;
    QListWidget *m_list;
    /// Null for a page.
    QComboBox *m_format = nullptr;
    QComboBox *m_shape;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_fps;
    QPushButton *m_save = nullptr;
};

} // namespace rw
