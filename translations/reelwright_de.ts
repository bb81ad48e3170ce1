<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-origin>Model-translated from the English. No native speaker has reviewed it.</extra-origin>
<context>
    <name>rw</name>
    <message>
        <location filename="../app/gui/edit.cpp"/>
        <source>Open the editor</source>
        <translation>Den Editor öffnen</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>%1 in the theme %2, edition %3</source>
        <translation>%1 im Design %2, Edition %3</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>%1 in the theme %2, with its own maths</source>
        <translation>%1 im Design %2, mit seiner eigenen Mathematik</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>-o takes a folder, or a name that ends in .tar.gz</source>
        <translation>-o erwartet einen Ordner oder einen Namen, der auf .tar.gz endet</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../app/gui/export_luanti.cpp"/>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Exporting</source>
        <translation>Wird exportiert</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>For game: one more machine, which makes it an arcade; repeatable</source>
        <translation>Für game: ein weiterer Automat, wodurch eine Spielhalle entsteht; wiederholbar</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>For game: the name of the launcher and the lobby (default: the machine's)</source>
        <translation>Für game: der Name des Starters und der Lobby (Standard: der des Automaten)</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>Wrote %1 (%2 MB). To play, open %3 in it.</source>
        <translation>%1 wurde geschrieben (%2 MB). Öffnen Sie darin %3, um zu spielen.</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>an arcade holds at most %1 machines</source>
        <translation>eine Spielhalle fasst höchstens %1 Automaten</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>none of these machines has the edition %1</source>
        <translation>keiner dieser Automaten hat die Edition %1</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>none of these machines has the theme %1</source>
        <translation>keiner dieser Automaten hat das Design %1</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>the export was interrupted, and nothing was written</source>
        <translation>der Export wurde unterbrochen, und nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>%1: the Minislots engine would not play this machine as designed:</source>
        <translation>%1: Die Minislots-Engine würde diesen Automaten nicht wie entworfen spielen:</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>--to luanti-game needs --engine DIR, the folder of your copy of the Minislots engine</source>
        <translation>--to luanti-game braucht --engine DIR, den Ordner Ihrer Kopie der Minislots-Engine</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Export to Luanti even if the Minislots engine would pay differently</source>
        <translation>Auch dann nach Luanti exportieren, wenn die Minislots-Engine anders zahlen würde</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>For luanti-game: your copy of the Minislots engine, or its modpack</source>
        <translation>Für luanti-game: Ihre Kopie der Minislots-Engine oder ihr Modpack</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Nothing was written. Add --approximate to export it with these differences.</source>
        <translation>Nichts wurde geschrieben. Mit --approximate wird er mit diesen Abweichungen exportiert.</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Wrote %1, with these differences:</source>
        <translation>%1 wurde geschrieben, mit diesen Abweichungen:</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Wrote %1. The engine pays it exactly as designed.</source>
        <translation>%1 wurde geschrieben. Die Engine zahlt genau wie entworfen.</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../editor/exchange/video/film.cpp"/>
        <source>%1 cannot be played: %2</source>
        <translation>%1 lässt sich nicht spielen: %2</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>--size takes WxH, such as 1280x720, with sides from 1 to %1, not %2</source>
        <translation>--size erwartet WxH, etwa 1280x720, mit Seiten von 1 bis %1, nicht %2</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film a small win, anticipation, each feature and a large win</source>
        <translation>Einen kleinen Gewinn, Spannung, jedes Feature und einen großen Gewinn filmen</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film the round that this seed draws; may be repeated</source>
        <translation>Die Runde filmen, die dieser Startwert zieht; wiederholbar</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film this saved round; may be repeated</source>
        <translation>Diese gespeicherte Runde filmen; wiederholbar</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Filming</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Frames a second (default: 30, or 20 for a GIF)</source>
        <translation>Bilder pro Sekunde (Standard: 30, bei GIF 20)</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Print how far each stage of a video is to standard error, in lines such as 42%</source>
        <translation>Den Fortschritt jedes Arbeitsschritts eines Videos auf die Fehlerausgabe schreiben, in Zeilen wie 42%</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>no round with the feature %1 was found</source>
        <translation>keine Runde mit dem Feature %1 wurde gefunden</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the machine has no scenario %1</source>
        <translation>der Automat hat kein Szenario %1</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the mode %1 starts a feature in place of the paid spin</source>
        <translation>der Modus %1 startet ein Feature anstelle des bezahlten Spins</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the scenario %1 is of the edition %2, which --edition chooses</source>
        <translation>das Szenario %1 gehört zur Edition %2, die sich mit --edition wählen lässt</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the sides of an MP4 are even, so this one is %1x%2; WebM and GIF take any size</source>
        <translation>die Seiten eines MP4 sind gerade, daher misst dieses %1x%2; WebM und GIF erlauben jede Größe</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the work was interrupted, and nothing was written</source>
        <translation>die Arbeit wurde unterbrochen, und nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../app/play/startup.cpp"/>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>--rules takes engine or documented, not %1</source>
        <translation>--rules erwartet engine oder documented, nicht %1</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Bet</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Documented RTP</source>
        <translation>RTP laut Handbuch</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Engine RTP</source>
        <translation>RTP der Engine</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Importing</source>
        <translation>Wird importiert</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Its bonus needs a fork of the engine, which pays as --rules documented does.</source>
        <translation>Ihr Bonus braucht einen Fork der Engine, der so zahlt wie --rules documented.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Make a machine from a Minislots mod's folder or init.lua</source>
        <translation>Aus dem Ordner oder der init.lua einer Minislots-Mod einen Automaten machen</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Not carried over:</source>
        <translation>Nicht übernommen:</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Pay as the engine does, or as its manual says (default: as the mod is written for)</source>
        <translation>Zahlen wie die Engine oder wie ihr Handbuch sagt (Standard: so, wie es die Mod vorsieht)</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>The mod also has %1: choose with --machine.</source>
        <translation>Die Mod hat außerdem %1: Wählen Sie mit --machine.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>The new or empty folder to write</source>
        <translation>Der neue oder leere Zielordner</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Which of the mod's machines (default: the first)</source>
        <translation>Welcher Automat der Mod (Standard: der erste)</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Wrote %1 to %2. It pays as the engine does.</source>
        <translation>%1 wurde nach %2 geschrieben. Der Automat zahlt wie die Engine.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Wrote %1 to %2. It pays as the manual says.</source>
        <translation>%1 wurde nach %2 geschrieben. Der Automat zahlt, wie das Handbuch sagt.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>the import was interrupted, and nothing was written</source>
        <translation>der Import wurde unterbrochen, und nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: a lone JSON file has no room for art; put it in a folder as machine.json</source>
        <translation>%1: Eine einzelne JSON-Datei hat keinen Platz für Grafik; legen Sie sie als machine.json in einen Ordner</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: there are no files in this folder</source>
        <translation>%1: In diesem Ordner sind keine Dateien</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: this is not a folder that can be read</source>
        <translation>%1: Das ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Changed</source>
        <comment>a file that is imported again</comment>
        <translation>Geändert</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Files that have a place: %1 of %2.</source>
        <translation>Dateien mit einem Platz: %1 von %2.</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Give a theme the pictures, sounds and fonts of a folder</source>
        <translation>Einem Design die Bilder, Klänge und Schriften eines Ordners geben</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>New</source>
        <comment>a file that is imported for the first time</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Same</source>
        <comment>a file that is imported again</comment>
        <translation>Gleich</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>The machine to change</source>
        <translation>Der Automat, der geändert wird</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--%1 is for a picture, and does not go with a video</source>
        <translation>--%1 gilt für ein Bild und passt nicht zu einem Video</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--%1 is for a video, whose name ends in .mp4, .webm or .gif</source>
        <translation>--%1 gilt für ein Video, dessen Name auf .mp4, .webm oder .gif endet</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--time takes milliseconds from 0 to %1, not %2</source>
        <translation>--time erwartet Millisekunden von 0 bis %1, nicht %2</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>Draw or film what the player sees</source>
        <translation>Zeichnen oder filmen, was der Spieler sieht</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>How long after the screen's start (default: a still, without motion)</source>
        <translation>Wie lange nach dem Beginn des Bildschirms (Standard: ein Standbild ohne Bewegung)</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>In pixels; the shape chooses the layout (default: the stage's size)</source>
        <translation>In Pixeln; die Form bestimmt das Layout (Vorgabe: die Größe der Bühne)</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>The picture (.png) or video (.mp4, .webm or .gif) to write</source>
        <translation>Das zu schreibende Bild (.png) oder Video (.mp4, .webm oder .gif)</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>game (the default), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy, or a moment such as tier:mega</source>
        <translation>game (Standard), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy oder ein Moment wie tier:mega</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <location filename="../editor/exchange/luanti/texture_set.cpp"/>
        <location filename="../editor/exchange/video/film.cpp"/>
        <source>the picture could not be drawn</source>
        <translation>das Bild ließ sich nicht zeichnen</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>--%1 needs --showreel, --seed or --scenario</source>
        <translation>--%1 braucht --showreel, --seed oder --scenario</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>-o takes a name that ends in .xlsx, .pdf or .html, not %1</source>
        <translation>-o erwartet einen Namen, der auf .xlsx, .pdf oder .html endet, nicht %1</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Analysing</source>
        <translation>Wird analysiert</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Of the video, in pixels; the shape chooses the layout</source>
        <translation>Des Videos, in Pixeln; die Form bestimmt das Layout</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>The file to write, ending in .xlsx, .pdf or .html</source>
        <translation>Die zu schreibende Datei, mit der Endung .xlsx, .pdf oder .html</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Write the PAR sheet, or a page with a video and the rules too</source>
        <translation>Das PAR-Blatt schreiben, oder eine Seite, die auch ein Video und die Regeln enthält</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>only a report whose name ends in .html can hold a video</source>
        <translation>nur ein Bericht, dessen Name auf .html endet, kann ein Video enthalten</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>the report was interrupted, and nothing was written</source>
        <translation>der Bericht wurde unterbrochen, und nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>--edition needs a machine; in the lobby, the admin screen of each chooses its edition</source>
        <translation>--edition braucht einen Automaten; in der Lobby wählt die Verwaltung jedes Automaten seine Edition</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>--theme needs a machine; in the lobby, each card has its own choice of theme</source>
        <translation>--theme braucht einen Automaten; in der Lobby hat jede Karte ihre eigene Designauswahl</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>Open the player: the lobby, or that machine</source>
        <translation>Den Player öffnen: die Lobby oder diesen Automaten</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>The profile's folder (default: the last profile used)</source>
        <translation>Der Ordner des Profils (Standard: das zuletzt verwendete)</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>The machine cannot be opened</source>
        <translation>Der Automat lässt sich nicht öffnen</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>The theme, by its folder's name (default: the machine's own)</source>
        <translation>Das Design, nach seinem Ordnernamen (Standard: das des Automaten)</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>reelwright %1 needs a display, and none could be opened. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY; every command but edit and play works without one.</source>
        <translation>reelwright %1 braucht eine Anzeige, und keine ließ sich öffnen. Starten Sie es von einem Desktop oder setzen Sie DISPLAY oder WAYLAND_DISPLAY; alle Befehle außer edit und play kommen ohne aus.</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>there is no theme %1 among %2</source>
        <translation>es gibt kein Design %1 unter %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>exact analysis needs more than its memory budget of %1 MB; allow more, or let it simulate</source>
        <translation>die exakte Analyse braucht mehr als die erlaubten %1 MB Speicher; erlauben Sie mehr oder lassen Sie simulieren</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <source>exact analysis of this machine would take more than a year; let it simulate</source>
        <translation>die exakte Analyse dieses Automaten würde über ein Jahr dauern; lassen Sie simulieren</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>the odds of %1 can only be simulated</source>
        <translation>die Chancen von %1 lassen sich nur simulieren</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>%1: only balancing by strips aims at this.</source>
        <translation>%1: Darauf zielt nur das Abstimmen über die Streifen.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>%1: the nearest found is %2, for a target of %3.</source>
        <translation>%1: Am nächsten kommt %2, bei einem Ziel von %3.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Analysing the machine as it is</source>
        <translation>Der jetzige Automat wird analysiert</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Analysing the result</source>
        <translation>Das Ergebnis wird analysiert</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Nothing starts %1. Put enough of its symbols on the strips.</source>
        <translation>Nichts startet %1. Setzen Sie genug seiner Symbole auf die Streifen.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The cost of %1 may not be tuned.</source>
        <translation>Die Kosten von %1 dürfen nicht angepasst werden.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The machine has no targets.</source>
        <translation>Der Automat hat keine Ziele.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The price of %1 is rounded to a hundredth.</source>
        <translation>Der Preis von %1 wird auf Hundertstel gerundet.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The targets contradict each other: %1.</source>
        <translation>Die Ziele widersprechen einander: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Working out every button</source>
        <translation>Alle Tasten werden berechnet</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>No rule has a pay to change.</source>
        <translation>Keine Regel hat einen Gewinnwert, der sich ändern ließe.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>Pays must be whole numbers from 1, multiples of 5 above 20, in their old order. Balancing by scale or by strips has finer steps.</source>
        <translation>Gewinnwerte müssen ganze Zahlen ab 1 sein, über 20 Vielfache von 5, in ihrer alten Rangfolge. Das Abstimmen über den Gewinnfaktor oder die Streifen hat feinere Schritte.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>Pays must be whole steps of %1 of the stake, in their old order. A smaller step has more to offer.</source>
        <translation>Gewinnwerte müssen ganze Schritte von %1 des Gesamteinsatzes sein, in ihrer alten Reihenfolge. Ein kleinerer Schritt bietet mehr Möglichkeiten.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>The pays that would be needed are over the limit of a win.</source>
        <translation>Die nötigen Gewinnwerte liegen über der Obergrenze eines Gewinns.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>The prizes of bonus rounds return %1 by themselves, and are not changed.</source>
        <translation>Die Preise der Bonusrunden zahlen allein schon %1 zurück und werden nicht geändert.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_scale.cpp"/>
        <source>Each win is rounded to a hundredth, so the RTP rises in steps as the scale does. A larger bet makes the steps smaller.</source>
        <translation>Jeder Gewinn wird auf Hundertstel gerundet, daher steigt der RTP mit dem Gewinnfaktor in Stufen. Ein höherer Einsatz verkleinert die Stufen.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_scale.cpp"/>
        <source>Nothing wins at this button, so there is nothing to scale.</source>
        <translation>Bei dieser Taste gewinnt nichts, also gibt es nichts zu skalieren.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Balancing by strips does not work with %1. Balance by pays or by scale.</source>
        <translation>Der Abgleich über die Streifen ist hiermit nicht möglich: %1. Gleichen Sie über die Gewinne oder den Faktor ab.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Every reel is locked.</source>
        <translation>Alle Walzen sind gesperrt.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Scatters must be %1 stops apart.</source>
        <translation>Scatter müssen %1 Positionen Abstand halten.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Stacks must keep their sizes.</source>
        <translation>Stapel müssen ihre Größe behalten.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The length of the strips is limited.</source>
        <translation>Die Länge der Streifen ist begrenzt.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The pays are fixed, and each reel keeps its own set of symbols.</source>
        <translation>Die Gewinnwerte stehen fest, und jede Walze behält ihre Auswahl an Symbolen.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The search reached its limit of time. Balance by scale or by pays first, so that the strips have less far to go.</source>
        <translation>Die Suche hat ihre Zeitgrenze erreicht. Stimmen Sie zuerst über den Gewinnfaktor oder die Gewinnwerte ab, damit die Streifen weniger ausgleichen müssen.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The search reached its limit of work; another seed may come nearer.</source>
        <translation>Die Suche hat ihre Aufwandsgrenze erreicht; ein anderer Startwert kommt vielleicht näher.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The targets may pull against each other with these pays.</source>
        <translation>Bei diesen Gewinnwerten widersprechen sich die Ziele womöglich.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These reels are locked: %1.</source>
        <translation>Diese Walzen sind gesperrt: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These strips are locked: %1.</source>
        <translation>Diese Streifen sind gesperrt: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These symbols are locked: %1.</source>
        <translation>Diese Symbole sind gesperrt: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>This machine's spins take too long for its strips to be searched in time. Balance it by scale or by pays.</source>
        <translation>Die Spins dieses Automaten dauern zu lange, um seine Streifen rechtzeitig zu durchsuchen. Stimmen Sie ihn über den Gewinnfaktor oder die Gewinnwerte ab.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Weights may not change.</source>
        <translation>Gewichte dürfen sich nicht ändern.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Within the constraints, a feature never ends or a win is over the limit.</source>
        <translation>Innerhalb der Vorgaben endet ein Feature nie, oder ein Gewinn liegt über der Obergrenze.</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>%n stop(s) changed</source>
        <translation><numerusform>%n Position geändert</numerusform><numerusform>%n Positionen geändert</numerusform></translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>machine</source>
        <translation>Automat</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <location filename="../core/theme/markup.cpp"/>
        <source>pay</source>
        <translation>Gewinnwert</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>pay for %1</source>
        <translation>Gewinnwert für %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>pay scale</source>
        <translation>Gewinnfaktor</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>rule %1 of %2</source>
        <translation>Regel %1 von %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>stops</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 cannot be laid out in stacks of %2</source>
        <translation>%1 lässt sich nicht in Stapeln von %2 anordnen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 is locked, so it stays as it is although it breaks the other constraints</source>
        <translation>%1 ist gesperrt und bleibt daher unverändert, obwohl sie die anderen Vorgaben verletzt</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 stands in a stack of %2, and must stand in %3</source>
        <translation>%1 steht in einem Stapel von %2, verlangt sind %3</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>a locked spin has no reel %1 of its own</source>
        <translation>ein gesperrter Spin hat keine eigene Walze %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>it has %n stop(s), and must have %1</source>
        <translation><numerusform>sie hat %n Position und muss %1 haben</numerusform><numerusform>sie hat %n Positionen und muss %1 haben</numerusform></translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>its scatters are less than %1 stops apart</source>
        <translation>seine Scatter liegen weniger als %1 Positionen auseinander</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>its scatters cannot be laid out %1 stops apart</source>
        <translation>ihre Scatter lassen sich nicht mit %1 Positionen Abstand anordnen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>reel %1</source>
        <translation>Walze %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>reel %1 of %2</source>
        <translation>Walze %1 von %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>the distance between scatters was not applied: these strips have no scatters, other than those that tumble</source>
        <translation>der Scatter-Abstand wurde nicht angewendet: Diese Streifen haben keine Scatter außer solchen, die an Kaskaden teilnehmen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>the scatter %1 cannot both stand in stacks of %2 and be %3 stops apart from every other; leave out its stacks or the distance</source>
        <translation>der Scatter %1 kann nicht zugleich in Stapeln von %2 stehen und %3 Positionen Abstand zu jedem anderen haben; lassen Sie seine Stapel oder den Abstand weg</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>unknown feature %1</source>
        <translation>unbekanntes Feature %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/machine/machine.cpp"/>
        <source>unknown mode %1</source>
        <translation>unbekannter Modus %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/lobby/ArcadeSlider.qml"/>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/odds_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Feature frequency</source>
        <translation>Feature-Häufigkeit</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Frequency of %1</source>
        <translation>Häufigkeit von %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Hit frequency</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Odds of %1× or more</source>
        <translation>Häufigkeit von %1× oder mehr</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Part of %1</source>
        <translation>Anteil von %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Part of the base game</source>
        <translation>Anteil des Grundspiels</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>RTP</source>
        <translation>RTP</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>RTP of the mode %1</source>
        <translation>RTP des Modus %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Volatility</source>
        <translation>Volatilität</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the machine has no features</source>
        <translation>der Automat hat keine Features</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the parts add up to %1, but the RTP is to be %2</source>
        <translation>die Anteile ergeben %1, aber der RTP soll %2 betragen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the target must be a fraction above 0 and up to %1, where 0.95 is 95%</source>
        <translation>das Ziel muss ein Anteil über 0 und bis %1 sein, wobei 0.95 für 95 % steht</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the target must be above 0 and up to %1 stakes</source>
        <translation>das Ziel muss über 0 liegen und darf höchstens %1 Gesamteinsätze betragen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the win must be above 0 and up to %1 stakes</source>
        <translation>der Gewinn muss über 0 liegen und darf höchstens %1 Gesamteinsätze betragen</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/strip_builder.cpp"/>
        <location filename="../core/analysis/balance/strip_editor.cpp"/>
        <source>The constraints cannot be kept on %1: %2.</source>
        <translation>Die Vorgaben lassen sich auf %1 nicht einhalten: %2.</translation>
    </message>
    <message>
        <location filename="../core/analysis/breakdown.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Taken by the cap</source>
        <translation>Von der Obergrenze gekappt</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>%1, mode %2</source>
        <translation>%1, Modus %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>bet %1</source>
        <translation>Einsatz %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>lines %1, bet %2</source>
        <translation>Linien %1, Einsatz %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4)</source>
        <translation>der Automat zahlt bei %1 seiner %2 Tasten 100 % oder mehr zurück: bis zu %3 % (%4)</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4), by simulation</source>
        <translation>der Automat zahlt bei %1 seiner %2 Tasten 100 % oder mehr zurück: bis zu %3 % (%4), laut Simulation</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average, because it leads to %2, which never ends</source>
        <translation>%1 endet im Mittel nie, weil es zu %2 führt, das nie endet</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average: %2 start one another at least as fast as they are played; make those triggers rarer or shorter</source>
        <translation>%1 endet im Mittel nie: %2 starten einander mindestens so schnell, wie sie gespielt werden; machen Sie diese Auslöser seltener oder kürzer</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average: each of its spins starts %2 more, and that must be below 1; make the retrigger rarer or shorter</source>
        <translation>%1 endet im Mittel nie: Jeder seiner Spins startet %2 weitere, und dieser Wert muss unter 1 liegen; machen Sie das erneute Auslösen seltener oder kürzer</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/endless.cpp"/>
        <source>%1 may never end; a round is ended after %2 plays. most_plays sets a limit of your own</source>
        <translation>%1 endet vielleicht nie; eine Runde wird nach %2 Spielen beendet. most_plays setzt eine eigene Grenze</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>%1 (rule %2)</source>
        <translation>%1 (Regel %2)</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/wheel/wheel.cpp"/>
        <source>%1 stops on wedge %2</source>
        <translation>%1 hält auf Segment %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/analysis/search/sights.cpp"/>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../qml/bonus/MineReading.qml"/>
        <location filename="../qml/lobby/ArcadeStepper.qml"/>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A coin of %1, in %2</source>
        <translation>Eine Münze mit %1, in %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A full screen in %1</source>
        <translation>Ein Vollbild in %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A retrigger of %1</source>
        <translation>Eine erneute Auslösung von %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A round in the mode %1</source>
        <translation>Eine Runde im Modus %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A round that reaches the cap</source>
        <translation>Eine Runde, die die Obergrenze erreicht</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/analysis/search/sights.cpp"/>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>The feature %1</source>
        <translation>Das Feature %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <source>The variant %1</source>
        <translation>Die Variante %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/sights.cpp"/>
        <source>The feature %1, paying %2</source>
        <translation>Das Feature %1, zahlt %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/sessions.cpp"/>
        <source>A bankroll of %1 does not cover one stake of %2.</source>
        <translation>Ein Budget von %1 deckt keinen Gesamteinsatz von %2.</translation>
    </message>
    <message>
        <location filename="../core/analysis/sessions.cpp"/>
        <source>There must be at least one player and one round.</source>
        <translation>Es braucht mindestens einen Spieler und eine Runde.</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>there is no exact analysis of %1; let it simulate</source>
        <translation>hierfür gibt es keine exakte Analyse: %1; lassen Sie simulieren</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>this machine has too many outcomes for exact analysis; let it simulate</source>
        <translation>dieser Automat hat zu viele Ausgänge für eine exakte Analyse; lassen Sie ihn simulieren</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/whole_round.cpp"/>
        <source>the odds of the whole round can only be simulated</source>
        <translation>die Häufigkeiten der ganzen Runde lassen sich nur simulieren</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>; did you mean %1?</source>
        <translation>; meinten Sie %1?</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>there are more faults; only the first %1 are listed</source>
        <translation>es gibt weitere Probleme; nur die ersten %1 sind aufgeführt</translation>
    </message>
    <message>
        <location filename="../core/base/money.cpp"/>
        <source>a spin pays more than the limit of %1 credits (10^13); lower the pays, the multipliers or the bet</source>
        <translation>ein Spin zahlt mehr als die Obergrenze von %1 Credits (10^13); senken Sie die Gewinnwerte, die Multiplikatoren oder den Einsatz</translation>
    </message>
    <message>
        <location filename="../core/base/money.cpp"/>
        <source>the total is too large to hold; lower the pays, the multipliers or the bet</source>
        <translation>die Summe ist zu groß; senken Sie die Gewinnwerte, die Multiplikatoren oder den Einsatz</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>There is no such note or coin.</source>
        <translation>Diesen Schein oder diese Münze gibt es nicht.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>This machine holds at most %1.</source>
        <translation>Dieser Automat fasst höchstens %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>This machine takes only notes and coins from %1 to %2.</source>
        <translation>Dieser Automat nimmt nur Scheine und Münzen von %1 bis %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1, round %2: %3.</source>
        <translation>%1, Runde %2: %3.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1, round %2: a pot did not pay what it held.</source>
        <translation>%1, Runde %2: Ein Topf hat nicht gezahlt, was er enthielt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the balance is not money in + wins − bets − money out.</source>
        <translation>%1: Das Guthaben ist nicht Einzahlungen + Gewinne − Einsätze − Auszahlungen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the meter of %2 reads %3, but the records come to %4.</source>
        <translation>%1: Der Zähler für %2 zeigt %3, aber die Aufzeichnungen ergeben %4.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the pot of %2 is not what went in, less what was paid.</source>
        <translation>%1: Der Topf von %2 entspricht nicht den Einzahlungen abzüglich der Auszahlungen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the round before round %2 is missing.</source>
        <translation>%1: Die Runde vor Runde %2 fehlt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the stored machine is missing.</source>
        <translation>%1: Der gespeicherte Automat fehlt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: there is no such folder</source>
        <translation>%1: Diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: this folder holds no profile: it has no books.sqlite</source>
        <translation>%1: Dieser Ordner enthält kein Profil: books.sqlite fehlt</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>The purse for %1 is not what its top-ups and cash movements come to.</source>
        <translation>Die Geldbörse für %1 stimmt nicht mit ihren Aufladungen und Geldbewegungen überein.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>There are rounds or cash movements of a machine that has no account.</source>
        <translation>Es gibt Runden oder Geldbewegungen eines Automaten, der kein Konto hat.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>bonus hits</source>
        <translation>Bonus-Treffer</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>it was never finished</source>
        <translation>sie wurde nie beendet</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>it was played on another edition than the one that is stored</source>
        <translation>sie wurde mit einer anderen Edition gespielt als der gespeicherten</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>its machine is missing</source>
        <translation>ihr Automat fehlt</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>money in</source>
        <translation>Einzahlungen</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>money out</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>played again, it does not give the stake and the win that are stored</source>
        <translation>erneut gespielt ergibt sie nicht den gespeicherten Gesamteinsatz und Gewinn</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>scatter hits</source>
        <translation>Scatter-Treffer</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>the balance did not cover its stake</source>
        <translation>das Guthaben deckte ihren Gesamteinsatz nicht</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>wins</source>
        <translation>Gewinne</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/blobs.cpp"/>
        <source>a stored round or purse cannot be read</source>
        <translation>eine gespeicherte Runde oder Geldbörse ist nicht lesbar</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>Another program is keeping the profile in %1 busy. Try again.</source>
        <translation>Ein anderes Programm belegt das Profil in %1. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>Nothing can be saved in %1: the disk is full or failing.</source>
        <translation>In %1 kann nichts gespeichert werden: Der Datenträger ist voll oder defekt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile in %1 cannot be used: %2.</source>
        <translation>Das Profil in %1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile in %1 is read-only or cannot be opened (%2).</source>
        <translation>Das Profil in %1 ist schreibgeschützt oder lässt sich nicht öffnen (%2).</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile's database is damaged: %1.</source>
        <translation>Die Datenbank des Profils ist beschädigt: %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 cannot be read.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 ist kein lesbarer Ordner.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 keeps changing. Try again.</source>
        <translation>%1 ändert sich ständig. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>only its journal is left</source>
        <translation>nur ihr Journal ist übrig</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>the file has been cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 %2 cannot be moved aside, and is left as it is.</source>
        <translation>%1 %2 lässt sich nicht beiseitelegen und bleibt unverändert.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 It has been kept as %2. The profile starts afresh when it is next opened.</source>
        <translation>%1 Sie wurde als %2 aufbewahrt. Das Profil beginnt beim nächsten Öffnen von vorn.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 has been moved or deleted. Open the profile again.</source>
        <translation>%1 wurde verschoben oder gelöscht. Öffnen Sie das Profil erneut.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>Nothing can be saved in %1: it is read-only.</source>
        <translation>In %1 kann nichts gespeichert werden: Der Ort ist schreibgeschützt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>The folder %1 cannot be made: the place is read-only or full.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen: Der Ort ist schreibgeschützt oder voll.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/pot_books.cpp"/>
        <source>the amount of a pot cannot be read</source>
        <translation>der Betrag eines Topfs ist nicht lesbar</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>%1 has never been played in this profile.</source>
        <translation>%1 wurde in diesem Profil noch nie gespielt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>A profile needs a name.</source>
        <translation>Ein Profil braucht einen Namen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>There is already a profile called %1.</source>
        <translation>Es gibt schon ein Profil namens %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>There is no purse for %1.</source>
        <translation>Es gibt keine Geldbörse für %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/purses.cpp"/>
        <source>the purse for %1 is missing</source>
        <translation>die Geldbörse für %1 fehlt</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/schema.cpp"/>
        <source>This profile was written by a newer Reelwright (schema version %1; this one knows %2), and has been left as it is.</source>
        <translation>Dieses Profil stammt von einem neueren Reelwright (Schemaversion %1; dieses kennt %2) und bleibt unverändert.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/schema.cpp"/>
        <source>it does not hold a profile</source>
        <translation>sie enthält kein Profil</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/snapshots.cpp"/>
        <source>a stored machine is not as it was written</source>
        <translation>ein gespeicherter Automat ist nicht mehr so, wie er geschrieben wurde</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <source>No machine has been installed.</source>
        <translation>Es wurde kein Automat aufgestellt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <location filename="../core/cabinet/practice_till.cpp"/>
        <source>The machine of that round is no longer kept.</source>
        <translation>Der Automat dieser Runde wird nicht mehr aufbewahrt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <source>the meters of %1 do not add up</source>
        <translation>die Zähler von %1 gehen nicht auf</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/unattended_player.cpp"/>
        <source>A spin costs %1, but this machine can be filled only to %2.</source>
        <translation>Ein Spin kostet %1, aber dieser Automat lässt sich nur bis %2 füllen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/practice_till.cpp"/>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A casino's name has at most %1 characters.</source>
        <translation>Der Name eines Casinos hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A top-up is only for a purse that has run dry.</source>
        <translation>Aufladen lässt sich nur eine leere Geldbörse.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A win cannot be taken back.</source>
        <translation>Ein Gewinn kann nicht zurückgenommen werden.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>Finish the round first.</source>
        <translation>Beenden Sie zuerst die Runde.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>That money is not in the purse.</source>
        <translation>Dieses Geld ist nicht in der Geldbörse.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is in %1, but the machine now takes %2. Cash out first.</source>
        <translation>Das Guthaben lautet auf %1, aber der Automat nimmt jetzt %2. Lassen Sie es zuerst auszahlen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is over this machine's maximum of %1. Cash out first.</source>
        <translation>Das Guthaben liegt über dem Höchstbetrag dieses Automaten von %1. Lassen Sie es zuerst auszahlen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is too low for this bet.</source>
        <translation>Das Guthaben reicht für diesen Einsatz nicht.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>There is no balance to cash out.</source>
        <translation>Es gibt kein Guthaben zum Auszahlen.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>This machine is locked. Lift the lock on its admin screen.</source>
        <translation>Dieser Automat ist gesperrt. Heben Sie die Sperre in seiner Verwaltung auf.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>This round has been played on in another window.</source>
        <translation>Diese Runde wurde in einem anderen Fenster weitergespielt.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>What a round has drawn cannot be changed.</source>
        <translation>Was eine Runde gezogen hat, lässt sich nicht ändern.</translation>
    </message>
    <message>
        <location filename="../core/features/bonus.cpp"/>
        <source>The bonus %1</source>
        <translation>Der Bonus %1</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>%1 options is over the limit of %2</source>
        <translation>%1 Optionen überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>%1 starts %2</source>
        <translation>%1 startet %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <location filename="../qml/lobby/arcade_options.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>Choice of features</source>
        <translation>Feature-Auswahl</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the number of times</source>
        <translation>die Zahl der Starts</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 (× %2)</source>
        <translation>%1 (× %2)</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 collected by %2</source>
        <translation>%1, gesammelt von %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 is replaced</source>
        <translation>%1 wird ersetzt</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 is thrown in</source>
        <translation>%1 wird eingeworfen</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 on reel %2</source>
        <translation>%1 auf Walze %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 spreads</source>
        <translation>%1 breitet sich aus</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, cluster</source>
        <translation>%1 × %2, Cluster</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, scatter</source>
        <translation>%1 × %2, Scatter</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, ways</source>
        <translation>%1 × %2, Wege</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1, expanded on reel %2</source>
        <translation>%1, ausgedehnt auf Walze %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1, of 0 to %2</source>
        <translation>%1, von 0 bis %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>%n cell(s) stuck from the spin before</source>
        <translation><numerusform>%n Zelle haftet vom vorigen Spin</numerusform><numerusform>%n Zellen haften vom vorigen Spin</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>= %1, rounded to hundredths</source>
        <translation>= %1, auf Hundertstel gerundet</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Free spin %1 at %2</source>
        <translation>Freispiel %1 bei %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>It is read from the right</source>
        <translation>Sie wird von rechts gelesen</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>It starts %1 × %2</source>
        <translation>Startet %1 × %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Line %1: %2</source>
        <translation>Linie %1: %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>No rule pays for this window</source>
        <translation>Für dieses Fenster zahlt keine Regel</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Paid spin at %1</source>
        <translation>Bezahlter Spin bei %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Rule %1 pays %2</source>
        <translation>Regel %1 zahlt %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The features' draws</source>
        <translation>Die Ziehungen der Features</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The reels are %1 rows high</source>
        <translation>Die Walzen sind %1 Reihen hoch</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The round has reached its cap of %1, and ends</source>
        <translation>Die Runde hat ihre Obergrenze von %1 erreicht und endet</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The special symbol is %1</source>
        <translation>Das Sondersymbol ist %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>The special symbol on %n reel(s)</source>
        <translation><numerusform>Das Sondersymbol auf %n Walze</numerusform><numerusform>Das Sondersymbol auf %n Walzen</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The values, times the cells that collect them, come to %1</source>
        <translation>Die Werte mal die Zellen, die sie sammeln, ergeben %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Wilds: %1</source>
        <translation>Wilds: %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the bet</source>
        <translation>× %1, der Einsatz</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the boost of %2</source>
        <translation>× %1, der Verstärker von %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the lines in play</source>
        <translation>× %1, die gespielten Linien</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the meter at %2</source>
        <translation>× %1, der Zähler bei %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the multiplier of window %2 of the cascade</source>
        <translation>× %1, der Multiplikator von Fenster %2 der Kaskade</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the pay scale</source>
        <translation>× %1, der Gewinnfaktor</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the ways</source>
        <translation>× %1, die Wege</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the whole stake</source>
        <translation>× %1, der Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the wilds' multipliers</source>
        <translation>× %1, die Multiplikatoren der Wilds</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, this spin's multiplier</source>
        <translation>× %1, der Multiplikator dieses Spins</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1: %2 ways, each with its wilds' multipliers</source>
        <translation>× %1: %2 Wege, jeder mit den Multiplikatoren seiner Wilds</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>%n coin(s) held from the start</source>
        <translation><numerusform>%n Münze von Anfang an gehalten</numerusform><numerusform>%n Münzen von Anfang an gehalten</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Hold and spin</source>
        <translation>Halten und Drehen</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Reel %1, row %2</source>
        <translation>Walze %1, Reihe %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s)</source>
        <translation><numerusform>Respin %1: %n Münze</numerusform><numerusform>Respin %1: %n Münzen</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s), back to %2</source>
        <translation><numerusform>Respin %1: %n Münze, wieder %2</numerusform><numerusform>Respin %1: %n Münzen, wieder %2</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: no coin, %2 left</source>
        <translation>Respin %1: keine Münze, noch %2</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>The prize for a full screen</source>
        <translation>Der Preis für ein Vollbild</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>a prize</source>
        <translation>ein Preis</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>the chance must be from 0 to 1, with at most six decimals, but this is %1</source>
        <translation>die Chance muss zwischen 0 und 1 liegen, mit höchstens sechs Nachkommastellen, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>there can be 1 to %1 respins, but this is %2</source>
        <translation>möglich sind 1 bis %1 Respins, hier sind es %2</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>Jackpot</source>
        <translation>Jackpot</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <source>The jackpot %1 pays its seed, and its pot on top</source>
        <translation>Der Jackpot %1 zahlt seinen Startwert und dazu seinen Topf</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <source>the share must be from 0 to 1, but this is %1</source>
        <translation>der Anteil muss zwischen 0 und 1 liegen, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>Clearing every field</source>
        <translation>Jedes Feld räumen</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>Random clicks</source>
        <translation>Zufällige Klicks</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field can be %1 to %2 cells high, but this is %3</source>
        <translation>ein Feld kann %1 bis %2 Zellen hoch sein, hier sind es %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field can be %1 to %2 cells wide, but this is %3</source>
        <translation>ein Feld kann %1 bis %2 Zellen breit sein, hier sind es %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field of this size can hold %1 to %2 mines, but this is %3</source>
        <translation>ein Feld dieser Größe fasst %1 bis %2 Minen, hier sind es %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a pay</source>
        <translation>ein Gewinnwert</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Box %1 ends the picks</source>
        <translation>Kiste %1 beendet die Auswahl</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Box %1 holds a prize</source>
        <translation>Kiste %1 enthält einen Preis</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Pick round</source>
        <translation>Auswahlrunde</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list of prizes is empty</source>
        <translation>die Liste der Preise ist leer</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>the number of picks</source>
        <translation>die Zahl der Versuche</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>a recorded draw of %1 is outside 0 to %2</source>
        <translation>eine aufgezeichnete Ziehung von %1 liegt außerhalb von 0 bis %2</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>the round has more than %1 steps</source>
        <translation>die Runde hat mehr als %1 Schritte</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>the round now asks for more choices than were recorded</source>
        <translation>die Runde verlangt jetzt mehr Entscheidungen als aufgezeichnet</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now ends sooner than was recorded</source>
        <translation>die Runde endet jetzt früher als aufgezeichnet</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now goes on for longer than was recorded</source>
        <translation>die Runde dauert jetzt länger als aufgezeichnet</translation>
    </message>
    <message>
        <location filename="../core/features/round.cpp"/>
        <source>%1 is not a choice that this bonus offers</source>
        <translation>%1 steht in diesem Bonus nicht zur Wahl</translation>
    </message>
    <message>
        <location filename="../core/features/round.cpp"/>
        <source>the round is over</source>
        <translation>die Runde ist vorbei</translation>
    </message>
    <message>
        <location filename="../core/features/round_tape.cpp"/>
        <source>this round was not played on this machine</source>
        <translation>diese Runde wurde nicht an diesem Automaten gespielt</translation>
    </message>
    <message>
        <location filename="../core/features/script/chain_length.cpp"/>
        <source>a play can pass the limit of %1 actions; make its loop end sooner, or count its turns and stop it</source>
        <translation>ein Spiel kann die Grenze von %1 Aktionen überschreiten; lassen Sie seine Schleife früher enden, oder zählen Sie ihre Durchläufe und brechen Sie sie ab</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>at column %1: %2</source>
        <translation>in Spalte %1: %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>this divides by zero</source>
        <translation>hier wird durch null geteilt</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>this gives a number over the limit of 18 digits</source>
        <translation>das ergibt eine Zahl über der Grenze von 18 Stellen</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>"=" does not compare</source>
        <translation>"=" vergleicht nicht</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>"if" takes a condition and two values</source>
        <translation>"if" braucht eine Bedingung und zwei Werte</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 takes one value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 takes two or more values</source>
        <translation>%1 braucht mindestens zwei Werte</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>an expression can have at most %1 characters</source>
        <translation>ein Ausdruck darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>comparisons cannot be chained; join them with "and"</source>
        <translation>Vergleiche lassen sich nicht verketten; verbinden Sie sie mit "and"</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected "(" after %1, but found %2</source>
        <translation>erwartet: "(" nach %1, gefunden: %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected ")" to close the bracket at column %1, but found %2</source>
        <translation>erwartet: ")" zur Klammer in Spalte %1, gefunden: %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected a number, a name or a bracket, but found %1</source>
        <translation>erwartet: eine Zahl, ein Name oder eine Klammer, gefunden: %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected an operator, but found %1</source>
        <translation>erwartet: ein Operator, gefunden: %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>the end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this bracket was never opened</source>
        <translation>diese Klammer wurde nie geöffnet</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this is nested deeper than the limit of %1</source>
        <translation>das ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this number is over the limit of 18 digits</source>
        <translation>diese Zahl liegt über der Grenze von 18 Stellen</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>unknown function %1</source>
        <translation>unbekannte Funktion %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>unknown name %1</source>
        <translation>unbekannter Name %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/known_script.cpp"/>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>Worst play</source>
        <translation>Schlechtestes Spiel</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_chain.cpp"/>
        <source>best play has no finite mean: the player can come back here and win again for ever</source>
        <translation>das beste Spiel hat keinen endlichen Mittelwert: Der Spieler kann endlos hierher zurückkehren und erneut gewinnen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_chain.cpp"/>
        <source>the script cannot end: it can get here with values from which no end can be reached</source>
        <translation>das Skript kann nicht enden: Es kann mit Werten hierher gelangen, von denen aus kein Ende erreichbar ist</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_check.cpp"/>
        <source>the script cannot end: no way leads from this state to an end</source>
        <translation>das Skript kann nicht enden: Von diesem Zustand führt kein Weg zu einem Ende</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this draw might have all its weights 0; one fixed weight rules that out</source>
        <translation>bei dieser Ziehung könnten alle Gewichte 0 sein; ein festes Gewicht schließt das aus</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this menu might have nothing on offer; one option without a condition rules that out</source>
        <translation>dieses Menü könnte nichts anzubieten haben; eine Option ohne Bedingung schließt das aus</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this might be negative; max(0, …) around it rules that out</source>
        <translation>dieser Wert könnte negativ sein; max(0, …) um ihn herum schließt das aus</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this might divide by zero; max(1, …) around the divisor rules that out</source>
        <translation>hier könnte durch null geteilt werden; max(1, …) um den Divisor schließt das aus</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_edits.cpp"/>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_edits.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>Good luck!</source>
        <translation>Viel Glück!</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>a weight cannot be negative, but this can be %1</source>
        <translation>ein Gewicht darf nicht negativ sein, dieses kann aber %1 sein</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>as whole numbers, these weights are over the limit of 18 digits</source>
        <translation>als ganze Zahlen liegen diese Gewichte über der Grenze von 18 Stellen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>this draw can be reached with all its weights 0</source>
        <translation>diese Ziehung ist erreichbar, während alle ihre Gewichte 0 sind</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>this menu can be reached with no option on offer</source>
        <translation>dieses Menü ist erreichbar, ohne dass eine Option angeboten wird</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>%1 can only be read</source>
        <translation>%1 kann nur gelesen werden</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>%1 cannot name a variable: use letters, digits and _, begin with a letter, and avoid the words that expressions have already</source>
        <translation>%1 taugt nicht als Variablenname: Verwenden Sie Buchstaben, Ziffern und _, beginnen Sie mit einem Buchstaben und meiden Sie die Wörter, die Ausdrücke schon kennen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a prize must be from 0 to 10^9, with at most six decimals, but this is %1</source>
        <translation>ein Preis muss zwischen 0 und 10^9 liegen, mit höchstens sechs Nachkommastellen, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a script needs at least one state</source>
        <translation>ein Skript braucht mindestens einen Zustand</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a state needs a name</source>
        <translation>ein Zustand braucht einen Namen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a track needs at least two squares</source>
        <translation>eine Bahn braucht mindestens zwei Felder</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>an option needs a label</source>
        <translation>eine Option braucht eine Beschriftung</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>the menu has no options</source>
        <translation>das Menü hat keine Optionen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>there can be at most %1 of these, but there are %2</source>
        <translation>davon darf es höchstens %1 geben, es sind aber %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>there is nothing to draw from</source>
        <translation>es gibt nichts zu ziehen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown animation %1</source>
        <translation>unbekannte Animation %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown sound %1</source>
        <translation>unbekannter Ton %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown state %1</source>
        <translation>unbekannter Zustand %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown variable %1</source>
        <translation>unbekannte Variable %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>A fault ends this bonus. You keep your wins.</source>
        <translation>Ein Fehler beendet den Bonus. Ihre Gewinne bleiben.</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>one play takes too long for its odds to be sampled; shorten its loops or its expressions</source>
        <translation>ein Spiel dauert zu lange, um seine Häufigkeiten per Stichprobe zu ermitteln; kürzen Sie seine Schleifen oder Ausdrücke</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>an award cannot be negative, but this can be %1</source>
        <translation>eine Gutschrift darf nicht negativ sein, diese kann aber %1 sein</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>the script does not end within the limit of %1 actions</source>
        <translation>das Skript endet nicht innerhalb der Grenze von %1 Aktionen</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>the win can grow past the limit of 10^13 credits; give it a ceiling</source>
        <translation>der Gewinn kann über die Grenze von 10^13 Credits wachsen; deckeln Sie ihn</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_verdict.cpp"/>
        <source>a fault might lie among the rest</source>
        <translation>unter den übrigen könnte ein Problem stecken</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_verdict.cpp"/>
        <source>the script has too many situations to try them all, and %1</source>
        <translation>das Skript hat zu viele Situationen, um alle zu probieren, und %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/scripted.cpp"/>
        <source>Scripted round</source>
        <translation>Skriptrunde</translation>
    </message>
    <message>
        <location filename="../core/features/script/wording.cpp"/>
        <source>a text can have at most %1 characters</source>
        <translation>ein Text darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <location filename="../core/features/script/wording.cpp"/>
        <source>this brace is never closed; write "{{" to show one</source>
        <translation>diese geschweifte Klammer wird nie geschlossen; schreiben Sie "{{", um eine anzuzeigen</translation>
    </message>
    <message>
        <location filename="../core/features/spin_order.cpp"/>
        <source>this mode starts a bonus, so no spin is sure to follow</source>
        <translation>dieser Modus startet einen Bonus, daher folgt nicht sicher ein Spin</translation>
    </message>
    <message>
        <location filename="../core/features/unattended.cpp"/>
        <source>the round's record ends too soon</source>
        <translation>die Aufzeichnung der Runde endet zu früh</translation>
    </message>
    <message>
        <location filename="../core/features/wheel/wheel.cpp"/>
        <source>Prize wheel</source>
        <translation>Glücksrad</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/minefield_format.cpp"/>
        <source>give either a level or a width, a height and mines, but not both</source>
        <translation>geben Sie entweder eine Stufe oder Breite, Höhe und Minen an, nicht beides</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/pick_format.cpp"/>
        <source>a box holds a number or "end", not %1</source>
        <translation>eine Kiste enthält eine Zahl oder "end", nicht %1</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>"end" can only be true; give it a condition with "if"</source>
        <translation>"end" kann nur true sein; eine Bedingung geben Sie mit "if" an</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>an action needs one of the keys %1</source>
        <translation>eine Aktion braucht einen der Schlüssel %1</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>there is no script template %1</source>
        <translation>es gibt keine Skriptvorlage %1</translation>
    </message>
    <message>
        <location filename="../core/formats/constraints_file.cpp"/>
        <location filename="../core/formats/targets_json.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>must be from %1 to %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <location filename="../core/formats/constraints_file.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <location filename="../core/theme/markup.cpp"/>
        <source>unknown symbol %1</source>
        <translation>unbekanntes Symbol %1</translation>
    </message>
    <message>
        <location filename="../core/formats/draft.cpp"/>
        <source>the copy of the unsaved work is damaged</source>
        <translation>die Kopie der ungespeicherten Arbeit ist beschädigt</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>a machine can have at most %1 editions</source>
        <translation>ein Automat kann höchstens %1 Editionen haben</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>all editions share this key, so none can change it</source>
        <translation>alle Editionen teilen diesen Schlüssel, daher kann keine ihn ändern</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>an edition cannot change the order of symbols, features or modes, nor switch off a key that a spin inherits; make that change in the machine's own maths</source>
        <translation>eine Edition kann weder die Reihenfolge der Symbole, Features oder Modi ändern noch einen Schlüssel abschalten, den ein Spin erbt; ändern Sie das in der Grundfassung des Automaten</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>an edition needs a name</source>
        <translation>eine Edition braucht einen Namen</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>the edition cannot be changed until its text is mended: %1</source>
        <translation>die Edition lässt sich erst ändern, wenn ihr Text berichtigt ist: %1</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>unknown edition %1</source>
        <translation>unbekannte Edition %1</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>unknown edition %1: the machine has no editions</source>
        <translation>unbekannte Edition %1: Der Automat hat keine Editionen</translation>
    </message>
    <message>
        <location filename="../core/formats/happenings.cpp"/>
        <source>something that happened in the round now has no chance</source>
        <translation>etwas, das in der Runde geschah, kann jetzt nicht mehr eintreten</translation>
    </message>
    <message>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now takes another course than was recorded</source>
        <translation>die Runde verläuft jetzt anders als aufgezeichnet</translation>
    </message>
    <message>
        <location filename="../core/formats/machine_reader.cpp"/>
        <source>%1 is outside the limit of %2 rows</source>
        <translation>%1 liegt außerhalb der Grenze von %2 Reihen</translation>
    </message>
    <message>
        <location filename="../core/formats/machine_reader.cpp"/>
        <source>the list is empty; leave the key out to offer all the lines</source>
        <translation>die Liste ist leer; lassen Sie den Schlüssel weg, um alle Linien anzubieten</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a curve is [x1, y1, x2, y2]</source>
        <translation>eine Kurve ist [x1, y1, x2, y2]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a key is [time, value] or [time, value, easing]</source>
        <translation>ein Keyframe ist [Zeit, Wert] oder [Zeit, Wert, Verlauf]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a sound is [time, file]</source>
        <translation>ein Klang ist [Zeit, Datei]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>each key must be later than the one before</source>
        <translation>jeder Keyframe muss später liegen als der vorige</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>the id %1 is used twice</source>
        <translation>die ID %1 wird zweimal verwendet</translation>
    </message>
    <message>
        <location filename="../core/formats/package_file.cpp"/>
        <source>%1: the themes are larger than the limit of %2 MiB</source>
        <translation>%1: Die Designs sind größer als die Grenze von %2 MiB</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: %2 would be larger than the limit of %3 MiB, so nothing was written</source>
        <translation>%1: %2 wäre größer als die erlaubten %3 MiB, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: a lone JSON file cannot hold themes or scenarios; save the machine as a folder or a .reel bundle</source>
        <translation>%1: Eine einzelne JSON-Datei kann keine Designs oder Szenarien enthalten; speichern Sie den Automaten als Ordner oder .reel-Paket</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: another program has changed or added %2, so nothing was written</source>
        <translation>%1: Ein anderes Programm hat %2 geändert oder dort abgelegt, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <location filename="../core/io/file_writing.cpp"/>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <location filename="../editor/exchange/video/soundtrack.cpp"/>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: the themes have %2 MiB and the limit is %3 MiB, so nothing was written. A skin shares the files of its theme, and takes less room than a copy</source>
        <translation>%1: Die Designs belegen %2 MiB, und die Grenze liegt bei %3 MiB, daher wurde nichts geschrieben. Eine Variante nutzt die Dateien ihres Designs mit und braucht weniger Platz als eine Kopie</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: this is the machine itself, and an export would drop its other files; nothing was written</source>
        <translation>%1: Das ist der Automat selbst, und ein Export würde seine übrigen Dateien verwerfen; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>a modifier needs exactly one of the keys %1</source>
        <translation>ein Modifikator braucht genau einen der Schlüssel %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/part_reader.cpp"/>
        <source>an entry is a number or [number, weight], but this list has %n item(s)</source>
        <translation><numerusform>ein Eintrag ist eine Zahl oder [Zahl, Gewicht], aber diese Liste hat %n Element</numerusform><numerusform>ein Eintrag ist eine Zahl oder [Zahl, Gewicht], aber diese Liste hat %n Elemente</numerusform></translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>an offset is [reels to the right, rows down]</source>
        <translation>ein Versatz ist [Walzen nach rechts, Reihen nach unten]</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>place needs either cells or whole_reels</source>
        <translation>place braucht entweder cells oder whole_reels</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>the list is empty; leave the key out for all the reels</source>
        <translation>die Liste ist leer; lassen Sie den Schlüssel für alle Walzen weg</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>the list is empty; use null to switch it off</source>
        <translation>die Liste ist leer; null schaltet sie ab</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <location filename="../core/formats/shards.cpp"/>
        <source>this number is out of range</source>
        <translation>diese Zahl liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>%1 is outside 0 to %2</source>
        <translation>%1 liegt außerhalb von 0 bis %2</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>a scenario has "happened" or "draws", and not both</source>
        <translation>ein Szenario hat "happened" oder "draws", aber nicht beides</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>an amount is 0 or more, in whole hundredths</source>
        <translation>ein Betrag ist 0 oder mehr, in ganzen Hundertsteln</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>it pays %1, where it paid %2</source>
        <translation>es zahlt %1 statt wie früher %2</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>stops are numbers with commas between them, such as "3,0,7.5"</source>
        <translation>Positionen sind durch Kommas getrennte Zahlen, etwa "3,0,7.5"</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>this needs exactly one of %1</source>
        <translation>hier ist genau eines von %1 nötig</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another bet or line count than %2</source>
        <translation>%1 hat einen anderen Einsatz oder eine andere Linienzahl als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another mode than %2</source>
        <translation>%1 hat einen anderen Modus als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another seed than %2</source>
        <translation>%1 hat einen anderen Startwert als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 holds %2 of its %3 rounds; run that shard again</source>
        <translation>%1 enthält %2 seiner %3 Runden; führen Sie diesen Teillauf erneut aus</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from a run of another length than %2</source>
        <translation>%1 stammt aus einem Lauf anderer Länge als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from a run with another number of shards than %2</source>
        <translation>%1 stammt aus einem Lauf mit einer anderen Zahl von Teilläufen als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from another machine than %2, or its maths has been edited</source>
        <translation>%1 stammt von einem anderen Automaten als %2, oder seine Mathematik wurde geändert</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 was made by another version of Reelwright than %2</source>
        <translation>%1 stammt von einer anderen Reelwright-Version als %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1: this is not a shard; make it with simulate --shard I/N --json</source>
        <translation>%1: Das ist kein Teillauf; erzeugen Sie ihn mit simulate --shard I/N --json</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>expected digits, but found %1</source>
        <translation>erwartet: Ziffern, gefunden: %1</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>no rounds have these sums</source>
        <translation>keine Runden ergeben diese Summen</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>of %1 shards, these are missing: %2</source>
        <translation>von %1 Teilläufen fehlen diese: %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>shard %1 is repeated: in %2 and in %3</source>
        <translation>Teillauf %1 kommt doppelt vor: in %2 und in %3</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>there is no shard %1 of %2</source>
        <translation>es gibt keinen Teillauf %1 von %2</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>a rule needs exactly one of the keys %1</source>
        <translation>eine Regel braucht genau einen der Schlüssel %1</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>a variant has no variants</source>
        <translation>eine Variante hat keine Varianten</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>an entry is an id or [id, weight], but this list has %n item(s)</source>
        <translation><numerusform>ein Eintrag ist eine ID oder [ID, Gewicht], aber diese Liste hat %n Element</numerusform><numerusform>ein Eintrag ist eine ID oder [ID, Gewicht], aber diese Liste hat %n Elemente</numerusform></translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>the count %1 is not a whole number</source>
        <translation>die Anzahl %1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>the count %1 is repeated; keep one of them</source>
        <translation>die Anzahl %1 kommt mehrfach vor; behalten Sie eine davon</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the count table is empty</source>
        <translation>die Anzahltabelle ist leer</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>this list of symbols is empty; use null to ignore the reel</source>
        <translation>diese Symbolliste ist leer; verwenden Sie null, um die Walze zu übergehen</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>"least" is more than "most"</source>
        <translation>"least" ist größer als "most"</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>must be above 0, in whole hundredths</source>
        <translation>muss über 0 liegen, in ganzen Hundertsteln</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>the key must be a number of stakes, such as "100"</source>
        <translation>der Schlüssel muss eine Zahl von Gesamteinsätzen sein, etwa "100"</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>there can be at most %1 targets for the odds of a win</source>
        <translation>es kann höchstens %1 Ziele für die Häufigkeit eines Gewinns geben</translation>
    </message>
    <message>
        <location filename="../core/formats/templates.cpp"/>
        <source>there is no template %1 among %2</source>
        <translation>es gibt keine Vorlage %1 unter %2</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>a rectangle is [x, y, width, height]</source>
        <translation>ein Rechteck ist [x, y, Breite, Höhe]</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>there are %1 frames and the limit is %2</source>
        <translation>es gibt %1 Einzelbilder, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>unknown part %1, with no "kind" to make it a new one</source>
        <translation>unbekanntes Element %1, ohne "kind", das es zu einem neuen machte</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>%1 is not a colour such as "#ffcc00" or, with opacity, "#ffcc0080"</source>
        <translation>%1 ist keine Farbe wie "#ffcc00" oder, mit Deckkraft, "#ffcc0080"</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs %2 bis %3</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>the path %1 leaves the machine's folder; copy the file into the theme and name it with "/"</source>
        <translation>der Pfad %1 verlässt den Ordner des Automaten; kopieren Sie die Datei ins Design und schreiben Sie den Pfad mit "/"</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/round_log.cpp"/>
        <source>%1: this already exists and is not a log of rounds; nothing was written</source>
        <translation>%1: existiert bereits und ist kein Rundenprotokoll; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/round_log.cpp"/>
        <source>the log needs the name of a file</source>
        <translation>das Protokoll braucht einen Dateinamen</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>In mode %1, %2 rounds do not reach the game's RTP of %3%: they give %4%. Export more rounds.</source>
        <translation>Im Modus %1 erreichen %2 Runden nicht den RTP des Spiels von %3 %: Sie ergeben %4 %. Exportieren Sie mehr Runden.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>No round was found for the band that begins at %1 stakes; its odds go to the wins beside it.</source>
        <translation>Für den Bereich ab %1 Gesamteinsätzen wurde keine Runde gefunden; seine Wahrscheinlichkeit geht an die benachbarten Gewinne.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The game's RTP is itself sampled: %1% ± %2 points, at 95%. The table has that estimate.</source>
        <translation>Der RTP des Spiels stammt selbst aus einer Stichprobe: %1 % ± %2 Punkte, bei 95 %. Die Tabelle hat diesen Schätzwert.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The interval is not reliable: the sample is too small for this machine's rare, large wins.</source>
        <translation>Das Intervall ist nicht verlässlich: Die Stichprobe ist zu klein für die seltenen, großen Gewinne dieses Automaten.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The odds of its bands of wins are sampled, and the rarest are rough.</source>
        <translation>Die Häufigkeiten seiner Gewinnbereiche stammen aus einer Stichprobe, und die seltensten sind grob.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>a pot grows from round to round, but a book has a fixed win; set the share to 0, which leaves the seed as a fixed prize</source>
        <translation>ein Topf wächst von Runde zu Runde, aber ein Buch hat einen festen Gewinn; setzen Sie den Anteil auf 0, dann bleibt der Grundbetrag als fester Preis</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>a win of %1 of the stake, but the format holds only multiples of 0.1</source>
        <translation>ein Gewinn von %1 Gesamteinsätzen, aber das Format fasst nur Vielfache von 0,1</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>balance by pays with a step of 0.1 (balance M --rtp R --by pays --step 0.1 -o DIR)</source>
        <translation>stimmen Sie über die Gewinnwerte mit der Schrittweite 0,1 ab (balance M --rtp R --by pays --step 0.1 -o DIR)</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>give this bonus its prizes in stakes ("per": "stake"), with one decimal at most</source>
        <translation>geben Sie die Preise dieses Bonus in Gesamteinsätzen an ("per": "stake"), mit höchstens einer Nachkommastelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>leave this menu one option, or put a draw in its place</source>
        <translation>lassen Sie diesem Menü nur eine Option, oder ersetzen Sie es durch eine Ziehung</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>let chance choose ("by": "chance")</source>
        <translation>lassen Sie den Zufall wählen ("by": "chance")</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>make the multipliers and the values of symbols whole numbers, and this pay a multiple of 0.1 of the stake</source>
        <translation>machen Sie die Multiplikatoren und Symbolwerte ganzzahlig und diesen Gewinnwert zu einem Vielfachen von 0,1 Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>or choose another button: with %1, the pays and prizes fit as they are</source>
        <translation>oder wählen Sie eine andere Taste: Mit %1 passen die Gewinnwerte und Preise unverändert</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>put a pick round or a wheel in the minefield's place</source>
        <translation>ersetzen Sie das Minenfeld durch eine Auswahlrunde oder ein Rad</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>round the cap to one decimal</source>
        <translation>runden Sie die Gewinngrenze auf eine Nachkommastelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>set pay_scale to 1, and balance by pays with a step of 0.1 (balance M --rtp R --by pays --step 0.1 -o DIR)</source>
        <translation>setzen Sie pay_scale auf 1 und stimmen Sie über die Gewinnwerte mit der Schrittweite 0,1 ab (balance M --rtp R --by pays --step 0.1 -o DIR)</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>what the player chooses changes the win, but a book is settled before it is shown</source>
        <translation>die Wahl des Spielers ändert den Gewinn, aber ein Buch steht fest, bevor es gezeigt wird</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>a half stop</source>
        <translation>eine Halbposition</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>at a bet of %1, the line %2 pays %3 here and %4 there</source>
        <translation>bei einem Einsatz von %1 zahlt die Linie %2 hier %3 und dort %4</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine adds up the multipliers of wilds, so two plain wilds double a win</source>
        <translation>die Engine addiert die Multiplikatoren von Wilds, daher verdoppeln zwei einfache Wilds einen Gewinn</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine counts every wild on the line, whether or not it helps</source>
        <translation>die Engine zählt jedes Wild auf der Linie, ob es hilft oder nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine lets wilds alone win a match</source>
        <translation>die Engine lässt Wilds allein eine Kombination gewinnen</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine reads lines only from the left</source>
        <translation>die Engine liest Linien nur von links</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>a line there pays a multiple of the bet, never of the stake or a flat amount; this rule pays as it does at the cheapest button</source>
        <translation>eine Linie zahlt dort ein Vielfaches des Einsatzes, nie des Gesamteinsatzes oder einen festen Betrag; diese Regel zahlt wie bei der billigsten Taste</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>a win of this rule can pass %1, which is the most that the engine can count</source>
        <translation>ein Gewinn dieser Regel kann %1 übersteigen, und weiter kann die Engine nicht zählen</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no clusters; a full line of %1 pays as its smallest cluster</source>
        <translation>die Engine kennt keine Cluster; eine volle Linie aus %1 zahlt wie der kleinste Cluster</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no expanding wilds; %1 stays in its cell</source>
        <translation>die Engine kennt keine sich ausdehnenden Wilds; %1 bleibt in seiner Zelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine has no least bet for a rule; this one, from a bet of %1, is left out</source>
        <translation>die Engine kennt keinen Mindesteinsatz für eine Regel; diese, ab einem Einsatz von %1, entfällt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no ways; the ways of %1 are paid on lines</source>
        <translation>die Engine kennt keine Wege; die Wege von %1 werden auf Linien gezahlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has one wild, %1; %2 stands in for symbols, but multiplies nothing</source>
        <translation>die Engine hat ein einziges Wild, %1; %2 ersetzt Symbole, multipliziert aber nichts</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine pays only whole multiples of the bet; %1 becomes %2</source>
        <translation>die Engine zahlt nur ganze Vielfache des Einsatzes; aus %1 wird %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>Luanti can show a strip of %1 stops, not of %2; an even spread of them is kept</source>
        <translation>Luanti kann einen Streifen mit %1 Positionen zeigen, nicht mit %2; eine gleichmäßige Auswahl bleibt erhalten</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine always shows 3 rows; each line keeps to the nearest of them</source>
        <translation>die Engine zeigt immer 3 Reihen; jede Linie hält sich an die nächstgelegene</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine draws one stop for each reel, not one for each cell</source>
        <translation>die Engine zieht eine Position je Walze, nicht eine je Zelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has no cascades; only the first window is paid</source>
        <translation>die Engine kennt keine Kaskaden; nur das erste Fenster wird gezahlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has no weights, so a weighted stop is repeated along the strip; these reels have weights: %1</source>
        <translation>die Engine kennt keine Gewichte, daher wird eine gewichtete Position auf dem Streifen wiederholt; diese Walzen haben Gewichte: %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has one strip for every reel, so that of reel %1 is used for reel(s) %2 too</source>
        <translation><numerusform>die Engine hat einen Streifen für alle Walzen, daher gilt der von Walze %1 auch für Walze %2</numerusform><numerusform>die Engine hat einen Streifen für alle Walzen, daher gilt der von Walze %1 auch für die Walzen %2</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine needs pay lines, and this machine has none; lines added: %1</source>
        <translation>die Engine braucht Gewinnlinien, und dieser Automat hat keine; hinzugefügte Linien: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine's chance of a half stop goes in steps of 1/200, up to 99/200; %1 becomes %2</source>
        <translation>die Chance auf eine Halbposition geht in der Engine in Schritten von 1/200 bis 99/200; aus %1 wird %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>%1 × %2 pays %3 here and %4 there (%5)</source>
        <translation>%1 × %2 zahlt hier %3 und dort %4 (%5)</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>a prize of %1 here is %2 there (%3)</source>
        <translation>ein Preis von %1 hier ist dort %2 (%3)</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>one rule of a symbol can start a wheel there; this one does not</source>
        <translation>dort kann nur eine Regel eines Symbols ein Rad starten; diese tut es nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>only the engine's bonus symbol can start a wheel; %1 does not</source>
        <translation>nur das Bonussymbol der Engine kann ein Rad starten; %1 tut es nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine can play no feature but a wheel; %1 is left out</source>
        <translation>die Engine kann als Feature nur ein Rad spielen; %1 entfällt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine counts one symbol, not a mix; only %1 counts</source>
        <translation>die Engine zählt ein Symbol, keine Mischung; nur %1 zählt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine has one scatter and one bonus symbol; %1 does not pay anywhere</source>
        <translation>die Engine hat ein Scatter- und ein Bonussymbol; %1 zahlt nicht an beliebiger Stelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's bonus pays a whole, flat amount, whatever the bet: %1</source>
        <translation>der Bonus der Engine zahlt einen ganzen, festen Betrag, unabhängig vom Einsatz: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's scatter pays the count times one whole number times the bet: %1</source>
        <translation>der Scatter der Engine zahlt die Anzahl mal eine ganze Zahl mal den Einsatz: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's wild cannot also pay anywhere; this rule is left out</source>
        <translation>das Wild der Engine kann nicht zugleich überall zahlen; diese Regel entfällt</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the wheel's weights are too large there, and are rounded</source>
        <translation>die Gewichte des Rades sind dort zu groß und werden gerundet</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>a row has room for %1 buttons, not %2; an even spread of them is kept</source>
        <translation>eine Reihe hat Platz für %1 Tasten, nicht für %2; eine gleichmäßige Auswahl bleibt erhalten</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>a spin there costs the bet times the lines, not the bet times %1</source>
        <translation>ein Spin kostet dort Einsatz mal Linien, nicht Einsatz mal %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>the engine does not have these, so they are left out: %1</source>
        <translation>Folgendes kennt die Engine nicht, es entfällt daher: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>the engine takes only whole bets; %1 becomes %2</source>
        <translation>die Engine nimmt nur ganze Einsätze; aus %1 wird %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>%1 was changed or added after the last export, so nothing was written</source>
        <translation>%1 wurde nach dem letzten Export geändert oder hinzugefügt, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>the folder to write has no name</source>
        <translation>der Zielordner hat keinen Namen</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>there is no such folder to take the Minislots engine from</source>
        <translation>diesen Ordner, aus dem die Minislots-Engine kommen soll, gibt es nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this already exists and is not a folder; nothing was written</source>
        <translation>das existiert schon und ist kein Ordner; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this already exists and is not an empty folder; nothing was written</source>
        <translation>das existiert schon und ist kein leerer Ordner; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this folder holds over %1 MiB, which is too much for a mod</source>
        <translation>dieser Ordner enthält über %1 MiB, zu viel für eine Mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this is not the Minislots engine; give the folder of the mod minislots_engine, which has its init.lua, or the modpack that holds that folder</source>
        <translation>das ist nicht die Minislots-Engine; nennen Sie den Ordner der Mod minislots_engine mit ihrer init.lua oder das Modpack, das diesen Ordner enthält</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>A newly placed machine plays 1 line at a bet of 1, although no button offers that.</source>
        <translation>Ein neu aufgestellter Automat spielt 1 Linie mit Einsatz 1, obwohl keine Taste das anbietet.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Minislots: %1</source>
        <translation>Minislots: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>No Minegeld note is in the cash slot's range, so the slot takes notes from %1 to %2.</source>
        <translation>Kein Minegeld-Schein liegt im Bereich des Geldschlitzes, daher nimmt er Scheine von %1 bis %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Over its buttons it runs from %1% (%2) to %3% (%4).</source>
        <translation>Über alle Tasten reicht er von %1 % (%2) bis %3 % (%4).</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Players can profit there: %1.</source>
        <translation>Spieler können dort Profit machen: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The RTP in the Minislots engine is %1% (%2), against %3% here.</source>
        <translation>Der RTP in der Minislots-Engine ist %1 % (%2), gegenüber %3 % hier.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The RTP in the Minislots engine is %1% (%2).</source>
        <translation>Der RTP in der Minislots-Engine ist %1 % (%2).</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The maximum balance there is %1.</source>
        <translation>Das Höchstguthaben ist dort %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>the engine returns %1% where this machine returns %2% (%3)</source>
        <translation>die Engine zahlt %1 % zurück, dieser Automat dagegen %2 % (%3)</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>The draw in initiate_bonus has too many values to try them all, so the chances of its prizes may be slightly off.</source>
        <translation>Die Ziehung in initiate_bonus hat zu viele Werte, um alle zu probieren; die Chancen ihrer Preise können daher leicht abweichen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>initiate_bonus does not always return a whole number. Luanti drops the fractions of a balance, but here they are kept to the hundredth.</source>
        <translation>initiate_bonus liefert nicht immer eine ganze Zahl. Luanti verwirft die Bruchteile eines Guthabens, hier bleiben sie auf das Hundertstel erhalten.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it depends on the other wins of the spin</source>
        <translation>es hängt von den anderen Gewinnen des Spins ab</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it depends on where the reels stop, on earlier calls or on the clock</source>
        <translation>es hängt davon ab, wo die Walzen halten, von früheren Aufrufen oder von der Uhr</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it does not always return a number from 0 to %1</source>
        <translation>es liefert nicht immer eine Zahl von 0 bis %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <location filename="../core/interchange/minislots/bonus_script.cpp"/>
        <source>its draw has more than %1 different prizes</source>
        <translation>seine Ziehung hat mehr als %1 verschiedene Preise</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>its draws from %1 have too many outcomes to try them all</source>
        <translation>seine Ziehungen aus %1 haben zu viele Ergebnisse, um alle zu probieren</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>min_bonus starts it without any bonus symbol</source>
        <translation>min_bonus startet ihn ohne jedes Bonussymbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_script.cpp"/>
        <source>it has more than %1 different cases</source>
        <translation>es hat mehr als %1 verschiedene Fälle</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>%1 has no entry %2. The engine reads no further, so the entries after it were left out.</source>
        <translation>%1 hat keinen Eintrag %2. Die Engine liest nicht weiter, daher wurden die Einträge danach weggelassen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a list is needed here, but it is missing</source>
        <translation>hier ist eine Liste nötig, aber sie fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a number is needed here, but it is missing</source>
        <translation>hier ist eine Zahl nötig, aber sie fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a string is needed here, but it is missing</source>
        <translation>hier ist eine Zeichenkette nötig, aber sie fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>the list is empty</source>
        <translation>die Liste ist leer</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>this must be a list</source>
        <translation>das muss eine Liste sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>this must be a number</source>
        <translation>das muss eine Zahl sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>this must be a string</source>
        <translation>das muss eine Zeichenkette sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: %2 decides %3, and only a running Luanti can tell what it gives. Write that value into the script in its place.</source>
        <translation>%1: %2 bestimmt %3, und nur ein laufendes Luanti kann sagen, was es liefert. Schreiben Sie stattdessen diesen Wert ins Skript.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: %2 decides %3. It is taken as in a new world, with the default settings and only the mods that this one needs.</source>
        <translation>%1: %2 bestimmt %3. Angenommen wird der Wert in einer neuen Welt, mit den Standardeinstellungen und nur den Mods, die diese Mod braucht.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: random numbers from %2 decide %3 as the mod loads, so in Luanti the machine differs from one start to the next. This is one of its forms.</source>
        <translation>%1: Zufallszahlen aus %2 bestimmen %3 beim Laden der Mod, daher ist der Automat in Luanti von Start zu Start anders. Dies ist eine seiner Formen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the order of %2 decides %3. In Luanti it can change from one start to the next; here it is alphabetical.</source>
        <translation>%1: Die Reihenfolge von %2 bestimmt %3. In Luanti kann sie sich von Start zu Start ändern; hier ist sie alphabetisch.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the script looks for the world's file %2, which is taken to be absent, as in a new world.</source>
        <translation>%1: Das Skript sucht die Datei %2 der Welt; sie gilt als nicht vorhanden, wie in einer neuen Welt.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the time from %2 decides %3, so in Luanti the machine is not always the same. This is one of its forms.</source>
        <translation>%1: Die Zeit aus %2 bestimmt %3, daher ist der Automat in Luanti nicht immer derselbe. Dies ist eine seiner Formen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/help_markup.cpp"/>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 entries is over the limit of %2</source>
        <translation>%1 Einträge liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_bonus.cpp"/>
        <source>The bonus pays nothing, because initiate_bonus could not be carried over: %1.</source>
        <translation>Der Bonus zahlt nichts, weil sich initiate_bonus nicht übernehmen ließ: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_bonus.cpp"/>
        <source>it is not a function</source>
        <translation>es ist keine Funktion</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: there is no init.lua in this folder, so it is not a mod</source>
        <translation>%1: In diesem Ordner gibt es keine init.lua, er ist also keine Mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: there is no such file or folder</source>
        <translation>%1: Diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: this folder holds mods, but is not one itself; choose one of %2</source>
        <translation>%1: Dieser Ordner enthält Mods, ist aber selbst keine; wählen Sie eine von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>it is outside the mod's folder</source>
        <translation>sie liegt außerhalb des Ordners der Mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 is not a whole number. Luanti drops the fractions of a balance, but here they are kept to the hundredth.</source>
        <translation>%1 ist keine ganze Zahl. Luanti verwirft die Bruchteile eines Guthabens, hier bleiben sie auf das Hundertstel erhalten.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 is outside the range of 0 to %2</source>
        <translation>%1 liegt außerhalb des Bereichs 0 bis %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 names no symbol, so in Luanti it always wins. Here it does not when the first reel stops between symbols.</source>
        <translation>%1 nennt kein Symbol und gewinnt in Luanti daher immer. Hier gewinnt es nicht, wenn die erste Walze zwischen Symbolen hält.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 was left out: %2.</source>
        <translation>%1 wurde weggelassen: %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 was left out: it has an empty list, so it never wins.</source>
        <translation>%1 wurde weggelassen: Es hat eine leere Liste und gewinnt daher nie.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>The line button %1 was left out, because the last line is number %2.</source>
        <translation>Die Linientaste %1 wurde weggelassen, weil die letzte Linie die Nummer %2 hat.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>The mod has no wild_multiplier, which today's engine needs. As in the engines before it, wilds multiply nothing.</source>
        <translation>Die Mod hat keinen wild_multiplier, den die heutige Engine braucht. Wie in den Engines davor multiplizieren Wilds nichts.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>a bet must be above 0, in whole hundredths</source>
        <translation>ein Einsatz muss über 0 liegen, in ganzen Hundertsteln</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>a symbol's name cannot be empty</source>
        <translation>der Name eines Symbols darf nicht leer sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>an offset must be -1, 0 or 1, but this is %1</source>
        <translation>ein Versatz muss -1, 0 oder 1 sein, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>there are more symbols than the limit of %1</source>
        <translation>es gibt mehr Symbole als die Grenze von %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>wild_doesnt_match is written as a list, which the engine ignores. It needs entries such as jackpot = true.</source>
        <translation>wild_doesnt_match ist als Liste geschrieben, was die Engine ignoriert. Es braucht Einträge wie jackpot = true.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>wild_multiplier was rounded from %1 to %2, because it must be whole here.</source>
        <translation>wild_multiplier wurde von %1 auf %2 gerundet, weil er hier ganzzahlig sein muss.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The cause may be that it uses what only a running Luanti has: %1.</source>
        <translation>Vielleicht liegt es daran, dass das Skript etwas verwendet, das nur ein laufendes Luanti hat: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The script asks too much of Luanti for all of it to be tried. The machine may also depend on %1.</source>
        <translation>Das Skript fragt zu viel von Luanti ab, um alles zu probieren. Der Automat kann auch von %1 abhängen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The script uses what only a running Luanti has: %1. Several answers were tried, and none changed the machine.</source>
        <translation>Das Skript verwendet etwas, das nur ein laufendes Luanti hat: %1. Mehrere Antworten wurden probiert, und keine hat den Automaten verändert.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>%1: the mod has no machine %2</source>
        <translation>%1: Die Mod hat keinen Automaten %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>%1: the script ran, but never called minislots.register_machine</source>
        <translation>%1: Das Skript lief, rief aber nie minislots.register_machine auf</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>The script replaces the engine's %1 with its own. The odds here are those of the unchanged engine.</source>
        <translation>Das Skript ersetzt die Funktion %1 der Engine durch eine eigene. Die Häufigkeiten hier sind die der unveränderten Engine.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1, which runs mods, could not be started: %2</source>
        <translation>%1, das Mods ausführt, ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: LuaJIT stopped while it ran the script: %2</source>
        <translation>%1: LuaJIT brach beim Ausführen des Skripts ab: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: line %2</source>
        <translation>%1: Zeile %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: line %2: %3</source>
        <translation>%1: Zeile %2: %3</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>cannot read %1: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the definition is too large to be a machine</source>
        <translation>die Definition ist zu groß für einen Automaten</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script needs more memory than the limit of %1 MiB</source>
        <translation>das Skript braucht mehr Speicher als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script raised an error without a message</source>
        <translation>das Skript hat einen Fehler ohne Meldung ausgelöst</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script seems endless: it was stopped at the limit of %n second(s)</source>
        <translation><numerusform>das Skript scheint endlos: Es wurde an der Grenze von %n Sekunde angehalten</numerusform><numerusform>das Skript scheint endlos: Es wurde an der Grenze von %n Sekunden angehalten</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script yields outside a coroutine</source>
        <translation>das Skript ruft yield außerhalb einer Koroutine auf</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/advice.cpp"/>
        <source>%1; and once that is settled: %2</source>
        <translation>%1; und sobald das geklärt ist: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>%1 is not from 0 to %2</source>
        <translation>%1 liegt nicht zwischen 0 und %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>expected a number, but found %1</source>
        <translation>eine Zahl wurde erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <location filename="../core/io/json_field.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>expected a whole number, but found %1</source>
        <translation>erwartet: eine ganze Zahl, gefunden: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>it holds %1; mend or recalculate it in the spreadsheet and save that again</source>
        <translation>sie enthält %1; korrigieren Sie das in der Tabellenkalkulation oder berechnen Sie es dort neu, und speichern Sie erneut</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>the mark in %1 could be a decimal mark or could group thousands</source>
        <translation>das Zeichen in %1 könnte ein Dezimal- oder ein Tausendertrennzeichen sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>another table starts here</source>
        <translation>hier beginnt eine andere Tabelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>no heading says that the numbers from here on are for a reel</source>
        <translation>keine Überschrift besagt, dass die Zahlen ab hier zu einer Walze gehören</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>the cells from here on are unlike those beside them, so they may be totals or remarks</source>
        <translation>die Zellen ab hier weichen von denen daneben ab und sind daher vielleicht Summen oder Anmerkungen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>this is beside the data and looks like it, but has no heading</source>
        <translation>das steht neben den Daten und sieht aus wie sie, hat aber keine Überschrift</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>this is beside the data and looks like it, but its heading %1 is not understood</source>
        <translation>das steht neben den Daten und sieht aus wie sie, aber seine Überschrift %1 ist unbekannt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>%1 is listed twice</source>
        <translation>%1 ist zweimal aufgeführt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 stops is over the limit of %2</source>
        <translation>%1 Positionen liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the table has no column of symbols</source>
        <translation>die Tabelle hat keine Spalte mit Symbolen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <source>these headings are those of a pay table, not of reels</source>
        <translation>diese Überschriften gehören zu einer Gewinntabelle, nicht zu Walzen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>this reel has no symbols</source>
        <translation>diese Walze hat keine Symbole</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>a quotation mark is opened and never closed</source>
        <translation>ein Anführungszeichen wird geöffnet und nie geschlossen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>brackets are read only as plain lists, one for each row; save this as CSV</source>
        <translation>Klammern werden nur als einfache Listen gelesen, eine je Zeile; speichern Sie das als CSV</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>the encoding %1 is not known</source>
        <translation>die Kodierung %1 ist unbekannt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>the file is not written in %1</source>
        <translation>die Datei ist nicht in %1 geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>this is not a CSV, TSV or xlsx file: it holds binary data</source>
        <translation>das ist keine CSV-, TSV- oder xlsx-Datei: Sie enthält Binärdaten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>the cells from here on could be headings or the start of the data</source>
        <translation>die Zellen ab hier könnten Überschriften oder der Anfang der Daten sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>the table has headings, but nothing under them</source>
        <translation>die Tabelle hat Überschriften, aber nichts darunter</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>these are headings, but there is another table before them</source>
        <translation>das sind Überschriften, aber davor steht eine andere Tabelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 lines is over the limit of %2</source>
        <translation>%1 Linien liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>Every %1 rows of 0 and 1 are taken for a drawing of one line. If each row is a line, say that the top row is 0.</source>
        <translation>Je %1 Zeilen aus 0 und 1 gelten als Zeichnung einer Linie. Ist jede Zeile eine Linie, geben Sie 0 als oberste Reihe an.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>The rows run from -1 to 1, and -1 is taken for the top one.</source>
        <translation>Die Reihen laufen von -1 bis 1; -1 gilt als die oberste.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>a drawn line needs a window with one mark on each reel, and a dash or a 0 in every other cell</source>
        <translation>eine gezeichnete Linie braucht ein Fenster mit einer Markierung auf jeder Walze und einem Strich oder einer 0 in jeder anderen Zelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>expected the number of a row, but found %1</source>
        <translation>die Nummer einer Reihe wurde erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>lines need a column for each reel</source>
        <translation>Linien brauchen eine Spalte für jede Walze</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>no line has a row 0, so the rows could be counted from 0 or from 1</source>
        <translation>keine Linie hat eine Reihe 0, daher könnten die Reihen ab 0 oder ab 1 gezählt sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>no two reels share a number, so these look like the numbers of cells, not of rows</source>
        <translation>keine zwei Walzen haben eine Zahl gemeinsam, daher sind das wohl Nummern von Zellen, nicht von Reihen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>row %1 is outside any window, whose rows are %2 to %3</source>
        <translation>Reihe %1 liegt außerhalb jedes Fensters, dessen Reihen von %2 bis %3 gehen</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the line names %n row(s), but there are %1 reels</source>
        <translation><numerusform>die Linie nennt %n Reihe, aber es gibt %1 Walzen</numerusform><numerusform>die Linie nennt %n Reihen, aber es gibt %1 Walzen</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>the reels could be numbered across from here, or down</source>
        <translation>die Walzen könnten von hier aus nach rechts oder nach unten nummeriert sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>the table lists symbols, so it does not hold lines</source>
        <translation>die Tabelle nennt Symbole und enthält daher keine Linien</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>with %1 × %2 cells and no headings, the reels could run either way</source>
        <translation>bei %1 × %2 Zellen ohne Überschriften könnten die Walzen in beide Richtungen laufen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>no heading says how many symbols each of these pays is for</source>
        <translation>keine Überschrift sagt, für wie viele Symbole diese Gewinnwerte jeweils gelten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the pays could be under %1 or under %2</source>
        <translation>die Gewinnwerte könnten unter %1 oder unter %2 stehen</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the table has %n column(s) of pays, not %1</source>
        <translation><numerusform>die Tabelle hat %n Spalte mit Gewinnwerten, nicht %1</numerusform><numerusform>die Tabelle hat %n Spalten mit Gewinnwerten, nicht %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the table has no column of pays</source>
        <translation>die Tabelle hat keine Spalte mit Gewinnwerten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>there is a column for each bet, but this pay does not grow in step with the bet</source>
        <translation>es gibt eine Spalte für jeden Einsatz, aber dieser Gewinnwert wächst nicht im gleichen Maß wie der Einsatz</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>these are pays for a bet of several coins, but none are for a bet of 1</source>
        <translation>das sind Gewinnwerte für einen Einsatz von mehreren Münzen, aber keiner gilt für den Einsatz 1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>two columns are for the count %1, as if there were two tables</source>
        <translation>zwei Spalten gelten für die Anzahl %1, als wären es zwei Tabellen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_combinations.cpp"/>
        <source>%1 does not name a symbol for each reel; write "any" for any symbol and "a|b" for one of several</source>
        <translation>%1 nennt nicht für jede Walze ein Symbol; schreiben Sie "any" für ein beliebiges Symbol und "a|b" für eines von mehreren</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>%1 pays as the other symbols do. To make it pay anywhere, give it "scatter" in a column called Rule.</source>
        <translation>%1 zahlt wie die anderen Symbole. Soll es überall zahlen, geben Sie ihm "scatter" in einer Spalte namens Rule.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>%1 rules is over the limit of %2</source>
        <translation>%1 Regeln liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>a count must be at least 1, but this is %1</source>
        <translation>eine Anzahl muss mindestens 1 sein, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>a pattern needs a column for each reel, and no symbol beside them</source>
        <translation>ein Muster braucht eine Spalte für jede Walze und kein Symbol daneben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected a count, but found %1</source>
        <translation>eine Anzahl wurde erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected counts and times such as 3=10|4=15, but found %1</source>
        <translation>Anzahlen und Starts wie 3=10|4=15 wurden erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected one of %1, but found %2</source>
        <translation>eines von %1 wurde erwartet, aber %2 gefunden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected whole numbers such as 1|3|5, but found %1</source>
        <translation>erwartet wurden ganze Zahlen wie 1|3|5, gefunden wurde %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>no line is %1 symbols long, so this pays for a cluster or for scattered symbols</source>
        <translation>keine Linie ist %1 Symbole lang, daher gilt das für einen Cluster oder für verstreute Symbole</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>nothing in the table pays more than 0</source>
        <translation>nichts in der Tabelle zahlt mehr als 0</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>reels are numbered from 1 to %1, but this is %2</source>
        <translation>Walzen sind von 1 bis %1 nummeriert, hier steht aber %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the symbol has a pay for the count %1 already</source>
        <translation>das Symbol hat schon einen Gewinnwert für die Anzahl %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the table has a column for each reel, but none for the pay</source>
        <translation>die Tabelle hat eine Spalte für jede Walze, aber keine für den Gewinnwert</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>there must be one share for each symbol of the rule</source>
        <translation>für jedes Symbol der Regel muss es einen Anteil geben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>this pay has no symbol</source>
        <translation>dieser Gewinnwert hat kein Symbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>this pay is a multiple of the bet, but another in its row is a multiple of the whole stake</source>
        <translation>dieser Gewinnwert wird mit dem Einsatz multipliziert, ein anderer in seiner Zeile aber mit dem Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 reels is over the limit of %2</source>
        <translation>%1 Walzen liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>it is not clear which reel these weights are for; give the heading the reel's number, or leave them out</source>
        <translation>es ist unklar, zu welcher Walze diese Gewichte gehören; nennen Sie die Nummer der Walze in der Überschrift, oder lassen Sie sie weg</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>symbols and weights come in pairs of columns, but the table has %n column(s)</source>
        <translation><numerusform>Symbole und Gewichte stehen in Spaltenpaaren, aber die Tabelle hat %n Spalte</numerusform><numerusform>Symbole und Gewichte stehen in Spaltenpaaren, aber die Tabelle hat %n Spalten</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>the numbers under %1 could be the weights of the stops</source>
        <translation>die Zahlen unter %1 könnten die Gewichte der Positionen sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the table gives numbers for each symbol, so it does not hold strips</source>
        <translation>die Tabelle nennt Zahlen zu jedem Symbol und enthält daher keine Streifen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>there are only numbers from here on, beside reels with names; they could be codes or weights</source>
        <translation>ab hier stehen nur Zahlen neben Walzen mit Namen; es könnten Codes oder Gewichte sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>%1 is a list or a remark, not a symbol</source>
        <translation>%1 ist eine Liste oder eine Anmerkung, kein Symbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>%1 is merged over several cells, as a title is; unmerge them if it is a symbol</source>
        <translation>%1 ist wie ein Titel über mehrere Zellen verbunden; falls es ein Symbol ist, muss der Zellverbund aufgehoben werden</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>The dashes or empty cells at the ends of strips, as in cell %1, are taken for stops.</source>
        <translation>Die Striche oder leeren Zellen an den Enden der Streifen, wie in Zelle %1, gelten als Positionen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>The dashes or the like (%1) at the ends of the shorter strips are taken for padding, not for blank stops.</source>
        <translation>Die Striche oder ähnlichen Zeichen (%1) an den Enden der kürzeren Streifen gelten als Füllung, nicht als leere Positionen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>each symbol from here on comes only once, so this looks like a list of symbols and not like a strip</source>
        <translation>jedes Symbol ab hier kommt nur einmal vor, daher sieht das nach einer Symbolliste aus und nicht nach einem Streifen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the dashes or empty cells from here on could be blank stops, or could only fill up the strip</source>
        <translation>die Striche oder leeren Zellen ab hier könnten leere Positionen sein oder den Streifen nur auffüllen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the last stops are numbered but empty on every reel, so they could be blanks</source>
        <translation>die letzten Positionen sind nummeriert, aber auf jeder Walze leer, daher könnten sie Leersymbole sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the weight is missing</source>
        <translation>das Gewicht fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the weights are all 0, so the reel cannot stop</source>
        <translation>alle Gewichte sind 0, daher kann die Walze nicht anhalten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>there is no symbol here, but the strip goes on after it</source>
        <translation>hier steht kein Symbol, aber der Streifen geht danach weiter</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>this weight has no symbol</source>
        <translation>dieses Gewicht hat kein Symbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_rows.cpp"/>
        <source>the strips have empty rows, which could be blanks on every reel</source>
        <translation>die Streifen haben leere Zeilen, die leere Positionen auf jeder Walze sein könnten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>row %1, column %2: there is an empty cell above this one</source>
        <translation>Zeile %1, Spalte %2: Über dieser Zelle steht eine leere</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>row %1, column %2: unknown symbol %3</source>
        <translation>Zeile %1, Spalte %2: unbekanntes Symbol %3</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>the clipboard holds no symbols</source>
        <translation>die Zwischenablage enthält keine Symbole</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 could be the symbol %2 or %3</source>
        <translation>%1 könnte das Symbol %2 oder %3 sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 has a bracket or other mark of JSON, YAML or Markdown; save the table as CSV</source>
        <translation>%1 enthält eine Klammer oder ein anderes Zeichen von JSON, YAML oder Markdown; speichern Sie die Tabelle als CSV</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 is taken for %2.</source>
        <translation>%1 gilt als %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>expected a symbol, but the cell is empty</source>
        <translation>ein Symbol wurde erwartet, aber die Zelle ist leer</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>the code %1 is not among those that were given names</source>
        <translation>der Code %1 gehört nicht zu denen, die einen Namen erhalten haben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>the table has more symbols than the limit of %1</source>
        <translation>die Tabelle hat mehr Symbole als die erlaubten %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The numbering jumps from %1 to %2 in cell %3.</source>
        <translation>Die Nummerierung springt in Zelle %3 von %1 auf %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The rows are put in the order of their numbers.</source>
        <translation>Die Zeilen werden nach ihren Nummern geordnet.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The symbols are known by their codes, so those are used.</source>
        <translation>Die Symbole sind unter ihren Codes bekannt, daher werden diese verwendet.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>expected a reel, but the cell is empty</source>
        <translation>eine Walze wurde erwartet, aber die Zelle ist leer</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>reel %1 is also in cell %2, as if there were two tables</source>
        <translation>Walze %1 steht auch in Zelle %2, als wären es zwei Tabellen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the number %1 is also in cell %2, as if there were two tables</source>
        <translation>die Nummer %1 steht auch in Zelle %2, als wären es zwei Tabellen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the numbering jumps from %1 to %2, so stops may be missing</source>
        <translation>die Nummerierung springt von %1 auf %2, daher fehlen vielleicht Positionen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the numbers from here on could be an index or the first reel</source>
        <translation>die Zahlen ab hier könnten eine Nummerierung oder die erste Walze sein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the table has no column for a reel</source>
        <translation>die Tabelle hat keine Spalte für eine Walze</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>this is reel %1, but there is no reel %2</source>
        <translation>das ist Walze %1, aber es gibt keine Walze %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_export.cpp"/>
        <source>%1: this already exists, and only --force replaces it; nothing was written</source>
        <translation>%1: Das gibt es schon, und nur --force ersetzt es; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_export.cpp"/>
        <source>%1: this is not a folder; nothing was written</source>
        <translation>%1: Das ist kein Ordner; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>no table here has the columns Code and Symbol</source>
        <translation>keine Tabelle hier hat die Spalten Code und Symbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>the table could be on any of the sheets %1</source>
        <translation>die Tabelle könnte auf jedem der Blätter %1 stehen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>there is no sheet %1: only an xlsx file has sheets</source>
        <translation>es gibt kein Blatt %1: Nur eine xlsx-Datei hat Blätter</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>there is no sheet %1; the workbook has %2</source>
        <translation>es gibt kein Blatt %1; die Arbeitsmappe hat %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>this is an old Excel (.xls) file, or one with a password; save it as .xlsx or .csv and import that</source>
        <translation>das ist eine alte Excel-Datei (.xls) oder eine mit Passwort; speichern Sie sie als .xlsx oder .csv und importieren Sie diese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>this is not a CSV, TSV or xlsx file; save it as .xlsx or .csv and import that</source>
        <translation>das ist keine CSV-, TSV- oder xlsx-Datei; speichern Sie sie als .xlsx oder .csv und importieren Sie diese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <source>the cells that are left to read are empty</source>
        <translation>die Zellen, die zum Lesen übrig bleiben, sind leer</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>the table has more cells than the limit of %1</source>
        <translation>die Tabelle hat mehr Zellen als die erlaubten %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <source>the table is empty</source>
        <translation>die Tabelle ist leer</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>Counts give no order, so each symbol is spread out along its strip.</source>
        <translation>Anzahlen geben keine Reihenfolge vor, daher wird jedes Symbol über seinen Streifen verteilt.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Pays</source>
        <translation>Gewinne</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/live_spin.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/strip_view.cpp"/>
        <source>Reel %1</source>
        <translation>Walze %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>Stop</source>
        <translation>Position</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The %1 rule is kept.</source>
        <translation>Die Regel %1 bleibt erhalten.</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import adds %n symbol(s), not wild: %1.</source>
        <translation><numerusform>Der Import fügt %n Symbol hinzu, das nicht wild ist: %1.</numerusform><numerusform>Der Import fügt %n Symbole hinzu, keines davon wild: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import removes %n rule(s) that the table does not have.</source>
        <translation><numerusform>Der Import entfernt %n Regel, die in der Tabelle fehlt.</numerusform><numerusform>Der Import entfernt %n Regeln, die in der Tabelle fehlen.</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The rule that starts %1 is kept.</source>
        <translation>Die Regel, die %1 startet, bleibt erhalten.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The window becomes %1 × %2.</source>
        <translation>Das Fenster wird %1 × %2 groß.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>There are pays for %1, which no reel has.</source>
        <translation>Es gibt Gewinnwerte für %1, aber kein Vorkommen auf den Walzen.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>starts %1</source>
        <translation>startet %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the lines need %1 rows, but the machine's window has %2</source>
        <translation>die Linien brauchen %1 Reihen, aber das Fenster des Automaten hat %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the machine would have an error: %1</source>
        <translation>der Automat hätte einen Fehler: %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the table is for %n reel(s), but the machine has %1</source>
        <translation><numerusform>die Tabelle ist für %n Walze, aber der Automat hat %1</numerusform><numerusform>die Tabelle ist für %n Walzen, aber der Automat hat %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Empty cells are</source>
        <translation>Leere Zellen sind</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Heading rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Hidden cells</source>
        <translation>Ausgeblendete Zellen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>How many rows of headings there are, not counting a title</source>
        <translation>Wie viele Zeilen Überschriften sind, ohne einen Titel</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>In columns</source>
        <translation>In Spalten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>In rows</source>
        <translation>In Zeilen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Index column</source>
        <translation>Nummernspalte</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Kind of rule</source>
        <translation>Art der Regel</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Pass over</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Pass them over</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Read them</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Rows and columns that are data, though unlike the others</source>
        <translation>Zeilen und Spalten, die Daten sind, obwohl sie von den anderen abweichen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Rows and columns that are not data</source>
        <translation>Zeilen und Spalten, die keine Daten sind</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Run</source>
        <comment>a kind of rule</comment>
        <translation>Folge</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Scatter</source>
        <translation>Scatter</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Strips are padded</source>
        <translation>Streifen sind aufgefüllt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Strips: whether each reel is followed by its weights. Counts: whether they are weights</source>
        <translation>Streifen: ob auf jede Walze ihre Gewichte folgen. Anzahlen: ob es Gewichte sind</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Take as data</source>
        <translation>Als Daten lesen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The cells to read, where a sheet holds more than the table</source>
        <translation>Die zu lesenden Zellen, wenn ein Blatt mehr als die Tabelle enthält</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The count that each column of pays is for</source>
        <translation>Die Anzahl, für die jede Spalte mit Gewinnwerten gilt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The decimal mark</source>
        <translation>Das Dezimalzeichen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The encoding of a text file</source>
        <translation>Die Kodierung einer Textdatei</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The kind of rule, for pays that do not say</source>
        <translation>Die Art der Regel, für Gewinnwerte ohne Angabe</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The number that lines give the top row</source>
        <translation>Die Nummer, die Linien der obersten Reihe geben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The symbol that an empty cell of a strip stands for</source>
        <translation>Das Symbol, für das eine leere Zelle eines Streifens steht</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The top row is</source>
        <translation>Die oberste Reihe ist</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>What stands between the cells of a text file</source>
        <translation>Was zwischen den Zellen einer Textdatei steht</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>What to do with the hidden rows and columns of an xlsx file</source>
        <translation>Was mit den ausgeblendeten Zeilen und Spalten einer xlsx-Datei geschieht</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether dashes and empty cells after a strip's last symbol are padding, not stops</source>
        <translation>Ob Striche und leere Zellen nach dem letzten Symbol eines Streifens Füllung sind statt Positionen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether each reel, or each count of a pay table, is a column or a row</source>
        <translation>Ob jede Walze, oder jede Anzahl einer Gewinntabelle, eine Spalte oder eine Zeile ist</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether the first column only numbers the rows</source>
        <translation>Ob die erste Spalte nur die Zeilen nummeriert</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>%1 is in a hidden row or column</source>
        <translation>%1 steht in einer ausgeblendeten Zeile oder Spalte</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as a title or remark</source>
        <translation>Als Titel oder Anmerkung übergangen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as a total or summary</source>
        <translation>Als Summe oder Zusammenfassung übergangen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as asked</source>
        <translation>Wie gewünscht übergangen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as hidden</source>
        <translation>Übergangen, da ausgeblendet</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as no part of the table</source>
        <translation>Übergangen, da nicht Teil der Tabelle</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as not needed</source>
        <translation>Übergangen, da nicht benötigt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as padding</source>
        <translation>Als Füllung übergangen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as unlike the data</source>
        <translation>Übergangen, da von den Daten abweichend</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>%1 seems to stand for several symbols; pays can name them as "a|b"</source>
        <translation>%1 scheint für mehrere Symbole zu stehen; in Gewinntabellen lassen sie sich als "a|b" angeben</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>the table has no row of data</source>
        <translation>die Tabelle hat keine Zeile mit Daten</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>what starts with %1 is unlike the data beside it, so it may be a total or a remark</source>
        <translation>was mit %1 beginnt, weicht von den Daten daneben ab und ist daher vielleicht eine Summe oder eine Anmerkung</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>%1; settle it with %2</source>
        <translation>%1; klären Sie das mit %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>(a date)</source>
        <translation>(ein Datum)</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>cell %1 (row %2, column %3): %4</source>
        <translation>Zelle %1 (Zeile %2, Spalte %3): %4</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>(a formula without a saved result)</source>
        <translation>(eine Formel ohne gespeichertes Ergebnis)</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook has more sheets than the limit of %1</source>
        <translation>die Arbeitsmappe hat mehr Blätter als die erlaubten %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook holds too much; save the table in a file of its own</source>
        <translation>die Arbeitsmappe enthält zu viel; speichern Sie die Tabelle in einer eigenen Datei</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook is damaged: it lacks %1</source>
        <translation>die Arbeitsmappe ist beschädigt: %1 fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook is damaged: this cell's text is missing</source>
        <translation>die Arbeitsmappe ist beschädigt: Der Text dieser Zelle fehlt</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>this is a zip file, but not an xlsx workbook</source>
        <translation>das ist eine Zip-Datei, aber keine xlsx-Arbeitsmappe</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>the workbook is damaged and cannot be unpacked</source>
        <translation>die Arbeitsmappe ist beschädigt und lässt sich nicht entpacken</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>this is a binary (.xlsb) workbook; save it as .xlsx or .csv and import that</source>
        <translation>das ist eine binäre Arbeitsmappe (.xlsb); speichern Sie sie als .xlsx oder .csv und importieren Sie diese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>this is an OpenDocument (.ods) file; save it as .xlsx or .csv and import that</source>
        <translation>das ist eine OpenDocument-Datei (.ods); speichern Sie sie als .xlsx oder .csv und importieren Sie diese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>unpacked, the workbook is larger than the limit of %1 MiB</source>
        <translation>entpackt ist die Arbeitsmappe größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_xml.cpp"/>
        <source>the workbook is damaged: %1, line %2</source>
        <translation>die Arbeitsmappe ist beschädigt: %1, Zeile %2</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>%1 is a link; a bundle may hold only files</source>
        <translation>%1 ist eine Verknüpfung; ein Paket darf nur Dateien enthalten</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>cannot be unpacked: %1</source>
        <translation>lässt sich nicht entpacken: %1</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>cannot be unpacked: the bundle is damaged</source>
        <translation>lässt sich nicht entpacken: Das Paket ist beschädigt</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle could not be packed</source>
        <translation>das Paket ließ sich nicht packen</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle holds %1 machines; it may hold one</source>
        <translation>das Paket enthält %1 Automaten; erlaubt ist einer</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle holds no machine.json</source>
        <translation>das Paket enthält keine machine.json</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the path %1 leaves the machine's folder</source>
        <translation>der Pfad %1 verlässt den Ordner des Automaten</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>this is not a .reel bundle, or it is damaged</source>
        <translation>das ist kein .reel-Paket, oder es ist beschädigt</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1 is a link to another folder; copy that folder in instead</source>
        <translation>%1 ist eine Verknüpfung zu einem anderen Ordner; kopieren Sie stattdessen diesen Ordner hinein</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1: there is no such file, folder or bundled machine</source>
        <translation>%1: Es gibt keine Datei, keinen Ordner und keinen mitgelieferten Automaten dieses Namens</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1: this folder has no machine.json</source>
        <translation>%1: Dieser Ordner enthält keine machine.json</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>cannot be read: this is not a plain file</source>
        <translation>nicht lesbar: Das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>this is a link that leaves the machine's folder; copy the file in instead</source>
        <translation>diese Verknüpfung verlässt den Ordner des Automaten; kopieren Sie die Datei stattdessen hinein</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <source>%1: this already exists and is not an empty folder; nothing was written</source>
        <translation>%1: Das existiert schon und ist kein leerer Ordner; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <source>another program is writing it</source>
        <translation>ein anderes Programm schreibt gerade hinein</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>this is not a plain file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keines von %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>%1 is too large: the limit is 1,000,000,000 (10^9)</source>
        <translation>%1 ist zu groß: Die Grenze ist 1.000.000.000 (10^9)</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a name in quotes</source>
        <translation>ein Name in Anführungszeichen</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>expected %1, but found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>format %1 is newer than this version of Reelwright, which reads format %2</source>
        <translation>Format %1 ist neuer als diese Version von Reelwright, die Format %2 liest</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the key %1 is repeated; keep one of them</source>
        <translation>der Schlüssel %1 kommt mehrfach vor; behalten Sie einen davon</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the required key %1 is missing</source>
        <translation>der nötige Schlüssel %1 fehlt</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the text %1</source>
        <translation>der Text %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>there is no format %1; use %2</source>
        <translation>es gibt kein Format %1; verwenden Sie %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>this number has more than the limit of 400 places</source>
        <translation>diese Zahl hat mehr als die erlaubten 400 Stellen</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>unknown key %1</source>
        <translation>unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>%1 is not a number, true, false or null; keys and text go in double quotes</source>
        <translation>%1 ist weder eine Zahl noch true, false oder null; Schlüssel und Text stehen in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>a comment starts with // or stands between /* and */</source>
        <translation>ein Kommentar beginnt mit // oder steht zwischen /* und */</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>nested deeper than the limit of %1</source>
        <translation>tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>not valid JSON (%1)</source>
        <translation>kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>not valid JSON (%1); is a comma missing before this?</source>
        <translation>kein gültiges JSON (%1); fehlt davor ein Komma?</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>text must be in plain double quotes (")</source>
        <translation>Text muss in geraden doppelten Anführungszeichen (") stehen</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>the file ends too early: a closing bracket or brace is missing</source>
        <translation>die Datei endet zu früh: Eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <location filename="../qml/art/asset_check.cpp"/>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this comment is never closed with */</source>
        <translation>dieser Kommentar wird nie mit */ geschlossen</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is a Markdown code fence; remove it, and the one at the end</source>
        <translation>das ist eine Markdown-Codemarke; entfernen Sie sie und die am Ende</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is a no-break space; replace it with a plain one</source>
        <translation>das ist ein geschütztes Leerzeichen; ersetzen Sie es durch ein gewöhnliches</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>das ist kein UTF-8- oder UTF-16-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this number is too large</source>
        <translation>diese Zahl ist zu groß</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>write the number %1 as %2</source>
        <translation>schreiben Sie die Zahl %1 als %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>%1 characters is over the limit of %2</source>
        <translation>%1 Zeichen liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>%1 is over the limit of %2 (10^15)</source>
        <translation>%1 liegt über der Grenze von %2 (10^15)</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the amount %1 is not in whole hundredths</source>
        <translation>der Betrag %1 ist nicht in ganzen Hundertsteln angegeben</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the amount must be above 0, but this is %1</source>
        <translation>der Betrag muss über 0 liegen, ist aber %1</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the notes that the machine takes can fill it to %1 at most, but its cheapest spin costs %2</source>
        <translation>die Scheine, die der Automat annimmt, füllen ihn höchstens bis %1, aber sein billigster Spin kostet %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>there is no note or coin from %1 to %2; they run 0.01, 0.02, 0.05 and so on to 1,000</source>
        <translation>es gibt keinen Schein und keine Münze von %1 bis %2; sie reichen von 0,01, 0,02, 0,05 und so weiter bis 1.000</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>this must be one line of plain text</source>
        <translation>das muss eine Zeile reinen Textes sein</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>this must not begin or end with a space</source>
        <translation>das darf nicht mit einem Leerzeichen beginnen oder enden</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>unknown target %1</source>
        <translation>unbekanntes Ziel %1</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 cannot be negative, but this is %2</source>
        <translation>%1 darf nicht negativ sein, ist aber %2</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 must be at least %2, but this is %3</source>
        <translation>%1 muss mindestens %2 sein, ist aber %3</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 of %2 is over the limit of %3 (10^9)</source>
        <translation>%1 von %2 liegt über der Grenze von %3 (10^9)</translation>
    </message>
    <message>
        <location filename="../core/machine/denominations.cpp"/>
        <source>There is more cash here than can be counted.</source>
        <translation>Hier ist mehr Geld, als sich zählen lässt.</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>%1 symbols pay less than %2 do</source>
        <translation>%1 Symbole zahlen weniger als %2</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>a count of %1 can never win: the window has %2 cells</source>
        <translation>die Anzahl %1 kann nie gewinnen: Das Fenster hat %2 Zellen</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>no scatter rule starts the feature %1</source>
        <translation>keine Scatter-Regel startet das Feature %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>the symbol %1 is on no strip</source>
        <translation>das Symbol %1 steht auf keinem Streifen</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this line repeats %1</source>
        <translation>diese Linie wiederholt %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: it pays on lines, and the machine has none</source>
        <translation>diese Regel kann nie gewinnen: Sie zahlt auf Linien, und der Automat hat keine</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: none of its symbols is on a strip</source>
        <translation>diese Regel kann nie gewinnen: Keines ihrer Symbole steht auf einem Streifen</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: the highest bet on offer is %1</source>
        <translation>diese Regel kann nie gewinnen: Der höchste angebotene Einsatz ist %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule repeats %1</source>
        <translation>diese Regel wiederholt %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Lines dropped because they now repeat another: %1</source>
        <translation>Linien entfernt, weil sie jetzt eine andere wiederholen: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Lines moved to stay inside the window: %1</source>
        <translation>Linien verschoben, damit sie im Fenster bleiben: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Modifiers, boosts, meters and sticky symbols dropped: %1</source>
        <translation>Entfallene Modifikatoren, Verstärker, Zähler und haftende Symbole: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Pattern positions dropped: %1</source>
        <translation>Musterstellen entfernt: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Pays dropped for needing more reels: %1</source>
        <translation>Gewinnwerte entfernt, weil sie mehr Walzen brauchen: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Rules dropped: %1</source>
        <translation>Regeln entfernt: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Strip entries dropped: %1</source>
        <translation>Streifeneinträge entfernt: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>cannot play %1 lines: the machine takes 1 to %2</source>
        <translation>%1 Linien sind nicht spielbar: Der Automat erlaubt 1 bis %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/machine.cpp"/>
        <source>cannot play %n line(s): the machine has no lines</source>
        <translation><numerusform>%n Linie ist nicht spielbar: Der Automat hat keine Linien</numerusform><numerusform>%n Linien sind nicht spielbar: Der Automat hat keine Linien</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the bet must be at least 0.01</source>
        <translation>der Einsatz muss mindestens 0,01 betragen</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the price of the mode %1 is less than 0.01 at this bet</source>
        <translation>der Preis des Modus %1 liegt bei diesem Einsatz unter 0,01</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the price of the mode %1 is more than the limit of %2 credits</source>
        <translation>der Preis des Modus %1 überschreitet die Grenze von %2 Credits</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the stake is more than the limit of %1 credits</source>
        <translation>der Gesamteinsatz liegt über der Grenze von %1 Credits</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a limit on plays</source>
        <translation>eine Grenze der Spiele</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a meter</source>
        <translation>ein Zähler</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a special symbol</source>
        <translation>ein Sondersymbol</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a win cap</source>
        <translation>eine Gewinnobergrenze</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>bonus rounds</source>
        <translation>Bonusrunden</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>bonus rounds that start features</source>
        <translation>Bonusrunden, die Features starten</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>boosts</source>
        <translation>Verstärker</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>cascades</source>
        <translation>Kaskaden</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>changing heights</source>
        <translation>wechselnde Höhen</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>choices of features</source>
        <translation>Auswahlen von Features</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>cluster rules</source>
        <translation>Cluster-Regeln</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>collect rules</source>
        <translation>Sammelregeln</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>expanding wilds</source>
        <translation>expandierende Wilds</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features started 0 times</source>
        <translation>0-mal gestartete Features</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features started by other rules than scatters</source>
        <translation>von anderen Regeln als Scattern gestartete Features</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features that can be bought</source>
        <translation>kaufbare Features</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>free spins</source>
        <translation>Freispiele</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>half stops</source>
        <translation>Halbpositionen</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>independent cells</source>
        <translation>unabhängige Zellen</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>jackpots</source>
        <translation>Jackpots</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>options of a count</source>
        <translation>Optionen einer Zählung</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>pattern rules</source>
        <translation>Muster-Regeln</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>pays from both sides</source>
        <translation>Gewinne von beiden Seiten</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>run rules</source>
        <translation>Reihen-Regeln</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>scatter rules</source>
        <translation>Scatter-Regeln</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>sticky symbols</source>
        <translation>haftende Symbole</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>symbols with values</source>
        <translation>Symbole mit Werten</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>ways rules</source>
        <translation>Wege-Regeln</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 boosts is over the limit of %2</source>
        <translation>%1 Verstärker überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 modifiers is over the limit of %2</source>
        <translation>%1 Modifikatoren überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 variants is over the limit of %2</source>
        <translation>%1 Varianten überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a boost needs either multipliers or values</source>
        <translation>ein Verstärker braucht entweder multipliers oder values</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a height must be from 1 to the reel's rows, %1, but this is %2</source>
        <translation>eine Höhe muss zwischen 1 und den Reihen der Walze, %1, liegen, ist aber %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>a multiplier</source>
        <translation>ein Multiplikator</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/part_validation.cpp"/>
        <source>heights are given for %n reel(s), but the machine has %1</source>
        <translation><numerusform>Höhen sind für %n Walze angegeben, aber der Automat hat %1</numerusform><numerusform>Höhen sind für %n Walzen angegeben, aber der Automat hat %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>the list of offsets is empty</source>
        <translation>die Liste der Versätze ist leer</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>%1 can be the special symbol, but no run rule names it alone at every bet</source>
        <translation>%1 kann das Sondersymbol sein, aber keine Reihen-Regel nennt es bei jedem Einsatz allein</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>a mode needs an id</source>
        <translation>ein Modus braucht eine Kennung</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>a mode that starts a feature has no paid spin, so it takes no spin keys</source>
        <translation>ein Modus, der ein Feature startet, hat keinen bezahlten Spin und nimmt daher keine Spin-Schlüssel</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>feature and times come together, but one is missing</source>
        <translation>feature und times gehören zusammen, aber eines fehlt</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cap</source>
        <translation>die Obergrenze</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cap must be above 0; leave the key out for no cap</source>
        <translation>die Obergrenze muss über 0 liegen; lassen Sie den Schlüssel weg, wenn es keine geben soll</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the cost</source>
        <translation>der Kostenfaktor</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cost must be above 0</source>
        <translation>die Kosten müssen über 0 liegen</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the number of plays</source>
        <translation>die Zahl der Spiele</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the sticky symbol %1 can be carried into this spin, which does not define it</source>
        <translation>das haftende Symbol %1 kann in diesen Spin gelangen, der es nicht definiert</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a bet</source>
        <translation>ein Einsatz</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>a scatter rule needs pays, a feature to start, or both</source>
        <translation>eine Scatter-Regel braucht Gewinnwerte, ein zu startendes Feature oder beides</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>a spin has at most one special rule</source>
        <translation>ein Spin hat höchstens eine Sonderregel</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>heights and %1 rules exclude one another</source>
        <translation>heights und %1-Regeln schließen einander aus</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pattern has %n position(s), but there are %1 reels</source>
        <translation><numerusform>das Muster hat %n Stelle, aber es gibt %1 Walzen</numerusform><numerusform>das Muster hat %n Stellen, aber es gibt %1 Walzen</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pattern is only null: name a symbol on at least one reel</source>
        <translation>das Muster besteht nur aus null: Nennen Sie auf mindestens einer Walze ein Symbol</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pay list is empty; add a rule</source>
        <translation>die Gewinnliste ist leer; fügen Sie eine Regel hinzu</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>from is for counting reels; set count to reels or full_reels</source>
        <translation>from gilt für das Zählen von Walzen; setzen Sie count auf reels oder full_reels</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the count %1 is above the number of reels, %2</source>
        <translation>die Anzahl %1 übersteigt die Zahl der Walzen, %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of symbols is empty</source>
        <translation>die Liste der Symbole ist leer</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the reels must rise, but %1 comes after %2</source>
        <translation>die Walzen müssen aufsteigen, aber %1 folgt auf %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>there is no reel %1: the reels are 0 to %2</source>
        <translation>es gibt keine Walze %1: die Walzen sind 0 bis %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>unknown symbol %1: it is not in %2</source>
        <translation>unbekanntes Symbol %1: Es steht nicht in %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 and %2 exclude one another</source>
        <translation>%1 und %2 schließen einander aus</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 symbols is over the limit of %2</source>
        <translation>%1 Symbole liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a weight</source>
        <translation>ein Gewicht</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>cascade and expanding wilds exclude one another</source>
        <translation>Kaskaden und sich ausdehnende Wilds schließen einander aus</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the chance must be at least 0 and below 1, but this is %1</source>
        <translation>die Chance muss mindestens 0 und kleiner als 1 sein, ist aber %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the free spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>das Freispiel hat %n Walze, der Automat aber %1</numerusform><numerusform>das Freispiel hat %n Walzen, der Automat aber %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of multipliers is empty</source>
        <translation>die Liste der Multiplikatoren ist leer</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of reels is empty</source>
        <translation>die Liste der Walzen ist leer</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the strip is empty</source>
        <translation>der Streifen ist leer</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>this spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>dieser Spin hat %n Walze, aber der Automat hat %1</numerusform><numerusform>dieser Spin hat %n Walzen, aber der Automat hat %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 features is over the limit of %2</source>
        <translation>%1 Features liegen über der Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 modes is over the limit of %2</source>
        <translation>%1 Modi überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 row counts are given for %2 reels</source>
        <translation>die Zahl der Reihenangaben (%1) passt nicht zu der der Walzen (%2)</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 rows is outside the limit of 1 to %2</source>
        <translation>%1 Reihen liegen außerhalb der Grenzen 1 bis %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>cannot offer %1 lines: the machine has %2</source>
        <translation>die Linienzahl %1 lässt sich nicht anbieten: Der Automat hat %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>row %1 is outside the window: reel %2 has rows 0 to %3</source>
        <translation>Reihe %1 liegt außerhalb des Fensters: Walze %2 hat die Reihen 0 bis %3</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the bet %1 is not in whole hundredths</source>
        <translation>der Einsatz %1 ist nicht in ganzen Hundertsteln angegeben</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list is empty, so nothing can be drawn</source>
        <translation>die Liste ist leer, daher kann nichts gezogen werden</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list of bets is empty</source>
        <translation>die Liste der Einsätze ist leer</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the pay scale</source>
        <translation>der Gewinnfaktor</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the weights are all 0, so no prize can be drawn</source>
        <translation>alle Gewichte sind 0, daher lässt sich kein Preis ziehen</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the weights are all 0, so nothing can be drawn</source>
        <translation>alle Gewichte sind 0, daher kann nichts gezogen werden</translation>
    </message>
    <message>
        <location filename="../core/proofs/junit.cpp"/>
        <source>The pinned maths and figures</source>
        <translation>Die festgehaltene Mathematik und ihre Kennzahlen</translation>
    </message>
    <message>
        <location filename="../core/proofs/junit.cpp"/>
        <source>not covered</source>
        <translation>nicht abgedeckt</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 has changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is gone</source>
        <translation>%1 ist entfallen</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is new</source>
        <translation>%1 ist neu</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is new, and is %2</source>
        <translation>%1 ist neu und ist %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 was %2, and is now %3</source>
        <translation>%1 war %2 und ist jetzt %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 was %2, and is now left out</source>
        <translation>%1 war %2 und fehlt jetzt</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/proofs/pins.cpp"/>
        <source>%n more key(s) changed</source>
        <translation><numerusform>%n weiterer Schlüssel geändert</numerusform><numerusform>%n weitere Schlüssel geändert</numerusform></translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the RTP was %1, and is now %2</source>
        <translation>der RTP war %1 und ist jetzt %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the checksum was %1, and is now %2</source>
        <translation>die Prüfsumme war %1 und ist jetzt %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the figure %1 was %2, and is now %3</source>
        <translation>die Kennzahl %1 war %2 und ist jetzt %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the length of %1 was %2, and is now %3</source>
        <translation>die Länge von %1 war %2 und ist jetzt %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>Edition %1</source>
        <translation>Edition %1</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>The machine's own maths</source>
        <translation>Die eigene Mathematik des Automaten</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>the machine no longer has this edition, but its scenarios name it</source>
        <translation>der Automat hat diese Edition nicht mehr, aber seine Szenarien nennen sie</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1% ± %2</source>
        <translation>%1 % ± %2</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: RTP</source>
        <translation>%1: RTP</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: mean win</source>
        <translation>%1: mittlerer Gewinn</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: starts</source>
        <translation>%1: startet</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1× or more</source>
        <translation>%1× oder mehr</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Base game: RTP</source>
        <translation>Basisspiel: RTP</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Price of a round</source>
        <translation>Preis einer Runde</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Top win</source>
        <translation>Höchstgewinn</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>too rare to tell</source>
        <translation>zu selten für eine Angabe</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>unbounded</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the machine is off its target. %1: %2, for a target of %3</source>
        <translation>der Automat verfehlt sein Ziel. %1: %2, bei einem Ziel von %3</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the step must be above 0</source>
        <translation>der Schritt muss über 0 liegen</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the targets cannot be checked: %1</source>
        <translation>die Ziele lassen sich nicht prüfen: %1</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>this strip breaks the constraints: %1</source>
        <translation>dieser Streifen verletzt die Vorgaben: %1</translation>
    </message>
    <message>
        <location filename="../core/review/key_changes.cpp"/>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <location filename="../core/review/key_changes.cpp"/>
        <source>a list of %1</source>
        <translation>Liste mit %1</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>1 in %1 billion</source>
        <translation>1 von %1 Mrd.</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>1 in %1 million</source>
        <translation>1 von %1 Mio.</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>rarer than 1 in a trillion</source>
        <translation>seltener als 1 von einer Billion</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>%1; the odds of passing it are %2</source>
        <translation>%1; Häufigkeit des Übersteigens: %2</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>%1; the odds of passing it are about %2</source>
        <translation>%1; Häufigkeit des Übersteigens: etwa %2</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a count of %1 can never win: no stops give just that many</source>
        <translation>die Anzahl %1 kann nie gewinnen: Keine Positionen ergeben genau so viele</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a count of %1 never pays: another win always beats it on its line</source>
        <translation>die Anzahl %1 zahlt nie: Ein anderer Gewinn übertrifft sie auf ihrer Linie immer</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a perfect player, who clears every minefield, gets back 100% or more: up to %1% (%2)</source>
        <translation>ein perfekter Spieler, der jedes Minenfeld räumt, erhält 100 % oder mehr zurück: bis zu %1 % (%2)</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a round has no top win, and can pass the maximum balance of %1 (%2) and force a cash-out</source>
        <translation>eine Runde hat keinen Höchstgewinn und kann das Höchstguthaben von %1 übersteigen (%2) und eine Auszahlung erzwingen</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a win of %1 (%2) would pass the maximum balance of %3, and force a cash-out</source>
        <translation>ein Gewinn von %1 (%2) überstiege das Höchstguthaben von %3 und erzwänge eine Auszahlung</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>the buttons' returns differ much: from %1% (%2) to %3% (%4)</source>
        <translation>die Quoten der Tasten weichen stark voneinander ab: von %1 % (%2) bis %3 % (%4)</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>this rule can never win: the strips cannot show it on a line</source>
        <translation>diese Regel kann nie gewinnen: Die Streifen können sie auf keiner Linie zeigen</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>this rule never pays: another always beats it on its line</source>
        <translation>diese Regel zahlt nie: Eine andere übertrifft sie auf ihrer Linie immer</translation>
    </message>
    <message>
        <location filename="../core/rules/spin_rules.cpp"/>
        <source>at this bet no run rule pays the special symbol %1</source>
        <translation>bei diesem Einsatz zahlt keine Reihen-Regel das Sondersymbol %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per cell, reel by reel</source>
        <translation><numerusform>%n Position angegeben, aber der Automat braucht %1: eine je Zelle, Walze für Walze</numerusform><numerusform>%n Positionen angegeben, aber der Automat braucht %1: eine je Zelle, Walze für Walze</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per reel</source>
        <translation><numerusform>%n Position angegeben, aber der Automat braucht %1: eine je Walze</numerusform><numerusform>%n Positionen angegeben, aber der Automat braucht %1: eine je Walze</numerusform></translation>
    </message>
    <message>
        <location filename="../core/rules/window.cpp"/>
        <source>reel %1 cannot stop at %2.5: half_stop is 0</source>
        <translation>Walze %1 kann nicht bei %2.5 halten: half_stop ist 0</translation>
    </message>
    <message>
        <location filename="../core/rules/window.cpp"/>
        <source>reel %1 has no stop %2: its stops are 0 to %3</source>
        <translation>Walze %1 hat keine Position %2: Ihre Positionen sind 0 bis %3</translation>
    </message>
    <message>
        <location filename="../core/theme/arranging.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Boxes</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Closed</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Closed picture</source>
        <translation>Bild geschlossen</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Face picture</source>
        <translation>Bild der Scheibe</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Flag or pawn picture</source>
        <translation>Flaggen- oder Figurbild</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Hub picture</source>
        <translation>Nabenbild</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Mine picture</source>
        <translation>Minenbild</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Open</source>
        <comment>a tile that has been opened</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Open picture</source>
        <translation>Bild offen</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Other wedges</source>
        <translation>Andere Segmente</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Pointer picture</source>
        <translation>Bild des Zeigers</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Rim picture</source>
        <translation>Bild des Rands</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Wedges</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bounce</source>
        <translation>Federnd</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Down</source>
        <comment>a direction of motion</comment>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Frame</source>
        <comment>of an animation</comment>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Hold the last pose</source>
        <translation>Letzte Pose halten</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Loop</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Overshoot</source>
        <translation>Überschwingen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Scale across</source>
        <translation>Skalierung waagerecht</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Scale down</source>
        <translation>Skalierung senkrecht</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Shine</source>
        <translation>Glanz</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Slow down</source>
        <translation>Abbremsen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Speed up</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Stage shake</source>
        <translation>Beben der Bühne</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Bob</source>
        <translation>Wippen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Drift</source>
        <translation>Treiben</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Flicker</source>
        <translation>Flackern</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Pop</source>
        <translation>Aufploppen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Pulse</source>
        <translation>Pulsieren</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Squash</source>
        <translation>Stauchen</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Sway</source>
        <translation>Schwanken</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>%1 label</source>
        <translation>Beschriftung für %1</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>%1 screen</source>
        <translation>Bildschirm „%1“</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Anticipation</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Autoplay button</source>
        <translation>Autoplay-Taste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Backdrop</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Balance</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Banner light</source>
        <translation>Bannerlicht</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Bet buttons</source>
        <translation>Einsatztasten</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Big win coins</source>
        <translation>Münzen beim großen Gewinn</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Cascade multipliers</source>
        <translation>Kaskadenmultiplikatoren</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Cash Out button</source>
        <translation>Auszahlen-Taste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Cash slot</source>
        <translation>Geldschlitz</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Control deck</source>
        <translation>Bedienpult</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Currency label</source>
        <translation>Währungskürzel</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Drifting lights</source>
        <translation>Schwebende Lichter</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Fast button</source>
        <translation>Turbo-Taste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Feature confetti</source>
        <translation>Feature-Konfetti</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Free-spin counter</source>
        <translation>Freispielzähler</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Free-spin total</source>
        <translation>Freispielsumme</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Help button</source>
        <translation>Hilfetaste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Highlight boxes</source>
        <translation>Gewinnrahmen</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Line buttons</source>
        <translation>Linientasten</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Line overlays</source>
        <translation>Linienanzeige</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Menu button</source>
        <translation>Menütaste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Pay lines page</source>
        <translation>Seite der Gewinnlinien</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Pay table page</source>
        <translation>Seite der Gewinntabelle</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Reel frame</source>
        <translation>Walzenrahmen</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Reels</source>
        <translation>Walzen</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Session net</source>
        <translation>Sitzungsbilanz</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spin button</source>
        <translation>Drehen-Taste</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total bet</source>
        <translation>Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Win</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Win sparks</source>
        <translation>Gewinnfunken</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Bubbles</source>
        <translation>Blasen</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Confetti</source>
        <translation>Konfetti</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Embers</source>
        <translation>Glut</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is covered by %2 in the landscape layout</source>
        <translation>%1 wird im Querformat von %2 verdeckt</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is covered by %2 in the portrait layout</source>
        <translation>%1 wird im Hochformat von %2 verdeckt</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is off the stage in the landscape layout</source>
        <translation>%1 liegt im Querformat außerhalb der Bühne</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is off the stage in the portrait layout</source>
        <translation>%1 liegt im Hochformat außerhalb der Bühne</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>it says %1, but the maths pays %2</source>
        <translation>dort steht %1, aber die Mathematik zahlt %2</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>line %1 of the page: %2</source>
        <translation>Zeile %1 der Seite: %2</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>rule %1 has no such pay</source>
        <translation>Regel %1 hat keinen solchen Gewinnwert</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>the machine has no lines %1 to %2</source>
        <translation>der Automat hat keine Linien %1 bis %2</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Changing cells</source>
        <translation>Wechselnde Zellen</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Mode button %1</source>
        <translation>Modustaste %1</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Modes button</source>
        <translation>Taste für Modi</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Multiplier meter</source>
        <translation>Multiplikatorzähler</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Pot %1</source>
        <translation>Topf %1</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Special symbol</source>
        <translation>Spezialsymbol</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Stuck cells</source>
        <translation>Haftende Zellen</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Value tags</source>
        <translation>Wertschilder</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Variant's name</source>
        <translation>Name der Spinvariante</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Ways count</source>
        <translation>Anzahl der Wege</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>%1 is not a moment</source>
        <translation>%1 ist kein Moment</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A choice is offered</source>
        <translation>Eine Wahl wird angeboten</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A jackpot is won</source>
        <translation>Ein Jackpot wird gewonnen</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A round starts in a mode</source>
        <translation>Eine Runde beginnt in einem Modus</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A variant is played</source>
        <translation>Eine Variante wird gespielt</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A win is multiplied</source>
        <translation>Ein Gewinn wird multipliziert</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>During a feature</source>
        <translation>Während eines Features</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature intro</source>
        <translation>Feature-Intro</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature outro</source>
        <translation>Feature-Outro</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Idle</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>More free spins</source>
        <translation>Weitere Freispiele</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Mystery symbols open</source>
        <translation>Mystery-Symbole öffnen sich</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel stops</source>
        <translation>Walze hält</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Reels change height</source>
        <translation>Walzen ändern die Höhe</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Spinning</source>
        <translation>Beim Drehen</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbol lands</source>
        <translation>Symbol landet</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbol wins</source>
        <translation>Symbol gewinnt</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols fly in</source>
        <translation>Symbole fliegen herein</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols spread</source>
        <translation>Symbole breiten sich aus</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols stick</source>
        <translation>Symbole bleiben haften</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The maximum win is reached</source>
        <translation>Der Höchstgewinn ist erreicht</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The meter rises</source>
        <translation>Der Zähler steigt</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The special symbol expands</source>
        <translation>Das Spezialsymbol dehnt sich aus</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The special symbol is drawn</source>
        <translation>Das Spezialsymbol wird gezogen</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Values are collected</source>
        <translation>Werte werden eingesammelt</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Win tier</source>
        <translation>Gewinnstufe</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>the moment %1 takes nothing after a colon</source>
        <translation>auf den Moment %1 darf kein Doppelpunkt folgen</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>%1 particles would be alive at once and the limit is %2; lower the rate, burst or life</source>
        <translation>%1 Partikel wären zugleich unterwegs, und die Grenze ist %2; Rate, Anfangszahl oder Lebensdauer senken</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>%1 would be its own parent</source>
        <translation>%1 wäre sich selbst übergeordnet</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>the clip lasts %1 ms and the limit is %2</source>
        <translation>der Clip dauert %1 ms, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 clips and the limit is %2</source>
        <translation>es sind %1 Clips, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 keys in one track and the limit is %2</source>
        <translation>es sind %1 Keyframes in einer Spur, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 keys in the theme and the limit is %2</source>
        <translation>es sind %1 Keyframes im Design, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 layers and the limit is %2</source>
        <translation>es sind %1 Ebenen, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 win tiers and the limit is %2</source>
        <translation>es sind %1 Gewinnstufen, und die Grenze ist %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there is no %1 to be its parent</source>
        <translation>es gibt kein %1, das ihm übergeordnet sein könnte</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>this clip would flash more than three times a second, so it is played faintly</source>
        <translation>dieser Clip würde mehr als dreimal pro Sekunde blinken und wird daher abgeschwächt</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Appears</source>
        <translation>Erscheint</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Behind the symbol</source>
        <translation>Hinter dem Symbol</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Born in</source>
        <translation>Entstehen in</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Count-up time (ms)</source>
        <translation>Zähldauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Darken the stage</source>
        <translation>Bühne abdunkeln</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Each second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Fading</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frame time (ms)</source>
        <translation>Bilddauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames</source>
        <translation>Einzelbilder</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames across</source>
        <translation>Bilder nebeneinander</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames down</source>
        <translation>Bilder untereinander</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>From (stakes)</source>
        <translation>Ab (Gesamteinsätze)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Its own box</source>
        <translation>Eigenem Rahmen</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Life (ms)</source>
        <translation>Lebensdauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Moves with</source>
        <translation>Bewegt sich mit</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Only with its clips</source>
        <translation>Nur mit seinen Clips</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Particle</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Pivot across</source>
        <translation>Drehpunkt waagerecht</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Pivot down</source>
        <translation>Drehpunkt senkrecht</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Second line</source>
        <translation>Zweite Zeile</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Show</source>
        <comment>a performance</comment>
        <translation>Auftritt</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Size at the end</source>
        <translation>Größe am Ende</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/subject_fields.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <location filename="../editor/timeline/track_view.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>The moment's cells</source>
        <translation>Den Feldern des Moments</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Time (ms)</source>
        <translation>Dauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Turning</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Variety</source>
        <translation>Vielfalt</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <location filename="../core/theme/package.cpp"/>
        <source>Reels put back in line in the theme %1: %2</source>
        <translation>Walzen im Design %1 wieder eingereiht: %2</translation>
    </message>
    <message>
        <location filename="../core/theme/package.cpp"/>
        <source>The reel frame now covers the old reels in the backdrop of the theme %1</source>
        <translation>Der Walzenrahmen verdeckt jetzt die alten Walzen in der Kulisse des Designs %1</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Admin</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Align</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Autoplay</source>
        <translation>Autoplay</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Big win</source>
        <translation>Großer Gewinn</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border scale</source>
        <translation>Randmaßstab</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border width</source>
        <translation>Randbreite</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Both lines</source>
        <translation>Beide Zeilen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bottom border</source>
        <translation>Rand unten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bottom edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Box opens</source>
        <translation>Kiste öffnet sich</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Box size</source>
        <translation>Rahmengröße</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Button</source>
        <translation>Taste</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Buttons</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Card picture</source>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cards' border</source>
        <translation>Kartenrand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash in</source>
        <translation>Einzahlung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash intake</source>
        <translation>Geldannahme</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash out</source>
        <translation>Auszahlung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Corner radius</source>
        <translation>Eckenradius</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Currency picture</source>
        <translation>Währungsbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram height</source>
        <translation>Diagrammhöhe</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram picture</source>
        <translation>Diagrammbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram width</source>
        <translation>Diagrammbreite</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Digit pictures</source>
        <translation>Ziffernbilder</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Digit width (0 natural)</source>
        <translation>Ziffernbreite (0 natürlich)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Dim the others</source>
        <translation>Andere abdunkeln</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Display name</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Each reel's stop</source>
        <translation>Halt jeder Walze</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fades to</source>
        <translation>Verlauf zu</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fall time (ms)</source>
        <translation>Falldauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Feature</source>
        <translation>Feature</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature banner</source>
        <translation>Feature-Banner</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fill and crop</source>
        <translation>Füllen und beschneiden</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fit</source>
        <translation>Einpassung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/intake/dresser.cpp"/>
        <location filename="../editor/features/features_panel.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Free spins</source>
        <translation>Freispiele</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Free-spin skin</source>
        <translation>Freispiel-Variante</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Gap below a diagram</source>
        <translation>Abstand unter Diagramm</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Gap between reels (ms)</source>
        <translation>Walzenversatz (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Generated</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Glyph sheet</source>
        <translation>Zeichenbogen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Held breath (ms)</source>
        <translation>Spannungspause (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Highlight</source>
        <translation>Hervorhebung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Hover picture</source>
        <translation>Bild beim Zeigen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>In a taller window</source>
        <translation>Höheres Fenster</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>In a wider window</source>
        <translation>Breiteres Fenster</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Its characters</source>
        <translation>Seine Zeichen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Its columns</source>
        <translation>Seine Spalten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Keep whole</source>
        <translation>Ganz zeigen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left border</source>
        <translation>Rand links</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Letter spacing</source>
        <translation>Zeichenabstand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Mine explodes</source>
        <translation>Mine explodiert</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Music cross-fade (ms)</source>
        <translation>Musiküberblendung (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>My own text</source>
        <translation>Eigener Text</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>My text</source>
        <translation>Mein Text</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Nine-slice</source>
        <translation>Neun Felder</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/colour_field.cpp"/>
        <location filename="../editor/art/file_field.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <location filename="../editor/art/property_fields.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>On the stage</source>
        <translation>Auf der Bühne</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>One colour</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>One layout only</source>
        <translation>Nur ein Layout</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Only the figures</source>
        <translation>Nur die Zahlen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Outline width</source>
        <translation>Konturbreite</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own highlight box</source>
        <translation>Eigener Gewinnrahmen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own layout</source>
        <translation>Eigenes Layout</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own motion blur</source>
        <translation>Eigene Bewegungsunschärfe</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own pictures</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Paid spins</source>
        <translation>Bezahlte Spins</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Panels</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Paper picture</source>
        <translation>Papierbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Pay lines</source>
        <translation>Gewinnlinien</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Pay table</source>
        <translation>Gewinntabelle</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture alone</source>
        <translation>Nur das Bild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture behind the title</source>
        <translation>Bild hinter dem Titel</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Place</source>
        <translation>Lage</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Pressed picture</source>
        <translation>Bild beim Drücken</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Recall</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel</source>
        <translation>Walze</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel ends</source>
        <translation>Walzenenden</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel middle</source>
        <translation>Walzenmitte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right border</source>
        <translation>Rand rechts</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Row height (0 fits)</source>
        <translation>Zeilenhöhe (0 passt ein)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Safe cell opens</source>
        <translation>Sichere Zelle</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Second column</source>
        <translation>Zweite Spalte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow across</source>
        <translation>Schatten seitlich</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow down</source>
        <translation>Schatten abwärts</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow picture</source>
        <translation>Schattenbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Sharp</source>
        <translation>Hart</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shift across</source>
        <translation>Versatz seitlich</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shift down</source>
        <translation>Versatz abwärts</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shown on</source>
        <translation>Sichtbar bei</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Size (0 fits)</source>
        <translation>Größe (0 passt ein)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Size when it wins</source>
        <translation>Größe bei Gewinn</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Small win</source>
        <translation>Kleiner Gewinn</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Spin</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spin time (ms)</source>
        <translation>Drehdauer (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Stop</source>
        <comment>how a reel comes to rest</comment>
        <translation>Anhalten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Symbol size</source>
        <translation>Symbolgröße</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Symbols a second</source>
        <translation>Symbole pro Sekunde</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Thickness</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Time per line (ms)</source>
        <translation>Zeit pro Linie (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Titles and amounts</source>
        <translation>Titel und Beträge</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top border</source>
        <translation>Rand oben</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Under the pointer</source>
        <translation>Unter dem Zeiger</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlight</source>
        <translation>Hinterleuchtung</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlight picture</source>
        <translation>Leuchtbild</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlights by row</source>
        <translation>Leuchtbilder je Reihe</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Voucher</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>When disabled</source>
        <translation>Wenn inaktiv</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>When on</source>
        <translation>Wenn aktiv</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>While spinning</source>
        <translation>Beim Drehen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Win delay (ms)</source>
        <translation>Gewinnpause (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Wins</source>
        <translation>Gewinne</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>BIG WIN</source>
        <translation>GROSSER GEWINN</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>EPIC WIN</source>
        <translation>EPISCHER GEWINN</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>MEGA WIN</source>
        <translation>MEGA-GEWINN</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 wurde „%2“ entzogen.</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Changed the shortcut of “%1”.</source>
        <translation>Das Kürzel von „%1“ wurde geändert.</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>No shortcut</source>
        <translation>Kein Kürzel</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Search commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Select a command, click the field and press its new keys.</source>
        <translation>Wählen Sie einen Befehl, klicken Sie ins Feld und drücken Sie die neuen Tasten.</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Type part of a command's name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <location filename="../qml/lobby/arcade_options.cpp"/>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <source>The editor and the player will use this language when they next start.</source>
        <translation>Editor und Player verwenden diese Sprache ab dem nächsten Start.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Animate %1</source>
        <translation>%1 animieren</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Animate a symbol</source>
        <translation>Symbol animieren</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Change a frame</source>
        <translation>Einzelbild ändern</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Cut a frame</source>
        <translation>Einzelbild ausschneiden</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Margin</source>
        <comment>around the frames of a sprite sheet</comment>
        <translation>Rand</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Numbered files…</source>
        <translation>Nummerierte Dateien…</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Open frames</source>
        <translation>Einzelbilder öffnen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Padding</source>
        <comment>between the frames of a sprite sheet</comment>
        <translation>Abstand</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/art/art_drop.cpp"/>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Reading the files</source>
        <translation>Die Dateien werden gelesen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Remove frame</source>
        <translation>Einzelbild entfernen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Sheet, atlas or GIF…</source>
        <translation>Bogen, Atlas oder GIF…</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Slice the sheet</source>
        <translation>Bogen zerschneiden</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>That makes %1 frames, and an animation may have up to %2.</source>
        <translation>Das ergibt %1 Einzelbilder, und eine Animation darf bis zu %2 haben.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>The grid slices the sheet, and skips empty cells. Drag over the sheet to cut a frame by eye.</source>
        <translation>Das Raster zerschneidet den Bogen und überspringt leere Zellen. Ziehen Sie über den Bogen, um ein Einzelbild von Hand auszuschneiden.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>These frames are not on one even sheet, so there is nothing to slice.</source>
        <translation>Diese Einzelbilder liegen nicht auf einem gleichmäßigen Bogen, also gibt es nichts zu zerschneiden.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Time per frame (ms)</source>
        <translation>Zeit pro Einzelbild (ms)</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>A folder of pictures, sounds and fonts</source>
        <translation>Ein Ordner mit Bildern, Tönen und Schriften</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Change a font</source>
        <translation>Schrift ändern</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Import art</source>
        <translation>Grafik importieren</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Replaced with the new art: %1</source>
        <translation>Durch die neue Grafik ersetzt: %1</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>The theme has all of this art already.</source>
        <translation>Das Design hat all diese Grafik schon.</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>There are no pictures, sounds or fonts in there.</source>
        <translation>Darin sind keine Bilder, Töne oder Schriften.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>%1
(missing)</source>
        <translation>%1
(fehlt)</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>%1
(unused)</source>
        <translation>%1
(unbenutzt)</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete a file</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete all unused files</source>
        <translation>Alle unbenutzten Dateien löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete the file from the theme</source>
        <translation>Datei aus dem Design löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete unused files</source>
        <translation>Unbenutzte Dateien löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Files: %1. Unused: %2. Missing: %3.</source>
        <translation>Dateien: %1. Unbenutzt: %2. Fehlend: %3.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>No files yet. Drop pictures, sounds, fonts or a whole folder on the stage.</source>
        <translation>Noch keine Dateien. Ziehen Sie Bilder, Töne, Schriften oder einen ganzen Ordner auf die Bühne.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Relink a file</source>
        <translation>Datei neu verknüpfen</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Relink: use another file in its place</source>
        <translation>Neu verknüpfen: stattdessen eine andere Datei verwenden</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Select the file to replace first.</source>
        <translation>Wählen Sie zuerst die zu ersetzende Datei.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Unused</source>
        <translation>Unbenutzt</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>“%1” cannot carry that: it has no place, or hangs from it.</source>
        <translation>„%1“ kann das nicht tragen: Es hat keinen Platz auf der Bühne oder hängt selbst daran.</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>%1, from %2×</source>
        <translation>%1, ab %2×</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add a win tier</source>
        <translation>Gewinnstufe hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add pictures to the symbol as layers…</source>
        <translation>Dem Symbol Bilder als Ebenen hinzufügen…</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Bring forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete a layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete a win tier</source>
        <translation>Gewinnstufe löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete the tier or layer</source>
        <translation>Stufe oder Ebene löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Reorder layers</source>
        <translation>Ebenen umordnen</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>SUPER WIN</source>
        <translation>SUPERGEWINN</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Send backward</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Win tiers</source>
        <translation>Gewinnstufen</translation>
    </message>
    <message>
        <location filename="../editor/art/colour_field.cpp"/>
        <source>Change a colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <location filename="../editor/art/colour_field.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Choose one of the numbered files…</source>
        <translation>Eine der nummerierten Dateien wählen…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Silent</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>The stage's</source>
        <translation>Wie die Bühne</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Adds a symbol that is named after the file. Put it on the strips afterwards.</source>
        <translation>Fügt ein Symbol hinzu, das nach der Datei benannt ist. Setzen Sie es danach auf die Streifen.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Adds the picture to the stage, beside the reels</source>
        <translation>Setzt das Bild auf die Bühne, neben die Walzen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Files that have a place: %1 of %2. To change one, drag it to a place on the right.</source>
        <translation>Dateien mit einem Platz: %1 von %2. Zum Ändern ziehen Sie eine Datei auf einen Platz rechts.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Find a place</source>
        <translation>Platz suchen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Gives each numbered file, or each frame, a row of its own</source>
        <translation>Gibt jeder nummerierten Datei oder jedem Einzelbild eine eigene Zeile</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Leave it out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>New part</source>
        <translation>Neues Element</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>New symbol</source>
        <translation>Neues Symbol</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Pair</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Take apart</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Trim and even out the symbols</source>
        <translation>Symbole zuschneiden und angleichen</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Uses the selected file for the selected place</source>
        <translation>Verwendet die gewählte Datei für den gewählten Platz</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Only its first frame is shown there.</source>
        <translation>Dort wird nur das erste Einzelbild gezeigt.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Place</source>
        <comment>for a file in a theme</comment>
        <translation>Platz</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Places</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Sounds and fonts</source>
        <translation>Klänge und Schriften</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Used for</source>
        <translation>Verwendet für</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <source>Layout</source>
        <comment>landscape or portrait</comment>
        <translation>Layout</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <source>Screen</source>
        <comment>of the player, to preview</comment>
        <translation>Ansicht</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>%n part(s)</source>
        <translation><numerusform>%n Element</numerusform><numerusform>%n Elemente</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>64 px units</source>
        <translation>64-px-Einheiten</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Places always belong to one layout. Pictures, colours and text are shared, unless this is ticked.</source>
        <translation>Positionen gehören immer zu einem Layout. Bilder, Farben und Text gelten für beide, solange dies nicht angehakt ist.</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Restyle in this layout only</source>
        <translation>Nur in diesem Layout umgestalten</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Scale everything with the stage</source>
        <translation>Alles mit der Bühne skalieren</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Scale with the stage</source>
        <translation>Mit der Bühne skalieren</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>The unit of positions and sizes</source>
        <translation>Die Einheit für Positionen und Größen</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Click to hide</source>
        <translation>Zum Ausblenden klicken</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Click to lock</source>
        <translation>Zum Sperren klicken</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Hidden; click to show</source>
        <translation>Ausgeblendet; zum Einblenden klicken</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Hide or show a layer</source>
        <translation>Ebene aus- oder einblenden</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Lock or unlock a layer</source>
        <translation>Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Locked; click to unlock</source>
        <translation>Gesperrt; zum Entsperren klicken</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Rename a layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Symbol here</source>
        <translation>Symbol hier</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Take a theme from %1</source>
        <translation>Ein Design von %1 übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Takes the look of</source>
        <translation>Sieht aus wie</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>A gap as wide as a symbol</source>
        <translation>Eine Lücke von Symbolbreite</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>A picture of pay lines</source>
        <translation>Ein Bild der Gewinnlinien</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Edit a help page</source>
        <translation>Hilfeseite bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Insert at the cursor</source>
        <translation>An der Schreibmarke einfügen</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Live pay</source>
        <translation>Aktueller Gewinnwert</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Rule %1, %2×</source>
        <translation>Regel %1, %2×</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Start the second column</source>
        <translation>Zweite Spalte beginnen</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Three @cherry pay @pay(0,3)</source>
        <translation>Drei @cherry zahlen @pay(0,3)</translation>
    </message>
    <message>
        <location filename="../editor/art/moment_field.cpp"/>
        <source>Any</source>
        <comment>of a moment's subjects</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <location filename="../editor/art/moment_field.cpp"/>
        <source>Change the moments</source>
        <translation>Momente ändern</translation>
    </message>
    <message>
        <location filename="../editor/art/motion_panel.cpp"/>
        <source>Keep the preview spinning</source>
        <translation>Vorschau ständig drehen</translation>
    </message>
    <message>
        <location filename="../editor/art/motion_panel.cpp"/>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <location filename="../editor/art/property_fields.cpp"/>
        <source>Back to the default</source>
        <translation>Zurück zum Standard</translation>
    </message>
    <message>
        <location filename="../editor/art/property_fields.cpp"/>
        <source>Reset “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <location filename="../editor/art/sheet_view.cpp"/>
        <source>Open a sprite sheet, or numbered files</source>
        <translation>Spritesheet oder nummerierte Dateien öffnen</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Choose a picture to slice.</source>
        <translation>Wählen Sie ein Bild zum Aufteilen.</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Drag the lines. The corners keep their shape, and the rest stretches.</source>
        <translation>Ziehen Sie die Linien. Die Ecken behalten ihre Form, der Rest wird gedehnt.</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Move a nine-slice border</source>
        <translation>Rand der neun Felder verschieben</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Nine-slice borders</source>
        <translation>Ränder der neun Felder</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>%1: intro</source>
        <translation>%1: Intro</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>%1: outro</source>
        <translation>%1: Outro</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>A symbol plays these clips at the moments for which it has none of its own.</source>
        <translation>Ein Symbol spielt diese Clips in den Momenten, für die es keine eigenen hat.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Every feature</source>
        <translation>Jedes Feature</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Every symbol</source>
        <translation>Jedes Symbol</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>In the words, # is the amount won.</source>
        <translation>Im Text steht # für den gewonnenen Betrag.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>In the words, # is the number of spins.</source>
        <translation>Im Text steht # für die Zahl der Spins.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Its place and size are in percent of the symbol's picture.</source>
        <translation>Lage und Größe sind in Prozent des Symbolbilds angegeben.</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 (skin of %2)</source>
        <translation>%1 (Variante von %2)</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 copy</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 skin</source>
        <translation>Variante von %1</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A new theme</source>
        <translation>Ein neues Design</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A skin of this theme</source>
        <translation>Eine Variante dieses Designs</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A theme of %1…</source>
        <translation>Ein Design von %1…</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A theme of another machine…</source>
        <translation>Ein Design eines anderen Automaten…</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Add a skin</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Add a theme</source>
        <translation>Design hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Delete a theme</source>
        <translation>Design löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Delete the theme</source>
        <translation>Das Design löschen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Duplicate a theme</source>
        <translation>Design duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Duplicate the theme</source>
        <translation>Das Design duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Machines (machine.json *.reel)</source>
        <translation>Automaten (machine.json *.reel)</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>New theme</source>
        <translation>Neues Design</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Reading the machine</source>
        <translation>Der Automat wird gelesen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Rename a theme</source>
        <translation>Design umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Skin of</source>
        <translation>Variante von</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Take a theme</source>
        <translation>Design übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Take a theme from</source>
        <translation>Design übernehmen von</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>The machine opens with it</source>
        <translation>Der Automat startet damit</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>no other theme</source>
        <translation>keinem anderen Design</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Balance</source>
        <translation>&amp;Abstimmen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Keep the targets</source>
        <translation>&amp;Ziele speichern</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Stop</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Balance to a target</source>
        <translation>Auf ein Ziel abstimmen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Balancing…</source>
        <translation>Wird abgestimmt…</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Change the targets</source>
        <translation>Ziele ändern</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Looking for other solutions</source>
        <translation>Weitere Lösungen werden gesucht</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Mend the machine's errors first: it has no figures to balance.</source>
        <translation>Beheben Sie zuerst die Fehler des Automaten: Er hat keine Kennzahlen zum Abstimmen.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Set a target, then press Balance. Nothing changes until you apply it.</source>
        <translation>Legen Sie ein Ziel fest und drücken Sie „Abstimmen“. Bis Sie es übernehmen, ändert sich nichts.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Solution %1: %n stop(s) edited</source>
        <translation><numerusform>Lösung %1: %n Position geändert</numerusform><numerusform>Lösung %1: %n Positionen geändert</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Stopped. Nothing was changed.</source>
        <translation>Angehalten. Nichts wurde geändert.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Stores the targets and constraints in the machine, without balancing it</source>
        <translation>Speichert Ziele und Vorgaben im Automaten, ohne ihn abzustimmen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>The machine cannot be balanced: %1</source>
        <translation>Der Automat lässt sich nicht abstimmen: %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>The machine has changed on disk. Close this window and balance it again.</source>
        <translation>Der Automat wurde auf dem Datenträger geändert. Schließen Sie dieses Fenster und stimmen Sie ihn erneut ab.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>There is not enough memory to balance this machine.</source>
        <translation>Der Speicher reicht nicht, um diesen Automaten abzustimmen.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>%n line(s), bet %1</source>
        <translation><numerusform>%n Linie, Einsatz %1</numerusform><numerusform>%n Linien, Einsatz %1</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bet %1</source>
        <translation>Einsatz %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>RTP after</source>
        <translation>RTP nachher</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>RTP before</source>
        <translation>RTP vorher</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The RTP is simulated: %1 ± %2 points (95% interval).</source>
        <translation>Der RTP ist simuliert: %1 ± %2 Punkte (95-%-Intervall).</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The interval is not reliable: a prize may be too rare for the sample to measure.</source>
        <translation>Das Intervall ist nicht verlässlich: Ein Preis ist vielleicht zu selten, als dass die Stichprobe ihn erfassen könnte.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The machine already meets the target</source>
        <translation>Der Automat erfüllt das Ziel bereits</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target cannot be met</source>
        <translation>Das Ziel ist nicht erreichbar</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target is met</source>
        <translation>Das Ziel ist erreicht</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target is met by editing %n stop(s)</source>
        <translation><numerusform>Das Ziel wird mit %n geänderten Position erreicht</numerusform><numerusform>Das Ziel wird mit %n geänderten Positionen erreicht</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Type a target beside any figure, or empty it to let the figure go.</source>
        <translation>Tippen Sie neben eine Kennzahl ein Ziel, oder leeren Sie es, um sie freizugeben.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Warning: %1.</source>
        <translation>Warnung: %1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Warning: the machine returns 100% or more at %1 of its %2 buttons.</source>
        <translation>Warnung: Der Automat zahlt bei %1 seiner %2 Tasten 100 % oder mehr zurück.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>&amp;Build</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>A count is a whole number from 0 to %L1.</source>
        <translation>Eine Anzahl ist eine ganze Zahl von 0 bis %L1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build strips</source>
        <translation>Streifen erstellen</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build strips from counts</source>
        <translation>Streifen aus Anzahlen erstellen</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build the strips of %1 from counts</source>
        <translation>Die Streifen von %1 aus Anzahlen erstellen</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Building strips</source>
        <translation>Streifen werden erstellt</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Stops of each symbol</source>
        <translation>Positionen je Symbol</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>That block does not fit from this cell on.</source>
        <translation>Dieser Block passt ab dieser Zelle nicht.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>The machine has changed on disk, or this spin has the wrong number of reels.</source>
        <translation>Der Automat wurde auf dem Datenträger geändert, oder dieser Spin hat die falsche Zahl von Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>The strips were built, but %1.</source>
        <translation>Die Streifen wurden erstellt, aber %1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Type the counts, or paste a block of them from a spreadsheet. Each symbol is spread out along its strip, and every stop gets the weight 1.</source>
        <translation>Geben Sie die Anzahlen ein oder fügen Sie einen Block aus einer Tabelle ein. Jedes Symbol wird über seinen Streifen verteilt, und jede Position erhält das Gewicht 1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source> or more stops</source>
        <translation> oder mehr Positionen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>1 lets scatters touch; the height of a reel lets it show only one</source>
        <translation>Bei 1 dürfen sich Scatter berühren; bei der Höhe einer Walze zeigt sie nur einen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>A mode whose RTP has a target gets the cost that meets it</source>
        <translation>Ein Modus mit einem RTP-Ziel erhält die Kosten, die es erreichen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>A strip without weights gets them only if nothing else meets the target</source>
        <translation>Ein Streifen ohne Gewichte erhält nur dann welche, wenn das Ziel anders nicht erreichbar ist</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>As it is</source>
        <translation>Wie sie ist</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>As they are</source>
        <translation>Wie sie sind</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Constraints</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Constraints (*.json)</source>
        <translation>Vorgaben (*.json)</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Costs of modes</source>
        <translation>Kosten der Modi</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Fewest stops</source>
        <translation>Wenigste Positionen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>How many stand together: 3, or 2-4. 1 keeps them apart</source>
        <translation>Wie viele beieinanderstehen: 3 oder 2-4. 1 hält sie getrennt</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Its stops are not added, removed, swapped or reweighted</source>
        <translation>Seine Positionen werden nicht ergänzt, entfernt, getauscht oder neu gewichtet</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Load constraints</source>
        <translation>Vorgaben laden</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Lock reel %1</source>
        <translation>Walze %1 sperren</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locked reels</source>
        <translation>Gesperrte Walzen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locks the reel in every spin</source>
        <translation>Sperrt die Walze in jedem Spin</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locks the strip of this spin alone</source>
        <translation>Sperrt nur den Streifen dieses Spins</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>May also tune</source>
        <translation>Auch anpassen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Most stops</source>
        <translation>Meiste Positionen</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Save constraints</source>
        <translation>Vorgaben speichern</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Scatters apart</source>
        <translation>Scatter-Abstand</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Stacks of</source>
        <translation>Stapel von</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Strip length</source>
        <translation>Streifenlänge</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>The file that the balance command takes as --constraints</source>
        <translation>Die Datei, die der Befehl balance als --constraints annimmt</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>The same seed gives the same strips; try another for other strips</source>
        <translation>Derselbe Startwert ergibt dieselben Streifen; ein anderer ergibt andere</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Their weights may change along with the strips</source>
        <translation>Ihre Gewichte dürfen sich mit den Streifen ändern</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variants</source>
        <translation>Spinvarianten</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Weights may change</source>
        <translation>Gewichte dürfen sich ändern</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Wheels</source>
        <translation>Räder</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/page_painter.cpp"/>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>Nearest</source>
        <translation>Am nächsten</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>Only balancing by strips aims at this</source>
        <translation>Darauf zielt nur das Abstimmen über die Streifen</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source> of the stake</source>
        <translation> des Gesamteinsatzes</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>%n line(s)</source>
        <translation><numerusform>%n Linie</numerusform><numerusform>%n Linien</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Adds a row for these odds to the figures</source>
        <translation>Fügt den Kennzahlen eine Zeile für diese Häufigkeit hinzu</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>At the button</source>
        <translation>Bei der Taste</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Balances the strips as you drag</source>
        <translation>Stimmt die Streifen beim Ziehen ab</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Edits as few stops as it can, to within 0.01 points. The pays stay as they are.</source>
        <translation>Ändert so wenige Positionen wie möglich, auf 0,01 Punkte genau. Die Gewinnwerte bleiben.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Multiplies every win and prize alike, to within 0.1 points. The odds stay as they are.</source>
        <translation>Multipliziert alle Gewinne und Preise gleich, auf 0,1 Punkte genau. Die Chancen bleiben.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Odds of a win of</source>
        <translation>Häufigkeit von</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Pays in steps of</source>
        <translation>Gewinnwert-Schritt</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Picks whole pays in their old order, to within 0.1 points. The odds stay as they are.</source>
        <translation>Wählt ganze Gewinnwerte in ihrer alten Rangfolge, auf 0,1 Punkte genau. Die Chancen bleiben.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The pay scale</source>
        <translation>Gewinnfaktor</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The pays</source>
        <translation>Gewinnwerte</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>This machine takes too long to be balanced as you drag</source>
        <translation>Dieser Automat braucht zu lange, um beim Ziehen abgestimmt zu werden</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Whole numbers</source>
        <translation>Ganze Zahlen</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>× or more</source>
        <translation>× oder mehr</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>REPLAY</source>
        <translation>WIEDERHOLUNG</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>REPLAY: %1</source>
        <translation>WIEDERHOLUNG: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>That round cannot be played on the machine as it now is: %1</source>
        <translation>Diese Runde lässt sich am jetzigen Automaten nicht spielen: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The round could not be logged: %1</source>
        <translation>Die Runde ließ sich nicht protokollieren: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The tour has shown all %1.</source>
        <translation>Der Rundgang hat alle %1 gezeigt.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The tour was stopped.</source>
        <translation>Der Rundgang wurde angehalten.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>forced</source>
        <translation>erzwungen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>A queued spin no longer fits the machine: clear the queue.</source>
        <translation>Ein eingereihter Spin passt nicht mehr zum Automaten: Leeren Sie die Warteschlange.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Clear the queue</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Draws and the seed are whole numbers from 0.</source>
        <translation>Ziehungen und Startwert sind ganze Zahlen ab 0.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Draws: %1</source>
        <translation>Ziehungen: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Feature draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>For all that is not forced. With no stops, a seed from the log plays its round again.</source>
        <translation>Für alles, was nicht erzwungen ist. Ohne Positionen spielt ein Startwert aus dem Protokoll seine Runde erneut.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Force the next spin</source>
        <translation>Nächsten Spin erzwingen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Nothing is queued. Queued stops go to the next spins, free ones too.</source>
        <translation>Nichts ist eingereiht. Eingereihte Positionen gelten für die nächsten Spins, auch für Freispiele.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Stops</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>The reels stop by chance.</source>
        <translation>Die Walzen halten zufällig.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Type a stop for each reel, such as 3,0,7.</source>
        <translation>Geben Sie für jede Walze eine Position ein, etwa 3,0,7.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>What wheels, shuffles and bonuses draw next, as numbers from 0. “Why this pay?” lists a round's draws.</source>
        <translation>Was Räder, Mischvorgänge und Boni als Nächstes ziehen, als Zahlen ab 0. „Warum dieser Gewinn?“ nennt die Ziehungen einer Runde.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>a new one</source>
        <translation>ein neuer</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <source>by chance</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A losing spin</source>
        <translation>Einen Spin ohne Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A whole round of at least…</source>
        <translation>Eine ganze Runde mit mindestens…</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A win of at least…</source>
        <translation>Einen Gewinn von mindestens…</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>At least %1×</source>
        <translation>Mindestens %1×</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Begin with the stops below</source>
        <translation>Mit den Positionen unten beginnen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Find and play</source>
        <translation>Suchen und spielen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Force by name</source>
        <translation>Nach Namen erzwingen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found, as a whole round.</source>
        <translation>Gefunden, als ganze Runde.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found, at stops %1.</source>
        <translation>Gefunden, bei den Positionen %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found: a round that pays %1.</source>
        <translation>Gefunden: eine Runde, die %1 zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>It searches at the preview's bet and lines.</source>
        <translation>Gesucht wird mit Einsatz und Linien der Vorschau.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>No such round came up in the time allowed.</source>
        <translation>In der verfügbaren Zeit kam keine solche Runde.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>None was found in the time allowed, though there may be one.</source>
        <translation>In der erlaubten Zeit wurde keine gefunden, es kann aber eine geben.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>None was found in the time allowed, though there may be one. The best seen pays %1.</source>
        <translation>In der erlaubten Zeit wurde nichts gefunden, obwohl es etwas geben kann. Der beste Fund zahlt %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Planning the tour</source>
        <translation>Der Rundgang wird geplant</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Play a round with these</source>
        <translation>Eine Runde damit spielen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Show me</source>
        <translation>Zeig mir</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Stop the tour</source>
        <translation>Rundgang anhalten</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The best found in the time allowed pays %1. There may be a larger one.</source>
        <translation>Der beste Fund in der erlaubten Zeit zahlt %1. Es kann einen größeren geben.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The top win</source>
        <translation>Den Höchstgewinn</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The tour leaves out what was not found: %1</source>
        <translation>Der Rundgang lässt aus, was nicht gefunden wurde: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>There is none: no round gives that at this bet.</source>
        <translation>Es gibt keine: Bei diesem Einsatz ergibt das keine Runde.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>There is none: no stops give that at this bet.</source>
        <translation>Das gibt es nicht: Keine Positionen ergeben das bei diesem Einsatz.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Times the stake</source>
        <translation>Mal Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Tour them all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Type an amount of credits, with at most two decimals.</source>
        <translation>Geben Sie einen Betrag in Credits mit höchstens zwei Nachkommastellen ein.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Type how many times the stake the round must win.</source>
        <translation>Geben Sie ein, das Wievielfache des Gesamteinsatzes die Runde gewinnen muss.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Without a mode</source>
        <translation>Ohne Modus</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Clear the log</source>
        <translation>Protokoll leeren</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Copy a round on the player's Recall screen first. %1</source>
        <translation>Kopieren Sie zuerst eine Runde im Rückblick des Players. %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Copy the round</source>
        <translation>Runde kopieren</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Every round of the preview is logged here. Click one to play it again.</source>
        <translation>Jede Runde der Vorschau wird hier protokolliert. Ein Klick spielt sie erneut.</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Export the log</source>
        <translation>Protokoll exportieren</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Export the log as CSV…</source>
        <translation>Protokoll als CSV exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Paste and play a copied round</source>
        <translation>Kopierte Runde einfügen und spielen</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Play a round in the preview first, and then save it.</source>
        <translation>Spielen Sie zuerst eine Runde in der Vorschau und speichern Sie sie dann.</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Save as a scenario</source>
        <translation>Als Szenario speichern</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Save the round as a scenario…</source>
        <translation>Runde als Szenario speichern…</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>The round was not saved: %1</source>
        <translation>Die Runde wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>spin-log</source>
        <translation>spin-protokoll</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1: pays %2 and starts %3.</source>
        <translation>%1: zahlt %2 und startet %3.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1: pays %2.</source>
        <translation>%1: zahlt %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>A paid spin</source>
        <translation>Ein bezahlter Spin</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>In a paid spin, %1.</source>
        <translation>In einem bezahlten Spin: %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>In a spin of %1, %2.</source>
        <translation>In einem Spin von %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>Spin %1 of %2 in %3</source>
        <translation>Spin %1 von %2 in %3</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>That is before the cap.</source>
        <translation>Das gilt vor der Gewinngrenze.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>What these stops pay depends on draws that are not yet made.</source>
        <translation>Was diese Positionen zahlen, hängt von noch offenen Ziehungen ab.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>Which spin takes these depends on draws that are not yet made.</source>
        <translation>Welcher Spin diese erhält, hängt von noch offenen Ziehungen ab.</translation>
    </message>
    <message>
        <location filename="../editor/bench/reel_dial.cpp"/>
        <source>Drag a reel, or use the wheel or the arrow keys</source>
        <translation>Ziehen Sie eine Walze oder nutzen Sie Mausrad oder Pfeiltasten</translation>
    </message>
    <message>
        <location filename="../editor/bench/reel_dial.cpp"/>
        <source>The reels of the forced spin</source>
        <translation>Die Walzen des erzwungenen Spins</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Accept a scenario's pay</source>
        <translation>Gewinn eines Szenarios übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Accept what it now pays</source>
        <translation>Jetzigen Gewinn übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>All pay as they did, but the maths are not as they were recorded.</source>
        <translation>Alle zahlen wie zuvor, aber die Mathematik ist nicht mehr die aufgezeichnete.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>All pay as they did.</source>
        <translation>Alle zahlen wie zuvor.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Changed since recording:</source>
        <translation>Seit der Aufzeichnung geändert:</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Changed: %1 of %2.</source>
        <translation>Geändert: %1 von %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Delete a scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Delete the scenario</source>
        <translation>Das Szenario löschen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Left out: %1 (%2).</source>
        <translation>Ausgelassen: %1 (%2).</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Not covered:</source>
        <translation>Nicht abgedeckt:</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Paid</source>
        <translation>Zahlte</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Pays now</source>
        <translation>Zahlt jetzt</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Play the scenario</source>
        <translation>Szenario spielen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record scenarios</source>
        <translation>Szenarien aufzeichnen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record them all</source>
        <translation>Alle aufzeichnen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record them all, or save a round from the log. “reelwright test” then fails if the maths change.</source>
        <translation>Zeichnen Sie alle auf oder speichern Sie eine Runde aus dem Protokoll. „reelwright test“ schlägt dann fehl, wenn sich die Mathematik ändert.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Recorded %n scenario(s).</source>
        <translation><numerusform>%n Szenario aufgezeichnet.</numerusform><numerusform>%n Szenarien aufgezeichnet.</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Recording</source>
        <translation>Aufzeichnung läuft</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Rename a scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Saves a scenario for every pay, feature, retrigger, full screen and cap, and pins each edition's figures. Your own scenarios stay.</source>
        <translation>Speichert ein Szenario für jeden Gewinnwert, jedes Feature, jede erneute Auslösung, jedes Vollbild und die Obergrenze und hält die Kennzahlen jeder Edition fest. Ihre eigenen Szenarien bleiben.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>The machine changed meanwhile, so nothing was recorded.</source>
        <translation>Der Automat hat sich inzwischen geändert, daher wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>What has changed, and what is not covered</source>
        <translation>Was sich geändert hat und was nicht abgedeckt ist</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>the same</source>
        <translation>dasselbe</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>Spin the preview, and its pay is explained here.</source>
        <translation>Drehen Sie die Vorschau, dann wird ihr Gewinn hier erklärt.</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>The rest is left out</source>
        <translation>Der Rest ist ausgelassen</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>The whole round</source>
        <translation>Die ganze Runde</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>When it was recorded, it paid</source>
        <translation>Bei der Aufzeichnung zahlte sie</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add an option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>Chosen by</source>
        <translation>Es wählt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>Empty a cell to remove its option.</source>
        <translation>Leeren Sie eine Zelle, um ihre Option zu entfernen.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>chance</source>
        <translation>der Zufall</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>the player</source>
        <translation>der Spieler</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Chance a cell</source>
        <translation>Chance je Zelle</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Each held symbol draws one of these values. Type in the last row to add one; empty a cell to remove one.</source>
        <translation>Jedes gehaltene Symbol zieht einen dieser Werte. Tippen Sie in die letzte Zeile, um einen hinzuzufügen; leeren Sie eine Zelle, um einen zu entfernen.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Full window pays</source>
        <translation>Volles Fenster zahlt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Respins</source>
        <translation>Respins</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>That an empty cell lands a symbol in one respin, from 0 to 1</source>
        <translation>Dass in einer leeren Zelle bei einem Respin ein Symbol landet, von 0 bis 1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize</source>
        <translation>Preis</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <source>Share for the pot</source>
        <translation>Anteil für den Topf</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <source>With a share of 0.01, a hundredth of every round's price goes into a pot, which is paid on top of the prize.</source>
        <translation>Bei einem Anteil von 0,01 geht ein Hundertstel der Kosten jeder Runde in einen Topf, der zusätzlich zum Preis gezahlt wird.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>A safe cell pays</source>
        <translation>Sichere Zelle zahlt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Clearing pays</source>
        <translation>Räumen zahlt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Skill matters here. The machine's RTP is that of a logical solver, which guesses only when it is stuck.</source>
        <translation>Hier zählt Können. Der RTP des Automaten ist der eines logischen Lösers, der nur rät, wenn er nicht weiterkommt.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>Picks</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>The box holds</source>
        <translation>Die Kiste enthält</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>Type a prize, or “end”, in the last row to add a box; empty a cell to remove one.</source>
        <translation>Tippen Sie einen Preis oder „Ende“ in die letzte Zeile, um eine Kiste hinzuzufügen; leeren Sie eine Zelle, um eine zu entfernen.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>until a box ends it</source>
        <translation>bis eine Kiste es beendet</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>(the next action)</source>
        <translation>(nächste Aktion)</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add a value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add an action. They run from the top, and a state that goes nowhere ends the round.</source>
        <translation>Fügen Sie eine Aktion hinzu. Aktionen laufen von oben nach unten, und ein Zustand, der nirgendwohin führt, beendet die Runde.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Each option’s label, where it goes, and when it is offered</source>
        <translation>Beschriftung, Ziel und Bedingung jeder Option</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Expressions have + − * / %, == != &lt; &lt;= &gt; &gt;=, and, or, not, min, max, floor, abs and if(condition, a, b). Besides the variables they can read bet, stake, lines, count and prize.</source>
        <translation>Ausdrücke kennen + − * / %, == != &lt; &lt;= &gt; &gt;=, and, or, not, min, max, floor, abs und if(Bedingung, a, b). Neben den Variablen können sie bet, stake, lines, count und prize lesen.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Goes to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>It shows</source>
        <translation>Sie zeigt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Offered if</source>
        <translation>Angeboten, wenn</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Remove the option</source>
        <translation>Option entfernen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Remove the value</source>
        <translation>Wert entfernen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Values and their weights</source>
        <translation>Werte und ihre Gewichte</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>the pips, the card, or 0 for tails</source>
        <translation>die Augen, die Karte oder 0 für Zahl</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>{rolls} puts in a number, and {$prize} what awarding it would pay.</source>
        <translation>{rolls} setzt eine Zahl ein, {$prize} das, was ihre Gutschrift zahlen würde.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Add action</source>
        <translation>Neue Aktion</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Delete the action</source>
        <translation>Aktion löschen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Duplicate the action</source>
        <translation>Aktion duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Move the action down</source>
        <translation>Aktion nach unten</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Move the action up</source>
        <translation>Aktion nach oben</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Awarded %1</source>
        <translation>%1 gutgeschrieben</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Chose “%1”</source>
        <translation>„%1“ gewählt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>In %1. Choose as the player would:</source>
        <translation>In %1. Wählen Sie wie der Spieler:</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>In %1. Next: %2</source>
        <translation>In %1. Als Nächstes: %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>It can go on once the mistakes are put right.</source>
        <translation>Es geht weiter, sobald die Fehler behoben sind.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Passed over: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Said “%1”</source>
        <translation>„%1“ gesagt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Step or run to try the script. While it is paused you can change the variables, and the script too.</source>
        <translation>Probieren Sie das Skript mit „Schritt“ oder „Ausführen“ aus. Während es pausiert, können Sie die Variablen und auch das Skript ändern.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>The variables</source>
        <translation>Die Variablen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Win: %1</source>
        <translation>Gewinn: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Award</source>
        <translation>Gutschreiben</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Award %1</source>
        <translation>%1 gutschreiben</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Draw %1 from %2</source>
        <translation>%1 aus %2 ziehen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Draw by weight</source>
        <translation>Nach Gewicht ziehen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>End the round</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Go to %1</source>
        <translation>Weiter zu %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Go to a state</source>
        <translation>Zu einem Zustand gehen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>If %1:  %2</source>
        <translation>Wenn %1:  %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Offer %1</source>
        <translation>%1 anbieten</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Offer a menu</source>
        <translation>Menü anbieten</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Play a sound</source>
        <translation>Ton abspielen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Play the sound “%1”</source>
        <translation>Ton „%1“ abspielen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Say “%1”</source>
        <translation>„%1“ sagen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show an animation</source>
        <translation>Animation zeigen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show text</source>
        <translation>Text zeigen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show the animation “%1”</source>
        <translation>Animation „%1“ zeigen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>A first value can use the variables above it, and bet, stake, lines and count. Renaming a variable renames it everywhere.</source>
        <translation>Ein Anfangswert kann die Variablen darüber sowie bet, stake, lines und count verwenden. Eine umbenannte Variable wird überall umbenannt.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Actions of</source>
        <translation>Aktionen von</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a meter</source>
        <translation>Zähler hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a square</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>After every state</source>
        <translation>Nach jedem Zustand</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Before every state</source>
        <translation>Vor jedem Zustand</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Drawn as</source>
        <translation>Gezeichnet als</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Each square has a label and a prize. “prize” reads that of the pawn’s square; an action must award it.</source>
        <translation>Jedes Feld hat eine Beschriftung und einen Preis. „prize“ liest den des Feldes der Figur; eine Aktion muss ihn gutschreiben.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>First value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meter label</source>
        <translation>Beschriftung des Zählers</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meter text</source>
        <translation>Text des Zählers</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Names and first values</source>
        <translation>Namen und Anfangswerte</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Pawn at</source>
        <translation>Figur auf</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the meter</source>
        <translation>Zähler entfernen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the square</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the variable</source>
        <translation>Variable entfernen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Square label</source>
        <translation>Beschriftung des Feldes</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Square prize</source>
        <translation>Preis des Feldes</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>State name</source>
        <translation>Zustandsname</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Variable name</source>
        <translation>Variablenname</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>no track</source>
        <translation>keine Bahn</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>shows its prize</source>
        <translation>zeigt seinen Preis</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>{variable} or {$amount}</source>
        <translation>{Variable} oder {$Betrag}</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>%1: %2 credits (%3).</source>
        <translation>%1: %2 Credits (%3).</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Add a state</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Add state</source>
        <translation>Neuer Zustand</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Delete state</source>
        <translation>Zustand löschen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Go to the mistake</source>
        <translation>Zum Fehler</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>One play wins %1 credits on average (%2).</source>
        <translation>Ein Spiel gewinnt im Mittel %1 Credits (%2).</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Script: %1</source>
        <translation>Skript: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>The machine returns %1.</source>
        <translation>Der Automat zahlt %1 zurück.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Working out its figures…</source>
        <translation>Die Kennzahlen werden berechnet…</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>The states</source>
        <translation>Die Zustände</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Edit and debug the script…</source>
        <translation>Skript bearbeiten und testen…</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: board trail</source>
        <translation>Skript: Brettspiel</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: double or nothing</source>
        <translation>Skript: Doppelt oder nichts</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: take it or go on</source>
        <translation>Skript: Nehmen oder weiter</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/wheel_editor.cpp"/>
        <source>Type in the last row to add a wedge; empty a cell to remove one.</source>
        <translation>Tippen Sie in die letzte Zeile, um ein Segment hinzuzufügen; leeren Sie eine Zelle, um eines zu entfernen.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas.cpp"/>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Nudge</source>
        <translation>Fein verschieben</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Turn</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Add a panel</source>
        <translation>Fläche hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add an emitter</source>
        <translation>Emitter hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Add text</source>
        <translation>Text hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Lay out afresh</source>
        <translation>Neu anordnen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Only pictures, text and emitters can be copied: the machine has just one of each other part.</source>
        <translation>Nur Bilder, Texte und Emitter lassen sich kopieren: Jedes andere Element hat der Automat nur einmal.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>The machine's own parts are hidden, not deleted. Show them again in Layers.</source>
        <translation>Die eigenen Elemente des Automaten werden ausgeblendet, nicht gelöscht. Unter „Ebenen“ blenden Sie sie wieder ein.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Ungroup</source>
        <translation>Gruppierung aufheben</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Phone, on its side</source>
        <translation>Telefon, quer</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Phone, upright</source>
        <translation>Telefon, hochkant</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Tablet, on its side</source>
        <translation>Tablet, quer</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Tablet, upright</source>
        <translation>Tablet, hochkant</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>The layout to arrange, or a shape of window to see it in</source>
        <translation>Das Layout zum Anordnen oder eine Fensterform zum Ansehen</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Wide screen</source>
        <translation>Breitbild</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%1 of the whole return</source>
        <translation>%1 der gesamten Quote</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%1–%2×</source>
        <translation>%1–%2×</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%n line(s) × %1</source>
        <translation><numerusform>%n Linie × %1</numerusform><numerusform>%n Linien × %1</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>At %1; the figures marked ≈ are first estimates</source>
        <translation>Bei %1; die mit ≈ markierten Zahlen sind erste Schätzungen</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>At %1; the figures marked ≈ are simulated</source>
        <translation>Bei %1; mit ≈ markierte Werte sind simuliert</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Chance of each win, in stakes</source>
        <translation>Chance jedes Gewinns, in Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Chance: %1 (%2)</source>
        <translation>Chance: %1 (%2)</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1</source>
        <translation>Exakt, bei %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>From %1×</source>
        <translation>Ab %1×</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>It returns 100% or more</source>
        <translation>Zahlt 100 % oder mehr zurück</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>No win</source>
        <translation>Kein Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP by button</source>
        <translation>RTP nach Taste</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP by symbol and feature</source>
        <translation>RTP nach Symbol und Feature</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP from each win</source>
        <translation>RTP aus jedem Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP: %1</source>
        <translation>RTP: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Starts: %1</source>
        <translation>Startet: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>The RTP is not known</source>
        <translation>Der RTP ist unbekannt</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>The other figures are for this button</source>
        <translation>Die übrigen Kennzahlen gelten für diese Taste</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Under %1×</source>
        <translation>Unter %1×</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>too rare</source>
        <translation>zu selten</translation>
    </message>
    <message>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Mode “%1”</source>
        <translation>Modus „%1“</translation>
    </message>
    <message>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <source>The jackpots' pots are left out.</source>
        <translation>Die Töpfe der Jackpots sind nicht enthalten.</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>%1: %2 plays a round</source>
        <translation>%1: %2 Spiele je Runde</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>%1: %2, for %3 plays</source>
        <translation>%1: %2, für %3 Spiele</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>Each box gives the RTP of its own pays, at %1. Plays are counted before any limit.</source>
        <translation>Jeder Kasten nennt den RTP seiner eigenen Gewinne, bei %1. Spiele werden vor jeder Begrenzung gezählt.</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>What starts what, and what it returns</source>
        <translation>Was was startet und was es zurückzahlt</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>Mend the errors first.</source>
        <translation>Beheben Sie zuerst die Fehler.</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <source>Playing…</source>
        <translation>Wird gespielt…</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <source>The machine has changed since this was simulated.</source>
        <translation>Der Automat hat sich seit dieser Simulation geändert.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>25–75%</source>
        <translation>25–75 %</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>5–95%</source>
        <translation>5–95 %</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
Median: ≈%1
25–75%: ≈%2 to %3
5–95%: ≈%4 to %5</source>
        <translation><numerusform>Nach %Ln Runde
Median: ≈%1
25–75 %: ≈%2 bis %3
5–95 %: ≈%4 bis %5</numerusform><numerusform>Nach %Ln Runden
Median: ≈%1
25–75 %: ≈%2 bis %3
5–95 %: ≈%4 bis %5</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
≈%1 can play on</source>
        <translation><numerusform>Nach %Ln Runde
≈%1 können weiterspielen</numerusform><numerusform>Nach %Ln Runden
≈%1 können weiterspielen</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Balance after so many rounds</source>
        <translation>Guthaben nach so vielen Runden</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Bankroll</source>
        <translation>Budget</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Leaves ahead</source>
        <translation>Geht im Plus</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Leaves with</source>
        <translation>Geht mit</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Percentiles of the balance, round by round</source>
        <translation>Perzentile des Guthabens, Runde für Runde</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Players who can still pay the stake</source>
        <translation>Spieler, die den Gesamteinsatz noch zahlen können</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Rounds lasted</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Runs out</source>
        <translation>Geht pleite</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Simulate sessions</source>
        <translation>Sitzungen simulieren</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Simulated: %1 players with %2, staking %3</source>
        <translation>Simuliert: %1 Spieler mit %2, Gesamteinsatz %3</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The balance that half the players end at or below, and the mean</source>
        <translation>Das Guthaben, mit dem die Hälfte der Spieler höchstens endet, und der Mittelwert</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The bankroll must be a number of credits up to %1, in whole hundredths.</source>
        <translation>Das Budget muss eine Zahl von Credits bis %1 sein, in ganzen Hundertsteln.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The chance of ending unable to pay the stake, with its 95% margin in points</source>
        <translation>Die Chance, am Ende den Gesamteinsatz nicht zahlen zu können, mit ihrer 95-%-Spanne in Punkten</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The chance of ending with more than the bankroll, with its 95% margin in points</source>
        <translation>Die Chance, mit mehr als dem Budget zu enden, mit ihrer 95-%-Spanne in Punkten</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The rounds must be a whole number from 1 to %1.</source>
        <translation>Die Runden müssen eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The rounds that half the players reach, and the mean</source>
        <translation>Die Runden, die die Hälfte der Spieler erreicht, und der Mittelwert</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The share of players who can still play</source>
        <translation>Der Anteil der Spieler, die noch spielen können</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Thousands of players each bring this bankroll, and play until the rounds are over or they cannot pay the stake. The lines are those chosen in Figures.</source>
        <translation>Tausende Spieler bringen je dieses Budget mit und spielen, bis die Runden um sind oder sie den Gesamteinsatz nicht mehr zahlen können. Es gelten die unter „Kennzahlen“ gewählten Linien.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>median %1+, mean ≈%2</source>
        <translation>Median %1+, Mittel ≈%2</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>median ≈%1, mean ≈%2</source>
        <translation>Median ≈%1, Mittel ≈%2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>%1, exact</source>
        <translation>%1, exakt</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>After %Ln round(s)</source>
        <translation><numerusform>Nach %Ln Runde</numerusform><numerusform>Nach %Ln Runden</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected, 95%</source>
        <translation>Erwartet, 95 %</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected: %1 to %2</source>
        <translation>Erwartet: %1 bis %2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Play %1 rounds</source>
        <translation>%1 Runden spielen</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Plays whole rounds at the button chosen in Figures, and sets what they return beside the RTP. Each click plays different ones.</source>
        <translation>Spielt ganze Runden mit der unter „Kennzahlen“ gewählten Taste und stellt ihre Quote neben den RTP. Jeder Klick spielt andere.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Return</source>
        <translation>Quote</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Return so far</source>
        <translation>Bisherige Quote</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Return: %1</source>
        <translation>Quote: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Simulated at %1, from seed %2</source>
        <translation>Simuliert bei %1, mit Startwert %2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The expected range is not reliable: these rounds are too few for this machine's rare, large wins.</source>
        <translation>Der erwartete Bereich ist nicht verlässlich: Für die seltenen, großen Gewinne dieses Automaten sind es zu wenige Runden.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The return so far, round by round</source>
        <translation>Die bisherige Quote, Runde für Runde</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The stake is too large to add up over so many rounds.</source>
        <translation>Der Gesamteinsatz ist zu groß, um ihn über so viele Runden zu summieren.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The stakes of all the rounds</source>
        <translation>Die Gesamteinsätze aller Runden</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The wins of all the rounds, features included</source>
        <translation>Die Gewinne aller Runden, mit Features</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total won</source>
        <translation>Gesamtgewinn</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total won divided by total bet</source>
        <translation>Gesamtgewinn geteilt durch Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>What the return comes to in the long run</source>
        <translation>Worauf die Quote auf lange Sicht hinausläuft</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Where the return of so many rounds falls about 95 times in 100</source>
        <translation>Wo die Quote so vieler Runden in etwa 95 von 100 Fällen liegt</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>≈%1, simulated</source>
        <translation>≈%1, simuliert</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>Mend the errors to see the figures.</source>
        <translation>Beheben Sie die Fehler, um die Kennzahlen zu sehen.</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>There is not enough memory for these figures.</source>
        <translation>Der Speicher reicht für diese Kennzahlen nicht.</translation>
    </message>
    <message>
        <location filename="../editor/document/document.cpp"/>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
        <location filename="../editor/document/document.cpp"/>
        <source>This theme has one layout only. With nothing selected, the Inspector can turn the other on.</source>
        <translation>Dieses Design hat nur ein Layout. Wenn nichts ausgewählt ist, lässt sich das andere im Inspektor einschalten.</translation>
    </message>
    <message>
        <location filename="../editor/document/recovery.cpp"/>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen; speichern Sie Ihre Arbeit selbst. %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>%1, or another machine…</source>
        <translation>%1 oder anderer Automat…</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>%n key(s) differ. Select one to see its effect alone.</source>
        <translation><numerusform>%n Schlüssel unterscheidet sich.</numerusform><numerusform>%n Schlüssel unterscheiden sich. Wählen Sie einen, um nur seine Wirkung zu sehen.</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Another machine…</source>
        <translation>Anderer Automat…</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/editions/edition_box.cpp"/>
        <source>Edition: %1</source>
        <translation>Edition: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Machines (*.json *.reel)</source>
        <translation>Automaten (*.json *.reel)</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>No key differs.</source>
        <translation>Kein Schlüssel unterscheidet sich.</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>RTP, alone</source>
        <translation>RTP, allein</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>That key alone</source>
        <translation>Nur dieser Schlüssel</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>The last save</source>
        <translation>Zuletzt gespeichert</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>There are no figures to compare: %1</source>
        <translation>Es gibt keine Kennzahlen zum Vergleichen: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Working out the figures…</source>
        <translation>Kennzahlen werden berechnet…</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_box.cpp"/>
        <source>The edition that the panels edit and the preview plays</source>
        <translation>Die Edition, die bearbeitet und in der Vorschau gespielt wird</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>Own maths</source>
        <translation>Grundfassung</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>faulty, so left as it is: %1</source>
        <translation>fehlerhaft und daher unverändert: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>it has no target RTP, so it is left as it is</source>
        <translation>ohne Ziel-RTP und daher unverändert</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>left as it is. %1</source>
        <translation>unverändert. %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>on its targets, at %1</source>
        <translation>Ziele erreicht, bei %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Add an edition</source>
        <translation>Edition hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>An edition is another RTP version of this machine. It shares all that it does not change. Add one, type its target RTP, and press Rebalance all.</source>
        <translation>Eine Edition ist eine weitere RTP-Fassung dieses Automaten. Sie teilt alles, was sie nicht ändert. Fügen Sie eine hinzu, geben Sie ihren Ziel-RTP ein und drücken Sie „Alle neu abstimmen“.</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Balancing every edition</source>
        <translation>Alle Editionen werden abgestimmt</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Click an edition to edit and play it. Changes to the machine's own maths reach every edition that has not changed the same key.</source>
        <translation>Klicken Sie auf eine Edition, um sie zu bearbeiten und zu spielen. Änderungen an der Grundfassung erreichen jede Edition, die denselben Schlüssel nicht geändert hat.</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Delete an edition</source>
        <translation>Edition löschen</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Rebalance all</source>
        <translation>Alle neu abstimmen</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Rename an edition</source>
        <translation>Edition umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Set a target RTP</source>
        <translation>Ziel-RTP festlegen</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Target RTP</source>
        <translation>Ziel-RTP</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Type the RTP that Rebalance all should reach</source>
        <translation>Geben Sie den RTP ein, den „Alle neu abstimmen“ erreichen soll</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>What “%1” changes</source>
        <translation>Was „%1“ ändert</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>“%1” is still the same as the machine's own maths.</source>
        <translation>„%1“ gleicht noch der Grundfassung.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/art_import.cpp"/>
        <source>only PNG, JPEG, WebP, GIF, SVG, WAV, Ogg, FLAC, MP3, TTF and OTF files can be used</source>
        <translation>nur PNG-, JPEG-, WebP-, GIF-, SVG-, WAV-, Ogg-, FLAC-, MP3-, TTF- und OTF-Dateien sind verwendbar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/animated_file.cpp"/>
        <source>the frames of “%1” could not be joined into one picture</source>
        <translation>die Einzelbilder von „%1“ ließen sich nicht zu einem Bild verbinden</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>an atlas may have up to %1 sprites and %2 tags</source>
        <translation>ein Atlas darf bis zu %1 Sprites und %2 Tags haben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>in %1, %2 must be a number from %3 to %4</source>
        <translation>in %1 muss %2 eine Zahl von %3 bis %4 sein</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>the atlas cannot be read: %1</source>
        <translation>der Atlas ist nicht lesbar: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is a document, not art</source>
        <translation>sie ist ein Dokument, keine Grafik</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is an archive; unpack it first</source>
        <translation>sie ist ein Archiv; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is an artist's working file; export it as PNG or SVG</source>
        <translation>sie ist eine Arbeitsdatei; exportieren Sie sie als PNG oder SVG</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is hidden, or was left behind by a system or a program</source>
        <translation>sie ist versteckt oder ein Überbleibsel eines Systems oder Programms</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is not a TexturePacker or Aseprite atlas</source>
        <translation>sie ist kein Atlas von TexturePacker oder Aseprite</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is not a plain file, or is a link that leads nowhere</source>
        <translation>sie ist keine gewöhnliche Datei, oder ein Link, der ins Leere führt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>its picture %1 cannot be used: %2</source>
        <translation>sein Bild %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>its picture %1 is missing</source>
        <translation>sein Bild %1 fehlt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the frame %1 lies outside its picture</source>
        <translation>das Einzelbild %1 liegt außerhalb seines Bildes</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>there are more than %1 files in there; choose the folder of the art itself</source>
        <translation>darin sind mehr als %1 Dateien; wählen Sie den Ordner mit der Grafik selbst</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>this form of animation is not read; export its frames, or an atlas in JSON</source>
        <translation>diese Art von Animation wird nicht gelesen; exportieren Sie ihre Einzelbilder oder einen Atlas in JSON</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>it has not changed, and was taken out of the theme since the last import</source>
        <translation>sie ist unverändert und wurde seit dem letzten Import aus dem Design entfernt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>it was left out of an earlier import</source>
        <translation>sie wurde bei einem früheren Import weggelassen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>you left it out</source>
        <translation>Sie haben sie weggelassen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” has a higher resolution</source>
        <translation>„%1“ hat eine höhere Auflösung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” is a later version</source>
        <translation>„%1“ ist eine neuere Version</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” is used for “%2” instead</source>
        <translation>stattdessen wird „%1“ für „%2“ verwendet</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>Licence or credits</source>
        <translation>Lizenz oder Danksagung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it has words of its own, so it suits only a win tier, or a feature's intro or outro</source>
        <translation>es hat eigene Wörter und passt daher nur zu einer Gewinnstufe oder zum Intro oder Outro eines Features</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it is for a feature, a part or a reel that this machine does not have</source>
        <translation>sie gehört zu einem Feature, einem Element oder einer Walze, die dieser Automat nicht hat</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it names none of the machine's symbols</source>
        <translation>sie nennt keines der Symbole des Automaten</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches no symbol and no part</source>
        <translation>ihr Name passt zu keinem Symbol und keinem Element</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches none of the emitters</source>
        <translation>sein Name passt zu keinem Emitter</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches none of the events that have a sound</source>
        <translation>ihr Name passt zu keinem Ereignis, das einen Klang hat</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name says that it is a mock-up or a reference</source>
        <translation>ihr Name sagt, dass sie ein Entwurf oder eine Vorlage ist</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>the player has no such button</source>
        <translation>der Player hat keine solche Taste</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/outcome.cpp"/>
        <source>“%1” takes one picture, which is the first of these numbered files</source>
        <translation>„%1“ nimmt ein Bild, und zwar die erste dieser nummerierten Dateien</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n file(s)</source>
        <translation><numerusform>%n Datei</numerusform><numerusform>%n Dateien</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n frame(s)</source>
        <translation><numerusform>%n Einzelbild</numerusform><numerusform>%n Einzelbilder</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it has %1 frames, over the limit of %2</source>
        <translation>sie hat %1 Einzelbilder, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>All meters and panels</source>
        <translation>Alle Zähler und Tafeln</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>All small buttons</source>
        <translation>Alle kleinen Tasten</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Behind the reels</source>
        <translation>Hinter den Walzen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin backdrop</source>
        <translation>Freispiel-Hintergrund</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin music</source>
        <translation>Freispiel-Musik</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin portrait backdrop</source>
        <translation>Freispiel-Hintergrund im Hochformat</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin reel frame</source>
        <translation>Freispiel-Walzenrahmen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Portrait backdrop</source>
        <translation>Hintergrund im Hochformat</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>The meters' font</source>
        <translation>Schrift der Zähler</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>The stage's font</source>
        <translation>Die Schrift der Bühne</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>as it lands</source>
        <translation>beim Landen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>at rest</source>
        <translation>in Ruhe</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>blurred</source>
        <translation>verwischt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>disabled</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>pressed</source>
        <translation>gedrückt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>switched on</source>
        <translation>eingeschaltet</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>under the pointer</source>
        <translation>unter dem Zeiger</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>when it wins</source>
        <translation>beim Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The fork of the engine that this mod is written for also multiplies by a wild that does not help. To pay so, set matching.count_wilds to "all".</source>
        <translation>Der Fork der Engine, für den diese Mod geschrieben ist, multipliziert auch mit einem Wild, das nicht zum Gewinn beiträgt. Um so zu zahlen, setzen Sie matching.count_wilds auf "all".</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The returns could not be worked out: %1.</source>
        <translation>Die Quoten ließen sich nicht berechnen: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The theme's %1 was brought to its limit of %2.</source>
        <translation>%1 wurde im Design auf die Grenze von %2 gesetzt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>These keys mean nothing to the engine, and were left out: %1.</source>
        <translation>Diese Schlüssel sagen der Engine nichts und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>the machine pays nothing; it needs at least one match</source>
        <translation>der Automat zahlt nichts; er braucht mindestens eine Kombination</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_stage.cpp"/>
        <source>A row of %1 buttons is shown as one value with − and +, because a row holds at most %2.</source>
        <translation>Eine Reihe von %1 Tasten erscheint als ein Wert mit − und +, weil eine Reihe höchstens %2 fasst.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>%1 is %2 × %3 pixels, but the strip and the geometry call for %4 × %5. It was cut as the engine would cut it.</source>
        <translation>%1 ist %2 × %3 Pixel groß, aber Streifen und Geometrie verlangen %4 × %5. Es wurde so geschnitten, wie die Engine es schneiden würde.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>The texture %1 was left out: %2.</source>
        <translation>Die Textur %1 wurde weggelassen: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These symbols have several pictures on the strip, and keep the first: %1.</source>
        <translation>Diese Symbole haben mehrere Bilder auf dem Streifen und behalten das erste: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These textures (%1) are missing or unreadable, so the usual look stands in for them: %2.</source>
        <translation>Diese Texturen (%1) fehlen oder sind nicht lesbar, daher tritt das übliche Aussehen an ihre Stelle: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These textures are kept in the theme, but the stage does not show them: %1.</source>
        <translation>Diese Texturen bleiben im Design, aber die Bühne zeigt sie nicht: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/formula.cpp"/>
        <source>Formulas would not give exactly this machine's figures, as when a way pays a fraction of a hundredth and each win is rounded.</source>
        <translation>Formeln ergäben nicht genau die Kennzahlen dieses Automaten, etwa wenn ein Weg den Bruchteil eines Hundertstels zahlt und jeder Gewinn gerundet wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/formula.cpp"/>
        <source>This machine would need more formulas, or longer ones, than a workbook should hold.</source>
        <translation>Dieser Automat bräuchte mehr oder längere Formeln, als eine Arbeitsmappe enthalten sollte.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Blank</source>
        <comment>a respin that lands nothing</comment>
        <translation>Niete</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Chance to fill</source>
        <translation>Chance auf Vollbild</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Empty at the end</source>
        <translation>Am Ende leer</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Feature “%1”</source>
        <translation>Feature „%1“</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>For so many empty cells, with all respins left. Blank is the chance that a respin lands nothing, and Tries the mean respins until one does or they run out. The last two follow from the rows above.</source>
        <translation>Für so viele leere Zellen, mit allen Respins. Niete ist die Chance, dass ein Respin nichts bringt, und Versuche die mittlere Zahl der Respins, bis einer trifft oder sie ausgehen. Die letzten beiden folgen aus den Zeilen darüber.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>In credits. Each is rounded as one win.</source>
        <translation>In Credits. Jeder wird als ein Gewinn gerundet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Mean and total</source>
        <translation>Mittel und Summe</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Prizes</source>
        <translation>Preise</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>%1 on row %2</source>
        <translation>%1 in Reihe %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Each way in which a line can win, once. Hits is the product of the groups' outcomes, on all lines in play. Win is that of the best pattern that fits, with its wilds, and Paid as is that pattern's number in Wins.</source>
        <translation>Jede Art, wie eine Linie gewinnen kann, einmal. Treffer ist das Produkt der Ausgänge der Gruppen, auf allen gespielten Linien. Gewinn ist der des besten passenden Musters mit seinen Wilds, und Gezahlt als ist dessen Nummer unter Gewinne.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Groups of symbols</source>
        <translation>Symbolgruppen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>How many outcomes of each reel put a symbol of the group on a line.</source>
        <translation>Wie viele Ausgänge jeder Walze ein Symbol der Gruppe auf eine Linie setzen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Paid as</source>
        <translation>Gezahlt als</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>A reel's outcomes are its equally likely ways to stop. Where stops differ in weight, the weights that put a symbol on the other rows are counted from the strip.</source>
        <translation>Die Ausgänge einer Walze sind ihre gleich wahrscheinlichen Arten zu halten. Bei ungleichen Gewichten werden die Gewichte, die ein Symbol in die anderen Reihen setzen, aus dem Streifen gezählt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>As Reelwright works it out</source>
        <translation>Wie Reelwright sie berechnet</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Calculation</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Cause</source>
        <translation>Grund</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/widgets/part_fields.h"/>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Feature “%1”, started by %2</source>
        <translation>Feature „%1“, gestartet mit %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Formulas cover plain line and ways games. This one has %1.</source>
        <translation>Formeln gibt es für einfache Linien- und Wegespiele. Dieses hat %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>No formulas</source>
        <translation>Keine Formeln</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Number</source>
        <comment>of a row</comment>
        <translation>Nummer</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Plays in a round</source>
        <translation>Spiele je Runde</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Plays of free spins</source>
        <translation>Zahl der Freispiele</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>RTP is the plays in a round, times the mean win of one, over the price. A mean win that is no formula is worked out by Reelwright from the parameters.</source>
        <translation>RTP ist die Zahl der Spiele einer Runde mal dem mittleren Gewinn eines Spiels, geteilt durch den Preis. Einen mittleren Gewinn ohne Formel berechnet Reelwright aus den Parametern.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Return to player (RTP)</source>
        <translation>Auszahlungsquote (RTP)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>The figures in this workbook are numbers, and do not follow a change.</source>
        <translation>Die Kennzahlen in dieser Arbeitsmappe sind Zahlen und folgen keiner Änderung.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>The steps from what each spin starts to the plays in a round. Without loops among free spins, they are the retriggers of one spin, and then the starts ÷ (1 − retriggers).</source>
        <translation>Die Schritte von dem, was jeder Spin startet, zu den Spielen einer Runde. Ohne Kreise unter den Freispielen sind es die Neuauslösungen eines Spins und dann die Starts ÷ (1 − Neuauslösungen).</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Total weight</source>
        <translation>Gesamtgewicht</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Win is the pay in credits, with the multiplier but before wilds. Hits and Credits are for one cycle, from the tables below.</source>
        <translation>Gewinn ist der Gewinnwert in Credits, mit dem Multiplikator, aber vor Wilds. Treffer und Credits gelten für einen Zyklus und stammen aus den Tabellen unten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Win per play</source>
        <translation>Gewinn pro Spiel</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_spin.cpp"/>
        <source>half stop</source>
        <translation>Halbposition</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>%1 on each reel</source>
        <translation>%1 auf jeder Walze</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>%1 on the reels so far</source>
        <translation>%1 auf den bisherigen Walzen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Cells with the symbol</source>
        <translation>Zellen mit dem Symbol</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Formulas cover ways only where the multipliers of wilds multiply together.</source>
        <translation>Formeln gibt es für Wege nur, wenn die Multiplikatoren der Wilds miteinander multipliziert werden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>How many outcomes of the reel show so many.</source>
        <translation>Wie viele Ausgänge der Walze so viele zeigen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>How many outcomes of the reels up to this one show so many in all.</source>
        <translation>Wie viele Ausgänge der Walzen bis zu dieser insgesamt so viele zeigen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes that can pay</source>
        <translation>Ausgänge, die zahlen können</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes that fit</source>
        <translation>Passende Ausgänge</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes with the symbol</source>
        <translation>Ausgänge mit dem Symbol</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Over all outcomes of each reel. The ways of a win are the product of its reels' fitting cells, less those of wilds alone.</source>
        <translation>Über alle Ausgänge jeder Walze. Die Wege eines Gewinns sind das Produkt der passenden Zellen seiner Walzen, abzüglich derer nur aus Wilds.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>The inputs are counted from the strips, as they depend on the order of the stops.</source>
        <translation>Die Eingaben sind aus den Streifen gezählt, da sie von der Reihenfolge der Positionen abhängen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Ways of %1</source>
        <translation>Wege mit %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Wild cells × multiplier</source>
        <translation>Wild-Zellen × Multiplikator</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 (weight %2)</source>
        <translation>%1 (Gewicht %2)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A game of minesweeper, which a mine ends with what has been won.</source>
        <translation>Ein Minensuchspiel, das eine Mine mit dem bisherigen Gewinn beendet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A jackpot, which pays its seed and its pot.</source>
        <translation>Ein Jackpot, der seinen Grundbetrag und seinen Topf zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A pick round: the boxes are shuffled, and opened one by one.</source>
        <translation>Eine Auswahlrunde: Die Kisten werden gemischt und einzeln geöffnet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A script. A state runs its actions in order, and one that runs out of them ends the round.</source>
        <translation>Ein Skript. Ein Zustand führt seine Aktionen der Reihe nach aus; gehen sie ihm aus, endet die Runde.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A wheel, which pays one prize, drawn by weight.</source>
        <translation>Ein Rad, das einen nach Gewicht gezogenen Preis zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>After each state</source>
        <translation>Nach jedem Zustand</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Before each state</source>
        <translation>Vor jedem Zustand</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that end the round</source>
        <translation>Kisten, die die Runde beenden</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that may be opened</source>
        <translation>Kisten, die geöffnet werden dürfen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that pay %1</source>
        <translation>Kisten, die %1 zahlen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Chance starts one of these features, drawn by weight.</source>
        <translation>Der Zufall startet eines dieser Features, nach Gewicht gezogen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Chance that an empty cell lands a symbol in a respin</source>
        <translation>Chance, dass eine leere Zelle in einem Respin ein Symbol erhält</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Each held symbol draws one, by weight.</source>
        <translation>Jedes gehaltene Symbol zieht einen, nach Gewicht.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>First state</source>
        <translation>Erster Zustand</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Hold and spin: it begins with as many cells held as the count that started it. The others respin, and each symbol that lands is held and resets the respins. When they run out, or the window is full, every value is paid.</source>
        <translation>Hold and Spin: Zu Beginn werden so viele Zellen gehalten, wie es ausgelöst haben. Die anderen drehen erneut; jedes Symbol, das landet, wird gehalten und setzt die Respins zurück. Gehen sie aus oder ist das Fenster voll, wird jeder Wert gezahlt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>If %1: %2</source>
        <translation>Wenn %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Its pays multiply %1 and the pay scale.</source>
        <translation>Seine Gewinnwerte werden mit dem Gewinnfaktor multipliziert und gelten für: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pay</source>
        <translation>Gewinnwert</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Pay for each safe cell</source>
        <translation>Gewinnwert je sicherer Zelle</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Plays</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize on top for a full window</source>
        <translation>Zusatzpreis für ein volles Fenster</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize on top for all safe cells</source>
        <translation>Zusatzpreis für alle sicheren Zellen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Seed</source>
        <comment>of a jackpot</comment>
        <translation>Grundbetrag</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Shape: %1. The pawn is on square %2, from 0. The squares' prizes: %3.</source>
        <translation>Form: %1. Die Figur steht auf Feld %2, ab 0 gezählt. Die Preise der Felder: %3.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Share of every round's price that goes to the pot</source>
        <translation>Anteil am Preis jeder Runde, der in den Topf geht</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>The player starts one of these features.</source>
        <translation>Der Spieler startet eines dieser Features.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>At the bet and lines of this sheet.</source>
        <translation>Bei Einsatz und Linien dieses Blatts.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Below these are the tables in which an edition differs from the rest of this sheet. It shares all others.</source>
        <translation>Darunter stehen die Tabellen, in denen eine Edition vom Rest dieses Blatts abweicht. Alle anderen sind gleich.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Edition</source>
        <translation>Edition</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Edition “%1”</source>
        <translation>Edition „%1“</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Editions</source>
        <translation>Editionen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Figures of each edition</source>
        <translation>Kennzahlen jeder Edition</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It cannot be analysed</source>
        <translation>Nicht analysierbar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>It is faulty: %1</source>
        <translation>Sie ist fehlerhaft: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Maths checksum %1</source>
        <translation>Prüfsumme der Mathematik %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Price</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>RTP exact</source>
        <translation>RTP exakt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>RTP of each mode</source>
        <translation>RTP jedes Modus</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>The machine's own</source>
        <translation>Der Automat selbst</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>The other ways to pay for a round at this bet. Each return is a share of that price.</source>
        <translation>Die anderen Arten, eine Runde bei diesem Einsatz zu bezahlen. Jede Quote ist ein Anteil an diesen Kosten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>This sheet</source>
        <translation>Dieses Blatt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Versions and checksums</source>
        <translation>Versionen und Prüfsummen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Without features</source>
        <translation>Ohne Features</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Any win</source>
        <translation>Jeder Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>From %1, under %2</source>
        <translation>Ab %1, unter %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>How often a round wins at least so much, and the RTP from those wins.</source>
        <translation>Wie oft eine Runde mindestens so viel gewinnt, und der RTP aus diesen Gewinnen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Odds</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of the paid spin alone</source>
        <translation>Häufigkeiten des bezahlten Spins allein</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of the whole round</source>
        <translation>Häufigkeiten der ganzen Runde</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of “%1” alone</source>
        <translation>Häufigkeiten von „%1“ allein</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Stakes, at least</source>
        <translation>Gesamteinsätze, mindestens</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is %1 or more.</source>
        <translation>Der Höchstgewinn ist %1 oder mehr.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is %1: %2.</source>
        <translation>Der Höchstgewinn ist %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is unbounded: features can go on winning.</source>
        <translation>Der Höchstgewinn ist unbegrenzt: Features können immer weiter gewinnen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What a whole round wins, with its features and without pots.</source>
        <translation>Was eine ganze Runde gewinnt, mit ihren Features und ohne Töpfe.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What it wins, with all that follows from it, once a paid spin or a buy has started it.</source>
        <translation>Was es samt allem Folgenden gewinnt, sobald ein bezahlter Spin oder ein Kauf es gestartet hat.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What one paid spin wins, with its cascades but without features.</source>
        <translation>Was ein bezahlter Spin gewinnt, mit Kaskaden, aber ohne Features.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Win distribution</source>
        <translation>Gewinnverteilung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Win, in stakes</source>
        <translation>Gewinn, in Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>%1. A stop puts its symbol on the middle row, or the upper of the two.</source>
        <translation>%1. Eine Position setzt ihr Symbol in die mittlere Reihe oder in die obere der beiden mittleren.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>A bonus round, stated below.</source>
        <translation>Eine Bonusrunde, unten beschrieben.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>A round ends once it has won the stake times %1. Pots are paid on top.</source>
        <translation>Eine Runde endet, sobald sie den Gesamteinsatz mal %1 gewonnen hat. Töpfe werden zusätzlich gezahlt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bets</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Each play is a free spin at the same bet and lines.</source>
        <translation>Jedes Spiel ist ein Freispiel mit demselben Einsatz und denselben Linien.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Each win is worked out exactly, and then rounded once, half up, to a hundredth.</source>
        <translation>Jeder Gewinn wird exakt berechnet und dann einmal kaufmännisch auf ein Hundertstel gerundet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every cell draws its own stop from its reel's strip.</source>
        <translation>Jede Zelle zieht ihre eigene Position aus dem Streifen ihrer Walze.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every win and prize is multiplied by %1.</source>
        <translation>Jeder Gewinn und Preis wird mit %1 multipliziert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every win of this spin's rules is multiplied by %1.</source>
        <translation>Jeder Gewinn aus den Regeln dieses Spins wird mit %1 multipliziert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>In a list by count, the highest count that is reached applies. Of equal wins on a line, the later rule takes it.</source>
        <translation>In einer Liste nach Anzahl gilt die höchste erreichte Anzahl. Bei gleichen Gewinnen auf einer Linie gilt die spätere Regel.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>It starts %1 × %2 in place of the paid spin.</source>
        <translation>Er startet %1 × %2 anstelle des bezahlten Spins.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Its own: %1.</source>
        <translation>Eigenes: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Its price is the stake times %1.</source>
        <translation>Er kostet den Gesamteinsatz mal %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Most plays in a round: %1.</source>
        <translation>Höchstzahl der Spiele je Runde: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Only what it does not inherit.</source>
        <translation>Nur, was nicht geerbt ist.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Pay scale</source>
        <translation>Gewinnfaktor</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Rows on each reel</source>
        <translation>Reihen je Walze</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Rule for %1</source>
        <translation>Regel für %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Stake</source>
        <translation>Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Stops on each reel: %1. Strips lists them.</source>
        <translation>Positionen je Walze: %1. Sie stehen unter Streifen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Switched off.</source>
        <translation>Ausgeschaltet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Symbol %1</source>
        <translation>Symbol %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>The bet times %1.</source>
        <translation>Der Einsatz mal %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>The bet times the lines in play.</source>
        <translation>Der Einsatz mal die gespielten Linien.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Weight: %1.</source>
        <translation>Gewicht: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Win cap</source>
        <translation>Gewinngrenze</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Winning symbols go, and the strip moves down to fill the gaps. The multipliers of the windows in turn, of which the last repeats: %1.</source>
        <translation>Gewinnende Symbole verschwinden, und der Streifen rückt in die Lücken nach. Die Multiplikatoren der Fenster der Reihe nach, deren letzter sich wiederholt: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>With a chance of %1, a reel stops between two symbols, and nothing on it counts.</source>
        <translation>Mit einer Chance von %1 hält eine Walze zwischen zwei Symbolen, und nichts auf ihr zählt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>%1, by weight</source>
        <translation>%1, nach Gewicht</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Each strip from top to bottom. A stop is drawn in proportion to its weight.</source>
        <translation>Jeder Streifen von oben nach unten. Eine Position wird im Verhältnis zu ihrem Gewicht gezogen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Each strip from top to bottom. Its stops are equally likely.</source>
        <translation>Jeder Streifen von oben nach unten. Seine Positionen sind gleich wahrscheinlich.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>How many stops of each strip hold each symbol.</source>
        <translation>Wie viele Positionen jedes Streifens das jeweilige Symbol tragen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Stop</source>
        <comment>a place on a strip</comment>
        <translation>Position</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Symbol counts</source>
        <translation>Symbolanzahlen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>The row that each line takes on each reel; 0 is the top. A line button plays so many of them, from the first.</source>
        <translation>Die Reihe, die jede Linie auf jeder Walze nimmt; 0 ist oben. Eine Linientaste spielt so viele davon, von der ersten an.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>The total weight of each symbol's stops on each strip.</source>
        <translation>Das Gesamtgewicht der Positionen jedes Symbols auf jedem Streifen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Wild</source>
        <translation>Wild</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>× %1, expands</source>
        <translation>× %1, dehnt sich aus</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>%1, starts %2 × %3</source>
        <translation>%1, startet %2 × %3</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>A symbol's part is from the paid spin; a feature's is its own pays, without what it starts.</source>
        <translation>Der Teil eines Symbols stammt aus dem bezahlten Spin; der eines Features sind seine eigenen Gewinne, ohne das, was es startet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Bonus is all that features pay; the rest is won in the paid spin.</source>
        <translation>Bonus ist alles, was Features zahlen; der Rest wird im bezahlten Spin gewonnen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Collect</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Hits counts such wins in %1 spins of this kind, of any variant.</source>
        <translation>Treffer zählt solche Gewinne in %1 Spins dieser Art, gleich welcher Variante.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Hits counts such wins, on all lines in play, in one cycle of %1 spins of this kind.</source>
        <translation>Treffer zählt solche Gewinne auf allen gespielten Linien in einem Zyklus von %1 Spins dieser Art.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>If played so</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin</source>
        <translation>In einem Spin</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin is the odds of a spin that has at least one.</source>
        <translation>„In einem Spin“ ist die Häufigkeit eines Spins mit mindestens einem solchen Gewinn.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin is the odds of a spin that has at least one; unlike the rest, it may be simulated.</source>
        <translation>„In einem Spin“ ist die Häufigkeit eines Spins mit mindestens einem solchen Gewinn; anders als der Rest kann sie simuliert sein.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Mean length</source>
        <translation>Mittlere Länge</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Mean win</source>
        <translation>Mittlerer Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Odds is the spins for each. RTP is a share of the round's price, and Share is of the whole return.</source>
        <translation>Häufigkeit nennt die Spins je Treffer. RTP ist ein Anteil am Preis der Runde, und Anteil bezieht sich auf die ganze Quote.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Pay is as the pay table has it. A win is Pay times what it is per, the spin's multiplier (×), the pay scale of %1, and any multipliers of wilds and other parts.</source>
        <translation>Der Gewinnwert ist der aus der Gewinntabelle. Ein Gewinn ist dieser Wert mal seiner Bezugsgröße, dem Multiplikator des Spins (×), dem Gewinnfaktor %1 und etwaigen Multiplikatoren von Wilds und anderen Teilen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Per</source>
        <translation>Je</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Play styles</source>
        <translation>Spielweisen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>RTP is a share of the stake, and Share is of the whole return.</source>
        <translation>RTP ist ein Anteil am Gesamteinsatz, „Anteil“ einer an der gesamten Quote.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Return by symbol and feature</source>
        <translation>Quote nach Symbol und Feature</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Split of the return</source>
        <translation>Aufteilung der Quote</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Starts</source>
        <translation>Startet</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Starts is the odds that a paid spin starts the feature. Once it has, Mean length is its spins or plays with retriggers, and Mean win is all that follows. Win per play is of one play alone.</source>
        <translation>„Startet“ ist die Häufigkeit, mit der ein bezahlter Spin das Feature startet. Danach ist „Mittlere Länge“ die Zahl seiner Spins oder Spiele samt erneutem Auslösen und „Mittlerer Gewinn“ alles, was folgt. „Gewinn pro Spiel“ gilt für ein einzelnes Spiel.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>The other figures assume good play. Here one bonus is played in another way, and RTP is then the whole machine's.</source>
        <translation>Die übrigen Kennzahlen setzen gutes Spiel voraus. Hier wird ein Bonus anders gespielt, und RTP ist dann der des ganzen Automaten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>%1: a round costs %2, and every return is a share of that.</source>
        <translation>%1: Eine Runde kostet %2, und jede Quote ist ein Anteil davon.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>PAR sheet at bet %1: a stake of %2. Amounts are in credits.</source>
        <translation>PAR-Blatt bei Einsatz %1: ein Gesamteinsatz von %2. Beträge in Credits.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>PAR sheet at lines %3, bet %1: a stake of %2. Amounts are in credits.</source>
        <translation>PAR-Blatt bei Linien %3, Einsatz %1: ein Gesamteinsatz von %2. Beträge in Credits.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>The name of a PAR sheet must end in .xlsx, .pdf or .html.</source>
        <translation>Der Name eines PAR-Blatts muss auf .xlsx, .pdf oder .html enden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>90% from</source>
        <translation>90 % von</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>90% to</source>
        <translation>90 % bis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>95% from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>95% to</source>
        <translation>95 % bis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>A round is one paid spin with every feature that follows from it. An exact figure is worked out from all outcomes, and a simulated one from a sample with a fixed seed.</source>
        <translation>Eine Runde ist ein bezahlter Spin mit allen Features, die daraus folgen. Ein exakter Wert ist aus allen Ergebnissen berechnet, ein simulierter aus einer Stichprobe mit festem Startwert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>As a fraction, %1.</source>
        <translation>Als Bruch: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Cut short</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Features can go on, and win, for any length of time.</source>
        <translation>Features können beliebig lange weiterlaufen und gewinnen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>From %1 spins and plays, it is known to ± %2 points at 95%.</source>
        <translation>Aus %1 Spins und Spielen ist er mit 95 % auf ± %2 Punkte bekannt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a paid spin wins that much.</source>
        <translation>Wie oft ein bezahlter Spin so viel gewinnt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round is ended by the limit on plays. The figures lack what it would have won.</source>
        <translation>Wie oft die Höchstzahl der Spiele eine Runde beendet. In den Kennzahlen fehlt, was sie noch gewonnen hätte.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round wins that much.</source>
        <translation>Wie oft eine Runde so viel gewinnt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round wins the cap of %1.</source>
        <translation>Wie oft eine Runde die Gewinngrenze von %1 erreicht.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It starts from exact figures.</source>
        <translation>Sie geht von exakten Werten aus.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It starts from simulated figures.</source>
        <translation>Sie geht von simulierten Werten aus.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Lines %1, bet %2</source>
        <translation>Linien %1, Einsatz %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Main figures</source>
        <translation>Wichtigste Kennzahlen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Maths checksum</source>
        <translation>Prüfsumme der Mathematik</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of a hit</source>
        <translation>Häufigkeit eines Treffers</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of that win</source>
        <translation>Häufigkeit dieses Gewinns</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of the top win</source>
        <translation>Häufigkeit des Höchstgewinns</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Of a whole round's win, in stakes.</source>
        <translation>Des Gewinns einer ganzen Runde, in Gesamteinsätzen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Of a whole round's win, over its price.</source>
        <translation>Des Gewinns einer ganzen Runde, geteilt durch ihre Kosten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP bands</source>
        <translation>RTP-Bänder</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP of each button</source>
        <translation>RTP jeder Taste</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP without features</source>
        <translation>RTP ohne Features</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Reaches the cap</source>
        <translation>Erreicht die Gewinngrenze</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The chance that a paid spin pays something or starts a feature.</source>
        <translation>Die Chance, dass ein bezahlter Spin etwas zahlt oder ein Feature startet.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of each reel's total weight, times %1 for each reel's half stops.</source>
        <translation>Die gleich wahrscheinlichen Ergebnisse eines bezahlten Spins: das Produkt der Gesamtgewichte der Walzen, je Walze mal %1 für ihre Halbpositionen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of the reels' total weights.</source>
        <translation>Die gleich wahrscheinlichen Ergebnisse eines bezahlten Spins: das Produkt der Gesamtgewichte der Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of the total weights that its cells draw from.</source>
        <translation>Die gleich wahrscheinlichen Ergebnisse eines bezahlten Spins: das Produkt der Gesamtgewichte, aus denen seine Zellen ziehen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The mean win of a round, features included, divided by its price.</source>
        <translation>Der mittlere Gewinn einer Runde samt Features, geteilt durch ihre Kosten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The mean win of a round, features included, divided by the stake.</source>
        <translation>Der mittlere Gewinn einer Runde samt Features, geteilt durch den Gesamteinsatz.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that a whole round can win, with its features and without pots.</source>
        <translation>Das Meiste, was eine ganze Runde gewinnen kann, mit ihren Features und ohne Töpfe.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that a whole round was found to win. More may be possible.</source>
        <translation>Der höchste gefundene Gewinn einer ganzen Runde. Mehr kann möglich sein.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that one paid spin can win, with its cascades but without features.</source>
        <translation>Was ein bezahlter Spin höchstens gewinnen kann, mit Kaskaden, aber ohne Features.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that one paid spin won in the sample, without features. More may be possible.</source>
        <translation>Was ein bezahlter Spin in der Stichprobe höchstens gewann, ohne Features. Mehr kann möglich sein.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The part of the RTP that the jackpots' pots pay out.</source>
        <translation>Der Teil des RTP, den die Töpfe der Jackpots auszahlen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The return at every line count and bet on offer.</source>
        <translation>Die Quote bei jeder angebotenen Linienzahl und jedem Einsatz.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The same for the paid spin alone, with its cascades.</source>
        <translation>Dasselbe für den bezahlten Spin allein, mit seinen Kaskaden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The same, as odds.</source>
        <translation>Dasselbe, als Verhältnis.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The standard deviation times z = %1.</source>
        <translation>Die Standardabweichung mal z = %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The start of the SHA-256 of the maths, which is given whole at the foot. The name, cabinet, themes and file layout do not change it.</source>
        <translation>Der Anfang des SHA-256 der Mathematik, der in der Fußzeile ganz steht. Name, Gehäuse, Designs und Dateiaufbau ändern ihn nicht.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The studio's label for this state of the maths.</source>
        <translation>Die Bezeichnung des Studios für diesen Stand der Mathematik.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Through the pots</source>
        <translation>Über die Töpfe</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Top win without features</source>
        <translation>Höchstgewinn ohne Features</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>Unbounded</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Volatility index at %1%</source>
        <translation>Volatilitätsindex bei %1 %</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Where the return of so many rounds falls 90 or 95 times in 100: the RTP ± the volatility index ÷ √rounds, and never below 0. This is the normal approximation, which is rough for few rounds.</source>
        <translation>Wo die Quote so vieler Runden in 90 oder 95 von 100 Fällen liegt: der RTP ± Volatilitätsindex ÷ √Runden, nie unter 0. Das ist die Normalapproximation, die bei wenigen Runden grob ist.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>These figures are exact.</source>
        <translation>Diese Werte sind exakt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>These figures are simulated.</source>
        <translation>Diese Werte sind simuliert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>rarer than %1</source>
        <translation>seltener als %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 fills a number of reels that is drawn from %2.</source>
        <translation>%1 füllt eine Anzahl Walzen, die aus %2 gezogen wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 is thrown on a number of cells that is drawn from %2.</source>
        <translation>%1 wird auf eine Anzahl Zellen geworfen, die aus %2 gezogen wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads over its reel.</source>
        <translation>%1 breitet sich über seine Walze aus.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads over its row.</source>
        <translation>%1 breitet sich über seine Reihe aus.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 spreads to the cells that lie so far to the right and down: %2.</source>
        <translation>%1 breitet sich auf die Zellen aus, die so weit rechts und unten liegen: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin, and moves to the left by %2.</source>
        <translation>%1 bleibt für den nächsten Spin und rückt um %2 nach links.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin, and moves to the right by %2.</source>
        <translation>%1 bleibt für den nächsten Spin und rückt um %2 nach rechts.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin.</source>
        <translation>%1 bleibt für den nächsten Spin.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn for each cell from %2.</source>
        <translation>%1 wird zu einem Symbol, das für jede Zelle aus %2 gezogen wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn for each reel from %2.</source>
        <translation>%1 wird zu einem Symbol, das für jede Walze aus %2 gezogen wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn once a spin from %2.</source>
        <translation>%1 wird zu einem Symbol, das einmal je Spin aus %2 gezogen wird.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A cluster that touches by the sides.</source>
        <translation>Ein Cluster, das sich an den Seiten berührt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line of wilds alone does not win as another symbol.</source>
        <translation>Eine Linie nur aus Wilds gewinnt nicht als anderes Symbol.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only its best pay, before the multipliers of wilds.</source>
        <translation>Eine Linie zahlt nur ihren besten Gewinnwert, vor den Multiplikatoren der Wilds.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only its best win, after the multipliers of wilds.</source>
        <translation>Eine Linie zahlt nur ihren besten Gewinn, nach den Multiplikatoren der Wilds.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only the last pattern that fits.</source>
        <translation>Eine Linie zahlt nur das letzte passende Muster.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A pattern on a line, which pays %1 times %2.</source>
        <translation>Ein Muster auf einer Linie. Es zahlt das %1-Fache, bezogen auf: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, from the left.</source>
        <translation>Eine Folge auf einer Linie, von links.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, from the right.</source>
        <translation>Eine Folge auf einer Linie, von rechts.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, on any reels.</source>
        <translation>Eine Folge auf einer Linie, auf beliebigen Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, side by side from any reel.</source>
        <translation>Eine Folge auf einer Linie, nebeneinander ab jeder Walze.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A scatter, anywhere in the window.</source>
        <translation>Ein Scatter, irgendwo im Fenster.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A wild, with a multiplier of %1.</source>
        <translation>Ein Wild mit dem Multiplikator %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Boosts</source>
        <translation>Verstärker</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Boosts and the meter do not multiply it.</source>
        <translation>Verstärker und Zähler multiplizieren das nicht.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Cascades</source>
        <translation>Kaskaden</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Credit</source>
        <translation>Credit</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each %1 collects the values of %2, times %3.</source>
        <translation>Jedes %1 sammelt die Werte von %2, mal %3.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each reel draws its number of rows. %1.</source>
        <translation>Jede Walze zieht die Zahl ihrer Reihen. %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each step adds %1 to the multiplier.</source>
        <translation>Jeder Schritt erhöht den Multiplikator um %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each way from the left pays.</source>
        <translation>Jeder Weg von links zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Every wild on the line counts.</source>
        <translation>Jedes Wild auf der Linie zählt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Free spin “%1”</source>
        <translation>Freispiel „%1“</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Half stops</source>
        <translation>Halbpositionen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Independent cells</source>
        <translation>Unabhängige Zellen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts %1.</source>
        <translation>Er zählt %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts spins.</source>
        <translation>Er zählt Spins.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the reels that show one.</source>
        <translation>Es zählen die Walzen, die eines zeigen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the reels that they fill.</source>
        <translation>Es zählen die Walzen, die sie füllen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the windows that win.</source>
        <translation>Er zählt die Fenster mit Gewinn.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It does not stand for %1.</source>
        <translation>Es ersetzt nicht %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It expands over its reel.</source>
        <translation>Es dehnt sich über seine Walze aus.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It is judged on every window of a cascade, and its symbols go.</source>
        <translation>Sie wird in jedem Fenster einer Kaskade gewertet, und ihre Symbole verschwinden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It is read from the last window, for all the spin's wins.</source>
        <translation>Er wird im letzten Fenster abgelesen und gilt für alle Gewinne des Spins.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It needs a bet of at least %1.</source>
        <translation>Sie braucht einen Einsatz von mindestens %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It never covers %1.</source>
        <translation>Es verdeckt nie %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It starts %1 × %2.</source>
        <translation>Sie startet %1 × %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Its levels start %1: %2.</source>
        <translation>Seine Stufen starten %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Its value is %1.</source>
        <translation>Sein Wert ist %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Lines and ways also pay from the right.</source>
        <translation>Linien und Wege zahlen auch von rechts.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Matching</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Multiplier</source>
        <translation>Multiplikator</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Multipliers: %1.</source>
        <translation>Multiplikatoren: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Only the largest multiplier of a wild counts.</source>
        <translation>Nur der größte Multiplikator eines Wilds zählt.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Only wilds that stand for another symbol count.</source>
        <translation>Nur Wilds, die ein anderes Symbol ersetzen, zählen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Paid spin</source>
        <translation>Bezahlter Spin</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Pays, times %1: %2.</source>
        <translation>Gewinnwerte (Bezug: %1): %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Plays of %1 that it starts: %2.</source>
        <translation>Spiele von %1, die sie startet: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Reel %1: %2</source>
        <translation>Walze %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Reels: %1.</source>
        <translation>Walzen: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Round meter</source>
        <translation>Rundenzähler</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Sticky symbols</source>
        <translation>Haftende Symbole</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Stuck symbols do not count.</source>
        <translation>Haftende Symbole zählen nicht.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The count of %1 gives a multiplier: %2.</source>
        <translation>Die Anzahl von %1 ergibt einen Multiplikator: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The multipliers of wilds add up.</source>
        <translation>Die Multiplikatoren der Wilds werden addiert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The multipliers of wilds multiply together.</source>
        <translation>Die Multiplikatoren der Wilds werden miteinander multipliziert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The round draws a special symbol from %1. It pays its run on every line, on any reels.</source>
        <translation>Die Runde zieht ein Spezialsymbol aus %1. Es zahlt seine Folge auf jeder Linie, auf beliebigen Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The values of %1 add up to a multiplier.</source>
        <translation>Die Werte von %1 addieren sich zu einem Multiplikator.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The values of %1 multiply together.</source>
        <translation>Die Werte von %1 werden miteinander multipliziert.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>They must be in a row from the left.</source>
        <translation>Sie müssen von links aufeinander folgen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>They must be side by side.</source>
        <translation>Sie müssen nebeneinander liegen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variant “%1”</source>
        <translation>Spinvariante „%1“</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>one credit (a flat amount)</source>
        <translation>ein Credit (fester Betrag)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>the bet</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>the whole stake</source>
        <translation>Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/pdf_writer.cpp"/>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/pdf_writer.cpp"/>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>Yellow cells are inputs, such as the pays in Combinations. Green figures are formulas that follow them; the other figures stay as they were written.</source>
        <translation>Gelbe Zellen sind Eingaben, etwa die Gewinnwerte unter Kombinationen. Grüne Zahlen sind Formeln, die ihnen folgen; die übrigen bleiben, wie sie geschrieben wurden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>a temporary folder could not be made: %1</source>
        <translation>ein temporärer Ordner ließ sich nicht anlegen: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>the workbook could not be made, as its temporary files in %1 were cut short; is the disk full?</source>
        <translation>die Arbeitsmappe ließ sich nicht erstellen, da ihre temporären Dateien in %1 abgeschnitten wurden; ist der Datenträger voll?</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>the workbook could not be written: %1</source>
        <translation>die Arbeitsmappe ließ sich nicht schreiben: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>%1: this already exists; nothing was written</source>
        <translation>%1: existiert bereits; es wurde nichts geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Arcade</source>
        <translation>Spielhalle</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>It needs a Linux desktop as new as Debian 12, with X11 or XWayland. Nothing has to be installed.</source>
        <translation>Es braucht einen Linux-Desktop, der mindestens so neu ist wie Debian 12, mit X11 oder XWayland. Es muss nichts installiert werden.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Its books are kept in %1.</source>
        <translation>Seine Bücher liegen in %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Made with Reelwright. The licences of the program and its libraries are in the folder "%1".</source>
        <translation>Erstellt mit Reelwright. Die Lizenzen des Programms und seiner Bibliotheken liegen im Ordner „%1“.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Run it once with --add-to-menu to put it in the desktop's menu, and again if you move the folder.</source>
        <translation>Starten Sie es einmal mit --add-to-menu, um es ins Menü des Desktops aufzunehmen, und erneut, wenn Sie den Ordner verschieben.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>This copy of Reelwright cannot make stand-alone games, as %1 is missing or incomplete. Use the .deb or the .tar.gz, or build it on Debian or Ubuntu.</source>
        <translation>Diese Kopie von Reelwright kann keine eigenständigen Spiele erstellen, da %1 fehlt oder unvollständig ist. Verwenden Sie das .deb oder das .tar.gz, oder bauen Sie es unter Debian oder Ubuntu.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>To play, open "%1" in this folder. The space bar spins. All money is fictional.</source>
        <translation>Öffnen Sie „%1“ in diesem Ordner, um zu spielen. Die Leertaste startet einen Spin. Alles Geld ist Spielgeld.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/tar_writer.cpp"/>
        <source>the archive cannot be made: %1</source>
        <translation>das Archiv kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/ffmpeg.cpp"/>
        <source>A video needs the program ffmpeg, which was not found. Install the package ffmpeg; on Debian and Ubuntu: sudo apt install ffmpeg</source>
        <translation>Ein Video braucht das Programm ffmpeg, das nicht gefunden wurde. Installieren Sie das Paket ffmpeg; unter Debian und Ubuntu: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/ffmpeg.cpp"/>
        <source>ffmpeg could not encode the video: %1</source>
        <translation>ffmpeg konnte das Video nicht kodieren: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: the machine uses this picture; nothing was written</source>
        <translation>%1: Das ist ein Bild, das zum Automaten selbst gehört; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a GIF; nothing was written</source>
        <translation>%1: existiert bereits und ist kein GIF; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a PNG picture; nothing was written</source>
        <translation>%1: Das existiert schon und ist kein PNG-Bild; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a WebM video; nothing was written</source>
        <translation>%1: existiert bereits und ist kein WebM-Video; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a web page; nothing was written</source>
        <translation>%1: existiert bereits und ist keine Webseite; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not an MP4 video; nothing was written</source>
        <translation>%1: existiert bereits und ist kein MP4-Video; nichts wurde geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A large win</source>
        <translation>Ein großer Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A small win</source>
        <translation>Ein kleiner Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A whole round</source>
        <translation>Eine ganze Runde</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Free-spin pays at a total bet of %1</source>
        <translation>Freispielgewinne bei Gesamteinsatz %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Pay table at a total bet of %1</source>
        <translation>Gewinntabelle bei Gesamteinsatz %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Pays of “%1” at a total bet of %2</source>
        <translation>Gewinne von „%1“ bei einem Gesamteinsatz von %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <source>The summary below gives the RTP.</source>
        <translation>Den RTP nennt die Übersicht weiter unten.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <source>These rounds were chosen, and do not show how often the game wins. The figures below do. The money is fictional.</source>
        <translation>Diese Runden wurden ausgewählt und zeigen nicht, wie oft das Spiel gewinnt. Das tun die Kennzahlen unten. Das Geld ist fiktiv.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>The rounds in this video were chosen, and do not show how often the game wins. The money is fictional. Made with Reelwright. Rounds: %1</source>
        <translation>Die Runden in diesem Video wurden ausgewählt und zeigen nicht, wie oft das Spiel gewinnt. Das Geld ist fiktiv. Erstellt mit Reelwright. Runden: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>ffmpeg wrote no video</source>
        <translation>ffmpeg hat kein Video geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <location filename="../editor/share/video_run.cpp"/>
        <source>no temporary folder could be made: %1</source>
        <translation>kein temporärer Ordner ließ sich anlegen: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>the video would be over the limit of %1 minutes; choose fewer or shorter rounds</source>
        <translation>das Video wäre länger als die Grenze von %1 Minuten; wählen Sie weniger oder kürzere Runden</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Drawing the textures</source>
        <translation>Die Texturen werden gezeichnet</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export a Luanti game</source>
        <translation>Luanti-Spiel exportieren</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export a Minislots mod</source>
        <translation>Minislots-Mod exportieren</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export it with these &amp;differences</source>
        <translation>Mit &amp;diesen Abweichungen exportieren</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export to Luanti</source>
        <translation>Nach Luanti exportieren</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Game &amp;folder</source>
        <translation>Spiel&amp;ordner</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Mend the errors listed under Faults first.</source>
        <translation>Beheben Sie zuerst die Fehler unter „Probleme“.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Minislots e&amp;ngine</source>
        <translation>Minislots-E&amp;ngine</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Mod &amp;folder</source>
        <translation>Mod-&amp;Ordner</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Put it in Luanti's games folder, and start a new world with it.</source>
        <translation>Legen Sie es in Luantis Ordner „games“ und beginnen Sie damit eine neue Welt.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Put it in Luanti's mods folder, beside the Minislots engine.</source>
        <translation>Legen Sie sie in Luantis Ordner „mods“, neben die Minislots-Engine.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>The Minislots engine pays this machine exactly as designed.</source>
        <translation>Die Minislots-Engine zahlt bei diesem Automaten genau wie entworfen.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>The Minislots engine would not play this machine as designed.</source>
        <translation>Die Minislots-Engine würde diesen Automaten nicht wie entworfen spielen.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Working out what the engine would pay</source>
        <translation>Was die Engine zahlen würde, wird berechnet</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Your copy of the mod minislots_engine, or its modpack. It is copied into the game.</source>
        <translation>Ihre Kopie der Mod minislots_engine oder ihr Modpack. Sie wird ins Spiel kopiert.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>%1: %2 credits (%3), for an RTP of %4.</source>
        <translation>%1: %2 Credits (%3), für einen RTP von %4.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Add free spins or a bonus round. Each comes with a scatter rule that starts it.</source>
        <translation>Fügen Sie Freispiele oder eine Bonusrunde hinzu. Dazu gehört jeweils eine Scatter-Regel, die sie startet.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Edit its strips, pays and symbols</source>
        <translation>Streifen, Gewinnwerte und Symbole bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Its own pays return %1.</source>
        <translation>Seine eigenen Gewinne zahlen %1 zurück.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Most plays in a round</source>
        <translation>Höchstzahl der Spiele je Runde</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>No rule starts this feature.</source>
        <translation>Keine Regel startet dieses Feature.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Prizes multiply</source>
        <translation>Preise mal</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Show the rule that starts it</source>
        <translation>Auslösende Regel zeigen</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Starts %1 paid spins, is played %2 times on average, and then wins %3 credits (%4).</source>
        <translation>Startet bei %1 bezahlten Spins, wird im Mittel %2-mal gespielt und gewinnt dann %3 Credits (%4).</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Add a feature</source>
        <translation>Feature hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Add feature</source>
        <translation>Neues Feature</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Delete a feature</source>
        <translation>Feature löschen</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Delete the feature</source>
        <translation>Das Feature löschen</translation>
    </message>
    <message>
        <location filename="../editor/features/prize_table.h"/>
        <source>Change the prizes</source>
        <translation>Preise ändern</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>No errors and no warnings</source>
        <translation>Keine Fehler und keine Warnungen</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Reel %1, stop %2: %3</source>
        <translation>Walze %1, Position %2: %3</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Rule %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Base game</source>
        <translation>Grundspiel</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Combination</source>
        <translation>Kombination</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Hits is the spins for each such win, and Spins the odds of a spin that has at least one</source>
        <translation>„Treffer“ nennt die Spins je solchem Gewinn, „Spins“ die Häufigkeit eines Spins mit mindestens einem</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>How often each feature starts, its mean length and its mean win</source>
        <translation>Wie oft jedes Feature startet, seine mittlere Länge und sein mittlerer Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>In points, since the last save</source>
        <translation>In Punkten, seit dem letzten Speichern</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Split</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The RTP at each bet and line count; click one to see its figures</source>
        <translation>Der RTP bei jedem Einsatz und jeder Linienzahl; ein Klick zeigt die Kennzahlen dazu</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The RTP by rule and by feature</source>
        <translation>Der RTP nach Regel und Feature</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The odds of winning at least so many stakes</source>
        <translation>Wie oft mindestens so viele Gesamteinsätze gewonnen werden</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points by the last edit</source>
        <translation>%1 Punkte durch die letzte Änderung</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points since it was opened</source>
        <translation>%1 Punkte seit dem Öffnen</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points since the last save</source>
        <translation>%1 Punkte seit dem Speichern</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1, the cap</source>
        <translation>%1, die Obergrenze</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>100× or more</source>
        <translation>100× oder mehr</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>A round costs %1.</source>
        <translation>Eine Runde kostet %1.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>An estimate so far, ± %1 at 95%, at %2; narrowing…</source>
        <translation>Vorläufig, ± %1 zu 95 %, bei %2; wird genauer …</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1. No other figures: %2</source>
        <translation>Exakt, bei %1. Keine weiteren Kennzahlen: %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1; the figures marked ≈ are first estimates</source>
        <translation>Exakt, bei %1; die mit ≈ markierten Zahlen sind erste Schätzungen</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1; the figures marked ≈ are simulated</source>
        <translation>Exakt, bei %1; mit ≈ markierte Werte sind simuliert</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>How often a round wins the top win</source>
        <translation>Wie oft eine Runde den Höchstgewinn erzielt</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>How often a whole round wins at least 100 stakes</source>
        <translation>Wie oft eine ganze Runde mindestens 100 Gesamteinsätze gewinnt</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Its odds</source>
        <translation>Seine Häufigkeit</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Of the RTP, %1 is paid through pots.</source>
        <translation>Vom RTP werden %1 über Töpfe gezahlt.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Rounds that the limit on plays cuts short: %1.</source>
        <translation>Runden, die die Höchstzahl der Spiele abbricht: %1.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Simulated (≈) from %1 spins, ± %2 at 95%, at %3</source>
        <translation>Simuliert (≈) aus %1 Spins, ± %2 mit 95 %, bei %3</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Stopped at an estimate, ± %1 at 95%, at %2</source>
        <translation>Bei einer Schätzung angehalten, ± %1 zu 95 %, bei %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The chance that a paid spin pays something or starts a feature</source>
        <translation>Die Chance, dass ein bezahlter Spin etwas zahlt oder ein Feature startet</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The change since the last save</source>
        <translation>Die Änderung seit dem letzten Speichern</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The most that a whole round can win, with its features and without pots</source>
        <translation>Das Meiste, was eine ganze Runde gewinnen kann, mit ihren Features und ohne Töpfe</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>With its 95% interval, from playing both machines on the same random numbers</source>
        <translation>Mit 95-%-Intervall; beide Automaten wurden mit denselben Zufallszahlen gespielt</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Work the figures out again</source>
        <translation>Kennzahlen neu berechnen</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>%1 credits</source>
        <translation>%1 Credits</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Every total of the paid spin</source>
        <translation>Jede Summe des bezahlten Spins</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>The part of the RTP that comes from these wins</source>
        <translation>Der Teil des RTP, der aus diesen Gewinnen stammt</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Type up to %1 numbers of stakes, each above 0 and at most %2.</source>
        <translation>Geben Sie bis zu %1 Zahlen in Gesamteinsätzen ein, jede über 0 und höchstens %2.</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Win without features</source>
        <translation>Gewinn ohne Features</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Your own thresholds, in stakes</source>
        <translation>Eigene Schwellen, in Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Your own thresholds, such as 75 250</source>
        <translation>Eigene Schwellen, etwa 75 250</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>As the engine does in Luanti</source>
        <translation>Wie die Engine in Luanti</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>As the engine's manual documents</source>
        <translation>Wie das Handbuch der Engine beschreibt</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Choose the mod's init.lua</source>
        <translation>Die init.lua der Mod wählen</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Everything was carried over.</source>
        <translation>Alles wurde übernommen.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Import a Minislots mod</source>
        <translation>Minislots-Mod importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Luanti mods (init.lua);;Lua scripts (*.lua)</source>
        <translation>Luanti-Mods (init.lua);;Lua-Skripte (*.lua)</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Machine</source>
        <translation>Automat</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Not carried over</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Reading the mod</source>
        <translation>Die Mod wird gelesen</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>The highest match pays, and each wild that helps multiplies it.</source>
        <translation>Die höchste Kombination zahlt, und jedes beteiligte Wild multipliziert sie.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>The last match listed pays, and each wild on the line adds its multiplier.</source>
        <translation>Die zuletzt aufgeführte Kombination zahlt, und jedes Wild auf der Linie addiert seinen Multiplikator.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>This cannot be imported</source>
        <translation>Das lässt sich nicht importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>This mod's bonus needs a fork of the engine, which pays as the manual documents.</source>
        <translation>Der Bonus dieser Mod braucht einen Fork der Engine, der so zahlt, wie es das Handbuch beschreibt.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Export tables as CSV</source>
        <translation>Tabellen als CSV exportieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Import a table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Reading the table</source>
        <translation>Die Tabelle wird gelesen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Replace what the folder has already: %1?</source>
        <translation>Ersetzen, was der Ordner schon enthält: %1?</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>The clipboard holds no cells. Copy them in a spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keine Zellen. Kopieren Sie sie zuerst in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Wrote %1 to %2.</source>
        <translation>%1 wurde nach %2 geschrieben.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Headings are bold, data is green, and grey or amber cells are passed over.</source>
        <translation>Überschriften sind fett, Daten grün, und graue oder gelbe Zellen werden übergangen.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>How to read it</source>
        <translation>So wird sie gelesen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import lines</source>
        <translation>Linien importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import pays</source>
        <translation>Gewinnwerte importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import strips</source>
        <translation>Streifen importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import symbol counts</source>
        <translation>Symbolanzahlen importieren</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Lines: %1</source>
        <translation>Linien: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Nothing can be imported yet</source>
        <translation>Noch kann nichts importiert werden</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Paste a table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Read only the selected cells</source>
        <translation>Nur die ausgewählten Zellen lesen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Stops: %1</source>
        <translation>Positionen: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>The whole table was understood.</source>
        <translation>Die ganze Tabelle wurde verstanden.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>A table of codes and names</source>
        <translation>Eine Tabelle mit Codes und Namen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Change the reels and rows to fit</source>
        <translation>Walzen und Reihen anpassen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Names for codes</source>
        <translation>Namen für Codes</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Rows or columns, as 7,9:11,F</source>
        <translation>Zeilen oder Spalten, etwa 7,9:11,F</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Take them from a table with the columns Code and Symbol</source>
        <translation>Aus einer Tabelle mit den Spalten Code und Symbol übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>The table holds</source>
        <translation>Die Tabelle enthält</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>“%1” is not of the form %2</source>
        <translation>„%1“ hat nicht die Form %2</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Ante bet</source>
        <translation>Zusatzeinsatz</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Bonus buy</source>
        <translation>Bonuskauf</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It does not go with this machine: %1</source>
        <translation>Das passt nicht zu diesem Automaten: %1</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs a symbol that pays by itself.</source>
        <translation>Das braucht ein Symbol, das allein zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs lines, and a run rule for one symbol.</source>
        <translation>Das braucht Linien und eine Folgeregel für ein Symbol.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs more than one reel.</source>
        <translation>Das braucht mehr als eine Walze.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs more than one row.</source>
        <translation>Das braucht mehr als eine Reihe.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>The reels change their heights already.</source>
        <translation>Die Walzen ändern ihre Höhe bereits.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>Wilds need a line, ways or cluster rule to help.</source>
        <translation>Wilds brauchen eine Linien-, Wege- oder Clusterregel, der sie helfen.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A book symbol</source>
        <translation>Ein Buchsymbol</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A collector</source>
        <translation>Ein Sammler</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A growing multiplier</source>
        <translation>Ein wachsender Multiplikator</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A quarter more stake, for more scatters.</source>
        <translation>Ein Viertel mehr Einsatz, für mehr Scatter.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A rare prize, with a pot that every round feeds.</source>
        <translation>Ein seltener Preis mit einem Topf, den jede Runde füllt.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Add a mechanic</source>
        <translation>Mechanik hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Added “%1” to: %2. The RTP has changed; “Balance to a target” brings it back.</source>
        <translation>„%1“ hinzugefügt zu: %2. Der RTP hat sich geändert; „Auf ein Ziel abstimmen“ stellt ihn wieder her.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Changing heights</source>
        <translation>Wechselnde Höhen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Each card adds a working example to your machine, with the symbols and stops that it needs, in one undo step. “Show me” adds it and plays it.</source>
        <translation>Jede Karte fügt Ihrem Automaten ein funktionierendes Beispiel samt den nötigen Symbolen und Positionen hinzu, in einem Schritt, der sich rückgängig machen lässt. „Zeig mir“ fügt es hinzu und spielt es.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which a drawn symbol pays on every line.</source>
        <translation>Freispiele, in denen ein gezogenes Symbol auf jeder Linie zahlt.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which every wild stays where it lands.</source>
        <translation>Freispiele, in denen jedes Wild bleibt, wo es landet.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which wilds step one reel to the left.</source>
        <translation>Freispiele, in denen Wilds eine Walze nach links rücken.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>It pays the values of all the coins in view.</source>
        <translation>Er zahlt die Werte aller sichtbaren Münzen.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>It rises with each cascade or free spin.</source>
        <translation>Er steigt mit jeder Kaskade oder jedem Freispiel.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Multiplier bombs</source>
        <translation>Multiplikatorbomben</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Mystery symbols</source>
        <translation>Mystery-Symbole</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Now and then, wilds fly onto the reels.</source>
        <translation>Ab und zu fliegen Wilds auf die Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Sticky wilds</source>
        <translation>Haftende Wilds</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>The player pays to start the free spins at once.</source>
        <translation>Der Spieler zahlt, um die Freispiele sofort zu starten.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>The reels draw their rows, and the ways change.</source>
        <translation>Die Walzen ziehen ihre Reihen, und die Wege ändern sich.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Their values add up and multiply the win.</source>
        <translation>Ihre Werte addieren sich und multiplizieren den Gewinn.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>They all open as the same symbol.</source>
        <translation>Alle öffnen sich als dasselbe Symbol.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Thrown wilds</source>
        <translation>Geworfene Wilds</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Walking wilds</source>
        <translation>Wandernde Wilds</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a mechanic…</source>
        <translation>Mechanik hinzufügen…</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Add a part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Another way to pay for a round: it buys a feature, or plays a paid spin of its own.</source>
        <translation>Eine andere Art, eine Runde zu bezahlen: Sie kauft ein Feature oder spielt einen eigenen bezahlten Spin.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Before each spin, every reel draws its number of rows by weight.</source>
        <translation>Vor jedem Spin zieht jede Walze die Zahl ihrer Reihen nach Gewicht.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Before each spin, one of its variants is drawn by weight.</source>
        <translation>Vor jedem Spin wird eine seiner Varianten nach Gewicht gezogen.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Delete the part</source>
        <translation>Teil löschen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>its own</source>
        <translation>eigen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>whole machine</source>
        <translation>ganzer Automat</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Each step adds</source>
        <translation>Jeder Schritt addiert</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Is drawn</source>
        <translation>Wird gezogen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Is read from</source>
        <translation>Wird abgelesen in</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>It fills whole reels</source>
        <translation>Es füllt ganze Walzen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Multiplies by</source>
        <translation>Multipliziert mit</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Never covers</source>
        <translation>Verdeckt nie</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>No exceptions</source>
        <translation>Keine Ausnahmen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Price, in stakes</source>
        <translation>Kosten, in Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Reels to the right, each spin</source>
        <translation>Walzen nach rechts, je Spin</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Rises with</source>
        <translation>Steigt mit</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Spreads over</source>
        <translation>Breitet sich aus über</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>The most, in stakes</source>
        <translation>Höchstens, in Gesamteinsätzen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Turns into</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>a paid spin</source>
        <translation>einen bezahlten Spin</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>a table of counts</source>
        <translation>einer Tabelle nach Anzahl</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each spin</source>
        <translation>jedem Spin</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each window that wins</source>
        <translation>jedem Fenster mit Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each window, for its wins</source>
        <translation>jedem Fenster, für dessen Gewinne</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>for each cell</source>
        <translation>für jede Zelle</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>for each reel</source>
        <translation>für jede Walze</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>its reel</source>
        <translation>seine Walze</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>its row</source>
        <translation>seine Reihe</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>once a spin</source>
        <translation>einmal je Spin</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the cells that you click</source>
        <translation>die Zellen, die Sie anklicken</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the last window, for all wins</source>
        <translation>dem letzten Fenster, für alle Gewinne</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the product of their values</source>
        <translation>dem Produkt ihrer Werte</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the sum of their values</source>
        <translation>der Summe ihrer Werte</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the symbols that land</source>
        <translation>den Symbolen, die landen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>“Add a mechanic” offers working examples, such as sticky wilds or a bonus buy. Their parts are listed here.</source>
        <translation>„Mechanik hinzufügen“ bietet funktionierende Beispiele wie haftende Wilds oder einen Bonuskauf. Ihre Teile stehen dann hier.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>It adds %1 to the RTP, which would be %2 without it.</source>
        <translation>Es trägt %1 zum RTP bei, der sonst %2 betrüge.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>It adds about %1 (± %2) to the RTP, which would be about %3 without it.</source>
        <translation>Es trägt etwa %1 (± %2) zum RTP bei, der sonst etwa %3 betrüge.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>Its share of the RTP is not known: the machine has no figures without it.</source>
        <translation>Sein Anteil am RTP ist unbekannt: Ohne dieses Teil hat der Automat keine Kennzahlen.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>Working out its share of the RTP…</source>
        <translation>Sein Anteil am RTP wird berechnet…</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Boost</source>
        <translation>Verstärker</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Replace a symbol</source>
        <translation>Symbol ersetzen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Spread a symbol</source>
        <translation>Symbol ausbreiten</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Throw in a symbol</source>
        <translation>Symbol einwerfen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Variant</source>
        <translation>Spinvariante</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A line pays</source>
        <translation>Eine Linie zahlt</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A line win needs one natural symbol</source>
        <translation>Ein Liniengewinn braucht ein echtes Symbol</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A spin costs the bet times</source>
        <translation>Ein Spin kostet Einsatz mal</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Line counts</source>
        <translation>Linienzahlen</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Lines and ways also pay from the right</source>
        <translation>Linien und Wege zahlen auch von rechts</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Wild multipliers</source>
        <translation>Wild-Multiplikatoren</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Wilds that count</source>
        <translation>Wilds, die zählen</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>add up</source>
        <translation>werden addiert</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>all on the line</source>
        <translation>alle auf der Linie</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>all the lines</source>
        <translation>alle Linien</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>its best pay, before wilds</source>
        <translation>ihren besten Wert, vor Wilds</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>its best win, wilds included</source>
        <translation>ihren besten Gewinn, mit Wilds</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>multiply together</source>
        <translation>werden multipliziert</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>only the highest counts</source>
        <translation>nur der höchste zählt</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>such as 1, 2, 5</source>
        <translation>etwa 1; 2; 5</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>the last rule that fits</source>
        <translation>die letzte passende Regel</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>the lines in play</source>
        <translation>gespielte Linien</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>those that help the win</source>
        <translation>die zum Gewinn beitragen</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>A bet button also starts the spin</source>
        <translation>Eine Einsatztaste startet auch den Spin</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Cash past it is refused. A win that passes it is paid in full, and forces a cash-out</source>
        <translation>Geld darüber hinaus wird abgelehnt. Ein Gewinn, der es übersteigt, wird voll gezahlt und erzwingt eine Auszahlung</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Casino</source>
        <translation>Casino</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Largest note or coin</source>
        <translation>Größte Stückelung</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Least note or coin</source>
        <translation>Kleinste Stückelung</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Machines with the same currency share one purse</source>
        <translation>Automaten mit derselben Währung teilen sich eine Geldbörse</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Maximum balance</source>
        <translation>Höchstguthaben</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Minislots, in Luanti</source>
        <translation>Minislots, in Luanti</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Printed on vouchers, unless the player types another on the admin screen</source>
        <translation>Steht auf Belegen, sofern der Spieler in der Verwaltung keinen anderen eingibt</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Short label</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Shown beside amounts</source>
        <translation>Steht neben Beträgen</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The dearest spin costs %1, which is more than can be fed in.</source>
        <translation>Der teuerste Spin kostet %1, mehr als sich einzahlen lässt.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The dearest spin costs %1.</source>
        <translation>Der teuerste Spin kostet %1.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The slot takes %1.</source>
        <translation>Der Schlitz nimmt %1.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The slot takes nothing.</source>
        <translation>Der Schlitz nimmt nichts.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>With a target, Faults lists whatever that engine cannot express or would pay differently, as you work.</source>
        <translation>Mit einem Ziel nennt „Probleme“ schon beim Arbeiten alles, was diese Engine nicht ausdrücken kann oder anders zahlen würde.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 does not have this rule.</source>
        <translation>%1 hat diese Regel nicht.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 has a pay table of its own. Rules that differ: %2; only there: %3.</source>
        <translation>%1 hat eine eigene Gewinntabelle. Abweichende Regeln: %2; nur dort: %3.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 has this rule otherwise.</source>
        <translation>%1 hat diese Regel in anderer Form.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 pays %2.</source>
        <translation>%1 zahlt %2.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>Change both from now on</source>
        <translation>Ab jetzt beide ändern</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>Copy this rule across</source>
        <translation>Diese Regel übertragen</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>This is a copy of the paid spin's pay table. Rules that differ: %1; only there: %2.</source>
        <translation>Dies ist eine Kopie der Gewinntabelle des bezahlten Spins. Abweichende Regeln: %1; nur dort: %2.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Add rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Change a pay</source>
        <translation>Gewinnwert ändern</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Cluster: a group that touches</source>
        <translation>Cluster: eine zusammenhängende Gruppe</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Collect: one symbol pays the values of others</source>
        <translation>Sammeln: Ein Symbol zahlt die Werte anderer</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Delete a rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Delete the rule</source>
        <translation>Die Regel löschen</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Duplicate a rule</source>
        <translation>Regel duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Duplicate the rule</source>
        <translation>Die Regel duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move a rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move the rule down</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move the rule up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Odds: %1%2. RTP: %1%3, which is %4 of the whole return.</source>
        <translation>Häufigkeit: %1%2. RTP: %1%3, das sind %4 der gesamten Quote.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Pattern: a symbol for each reel of a line</source>
        <translation>Muster: ein Symbol für jede Walze einer Linie</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Run: one symbol in a row on a line</source>
        <translation>Folge: ein Symbol mehrmals nacheinander auf einer Linie</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Scatter: anywhere in the window</source>
        <translation>Scatter: irgendwo im Fenster</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Special symbol: drawn for the round, and pays on every line</source>
        <translation>Spezialsymbol: für die Runde gezogen, zahlt auf jeder Linie</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>The machine's own maths pay %1.</source>
        <translation>Die Grundfassung zahlt %1.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Ways: on neighbouring reels, in any row</source>
        <translation>Wege: auf benachbarten Walzen, in beliebiger Reihe</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>no symbol</source>
        <translation>kein Symbol</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Add a rule, or select one to see all its settings.</source>
        <translation>Fügen Sie eine Regel hinzu oder wählen Sie eine, um alle ihre Einstellungen zu sehen.</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Any symbol</source>
        <translation>Beliebiges Symbol</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Are collected by</source>
        <translation>Sammelt</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Boosts and the meter multiply its wins</source>
        <translation>Verstärker und Zähler multiplizieren ihre Gewinne</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Counts after every cascade, and bursts</source>
        <translation>Zählt nach jeder Kaskade und platzt</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>On each reel</source>
        <translation>Auf jeder Walze</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Only from a bet of</source>
        <translation>Erst ab Einsatz</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pays multiply</source>
        <translation>Gewinnwerte mal</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>The round draws one of these. It then pays its run rule on every line, on any reels.</source>
        <translation>Die Runde zieht eines davon. Es zahlt dann seine Folgeregel auf jeder Linie, auf beliebigen Walzen.</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>The values of</source>
        <translation>Die Werte von</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>from the left</source>
        <translation>von links</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>from the right</source>
        <translation>von rechts</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>on any reels</source>
        <translation>auf beliebigen Walzen</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>side by side, on any reel</source>
        <translation>nebeneinander, ab jeder Walze</translation>
    </message>
    <message>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Reel %1. Stops: %2. Weight: %3.</source>
        <translation>Walze %1. Positionen: %2. Gewicht: %3.</translation>
    </message>
    <message>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Stacks × their height: %1.</source>
        <translation>Stapel × ihre Höhe: %1.</translation>
    </message>
    <message>
        <location filename="../editor/reels/line_grid.cpp"/>
        <source>Change a line</source>
        <translation>Linie ändern</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Add a line</source>
        <translation>Linie hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Click or drag over the cells to route the selected line.</source>
        <translation>Klicken oder ziehen Sie über die Zellen, um die gewählte Linie zu führen.</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Delete a line</source>
        <translation>Linie löschen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Delete the line</source>
        <translation>Die Linie löschen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Generate lines</source>
        <translation>Linien erzeugen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Move a line</source>
        <translation>Linie verschieben</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>No lines, for ways or clusters</source>
        <translation>Keine Linien, für Wege oder Cluster</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Play the line earlier</source>
        <translation>Linie früher spielen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Play the line later</source>
        <translation>Linie später spielen</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>This machine has no lines. Add one, or choose a usual set.</source>
        <translation>Dieser Automat hat keine Linien. Fügen Sie eine hinzu oder wählen Sie einen üblichen Satz.</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Usual sets</source>
        <translation>Übliche Sätze</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Cascades: winning symbols burst and others fall in</source>
        <translation>Kaskaden: Gewinnsymbole platzen, andere fallen nach</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Chance of a half stop</source>
        <translation>Chance auf Halbposition</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Change the shape</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Every cell is drawn on its own</source>
        <translation>Jede Zelle wird einzeln gezogen</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>For the first window, the second and so on; the last one repeats</source>
        <translation>Für das erste Fenster, das zweite und so weiter; der letzte wiederholt sich</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>From 0 to below 1: each reel's chance of stopping between two symbols, where nothing on it counts</source>
        <translation>Von 0 bis unter 1: die Chance jeder Walze, zwischen zwei Symbolen zu halten, wo nichts auf ihr zählt</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>How the reels stop (one of these at most)</source>
        <translation>Wie die Walzen halten (höchstens eines)</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Multiplies every win and prize of the whole machine</source>
        <translation>Multipliziert jeden Gewinn und Preis des ganzen Automaten</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Multiplies every win of this spin's rules, but not wheel or pick prizes</source>
        <translation>Multipliziert jeden Gewinn aus den Regeln dieses Spins, aber keine Rad- oder Auswahlpreise</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>One number from 1 to 12 for each reel, such as 3, 4, 5, 4, 3</source>
        <translation>Eine Zahl von 1 bis 12 für jede Walze, etwa 3, 4, 5, 4, 3</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>The new shape cost something; Undo brings it all back.</source>
        <translation>Die neue Form hat etwas gekostet; „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Your label for this state of the maths, which the PAR sheet shows</source>
        <translation>Ihre Bezeichnung für diesen Stand der Mathematik, die das PAR-Blatt zeigt</translation>
    </message>
    <message>
        <location filename="../editor/reels/strip_view.cpp"/>
        <source>Move strip entries</source>
        <translation>Streifeneinträge verschieben</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Build strips from counts…</source>
        <translation>Streifen aus Anzahlen erstellen…</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Change a strip</source>
        <translation>Streifen ändern</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Change weights</source>
        <translation>Gewichte ändern</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Copy for a spreadsheet</source>
        <translation>Für eine Tabelle kopieren</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Delete stops</source>
        <translation>Positionen löschen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Delete the selected stops</source>
        <translation>Gewählte Positionen löschen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>How many of each symbol each reel has. Under a count, 2×3 is two stacks of three</source>
        <translation>Wie oft jedes Symbol auf jeder Walze vorkommt. Unter einer Anzahl bedeutet 2×3 zwei Dreierstapel</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Insert a stop</source>
        <translation>Position einfügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Insert stops</source>
        <translation>Positionen einfügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Nothing was pasted: %1</source>
        <translation>Nichts wurde eingefügt: %1</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Paste from a spreadsheet</source>
        <translation>Aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Paste strips</source>
        <translation>Streifen einfügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Select one or more stops first, or the + under a strip.</source>
        <translation>Wählen Sie zuerst eine oder mehrere Positionen oder das + unter einem Streifen.</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Select stops, then click a symbol or type its first letter. Drag to move.</source>
        <translation>Positionen wählen, dann ein Symbol anklicken oder seinen Anfangsbuchstaben tippen. Ziehen verschiebt.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>there is no room for %n column(s) from reel %1 on</source>
        <translation><numerusform>ab Walze %1 ist kein Platz für %n Spalte</numerusform><numerusform>ab Walze %1 ist kein Platz für %n Spalten</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>%1 (wild)</source>
        <translation>%1 (Wild)</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add a symbol</source>
        <translation>Symbol hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add a symbol to begin.</source>
        <translation>Fügen Sie zum Beginnen ein Symbol hinzu.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add idle, landing or win…</source>
        <translation>Ruhe, Landung oder Gewinn…</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Delete a symbol</source>
        <translation>Symbol löschen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Delete the symbol, also from strips and rules</source>
        <translation>Symbol löschen, auch aus Streifen und Regeln</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Deleted “%1”; Undo brings it all back.</source>
        <translation>„%1“ wurde gelöscht; „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Edit (%1 of 3 set)…</source>
        <translation>Bearbeiten (%1 von 3)…</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Except for</source>
        <translation>Außer für</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Expands to fill its reel</source>
        <translation>Dehnt sich über seine Walze aus</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Measuring the pictures</source>
        <translation>Die Bilder werden vermessen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move a symbol</source>
        <translation>Symbol verschieben</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>No symbol has a picture yet.</source>
        <translation>Noch hat kein Symbol ein Bild.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Rename a symbol</source>
        <translation>Symbol umbenennen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Renames it in strips, rules and themes at once. No two symbols may share an id.</source>
        <translation>Benennt es zugleich in Streifen, Regeln und Designs um. Keine zwei Symbole dürfen dieselbe ID haben.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Take pictures from a folder</source>
        <translation>Bilder aus einem Ordner übernehmen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Trim and even out</source>
        <translation>Zuschneiden und angleichen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Trim and even out all the pictures</source>
        <translation>Alle Bilder zuschneiden und angleichen</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>What a collect rule pays for it, or what a boost multiplies by</source>
        <translation>Was eine Sammelregel dafür zahlt oder womit ein Verstärker multipliziert</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>%1: the table's RTP is %2, and the game's %3. Its hit rate is %4, and its top win %5 stakes, %6.</source>
        <translation>%1: Der RTP der Tabelle ist %2, der des Spiels %3. Ihre Trefferquote ist %4 und ihr Höchstgewinn %5 Gesamteinsätze, %6.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Bet</source>
        <translation>E&amp;insatz</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Lines</source>
        <translation>&amp;Linien</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Rounds</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Rounds in each mode</source>
        <translation>&amp;Runden je Modus</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Books for Stake Engine</source>
        <translation>Bücher für Stake Engine</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Log of rounds</source>
        <translation>Rundenprotokoll</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>New &amp;folder</source>
        <translation>Neuer &amp;Ordner</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Nothing was written.</source>
        <translation>Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Plain rounds</source>
        <translation>Normale Runden</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Plays whole rounds, and writes each as a line of JSON with its win and the events that a front end needs.</source>
        <translation>Spielt ganze Runden und schreibt jede als JSON-Zeile, mit ihrem Gewinn und den Ereignissen, die ein Frontend braucht.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Rounds: %1. RTP of these rounds: %2. Largest win: %3.</source>
        <translation>Runden: %1. RTP dieser Runden: %2. Größter Gewinn: %3.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Stake Engine's format cannot hold this machine.</source>
        <translation>Das Format von Stake Engine kann diesen Automaten nicht abbilden.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Writes a look-up table and books for each mode, with rounds from every band of wins at their true odds. Reelwright's money is fictional, and nothing here is certified.</source>
        <translation>Schreibt für jeden Modus eine Nachschlagetabelle und Bücher, mit Runden aus jedem Gewinnbereich in ihrer wahren Häufigkeit. Das Geld in Reelwright ist fiktiv, und nichts hier ist zertifiziert.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Writing the books</source>
        <translation>Die Bücher werden geschrieben</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Add a machine</source>
        <translation>Automaten &amp;hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Form</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Remove</source>
        <translation>En&amp;tfernen</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Save as</source>
        <translation>&amp;Speichern unter</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>A folder, ready to run</source>
        <translation>Ein startbereiter Ordner</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Export a stand-alone game</source>
        <translation>Eigenständiges Spiel exportieren</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Exported to %1. To play, open “%2” in it.</source>
        <translation>Nach %1 exportiert. Öffnen Sie darin „%2“, um zu spielen.</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>It runs on a Linux desktop with nothing installed. Only the chosen theme and edition go into it. Add more machines to make an arcade with a lobby.</source>
        <translation>Es läuft ohne Installation auf einem Linux-Desktop. Nur das gewählte Design und die gewählte Edition kommen hinein. Mit weiteren Automaten entsteht eine Spielhalle mit Lobby.</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Its own maths</source>
        <translation>Grundfassung</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>Machines (*.reel *.json)</source>
        <translation>Automaten (*.reel *.json)</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>One file to send (.tar.gz)</source>
        <translation>Eine Datei zum Verschicken (.tar.gz)</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>Open a machine</source>
        <translation>Automaten öffnen</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Packing the game</source>
        <translation>Das Spiel wird gepackt</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>%1: wins %2</source>
        <translation>%1: gewinnt %2</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Breite in Pixeln</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>A show&amp;reel: a small win, anticipation, each feature and a large win</source>
        <translation>Ein Show&amp;reel: ein kleiner Gewinn, Spannung, jedes Feature und ein großer Gewinn</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>As the stage</source>
        <translation>Wie die Bühne</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Frames a &amp;second</source>
        <translation>Bilder pro &amp;Sekunde</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>GIF, a loop with no sound</source>
        <translation>GIF, eine Schleife ohne Ton</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>H&amp;eight in pixels</source>
        <translation>&amp;Höhe in Pixeln</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Landscape, 16:9</source>
        <translation>Querformat, 16:9</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>MP4, which plays everywhere</source>
        <translation>MP4, läuft überall</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Make a page to send</source>
        <translation>Eine Seite zum Verschicken erstellen</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Make a video</source>
        <translation>Ein Video erstellen</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Making the page</source>
        <translation>Die Seite wird erstellt</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>No badge covers the art. The file says that its rounds were chosen.</source>
        <translation>Kein Hinweis verdeckt die Grafik. Die Datei vermerkt, dass ihre Runden ausgewählt wurden.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>One file with a video, the pay table, the rules and all the figures of the PAR sheet, the strips among them. It opens in any browser, offline.</source>
        <translation>Eine Datei mit einem Video, der Gewinntabelle, den Regeln und allen Kennzahlen des PAR-Blatts, auch den Streifen. Sie öffnet sich in jedem Browser, ohne Internet.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Portrait, 9:16</source>
        <translation>Hochformat, 9:16</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>S&amp;hape</source>
        <translation>F&amp;orm</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Spin in the preview, and its rounds can be chosen here.</source>
        <translation>Drehen Sie in der Vorschau, dann lassen sich deren Runden hier wählen.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>These r&amp;ounds, from the spin log and the scenarios:</source>
        <translation>&amp;Diese Runden aus dem Spin-Protokoll und den Szenarien:</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Video (*.%1)</source>
        <translation>Video (*.%1)</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <location filename="../editor/share/video_run.cpp"/>
        <source>%1: cannot be started: %2</source>
        <translation>%1: lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>No round was found to begin with this feature.</source>
        <translation>Es wurde keine Runde gefunden, die mit diesem Feature beginnt.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is %1 (%2×) or more.</source>
        <translation>Der Höchstgewinn ist %1 (%2×) oder mehr.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is %1 (%2×): %3.</source>
        <translation>Der Höchstgewinn ist %1 (%2×): %3.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is unbounded.</source>
        <translation>Der Höchstgewinn ist unbegrenzt.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>This mode has no paid spin.</source>
        <translation>Dieser Modus hat keinen bezahlten Spin.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Edition “%1” changes: %2.</source>
        <translation>Edition „%1“ ändert: %2.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Edition “%1” shares all this with the machine's own maths.</source>
        <translation>Edition „%1“ teilt all dies mit der Grundfassung.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Inherited, until you change it here: %1.</source>
        <translation>Geerbt, bis Sie es hier ändern: %1.</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>The paid spin alone</source>
        <translation>Nur der bezahlte Spin</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>Whose wins are shown</source>
        <translation>Wessen Gewinne gezeigt werden</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>“%1” alone, once started</source>
        <translation>Nur „%1“, einmal gestartet</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Delete a clip</source>
        <translation>Clip löschen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Delete keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>At (ms)</source>
        <translation>Bei (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Delay (ms)</source>
        <translation>Verzögerung (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Easing</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Key</source>
        <comment>of an animation</comment>
        <translation>Key</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Length (ms)</source>
        <translation>Länge (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Own curve</source>
        <translation>Eigene Kurve</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Starts on</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Tint colour</source>
        <translation>Tönungsfarbe</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>Easing curve</source>
        <translation>Verlaufskurve</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>Shape the easing</source>
        <translation>Verlauf formen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>The way to this key. Drag a handle to shape it.</source>
        <translation>Der Weg zu diesem Key. Ziehen Sie einen Griff, um ihn zu formen.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Move the pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Record a pose</source>
        <translation>Pose aufnehmen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>To record, select one part or one whole group.</source>
        <translation>Wählen Sie zum Aufnehmen ein Element oder eine ganze Gruppe.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a clip</source>
        <translation>Clip hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a sound</source>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add an empty clip for this moment</source>
        <translation>Leeren Clip für diesen Moment hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add this motion as a clip for the moment</source>
        <translation>Diese Bewegung als Clip für den Moment hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Back to the start, and hold still</source>
        <translation>Zurück zum Anfang und anhalten</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Copy the selected keys or, with none, the clip</source>
        <translation>Die gewählten Keys kopieren, sonst den Clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Delete the clip</source>
        <translation>Den Clip löschen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Delete the selected keys</source>
        <translation>Die gewählten Keys löschen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Make keys at the playhead by moving, turning and scaling things on the canvas</source>
        <translation>Keys am Abspielkopf setzen, indem Sie auf der Leinwand verschieben, drehen und skalieren</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste a clip</source>
        <translation>Clip einfügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste at the playhead</source>
        <translation>Am Abspielkopf einfügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Playhead</source>
        <translation>Abspielkopf</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>The moment that the stage holds, and that new clips are for</source>
        <translation>Der Moment, den die Bühne zeigt und für den neue Clips gelten</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>no motion</source>
        <translation>keine Bewegung</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Click a preset, or press Record and move it on the canvas.</source>
        <translation>Klicken Sie auf eine Vorlage, oder drücken Sie „Aufnehmen“ und bewegen Sie es auf der Leinwand.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Put the playhead at a time, then move, turn or scale it on the canvas.</source>
        <translation>Setzen Sie den Abspielkopf, und verschieben, drehen oder skalieren Sie dann auf der Leinwand.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Select a part on the canvas, or a symbol, win tier or feature in Motion, to give it clips.</source>
        <translation>Wählen Sie ein Element auf der Leinwand oder unter „Bewegung“ ein Symbol, eine Gewinnstufe oder ein Feature, um Clips hinzuzufügen.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Copy keys</source>
        <translation>Keys kopieren</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Move keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Scale keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <location filename="../editor/widgets/form.cpp"/>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Stuck symbols do not count</source>
        <translation>Haftende Symbole zählen nicht</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Type under + to add a count; empty a value to remove its count</source>
        <translation>Tippen Sie unter +, um eine Anzahl hinzuzufügen; leeren Sie einen Wert, um seine Anzahl zu entfernen</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>What it has of its own</source>
        <translation>Was es selbst festlegt</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Which reels</source>
        <translation>Welche Walzen</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the cells</source>
        <translation>die Zellen</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the reels that show one</source>
        <translation>die Walzen, die eines zeigen</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the reels that they fill</source>
        <translation>die Walzen, die sie füllen</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>%n symbol(s)</source>
        <translation><numerusform>%n Symbol</numerusform><numerusform>%n Symbole</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>Any of</source>
        <translation>Eines von</translation>
    </message>
    <message>
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>Pick symbols</source>
        <translation>Symbole wählen</translation>
    </message>
    <message>
        <location filename="../editor/window/dock_titles.cpp"/>
        <location filename="../qml/lobby/ArcadeDialog.qml"/>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <location filename="../editor/window/dock_titles.cpp"/>
        <source>Float, to move it</source>
        <translation>Lösen, zum Verschieben</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Bundles (*.reel)</source>
        <translation>Pakete (*.reel)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a PAR sheet</source>
        <translation>PAR-Blatt exportieren</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a bundle</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a layout guide</source>
        <translation>Layoutvorlage exportieren</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Spreadsheet (*.xlsx);;PDF document (*.pdf);;Web page (*.html)</source>
        <translation>Tabelle (*.xlsx);;PDF-Dokument (*.pdf);;Webseite (*.html)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>The bundle was written. These files were left out, as the machine does not name them:</source>
        <translation>Das Paket wurde geschrieben. Diese Dateien wurden weggelassen, da der Automat sie nicht nennt:</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Working out the PAR sheet</source>
        <translation>Das PAR-Blatt wird berechnet</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>%1 already holds another machine's themes. Choose a new name.</source>
        <translation>%1 enthält schon die Designs eines anderen Automaten. Wählen Sie einen neuen Namen.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>%1 was moved or deleted. Saving writes it again.</source>
        <translation>%1 wurde verschoben oder gelöscht. Beim Speichern wird es neu geschrieben.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Another program has changed %1. Load it again?</source>
        <translation>Ein anderes Programm hat %1 geändert. Neu laden?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Changed on disk</source>
        <translation>Auf dem Datenträger geändert</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>If you replace them, what is there now goes to the trash.</source>
        <translation>Wenn Sie sie ersetzen, kommt das, was jetzt dort liegt, in den Papierkorb.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Machine folder or bundle (*)</source>
        <translation>Automatenordner oder Paket (*)</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Opening the machine</source>
        <translation>Der Automat wird geöffnet</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Recovering</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Reelwright did not close properly. Restore your work on %1, as it was on %2?</source>
        <translation>Reelwright wurde nicht richtig beendet. Ihre Arbeit an %1 mit dem Stand vom %2 wiederherstellen?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save as a folder, or end the name with .reel for one file</source>
        <translation>Als Ordner speichern, oder mit der Endung .reel als eine Datei</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saved. These files are not part of the machine, and stay in %1: %2</source>
        <translation>Gespeichert. Diese Dateien gehören nicht zum Automaten und bleiben in %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saved. These files stay in the folder, as another program changed them or there is no trash for them: %1</source>
        <translation>Gespeichert. Diese Dateien bleiben im Ordner, da ein anderes Programm sie geändert hat oder es keinen Papierkorb für sie gibt: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saving to %1 would replace files that were changed or put there outside this editor:</source>
        <translation>Das Speichern in %1 würde Dateien ersetzen, die außerhalb dieses Editors geändert oder dort abgelegt wurden:</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Some of this machine could not be read: see Faults. Saving keeps the files as they were, as .bak copies.</source>
        <translation>Teile dieses Automaten waren nicht lesbar: siehe „Probleme“. Beim Speichern bleiben die alten Dateien als .bak-Kopien erhalten.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Your unsaved changes would be lost.</source>
        <translation>Ihre ungespeicherten Änderungen gingen verloren.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Your work on %1 is back as a copy that has not been saved.</source>
        <translation>Ihre Arbeit an %1 wurde als noch ungespeicherte Kopie wiederhergestellt.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>a machine that was never saved</source>
        <translation>einem nie gespeicherten Automaten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>%1[*] (%2) – Reelwright</source>
        <translation>%1[*] (%2) – Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Drag the cross to where the part turns. Drag the link onto the part that it moves with, or onto nothing to detach it.</source>
        <translation>Ziehen Sie das Kreuz auf den Drehpunkt. Ziehen Sie das Kettenglied auf das Element, dem es folgen soll, oder zum Lösen ins Leere.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Drag to move; Shift keeps the aspect, Alt ignores snapping. Double-click for a single reel or button. Ctrl+wheel zooms; Space+drag pans. Drop art anywhere.</source>
        <translation>Ziehen verschiebt; Umschalt hält das Seitenverhältnis, Alt rastet nicht ein. Doppelklick wählt eine einzelne Walze oder Taste. Strg+Mausrad zoomt, Leertaste+Ziehen schwenkt. Grafik überall ablegen.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Editing: %1</source>
        <translation>Bearbeitet wird: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Recording: drag to move, the round handle to turn, a square one to scale. Each makes a key at the playhead.</source>
        <translation>Aufnahme: Ziehen verschiebt, der runde Griff dreht, ein eckiger skaliert. Jedes setzt einen Key am Abspielkopf.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>The preview is the real player, with play money. Choose Arrange to move its parts.</source>
        <translation>Die Vorschau ist der echte Player, mit Spielgeld. Wählen Sie „Anordnen“, um Elemente zu verschieben.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>This machine has no pay lines.</source>
        <translation>Dieser Automat hat keine Gewinnlinien.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>not saved yet</source>
        <translation>noch nicht gespeichert</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>%1 emitter</source>
        <translation>Emitter: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;About Reelwright</source>
        <translation>Über &amp;Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Art</source>
        <translation>&amp;Grafik</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Balance to a target…</source>
        <translation>Auf ein Ziel &amp;abstimmen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Dark palette, not light</source>
        <translation>&amp;Dunkle statt heller Farben</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Editions</source>
        <translation>&amp;Editionen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Export a .reel bundle…</source>
        <translation>.reel-&amp;Paket exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Fit the stage</source>
        <translation>Bühne &amp;einpassen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Import a folder of art…</source>
        <translation>&amp;Grafikordner importieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Keyboard shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Maths</source>
        <translation>&amp;Mathematik</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Reset the layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Search commands…</source>
        <translation>Befehle &amp;suchen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Snap to edges and centres</source>
        <translation>An &amp;Kanten und Mitten einrasten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Spin the preview</source>
        <translation>Vorschau &amp;drehen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Stage</source>
        <translation>Büh&amp;ne</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Test</source>
        <translation>&amp;Test</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Ungroup</source>
        <translation>Gruppierung &amp;aufheben</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>About Reelwright</source>
        <translation>Über Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Actual &amp;size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add &amp;text</source>
        <translation>Te&amp;xt hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a p&amp;icture…</source>
        <translation>&amp;Bild hinzufügen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a pa&amp;nel</source>
        <translation>&amp;Fläche hinzufügen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;bottom</source>
        <translation>&amp;Unten ausrichten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;centres</source>
        <translation>Waagerecht &amp;zentrieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;left</source>
        <translation>&amp;Links ausrichten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;middles</source>
        <translation>Senkrecht z&amp;entrieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;right</source>
        <translation>&amp;Rechts ausrichten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;top</source>
        <translation>&amp;Oben ausrichten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Build &amp;strips from counts…</source>
        <translation>&amp;Streifen aus Anzahlen erstellen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+'</source>
        <translation>Ctrl+'</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Distribute &amp;across</source>
        <translation>&amp;Waagerecht verteilen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Distribute &amp;down</source>
        <translation>&amp;Senkrecht verteilen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit pivots and parents</source>
        <translation>Drehpunkte und Verbindungen bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit the pay &amp;lines page</source>
        <translation>Seite der Gewinn&amp;linien bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit the pay ta&amp;ble page</source>
        <translation>Seite der &amp;Gewinntabelle bearbeiten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export &amp;PAR sheet…</source>
        <translation>PA&amp;R-Blatt exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a &amp;Luanti game…</source>
        <translation>Luan&amp;ti-Spiel exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a Minislots mo&amp;d…</source>
        <translation>Minislots-Mo&amp;d exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a layout &amp;guide…</source>
        <translation>&amp;Layoutvorlage exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export tables as &amp;CSV…</source>
        <translation>Tabellen als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Hold a screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Import a &amp;Minislots mod…</source>
        <translation>&amp;Minislots-Mod importieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Import a &amp;table…</source>
        <translation>T&amp;abelle importieren…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Lay out a&amp;fresh for this stage</source>
        <translation>Für diese Bühne &amp;neu anordnen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Main tools</source>
        <translation>Hauptwerkzeuge</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Paste a ta&amp;ble…</source>
        <translation>Tabelle e&amp;infügen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Play or pause the timeline</source>
        <translation>Zeitleiste abspielen oder anhalten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Pre&amp;view</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Redo, by a second shortcut</source>
        <translation>Wiederholen, mit zweitem Kürzel</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Reelwright %1 designs and plays slot machines. All money in it is fictional.

It is free software under the MIT licence. The libraries and fonts that it uses are listed, with their licences, in CREDITS.md, beside the manual.</source>
        <translation>Mit Reelwright %1 entwerfen und spielen Sie Spielautomaten. Alles Geld darin ist fiktiv.

Es ist freie Software unter der MIT-Lizenz. Die verwendeten Bibliotheken und Schriften stehen mit ihren Lizenzen in CREDITS.md, neben dem Handbuch.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>S&amp;hare</source>
        <translation>&amp;Weitergeben</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>S&amp;ound in the preview</source>
        <translation>&amp;Ton in der Vorschau</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Select &amp;all</source>
        <translation>Alles &amp;markieren</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Show %1</source>
        <translation>%1 anzeigen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Snap to the gr&amp;id</source>
        <translation>Am Ras&amp;ter einrasten</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Switch between landscape and po&amp;rtrait</source>
        <translation>Zwischen &amp;Quer- und Hochformat wechseln</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>The state of the game that is shown while you arrange</source>
        <translation>Der Spielzustand, der beim Anordnen gezeigt wird</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Whose strips, pays and symbols the panels show</source>
        <translation>Wessen Streifen, Gewinnwerte und Symbole die Bereiche zeigen</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Books for Stake Engine…</source>
        <translation>&amp;Bücher für Stake Engine…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Log of rounds…</source>
        <translation>&amp;Rundenprotokoll…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Video…</source>
        <translation>&amp;Video…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>A &amp;page to send…</source>
        <translation>Eine S&amp;eite zum Verschicken…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>A stand-alone &amp;game…</source>
        <translation>Ein eigenständiges &amp;Spiel…</translation>
    </message>
    <message>
        <location filename="../editor/window/notice_bar.cpp"/>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <location filename="../editor/window/notice_bar.cpp"/>
        <source>… and %1 more.</source>
        <translation>… und %1 mehr.</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Carry on with a recent machine</source>
        <translation>Mit einem zuletzt geöffneten Automaten weitermachen</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Open another…</source>
        <translation>Anderen öffnen…</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Show this at the start</source>
        <translation>Beim Start anzeigen</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Start a new machine from a template</source>
        <translation>Einen neuen Automaten aus einer Vorlage beginnen</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Welcome to Reelwright</source>
        <translation>Willkommen bei Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>As it was opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Assets</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bench</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Cabinet</source>
        <translation>Gehäuse</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Faults</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Flow</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Mechanics</source>
        <translation>Mechaniken</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Spin log</source>
        <translation>Spin-Protokoll</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Themes</source>
        <translation>Designs</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Timing and sound</source>
        <translation>Zeiten und Ton</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Trial</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Why this pay?</source>
        <translation>Warum dieser Gewinn?</translation>
    </message>
    <message>
        <location filename="../qml/art/animated_pages.cpp"/>
        <location filename="../qml/art/apng_pages.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>the picture is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <location filename="../qml/art/asset_check.cpp"/>
        <source>the file is cut short, so the end of the sound is missing</source>
        <translation>die Datei ist abgeschnitten, daher fehlt das Ende des Tons</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <source>it is not a TrueType or OpenType font</source>
        <translation>es ist keine TrueType- oder OpenType-Schrift</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <source>the font is damaged</source>
        <translation>die Schrift ist beschädigt</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it is %1 × %2 px, over the limit of %3 px a side</source>
        <translation>es ist %1 × %2 px groß, über der Grenze von %3 px je Seite</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>es ist kein PNG-, JPEG-, WebP-, GIF- oder SVG-Bild</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>its %1 frames of %2 × %3 px are over the limit of %4 pixels in all</source>
        <translation>ihre %1 Einzelbilder zu %2 × %3 px liegen über der Grenze von insgesamt %4 Pixeln</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>a sample rate of %1 Hz cannot be played</source>
        <translation>eine Abtastrate von %1 Hz lässt sich nicht abspielen</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>it is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged</source>
        <translation>es ist kein WAV-, Ogg-, FLAC- oder MP3-Ton, oder er ist beschädigt</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the sound has %1 channels, over the limit of %2</source>
        <translation>der Ton hat %1 Kanäle, mehr als die erlaubten %2</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the sound is longer than the limit of %1 minutes</source>
        <translation>der Ton ist länger als die erlaubten %1 Minuten</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>there is no sound in it</source>
        <translation>es ist kein Ton darin</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_file.cpp"/>
        <source>the SVG cannot be drawn: %1</source>
        <translation>das SVG lässt sich nicht zeichnen: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_file.cpp"/>
        <source>the SVG has no usable size; give it a width and a height</source>
        <translation>das SVG hat keine brauchbare Größe; geben Sie ihm eine Breite und eine Höhe</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>a picture inside it is left out: %1</source>
        <translation>ein Bild darin wird weggelassen: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>a picture inside it is refused: %1</source>
        <translation>ein Bild darin wird abgelehnt: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>broken SVG at line %1, column %2: %3</source>
        <translation>fehlerhaftes SVG in Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it is not an SVG picture</source>
        <translation>es ist kein SVG-Bild</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it links to %1, outside itself; embed that picture instead</source>
        <translation>es verweist nach außen auf %1; betten Sie dieses Bild stattdessen ein</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it links to a style sheet outside itself; put the styles in the picture instead</source>
        <translation>es verweist auf ein externes Stylesheet; legen Sie die Stile stattdessen ins Bild</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>%1 has no page %2</source>
        <translation>%1 hat keine Seite %2</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the file %1 is missing</source>
        <translation>die Datei %1 fehlt</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the theme inherits from itself</source>
        <translation>das Design erbt von sich selbst</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>there is no theme %1</source>
        <translation>es gibt kein Design %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Full window: +%1</source>
        <translation>Volles Fenster: +%1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Respins: %1</source>
        <translation>Respins: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Best times: %1</source>
        <translation>Bestzeiten: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Click or Space opens  ·  Right click or G flags  ·  Arrows move  ·  P pauses</source>
        <translation>Klick oder Leertaste öffnet  ·  Rechtsklick oder G markiert  ·  Pfeile bewegen  ·  P pausiert</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Mines left</source>
        <translation>Minen übrig</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Tap to open  ·  Hold to flag</source>
        <translation>Tippen öffnet  ·  Halten markiert</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <source>A minefield. The arrow keys move, Space opens, G flags and P pauses.</source>
        <translation>Ein Minenfeld. Die Pfeiltasten bewegen, die Leertaste öffnet, G markiert und P pausiert.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <location filename="../qml/bonus/PickScreen.qml"/>
        <source>Box %1</source>
        <translation>Kiste %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptScreen.qml"/>
        <source>Heads</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptScreen.qml"/>
        <source>Tails</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptTrack.qml"/>
        <source>%1, where you are</source>
        <translation>%1, hier stehen Sie</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <location filename="../qml/show/feature_show.cpp"/>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>All wins %1</source>
        <translation>Alle Gewinne %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Bonus draw</source>
        <translation>Bonusziehung</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Choose one</source>
        <translation>Wählen Sie eines</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Choose your bonus</source>
        <translation>Wählen Sie Ihren Bonus</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>One of these is drawn: %1.</source>
        <translation>Eines davon wird gezogen: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>You choose one of these: %1.</source>
        <translation>Sie wählen eines davon: %1.</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>free spin(s)</source>
        <translation><numerusform>Freispiel</numerusform><numerusform>Freispiele</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>A full window pays %1 more.</source>
        <translation>Ein volles Fenster zahlt zusätzlich %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>A full window! It pays %1 more</source>
        <translation>Ein volles Fenster! Es zahlt zusätzlich %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Every new one sets the respins back to %1. When they run out, all the values are paid.</source>
        <translation>Jedes neue setzt die Respins auf %1 zurück. Sind sie aufgebraucht, werden alle Werte gezahlt.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Respins are back to %1</source>
        <translation>Respins wieder auf %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>The held values pay %1</source>
        <translation>Die gehaltenen Werte zahlen %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>The other cells respin, each with a chance of %1% of landing another.</source>
        <translation>Die übrigen Zellen drehen erneut, jede mit einer Chance von %1 % auf ein weiteres.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Those symbols stay, and each shows one of these values: %1.</source>
        <translation>Diese Symbole bleiben stehen, und jedes zeigt einen dieser Werte: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>%1 and a pot of %2</source>
        <translation>%1 und ein Topf von %2</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Bonus win</source>
        <translation>Bonusgewinn</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>It pays %1, and its pot on top. %2% of the price of every round goes into the pot. Each bet, line count and mode has a pot of its own.</source>
        <translation>Er zahlt %1 und dazu seinen Topf. %2 % der Kosten jeder Runde gehen in den Topf. Jeder Einsatz, jede Linienzahl und jeder Modus hat einen eigenen Topf.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>It pays %1.</source>
        <translation>Er zahlt %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>%1 a cell</source>
        <translation>%1 je Zelle</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>%1 a cell · %2 for clearing</source>
        <translation>%1 je Zelle · %2 fürs Räumen</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A mine ends the round, and you keep what you have won. Skill matters: the stated return is that of logical play.</source>
        <translation>Eine Mine beendet die Runde, und Sie behalten Ihren Gewinn. Können zählt: Die angegebene Quote gilt für logisches Spiel.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A number counts the mines around it</source>
        <translation>Eine Zahl nennt die Minen ringsum</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A right click or G plants a flag. A click on a number with all its flags opens its other neighbours.</source>
        <translation>Ein Rechtsklick oder G setzt eine Flagge. Ein Klick auf eine Zahl mit all ihren Flaggen öffnet ihre übrigen Nachbarn.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Clearing the field pays %1 more.</source>
        <translation>Das Räumen des Feldes zahlt zusätzlich %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Each safe cell pays %1.</source>
        <translation>Jede sichere Zelle zahlt %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Open any cell: the first is safe</source>
        <translation>Öffnen Sie eine Zelle: Die erste ist sicher</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Open the safe cells of a field (%1). A number counts the mines around it, and the first click is safe.</source>
        <translation>Öffnen Sie die sicheren Zellen eines Feldes (%1). Eine Zahl nennt die Minen ringsum, und der erste Klick ist sicher.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>The minefield pays %1</source>
        <translation>Das Minenfeld zahlt %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>A mine! You opened %1 of %2</source>
        <translation>Eine Mine! %1 von %2 geöffnet</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Cleared in %1!</source>
        <translation>Geräumt in %1!</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Row %1, column %2: %3</source>
        <translation>Reihe %1, Spalte %2: %3</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>a mine</source>
        <translation>eine Mine</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>an exploded mine</source>
        <translation>eine explodierte Mine</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>closed</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>flagged</source>
        <translation>markiert</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>wrongly flagged</source>
        <translation>falsch markiert</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>%1 × %2, %n mine(s)</source>
        <translation><numerusform>%1 × %2, %n Mine</numerusform><numerusform>%1 × %2, %n Minen</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Intermediate</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>A box marked END finishes the round.</source>
        <translation>Eine Kiste mit ENDE beendet die Runde.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>END</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Open up to %1 of %2 shuffled boxes and keep what they hold: %3.</source>
        <translation>Öffnen Sie bis zu %1 von %2 gemischten Kisten und behalten Sie ihren Inhalt: %3.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>PICK A BOX</source>
        <translation>KISTE WÄHLEN</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Pick a box</source>
        <translation>Wählen Sie eine Kiste</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Picks left: %1</source>
        <translation>Versuche übrig: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>That box ends the round</source>
        <translation>Diese Kiste beendet die Runde</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>pick</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_prop.cpp"/>
        <source>HEADS</source>
        <translation>KOPF</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_prop.cpp"/>
        <source>TAILS</source>
        <translation>ZAHL</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Bonus round</source>
        <translation>Bonusrunde</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Click an option, or use the arrow keys and Space.</source>
        <translation>Klicken Sie auf eine Option oder nutzen Sie Pfeiltasten und Leertaste.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Follow the round on its own screen. Each prize is paid as you win it.</source>
        <translation>Verfolgen Sie die Runde auf ihrem eigenen Bildschirm. Jeder Preis wird gezahlt, sobald Sie ihn gewinnen.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The rungs, from the bottom: %1.</source>
        <translation>Die Sprossen, von unten: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The squares, in order: %1.</source>
        <translation>Die Felder, der Reihe nach: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The stated return assumes the best choices.</source>
        <translation>Die angegebene Quote setzt die besten Entscheidungen voraus.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>BONUS WHEEL</source>
        <translation>BONUSRAD</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>Bonus wheel</source>
        <translation>Bonusrad</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>The wheel pays %1</source>
        <translation>Das Rad zahlt %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>The wheel pays one of these prizes: %1. The wider a wedge, the likelier it is.</source>
        <translation>Das Rad zahlt einen dieser Preise: %1. Je breiter ein Segment, desto wahrscheinlicher ist es.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/CasinoField.qml"/>
        <source>Casino name</source>
        <translation>Name des Casinos</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>#%1 · %2 · bet %3</source>
        <translation>Nr. %1 · %2 · Einsatz %3</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>%1 on %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>%1, simulated</source>
        <translation>%1, simuliert</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>ADMIN</source>
        <translation>VERWALTUNG</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/help/HelpScreen.qml"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>BACK</source>
        <translation>ZURÜCK</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Bonus hits</source>
        <translation>Bonus-Treffer</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>CLOSE</source>
        <translation>SCHLIESSEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>COPY A ROUND</source>
        <translation>RUNDE KOPIEREN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>EDITION</source>
        <translation>EDITION</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Expected band</source>
        <translation>Erwartetes Band</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>HIGH SCORES</source>
        <translation>BESTENLISTE</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Installed</source>
        <translation>Aufgestellt</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>LIFT LOCK-OUT</source>
        <translation>ENTSPERREN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>LOCK OUT</source>
        <translation>SPERREN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Locked out: nobody can play until the lock-out is lifted here.</source>
        <translation>Gesperrt: Niemand kann spielen, bis die Sperre hier aufgehoben wird.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Machine number</source>
        <translation>Automatennummer</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Money in</source>
        <translation>Einzahlungen</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Money out</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>NEWER</source>
        <translation>NEUERE</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>No rounds yet. The last %1 will be here to watch again.</source>
        <translation>Noch keine Runden. Die letzten %1 lassen sich hier noch einmal ansehen.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>No wins yet. The best rounds on this machine will be listed here.</source>
        <translation>Noch keine Gewinne. Hier erscheinen die besten Runden an diesem Automaten.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>OLDER</source>
        <translation>ÄLTERE</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Payout so far</source>
        <translation>Bisherige Quote</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Press a round to watch it again. Page %1 of %2.</source>
        <translation>Drücken Sie auf eine Runde, um sie noch einmal zu sehen. Seite %1 von %2.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Press the round to copy.</source>
        <translation>Drücken Sie auf die Runde, die kopiert werden soll.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>RECALL</source>
        <translation>RÜCKBLICK</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Round %1 is copied. Paste it into the editor's spin log.</source>
        <translation>Runde %1 ist kopiert. Fügen Sie sie ins Spin-Protokoll des Editors ein.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Rounds from now on are played on the edition that you choose, and the books record it.</source>
        <translation>Ab jetzt wird mit der gewählten Edition gespielt, und die Bücher halten das fest.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Scatter hits</source>
        <translation>Scatter-Treffer</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>The RTP is for the present bet. After many spins, 19 machines in 20 pay within the band.</source>
        <translation>Der RTP gilt für den jetzigen Einsatz. Nach vielen Spins zahlen 19 von 20 Automaten innerhalb des Bandes.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>The best rounds on this machine, by win ÷ stake.</source>
        <translation>Die besten Runden an diesem Automaten, nach Gewinn ÷ Gesamteinsatz.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Theoretical RTP</source>
        <translation>Theoretischer RTP</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Total bets</source>
        <translation>Einsätze gesamt</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Total wins</source>
        <translation>Gewinne gesamt</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>faulty</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>no win</source>
        <translation>kein Gewinn</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>won %1</source>
        <translation>Gewinn %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>working…</source>
        <translation>wird berechnet…</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>BUY</source>
        <translation>KAUFEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>Buy this for %1? Your balance is %2. It may win less than it costs.</source>
        <translation>Für %1 kaufen? Ihr Guthaben beträgt %2. Der Gewinn kann unter den Kosten liegen.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>CANCEL</source>
        <translation>ABBRECHEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>This costs %1, and your balance is only %2.</source>
        <translation>Das kostet %1, und Ihr Guthaben beträgt nur %2.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>WAYS TO PLAY</source>
        <translation>SPIELARTEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>ADD CASH</source>
        <translation>EINZAHLEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>CASHED OUT</source>
        <translation>AUSGEZAHLT</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>DONE</source>
        <translation>FERTIG</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>FREE TOP-UP</source>
        <translation>GRATIS AUFLADEN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Maximum</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Paid into your purse: %1</source>
        <translation>In Ihre Geldbörse gezahlt: %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Press a note or coin to feed it in. %1 are fictional money.</source>
        <translation>Drücken Sie auf einen Schein oder eine Münze, um einzuzahlen. %1 sind fiktives Geld.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>SAVE PDF</source>
        <translation>ALS PDF</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>SAVE PNG</source>
        <translation>ALS PNG</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Save the voucher</source>
        <translation>Beleg speichern</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Takes</source>
        <translation>Nimmt</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Your purse</source>
        <translation>Ihre Geldbörse</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Your purse has run dry. A top-up is free.</source>
        <translation>Ihre Geldbörse ist leer. Das Aufladen ist gratis.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>voucher-%1-%2</source>
        <translation>beleg-%1-%2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>AUTOPLAY</source>
        <translation>AUTOPLAY</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>All money here is fictional.</source>
        <translation>Alles Geld hier ist fiktiv.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>LOBBY</source>
        <translation>LOBBY</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Lose no more than</source>
        <translation>Höchstens verlieren</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>MENU</source>
        <translation>MENÜ</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Press a row to change it.</source>
        <translation>Drücken Sie auf eine Zeile, um sie zu ändern.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>SORRY</source>
        <translation>DAS GEHT NICHT</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Session time</source>
        <translation>Sitzungsdauer</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop after a bonus</source>
        <translation>Nach einem Bonus anhalten</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop at a single win of</source>
        <translation>Anhalten ab Einzelgewinn von</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop when ahead by</source>
        <translation>Anhalten bei einem Plus von</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>When the machine cannot do something, it says why here.</source>
        <translation>Wenn der Automat etwas nicht kann, steht hier der Grund.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>CASH-OUT VOUCHER</source>
        <translation>AUSZAHLUNGSBELEG</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Fictional money. It has no cash value.</source>
        <translation>Fiktives Geld. Es hat keinen Geldwert.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Machine %1 · Voucher %2</source>
        <translation>Automat %1 · Beleg %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Voucher %1</source>
        <translation>Beleg %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>en</source>
        <comment>the language of the amount in words</comment>
        <extracomment>The code of this catalogue's language.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>NEXT</source>
        <translation>WEITER</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <source>No pay table yet</source>
        <translation>Noch keine Gewinntabelle</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <source>This is the edition “%1”.</source>
        <translation>Dies ist die Edition „%1“.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Working out the RTP…</source>
        <translation>RTP wird berechnet…</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 collects</source>
        <translation>%1 sammelt</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 free</source>
        <translation>%1 gratis</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 is wild and stands in for all but %2.</source>
        <translation>%1 ist ein Wild und ersetzt alle außer %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 is wild and stands in for other symbols.</source>
        <translation>%1 ist ein Wild und ersetzt andere Symbole.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 ways to win: a symbol pays when it shows on neighbouring reels from the left, in any row, once for each way through them.</source>
        <translation>%1 Gewinnwege: Ein Symbol zahlt, wenn es von links auf benachbarten Walzen erscheint, in beliebiger Reihe, einmal für jeden Weg hindurch.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, anywhere</source>
        <translation>%1, überall</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, from the right</source>
        <translation>%1, von rechts</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, on any reels</source>
        <translation>%1, auf beliebigen Walzen</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, see the rules</source>
        <translation>%1, siehe Regeln</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, side by side</source>
        <translation>%1, nebeneinander</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A cluster is a group of one symbol whose cells touch side to side, or above and below. It pays by its size.</source>
        <translation>Ein Cluster ist eine Gruppe desselben Symbols, deren Zellen sich seitlich oder oben und unten berühren. Er zahlt nach seiner Größe.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A combination needs at least one of its own symbols.</source>
        <translation>Eine Kombination braucht mindestens eines ihrer eigenen Symbole.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A reel that stops between two symbols shows nothing that counts.</source>
        <translation>Eine Walze, die zwischen zwei Symbolen hält, zeigt nichts, was zählt.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A spin now costs %1, and every amount on these pages is for that bet. All wins of a spin add up.</source>
        <translation>Ein Spin kostet jetzt %1, und jeder Betrag auf diesen Seiten gilt für diesen Einsatz. Alle Gewinne eines Spins werden addiert.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A symbol pays when it shows on neighbouring reels from the left, in any row, once for each way through them.</source>
        <translation>Ein Symbol zahlt, wenn es von links auf benachbarten Walzen in beliebiger Reihe erscheint, einmal für jeden Weg durch sie.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Any mix</source>
        <translation>Beliebig gemischt</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Betting</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Counted after every fall, and bursting too: %1.</source>
        <translation>Nach jedem Fall gezählt und ebenfalls entfernt: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Counted once, after the last fall: %1.</source>
        <translation>Einmal gezählt, nach dem letzten Fall: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays its highest win.</source>
        <translation>Jede gespielte Linie zahlt ihren höchsten Gewinn.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays the combination that is worth most before wild multipliers.</source>
        <translation>Jede gespielte Linie zahlt die Kombination, die vor Wild-Multiplikatoren am meisten wert ist.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays the fitting combination that comes last in the pay table.</source>
        <translation>Jede gespielte Linie zahlt die passende Kombination, die in der Gewinntabelle zuletzt steht.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Every cell is drawn on its own.</source>
        <translation>Jede Zelle wird einzeln gezogen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Every wild on a winning line counts, whether or not it helps.</source>
        <translation>Jedes Wild auf einer Gewinnlinie zählt, ob es hilft oder nicht.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>It expands to fill its reel.</source>
        <translation>Es dehnt sich über seine Walze aus.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>It multiplies a win by %1.</source>
        <translation>Es multipliziert einen Gewinn mit %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Kinds of spin</source>
        <translation>Arten von Spins</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Lines pay from the left, unless the pay table says otherwise.</source>
        <translation>Linien zahlen von links, sofern die Gewinntabelle nichts anderes sagt.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>More can be won while they play.</source>
        <translation>Währenddessen lassen sich weitere gewinnen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>More combinations pay from a bet of %1.</source>
        <translation>Ab einem Einsatz von %1 zahlen weitere Kombinationen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>No more than %1 can be won in one round.</source>
        <translation>In einer Runde können höchstens %1 gewonnen werden.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Of several wilds, only the highest multiplier counts.</source>
        <translation>Von mehreren Wilds zählt nur der höchste Multiplikator.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>One after another, these wins pay %1; the last multiplier stays.</source>
        <translation>Nacheinander zahlen diese Gewinne %1; der letzte Multiplikator bleibt.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Symbols marked “anywhere” count wherever they show.</source>
        <translation>Mit „überall“ gekennzeichnete Symbole zählen, wo immer sie erscheinen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The money is fictional.</source>
        <translation>Das Geld ist fiktiv.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The multipliers of several wilds are added up, a plain wild counting as 1.</source>
        <translation>Die Multiplikatoren mehrerer Wilds werden addiert; ein einfaches Wild zählt als 1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The multipliers of several wilds are multiplied together.</source>
        <translation>Die Multiplikatoren mehrerer Wilds werden miteinander multipliziert.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Their symbols do not burst or fall.</source>
        <translation>Ihre Symbole platzen und fallen nicht.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Their wins pay %1.</source>
        <translation>Ihre Gewinne zahlen %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They cannot be won again while they play.</source>
        <translation>Währenddessen lassen sie sich nicht erneut gewinnen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They cost nothing and play at the same bet and lines.</source>
        <translation>Sie kosten nichts und laufen mit demselben Einsatz und denselben Linien.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They have their own pay table.</source>
        <translation>Sie haben eine eigene Gewinntabelle.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They have their own reels.</source>
        <translation>Sie haben eigene Walzen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>This does not apply to them: “%1”</source>
        <translation>Dies gilt für sie nicht: „%1“</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Unless you have changed them in the options: Space spins or stops. Up and Down change the bet, Left and Right the lines. H opens these pages, C adds cash, X cashes out and Escape opens the menu.</source>
        <translation>Sofern in den Optionen nicht geändert: Die Leertaste dreht oder stoppt. Hoch und Runter ändern den Einsatz, Links und Rechts die Linien. H öffnet diese Seiten, C zahlt ein, X zahlt aus und Esc öffnet das Menü.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wilds</source>
        <translation>Wilds</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wilds do not stand in for symbols that pay anywhere.</source>
        <translation>Wilds ersetzen keine Symbole, die überall zahlen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Winning symbols burst, those above them fall, and new ones fill the gaps, until nothing wins.</source>
        <translation>Gewinnsymbole platzen, die darüber fallen nach, und neue füllen die Lücken, bis nichts mehr gewinnt.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wins also count from the right; one that uses every reel pays once.</source>
        <translation>Gewinne zählen auch von rechts; einer über alle Walzen zahlt einmal.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>all values</source>
        <translation>alle Werte</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP unknown</source>
        <translation>RTP unbekannt</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <source>The RTP is %1%.</source>
        <translation>Der RTP beträgt %1 %.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <source>The RTP is about %1% (± %2), by simulation.</source>
        <translation>Der RTP beträgt laut Simulation etwa %1 % (± %2).</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads to the cells this far to its right and below it: %2.</source>
        <translation>%1 breitet sich auf die Zellen aus, die so weit rechts davon und darunter liegen: %2.</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the left.</source>
        <translation><numerusform>%1 bleibt für den nächsten Spin der Runde und wandert %n Walze nach links.</numerusform><numerusform>%1 bleibt für den nächsten Spin der Runde und wandert %n Walzen nach links.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the right.</source>
        <translation><numerusform>%1 bleibt für den nächsten Spin der Runde und wandert %n Walze nach rechts.</numerusform><numerusform>%1 bleibt für den nächsten Spin der Runde und wandert %n Walzen nach rechts.</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 sticks in its place for the round's next spin.</source>
        <translation>%1 bleibt für den nächsten Spin der Runde an seinem Platz.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1% of the spins are different.</source>
        <translation>%1 % der Spins sind anders.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1% of the spins are “%2” spins.</source>
        <translation>%1 % der Spins sind „%2“-Spins.</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%n free spin(s)</source>
        <translation><numerusform>%n Freispiel</numerusform><numerusform>%n Freispiele</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>A jackpot's pot is paid on top.</source>
        <translation>Der Topf eines Jackpots wird zusätzlich gezahlt.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>A round pays at most %1, and ends when it gets there.</source>
        <translation>Eine Runde zahlt höchstens %1 und endet, sobald das erreicht ist.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>At %1 the meter gives %2.</source>
        <translation>Bei %1 gibt der Zähler %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each %1 collects the amounts shown on all of %2.</source>
        <translation>Jedes %1 sammelt die Beträge auf allen %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each %1 turns into one of %2.</source>
        <translation>Jedes %1 wird zu einem von %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each step adds %1 to the multiplier of later wins.</source>
        <translation>Jeder Schritt erhöht den Multiplikator späterer Gewinne um %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Every %1 on a reel turns into the same one of %2.</source>
        <translation>Alle %1 auf einer Walze werden zu demselben von %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Every %1 turns into the same one of %2.</source>
        <translation>Alle %1 werden zu demselben von %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>For %1, a round begins with %2 in place of a spin.</source>
        <translation>Für %1 erhalten Sie %2 anstelle eines Spins.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>In every spin, each reel shows %1 rows, for up to %2 ways to win.</source>
        <translation>In jedem Spin zeigt jede Walze %1 Reihen, für bis zu %2 Gewinnwege.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>In every spin, each reel shows %1 rows.</source>
        <translation>In jedem Spin zeigt jede Walze %1 Reihen.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It lands only on reels %1.</source>
        <translation>Es landet nur auf den Walzen %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It multiplies later wins: %1.</source>
        <translation>Er multipliziert spätere Gewinne: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Once the reels stop, %1 fills %2 of them.</source>
        <translation>Wenn die Walzen stehen, füllt %1 davon %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Once the reels stop, %1 flies onto %2 of the cells.</source>
        <translation>Wenn die Walzen stehen, fliegt %1 auf %2 der Zellen.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>One of %1 is drawn as the round's special symbol. After the other wins it expands, and pays on every line in play for the number of reels that show it, side by side or not.</source>
        <translation>Eines von %1 wird als Spezialsymbol der Runde gezogen. Nach den anderen Gewinnen dehnt es sich aus und zahlt auf jeder gespielten Linie für die Zahl der Walzen, die es zeigen, ob nebeneinander oder nicht.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with %1 or more %2.</source>
        <translation>Startet mit %1 oder mehr %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with %1 or more of %2 anywhere.</source>
        <translation>Startet mit mindestens %1 × %2 an beliebiger Stelle.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with a combination that is marked in the pay table.</source>
        <translation>Startet mit einer Kombination, die in der Gewinntabelle markiert ist.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with each win of %1 or more of %2.</source>
        <translation>Startet mit jedem Gewinn aus %1 oder mehr von %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and after each spin rises by the number of %1.</source>
        <translation>Der Zähler beginnt jede Runde bei 0 und steigt nach jedem Spin um die Anzahl der %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and rises by 1 after each spin.</source>
        <translation>Der Zähler beginnt jede Runde bei 0 und steigt nach jedem Spin um 1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and rises by 1 each time the reels show a win.</source>
        <translation>Der Zähler beginnt jede Runde bei 0 und steigt um 1, wann immer die Walzen einen Gewinn zeigen.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The pay table counts %1.</source>
        <translation>Die Gewinntabelle zählt %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>These multipliers do not apply to the wins of %1.</source>
        <translation>Diese Multiplikatoren gelten nicht für die Gewinne von %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>This is read when the spin is over, and applies to all its wins.</source>
        <translation>Das wird am Ende des Spins abgelesen und gilt für alle seine Gewinne.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>While this is switched on, spins cost %1.</source>
        <translation>Solange dies eingeschaltet ist, kostet ein Spin %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by each value on the %1.</source>
        <translation>Gewinne werden mit jedem Wert auf den %1 multipliziert.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by the number of %1: %2.</source>
        <translation>Gewinne werden nach der Anzahl der %1 multipliziert: %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by the sum of the values on the %1.</source>
        <translation>Gewinne werden mit der Summe der Werte auf den %1 multipliziert.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>cells with %1</source>
        <translation>Zellen mit %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>in a row from the left</source>
        <translation>in Folge von links</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>not counting stuck ones</source>
        <translation>ohne die haftenden</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>on reels %1</source>
        <translation>auf den Walzen %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>reels full of %1</source>
        <translation>Walzen voller %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>reels with %1</source>
        <translation>Walzen mit %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>side by side</source>
        <translation>nebeneinander</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <location filename="../qml/lobby/ArcadeSwitch.qml"/>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <location filename="../qml/lobby/ArcadeSwitch.qml"/>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Feed a note into %1 and play</source>
        <translation>Einen Schein in %1 einwerfen und spielen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Feed in a note and play</source>
        <translation>Schein einwerfen und spielen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Take %1 off the list</source>
        <translation>%1 von der Liste nehmen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Theme of %1</source>
        <translation>Design von %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyOpenTile.qml"/>
        <source>Bring your own machine</source>
        <translation>Eigenen Automaten spielen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyOpenTile.qml"/>
        <source>Open a .reel file, or drop a file or a folder on this window.</source>
        <translation>Öffnen Sie eine .reel-Datei oder ziehen Sie eine Datei oder einen Ordner hierher.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>%1 (playing)</source>
        <translation>%1 (spielt)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Each profile has its own purse and its own balance in every machine.</source>
        <translation>Jedes Profil hat seine eigene Geldbörse und in jedem Automaten sein eigenes Guthaben.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Rename mine</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Type a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Free top-up</source>
        <translation>Gratis aufladen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>No profile is open. Choose one to play.</source>
        <translation>Kein Profil ist geöffnet. Wählen Sie eines, um zu spielen.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Purse</source>
        <translation>Geldbörse</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Choose a profile</source>
        <translation>Profil wählen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Drop it here to play</source>
        <translation>Zum Spielen hier ablegen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Just for fun: all the money here is fictional.</source>
        <translation>Nur zum Spaß: Alles Geld hier ist fiktiv.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Profile: %1</source>
        <translation>Profil: %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>%1, first key: %2</source>
        <translation>%1, erste Taste: %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>%1, second key: %2</source>
        <translation>%1, zweite Taste: %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Choose a slot to change its key.</source>
        <translation>Wählen Sie ein Feld, um seine Taste zu ändern.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Press the new key. Backspace clears the slot, and Escape cancels.</source>
        <translation>Drücken Sie die neue Taste. Die Rücktaste leert das Feld, Esc bricht ab.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Reset keys</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Tab, Escape and keys such as Shift are reserved. Press another key.</source>
        <translation>Tab, Esc und Tasten wie Umschalt sind reserviert. Drücken Sie eine andere.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Effects volume</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Move it here</source>
        <translation>Hierher verlegen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Music volume</source>
        <translation>Musik</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Swap the two keys</source>
        <translation>Tasten tauschen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>That key is taken</source>
        <translation>Diese Taste ist belegt</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Window size</source>
        <translation>Fenstergröße</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 ist keine Datei auf diesem Computer.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade.cpp"/>
        <location filename="../qml/lobby/arcade_window.cpp"/>
        <source>This machine cannot be played</source>
        <translation>Dieser Automat ist nicht spielbar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade_window.cpp"/>
        <source>This profile cannot play now</source>
        <translation>Dieses Profil kann jetzt nicht spielen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/key_bindings.cpp"/>
        <source>%1 is already the key for “%2”. Use it for “%3” instead?</source>
        <translation>%1 ist schon die Taste für „%2“. Stattdessen für „%3“ verwenden?</translation>
    </message>
    <message>
        <location filename="../qml/lobby/languages.cpp"/>
        <source>English</source>
        <comment>this catalogue's language</comment>
        <translation>Deutsch (KI-übersetzt)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Start this profile afresh</source>
        <translation>Profil neu beginnen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>The damaged file is kept as %1.</source>
        <translation>Die beschädigte Datei wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>%1 %2 in the machine</source>
        <translation>%1 %2 im Automaten</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>A round is unfinished</source>
        <translation>Eine Runde ist offen</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Files gone or faulty: plays as last time</source>
        <translation>Dateien fehlen oder defekt: spielt wie zuletzt</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>High volatility (%1)</source>
        <translation>Hohe Volatilität (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Low volatility (%1)</source>
        <translation>Niedrige Volatilität (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Medium volatility (%1)</source>
        <translation>Mittlere Volatilität (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP %1%</source>
        <translation>RTP %1 %</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP %1%, simulated</source>
        <translation>RTP %1 %, simuliert</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>This machine cannot be played. Open it to see why.</source>
        <translation>Dieser Automat ist nicht spielbar. Öffnen Sie ihn, um den Grund zu sehen.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake</source>
        <translation>Höchstgewinn %1× Gesamteinsatz</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake or more</source>
        <translation>Höchstgewinn %1× Gesamteinsatz oder mehr</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake, %2</source>
        <translation>Höchstgewinn %1× Gesamteinsatz, %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win unbounded</source>
        <translation>Höchstgewinn unbegrenzt</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win unbounded; 100× or more comes %1</source>
        <translation>Höchstgewinn unbegrenzt; 100× oder mehr: %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Very high volatility (%1)</source>
        <translation>Sehr hohe Volatilität (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay has finished</source>
        <translation>Autoplay ist beendet</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped after a bonus</source>
        <translation>Autoplay nach einem Bonus angehalten</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped after a large win</source>
        <translation>Autoplay nach einem großen Gewinn angehalten</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped at your gain limit</source>
        <translation>Autoplay an Ihrem Gewinnlimit angehalten</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped at your loss limit</source>
        <translation>Autoplay an Ihrem Verlustlimit angehalten</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Add cash</source>
        <translation>Einzahlen</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Admin screen</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Cash out or quit</source>
        <translation>Auszahlen oder beenden</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Fast mode</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Fewer lines</source>
        <translation>Weniger Linien</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Lower the bet</source>
        <translation>Einsatz senken</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>More lines</source>
        <translation>Mehr Linien</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Raise the bet</source>
        <translation>Einsatz erhöhen</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Spin or stop</source>
        <translation>Drehen oder stoppen</translation>
    </message>
    <message>
        <location filename="../qml/play/session.cpp"/>
        <source>Mend the machine's faults to play it</source>
        <translation>Beheben Sie die Probleme des Automaten, um ihn zu spielen</translation>
    </message>
    <message>
        <location filename="../qml/play/session.cpp"/>
        <source>the forced draw %1 is outside 0 to %2</source>
        <translation>die erzwungene Ziehung %1 liegt außerhalb von 0 bis %2</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>AUTO</source>
        <translation>AUTO</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>BET</source>
        <translation>EINSATZ</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>CASH OUT</source>
        <translation>AUSZAHLEN</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>FAST</source>
        <translation>TURBO</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>FAST ✓</source>
        <translation>TURBO ✓</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>LINE</source>
        <translation>LINIE</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>LINES</source>
        <translation>LINIEN</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>PAYS</source>
        <translation>INFO</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>QUIT</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>SPIN</source>
        <translation>DREHEN</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>STOP</source>
        <translation>STOPP</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>■ %1</source>
        <translation>■ %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>BUY %1</source>
        <translation>KAUFEN %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>MODES</source>
        <translation>MODI</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>OFF · %1</source>
        <translation>AUS · %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>ON · %1</source>
        <translation>AN · %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>SPECIAL</source>
        <translation>SPEZIAL</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>WAYS</source>
        <translation>WEGE</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>BONUS</source>
        <translation>BONUS</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>Line win</source>
        <translation>Liniengewinn</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Scatter win</source>
        <translation>Scatter-Gewinn</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/player/rehearsal.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Total win</source>
        <translation>Gesamtgewinn</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>You won %1</source>
        <translation>Sie gewinnen %1</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>this machine has no screen %1; it has %2</source>
        <translation>dieser Automat hat keinen Bildschirm %1; er hat %2</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>FORCED</source>
        <translation>ERZWUNGEN</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>REPLAY OF ROUND %1</source>
        <translation>WIEDERHOLUNG VON RUNDE %1</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>That edition is faulty, and cannot be played.</source>
        <translation>Diese Edition ist fehlerhaft und lässt sich nicht spielen.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>That win passed the machine's maximum balance, and has been paid in full.</source>
        <translation>Dieser Gewinn überstieg das Höchstguthaben des Automaten und wurde voll ausgezahlt.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The balance is above this machine's maximum.</source>
        <translation>Das Guthaben liegt über dem Höchstbetrag dieses Automaten.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The edition can be changed only between rounds.</source>
        <translation>Die Edition lässt sich nur zwischen den Runden wechseln.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The edition “%1” is gone or faulty, so this machine plays its own maths. The admin screen chooses another.</source>
        <translation>Die Edition „%1“ fehlt oder ist fehlerhaft, daher spielt dieser Automat seine Grundfassung. In der Verwaltung lässt sich eine andere wählen.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>This machine has changed its currency.</source>
        <translation>Dieser Automat hat seine Währung gewechselt.</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Add cash to play</source>
        <translation>Zum Spielen Geld einzahlen</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>FREE SPINS</source>
        <translation>FREISPIELE</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Locked out. Lift it on the admin screen</source>
        <translation>Gesperrt. In der Verwaltung entsperren</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Lower the bet or add cash</source>
        <translation>Einsatz senken oder Geld einzahlen</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Net in %1 min</source>
        <translation>Bilanz in %1 Min.</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Press Spin or %1 to play</source>
        <translation>Zum Spielen „Drehen“ oder %1 drücken</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Press Spin to play</source>
        <translation>Zum Spielen „Drehen“ drücken</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>TOTAL WON</source>
        <translation>GESAMTGEWINN</translation>
    </message>
    <message>
        <location filename="../qml/show/cell_show.cpp"/>
        <source>The special symbol</source>
        <translation>Das Spezialsymbol</translation>
    </message>
    <message>
        <location filename="../qml/show/director.cpp"/>
        <source>Checking the bonus…</source>
        <translation>Bonus wird geprüft…</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n FREE SPIN(S)</source>
        <translation><numerusform>%n FREISPIEL</numerusform><numerusform>%n FREISPIELE</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n round(s)</source>
        <translation><numerusform>%n Runde</numerusform><numerusform>%n Runden</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>+%n FREE SPIN(S)</source>
        <translation><numerusform>+%n FREISPIEL</numerusform><numerusform>+%n FREISPIELE</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>MAXIMUM WIN</source>
        <translation>HÖCHSTGEWINN</translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>The round ends at %1</source>
        <translation>Die Runde endet bei %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>won in %n free spin(s)</source>
        <translation><numerusform>in %n Freispiel gewonnen</numerusform><numerusform>in %n Freispielen gewonnen</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>won in the bonus</source>
        <translation>im Bonus gewonnen</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>%1 more to %2</source>
        <translation>noch %1 bis %2</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>next %1</source>
        <translation>dann %1</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>top level</source>
        <translation>höchste Stufe</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>%1 wins pay %2</source>
        <translation>%1 Gewinne zahlen %2</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>Multiplied %1</source>
        <translation>Multipliziert %1</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>Multiplied %1, this spin pays %2</source>
        <translation>Mit %1 zahlt dieser Spin %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 expands and pays %2 over all the lines</source>
        <translation>%1 dehnt sich aus und zahlt %2 über alle Linien</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 of the stake came back</source>
        <translation>%1 vom Einsatz kamen zurück</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 pays %2</source>
        <translation>%1 zahlt %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 pays %2 and starts the bonus</source>
        <translation>%1 zahlt %2 und startet den Bonus</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 starts the bonus</source>
        <translation>%1 startet den Bonus</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 × %2 collects %3</source>
        <translation>%1 × %2 sammelt %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1, %2 ways, pays %3</source>
        <translation>%1, %2 Wege, zahlt %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Cluster of %1 pays %2</source>
        <translation>Cluster aus %1 zahlt %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Cluster win</source>
        <translation>Cluster-Gewinn</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Collected</source>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Line %1 win</source>
        <translation>Gewinn Linie %1</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Line %1: %2 pays %3</source>
        <translation>Linie %1: %2 zahlt %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Special win</source>
        <translation>Spezialgewinn</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Ways win</source>
        <translation>Wege-Gewinn</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>You won %1: the round reached its maximum win</source>
        <translation>Sie haben %1 gewonnen: Die Runde hat ihren Höchstgewinn erreicht</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>wild</source>
        <translation>Wild</translation>
    </message>
</context>
</TS>
