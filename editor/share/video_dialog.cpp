#include "editor/share/video_dialog.h"

#include "core/machine/edits.h"
#include "editor/bench/bench.h"
#include "editor/exchange/video/ffmpeg.h"
#include "editor/exchange/video/media_target.h"
#include "editor/exchange/video/video.h"
#include "editor/share/video_run.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace rw {

void VideoDialog::run(QWidget *parent, Bench &bench, const QString &location, Product product, TargetChooser chooser)
{
    finishTyping();
    try {
        if (!bench.session().game())
            throw Error(tr("Mend the errors listed under Faults first.").toStdString());
        requireFfmpeg();
    } catch (const Error &error) {
        ask(parent, QMessageBox::Warning, titleOf(product), error.what());
        return;
    }
    VideoDialog(parent, bench, location, product, std::move(chooser)).exec();
}

QString VideoDialog::titleOf(Product product)
{
    return product == Product::Video ? tr("Make a video") : tr("Make a page to send");
}

VideoDialog::VideoDialog(QWidget *parent, Bench &bench, QString location, Product product, TargetChooser chooser)
    : QDialog(parent)
    , m_bench(bench)
    , m_location(std::move(location))
    , m_product(product)
    , m_chooser(std::move(chooser))
    , m_showreel(new QRadioButton(tr("A show&reel: a small win, anticipation, each feature and a large win")))
    , m_chosen(new QRadioButton(tr("These r&ounds, from the spin log and the scenarios:")))
    , m_list(new QListWidget)
    , m_shape(new QComboBox)
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
    , m_fps(new QSpinBox)
{
    setWindowTitle(titleOf(product));
    m_showreel->setObjectName("showreel");
    m_chosen->setObjectName("chosenRounds");
    m_list->setObjectName("rounds");
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    if (product == Product::Page)
        column->addWidget(hintLabel(tr("One file with a video, the pay table, the rules and all the figures of the PAR "
                                       "sheet, the strips among them. It opens in any browser, offline.")));
    column->addWidget(m_showreel);
    column->addWidget(m_chosen);
    column->addWidget(m_list, 1);
    listRounds();
    if (m_rounds.empty()) {
        m_chosen->setEnabled(false);
        m_list->hide();
        column->addWidget(hintLabel(tr("Spin in the preview, and its rounds can be chosen here.")));
    }
    m_showreel->setChecked(true);

    auto *fields = new QFormLayout;
    addPictureFields(*fields);
    column->addLayout(fields);
    column->addWidget(hintLabel(tr("No badge covers the art. The file says that its rounds were chosen.")));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save &as…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("saveVideo");
    m_save->setDefault(true);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &VideoDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_chosen, &QRadioButton::toggled, this, &VideoDialog::refresh);
    connect(m_list, &QListWidget::itemChanged, this, [this] {
        m_chosen->setChecked(true);
        refresh();
    });
    constexpr int usualWidth = 560;
    resize(usualWidth, heightForWidth(usualWidth));
}

void VideoDialog::listRounds()
{
    const auto add = [this](const Scenario &round, const QString &remark) {
        m_rounds.push_back(round);
        const QString text = tr("%1: wins %2").arg(qs(round.name), moneyText(round.win));
        (new QListWidgetItem(remark.isEmpty() ? text : text + " · " + remark, m_list))->setCheckState(Qt::Unchecked);
    };
    for (const LoggedRound &entry : m_bench.log()) {
        Scenario round = entry.round;
        round.name = tr("Round %1").arg(entry.number).toStdString();
        add(round, qs(entry.round.name));
    }
    m_list->setCurrentRow(m_list->count() - 1);
    const Package &package = m_bench.document().package();
    try {
        for (const Scenario &scenario : scenariosOf(package)) {
            if (scenario.edition == package.edition())
                add(scenario, {});
        }
    } catch (const Error &) {
        // The Scenarios panel names the fault.
        return;
    }
}

void VideoDialog::addPictureFields(QFormLayout &fields)
{
    if (m_product == Product::Video) {
        m_format = new QComboBox;
        m_format->setObjectName("format");
        m_format->addItem(tr("MP4, which plays everywhere"), "mp4");
        m_format->addItem("WebM", "webm");
        m_format->addItem(tr("GIF, a loop with no sound"), "gif");
        fields.addRow(tr("&Format"), m_format);
        connect(m_format, &QComboBox::currentIndexChanged, this, &VideoDialog::suggestSize);
    }
    m_shape->setObjectName("shape");
    m_shape->addItem(tr("As the stage"), QSize());
    m_shape->addItem(tr("Landscape, 16:9"), QSize(16, 9));
    m_shape->addItem(tr("Portrait, 9:16"), QSize(9, 16));
    m_shape->addItem(tr("Square"), QSize(1, 1));
    fields.addRow(tr("S&hape"), m_shape);
    connect(m_shape, &QComboBox::currentIndexChanged, this, &VideoDialog::suggestSize);
    m_width->setObjectName("width");
    m_height->setObjectName("height");
    m_fps->setObjectName("fps");
    for (QSpinBox *side : {m_width, m_height}) {
        side->setRange(16, largestImageSide);
        side->setSingleStep(2);
    }
    fields.addRow(tr("&Width in pixels"), m_width);
    fields.addRow(tr("H&eight in pixels"), m_height);
    fields.addRow(tr("Frames a &second"), m_fps);
    suggestSize();
}

void VideoDialog::suggestSize()
{
    const bool isGif = ending() == "gif";
    const int side = isGif ? 640 : m_product == Product::Page ? 960 : 1280;
    const QSize shape = m_shape->currentData().toSize();
    const Document &document = m_bench.document();
    const QSize size = shape.isEmpty() ? stageSizeWithin(document.package(), document.theme().id, side)
                                       : shape.scaled(side, side, Qt::KeepAspectRatio);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_fps->setRange(1, isGif ? mostGifFramesASecond : mostFramesASecond);
    m_fps->setValue(isGif ? 20 : 30);
}

QString VideoDialog::ending() const
{
    return m_format ? m_format->currentData().toString() : "html";
}

std::vector<Scenario> VideoDialog::tickedRounds() const
{
    std::vector<Scenario> rounds;
    std::vector<std::string> names;
    for (int row = 0; m_chosen->isChecked() && row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() != Qt::Checked)
            continue;
        Scenario &round = rounds.emplace_back(m_rounds[size_t(row)]);
        round.name = names.emplace_back(unusedName(round.name, names));
    }
    return rounds;
}

void VideoDialog::refresh()
{
    m_save->setEnabled(m_showreel->isChecked() || !tickedRounds().empty());
}

void VideoDialog::write()
{
    const QString kind = m_format ? tr("Video (*.%1)").arg(ending()) : tr("Web page (*.html)");
    QString file = m_chooser(windowTitle(), kind, ending());
    if (file.isEmpty())
        return;
    if (m_format ? !videoFormatOf(file) : !file.endsWith(".html", Qt::CaseInsensitive))
        file += '.' + ending();
    const Document &document = m_bench.document();
    const Wager wager = m_bench.session().wager();
    QStringList options{"-o",
                        QFileInfo(file).absoluteFilePath(),
                        QString("--size=%1x%2").arg(m_width->value()).arg(m_height->value()),
                        QString("--fps=%1").arg(m_fps->value()),
                        "--theme=" + qs(document.theme().id),
                        QString("--lines=%1").arg(wager.lines),
                        "--bet=" + qs(toCredits(wager.bet).text())};
    if (!wager.mode.empty())
        options << "--mode=" + qs(wager.mode);
    if (m_showreel->isChecked())
        options << "--showreel";
    QStringList warnings;
    const auto work = [&, package = document.snapshot(), rounds = tickedRounds()](Job &job) {
        requireReplaceableMedia(file, QFileInfo::exists(m_location) ? m_location : QString());
        warnings = runFilmingCommand(m_format ? "render" : "report", *package, rounds, options, job);
    };
    if (!runWithProgress(this, m_format ? tr("Filming") : tr("Making the page"), work))
        return;
    emit m_bench.document().notice(
        (QStringList(tr("Exported to %1.").arg(QDir::toNativeSeparators(file))) + warnings.mid(0, 3)).join(' '));
    accept();
}

} // namespace rw
