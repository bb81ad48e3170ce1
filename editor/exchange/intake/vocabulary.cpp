#include "editor/exchange/intake/vocabulary.h"

#include <QHash>

namespace rw {
namespace {

/// Each line is a meaning, and then the other words that have it.
constexpr const char *tellingWords = R"(
backdrop bg bgs bkg bkgd bgd backg background scenery scene scn wallpaper environment hintergrund fondo
symbol sym syms symb smb simbolo symbole
button btn btns bttn butt knopf boton
frame border bezel surround housing rahmen marco
reel board gameboard walze walzen rodillo
logo title wordmark logotype logotipo titel titulo
panel plate plaque pnl
meter counter readout
deck console dashboard footer
banner popup announcement
paytable payouts gewinntabelle
payline winline
free fs fg freispiele gratis
win winning winner won hit celebrate celebration gewinn
idle rest resting breathe
landing land landed appear
blur blurred blurry motion motionblur
hover hovered hov hvr over rollover mouseover focus focused
pressed depressed press prs down clicked pushed push dn
disabled disable dis dsb inactive deactivated greyed grayed unavailable dimmed lock locked
spin spn play girar drehen
autoplay auto autospin
fast turbo quick
menu settings options hamburger
help info information rules
effect fx vfx particle glow sparkle burst flare
character char mascot avatar
loading loader preloader splash
mask cursor shadow
mega super huge massive
epic ultra colossal monster legendary
music bgm mus soundtrack song ost theme tune musik musica
anticipation anticipate tension suspense
)";

constexpr const char *plainWords = R"(
a ace
k king
q queen
j jack
10 ten
9 nine
8 eight
7 seven
6 six
5 five
4 four
3 three triple
2 two double
1 one single
h hp hi high hv major premium
m mp mid med medium
l lp lo low lv minor royal
wild wld joker wildcard
scatter scat sct sc
bonus bns
feature feat
icon ico ic tile item
card letter rank
big large
small sm mini little
portrait vertical vert port mobile phone tall
landscape horizontal horiz desktop wide
animation anim anims animated ani seq sequence
sheet spritesheet strip grid atlas flipbook
loop looped looping
spinning rolling
stop stopped thud impact
start begin trigger triggered intro enter
on active selected sel lit
off
grey gray
up released
click tap
highlight highlighted hl
overlay front foreground
balance credit bank wallet
bet stake wager
total
line
pay
table
cash money
coin
shower rain fountain flip
out
in insert deposit
collect withdraw
add
bar
bottom
control
box field
window
page screen
digit number num numeral
cascade tumble avalanche collapse
drop fall
pick
reveal
flag
explosion explode boom blast
fanfare jingle
ambience ambient atmosphere
wheel
slow
slice nineslice sliced patch ninepatch
old backup bak obsolete deprecated unused archive wip draft previous
mockup mock preview reference ref concept sketch screenshot thumbnail thumb styleguide moodboard
)";

constexpr const char *fillerWords = R"(
final fin finished approved new latest updated fixed fix copy export exported
normal norm nrm default static still base basic main regular standard std generic common blank empty full enabled state
image img picture pic sprite graphic gfx art artwork asset texture tex layer file png jpg svg
ui gui hud interface game spiel juego slot the of and
hd sd uhd fhd hires lores res retina original
sfx snd sound audio sounds wav ogg mono stereo font
)";

struct Vocabulary {
    Vocabulary()
    {
        add(tellingWords, &telling);
        add(plainWords, nullptr);
        for (const QString &word : QString(fillerWords).simplified().split(' ')) {
            meanings[word] = word;
            fillers << word;
        }
    }

    void add(const char *table, QStringList *list)
    {
        for (const QString &line : QString(table).split('\n', Qt::SkipEmptyParts)) {
            const QStringList words = line.split(' ');
            for (const QString &word : words)
                meanings[word] = words.first();
            if (list)
                *list << words.first();
        }
    }

    QHash<QString, QString> meanings;
    QStringList telling;
    QStringList fillers;
};

const Vocabulary &vocabulary()
{
    static const Vocabulary words;
    return words;
}

QString singularOf(const QString &word)
{
    if (word.size() > 4 && word.endsWith("ies"))
        return word.chopped(3) + 'y';
    return word.size() > 3 && word.endsWith('s') && !word.endsWith("ss") ? word.chopped(1) : word;
}

} // namespace

QString meaningOf(const QString &word)
{
    bool isNumber = false;
    if (const qulonglong number = word.toULongLong(&isNumber); isNumber)
        return QString::number(number);
    const QHash<QString, QString> &meanings = vocabulary().meanings;
    return meanings.value(word, meanings.value(singularOf(word), singularOf(word)));
}

bool isInVocabulary(const QString &word)
{
    return vocabulary().meanings.contains(word) || vocabulary().meanings.contains(singularOf(word));
}

bool isFiller(const QString &meaning)
{
    return vocabulary().fillers.contains(meaning);
}

bool isTelling(const QString &meaning)
{
    return vocabulary().telling.contains(meaning);
}

} // namespace rw
