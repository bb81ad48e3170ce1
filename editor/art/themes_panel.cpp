#include "editor/art/themes_panel.h"

#include "core/machine/edits.h"
#include "editor/art/mapping_dialog.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace rw {
namespace {

/// A folder name that is safe on any system.
std::string folderName(const std::string &name)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString safe = qs(name).toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    return safe.isEmpty() ? "theme" : safe.toStdString();
}

} // namespace

ThemesPanel::ThemesPanel(Document &document)
    : Panel(document)
    , m_list(new Grid("themeList", 26))
    , m_form(new Form)
{
    addMenuTool("addTheme", "add", tr("Add"), [this](QMenu &menu) {
        menu.addAction(tr("A new theme"),
                       [this] { addTheme(tr("Add a theme"), {.name = tr("New theme").toStdString()}); });
        menu.addAction(tr("A skin of this theme"), [this] {
            const Theme &parent = this->document().theme();
            addTheme(tr("Add a skin"),
                     {.name = tr("%1 skin").arg(qs(parent.title())).toStdString(), .inherits = parent.id});
        });
        menu.addSeparator();
        for (const QString &id : bundledMachineIds())
            menu.addAction(tr("A theme of %1…").arg(id), [this, id] { takeTheme(bundledMachinePath(id)); });
        menu.addAction(tr("A theme of another machine…"), [this] {
            if (const QString file = QFileDialog::getOpenFileName(this, tr("Take a theme from"), {},
                                                                  tr("Machines (machine.json *.reel)"));
                !file.isEmpty())
                takeTheme(file);
        });
    });
    addTool("duplicateTheme", "duplicate", tr("Duplicate the theme"), [this] {
        Theme copy = this->document().theme();
        copy.name = tr("%1 copy").arg(qs(copy.title())).toStdString();
        addTheme(tr("Duplicate a theme"), copy);
    });
    addTool("deleteTheme", "delete", tr("Delete the theme"), [this] {
        this->document().edit(tr("Delete a theme"),
                              [id = this->document().theme().id](Package &package) { removeTheme(package, id); });
    });

    m_list->showAsList();
    m_list->fitHeight(5);
    m_list->contents().cell = [this](int row, int /*column*/) -> GridCell {
        const Package &package = this->document().package();
        const Theme &theme = package.themes[size_t(row)];
        const Theme *parent = package.findTheme(theme.inherits);
        return {.text = parent ? tr("%1 (skin of %2)").arg(qs(theme.title()), qs(parent->title())) : qs(theme.title()),
                .align = Qt::AlignLeft,
                .bold = &theme == &package.theme()};
    };
    column().addWidget(m_list);
    column().addWidget(m_form, 1);
    addFields();
    connect(&document, &Document::changed, this, &ThemesPanel::refresh);
    connect(m_list, &Grid::currentRowChanged, this, [this] {
        if (const int row = m_list->currentRow(); row >= 0)
            this->document().setThemeId(this->document().package().themes[size_t(row)].id);
    });
}

void ThemesPanel::addFields()
{
    const auto rename = [this](const std::string &name, const EditTag & /*tag*/) {
        const std::string old = document().theme().id;
        std::vector<std::string> others = document().package().themeIds();
        std::erase(others, old);
        const std::string id = unusedName(folderName(name), others);
        document().edit(tr("Rename a theme"), [&](Package &package) {
            package.theme(old).name = name;
            changeThemeId(package, old, id);
        });
        document().setThemeId(id);
    };
    m_form->addParsed<std::string>(
        "themeName", tr("Name"), {[this] { return document().theme().title(); }, rename}, qs,
        [](const QString &text) {
            return text.trimmed().isEmpty() ? std::nullopt : std::optional(text.trimmed().toStdString());
        },
        false);

    const auto parents = [this] {
        std::vector<std::string> ids = document().package().themeIds();
        std::erase_if(ids, [this](const std::string &id) {
            const Package &package = document().package();
            return id == document().theme().id || package.inheritsFrom(id, document().theme().id);
        });
        ids.insert(ids.begin(), std::string());
        return ids;
    };
    m_form->addChoice("inherits", tr("Skin of"),
                      {[this, parents] {
                           const std::vector<std::string> ids = parents();
                           return int(std::ranges::find(ids, document().theme().inherits) - ids.begin());
                       },
                       [this, parents](int index, const EditTag &tag) {
                           document().editTheme(tag, [&](Theme &theme) {
                               // A skin that leaves its parent keeps its look.
                               theme = index == 0 ? document().look() : theme;
                               theme.inherits = parents()[size_t(index)];
                           });
                       }},
                      [this, parents] {
                          QStringList names;
                          for (const std::string &id : parents())
                              names << (id.empty() ? tr("no other theme") : qs(document().package().theme(id).title()));
                          return names;
                      });
    m_form->addFlag("opensWith", tr("The machine opens with it"),
                    {[this] { return &document().theme() == &document().package().theme(); },
                     [this](bool on, const EditTag &tag) {
                         document().editMachine(tag, [&](Machine &machine) {
                             machine.cabinet.theme = on ? document().theme().id : std::string();
                         });
                         m_form->refresh();
                     }});
}

void ThemesPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    m_list->contents().reshape(int(document().package().themes.size()), {QString()});
    m_list->setCurrentRow(int(&document().theme() - document().package().themes.data()));
    m_form->refresh();
}

void ThemesPanel::addTheme(const QString &label, Theme theme)
{
    theme.id = unusedName(folderName(theme.title()), document().package().themeIds());
    document().edit(label, [&](Package &package) {
        // The first real theme takes the blank one's place; any later one leaves the opening theme as it is.
        if (package.themes == Package().themes && theme.inherits.empty())
            package.themes.clear();
        else
            package.machine.cabinet.theme = package.theme().id;
        package.themes.push_back(theme);
    });
    document().setThemeId(theme.id);
    m_form->focusField("themeName");
    m_form->findChild<QLineEdit *>("themeName")->selectAll();
}

void ThemesPanel::takeTheme(const QString &machine)
{
    Package donor;
    if (!runWithProgress(this, tr("Reading the machine"), [&](Job & /*job*/) { donor = readPackage(machine).package; }))
        return;
    MappingDialog dialog(this, document(), donor);
    if (dialog.exec() == QDialog::Accepted)
        addTheme(tr("Take a theme"), dialog.mappedTheme());
}

bool ThemesPanel::reveal(const Place &place)
{
    return (!place.theme.empty() || place.step(0) == "cabinet")
           && (m_form->focusField(place.step(0)) || m_form->focusField("opensWith"));
}

} // namespace rw
